import { stringify } from 'yaml';
import { configMap } from '../src/engine/testing/objects.ts';
import { expect, listen, test } from './app.ts';

test('an embed is as tall as its texts need, and does not scroll as a whole', async ({ app, page }) => {
  let snippet = '';
  const blog = await listen((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<!doctype html><link rel="icon" href="data:,"><div style="width: 1000px">${snippet}</div>`),
  );
  const heights = [];
  for (const count of [1, 10]) {
    const data = Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, 'a']));
    await app.open({ original: stringify(configMap(data)), modified: stringify(configMap({ key0: 'b' })) });
    await app.click('Share');
    await expect(page.getByText('The link is copied')).toBeVisible();
    snippet = await app.copied('Embed code');
    await page.goto(blog.origin);
    const frame = page.frameLocator('iframe');
    const lastLine = frame
      .getByRole('region', { name: 'Original' })
      .locator('.view-line', { hasText: `key${count - 1}` });
    await expect(lastLine).toBeInViewport();
    await expect(frame.getByRole('region', { name: 'Result' })).toBeInViewport({ ratio: 1 });
    heights.push((await page.locator('iframe').boundingBox()).height);
  }
  expect(heights[1]).toBeGreaterThan(heights[0]);
  blog.close();
});
