import * as v from 'valibot';
import { sendersOn } from '../engine/internal.ts';
import { detail, format, pick, text } from './playground.ts';
import { SUBRESOURCES, toolOptions } from './sending.ts';

export const ACTION_IDS = sendersOn('strategies', 'timeline', 'more');

const step = v.object({
  action: v.picklist(ACTION_IDS),
  manager: text,
  /** The object or the patch. */
  body: text,
  ...toolOptions,
  force: v.optional(v.boolean()),
  subresource: v.optional(v.picklist(SUBRESOURCES)),
  propagation: v.optional(v.picklist(['Background', 'Foreground', 'Orphan'])),
  /** A log shows how this write ended, so it is not worked out. `body` is empty if the log lacks the request. */
  observed: v.optional(
    v.object({
      /** Empty if the object is gone, or the write was refused. */
      stored: text,
      code: v.optional(v.number()),
      message: v.optional(v.string()),
      time: v.optional(v.string()),
      isPartial: v.optional(v.boolean()),
    }),
  ),
});

export const timelineInputs = v.object({
  live: text,
  crd: text,
  steps: v.optional(v.array(step), []),
  /** The step on screen, counted from 1; 0 is the start. */
  at: pick,
  /** Where observed steps come from, and what their log leaves out. */
  summary: text,
  naive: v.optional(v.boolean(), false),
  format,
  detail,
});

export type TimelineInputs = v.InferOutput<typeof timelineInputs>;
export type StepInputs = TimelineInputs['steps'][number];

export const timeline = (given: v.InferInput<typeof timelineInputs> = {}): TimelineInputs =>
  v.parse(timelineInputs, given);
