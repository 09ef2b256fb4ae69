import { twoManagers as tryTwoManagers, type Trial } from '../advisor/what-if.ts';
import type { Json } from '../value/json.ts';
import {
  reviewWebhook as review,
  type WebhookCase as Reviewed,
  type WebhookReview,
} from '../webhook/review.ts';
import { createCluster, onCluster, type WithCrds } from './clusters.ts';

export type WebhookCase = WithCrds<Reviewed>;

/** The patch that a defaulter returns under each approach, and what the server makes of it. */
export const reviewWebhook = (input: WebhookCase): WebhookReview => review(onCluster(input));

/** @deprecated Internal to the app. */
export const twoManagers = (crd: Json, field: string): Trial | undefined =>
  tryTwoManagers(createCluster(), crd, field);
