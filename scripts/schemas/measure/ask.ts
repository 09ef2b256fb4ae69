import { listAt, stringAt, type Json, type ResourceType } from '../../../src/engine/internal.ts';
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
    const sent = JSON.stringify({ apiVersion, kind, ...objectWith(settings) });
    const { response, bytes } = await cluster.exchange(
      'POST',
      path,
      { 'content-type': 'application/json' },
      sent,
    );
    if (response.statusCode === 201) return [];
    if (response.statusCode !== 422) return undefined;
    // The answer to a long list of bad items is past the engine's limit for a text.
    const body = JSON.parse(bytes.toString()) as Json;
    return listAt(body, ['details', 'causes']).map((cause) => ({
      field: stringAt(cause, ['field']) ?? '',
      message: stringAt(cause, ['message']) ?? '',
    }));
  };
}

export const includes = (causes: Cause[], { field, message }: Cause): boolean =>
  causes.some((cause) => cause.field === field && cause.message === message);
