export { builtInKinds, builtInSchema, KUBERNETES_VERSION } from './built-in.ts';
export { findResourceType, groupOf, kindOf, resourceTypesFromCrd } from './crd.ts';
export { describeMerging, schemaAt, type Merging } from './merging.ts';
export type { KindName, ResourceType, Schema } from './model.ts';
export { schemaFromOpenApi } from './openapi.ts';
export { isOpenApiDocument } from './openapi-document.ts';
export type { Struct } from './structs.ts';
