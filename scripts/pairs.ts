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
