import { CRD_READER, CUSTOM_MODEL, type Parts } from '../cluster/parts.ts';
import { cel } from '../custom/cel/index.ts';
import { CEL, RE2 } from '../custom/engines.ts';
import { re2 } from '../custom/re2.ts';
import goNames from '../decode/go-names-table.ts';
import { GO_NAMES } from '../decode/go-names.ts';
import { MEASURED } from '../kinds/all-measured.ts';
import * as models from '../kinds/all.ts';
import { CUSTOM_RESOURCE } from '../kinds/custom-resource.ts';
import type { KindModel } from '../kinds/model.ts';
import { planOverlay } from '../release/overlay.ts';
import { OVERLAY } from '../release/plan.ts';
import { ARGO_CD } from '../senders/argocd.ts';
import { argoTool } from '../senders/argocd/tool.ts';
import { FLUX } from '../senders/flux.ts';
import { fluxTool } from '../senders/flux/tool.ts';
import { HELM_3, HELM_4 } from '../senders/helm.ts';
import { helm3Tool, helm4Tool } from '../senders/helm/tool.ts';
import * as crdReader from '../schema/resource-types.ts';
import type { Part } from '../value/part.ts';

const loaded = <T>(part: Part<T>, value: T) => [part, value] as const;

const PARTS = new Map<Part<unknown>, unknown>([
  loaded(CRD_READER, crdReader),
  loaded(CUSTOM_MODEL, CUSTOM_RESOURCE),
  loaded(GO_NAMES, goNames),
  loaded(CEL, cel),
  loaded(RE2, re2),
  loaded(HELM_3, helm3Tool),
  loaded(HELM_4, helm4Tool),
  loaded(ARGO_CD, argoTool),
  loaded(FLUX, fluxTool),
  loaded(OVERLAY, planOverlay),
]);
const MODELS: Record<string, KindModel | undefined> = models;

/** Every part at hand, which keeps the library synchronous. */
export const ALL_PARTS: Parts = {
  kindModel: (group, kind) => MODELS[`${group}_${kind}`],
  measuredTable: (group) => MEASURED[group],
  get<T>(part: Part<T>) {
    if (!PARTS.has(part)) throw new Error('A part is missing from the list in library/parts.ts.');
    return PARTS.get(part) as T;
  },
};
