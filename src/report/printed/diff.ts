import type { Json } from '../../engine/internal.ts';
import { presentDiff } from '../diff.ts';

/** Each line starts with `+`, `-` or a space. */
export function diffOf(before: Json, after: Json, stored: boolean): string[] {
  const { text, marks } = presentDiff(before, after, { format: 'yaml', detail: 'changes', stored }).shown;
  const signs: Record<string, string | undefined> = { added: '+', removed: '-' };
  const signAt = new Map(marks.lines?.map(({ line, kind }) => [line, signs[kind]]));
  if (![...signAt.values()].some(Boolean)) return [];
  return text.split('\n').map((line, index) => `${signAt.get(index + 1) ?? ' '} ${line}`);
}
