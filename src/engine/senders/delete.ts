import type { Sender } from './sender.ts';
import type { DeleteStep } from './step.ts';

export const deletion: Sender<DeleteStep> = {
  about: {
    label: 'Delete',
    caption: 'The object goes, once it has no finalizers.',
    shelf: 'timeline',
    options: ['propagation'],
    manager: '',
    takes: 'nothing',
    declarative: false,
  },
  patchType: () => undefined,
  stepFor: ({ propagation }) => ({ action: 'delete', propagation }),
  send: (connection, { propagation = 'Background' }) =>
    void connection.send({ verb: 'delete', manager: '', body: { propagationPolicy: propagation } }),
};
