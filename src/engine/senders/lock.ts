import { isObject, type Json } from '../value/json.ts';
import { withValueAt } from '../value/path.ts';

/** An object or patch that the server takes only while the stored object is at `version`. */
export function withLock(body: Json, version: string | undefined): Json {
  if (version === undefined) return body;
  if (Array.isArray(body))
    return [{ op: 'test', path: '/metadata/resourceVersion', value: version }, ...body];
  return isObject(body) ? withValueAt(body, ['metadata', 'resourceVersion'], version) : body;
}
