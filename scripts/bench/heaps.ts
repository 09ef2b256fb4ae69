import type { CDPSession, Page } from '@playwright/test';

type Ask = (method: string) => Promise<unknown>;

/** Playwright has no session for a worker, so its commands go through the page's. */
async function attachToEngines(page: Page, session: CDPSession): Promise<Ask[]> {
  const { targetInfos } = await session.send('Target.getTargets');
  const engines = targetInfos.filter(
    ({ type, url }) =>
      type === 'worker' && url.startsWith(new URL(page.url()).origin) && url.includes('engine'),
  );
  const waiting = new Map<number, (result: unknown) => void>();
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message) as { id: number; result: unknown };
    waiting.get(id)?.(result);
  });
  return Promise.all(
    engines.map(async ({ targetId }): Promise<Ask> => {
      const { sessionId } = await session.send('Target.attachToTarget', { targetId });
      return (method) =>
        new Promise((resolve) => {
          const id = waiting.size + 1;
          waiting.set(id, resolve);
          void session.send('Target.sendMessageToTarget', {
            sessionId,
            message: JSON.stringify({ id, method }),
          });
        });
    }),
  );
}

/** The live heap of a page and of each of its workers, in bytes. */
export async function heapsOf(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const askPage: Ask = (method) => session.send(method as 'Runtime.getHeapUsage');
  const heaps: number[] = [];
  for (const ask of [askPage, ...(await attachToEngines(page, session))]) {
    await ask('HeapProfiler.collectGarbage');
    heaps.push(((await ask('Runtime.getHeapUsage')) as { usedSize: number }).usedSize);
  }
  await session.detach();
  return heaps;
}
