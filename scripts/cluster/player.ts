import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { type Json, type Step } from '../../src/engine/index.ts';
import { compactJson, CONTENT_TYPES, listAt, senderOf, stringAt } from '../../src/engine/internal.ts';
import type { ClientStep } from '../../src/engine/senders/step.ts';
import { program } from './programs.ts';
import { startRelay } from './relay.ts';
import { waitFor, type Answer, type Cluster } from './server.ts';

export interface Played {
  code: number;
  message?: string;
  /** The fields that a 422 names. */
  invalid?: string[];
  warnings?: string[];
  patch?: Json;
  object: Json;
}

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

export async function installCrd(cluster: Cluster, crd: Json): Promise<Answer> {
  const path = `${CRDS}/${stringAt(crd, ['metadata', 'name'])}`;
  await cluster.send('DELETE', path);
  await waitFor('the old CRD to go', async () => (await cluster.send('GET', path)).code === 404);
  const answer = await cluster.send('POST', CRDS, crd);
  if (answer.code !== 201) return answer;
  const [group, plural] = [stringAt(crd, ['spec', 'group']), stringAt(crd, ['spec', 'names', 'plural'])];
  const root = `/apis/${group}/${stringAt(crd, ['spec', 'versions', 0, 'name'])}`;
  await waitFor('the new kind', async () => {
    const isListed = listAt((await cluster.send('GET', root)).body, ['resources']).some(
      (resource) => stringAt(resource, ['name']) === plural,
    );
    return isListed && (await cluster.send('GET', `${root}/${plural}`)).code === 200;
  });
  return answer;
}

export async function removeObject(cluster: Cluster, path: string): Promise<void> {
  await cluster.send('PATCH', path, { metadata: { finalizers: null } }, CONTENT_TYPES['merge-patch']);
  await cluster.send('DELETE', path, { gracePeriodSeconds: 0, propagationPolicy: 'Background' });
  // No controller is there to empty a namespace.
  const namespace = /^\/api\/v1\/namespaces\/([^/]+)$/.exec(path)?.[1];
  if (namespace) await cluster.send('PUT', `${path}/finalize`, { metadata: { name: namespace } });
}

async function runKubectlApply(
  cluster: Cluster,
  step: Step & { action: 'kubectl-apply' },
): Promise<Answer & { patch?: Json }> {
  const relay = await startRelay(cluster);
  const flags = [
    `--server=${relay.url}`,
    '--kubeconfig=/dev/null',
    `--cache-dir=${join(cluster.folder, 'kubectl')}`,
    ...(step.serverSide ? ['--server-side', `--force-conflicts=${Boolean(step.force)}`] : []),
    ...(step.manager ? [`--field-manager=${step.manager}`] : []),
    ...(step.subresource ? [`--subresource=${step.subresource}`] : []),
  ];
  const failure = await new Promise<string | undefined>((resolve) => {
    execFile(program('kubectl'), ['apply', '-f', '-', ...flags], (error, _, stderr) =>
      resolve(error ? stderr : undefined),
    ).stdin?.end(compactJson(step.object));
  });
  relay.close();
  const last = relay.writes.at(-1);
  if (!last)
    return failure === undefined
      ? { code: 200, body: null, patch: {} }
      : { code: 0, body: { message: failure } };
  return { ...last, patch: last.method === 'PATCH' && !step.serverSide ? last.sent : undefined };
}

const isToolStep = (step: Step): step is Exclude<Step, ClientStep> =>
  senderOf(step.action).tool !== undefined;

export function sendStep(
  cluster: Cluster,
  step: Step,
  path: string,
  dryRun = false,
): Promise<Answer & { patch?: Json }> {
  if (step.action === 'kubectl-apply') return runKubectlApply(cluster, step);
  if (step.action === 'delete')
    return cluster.send('DELETE', path, { propagationPolicy: step.propagation ?? 'Background' });
  if (isToolStep(step)) throw new Error(`A step of \`${step.action}\` is played by that program, not here.`);
  const query = new URLSearchParams({
    fieldManager: step.manager,
    ...('force' in step && step.force ? { force: 'true' } : {}),
    ...(dryRun ? { dryRun: 'All' } : {}),
  }).toString();
  if (step.action === 'create')
    return cluster.send('POST', `${path.slice(0, path.lastIndexOf('/'))}?${query}`, step.object);
  const url = `${path}${step.subresource ? `/${step.subresource}` : ''}?${query}`;
  if (step.action === 'update') return cluster.send('PUT', url, step.object);
  return cluster.send('PATCH', url, 'patch' in step ? step.patch : step.object, CONTENT_TYPES[step.action]);
}

/** Sends one step, and reads what is stored afterwards. For a dry run, that is what would be stored. */
export async function answerTo(
  cluster: Cluster,
  step: Step,
  path: string,
  { dryRun = false } = {},
): Promise<Played> {
  const { code, body, patch, warnings } = await sendStep(cluster, step, path, dryRun);
  const stored = dryRun ? { code, body } : await cluster.send('GET', path);
  const fields = listAt(body, ['details', 'causes']).flatMap((cause) => stringAt(cause, ['field']) ?? []);
  return {
    code,
    message: code === 0 || code >= 400 ? stringAt(body, ['message']) : undefined,
    invalid: code === 422 ? fields : undefined,
    warnings,
    patch,
    object: stored.code < 300 ? stored.body : null,
  };
}
