import { jsonEqual } from '../../value/json.ts';
import { stringAt } from '../../value/path.ts';
import { isNoise, writtenParts } from '../evidence/noise.ts';
import { isContainer } from '../evidence/values.ts';
import type { CaseField, Survey } from '../survey.ts';

function unnamedIn(survey: Survey, holder: CaseField): CaseField[] {
  return holder.children.flatMap((field) => {
    const { was, before, result } = field.values;
    const own = survey.written(field);
    const isStatus = holder === survey.root && field.selector === 'status' && survey.run.type;
    if (before === undefined || result === undefined || isStatus || isNoise(survey, field)) return [];
    if (isContainer(own)) return jsonEqual(own, before) ? [] : unnamedIn(survey, field);
    if (own !== undefined || (was !== undefined && !survey.isPatchAlone)) return [];
    return writtenParts(survey, field).filter(({ values }) => jsonEqual(values.before, values.result));
  });
}

/** A short patch leaves out nearly everything. Only a map or list that it restates to no effect suggests a wish. */
function leftOutOfRestated(survey: Survey, holder: CaseField): CaseField[] {
  const { patch, before, result } = holder.values;
  if (!isContainer(patch) || !isContainer(before)) return [];
  const holdsEntries = Array.isArray(before) || holder.schema?.additionalProperties !== undefined;
  const isFree = holder.parent && !holder.schema?.properties && !holder.isItem;
  return (holdsEntries || isFree) &&
    jsonEqual(before, result) &&
    !holder.children.some(({ values }) => !holdsEntries && isContainer(values.patch))
    ? unnamedIn(survey, holder)
    : holder.children.flatMap((child) => leftOutOfRestated(survey, child));
}

/** What Live has, somebody wrote, you do not name and the request leaves alone. */
export function onlyInLive(survey: Survey): CaseField[] {
  const { input } = survey.run;
  if (input.asStored || input.subresource) return [];
  // A patch that names its kind may be a whole manifest, which means its maps and lists to be as it writes them.
  const isEntry = ({ parent }: CaseField) => parent?.values.patch !== undefined && !parent.schema?.properties;
  const fields = !survey.isPatchAlone
    ? unnamedIn(survey, survey.root)
    : stringAt(input.patch, ['kind'])
      ? unnamedIn(survey, survey.root).filter(isEntry)
      : leftOutOfRestated(survey, survey.root);
  // What is written under `stringData` is named, though it is stored under `data`.
  const isNamedAsText = ({ parent, selector }: CaseField) =>
    parent?.selector === 'data' && survey.root.find(['stringData', selector], 'wants') !== undefined;
  return survey.movesStringData
    ? fields
        .flatMap((field) => (field.selector === 'data' ? field.children : [field]))
        .filter((field) => !isNamedAsText(field))
    : fields;
}
