import type { Aspect, Codebook } from '../codebook/codebook.ts';
import { loadCodebook } from '../codebook/load.ts';
import { CodebookIndex } from '../codebook/lookup.ts';
import { HustingsError } from '../errors.ts';
import { LABELS, type Label, type Language } from '../labels.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import { type Group, Grouping } from '../results/counted.ts';
import { type RunManifest, readManifest } from '../results/manifest.ts';
import { Design } from './design.ts';
import { type Margin, marginsOf } from './margins.ts';
import { encodeStamp } from './plan.ts';
import { aspectsAmong, type CountedSentence, readSentences, soughtIn, trainingTest } from './population.ts';
import { someOf } from './sheets.ts';

export interface SampleOptions {
  /** Rows to draw. */
  size: number;
  seed?: number;
  /** Each group by these columns gets as many rows. */
  by?: readonly string[];
  /** Ids or names to draw from, actors' too. By default, all the run's aspects and no actor. */
  aspects?: readonly string[];
  /** A codebook's file, for the names and definitions, in place of the one in the manifest. */
  codebook?: string;
}

/** What a sheet keeps from coders about one of its rows. */
export interface KeyRow {
  id: string;
  /** Of being drawn. */
  chance: number;
  verdict: Label;
  document: string;
  group: Group;
}

export interface Sample {
  columns: string[];
  /** For coders, in random order. */
  rows: Array<Record<string, string>>;
  key: KeyRow[];
  /** The aspects in scope, in the `language` of most of the rows. */
  aspects: Array<Record<'aspect' | 'name' | 'definition', string>>;
  language: Language;
  margins: Margin[];
  /** Sentences that were not drawn from, as the model was adapted on them. */
  withheld: number;
}

/** Draws a blind sheet for coders from a result file of `analyze`. */
export async function drawSample(results: string, options: SampleOptions): Promise<Sample> {
  const { size, seed = 1 } = options;
  if (!Number.isInteger(size) || size < 1 || !Number.isSafeInteger(seed))
    throw new HustingsError(
      'invalid_option',
      'The size and the seed must be whole numbers, and the size 1 or more.',
    );
  const [manifest, by] = [readManifest(results), new Grouping(options.by).names];
  const codebook = manifest && !options.codebook ? manifest.codebook : await loadCodebook(options.codebook);
  const [sentences, isWithheld] = [await readSentences(results, by), trainingTest(manifest)];
  const aspects = scopeOf(sentences, codebook, manifest, options.aspects);
  const design =
    aspects.length > 0 ? new Design(sentences, { size, seed, by, aspects }, isWithheld) : undefined;
  if (!design?.drawn.length)
    throw new HustingsError('too_little_data', `${results} has no scored sentence and aspect to draw.`);

  const { drawn, plan, fingerprint } = design;
  const describe = describer(codebook);
  const blank = { label: '', ...(aspects.length > 1 && { others: '' }) };
  const constant = { allowed: LABELS.join(', '), sample: encodeStamp({ plan, fingerprint }) };
  const rows = drawn.map(({ id, sentence: { text, language }, aspect }) => {
    const { name, definition } = describe(aspect, language);
    return { id, text, aspect, name, ...blank, definition, ...constant };
  });
  const language =
    drawn.filter(({ sentence }) => sentence.language === 'ru').length > drawn.length / 2 ? 'ru' : 'en';
  return {
    columns: Object.keys(rows[0]),
    rows,
    key: drawn.map(({ id, sentence: { found, document, group }, aspect, stratum: { chance } }) => ({
      id,
      chance,
      verdict: found.get(aspect) ?? 'absent',
      document,
      group,
    })),
    aspects: aspects.map((aspect) => ({ aspect, ...describe(aspect, language) })),
    language,
    margins: marginsOf(design),
    withheld: sentences.filter(({ text }) => isWithheld(text)).length,
  };
}

/** An aspect that the run looked for and never found is in scope too, as every mention of it may be a missed one. */
function scopeOf(
  sentences: readonly CountedSentence[],
  codebook: Codebook,
  manifest?: RunManifest,
  focus?: readonly string[],
): string[] {
  const index = new CodebookIndex(codebook);
  const idOf = (name: string): string => index.find(name)?.id ?? name;
  const actors = new Set(codebook.actors.map(({ id }) => id));
  const known = aspectsAmong(sentences, manifest ? soughtIn(manifest) : []);
  const wanted = focus?.map((name) => (known.has(name) ? name : idOf(name)));
  const unknown = wanted?.find((id) => !known.has(id) && (manifest?.options.aspects || !actors.has(id)));
  if (unknown !== undefined)
    throw new HustingsError(
      'invalid_option',
      `The results have no aspect or actor "${unknown}"; they have ${someOf([...known], 40)}.`,
    );
  const topics = [...known].filter((id) => !actors.has(id));
  const scope = [...new Set(wanted?.length ? wanted : topics.length > 0 ? topics : known)].sort();
  enforceLimit('Choose some with --aspect: the sample', scope.length, 'aspects', LIMITS.aspects);
  return scope;
}

function describer({
  aspects,
  actors,
}: Codebook): (id: string, language: Language) => Record<'name' | 'definition', string> {
  const described = new Map<string, Pick<Aspect, 'name' | 'definition'>>(
    aspects.map((aspect) => [aspect.id, aspect]),
  );
  for (const { id, aliases } of actors) {
    const definition = `Named as: ${aliases.join(', ')}. Absent if named only inside a quotation.`;
    described.set(id, { name: { ru: id, en: id }, definition });
  }
  return (id, language) => ({
    name: described.get(id)?.name[language] ?? id,
    definition: described.get(id)?.definition ?? '',
  });
}
