import { createJsonPatch } from '../index.ts';
import { UID } from './tokens.ts';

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

const valueDifferences = (aspect, ours = null, theirs = null) =>
  createJsonPatch(ours, theirs).map(({ op, path, value }) => ({
    aspect,
    text: `the server would ${op} ${path} ${JSON.stringify(value) ?? ''}`,
  }));

/** How the engine's answer to one request departs from the server's. Both have tokens for what they made up.
 * Having said "not checked" excuses nothing. */
export function differencesBetween(ours, theirs) {
  // Where kubectl gives up, the words are its own, with its file names and usage hints.
  const wording =
    theirs.code === 0 ? [] : setDifferences('message', causesIn(ours.message), causesIn(theirs.message));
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
    ...valueDifferences('patch', ours.patch, theirs.patch),
    ...valueDifferences('object', ours.object, theirs.object),
  ];
}
