import { trainingKeyOf } from '../adapt/trained-on.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import { STANDARD_INPUT } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { type Language, POLARITIES, type Polarity } from '../labels.ts';
import { copyKeyOf } from '../results/copies.ts';
import {
  compareOccurrences,
  type Group,
  Grouping,
  isMention,
  isOwnVoice,
  type Occurrence,
} from '../results/counted.ts';
import type { RunManifest } from '../results/manifest.ts';
import { readResults } from '../results/read.ts';
import { argmax, sum } from '../stats/vectors.ts';

/** A sentence that a report counts. With each aspect in turn, these make the pairs that a sample is drawn from. */
export interface CountedSentence extends Occurrence {
  /** The same for its copies in other groups. */
  key: string;
  text: string;
  language: Language;
  /** One array for all the sentences of a group. */
  group: Group;
  /** Our verdicts. Every other aspect is absent, by our reading. */
  found: Map<string, Polarity>;
  /** Their probabilities, in the order of `POLARITIES`, which foretell a coder's label better than the label does. */
  probabilities?: Map<string, readonly number[]>;
}

/** In one pass: a copy that sorts first takes the place of the one that was met before it. */
export async function readSentences(results: string, by: readonly string[]): Promise<CountedSentence[]> {
  if (results === STANDARD_INPUT)
    throw new HustingsError('invalid_option', 'Name the result file: a pipe can be read only once.');
  const grouping = new Grouping(by);
  const groups = new Map<string, { group: Group; sentences: Map<string, CountedSentence> }>();
  for await (const row of readResults(results)) {
    const group = grouping.groupOf(row);
    if (!isOwnVoice(row)) continue;
    const { text, document, start, language } = row;
    const [name, key] = [JSON.stringify(group), copyKeyOf(text)];
    const own = groups.get(name) ?? { group, sentences: new Map<string, CountedSentence>() };
    const rival = own.sentences.get(key);
    const order = rival ? compareOccurrences(row, rival) : 0;
    if (order > 0) continue;
    if (order < 0) own.sentences.delete(key);
    const sentence: CountedSentence = own.sentences.get(key) ?? {
      key,
      text,
      document,
      start,
      language,
      group: own.group,
      found: new Map(),
    };
    if (isMention(row)) {
      sentence.found.set(row.aspect, row.label);
      const shares = POLARITIES.map((polarity) => row.probabilities?.[polarity] ?? Number.NaN);
      // A label that was corrected in a spreadsheet no longer agrees with them.
      if (sum(shares) > 0 && POLARITIES[argmax(shares)] === row.label)
        sentence.probabilities = (sentence.probabilities ?? new Map()).set(row.aspect, shares);
    }
    groups.set(name, own);
    own.sentences.set(key, sentence);
  }
  grouping.check();
  return [...groups.keys()].sort().flatMap((name) => [...(groups.get(name)?.sentences.values() ?? [])]);
}

/** The ids that a run looked for, actors aside unless it named them. */
export function soughtIn({ options, codebook }: RunManifest): string[] {
  const asked = (options.aspects ?? options.aspect) as string[] | undefined;
  if (!asked) return codebook.aspects.map(({ id }) => id);
  const index = new CodebookIndex(codebook);
  return asked.map((aspect) => index.find(aspect)?.id ?? aspect);
}

/** Those that were `sought`, and any other aspect or actor that we found. */
export function aspectsAmong(sentences: readonly CountedSentence[], sought: readonly string[]): Set<string> {
  const known = new Set(sought);
  for (const { found } of sentences) for (const aspect of found.keys()) known.add(aspect);
  return known;
}

/** Tells the texts that the run's model was adapted on. It does better on those than on the rest. */
export function trainingTest(manifest?: RunManifest): (text: string) => boolean {
  const keys = new Set(manifest?.model.trainedOn);
  return (text) => keys.size > 0 && keys.has(trainingKeyOf(text));
}
