import fc from 'fast-check';
import { explainCase, runCase } from '../index.ts';

export const object = (apiVersion, kind, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'demo', ...metadata },
  ...rest,
});
export const configMap = (data, metadata = {}) => object('v1', 'ConfigMap', { data }, metadata);
export const node = (finalizers, metadata = {}) => object('v1', 'Node', {}, { finalizers, ...metadata });
export const app = (rest = {}) => ({ name: 'app', image: 'web:1', ...rest });
export const deployment = (pod = {}, spec = {}, metadata = {}) =>
  object(
    'apps/v1',
    'Deployment',
    {
      spec: {
        selector: { matchLabels: { app: 'demo' } },
        template: { metadata: { labels: { app: 'demo' } }, spec: { containers: [app()], ...pod } },
        ...spec,
      },
    },
    metadata,
  );
export const podPatch = (spec) => ({ spec: { template: { spec } } });

export function ran(input) {
  const outcome = runCase(input);
  if (outcome.status !== 'ran') throw new Error(outcome.message ?? outcome.error.message);
  return outcome;
}

export const findingsOf = (input) => explainCase(ran(input)).findings;

export const SEEDED = { seed: 20_250_101, numRuns: 300 };

/** Few keys and values, so that two documents overlap; among them those that trip up JavaScript and pointers. */
export function documents({ nulls = true } = {}) {
  const key = fc.constantFrom('a', 'b', 'c', '', '__proto__', 'constructor', 'x/y', '~1', '0');
  const scalar = fc.constantFrom(
    0,
    1,
    1.5,
    2n ** 60n + 1n,
    true,
    false,
    '',
    'a',
    'ü',
    ...(nulls ? [null] : []),
  );
  return fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, scalar, fc.array(tie('value'), { maxLength: 5 }), tie('object')),
    object: fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  }));
}

export function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Texts that are a few random edits away from good ones. */
export function mutations(...seeds) {
  const scrap = fc.constantFrom(
    ...'{}[]()"\'`:,*&|-\\/~$#<\n\t 0'.split(''),
    'null',
    '__proto__',
    '999999999999999999999',
    '\0',
    '\ud800',
    '',
  );
  const edit = fc.tuple(fc.nat(), fc.nat(12), scrap);
  return fc
    .tuple(fc.constantFrom(...seeds), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([seed, edits]) =>
      edits.reduce(
        (text, [at, length, put]) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + length),
        seed,
      ),
    );
}

/** Values in which a few places hold something of another shape. */
export function corruptions(...seeds) {
  const replace = (value, route, put) => {
    const keys = typeof value === 'object' && value ? Object.keys(value) : [];
    if (route.length === 0 || keys.length === 0) return put;
    const key = keys[route[0] % keys.length];
    const child = replace(value[key], route.slice(1), put);
    return Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
  };
  const edit = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 12, size: 'max' }),
    fc.constantFrom(null, 0, -1, '', 'x', true, [], {}, [null], [[]], { a: null }, ['set'], ['object', 1]),
  );
  return fc
    .tuple(fc.constantFrom(...seeds), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([seed, edits]) => edits.reduce((value, [route, put]) => replace(value, route, put), seed));
}
