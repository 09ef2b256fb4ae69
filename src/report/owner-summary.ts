import {
  attempt,
  canFold,
  formatAddress,
  handOver,
  isObject,
  kindOf,
  ownersCommand,
  PatchError,
  stringAt,
  summarizeOwners,
  targetOf,
  type Address,
  type Cluster,
  type Handover,
  type Holding,
  type Json,
  type JsonObject,
  type Memo,
} from '../engine/internal.ts';
import { readCase, type CaseTexts } from './case.ts';
import type { ReportCache } from './cache.ts';
import { managersOf, ownersInSource } from './owners.ts';
import { presentRequest } from './recommendation.ts';

const MOST_LISTED = 60;

const listed = (addresses: readonly Address[]) => ({
  count: addresses.length,
  names: addresses.slice(0, MOST_LISTED).map(formatAddress),
});
export type FieldList = ReturnType<typeof listed>;

export const labelOf = ({
  manager,
  operation,
  subresource,
}: Pick<Holding, 'manager' | 'operation' | 'subresource'>) =>
  `${manager || 'no name'} (${[operation, subresource].filter(Boolean).join(', ')})`;

/** Nothing, unless `live` is an object of a known kind. */
export function ownedObject(memo: Memo, cluster: Cluster, live: Json | undefined) {
  if (!isObject(live) || !kindOf(live)) return undefined;
  const target = attempt(() => targetOf({ cluster, live, steps: [] }));
  if (target instanceof PatchError) return undefined;
  const summary = memo.recall(
    'owners',
    [live, target.type],
    () => attempt(() => summarizeOwners(live, target.type)),
    1,
  );
  return summary instanceof PatchError ? undefined : { cluster, live: live as JsonObject, target, summary };
}

export type OwnedObject = NonNullable<ReturnType<typeof ownedObject>>;

function subjectOf(cache: ReportCache, texts: CaseTexts) {
  const { input, panes } = readCase(cache, texts);
  const subject = input && ownedObject(cache.memo, input.cluster, input.live);
  return subject && { ...subject, source: panes.live.source };
}

export function describeOwners({ target, summary: { holdings } }: OwnedObject) {
  const name = `${target.type.kind} \`${target.name}\``;
  const count = new Set(holdings.map(({ manager }) => manager)).size;
  return {
    summary:
      count === 0
        ? `Live has no \`managedFields\`, so it does not say who owns ${name}.`
        : `${count === 1 ? 'One manager owns' : `${count} managers own`} fields of ${name}.`,
    command: count === 0 ? ownersCommand(target) : undefined,
    isGuess: target.type.origin === 'schemaless',
  };
}

export function waysToRetire(holdings: Holding[], own: Holding): { handover: Handover; title: string }[] {
  const from = holdings.indexOf(own);
  const forget = { handover: { way: 'forget', from }, title: 'Retire it, and keep its fields' } as const;
  const empty = {
    handover: { way: 'empty', from },
    title: 'Retire it, and remove what it alone keeps',
  } as const;
  const folds = holdings.flatMap((heir, into) =>
    canFold(own, heir)
      ? { handover: { way: 'fold' as const, from, into }, title: `Fold it into ${labelOf(heir)}` }
      : [],
  );
  return [forget, ...(own.operation === 'Apply' && own.keepsAlive.length > 0 ? [empty] : []), ...folds];
}

/** Who owns what in Live. Nothing, unless Live is one object of a known kind. */
export function presentOwners(cache: ReportCache, texts: CaseTexts) {
  const subject = subjectOf(cache, texts);
  if (!subject) return undefined;
  const { live, target, summary, source } = subject;
  const { holdings } = summary;
  const managers = managersOf([live]);
  return {
    ...describeOwners(subject),
    inLive: source && ownersInSource(source, live, target.type.schema, managers),
    holdings: holdings.map((holding) => ({
      manager: holding.manager,
      label: labelOf(holding),
      colour: managers.indexOf(holding.manager),
      how: [holding.operation, holding.subresource && `through ${holding.subresource}`, holding.time]
        .filter(Boolean)
        .join(' · '),
      fields: listed(holding.fields),
      keepsAlive: listed(holding.keepsAlive),
      ways: waysToRetire(holdings, holding),
    })),
    shared: summary.shared.map(({ owners, fields }) => ({ owners, fields: listed(fields) })),
    unowned: listed(summary.unowned),
    defaults: listed(summary.defaults),
  };
}

export type ShownOwners = NonNullable<ReturnType<typeof presentOwners>>;

function consequenceOf(handover: Handover, holdings: Holding[]): string {
  const { manager, keepsAlive } = holdings[handover.from] as Holding;
  if (handover.way === 'empty')
    return `\`${manager}\` is gone from the owners, with what it alone kept alive.`;
  const hasOwn = keepsAlive.length > 0;
  if (handover.way === 'forget')
    return `No value changes, and \`${manager}\` is gone from the owners.${hasOwn ? ' What it alone kept alive then has no owner, so no apply will remove it.' : ''}`;
  const heir = holdings[handover.into] as Holding;
  const next =
    heir.operation === 'Apply' && hasOwn
      ? ` Its next apply removes what \`${manager}\` alone kept alive, unless its manifest names it.`
      : '';
  return `No value changes, and \`${heir.manager}\` owns what \`${manager}\` did.${next}`;
}

/** The guarded command for a handover, and what it would store. */
export function requestFor(subject: OwnedObject, handover: Handover, context?: string) {
  const run = handOver(subject, handover);
  if (run?.status !== 'ran') return undefined;
  // An apply has no `test`, so only a version can guard it.
  const isGuarded = run.input.strategy !== 'apply' || stringAt(subject.live, ['metadata', 'resourceVersion']);
  const guard = isGuarded ? ' The server refuses it if the object has changed since you read it.' : '';
  return {
    ...presentRequest({ ...run, input: { ...run.input, context } }),
    consequence: consequenceOf(handover, subject.summary.holdings) + guard,
  };
}

export function presentHandover(cache: ReportCache, texts: CaseTexts, handover: Handover) {
  const subject = subjectOf(cache, texts);
  return subject && requestFor(subject, handover, texts.options.context);
}
