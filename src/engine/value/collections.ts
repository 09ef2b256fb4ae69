/** A function that says whether it has been given this value before. */
export function repeats<T>(): (value: T) => boolean {
  const seen = new Set<T>();
  return (value) => {
    const isRepeat = seen.has(value);
    seen.add(value);
    return isRepeat;
  };
}

export function appendAt<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
