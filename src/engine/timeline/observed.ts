import { holdLive } from '../server/hold.ts';
import { jsonEqual } from '../value/json.ts';
import { noRequest, outcomeOf, playStep, type Stage } from './play.ts';
import { isRefused, type ObservedStep, type StepResult, type TimelineOptions } from './types.ts';

/** What was seen stands. The model plays the request, and its reasons are kept only if it ends alike. */
export function playObserved(step: ObservedStep, stage: Stage, options: TimelineOptions): StepResult {
  const { stored: before, target } = stage;
  const played = step.request && playStep(step.request, stage, options);
  const wasRefused = (step.code ?? 200) >= 400;
  const agreed = played && isRefused(played) === wasRefused ? played : undefined;
  const explained = agreed ?? { ...noRequest(before), request: played?.request };
  const seen =
    step.object === undefined
      ? explained.object
      : step.object === null
        ? null
        : holdLive(step.object, target);
  const object = wasRefused || jsonEqual(seen, before) ? before : seen;
  const outcome = wasRefused ? 'refused' : outcomeOf(before, object);
  const code = step.code ?? (outcome === 'created' ? 201 : 200);
  return { ...explained, outcome, code, message: step.message ?? explained.message, object, unchecked: [] };
}
