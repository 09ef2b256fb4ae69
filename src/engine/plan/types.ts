import type { CaseOptions, CaseOutcome, CaseRun, Note, ObjectRole } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pods } from '../controllers/pods.ts';
import type { Finding } from '../explain/finding.ts';
import type { LookUp } from '../overlay/kustomization.ts';
import type { Choice } from '../senders/about.ts';
import type { SenderId } from '../senders/catalog.ts';
import type { Json } from '../value/json.ts';
import type { Unchecked } from '../value/trace.ts';

/** A patch of the user's own, which takes the place of what the sender would send for one object. */
export interface OwnPatch {
  body: Json;
  /** The object's key, where there are several. */
  key?: string;
  /** How it is sent, if not as the sender sends patches. */
  sentAs?: Choice;
}

/** Any number of objects and one sender. For kustomize, `original` is the base, and `modified` its patches or kustomization. */
export interface Release {
  cluster: Cluster;
  sender: SenderId;
  options?: CaseOptions;
  original?: readonly Json[];
  modified?: readonly Json[];
  /** Absent, it equals `original`. Empty, it says that nothing is there. */
  live?: readonly Json[];
  /** For Helm, by position: the file of the chart that each document came from, such as `shop/crds/oven.yaml`. */
  chartFiles?: Partial<Record<'original' | 'modified', readonly (string | undefined)[]>>;
  patch?: OwnPatch;
  /** Each input has at most one document, and they are taken for one object whatever they name. */
  isOneObject?: boolean;
  /** For the files that a kustomization names. */
  lookUp?: LookUp;
}

export type ObjectFate = 'create' | 'update' | 'unchanged' | 'delete' | 'keep' | 'refused' | 'not-reached';

/** The position of an object's document in each input that has it. */
export type Sources = Partial<Record<ObjectRole, number>>;

export interface Identity {
  /** Group, kind, namespace and name: the same from one plan to the next. */
  key: string;
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
}

/** What becomes of one object. */
export interface Outcome {
  change: ObjectFate;
  before: Json;
  after: Json;
  /** Why it is kept, skipped or not reached, or what goes with it. */
  reason?: string;
  /** Argo CD's or Flux's word for it before the change, such as `OutOfSync`. */
  status?: string;
  /** With no fixes tried; `explainCase(run)` has those. Those of the run come only with `withFindings`. */
  findings: Finding<string>[];
  unchecked: Unchecked[];
  /** Absent where nothing is sent for it. */
  run?: CaseRun;
  /** For a workload that is stored. */
  pods?: Pods;
}

export interface Sent extends Identity, Outcome {
  sources: Sources;
}

export interface Planned extends Sent {
  restartsPods: boolean;
}

export interface Plan<Object extends Sent = Planned> {
  succeeded: boolean;
  /** In the order in which they are sent. */
  objects: Object[];
  /** About no one object. A place's path starts with the position of its document. */
  findings: Finding<string>[];
  notes: Note[];
  /** What is still to paste or pick, if there is too little to plan. */
  incomplete?: Extract<CaseOutcome, { status: 'incomplete' }>;
}
