import type { Page } from '@playwright/test';

/** The live heap of a page and of each of its workers, in bytes. */
export async function heapsOf(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const heaps = [(await session.send('Runtime.getHeapUsage')).usedSize];
  const { targetInfos } = await session.send('Target.getTargets');
  const engines = targetInfos.filter(
    ({ url }) => url.startsWith(new URL(page.url()).origin) && url.includes('engine'),
  );
  for (const { targetId } of engines) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId });
    const ask = (method: string) =>
      new Promise<string>((resolve) => {
        session.once('Target.receivedMessageFromTarget', ({ message }) => resolve(message));
        void session.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id: 1, method }),
        });
      });
    await ask('HeapProfiler.collectGarbage');
    heaps.push(
      (JSON.parse(await ask('Runtime.getHeapUsage')) as { result: { usedSize: number } }).result.usedSize,
    );
  }
  await session.detach();
  return heaps;
}
