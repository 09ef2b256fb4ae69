import type { Json } from '../value/json.ts';
import { objectAt, stringAt, valueAt, type Path } from '../value/path.ts';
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
  /** The warning that every request gets. */
  readonly deprecation?: string;
  readonly labelSelectorPath?: string;
  /** The version in which objects are stored, if that is another. */
  readonly storage?: { readonly name: string; readonly schema: Schema; readonly hasWebhook: boolean };
}

/** Why requests cannot reach a kind in some version. */
export interface Unserved {
  readonly message: string;
  readonly address: Path;
  /** The same kind where it is served. */
  readonly successor?: ResourceType;
}

/** A kind as the server serves it. */
export interface ResourceType extends KindName {
  readonly plural: string;
  readonly namespaced: boolean;
  /** `schemaless` is a custom kind whose CRD was not given. */
  readonly origin: 'built-in' | 'crd' | 'schemaless';
  readonly hasStatus: boolean;
  readonly definition?: Definition;
  readonly unserved?: Unserved;
  /** Dotted paths without the leading dot, such as `spec.replicas`. */
  readonly scale?: { readonly specReplicas: string; readonly statusReplicas: string };
  readonly schema: Schema;
}

export function kindOf(document: Json | undefined): KindName | undefined {
  const apiVersion = stringAt(document, ['apiVersion']);
  const kind = stringAt(document, ['kind']);
  return apiVersion && kind ? { apiVersion, kind } : undefined;
}

export const groupOf = (apiVersion: string): string =>
  apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));

/** What `kubectl get --raw /openapi/v3/apis/apps/v1` prints. */
export const isOpenApiDocument = (document: Json): boolean =>
  valueAt(document, ['openapi']) !== undefined && objectAt(document, ['components', 'schemas']) !== undefined;

/** A kind in any of its versions, as Kubernetes writes it: `Namespace`, `Deployment.apps`. */
export function groupKindOf({ apiVersion, kind }: KindName): string {
  const group = groupOf(apiVersion);
  return group ? `${kind}.${group}` : kind;
}

export const CRD_KIND = 'CustomResourceDefinition.apiextensions.k8s.io';

/** The group and kind that a CRD defines. */
export const kindDefinedBy = (crd: Json): string =>
  `${stringAt(crd, ['spec', 'names', 'kind'])}.${stringAt(crd, ['spec', 'group'])}`;

export const isCrd = (document: Json): boolean => stringAt(document, ['kind']) === 'CustomResourceDefinition';
