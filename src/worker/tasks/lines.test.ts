import { expect, test } from 'vitest';
import { playground } from '../../inputs/playground.ts';
import { differences } from './lines.ts';

const pod = (containers, metadata = '', rest = '') =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n${metadata}spec:\n  containers:\n${containers}${rest}`;
const container = (name, image = 'one') => `    - name: ${name}\n      image: ${image}\n`;

function marked(texts) {
  const marks = differences(playground(texts));
  const textOf = (role) =>
    marks[role].map(({ kind, line }) => [kind, texts[role].split('\n')[line - 1].trim()]);
  return { original: textOf('original'), modified: textOf('modified'), live: textOf('live') };
}

test('Modified and Original mark what differs, item by key, and where an item is gone', () => {
  const original = pod(container('a', 'first') + container('b') + container('c'));
  const modified = pod(container('a', 'first') + container('c', 'two') + container('d'));
  expect(marked({ original, modified })).toEqual({
    original: [
      ['removed', '- name: b'],
      ['changed', 'image: one'],
    ],
    modified: [
      ['gap', 'image: first'],
      ['changed', 'image: two'],
      ['added', '- name: d'],
    ],
    live: [],
  });
});

test('Live marks what others wrote, and not defaults, status or bookkeeping', () => {
  const original = pod(container('a'));
  const live = pod(
    container('a') + container('proxy'),
    '  namespace: default\n  resourceVersion: "7"\n',
    '  dnsPolicy: ClusterFirst\nstatus: {phase: Running}\n',
  );
  expect(marked({ original, modified: original, live }).live).toEqual([['added', '- name: proxy']]);
});

test('in a text of many lines, only the line that changed is marked', () => {
  const original = 'conf: |\n  a \n  b\n  c\n';
  const { modified } = marked({
    original,
    modified: original.replace('b', 'B'),
    strategy: 'merge-patch',
  });
  expect(modified).toEqual([['changed', 'B']]);
});
