import { code, listOf, nameOf } from '../explain/wording.ts';
import type { Schema } from '../schema/model.ts';
import { formatAddress, stringAt, type Address } from '../value/path.ts';
import { appendAt } from '../value/collections.ts';
import { canonicalJson, jsonEqual, type Json } from '../value/json.ts';
import { changesBetween, isOfStatus } from './changes.ts';
import type { EvidenceFinding } from './finding.ts';
import { getCommand, subjectOf } from './subject.ts';

/** One write. `manager` is empty where nothing shows who made it. */
export interface Turn {
  manager: string;
  before: Json;
  after: Json;
}

interface Move {
  manager: string;
  address: Address;
  from: Json | undefined;
  to: Json | undefined;
}

/** Once is a correction. */
const FEWEST_UNDONE = 2;
/** One name, or none, may be one writer with its reasons, so it takes more. */
const FEWEST_UNDONE_ALONE = 4;
const MOST_FIGHTS = 10;

const isReplicas = (address: Address) => formatAddress(address) === 'spec.replicas';
const whoIs = (manager: string) => (manager ? code(manager) : 'a writer that is not named');

/** How each kind of writer lets go of a field. */
function wayFor(manager: string, field: string, address: Address): string {
  const dropping = isReplicas(address)
    ? ' If it is the only owner then, the count falls to 1 until the other next writes.'
    : '';
  if (manager.startsWith('argocd'))
    return `Argo CD can leave it alone: take ${field} out of the manifest, or list it in \`ignoreDifferences\` and set \`RespectIgnoreDifferences=true\`.${dropping}`;
  if (manager === 'kustomize-controller')
    return `Flux can leave it alone: take ${field} out of the manifest in Git.${dropping}`;
  if (manager === 'helm' || manager === 'helm-controller')
    return `Helm can leave it alone: keep ${field} out of what the chart renders${manager === 'helm' ? '' : ', or list it in the HelmRelease’s `driftDetection.ignore`'}.${dropping}`;
  if (isReplicas(address) && /kube-controller-manager|keda|autoscal|hpa/i.test(manager))
    return `If ${code(manager)} is an autoscaler, the count is its job. To fix the count instead, set its minimum and maximum to that.`;
  if (/^kubectl-(?:edit|patch|label|annotate|set|scale)/.test(manager))
    return `${code(manager)} is a person or a script. Make that change where the other writer gets its value.`;
  return `${manager ? code(manager) : 'The writer that is not named'} can stop sending ${field}, or send the other’s value. If it updates the whole object, it must keep what it read there.${dropping}`;
}

function describeSide(manager: string, moves: Move[], isSecret: boolean): string {
  const own = moves.filter((move) => move.manager === manager);
  const values = [...new Map(own.map(({ to }) => [to === undefined ? '' : canonicalJson(to), to])).values()];
  const show = (value: Json | undefined) => (value === undefined ? 'nothing' : code(value));
  const deed = values.every((value) => value === undefined)
    ? 'removes it'
    : isSecret
      ? 'sets it'
      : `sets it to ${listOf(values, show)}`;
  return `${whoIs(manager)} ${deed} (${own.length === 1 ? 'once' : `${own.length} times`})`;
}

/** The moves that undo the one before, with those that they undo. */
function contested(moves: Move[]): { moves: Move[]; undone: number; managers: string[] } | undefined {
  const pairs = moves.flatMap((move, index) => {
    // An autoscaler may take several steps before the other writer takes them all back.
    let first = index - 1;
    while (
      first > 0 &&
      moves[first - 1]?.manager === moves[index - 1]?.manager &&
      moves[first]?.manager !== move.manager
    )
      first--;
    const undone = [moves[index - 1], moves[first]].find((other) => other && jsonEqual(other.from, move.to));
    return undone ? [[undone, move] as const] : [];
  });
  const between = pairs.filter(([one, other]) => one.manager !== other.manager);
  const address = moves[0]?.address ?? [];
  const isAlone = between.length < FEWEST_UNDONE;
  const isOwnJob = isOfStatus({ address }) || (isReplicas(address) && moves.some(({ manager }) => manager));
  if (isAlone && (pairs.length - between.length < FEWEST_UNDONE_ALONE || isOwnJob)) return undefined;
  const counted = isAlone ? pairs.filter((pair) => !between.includes(pair)) : between;
  const own = [...new Set(counted.flat())];
  return { moves: own, undone: counted.length, managers: [...new Set(own.map(({ manager }) => manager))] };
}

/** Where writers keep undoing each other. Fields over which the same writers fight make one finding. */
export function findFights(turns: readonly Turn[], schema: Schema | undefined): EvidenceFinding[] {
  const byField = new Map<string, Move[]>();
  for (const { manager, before, after } of turns)
    for (const { address, values } of before && after ? changesBetween(before, after, schema) : [])
      appendAt(byField, formatAddress(address), { manager, address, from: values.before, to: values.after });
  const byWriters = new Map<string, NonNullable<ReturnType<typeof contested>>[]>();
  for (const fight of [...byField.values()].map(contested))
    if (fight) appendAt(byWriters, fight.managers.toSorted().join('\n'), fight);

  const object = turns.findLast(({ after }) => after)?.after ?? null;
  return [...byWriters.values()].slice(0, MOST_FIGHTS).flatMap((fights): EvidenceFinding[] => {
    const [worst, ...others] = fights.toSorted((a, b) => b.undone - a.undone);
    const first = worst?.moves[0];
    if (!worst || !first) return [];
    const { managers, moves, undone } = worst;
    const [field, isAlone] = [nameOf(first), managers.length === 1];
    const sides = managers.map((manager) =>
      describeSide(manager, moves, stringAt(object, ['kind']) === 'Secret'),
    );
    const sentences = [
      `In turn, ${sides.join(', and ')}. A write was undone ${undone} times.`,
      others.length > 0 &&
        `The same goes for ${listOf(
          others.flatMap((other) => other.moves.slice(0, 1)),
          nameOf,
        )}.`,
      isAlone &&
        (managers[0]
          ? 'That may be two programs under one name, or one that means it.'
          : 'Nothing shows who writes, so it may be one writer that means it.'),
      first.address[1] === 'template' &&
        first.address[0] === 'spec' &&
        'Each turn changes the pod template, which can restart pods.',
    ];
    return [
      {
        code: 'fight',
        kind: isAlone ? 'uncertain' : 'never-settles',
        severity: isAlone ? 'info' : 'warning',
        title: isAlone
          ? `${field} keeps changing back and forth`
          : `${listOf(managers, whoIs).replace(/^a/, 'A')} keep undoing each other at ${field}`,
        message: sentences.filter(Boolean).join(' '),
        address: first.address,
        snippet: isAlone && !managers[0] ? getCommand(subjectOf(object), '-w ') : undefined,
        places: [],
        fixes: [],
        ways: isAlone ? [] : managers.slice(0, 4).map((manager) => wayFor(manager, field, first.address)),
      },
    ];
  });
}
