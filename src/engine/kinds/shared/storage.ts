import { amountOf } from '../../decode/quantity.ts';
import { byteLength } from '../../text/format.ts';
import { checkFormat, forbidChange, need, tooLong } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { qualifiedName } from '../../validation/formats.ts';

export function checkProvisioner(name: Field): void {
  if (need(name)) checkFormat(name, qualifiedName, name.text.toLowerCase());
}

export function checkParameters(parameters: Field): void {
  const keys = parameters.keys();
  if (keys.length > 512) return void tooLong(parameters, 512);
  if (keys.includes('')) parameters.invalid('field can not be empty.', '');
  if (keys.reduce((size, key) => size + byteLength(key + parameters.at(key).text), 0) > 262_144)
    tooLong(parameters, 262_144);
}

export function forbidUpdates(root: Field, ...names: string[]): void {
  for (const name of names) forbidChange(root.at(name), `updates to ${name} are forbidden.`);
}

export function checkSigned(size: Field): void {
  const amount = amountOf(size.value);
  if (amount < 0n) size.invalid('must be a valid resource quantity', amount / 10n ** 9n);
}
