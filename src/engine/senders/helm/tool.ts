import type { Tool } from '../tools/tool.ts';
import type { Client } from './action.ts';
import { rollout } from './rollout.ts';
import { send } from './send.ts';
import { namespaceShownBy } from './stamp.ts';

export const toolOf = (client: Client): Tool => ({
  source: client.source,
  send: (connection, step) => send(connection, step, client),
  namespaceIn: (options) => client.flagsOf(options, false).namespace,
  namespaceShownBy,
  heededManagers: (options) =>
    client.version === 4 && client.flagsOf(options, false).serverSide !== false ? [client.manager] : [],
  rollout: (options, members, situation) => rollout(options, members, situation, client),
});

const helm = (version: 3 | 4): Tool =>
  toolOf({
    version,
    manager: 'helm',
    flagsOf: (options, isInstall) => ({
      ...options,
      crds: isInstall && !options.skipCrds ? 'create' : 'skip',
    }),
  });

export const helm3Tool = helm(3);
export const helm4Tool = helm(4);
