import type { Part } from '../../value/part.ts';
import type { About, Sender } from '../sender.ts';
import type { ToolStep } from '../step.ts';
import type { Tool } from './tool.ts';

/** The sender of a tool that deploys manifests. All but its label is loaded when it is first used. */
export const toolSender = <Id extends string>(
  action: Id,
  about: Omit<About, 'shelf' | 'takes' | 'declarative'>,
  tool: Part<Tool>,
  patchType: Sender<ToolStep<Id>>['patchType'],
): Sender<ToolStep<Id>> => ({
  about: { ...about, shelf: 'more', takes: 'object', declarative: true },
  tool,
  patchType,
  stepFor(change, { type }) {
    const { modified, patch, lastApplied } = change;
    const form = patchType(type, change);
    if (patch !== undefined && form && form !== 'apply')
      return { action: form, manager: about.manager, patch };
    const options = Object.fromEntries(about.options.map((name) => [name, change[name]]));
    return { ...options, action, object: patch ?? modified, lastApplied };
  },
  send: (connection, step) => connection.type.parts.get(tool).send(connection, step),
});
