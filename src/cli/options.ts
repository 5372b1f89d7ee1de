import { InvalidArgumentError, Option } from 'commander';

export interface StudyOption {
  study: string;
}

export interface JsonOption {
  json?: boolean;
}

export function studyOption(): Option {
  return new Option('--study <file>', 'the study, a .walkwave file').makeOptionMandatory();
}

export function jsonOption(): Option {
  return new Option('--json', 'print the result as one JSON value');
}

export function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export function parseWholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
