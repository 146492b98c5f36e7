import type { Command } from 'commander';

export function addSampleCommand(_parent: Command): void {}
