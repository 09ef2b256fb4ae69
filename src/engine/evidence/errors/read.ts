import type { Cluster } from '../../cluster/cluster.ts';
import { builtInType } from '../../schema/built-in.ts';
import type { SenderId } from '../../senders/catalog.ts';
import type { Step } from '../../senders/step.ts';
import { labelOf, type Subject } from '../subject.ts';
import { ADMISSION, UNKNOWN_REASON } from './admission.ts';
import { DECODING } from './decoding.ts';
import { endOfBrackets, withoutDumps } from './dumps.ts';
import { FAULT } from './faults.ts';
import { OWNERSHIP } from './ownership.ts';
import { flatten, splitRecords } from './records.ts';
import type { Diagnosis, Wording } from './wording.ts';
import { commandOf, namingsIn, senderIn, verbIn } from './wrapping.ts';

const WORDINGS = [...OWNERSHIP, ...ADMISSION, FAULT, ...DECODING];

/** A word of each message, short enough to survive escapes and line breaks. Most of a log has none. */
const SIGN =
  /nvalid|orbidden|onflict|denied|webhook|violates|quota|usage|ratio\b|matches|cannot|exists|(?:ot|was)\s+found|modified|fulfilled|Precondition|mismatch|managedFields|resourceVersion|unknown|declared|equired|expect|nrecognized|base64|quantities|uplicate|ElementOrder|omits|missing|nonexistent|esting|rejected|supported|large|Too\b|terminated|api\s+field|Incorrect|not\s+match/;
const IS_WARNING =
  /^(?:Warning: |W\d{4} .{0,60}\] (?:Warning: |unknown field|would violate))|KubeAPIWarningLogger/;
const COMMAND = /^(?:\S{0,80} ?[$%#>❯➜] )?(?:sudo )?(?:kubectl|oc|k|helm|argocd|flux) /;
/** Where a log's own fields, or a tool's own advice, go on after the server's message. */
const WRAPPING_GOES_ON =
  /", ?"\w+": ?|"\s?\}|" [\w.-]+=|['"]? (?:reason|status|type|observedGeneration|Reason|Status): | && | Received status: |, (?:metadata=ListMeta|reason=\w+, )| Please review the fields| \(retried \d+ times\)|; if you choose to ignore|,? ?error when (?:patching|creating|replacing)| (?:sigs\.k8s\.io|github\.com)\/\S+\.\(|```/;
const GENERATED_SUFFIX = /-[bcdfghj-np-tv-xz24-9]{5}$/;
const IS_ARGO_DIFF = /error calculating (?:structured merge|server side) diff/;
const OF_ARGO_DIFF =
  'This is from Argo CD’s comparison, and not from a sync, so the fault may be in Argo CD: see whether `kubectl apply --server-side --dry-run=server` takes the manifest.';
const [MOST_RECORDS, MOST_MESSAGES, MOST_OBJECTS, LONGEST_RECORD] = [2000, 100, 50, 20_000];

/** All that one object was refused for. */
export interface Refused {
  subject: Subject;
  sender?: SenderId;
  diagnoses: Diagnosis[];
}

export interface Errors {
  /** The records that bear on it, with no quoted object and no token. It reads as the whole text does. */
  text: string;
  refused: Refused[];
}

/** Takes off the separators and the closing quote or bracket of whatever held a message. */
function trimmed(words: string): string {
  const afterValue = /^ [&*]?[\w.]*[[{]/.test(words) ? endOfBrackets(words, 0) : 0;
  const length = WRAPPING_GOES_ON.exec(words.slice(afterValue))?.index ?? words.length;
  const own = words.slice(0, afterValue + length).trim();
  const count = (sign: string) => own.split(sign).length - 1;
  const spare: Record<string, number> = {
    ']': count(']') - count('['),
    ')': count(')') - count('('),
    '"': count('"') % 2,
    '`': count('`') % 2,
  };
  let end = own.length;
  for (; end > 0; end--) {
    const last = own.charAt(end - 1);
    const left = spare[last] ?? 0;
    if (left > 0) spare[last] = left - 1;
    else if (!' ,;*.'.includes(last)) break;
  }
  return own.slice(0, end);
}

function messagesIn(record: string, wordings: Wording[]) {
  // `matchAll` copies its pattern, which costs more than a search that finds nothing.
  const found = wordings
    .filter(({ pattern }) => record.search(pattern) >= 0)
    .flatMap((wording) => Array.from(record.matchAll(wording.pattern), (match) => ({ wording, match })))
    .toSorted((a, b) => a.match.index - b.match.index);
  let quotedTo = 0;
  const own = found.filter(({ wording, match }) => {
    if (match.index < quotedTo) return false;
    const next = record.slice(match.index).search(/ && |[ ,]error when (?:patching|creating)|$/);
    quotedTo = match.index + (wording.isQuoting ? next : match[0].length);
    return true;
  });
  return own.slice(0, MOST_MESSAGES).map(({ wording, match }, index) => ({
    wording,
    at: match.index,
    groups: match.slice(1),
    rest: record.slice(match.index + match[0].length, own[index + 1]?.match.index),
  }));
}

function readRecord(record: string, command: string, wordings: Wording[], cluster: Cluster): Refused[] {
  const messages = messagesIn(record, wordings);
  if (messages.length === 0) return [];
  const namings = namingsIn(record);
  const [sender, verb] = [senderIn(`${command} ${record}`), verbIn(record) ?? verbIn(command)];
  return messages.flatMap(({ wording, at, groups, rest }) => {
    const subject = namings.findLast((naming) => naming.at < at)?.subject ?? {};
    const next = namings.find((naming) => naming.at > at && naming.subject.name !== subject.name);
    const { apiVersion = '', kind = '' } = subject;
    const type = () => builtInType(apiVersion, kind) && cluster.typeOf({ apiVersion, kind });
    const own = next && !wording.isQuoting ? rest.replace(record.slice(next.at, next.at + 40), '```') : rest;
    const diagnosis = wording.explain(groups, { subject, sender, verb, record, type, rest: trimmed(own) });
    if (!diagnosis) return [];
    const message = IS_ARGO_DIFF.test(record) ? `${diagnosis.message} ${OF_ARGO_DIFF}` : diagnosis.message;
    // An object whose create was refused has no Live to print.
    const hasLive = verb !== 'create' || diagnosis.code === 'already-exists';
    const { command: shows = hasLive ? undefined : null } = diagnosis;
    return { subject, sender, diagnoses: [{ ...diagnosis, message, command: shows }] };
  });
}

