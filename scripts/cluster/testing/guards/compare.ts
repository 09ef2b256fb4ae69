import { amountOf } from '../../../../src/engine/decode/quantity.ts';
import { jsonEqual } from '../../../../src/engine/internal.ts';

const MADE_UP =
  /^(uid|creationTimestamp|resourceVersion|managedFields|clusterIPs?|nodePort|(batch\.kubernetes\.io\/)?controller-uid)$/;

const withoutMadeUp = (object) =>
  JSON.parse(
    JSON.stringify(object, (key, value) => (MADE_UP.test(key) ? undefined : value)).replace(
      /(kube-api-access-)(?!own)\w+/g,
      '$1',
    ),
  );

/** The server goes through maps in any order, names pods at random, and writes a sum in the style of any of its terms. */
const gistOf = (message) =>
  message
    .replace(/^.*?(?=\S+ "[^"]*" is (?:forbidden|invalid))/, '')
    .replace(/"(web|worker)-[^"]*"/g, '"$1-"')
    .replace(/(?<==)\d\w*/g, (quantity) => amountOf(quantity))
    .replace(/\n.*/s, '')
    .split(/[\s,[\]]+/)
    .filter(Boolean)
    .toSorted()
    .join(' ');

/** Of two quotas that both refuse, the server names either. */
const saysTheSame = (real, predicted, quotas) =>
  gistOf(real) === gistOf(predicted) ||
  (quotas > 1 && [real, predicted].every((text) => text.includes(' quota: ')));

function differenceIn(real, planned, quotas) {
  const { code, message, warnings = [] } = planned.run.verdict;
  const { pods } = planned;
  if (real.code !== code) return ['code', real.message ?? real.code, message ?? code];
  if (real.message && !saysTheSame(real.message, message, quotas)) return ['message', real.message, message];
  if (!jsonEqual(real.warnings.toSorted(), warnings.toSorted())) return ['warnings', real.warnings, warnings];
  // A workload's controller may write its status at any time.
  const [stored, predicted] = [real.after, planned.after].map((object) =>
    withoutMadeUp({ ...object, ...(real.refusals && { status: null }) }),
  );
  if (real.after && !jsonEqual(stored, predicted)) return ['object', stored, predicted];
  if (real.created !== undefined && real.created !== pods?.created)
    return ['pods', [real.created, real.refusals], pods];
  if (real.refusals && pods.message && !real.refusals.some((text) => saysTheSame(text, pods.message, quotas)))
    return ['refusal of pods', real.refusals, pods.message];
  return undefined;
}

/** Where a plan first departs from what the cluster did, if it does. */
export function firstDifference({ modified, surroundings, results }, plan) {
  const quotas = [...modified, ...surroundings].filter(({ kind }) => kind === 'ResourceQuota').length;
  for (const [index, { kind, metadata }] of modified.entries()) {
    const planned = plan.objects.find((object) => object.kind === kind && object.name === metadata.name);
    const [what, real, predicted] = differenceIn(results[index], planned, quotas) ?? [];
    if (what) return { object: `${kind} ${metadata.name}`, what, real, predicted };
  }
  return undefined;
}
