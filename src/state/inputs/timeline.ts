import * as v from 'valibot';

export const timelineInputs = v.object({});
export type TimelineInputs = v.InferOutput<typeof timelineInputs>;
