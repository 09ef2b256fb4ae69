import { useMemo } from 'react';
import { panesOnShow } from '../../inputs/lesson-panes.ts';
import type { ToolScene } from '../../inputs/tool-scene.ts';
import { useIsTall, type Stage } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';
import type { LessonStep } from '../../course/format.ts';

/** How a step's view is shown. Its lines are looked up in the scene as it stands, so they follow an edit. */
export function useStage(
  step: LessonStep | undefined,
  scene: ToolScene | undefined,
  { isAsking, presenting }: { isAsking: boolean; presenting: boolean },
): Stage {
  const request = useMemo(() => step && scene && { scene, point: step.point }, [step, scene]);
  const { output, answered } = useTask('learn', 'pointed', request);
  const pointed = answered?.point === step?.point ? output : undefined;
  const projectedSize = useIsTall() ? 19 : 16;
  return useMemo(
    () => ({
      compact: true,
      fontSize: presenting ? projectedSize : undefined,
      concealed: isAsking,
      directed: step?.point.map(({ pane }) => pane),
      pointed,
      panes: step && panesOnShow(step, isAsking),
    }),
    [step, presenting, projectedSize, isAsking, pointed],
  );
}
