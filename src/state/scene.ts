import * as v from 'valibot';
import { learnInputs } from './inputs/learn.ts';
import { playgroundInputs } from './inputs/playground.ts';
import { schemaInputs } from './inputs/schema.ts';
import { timelineInputs } from './inputs/timeline.ts';
import { webhookInputs } from './inputs/webhook.ts';

export const VIEW_IDS = ['playground', 'timeline', 'webhook', 'schema', 'learn'] as const;
export type ViewId = (typeof VIEW_IDS)[number];

/** A view with all its inputs: what a link, a saved file and a lesson step hold. */
export const scene = v.variant('view', [
  v.object({ view: v.literal('playground'), inputs: playgroundInputs }),
  v.object({ view: v.literal('timeline'), inputs: timelineInputs }),
  v.object({ view: v.literal('webhook'), inputs: webhookInputs }),
  v.object({ view: v.literal('schema'), inputs: schemaInputs }),
  v.object({ view: v.literal('learn'), inputs: learnInputs }),
]);

export type Scene = v.InferOutput<typeof scene>;
export type InputsByView = { [S in Scene as S['view']]: S['inputs'] };

/** TypeScript cannot see that a view and its own inputs always make a `Scene`. */
export const sceneOf = <V extends ViewId>(view: V, inputs: InputsByView[V]) => ({ view, inputs }) as Scene;
