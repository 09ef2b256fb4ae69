import type { PatchType, Subresource } from '../server/request.ts';
import type { Json } from '../value/json.ts';
import type { ToolId } from './catalog.ts';
import type { Decided } from './tools/decided.ts';

export type Propagation = 'Background' | 'Foreground' | 'Orphan';

/** Every sender's options. Each sender lists the ones that it reads. */
export interface SendOptions {
  /** The field manager; absent or empty for the sender's own default. */
  manager?: string;
  force?: boolean;
  /** Who sends a server-side apply or an update; kubectl unless said. */
  sender?: 'kubectl' | 'client';
  subresource?: Subresource;
  /** Guards the write with the `resourceVersion` that was read. */
  lock?: boolean;
  propagation?: Propagation;
  /** The name of the Helm release, Argo CD application or Flux Kustomization. Absent, it is read from Live. */
  release?: string;
  /** The release's namespace, where objects go that name none. */
  namespace?: string;
  /** Absent, Helm 4 repeats the release's last method. */
  serverSide?: boolean;
  /** Helm and Argo CD replace by an update. Flux deletes and recreates what it cannot change. */
  replace?: boolean;
  /** Argo CD's force: it deletes and recreates what it cannot change. */
  recreate?: boolean;
  takeOwnership?: boolean;
  createNamespace?: boolean;
  noHooks?: boolean;
  skipCrds?: boolean;
  prune?: boolean;
  /** YAML: an Argo CD Application, a Flux Kustomization or a HelmRelease, or part of one. */
  settings?: string;
  /** Filled in by a plan, not by the user. */
  decided?: Decided;
}

export type PatchStep = {
  action: Exclude<PatchType, 'apply'>;
  manager: string;
  patch: Json;
  subresource?: Subresource;
};

export type KubectlStep = {
  action: 'kubectl-apply';
  object: Json;
  serverSide?: boolean;
  force?: boolean;
  manager?: string;
  /** Diffs against this instead of the last-applied annotation, which kubectl itself cannot do. */
  lastApplied?: Json;
  subresource?: Subresource;
};

export type ApplyStep = {
  action: 'apply';
  manager: string;
  object: Json;
  force?: boolean;
  subresource?: Subresource;
};
export type CreateStep = { action: 'create'; manager: string; object: Json };
export type UpdateStep = {
  action: 'update';
  manager: string;
  object: Json;
  subresource?: Subresource;
  /** An unknown field is refused, as kubectl asks. */
  strict?: boolean;
};
export type DeleteStep = { action: 'delete'; propagation?: Propagation };

export type ClientStep = CreateStep | UpdateStep | PatchStep | ApplyStep | KubectlStep | DeleteStep;

/** The step of a tool that deploys manifests. `lastApplied` stands in for the tool's own record of the last one. */
export type ToolStep = SendOptions & { action: ToolId; object: Json; lastApplied?: Json };

/** What one sender is asked to do. It may make several requests of it. */
export type Step = ClientStep | ToolStep;
