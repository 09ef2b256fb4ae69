import type { SenderId } from '../../senders/catalog.ts';
import { senderOf } from '../../senders/all.ts';
import type { Remark } from '../../senders/connection.ts';
import { MANAGED_FIELDS } from '../../server/managers/entries.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { listAt, objectAt, stringAt, withValueAt } from '../../value/path.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { otherOwners } from './owners.ts';

/** A chart that Argo CD or Flux renders has Helm's labels too, so they come first. Only Helm 4 applies. */
const SIGNS: { senders: SenderId[]; key?: RegExp; writer: RegExp }[] = [
  { senders: ['argocd'], key: /^argocd\.argoproj\.io\//, writer: /^argocd-/ },
  { senders: ['flux'], key: /^kustomize\.toolkit\.fluxcd\.io\//, writer: /^kustomize-controller / },
  { senders: ['flux-helm'], key: /^helm\.toolkit\.fluxcd\.io\//, writer: /^helm-controller / },
  { senders: ['helm4'], writer: /^helm Apply$/ },
  { senders: ['helm3', 'helm4'], key: /^meta\.helm\.sh\//, writer: /^helm / },
];
/** Argo CD tracked by the second of these before its version 3. */
const SHARED_LABELS = new Set(['app.kubernetes.io/managed-by', 'app.kubernetes.io/instance']);

/** The senders that an object's labels, annotations or field managers point to, the likeliest first. */
export function toolsInUse(live: Json | undefined): SenderId[] {
  const keys = ['labels', 'annotations'].flatMap((map) =>
    Object.keys(objectAt(live, ['metadata', map]) ?? {}),
  );
  const writers = listAt(live, MANAGED_FIELDS).map(
    (entry) => `${stringAt(entry, ['manager'])} ${stringAt(entry, ['operation'])}`,
  );
  const found = SIGNS.find(
    ({ key, writer }) => keys.some((own) => key?.test(own)) || writers.some((own) => writer.test(own)),
  );
  return found?.senders ?? [];
}

/** Whether this is a label or annotation that such a tool adds to what it sends. */
export function isTracking({ address: [first, , key, ...rest] }: { address: readonly unknown[] }): boolean {
  if (first !== 'metadata' || typeof key !== 'string' || rest.length > 0) return false;
  return SHARED_LABELS.has(key) || SIGNS.some((sign) => sign.key?.test(key));
}

export const withoutTracking = (object: JsonObject): JsonObject =>
  ['labels', 'annotations'].reduce((rest, map) => {
    const own = Object.entries(objectAt(rest, ['metadata', map]) ?? {}).filter(
      ([key]) => !isTracking({ address: ['metadata', map, key] }),
    );
    return withValueAt(rest, ['metadata', map], own.length > 0 ? Object.fromEntries(own) : undefined);
  }, object);

export const isSentByTool = ({ run, isOwnPatch }: Analysis): boolean =>
  senderOf(run.input.strategy).tool !== undefined && !isOwnPatch;

export const remarkOf = ({ run }: Analysis, code: Remark['code']): Remark | undefined =>
  run.verdict?.remarks?.find((remark) => remark.code === code);

/** Whether a tool took the field from its owner before it applied, as Flux does from kubectl. */
export const wasClaimed = (analysis: Analysis, field: CaseField): boolean =>
  remarkOf(analysis, 'absorbed')?.managers?.some((manager) =>
    otherOwners(analysis, field, 'before').includes(manager),
  ) === true;

/** The same manifests as the tool that Live points to would send them, where another sender is chosen. */
export const underToolInUse = perAnalysis((analysis): Analysis | undefined => {
  const { input, verdict } = analysis.run;
  const [strategy] = toolsInUse(input.live);
  const isManifest =
    analysis.isDeclarative && input.modified !== undefined && input.patch === undefined && !input.subresource;
  return strategy && verdict && isManifest && analysis.run.known.isPasted && !isSentByTool(analysis)
    ? analysis.with({ strategy, force: undefined })
    : undefined;
});
