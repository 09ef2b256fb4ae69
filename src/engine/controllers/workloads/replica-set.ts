import { WANTED } from '../wanted.ts';
import { inTemplate, observedBy, podOf, TEMPLATE, type Controller } from './controller.ts';

/** A ReplicationController's is the same. */
export const replicaSet: Controller = {
  wanted: WANTED['ReplicaSet.apps'],
  wantedAt: ['spec', 'replicas'],
  observed: observedBy('replicas'),
  pod: (_, __, owner) => ({ object: podOf(owner), sourceOf: inTemplate(TEMPLATE) }),
};
