import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCase } from '../../src/engine/index.ts';
import { object, ran } from '../../src/engine/testing/objects.ts';
import { program } from './programs.ts';

/** The exported `change`, with the standard library in place of Kubernetes' two helpers. */
const programAround = (change) => `package main

import ("encoding/json"; "os"; "slices")

type Unstructured struct{ Object map[string]any }

func must(err error) { if err != nil { panic(err) } }

func main() {
	for _, text := range os.Args[1:] {
		object := &Unstructured{decode(text).(map[string]any)}
		change(object)
		must(json.NewEncoder(os.Stdout).Encode(object.Object))
	}
}

${change.replace('unstructured.', '').replace('utilruntime.Must', 'must')}`;

const having = (metadata, data) => object('v1', 'ConfigMap', data && { data }, metadata);

test('the locked Go code removes what it empties, unless another writer has entries there', () => {
  const original = having({ labels: { mine: '1' }, finalizers: ['a/mine'] }, { a: '1' });
  const modified = having({ annotations: { note: 'new' } });
  const forms = exportCase(ran({ strategy: 'merge-patch', lock: true, original, modified }));
  const { text } = forms.find(({ id }) => id === 'client-go');
  const raced = having({ labels: { mine: '1', theirs: '2' }, finalizers: ['a/theirs', 'a/mine'] });
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-go-'));
  writeFileSync(join(folder, 'main.go'), programAround(text.slice(text.indexOf('func change'))));
  const objects = [original, raced].map((each) => JSON.stringify(each));
  const printed = execFileSync(program('go'), ['run', 'main.go', ...objects], {
    cwd: folder,
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  expect(
    printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    modified,
    having({ annotations: { note: 'new' }, labels: { theirs: '2' }, finalizers: ['a/theirs'] }),
  ]);
}, 300_000);
