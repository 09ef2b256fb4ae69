export { reviewWebhook, type ApproachResult, type WebhookCase, type WebhookReview } from './review.ts';
export { readAdmission, type Admission } from './admission.ts';
export { APPROACH_NAMES, comparisons, type Approach } from './approaches.ts';
export { roundTrip, type RoundTrip } from './round-trip.ts';
export type { Cause, Fate } from './fates.ts';
