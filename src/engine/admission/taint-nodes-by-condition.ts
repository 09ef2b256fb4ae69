import { listAt, stringAt } from '../value/path.ts';
import { withDefaultItem } from './additions.ts';
import type { Plugin } from './plugin.ts';

const TAINTS = ['spec', 'taints'];
const NOT_READY = { key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' };

export const taintNodesByCondition: Plugin = {
  mutate({ object, old, at }) {
    const isTainted = listAt(object, TAINTS).some(
      (taint) =>
        stringAt(taint, ['key']) === NOT_READY.key && stringAt(taint, ['effect']) === NOT_READY.effect,
    );
    return !object || old || isTainted ? undefined : withDefaultItem(object, TAINTS, NOT_READY, at);
  },
};
