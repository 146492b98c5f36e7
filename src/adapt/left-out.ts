import type { AdaptResult, Omission } from './types.ts';

const CAUSES: Record<Omission, string> = {
  error: 'in error',
  'no label': 'with no label',
  repeat: 'that repeat a pair, which counts once, with the label that most of its rows give',
  tie: 'of pairs whose coders are evenly split',
  'too long': 'whose text is too long for the network to read at once',
  'already learned':
    'whose text the model has already learned from; to use them, adapt the original pack on all your files',
  'too few': 'with too few others of their language, kind or aspect',
};

/** A sentence for each cause. */
export function describeLeftOut(leftOut: AdaptResult['leftOut']): string[] {
  return Object.entries(leftOut).map(([why, count]) => `Rows left out: ${count} ${CAUSES[why as Omission]}.`);
}
