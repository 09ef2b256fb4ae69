import { readStored, writeStored } from './storage.ts';

/** The furthest step that was reached in a lesson; 0 if it was never opened. */
export const progressIn = (lesson: string): number =>
  Number(readStored('localStorage', `progress.${lesson}`)) || 0;

export function recordProgress(lesson: string, step: number): void {
  if (step > progressIn(lesson)) writeStored('localStorage', `progress.${lesson}`, String(step));
}
