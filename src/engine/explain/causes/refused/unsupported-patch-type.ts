import { cause } from '../cause.ts';

export const unsupportedPatchType = cause({
  code: 'unsupported-patch-type',
  symptoms: ['error'],
  explain: ({ run: { verdict } }, { error }) =>
    verdict?.code === 415
      ? {
          title: 'The server does not take this type of patch here',
          message: error.message ?? verdict.message ?? '',
        }
      : undefined,
});
