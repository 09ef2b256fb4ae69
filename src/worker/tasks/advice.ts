import type { Handover, Reading } from '../../engine/internal.ts';
import type { CaseScreen } from '../../report/case.ts';
import { presentCensus, presentHandover } from '../../report/owner-census.ts';
import { presentRecommendation } from '../../report/recommendation.ts';
import { desk } from '../desk.ts';

export const census = (screen: CaseScreen) => presentCensus(desk, screen);

export const handover = (asked: { screen: CaseScreen; handover: Handover }) =>
  presentHandover(desk, asked.screen, asked.handover);

export const recommend = ({ screen, reading }: { screen: CaseScreen; reading?: Reading }) =>
  presentRecommendation(desk, screen, reading);
