import { analyseCase, type CaseScreen } from '../../report/case.ts';
import { differenceMarks } from '../../report/differences.ts';
import { linkSpot } from '../../report/links.ts';
import type { Spot } from '../../report/types.ts';
import { cache } from '../cache.ts';

export function link({ screen, spot }: { screen: CaseScreen; spot: Spot }) {
  const { ran } = analyseCase(cache, screen);
  return ran && linkSpot(ran.run, ran.runPanes, spot);
}

export function differences(screen: CaseScreen) {
  const { ran } = analyseCase(cache, screen);
  return ran && differenceMarks(ran.run, ran.runPanes);
}
