import type { CaseOptions, Strategy } from '../case/types.ts';

/** What a paste puts on the screen, when it is more than one pane's document. */
export interface Recognized {
  form:
    | 'a patch command'
    | 'a script, of which only the first patch command is read'
    | 'a kubectl error'
    | 'a JSON Patch';
  texts: Partial<Record<'original' | 'modified' | 'live' | 'patch', string>>;
  strategy: Strategy;
  options: CaseOptions;
}
