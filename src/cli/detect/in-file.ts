import { readCapture } from '../../backend/import/read-capture.ts';
import type { DetectionModel } from '../../core/detection/detection-model.ts';
import { Detector } from '../../core/detection/detector.ts';
import { modelWarnings } from '../../core/detection/model-warnings.ts';
import type { WalkEvent } from '../../core/detection/walk-event.ts';
import type { ModelFile } from '../../core/models/model-file.ts';
import { orderedLabels } from '../../core/walks/labels.ts';
import { counted, percent } from '../../core/words.ts';
import type { JsonOption } from '../options.ts';
import { printResult, remark, textTable } from '../output.ts';
import { type PrintedEvent, printedEvent } from './printed-event.ts';

export async function detectInFile(
  file: ModelFile,
  model: DetectionModel,
  path: string,
  options: JsonOption & { room?: string },
): Promise<void> {
  const detector = new Detector(model);
  const found: WalkEvent[] = [];
  const notes = new Set(modelWarnings(file, options));
  for await (const batch of readCapture(path)) {
    for (const event of (await detector.push(batch)).events) found.push(event);
    if (detector.obstacle) notes.add(`Part of the file was passed over. ${detector.obstacle.message}`);
  }
  found.push(...(await detector.flush()));
  detector.requireJudged();
  for (const note of notes) remark(note);
  const events = found.map(printedEvent);
  printResult(options, { events, notes: [...notes] }, () => inWords(events));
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
