import * as v from 'valibot';
import { learnInputs } from '../inputs/learn.ts';
import { toolScene } from '../inputs/tool-scene.ts';

export const VIEW_IDS = ['playground', 'timeline', 'webhook', 'schema', 'learn'] as const;
export type ViewId = (typeof VIEW_IDS)[number];

/** A view with all its inputs: what a link and a saved file hold. */
export const scene = v.variant('view', [
  ...toolScene.options,
  v.object({ view: v.literal('learn'), inputs: learnInputs }),
]);

export type Scene = v.InferOutput<typeof scene>;
export type InputsByView = { [S in Scene as S['view']]: S['inputs'] };

/** TypeScript cannot see that a view and its own inputs always make a `Scene`. */
export const sceneOf = <V extends ViewId>(view: V, inputs: InputsByView[V]) =>
  ({ view, inputs }) as Extract<Scene, { view: V }>;
