import type { CaseOptions, Finding, Json, Lack, ObjectFate, SenderId } from '../../engine/internal.ts';

export interface TextFile {
  name: string;
  text: string;
  /** The user has no such file, so its lines mean nothing to them. */
  isFetched?: boolean;
}

/** What a printed report is about. */
export interface Files {
  original?: TextFile[];
  modified: TextFile[];
  /** Absent, it equals Original. With no documents, nothing is there. */
  live?: TextFile[];
  crds: TextFile[];
  patch?: TextFile;
  /** What a kustomization names, by the path that it gives. */
  named?: ReadonlyMap<string, TextFile>;
}

export interface Question extends Files {
  sender: SenderId;
  options: CaseOptions;
  /** The codes of findings to leave out. */
  ignore: readonly string[];
  /** What `--cluster` found missing, by position among the documents of Modified. */
  lacks?: ReadonlyMap<number, Lack>;
}

// The rest is the command's JSON, which docs/command.md describes. Fields may be added, and none may go.

export interface Location {
  file: string;
  line: number;
}

export interface PrintedFinding extends Partial<Location> {
  code: string;
  severity: Finding['severity'];
  title: string;
  message: string;
  field?: string;
  snippet?: string;
  outcomes: string[];
  fixes: string[];
}

export interface PrintedObject extends Partial<Location> {
  apiVersion?: string;
  kind?: string;
  namespace?: string;
  name?: string;
  change: ObjectFate;
  restartsPods: boolean;
  /** Argo CD's or Flux's word for it. */
  status?: string;
  reason?: string;
  code?: number;
  message?: string;
  warnings: string[];
  unchecked: string[];
  findings: PrintedFinding[];
  /** Each line starts with `+`, `-` or a space. */
  diff: string[];
  after?: Json;
}

export interface PrintedReport {
  format: 1;
  kubernetes: string;
  sender: SenderId;
  succeeded: boolean;
  summary: string;
  totals: Record<ObjectFate, number>;
  notes: string[];
  findings: PrintedFinding[];
  objects: PrintedObject[];
}
