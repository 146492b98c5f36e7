const LONGEST_KEY = 200;

/**
 * Remembers the results of a pure function of a short string. Memory stays level: when `capacity`
 * results are held, those not asked for since the last time are dropped.
 */
export function memoize<T extends object | string | number | boolean>(
  compute: (key: string) => T,
  capacity = 20_000,
): (key: string) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  return (key) => {
    const known = recent.get(key);
    if (known !== undefined) return known;
    if (key.length > LONGEST_KEY) return compute(key);
    // A substring keeps its whole text alive, so the cache holds a copy.
    const copy = Buffer.from(key, 'utf16le').toString('utf16le');
    const value = older.get(key) ?? compute(copy);
    if (recent.size >= capacity) [older, recent] = [recent, new Map()];
    recent.set(copy, value);
    return value;
  };
}
