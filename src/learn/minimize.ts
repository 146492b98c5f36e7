/** Gives the value at `point`, and writes the gradient there into `slope`, which comes zeroed. */
export type Objective = (point: Float64Array, slope: Float64Array) => number;

const MEMORY = 8;
/** The search ends when a step gains less than this share of the value. */
const TOLERANCE = 1e-8;
const SUFFICIENT_GAIN = 1e-4;
const SHORTEST_STEP = 1e-12;

/** One past step: how the point moved, how the gradient turned, and their product. */
interface Move {
  shift: Float64Array;
  turn: Float64Array;
  curvature: number;
}

/** L-BFGS with a backtracking line search, for at most `steps` steps. */
export function minimize(objective: Objective, start: Float64Array, steps: number): Float64Array {
  const probe = (point: Float64Array) => {
    const slope = new Float64Array(point.length);
    return { point, slope, value: objective(point, slope) };
  };
  const moves: Move[] = [];
  let here = probe(start);
  for (let step = 0; step < steps; step++) {
    const uphill = newtonStep(here.slope, moves);
    const promise = SUFFICIENT_GAIN * inner(uphill, here.slope);
    let length = 1;
    let next = probe(add(here.point.slice(), uphill, -length));
    while (!(here.value - next.value >= length * promise)) {
      length /= 4;
      if (length < SHORTEST_STEP) return here.point;
      next = probe(add(here.point.slice(), uphill, -length));
    }
    if (here.value - next.value <= TOLERANCE * Math.abs(here.value)) return next.point;
    const [shift, turn] = [add(next.point.slice(), here.point, -1), add(next.slope.slice(), here.slope, -1)];
    const curvature = inner(shift, turn);
    if (curvature > 0) moves.unshift({ shift, turn, curvature });
    moves.splice(MEMORY);
    here = next;
  }
  return here.point;
}

/** The gradient times the inverse Hessian that the moves, latest first, imply. */
function newtonStep(slope: Float64Array, moves: readonly Move[]): Float64Array {
  const rest = slope.slice();
  const shares = moves.map(({ shift, turn, curvature }) => {
    const share = inner(shift, rest) / curvature;
    add(rest, turn, -share);
    return share;
  });
  const scale = moves.length > 0 ? moves[0].curvature / inner(moves[0].turn, moves[0].turn) : 1;
  const step = add(new Float64Array(slope.length), rest, scale);
  for (let index = moves.length - 1; index >= 0; index--) {
    const { shift, turn, curvature } = moves[index];
    add(step, shift, shares[index] - inner(turn, step) / curvature);
  }
  return step;
}

/** The shared `dot` meets every kind of array, which makes it several times slower. */
function inner(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

function add(total: Float64Array, vector: Float64Array, times: number): Float64Array {
  for (let at = 0; at < total.length; at++) total[at] += times * vector[at];
  return total;
}
