import { isObject } from '../../../value/json.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

export const notServed = cause({
  code: 'not-served',
  symptoms: ['error'],
  explain({ run: { verdict, type, input, modified } }, { error }) {
    if (!verdict?.unserved) return undefined;
    const { apiVersion, kind } = type?.unserved?.successor ?? {};
    const isWritten = apiVersion && kind && isObject(modified) && input.patch === undefined;
    const rewritten = isWritten ? { ...modified, apiVersion, kind } : undefined;
    return {
      title: 'The cluster does not serve this kind in this version',
      message: error.message ?? '',
      candidates: () => [
        rewritten && { label: `Write it as ${code(apiVersion)}`, change: { modified: rewritten } },
      ],
    };
  },
});
