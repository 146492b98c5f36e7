import { loadCodebook } from '../codebook/load.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import { HustingsError } from '../errors.ts';
import { POLARITIES } from '../labels.ts';
import { sum } from '../stats/vectors.ts';
import { answersOf, notesOn } from '../validation/answers.ts';
import { SampledResults } from '../validation/redraw.ts';
import { readSheets, someOf } from '../validation/sheets.ts';
import { CodedPairs } from '../validation/weights.ts';
import type { LabelledPair, ReadLabelledOptions } from './types.ts';

/** Every pair that sheets from `sample` settle, the other aspects too, weighted by its chance of being coded. */
export async function readSample(
  paths: readonly string[],
  results: string,
  { labelColumn, codebook, onNote }: ReadLabelledOptions,
): Promise<LabelledPair[]> {
  const source = new SampledResults(results);
  const pairs: LabelledPair[][] = [];
  for (const sheet of await readSheets(paths, labelColumn ? [labelColumn] : [])) {
    const design = await source.designOf(sheet);
    await checkCodebook(source, design.plan.aspects, codebook);
    const { answers, account } = answersOf(sheet, design, source.manifest);
    for (const note of notesOn(account)) onNote?.(note);
    const coding = new CodedPairs([design], [answers]);
    for (const { key, text, language, document } of new Set(design.drawn.map(({ sentence }) => sentence))) {
      const own = (coding.pairs.get(key) ?? []).map(({ aspect, tones, weight }): LabelledPair => {
        // Coders who are evenly split share the pair between labels, which leaves it a gap.
        const label = sum(tones) === 0 ? 'absent' : POLARITIES[tones.indexOf(1)];
        return { text, aspect, label, language, document, weight };
      });
      pairs.push(own);
    }
  }
  return pairs.flat();
}

/** Without its codebook an id would be learned as a phrase, which no run with that codebook asks for. */
async function checkCodebook(
  { path, manifest }: SampledResults,
  ids: readonly string[],
  codebook?: string,
): Promise<void> {
  if (!manifest) return;
  const [used, given] = [manifest.codebook, await loadCodebook(codebook)].map(
    (each) => new CodebookIndex(each),
  );
  const unknown = ids.filter((id) => used.find(id) && !given.find(id));
  if (unknown.length > 0)
    throw new HustingsError(
      'mismatch',
      `${path} was made with a codebook that has ${someOf(unknown)}. Give it with --codebook.`,
    );
}
