import type { Address } from './address.ts';

/** Something that a real server would have checked in this request, and the model did not. */
export interface Unchecked {
  reason: string;
  address?: Address;
}
