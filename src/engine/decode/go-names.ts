import type { Part } from '../value/part.ts';

/** The named Go type of each field that OpenAPI calls a string, by struct and field. */
export type GoNames = Record<string, Record<string, string | undefined> | undefined>;

/** Only the message about a mistyped value needs them. */
export const GO_NAMES: Part<GoNames> = {
  load: async () => (await import('./go-names-table.ts')).default,
};
