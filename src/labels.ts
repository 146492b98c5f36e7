/** In the order of the network's heads. */
export const POLARITIES = ['positive', 'neutral', 'negative'] as const;
export const FRAMES = ['assessment', 'pledge', 'demand'] as const;
export const LABELS = [...POLARITIES, 'absent'] as const;
export const LANGUAGES = ['ru', 'en'] as const;

export type Polarity = (typeof POLARITIES)[number];
export type Frame = (typeof FRAMES)[number];
export type Label = (typeof LABELS)[number];
export type Language = (typeof LANGUAGES)[number];
