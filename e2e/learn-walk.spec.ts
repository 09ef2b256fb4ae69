import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { expect, test } from './app.ts';

const LESSONS = new Map(
  readdirSync('src/lessons').map((file) => [
    file.replaceAll(/^\d+-|\.yaml$/g, ''),
    parse(readFileSync(`src/lessons/${file}`, 'utf8')).steps,
  ]),
);
const TALK = ['five-strategies', 'lists', 'finalizer-race', 'three-objects', 'field-managers'];
LESSONS.set(
  'talk',
  TALK.flatMap((id) => LESSONS.get(id)),
);

/** Runs in the page. Says what keeps the named lines of the panes on screen from being read. */
function obstacles(names) {
  const panes = names.flatMap((name) => document.querySelector(`section[aria-label="${name}"]`) ?? []);
  if (panes.length === 0 && names.length > 0) return ['no named pane is shown'];
  return panes.flatMap((pane) => {
    const host = pane.querySelector('[data-pointed]');
    if (!host) return `${pane.ariaLabel} has no named lines`;
    const room = host.getBoundingClientRect();
    const isInView = (row) => {
      const { top, bottom, left } = row.getBoundingClientRect();
      const isUncovered = [top + 2, bottom - 2].every((y) =>
        host.contains(document.elementFromPoint(left + 2, y)),
      );
      return isUncovered && left >= room.left;
    };
    const isWhole = [...host.querySelectorAll('.view-line > span')].every(
      (words) => words.getBoundingClientRect().right <= room.right,
    );
    return host.dataset.pointed.split(' ').flatMap((line) => {
      const rows = [...host.querySelectorAll(`.pointed-${line}`)];
      return isWhole && rows.length > 0 && rows.every(isInView) ? [] : `${pane.ariaLabel}, line ${line}`;
    });
  });
}

test.use({ viewport: { width: 1280, height: 720 } });

for (const [mode, suffix] of [
  ['at a desk', ''],
  ['on a projector', '&present=1'],
]) {
  test(`every step of every lesson has its named lines in view, ${mode}`, async ({ app, page }) => {
    test.slow();
    const script = app.pane('Lesson');
    for (const [id, steps] of LESSONS) {
      await app.open(`#view=learn&lesson=${id}&step=1${suffix}`);
      for (const [index, { title, point = [], panes, question }] of steps.entries()) {
        const named = [...new Set(point.flatMap(({ pane }) => pane))];
        const expectInView = async (when) => {
          await expect
            .configure({ soft: true, timeout: 6000 })
            .poll(() => page.evaluate(obstacles, named), {
              message: `${id} ${index + 1} ${when}`,
              intervals: [50],
            })
            .toEqual([]);
        };
        await expect(script.getByRole('heading')).toHaveText(title.replaceAll('`', ''));
        await expect(script).toContainText(`${index + 1} of ${steps.length}`);
        if (question) {
          await expectInView('asking');
          await script.getByRole('button', { name: 'Reveal' }).dispatchEvent('click');
        }
        for (const pane of panes) await expect(app.pane(pane)).toBeInViewport();
        await expectInView('told');
        if (index < steps.length - 1)
          await script.getByRole('button', { name: 'Next' }).dispatchEvent('click');
      }
    }
  });
}
