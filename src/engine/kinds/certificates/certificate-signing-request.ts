import { structsIn } from '../../decode/fill.ts';
import { checkOneOf, checkUnique, forbidChange, need } from '../../validation/checks.ts';
import type { Field, Validator, Write } from '../../validation/field.ts';
import { dnsLabel, dnsSubdomain } from '../../validation/formats.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { valueAt, withValueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { without } from '../shared/gates.ts';

const REQUESTER = ['spec.username', 'spec.uid', 'spec.groups', 'spec.extra'];
const VERDICTS = ['Approved', 'Denied'];
const CONDITIONS = ['status', 'conditions'];

function checkRequest({ root, old }: Write): void {
  const request = root.at('spec', 'request');
  if (!atob(request.text).includes('-----BEGIN CERTIFICATE REQUEST-----'))
    request.invalid('PEM block type must be CERTIFICATE REQUEST', request.value ?? null);
  else if (!old)
    request.leaveUnchecked(
      'Whether the request is well formed and signed. The server also fills in who you are.',
    );
}

function checkSigner(signer: Field): void {
  if (!need(signer)) return;
  const [domain = '', path, extra] = signer.text.split('/');
  if (path === undefined || extra !== undefined)
    return void signer.invalid(
      "must be a fully qualified domain and path of the form 'example.com/signer-name'",
    );
  for (const [text, format] of [
    [domain, dnsLabel],
    [path, dnsSubdomain],
  ] as const) {
    const label = text.split('.').find((part) => format(part).length > 0);
    for (const problem of label === undefined ? [] : format(label))
      signer.invalid(`validating label ${JSON.stringify(label)}: ${problem}`, text);
  }
  if (!domain.includes('.'))
    signer.invalid('should be a domain with at least two segments separated by dots', domain);
}

const validateStatus: Validator = ({ root }) => {
  const [list, certificate] = [root.at('status', 'conditions'), root.at('status', 'certificate')];
  for (const condition of list.items()) {
    need(condition.at('type'));
    const isFinal = [...VERDICTS, 'Failed'].includes(condition.at('type').text);
    if (need(condition.at('status')))
      checkOneOf(condition.at('status'), isFinal ? ['True'] : ['False', 'True', 'Unknown']);
  }
  checkUnique(list.inEach('type'));
  const failures = (conditions: Json | undefined) =>
    structsIn(conditions).filter(({ type }) => type === 'Failed').length;
  if (failures(list.value) < failures(list.old))
    list.forbidden('updates may not remove a condition of type "Failed"');
  if (certificate.old) forbidChange(certificate, 'updates may not modify existing certificate content');
  if (!certificate.isSet || certificate.value === certificate.old) return;
  if (atob(certificate.text).includes('-----BEGIN '))
    certificate.leaveUnchecked('Whether the certificate is well formed.');
  else certificate.invalid('must contain at least one CERTIFICATE PEM block', '<certificate data>');
};

/** Only the `approval` subresource gives a verdict. Times that a condition lacks are filled in. */
function prepareStatus(request: JsonObject, old: JsonObject, now: string): JsonObject {
  const [sent, stored] = [structsIn(valueAt(request, CONDITIONS)), structsIn(valueAt(old, CONDITIONS))];
  const isVerdict = ({ type }: JsonObject) => VERDICTS.includes(type as string);
  const conditions = [...stored.filter(isVerdict), ...sent.filter((condition) => !isVerdict(condition))].map(
    (condition) => {
      const earlier = stored.find(
        ({ type, status }) => type === condition['type'] && status === condition['status'],
      );
      return {
        ...condition,
        lastUpdateTime: condition['lastUpdateTime'] ?? now,
        lastTransitionTime: condition['lastTransitionTime'] ?? earlier?.['lastTransitionTime'] ?? now,
      };
    },
  );
  return withValueAt(request, CONDITIONS, conditions.length > 0 ? conditions : undefined);
}

export const model: KindModel = {
  validate(write) {
    const usages = write.root.at('spec', 'usages');
    checkRequest(write);
    checkSigner(write.root.at('spec', 'signerName'));
    need(usages);
    checkUnique(usages.items());
  },
  validateStatus,
  unowned: { main: [['spec'], ['status']], status: [['spec'], CONDITIONS] },
  prepare: (request, old) =>
    old ? { ...request, spec: old['spec'] ?? null } : REQUESTER.reduce(without, request),
  prepareStatus,
};
