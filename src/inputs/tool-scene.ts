import * as v from 'valibot';
import { playgroundInputs } from './playground.ts';
import { schemaInputs } from './schema.ts';
import { timelineInputs } from './timeline.ts';
import { webhookInputs } from './webhook.ts';

/** A view that a lesson can drive, with all its inputs. */
export const toolScene = v.variant('view', [
  v.object({ view: v.literal('playground'), inputs: playgroundInputs }),
  v.object({ view: v.literal('timeline'), inputs: timelineInputs }),
  v.object({ view: v.literal('webhook'), inputs: webhookInputs }),
  v.object({ view: v.literal('schema'), inputs: schemaInputs }),
]);

export type ToolScene = v.InferOutput<typeof toolScene>;
