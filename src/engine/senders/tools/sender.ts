import type { Part } from '../../value/part.ts';
import { ABOUT, type ToolId } from '../catalog.ts';
import type { Remark } from '../connection.ts';
import type { Sender } from '../sender.ts';
import type { ToolStep } from '../step.ts';
import type { Tool } from './tool.ts';
import { threeWayPatchType } from '../kubectl/client-side-apply.ts';

export const caveatsOf = ({ source }: Pick<Tool, 'source'> = {}): Remark[] =>
  source
    ? [
        {
          code: 'follows-source',
          message: `This follows the source of ${source}, and was not run against it.`,
        },
      ]
    : [];

/** The sender of a tool that deploys manifests. Its rules are loaded when it is first used. */
const toolSender = (
  action: ToolId,
  tool: Part<Tool>,
  patchType: Sender<ToolStep>['patchType'],
): Sender<ToolStep> => ({
  tool,
  patchType,
  stepFor(change, { type }) {
    const { modified, patch, lastApplied } = change;
    const about = ABOUT[action];
    const form = patchType(type, change);
    if (patch !== undefined && form && form !== 'apply')
      return { action: form, manager: about.manager, patch };
    const options = Object.fromEntries(about.options.map((name) => [name, change[name]]));
    // Compare tries the same case under other tools, which would decide otherwise.
    const decided = change.decided?.by === action ? change.decided : undefined;
    return { ...options, action, object: patch ?? modified, lastApplied, ...(decided && { decided }) };
  },
  send(connection, step) {
    const rules = connection.type.parts.get(tool);
    for (const caveat of caveatsOf(rules)) connection.remark(caveat);
    rules.send(connection, step);
  },
});

export const HELM_3: Part<Tool> = { load: async () => (await import('../helm/tool.ts')).helm3Tool };
export const HELM_4: Part<Tool> = { load: async () => (await import('../helm/tool.ts')).helm4Tool };

export const helm3 = toolSender('helm3', HELM_3, threeWayPatchType);

const helm4PatchType: Sender<ToolStep>['patchType'] = (type, { serverSide }) =>
  serverSide === false ? threeWayPatchType(type) : 'apply';

export const helm4 = toolSender('helm4', HELM_4, helm4PatchType);

export const ARGO_CD: Part<Tool> = { load: async () => (await import('../argocd/tool.ts')).argoTool };

export const argocd = toolSender('argocd', ARGO_CD, (type, { serverSide, settings }) =>
  serverSide || settings?.includes('ServerSideApply=true') ? 'apply' : threeWayPatchType(type),
);

export const FLUX: Part<Tool> = { load: async () => (await import('../flux/tool.ts')).fluxTool };
export const FLUX_HELM: Part<Tool> = {
  load: async () => (await import('../flux-helm/tool.ts')).fluxHelmTool,
};

export const flux = toolSender('flux', FLUX, () => 'apply');
export const fluxHelm = toolSender('flux-helm', FLUX_HELM, helm4PatchType);
