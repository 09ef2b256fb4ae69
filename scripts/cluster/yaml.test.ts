import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { YAML_FORMS } from '../../src/engine/testing/yaml-forms.ts';
import { program } from './programs.ts';

test.each(YAML_FORMS)('kubectl reads %j as the unit tests say', (text, value) => {
  const { status, stdout } = spawnSync(
    program('kubectl'),
    ['patch', '--local', '--kubeconfig=/dev/null', '--type=merge', '--patch={}', '-f', '-', '-o', 'json'],
    { input: `apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n${text}\n`, encoding: 'utf8' },
  );
  expect(status === 0 ? JSON.parse(stdout).a : undefined).toEqual(value);
});
