import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LIMITS, PatchError } from '../engine/internal.ts';

/** Deflate expands about a thousandfold at most, so no slice overshoots the limit by much. */
const SLICE_BYTES = 4096;

export function pack(text: string): string {
  const binary = strFromU8(deflateSync(strToU8(text), { level: 9 }), true);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    if (size > LIMITS.linkBytes) {
      throw new PatchError(
        'limit-exceeded',
        `It unpacks to more than the limit of ${LIMITS.linkBytes / 2 ** 20} MiB.`,
      );
    }
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      inflater.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    }
  } catch (error) {
    if (error instanceof PatchError) throw error;
    throw new PatchError(
      'syntax',
      'It is damaged or was cut short, as chat tools do to long links. Ask for it again, or for a saved file.',
    );
  }
  return text;
}
