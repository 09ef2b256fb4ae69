import type { Address } from '../../value/path.ts';
import type { FindingKind, Fix } from '../types.ts';

/** A change that might help. It is offered only if running it shows that it does, and is safe. */
export interface Candidate extends Fix {
  /** The fields that it is for, if only some of its finding's. */
  only?: Address[];
  /** Other fields that it has to change. */
  touches?: Address[];
  /** What it promises for its fields. Unless it says, the lost are as Live has them and the left behind are gone. */
  leaves?: 'as-live' | 'gone' | 'changed';
  /** A finding that it brings on its own fields on purpose, as force overwrites another's value. */
  accepts?: FindingKind;
  /** Of the candidates that share this, only the first that holds is offered. */
  goal?: string;
  /** It corrects the question and not the change, so it only has to run. */
  reframes?: boolean;
}

/** What a candidate promises and costs. */
export type Terms = Omit<Candidate, 'label' | 'change'>;

/** A candidate, unless it does not fit the case. */
export type Offer = Candidate | undefined | false;

export const amended = (candidate: Candidate | undefined, terms: Terms): Candidate | undefined =>
  candidate && { ...candidate, ...terms };
