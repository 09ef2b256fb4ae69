import { expect, test } from '@playwright/test';
import { BUDGETS, BUILD, openFirstPatch, sizeOfBuild } from '../scripts/bench/first-patch.ts';
import { serve } from '../src/cli/serve.ts';

test('the script before the first patch, and the whole build, are within their budgets', async ({ page }) => {
  const { address } = await serve(BUILD, 0);
  const { kilobytes } = await openFirstPatch(page, address);
  expect(kilobytes).toBeGreaterThan(0);
  expect(kilobytes).toBeLessThanOrEqual(BUDGETS.firstPatch);
  expect(sizeOfBuild()).toBeLessThanOrEqual(BUDGETS.build);
});
