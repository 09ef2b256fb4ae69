import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { withValueAt } from '../value/path.ts';
import { camelCase, Deriver } from './terraform-fields.ts';
import type { TerraformResource } from './terraform-schema.ts';

/** upjet skips `timeouts`, and gives every resource an `id` that only the provider sets. */
function asUpjetReadsIt(block: JsonObject): JsonObject {
  const timeless = ['attributes', 'block_types'].reduce(
    (rest, section) => withValueAt(rest, [section, 'timeouts'], undefined),
    block,
  );
  return isObject(block['attributes'] ?? {})
    ? withValueAt(timeless, ['attributes', 'id'], { type: 'string', computed: true })
    : timeless;
}

const holding = (properties: JsonObject) => ({ type: 'object', properties });

/** The shape and markers that upjet gives a resource with no configuration. The group and names are stand-ins. */
export function deriveCrd({ name, block: given, path }: TerraformResource) {
  const block = asUpjetReadsIt(given);
  const [parameters, observation] = [new Deriver('parameters'), new Deriver('observation')];
  const forProvider = parameters.block(block, { path, field: 'spec.forProvider', terraform: [] });
  const atProvider = observation.block(block, { path, field: 'status.atProvider', terraform: [] });
  const openAPIV3Schema = holding({
    spec: holding({ forProvider, initProvider: forProvider }),
    status: holding({ atProvider }),
  });
  const kind =
    camelCase(`_${name.replace(/^[^_]*_/, '').toLowerCase()}`)
      .replaceAll(/^[^A-Z]+|[^A-Za-z\d]/g, '')
      .slice(0, 58) || 'Resource';
  const [group, plural] = ['provider.example.com', `${kind.toLowerCase()}s`];
  const versions = [
    {
      name: 'v1alpha1',
      served: true,
      storage: true,
      subresources: { status: {} },
      schema: { openAPIV3Schema },
    },
  ];
  const crd: Json = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: 'Cluster', names: { kind, plural }, versions },
  };
  return {
    crd,
    counts: observation.counts,
    terraformPaths: new Map([...parameters.terraformPaths, ...observation.terraformPaths]),
    unsupported: observation.unsupported,
  };
}
