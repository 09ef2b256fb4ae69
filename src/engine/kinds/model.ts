import type { Defaults } from '../decode/fill.ts';
import type { ResourceType } from '../schema/model.ts';
import type { Format } from '../validation/formats.ts';
import type { MeasuredRules } from '../validation/measured.ts';
import type { Validator, Write } from '../validation/field.ts';
import type { Cursor } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';
import type { PartSource } from '../value/part.ts';
import type { Path } from '../value/path.ts';

/** For kinds whose `status` subresource changes no metadata at all. */
export const STATUS_ONLY_METADATA: Path[] = ['labels', 'annotations', 'finalizers', 'ownerReferences'].map(
  (name) => ['metadata', name],
);

/** A subresource that takes the whole object, and changes one part of it. */
export interface Endpoint {
  /** The stored object with that part of what was sent. */
  take: (sent: JsonObject, old: JsonObject) => JsonObject;
  validate: Validator;
}

/** For what all objects of a kind draw from one pool, such as node ports. */
export interface Demand {
  /** The object before anything was allocated for it. */
  sent: JsonObject;
  /** The other objects of the kind that the cluster is known to hold. */
  others: () => readonly JsonObject[];
  /** It may hold more than those. */
  isPartial?: boolean;
}

/** What sets one kind apart on the server. Every part is optional, and is told the version through `write.type`. */
export interface KindModel {
  /** By the qualified name of a Go struct, such as `core.v1.Probe`. Those that OpenAPI declares need no entry. */
  defaults?: Defaults;

  /** The format of `metadata.name`, where the measured table does not have it. */
  name?: Format;
  /** An update holds `generateName` to that format too. */
  rechecksName?: boolean;
  /** Maps and lists of which the server refuses an empty one, where it takes none. They reach `validate` as they were sent. */
  refusedEmpty?: (old: JsonObject | undefined) => Path[];
  /** A stage before validation. If it finds faults, they are the whole answer. */
  validateFirst?: (write: Write, demand: Demand) => void;
  /** Checks a create or an update of the main resource. A kind without it is reported as not checked. */
  validate?: Validator;
  /** Checks a write to `status`. */
  validateStatus?: Validator;
  /** What the server remarks on a write to the main resource that it accepts. */
  warn?: (write: Write) => string[];
  warnStatus?: (write: Write) => string[];
  /** A warning that every request gets, refused or not. */
  deprecation?: string;

  /** A change in any of these raises `generation`. A kind with none has no generation. */
  generationFollows?: Path[];
  /** A change counts even if `prepare` then drops it. */
  countsDropped?: boolean;
  /** A create does not set `generation` to 1. */
  startsUncounted?: boolean;
  /** What a write to each endpoint cannot own, where that is not what it cannot change. */
  unowned?: { main?: Path[]; status?: Path[] };
  /** What a write to `status` can neither change nor own, beside `spec`. */
  statusIgnores?: Path[];
  /** A write to `status` that leaves one of these out keeps the stored value. */
  statusKeeps?: Path[];
  /** A create may bring its own status. */
  createsStatus?: boolean;
  /** An update of a missing object creates it. */
  createsOnUpdate?: boolean;
  /** An update must carry the `resourceVersion` that was read, as for a custom resource. */
  updateNeedsVersion?: boolean;
  /** Runs on the main resource after ownership is settled, so nobody owns what it adds. */
  prepare?: (object: JsonObject, old: JsonObject | undefined, at?: Cursor, warnings?: string[]) => JsonObject;
  /** The same, for a write to `status`. */
  prepareStatus?: (object: JsonObject, old: JsonObject, now: string) => JsonObject;
  /** The object as a delete leaves it, for a kind that waits for a controller whatever its finalizers. */
  terminate?: (object: JsonObject) => JsonObject | undefined;
  /** A delete takes no notice of its propagation policy. */
  ignoresPropagation?: boolean;
  /** The seconds for which a deleted object stays. */
  gracePeriod?: (object: JsonObject) => number;

  endpoints?: Partial<Record<string, Endpoint>>;

  /** Messages name the kind without its group. */
  isUngrouped?: boolean;
  /** An object, whole or in part, in another of the kind's versions. The result is not defaulted. */
  convert?: (object: JsonObject, apiVersion: string) => JsonObject;

  /** For a kind whose CRD is missing: the type with what Live shows of it, and what is then still assumed. */
  learnFrom?: (type: ServedType, live: Json | undefined) => ServedType;
  describeAssumptions?: (type: ResourceType) => string;

  /** Where the kind keeps the template of its pods. */
  podTemplate?: Path;
}

/** A kind as a cluster serves it: its schema, its model, and the parts that the model may ask for. */
export interface ServedType extends ResourceType {
  readonly model: KindModel;
  /** The rules of its single fields, as measured on a real server. */
  readonly measured?: MeasuredRules;
  readonly parts: PartSource;
}
