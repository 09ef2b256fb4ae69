import { listAt, stringAt, type ResourceType } from '../../../src/engine/internal.ts';
import type { Cluster } from '../../cluster/server.ts';
import { objectWith, type Setting } from './places.ts';

export interface Cause {
  field: string;
  message: string;
}

/** The causes for which the server refuses an object, or nothing if it did not get as far as validation. */
export type Ask = (settings: Setting[]) => Promise<Cause[] | undefined>;

export function dryRunsOf(cluster: Cluster, { apiVersion, kind, plural, namespaced }: ResourceType): Ask {
  const root = apiVersion.includes('/') ? 'apis' : 'api';
  const path = `/${root}/${apiVersion}${namespaced ? '/namespaces/default' : ''}/${plural}?dryRun=All`;
  return async (settings) => {
    const { code, body } = await cluster.send('POST', path, { apiVersion, kind, ...objectWith(settings) });
    if (code === 201) return [];
    if (code !== 422) return undefined;
    return listAt(body, ['details', 'causes']).map((cause) => ({
      field: stringAt(cause, ['field']) ?? '',
      message: stringAt(cause, ['message']) ?? '',
    }));
  };
}

export const includes = (causes: Cause[], { field, message }: Cause): boolean =>
  causes.some((cause) => cause.field === field && cause.message === message);
