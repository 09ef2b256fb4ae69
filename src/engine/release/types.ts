import type { CaseOptions, CaseRun, Note, ObjectRole } from '../case/types.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Finding } from '../explain/finding.ts';
import type { LookUp } from '../overlay/kustomization.ts';
import type { SenderId } from '../senders/all.ts';
import type { Json } from '../value/json.ts';
import type { Unchecked } from '../value/unchecked.ts';

/** Many objects and one sender. For kustomize, `original` is the base, and `modified` its patches or kustomization. */
export interface Release {
  cluster: Cluster;
  sender: SenderId;
  options?: CaseOptions;
  original?: readonly Json[];
  modified: readonly Json[];
  /** Absent, it equals `original`. Empty, it says that nothing is there. */
  live?: readonly Json[];
  /** For the files that a kustomization names. */
  lookUp?: LookUp;
  /** By position in `modified`. Only a caller that has asked a real cluster knows of any. */
  lacks?: ReadonlyMap<number, Lack>;
}

/** Something that an object needs, and that the cluster does not have when it is sent. */
export interface Lack {
  of: 'kind' | 'namespace';
  message: string;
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

export interface Planned extends Identity {
  change: ObjectFate;
  before: Json;
  after: Json;
  restartsPods: boolean;
  /** Why it is kept, skipped or not reached, or what goes with it. */
  reason?: string;
  /** Argo CD's or Flux's word for it before the change, such as `OutOfSync`. */
  status?: string;
  /** With no fixes tried; `explainCase(run)` has those. Under kustomize they are all that there is. */
  findings: Finding<string>[];
  unchecked: Unchecked[];
  /** Absent where nothing is sent for it. */
  run?: CaseRun;
  sources: Sources;
}

export interface Plan {
  succeeded: boolean;
  /** In the order in which they are sent. */
  objects: Planned[];
  /** About no one object. A place's path starts with the position of its document. */
  findings: Finding<string>[];
  notes: Note[];
}
