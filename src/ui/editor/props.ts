import type { Completion, Marks, Problem, TextPosition } from '../../report/types.ts';

export interface Paste {
  pasted: string;
  /** The whole text, after and before. */
  text: string;
  previous: string;
}

export interface EditorProps {
  /** The name of its pane, by which lines are linked and lessons point. */
  name: string;
  value: string;
  /** Absent for a read-only editor. */
  onChange?: (text: string) => void;
  /** Follows `onChange` when a whole block of text arrives at once. */
  onPaste?: (paste: Paste) => void;
  /** YAML or JSON, as the text suggests, unless said. */
  language?: 'yaml' | 'json' | 'go' | 'plaintext';
  /** The text was computed, so replacing it leaves the cursor and the folds alone. */
  generated?: boolean;
  /** `source` has line numbers and folding, `patch` numbers and signs, `diff` signs alone. */
  gutter?: 'source' | 'patch' | 'diff';
  /** Makes room for the owners' gutter, and names them in its hover. */
  managers?: readonly string[];
  marks?: Marks;
  /** Among many objects, the chosen one and its first line. A folded editor shows the line of its name. */
  section?: { key?: string; line?: number; nameLine?: number; isFolded: boolean };
  problem?: Problem;
  /** Says what to paste while the text is empty. */
  placeholder?: string;
  /** Pasting is all that is left to do, so the cursor waits here. */
  takesFocus?: boolean;
  stale?: boolean;
  /** Sentences for the hover. */
  describe?: (position: TextPosition) => Promise<string[]>;
  complete?: (position: TextPosition) => Promise<Completion[]>;
}

/** Monaco does without colours and folds for a text this long, but only if it starts with it. */
export const isHuge = (text: string): boolean => text.length > 20 * 2 ** 20;

/** A patch or a diff is there to be read, and what changed is often at the end of a line. */
export const wraps = ({ language, gutter = 'source' }: EditorProps): boolean =>
  language === 'plaintext' || gutter !== 'source';

/** Shared by Monaco and its stand-in, so that nothing moves when one replaces the other. */
export function editorMetrics({ gutter = 'source', managers }: EditorProps, fontSize = 12.5) {
  const lineHeight = Math.max(20, Math.round(1.5 * fontSize));
  const ownersWidth = managers ? lineHeight : 0;
  const numbersWidth = gutter === 'diff' ? 0 : Math.round(3 * 0.6 * fontSize) + 8;
  return { fontSize, lineHeight, ownersWidth, numbersWidth, signsWidth: 18 };
}
