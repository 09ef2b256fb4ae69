import { CircleHelp, History, Moon, Share2, Sun } from 'lucide-react';
import { lazy, Suspense, use, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { edit } from '../../state/editing.ts';
import { isEmbedded } from '../../state/embedding.ts';
import { VIEW_IDS, type InputsByView, type ViewId } from '../../state/scene.ts';
import { inputsOf, historyOf, useWorkbench } from '../../state/store.ts';
import { toggleTheme, useTheme } from '../../state/theme.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { StageContext, SubjectContext } from '../../ui/stage.ts';
import { classes } from '../../ui/text.ts';
import { EmptyState } from '../../ui/status.tsx';
import { copyText, reserveClipboard } from '../../ui/transfer.tsx';
import { loadView, VIEW_TITLES } from '../registry.ts';
import { Notices } from './Notices.tsx';
import './shell.css';
import { UndoButtons } from './UndoButtons.tsx';

const SharePanel = lazy(() => import('./SharePanel.tsx'));
const RecentPanel = lazy(() => import('../recent/RecentPanel.tsx'));
const HelpPanel = lazy(() => import('./HelpPanel.tsx'));
const EmbedFooter = lazy(() => import('./EmbedFooter.tsx'));
const EMBEDDED = { compact: true };
const STANDALONE = {};

function CurrentView<V extends ViewId>({ view }: { view: V }) {
  const { View, opening } = use(loadView(view));
  const inputs = useWorkbench((state) => state.inputs[view]) ?? opening;
  const change = (changed: Partial<InputsByView[V]>) =>
    edit(view, { ...(inputsOf(view) ?? opening), ...changed }, opening);
  const subject = useWorkbench((state) => historyOf(view, state).subject);
  return (
    <SubjectContext value={subject}>
      <View inputs={inputs} onChange={change} />
    </SubjectContext>
  );
}

function Share({ view }: { view: ViewId }) {
  const [clipboard, setClipboard] = useState({ copy: copyText });
  return (
    <Popover
      name="Share"
      button={{ variant: 'primary', icon: Share2, children: 'Share' }}
      onOpen={() => setClipboard({ copy: reserveClipboard() })}
    >
      <SharePanel view={view} copy={clipboard.copy} />
    </Popover>
  );
}

function Header({ view }: { view: ViewId }) {
  const isDark = useTheme() === 'dark';
  return (
    <header className="app-header">
      <h1>
        <img src="./icon.svg" alt="" width={22} height={22} />
        <span className="brand">Patchbay</span>
      </h1>
      <nav aria-label="Views">
        {VIEW_IDS.map((id) => (
          <a key={id} href={`#view=${id}`} aria-current={id === view ? 'page' : undefined}>
            {VIEW_TITLES[id]}
          </a>
        ))}
      </nav>
      <UndoButtons view={view} />
      <Popover
        name="Recent"
        button={{
          variant: 'quiet',
          icon: History,
          label: 'Recent',
          children: <span className="wide-only">Recent</span>,
        }}
      >
        {(close) => <RecentPanel onClose={close} />}
      </Popover>
      <Share view={view} />
      <Popover name="Help" button={{ icon: CircleHelp, label: 'Help and shortcuts' }}>
        <HelpPanel />
      </Popover>
      <Button
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Use the light theme' : 'Use the dark theme'}
        onClick={toggleTheme}
      />
    </header>
  );
}

const broken = (
  <EmptyState>
    <p role="alert">This view could not be shown. What you typed is kept.</p>
    <Button onClick={() => location.reload()}>Reload</Button>
  </EmptyState>
);

export function App() {
  const view = useWorkbench((state) => state.view);
  const embedded = isEmbedded();
  useEffect(() => {
    document.title = view === 'playground' ? 'Patchbay' : `${VIEW_TITLES[view]} · Patchbay`;
  }, [view]);
  return (
    <div className={classes('app', view === 'learn' && 'learning')}>
      {!embedded && <Header view={view} />}
      <main className="view">
        <StageContext value={embedded ? EMBEDDED : STANDALONE}>
          <ErrorBoundary key={view} fallback={broken}>
            <Suspense>
              <CurrentView view={view} />
            </Suspense>
          </ErrorBoundary>
        </StageContext>
      </main>
      {embedded && (
        <Suspense>
          <EmbedFooter view={view} />
        </Suspense>
      )}
      <Notices />
    </div>
  );
}
