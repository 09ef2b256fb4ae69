import { listOf } from '../explain/wording.ts';
import { overlayEach } from '../overlay/apply.ts';
import type { LookUp } from '../overlay/kustomization.ts';
import { describeId, idOf } from '../overlay/targets.ts';
import { groupOf } from '../schema/model.ts';
import { compareText } from '../value/go-text.ts';
import { isObject, type Json } from '../value/json.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { describeGap, overlayInputs } from './inputs.ts';

const FIRST =
  `Namespace ResourceQuota StorageClass CustomResourceDefinition ServiceAccount PodSecurityPolicy Role
  ClusterRole RoleBinding ClusterRoleBinding ConfigMap Secret Endpoints Service LimitRange PriorityClass
  PersistentVolume PersistentVolumeClaim Deployment StatefulSet CronJob PodDisruptionBudget`.split(/\s+/);
const LAST = ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'];

/** kustomize prints by kind, and kubectl sends in that order. What is absent sorts last. */
function placeOf(resource: Json): { rank: number; name: string } {
  const { apiVersion, kind, name } = idOf(resource);
  const namespace = stringAt(resource, ['metadata', 'namespace']) || '~';
  return {
    rank: FIRST.includes(kind) ? FIRST.indexOf(kind) - FIRST.length : LAST.indexOf(kind) + 1,
    name: `${groupOf(apiVersion) || '~'}_${apiVersion.split('/').at(-1)}_${kind}|${namespace}|${name}`,
  };
}

const beyond = (what: string) =>
  new PatchError('invalid-input', `Patchbay's own reader ${what}, so this takes \`kustomize build\`.`);

/** What `kustomize build` prints. It is about to be sent, so a tree that we cannot build whole is refused. */
export function buildKustomization(document: Json, lookUp: LookUp): Json[] {
  if (!isObject(document)) throw new PatchError('invalid-input', 'The kustomization is empty.');
  const whole = { kind: 'Kustomization', ...document };
  const { resources, patches, gaps } = overlayInputs({ modified: [whole], lookUp });
  const absent = gaps.filter(({ what }) => what !== 'field');
  if (absent.length > 0) throw beyond(`does not find ${listOf(absent, describeGap)}`);
  if (gaps.length > 0) throw beyond(`does not run ${listOf(gaps, describeGap)}`);
  const built = overlayEach(resources, patches).flatMap(({ before, after }) => {
    if (after && idOf(after).name !== idOf(before).name)
      throw beyond(`does not follow references to the renamed ${describeId(idOf(before))}`);
    return after ? [{ after, ...placeOf(after) }] : [];
  });
  return built.sort((a, b) => a.rank - b.rank || compareText(a.name, b.name)).map(({ after }) => after);
}
