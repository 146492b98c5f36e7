import { type Command, InvalidArgumentError, Option } from 'commander';
import { FEATURE_SETS, type RatingOptions } from '../reviews/options.ts';
import type { Scale } from '../reviews/scale.ts';
import { lemmasOption } from './options.ts';
import { Progress } from './progress.ts';

export const REVIEWS = 'tables with text and rating, and optionally item; - is standard input';

function scale(value: string): Scale {
  const [, worst, best] = (/^(-?\d+)(?:[-–:]|\.\.)(\d+)$/.exec(value) ?? []).map(Number);
  if (worst < best) return [worst, best];
  throw new InvalidArgumentError('It must be the worst rating and the best, as in 1-5.');
}

function another(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addTextOptions(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--text-column <name>', 'the column of reviews, if it is not "text"')
    .addOption(lemmasOption());
}

export function addRatingOptions(command: Command): Command {
  return addTextOptions(command)
    .option('--language <code>', 'ru or en, else detected; any other with --lemmas')
    .option('--rating-column <name>', 'the column of ratings, if it is not "rating"')
    .option('--scale <worst-best>', 'needed unless it is evidently 1-10, 1-5 or 0-1', scale);
}

export function addOpinionOptions(command: Command): Command {
  return command
    .optionsGroup('Opinion words:')
    .option('--descriptions <path>', 'neutral texts about the things reviewed; may be repeated', another)
    .option('--news <path>', 'texts about anything else; may be repeated', another)
    .option('--labels <file>', 'train on a table of word and label, which is opinion or neutral')
    .option('--noun <lemma>', 'what is reviewed, such as "film" (default: the commonest noun)')
    .addOption(
      new Option(
        '--features <set>',
        "paper is the seventeen alone (default: all, with our lexicon's)",
      ).choices(FEATURE_SETS),
    );
}

/** Shows how far the reading is, prints notes, and counts the documents that were left out. */
export async function withNotes<Result>(
  run: (listeners: Pick<RatingOptions, 'onDocument' | 'onNote'>) => Promise<Result>,
): Promise<Result> {
  let progress = new Progress([], false);
  const result = await run({
    onDocument: (document) => progress.count(document),
    onNote: (note) => {
      progress.finish();
      console.error(note);
      progress = new Progress([], false);
    },
  });
  progress.finish();
  return result;
}
