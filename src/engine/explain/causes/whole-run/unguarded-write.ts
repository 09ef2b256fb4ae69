import { OTHER_WRITER } from '../../../case/assumed-owners.ts';
import { shiftVersion, VERSION } from '../../../case/versions.ts';
import { applyKeys } from '../../../schema/merging.ts';
import { isObject, type Json } from '../../../value/json.ts';
import { listAt, stringAt, valueAt, withValueAt } from '../../../value/path.ts';
import { guards } from '../../fixes/guards.ts';
import { groupBy } from '../../grouping.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import type { Fix } from '../../types.ts';
import { namesOf } from '../../wording.ts';
import { cause, type Observation } from '../cause.ts';

/** Atomic in the schema, or without one, and yet written by several controllers. */
const SHARED_BY_CUSTOM = new Set(['tolerations', 'taints', 'conditions', 'subjects']);

function isGuarded(body: Json | undefined): boolean {
  return Array.isArray(body)
    ? body.some((operation) => stringAt(operation, ['op']) === 'test')
    : stringAt(body, VERSION) !== undefined;
}

/** An item like the list's own, as another writer might add it. */
function strangerIn(list: CaseField): Json {
  const model = listAt(list.values.before, [])[0] ?? '';
  if (!isObject(model)) return typeof model === 'number' ? model + 1000 : `example.com/${OTHER_WRITER}`;
  const [key] = applyKeys(list.schema) ?? [];
  const names = [
    key,
    ...['name', 'key', 'type'].filter((name) => typeof model[name] === 'string').slice(0, 1),
  ].filter((name) => name !== undefined);
  const valueFor = (old: Json | undefined) =>
    typeof old === 'number'
      ? old + 1000
      : typeof old === 'string' && old.startsWith('/')
        ? `/${OTHER_WRITER}`
        : OTHER_WRITER;
  return { ...model, ...Object.fromEntries(names.map((name) => [name, valueFor(model[name])])) };
}

function secondWriter(analysis: Analysis, list: CaseField, atHead: boolean): Fix | undefined {
  const { live, original } = analysis.run;
  const path = list.pathIn('live');
  if (live === undefined || !path) return undefined;
  const items = listAt(live, path);
  const version = stringAt(live, VERSION);
  const raced = withValueAt(
    withValueAt(live, path, items.toSpliced(atHead ? 0 : items.length, 0, strangerIn(list))),
    VERSION,
    version && shiftVersion(version, 1n),
  );
  // What was meant must stay what it was before the other writer came.
  const intent = analysis.isPatchAlone
    ? { original: live, modified: analysis.root.values.wants }
    : analysis.run.input.original === undefined
      ? { original }
      : {};
  return { label: 'Add a second writer', change: { ...intent, live: raced } };
}

/** `isDamaged` holds for the lists in which the race has already happened. */
function unguardedLists(analysis: Analysis, isDamaged: (list: CaseField) => boolean): Observation[] {
  const { request, verdict } = analysis.run;
  if (
    !verdict ||
    analysis.isRefused ||
    analysis.run.after === null ||
    !analysis.patchType ||
    analysis.patchType === 'apply' ||
    isGuarded(request?.body)
  )
    return [];
  const lists = new Map<CaseField, boolean>();
  for (const [field, decisions] of analysis.decided) {
    const isShared =
      Array.isArray(field.values.before) &&
      (applyKeys(field.schema) !== undefined || SHARED_BY_CUSTOM.has(field.selector as string));
    if (isShared && analysis.decisionAt(field, 'replace-list', 'remove', 'patch-replace'))
      lists.set(field, false);
    const byIndex = decisions.find(({ rule, stage }) => rule === 'by-index' && stage === 'patch');
    const isAppend =
      stringAt(valueAt(request?.body, byIndex?.patchPath?.slice(0, 1) ?? []), ['op']) === 'add' &&
      field.values.before === undefined;
    const list = byIndex && !isAppend ? field.lineage.find(({ isItem }) => isItem)?.parent : undefined;
    if (list) lists.set(list, true);
  }
  const exposed = [...lists].filter(
    ([list]) => !isDamaged(list) && !list.parent?.lineage.some((outer) => lists.has(outer)),
  );
  return groupBy(exposed, ([, byIndex]) => String(byIndex)).map((alike) => {
    const [[[list, byIndex]], fields] = [alike, alike.map(([field]) => field)];
    return {
      kind: 'unsafe-in-a-race',
      // A client that applies reads just before it writes, and has no lock to offer.
      severity: analysis.isDeclarative ? 'info' : 'warning',
      fields,
      title: `${namesOf(fields)} ${fields.length > 1 ? 'are' : 'is'} ${byIndex ? 'changed by position' : 'written whole'}, unguarded`,
      message: byIndex
        ? 'This works only because nobody else moved the items between your read and your write. If another writer does, the patch hits the wrong one.'
        : 'This works only because nobody else changed the list between your read and your write. An item that another writer adds in that moment is lost.',
      candidates: () => guards(analysis, fields),
      demonstration: secondWriter(analysis, list, byIndex),
    };
  });
}

export const unguardedWrite = cause({
  code: 'unguarded-write',
  observe(analysis, symptoms) {
    const damaged = new Set(symptoms.flatMap(({ is, field }) => (is === 'lost' ? field.lineage : [])));
    return unguardedLists(analysis, (list) => damaged.has(list));
  },
});
