import {
  builtInSchema,
  createJsonPatch,
  createMergePatch,
  createStrategicPatch,
  runTimeline,
} from '../index.ts';
import { isObject } from '../internal.ts';
import { KINDS, randomObject } from './random-objects.ts';
import { randomFrom } from './random.ts';

const MAY_BE_LEFT_OUT =
  /^(?:spec|labels|annotations|finalizers|replicas|env|data|regions|members|quotas|template|strategy|resources|image)$/;

/** What a second writer sends: only the parts that it cares about. */
function partOf(r, value) {
  if (Array.isArray(value)) return value.map((item) => partOf(r, item));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) =>
      MAY_BE_LEFT_OUT.test(key) && r.chance(0.25) ? [] : [[key, partOf(r, child)]],
    ),
  );
}

/** A stored object as a client would send it back, less what differs between the engine and a real server. */
function asRead(stored) {
  const skipped =
    /^(?:managedFields|creationTimestamp|deletionTimestamp|clusterIPs?|nodePort|healthCheckNodePort)$/;
  return JSON.parse(JSON.stringify(stored, (key, value) => (skipped.test(key) ? undefined : value)));
}

function statusStep(r, kind, base, stored, manager) {
  const status = JSON.parse(JSON.stringify(KINDS[kind].status(r)));
  const action = r.pick('apply', 'merge-patch', 'strategic-merge-patch', 'update');
  const subresource = r.chance(0.85) ? 'status' : undefined;
  if (action === 'apply')
    return { action, manager, subresource, force: r.chance(0.3), object: { ...base, status } };
  if (action === 'update') return { action, manager, subresource, object: { ...asRead(stored), status } };
  return {
    action,
    manager,
    subresource,
    patch: { status, ...(r.chance(0.2) && { metadata: { labels: { seen: 'yes' } } }) },
  };
}

function scaleStep(r, name, stored, manager) {
  // Writing the same count splits an updater's entry in two, of which the real server later keeps one at random.
  const spec = { replicas: r.pick(...[0, 1, 2, 3].filter((count) => count !== stored.spec?.replicas)) };
  const object = { apiVersion: 'autoscaling/v1', kind: 'Scale', metadata: { name }, spec };
  const action = r.pick('merge-patch', 'update', 'apply');
  return {
    action,
    manager,
    subresource: 'scale',
    ...(action === 'merge-patch' ? { patch: { spec } } : { object }),
    ...(action === 'apply' && { force: r.chance(0.5) }),
  };
}

function patchStep(r, kind, before, after, stored, manager) {
  const action = r.pick('json-patch', 'merge-patch', 'strategic-merge-patch', 'strategic-merge-patch');
  const schema = builtInSchema(after.apiVersion, kind);
  if (action === 'json-patch') return { action, manager, patch: createJsonPatch(before, after) };
  // A whole manifest is what people often hand to `kubectl patch`.
  const patch = r.chance(0.25)
    ? partOf(r, after)
    : action === 'merge-patch' || !schema
      ? createMergePatch(before, after)
      : createStrategicPatch(before, after, schema);
  const lock = r.chance(0.1) && {
    metadata: { ...patch.metadata, resourceVersion: r.pick('1', stored.metadata.resourceVersion) },
  };
  return { action, manager, patch: { ...patch, ...lock } };
}

function nextStep(r, kind, name, stored, manifests) {
  const manager = r.pick('ci', 'operator', 'admin');
  const [before, object] = [r.pick(...manifests), randomObject(r, kind, name)];
  manifests.push(object);
  const kubectl = () => ({
    action: 'kubectl-apply',
    object,
    ...(r.chance(0.35) && { serverSide: true, force: r.chance(0.4), manager: r.maybe('ci', 0.2) }),
  });
  if (!stored)
    return r.pick({ action: 'create', manager, object }, { action: 'apply', manager, object }, kubectl());
  const { apiVersion, status, scales } = KINDS[kind];
  const roll = r.below(100);
  if (roll < 10 && status)
    return statusStep(r, kind, { apiVersion, kind, metadata: { name } }, stored, manager);
  if (roll < 18 && scales) return scaleStep(r, name, stored, manager);
  if (roll < 45)
    return {
      action: 'apply',
      manager,
      force: r.chance(0.5),
      object: r.chance(0.4) ? partOf(r, object) : object,
    };
  if (roll < 60) return kubectl();
  if (roll < 86) return patchStep(r, kind, before ?? object, object, stored, manager);
  if (roll < 90)
    return {
      action: 'update',
      manager,
      object: { ...asRead(stored), metadata: { ...asRead(stored).metadata, labels: object.metadata.labels } },
    };
  if (roll < 94)
    return {
      action: 'update',
      manager,
      object: {
        ...object,
        metadata: { ...object.metadata, resourceVersion: r.maybe(stored.metadata.resourceVersion, 0.8) },
      },
    };
  if (roll < 96) return { action: 'merge-patch', manager, patch: { metadata: { managedFields: [{}] } } };
  return { action: 'delete', propagation: r.pick('Background', 'Foreground', 'Orphan') };
}

/** Several writers at work on one object. The seed decides the kind, in turn, and everything else. */
export function randomTimeline(seed) {
  const r = randomFrom(seed);
  const kind = Object.keys(KINDS)[seed % Object.keys(KINDS).length];
  const timeline = { crds: KINDS[kind].crd ? [KINDS[kind].crd] : [], steps: [] };
  const manifests = [];
  for (let count = 4 + r.below(5); count > 0; count--) {
    const stored = runTimeline(timeline).at(-1)?.object;
    timeline.steps.push(JSON.parse(JSON.stringify(nextStep(r, kind, `demo-${seed}`, stored, manifests))));
  }
  return timeline;
}
