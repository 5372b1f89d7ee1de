import { examplesOf } from '../evaluation/groups.ts';
import { jobWithin } from '../models/job-within.ts';
import { blocksOf, walksByRow } from '../models/motion/blocks.ts';
import { motionSettings } from '../models/motion/settings.ts';
import type { Job } from '../models/pipeline.ts';
import { layoutKey } from '../models/training-input.ts';
import { oppositeOf } from '../walks/labels.ts';
import { eachSeries, isReal, type Walk, type WalkSource } from '../walks/walk.ts';
import { duplicateFindings, type Fingerprint, fingerprintOf, originalsOf } from './duplicates.ts';
import type { Finding } from './finding.ts';
import { findMislabelled } from './mislabelled.ts';
import { findReversedBlocks } from './reversed-blocks.ts';
import { type Backdrop, backdropOf, rigMoveFindings, setupsOf } from './rig-moves.ts';

export interface Audit {
  /** How many walks were looked at. Excluded ones are not. */
  checked: number;
  /** Room by room: reversed blocks, single walks, then the rig. Duplicates come last. */
  findings: Finding[];
}

interface Survey {
  layoutKeys: Map<Walk, string>;
  backdrops: Map<Walk, Backdrop>;
  /** Of the walks that are copies. */
  originals: Map<Walk, Walk>;
}

const SURVEY_SHARE = 0.25;

/** Looks for walks that seem wrongly labelled or filed. It changes nothing. */
export async function auditWalks(source: WalkSource, job: Job): Promise<Audit> {
  const walks = source.walks.filter(({ excluded, packets }) => excluded === null && packets > 0);
  const survey = await surveyOf({ ...source, walks }, jobWithin(job, 0, SURVEY_SHARE));
  const findings: Finding[] = [];
  let done = SURVEY_SHARE;
  const comparable = Map.groupBy(walks, (walk) =>
    JSON.stringify([walk.room, survey.layoutKeys.get(walk), isReal(walk.origin)]),
  );
  for (const cohort of comparable.values()) {
    const from = done;
    done += ((1 - SURVEY_SHARE) * cohort.length) / walks.length;
    const cohortJob = jobWithin(job, from, done, `Checking labels in ${cohort[0]!.room}`);
    findings.push(...(await auditCohort({ ...source, walks: cohort }, survey, cohortJob)));
  }
  return { checked: walks.length, findings: [...findings, ...duplicateFindings(survey.originals)] };
}

async function surveyOf(source: WalkSource, job: Job): Promise<Survey> {
  const { walks } = source;
  const layoutKeys = new Map<Walk, string>();
  const backdrops = new Map<Walk, Backdrop>();
  const fingerprints = new Map<Walk, Fingerprint>();
  for await (const [row, series] of eachSeries(source)) {
    layoutKeys.set(walks[row]!, layoutKey(series.layout));
    backdrops.set(walks[row]!, backdropOf(series));
    fingerprints.set(walks[row]!, fingerprintOf(series));
    job.report({ stage: 'Reading walks', fraction: row / walks.length });
  }
  // A replay repeats real packets on purpose, and never stands in one figure with them.
  const originals = [...Map.groupBy(walks, ({ origin }) => isReal(origin)).values()].flatMap((alike) => [
    ...originalsOf(
      alike,
      alike.map((walk) => fingerprints.get(walk)!),
    ),
  ]);
  return { layoutKeys, backdrops, originals: new Map(originals) };
}

/** A cohort's walks could all be in one model. */
async function auditCohort(
  source: WalkSource,
  { backdrops, originals }: Survey,
  job: Job,
): Promise<Finding[]> {
  const { walks } = source;
  const rows = [...walks.keys()].filter((row) => !originals.has(walks[row]!));
  if (rows.length < 2) return [];
  const setups = setupsOf(rows.map((row) => ({ walk: walks[row]!, backdrop: backdrops.get(walks[row]!)! })));
  const moved = new Set(setups.slice(1).flatMap((setup) => setup.walks));

  const blocks = await blocksOf(source, motionSettings.parse({}).regularisation, job);
  const features = walksByRow(blocks);
  const examples = examplesOf(walks, rows);
  const { findings, reversed } = findReversedBlocks(
    examples.map(({ row, group }) => ({ walk: walks[row]!, group, order: features[row]!.order })),
    moved,
  );
  // Single walks are judged as if those blocks had been put right, or the blocks would cast doubt on the innocent.
  const corrected = examples.map((example) =>
    reversed.has(walks[example.row]!) ? { ...example, label: oppositeOf(example.label)! } : example,
  );
  return [...findings, ...findMislabelled(walks, blocks, corrected, moved), ...rigMoveFindings(setups)];
}
