import type { Command } from 'commander';

export function addTextCommand(_parent: Command): void {}
