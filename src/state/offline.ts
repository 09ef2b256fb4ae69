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
        action: { label: 'Reload', run: () => void update() },
      }),
  });
}
