import { runTimeline } from '../../../../src/engine/index.ts';
import { boundPolicy } from '../../../../src/engine/testing/surroundings.ts';
import { answerTo } from '../../player.ts';
import { waitFor } from '../../server.ts';
import { pathOf } from '../standing.ts';

const pathTo = (object, crds = []) => pathOf({ crds, steps: [{ action: 'create', object }] });

export async function store(cluster, object, crds) {
  const { code, body } = await cluster.send('POST', pathTo(object, crds).replace(/\/[^/]*$/, ''), object);
  if (code !== 201) throw new Error(body.message);
  return body;
}

let markers = 0;

/** The server learns of changes in order, so when one more policy acts, all before it do. */
export async function guardsAct(cluster) {
  const name = `marker-${++markers}`;
  const marker = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, labels: { marker: name } } };
  const binding = {
    matchResources: { objectSelector: { matchLabels: { marker: name } } },
    validationActions: ['Warn'],
  };
  for (const guard of boundPolicy(name, { validations: [{ expression: 'false' }] }, binding))
    await store(cluster, guard);
  await waitFor('the policies to act', async () => {
    const { warnings = [] } = await cluster.send(
      'POST',
      '/api/v1/namespaces/default/configmaps?dryRun=All',
      marker,
    );
    return warnings.some((warning) => warning.includes(name));
  });
}

export async function removeGuards(cluster) {
  for (const plural of [
    'validatingadmissionpolicybindings',
    'validatingadmissionpolicies',
    'mutatingwebhookconfigurations',
    'validatingwebhookconfigurations',
  ])
    await cluster.send('DELETE', `/apis/admissionregistration.k8s.io/v1/${plural}`);
}

/** The engine writes `…` where the server quotes one of Go's parsers. */
const says = (real = '', predicted = '') =>
  predicted.includes('…') ? real.startsWith(predicted.split('…')[0]) : real === predicted;

/** The server's answer to a step and the engine's, if they differ or the engine gives none. */
export async function differenceOn(cluster, held, live, step) {
  const timeline = { cluster: held, live, steps: [step] };
  const real = await answerTo(cluster, step, pathOf(timeline), { dryRun: true });
  const [{ code, message, warnings = [], unchecked }] = runTimeline(timeline);
  const [wanted, given] = [(real.warnings ?? []).toSorted(), warnings.toSorted()];
  const gaps = unchecked.map(({ reason }) => reason).filter((reason) => reason.includes('AdmissionPolicy'));
  const agrees =
    code === real.code &&
    says(real.message, message) &&
    wanted.length === given.length &&
    wanted.every((warning, at) => says(warning, given[at]));
  const difference = {
    step,
    server: [real.code, real.message, ...wanted],
    engine: [code, message, ...given, ...gaps],
  };
  return { real, difference: agrees && gaps.length === 0 ? undefined : difference };
}
