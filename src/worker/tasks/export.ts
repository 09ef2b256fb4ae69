import { bugReport, exportCase } from '../../engine/internal.ts';
import { describeHidden, type Hidden } from '../../inputs/hidden.ts';
import { analyseCase, type CaseScreen } from '../../report/case.ts';
import { desk } from '../desk.ts';

export { share } from '../sharing/share.ts';

export function forms(screen: CaseScreen) {
  const { ran } = analyseCase(desk, screen);
  return ran && exportCase(ran.run);
}

export function report({ screen, link, hidden }: { screen: CaseScreen; link: string; hidden?: Hidden }) {
  const { ran } = analyseCase(desk, screen);
  return ran && bugReport(ran.run, link, { caveat: hidden && describeHidden(hidden) });
}
