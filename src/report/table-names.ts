export const TABLE_NAMES = [
  'coverage',
  'unread',
  'aspects',
  'actors',
  'sides',
  'trends',
  'corrected',
  'differences',
  'sentences',
  'notes',
  'methods',
] as const;

export type TableName = (typeof TABLE_NAMES)[number];
