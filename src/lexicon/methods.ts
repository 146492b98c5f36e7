export const INDUCTION_METHODS = ['network', 'lsa', 'pmi'] as const;

export type InductionMethod = (typeof INDUCTION_METHODS)[number];
