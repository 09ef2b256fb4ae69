import { slicerOf } from '../engine/internal.ts';
import type { Format } from '../report/types.ts';

export const formatOf = (text: string): Format =>
  /^\s*[[{]/.test(slicerOf(text)(0, 1000)) ? 'json' : 'yaml';

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

const threeDigits = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function formatBytes(bytes: number): string {
  if (bytes < 10_000) return `${bytes.toLocaleString('en')} B`;
  return bytes < 1e6 ? `${threeDigits(bytes / 1e3)} kB` : `${threeDigits(bytes / 1e6)} MB`;
}

export function formatDuration(microseconds: number): string {
  if (microseconds < 1e3) return `${threeDigits(microseconds)} µs`;
  return microseconds < 1e6
    ? `${threeDigits(microseconds / 1e3)} ms`
    : `${threeDigits(microseconds / 1e6)} s`;
}
