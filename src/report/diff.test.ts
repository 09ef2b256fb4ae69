import { describe, expect, test } from 'vitest';
import { presentDiff } from './diff.ts';

const diff = (before, after, options = {}) =>
  presentDiff(before, after, { format: 'yaml', detail: 'changes', stored: true, ...options }).shown;
const linesMarked = ({ text, marks }) =>
  marks.lines.filter(({ kind }) => kind !== 'folded').map(({ line }) => text.split('\n')[line - 1].trim());
const wordsMarked = ({ text, marks }) =>
  marks.words.map(({ line, column, endColumn }) =>
    text.split('\n')[line - 1].slice(column - 1, endColumn - 1),
  );

const stored = (version, image, metadata = {}) => ({
  metadata: { name: 'a', uid: 'made-up', generation: version, resourceVersion: String(version), ...metadata },
  spec: { image },
});

test('bookkeeping is folded and not counted, until the whole object is asked for', () => {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{}\n' };
  const [before, after] = [stored(1, 'web:1'), stored(2, 'web:2', { annotations })];
  expect(diff(before, after)).toMatchObject({ added: 1, removed: 1 });
  expect(diff(before, after).text).not.toMatch(/uid|generation|resourceVersion|annotations/);
  const whole = diff(before, after, { detail: 'whole' });
  expect(whole).toMatchObject({ added: 1, removed: 1, text: expect.stringContaining('uid: made-up') });
  expect(whole.marks.lines.filter(({ minor }) => !minor)).toHaveLength(2);
});

test('a deletion is a change, and a plain document has no bookkeeping', () => {
  const deleting = stored(1, 'web:1', { deletionTimestamp: 'now' });
  expect(linesMarked(diff(stored(1, 'web:1'), deleting))).toEqual(['deletionTimestamp: now']);
  expect(diff(stored(1, 'web:1'), stored(2, 'web:1'), { stored: false }).added).toBe(2);
});

test('the words that change are marked within their line', () => {
  expect(wordsMarked(diff(stored(1, 'shop/web:1.8'), stored(1, 'shop/web:1.9')))).toEqual(['8', '9']);
});

test('an item that ends like its neighbour is removed or added whole', () => {
  const item = (name, image) => ({ name, image, policy: 'File', resources: {} });
  const before = { items: [item('app', 'web:1'), item('proxy', 'mesh')], last: true };
  const after = { items: [item('app', 'web:2')], last: true };
  const proxy = ['- name: proxy', 'image: mesh', 'policy: File', 'resources: {}'];
  expect(linesMarked(diff(before, after))).toEqual(['image: web:1', 'image: web:2', ...proxy]);
  expect(linesMarked(diff(after, before))).toEqual(['image: web:2', 'image: web:1', ...proxy]);
});

describe.each(['yaml', 'json'])('in %s, a text of many lines', (format) => {
  const body = Array.from({ length: 40 }, (_, index) => `line${index}`);
  test.each([
    ['plain', `${body.join('\n')}\n`],
    ['with a trailing space', `a \n${body.join('\n')}`],
    ['that begins with a space', ` ${body.join('\n')}\n\n`],
    ['with Windows line ends', body.join('\r\n')],
  ])('%s shows the one line that changed', (_, conf) => {
    const shown = diff({ data: { conf } }, { data: { conf: conf.replace('line30', 'LINE30') } }, { format });
    expect(shown).toMatchObject({ added: 1, removed: 1, text: expect.stringContaining('conf') });
    expect(wordsMarked(shown)).toEqual(['line30', 'LINE30']);
    expect(shown.text).not.toMatch(/line10|\r/);
  });

  test('shows a space that is added at the end of a line', () => {
    expect(wordsMarked(diff(['a\nb\n'], ['a \nb\n'], { format }))).toEqual([' ']);
  });
});
