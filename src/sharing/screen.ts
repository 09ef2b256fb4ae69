import { attempt, countSecretSigns, formatDocument, PatchError, type Json } from '../engine/internal.ts';
import { lessonOnScreen, type LearnInputs } from '../inputs/learn.ts';
import type { ToolScene } from '../inputs/tool-scene.ts';
import { readLesson } from '../course/read.ts';

export type Screen = ToolScene | { view: 'learn'; inputs: LearnInputs };

/** What is on a screen, with each pane's text as a string of its own. */
export interface Contents {
  parts: { inputs: object; lesson?: object };
  /** The screen that these parts, or cleaned copies of them, make. */
  screenOf(parts: Contents['parts']): Screen;
}

const inView = (scene: ToolScene): ToolScene =>
  scene.view === 'schema' && scene.inputs.builtIn
    ? { view: 'schema', inputs: { ...scene.inputs, source: '' } }
    : scene;

/** A lesson as its steps play it. Its expectations quote values, and are for its author. */
function playedLesson(source: string): object | undefined {
  const lesson = attempt(() => readLesson(source));
  if (lesson instanceof PatchError) return undefined;
  return { ...lesson, steps: lesson.steps.map(({ scene, expect: _, ...step }) => ({ ...step, ...scene })) };
}

export function contentsOf(screen: Screen): Contents {
  if (screen.view !== 'learn') {
    const { view, inputs } = inView(screen);
    return { parts: { inputs }, screenOf: (parts) => ({ view, inputs: parts.inputs }) as Screen };
  }
  const { source, ...rest } = lessonOnScreen(screen.inputs);
  const inputs = { ...rest, edits: rest.edits.map((edit) => ({ ...edit, scene: inView(edit.scene) })) };
  const lesson = playedLesson(source);
  const sourceOf = (cleaned?: object) => {
    if (!cleaned) return '';
    const written = JSON.stringify(cleaned);
    const isUntouched = written === JSON.stringify(lesson) && countSecretSigns(source) === 0;
    return isUntouched ? source : formatDocument(JSON.parse(written) as Json, 'yaml');
  };
  return {
    parts: { inputs, lesson },
    screenOf: (parts) => ({
      view: 'learn',
      inputs: { ...(parts.inputs as typeof inputs), source: sourceOf(parts.lesson) },
    }),
  };
}

/** The tool that the screen shows, where the user's own texts drive it. */
export const toolOn = (screen: Screen): ToolScene | undefined =>
  screen.view === 'learn' ? screen.inputs.edits[0]?.scene : screen;
