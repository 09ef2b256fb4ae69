import { withLock } from './lock.ts';
import type { Sender } from './sender.ts';
import type { UpdateStep } from './step.ts';

export const update: Sender<UpdateStep> = {
  about: {
    label: 'Update',
    caption: 'The whole object takes the place of the stored one.',
    shelf: 'timeline',
    options: ['manager', 'subresource'],
    manager: '',
    takes: 'object',
    declarative: true,
  },
  patchType: () => undefined,
  stepFor: ({ manager, modified, version, subresource }) => ({
    action: 'update',
    manager,
    object: withLock(modified, version),
    subresource,
  }),
  send: (connection, { manager, object, subresource }) =>
    void connection.send({ verb: 'update', manager, body: object, subresource }),
};
