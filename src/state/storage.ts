import { isEmbedded } from './embedding.ts';

type Area = 'localStorage' | 'sessionStorage';

/** Blocked storage throws even on access; it reads as empty. */
export function readStored(area: Area, key: string): string | undefined {
  try {
    return isEmbedded() ? undefined : (window[area].getItem(`patchbay.${key}`) ?? undefined);
  } catch {
    return undefined;
  }
}

/** False if storage is blocked or full. */
export function writeStored(area: Area, key: string, value: string): boolean {
  if (isEmbedded()) return false;
  try {
    window[area].setItem(`patchbay.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(area: Area): string[] {
  try {
    return Object.keys(window[area]).flatMap((key) => /^patchbay\.(.+)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

export function removeStored(area: Area, key: string): void {
  if (readStored(area, key) !== undefined) window[area].removeItem(`patchbay.${key}`);
}

/** A text that web storage has no room for, and that `large-work.ts` keeps. */
export const isLong = (value: unknown): value is string =>
  typeof value === 'string' && value.length > 250_000;

/** Begins what stands for such a text. */
export const REFERENCE = '\0text';

export const hasReferences = (file: string): boolean => file.includes(JSON.stringify(REFERENCE).slice(0, -1));
