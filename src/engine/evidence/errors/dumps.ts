// Servers and tools quote whole objects in their errors. Those may hold a Secret's values, and words that mislead.

const GAP = '…';
/** What stands before a quoted object. */
const BEFORE_DUMP =
  /(?:\b(?:[sS]tringData|[dD]ata)"?: ?(?=\{"[^"]{1,253}": ?"|map\[)|applying patch: |\bObject: |\b(?:original|modified|current|map): |patch list: |setElementOrder list: |(?:Invalid|Duplicate|Unsupported) value: )(?=[&*]?(?:\[\])?[\w.]{0,80}[[{])/g;
const LONGEST_SHOWN = 120;

/** Where the brackets that open after `start` close. Go's `[]T{…}` and `map[K]V{…}` are one value. */
export function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth <= 0 && !/[\w*{[]/.test(text.charAt(at + 1)))
      return at + 1;
  }
  return text.length;
}

/** A bracket in a quoted value, or a cut, leaves a dump open. It then ends where the message goes on. */
const AFTER_DUMP = / to: Resource: | for: "|: field is immutable|: may not | does not contain declared /g;

function withoutBracketed(text: string): string {
  let [kept, from] = ['', 0];
  for (const { 0: lead, index } of text.matchAll(BEFORE_DUMP)) {
    if (index < from) continue;
    const start = index + lead.length;
    AFTER_DUMP.lastIndex = start;
    const closed = endOfBrackets(text, start);
    const end = closed < text.length ? closed : (AFTER_DUMP.exec(text)?.index ?? closed);
    const dump = text.slice(start, end);
    const isShown = lead.endsWith('value: ') && dump.length <= LONGEST_SHOWN && !/data/i.test(dump);
    // That a patch carries a version is a cause by itself.
    const version = /"resourceVersion":(?:"\d*"|null)/.exec(lead === 'applying patch: ' ? dump : '')?.[0];
    kept += text.slice(from, start) + (isShown ? dump : version ? `{${version},${GAP}}` : GAP);
    from = end;
  }
  return kept + text.slice(from);
}

export const withoutCredentials = (text: string): string =>
  text.replaceAll(/(\b(?:Bearer|Authorization: ?Basic) |--(?:token|password)[= ])[^\s"']+/gi, `$1${GAP}`);

/** A flattened record, less its quoted objects. */
export function withoutDumps(record: string): string {
  const text = withoutCredentials(record)
    .replaceAll(/(patch: Invalid value: )"(?:map\[|\{).*?(?:[}\]]": |$)/g, `$1"${GAP}": `)
    .replaceAll(/error found in #\d+ byte of .*?(?:bigger context \.\.\.\|.*?\|\.\.\.|$)/g, GAP)
    .replaceAll(/(got )&(?:value\.\w+)?\{(?:Value:)?.*?(?:\}+|$)/g, `$1${GAP}`)
    .replaceAll(/(--from-literal[= ])\S+/g, `$1${GAP}`)
    .replaceAll(
      /(\b(?:stringData|data)(?:\[[^\]]{0,253}\]|\.[\w.-]{1,253}): Invalid value: )"[^"]*"/g,
      `$1"${GAP}"`,
    );
  return withoutBracketed(text);
}
