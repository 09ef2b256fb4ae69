import { createJsonPatch, jsonEqual, valueAt, withValueAt } from '../index.ts';

const UID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** Requests carry earlier times, so a later one is from the server's clock or the engine's. */
const NOW = /20(?:2[5-9]|[3-9]\d)-\d\d-\d\dT[\d:.]+Z/g;
const ALLOCATED = /(?<="clusterIP":"|"clusterIPs":\[")[\d.]+|(?<="(?:nodePort|healthCheckNodePort)":)\d+/g;
const VERSION = ['metadata', 'resourceVersion'];

/**
 * Gives what a server makes up a name by the order in which it appears, so that two servers can be compared and a
 * value that is lost or swapped still shows. Values that were `given` stay as they are.
 */
export function tokenizer(given) {
  const tokens = new Map();
  const known = new Set([UID, ALLOCATED].flatMap((pattern) => JSON.stringify(given).match(pattern) ?? []));
  const token = (value) => {
    if (!known.has(value) && !tokens.has(value)) tokens.set(value, String(-1 - tokens.size));
    return tokens.get(value) ?? value;
  };
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return (value) =>
    JSON.parse(
      JSON.stringify(value, sorted).replace(ALLOCATED, token).replace(UID, token).replace(NOW, 'now'),
    );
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

const FAULT =
  '(?:Required value|Invalid value|Forbidden|Duplicate value|Unsupported value|Not found|Too long|Too many|Internal error)';
const NEXT_CAUSE = new RegExp(`, (?=[^\\s"]*(?:\\[[^\\]]*\\][^\\s"]*)*: ${FAULT})`);
const DUMP = /(?<= value): (?:null|…|[\w.]*[[{].*?[\]}])(?=: |$)/s;

/** A message as its causes, in a fixed order, less the dumps and diffs of Go values that the engine leaves out. */
function causesIn(message = '') {
  const [, subject, list = message] = /^(.*? is invalid): (.*)$/s.exec(message) ?? [];
  const causes = list.replace(/^\[(.*)\]$/s, '$1').split(NEXT_CAUSE);
  const plain = causes.map((cause) =>
    cause
      .replace(DUMP, '')
      .replace(/(?<= value): "(?:[^"\\]|\\.){299,}"/, '')
      .replace(/\n(?:@@ |[\s\u00a0]+[\w&]+\.\w+\{).*/s, '')
      .replace(/(?<=^patch: Invalid value: )".*?[^\\]"(?=: )/s, '"…"')
      .replace(/(?<=^patch: Invalid value): "…"/, '')
      .replace(/Key: \S+, ResourceVersion: \d+, /, '')
      .replace(UID, 'uid'),
  );
  // Go goes through maps in any order.
  return [subject, ...plain.flatMap((cause) => cause.split('\n'))].filter(Boolean).map((line) => line.trim());
}

function setDifferences(aspect, ours = [], theirs = []) {
  const only = (side, these, those) =>
    [...new Set(these)]
      .filter((text) => !those.includes(text))
      .map((text) => ({ aspect, text: `${side} ${text}` }));
  return [...only('only the server:', theirs, ours), ...only('only the engine:', ours, theirs)];
}

/**
 * The two writes that get a new version though no read can see a change: one that stores or drops empty `labels` or
 * `annotations` on a custom resource, and the first to a Job, whose labels were defaulted only as it was read.
 */
export function mayBumpUnseen(before, isCustom) {
  const { labels, annotations } = before.metadata;
  if (isCustom) return !labels || !annotations;
  return before.kind === 'Job' && jsonEqual(labels, before.spec.template.metadata?.labels);
}

function objectDifferences(ours, theirs, { live, step, dryRun }) {
  const [engine, server] = [ours, theirs].map((object) => {
    const version = valueAt(object, VERSION) === valueAt(live, VERSION) ? 'kept' : 'raised';
    const counted = object && withValueAt(withSortedManagers(object), VERSION, dryRun ? undefined : version);
    return tokenizer([live, step])(counted);
  });
  const isUnseen = ({ path, value }) =>
    path === '/metadata/resourceVersion' && value === 'raised' && mayBumpUnseen(live, false);
  return createJsonPatch(engine, server)
    .filter((operation) => !isUnseen(operation))
    .map(({ op, path, value }) => ({
      aspect: 'object',
      text: `the server would ${op} ${path} ${JSON.stringify(value) ?? ''}`,
    }));
}

/** How the engine's answer to one request departs from the server's. Having said "not checked" excuses nothing. */
export function differencesBetween(ours, theirs, request) {
  const wording = setDifferences('message', causesIn(ours.message), causesIn(theirs.message));
  const causes = wording.filter(({ text }) => !/: \S* "[^"]*" is invalid$/.test(text));
  if (ours.code !== theirs.code) {
    const aspect = theirs.code < 400 ? 'FALSE REFUSAL' : ours.code < 400 ? 'missed refusal' : 'code';
    if (aspect !== 'code' && causes.length > 0) return causes.map(({ text }) => ({ aspect, text }));
    return [
      {
        aspect,
        text: `${theirs.code} ${causesIn(theirs.message).at(-1)}, not ${ours.code} ${causesIn(ours.message).at(-1)}`,
      },
    ];
  }
  const fields = theirs.code === 422 ? setDifferences('fields', ours.invalid, theirs.invalid) : [];
  return [
    ...(fields.length > 0 && causes.length > 0
      ? causes.map(({ text }) => ({ aspect: 'fields', text }))
      : [...fields, ...wording]),
    ...setDifferences('warning', ours.warnings, theirs.warnings),
    ...(theirs.code < 400 || !request.dryRun ? objectDifferences(ours.object, theirs.object, request) : []),
  ];
}
