import type { Cluster } from '../cluster/cluster.ts';
import type { Finding } from '../explain/finding.ts';
import { longCode } from '../explain/wording.ts';
import type { Overlaid } from '../overlay/types.ts';
import { runTimeline } from '../timeline/run.ts';
import { isRefused } from '../timeline/types.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';

function refusalOf(cluster: Cluster, object: Json): string | undefined {
  if (!isObject(object)) return undefined;
  const results = attempt(() =>
    runTimeline({ cluster, steps: [{ action: 'create', manager: 'kubectl', object }] }),
  );
  return results instanceof PatchError ? results.message : results.find(isRefused)?.message;
}

/** kustomize validates nothing, so what it changed is sent as a create. A refusal that the base gets too is not the patch's. */
export function refusalAfter(
  cluster: Cluster,
  { before, after }: Overlaid,
  places: Finding['places'],
): Finding<string>[] {
  const refusal = jsonEqual(before, after) ? undefined : refusalOf(cluster, after);
  if (!refusal || refusal === refusalOf(cluster, before)) return [];
  return [
    {
      code: 'overlay-refused',
      kind: 'refused',
      severity: 'error',
      title: 'The server would refuse the patched object',
      message: `kustomize builds it without a word. The server says: ${longCode(refusal)}. To drop a field of the base, set it to \`null\` in the patch.`,
      places,
      fixes: [],
    },
  ];
}
