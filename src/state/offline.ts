import { isEmbedded } from './embedding.ts';
import { notify } from './notices.ts';

/**
 * Caches the whole app for use offline. A new release waits until the user reloads or every tab
 * has closed, since an open tab may still need the old release's files.
 */
export async function startOfflineCache(): Promise<void> {
  const { registerSW } = await import('virtual:pwa-register');
  const update = registerSW({
    onNeedRefresh: () =>
      notify({
        sticky: true,
        message: 'A new version of Patchbay is ready. Your edits stay.',
        action: { label: 'Reload', run: reload },
      }),
  });
  function reload(): void {
    // The library reloads only a page that was itself served from the cache, which a first visit is not.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    void update();
  }
}

const KEPT_FILES = 'patchbay-files';

/**
 * Fetches a file beside the app, and keeps it for when the network is gone. The page does this
 * itself, because on a first visit the service worker is not there yet.
 */
export async function fetchKept(url: string): Promise<Response> {
  // Only secure pages have caches, and blocked storage refuses them.
  const opening = 'caches' in window && !isEmbedded() ? caches.open(KEPT_FILES) : undefined;
  const kept = await opening?.catch(() => undefined);
  try {
    const response = await fetch(url);
    void (response.ok ? kept?.put(url, response.clone()) : kept?.delete(url))?.catch(() => undefined);
    return response;
  } catch (error) {
    const earlier = await kept?.match(url);
    if (earlier) return earlier;
    throw error;
  }
}
