import { knownOf } from '../case/known.ts';
import type { CaseRun } from '../case/types.ts';
import { idOf } from '../overlay/targets.ts';
import { renderOverlay, type RenderedResource } from '../render/render.ts';
import { describeRequest } from '../timeline/play.ts';
import { isObject, jsonEqual, type Json } from '../value/json.ts';
import { keyOf, namespaceOf } from './pairing.ts';
import type { Plan, Release, Sent } from './types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Finding } from '../explain/finding.ts';
import { longCode } from '../explain/wording.ts';
import type { Overlaid } from '../overlay/types.ts';
import { runTimeline } from '../timeline/run.ts';
import { isRefused } from '../timeline/types.ts';
import { attempt, PatchError } from '../value/patch-error.ts';

/** The form in which the panes show one resource. Its request is the last patch that reached it. */
function runOf({ cluster, sender }: Release, { before, after, last }: RenderedResource): CaseRun {
  const verb = Array.isArray(last?.patch) ? 'json-patch' : 'strategic-merge-patch';
  const request = last && describeRequest({ verb, body: last.patch });
  const input = { strategy: sender, cluster, original: before, mergeOnly: true };
  const nothing = { decisions: [], notes: [], unchecked: [] };
  return {
    status: 'ran',
    input,
    known: knownOf(input),
    original: before,
    request,
    before,
    after,
    ...nothing,
  };
}

function refusalOf(cluster: Cluster, object: Json): string | undefined {
  if (!isObject(object)) return undefined;
  const results = attempt(() =>
    runTimeline({ cluster, steps: [{ action: 'create', manager: 'kubectl', object }] }),
  );
  return results instanceof PatchError ? results.message : results.find(isRefused)?.message;
}

/** kustomize validates nothing, so what it changed is sent as a create. A refusal that the base gets too is not the patch's. */
function refusalAfter(
  cluster: Cluster,
  { before, after }: Pick<Overlaid, 'before' | 'after'>,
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

const NO_BASE =
  'There is nothing to patch. Put the resources, or `kustomize build` of the base, into Original, and their patches or a `kustomization.yaml` into Modified.';

/** An overlay that is rendered and not sent, in the shape of any other plan. */
export function planOverlay(release: Release): Plan<Sent> {
  const { resources, findings, unchecked } = renderOverlay(release);
  const objects = resources.map((resource, index): Sent => {
    const { before, after, role, last } = resource;
    const [{ apiVersion, kind, name }, namespace] = [idOf(before), namespaceOf(before)];
    const identity = { apiVersion, kind, name, ...(namespace && { namespace }) };
    const refusals = refusalAfter(
      release.cluster,
      resource,
      last ? [{ role: 'modified', path: last.entry ?? [] }] : [],
    );
    return {
      key: keyOf(identity),
      ...identity,
      change: after === null ? 'delete' : jsonEqual(before, after) ? 'unchanged' : 'update',
      before,
      after,
      findings: [...resource.findings, ...refusals],
      unchecked,
      run: runOf(release, resource),
      sources: { ...(role && { [role]: index }), ...(last && { modified: last.index }) },
    };
  });
  return {
    succeeded: !objects.some((object) => object.findings.some(({ kind }) => kind === 'refused')),
    objects,
    findings,
    notes: objects.length > 0 ? [] : [{ code: 'no-original', message: NO_BASE, decisive: true }],
  };
}
