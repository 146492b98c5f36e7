/**
 * Calibrates WORK/pack's two readers together, and its screen, and narrows what each step passes on to the next as
 * far as accuracy allows. Usage: calibrate.ts WORK
 */
import { join } from 'node:path';
import { type Calibration, type MentionKind, scoresOf } from '../../src/neural/heads.ts';
import { Pack } from '../../src/neural/pack.ts';
import { mentionOf, type ScreenFile } from '../../src/neural/screen.ts';
import { blend, isInDoubt, type SecondFile, scoresOfBoth } from '../../src/neural/second-reader.ts';
import { argmax, round } from '../../src/stats/vectors.ts';
import { updatePack } from './manifest.ts';
import {
  frameScores,
  inSets,
  mean,
  mentionScores,
  type Observed,
  polarityScores,
  readObserved,
  type Scoring,
} from './observed.ts';
import { byLanguage, mentionRescalings, rescalingsOf } from './rescalings.ts';

/** The most that each bound of doubt may cost, in the mean of its head's F1 scores. */
const TOLERANCE = 0.002;
/** The most that the screen may dismiss of the mentions that the readers would find. */
const SCREEN_LOSS: Record<MentionKind, number> = { trainedMention: 0.004, openMention: 0.01 };
const SHARES = [0.4, 0.5, 0.6, 0.7, 0.8, 1];
const LOWS = [0.005, 0.02, 0.05, 0.1, 0.15, 0.2];
const HIGHS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6];

type Doubt = SecondFile['doubt'];

const [work] = process.argv.slice(2);
const rows = readObserved(work);
const { threshold, languages } = (await Pack.open(join(work, 'pack'))).json<Calibration>('calibration.json');

function scoringOf(file: SecondFile): Scoring {
  return ({ logits: { first, second }, occasion, label }) => {
    const own = scoresOf(first, languages, occasion);
    if (!second || !isInDoubt(file, own, occasion, label !== 'absent')) return own;
    return scoresOfBoth(file, own, blend(first, second, file.share), occasion);
  };
}

const MEASURES = { polarity: polarityScores, frame: frameScores, mention: mentionScores };
type Head = keyof typeof MEASURES;

/** Prints a head's scores, and gives their mean. */
function scoreOf(title: string, head: Head, file: SecondFile): number {
  const scores = MEASURES[head](rows, scoringOf(file), threshold);
  console.error(
    `${head}, ${title}: ${mean(scores).toFixed(4)} of ${scores.map((score) => round(score, 3)).join(' ')}`,
  );
  return mean(scores);
}

function alwaysAsked(share: number): SecondFile {
  return {
    doubt: { mention: [LOWS[0], 1], polarity: 1, frame: 1 },
    share,
    languages: byLanguage(rows, (own) =>
      rescalingsOf(own, ({ logits: { first, second = first } }) => blend(first, second, share)),
    ),
  };
}

/** The last of the bounds before one costs too much. Each is judged as if no other doubt called the second reader. */
function narrowest(
  file: SecondFile,
  head: Head,
  bounds: number[],
  doubtAt: (bound: number) => Partial<Doubt>,
): number {
  const scores = bounds.map((bound) =>
    scoreOf(`bound ${bound}`, head, { ...file, doubt: { ...neverAsked(file).doubt, ...doubtAt(bound) } }),
  );
  return bounds[[...scores, 0].findIndex((score) => score < scores[0] - TOLERANCE) - 1];
}

function neverAsked(file: SecondFile): SecondFile {
  return { ...file, doubt: { mention: [0, 0], polarity: 0, frame: 0 } };
}

function screenFor(file: SecondFile): ScreenFile {
  const screened = rows.filter(({ logits }) => logits.screen !== undefined);
  const logitOf = ({ logits }: Observed): number => logits.screen as number;
  const languages = byLanguage(screened, (own) => mentionRescalings(own, (row) => [logitOf(row)]));
  const chanceOf = (row: Observed): number => mentionOf(languages, logitOf(row), row.occasion);
  const floorOf = (kind: MentionKind): number => {
    const own = screened.filter(({ occasion }) => occasion.mentionKind === kind);
    const found = own.filter((row) => row.label !== 'absent' && scoringOf(file)(row).mention >= threshold);
    const chances = found.map(chanceOf).sort((a, b) => a - b);
    // What is dismissed must not be in doubt.
    const floor = Math.min(
      file.doubt.mention[0],
      round(chances[Math.floor(SCREEN_LOSS[kind] * found.length)], 6),
    );
    const passed = mean(inSets(own, 'running').map((row) => Number(chanceOf(row) >= floor)));
    console.error(
      `${kind}: the screen's floor of ${floor} passes ${round(passed, 3)} of running text's pairs`,
    );
    return floor;
  };
  return {
    languages,
    floors: { trainedMention: floorOf('trainedMention'), openMention: floorOf('openMention') },
  };
}

const blends = SHARES.map(alwaysAsked);
const wide = blends[argmax(blends.map((file) => scoreOf(`share ${file.share}`, 'polarity', file)))];
const low = narrowest(wide, 'mention', LOWS, (bound) => ({ mention: [bound, 1] }));
const doubt: Doubt = {
  mention: [low, narrowest(wide, 'mention', HIGHS, (high) => ({ mention: [low, high] }))],
  polarity: narrowest(wide, 'polarity', HIGHS, (polarity) => ({ polarity })),
  frame: narrowest(wide, 'frame', HIGHS, (frame) => ({ frame })),
};
const second = { ...wide, doubt };
for (const head of Object.keys(MEASURES) as Head[]) {
  const files = { 'the first reader alone': neverAsked(wide), 'both always': wide, shipped: second };
  for (const [title, file] of Object.entries(files)) scoreOf(title, head, file);
}
await updatePack(join(work, 'pack'), { 'second.json': second, 'screen.json': screenFor(second) });
