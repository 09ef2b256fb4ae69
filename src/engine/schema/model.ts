import type { Json } from '../value/json.ts';
import type { Node } from './node.ts';

/** The structure and merge metadata of one field. Built-in schemas and `$ref`s can form cycles. */
export interface Schema {
  /** Absent where any type will do. */
  readonly type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  readonly properties?: ReadonlyMap<string, Schema>;
  readonly additionalProperties?: Schema;
  readonly items?: Schema;

  /** Read by strategic merge. */
  readonly patchStrategy?: 'merge' | 'replace' | 'retainKeys' | 'merge,retainKeys';
  readonly patchMergeKey?: string;

  /** Read by server-side apply. */
  readonly listType?: 'atomic' | 'set' | 'map';
  readonly listMapKeys?: readonly string[];
  readonly mapType?: 'atomic' | 'granular';

  readonly default?: Json;
  readonly nullable?: boolean;
  readonly required?: readonly string[];
  readonly enum?: readonly Json[];
  readonly format?: string;
  readonly intOrString?: boolean;
  readonly preserveUnknownFields?: boolean;
  readonly embeddedResource?: boolean;
  /** `additionalProperties: false`: other fields are not pruned, but refused. */
  readonly closed?: boolean;

  /** Built-in kinds only: the Go struct, and how Go writes this field. */
  readonly goName?: string;
  /** With its group and version, as in `core.v1.Probe`: some structs share a name. */
  readonly qualifiedName?: string;
  readonly goPointer?: boolean;
  readonly goOmitEmpty?: boolean;
}

export function fieldSchema(schema: Schema | undefined, name: string): Schema | undefined {
  return schema?.properties?.get(name) ?? schema?.additionalProperties;
}

export interface KindName {
  readonly apiVersion: string;
  readonly kind: string;
}

/** What a CRD says of one of its versions, beyond the structure. */
export interface Definition {
  /** The schema as it is written, for validation. */
  readonly root: Node;
  readonly served: boolean;
  /** The warning that every request gets. */
  readonly deprecation?: string;
  readonly labelSelectorPath?: string;
  /** The version in which objects are stored, if that is another. */
  readonly storage?: { readonly name: string; readonly schema: Schema; readonly hasWebhook: boolean };
}

/** A kind as the server serves it. */
export interface ResourceType extends KindName {
  readonly plural: string;
  readonly namespaced: boolean;
  /** `schemaless` is a custom kind whose CRD was not given. */
  readonly origin: 'built-in' | 'crd' | 'schemaless';
  readonly hasStatus: boolean;
  /** @deprecated No keyword is passed over as a whole. Read a result's `unchecked`. */
  readonly uncheckedKeywords?: readonly string[];
  readonly definition?: Definition;
  /** Dotted paths without the leading dot, such as `spec.replicas`. */
  readonly scale?: { readonly specReplicas: string; readonly statusReplicas: string };
  readonly schema: Schema;
}
