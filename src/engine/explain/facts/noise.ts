import { applyKeys } from '../../schema/merging.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { isSentByTool, isTracking, toolsInUse } from './gitops.ts';
import { isServerMade, storedForm } from './server-made.ts';
import { isContainer, isHollow } from './values.ts';

const isSynced = perAnalysis(({ run }) => toolsInUse(run.before).length > 0);

/** Whether a difference in this field is nobody's intent. */
export function isNoise(analysis: Analysis, field: CaseField): boolean {
  const { type, input } = analysis.run;
  const { was, wants } = field.values;
  const [first, second] = field.address;
  if (!type) return false;
  // A manifest that has no `status` does not ask for it to go.
  if (first === 'status' && second === undefined)
    return wants === undefined && !input.subresource && type.hasStatus;
  if (first === 'metadata' && (second === 'namespace' || second === 'name')) return true;
  // Charts often leave `annotations:` bare, and the sender then puts its own there.
  const isBare = first === 'metadata' && field.address.length === 2 && wants === null && isHollow(was);
  if (isBare && (second === 'labels' || second === 'annotations') && isSentByTool(analysis)) return true;
  if (isBare && second === 'annotations' && analysis.readsAnnotation) return true;
  return (
    isBookkeeping(field) ||
    (isTracking(field) &&
      (isSentByTool(analysis) || (wants === undefined && was === undefined && isSynced(analysis))))
  );
}

const isByServer = (analysis: Analysis, field: CaseField) =>
  isHollow(field.values.before) || isServerMade(analysis, field);

/** The largest parts of Live's value that somebody wrote, as against defaults and bookkeeping. */
export function writtenParts(analysis: Analysis, field: CaseField): CaseField[] {
  const { before } = field.values;
  if (isNoise(analysis, field) || isByServer(analysis, field)) return [];
  if (!isContainer(before) || field.isItem) return [field];
  const children = field.children.filter(({ values }) => values.before !== undefined);
  const parts = children.flatMap((child) => writtenParts(analysis, child));
  // The defaults in a probe come and go with it. Those of a `strategy` are there without anyone writing one.
  const isOptional = field.schema?.properties && storedForm(analysis, field, 'wants') === undefined;
  const own = isOptional ? children.filter((child) => !isByServer(analysis, child)) : children;
  const isWhole =
    parts.length > 0 && parts.length === own.length && parts.every((part, index) => part === own[index]);
  // Labels and the like are written one by one, and named so.
  const isMetadata = field.selector === 'metadata' || field.parent?.selector === 'metadata';
  return isWhole && !isMetadata && !(Array.isArray(before) && applyKeys(field.schema)) ? [field] : parts;
}
