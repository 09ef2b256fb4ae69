import { fillingZeros } from '../../decode/fill.ts';
import { checkFormat, goStruct, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { complaints, dnsLabel, dnsSubdomain, type Format } from '../../validation/formats.ts';
import { STATUS_ONLY_METADATA, type KindModel } from '../model.ts';
import { noteMandatory, validateFlowConditions } from './rules/flow-control.ts';

const VERBS = ['create', 'delete', 'deletecollection', 'get', 'list', 'patch', 'proxy', 'update', 'watch'];
const METHODS = ['ByNamespace', 'ByUser'];
const SUBJECTS = new Map([
  ['ServiceAccount', 'serviceAccount'],
  ['User', 'user'],
  ['Group', 'group'],
]);

function checkSubject(subject: Field): void {
  const kind = subject.at('kind');
  const own = SUBJECTS.get(kind.text);
  if (!own) return;
  for (const [other, name] of SUBJECTS)
    if (name !== own && subject.at(name).isSet)
      subject.at(name).forbidden(`${name} is forbidden when subject kind is not '${other}'`);
  const member = subject.at(own);
  if (!need(member, `${own} is required when subject kind is '${kind.text}'`)) return;
  const isNamed = need(member.at('name'));
  if (own !== 'serviceAccount') return;
  if (isNamed && member.at('name').text !== '*') checkFormat(member.at('name'), dnsSubdomain);
  if (need(member.at('namespace'), 'must specify namespace for service account'))
    checkFormat(member.at('namespace'), dnsLabel);
}

/** Returns the items that are left to check, which are none beside a wildcard. */
function checkWildcard(list: Field, noun: string): Field[] {
  if (!list.items().some(({ text }) => text === '*')) return list.items();
  if (list.items().length > 1) list.invalid(`if '*' is present, must not specify other ${noun}`);
  return [];
}

function checkVerbs(verbs: Field): void {
  if (checkWildcard(verbs, 'verbs').some(({ text }) => !VERBS.includes(text))) verbs.unsupported(VERBS);
}

function checkResourceRule(rule: Field): void {
  checkVerbs(rule.at('verbs'));
  checkWildcard(rule.at('apiGroups'), 'api groups');
  checkWildcard(rule.at('resources'), 'resources');
  if (!rule.at('clusterScope').isSet)
    need(
      rule.at('namespaces'),
      'resource rules that are not cluster scoped must supply at least one namespace',
    );
  for (const namespace of checkWildcard(rule.at('namespaces'), 'namespaces'))
    for (const problem of dnsLabel(namespace.text))
      namespace.invalid(`each member of this list must be '*' or a DNS-1123 label; ${problem}`);
}

const urlPath: Format = (text) =>
  complaints(
    [text === '', 'must not be empty'],
    [!text.startsWith('/'), 'must start with slash'],
    [text.includes(' '), 'must not contain white-space'],
    [text.includes('//'), 'must not contain double slash'],
    [text.replace(/\/\*$/, '').includes('*'), 'wildcard can only do suffix matching'],
  ).slice(0, 1);

function checkPolicy(rule: Field): void {
  rule.itemsAt('subjects').forEach(checkSubject);
  if (!rule.at('resourceRules').isSet && !rule.at('nonResourceRules').isSet)
    rule.required('at least one of resourceRules and nonResourceRules has to be non-empty');
  rule.itemsAt('resourceRules').forEach(checkResourceRule);
  for (const other of rule.itemsAt('nonResourceRules')) {
    checkVerbs(other.at('verbs'));
    for (const url of checkWildcard(other.at('nonResourceURLs'), 'non-resource URLs'))
      checkFormat(url, urlPath);
  }
}

export const model: KindModel = {
  defaults: { 'flowcontrol.v1.FlowSchemaSpec': fillingZeros({ matchingPrecedence: 1000 }) },
  validate(write) {
    const precedence = write.root.at('spec', 'matchingPrecedence');
    if ((precedence.number ?? 0) < 0) precedence.invalid('must be a positive value');
    if ((precedence.number ?? 0) > 10_000) precedence.invalid('must not be greater than 10000');
    if (precedence.number === 1 && write.root.at('metadata', 'name').text !== 'exempt')
      precedence.invalid("only the schema named 'exempt' may have matchingPrecedence 1");
    const method = write.root.at('spec', 'distinguisherMethod');
    if (method.isSet && !METHODS.includes(method.at('type').text))
      method.at('type').unsupported(METHODS, goStruct(method, 'type'));
    write.root.itemsAt('spec', 'rules').forEach(checkPolicy);
    noteMandatory(write);
  },
  validateStatus: validateFlowConditions,
  generationFollows: [['spec']],
  statusIgnores: STATUS_ONLY_METADATA,
  rechecksName: true,
};
