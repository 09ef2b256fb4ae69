import { runTimeline } from '../index.ts';
import { isObject } from '../internal.ts';
import { randomObject } from './random-objects.ts';
import { randomFrom } from './random.ts';

const KINDS = ['Deployment', 'StatefulSet', 'Service', 'ConfigMap', 'Secret', 'Pool'];

/** `base` with some of its parts taken from `other`, or left out where that has none. */
function blend(r, base, other) {
  if (!isObject(base) || !isObject(other)) return r.chance(0.3) ? other : base;
  return Object.fromEntries(
    Object.keys({ ...base, ...other }).map((key) => [key, blend(r, base[key], other[key])]),
  );
}

/** An upgrade: the Helm that installed, the chart before and after, what people did between, and the flags. */
export function randomUpgrade(seed, crds) {
  const r = randomFrom(seed);
  const isValid = (object) =>
    runTimeline({ crds, steps: [{ action: 'kubectl-apply', serverSide: true, object }] })[0].code === 201;
  const any = (kind, name) => {
    const object = randomObject(r, kind, name);
    // Helm waits for a hook to go, which a finalizer would hold for ever.
    delete object.metadata.finalizers;
    return object;
  };
  const valid = (name, kind = r.pick(...KINDS)) => {
    for (;;) {
      const object = any(kind, name);
      if (isValid(object)) return object;
    }
  };
  const varied = (object) => blend(r, object, valid(object.metadata.name, object.kind));
  const annotated = (object, annotations) => ({ ...object, metadata: { ...object.metadata, annotations } });

  const original = Array.from({ length: 1 + r.below(3) }, (_, index) => valid(`old-${index}`));
  const added = r.some(valid('new'), any(r.pick(...KINDS), 'chancy')).filter(() => r.chance(0.6));
  const hook = annotated(valid('hook', 'ConfigMap'), {
    'helm.sh/hook': r.pick('pre-upgrade', 'post-upgrade', 'post-install'),
  });
  const modified = [
    ...original.filter(() => r.chance(0.85)).map((object) => (r.chance(0.7) ? varied(object) : object)),
    ...added,
    ...(r.chance(0.25) ? [hook] : []),
  ];
  const edits = [
    ...original
      .filter(() => r.chance(0.6))
      .map((object) =>
        r.pick(
          { action: 'merge-patch', object, patch: varied(object) },
          { action: 'merge-patch', object, patch: varied(object) },
          {
            action: 'merge-patch',
            object,
            patch: { metadata: { annotations: { 'helm.sh/resource-policy': 'keep' } } },
          },
          { action: 'delete', object },
        ),
      ),
    ...added.filter(() => r.chance(0.25)).map((object) => ({ action: 'create', object: varied(object) })),
  ];
  const [installer, sender] = r.pick(['helm3', 'helm3'], ['helm3', 'helm4'], ['helm4', 'helm4']);
  const serverSide = sender === 'helm4' ? r.pick(undefined, true, true, false) : undefined;
  const applies = serverSide ?? installer === 'helm4';
  const options = {
    serverSide,
    takeOwnership: r.maybe(true, 0.4),
    [applies ? 'force' : 'replace']: r.maybe(true, applies ? 0.5 : 0.15),
  };
  return JSON.parse(JSON.stringify({ installer, sender, options, original, modified, edits }));
}
