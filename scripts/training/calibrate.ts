/** Fits WORK/pack's calibration on dev, on the int8 network's own outputs. Usage: calibrate.ts WORK */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAMES, LANGUAGES, type Language, POLARITIES } from '../../src/labels.ts';
import { type Calibration, type Heads, logitsOf, rescale } from '../../src/neural/heads.ts';
import { halfBalanced, rescalingFor, type Sample } from '../../src/neural/rescaling.ts';
import { readShippedYaml } from '../../src/shipped.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { round, sigmoid, sum } from '../../src/stats/vectors.ts';
import { foldPhrase } from '../../src/text/words.ts';
import { type PoliticalRow, readAspectTable, readCorpus } from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { actorPairs, allPairs, type LabelledPair, mentionedPairs, topicPairs } from '../pairs.ts';
import { updatePack } from './manifest.ts';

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
