import { test } from 'vitest';
import { runTimeline } from '../index.ts';
import { expectAnswers, SCENARIOS } from '../testing/scenarios.ts';

for (const { title, timeline, expected } of SCENARIOS)
  test(`${title}`, () => expectAnswers(runTimeline(timeline), expected));
