import { fill, structIn } from '../../decode/fill.ts';
import { toBase64 } from '../../text/base64.ts';
import { checkUnchanged, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { isObject, setKey, type Json } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkDataSize, checkFrozen, decodedLength } from '../shared/data.ts';
import { goKindOf } from '../../decode/mismatch.ts';

const HIDDEN = '<secret contents redacted>';

/** Docker's files must hold a JSON object. */
function checkDockerFile(file: Field): void {
  if (!file.isSet) return void file.required();
  const problem = jsonObjectProblem(atob(file.text));
  if (problem) file.invalid(problem, HIDDEN);
}

function needKeys(data: Field, ...keys: string[]): void {
  for (const key of keys) if (!data.at(key).isSet) data.key(key).required();
}

const CHECK_BY_TYPE = new Map<string, (data: Field, secret: Field) => unknown>([
  [
    'kubernetes.io/service-account-token',
    (_, secret) => need(secret.at('metadata', 'annotations').key('kubernetes.io/service-account.name')),
  ],
  ['kubernetes.io/dockercfg', (data) => checkDockerFile(data.key('.dockercfg'))],
  ['kubernetes.io/dockerconfigjson', (data) => checkDockerFile(data.key('.dockerconfigjson'))],
  [
    'kubernetes.io/basic-auth',
    (data) =>
      data.at('username').isSet || data.at('password').isSet || needKeys(data, 'username', 'password'),
  ],
  ['kubernetes.io/ssh-auth', (data) => need(data.key('ssh-privatekey'))],
  ['kubernetes.io/tls', (data) => needKeys(data, 'tls.crt', 'tls.key')],
]);

/** The server tries to load the pair. Only text that is no PEM at all is told apart here. */
function tlsWarnings(data: Field): string[] {
  const isPem = (key: string) => atob(data.at(key).text).includes('-----BEGIN ');
  if (!isPem('tls.crt')) return ['tls: failed to find any PEM data in certificate input'];
  return isPem('tls.key') ? [] : ['tls: failed to find any PEM data in key input'];
}

/** Why Go could not read a text as a JSON object. Its words are known for the commonest causes only. */
function jsonObjectProblem(text: string): string | undefined {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    const [first] = text.trim();
    if (first === undefined) return 'unexpected end of JSON input';
    return /[[{"\dtfn-]/.test(first)
      ? 'is not valid JSON'
      : `invalid character '${first}' looking for beginning of value`;
  }
  if (value === null || isObject(value)) return undefined;
  return `json: cannot unmarshal ${goKindOf(value)} into Go value of type map[string]interface {}`;
}

export const model: KindModel = {
  defaults: {
    'core.v1.Secret'(secret, at) {
      fill(secret, { type: 'Opaque' }, at);
      for (const [key, text] of Object.entries(objectAt(secret, ['stringData']) ?? {})) {
        setKey(structIn(secret, 'data'), key, toBase64(text as string));
        at?.into('stringData', key).report('move-string-data');
      }
      delete secret['stringData'];
    },
  },
  validate(write) {
    const { root } = write;
    const data = root.at('data');
    checkUnchanged(root.at('type'));
    checkFrozen(write, 'data');

    checkDataSize(
      data,
      data.keys().reduce((size, key) => size + decodedLength(data.at(key).text), 0),
    );
    CHECK_BY_TYPE.get(root.at('type').text)?.(data, root);
  },
  warn: ({ root }) => (root.at('type').text === 'kubernetes.io/tls' ? tlsWarnings(root.at('data')) : []),
  rechecksName: true,
};
