/**
 * The best tree with one root and no crossing arcs (Eisner's algorithm), as each token's head, -1 for the
 * root. `scores[dependent * count + head]` is an arc's score, and a token's score for itself is as the root.
 */
export function decodeTree(scores: ArrayLike<number>, count: number): number[] {
  if (count === 0) return [];
  // Both tables are indexed [head * count + far], for the span between the two. A closed span is all that
  // the head governs on that side; an open one ends in the arc from head to far.
  const [closed, open] = [new Float64Array(count * count), new Float64Array(count * count)];
  const [closedSplit, openSplit] = [new Int32Array(count * count), new Int32Array(count * count)];

  const close = (head: number, far: number): void => {
    const step = Math.sign(far - head);
    let [best, split] = [Number.NEGATIVE_INFINITY, far];
    for (let child = head + step; child !== far + step; child += step) {
      const score = open[head * count + child] + closed[child * count + far];
      if (score <= best) continue;
      best = score;
      split = child;
    }
    closed[head * count + far] = best;
    closedSplit[head * count + far] = split;
  };
  const join = (left: number, right: number): void => {
    let [best, split] = [Number.NEGATIVE_INFINITY, left];
    for (let last = left; last < right; last++) {
      const score = closed[left * count + last] + closed[right * count + last + 1];
      if (score <= best) continue;
      best = score;
      split = last;
    }
    open[left * count + right] = best + scores[right * count + left];
    open[right * count + left] = best + scores[left * count + right];
    openSplit[left * count + right] = split;
  };
  for (let width = 1; width < count; width++) {
    for (let left = 0; left + width < count; left++) {
      join(left, left + width);
      close(left, left + width);
      close(left + width, left);
    }
  }

  const heads = new Array<number>(count).fill(-1);
  const asRoot = heads.map(
    (_, at) => scores[at * count + at] + closed[at * count] + closed[(at + 1) * count - 1],
  );
  const root = asRoot.reduce((best, score, at) => (score > asRoot[best] ? at : best), 0);
  const spans = [
    [root, 0],
    [root, count - 1],
  ];
  for (const [head, far] of spans) {
    if (head === far) continue;
    const child = closedSplit[head * count + far];
    const [left, right] = head < child ? [head, child] : [child, head];
    const last = openSplit[left * count + right];
    heads[child] = head;
    spans.push([child, far], [left, last], [right, last + 1]);
  }
  return heads;
}
