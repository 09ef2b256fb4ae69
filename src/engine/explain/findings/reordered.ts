import { jsonEqual } from '../../value/json.ts';
import { stringAt, withValueAt } from '../../value/path.ts';
import type { CaseField, Side, Survey } from '../survey.ts';
import { code, nameOf } from '../wording.ts';
import { patchTowards } from './edits.ts';
import type { Issue } from './issue.ts';

const itemName = (item: CaseField) => stringAt(item.values.result, ['name']) ?? '';
/** Undefined unless that side has both. */
function precedes(a: CaseField, b: CaseField, side: Side): boolean | undefined {
  const [i, j] = [a.indexIn(side), b.indexIn(side)];
  return i === undefined || j === undefined ? undefined : i < j;
}
const storedItems = (list: CaseField) =>
  list.children
    .filter(({ values }) => values.result !== undefined)
    .sort((a, b) => (a.indexIn('result') ?? 0) - (b.indexIn('result') ?? 0));

function changedLists(field: CaseField, names: string[]): CaseField[] {
  const { before, result } = field.values;
  if (typeof result !== 'object' || before === undefined || jsonEqual(before, result)) return [];
  return Array.isArray(result) && names.includes(field.selector as string)
    ? [field]
    : field.children.flatMap((child) => changedLists(child, names));
}

function variableBeforeItsSource(items: CaseField[]): [CaseField, CaseField] | undefined {
  const firsts = new Map(items.toReversed().map((item) => [itemName(item), item]));
  for (const item of items) {
    // `$$(NAME)` is an escaped reference.
    for (const [, name] of (stringAt(item.values.result, ['value']) ?? '').matchAll(
      /\$\$|\$\(([^()]{1,253})\)/g,
    )) {
      const source = name === undefined ? undefined : firsts.get(name);
      const wasSoAlready =
        source && precedes(item, source, 'before') && jsonEqual(item.values.before, item.values.result);
      if (source && precedes(item, source, 'result') && !wasSoAlready) return [item, source];
    }
  }
  return undefined;
}

function containerOutOfTurn(survey: Survey, items: CaseField[]): [CaseField, CaseField] | undefined {
  for (const [index, next] of items.slice(1).entries()) {
    const item = items[index] ?? next;
    const isOrdered = survey.isPatchAlone
      ? survey.patchType !== 'strategic-merge-patch' || item.values.order !== undefined
      : precedes(item, next, 'wants');
    const jumpsTheQueue = item.values.before === undefined && next.values.before !== undefined;
    const isUnasked =
      isOrdered === false && !survey.isPatchAlone
        ? !precedes(item, next, 'before') || precedes(item, next, 'was')
        : precedes(next, item, 'before') || jumpsTheQueue;
    if (!isOrdered && isUnasked) return [item, next];
  }
  return undefined;
}

export function reorderedIssues(survey: Survey): Issue[] {
  if (!survey.run.type) return [];
  return changedLists(survey.root, ['env', 'initContainers']).flatMap((list): Issue[] => {
    const [items, isEnv] = [storedItems(list), list.selector === 'env'];
    const [early, late] = (isEnv ? variableBeforeItsSource(items) : containerOutOfTurn(survey, items)) ?? [];
    if (!early || !late) return [];
    const effect = isEnv
      ? `A variable can refer only to those before it, so ${code(`$(${itemName(late)})`)} stays as literal text.`
      : 'Init containers run one after the other, in this order.';
    const why =
      survey.isPatchAlone && survey.patchType === 'strategic-merge-patch'
        ? ' Without `$setElementOrder`, a strategic patch puts its own items first.'
        : '';
    const reordered = () => {
      const order = items.flatMap((item) => (item === early ? [] : item === late ? [late, early] : [item]));
      return withValueAt(
        survey.run.after,
        list.pathIn('result') ?? [],
        order.map(({ values }) => values.result ?? null),
      );
    };
    return [
      {
        kind: 'reordered',
        severity: 'warning',
        fields: [early, late],
        title: `${code(itemName(early))} precedes ${code(itemName(late))} in ${nameOf(list)}`,
        message: effect + why,
        candidates: () => [
          survey.isOwnPatch ? patchTowards(survey, 'Set the order in the patch', reordered()) : undefined,
        ],
      },
    ];
  });
}
