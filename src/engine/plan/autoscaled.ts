import { analysisOf } from '../explain/analysis.ts';
import { clashAfter } from '../explain/facts/next-run.ts';
import type { Finding } from '../explain/finding.ts';
import { forgetCommand } from '../explain/fixes/forget.ts';
import { howToLetGoOfReplicas } from '../explain/fixes/letting-go.ts';
import { code } from '../explain/wording.ts';
import { groupKindOf } from '../schema/model.ts';
import { stringAt, valueAt } from '../value/path.ts';
import type { Sent } from './types.ts';

/** Where each kind of autoscaler has its bounds. */
const BOUNDS = new Map([
  ['HorizontalPodAutoscaler.autoscaling', ['minReplicas', 'maxReplicas']],
  ['ScaledObject.keda.sh', ['minReplicaCount', 'maxReplicaCount']],
]);

const EFFECTS = {
  conflict: 'Once it has scaled, every server-side apply of this file is a conflict.',
  'set-back': 'Every apply of this file sets the count back, until the autoscaler notices.',
};

const keyOf = (kind: string, namespace = '', name = '') => [kind, namespace, name].join('/');

function targetOf({ after, namespace }: Sent): string {
  const part = (name: string) => stringAt(after, ['spec', 'scaleTargetRef', name]);
  return keyOf(part('kind') ?? 'Deployment', namespace, part('name'));
}

/** A count that the autoscaler may choose, and that is not the manifest's. */
function anotherCount(scaler: Sent, written: number): number | undefined {
  const bounds = BOUNDS.get(groupKindOf(scaler))?.map((name) => valueAt(scaler.after, ['spec', name]));
  const [least = 1, most = written + 1] =
    bounds?.map((bound) => (typeof bound === 'number' ? bound : undefined)) ?? [];
  return [most, least].find((count) => count !== written);
}

/** Finds a manifest that sets `replicas` on what an autoscaler of the same release scales. */
export function replicasAutoscaled(objects: readonly Sent[]): (object: Sent) => Finding<string> | undefined {
  const scalers = new Map(
    objects
      .filter((object) => object.after && BOUNDS.has(groupKindOf(object)))
      .map((one) => [targetOf(one), one]),
  );
  return ({ kind, namespace, name, run }) => {
    const scaler = scalers.get(keyOf(kind, namespace, name));
    if (!scaler || !run) return undefined;
    const path = (run.type?.scale?.specReplicas ?? 'spec.replicas').split('.');
    const written = valueAt(run.modified, path);
    const count = typeof written === 'number' ? anotherCount(scaler, written) : undefined;
    const clash =
      count === undefined ? undefined : clashAfter(analysisOf(run), 'kube-controller-manager', path, count);
    if (!clash) return undefined;
    const caution = `Where it is applied already, that alone can scale it to the default. To avoid that, ${howToLetGoOfReplicas(clash.analysis)}.`;
    const snippet = run.before ? forgetCommand(clash.analysis) : undefined;
    return {
      code: 'replicas-autoscaled',
      kind: 'never-settles',
      severity: 'warning',
      title: `Your file sets \`replicas\`, and so does the autoscaler ${code(scaler.name)}`,
      message: `${EFFECTS[clash.fate]} Leave \`replicas\` out. ${caution}`,
      ...(snippet && { snippet }),
      address: path,
      places: [{ role: 'modified', path }],
      fixes: [],
    };
  };
}
