export { builtInKinds, builtInSchema, builtInType, KUBERNETES_VERSION } from './built-in.ts';
export { groupKindOf, groupOf, isCrd, isOpenApiDocument, kindOf } from './model.ts';
export { describeMerging, schemaAt, type Merging } from './merging.ts';
export type { KindName, ResourceType, Schema } from './model.ts';
export { schemaFromOpenApi } from './openapi.ts';
export { findResourceType, resourceTypesFromCrd } from './resource-types.ts';
