import { apply } from './apply.ts';
import { argocd } from './argocd.ts';
import { create } from './create.ts';
import { deletion } from './delete.ts';
import { flux } from './flux.ts';
import { helm3, helm4 } from './helm.ts';
import { jsonPatch } from './json-patch.ts';
import { kubectlApply } from './kubectl-apply.ts';
import { kustomize } from './kustomize.ts';
import { mergePatch } from './merge-patch.ts';
import { strategicMergePatch } from './strategic-merge-patch.ts';
import { update } from './update.ts';

/** In the order in which they are offered. The keys are in links and saved files. */
export const SENDERS = {
  'json-patch': jsonPatch,
  'merge-patch': mergePatch,
  'strategic-merge-patch': strategicMergePatch,
  'kubectl-apply': kubectlApply,
  apply,
  helm3,
  helm4,
  argocd,
  flux,
  kustomize,
  create,
  update,
  delete: deletion,
};

export type SenderId = keyof typeof SENDERS;
