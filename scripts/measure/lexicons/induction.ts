import { join } from 'node:path';
import { withAnalyzer } from '../../../src/cli/options.ts';
import { renderTable } from '../../../src/cli/table.ts';
import { toJsonLines } from '../../../src/documents/write.ts';
import { writeWhole } from '../../../src/documents/write-whole.ts';
import { confusionOf, gainOf, type Marked } from '../../../src/evaluation/evaluate.ts';
import { LANGUAGES } from '../../../src/labels.ts';
import { type InducedWord, induceLexicon } from '../../../src/lexicon/induce.ts';
import { INDUCTION_METHODS, type InductionMethod } from '../../../src/lexicon/methods.ts';
import { readLexicon } from '../../../src/lexicon/read-lexicon.ts';
import { type LexiconScores, scoreLexicon } from '../../../src/lexicon/score.ts';
import { shippedPath } from '../../../src/shipped.ts';
import { CORPORA, readCorpus, shortHash } from '../../corpora.ts';
import { mentionedPairs } from '../../pairs.ts';
import { scratchFolder } from '../../scratch.ts';

const GOLD: Record<string, string> = {
  hr: 'hr.crosentilex-gold',
  ru: 'ru.rusentilex',
  en: 'en.general-inquirer',
};
const LEAST_COUNT = 20;
/** Our Croatian seeds of each side begin with this many of the thesis's. */
const THESIS_SEEDS = 7;

const figure = (value = Number.NaN): string => value.toFixed(3);
const induced = new Map<string, InducedWord[]>();

export function rawCorpus(language: string): { paths: string[]; language: string; lemmas?: string } {
  const lemmas = language === 'hr' ? join(CORPORA, 'lexicons/hr.lemmas.tsv.gz') : undefined;
  return { paths: [join(CORPORA, `raw/${language}.*`)], language, lemmas };
}

export async function inducedLexicon(
  language: string,
  method: InductionMethod,
  seeds?: string,
): Promise<InducedWord[]> {
  const { paths, ...options } = rawCorpus(language);
  const key = [language, method, seeds].join();
  const rows = induced.get(key) ?? (await induceLexicon(paths, { ...options, method, seeds })).rows;
  induced.set(key, rows);
  return rows;
}

/** On all the gold words, and on the half that chose no setting. The seeds are given, so they are left out. */
async function scoresOf(language: string, rows: readonly InducedWord[]): Promise<LexiconScores[]> {
  const seeds = new Set(
    (await readLexicon(shippedPath(`rules/${language}/seeds.tsv`))).map(({ word }) => word),
  );
  const gold = (await readLexicon(join(CORPORA, `lexicons/${GOLD[language]}.jsonl.gz`))).filter(
    ({ word }) => !seeds.has(word),
  );
  const heldOut = gold.filter(({ word }) => Number.parseInt(shortHash(word), 16) % 2 === 1);
  return Promise.all([gold, heldOut].map((words) => scoreLexicon(rows, words)));
}

export async function withFile<T>(rows: readonly object[], use: (path: string) => Promise<T>): Promise<T> {
  const folder = scratchFolder();
  const path = join(folder, 'words.jsonl');
  await writeWhole(path, toJsonLines(rows));
  return use(path);
}

export async function measureCroatian(): Promise<void> {
  const seeds = await readLexicon(shippedPath('rules/hr/seeds.tsv'));
  const thesis = ['positive', 'negative'].flatMap((side) =>
    seeds.filter(({ label }) => label === side).slice(0, THESIS_SEEDS),
  );
  const runs = {
    lsa: await inducedLexicon('hr', 'lsa'),
    "lsa, the thesis's seeds": await withFile(thesis, (path) => inducedLexicon('hr', 'lsa', path)),
    pmi: await inducedLexicon('hr', 'pmi'),
  };
  const rows = [];
  for (const [name, lexicon] of Object.entries(runs)) {
    const [all, heldOut] = await scoresOf('hr', lexicon);
    rows.push([name, all.words, ...[all.macroF1, heldOut.macroF1, all.accuracy, all.majority].map(figure)]);
  }
  console.log(
    renderTable(
      ['Croatian, three classes', 'words', 'macro-F1', 'held-out half', 'accuracy', 'majority'],
      rows,
    ),
  );
}

export async function measureInduction(): Promise<void> {
  const rows = [];
  for (const language of LANGUAGES) {
    for (const method of INDUCTION_METHODS) {
      const common = (await inducedLexicon(language, method)).filter(({ count }) => count >= LEAST_COUNT);
      const [all, heldOut] = (await scoresOf(language, common)).map(({ twoClasses }) => twoClasses);
      rows.push([
        GOLD[language],
        method,
        all?.words,
        figure(all?.balancedAccuracy),
        figure(heldOut?.balancedAccuracy),
      ]);
    }
  }
  console.log(renderTable(['Two classes', 'method', 'words', 'balanced accuracy', 'held-out half'], rows));
}

/** What an induced lexicon does to the rules, unedited. */
export async function measureLoop(): Promise<void> {
  const rows = [];
  for (const language of LANGUAGES) {
    const pairs = ['real', 'leaflets'].flatMap((set) =>
      mentionedPairs(readCorpus(`political-aspects/${language}.${set}.dev`)),
    );
    const mark = (lexicon?: string): Promise<Marked[]> =>
      withAnalyzer({ lexicon, method: 'rules', assumeMentioned: true }, async (analyzer) =>
        (await analyzer.classifyAll(pairs)).flatMap((verdict, at) =>
          verdict.error ? [] : { ...pairs[at], verdict },
        ),
      );
    const [before, after] = [await mark(), await withFile(await inducedLexicon(language, 'network'), mark)];
    const { gain, low, high } = gainOf(before, after);
    const scores = [before, after].map((marked) => confusionOf(marked).macroF1);
    rows.push([language, before.length, ...[...scores, gain, low, high].map(figure)]);
  }
  console.log(
    renderTable(['Rules on dev', 'pairs', 'macro-F1', 'with --lexicon', 'gain', 'from', 'to'], rows),
  );
}
