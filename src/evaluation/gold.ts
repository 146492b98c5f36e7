import { FRAMES, type Frame, type Label } from '../labels.ts';

const SPELLINGS: Record<Label, RegExp> = {
  positive: /^(?:pos(?:itive)?|'?\+|позитив\p{L}*|положительн\p{L}*)$/u,
  neutral: /^(?:neu(?:tral)?|0|нейтральн\p{L}*)$/u,
  negative: /^(?:neg(?:ative)?|'?[-−]|негатив\p{L}*|отрицательн\p{L}*)$/u,
  absent: /^(?:absent|отсутствует)$/u,
};

/** A label as people write it. Numbers are not read, as 0 1 2 and -1 0 1 cannot be told apart row by row. */
export function readLabel(cell: unknown): Label | undefined {
  const written = String(cell).trim().toLowerCase();
  return (Object.keys(SPELLINGS) as Label[]).find((label) => SPELLINGS[label].test(written));
}

export function readFrame(cell: unknown): Frame | undefined {
  return FRAMES.find((frame) => frame === String(cell).trim().toLowerCase());
}
