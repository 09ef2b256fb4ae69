import { groupOf, kindOf } from '../../schema/model.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import type { Json, JsonObject } from '../../value/json.ts';
import { stringAt, withValueAt } from '../../value/path.ts';
import type { Connection } from '../connection.ts';
import { annotationOf, labelOf, stamped } from '../tools/metadata.ts';
import type { Settings } from './settings.ts';

const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
/** Before version 3, this label did the tracking. */
const INSTANCE = 'app.kubernetes.io/instance';

function idOf(object: Json | undefined) {
  const id = annotationOf(object, TRACKING_ID) ?? '';
  const [, application, groupKind, namespace, name] =
    /^([^:]*):([^:/]*\/[^:/]*):([^/]*)\/([^/]*)$/.exec(id) ?? [];
  return application ? { application, groupKind, namespace, name } : undefined;
}

/** An application outside Argo CD's own namespace has that namespace in front of its name. */
const shortName = (application: string | undefined) => application?.split('_').at(-1);

export const applicationOf = (live: Json | undefined, byLabel = false): string | undefined =>
  shortName(byLabel ? labelOf(live, INSTANCE) : idOf(live)?.application);

const groupKindIn = (object: Json | undefined) =>
  `${groupOf(kindOf(object)?.apiVersion ?? '')}/${kindOf(object)?.kind}`;

/** Controllers copy annotations to what they make, and such a copy still names the object that it came from. */
export function hasCopiedId(live: Json | undefined): boolean {
  const id = idOf(live);
  const [name, namespace] = ['name', 'namespace'].map((field) => stringAt(live, ['metadata', field]));
  return Boolean(
    id &&
    (id.groupKind !== groupKindIn(live) || id.name !== name || (namespace && id.namespace !== namespace)),
  );
}

/** The last sync added the label to a manifest that lacks it, and no annotation. */
export const showsLabelTracking = (live: Json | undefined, manifest: Json | undefined): boolean =>
  manifest !== undefined &&
  !idOf(live) &&
  !labelOf(manifest, INSTANCE) &&
  Boolean(labelOf(lastAppliedOf(live), INSTANCE));

/** The manifest with the mark that Argo CD adds to all but CRDs. */
export function tracked(
  manifest: JsonObject,
  connection: Connection,
  settings: Settings,
  byLabel = false,
): JsonObject {
  const { type, name, namespace } = connection;
  const live = connection.get();
  if (type.kind === 'CustomResourceDefinition') return manifest;
  if (byLabel || showsLabelTracking(live, manifest))
    return stamped(manifest, 'labels', {
      [INSTANCE]: settings.application ?? labelOf(live, INSTANCE) ?? 'app',
    });
  const isOurs = (object: Json) =>
    idOf(object) && applicationOf(object) === (settings.application ?? applicationOf(object));
  // `argocd app manifests` prints it with the mark already.
  if (isOurs(manifest)) return manifest;
  const known = isOurs(live) ? idOf(live) : undefined;
  const application = known?.application ?? settings.application ?? 'app';
  // An object with no namespace is marked with that of the destination, which only its old mark may tell.
  const home = namespace || (known?.namespace ?? settings.namespace ?? '');
  return stamped(manifest, 'annotations', {
    [TRACKING_ID]: `${application}:${groupKindIn(manifest)}:${home}/${name}`,
  });
}

/** So that a move from the label to the annotation is no difference, the diff makes it in any Live that has the label. */
export function asIfTracked(live: JsonObject, manifest: JsonObject): JsonObject {
  const id = annotationOf(manifest, TRACKING_ID);
  if (!id || !labelOf(live, INSTANCE)) return live;
  const marked = stamped(live, 'annotations', { [TRACKING_ID]: id });
  return labelOf(manifest, INSTANCE)
    ? marked
    : withValueAt(marked, ['metadata', 'labels', INSTANCE], undefined);
}
