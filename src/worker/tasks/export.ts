import { bugReport, exportCase } from '../../engine/internal.ts';
import { describeHidden, type Hidden } from '../../inputs/hidden.ts';
import { analyseCase, type CaseScreen } from '../../report/case.ts';
import type { Screen } from '../../sharing/screen.ts';
import { share as shareScreen, type Hiding } from '../../sharing/share.ts';
import { cache } from '../cache.ts';

export const share = ({ screen, hiding }: { screen: Screen; hiding: Hiding }) =>
  shareScreen(cache, screen, hiding);

export function forms(screen: CaseScreen) {
  const { ran } = analyseCase(cache, screen);
  return ran && exportCase(ran.run);
}

export function report({ screen, link, hidden }: { screen: CaseScreen; link: string; hidden?: Hidden }) {
  const { ran } = analyseCase(cache, screen);
  return ran && bugReport(ran.run, link, { caveat: hidden && describeHidden(hidden) });
}
