export { formatAddress, locate, type Address, type Selector } from './address.ts';
export { isObject, jsonEqual, type Json, type JsonObject } from './json.ts';
export { LIMITS } from './limits.ts';
export { attempt, PatchError, type Conflict, type PatchErrorCode, type SourceRange } from './patch-error.ts';
export { listAt, objectAt, stringAt, valueAt, withValueAt, type Path } from './path.ts';
export type { Decision, Rule, Trace } from './trace.ts';
export { alignSequences } from './align.ts';
export type { Part, PartSource } from './part.ts';
export type { Unchecked } from './unchecked.ts';
