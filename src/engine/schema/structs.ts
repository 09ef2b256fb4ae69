// The app's build puts src/worker/structs.ts in the place of this module, to fetch most of the table later.
import table from './built-in.generated.json' with { type: 'json' };
import type { Schema } from './model.ts';

/*
 * The table is written by `npm run schemas`. A field's type reads like Go: `[]T` is a list, `{}T` a map,
 * a leading `*` a pointer, and a closing `!` marks a field that Go writes even when it is empty.
 */
export type Field = string | [type: string, markers: Schema];
export type Struct = { fields: Record<string, Field> } & Schema;

export const { version, kinds } = table;

export const structNamed = (name: string): Struct | undefined =>
  (table.types as unknown as Record<string, Struct>)[name];
