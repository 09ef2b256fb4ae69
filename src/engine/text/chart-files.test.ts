import { expect, test } from 'vitest';
import { chartFilesOf } from './chart-files.ts';
import { readSource } from './documents.ts';

const CHART = `---
# Source: shop/crds/ovens.yaml
---
kind: A
---
kind: B
---
# Source: shop/templates/menu.yaml
kind: C
`;

test.each(['\n', '\r\n'])('a comment covers each document up to the next one (%j)', (end) => {
  const text = CHART.replaceAll('\n', end);
  expect(chartFilesOf(text, readSource(text))).toEqual([
    'shop/crds/ovens.yaml',
    'shop/crds/ovens.yaml',
    'shop/templates/menu.yaml',
  ]);
});
