const [text, whole] = [{ type: 'string' }, { type: 'integer' }];
export const struct = (properties, more = {}) => ({ type: 'object', properties, ...more });
const keyedList = (keys, items) => ({
  type: 'array',
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': keys,
  items,
});
const setOf = (items) => ({ type: 'array', 'x-kubernetes-list-type': 'set', items });

export function crdOf(
  kind,
  properties,
  { subresources = undefined, scope = 'Namespaced', group = 'patchbay.test' } = {},
) {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          ...(subresources && { subresources }),
          schema: { openAPIV3Schema: struct(properties) },
        },
      ],
    },
  };
}

export const POOL = crdOf(
  'Pool',
  {
    spec: struct({
      replicas: { ...whole, default: 1 },
      tier: { ...text, enum: ['gold', 'silver'] },
      comment: { ...text, nullable: true },
      budget: { 'x-kubernetes-int-or-string': true },
      regions: setOf(text),
      flags: { type: 'array', items: text },
      quotas: { type: 'object', additionalProperties: whole },
      pin: struct({ zone: text, rack: text }, { 'x-kubernetes-map-type': 'atomic' }),
      retry: struct({ limit: { ...whole, default: 3 }, delay: text }),
      members: keyedList(
        ['host', 'port'],
        struct(
          { host: text, port: { ...whole, default: 80 }, weight: whole, roles: setOf(text) },
          { required: ['host'] },
        ),
      ),
    }),
    status: struct({
      replicas: whole,
      conditions: keyedList(['type'], struct({ type: text, status: text }, { required: ['type'] })),
    }),
  },
  {
    subresources: {
      status: {},
      scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' },
    },
  },
);

export const NOTE = crdOf('Note', {
  spec: struct(
    {
      title: text,
      pages: { type: 'object', additionalProperties: struct({ words: whole, tags: setOf(text) }) },
    },
    { required: ['title'] },
  ),
  status: struct({ phase: text }),
});

export const BLOB = crdOf(
  'Blob',
  { spec: struct({ known: whole }, { 'x-kubernetes-preserve-unknown-fields': true }) },
  { scope: 'Cluster' },
);
