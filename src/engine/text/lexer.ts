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
  let open: Enclosure | undefined;
  const atAnyIndent = (step: Step): Step =>
    function* () {
      const indent = inside.indentNext;
      if (!open) {
        open = { start: inside.pos - inside.flowLevel, end: Infinity, indent };
        enclosures.push(open);
      }
      inside.indentNext = 0;
      const next = yield* step.call(lexer);
      inside.indentNext = indent;
      if (open && inside.flowLevel === 0) {
        open.end = inside.pos;
        open = undefined;
      }
      return next;
    };
  inside.parseQuotedScalar = atAnyIndent(inside.parseQuotedScalar);
  inside.parseFlowCollection = atAnyIndent(inside.parseFlowCollection);
  return { lexer, enclosures };
}

/** The quote or bracket that was most likely left open, and so swallowed the lines up to this fault. */
export function leftOpen(text: string, enclosures: Enclosure[], fault: number): Enclosure | undefined {
  const lineStart = text.lastIndexOf('\n', fault - 1) + 1;
  return enclosures.find(({ start, end, indent }) => {
    if (start > fault || end < lineStart || indent === 0) return false;
    return new RegExp(`\\n {0,${indent - 1}}[^\\s#\\]}]`).test(
      text.slice(start, Math.min(end, fault + indent + 1)),
    );
  });
}
