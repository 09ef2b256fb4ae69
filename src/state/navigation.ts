import { LIMITS, PatchError } from '../engine/internal.ts';
import { readFragment } from './link.ts';
import { notifyFailure } from './notices.ts';
import { readSavedFile } from './saved-file.ts';
import { learn, lessonFragment, type LearnInputs } from '../inputs/learn.ts';
import { openScene, setInputs, useWorkbench } from './store.ts';

/** True while a link is being followed, which is no edit. */
let following = false;

function follow(change: () => void): void {
  following = true;
  try {
    change();
  } finally {
    following = false;
  }
}

async function fetchSavedFile(name: string) {
  const response = await fetch(`./${name}.patchbay.json`);
  if (!response.ok) throw new PatchError('invalid-input', `There is no file \`${name}\` here any more.`);
  return readSavedFile(await response.text());
}

/** Edits belong to one lesson, and a teacher's own file outlasts a visit to the course. */
function openLesson({ lesson, step, presenting }: Pick<LearnInputs, 'lesson' | 'step' | 'presenting'>): void {
  const last = useWorkbench.getState().inputs.learn;
  setInputs(
    'learn',
    learn({
      lesson,
      step,
      presenting,
      source: last?.source,
      edits: last?.lesson === lesson ? last.edits : [],
    }),
  );
  useWorkbench.setState({ view: 'learn' });
}

/** Opens whatever the address asks for. A broken link leaves the screen as it was, with a message. */
export async function followAddress(): Promise<void> {
  try {
    const destination = readFragment(location.hash);
    if (!destination || destination.to === 'view') {
      follow(() => useWorkbench.setState({ view: destination?.view ?? 'playground' }));
      return;
    }
    if (destination.to === 'lesson') return follow(() => openLesson(destination));
    const scene = destination.to === 'file' ? await fetchSavedFile(destination.name) : destination.scene;
    follow(() => openScene(scene, 'The link replaced what you had here.'));
  } catch (error) {
    notifyFailure('This link cannot be opened.', error);
  }
}

/** The address names only the view, never the documents: once a link's scene is edited, the link goes. */
export function keepAddressCurrent(): void {
  addEventListener('hashchange', () => void followAddress());
  useWorkbench.subscribe(({ view, inputs }, previous) => {
    const fragment = view === 'learn' && inputs.learn ? lessonFragment(inputs.learn) : `#view=${view}`;
    if (following || location.hash === fragment || (location.hash === '' && view === 'playground')) return;
    if (view === previous.view) history.replaceState(null, '', fragment);
    else history.pushState(null, '', fragment);
  });
}

export async function openSavedFile(file: File): Promise<void> {
  try {
    if (file.size > LIMITS.linkBytes) {
      throw new PatchError(
        'limit-exceeded',
        `It is larger than the limit of ${LIMITS.linkBytes / 2 ** 20} MiB.`,
      );
    }
    openScene(readSavedFile(await file.text()), `Opened \`${file.name}\`.`);
  } catch (error) {
    notifyFailure(`\`${file.name}\` cannot be opened.`, error);
  }
}
