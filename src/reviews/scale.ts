import { HustingsError } from '../errors.ts';

/** Ratings of 1 to 6, 7 to 8, and 9 to 10 out of 10. */
export const GRADES = ['low', 'middle', 'high'] as const;

export type Grade = (typeof GRADES)[number];

/** The worst rating that can be given, and the best. */
export type Scale = readonly [number, number];

/** Fewer ratings over 5 than this share are more likely slips on a scale of 5 than a scale of 10. */
const TELLING_SHARE = 0.05;

export function evidentScale(ratings: readonly number[]): Scale {
  const isCommon = (test: (rating: number) => boolean): boolean =>
    ratings.filter(test).length >= TELLING_SHARE * ratings.length;
  if (isCommon((rating) => rating > 5)) return [1, 10];
  return !isCommon((rating) => rating > 1) && isCommon((rating) => rating > 0 && rating < 1)
    ? [0, 1]
    : [1, 5];
}

/** On a scale that begins at 1, a rating is a share of the best: 3 stars of 5 are 6 of 10. */
export function outOfTen(rating: number, [worst, best]: Scale, place: string): number {
  if (!(rating >= worst && rating <= best)) {
    const message = `${place}: the rating ${rating} is outside the scale ${worst} to ${best}. Correct it, or give the scale with --scale.`;
    throw new HustingsError('invalid_input', message);
  }
  const origin = worst === 1 ? 0 : worst;
  return (10 * (rating - origin)) / (best - origin);
}

/** An index into `GRADES`. */
export function gradeOf(rating: number): number {
  return Number(rating >= 6.5) + Number(rating >= 8.5);
}

/** With soft borders, a 6 or an 8 may also take the class above. */
export function isSoftlyRight(rating: number, grade: number): boolean {
  return grade === gradeOf(rating) || grade === gradeOf(rating + 1);
}

export function byGrade<Value>(valueFor: (grade: Grade, index: number) => Value): Record<Grade, Value> {
  return Object.fromEntries(GRADES.map((grade, index) => [grade, valueFor(grade, index)])) as Record<
    Grade,
    Value
  >;
}
