import {
  checkFormat,
  checkFormatIfSet,
  checkPort,
  leaveUnread,
  needFormat,
} from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import {
  complaints,
  dns1035Label,
  dnsSubdomain,
  pathSegment,
  patterned,
  portName,
  type Format,
} from '../../validation/formats.ts';
import type { KindModel } from '../model.ts';
import { checkEntryPoints, checkHostName, entryPointWarnings } from '../shared/networking.ts';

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
  needFormat(backend.at('service', 'name'), dns1035Label);
  if (name.isSet && number.isSet)
    backend.clashes('cannot set both port name & port number', [name, number], '');
  else if (name.isSet) checkFormat(name, portName);
  else if (number.isSet) checkPort(number);
  else backend.required('port name or number is required');
}

function checkTypedReference(reference: Field): void {
  checkFormatIfSet(reference.at('apiGroup'), dnsSubdomain);
  for (const name of ['kind', 'name']) needFormat(reference.at(name), pathSegment);
}

function checkBackend(backend: Field): void {
  const [service, resource] = [backend.at('service'), backend.at('resource')];
  if (service.isSet && resource.isSet) leaveUnread(backend);
  if (service.isSet && resource.isSet)
    backend.clashes('cannot set both resource and service backends', [service, resource], '');
  else if (service.isSet) checkServiceBackend(backend);
  else if (resource.isSet) checkTypedReference(resource);
  else backend.invalid('resource or service backend is required', '');
}

function checkPath(entry: Field): void {
  const [type, path] = [entry.at('pathType'), entry.at('path')];
  if (!type.isSet) leaveUnread(entry);
  if (!type.isSet) return void type.required('pathType must be specified');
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
    for (const rule of spec.itemsAt('rules')) {
      if (rule.at('host').isSet) checkHostName(rule.at('host'), hostFormat);
      rule.itemsAt('http', 'paths').forEach(checkPath);
    }
    for (const tls of spec.itemsAt('tls'))
      for (const host of tls.itemsAt('hosts')) checkFormat(host, hostFormat);
    const [annotation, className] = [
      root.at('metadata', 'annotations', CLASS_ANNOTATION),
      spec.at('ingressClassName'),
    ];
    if (!old && annotation.isSet && className.isSet && annotation.text !== className.text)
      annotation
        .calledAs(root, 'annotations', CLASS_ANNOTATION)
        .clashes('must match `ingressClassName` when both are specified', [annotation, className]);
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
