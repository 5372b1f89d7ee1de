import type { Command } from 'commander';
import { scaledClock } from '../../backend/clock.ts';
import type { Client } from '../../contract/client.ts';
import type { Input } from '../../contract/commands.ts';
import { type CaptureState, captureCommands } from '../../contract/features/capture.ts';
import { Failure } from '../../core/failure.ts';
import { validated } from '../../core/validated.ts';
import { EMPTY } from '../../core/walks/labels.ts';
import type { Walk } from '../../core/walks/walk.ts';
import { counted } from '../../core/words.ts';
import { interruption } from '../interrupt.ts';
import {
  type JsonOption,
  jsonOption,
  parseNumber,
  parseWholeNumber,
  type StudyOption,
  studyOption,
} from '../options.ts';
import { printResult, remark } from '../output.ts';
import { addRigOptions, applyRigOptions, type RigOptions } from '../rig-options.ts';
import { commandLineHost, withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption, RigOptions {
  room: string;
  volunteer?: string;
  label: string[];
  walks: number;
  countdown?: number;
  duration?: number;
  speed?: number;
}

const MAX_SPEED = 50;
const RECONNECT_PATIENCE_MS = 120_000;
const INTERRUPTED_STATUS = 130;

export function define(command: Command): void {
  command
    .description('record labelled walks from the rig')
    .addOption(studyOption())
    .requiredOption('--room <name>', 'where the rig stands')
    .option('--volunteer <code>', 'who walks; not needed for empty takes')
    .requiredOption('--label <labels...>', 'what to walk; several labels are taken in turn')
    .option('--walks <count>', 'how many of each label', parseWholeNumber, 1)
    .option(
      '--countdown <seconds>',
      "before each walk (default: the study's, or none when simulated)",
      parseNumber,
    )
    .option('--duration <seconds>', "of each walk (default: the study's)", parseNumber)
    .option(
      '--speed <factor>',
      `run the simulated routers up to ${MAX_SPEED} times as fast as real time`,
      parseNumber,
    )
    .addOption(jsonOption());
  addRigOptions(command).action(async (options: Options) => {
    refuseNonsense(options);
    const host = { ...commandLineHost(), ...(options.speed && { clock: scaledClock(options.speed) }) };
    const saved = await withStudio(options.study, (studio) => record(studio, options), {
      create: true,
      host,
    });
    const flagged = saved.filter(({ flags }) => flags.length > 0).length;
    const kind = options.simulate ? 'simulated walk' : 'walk';
    printResult(options, { walks: saved.length, flagged, recorded: saved }, () => {
      return `Recorded ${counted(saved.length, kind)}${flagged ? `, ${flagged} flagged` : ''}.`;
    });
  });
}

/** Before the study is created or a router is touched. */
function refuseNonsense(options: Options): void {
  const { walks, speed, simulate, room, volunteer } = options;
  if (walks < 1) throw new Failure('bad-input', '--walks must be 1 or more.');
  if (speed !== undefined && !simulate) throw new Failure('bad-input', '--speed only works with --simulate.');
  if (speed !== undefined && (speed < 1 || speed > MAX_SPEED)) {
    throw new Failure('bad-input', `--speed must be from 1 to ${MAX_SPEED}.`);
  }
  validated(captureCommands['capture.start'].input, { room, volunteer });
  const cues = options.label.map((label) =>
    validated(captureCommands['capture.cue'].input, cueOf(label, options)),
  );
  if (volunteer === undefined && cues.some(({ label }) => label !== EMPTY)) {
    throw new Failure('bad-input', 'A walk needs a volunteer.', 'Give their code with --volunteer.');
  }
}

function cueOf(label: string, { countdown, duration, simulate }: Options): Input<'capture.cue'> {
  return { label, countdownS: countdown ?? (simulate ? 0 : undefined), durationS: duration };
}

async function record(studio: Client, options: Options): Promise<Walk[]> {
  const { call } = studio;
  await applyRigOptions(call, options);
  void interruption().then(() => {
    process.exitCode = INTERRUPTED_STATUS;
    return call('capture.stop');
  });
  await call('capture.start', { room: options.room, volunteer: options.volunteer ?? null });
  const saved: Walk[] = [];
  const total = options.walks * options.label.length;
  while (saved.length < total && (await readyForWalk(studio, saved))) {
    const label = options.label[saved.length % options.label.length]!;
    remark(`${saved.length + 1} of ${total}: ${label}`);
    await call('capture.cue', cueOf(label, options));
    await stateWhen(studio, ({ walk }) => walk?.phase !== 'countdown');
    if (!options.simulate) remark('  Go\x07');
    const { outcome } = await stateWhen(studio, ({ walk }) => !walk);
    if (outcome?.kind === 'lost') {
      remark(`  Not saved. ${outcome.problem.message}`);
      // Only a walk that the link spoiled can go better a second time.
      const { code, message, hint } = outcome.problem;
      if (code !== 'unreachable') throw new Failure(code, message, hint);
    }
    if (outcome?.kind !== 'saved') continue;
    saved.push(outcome.walk);
    remark(
      [
        `  Saved ${counted(outcome.walk.packets, 'packet')}`,
        ...outcome.walk.flags.map((flag) => flag.message),
      ].join('. '),
    );
  }
  return saved;
}

/** Waits out a lost link. False once the operator has stopped the capture. */
async function readyForWalk(studio: Client, saved: readonly Walk[]): Promise<boolean> {
  const before = await studio.call('capture.state');
  if (before.status === 'running' && before.alarm) remark(`Nothing is being saved. ${before.alarm} Waiting.`);
  const { status, alarm, problem } = await stateWhen(
    studio,
    (state) => state.status !== 'running' || !state.alarm,
    RECONNECT_PATIENCE_MS,
  );
  if (!alarm) return status === 'running';
  const kept = `The study keeps the ${counted(saved.length, 'walk')} saved so far.`;
  throw new Failure(problem?.code ?? 'unreachable', alarm, [problem?.hint, kept].filter(Boolean).join(' '));
}

/** The first state that meets the condition, or the last one when patience runs out. */
async function stateWhen(
  { call, on }: Client,
  condition: (state: CaptureState) => boolean,
  patienceMs?: number,
): Promise<CaptureState> {
  const { promise, resolve } = Promise.withResolvers<CaptureState>();
  const consider = (state: CaptureState): unknown => condition(state) && resolve(state);
  const unsubscribe = on('capture.state', consider);
  const timer = patienceMs && setTimeout(() => call('capture.state').then(resolve), patienceMs);
  consider(await call('capture.state'));
  return promise.finally(() => {
    unsubscribe();
    clearTimeout(timer);
  });
}
