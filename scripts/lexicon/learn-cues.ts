/**
 * Learns `rules/{ru,en}/cues.tsv` from the train splits. Run it after a change to the rules, the lexicons
 * or the term lists:
 *
 *     ORT_DISABLE_TELEMETRY=1 npx tsx scripts/lexicon/learn-cues.ts MODEL [--cache FILE]
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadCodebook } from '../../src/codebook/load.ts';
import { CodebookIndex } from '../../src/codebook/lookup.ts';
import { LANGUAGES, type Language, POLARITIES } from '../../src/labels.ts';
import { formatCues } from '../../src/rules/cues.ts';
import { loadRules } from '../../src/rules/index.ts';
import { phraseKey } from '../../src/rules/phrases.ts';
import { distinct, othersThan, TermLists } from '../../src/scorer/term-lists.ts';
import { shippedPath } from '../../src/shipped.ts';
import { groupBy } from '../../src/stats/group.ts';
import { round } from '../../src/stats/vectors.ts';
import type { Token } from '../../src/syntax/token.ts';
import { loadMorphology } from '../../src/text/morphology.ts';
import { splitWords } from '../../src/text/words.ts';
import type { PoliticalRow } from '../corpora.ts';
import { type Example, fitLeanings } from './regression.ts';
import { parsesOf, type RowSet, trainSets } from './rows.ts';

const LEAST_COUNT = 10;
/** A word whose weights lie closer together than this is left out. */
const LEAST_SPREAD = 0.15;
const PENALTY = { cue: 4, finding: 0.1 };
const FINDING = /^<(?:found|weight|term|no term)/;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cache: { type: 'string' } },
});
if (positionals.length !== 1) throw new Error('Usage: learn-cues.ts MODEL [--cache FILE]');

await loadMorphology();
const index = new CodebookIndex(await loadCodebook());
const lists = new TermLists(index);
const rulebook = loadRules();
/** A subject must not be good or bad in itself, and neither must a party, a country or a group of people. */
const barred = new Set(
  [
    ...index.codebook.aspects.flatMap(({ terms }) => terms),
    ...readFileSync(new URL('barred.txt', import.meta.url), 'utf8')
      .replace(/^#.*/gm, '')
      .split(/\s+/),
  ].map(phraseKey),
);

function examplesOf(row: PoliticalRow, tokens: Token[], language: Language, set: RowSet): Example[] {
  const reading = rulebook.read(tokens, language);
  const listed = lists.findIn(set.name === 'sentences' ? [] : splitWords(row.text), tokens);
  return index.codebook.aspects
    .filter(({ id }) => row.aspects[id])
    .map((aspect) => {
      const own = listed.get(aspect) ?? [];
      const options = {
        aspect: aspect.id,
        generalOnly: aspect.general,
        others: othersThan(aspect, own, listed),
      };
      return {
        cues: reading.cues(distinct(own), options),
        label: POLARITIES.indexOf(row.aspects[aspect.id]),
        weight: 1,
      };
    });
}

/** Goes halfway, in logarithms, to giving each label the same weight. */
function balanced(examples: Example[]): Example[] {
  return [...groupBy(examples, ({ label }) => label).values()].flatMap((group) => {
    const factor = Math.sqrt(examples.length / POLARITIES.length / group.length);
    return group.map((example) => ({ ...example, weight: example.weight * factor }));
  });
}

/** The lemmas that are mostly written with a capital in the middle of a sentence. */
function namesIn(sentences: Token[][]): Set<string> {
  const byLemma = groupBy(
    sentences.flatMap((tokens) => tokens.slice(1)),
    ({ lemma }) => phraseKey(lemma),
  );
  const isName = (tokens: Token[]): boolean =>
    tokens.filter(({ form }) => /^\p{Lu}/u.test(form)).length > tokens.length / 2;
  return new Set([...byLemma].filter(([, tokens]) => isName(tokens)).map(([lemma]) => lemma));
}

function learn(examples: Example[], names: ReadonlySet<string>): [string, number[]][] {
  const fitted = (keys: string[]) =>
    fitLeanings(
      examples,
      new Map(keys.map((key) => [key, FINDING.test(key) ? PENALTY.finding : PENALTY.cue])),
    );
  const allowed = [
    ...groupBy(
      examples.flatMap(({ cues }) => cues),
      ({ key }) => key,
    ),
  ]
    .filter(([key, cues]) => cues.length >= LEAST_COUNT && !barred.has(key) && !names.has(key))
    .map(([key]) => key)
    .filter((key) => /^(?:<\w|\p{L}{2,}$|[?!%]$)/u.test(key));
  const telling = [...fitted(allowed)]
    .filter(
      ([key, leaning]) => FINDING.test(key) || Math.max(...leaning) - Math.min(...leaning) >= LEAST_SPREAD,
    )
    .map(([key]) => key);
  return [...fitted(telling)]
    .map(([key, leaning]): [string, number[]] => [
      key,
      leaning.map((value) => round(value - Math.min(...leaning), 2)),
    ])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

for (const language of LANGUAGES) {
  const sets = trainSets(language);
  const texts = sets.flatMap(({ rows }) => rows.map(({ text }) => text));
  const parses = await parsesOf(texts, positionals[0], values.cache);
  const sentences = texts.map((text) => parses.get(text) ?? []);
  const examples = sets.flatMap((set) =>
    balanced(set.rows.flatMap((row) => examplesOf(row, parses.get(row.text) ?? [], language, set))),
  );
  const cues = learn(examples, namesIn(sentences));
  const credit = '# Learned from train splits by scripts/lexicon/learn-cues.ts.\n';
  writeFileSync(shippedPath(`rules/${language}/cues.tsv`), credit + formatCues(cues));
  console.log(`${language}: ${cues.length} cues from ${examples.length} examples`);
}
