import { createRoot } from 'react-dom/client';
import { isEmbedded } from './state/embedding.ts';
import { followAddress, keepAddressCurrent } from './state/navigation.ts';
import { startOfflineCache } from './state/offline.ts';
import { keepWorkStored, restoreWork } from './state/persistence.ts';
import { startTheme } from './state/theme.ts';
import { listenForUndoKeys } from './state/undo-keys.ts';
import './ui/styles/index.css';
import { App } from './views/shell/App.tsx';

/** The cache fetches the whole build, which must not compete with the first answer. */
const OFFLINE_DELAY_MS = 2000;

/** No top-level await: the chunks that are loaded on the way import this one, and would wait for it. */
async function start(): Promise<void> {
  startTheme();
  listenForUndoKeys();
  if (!isEmbedded()) {
    await restoreWork();
    keepWorkStored();
    keepAddressCurrent();
    setTimeout(() => void startOfflineCache(), OFFLINE_DELAY_MS);
  }
  await followAddress();
  createRoot(document.querySelector('#root') ?? document.body).render(<App />);
}

void start();
