import type { Command } from 'commander';

export function addReportCommand(_parent: Command): void {}
