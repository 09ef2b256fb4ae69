import type { ClientStep } from '../../senders/step.ts';
import type { JsonObject } from '../../value/json.ts';
import type { Subject } from '../subject.ts';

/** One thing that a log shows about one object. */
export interface Sighting {
  subject: Subject;
  /** It was only read, so nobody is to be named for it. */
  isRead?: boolean;
  /** Absent, `managedFields` may tell. */
  manager?: string;
  /** What was stored afterwards: `null` if nothing, and absent if the log does not show it. */
  object?: JsonObject | null;
  request?: ClientStep;
  subresource?: string;
  /** What a write to `scale` left. */
  replicas?: number;
  code?: number;
  message?: string;
  time?: string;
}

export interface Log {
  sightings: Sighting[];
  notes: string[];
}

export const isRefusal = ({ code = 200 }: { code?: number }): boolean => code >= 400;
