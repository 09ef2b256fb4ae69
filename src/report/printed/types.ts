import type { Evidence, Finding, Json, ObjectFate, Pods, SenderId } from '../../engine/internal.ts';
import type { Location } from '../files.ts';
import type { PlanInputs } from '../plan.ts';

export interface Question extends PlanInputs {
  /** The codes of findings and notes to leave out. */
  ignore: readonly string[];
  /** By the objects' keys. */
  serverAnswers?: ReadonlyMap<string, ServerAnswer>;
}

/** What a real server said to a dry run, in words that quote no Secret. */
export interface ServerAnswer {
  /** An inconclusive one changes no verdict, and its `message` says why. */
  outcome: 'accepted' | 'refused' | 'inconclusive';
  code?: number;
  message?: string;
  warnings: string[];
}

// The rest is the command's JSON, which docs/command.md describes. Fields may be added, and none may go.

export interface PrintedFinding extends Partial<Location> {
  code: string;
  severity: Finding['severity'];
  title: string;
  message: string;
  field?: string;
  snippet?: string;
  outcomes: string[];
  fixes: string[];
  /** Cures that were not run. */
  ways?: string[];
}

/** A write that a log shows. */
export interface PrintedStep {
  manager?: string;
  time?: string;
  code?: number;
  summary: string;
}

export type PrintedPods = Omit<Pods, 'refusal'>;

/** How a comment tells of an object more briefly than by its own diff. It is no part of the JSON. */
export interface Review {
  /** Sentences for the changes that it shares with others. */
  shared?: string[];
  /** The generated object whose place it takes. */
  replaces?: { name: string; isDeleted: boolean };
  isReplaced?: boolean;
  /** What is left to show. */
  diff: string[];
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
  /** For a workload that is stored: how many pods it asks for, how many are admitted, and the first refusal. */
  pods?: PrintedPods;
  dryRun?: ServerAnswer['outcome'];
  warnings: string[];
  unchecked: string[];
  findings: PrintedFinding[];
  /** Each line starts with `+`, `-` or a space. */
  diff: string[];
  after?: Json;
  review?: Review;
  steps?: PrintedStep[];
}

export interface PrintedReport {
  format: 1;
  kubernetes: string;
  sender: SenderId;
  /** The report tells what this shows, and nothing was run. */
  evidence?: Evidence['form'];
  succeeded: boolean;
  /** The levels of `--fail-on` that hold. */
  failedOn?: string[];
  summary: string;
  /** Which guards the answer covers. */
  guards?: string;
  totals: Record<ObjectFate, number>;
  notes: string[];
  findings: PrintedFinding[];
  objects: PrintedObject[];
}
