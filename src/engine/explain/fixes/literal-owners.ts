import type { Candidate } from './candidate.ts';

/** For a Live that really has no managedFields, and was not merely printed without them. */
export const READ_LITERALLY: Candidate = {
  label: 'Read Live literally, with no owners',
  change: { literalOwners: true },
  reframes: true,
};
