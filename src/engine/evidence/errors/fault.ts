import { longCode } from '../../explain/wording.ts';
import type { Context, Diagnosis } from './wording.ts';

/** One reason of a 422. */
export interface Fault {
  field: string;
  type: string;
  /** The value, if the server shows it, and the detail. */
  words: string;
}

export type Reading = (fault: Fault, context: Context) => Diagnosis | undefined | false;

export const says = ({ type, words }: Fault) =>
  `The server says ${longCode([type, words].filter(Boolean).join(': '))}.`;
