import { jsonEqual } from '../../../value/json.ts';
import { stringAt, withValueAt } from '../../../value/path.ts';
import { nearestName } from '../../facts/spelling.ts';
import { amended } from '../../fixes/candidate.ts';
import { editWritten } from '../../fixes/edits.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { cause, type Observation } from '../cause.ts';

/** Each guess looks at the whole list. */
const MOST_GUESSED = 20;

const nameIn = (item: CaseField, side: 'patch' | 'before') => stringAt(item.values[side], ['name']) ?? '';
const repositoryIn = (item: CaseField, side: 'patch' | 'before') =>
  stringAt(item.values[side], ['image'])?.replace(/@.*|:[^/]*$/, '');
const plainly = (name: string) => name.toLowerCase().replaceAll(/[-_.]/g, '');

/** The items that Live has, that the patch does not name and that stay. */
const othersIn = (list: CaseField | undefined) =>
  list?.children.filter(({ values }) => values.before !== undefined && values.patch === undefined) ?? [];

function probablyMeant(analysis: Analysis, item: CaseField): CaseField | undefined {
  const [name, others] = [nameIn(item, 'patch'), othersIn(item.parent)];
  const sameButForSpelling = others.find((other) => plainly(nameIn(other, 'before')) === plainly(name));
  if (sameButForSpelling || !item.schema?.properties?.has('image')) return sameButForSpelling;
  const nearest = nearestName(
    name,
    others.map((other) => nameIn(other, 'before')),
  );
  const isObjectsName = jsonEqual(name, stringAt(analysis.run.before, ['metadata', 'name']));
  // A second container of the same image is given something else to do.
  const runsOtherwise = ['command', 'args'].some(
    (part) => item.child(part, 'patch')?.values.patch !== undefined,
  );
  const hasSameImage = (other: CaseField) =>
    stringAt(other.values.before, ['image']) === stringAt(item.values.patch, ['image']);
  return (
    others.find(
      (other) =>
        !runsOtherwise &&
        !hasSameImage(other) &&
        repositoryIn(other, 'before') === repositoryIn(item, 'patch'),
    ) ??
    others.find((other) => nameIn(other, 'before') === nearest) ??
    (others.length === 1 && (isObjectsName || analysis.isRefused) ? others[0] : undefined)
  );
}

const isAddedByName = (analysis: Analysis, item: CaseField) =>
  analysis.isPatchAlone &&
  item.values.before === undefined &&
  analysis.decisionAt(item, 'add-item')?.mergeKey === 'name';

function unmatched(
  analysis: Analysis,
  item: CaseField,
  meant: CaseField | undefined,
  effect: string,
): Omit<Observation, 'kind' | 'severity'> {
  const right = meant && nameIn(meant, 'before');
  const guess = right
    ? `Did you mean ${code(right)}?`
    : `Live has ${listOf(othersIn(item.parent), (other) => code(nameIn(other, 'before'))) || 'none'}.`;
  return {
    fields: [item],
    title: `${code(nameIn(item, 'patch'))} matches no item of ${nameOf(item.parent ?? item)}`,
    message: `A strategic patch finds an item by its \`name\`, and adds one where none matches. ${effect} ${guess}`,
    candidates: () => [
      meant &&
        amended(
          editWritten(analysis, `Write ${code(right)}`, item, (patch, path) =>
            withValueAt(patch, [...path, 'name'], right),
          ),
          { touches: [meant.address] },
        ),
    ],
  };
}

export const unmatchedItem = cause({
  code: 'unmatched-item',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    const item = field.lineage.findLast((holder) => isAddedByName(analysis, holder));
    const isIncomplete = fault.type === 'Required value' && (field === item || field.parent === item);
    if (!item || !isIncomplete || othersIn(item.parent).length === 0) return undefined;
    const lacks = code(String(fault.path.at(-1)));
    return unmatched(
      analysis,
      item,
      probablyMeant(analysis, item),
      `The new one has only what your patch gives it, and lacks ${lacks}.`,
    );
  },
  observe(analysis) {
    if (analysis.isRefused || !analysis.isPatchAlone) return undefined;
    const added = [...analysis.decided.keys()].filter((item) => isAddedByName(analysis, item));
    return added.slice(0, MOST_GUESSED).flatMap((item): Observation | [] => {
      const meant = probablyMeant(analysis, item);
      if (!meant) return [];
      const effect = 'So a second one is added, and the one in Live stays as it is.';
      return { ...unmatched(analysis, item, meant, effect), kind: 'not-applied', severity: 'warning' };
    });
  },
});
