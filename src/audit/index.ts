import type { auditNames as audit } from './audit.ts';

export type { Audit, AuditRow, AuditTotal } from './audit.ts';

/** Tests whether verdicts depend on who is named, as the target or as a bystander. */
export const auditNames: typeof audit = async (...given) => (await import('./audit.ts')).auditNames(...given);
