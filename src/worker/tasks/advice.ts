import type { Handover, Reading } from '../../engine/internal.ts';
import type { CaseScreen } from '../../report/case.ts';
import { presentOwners, presentHandover } from '../../report/owner-summary.ts';
import { presentRecommendation } from '../../report/recommendation.ts';
import { cache } from '../cache.ts';

export const owners = (screen: CaseScreen) => presentOwners(cache, screen);

export const handover = (asked: { screen: CaseScreen; handover: Handover }) =>
  presentHandover(cache, asked.screen, asked.handover);

export const recommend = ({ screen, reading }: { screen: CaseScreen; reading?: Reading }) =>
  presentRecommendation(cache, screen, reading);
