import type { ComponentType } from 'react';
import type { InputsByView, ViewId } from '../state/scene.ts';
import type { ViewProps } from '../ui/stage.ts';
import * as playground from './playground/index.ts';

export interface ViewModule<V extends ViewId> {
  View: ComponentType<ViewProps<InputsByView[V]>>;
  /** The worked example that the view opens on. */
  opening: InputsByView[V];
}

export const VIEW_TITLES: Record<ViewId, string> = {
  playground: 'Playground',
  timeline: 'Timeline',
  webhook: 'Webhook',
  schema: 'Schema',
  learn: 'Learn',
};

const LOADERS: { [V in ViewId]: () => Promise<ViewModule<V>> } = {
  playground: () => Promise.resolve(playground),
  timeline: () => import('./timeline/index.ts'),
  webhook: () => import('./webhook/index.ts'),
  schema: () => import('./schema/index.ts'),
  learn: () => import('./learn/index.ts'),
};

const loading = new Map<ViewId, unknown>();

/** The same promise each time, as React's `use` needs. */
export function loadView<V extends ViewId>(view: V): Promise<ViewModule<V>> {
  if (!loading.has(view)) loading.set(view, LOADERS[view]());
  return loading.get(view) as Promise<ViewModule<V>>;
}
