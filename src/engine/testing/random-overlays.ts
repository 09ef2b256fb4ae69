import { randomObject } from './random-objects.ts';
import { randomFrom } from './random.ts';

const KINDS = ['Deployment', 'StatefulSet', 'Service', 'ConfigMap', 'Secret', 'Pool'];
const KEYS = ['name', 'containerPort', 'port', 'protocol', 'mountPath'];
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Part of a value, with the slips and directives that people put in overlays. */
function patchOf(r, value) {
  if (Array.isArray(value)) {
    const items = r
      .some(...value, ...value.slice(0, 1).filter(() => r.chance(0.1)))
      .map((item) => (isMap(item) ? patchOf(r, item) : item));
    return r.chance(0.06) && value.every(isMap)
      ? [...items, { $patch: r.pick('replace', 'replace', 'delete', 'merge') }]
      : items;
  }
  if (!isMap(value)) return value !== null && r.chance(0.03) ? 7 : value;
  const kept = Object.entries(value).filter(([key, child]) =>
    r.chance(KEYS.includes(key) ? 0.9 : typeof child === 'object' ? 0.85 : 0.5),
  );
  const patch = Object.fromEntries(
    kept.map(([key, child]) => [key, !KEYS.includes(key) && r.chance(0.06) ? null : patchOf(r, child)]),
  );
  if (r.chance(0.06)) patch.$patch = r.pick('delete', 'delete', 'replace', 'merge');
  if (r.chance(0.01)) patch.$retainKeys = Object.keys(value);
  return patch;
}

function pointersIn(value, pointer = '') {
  if (typeof value !== 'object' || value === null) return [pointer];
  const escaped = (key) => key.replaceAll('~', '~0').replaceAll('/', '~1');
  return Object.entries(value).flatMap(([key, child]) => pointersIn(child, `${pointer}/${escaped(key)}`));
}

function randomOperation(r, resource) {
  const inside = pointersIn(resource).filter((pointer) =>
    /^\/(?:spec|data)\/|^\/metadata\/labels\//.test(pointer),
  );
  const path = r.pick(...inside, '/metadata/annotations/note');
  return {
    op: r.pick('add', 'replace', 'remove'),
    path: r.chance(0.2) ? path.replace(/\/0$/, '/-1') : path,
    value: r.pick('x', 3),
  };
}

function randomTarget(r, { kind, metadata }) {
  return r.pick(
    { kind, name: metadata.name },
    { kind },
    { kind, name: r.pick('web.*', 'web', 'web-0|web-1') },
    { kind, version: 'v1', namespace: r.pick('default', 'shop') },
    { kind, labelSelector: r.pick('app', '!app', 'app=web', 'app in (web, db),tier!=x', 'app notin (web)') },
  );
}

function randomPatch(r, resource) {
  if (r.chance(0.15)) return { patch: [randomOperation(r, resource)], target: randomTarget(r, resource) };
  const { apiVersion, kind, metadata } = resource;
  const other = r.chance(0.4) ? resource : JSON.parse(JSON.stringify(randomObject(r, kind, metadata.name)));
  const patch = patchOf(r, other);
  const { $patch: _, ...ownMetadata } = patch.metadata ?? {};
  const named = {
    ...patch,
    apiVersion,
    kind,
    metadata: { ...ownMetadata, name: metadata.name, namespace: metadata.namespace },
  };
  return { patch: named, target: r.maybe(randomTarget(r, resource)) };
}

export function randomOverlay(seed) {
  const r = randomFrom(seed);
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const resources = Array.from({ length: 1 + r.below(3) }, (_, index) =>
    plain(randomObject(r, r.pick(...KINDS), `web-${index}`)),
  );
  return plain({
    resources,
    patches: Array.from({ length: 1 + r.below(2) }, () => randomPatch(r, r.pick(...resources))),
  });
}
