import { checkFormat, checkOneOf, checkPort, leaveUnread, need } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import {
  complaints,
  dns1035Label,
  dnsSubdomain,
  patterned,
  portName,
  type Format,
} from '../../validation/formats.ts';
import type { KindModel } from '../model.ts';
import { checkEntryPoints, checkHostName, entryPointWarnings } from '../shared/networking.ts';
import { checkTypedReference } from '../shared/references.ts';

const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';

const wildcardHost = patterned(
  "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
  '\\*\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*',
  ['*.example.com'],
  253,
);
const hostFormat: Format = (text) => (text.includes('*') ? wildcardHost(text) : dnsSubdomain(text));

function checkServiceBackend(backend: Field): void {
  const [name, number] = [backend.at('service', 'port', 'name'), backend.at('service', 'port', 'number')];
  if (need(backend.at('service', 'name'))) checkFormat(backend.at('service', 'name'), dns1035Label);
  if (name.isSet && number.isSet)
    backend.invalid('cannot set both port name & port number', '').rivals = [name.address, number.address];
  else if (name.isSet) checkFormat(name, portName);
  else if (number.isSet) checkPort(number);
  else backend.required('port name or number is required');
}

function checkBackend(backend: Field): void {
  const [service, resource] = [backend.at('service'), backend.at('resource')];
  if (service.isSet && resource.isSet) leaveUnread(backend);
  if (service.isSet && resource.isSet)
    backend.invalid('cannot set both resource and service backends', '').rivals = [
      service.address,
      resource.address,
    ];
  else if (service.isSet) checkServiceBackend(backend);
  else if (resource.isSet) checkTypedReference(resource);
  else backend.invalid('resource or service backend is required', '');
}

function checkPath(entry: Field): void {
  const [type, path] = [entry.at('pathType'), entry.at('path')];
  if (!type.isSet) leaveUnread(entry);
  if (!type.isSet) return void type.required('pathType must be specified');
  checkOneOf(type, ['Exact', 'ImplementationSpecific', 'Prefix']);
  const isStrict = type.text === 'Exact' || type.text === 'Prefix';
  if ((isStrict || (type.text === 'ImplementationSpecific' && path.isSet)) && !path.text.startsWith('/'))
    path.invalid('must be an absolute path');
  if (isStrict) {
    for (const part of ['//', '/./', '/../', '%2f', '%2F'])
      if (path.text.includes(part)) path.invalid(`must not contain '${part}'`);
    for (const end of ['/..', '/.']) if (path.text.endsWith(end)) path.invalid(`cannot end with '${end}'`);
  }
  checkBackend(entry.at('backend'));
}

export const model: KindModel = {
  validate({ root, old }) {
    const spec = root.at('spec');
    if (spec.at('defaultBackend').isSet) checkBackend(spec.at('defaultBackend'));
    else if (!spec.at('rules').isSet)
      spec.invalid('either `defaultBackend` or `rules` must be specified', null);
    for (const rule of spec.at('rules').items()) {
      if (rule.at('host').isSet) checkHostName(rule.at('host'), hostFormat);
      if (rule.at('http').isSet) need(rule.at('http', 'paths'));
      rule.at('http', 'paths').items().forEach(checkPath);
    }
    for (const tls of spec.at('tls').items())
      for (const host of tls.at('hosts').items()) checkFormat(host, hostFormat);
    const [annotation, className] = [
      root.at('metadata', 'annotations', CLASS_ANNOTATION),
      spec.at('ingressClassName'),
    ];
    if (!old && annotation.isSet && className.isSet && annotation.text !== className.text)
      annotation
        .calledAs(root, 'annotations', CLASS_ANNOTATION)
        .invalid('must match `ingressClassName` when both are specified').rivals = [
        annotation.address,
        className.address,
      ];
  },
  validateStatus: ({ root }) => checkEntryPoints(root.at('status', 'loadBalancer', 'ingress')),
  warn: ({ root, old }) =>
    complaints([
      !old &&
        root.at('metadata', 'annotations', CLASS_ANNOTATION).isSet &&
        !root.at('spec', 'ingressClassName').isSet,
      `annotation "${CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`,
    ]),
  warnStatus: entryPointWarnings,
  generationFollows: [['spec']],
  rechecksName: true,
};
