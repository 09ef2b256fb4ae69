// Markdown that fits a comment on a pull request, and in which users' text stays text.
import { formatCount, fenced, toInertMarkdown } from '../../engine/internal.ts';
import { inert } from './inert.ts';

/** GitHub takes 65,536. */
const MOST_CHARACTERS = 65_000;
const ROOM_FOR_LEFT_OUT = 400;
const LONGEST_SENTENCE = 2000;
const LONGEST_LINE = 300;

/** What a block tells of, from the most important to the least. */
const TOPICS = ['failure', 'note', 'shared change', 'warning', 'diff', 'listing'] as const;

export interface Block {
  topic: (typeof TOPICS)[number];
  text: string;
}

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

const cut = (text: string, longest: number) => (text.length > longest ? `${text.slice(0, longest)}…` : text);
export const sentence = (text: string) => toInertMarkdown(inert(cut(text, LONGEST_SENTENCE)));
/** For the inside of a tag, where Markdown is not read. */
export const html = (text: string) =>
  inert(cut(text, LONGEST_LINE)).replaceAll(/[^\w ./,-]/gu, (character) => `&#${character.codePointAt(0)};`);
export const listing = (lines: string[], language: string) =>
  fenced(inert(lines.map((line) => cut(line, LONGEST_LINE)).join('\n')), language);
/** A command is whole, or of no use. */
export const snippet = (text: string, language = '') => fenced(inert(text), language);

/** The blocks that fit, in their own order. Once one does not, nothing less important is taken. */
function fitting(blocks: Block[], room: number): { kept: Block[]; leftOut: string[] } {
  const [kept, leftOut] = [new Set<Block>(), [] as string[]];
  let left = room;
  for (const topic of TOPICS) {
    const own = blocks.filter((block) => block.topic === topic);
    for (const block of leftOut.length > 0 ? [] : own) {
      if (block.text.length + 2 > left) continue;
      left -= block.text.length + 2;
      kept.add(block);
    }
    const missing = own.filter((block) => !kept.has(block)).length;
    if (missing > 0) leftOut.push(counted(missing, topic));
  }
  return { kept: blocks.filter((block) => kept.has(block)), leftOut };
}

export function asComment(head: string, blocks: Block[]): string {
  const { kept, leftOut } = fitting(blocks, MOST_CHARACTERS - ROOM_FOR_LEFT_OUT - head.length);
  const ending =
    leftOut.length > 0
      ? [`**Left out to fit a comment:** ${leftOut.join(', ')}. \`-o text\` has everything.`]
      : [];
  return `${[head, ...kept.map(({ text }) => text), ...ending].join('\n\n')}\n`;
}
