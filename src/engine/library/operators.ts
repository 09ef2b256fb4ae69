import {
  reviewWebhook as review,
  type WebhookCase as Reviewed,
  type WebhookReview,
} from '../webhook/review.ts';
import { onCluster, type WithCrds } from './clusters.ts';

export type WebhookCase = WithCrds<Reviewed>;

/** The patch that a defaulter returns under each approach, and what the server makes of it. */
export const reviewWebhook = (input: WebhookCase): WebhookReview => review(onCluster(input));
