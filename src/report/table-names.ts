export const TABLE_NAMES = [
  'coverage',
  'unread',
  'aspects',
  'actors',
  'sides',
  'trends',
  'sentences',
  'notes',
] as const;

export type TableName = (typeof TABLE_NAMES)[number];
