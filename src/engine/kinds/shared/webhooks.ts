import {
  checkBetween,
  checkFormat,
  checkUnique,
  keepable,
  leaveUnread,
  need,
  repeatsIn,
} from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { dns1035Label, dnsSubdomain } from '../../validation/formats.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { ADMISSION_DEFAULTS, checkAdmissionRule, checkMatchConditions } from './admission.ts';
import { checkDomain } from './networking.ts';

const URL_FORM = '; desired format: https://host[/path]';
const URL_PARTS =
  /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?[^?#]*(?:\?([^#]*))?(?:#(.*))?$/is;

function checkUrl(url: Field): void {
  const [, scheme = '', user, host, query, fragment] = URL_PARTS.exec(url.text) ?? [];
  if (scheme.toLowerCase() !== 'https')
    url.invalid(`'https' is the only allowed URL scheme${URL_FORM}`, scheme.toLowerCase());
  if (!host) url.invalid(`host must be specified${URL_FORM}`, '');
  if (user !== undefined) url.invalid('user information is not permitted in the URL', user);
  if (fragment) url.invalid('fragments are not permitted in the URL', fragment);
  if (query) url.invalid('query parameters are not permitted in the URL', query);
  if (host?.includes(' '))
    url.required(
      `url must be a valid URL: parse ${JSON.stringify(url.text)}: invalid character " " in host name${URL_FORM}`,
    );
}

function checkService(service: Field): void {
  // The server blames each of these for the other.
  need(service.at('name').calledAs(service, 'namespace'));
  need(service.at('namespace').calledAs(service, 'name'));
  checkBetween(service.at('port'), 1, 65_535, 'port is not valid: must be between 1 and 65535, inclusive');
  const path = service.at('path');
  if (path.text === '' || path.text === '/') return;
  if (!path.text.startsWith('/')) path.invalid("must start with a '/'");
  for (const [index, segment] of path.text.slice(1).replace(/\/$/, '').split('/').entries()) {
    if (!segment) path.invalid(`segment[${index}] may not be empty`);
    else for (const problem of dnsSubdomain(segment)) path.invalid(`segment[${index}]: ${problem}`);
  }
}

export function checkClient(client: Field): void {
  const [url, service] = [client.at('url'), client.at('service')];
  if (url.isSet) leaveUnread(service);
  if (url.isSet === service.isSet)
    client.required('exactly one of url or service is required').rivals = url.isSet
      ? [url.address, service.address]
      : undefined;
  else if (url.isSet) checkUrl(url);
  else checkService(service);
}

export function checkReviewVersions(list: Field): void {
  if (!need(list, 'must specify one of v1, v1beta1')) return;
  const repeated = repeatsIn(list.items());
  for (const version of repeated) version.invalid('duplicate version');
  for (const version of list.items())
    if (!repeated.some(({ text }) => text === version.text)) checkFormat(version, dns1035Label);
  if (!list.items().some(({ text }) => text === 'v1' || text === 'v1beta1'))
    keepable(list, () => list.invalid('must include at least one of v1, v1beta1'));
}

export const WEBHOOK_CONFIGURATION: KindModel = {
  defaults: ADMISSION_DEFAULTS,
  validate({ root }) {
    const webhooks = root.itemsAt('webhooks');
    for (const webhook of webhooks) {
      checkDomain(webhook.at('name'), 3);
      checkClient(webhook.at('clientConfig'));
      webhook.itemsAt('rules').forEach(checkAdmissionRule);
      checkLabelSelector(webhook.at('namespaceSelector'));
      checkLabelSelector(webhook.at('objectSelector'));
      checkReviewVersions(webhook.at('admissionReviewVersions'));
      checkMatchConditions(webhook.at('matchConditions'));
    }
    checkUnique(webhooks.map((webhook) => webhook.at('name')).filter(({ text }) => text));
  },
  generationFollows: [['webhooks']],
  updateNeedsVersion: true,
  rechecksName: true,
};
