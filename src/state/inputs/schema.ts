import * as v from 'valibot';

export const schemaInputs = v.object({});
export type SchemaInputs = v.InferOutput<typeof schemaInputs>;
