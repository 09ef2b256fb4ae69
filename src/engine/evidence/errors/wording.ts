import type { ServedType } from '../../kinds/model.ts';
import type { SenderId } from '../../senders/catalog.ts';
import type { EvidenceCode } from '../finding.ts';
import type { Subject } from '../subject.ts';
import type { Verb } from './wrapping.ts';

/** What is known beside the server's own words. */
export interface Context {
  subject: Subject;
  sender?: SenderId;
  verb?: Verb;
  /** The words that follow those that the pattern matched, up to the next message. */
  rest: string;
  /** The whole record, with the tool's wrapping. */
  record: string;
  /** Of a built-in kind. */
  type: () => ServedType | undefined;
}

export interface Diagnosis {
  code: EvidenceCode;
  title: string;
  message: string;
  ways?: string[];
  /** As the server writes them. */
  fields?: string[];
  /** What would show the rest, if that is not the object itself. `null` if nothing is open. */
  command?: string | null;
}

/** One kind of message. It is looked for anywhere in a record, whatever stands around it. */
export interface Wording {
  pattern: RegExp;
  /** What follows is someone else's prose, in which no other message is looked for. */
  isQuoting?: boolean;
  /** Nothing, if these words do not show a refused write after all. */
  explain(groups: (string | undefined)[], context: Context): Diagnosis | undefined;
}

/** A field as the server writes it: `spec.ports[0].name`, `.spec.containers[name="app"].image`. */
export const FIELD = String.raw`(?:[\w$/.*~-]|\[[^\]]{0,300}\]){1,400}`;

/** Any Go program has the errors of Go's decoders, so those count only beside a sign of a write. */
export const showsWrite = ({ subject, sender, verb, record }: Context): boolean =>
  Boolean(subject.kind ?? sender ?? verb) ||
  /from server|request is invalid|strict decoding|unable to decode|error validating|\bpatch\b/.test(record);

export const isHelm = (sender: SenderId | undefined): boolean => sender === 'helm3' || sender === 'helm4';

export const IS_IMMUTABLE =
  /immutable|may not (?:be )?change|updates to \w+ (?:spec )?.{0,40}forbidden|updates to statefulset spec|can ?not (?:be )?(?:chang|updat|modif)|can not be less than (?:previous|status)|may not be updated|may not add or remove containers/i;
