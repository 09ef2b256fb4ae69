import { jsonEqual } from '../../value/json.ts';
import { stringAt } from '../../value/path.ts';
import { isClustersOwn } from '../facts/clusters-own.ts';
import { isNoise, writtenParts } from '../facts/noise.ts';
import { isContainer } from '../facts/values.ts';
import type { CaseField, Analysis } from '../analysis.ts';

function unnamedIn(analysis: Analysis, holder: CaseField): CaseField[] {
  return holder.children.flatMap((field) => {
    const { was, before, result } = field.values;
    const own = analysis.written(field);
    const isStatus = holder === analysis.root && field.selector === 'status' && analysis.run.type;
    if (before === undefined || result === undefined || isStatus || isNoise(analysis, field)) return [];
    if (isContainer(own)) return jsonEqual(own, before) ? [] : unnamedIn(analysis, field);
    if (own !== undefined || (was !== undefined && !analysis.isPatchAlone)) return [];
    return writtenParts(analysis, field).filter(({ values }) => jsonEqual(values.before, values.result));
  });
}

/** A short patch leaves out nearly everything. Only a map or list that it restates to no effect suggests a wish. */
function leftOutOfRestated(analysis: Analysis, holder: CaseField): CaseField[] {
  const { patch, before, result } = holder.values;
  if (!isContainer(patch) || !isContainer(before)) return [];
  const holdsEntries = Array.isArray(before) || holder.schema?.additionalProperties !== undefined;
  const isFree = holder.parent && !holder.schema?.properties && !holder.isItem;
  return (holdsEntries || isFree) &&
    jsonEqual(before, result) &&
    !holder.children.some(({ values }) => !holdsEntries && isContainer(values.patch))
    ? unnamedIn(analysis, holder)
    : holder.children.flatMap((child) => leftOutOfRestated(analysis, child));
}

/** What Live has, somebody wrote, you do not name and the request leaves alone. */
export function onlyInLive(analysis: Analysis): CaseField[] {
  const { input, known } = analysis.run;
  if (!known.isPasted || input.subresource) return [];
  // A patch that names its kind may be a whole manifest, which means its maps and lists to be as it writes them.
  const isEntry = ({ parent }: CaseField) => parent?.values.patch !== undefined && !parent.schema?.properties;
  const fields = !analysis.isPatchAlone
    ? unnamedIn(analysis, analysis.root).filter((field) => !isClustersOwn(analysis, field))
    : stringAt(input.patch, ['kind'])
      ? unnamedIn(analysis, analysis.root).filter(isEntry)
      : leftOutOfRestated(analysis, analysis.root);
  // What is written under `stringData` is named, though it is stored under `data`.
  const isNamedAsText = ({ parent, selector }: CaseField) =>
    parent?.selector === 'data' && analysis.root.find(['stringData', selector], 'wants') !== undefined;
  return analysis.movesStringData
    ? fields
        .flatMap((field) => (field.selector === 'data' ? field.children : [field]))
        .filter((field) => !isNamedAsText(field))
    : fields;
}
