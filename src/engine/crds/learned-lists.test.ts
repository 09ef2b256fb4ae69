import { expect, test } from 'vitest';
import { runCase } from '../index.ts';
import { ran } from '../testing/objects.ts';

const apiVersion = 'example.com/v1';
const pool = (spec, managedFields) => ({
  apiVersion,
  kind: 'Pool',
  metadata: { name: 'p', ...(managedFields && { managedFields }) },
  spec,
});
const owns = (manager, operation, spec) => ({
  manager,
  operation,
  apiVersion,
  fieldsType: 'FieldsV1',
  fieldsV1: { 'f:spec': spec },
});
const named = (name, more) => ({ [`k:{"name":"${name}"}`]: { '.': {}, 'f:name': {}, ...more } });
const apply = (spec, live) => ran({ strategy: 'apply', manager: 'me', modified: pool(spec), live });
const noteOf = ({ notes }) => notes.find(({ code }) => code === 'no-crd').message;

test('with no CRD, a list that managedFields show to be keyed keeps the items of others', () => {
  const run = apply(
    { backends: [{ name: 'c' }] },
    pool({ backends: [{ name: 'a' }, { name: 'canary', weight: 5 }] }, [
      owns('me', 'Apply', { 'f:backends': named('a') }),
      owns('them', 'Update', { 'f:backends': named('canary', { 'f:weight': {} }) }),
    ]),
  );
  expect(run.verdict.code).toBe(200);
  expect(run.after.spec.backends).toEqual([{ name: 'canary', weight: 5 }, { name: 'c' }]);
  expect(noteOf(run)).toMatch(/`spec.backends` is keyed by `name`\. It is assumed that every other list/);
  expect(run.notes.map(({ code }) => code)).not.toContain('newer-cluster');
});

test('a set that one item shows is a set in every item', () => {
  const zones = (zone) => ({ 'f:zones': { [`v:"${zone}"`]: {} } });
  const run = apply(
    {
      backends: [
        { name: 'a', zones: ['y'] },
        { name: 'b', zones: ['z'] },
      ],
    },
    pool({ backends: [{ name: 'a', zones: ['x'] }] }, [
      owns('them', 'Apply', { 'f:backends': named('a', zones('x')) }),
    ]),
  );
  expect(run.after.spec.backends[0].zones).toEqual(['x', 'y']);
  expect(run.after.metadata.managedFields.find(({ manager }) => manager === 'me').fieldsV1).toEqual({
    'f:spec': { 'f:backends': { ...named('a', zones('y')), ...named('b', zones('z')) } },
  });
  expect(noteOf(run)).toContain('`spec.backends[].zones` is a set');
});

test('a part of a key that its applier does not own is a default', () => {
  const ports = [{ port: 80, protocol: 'TCP' }];
  const item = { 'k:{"port":80,"protocol":"TCP"}': { '.': {}, 'f:port': {} } };
  const run = apply({ ports: [{ port: 80 }] }, pool({ ports }, [owns('me', 'Apply', { 'f:ports': item })]));
  expect(run.after.spec.ports).toEqual(ports);
});

test('a list of which managedFields show no item is said to be assumed atomic', () => {
  const run = apply({ hosts: ['b'] }, pool({ hosts: ['a'] }, [owns('me', 'Apply', { 'f:hosts': {} })]));
  expect(run.after.spec.hosts).toEqual(['b']);
  expect(noteOf(run)).toContain('has no CRD here. It is assumed that every list is atomic');
});

test.each([{ spec: { size: 2 } }, pool({ size: 2 })])(
  'a strategic merge of a kind with no CRD reaches the server, which refuses it (%#)',
  (modified) => {
    const { verdict, request } = runCase({
      strategy: 'strategic-merge-patch',
      modified,
      live: pool({ size: 1 }),
    });
    expect(request.body).toEqual({ spec: { size: 2 } });
    expect(verdict).toMatchObject({
      code: 415,
      cause: { message: expect.stringContaining('Use a merge patch') },
    });
  },
);

test('no CRD is asked for where a built-in kind is misspelt', () => {
  const modified = { apiVersion: 'v1', kind: 'secret', metadata: { name: 'db' } };
  const { notes } = ran({ strategy: 'kubectl-apply', modified });
  expect(notes.map(({ code }) => code)).toEqual(['no-live']);
});
