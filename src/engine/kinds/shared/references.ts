import { checkFormatIfSet, needFormat } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { dnsSubdomain, pathSegment } from '../../validation/formats.ts';

/** A reference by API group, kind and name. */
export function checkTypedReference(reference: Field): void {
  checkFormatIfSet(reference.at('apiGroup'), dnsSubdomain);
  for (const name of ['kind', 'name']) needFormat(reference.at(name), pathSegment);
}
