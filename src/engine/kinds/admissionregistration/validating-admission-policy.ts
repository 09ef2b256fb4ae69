import { checkFormat, checkJoined, checkKindName, checkUnique, need } from '../../validation/checks.ts';
import { checkConditions } from '../../validation/conditions.ts';
import type { Field } from '../../validation/field.ts';
import { dns1035Label, dnsSubdomain, qualifiedName } from '../../validation/formats.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import { ADMISSION_DEFAULTS, checkMatchConditions, checkMatchResources } from '../shared/admission.ts';
import { checkExpression, resultOf } from '../shared/expressions.ts';

function checkParamKind(paramKind: Field): void {
  const [apiVersion, kind] = [paramKind.at('apiVersion'), paramKind.at('kind')];
  const [version = '', group = '', extra] = apiVersion.text.split('/').reverse();
  if (extra !== undefined) apiVersion.invalid(`unexpected GroupVersion string: ${apiVersion.text}`);
  else if (need(apiVersion)) {
    if (group) checkJoined(apiVersion, dnsSubdomain, group);
    if (version) checkJoined(apiVersion, dns1035Label, version);
    else apiVersion.invalid('version must be specified');
  }
  if (need(kind)) checkKindName(kind);
}

function checkValidation(validation: Field): void {
  const [message, messageExpression] = [validation.at('message'), validation.at('messageExpression')];
  checkExpression(validation.at('expression'), resultOf('bool'), 'expression is not specified');
  if (messageExpression.text.trim()) checkExpression(messageExpression, resultOf('string'));
  else if (messageExpression.isSet) messageExpression.invalid('must be non-empty if specified');
  if (message.isSet && !message.text.trim()) message.invalid('message must be non-empty if specified');
  else if (/[\n\r]/.test(message.text.trim())) message.invalid('message must not contain line breaks');
}

function checkAnnotations(list: Field, policyName: string): void {
  const keys = list.inEach('key');
  for (const key of keys) checkFormat(key, qualifiedName, `${policyName}/${key.text}`);
  checkUnique(keys);
  for (const annotation of list.items())
    checkExpression(
      annotation.at('valueExpression'),
      resultOf('string', 'null_type'),
      'valueExpression is not specified',
    );
}

export const model: KindModel = {
  defaults: ADMISSION_DEFAULTS,
  validate({ root }) {
    const spec = root.at('spec');
    const [match, validations, annotations] = spec.fields(
      'matchConstraints',
      'validations',
      'auditAnnotations',
    );
    if (spec.at('paramKind').isSet) checkParamKind(spec.at('paramKind'));
    checkMatchResources(match);
    checkMatchConditions(spec.at('matchConditions'));
    for (const variable of spec.itemsAt('variables')) {
      const name = variable.at('name');
      if (!name.text.trim()) name.required('name is not specified');
      else if (!/^[_a-z]\w*$/i.test(name.text)) name.invalid('must be a valid CEL identifier');
      checkExpression(variable.at('expression'), undefined, 'expression is not specified');
    }
    if (!validations.isSet && !annotations.isSet)
      for (const list of [validations, annotations])
        list.required('validations or auditAnnotations must contain at least one item');
    for (const validation of validations.items()) checkValidation(validation);
    checkAnnotations(annotations, root.at('metadata', 'name').text);
  },
  validateStatus({ root }) {
    checkConditions(root.at('status', 'conditions'));
    for (const warning of root.itemsAt('status', 'typeChecking', 'expressionWarnings')) {
      need(warning.at('warning'));
      need(warning.at('fieldRef'));
    }
  },
  generationFollows: [['spec']],
  statusIgnores: STATUS_ONLY_METADATA,
  updateNeedsVersion: true,
  rechecksName: true,
};
