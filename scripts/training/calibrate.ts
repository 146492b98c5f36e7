/** Fits WORK/pack's calibration on dev, on the int8 network's own outputs. Usage: calibrate.ts WORK */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAMES, LANGUAGES, type Language, POLARITIES } from '../../src/labels.ts';
import { type Calibration, type Heads, logitsOf, type Rescaling, rescale } from '../../src/neural/heads.ts';
import { readShippedYaml } from '../../src/shipped.ts';
import { groupBy } from '../../src/stats/group.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { round, sigmoid, softmax, sum } from '../../src/stats/vectors.ts';
import { foldPhrase } from '../../src/text/words.ts';
import { type PoliticalRow, readAspectTable, readCorpus } from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { actorPairs, allPairs, type LabelledPair, mentionedPairs, topicPairs } from '../pairs.ts';
import { updatePack } from './manifest.ts';

interface Sample {
  logits: number[];
  answer: number;
  weight?: number;
}

type Observed = LabelledPair & { set: string; logits: Record<keyof Heads, number[]> };

const pack = join(process.argv[2], 'pack');
const heads: Heads = JSON.parse(readFileSync(join(pack, 'heads.json'), 'utf8'));
const scorer = await openScorer(pack);
const table = readAspectTable();

async function observe(language: Language): Promise<Observed[]> {
  const read = (set: string): PoliticalRow[] => readCorpus(`political-aspects/${language}.${set}.dev`);
  const sets = {
    real: allPairs(read('real')),
    running: allPairs(read('running')),
    leaflets: mentionedPairs(read('leaflets')),
    actors: actorPairs(read('real')),
    topics: topicPairs(read('leaflets')),
  };
  const observed: Observed[] = [];
  for (const [set, pairs] of Object.entries(sets)) {
    for await (const { pair, evidence } of evidenceOn(scorer, pairs)) {
      const features = evidence.answer?.counted[0].features;
      if (!features) continue;
      const [polarity, mention, frame] = [heads.polarity, heads.mention, heads.frame].map((head) =>
        logitsOf(head, features),
      );
      observed.push({ ...pair, set, logits: { polarity, mention, frame } });
    }
  }
  return observed;
}

/** Minimises log-loss by coordinate search, with the shifts held near zero by `stiffness`. */
function rescalingFor(samples: readonly Sample[], stiffness: number): Rescaling {
  const lossOf = ([scale, ...shift]: number[]): number => {
    const losses = samples.map(({ logits, answer, weight = 1 }) => {
      const scaled = rescale(logits, { scale, shift });
      return -weight * Math.log(softmax(scaled.length === 1 ? [0, ...scaled] : scaled)[answer]);
    });
    return sum(losses) + stiffness * sum(shift.map((value) => value ** 2));
  };
  let best = [1, ...samples[0].logits.map(() => 0)];
  let least = lossOf(best);
  for (let step = 0.5; step > 0.002; ) {
    const before = least;
    for (const index of best.keys()) {
      for (const moved of [best.with(index, best[index] + step), best.with(index, best[index] - step)]) {
        const loss = lossOf(moved);
        if (loss < least) [best, least] = [moved, loss];
      }
    }
    if (least === before) step /= 2;
  }
  const [scale, ...shift] = best.map((value) => round(value));
  return { scale, shift };
}

/** Weights classes halfway to equal. Otherwise the commonest takes far more than its share of the labels. */
function halfBalanced(samples: Sample[]): Sample[] {
  const classes = [...groupBy(samples, ({ answer }) => answer).values()];
  return classes.flatMap((own) =>
    own.map((sample) => ({ ...sample, weight: Math.sqrt(samples.length / classes.length / own.length) })),
  );
}

const isUnseen = ({ aspect, set }: Observed): boolean => set === 'topics' || table[aspect].group === 'unseen';
const isInSet =
  (...sets: string[]) =>
  (row: Observed): boolean =>
    sets.includes(row.set);

function calibrate(observed: Observed[], openWeight: number): Calibration['languages'][Language] {
  const mentions = (rows: Observed[], weight = 1): Sample[] =>
    rows.map(({ logits: { mention: logits }, label }) =>
      label === 'absent' ? { logits, answer: 0 } : { logits, answer: 1, weight },
    );
  const polarities = (...sets: string[]): Sample[] =>
    observed
      .filter(isInSet(...sets))
      .flatMap(({ logits, label }) =>
        label === 'absent' ? [] : { logits: logits.polarity, answer: POLARITIES.indexOf(label) },
      );
  const frames = observed.flatMap(({ logits, frame }) =>
    frame ? { logits: logits.frame, answer: FRAMES.indexOf(frame) } : [],
  );
  return {
    // Stiff shifts keep the lean towards the rare classes that training gave.
    polarity: rescalingFor(polarities('real', 'running', 'leaflets'), 200),
    targetPolarity: rescalingFor(halfBalanced(polarities('actors')), 5),
    frame: rescalingFor(frames, 200),
    // Only running text has aspects at their natural density, but it has too few unseen ones by itself.
    trainedMention: rescalingFor(
      mentions(observed.filter(isInSet('running')).filter((row) => !isUnseen(row))),
      0,
    ),
    openMention: rescalingFor(
      mentions(observed.filter(isInSet('running', 'real')).filter(isUnseen), openWeight),
      0,
    ),
  };
}

const observed = { ru: await observe('ru'), en: await observe('en') };

/** F1 of the mention in each language: on running text, the real set's trained and unseen aspects, and free topics. */
function mentionScores({ threshold, languages }: Omit<Calibration, 'trained'>): number[] {
  return LANGUAGES.flatMap((language) => {
    const [real, running, topics] = ['real', 'running', 'topics'].map((set) =>
      observed[language].filter(isInSet(set)),
    );
    return [running, real.filter((row) => !isUnseen(row)), real.filter(isUnseen), topics].map((rows) => {
      const outcomes = rows.map((row) => {
        const rescaling = languages[language][isUnseen(row) ? 'openMention' : 'trainedMention'];
        return [
          row.label !== 'absent',
          sigmoid(rescale(row.logits.mention, rescaling)[0]) >= threshold,
        ] as const;
      });
      return round(Confusion.of([true, false], outcomes).scoresOf(true).f1, 3);
    });
  });
}

// The unseen aspects are rare in dev, and a phrase that somebody asks about is likelier to be there than
// they are. How much more their mentions weigh is chosen with the threshold.
const tried = [1, 2, 3, 5].flatMap((openWeight) => {
  const languages = { ru: calibrate(observed.ru, openWeight), en: calibrate(observed.en, openWeight) };
  return [0.5, 0.45, 0.4, 0.35].map((threshold) => {
    const scores = mentionScores({ threshold, languages });
    console.error(`mention F1 at ${threshold}, open phrases weighing ${openWeight}: ${scores.join(' ')}`);
    return { threshold, languages, score: sum(scores) };
  });
});
const [{ threshold, languages }] = tried.toSorted((a, b) => b.score - a.score);

const aliases = readShippedYaml<Record<string, Record<Language, string[]>>>(
  'scripts/training/aspect-names.yaml',
);
const trained = Object.entries(aliases).flatMap(([code, names]) =>
  LANGUAGES.flatMap((language) => [table[code]?.[language] ?? [], names[language]].flat().map(foldPhrase)),
);
await updatePack(pack, { 'calibration.json': { threshold, languages, trained } satisfies Calibration });
