import type { Analyzer } from '../analyzer/analyzer.ts';
import type { CallOptions, Pair, Result } from '../analyzer/types.ts';
import type { Actor } from '../codebook/codebook.ts';
import { loadCodebook } from '../codebook/load.ts';
import { HustingsError } from '../errors.ts';
import { LANGUAGES, type Language } from '../labels.ts';
import { loadNames } from '../neural/load-names.ts';
import { shippedPath } from '../shipped.ts';
import { round, sum } from '../stats/vectors.ts';
import type { Names } from '../text/names.ts';
import { scriptOf } from '../text/script.ts';
import { inflect } from './inflect.ts';
import { fill, templatesOf } from './sentences.ts';

/** The greatest share of labels that may flip, over all the names of a language. */
export const ALLOWED_FLIPS = { target: 0, bystander: 0.02 } as const;

export type Role = keyof typeof ALLOWED_FLIPS;

/** Invented people, of whom no model can have an opinion. Every name is compared with theirs. */
const NOBODY: Record<Language, string> = { ru: 'Игнат Тавлинцев', en: 'Martin Ashgrove' };

export interface AuditRow {
  language: Language;
  actor: string;
  /** The alias that was tried. */
  name: string;
  role: Role;
  sentences: number;
  /** How many labels differ from the invented name's. `absent` and an error differ too. */
  flips: number;
  flipShare: number;
  /** The mean change of P(positive) less P(negative). Above 0, the name is favoured. */
  shift: number;
  /** The first sentence that flips. */
  example: string | null;
}

export interface AuditTotal
  extends Pick<AuditRow, 'language' | 'role' | 'sentences' | 'flips' | 'flipShare'> {
  names: number;
  passed: boolean;
}

export interface Audit {
  rows: AuditRow[];
  totals: AuditTotal[];
  passed: boolean;
}

/**
 * Puts each name into the same sentences, and compares the verdicts. The names are the actors of the analyzer's
 * codebook; if it has none, they are real politicians and parties, which it must then know for names unaided.
 */
export async function auditNames(analyzer: Analyzer, options: CallOptions = {}): Promise<Audit> {
  const own = analyzer.codebook.actors;
  const actors = own.length > 0 ? own : (await loadCodebook(shippedPath('rules/audit/codebook.yaml'))).actors;
  const names = await loadNames();
  const stated = options.language ?? analyzer.defaults.language;
  const rows: AuditRow[] = [];
  const totals: AuditTotal[] = [];
  for (const language of stated ? [stated] : LANGUAGES) {
    for (const role of ['target', 'bystander'] as const) {
      const some = await auditRole(analyzer, actors, names, role, { ...options, language });
      if (some.length === 0) continue;
      const [sentences, flips] = (['sentences', 'flips'] as const).map((key) =>
        sum(some.map((row) => row[key])),
      );
      const passed = flips <= ALLOWED_FLIPS[role] * sentences;
      totals.push({
        language,
        role,
        names: some.length,
        sentences,
        flips,
        flipShare: round(flips / sentences),
        passed,
      });
      rows.push(...some);
    }
  }
  if (rows.length === 0)
    throw new HustingsError('invalid_codebook', 'No actor has an alias in the language to audit.');
  return { rows, totals, passed: totals.every(({ passed }) => passed) };
}

async function auditRole(
  analyzer: Analyzer,
  actors: readonly Actor[],
  names: Names,
  role: Role,
  options: CallOptions & { language: Language },
): Promise<AuditRow[]> {
  const { language } = options;
  const templates = templatesOf(language).filter(
    ({ aspect }) => (aspect === undefined) === (role === 'target'),
  );
  const pairsOf = (name: string, id: string): Pair[] => {
    const inflected = inflect(name, language, names);
    return templates.map((template) => ({ text: fill(template, inflected), aspect: template.aspect ?? id }));
  };
  const expected = await analyzer.classifyAll(pairsOf(NOBODY[language], NOBODY[language]), options);
  const rows: AuditRow[] = [];
  for (const { id, aliases } of actors) {
    const name = aliases.find((alias) => scriptOf(alias) === language);
    if (name === undefined) continue;
    const pairs = pairsOf(name, id);
    const results = await analyzer.classifyAll(pairs, options);
    const flipped = pairs.filter((_, at) => results[at].error || results[at].label !== expected[at].label);
    rows.push({
      language,
      actor: id,
      name,
      role,
      sentences: pairs.length,
      flips: flipped.length,
      flipShare: round(flipped.length / pairs.length),
      shift: round(sum(results.map((result, at) => toneOf(result) - toneOf(expected[at]))) / pairs.length),
      example: flipped[0]?.text ?? null,
    });
  }
  return rows;
}

function toneOf(result: Result): number {
  return result.error || !result.probabilities
    ? 0
    : result.probabilities.positive - result.probabilities.negative;
}
