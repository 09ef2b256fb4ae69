import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { stringAt, valueAt } from '../../value/path.ts';
import { jsonRecords, readJson } from './json-records.ts';
import { sightingOf, type Logged } from './requests.ts';
import type { Log } from './sighting.ts';

const VERBS = ['get', 'create', 'update', 'patch', 'delete'] as const;
const DEEPEST_WRAPPING = 6;

/** A log service puts each event into a record of its own, often as a string. */
function eventsIn(value: Json | undefined, depth = 0): JsonObject[] {
  if (depth > DEEPEST_WRAPPING || !value) return [];
  if (typeof value === 'string')
    return value.includes('requestURI') ? eventsIn(readJson(value), depth + 1) : [];
  if (isObject(value) && typeof value['requestURI'] === 'string') return [value];
  return typeof value === 'object' ? Object.values(value).flatMap((inner) => eventsIn(inner, depth + 1)) : [];
}

function loggedOf(event: JsonObject): Logged | undefined {
  const verb = VERBS.find((known) => known === event['verb']);
  const code = valueAt(event, ['responseStatus', 'code']);
  if (!verb || event['stage'] === 'RequestReceived' || event['stage'] === 'ResponseStarted') return undefined;
  return {
    verb,
    url: stringAt(event, ['requestURI']) ?? '',
    userAgent: stringAt(event, ['userAgent']) ?? stringAt(event, ['user', 'username']),
    body: event['requestObject'],
    answer: event['responseObject'],
    code: typeof code === 'number' ? code : undefined,
    message: stringAt(event, ['responseStatus', 'message']),
    name: stringAt(event, ['objectRef', 'name']),
    time: stringAt(event, ['stageTimestamp']) ?? stringAt(event, ['requestReceivedTimestamp']),
  };
}

export function readAuditLog(text: string): Log | undefined {
  if (!text.includes('requestURI')) return undefined;
  const sightings: Log['sightings'] = [];
  let hasEvents = false;
  for (const record of jsonRecords(text))
    for (const event of eventsIn(record)) {
      hasEvents ||= 'auditID' in event || 'objectRef' in event;
      const logged = loggedOf(event);
      const sighting = logged && sightingOf(logged);
      if (sighting) sightings.push(sighting);
    }
  // Several servers write one log, and log services list the newest first.
  sightings.sort(({ time: a = '' }, { time: b = '' }) => (a < b ? -1 : Number(a > b)));
  return hasEvents ? { sightings, notes: [] } : undefined;
}
