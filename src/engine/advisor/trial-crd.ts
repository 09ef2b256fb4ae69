import type { Json } from '../value/json.ts';
import { withValueAt } from '../value/path.ts';
import { nodesOf, storageVersionOf } from './nodes.ts';

/** Made-up values cannot meet these, and none of them changes how a field merges. */
const VALUE_RULES = new Set(
  `pattern format minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems
   minProperties maxProperties allOf anyOf oneOf not x-kubernetes-validations`.split(/\s+/),
);

/** The CRD without its rules on values, so that a trial's outcome depends on the markers alone. */
export const withoutValueRules = (crd: Json): Json =>
  nodesOf(crd, storageVersionOf(crd))
    .flatMap(({ schema, path }) =>
      Object.keys(schema).flatMap((key) => (VALUE_RULES.has(key) ? [[...path, key]] : [])),
    )
    .reduce<Json>((rest, path) => withValueAt(rest, path, undefined), crd);
