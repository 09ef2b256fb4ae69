import * as v from 'valibot';

export const webhookInputs = v.object({});
export type WebhookInputs = v.InferOutput<typeof webhookInputs>;
