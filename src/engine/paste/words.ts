import { split } from 'shlex';

/** One command, as its shell hands it to the program. */
export interface CommandLine {
  words: string[];
  /** What a heredoc feeds to it. */
  input?: string;
  hasOpenQuote: boolean;
  /** What follows the command. */
  rest?: string;
  /** The first variable or command that the shell would fill in. */
  expansion?: string;
}

/** A part of a word, the text that it stands for, and what of it the shell expands. */
type Part = [
  pattern: RegExp,
  read: (match: RegExpExecArray) => string,
  expanded?: (written: string) => string,
];

const EXPANSION = /\$(?:\w+|\{[^}\n]{0,40}\}?|\([^)\n]{0,40}\)?)|`[^`\n]{0,40}`?/;
const unescaped = (written: string) => written.replaceAll(/\\[^]/g, ' ');
const unticked = (written: string) => written.replaceAll(/`[^]/g, ' ');
/** A heredoc is expanded unless its marker is quoted. */
const ofHeredoc = (written: string) =>
  /^[^<]*<<-? *\w/.test(written) ? unescaped(written.slice(written.indexOf('\n'))) : '';

const inner = ([, text = '']: RegExpExecArray) => text;
// A doubled quote is PowerShell's and cmd's, and no POSIX command has a use for one.
const SINGLE_QUOTED: Part = [/'([^']*(?:''[^']*)*)'/y, (match) => inner(match).replaceAll("''", "'")];

const POSIX: Part[] = [
  [
    /"?\$\(\s*cat +<<-? *['"\\]?(\w+)['"]?[^\n]*\n([^]*?\n)[ \t]*\1\s*\)"?/y,
    ([, , body = '']) => body,
    ofHeredoc,
  ],
  [/\$'[^'\\]*(?:\\[^][^'\\]*)*'/y, ([quoted]) => split(quoted)[0] ?? ''],
  SINGLE_QUOTED,
  [
    /"([^"\\]*(?:(?:\\[^]|"")[^"\\]*)*)"/y,
    (match) => inner(match).replaceAll(/\\(["\\$`])|"(")|\\\n/g, '$1$2'),
    unescaped,
  ],
  [/\\(\S| (?=\S))/y, inner],
  [/([^\s'"\\;|&<][^\s'"\\;|&<$]*)/y, inner, unescaped],
];

const POWERSHELL_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const POWERSHELL: Part[] = [
  [
    /@(['"])\n([^]*?)\n\1@/y,
    ([, , body = '']) => body,
    (written) => (written[1] === '"' ? unticked(written) : ''),
  ],
  SINGLE_QUOTED,
  [
    /"([^"`]*(?:(?:`[^]|"")[^"`]*)*)"/y,
    (match) =>
      inner(match).replaceAll(
        /`([^])|""/g,
        (_, escaped: string = '"') => POWERSHELL_ESCAPES[escaped] ?? escaped,
      ),
    unticked,
  ],
  [/`(\S)/y, inner],
  [/([^\s'"`;|&<][^\s'"`;|&<@]*)/y, inner, unticked],
];
const SHOWS_POWERSHELL = /^PS\b|\s`\n|[{[,:]\s*\\?`"|\s@['"]\n/;

/** A continuation may have a shell's second prompt after it, or have been lost before a flag. */
const GAP = /(?:[ \t]|[\\`^][ \t]*\n(?:>+ )?|\n(?=[ \t]*--?[a-z]))+/y;
const HEREDOC = /<<-? *['"\\]?(\w+)['"]?/y;
const END = /[\n;|&#]|```|$/y;

/** The first command from `start` on. Nothing in it is expanded or run. */
export function readCommandLine(text: string, start: number): CommandLine {
  const parts = SHOWS_POWERSHELL.test(text) ? POWERSHELL : POSIX;
  const line: CommandLine = { words: [], hasOpenQuote: false };
  let at = start;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const noteExpansion = (written = '') => (line.expansion ??= EXPANSION.exec(written)?.[0]);
  const takePart = () => {
    for (const [pattern, read, expanded] of parts) {
      const match = take(pattern);
      if (!match) continue;
      noteExpansion(expanded?.(match[0]));
      return read(match);
    }
    return undefined;
  };
  for (take(GAP); !take(END); take(GAP)) {
    const [opening, marker] = take(HEREDOC) ?? [];
    if (marker) {
      line.input = new RegExp(`\\n([^]*?\\n)[ \\t]*${marker}[ \\t]*(?:\\n|$)`).exec(text.slice(at))?.[1];
      noteExpansion(ofHeredoc(`${opening}\n${line.input}`));
      continue;
    }
    const word: string[] = [];
    for (let part = takePart(); part !== undefined; part = takePart()) word.push(part);
    if (word.length === 0) return { ...line, hasOpenQuote: /['"]/.test(text.charAt(at)) };
    line.words.push(word.join(''));
  }
  return { ...line, rest: text.slice(at) };
}
