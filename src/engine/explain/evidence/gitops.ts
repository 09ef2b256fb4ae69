import type { Json } from '../../value/json.ts';
import { listAt, objectAt, stringAt } from '../../value/path.ts';
import type { CaseField } from '../survey.ts';

const TOOLS = [
  { name: 'Argo CD', key: /^argocd\.argoproj\.io\//, manager: /^argocd-/ },
  {
    name: 'Flux',
    key: /^(?:kustomize|helm)\.toolkit\.fluxcd\.io\//,
    manager: /^(?:kustomize|helm)-controller$/,
  },
  { name: 'Helm', key: /^(?:meta\.)?helm\.sh\//, manager: /^helm$/ },
] as const;
const MANAGED_BY = 'app.kubernetes.io/managed-by';
/** Argo CD tracks by the second of these unless it is told otherwise. */
const SHARED_LABELS = new Set([MANAGED_BY, 'app.kubernetes.io/instance']);

export type GitOpsTool = (typeof TOOLS)[number]['name'];

export function gitOpsToolOf(live: Json): GitOpsTool | undefined {
  const keys = ['labels', 'annotations'].flatMap((map) =>
    Object.keys(objectAt(live, ['metadata', map]) ?? {}),
  );
  const managers = listAt(live, ['metadata', 'managedFields']).map(
    (entry) => stringAt(entry, ['manager']) ?? '',
  );
  const found = TOOLS.find(
    ({ key, manager }) => keys.some((own) => key.test(own)) || managers.some((own) => manager.test(own)),
  );
  return found?.name ?? (stringAt(live, ['metadata', 'labels', MANAGED_BY]) === 'Helm' ? 'Helm' : undefined);
}

/** Whether this is a label or annotation that such a tool adds to what it syncs. */
export function isTracking({ selector, parent }: CaseField): boolean {
  if (typeof selector !== 'string' || parent?.parent?.selector !== 'metadata' || parent.parent.parent?.parent)
    return false;
  return SHARED_LABELS.has(selector) || TOOLS.some(({ key }) => key.test(selector));
}
