import type { Command } from 'commander';

export function addAdaptCommand(_parent: Command): void {}
