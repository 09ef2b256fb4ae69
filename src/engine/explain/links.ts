import { managerOf } from '../senders/about.ts';
import type { CaseRun } from '../case/types.ts';
import { directiveOf } from '../strategic/directives.ts';
import { jsonEqual } from '../value/json.ts';
import type { Decision, Rule } from '../value/trace.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { directivesAt } from './directives.ts';
import { analysisOf, type CaseField, type Side, type Analysis } from './analysis.ts';
import type { Linked, Place } from './types.ts';
import { code, listOf, nameOf } from './wording.ts';

const others = ({ managers = [] }: Decision) => listOf(managers, code);

/** What each rule did to a field, as the rest of a sentence about it. Earlier rules are the more telling. */
const RULE_SENTENCES: Partial<Record<Rule, (decision: Decision) => string>> = {
  'drop-unknown': () => 'is dropped by the server: the kind has no such field',
  'ignore-other-subresource': () => 'is ignored: this endpoint may not change it',
  'move-string-data': () => 'is encoded and moved into `data` by the server',
  canonicalize: ({ removed }) => `is rewritten by the server from ${code(removed?.[0])}`,
  'mirror-twin': () => 'is filled in by the server from its twin field',
  'drop-gated': () => 'is dropped by the server, unless a feature gate that is off by default is on',
  'drop-empty': () => 'is not stored, because it is empty',
  allocate: () => 'is allocated by the server; this is a placeholder',
  'duplicate-merge-key': ({ mergeKey }) =>
    `shares its merge key ${code(mergeKey)} with another item, so the patch cannot tell them apart`,
  prune: () => 'is pruned: its field manager stopped naming it, and nobody else owns it',
  'keep-shared': (decision) =>
    `stays although you stopped naming it, because ${others(decision)} owns it too`,
  'patch-delete': () => 'is removed by `$patch: delete`',
  'patch-replace': () => 'is replaced whole by `$patch: replace`',
  'delete-from-primitive-list': () => 'is removed by `$deleteFromPrimitiveList`',
  remove: () => 'is removed by the patch',
  'by-index': () => 'is reached by its position in the list',
  move: () => 'is moved by the patch',
  copy: () => 'is copied by the patch',
  'replace-list': () => 'is replaced whole: this patch knows no key for its items',
  'replace-map': () => 'is replaced whole, as its schema demands',
  'add-item': ({ mergeKey }) =>
    `is added: no item in Live has ${mergeKey ? `that ${code(mergeKey)}` : 'that value'}`,
  'take-ownership': (decision) => `is set by the request, and taken from ${others(decision)}`,
  'share-ownership': (decision) =>
    `is applied with the value that it has, and so shared with ${others(decision)}`,
  set: () => 'is set by the request',
  default: () => 'is a default that the server fills in',
  'merge-item': ({ mergeKey }) => `is matched with Live's item by ${mergeKey ? code(mergeKey) : 'its value'}`,
  test: () => 'is tested: the patch fails if it has another value',
};
const RULES = Object.keys(RULE_SENTENCES) as Rule[];

const SOURCE_SENTENCES = {
  'original-to-modified': ' It comes from the deletions: Original has it, and Modified does not.',
  'live-to-modified': ' It comes from the changes: Modified differs from Live here.',
};

function ruleSentence(analysis: Analysis, field: CaseField): string | undefined {
  const isTelling = (found?: Decision) =>
    found && (found.managers?.some((manager) => manager !== managerOf(analysis.run.input)) ?? true);
  const decision = RULES.map((rule) => analysis.decisionAt(field, rule)).find(isTelling);
  return decision && RULE_SENTENCES[decision.rule]?.(decision);
}

function describe(analysis: Analysis, field: CaseField): string {
  const { before, result, patch, was, wants } = field.values;
  if (analysis.run.verdict && isBookkeeping(field) && patch === undefined)
    return 'is kept up to date by the server or by kubectl';
  const own = ruleSentence(analysis, field);
  if (own) return analysis.isRefused ? `${own}, but the request is refused` : own;
  if (analysis.isRefused) return 'stays as it is, because the request is refused';
  const retainer = field.parent && analysis.decisionAt(field.parent, 'retain-keys');
  if (retainer?.removed?.includes(field.selector as string))
    return 'is cleared, because `$retainKeys` does not name it';
  const whole = analysis.decisionOver(
    field,
    ...RULES.filter((rule) => rule !== 'merge-item' && !rule.endsWith('ownership')),
  );
  if (whole) return `is part of ${nameOf(whole.field)}, which ${ruleSentence(analysis, whole.field)}`;
  if (!jsonEqual(before, result))
    return typeof (result ?? before) === 'object'
      ? 'is merged: something inside it changes'
      : 'is changed by the server';
  if (patch !== undefined) return 'is in the request, and changes nothing';
  if (before === undefined) return 'is not in Live, and the request does not send it';
  return was === undefined && wants === undefined
    ? 'is only in Live, and the request leaves it alone'
    : 'stays as it is: the request does not mention it';
}

function fieldAt(analysis: Analysis, { role, path }: Place): { field?: CaseField; directive?: string } {
  if (role === 'patch' && analysis.patchType === 'json-patch')
    return {
      field: [...analysis.decided].find(([, decisions]) =>
        decisions.some(({ patchPath }) => patchPath?.[0] === path[0]),
      )?.[0],
    };
  const root =
    role === 'original' || role === 'modified' || role === 'live' ? analysis.run.roots?.[role] : undefined;
  let [field, side]: [CaseField | undefined, Side] = [analysis.root.find(root ?? [], role), role];
  let directive: string | undefined;
  for (const step of path) {
    const kind: string | undefined =
      side === 'patch' && typeof step === 'string' && analysis.patchType === 'strategic-merge-patch'
        ? directiveOf(step)?.directive
        : undefined;
    if (kind === '$patch' || kind === '$retainKeys') return { field, directive: kind };
    if (kind) side = kind === '$setElementOrder' ? 'order' : 'deletions';
    directive = kind;
    field = field?.child(kind ? String(step).slice(kind.length + 1) : step, side);
    if (side === 'order' && !kind) break;
  }
  return { field, directive };
}

/** The same field in every document, and the rule that put it there or took it out. */
export function linkPlace(run: CaseRun, place: Place): Linked | undefined {
  const analysis = analysisOf(run);
  const { field, directive } = fieldAt(analysis, place);
  if (!field) return undefined;
  const note = directive && directivesAt(analysis, field).find(({ kind }) => kind === directive);
  const source = field.lineage
    .flatMap(
      (holder) =>
        analysis.decided
          .get(holder)
          ?.filter(
            ({ rule }) =>
              (holder === field && note) || (rule !== 'set-element-order' && rule !== 'retain-keys'),
          ) ?? [],
    )
    .find((decision) => decision.source)?.source;
  const sentence = note ? `has ${code(note.kind)}. ${note.message}` : `${describe(analysis, field)}.`;
  return {
    address: field.address,
    places: analysis.placesOf(field),
    message: sentence + (source ? SOURCE_SENTENCES[source] : ''),
    source,
  };
}