/** Finds the server's own messages in any text. The latest come first, and a repeated one counts once. A log may show the `request`. */
export function readErrors(text: string, cluster: Cluster, request?: Step): Errors {
  const records = splitRecords(text);
  const byObject = new Map<string, Refused>();
  const kept: string[] = [];
  let budget = MOST_RECORDS;
  for (let index = records.length - 1; index >= 0 && budget > 0 && byObject.size < MOST_OBJECTS; index--) {
    const written = records[index] ?? '';
    if (!SIGN.test(written) || IS_WARNING.test(written)) continue;
    if (/error|fail|invalid|forbid/i.test(written)) budget--;
    const record = withoutDumps(flatten(written)).slice(0, LONGEST_RECORD);
    const prompt = records.slice(Math.max(index - 20, 0), index).findLast((line) => COMMAND.test(line));
    const command = prompt === undefined ? commandOf(request) : briefly(prompt);
    const known = readRecord(record, command, WORDINGS, cluster);
    let isNews = false;
    for (const found of known.length > 0 ? known : readRecord(record, command, [UNKNOWN_REASON], cluster)) {
      // A controller tries again and again, each time under a new name.
      const label = record.includes('Error creating: ')
        ? labelOf(found.subject).replace(GENERATED_SUFFIX, '')
        : labelOf(found.subject);
      const all = byObject.get(label) ?? { ...found, diagnoses: [] };
      const fresh = found.diagnoses.filter((one) => !all.diagnoses.some((other) => isSame(one, other)));
      if (fresh.length === 0 || all.diagnoses.length >= MOST_MESSAGES) continue;
      byObject.set(label, { ...all, diagnoses: [...all.diagnoses, ...fresh] });
      isNews = true;
    }
    if (isNews) kept.unshift([command, record].filter(Boolean).join('\n\n'));
  }
  return { text: kept.join('\n\n'), refused: [...byObject.values()] };
}

const isSame = (one: Diagnosis, other: Diagnosis) =>
  one.title === other.title && (one.code !== 'limit-range' || one.message === other.message);

/** A command's values, such as a patch or a `--set`, may be secret. Its verbs say who sent the request. */
const briefly = (prompt: string): string =>
  (/(?:kubectl|oc|k|helm|argocd|flux) .*/.exec(prompt)?.[0] ?? '')
    .split(' ')
    .filter(
      (word, index) =>
        index === 0 ||
        /^(?:apply|patch|replace|edit|scale|label|annotate|create|run|upgrade|install|--server-side)(?:=true)?$/.test(
          word,
        ),
    )
    .join(' ')
    .concat(' …');
