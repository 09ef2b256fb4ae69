import type { Cluster } from '../cluster/cluster.ts';
import type { KubernetesVersion } from '../cluster/versions.ts';
import type { ServedType } from '../kinds/model.ts';
import type { KindName } from '../schema/model.ts';
import type { SenderId } from '../senders/catalog.ts';
import type { SendOptions, Step } from '../senders/step.ts';
import type { Remark } from '../senders/connection.ts';
import type { SentRequest, StepResult, Timeline } from '../timeline/types.ts';
import type { Json } from '../value/json.ts';
import type { PatchError } from '../value/patch-error.ts';
import type { Path } from '../value/path.ts';
import type { Decision, Unchecked } from '../value/trace.ts';
import type { Command } from './command.ts';

export type Strategy = SenderId;

/** The documents of a case, by the name of their pane. */
export type Role = 'original' | 'modified' | 'live' | 'patch' | 'result';

export interface CaseOptions extends SendOptions {
  /** The server's version. Absent, it is the cluster's own, or else the newest. */
  kubernetesVersion?: KubernetesVersion;
  /** Merges with no server around it. */
  mergeOnly?: boolean;
  /** Reads a Live without managedFields as untracked, instead of assuming its owners. */
  literalOwners?: boolean;
  /** Original may not be what was applied last, so kubectl goes by Live's annotation, as the real one does. */
  goesByAnnotation?: boolean;
  /** The kind of a fragment that names none. */
  kind?: KindName;
  /** The pasted command that your own patch came from. */
  command?: Command;
  /** The kubectl context for exports, where no pasted command names one. */
  context?: string;
}

/** One change to one object. Any document may be missing; `patch` is a patch of the user's own. */
export interface Case extends CaseOptions {
  strategy: Strategy;
  original?: Json;
  modified?: Json;
  /** `null` says that there is no such object. */
  live?: Json;
  patch?: Json;
  cluster: Cluster;
  /** Where the object goes if no document names a namespace; by default the option `namespace`. */
  defaultNamespace?: string;
  /** It is a step of a timeline: Live is what the steps before it stored, and nothing is filled in. */
  isStep?: boolean;
}

/** How much the documents of a case tell. */
export interface Known {
  /** There is no such object; Live is as stored; it was pasted without its owners; or there is no word of it. */
  live: 'absent' | 'exact' | 'unowned' | 'unknown';
  /** The object is as a person described it: perhaps in part, and advice may change the description. */
  isPasted: boolean;
  /** What a sender takes for its last apply. */
  lastApplied: 'original' | 'annotation';
}

export type ObjectRole = 'original' | 'modified' | 'live';

/** Something that was filled in, assumed or left unmodelled, for the screen to say. */
export interface Note {
  code:
    | 'no-live'
    | 'no-original'
    | 'assumed-owners'
    | 'no-kind'
    | 'other-version'
    | 'no-crd'
    | 'newer-cluster'
    | 'live-already-invalid'
    | 'different-objects'
    | 'pasted-command'
    | 'original-as-last-applied'
    | 'option-ignored'
    | Remark['code'];
  message: string;
  /** The command that would settle it. */
  command?: string;
  /** The result would be another if the assumption were wrong. */
  decisive?: boolean;
}

export interface CaseRun {
  status: 'ran';
  input: Case;
  known: Known;
  type?: ServedType;
  /** The documents that were used, once the missing ones were filled in. */
  original?: Json;
  modified?: Json;
  live?: Json;
  /** The `resourceVersion` that the optimistic lock would send. */
  readVersion?: string;
  /** Where in the object each pasted fragment was put. */
  roots?: Partial<Record<ObjectRole, Path>>;
  /** In a timeline: what was stored before each earlier step, and after this writer's last. */
  history?: { states: Json[]; afterOwnWrite?: Json };
  /** Absent if the client gives up before sending. */
  request?: SentRequest;
  /** Live as the server would hold it; `null` if there is no object. */
  before: Json;
  /** What is stored afterwards. After a refusal it equals `before`. */
  after: Json;
  /** The server's answer. Absent for plain documents and under `mergeOnly`. */
  verdict?: StepResult;
  /** The timeline that gave the verdict. */
  timeline?: Timeline<Step>;
  /** The faults that Live already had were let pass. */
  isLenient?: boolean;
  /** Why the patch does not apply, where there is no server to say so. */
  failure?: PatchError;
  decisions: Decision[];
  notes: Note[];
  /** What the verdict leaves open. */
  unchecked: Unchecked[];
}

export type CaseOutcome =
  | CaseRun
  /** There is too little to go on; `message` says what to paste or pick. */
  | { status: 'incomplete'; needs: 'documents' | 'kind'; message: string }
  /** No patch can be made from these documents. */
  | { status: 'failed'; error: PatchError; role?: Role };
