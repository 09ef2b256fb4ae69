import type { CaseRun } from '../case/types.ts';
import { DELETE_FROM_LIST, directiveOf, PATCH, RETAIN_KEYS, SET_ORDER } from '../strategic/directives.ts';
import { formatAddress, type Path } from '../value/path.ts';
import { getKey, isObject, type Json } from '../value/json.ts';
import type { Decision } from '../value/trace.ts';
import { analysisOf, type CaseField, type Analysis } from './analysis.ts';
import type { DirectiveNote } from './types.ts';
import { code, listOf, nameOf } from './wording.ts';

const itemName = ({ selector }: CaseField) =>
  code(
    typeof selector !== 'object'
      ? selector
      : 'value' in selector
        ? selector.value
        : Object.values(selector.keys)
            .map((key) => (typeof key === 'string' ? key : formatAddress([{ value: key }]).slice(2, -1)))
            .join('/'),
  );

const ownName = (field: CaseField) =>
  field.isItem || !field.parent ? nameOf(field) : code(field.selector as string);
const isStored = (field: CaseField) => field.values.before !== undefined;

function describeDeletions(list: CaseField): string {
  const named = list.children.filter(({ values }) => values.deletions !== undefined);
  const [present, absent] = [named.filter(isStored), named.filter((item) => !isStored(item))];
  const gone = absent.length > 0 ? ` Live has no ${listOf(absent, itemName)}, which is no error.` : '';
  return present.length === 0
    ? `Removes nothing from ${ownName(list)}.${gone}`
    : `Removes ${listOf(present, itemName)} from ${ownName(list)} and leaves the others.${gone}`;
}

function describeOrder(list: CaseField): string {
  const named = list.children
    .filter(({ values }) => values.order !== undefined)
    .sort((a, b) => (a.indexIn('order') ?? 0) - (b.indexIn('order') ?? 0));
  const others = list.children.filter(
    ({ values }) => values.order === undefined && values.before !== undefined && values.result !== undefined,
  );
  const rest =
    others.length > 0
      ? ` It does not name ${listOf(others, itemName)}, which stay${others.length === 1 ? 's' : ''}.`
      : '';
  return `Sets the order of ${ownName(list)}${named.length > 0 ? ` to ${listOf(named, itemName, 5)}` : ''}. It adds and removes nothing.${rest}`;
}

function describeRetain(field: CaseField, retained: Json): string {
  const names = new Set(Array.isArray(retained) ? retained : []);
  const cleared = Object.keys(isObject(field.values.before) ? field.values.before : {}).filter(
    (name) => !names.has(name),
  );
  const effect =
    cleared.length > 0 ? `so it clears ${listOf(cleared, code)}` : 'and Live has no other key to clear';
  return `Keeps only ${listOf([...names], code) || 'nothing'} in ${ownName(field)}, ${effect}.`;
}

function describeMarker(field: CaseField, marker: Json): string {
  const list = field.isItem ? field.parent : undefined;
  if (marker === 'replace')
    return `Replaces ${ownName(list ?? field)} whole with what the patch holds, instead of merging.`;
  if (marker !== 'delete')
    return `${code(marker)} is no directive that the server takes here: it knows \`delete\` and \`replace\`.`;
  if (!list) return `Empties ${ownName(field)}.`;
  return isStored(field)
    ? `Removes ${itemName(field)} from ${ownName(list)} and leaves the others.`
    : `Would remove ${itemName(field)} from ${ownName(list)}, but Live has no such item, which is no error.`;
}

function describeNull(field: CaseField): string {
  const { before } = field.values;
  if (before === undefined)
    return `Would remove ${ownName(field)}, but Live does not have it, which is no error.`;
  const extent =
    typeof before === 'object'
      ? ' with everything in it, whoever put it there'
      : `, which is ${code(before)} in Live`;
  return `Removes ${ownName(field)}${extent}.`;
}

const LIST_DIRECTIVES = [
  [DELETE_FROM_LIST, 'deletions', describeDeletions],
  [SET_ORDER, 'order', describeOrder],
] as const;

const replaces = (value: Json | undefined) => isObject(value) && getKey(value, PATCH) === 'replace';

/** In what is sent whole, a `null` is a value like any other. */
const isMerged = (holder: CaseField, patchType: Analysis['patchType']) =>
  holder.lineage.every(({ values: { patch }, schema }) =>
    patchType === 'merge-patch'
      ? !Array.isArray(patch)
      : Array.isArray(patch)
        ? schema?.patchMergeKey !== undefined && !patch.some(replaces)
        : !replaces(patch),
  );

/** The directives that are written at this field of the patch. */
export function directivesAt({ patchType }: Analysis, field: CaseField): DirectiveNote[] {
  const notes: DirectiveNote[] = [];
  const { patch } = field.values;
  const add = (kind: DirectiveNote['kind'], path: Path | undefined, message: string) =>
    path && notes.push({ kind, path, message });
  const under = (key: string) => [...(field.pathIn('patch') ?? []), key];
  if (patchType !== 'merge-patch' && patchType !== 'strategic-merge-patch') return notes;
  if (patch === null && field.parent && !field.isItem && isMerged(field.parent, patchType))
    add('null', field.pathIn('patch'), describeNull(field));
  if (patchType === 'merge-patch') return notes;
  for (const [kind, side, describe] of LIST_DIRECTIVES) {
    const path = field.pathIn(side);
    if (directiveOf(String(path?.at(-1)))?.directive !== kind) continue;
    add(kind, path, Array.isArray(field.values[side]) ? describe(field) : `${code(kind)} takes a list.`);
  }
  const [marker, retained] = isObject(patch) ? [getKey(patch, PATCH), getKey(patch, RETAIN_KEYS)] : [];
  if (marker !== undefined) add('$patch', under(PATCH), describeMarker(field, marker));
  if (retained !== undefined) add('$retainKeys', under(RETAIN_KEYS), describeRetain(field, retained));
  return notes;
}

/** Each directive and deleting `null` in the patch, with what it does to this object. */
export function describeDirectives(run: CaseRun): DirectiveNote[] {
  const analysis = analysisOf(run);
  const notes: DirectiveNote[] = [];
  const visit = (field: CaseField) => {
    notes.push(...directivesAt(analysis, field));
    const { patch } = field.values;
    // To a merge patch, a list is a value like any other.
    if (isObject(patch) || (Array.isArray(patch) && analysis.patchType === 'strategic-merge-patch'))
      field.children.forEach(visit);
  };
  if (analysis.patchType?.endsWith('merge-patch')) visit(analysis.root);
  return notes;
}

/** For `kubectl apply`: which of its two diffs wrote each entry of the patch. */
export function patchSources(run: CaseRun): { path: Path; source: NonNullable<Decision['source']> }[] {
  if (run.input.strategy !== 'kubectl-apply') return [];
  return [...analysisOf(run).decided].flatMap(([field, decisions]) => {
    const sources = new Map(
      decisions.flatMap(({ rule, source }) => (source ? [[rule, source] as const] : [])),
    );
    return [...sources].flatMap(([rule, source]) => {
      const path = field.pathIn(
        rule === 'set-element-order'
          ? 'order'
          : rule === 'delete-from-primitive-list'
            ? 'deletions'
            : 'patch',
      );
      return path ? [{ path: rule === 'retain-keys' ? [...path, RETAIN_KEYS] : path, source }] : [];
    });
  });
}
