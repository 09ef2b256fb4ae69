import { jsonEqual, withValueAt } from '../internal.ts';

export const UID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** Requests carry earlier times, so a later one is from the server's clock or the engine's. */
const NOW = /20(?:2[5-9]|[3-9]\d)-\d\d-\d\dT[\d:.]+Z/g;
const ALLOCATED = /(?<="clusterIP":"|"clusterIPs":\[")[\d.]+|(?<="(?:nodePort|healthCheckNodePort)":)\d+/g;

/**
 * Gives what a server makes up a name by the order in which it appears, so that two servers can be compared and a
 * value that is lost or swapped still shows. Values that were `given` stay as they are.
 */
export function tokenizer(given = null) {
  const tokens = new Map();
  let count = 0;
  const known = new Set([UID, ALLOCATED].flatMap((pattern) => JSON.stringify(given).match(pattern) ?? []));
  const token = (value) => {
    if (!known.has(value) && !tokens.has(value)) {
      count++;
      tokens.set(value, String(-count));
    }
    return tokens.get(value) ?? value;
  };
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return (value) => {
    const text = JSON.stringify(withSortedManagers(value), sorted);
    // What the stored object no longer has is free, and the engine may hand that placeholder out again.
    if (value === null || value.metadata?.uid)
      for (const made of tokens.keys()) if (!text.includes(made)) tokens.delete(made);
    return JSON.parse(text.replace(ALLOCATED, token).replace(UID, token).replace(NOW, 'now'));
  };
}

/** Entries are in order of time, which differs. */
function withSortedManagers(object) {
  const identity = ({ manager, operation, subresource, apiVersion }) =>
    `${manager} ${operation} ${subresource} ${apiVersion}`;
  const entries = object?.metadata?.managedFields?.map(({ time: _, ...entry }) => entry);
  if (!entries) return object;
  return withValueAt(
    object,
    ['metadata', 'managedFields'],
    entries.sort((a, b) => identity(a).localeCompare(identity(b))),
  );
}

/** A Job without labels is given its template's only as it is read, so the next write stores them, and gets a version. */
export const storesDefaultedLabels = (before) =>
  before?.kind === 'Job' && jsonEqual(before.metadata.labels, before.spec.template.metadata?.labels);

/** An apply can leave `labels: {}` in a custom resource. No read shows it, but storing or dropping it gets a version. */
export const mayHideEmptyLabels = (before, stepsSoFar) =>
  !before.metadata.labels && stepsSoFar.some(({ action, serverSide }) => action === 'apply' || serverSide);
