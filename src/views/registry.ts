import type { ViewId } from '../state/scene.ts';
import { TOOLS, viewLoader } from './tools.ts';

export const VIEW_TITLES: Record<ViewId, string> = {
  playground: 'Playground',
  timeline: 'Timeline',
  webhook: 'Webhook',
  schema: 'Schema',
  learn: 'Learn',
};

export const loadView = viewLoader<ViewId>({ ...TOOLS, learn: () => import('./learn/index.ts') });
