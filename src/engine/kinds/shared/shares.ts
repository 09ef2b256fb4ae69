import { checkAtLeast, checkFormat } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import { patterned } from '../../validation/formats.ts';

const percent = patterned(
  "a valid percent string must be a numeric string followed by an ending '%'",
  '[0-9]+%',
  ['1%', '93%'],
);

/** Checks a count or a percentage, and returns its number. */
export function checkShare(share: Field, mostPercent = 100): number {
  checkAtLeast(share, 0);
  if (typeof share.value !== 'string') return share.number ?? 0;
  if (!checkFormat(share, percent)) return /^[-+]?\d+$/.test(share.text) ? Number(share.text) : 0;
  if (Number.parseInt(share.text) > mostPercent) share.invalid('must not be greater than 100%');
  return Number.parseInt(share.text);
}
