import type {
  DirectiveKind,
  Finding,
  ObjectFate,
  ObjectRole,
  PatchErrorCode,
  SourceRange,
} from '../engine/internal.ts';

export type Format = 'yaml' | 'json';
export type Detail = 'changes' | 'whole' | 'managed-fields';

/** Why a pane's text cannot be used. */
export interface Problem {
  code: PatchErrorCode;
  message: string;
  range?: SourceRange;
}

export interface LineSpan {
  line: number;
  endLine: number;
}

/** A highlighted directive or deleting `null`, with what it does. */
export interface DirectiveMark {
  kind: DirectiveKind;
  range: SourceRange;
  message: string;
}

/** Whole lines with a tint, a sign in the gutter, or both. */
export interface LineMark extends LineSpan {
  kind: 'added' | 'removed' | 'changed' | 'gap' | 'folded' | 'from-deletions' | 'from-changes';
  /** No pane opens on it. */
  minor?: boolean;
}

/** What changes within a line. */
export interface WordMark {
  kind: 'added' | 'removed';
  line: number;
  column: number;
  endColumn: number;
}

/** Lines with the same owners, as indexes into the screen's list of managers. */
export interface OwnerMark extends LineSpan {
  owners: number[];
}

export interface Marks {
  directives?: DirectiveMark[];
  lines?: LineMark[];
  words?: WordMark[];
  owners?: OwnerMark[];
}

export interface ShownPatch {
  /** Absent for a patch that the user typed, whose own text is shown. */
  text?: string;
  marks: Marks;
  bytes: number;
  contentType: string;
}

export interface ShownDiff {
  /** Both sides interleaved. */
  text: string;
  marks: Marks;
  /** The whole of the second side, for Copy and Download. */
  afterText: string;
  added: number;
  removed: number;
}

export interface ShownVerdict {
  /** Absent where no server is involved. */
  code?: number;
  /** That server's, such as `1.34`. */
  version?: string;
  refused: boolean;
  /** The server's own words. */
  message?: string;
  /** What those leave out. */
  cause?: string;
  warnings: string[];
  /** What a real server would have checked in this request, and the model did not. */
  unchecked: string[];
}

/** One request and its outcome, ready to paint. */
export interface ShownRun {
  patch?: ShownPatch;
  result: ShownDiff;
  verdict: ShownVerdict;
  managers: string[];
}

/** Lines to light, by the name of their pane. */
export type PaneLines = Partial<Record<string, LineSpan[]>>;

/** The lines that a lesson names, by pane, with the text that they were found in. */
export type PointedLines = Partial<Record<string, { text: string; lines: number[] }>>;

/** What to light and say for the line under the cursor. */
export interface ShownLink {
  lines: PaneLines;
  field: string;
  message: string;
}

/** One row of the Objects list. */
export interface ShownObject {
  key: string;
  kind: string;
  name: string;
  namespace?: string;
  /** Its namespace tells it from most others. */
  isElsewhere: boolean;
  change: ObjectFate;
  fate: string;
  remarks: string;
  /** It is stored, and gets too few pods. */
  lacksPods: boolean;
  /** Of its worst finding. */
  severity?: 'error' | 'warning';
}

export interface ShownRelease {
  /** The key of the object that a patch of the user's own is for. */
  patched?: string;
  totals: string;
  /** The worst first. */
  objects: ShownObject[];
  /** Present if any object is refused, or lacks pods. */
  failure?: string;
  /** A sentence on those beside the chosen object. */
  deletions?: string;
  /** The worst finding of another object, while the one on screen has none. */
  elsewhere?: { key: string; subject: string; finding: Pick<ShownFinding, 'kind' | 'severity' | 'title'> };
  /** The key of the object on screen, and its name. */
  chosen?: string;
  subject: string;
  /** Where the chosen object begins in each pane that has it, and where it is named. */
  lines: Partial<Record<ObjectRole, { line?: number; nameLine?: number }>>;
  /** The panes that hold other objects, but not the chosen one. */
  lacking: ObjectRole[];
  liveCommand?: string;
}

export type ShownFinding = Omit<Finding<string>, 'places' | 'address'> & { lines: PaneLines };

export interface Completion {
  name: string;
  detail: string;
  /** What follows the name: `: ` for a scalar, a new line for an object. */
  shape: 'scalar' | 'object' | 'list';
}

/** A position in a pane. */
export interface Spot {
  pane: string;
  line: number;
  column: number;
}

/** A position in a text. */
export interface TextPosition {
  text: string;
  line: number;
  column: number;
}
