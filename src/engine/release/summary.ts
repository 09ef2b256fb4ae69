import { groupOf } from '../schema/kind-of.ts';
import { posixWord } from '../text/shell.ts';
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
  if (hasTrouble(object)) return object.findings.some(({ severity }) => severity === 'error') ? 1 : 2;
  return object.change === 'delete' ? 3 : object.restartsPods ? 4 : 5;
}

/** Refusals, then objects with findings, deletions and restarts. Equals stay in the order in which they are sent. */
export const worstFirst = (objects: readonly Planned[]): Planned[] =>
  objects.toSorted(
    (a, b) => gravityOf(a) - gravityOf(b) || ORDER.indexOf(a.change) - ORDER.indexOf(b.change),
  );

const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** `12 objects: 1 refused, 3 updated, 8 unchanged · 2 restart pods · 4 findings` */
export function describeTotals({ objects, findings }: Plan): string {
  const count = (holds: (object: Planned) => boolean) => objects.filter(holds).length;
  const some = (total: number, one: string, many = one) => (total > 0 ? [counted(total, one, many)] : []);
  const fates = ORDER.flatMap((fate) =>
    some(
      count(({ change }) => change === fate),
      FATES[fate],
    ),
  );
  return [
    [counted(objects.length, 'object', 'objects'), fates.join(', ')].filter(Boolean).join(': '),
    ...some(
      count(({ status }) => status === 'OutOfSync'),
      'OutOfSync',
    ),
    ...some(
      count(({ restartsPods }) => restartsPods),
      'restarts pods',
      'restart pods',
    ),
    ...some(
      objects.reduce(
        (sum, object) => sum + object.findings.filter(({ quiet }) => !quiet).length,
        findings.length,
      ),
      'finding',
      'findings',
    ),
    ...some(
      count(({ unchecked }) => unchecked.length > 0),
      'not fully checked',
    ),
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
