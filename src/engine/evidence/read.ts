import type { Cluster } from '../cluster/cluster.ts';
import { LIMITS } from '../value/limits.ts';
import type { Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { parseDocuments } from '../text/documents.ts';
import { requireReadable } from '../text/parse.ts';
import { withoutDumps } from './errors/dumps.ts';
import { readErrors, type Errors } from './errors/read.ts';
import { readAuditLog } from './logs/audit.ts';
import { readClientLog } from './logs/client.ts';
import { historiesOf, type History } from './logs/history.ts';
import { isRefusal } from './logs/sighting.ts';
import { readWatch } from './logs/watch.ts';

const LOGS = [
  ['kubectl-log', readClientLog],
  ['audit-log', readAuditLog],
  ['watch', readWatch],
] as const;

export type Evidence =
  | ({ form: 'error' } & Errors)
  | { form: (typeof LOGS)[number][0]; histories: History[]; notes: string[] };

const LONGEST_UNREAD = 4000;

function normalized(text: string): string {
  requireReadable(text, { maxBytes: LIMITS.paneBytes });
  return text.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
}

const TOOL_ERROR =
  /^\s*(?:```\w*\s+)?(?:[$%] .*\n)?(?:Error from server|Unable to connect to the server|The connection to the server|[Ee]rror: (?:\S+ ){3})/;

/** The same for a text that may as well be meant as it is: nothing, unless it is clearly evidence. */
export function recognizeEvidence(written: string, cluster: Cluster): Evidence | undefined {
  const text = normalized(written);
  const evidence = readLog(text, cluster) ?? (holdsObjects(text) ? undefined : readError(text, cluster));
  return evidence?.form === 'error' && evidence.refused.length === 0 && !TOOL_ERROR.test(text)
    ? undefined
    : evidence;
}

/** An error text, a client's log, an audit log or a watch. Any other text is an error that names no refusal. */
export function readEvidence(written: string, cluster: Cluster): Evidence {
  const text = normalized(written);
  return readLog(text, cluster) ?? readReports(text, cluster) ?? readError(text, cluster);
}

function readLog(text: string, cluster: Cluster): Evidence | undefined {
  for (const [form, read] of LOGS) {
    const log = read(text);
    if (!log) continue;
    const histories = historiesOf(log.sightings, cluster);
    // kubectl may give up before it writes, and then its own error is all there is.
    if (form === 'kubectl-log' && !histories.some(({ writes }) => writes.some(isRefusal))) {
      const own = readErrors(withoutLogLines(text), cluster);
      if (own.refused.length > 0) return { form: 'error', ...own };
    }
    return { form, histories, notes: log.notes };
  }
  return undefined;
}

const withoutLogLines = (text: string) =>
  text.replaceAll(/^(?:.{0,60}?I\d{4} [\d:.]{8,16} |\t| >).*\n?/gm, '');

function readError(text: string, cluster: Cluster): Evidence {
  const errors = readErrors(text, cluster);
  const unread = () => text.slice(0, LONGEST_UNREAD).split('\n').map(withoutDumps).join('\n');
  return { form: 'error', ...errors, text: errors.text || unread() };
}

/** Whether a text begins as manifests do, or as `kubectl get` prints them. An error in it is then a part of them. */
export const holdsObjects = (text: string): boolean =>
  /(?:^[ -]{0,8}|[{,] ?)"?apiVersion"?:/m.test(text) &&
  /^(?:\s|#.*\n|---.*\n|```.*\n|[$%].*\n){0,200}(?:- )?[[{\s]{0,20}"?(?:apiVersion|kind|metadata|spec|items|data)"?:/.test(
    text,
  ) &&
  !/kind"?: ?"?Status\b/.test(text);

/** What controllers report in an object: its conditions and results, or an Event's message. */
function reportsIn(value: Json | undefined, key = ''): string[] {
  if (typeof value === 'string') return key === 'message' || key === 'note' ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    name === 'spec' || name === 'data' ? [] : reportsIn(inner, name),
  );
}

function readReports(text: string, cluster: Cluster): Evidence | undefined {
  const objects = holdsObjects(text) ? attempt(() => parseDocuments(text)) : undefined;
  if (!objects || objects instanceof PatchError) return undefined;
  return { form: 'error', ...readErrors(reportsIn(objects).join('\n\n'), cluster) };
}
