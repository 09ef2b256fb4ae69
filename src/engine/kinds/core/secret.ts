import { fill, structIn } from '../../decode/fill.ts';
import { toBase64 } from '../../text/base64.ts';
import { checkUnchanged, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { setKey } from '../../value/json.ts';
import { objectAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkDataSize, checkFrozen, decodedLength } from '../shared/data.ts';
import { jsonObjectProblem } from '../shared/json-text.ts';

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

export const model: KindModel = {
  defaults: {
    'core.v1.Secret'(secret, at) {
      fill(secret, { type: 'Opaque' }, at);
      for (const [key, text] of Object.entries(objectAt(secret, ['stringData']) ?? {})) {
        setKey(structIn(secret, 'data'), key, toBase64(text as string));
        at?.into('stringData').into(key).report('move-string-data');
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
