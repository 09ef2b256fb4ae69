import * as v from 'valibot';
import { pick, text } from './playground.ts';

const marking = v.variant('as', [
  v.object({ as: v.picklist(['atomic', 'set', 'granular', 'inject', 'embed']) }),
  v.object({ as: v.literal('map'), keys: v.array(v.string()) }),
]);

const tried = v.object({
  field: v.string(),
  marking,
  /** The CRD or resource, and the version, that it was tried on. Absent, whichever is chosen. */
  of: v.optional(v.string()),
  version: v.optional(v.string()),
});

export const schemaInputs = v.object({
  /** CRDs, or a Terraform provider's schema. */
  source: text,
  pick,
  /** Explored instead of the source. */
  builtIn: v.optional(v.nullable(v.object({ apiVersion: v.string(), kind: v.string() })), null),
  /** Changes to the source's markers. The source itself stays as it was pasted. */
  markings: v.optional(v.array(tried), []),
  /** The version that Fields and What if are about; empty for the stored one. */
  version: text,
  /** The field that What if is about. */
  field: text,
  search: text,
  onlyDisagreeing: v.optional(v.boolean(), false),
});

export type SchemaInputs = v.InferOutput<typeof schemaInputs>;

export const schema = (given: v.InferInput<typeof schemaInputs> = {}): SchemaInputs =>
  v.parse(schemaInputs, given);
