export { builtInKinds, builtInSchema, KUBERNETES_VERSION } from './built-in.ts';
export { groupOf, isOpenApiDocument, kindOf } from './kind-of.ts';
export { describeMerging, schemaAt, type Merging } from './merging.ts';
export type { KindName, ResourceType, Schema } from './model.ts';
export { schemaFromOpenApi } from './openapi.ts';
export { findResourceType, resourceTypesFromCrd } from './resource-types.ts';
export type { Struct } from './structs.ts';
