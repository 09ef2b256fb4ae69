import {
  builtInSchema,
  createJsonPatch,
  createMergePatch,
  createStrategicPatch,
} from '../../../src/engine/index.ts';
import { withValueAt } from '../../../src/engine/internal.ts';
import { edit } from './edits.ts';
import { directivePatch, jsonOperations } from './handwritten.ts';

const PARTS = {
  body: (field) => field !== 'metadata' && field !== 'status',
  metadata: (field) => field === 'metadata',
  status: (field) => field === 'status',
};

function edited(r, object, kind, part) {
  let result = object;
  for (let count = r.pick(1, 1, 1, 2, 2, 3); count > 0; count--)
    result = edit(r, result, kind, PARTS[r.chance(0.1) ? r.pick('metadata', 'metadata', 'status') : part]);
  return result;
}

function strategicDiff(before, after) {
  try {
    return createStrategicPatch(before, after, builtInSchema(before.apiVersion, before.kind));
  } catch {
    // An edit left a list without its merge keys, which a person would send all the same.
    return createMergePatch(before, after);
  }
}

/** Sends a change by any verb. An apply changes the manifest, and the others what is stored. */
function write(r, stored, manifest, change) {
  const action = r.pick('apply', 'apply', 'update', 'json-patch', 'merge-patch', 'strategic-merge-patch');
  if (action === 'apply') return { action, force: r.chance(0.75), object: change(manifest) };
  const read = withValueAt(stored, ['metadata', 'managedFields'], undefined);
  if (action === 'update') return { action, object: change(r.chance(0.7) ? read : manifest) };
  const diff = { 'json-patch': createJsonPatch, 'merge-patch': createMergePatch }[action] ?? strategicDiff;
  return { action, patch: diff(read, change(read)) };
}

function podSubresource(r, stored) {
  const [{ name }] = stored.spec.containers;
  const amounts = () => ({
    cpu: r.maybe(r.pick('50m', '1', '2'), 0.7),
    memory: r.maybe(r.pick('32Mi', '1Gi', null)),
  });
  const resized = {
    name,
    resources: { requests: amounts(), limits: r.maybe(amounts()) },
    image: r.maybe('other', 0.2),
  };
  const debug = {
    name: r.pick('debug', 'shell', name),
    image: r.pick('tools:1', 'tools:2'),
    targetContainerName: r.maybe(r.pick(name, 'none')),
  };
  return r.pick(
    { subresource: 'resize', patch: { spec: { containers: [resized] } } },
    { subresource: 'ephemeralcontainers', patch: { spec: { ephemeralContainers: [debug] } } },
  );
}

function choose(r, kind, specimen, stored) {
  const { status, ...manifest } = specimen;
  const change = (part) => (object) => edited(r, object, kind, part);
  if (!stored)
    return { action: r.pick('create', 'apply'), object: r.chance(0.6) ? change('body')(manifest) : manifest };
  const roll = r.below(100);
  if (roll < 18 && kind.type.hasStatus) {
    const withStatus = (object) => ({ ...object, status: { ...object.status, ...status } });
    const changeStatus = r.chance(0.4) ? withStatus : (object) => change('status')(withStatus(object));
    return { ...write(r, stored, manifest, changeStatus), subresource: 'status' };
  }
  if (roll < 22 && kind.type.scale) {
    const replicas = r.pick(...[-1, 0, 3, 5].filter((count) => count !== stored.spec.replicas));
    return { action: 'merge-patch', subresource: 'scale', patch: { spec: { replicas } } };
  }
  if (roll < 34 && stored.kind === 'Pod')
    return { action: 'strategic-merge-patch', ...podSubresource(r, stored) };
  if (roll < 82) return write(r, stored, manifest, change('body'));
  if (roll < 90) return { action: 'json-patch', patch: jsonOperations(r, stored, kind) };
  if (roll < 98) return { action: 'strategic-merge-patch', patch: directivePatch(r, stored, kind) };
  return { action: 'delete', propagation: r.pick('Background', 'Foreground', 'Orphan') };
}

/** The next request about one object, given what the server holds. */
export const nextRequest = (r, kind, specimen, stored) =>
  JSON.parse(
    JSON.stringify({ manager: r.pick('ci', 'ci', 'operator'), ...choose(r, kind, specimen, stored) }),
  );
