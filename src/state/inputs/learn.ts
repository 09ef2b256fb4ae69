import * as v from 'valibot';

export const learnInputs = v.object({});
export type LearnInputs = v.InferOutput<typeof learnInputs>;
