import type { Json, JsonObject } from '../../value/json.ts';
import { objectAt, stringAt } from '../../value/path.ts';
import { UNNAMED_RELEASE } from '../about.ts';
import type { Connection } from '../connection.ts';
import { isCrdFile } from '../helm/write.ts';
import { isHook } from '../helm/hooks.ts';
import { toolOf } from '../helm/tool.ts';
import type { SendOptions } from '../step.ts';
import { kustomizeRepeat, type Decided } from '../tools/decided.ts';
import { labelOf, stamped } from '../tools/metadata.ts';
import type { Member } from '../tools/tool.ts';
import { flagsOf, helmReleaseOf } from './settings.ts';

const PREFIX = 'helm.toolkit.fluxcd.io';

function introduce(connection: Connection, options: SendOptions): void {
  const { leftOut } = helmReleaseOf(options);
  if (leftOut) connection.remark({ code: 'not-understood', message: leftOut });
}

/** The two labels that name the HelmRelease. With no other word of it, it is taken to be named like its release. */
function originLabels(options: SendOptions, ...objects: Json[]): Record<string, string> {
  const { whole } = helmReleaseOf(options);
  const known = (field: 'name' | 'namespace') =>
    stringAt(whole, ['metadata', field]) ??
    options.decided?.origin?.[field] ??
    objects.map((object) => labelOf(object, `${PREFIX}/${field}`)).find(Boolean);
  return {
    [`${PREFIX}/name`]: known('name') ?? (options.release || UNNAMED_RELEASE),
    [`${PREFIX}/namespace`]: known('namespace') ?? (options.namespace || 'default'),
  };
}

function withCommonMetadata(manifest: JsonObject, spec: JsonObject): JsonObject {
  return (['labels', 'annotations'] as const).reduce((marked, map) => {
    const common = objectAt(spec, ['commonMetadata', map]);
    return common ? stamped(marked, map, common as Record<string, string>) : marked;
  }, manifest);
}

function postRender(manifest: JsonObject, options: SendOptions, live: Json, isFromCrds: boolean): JsonObject {
  const { spec } = helmReleaseOf(options);
  if (isHook(manifest) && spec['postRenderStrategy'] === 'nohooks') return manifest;
  const rendered = isFromCrds ? manifest : withCommonMetadata(manifest, spec);
  return stamped(rendered, 'labels', originLabels(options, live, manifest));
}

/** Hooks and templates pass through kustomize together, unless `postRenderStrategy` says otherwise. */
function isRenderedTwice(
  { modified, repeats: first, chartFiles }: Member,
  strategy: Json | undefined,
): boolean {
  if (!first || isCrdFile(chartFiles?.modified) || isCrdFile(first.chartFiles?.modified)) return false;
  const hooks = [modified, first.modified].filter(isHook).length;
  return strategy === 'nohooks' ? hooks === 0 : strategy !== 'separate' || hooks !== 1;
}

function decider(members: readonly Member[], options: SendOptions): (member: Member) => Decided {
  const strategy = helmReleaseOf(options).spec['postRenderStrategy'];
  // An object that is being taken over may still name another HelmRelease, so the deployed ones speak first.
  const speakers = [
    ...members.flatMap(({ original, live }) => (original ? [live, original] : [])),
    ...members.flatMap(({ modified, live }) => (modified ? [live] : [])),
  ];
  const shown = (field: string) =>
    speakers.map((object) => labelOf(object, `${PREFIX}/${field}`)).find(Boolean);
  const origin = { name: shown('name'), namespace: shown('namespace') };
  const prefix = 'error while running post render on files';
  return (member) => ({
    origin,
    refusal: isRenderedTwice(member, strategy)
      ? kustomizeRepeat(prefix, member.kind, member.name)
      : undefined,
    skip:
      isCrdFile(member.chartFiles?.modified) && member.kind !== 'CustomResourceDefinition'
        ? "Of the chart's `crds/` folder, Flux sends only the CRDs."
        : undefined,
  });
}

export const fluxHelmTool = toolOf({
  source: "Flux's helm-controller 1.6",
  version: 4,
  manager: 'helm-controller',
  flagsOf,
  fitsFlagsToMethod: true,
  postRender,
  introduce,
  decider,
});
