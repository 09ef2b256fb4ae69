import { applyKeys } from '../../schema/merging.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';
import { isSentByTool, isTracking, toolsInUse } from './gitops.ts';
import { isServerMade } from './server-made.ts';
import { isContainer, isHollow } from './values.ts';

const isSynced = perSurvey(({ run }) => toolsInUse(run.before).length > 0);

/** Whether a difference in this field is nobody's intent. */
export function isNoise(survey: Survey, field: CaseField): boolean {
  const { type, input } = survey.run;
  const { was, wants } = field.values;
  const [first, second] = field.address;
  if (!type) return false;
  // A manifest that has no `status` does not ask for it to go.
  if (first === 'status' && second === undefined)
    return wants === undefined && !input.subresource && type.hasStatus;
  if (first === 'metadata' && (second === 'namespace' || second === 'name')) return true;
  // Charts often leave `annotations:` bare, and the tool then puts its own there.
  const isBare = first === 'metadata' && field.address.length === 2 && wants === null && isHollow(was);
  if (isBare && (second === 'labels' || second === 'annotations') && isSentByTool(survey)) return true;
  return (
    isBookkeeping(field) ||
    (isTracking(field) &&
      (isSentByTool(survey) || (wants === undefined && was === undefined && isSynced(survey))))
  );
}

/** The largest parts of Live's value that somebody wrote, as against defaults and bookkeeping. */
export function writtenParts(survey: Survey, field: CaseField): CaseField[] {
  const { before } = field.values;
  if (isHollow(before) || isNoise(survey, field) || isServerMade(survey, field)) return [];
  if (!isContainer(before) || field.isItem) return [field];
  const children = field.children.filter(({ values }) => values.before !== undefined);
  const parts = children.flatMap((child) => writtenParts(survey, child));
  const isWhole = parts.length === children.length && parts.every((part, index) => part === children[index]);
  // Labels and the like are written one by one, and named so.
  const isMetadata = field.selector === 'metadata' || field.parent?.selector === 'metadata';
  return isWhole && !isMetadata && !(Array.isArray(before) && applyKeys(field.schema)) ? [field] : parts;
}
