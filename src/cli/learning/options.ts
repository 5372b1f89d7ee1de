import { type Command, InvalidArgumentError, Option } from 'commander';
import type { WalkChoice } from '../../contract/choose-walks.ts';
import { type LearningRequest, learningRequest } from '../../contract/tasks/learning/runs.ts';
import { SPLIT_KINDS, type SplitKind } from '../../core/evaluation/splits.ts';
import { Failure } from '../../core/failure.ts';
import {
  parseList,
  SETTING_FIELDS,
  type SettingName,
  type SettingValue,
  settingInWords,
  settingsOf,
} from '../../core/models/setting-fields.ts';
import { defaultSpec, MODEL_KINDS, type ModelKind } from '../../core/models/spec.ts';
import { validated } from '../../core/validated.ts';
import { parseNumber, parseWholeNumber } from '../options.ts';
import { remark } from '../output.ts';

export interface LearningOptions extends WalkChoice, Partial<Record<SettingName, SettingValue>> {
  model: ModelKind;
  seed: number;
  split?: SplitKind;
  folds?: number;
  repeats?: number;
  trainShare?: number;
}

const SETTING_NAMES = Object.keys(SETTING_FIELDS) as SettingName[];

const SPLITS_TAKING = {
  folds: ['kfold', 'volunteer'],
  repeats: ['kfold', 'random'],
  trainShare: ['random'],
} satisfies Partial<Record<keyof LearningOptions, SplitKind[]>>;

export function addWalkOptions(command: Command): Command {
  return command
    .option('--room <name>', 'only this room; without it, rooms are pooled')
    .option('--simulated', 'use the simulated and replayed walks, even where there are real ones');
}

/** Comes last, since the settings have a heading of their own in the help. */
export function addLearningOptions(command: Command, split: Option): Command {
  addWalkOptions(command)
    .option('--shape <shape>', 'which walks to use where shapes are mixed, such as 2x2x56')
    .addOption(new Option('--model <kind>', 'the kind of model').choices(MODEL_KINDS).default('motion'))
    .addOption(split.choices(SPLIT_KINDS))
    .option('--folds <n>', 'folds of kfold (default 5), or most folds of volunteer', parseWholeNumber)
    .option('--repeats <n>', 'repeats of kfold (default 5) or random (default 1)', parseWholeNumber)
    .option('--train-share <fraction>', 'what random trains on (default 0.8)', parseNumber)
    .option('--seed <n>', 'seeds the split and the model', parseWholeNumber, 1)
    .optionsGroup('Model settings:');
  for (const name of SETTING_NAMES) command.addOption(settingOption(name));
  return command.optionsGroup('Options:');
}

export function requestOf(command: Command): LearningRequest {
  const options = command.opts<LearningOptions>();
  const { room, simulated, shape, seed, model: kind } = options;
  const given = SETTING_NAMES.filter((name) => command.getOptionValueSource(name) === 'cli');
  for (const name of given) requireSetting(name, kind);
  const settings = Object.fromEntries(given.map((name) => [name, options[name]]));
  return validated(learningRequest, {
    room,
    simulated,
    shape,
    seed,
    spec: { kind, settings },
    split: splitOf(options),
  });
}

function splitOf(options: LearningOptions): object | null {
  const { split: kind } = options;
  const given = (Object.keys(SPLITS_TAKING) as (keyof typeof SPLITS_TAKING)[]).filter(
    (name) => name in options,
  );
  for (const name of given) {
    const kinds: SplitKind[] = SPLITS_TAKING[name];
    if (kind && kinds.includes(kind)) continue;
    throw new Failure('bad-input', `${flagOf(name)} goes with --split ${kinds.join(' or ')}.`);
  }
  return kind ? { kind, ...Object.fromEntries(given.map((name) => [name, options[name]])) } : null;
}

function requireSetting(name: SettingName, kind: ModelKind): void {
  const kinds = kindsWith(name);
  if (kinds.includes(kind)) return;
  if (name === 'input') {
    // A script that sweeps models and inputs should not stop at this one.
    remark('The motion model always uses amplitude and phase, so --input is ignored.');
    return;
  }
  throw new Failure(
    'bad-input',
    `${flagOf(name)} is not a setting of the ${kind} model.`,
    `Leave it out, or use --model ${kinds.join(' or ')}.`,
  );
}

function settingOption(name: SettingName): Option {
  const { help, type } = SETTING_FIELDS[name];
  const kinds = kindsWith(name);
  const usual = settingsOf(defaultSpec(kinds[0]!)).get(name);
  const [flag, models] = [flagOf(name), kinds.join(', ')];
  if (usual === true) return new Option(flag.replace('--', '--no-'), `${models}: do not ${help}`);
  if (type === 'switch') return new Option(flag, `${models}: ${help}`);
  const description = `${models}: ${help}${usual === null ? '' : ` (default ${settingInWords(usual)})`}`;
  if (type === 'number') return new Option(`${flag} <n>`, description).argParser(parseNumber);
  if (type === 'list') return new Option(`${flag} <n,n>`, description).argParser(parseListArgument);
  return new Option(`${flag} <name>`, description).choices(type);
}

function kindsWith(name: SettingName): ModelKind[] {
  return MODEL_KINDS.filter((kind) => name in defaultSpec(kind).settings);
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function parseListArgument(text: string): number[] {
  const list = parseList(text);
  if (!list) throw new InvalidArgumentError('It must be whole numbers, separated by commas.');
  return list;
}
