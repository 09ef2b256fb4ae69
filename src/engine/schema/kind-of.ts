import type { Json } from '../value/json.ts';
import { objectAt, stringAt, valueAt } from '../value/path.ts';
import type { KindName } from './model.ts';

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
