/** The labelled sentences that the cues are learned from, and their parses. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Language, Polarity } from '../../src/labels.ts';
import type { Token } from '../../src/syntax/token.ts';
import { documentOf, gateDocuments, type PoliticalRow, readCorpus, shortHash } from '../corpora.ts';
import { evidenceOn, openScorer } from '../evidence.ts';
import { readAddedAspects, readAddedLeaflets } from '../training/added.ts';

export interface RowSet {
  name: 'real' | 'leaflets' | 'sentences';
  rows: PoliticalRow[];
}

/** The train rows, less those that are set aside for the gate. */
export function trainSets(language: Language): RowSet[] {
  const [real, leaflets] = ['real', 'leaflets'].map((set) =>
    readCorpus<PoliticalRow>(`political-aspects/${language}.${set}.train`),
  );
  const aside = new Set([...gateDocuments(real), ...gateDocuments(leaflets)]);
  const usable = (rows: PoliticalRow[]): PoliticalRow[] =>
    rows.filter((row) => Object.keys(row.aspects).length > 0 && !aside.has(documentOf(row)));
  return [
    { name: 'real', rows: usable([...real, ...readAddedAspects(language)]) },
    { name: 'leaflets', rows: usable([...leaflets, ...readAddedLeaflets(language)]) },
    { name: 'sentences', rows: language === 'ru' ? openSentiment('train') : [] },
  ];
}

/** The corpus has no dev split, so a quarter of its train split serves as one. Governance stands for G. */
export function openSentiment(split: 'train' | 'dev'): PoliticalRow[] {
  return readCorpus<{ text: string; label: Polarity }>('sentences/ru.open-sentiment.train')
    .filter(({ text }) => (Number.parseInt(shortHash(text), 16) % 4 === 0) === (split === 'dev'))
    .map(({ text, label }) => ({ text, aspects: { gov: label } }));
}

/** Parses with a model pack the texts that the cache file does not hold yet, and adds them to it. */
export async function parsesOf(
  texts: string[],
  model: string,
  cache?: string,
): Promise<Map<string, Token[]>> {
  const parses = new Map<string, Token[]>(
    cache && existsSync(cache) ? JSON.parse(readFileSync(cache, 'utf8')) : [],
  );
  const pairs = texts
    .filter((text) => !parses.has(text))
    .map((text) => ({ text, aspect: 'gov', label: 'neutral' as const }));
  if (pairs.length === 0) return parses;
  for await (const { pair, evidence } of evidenceOn(await openScorer(model), pairs, { method: 'rules' })) {
    if (evidence.ruling) parses.set(pair.text, [...evidence.ruling.sentence.tokens]);
  }
  if (cache) writeFileSync(cache, JSON.stringify([...parses]));
  return parses;
}
