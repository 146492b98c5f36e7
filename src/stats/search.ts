/** How many of a sorted array's first items pass the test, by bisection. */
export function countLeading<T>(items: readonly T[], isBefore: (item: T, index: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle], middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
