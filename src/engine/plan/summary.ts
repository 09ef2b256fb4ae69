import { groupOf } from '../schema/model.ts';
import { posixWord } from '../text/shell.ts';
import { shortfallOf } from './shortfall.ts';
import { formatCount } from '../value/limits.ts';
import type { ObjectFate, Plan, Planned } from './types.ts';

/** From the worst to the mildest, each with its word in a total. */
export const FATES: Record<ObjectFate, string> = {
  refused: 'refused',
  'not-reached': 'not reached',
  delete: 'deleted',
  update: 'updated',
  create: 'created',
  keep: 'kept',
  unchanged: 'unchanged',
};
const ORDER = Object.keys(FATES) as ObjectFate[];

const hasTrouble = ({ findings }: Planned) => findings.some(({ severity }) => severity !== 'info');

function gravityOf(object: Planned): number {
  if (object.change === 'refused') return 0;
  if (shortfallOf(object.pods)) return 1;
  if (hasTrouble(object)) return object.findings.some(({ severity }) => severity === 'error') ? 2 : 3;
  return object.change === 'delete' ? 4 : object.restartsPods ? 5 : 6;
}

/** Refusals and workloads that lack pods, then objects with findings, deletions and restarts. Equals stay in the order in which they are sent. */
export const worstFirst = (objects: readonly Planned[]): Planned[] =>
  objects.toSorted(
    (a, b) => gravityOf(a) - gravityOf(b) || ORDER.indexOf(a.change) - ORDER.indexOf(b.change),
  );

const counted = (count: number, one: string, many: string) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** `12 objects: 1 refused, 3 updated, 8 unchanged · 2 restart pods · 4 findings` */
export function describeTotals({ objects, findings }: Plan): string {
  const some = (total: number, one: string, many = one) => (total > 0 ? [counted(total, one, many)] : []);
  const those = (holds: (object: Planned) => boolean, one: string, many = one) =>
    some(objects.filter(holds).length, one, many);
  const fates = ORDER.flatMap((fate) => those(({ change }) => change === fate, FATES[fate]));
  const loud = objects.flatMap((object) => object.findings.filter(({ quiet }) => !quiet));
  return [
    ...those(({ pods }) => shortfallOf(pods) !== undefined, 'workload lacks pods', 'workloads lack pods'),
    [counted(objects.length, 'object', 'objects'), fates.join(', ')].filter(Boolean).join(': '),
    ...those(({ status }) => status === 'OutOfSync', 'OutOfSync'),
    ...those(({ restartsPods }) => restartsPods, 'restarts pods', 'restart pods'),
    ...some(findings.length + loud.length, 'finding', 'findings'),
    ...those(({ unchecked }) => unchecked.length > 0, 'not fully checked'),
  ].join(' · ');
}

/** The one command that prints Live for the objects of a plan. Names take one namespace, so for more it reads stubs. */
export function liveCommand({ objects }: Pick<Plan, 'objects'>): string | undefined {
  const wanted = objects.filter(
    ({ sources }) => sources.modified !== undefined || sources.original !== undefined,
  );
  if (wanted.length === 0) return undefined;
  const flags = '--ignore-not-found --show-managed-fields -o yaml';
  const [namespace, ...others] = new Set(wanted.flatMap((object) => object.namespace ?? []));
  // By name, one kind that is not installed yet would fail the whole command.
  if (others.length > 0 || wanted.some(({ kind }) => kind === 'CustomResourceDefinition')) {
    const stubs = wanted.map(({ apiVersion, kind, namespace: own, name }) =>
      JSON.stringify({ apiVersion, kind, metadata: { name, namespace: own } }),
    );
    return `kubectl get ${flags} -f - <<'END'\n${stubs.join('\n')}\nEND`;
  }
  const names = wanted.map(({ apiVersion, kind, name }) => {
    const group = groupOf(apiVersion);
    return `${[kind.toLowerCase(), ...(group ? [apiVersion.slice(group.length + 1), group] : [])].join('.')}/${name}`;
  });
  return `kubectl get ${flags} ${[...(namespace ? ['-n', namespace] : []), '--', ...names].map(posixWord).join(' ')}`;
}
