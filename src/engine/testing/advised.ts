import { crdOf } from './crds.ts';

const [text, count] = [{ type: 'string' }, { type: 'integer' }];
const listOf = (properties, list = {}, items = {}) => ({
  type: 'array',
  ...list,
  items: { type: 'object', properties, ...items },
});
const keyedBy = (...keys) => ({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys });

/** One field for each piece of advice. */
export const ADVISED = crdOf('Advised', {
  spec: {
    type: 'object',
    required: ['region'],
    properties: {
      region: { ...text, enum: ['north', 'south'] },
      zones: { type: 'array', items: { ...text, nullable: true } },
      args: { type: 'array', items: text },
      rules: listOf({ name: { ...text, nullable: true }, weight: count }),
      ports: listOf({ port: count, protocol: { ...text, default: 'TCP' } }, {}, { required: ['port'] }),
      weights: listOf({ share: count, note: text }),
      logging: listOf({ level: text, sink: text }, { maxItems: 1 }),
      deliberate: listOf(
        { name: text, tags: { type: 'array', items: text } },
        { 'x-kubernetes-list-type': 'atomic' },
      ),
      colliding: listOf({ index: { ...text, default: '0' }, name: text }, keyedBy('index')),
      objectSet: listOf(
        { size: count },
        { 'x-kubernetes-list-type': 'set' },
        { 'x-kubernetes-map-type': 'atomic' },
      ),
    },
  },
});

const optional = (type) => ({ type, optional: true });

export const PROVIDER = {
  format_version: '1.0',
  provider_schemas: {
    'example.com/acme/cloud': {
      resource_schemas: {
        cloud_vpc_link: {
          block: {
            attributes: {
              subnet_ids: optional(['set', 'string']),
              tags: optional(['map', 'string']),
              dns: optional(['list', 'string']),
              groups: optional(['set', ['set', 'string']]),
              tokens: { ...optional(['set', 'string']), sensitive: true },
              arn: { type: 'string', computed: true },
            },
            block_types: {
              timeouts: { nesting_mode: 'single', block: {} },
              route_rule: {
                nesting_mode: 'set',
                block: {
                  attributes: { rule_id: optional('string') },
                  block_types: {
                    next_hop: {
                      nesting_mode: 'list',
                      max_items: 1,
                      block: { attributes: { via: optional('string'), metric: optional('number') } },
                    },
                  },
                },
              },
            },
          },
        },
      },
    },
  },
};
