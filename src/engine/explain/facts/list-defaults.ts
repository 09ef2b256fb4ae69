import { applyKeys } from '../../schema/merging.ts';
import { jsonEqual } from '../../value/json.ts';
import { perAnalysis, type Analysis, type CaseField } from '../analysis.ts';
import { code, listOf } from '../wording.ts';
import { changedFields } from './changes.ts';
import { writersOf } from './owners.ts';
import { storedForm } from './server-made.ts';
import { isContainer, isHollow } from './values.ts';

/** The defaults that the server adds inside what the user wrote. */
function defaultsIn(analysis: Analysis, field: CaseField): CaseField[] {
  const { wants, result } = field.values;
  if (jsonEqual(wants, result) || isHollow(result)) return [];
  if (wants !== undefined) return field.children.flatMap((child) => defaultsIn(analysis, child));
  return !field.isItem && jsonEqual(storedForm(analysis, field, 'wants'), result) ? [field] : [];
}

/** With no CRD, a list that Live has just as it is written, but for more fields, looks as a defaulted one does. */
function likelyDefaultsIn(analysis: Analysis, list: CaseField): CaseField[] {
  const differing = changedFields(list, 'wants', 'before');
  const isExtra = ({ isItem, values }: CaseField) =>
    !isItem && values.wants === undefined && values.was === undefined;
  return differing.every(isExtra) && !writersOf(analysis, [list]) ? differing : [];
}

/** What is, or without the CRD may be, filled in inside a list that is stored and owned as one value. */
function defaultsInList(analysis: Analysis, list: CaseField): CaseField[] {
  if (!Array.isArray(list.values.wants) || applyKeys(list.schema)) return [];
  return analysis.run.type?.origin === 'schemaless'
    ? likelyDefaultsIn(analysis, list)
    : defaultsIn(analysis, list);
}

export function defaultNames(analysis: Analysis, lists: CaseField[]): string {
  const defaults = lists.flatMap((list) => defaultsInList(analysis, list));
  return listOf([...new Set(defaults.map(({ selector }) => selector as string))], code);
}

function listsWithDefaults(analysis: Analysis, field: CaseField): CaseField[] {
  const { wants, result } = field.values;
  if (!isContainer(wants) || field.address[0] === 'status') return [];
  // What is stored as it is written has no default in it, and a CRD's schema is long to walk.
  if (analysis.run.type?.origin !== 'schemaless' && jsonEqual(wants, result)) return [];
  return defaultsInList(analysis, field).length > 0
    ? [field]
    : field.children.flatMap((child) => listsWithDefaults(analysis, child));
}

/**
 * The lists that will never equal the user's. Tools know a built-in kind's defaults, so there it is news only when
 * Live is given and nothing else happens to it.
 */
export const filledOutLists = perAnalysis((analysis): CaseField[] => {
  const { type, verdict, input } = analysis.run;
  if (!type || !verdict || input.isStep || analysis.isOwnPatch) return [];
  const isNews =
    type.origin === 'built-in'
      ? input.live && changedFields(analysis.root, 'before', 'result').length === 0
      : input.live || analysis.isDeclarative;
  return isNews ? listsWithDefaults(analysis, analysis.root) : [];
});
