import {
  attempt,
  canFold,
  formatAddress,
  handOver,
  isObject,
  kindOf,
  ownersCommand,
  PatchError,
  takeCensus,
  targetOf,
  type Address,
  type Handover,
  type Holding,
  type JsonObject,
} from '../engine/internal.ts';
import { readCase, type CaseTexts } from './case.ts';
import type { Desk } from './desk.ts';
import { managersOf, ownersInSource } from './owners.ts';
import { presentRequest } from './recommendation.ts';

const MOST_LISTED = 60;

const listed = (addresses: readonly Address[]) => ({
  count: addresses.length,
  names: addresses.slice(0, MOST_LISTED).map(formatAddress),
});
export type FieldList = ReturnType<typeof listed>;

const labelOf = ({ manager, operation, subresource }: Holding) =>
  `${manager || 'no name'} (${[operation, subresource].filter(Boolean).join(', ')})`;

function subjectOf(desk: Desk, texts: CaseTexts) {
  const { input, panes } = readCase(desk, texts);
  const { cluster, live } = input ?? {};
  if (!cluster || !isObject(live) || !kindOf(live)) return undefined;
  const target = attempt(() => targetOf({ cluster, live, steps: [] }));
  if (target instanceof PatchError) return undefined;
  const census = desk.memo.recall(
    'census',
    [live, target.type],
    () => attempt(() => takeCensus(live, target.type)),
    1,
  );
  return census instanceof PatchError
    ? undefined
    : { cluster, live: live as JsonObject, target, census, source: panes.live.source };
}

/** Who owns what in Live. Nothing, unless Live is one object of a known kind. */
export function presentCensus(desk: Desk, texts: CaseTexts) {
  const subject = subjectOf(desk, texts);
  if (!subject) return undefined;
  const { live, target, census, source } = subject;
  const { holdings } = census;
  const managers = managersOf([live]);
  const name = `${target.type.kind} \`${target.name}\``;
  const count = new Set(holdings.map(({ manager }) => manager)).size;
  return {
    summary:
      count === 0
        ? `Live has no \`managedFields\`, so it does not say who owns ${name}.`
        : `${count === 1 ? 'One manager owns' : `${count} managers own`} fields of ${name}.`,
    command: count === 0 ? ownersCommand(target) : undefined,
    inLive: source && ownersInSource(source, live, target.type.schema, managers),
    isGuess: target.type.origin === 'schemaless',
    holdings: holdings.map((holding) => ({
      manager: holding.manager,
      label: labelOf(holding),
      colour: managers.indexOf(holding.manager),
      how: [holding.operation, holding.subresource && `through ${holding.subresource}`, holding.time]
        .filter(Boolean)
        .join(' · '),
      fields: listed(holding.fields),
      keepsAlive: listed(holding.keepsAlive),
      canEmpty: holding.operation === 'Apply' && holding.keepsAlive.length > 0,
      heirs: holdings.flatMap((other, index) => (canFold(holding, other) ? [index] : [])),
    })),
    shared: census.shared.map(({ owners, fields }) => ({ owners, fields: listed(fields) })),
    unowned: listed(census.unowned),
    defaults: listed(census.defaults),
  };
}

export type ShownCensus = NonNullable<ReturnType<typeof presentCensus>>;

function consequenceOf(handover: Handover, holdings: Holding[]): string {
  const { manager, keepsAlive } = holdings[handover.from] as Holding;
  if (handover.way === 'empty') return `\`${manager}\` applies nothing, and so lets go of all that it owns.`;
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
export function presentHandover(desk: Desk, texts: CaseTexts, handover: Handover) {
  const subject = subjectOf(desk, texts);
  const run = subject && handOver(subject, handover);
  if (!subject || run?.status !== 'ran') return undefined;
  const input = { ...run.input, context: texts.options.context };
  return {
    ...presentRequest({ ...run, input }),
    consequence: consequenceOf(handover, subject.census.holdings),
  };
}
