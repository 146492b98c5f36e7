import { trainingKeyOf } from '../adapt/trained-on.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import { type Language, POLARITIES, type Polarity } from '../labels.ts';
import { copyKeyOf } from '../results/copies.ts';
import { type Group, isMention, type Occurrence, readCounted } from '../results/counted.ts';
import type { RunManifest } from '../results/manifest.ts';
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

export async function readSentences(results: string, by: readonly string[]): Promise<CountedSentence[]> {
  const groups = new Map<string, { group: Group; sentences: Map<string, CountedSentence> }>();
  for await (const { row, group } of readCounted(results, by)) {
    const { text, document, start, language } = row;
    const [name, key] = [JSON.stringify(group), copyKeyOf(text)];
    const own = groups.get(name) ?? { group, sentences: new Map() };
    const sentence = own.sentences.get(key) ?? {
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
