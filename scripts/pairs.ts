import type { Pair } from '../src/analyzer/types.ts';
import type { Frame, Label } from '../src/labels.ts';
import { type PoliticalRow, readAspectTable } from './corpora.ts';

export type LabelledPair = Pair & { label: Label; frame?: Frame };

/** The codebook aspects that each sentence speaks of. */
export function mentionedPairs(rows: readonly PoliticalRow[]): LabelledPair[] {
  return allPairs(rows).filter(({ label }) => label !== 'absent');
}

/** Every codebook aspect of every sentence, less those that the labellers could not agree on. */
export function allPairs(rows: readonly PoliticalRow[]): LabelledPair[] {
  const codes = Object.keys(readAspectTable());
  return rows.flatMap(({ text, aspects, frames, unsure }) =>
    codes
      .filter((aspect) => !unsure?.includes(aspect))
      .map(
        (aspect): LabelledPair => ({
          text,
          aspect,
          label: aspects[aspect] ?? 'absent',
          frame: frames?.[aspect],
        }),
      ),
  );
}

export function actorPairs(rows: readonly PoliticalRow[]): LabelledPair[] {
  return rows.flatMap(({ text, actors = [] }) => actors.map((actor) => ({ text, ...actor })));
}

/** Each sentence's own free topics, and as absent ones those of the next three sentences on other aspects. */
export function topicPairs(rows: readonly PoliticalRow[]): LabelledPair[] {
  const topical = rows.filter(({ topics }) => topics?.length);
  return topical.flatMap(({ text, aspects, topics = [] }, index) => {
    const others = [...topical.slice(index + 1), ...topical.slice(0, index)]
      .filter((other) => Object.keys(other.aspects).every((code) => !(code in aspects)))
      .flatMap((other) => other.topics ?? []);
    const absent = others.slice(0, 3).map(({ aspect }) => ({ aspect, label: 'absent' as const }));
    return [...topics, ...absent].map((topic) => ({ text, ...topic }));
  });
}
