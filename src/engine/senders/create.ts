import type { Sender } from './sender.ts';
import type { CreateStep } from './step.ts';

export const create: Sender<CreateStep> = {
  about: {
    label: 'Create',
    caption: 'The whole object is posted, and refused if there is one of its name.',
    shelf: 'timeline',
    options: ['manager'],
    manager: '',
    takes: 'object',
    declarative: true,
  },
  patchType: () => undefined,
  stepFor: ({ manager, modified }) => ({ action: 'create', manager, object: modified }),
  send: (connection, { manager, object }) => void connection.send({ verb: 'create', manager, body: object }),
};
