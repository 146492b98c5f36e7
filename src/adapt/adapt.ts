import { createAnalyzer } from '../analyzer/create.ts';
import type { Failure } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import { Gate } from '../gate/gate.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import type { Calibration } from '../neural/heads.ts';
import { Pack } from '../neural/pack.ts';
import { DEFAULT_PACK } from '../shipped.ts';
import { groupBy } from '../stats/group.ts';
import { splitSentences } from '../text/sentences.ts';
import { Adaptation } from './adaptation.ts';
import { describeLeftOut } from './left-out.ts';
import { lessonOf } from './lessons.ts';
import { observe, type Seen } from './observe.ts';
import { type Present, refit } from './refit.ts';
import { type Row, select } from './select.ts';
import { trainingKeyOf } from './trained-on.ts';
import type { AdaptOptions, AdaptResult, LabelledPair, Omission, PartReport } from './types.ts';
import { checkFolder, type Learned, writePack } from './write.ts';

const HEADS = ['mention', 'polarity', 'frame'] as const;

export async function adaptPack(
  given: Iterable<LabelledPair | Failure>,
  { out, force, onRow, ...options }: AdaptOptions,
): Promise<AdaptResult> {
  if (!out) throw new HustingsError('invalid_option', 'Name a folder for the pack in "out".');
  checkFolder(out, force);
  const coded = [...given];
  enforceLimit('The coded sample', coded.length, 'rows', LIMITS.adaptedRows);
  const base = await Pack.open(options.model ?? DEFAULT_PACK);
  const leftOut: AdaptResult['leftOut'] = {};
  const omit = (why: Omission, count = 1): void => {
    if (count > 0) leftOut[why] = (leftOut[why] ?? 0) + count;
  };

  const seen: Seen[] = [];
  const analyzer = await createAnalyzer(options);
  try {
    for await (const row of observe(analyzer, coded)) {
      const failed = typeof row === 'object' && 'error' in row;
      onRow?.(failed ? row : {});
      if (typeof row === 'string' || failed) omit(failed ? 'error' : row);
      else seen.push(row);
    }
  } finally {
    await analyzer.close();
  }
  const learnedBefore = analyzer.info.model.trainedOn ?? [];
  const rows = select(seen, new Set(learnedBefore), omit);

  const { adaptation, parts, taught } = await learn(base, rows);
  if (parts.every(({ before }) => before === null)) throw tooLittle(parts, leftOut);
  omit('too few', rows.length - taught.size);
  if (!parts.some(({ adapted }) => adapted)) return { out: null, parts, leftOut };
  const trainedOn = [...new Set([...learnedBefore, ...(await keysOf(taught))])].sort();
  await writePack(base, { adaptation, trainedOn, parts }, out, force);
  return { out, parts, leftOut };
}

/** Refits each head for each language and kind of pair, and adds what is better to the pack's own adaptation. */
async function learn(
  base: Pack,
  rows: readonly Row[],
): Promise<Omit<Learned, 'trainedOn'> & { taught: Set<Row> }> {
  const [earlier, gate] = [new Adaptation(base), new Gate(base.json('gate.json'))];
  const { threshold } = base.json<Calibration>('calibration.json');
  const present: Present = { threshold, gateFor: (scope) => earlier.gateFor(scope) ?? gate };
  const adaptation = structuredClone(earlier.file);
  const [parts, taught] = [[] as PartReport[], new Set<Row>()];
  for (const own of groupBy(rows, ({ language, kind }) => `${language} ${kind}`).values()) {
    for (const head of HEADS) {
      const lesson = lessonOf(head, own, threshold);
      if (!lesson) continue;
      const { corrections, gates, outcomes } = await refit(lesson, present);
      adaptation.corrections.push(...corrections);
      adaptation.gates.push(...gates);
      const place = { language: own[0].language, of: own[0].kind, rows: lesson.rows };
      parts.push(...outcomes.map(({ part, ...scores }) => ({ part, ...place, ...scores })));
      if (!lesson.lack) for (const { row } of lesson.examples) taught.add(row);
    }
  }
  return { adaptation, parts, taught };
}

/** A text's sentences have keys of their own, as `analyze` would make a row of each. */
async function keysOf(rows: Iterable<Row>): Promise<string[]> {
  const keys: string[] = [];
  for (const text of new Set([...rows].map(({ coded }) => coded.text))) {
    const sentences = (await splitSentences(text)).map(({ start, end }) => text.slice(start, end));
    keys.push(...[text, ...sentences].map(trainingKeyOf));
  }
  return keys;
}

function tooLittle(parts: readonly PartReport[], leftOut: AdaptResult['leftOut']): HustingsError {
  const lacks = parts.map(
    ({ part, language, of, rows, reason }) =>
      `The ${part} of ${of} (${language}, rows: ${rows}) has ${reason}.`,
  );
  const lines = ['There is too little to learn from.', ...lacks, ...describeLeftOut(leftOut)];
  return new HustingsError('too_little_data', lines.join('\n'));
}
