const MIB = 1024 * 1024;

/** Past a limit, input is refused at once. The reasons are in docs/fidelity.md. */
export const LIMITS = {
  paneBytes: 8 * MIB,
  bundleBytes: 64 * MIB,
  linkBytes: 32 * MIB,
  nesting: 256,
  expandedValues: 2_000_000,
  timelineSteps: 500,
} as const;
