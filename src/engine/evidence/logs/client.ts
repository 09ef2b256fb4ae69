// What kubectl, and any other program on client-go, logs at `-v=8` and above. No header is kept.
import { CONTENT_TYPES, type PatchType } from '../../server/request.ts';
import { listAt } from '../../value/path.ts';
import { readJson } from './json-records.ts';
import { sightingOf, type Logged } from './requests.ts';
import type { Log, Sighting } from './sighting.ts';

const HEADER = /^.{0,60}?[IWEF]\d{4} [\d:.]{8,16} +\d+ [\w.-]+:\d+\] /m;
const VERBS: Record<string, Logged['verb'] | undefined> = {
  GET: 'get',
  POST: 'create',
  PUT: 'update',
  PATCH: 'patch',
  DELETE: 'delete',
};
// Each has two forms: structured since 1.32, and plain before.
const BODY = /^"?(Request|Response) Body(?:" body=|: ?)/;
const REQUEST =
  /^"Request" verb="(\w+)" url="([^"]+)"|curl .{0,20}-X(\w+) .*'(https?:[^']+)'|^([A-Z]+) (https?:\S+)\s*$/m;
const STATUS = /^"Response".*? status="(\d{3})|^Response Status: (\d{3})|^[A-Z]+ https?:\S+ (\d{3}) /;
const CUT = / \[truncated \d+ chars\]/;

function bodyOf(written: string): string {
  const [first = ''] = written.split('\n', 1);
  if (first === '<') return (/^<\n([^]*?)(?:\n ?>|$)/.exec(written)?.[1] ?? '').replaceAll(/^\t/gm, '');
  const unquoted = first.startsWith('"') ? listAt(readJson(`[${first}]`), [])[0] : first;
  return typeof unquoted === 'string' ? unquoted : first;
}

interface Exchange extends Logged {
  /** Those of its bodies that cannot be read. */
  unread: Partial<Record<'Request' | 'Response', 'cut short' | 'not JSON'>>;
}

function exchangesIn(text: string): Exchange[] {
  const exchanges: Exchange[] = [];
  let next: Pick<Exchange, 'body' | 'unread'> = { unread: {} };
  for (const entry of text.split(HEADER)) {
    const current = exchanges.at(-1);
    const [lead, side] = BODY.exec(entry) ?? [];
    if (lead) {
      const written = bodyOf(entry.slice(lead.length));
      const value = readJson(written);
      const isCut = CUT.test(written) || /^"?[[{]/.test(written);
      const fault =
        value !== undefined || (written === '' && side === 'Request')
          ? undefined
          : isCut
            ? 'cut short'
            : 'not JSON';
      if (side === 'Request') next = { body: value, unread: { Request: fault } };
      else if (current)
        Object.assign(current, { answer: value, unread: { ...current.unread, Response: fault } });
      continue;
    }
    const [method = '', url] = (REQUEST.exec(entry) ?? []).slice(1).filter(Boolean);
    const verb = VERBS[method];
    if (verb && url) {
      exchanges.push({ verb, url, ...next });
      next = { unread: {} };
    }
    const latest = exchanges.at(-1);
    if (!latest || latest.code !== undefined) continue;
    const status = STATUS.exec(entry)?.slice(1).find(Boolean);
    if (status) latest.code = Number(status);
    latest.userAgent ??= /User-Agent: ([^\s"]+)/.exec(entry)?.[1];
    latest.patchType ??= (Object.keys(CONTENT_TYPES) as PatchType[]).find((type) =>
      entry.includes(`Content-Type: ${CONTENT_TYPES[type]}`),
    );
  }
  return exchanges;
}

function notesOn(exchanges: Exchange[]): string[] {
  const parts = (fault: string) =>
    [
      ...new Set(
        exchanges.flatMap(({ verb, unread }) => [
          ...(unread.Response === fault ? [verb === 'get' ? 'Live' : 'the answer'] : []),
          ...(unread.Request === fault ? ['the request'] : []),
        ]),
      ),
    ].join(' and ');
  const [cut, binary] = [parts('cut short'), parts('not JSON')];
  return [
    cut && `The log has ${cut} cut short. \`-v=9\` keeps 10 kB of each body, and \`-v=10\` all of it.`,
    binary && `The log has ${binary} in another form than JSON, such as protobuf, which is not read.`,
    exchanges.every(({ answer, unread }) => answer === undefined && !unread.Response) &&
      'The log has no bodies. Run the command with `-v=9`.',
  ].filter((note): note is string => Boolean(note));
}

export function readClientLog(text: string): Log | undefined {
  if (!/round_trippers\.go:\d+\]/.test(text)) return undefined;
  const exchanges = exchangesIn(text).filter(({ code }) => code !== undefined);
  const sightings = exchanges.map(sightingOf);
  const written = new Set(exchanges.flatMap(({ verb, url }) => (verb === 'get' ? [] : url.split('?', 1))));
  const relevant = exchanges.filter(({ url }) => written.has(url.split('?', 1)[0] ?? ''));
  return {
    sightings: sightings.filter((sighting): sighting is Sighting => sighting !== undefined),
    notes: relevant.length > 0 ? notesOn(relevant) : [],
  };
}
