import { PatchError } from '../value/patch-error.ts';

export const SAVE_AS_UTF8 =
  'Save it as UTF-8. In Windows PowerShell, where `>` writes UTF-16, use `| Out-File -Encoding utf8 FILE`.';

/** A file's text. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new PatchError('encoding', `It is not UTF-8. ${SAVE_AS_UTF8}`);
  }
}
