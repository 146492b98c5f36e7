/**
 * The two inner loops of the SVD. JavaScript has no vector instructions, and without them the SVD takes longer
 * than scikit-learn's, so these are WebAssembly. They are assembled here, to need no compiler and no binary file.
 */

/** How many floats a loop carries in registers. */
export const PANEL = 32;

/**
 * All but `count` are in bytes. For each `k` below `count`, the weight is the float at `weights + k × step`, and the
 * panel is at `block` plus the `k`-th integer of `offsets`. `own` is one more panel.
 */
type Kernel = (
  offsets: number,
  weights: number,
  step: number,
  count: number,
  block: number,
  own: number,
) => void;

export interface Kernels {
  memory: { buffer: ArrayBuffer };
  /** Sets `own` to the sum of the panels, each times its weight. */
  gather: Kernel;
  /** Adds `own`, times each weight, to that weight's panel. */
  scatter: Kernel;
}

/** TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels };
};

type Code = number | Code[];

const PAGE = 65_536;
const [I32, V128, FUNCTION, VOID, SIMD] = [0x7f, 0x7b, 0x60, 0x40, 0xfd];
const [BLOCK, LOOP, END, BREAK, BREAK_IF, IS_ZERO] = [0x02, 0x03, 0x0b, 0x0c, 0x0d, 0x45];
/** The parameters, and then the locals. A lane is a register of four floats. */
const [OFFSETS, WEIGHTS, STEP, COUNT, START, OWN, AT, WEIGHT, LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const unsigned = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...unsigned(n >>> 7)]);
const bytesOf = (code: Code): number[] => (Array.isArray(code) ? code.flatMap(bytesOf) : [code]);
const list = (items: Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(bytesOf(code));
const name = (text: string): Code => list([...Buffer.from(text)]);

const get = (local: number): Code => [0x20, local];
const set = (local: number, value: Code): Code => [value, 0x21, local];
const constant = (small: number): Code => [0x41, small & 127];
const sum = (a: Code, b: Code): Code => [a, b, 0x6a];
const loadInteger = (address: number): Code => [get(address), 0x28, 2, 0];
const loadIntoAll = (address: number): Code => [get(address), SIMD, 0x09, 2, 0];
const load = (address: number, lane: number): Code => [get(address), SIMD, 0x00, 3, 16 * lane];
const store = (address: number, lane: number, value: Code): Code => [
  get(address),
  value,
  SIMD,
  0x0b,
  3,
  16 * lane,
];
const plusWeighted = (a: Code, b: Code): Code => [
  a,
  b,
  get(WEIGHT),
  SIMD,
  unsigned(0xe6),
  SIMD,
  unsigned(0xe4),
];
const eachLane = (code: (lane: number) => Code): Code =>
  Array.from({ length: PANEL / 4 }, (_, lane) => code(lane));

/** The lanes start at zero. */
function kernel({ begin = [], step, finish = [] }: Record<string, Code>): Code {
  return sized([
    list([
      [1, I32],
      [1 + PANEL / 4, V128],
    ]),
    begin,
    [BLOCK, VOID, LOOP, VOID, get(COUNT), IS_ZERO, BREAK_IF, 1],
    set(AT, sum(get(START), loadInteger(OFFSETS))),
    set(WEIGHT, loadIntoAll(WEIGHTS)),
    step,
    set(OFFSETS, sum(get(OFFSETS), constant(4))),
    set(WEIGHTS, sum(get(WEIGHTS), get(STEP))),
    set(COUNT, sum(get(COUNT), constant(-1))),
    [BREAK, 0, END, END, finish, END],
  ]);
}

export function createKernels(bytes: number): Kernels {
  const gather = kernel({
    step: eachLane((lane) => set(LANES + lane, plusWeighted(get(LANES + lane), load(AT, lane)))),
    finish: eachLane((lane) => store(OWN, lane, get(LANES + lane))),
  });
  const scatter = kernel({
    begin: eachLane((lane) => set(LANES + lane, load(OWN, lane))),
    step: eachLane((lane) => store(AT, lane, plusWeighted(load(AT, lane), get(LANES + lane)))),
  });
  const section = (id: number, ...items: Code[]): Code => [id, sized(list(items))];
  const binary = bytesOf([
    [...Buffer.from('\0asm\x01\0\0\0')],
    section(1, [FUNCTION, list(Array(6).fill(I32)), list([])]),
    section(3, 0, 0),
    section(5, [0, unsigned(Math.ceil(bytes / PAGE))]),
    section(7, [name('gather'), 0, 0], [name('scatter'), 0, 1], [name('memory'), 2, 0]),
    section(10, gather, scatter),
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(binary))).exports;
}
