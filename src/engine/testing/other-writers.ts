import { isObject } from '../value/json.ts';
import { valueAt, withValueAt } from '../value/path.ts';
import { crdOf, struct } from './crds.ts';
import { app, configMap, deployment, object } from './objects.ts';
import { randomFrom } from './random.ts';

// Objects in whose maps and lists two writers each keep entries of their own.

const text = { type: 'string' };
const listOf = (items, more = {}) => ({ type: 'array', items, ...more });
const keyed = { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['id'] };
const labels = { type: 'object', additionalProperties: text };

export const RACK = crdOf('Rack', {
  spec: struct({
    size: { type: 'integer' },
    labels,
    tags: listOf(text, { 'x-kubernetes-list-type': 'set' }),
    steps: listOf(text),
    slots: listOf(struct({ id: text, note: text }, { required: ['id'] }), keyed),
    peers: listOf(text, { minItems: 1 }),
    groups: { type: 'object', additionalProperties: listOf(text) },
    extra: struct({ labels, steps: listOf(text) }),
  }),
});

const POD = ['spec', 'template', 'spec'];
const APP = [...POD, 'containers', 0];
const map = (...path) => ({ path, entry: (id) => ({ [id]: id }) });
const list = (path, item = (id) => id) => ({ path, entry: (id) => [item(id)] });
const numberOf = (id) => 8000 + Number(id.slice(1));
const METADATA = [
  map('metadata', 'labels'),
  map('metadata', 'annotations'),
  list(['metadata', 'finalizers'], (id) => `acme.io/${id}`),
];
const RACK_PLACES = [
  map('spec', 'labels'),
  map('spec', 'extra', 'labels'),
  ...[['tags'], ['steps'], ['peers'], ['groups', 'blue'], ['extra', 'steps']].map((path) =>
    list(['spec', ...path]),
  ),
  list(['spec', 'slots'], (id) => ({ id, note: id })),
];
const rack = object('patchbay.test/v1', 'Rack', { spec: { size: 1 } });

const SUBJECTS = [
  { base: configMap(undefined), places: [map('data')] },
  {
    base: deployment({ containers: [app()] }),
    places: [
      map(...POD, 'nodeSelector'),
      map('spec', 'template', 'metadata', 'annotations'),
      list([...APP, 'env'], (id) => ({ name: id, value: id })),
      list([...APP, 'args']),
      list([...APP, 'securityContext', 'capabilities', 'drop']),
      // The writers' ports share their numbers, which are all that a strategic patch goes by.
      list([...APP, 'ports'], (id) => ({
        containerPort: numberOf(id),
        protocol: id.startsWith('m') ? 'TCP' : 'UDP',
      })),
      list([...POD, 'tolerations'], (id) => ({ key: id, operator: 'Exists' })),
      list([...POD, 'volumes'], (id) => ({ name: id, emptyDir: {} })),
      list(
        [...POD, 'securityContext', 'supplementalGroups'],
        (id) => numberOf(id) + (id[0] === 'm' ? 0 : 100),
      ),
    ],
  },
  { base: rack, places: RACK_PLACES, crds: [RACK] },
  { base: rack, places: RACK_PLACES, crds: [] },
];

function withEntry(document, { path, entry }, id, atHead = false) {
  const [held, added] = [valueAt(document, path), entry(id)];
  if (isObject(added)) return withValueAt(document, path, { ...held, ...added });
  return withValueAt(document, path, atHead ? [...added, ...(held ?? [])] : [...(held ?? []), ...added]);
}

export function hasEntry(document, { path, entry }, id) {
  const [held, wanted] = [valueAt(document, path), entry(id)];
  if (isObject(wanted)) return held?.[id] === id;
  const isIt = (item) =>
    isObject(item)
      ? Object.entries(wanted[0]).every(([key, value]) => isObject(value) || item[key] === value)
      : item === wanted[0];
  return (held ?? []).some(isIt);
}

/** A change of your own entries in a few places, which may be empty before or after, and another writer for them. */
export function randomRace(seed) {
  const r = randomFrom(seed);
  const { base, places: own, crds = [] } = SUBJECTS[seed % SUBJECTS.length];
  const places = [...new Set([r.pick(...own), r.pick(...own, ...METADATA)])];
  const mine = places.map((place) => {
    const [had, wants] = r.pick(
      [[], ['m1']],
      [['m1'], []],
      [['m1', 'm2'], []],
      [['m1'], ['m2']],
      [['m1', 'm2'], ['m2']],
      [['m1'], ['m2', 'm1']],
    );
    return { place, had, wants };
  });
  const holding = (side) =>
    mine.reduce((all, each) => each[side].reduce((one, id) => withEntry(one, each.place, id), all), base);
  const theirs = [];
  return {
    crds,
    mine,
    theirs,
    original: holding('had'),
    modified: holding('wants'),
    /** The object once the other writer has had its turn. `theirs` records what it added. */
    interfere: (document, id, share) => {
      return places
        .filter(() => r.chance(share))
        .reduce((changed, place) => {
          theirs.push({ place, id });
          return withEntry(changed, place, id, r.chance(0.25));
        }, document);
    },
  };
}
