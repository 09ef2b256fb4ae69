import type { ServedType } from '../kinds/model.ts';
import type { PatchType } from '../server/request.ts';
import { PatchError } from '../value/patch-error.ts';
import type { Choice } from './about.ts';
import { ABOUT, type SenderId } from './catalog.ts';
import type { Sender } from './sender.ts';
import type { Step } from './step.ts';
import { apply } from './apply.ts';
import { argocd, flux, fluxHelm, helm3, helm4 } from './tools/sender.ts';
import { create, deletion, update } from './whole-object.ts';
import { jsonPatch, mergePatch, strategicMergePatch } from './two-way.ts';
import { kubectlApply } from './kubectl-apply.ts';

const SENDERS: Partial<Record<SenderId, Sender<Step>>> = {
  'json-patch': jsonPatch,
  'merge-patch': mergePatch,
  'strategic-merge-patch': strategicMergePatch,
  'kubectl-apply': kubectlApply,
  apply,
  helm3,
  helm4,
  argocd,
  flux,
  'flux-helm': fluxHelm,
  create,
  update,
  delete: deletion,
};

export function senderOf(id: SenderId): Sender<Step> {
  const sender = SENDERS[id];
  if (sender) return sender;
  throw new PatchError(
    'invalid-input',
    `${ABOUT[id].label} only builds manifests. Apply its output with another sender.`,
  );
}

export const patchTypeOf = (choice: Choice, type: ServedType | undefined): PatchType | undefined =>
  SENDERS[choice.strategy]?.patchType(type, choice);
