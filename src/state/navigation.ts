import { decodeText, LIMITS, PatchError } from '../engine/internal.ts';
import { notify, notifyFailure } from './notices.ts';
import { fetchKept } from './offline.ts';
import { readSavedFile, type SentScene } from './saved-file.ts';
import {
  learn,
  lessonFragment,
  pageOf,
  receiveLesson,
  withCleanStart,
  type LearnInputs,
} from '../inputs/learn.ts';
import { sameContent } from './content.ts';
import { openScene } from './editing.ts';
import type { Scene } from './scene.ts';
import { inputsOf, setInputs, useWorkbench } from './store.ts';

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
  const response = await fetchKept(`./${name}.patchbay.json`);
  if (!response.ok) throw new PatchError('invalid-input', `There is no file \`${name}\` here any more.`);
  return readSavedFile(await response.text());
}

function openLesson({ lesson, step, presenting }: Pick<LearnInputs, 'lesson' | 'step' | 'presenting'>): void {
  setInputs('learn', withCleanStart({ ...(inputsOf('learn') ?? learn()), lesson, step, presenting }));
  useWorkbench.setState({ view: 'learn' });
}

function currentFragment(): string {
  const { view, inputs } = useWorkbench.getState();
  return view === 'learn' && inputs.learn ? lessonFragment(inputs.learn) : `#view=${view}`;
}

/** From within Learn, its bare address leads to the list. From outside it resumes the lesson, but no talk. */
function openLearn(): void {
  const { lesson, step } = (useWorkbench.getState().view !== 'learn' && inputsOf('learn')) || learn();
  openLesson({ lesson, step, presenting: false });
  history.replaceState(null, '', currentFragment());
}

/** What a scene from elsewhere becomes here. */
function received(scene: Scene): Scene {
  const mine = inputsOf('learn');
  return scene.view === 'learn' && mine
    ? { view: 'learn', inputs: receiveLesson(mine, scene.inputs) }
    : scene;
}

const openSent = (sent: SentScene, message: string) =>
  openScene({ ...received(sent), hidden: sent.hidden }, message);

/** Marks an entry of the browser's history whose link has been opened. */
const FOLLOWED = 'followed';
/** Inputs as a link gave them. */
const linked = new WeakSet<object>();

/** Coming back to a link, by Back or a reload, does not lay it over what was done since. */
function openLink(sent: SentScene): void {
  const scene = received(sent);
  const current = inputsOf(scene.view);
  const isEdited = current && !linked.has(current) && !sameContent(current, scene.inputs);
  const open = () => openSent(sent, 'The link was opened.');
  if (history.state === FOLLOWED && isEdited) {
    follow(() => useWorkbench.setState({ view: scene.view }));
    history.replaceState(null, '', currentFragment());
    notify({
      message: 'You made changes after opening this link, and that work stays.',
      action: { label: 'Open the link again', run: open },
    });
    return;
  }
  follow(open);
  linked.add(inputsOf(scene.view) ?? {});
  history.replaceState(FOLLOWED, '');
}

let addressesSeen = 0;

/** Opens whatever the address asks for. A broken link leaves the screen as it was, with a message. */
export async function followAddress(): Promise<void> {
  const turn = ++addressesSeen;
  try {
    const { hash } = location;
    const destination = hash === '' ? undefined : (await import('./link.ts')).readFragment(hash);
    // Two quick steps back can both read the last address, and the second would lay its link over the work.
    if (turn !== addressesSeen) return;
    if (destination?.to === 'view' && destination.view === 'learn') return follow(openLearn);
    if (!destination || destination.to === 'view') {
      follow(() => useWorkbench.setState({ view: destination?.view ?? 'playground' }));
      return;
    }
    if (destination.to === 'lesson') return follow(() => openLesson(destination));
    const scene = destination.to === 'file' ? await fetchSavedFile(destination.name) : destination.scene;
    openLink(scene);
  } catch (error) {
    notifyFailure('This link cannot be opened.', error);
  }
}

/** The address names only the view, never the documents: once a link's scene is edited, the link goes. */
export function keepAddressCurrent(): void {
  addEventListener('hashchange', () => void followAddress());
  useWorkbench.subscribe(({ view, inputs }, previous) => {
    const fragment = currentFragment();
    if (following || location.hash === fragment || (location.hash === '' && view === 'playground')) return;
    const isSamePage = view === previous.view && pageOf(inputs.learn) === pageOf(previous.inputs.learn);
    if (isSamePage) history.replaceState(null, '', fragment);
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
    openSent(readSavedFile(decodeText(await file.arrayBuffer())), `Opened \`${file.name}\`.`);
  } catch (error) {
    notifyFailure(`\`${file.name}\` cannot be opened.`, error);
  }
}
