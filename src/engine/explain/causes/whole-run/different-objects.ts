import { cause } from '../cause.ts';

export const differentObjects = cause({
  code: 'different-objects',
  observe: ({ run }) =>
    run.notes
      .filter(({ code }) => code === 'different-objects')
      .map(({ message }) => ({
        kind: 'uncertain',
        severity: 'warning',
        title: 'These are different objects',
        message,
      })),
});
