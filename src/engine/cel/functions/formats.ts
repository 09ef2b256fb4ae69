import {
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  labelValue,
  qualifiedName,
  type Format,
} from '../../validation/formats.ts';
import { formatNamed } from '../../validation/openapi-formats.ts';
import { box, optional } from '../values.ts';
import { overload } from './overload.ts';

/** A prefix may end in a dash. The server hides the dash by overwriting it and the character before. */
const prefixOf =
  (format: Format): Format =>
  (text) =>
    format(text.replace(/.-$/s, 'a'));

const openApi =
  (name: string, complaint: string): Format =>
  (text) =>
    formatNamed(name)?.(text) ? [] : [complaint];

const FORMATS = new Map<string, Format>(
  Object.entries({
    dns1123Label: dnsLabel,
    dns1123Subdomain: dnsSubdomain,
    dns1035Label,
    dns1123LabelPrefix: prefixOf(dnsLabel),
    dns1123SubdomainPrefix: prefixOf(dnsSubdomain),
    dns1035LabelPrefix: prefixOf(dns1035Label),
    qualifiedName,
    labelValue,
    uri: openApi('uri', 'invalid URI'),
    uuid: openApi('uuid', 'does not match the UUID format'),
    byte: openApi('byte', 'invalid base64'),
    date: openApi('date', 'invalid date'),
    datetime: openApi('datetime', 'invalid datetime'),
  }),
);

export const NAMED_FORMATS = [
  ...[...FORMATS.keys()].map((name) => overload(`format.${name}`, [], () => box('format', name))),
  overload('format.named', ['string'], (name) =>
    optional(FORMATS.has(name) ? box('format', name) : undefined),
  ),
  overload('.validate', ['format', 'string'], ({ value }, text) => {
    const problems = FORMATS.get(value)?.(text) ?? [];
    return optional(problems.length > 0 ? problems : undefined);
  }),
];
