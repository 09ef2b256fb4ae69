import { builtInSchema, createMergePatch, createStrategicPatch } from '../index.ts';
import { isObject } from '../internal.ts';
import { KINDS, randomObject } from './random-objects.ts';
import { randomFrom } from './random.ts';

const IDENTITY = /^(?:apiVersion|kind|name|selector|ownerReferences)$/;

/** `value` with a few of its parts taken from `other`, as a small edit would leave it. */
function edited(r, value, other, share) {
  if (Array.isArray(value) && Array.isArray(other) && r.chance(0.7)) {
    const namesake = (item) => other.find((rival) => item.name !== undefined && rival.name === item.name);
    const items = value.map((item) => edited(r, item, namesake(item) ?? item, share));
    const isNew = (item) =>
      !value.some((own) => JSON.stringify(own.name ?? own) === JSON.stringify(item.name ?? item));
    return [
      ...items.filter(() => !r.chance(share / 2)),
      ...other.filter((item) => isNew(item) && r.chance(share)),
    ];
  }
  if (!isObject(value) || !isObject(other)) return r.chance(share) ? other : value;
  const entries = Object.keys({ ...value, ...other }).map((key) => [
    key,
    IDENTITY.test(key) ? value[key] : edited(r, value[key], other[key], share),
  ]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

/**
 * You write an object, another writer changes it, and you are about to change it too.
 * `caseFor` takes the object as it is stored after those two writes.
 */
export function randomTrouble(seed) {
  const r = randomFrom(seed);
  const kind = Object.keys(KINDS)[Math.floor(seed / 2) % Object.keys(KINDS).length];
  const another = () => randomObject(r, kind, `trouble-${seed}`);
  const file = another();
  const [theirs, wanted] = [edited(r, file, another(), 0.35), edited(r, file, another(), 0.3)];
  // Removing `annotations` whole would take the last-applied one, and with it the only sign of client-side apply.
  if (file.metadata.annotations) theirs.metadata.annotations ??= {};
  const schema = builtInSchema(file.apiVersion, kind);
  const [first, options] = r.pick(
    [{ action: 'kubectl-apply' }, { strategy: 'kubectl-apply' }],
    [{ action: 'kubectl-apply' }, { strategy: 'apply' }],
    [{ action: 'kubectl-apply', serverSide: true }, { strategy: 'apply' }],
    [
      { action: 'apply', manager: 'you' },
      { strategy: 'apply', sender: 'client', manager: 'you' },
    ],
    [
      { action: 'create', manager: 'you' },
      { strategy: 'merge-patch', manager: 'you' },
    ],
    [
      { action: 'create', manager: 'you' },
      { strategy: r.pick('json-patch', 'strategic-merge-patch'), manager: 'you' },
    ],
  );
  const hasOriginal = first.action === 'create' || r.chance(0.6);
  const second = schema
    ? { action: 'strategic-merge-patch', manager: 'them', patch: createStrategicPatch(file, theirs, schema) }
    : { action: 'merge-patch', manager: 'them', patch: createMergePatch(file, theirs) };
  const crds = KINDS[kind].crd ? [KINDS[kind].crd] : [];
  const hidesOwners = seed % 2 === 0;
  return {
    timeline: { crds, steps: [{ ...first, object: file }, second] },
    file,
    wanted,
    hidesOwners,
    caseFor(stored) {
      const { managedFields, ...metadata } = stored.metadata;
      const live = { ...stored, metadata: hidesOwners ? metadata : { ...metadata, managedFields } };
      return { ...options, crds, original: hasOriginal ? file : undefined, modified: wanted, live };
    },
  };
}
