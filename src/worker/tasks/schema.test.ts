import { expect, test } from 'vitest';
import { schema } from '../../inputs/schema.ts';
import { check, exports, tree, whatIf } from './schema.ts';

const version = (name, key) => `  - name: ${name}
    served: true
    storage: ${name === 'v2'}
    schema:
      openAPIV3Schema:
        properties:
          logging:
            description: Wrapped as a generator
              would wrap it.
            items:
              properties:
                # Where the lines go.
                sinks:
                  items:
                    properties:
                      ${key}:
                        type: string
                    type: object
                  type: array
              type: object
            maxItems: 1
            type: array
        type: object
`;
const crdOf = (kind) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: logs.example.com}
spec:
  group: example.com
  names: {kind: ${kind}, plural: logs}
  versions:
${version('v1', 'host')}${version('v2', 'name')}`;
const source = crdOf('Log');

/** Takes the first suggestion for a field, as its button does. */
function advised(inputs, field, name) {
  const { id, findings } = check(inputs);
  const { target, suggestions } = findings.find((found) => found.field === field && found.version === name);
  const tried = { of: id, version: name, field: target, marking: suggestions[0].marking };
  return { ...inputs, field: target, version: name, markings: [...inputs.markings, tried] };
}
const embedded = advised(schema({ source }), 'logging', 'v1');
const keyed = advised(embedded, 'logging.sinks', 'v1');

test('the export marks the lines that a marker adds', () => {
  const { crd, crdMarks } = exports(keyed);
  const marked = crdMarks.lines.map(({ line }) => crd.split('\n')[line - 1].trim());
  expect(marked).toContain('x-kubernetes-list-type: map');
  expect(marked).not.toContain('kind: CustomResourceDefinition');
});

test('advice inside an embedded list is tried, and exported with no other line changed', () => {
  const { before, after } = whatIf(keyed);
  expect([before.outcome, after.outcome]).toEqual(['conflict', 'merge']);
  expect(exports(keyed).crd).toBe(
    source.replace(
      /^ {12}items:[^]*?^ {12}type: array\n/m,
      `            properties:
              # Where the lines go.
              sinks:
                items:
                  properties:
                    host:
                      type: string
                  required:
                  - host
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - host
                x-kubernetes-list-type: map
            type: object
`,
    ),
  );
});

test('a row inside an embedded list chooses the field that it came from', () => {
  const { rows } = tree({ inputs: embedded, toggled: [] });
  expect(rows.find(({ field }) => field === 'logging.sinks').target).toBe('logging[].sinks');
});

test('advice for one version leaves the others as they were', () => {
  expect(check(keyed).findings.map((found) => `${found.version} ${found.field}`)).toEqual([
    'v2 logging',
    'v2 logging[].sinks',
  ]);
});

test('a marking with no version skips the versions that lack its key', () => {
  const markings = [{ field: 'logging[].sinks', marking: { as: 'map', keys: ['name'] } }];
  expect(exports(schema({ source, markings })).crd.match(/list-type: map/g)).toHaveLength(1);
});

test('markings stay with the CRD that they were tried on', () => {
  expect(exports({ ...keyed, source: crdOf('Other') }).crd).toBe(crdOf('Other'));
});
