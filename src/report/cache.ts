/** Remembers the last few answers of `compute`, so that a keystroke recomputes only what it changed. */
export function remember<Key, Value>(size: number, compute: (key: Key) => Value): (key: Key) => Value {
  const recent: { key: Key; value: Value }[] = [];
  return (key) => {
    const index = recent.findIndex((entry) => entry.key === key);
    const [entry = { key, value: compute(key) }] = index < 0 ? [] : recent.splice(index, 1);
    recent.unshift(entry);
    recent.length = Math.min(recent.length, size);
    return entry.value;
  };
}

/** Remembers the last answer of `compute`, for inputs that arrive as fresh copies of the same data. */
export function rememberLast<Input, Value>(compute: (input: Input) => Value): (input: Input) => Value {
  let last: { key: string; value: Value } | undefined;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, value: compute(input) };
    return last.value;
  };
}
