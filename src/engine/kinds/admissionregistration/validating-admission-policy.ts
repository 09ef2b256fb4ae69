import { checkFormat, need, repeatsIn } from '../../validation/checks.ts';
import { checkConditions } from '../../validation/conditions.ts';
import type { Field } from '../../validation/field.ts';
import { dns1035Label, dnsSubdomain, qualifiedName } from '../../validation/formats.ts';
import type { Write } from '../../validation/write.ts';
import type { KindModel } from '../model.ts';
import { ADMISSION_DEFAULTS, checkMatchConditions, checkMatchResources } from '../shared/admission.ts';
import { checkExpression, resultOf } from '../shared/expressions.ts';
import { checkJoined } from '../shared/networking.ts';
import { STATUS_ONLY_METADATA } from '../shared/status.ts';

function checkParamKind(paramKind: Field): void {
  const [apiVersion, kind] = [paramKind.at('apiVersion'), paramKind.at('kind')];
  const [version = '', group = '', extra] = apiVersion.text.split('/').reverse();
  if (extra !== undefined) apiVersion.invalid(`unexpected GroupVersion string: ${apiVersion.text}`);
  else if (need(apiVersion)) {
    if (group) checkJoined(apiVersion, dnsSubdomain, group);
    if (version) checkJoined(apiVersion, dns1035Label, version);
    else apiVersion.invalid('version must be specified');
  }
  const problems = need(kind) ? dns1035Label(kind.text.toLowerCase()) : [];
  if (problems.length > 0)
    kind.invalid(`may have mixed case, but should otherwise match: ${problems.join(',')}`);
}

function checkValidation(write: Write, validation: Field): void {
  const [message, messageExpression] = [validation.at('message'), validation.at('messageExpression')];
  checkExpression(write, validation.at('expression'), resultOf('bool'), 'expression is not specified');
  if (messageExpression.text.trim()) checkExpression(write, messageExpression, resultOf('string'));
  else if (messageExpression.isSet) messageExpression.invalid('must be non-empty if specified');
  if (message.isSet && !message.text.trim()) message.invalid('message must be non-empty if specified');
  else if (/[\n\r]/.test(message.text.trim())) message.invalid('message must not contain line breaks');
}

function checkAnnotations(write: Write, list: Field): void {
  const keys = list.items().map((annotation) => annotation.at('key'));
  for (const key of keys)
    checkFormat(key, qualifiedName, `${write.root.at('metadata', 'name').text}/${key.text}`);
  for (const key of repeatsIn(keys)) key.duplicate();
  for (const annotation of list.items())
    checkExpression(
      write,
      annotation.at('valueExpression'),
      resultOf('string', 'null_type'),
      'valueExpression is not specified',
    );
}

export const model: KindModel = {
  defaults: ADMISSION_DEFAULTS,
  validate(write) {
    const spec = write.root.at('spec');
    const [match, validations, annotations] = [
      spec.at('matchConstraints'),
      spec.at('validations'),
      spec.at('auditAnnotations'),
    ];
    if (spec.at('paramKind').isSet) checkParamKind(spec.at('paramKind'));
    if (need(match)) need(match.at('resourceRules'));
    checkMatchResources(match);
    checkMatchConditions(write, spec.at('matchConditions'));
    for (const variable of spec.at('variables').items()) {
      const name = variable.at('name');
      if (!name.text.trim()) name.required('name is not specified');
      else if (!/^[_a-z]\w*$/i.test(name.text)) name.invalid('must be a valid CEL identifier');
      checkExpression(write, variable.at('expression'), undefined, 'expression is not specified');
    }
    if (!validations.isSet && !annotations.isSet)
      for (const list of [validations, annotations])
        list.required('validations or auditAnnotations must contain at least one item');
    for (const validation of validations.items()) checkValidation(write, validation);
    checkAnnotations(write, annotations);
  },
  validateStatus({ root }) {
    checkConditions(root.at('status', 'conditions'));
    for (const warning of root.at('status', 'typeChecking', 'expressionWarnings').items()) {
      need(warning.at('warning'));
      need(warning.at('fieldRef'));
    }
  },
  generationFollows: [['spec']],
  statusIgnores: STATUS_ONLY_METADATA,
  updateNeedsVersion: true,
  rechecksName: true,
};
