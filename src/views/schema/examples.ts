import { schema, type SchemaInputs } from '../../inputs/schema.ts';
import type { Example } from '../../ui/ViewFrame.tsx';
import { crd } from '../example-objects.ts';

const CRD_FIELDS = `                # Each team adds its own.
                rules:
                  type: array
                  items:
                    type: object
                    properties:
                      name: {type: string}
                      port: {type: integer}
                zones:
                  type: array
                  items: {type: string}
                logging:
                  type: array
                  maxItems: 1
                  items:
                    type: object
                    properties:
                      level: {type: string}
                      sink: {type: string}
`;

const optional = (type: unknown) => ({ type, optional: true });
const attributes = (fields: object) => ({ attributes: fields });

const PROVIDER = {
  format_version: '1.0',
  provider_schemas: {
    'example.com/acme/cloud': {
      resource_schemas: {
        cloud_bucket: {
          block: {
            ...attributes({
              allowed_origins: optional(['set', 'string']),
              tags: optional(['map', 'string']),
              access_key: { ...optional('string'), sensitive: true },
              endpoint_url: { type: 'string', computed: true },
            }),
            block_types: {
              versioning: {
                nesting_mode: 'list',
                max_items: 1,
                block: attributes({ enabled: optional('bool'), keep_days: optional('number') }),
              },
              lifecycle_rule: {
                nesting_mode: 'set',
                block: attributes({
                  rule_id: { type: 'string', required: true },
                  after_days: optional('number'),
                }),
              },
            },
          },
        },
        cloud_network: {
          block: {
            ...attributes({ dns_servers: optional(['list', 'string']) }),
            block_types: {
              route: {
                nesting_mode: 'list',
                block: attributes({ via: optional('string'), metric: optional('number') }),
              },
            },
          },
        },
      },
    },
  },
};

export const OPENING = schema({
  source: crd('Firewall', 'firewalls', CRD_FIELDS),
  field: 'spec.rules',
  markings: [{ of: 'Firewall.example.com', field: 'spec.rules', marking: { as: 'map', keys: ['name'] } }],
});

export const EXAMPLES: Example<SchemaInputs>[] = [
  {
    title: 'A list that two teams share',
    summary:
      'Unmarked, `rules` has one owner. Keyed by `name`, each team owns its own. Choose any field to try another marker.',
    inputs: OPENING,
  },
  {
    title: 'Where strategic merge and apply disagree',
    summary: 'On these lists of a Deployment, moving to server-side apply changes how items are told apart.',
    inputs: schema({ builtIn: { apiVersion: 'apps/v1', kind: 'Deployment' }, onlyDisagreeing: true }),
  },
  {
    title: 'A Terraform provider',
    summary:
      'The markers that upjet derives from `terraform providers schema -json`, and the lists that need your choice.',
    inputs: schema({
      source: `${JSON.stringify(PROVIDER, null, 2)}\n`,
      field: 'spec.forProvider.versioning',
    }),
  },
];

export const exampleOn = (inputs: SchemaInputs) =>
  EXAMPLES.find((example) =>
    (['source', 'builtIn', 'markings'] as const).every(
      (key) => JSON.stringify(example.inputs[key]) === JSON.stringify(inputs[key]),
    ),
  );
