import { namedBatches, openCapture } from '../../backend/import/read-capture.ts';
import { readOptions } from '../../contract/features/imports.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import type { DetectionModel } from '../../core/detection/detection-model.ts';
import { Detector } from '../../core/detection/detector.ts';
import { modelWarnings } from '../../core/detection/model-warnings.ts';
import type { WalkEvent } from '../../core/detection/walk-event.ts';
import type { ModelFile } from '../../core/models/model-file.ts';
import { validated } from '../../core/validated.ts';
import { orderedLabels } from '../../core/walks/labels.ts';
import { counted, percent } from '../../core/words.ts';
import type { JsonOption } from '../options.ts';
import { printResult, remark, textTable } from '../output.ts';
import { type PrintedEvent, printedEvent } from './printed-event.ts';

export interface FileOptions extends JsonOption {
  room?: string;
  rate?: number;
  transmitter?: string;
  chip?: string;
}

/** Shorter holes, such as the first glimpse, are not worth a note. */
const LONG_HOLE_US = 3e6;

export async function detectInFile(
  file: ModelFile,
  model: DetectionModel,
  path: string,
  options: FileOptions,
): Promise<void> {
  const { rate, transmitter, chip } = options;
  const reader = await openCapture(path, validated(readOptions, { rateHz: rate, transmitter, chip }));
  const { found, passedOverUs } = await detectAll(new Detector(model), namedBatches(reader, path));
  const notes = [...modelWarnings(file, options), ...reader.ledger.notes()];
  if (passedOverUs > 0) {
    notes.push(
      `${Math.round(passedOverUs / 1e6)} s had too few packets of the model's shape, and any walks in that time were missed.`,
    );
  }
  for (const note of notes) remark(note);
  const events = found.map(printedEvent);
  printResult(options, { events, notes }, () => inWords(events));
}

async function detectAll(
  detector: Detector,
  batches: AsyncIterable<TimedPacket[]>,
): Promise<{ found: WalkEvent[]; passedOverUs: number }> {
  const found: WalkEvent[] = [];
  let [judgedUs, lastUs, passedOverUs] = [0, 0, 0];
  const judgedAt = (tUs: number): void => {
    if (tUs - judgedUs > LONG_HOLE_US) passedOverUs += tUs - judgedUs;
    judgedUs = tUs;
  };
  for await (const batch of batches) {
    const { events, readings } = await detector.push(batch);
    found.push(...events);
    for (const { tUs } of readings) judgedAt(tUs);
    lastUs = batch.at(-1)!.tUs;
  }
  judgedAt(lastUs);
  found.push(...(await detector.flush()));
  detector.requireJudged();
  return { found, passedOverUs };
}

function inWords(events: readonly PrintedEvent[]): string {
  if (events.length === 0) return 'No walks found.';
  const rows = events.map(({ startS, endS, label, confidence, guess }) => [
    startS.toFixed(2),
    endS.toFixed(2),
    label === guess ? label : `${label} (${guess}?)`,
    percent(confidence, 0),
  ]);
  const byLabel = Map.groupBy(events, ({ label }) => label);
  const counts = orderedLabels(byLabel.keys()).map((label) => `${byLabel.get(label)!.length} ${label}`);
  const table = textTable([['Start (s)', 'End (s)', 'Direction', 'Confidence'], ...rows]);
  return `${table}\n\n${counted(events.length, 'walk')}: ${counts.join(', ')}.`;
}
