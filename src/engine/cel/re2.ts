import { RE2JS, RE2JSSyntaxException } from 're2js';
import { Undecided, type Pattern } from './runtime.ts';

const MOST_INSTRUCTIONS = 100_000;
const STEPS_PER_COST = 40;

/** About how large the program will be, since `x{1000}` is compiled as a thousand copies of `x`. */
function expandedSize(source: string): number {
  const enclosing: number[] = [];
  let [size, last] = [0, 0];
  for (const [token, least, most] of source.matchAll(
    /\\.|\[(?:\\.|[^\]\\]){0,200}\]|\{(\d{1,3}|1000)(?:,(\d{0,3}|1000))?\}|./gs,
  )) {
    if (token === '(') {
      enclosing.push(size);
      size = 0;
    } else if (token === ')') {
      [size, last] = [size + (enclosing.pop() ?? 0), size];
    } else {
      last = least === undefined ? 1 : last * Number(most || least);
      size += last;
    }
  }
  return enclosing.reduce((sum, part) => sum + part, size);
}

/** Go's regular expressions, which take time in proportion to the text. */
export function compilePattern(source: string): Pattern | { error: string } {
  if (source.length > MOST_INSTRUCTIONS || expandedSize(source) > MOST_INSTRUCTIONS)
    throw new Undecided('the pattern is too large');
  try {
    const pattern = RE2JS.compile(source);
    const costOf = (text: string) => (text.length * pattern.programSize()) / STEPS_PER_COST;
    return {
      test(text, meter) {
        meter.spend(costOf(text));
        return pattern.test(text);
      },
      findAll(text, meter) {
        const found: string[] = [];
        meter.spend(costOf(text));
        // Each search may read to the end of the text.
        for (const [match] of pattern.matchAll(text)) {
          meter.spend(costOf(text));
          found.push(match);
        }
        return found;
      },
    };
  } catch (error) {
    if (error instanceof RE2JSSyntaxException) return { error: error.message };
    throw error;
  }
}
