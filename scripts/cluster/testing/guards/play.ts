import { setTimeout as sleep } from 'node:timers/promises';
import { CONTENT_TYPES } from '../../../../src/engine/internal.ts';
import { waitFor } from '../../server.ts';
import { pathOf } from '../standing.ts';

/** Those that make pods, count quotas or fill a new namespace. */
export const CONTROLLERS =
  'serviceaccount root-ca-cert-publisher resourcequota deployment replicaset replicationcontroller statefulset daemonset job cronjob'.split(
    ' ',
  );

const GUARDS = ['limitranges', 'resourcequotas', 'serviceaccounts'];
const POD_MAKERS = ['Deployment', 'ReplicaSet', 'ReplicationController', 'StatefulSet', 'DaemonSet', 'Job'];
const READY = { status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] } };

export const pathTo = (object) => pathOf({ steps: [{ action: 'apply', object }] });
export const apply = (cluster, object) =>
  cluster.send('PATCH', `${pathTo(object)}?fieldManager=kubectl`, object, CONTENT_TYPES.apply);
export const merge = (cluster, path, patch) =>
  cluster.send('PATCH', path, patch, CONTENT_TYPES['merge-patch']);

/** One namespace of a real cluster. `patience` is how long nothing must happen, in ms, for the controllers to count as done. */
function namespaceOn(cluster, name, patience) {
  const root = (group = 'api/v1') => `/${group}/namespaces/${name}`;
  const list = async (plural, group) => (await cluster.send('GET', `${root(group)}/${plural}`)).body.items;

  /** Plays the kubelet, so that a rollout goes on. */
  async function settle() {
    for (let [last, since] = ['', Date.now()]; Date.now() - since < patience; await sleep(patience / 4)) {
      const [pods, quotas] = await Promise.all([list('pods'), list('resourcequotas')]);
      for (const { metadata } of pods.filter(({ status }) => status.phase === 'Pending'))
        await merge(cluster, `${root()}/pods/${metadata.name}/status`, READY);
      const state = [...pods, ...quotas].map(({ metadata }) => metadata.resourceVersion).join();
      if (state !== last || quotas.some(({ spec, status }) => spec.hard && !status.hard))
        [last, since] = [state, Date.now()];
    }
  }

  async function send(objects) {
    const answers = [];
    for (const object of objects) {
      answers.push(await apply(cluster, object));
      if (!['ConfigMap', 'Secret', 'Ingress', 'Pod'].includes(object.kind)) await settle();
    }
    return answers;
  }

  /** A controller that is refused waits ever longer to try again, unless its object changes. */
  async function nudge(objects, round = 1) {
    const uids = async () => (await list('pods')).map(({ metadata }) => metadata.uid).join();
    const before = await uids();
    const sets = (await list('replicasets', 'apis/apps/v1')).map((set) => ({
      ...set,
      apiVersion: 'apps/v1',
      kind: 'ReplicaSet',
    }));
    for (const object of [...sets, ...objects.filter(({ kind }) => POD_MAKERS.includes(kind))])
      await merge(cluster, pathTo(object), { metadata: { labels: { nudged: String(round) } } });
    // The Job controller gathers changes for a second.
    if (objects.some(({ kind }) => kind === 'Job')) await sleep(1000);
    await settle();
    if ((await uids()) !== before) await nudge(objects, round + 1);
  }

  return { root, list, settle, send, nudge };
}

/** Whether a pod is as its workload wants it, or is one that the workload does not replace. */
function isCurrent(pod, { kind, spec }) {
  const strategy = spec.strategy ?? spec.updateStrategy;
  if (!strategy || strategy.type === 'OnDelete' || spec.paused) return true;
  const ordinal = Number(pod.metadata.labels['apps.kubernetes.io/pod-index']);
  if (kind === 'StatefulSet' && ordinal < (strategy.rollingUpdate?.partition ?? 0)) return true;
  return pod.metadata.labels.revision === spec.template.metadata.labels.revision;
}

/** What a real cluster makes of a release, with the Live and the surroundings that the release met. */
export async function playRelease(cluster, namespace, release, patience) {
  const { root, list, settle, send, nudge } = namespaceOn(cluster, namespace, patience);
  const [before, original, guards, modified] = ['before', 'original', 'guards', 'modified'].map((part) =>
    release[part].map((object) => ({ ...object, metadata: { ...object.metadata, namespace } })),
  );
  const stored = async (objects) =>
    (await Promise.all(objects.map((object) => cluster.send('GET', pathTo(object)))))
      .filter(({ code }) => code === 200)
      .map(({ body }) => body);

  await apply(cluster, { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  await waitFor(
    'the namespace to be filled',
    async () => (await list('serviceaccounts')).length + (await list('configmaps')).length === 2,
  );
  for (const object of before) await apply(cluster, object);
  await sleep(patience / 4);
  await send(original);
  await merge(cluster, `${root()}/persistentvolumeclaims/files/status`, { status: { phase: 'Bound' } });
  const labelled = await merge(cluster, root(), { metadata: { labels: release.labels } });
  for (const object of guards) await apply(cluster, object);
  await settle();

  const lists = await Promise.all(
    [...GUARDS, 'persistentvolumeclaims'].map((plural) => cluster.send('GET', `${root()}/${plural}`)),
  );
  const listed = lists.flatMap(({ body: { apiVersion, kind, items } }) =>
    items.map((item) => ({ apiVersion, kind: kind.replace(/List$/, ''), ...item })),
  );
  const surroundings = [
    labelled.body,
    ...listed.filter(({ metadata }) => !['files', 'cache'].includes(metadata.name)),
  ];
  const live = await stored(original);

  const answers = await send(modified);
  await nudge(modified);
  for (const cronJob of modified.filter(({ kind }) => kind === 'CronJob')) {
    await merge(cluster, `${pathTo(cronJob)}/status`, {
      status: { lastScheduleTime: '2020-06-01T00:00:00Z' },
    });
    await sleep(patience);
    await settle();
  }
  const [pods, events] = await Promise.all([list('pods'), list('events')]);
  const results = answers.map(({ code, body, warnings = [] }, index) => {
    if (code >= 400) return { code, message: body.message, warnings };
    const { kind, metadata } = modified[index];
    if (![...POD_MAKERS, 'CronJob'].includes(kind)) return { code, warnings, after: body };
    const own = pods.filter(
      (pod) => pod.metadata.labels.app === metadata.name && !pod.metadata.deletionTimestamp,
    );
    const refusals = events.filter(
      ({ type, involvedObject }) => type === 'Warning' && involvedObject.name.startsWith(metadata.name),
    );
    const created = own.filter((pod) => isCurrent(pod, body)).length;
    return { code, warnings, after: body, created, refusals: refusals.map(({ message }) => message) };
  });

  // Controllers that go on being refused would slow the other cases.
  for (const object of [...modified].filter(({ kind }) => kind !== 'Pod'))
    await cluster.send('DELETE', pathTo(object), { propagationPolicy: 'Background' });
  for (const plural of ['apis/apps/v1 replicasets', 'apis/batch/v1 jobs'].map((text) => text.split(' ')))
    await cluster.send('DELETE', `${root(plural[0])}/${plural[1]}`, { propagationPolicy: 'Background' });
  return { surroundings, live, modified, results };
}
