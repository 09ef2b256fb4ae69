/** Microseconds per call: the median, and the range that holds the middle four fifths of the batches. */
export interface Timing {
  median: number;
  low: number;
  high: number;
}

/** Browsers round their clock to as much as a millisecond, so a batch must last many times that. */
const BATCH_MS = 12;
const WARM_UP_MS = 60;
const BATCHES = 11;
const FEWEST_BATCHES = 3;
const BUDGET_MS = 1500;

export function measure(
  run: () => unknown,
  budgetMs = BUDGET_MS,
  now: () => number = () => performance.now(),
): Timing {
  const timeBatch = (calls: number) => {
    const start = now();
    for (let call = 0; call < calls; call++) run();
    return now() - start;
  };
  const started = now();
  let calls = 1;
  for (;;) {
    if (timeBatch(calls) < BATCH_MS) calls *= 2;
    else if (now() - started >= WARM_UP_MS) break;
  }
  const samples: number[] = [];
  while (samples.length < FEWEST_BATCHES || (samples.length < BATCHES && now() - started < budgetMs)) {
    const elapsed = timeBatch(calls);
    // A stall in the warm-up leaves the batches too short for the clock, which would read them as no time.
    if (elapsed < BATCH_MS / 2) calls *= 2;
    else samples.push((elapsed * 1000) / calls);
  }
  samples.sort((a, b) => a - b);
  const quantile = (share: number) => samples[Math.round(share * (samples.length - 1))] ?? 0;
  return { median: quantile(0.5), low: quantile(0.1), high: quantile(0.9) };
}
