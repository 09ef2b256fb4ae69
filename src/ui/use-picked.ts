import { useShallow } from 'zustand/react/shallow';

/** Some of the inputs, as an object that stays the same until one of them changes. */
export function usePicked<Inputs, Key extends keyof Inputs>(inputs: Inputs, keys: readonly Key[]) {
  const pick = (all: Inputs) => Object.fromEntries(keys.map((key) => [key, all[key]])) as Pick<Inputs, Key>;
  return useShallow(pick)(inputs);
}
