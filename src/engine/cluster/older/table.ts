import type { Json } from '../../value/json.ts';
import table from './table.generated.json' with { type: 'json' };

/** The values that a server refuses in a field, in its words: those listed, or the texts that do not match. */
export interface Limit {
  type: 'Invalid value' | 'Unsupported value';
  detail: string;
  blamesParent?: boolean;
  values?: Json[];
  pattern?: string;
}

/** How a server differs from the newest. A kind is `apiVersion kind`, and a field is as in `core.v1.Probe.grpc`. */
export interface OlderServer {
  lacksKinds: string[];
  stillServes: string[];
  lacksFields: string[];
  /** Fields whose feature gate is off, each with the kinds that drop it. */
  drops: Record<string, string[] | undefined>;
  /** Such fields that are set back to this value instead. */
  resets: Record<string, Json | undefined>;
  limits: Record<string, Limit | undefined>;
}

/** By minor version, as `npm run schemas` measures them. */
export const OLDER_SERVERS = table as Record<string, OlderServer | undefined>;
