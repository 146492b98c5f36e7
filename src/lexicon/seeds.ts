import { existsSync, readdirSync } from 'node:fs';
import { HustingsError } from '../errors.ts';
import { shippedPath } from '../shipped.ts';
import { sum } from '../stats/vectors.ts';
import type { Lemmatizer } from './lemmatizer.ts';
import { type LexiconEntry, readLexicon } from './read-lexicon.ts';
import type { Lemma, WordIndex } from './word-index.ts';

export interface Seed {
  lemma: Lemma;
  /** Above zero for a positive seed. Those of each side add up to 1 or −1, so neither side outweighs the other. */
  weight: number;
}

/** A seed seen this often counts half as much as a common one. */
const HALF_TRUSTED = 10;
/** With fewer occurrences of one side's seeds, scores are chance. */
const LEAST_SEED_COUNT = 20;

/** Loanwords are far less of a corpus than this. */
const TELLING_SHARE = 0.005;

const seedsPath = (language: string): string => shippedPath(`rules/${language}/seeds.tsv`);

/** Reads a lexicon of seeds, which must have both polarities. Its neutral words are no seeds. */
export async function readSeeds(path: string): Promise<LexiconEntry[]> {
  const seeds = (await readLexicon(path)).filter(({ polarity }) => polarity !== 'neutral');
  const sides = new Map(seeds.map(({ word, polarity }) => [word, polarity]));
  const twice = seeds.find(({ word, polarity }) => sides.get(word) !== polarity);
  if (twice)
    throw new HustingsError('invalid_file', `${path} has "${twice.word}" as both positive and negative.`);
  if (new Set(sides.values()).size === 2) return seeds;
  throw new HustingsError('invalid_file', `${path} needs both positive and negative seeds.`);
}

/** Those of the corpus's language. If that is not known, those of which it has most, or makes much use. */
export async function shippedSeeds({ language, lemmas, words }: WordIndex): Promise<LexiconEntry[]> {
  const languages = readdirSync(shippedPath('rules')).filter((code) => existsSync(seedsPath(code)));
  for (const code of languages.filter((code) => (language ?? code) === code)) {
    const seeds = await readSeeds(seedsPath(code));
    const counts = seeds.flatMap(({ word }) => lemmas.get(word)?.count ?? []);
    const isMuchUsed = counts.length > 2 && sum(counts) > TELLING_SHARE * words;
    if (language || 2 * counts.length > seeds.length || isMuchUsed) return seeds;
  }
  const shipped = `Seeds ship for ${languages.join(', ')}: name one with --language`;
  throw new HustingsError('invalid_option', `${shipped}, or give your own with --seeds.`);
}

/** The seeds among the `vocabulary`, as typed or by their lemmas, and the words of the others. */
export function findSeeds(
  entries: readonly LexiconEntry[],
  vocabulary: readonly Lemma[],
  lemmatizer: Lemmatizer,
): { seeds: Seed[]; missing: string[] } {
  const known = new Map(vocabulary.map((lemma) => [lemma.word, lemma]));
  const [weights, missing] = [new Map<Lemma, number>(), new Set<string>()];
  for (const { word, polarity } of entries) {
    const lemmas = lemmatizer.tokens(word).map(({ lemma }) => lemma);
    const lemma = known.get(word) ?? known.get(lemmas.join(' '));
    if (!lemma) missing.add(word);
    else
      weights.set(lemma, ((polarity === 'positive' ? 1 : -1) * lemma.count) / (lemma.count + HALF_TRUSTED));
  }
  const [positive, negative] = [1, -1].map((sign) =>
    sum([...weights.values()].map((weight) => Math.max(0, sign * weight))),
  );
  const seeds = [...weights].map(([lemma, weight]) => ({
    lemma,
    weight: weight / (weight > 0 ? positive : negative),
  }));
  return { seeds, missing: [...missing] };
}

export function checkSeeds(seeds: readonly Seed[], missing: readonly string[]): void {
  for (const [side, sign] of Object.entries({ positive: 1, negative: -1 })) {
    const count = sum(seeds.map(({ lemma, weight }) => (sign * weight > 0 ? lemma.count : 0)));
    if (count >= LEAST_SEED_COUNT) continue;
    const cause = `its ${side} seeds occur ${count} times, and ${LEAST_SEED_COUNT} are needed`;
    const named = missing.length > 0 ? ` Missing or too rare: ${missing.join(', ')}.` : '';
    throw new HustingsError('too_little_data', `The corpus is too small for these seeds: ${cause}.${named}`);
  }
}
