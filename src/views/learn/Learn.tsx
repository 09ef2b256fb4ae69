import { useMemo } from 'react';
import { lessonFile, OWN_LESSON, type LearnInputs } from '../../inputs/learn.ts';
import type { ViewProps } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';
import { Contents } from './Contents.tsx';
import './learn.css';
import { Player } from './Player.tsx';
import { Reference } from './Reference.tsx';

export function Learn(view: ViewProps<LearnInputs>) {
  const { lesson: id, step } = view.inputs;
  const file = lessonFile(view.inputs);
  const request = useMemo(
    () => (id === '' ? undefined : { lesson: file === undefined ? id : OWN_LESSON, source: file ?? '' }),
    [id, file],
  );
  const { output, pending } = useTask('learn', 'open', request);
  if (pending) return null;
  if (!request || !output?.lesson) return <Contents {...view} problem={request && output?.problem} />;
  return id === 'reference' && step === 0 ? (
    <Reference {...view} />
  ) : (
    <Player key={id} {...view} lesson={output.lesson} />
  );
}
