import { canonicalJson } from '../../value/json.ts';
import { childAt } from '../../value/path.ts';
import { groupBy } from '../grouping.ts';
import type { CaseField, Side, Analysis } from '../analysis.ts';

/** The groups of a list's items that share their keys, on one side or across several. */
export function itemsSharingKeys(list: CaseField, keys: readonly string[], sides: Side[]): CaseField[][] {
  const valueOf = ({ values }: CaseField) =>
    sides.map((side) => values[side]).find((own) => own !== undefined);
  const keyIn = (item: CaseField, key: string) =>
    childAt(valueOf(item), key) ?? item.schema?.properties?.get(key)?.default ?? null;
  const identityOf = (item: CaseField) =>
    canonicalJson(keys.length > 0 ? keys.map((key) => keyIn(item, key)) : (valueOf(item) ?? null));
  const present = list.children.filter((item) => valueOf(item) !== undefined);
  return groupBy(present, identityOf).filter((group) => group.length > 1);
}

/** The list that an error names or, as one from kubectl's own merge of two patches names none, every list. */
export function listsAt(analysis: Analysis, field: CaseField | undefined): CaseField[] {
  const within = (holder: CaseField): CaseField[] => [
    ...(holder.schema?.items ? [holder] : []),
    ...holder.children.flatMap(within),
  ];
  const named = field?.lineage.find(({ schema }) => schema?.items);
  return named ? [named] : within(analysis.root);
}
