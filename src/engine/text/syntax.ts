import { Composer, LineCounter, Parser, type CST, type Document, type YAMLError } from 'yaml';
import { LIMITS, tooDeep } from '../value/limits.ts';
import { PatchError, type SourceRange } from '../value/patch-error.ts';
import { asKubectlCuts } from './dialect.ts';
import { leftOpen, lenientLexer } from './lexer.ts';

/** A text's YAML trees, with the way from offsets to lines and back. */
export interface Syntax {
  text: string;
  documents: Document.Parsed[];
  rangeOf(start: number, end: number): SourceRange;
  lineStart(line: number): number | undefined;
}

// Scalars stay text here; `resolvePlain` reads them. `uniqueKeys` would be quadratic.
const OPTIONS = {
  schema: 'failsafe',
  customTags: ['null' as const],
  uniqueKeys: false,
  resolveKnownTags: false,
};

// A broken document may be a Secret, so no message quotes the text. Its range shows the place.
const ADVICE: Record<string, string> = {
  BAD_DIRECTIVE: 'A line that starts with `%` is a directive, and YAML does not know this one.',
  BAD_DQ_ESCAPE:
    'In double quotes a `\\` starts an escape, and this is none. Double it, or use single quotes.',
  BAD_SCALAR_START: 'A value cannot start with this character unless it is quoted.',
  TAG_RESOLVE_FAILED: 'A `!` starts a tag, and this is none. If it is text, put it in quotes.',
  TAB_AS_INDENT: 'YAML does not allow tabs as indentation. Use spaces.',
  BLOCK_AS_IMPLICIT_KEY:
    'A value cannot hold `: ` unless it is quoted, or this line or the next is indented wrongly.',
  MULTILINE_IMPLICIT_KEY: 'This line has no `: ` after its key, or is indented wrongly.',
};

const LONGEST_SEARCHED = 5000;
/** What the lines of a fault may show, and the parser cannot name. */
const HABITS: [sign: RegExp, message: string][] = [
  [
    /:\u00a0|^ *\u00a0/m,
    'There is a no-break space here, as web pages leave. Type an ordinary space in its place.',
  ],
  [/(?:^|, )\s*\/[/*]/m, 'Neither JSON nor YAML has `//` or `/*` comments. Delete it, or start it with `#`.'],
  [
    /^\s*"[^"\n]*": .*[^\s,[{]\s*\n\s*"[^"\n]*":.*(?:,|[[{"\d])\s*$/m,
    'If this is JSON, a comma is missing between these lines.',
  ],
];

/** kubectl needs no space between a closing quote or bracket and a comment, and knows the escape `\'`. */
const isExcused = ({ code, pos: [at] }: YAMLError, text: string) =>
  (code === 'MISSING_CHAR' && text[at] === '#') || (code === 'BAD_DQ_ESCAPE' && text[at + 1] === "'");

/** The library puts the text that it stumbled over after a colon. */
const unquoted = ({ message }: YAMLError) =>
  message.startsWith('Block scalar header')
    ? 'A `|` or `>` starts a block of text on the next line. If it is part of the value, put that in quotes.'
    : `${message.replace(/(?<=\w): [^]*/, '')}.`;

export function parseSyntax(text: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const rangeOf = (start: number, end: number): SourceRange => {
    const [from, to] = [lines.linePos(start), lines.linePos(end)];
    return {
      line: from.line,
      column: from.col,
      endLine: to.line,
      endColumn: to.col,
    };
  };
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const { lexer, enclosures } = lenientLexer();
  for (const lexeme of asKubectlCuts(lexer.lex(text))) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // Beside the collections, the stack holds the document and a scalar.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(rangeOf(parser.offset - 1, parser.offset));
  }
  tokens.push(...parser.end());
  const documents = [...new Composer(OPTIONS).compose(tokens)];
  const error = documents.flatMap(({ errors }) => errors).find((each) => !isExcused(each, text));
  if (error) {
    const open = leftOpen(text, enclosures, error.pos[1]);
    if (open) {
      const range = rangeOf(open.start, open.start + 1);
      throw new PatchError('syntax', `This \`${text[open.start]}\` is not closed.`, { range });
    }
    const end = text.indexOf('\n', error.pos[1]);
    const around = text.slice(text.lastIndexOf('\n', error.pos[0]) + 1, end < 0 ? undefined : end);
    const habit = around.length < LONGEST_SEARCHED ? HABITS.find(([sign]) => sign.test(around)) : undefined;
    const message = habit?.[1] ?? ADVICE[error.code] ?? unquoted(error);
    throw new PatchError('syntax', message, { range: rangeOf(...error.pos) });
  }
  return { text, documents, rangeOf, lineStart: (line) => lines.lineStarts[line - 1] };
}
