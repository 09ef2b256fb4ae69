import type { Denial } from '../admission/plugin.ts';

/** Why a workload's controller is refused. Every address is one in the workload. */
export interface PodsRefusal extends Partial<Denial> {
  code: number;
  /** What the controller tried to create: a Pod, or the claim, ReplicaSet or Job that comes first. */
  kind: string;
}

/** What becomes of a workload's pods. A DaemonSet's one pod stands for each node's, and a CronJob's are those of its next run. */
export interface Pods {
  wanted: number;
  /** Those that the server admits, with those that are there and may stay. */
  created: number;
  /** The server's words for the first refusal. */
  message?: string;
  refusal?: PodsRefusal;
  /** The refusal stops a rollout. */
  rollout?: {
    /** The pods of the earlier template that go on running. */
    outdated: number;
    /** The quota would hold all the new pods, if the old ones went first. */
    fitsAlone: boolean;
  };
  /** Its pods stay until they are deleted, and one with the new template would be refused. */
  replacement?: Failure;
}

export type Failure = Required<Pick<Pods, 'message' | 'refusal'>>;

/** The quota is full, as against one that needs amounts which a container leaves out. */
export const saysQuotaIsFull = (message: string): boolean => message.includes('exceeded quota');
