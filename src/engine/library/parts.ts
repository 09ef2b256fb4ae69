import { limitRanger } from '../admission/limit-ranger.ts';
import { LIMIT_RANGER, POD_SECURITY, RESOURCE_QUOTA } from '../admission/parts.ts';
import { podSecurity } from '../admission/pod-security/index.ts';
import { resourceQuota } from '../admission/resource-quota/index.ts';
import { POLICIES } from '../admission/policies.ts';
import * as policies from '../admission/policies/index.ts';
import { inVersion } from '../cluster/older/in-version.ts';
import { OLDER_VERSIONS } from '../cluster/versions.ts';
import type { Parts } from '../cluster/parts.ts';
import { compileRule } from '../cel/rule.ts';
import { CEL, RE2 } from '../cel/parts.ts';
import { compilePattern } from '../cel/re2.ts';
import goNames from '../decode/go-names-table.ts';
import { GO_NAMES } from '../decode/go-names.ts';
import { GUARD_FINDINGS } from '../plan/findings.ts';
import * as guardFindings from '../plan/guards/index.ts';
import { planOverlay } from '../plan/overlay.ts';
import { OVERLAY } from '../plan/plan.ts';
import { buildKustomization } from '../render/build.ts';
import { KUSTOMIZE_BUILD } from '../render/part.ts';
import { ARGO_CD, FLUX, FLUX_HELM, HELM_3, HELM_4 } from '../senders/tools/sender.ts';
import { argoTool } from '../senders/argocd/tool.ts';
import { fluxHelmTool } from '../senders/flux-helm/tool.ts';
import { fluxTool } from '../senders/flux/tool.ts';
import { helm3Tool, helm4Tool } from '../senders/helm/tool.ts';
import type { Part } from '../value/part.ts';
import { ALL_KINDS, COMMON_PARTS, loaded } from './common-parts.ts';

const PARTS = new Map<Part<unknown>, unknown>([
  ...COMMON_PARTS,
  loaded(GO_NAMES, goNames),
  loaded(CEL, compileRule),
  loaded(POLICIES, policies),
  loaded(OLDER_VERSIONS, inVersion),
  loaded(RE2, compilePattern),
  loaded(LIMIT_RANGER, limitRanger),
  loaded(POD_SECURITY, podSecurity),
  loaded(RESOURCE_QUOTA, resourceQuota),
  loaded(GUARD_FINDINGS, guardFindings),
  loaded(HELM_3, helm3Tool),
  loaded(HELM_4, helm4Tool),
  loaded(ARGO_CD, argoTool),
  loaded(FLUX, fluxTool),
  loaded(FLUX_HELM, fluxHelmTool),
  loaded(OVERLAY, planOverlay),
  loaded(KUSTOMIZE_BUILD, buildKustomization),
]);

/** Every part at hand, which keeps the library synchronous. */
export const ALL_PARTS: Parts = {
  ...ALL_KINDS,
  get<T>(part: Part<T>) {
    if (!PARTS.has(part)) throw new Error('A part is missing from the list in library/parts.ts.');
    return PARTS.get(part) as T;
  },
};
