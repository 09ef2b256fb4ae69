// Cuts a text into the records of a terminal or a log, and takes off each one's wrapping and escapes.

// oxlint-disable-next-line no-control-regex -- A terminal's colours begin with ESC.
const COLOUR = /(?:\x1b|\\u001b|\\x1b)\[[\d;]{0,20}[A-Za-z]/g;
const RECORD_START =
  /^(?:\[?\d{4}[-/]\d\d|\d\d:\d\d:\d\d|\d\.\d+e\+09|[IWEF]\d{4} |\w+\.go:\d+: |[►✔◎✗] |\{|(?:time|level|ts)=|\[?(?:INFO|WARN|ERROR|DEBUG)|[Ee]rror(?::| from server)|Warning\b|The \S+ (?:"|is invalid)|[$%#❯➜] |(?:kubectl|oc|helm|flux|argocd) |```|[\w.-]+\/\S+ (?:created|configured|unchanged|serverside-applied))/;
/** A row of `kubectl get events`, `kubectl events` or `kubectl describe`. */
const EVENT_ROW = /^.{0,120}?\b(?:Warning|Normal) {2,}[A-Z]\w+ {2}/;
const ESCAPES: Record<string, string> = {
  '&quot;': '"',
  '&#34;': '"',
  '&#39;': "'",
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};

/** A terminal breaks a line at its last column, even inside a word. */
function joinLines(lines: string[]): string {
  const width = lines[0]?.length ?? 0;
  const full = lines.slice(0, -1);
  const isBroken =
    (full.length > 1 || width === 80 || width === 120) &&
    width >= 60 &&
    full.every(({ length }) => length === width);
  return isBroken ? lines.join('') : lines.join('\n');
}

export function splitRecords(text: string): string[] {
  const records: string[] = [];
  let lines: string[] = [];
  let isDenial = false;
  for (const line of text.replaceAll(COLOUR, '').split(/\r\n?|\n/)) {
    const isBlank = line.trim() === '';
    // A policy engine's reasons come in paragraphs.
    const startsRecord = RECORD_START.test(line) || EVENT_ROW.test(line);
    const goesOn = isBlank
      ? isDenial || lines.at(-1)?.trimEnd().endsWith('is invalid:')
      : !startsRecord || lines.at(-1)?.endsWith('patch:');
    if (!goesOn && lines.length > 0) {
      records.push(joinLines(lines));
      [lines, isDenial] = [[], false];
    }
    if (!isBlank) lines.push(line.replace(/^> /, ''));
    isDenial ||= line.includes('denied the request');
  }
  return lines.length > 0 ? [...records, joinLines(lines)] : records;
}

/** One line with no escapes, however many layers of JSON, YAML or logfmt the record went through. */
export const flatten = (record: string): string =>
  record
    .replaceAll(/\\\n\s*\\?/g, '')
    .replaceAll(/(\\+)(u00[\da-f]{2}|["'ntr/])?/g, (whole, _, escaped?: string) => {
      if (escaped === undefined) return whole;
      if (escaped.length > 1) return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
      return 'ntr'.includes(escaped) ? ' ' : escaped;
    })
    .replaceAll(/&(?:quot|#34|#39|amp|lt|gt);|[“”‘’]/g, (written) => ESCAPES[written] ?? written)
    .replaceAll(/''(?=\w)|(?<=\w)''/g, "'")
    .replaceAll(/[\s│\uFEFF]+/g, ' ')
    .trim();
