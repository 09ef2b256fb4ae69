import { objectAt, listAt, stringAt, type Json, type JsonObject } from '../../../src/engine/internal.ts';
import type { Cluster } from '../../cluster/server.ts';

/** What one server says that it serves. */
export interface Api {
  /** Each as `apiVersion kind`. */
  kinds: Set<string>;
  /** By the names of the engine's table, such as `core.v1.Probe`. */
  structs: Map<string, Json>;
}

export async function readApi(cluster: Cluster): Promise<Api> {
  const get = async (path: string) =>
    JSON.parse((await cluster.exchange('GET', path, {})).bytes.toString()) as Json;
  const roots = Object.keys(objectAt(await get('/openapi/v3'), ['paths']) ?? {});
  const api: Api = { kinds: new Set(), structs: new Map() };
  for (const root of roots.filter((path) => /^apis?\/(?:.+\/)?v\d/.test(path))) {
    const definitions: JsonObject =
      objectAt(await get(`/openapi/v3/${root}`), ['components', 'schemas']) ?? {};
    for (const [name, struct] of Object.entries(definitions))
      api.structs.set(name.split('.').slice(-3).join('.'), struct);
    for (const resource of listAt(await get(`/${root}`), ['resources']))
      if (!stringAt(resource, ['name'])?.includes('/'))
        api.kinds.add(`${root.replace(/^apis?\//, '')} ${stringAt(resource, ['kind'])}`);
  }
  return api;
}

export const fieldsOf = ({ structs }: Api, struct: string): string[] =>
  Object.keys(objectAt(structs.get(struct), ['properties']) ?? {});
