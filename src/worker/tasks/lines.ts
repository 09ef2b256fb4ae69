import { analyseCase, type CaseScreen } from '../present/case.ts';
import { linkSpot } from '../present/links.ts';
import type { Spot } from '../present/types.ts';

export function link({ screen, spot }: { screen: CaseScreen; spot: Spot }) {
  const { ran } = analyseCase(screen);
  return ran && linkSpot(ran.run, ran.runPanes, spot);
}
