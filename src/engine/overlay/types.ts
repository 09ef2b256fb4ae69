import type { Address } from '../value/path.ts';
import type { Json, JsonObject } from '../value/json.ts';

/** Which resources a patch is for. The first five are anchored regular expressions. */
export interface Target {
  group?: string;
  version?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  labelSelector?: string;
  annotationSelector?: string;
}

/** One entry of `patches:`. A list is JSON 6902 operations, and an object is a strategic patch. */
export interface OverlayPatch {
  patch: Json;
  target?: Target;
  options?: { allowNameChange?: boolean; allowKindChange?: boolean };
  /** It sees only so many of the resources, as a component does not see those of a later one. */
  among?: number;
}

/** What kustomize does without a word, where the author probably meant something else. */
export type MergeProblem =
  /** An item with no merge key takes the items that have one out of the list. */
  | 'list-emptied'
  | 'item-ignored'
  /** `$patch: replace` at the top of a patch undoes the whole patch. */
  | 'replace-ignored'
  /** Of the resource's items with one key, only the last is left. */
  | 'duplicate-dropped'
  /** A list that kustomize has no merge key for loses items. */
  | 'list-replaced'
  | 'directive-left'
  | 'null-as-text'
  | 'number-as-text'
  | 'no-match';

export interface MergeEvent {
  problem: MergeProblem;
  address: Address;
  /** The list's merge keys, where it has some. */
  keys?: readonly string[];
  /** The items or values concerned. */
  values?: Json[];
}

export interface OverlayEvent extends MergeEvent {
  /** Positions in the two inputs. */
  patch: number;
  resource?: number;
}

export interface OverlayOptions {
  trace?: (event: OverlayEvent) => void;
}

/** A resource after all the patches, with the positions of those that reached it. */
export interface Overlaid {
  before: JsonObject;
  after: JsonObject | null;
  patches: number[];
}
