import type { Command } from 'commander';

export function addAgreementCommand(_parent: Command): void {}
