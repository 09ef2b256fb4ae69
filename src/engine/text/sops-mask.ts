/** What `flux build` prints for a value that SOPS encrypts, and for such a value that must be JSON. */
export const SOPS_MASK = '**SOPS**';
export const SOPS_JSON_MASK = `{"mask":"${SOPS_MASK}"}`;

/** In one case it also encodes the mask where it should not. */
export const isSopsMask = (text: string): boolean =>
  text === SOPS_MASK || text === SOPS_JSON_MASK || text === btoa(SOPS_MASK);
