export type { KindName, ResourceType, Schema } from './model.ts';
