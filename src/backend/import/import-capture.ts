import { labelling as labellingSchema } from '../../contract/features/imports.ts';
import { Cutter } from '../../core/import/cutter.ts';
import { combined, type Labelling, UNLABELLED, UNNAMED_ROOM } from '../../core/import/labelling.ts';
import { validated } from '../../core/validated.ts';
import { counted } from '../../core/words.ts';
import { type Candidate, NOT_A_CAPTURE, notACapture } from './candidates.ts';
import { Fingerprint } from './fingerprint.ts';
import { type ImportContext, nothingAdded, type Outcome } from './import-context.ts';
import { PendingRecording } from './pending-recording.ts';
import { CaptureReader } from './read-capture.ts';
import { type PlannedWalk, saveRecording } from './save-recording.ts';
import { type Description, sidecarFault } from './sidecar.ts';

export interface CaptureOrder {
  candidate: Candidate;
  labelling: Labelling;
  description: Description | undefined;
}

/** All of one capture or nothing of it. */
export async function importCapture(
  context: ImportContext,
  order: CaptureOrder,
  transmitter = context.request.transmitter,
): Promise<Outcome> {
  const { store, request } = context;
  const { candidate, description } = order;
  const { room = UNNAMED_ROOM, volunteer = null } = validated(labellingSchema, order.labelling);
  const reader = new CaptureReader(candidate.file, { ...request, ...description, transmitter });
  const details = { origin: description?.origin ?? 'imported', room, volunteer, source: candidate.name };
  const recording = new PendingRecording(store, details);
  try {
    const read = await stream(context, order, reader, recording);
    if (!read && candidate.expected) throw notACapture(candidate.file);
    if (!read) return nothingAdded('passed-over', NOT_A_CAPTURE);
    const commonest = reader.timeline.commonestTransmitter();
    // The transmitter was chosen from the first packets, and the whole file may not bear that out.
    if (!transmitter && commonest !== reader.timeline.transmitter) transmitter = commonest;
    else {
      const walks = planWalks(context, order, reader, read.cutter);
      const outcome = saveRecording(store, recording, { ...details, ...read, walks });
      const notes = [...reader.ledger.notes(), ...read.cutter.notes, ...outcome.notes];
      return outcome.packets > 0 ? { ...outcome, notes } : outcome;
    }
  } finally {
    recording.abandon();
  }
  return importCapture(context, order, transmitter);
}

/** Undefined if the file is no capture. */
async function stream(
  { request, advance }: ImportContext,
  { candidate, description }: CaptureOrder,
  reader: CaptureReader,
  recording: PendingRecording,
): Promise<{ cutter: Cutter; uid: string; packets: number } | undefined> {
  const fingerprint = new Fingerprint();
  let cutter: Cutter | undefined;
  let packets = 0;
  for await (const batch of reader.batches()) {
    cutter ??= new Cutter(reader.timeline, {
      ...request,
      isTable: reader.format === 'paper-csv' && !description,
    });
    const kept = cutter.push(batch);
    fingerprint.add(kept);
    recording.append(kept);
    packets += kept.length;
    advance(reader.bytesRead / candidate.file.bytes);
  }
  if (cutter && description && packets !== description.timesUs.length) {
    throw sidecarFault(`describes ${counted(description.timesUs.length, 'row')}, and it has ${packets}`);
  }
  return cutter && { cutter, uid: fingerprint.uid(), packets };
}

function planWalks(
  { request }: ImportContext,
  { labelling, description }: CaptureOrder,
  reader: CaptureReader,
  cutter: Cutter,
): PlannedWalk[] {
  const { label, volunteer = null } = validated(
    labellingSchema,
    combined(labelling, { label: reader.ledger.label }),
  );
  const cuts =
    description && request.mode === 'automatic'
      ? description.walks.map((walk) => ({
          ...walk,
          volunteer: volunteer ?? checkedVolunteer(walk.volunteer),
        }))
      : cutter.end(label !== undefined).map((cut) => ({ ...cut, volunteer }));
  return cuts.map((cut) => ({
    ...cut,
    label: label ?? UNLABELLED,
    excluded: label ? null : 'It has no label yet',
  }));
}

function checkedVolunteer(code: string | null): string | null {
  return validated(labellingSchema, { volunteer: code ?? undefined }).volunteer ?? null;
}
