/** Splits a sentence at its `backticks`: the parts at odd indexes are code. */
export const splitCode = (sentence: string): string[] => sentence.split(/`([^`]+)`/);

/** A host makes a mention, a reference or a link of such a word even if it is escaped, but not in a code span. */
const LINKED = /@|#\d|:\/\/|www\.|\bGH-\d/i;

const inertWord = (word: string) =>
  LINKED.test(word)
    ? `\`${word.replaceAll('`', 'ˋ')}\``
    : word.replaceAll(/[!#&*<=>[-`{-~$]|^[+-]|:(?=\S)|\.(?=\S)/g, '\\$&');

/** A sentence as Markdown in which nothing but its code spans is markup. */
export function toInertMarkdown(sentence: string): string {
  return splitCode(sentence.replaceAll(/\s+/g, ' ').trim())
    .map((part, index) => (index % 2 ? `\`${part}\`` : part.replaceAll(/\S+/g, inertWord)))
    .join('');
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
