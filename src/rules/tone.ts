import { POLARITIES, type Polarity } from '../labels.ts';

/**
 * What a word or group brings to the sentence. A quantity or a change is neutral alone, and the two
 * together are not: "pensions" and "fell".
 */
export const TONES = [...POLARITIES, 'good-quantity', 'bad-quantity', 'increase', 'decrease'] as const;

export type Tone = (typeof TONES)[number];

export const OPPOSITE: Readonly<Record<Tone, Tone>> = {
  positive: 'negative',
  neutral: 'neutral',
  negative: 'positive',
  'good-quantity': 'bad-quantity',
  'bad-quantity': 'good-quantity',
  increase: 'decrease',
  decrease: 'increase',
};

export function polarityOf(tone: Tone): Polarity {
  return tone === 'positive' || tone === 'negative' ? tone : 'neutral';
}
