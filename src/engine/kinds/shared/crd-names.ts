import { parseRequestUri } from '../../custom/formats/url.ts';
import { checkKindName } from '../../custom/structure.ts';
import { need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { dnsSubdomain } from '../../validation/formats.ts';
import type { Write } from '../../validation/write.ts';
import type { Json } from '../../value/json.ts';
import { checkLabelName } from './crd-versions.ts';

const APPROVAL = 'api-approved.kubernetes.io';

export function checkNames(names: Field): void {
  const [kind, listKind] = [names.at('kind'), names.at('listKind')];
  const given = (...fields: Field[]) => fields.filter(({ text }) => text);
  given(names.at('plural'), names.at('singular')).forEach(checkLabelName);
  given(kind, listKind).forEach(checkKindName);
  [...names.at('shortNames').items(), ...names.at('categories').items()].forEach(checkLabelName);
  if (kind.text && kind.text === listKind.text) listKind.invalid('kind and listKind may not be the same');
}

export function checkGroup(group: Field): void {
  if (!need(group)) return;
  const problems = dnsSubdomain(group.text);
  if (problems.length > 0) group.invalid(problems.join(','));
  else if (!group.text.includes('.')) group.invalid('should be a domain with at least one dot');
}

/** Kubernetes' own groups need a link to their API review. */
export function checkApproval({ root, old }: Write): void {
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
