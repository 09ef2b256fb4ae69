import { Lexer } from 'yaml';

type Step = () => Generator<string, unknown>;

/** What `yaml` 2.9 keeps to itself. The tests of what kubectl reads fail if a release changes it. */
interface Inside {
  pos: number;
  flowLevel: number;
  /** The least indent that the next line of a value must have. */
  indentNext: number;
  parseQuotedScalar: Step;
  parseFlowCollection: Step;
}

/** A quoted value or a bracket, from its first character to its last. */
export interface Enclosure {
  start: number;
  end: number;
  /** The indent that YAML 1.2 asks of its further lines. */
  indent: number;
}

/** kubectl lets a quoted value or a bracket go on at any indent, where YAML 1.2 ends it. */
export function lenientLexer(): { lexer: Lexer; enclosures: Enclosure[] } {
  const lexer = new Lexer();
  const inside = lexer as unknown as Inside;
  const enclosures: Enclosure[] = [];
  let bracket: Enclosure | undefined;
  const opened = (start: number): Enclosure => {
    const enclosure = { start, end: Infinity, indent: inside.indentNext };
    enclosures.push(enclosure);
    return enclosure;
  };
  function* atAnyIndent(step: Step) {
    const indent = inside.indentNext;
    inside.indentNext = 0;
    const next = yield* step.call(lexer);
    inside.indentNext = indent;
    return next;
  }
  const { parseQuotedScalar, parseFlowCollection } = inside;
  inside.parseQuotedScalar = function* () {
    const quote = opened(inside.pos);
    const next = yield* atAnyIndent(parseQuotedScalar);
    quote.end = inside.pos;
    return next;
  };
  inside.parseFlowCollection = function* () {
    const outermost = (bracket ??= opened(inside.pos - 1));
    const next = yield* atAnyIndent(parseFlowCollection);
    if (inside.flowLevel === 0) [outermost.end, bracket] = [inside.pos, undefined];
    return next;
  };
  return { lexer, enclosures };
}

/** The quote or bracket that was most likely left open, and so swallowed the lines up to this fault. */
export function leftOpen(text: string, enclosures: Enclosure[], fault: number): Enclosure | undefined {
  // Of all that is still open at the end of the text, the innermost is the cause.
  const unended = enclosures.findLast(({ end }) => !/['"\]}]/.test(text.charAt(end - 1)));
  if (unended && fault >= text.trimEnd().length) return unended;
  const lineStart = text.lastIndexOf('\n', fault - 1) + 1;
  return enclosures.find(({ start, end, indent }) => {
    if (start > fault || end < lineStart || indent === 0) return false;
    return new RegExp(`\\n {0,${indent - 1}}[^\\s#\\]}]`).test(
      text.slice(start, Math.min(end, fault + indent + 1)),
    );
  });
}
