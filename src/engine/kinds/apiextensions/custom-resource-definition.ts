import { nodesIn } from '../../crds/definition/walk.ts';
import { formatNamed } from '../../validation/openapi-formats.ts';
import { checkJoined, checkKindName, checkOneOf, checkUnchanged, need } from '../../validation/checks.ts';
import { Field, type Write } from '../../validation/field.ts';
import { dnsSubdomain } from '../../validation/formats.ts';
import { jsonEqual, type Json, type JsonObject } from '../../value/json.ts';
import { listAt, valueAt } from '../../value/path.ts';
import type { KindModel } from '../model.ts';
import { checkStoredVersions, CRD_DEFAULTS, recordStorageVersion } from './rules/storage.ts';
import { checkLabelName, checkVersions } from './rules/versions.ts';
import { checkClient, checkReviewVersions } from '../shared/webhooks.ts';
import { parseRequestUri } from '../../validation/urls.ts';

function checkConversion(conversion: Field): void {
  const strategy = conversion.at('strategy');
  const client = conversion.at('webhook', 'clientConfig').calledAs(conversion, 'webhookClientConfig');
  const versions = conversion
    .at('webhook', 'conversionReviewVersions')
    .calledAs(conversion, 'conversionReviewVersions');
  if (need(strategy)) checkOneOf(strategy, ['None', 'Webhook']);
  if (strategy.text === 'Webhook') {
    if (need(client, 'required when strategy is set to Webhook')) checkClient(client);
    if (need(versions)) checkReviewVersions(versions);
  } else {
    const needless = 'should not be set when strategy is not set to Webhook';
    if (client.isSet) client.forbidden(needless);
    if (versions.items().length > 0) versions.forbidden(needless);
  }
}

function checkUnchangeable({ root, old }: Write): void {
  const spec = root.at('spec');
  // The server establishes a CRD a moment after storing it, so one with no conditions yet counts as established.
  const conditions = listAt(old, ['status', 'conditions']);
  const isEstablished =
    conditions.length === 0 ||
    conditions.some(
      (each) => valueAt(each, ['type']) === 'Established' && valueAt(each, ['status']) === 'True',
    );
  const fixed = [
    spec.at('group'),
    spec.at('names', 'plural'),
    ...(isEstablished ? [spec.at('scope'), spec.at('names', 'kind')] : []),
  ];
  for (const field of fixed) checkUnchanged(field);
}

function checkPreserving({ root }: Write): void {
  const spec = root.at('spec');
  const [preserves, strategy] = [spec.at('preserveUnknownFields'), spec.at('conversion', 'strategy')];
  if (!preserves.value) return;
  if (schemaNodesOf(root).some((node) => node.at('default').isSet))
    preserves.invalid('must be false in order to use defaults in the schema');
  if (strategy.text !== 'None') strategy.invalid('must be None if spec.preserveUnknownFields is true');
  if (!preserves.old)
    preserves.invalid(
      'cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead',
    );
}

const schemaNodesOf = (crd: Field) =>
  crd.itemsAt('spec', 'versions').flatMap((version) => nodesIn(version.at('schema', 'openAPIV3Schema')));

const unknownFormatsOf = (crd: JsonObject | undefined) =>
  new Set(
    schemaNodesOf(new Field(crd, { faults: [] }))
      .filter((node) => node.at('type').text === 'string')
      .map((node) => node.at('format').text)
      .filter((format) => format && !formatNamed(format)),
  );

const APPROVAL = 'api-approved.kubernetes.io';

export function checkNames(names: Field): void {
  const [kind, listKind] = [names.at('kind'), names.at('listKind')];
  const given = (...fields: Field[]) => fields.filter(({ text }) => text);
  given(names.at('plural'), names.at('singular')).forEach(checkLabelName);
  given(kind, listKind).forEach(checkKindName);
  [...names.itemsAt('shortNames'), ...names.itemsAt('categories')].forEach(checkLabelName);
  if (kind.text && kind.text === listKind.text) listKind.invalid('kind and listKind may not be the same');
}

function checkGroup(group: Field): void {
  if (need(group) && checkJoined(group, dnsSubdomain) && !group.text.includes('.'))
    group.invalid('should be a domain with at least one dot');
}

/** Kubernetes' own groups need a link to their API review. */
function checkApproval({ root, old }: Write): void {
  if (!/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(root.at('spec', 'group').text)) return;
  const stateOf = (text: Json | undefined) =>
    typeof text !== 'string' || !text
      ? 'missing'
      : text.startsWith('unapproved') || parseRequestUri(text)?.host
        ? 'given'
        : 'invalid';
  const approval = root.at('metadata', 'annotations').key(APPROVAL);
  const state = stateOf(approval.value);
  if (old && state === stateOf(approval.old)) return;
  const [rule, link] = [
    `protected groups must have approval annotation "${APPROVAL}"`,
    'see https://github.com/kubernetes/enhancements/pull/1111',
  ];
  if (state === 'missing') approval.required(`${rule}, ${link}`);
  if (state === 'invalid')
    approval.invalid(`${rule} with either a URL or a reason starting with "unapproved", ${link}`);
}

export const model: KindModel = {
  defaults: CRD_DEFAULTS,
  name: dnsSubdomain,
  validate(write) {
    const { root, old } = write;
    const [spec, name] = [root.at('spec'), root.at('metadata', 'name')];
    const fullName = `${spec.at('names', 'plural').text}.${spec.at('group').text}`;
    for (const given of old ? [] : [name, root.at('metadata', 'generateName')])
      if (given.text && given.text !== fullName) given.invalid('must be spec.names.plural+"."+spec.group');
    checkGroup(spec.at('group'));
    if (need(spec.at('scope'))) checkOneOf(spec.at('scope'), ['Cluster', 'Namespaced']);
    checkVersions(write);
    for (const key of ['plural', 'singular', 'kind', 'listKind']) need(spec.at('names', key));
    checkNames(spec.at('names'));
    checkConversion(spec.at('conversion'));
    for (const check of [checkUnchangeable, checkStoredVersions, checkApproval, checkPreserving])
      check(write);
  },
  validateStatus: ({ root }) => checkNames(root.at('status', 'acceptedNames')),
  warn({ object, old }) {
    if (jsonEqual(object['spec'], old?.['spec'])) return [];
    const known = unknownFormatsOf(old);
    return [...unknownFormatsOf(object)]
      .filter((format) => !known.has(format))
      .map((format) => `unrecognized format ${JSON.stringify(format)}`);
  },
  prepare: recordStorageVersion,
  statusIgnores: [['metadata']],
  generationFollows: [['spec']],
  updateNeedsVersion: true,
};
