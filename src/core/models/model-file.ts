import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import crc32 from 'crc-32';
import { z } from 'zod';
import { type Layout, shapeOf } from '../csi/layout.ts';
import { Failure } from '../failure.ts';
import type { Walk } from '../walks/walk.ts';
import { footprint } from './footprint.ts';
import { tickCount } from './paper/walk-format.ts';
import type { Job, Predictor } from './pipeline.ts';
import { modelSpec, pipelineFor } from './spec.ts';
import { layoutKey, type Timing, timingOf } from './training-input.ts';

export const MODEL_EXTENSION = 'wwmodel';

const SIGNATURE = 'walkwave-model';
const FORMAT_VERSION = 1;
/** A CBOR array of four (signature, version, checksum, body), then the signature as text. */
const LEADING_BYTES = [
  0x84,
  0x60 + SIGNATURE.length,
  ...[...SIGNATURE].map((letter) => letter.charCodeAt(0)),
];
export const SIGNATURE_BYTES = LEADING_BYTES.length;

/** How many times longer, shorter or sparser than a model's own walks others may be. */
const MOST_STRETCH = 1.5;

const count = z.int().positive();

const modelFile = z.object({
  spec: modelSpec,
  seed: z.int(),
  rooms: z.array(z.string()).min(1),
  /** It learnt from simulated or replayed walks. */
  simulated: z.boolean(),
  trained: count,
  trainedOn: footprint,
  fit: z.object({
    labels: z.array(z.string()).min(1),
    input: z.object({
      layout: z.object({ tx: count, rx: count, subcarriers: z.array(z.number()).min(1).readonly() }),
      rateHz: z.number().positive(),
      durationS: z.number().positive(),
    }),
    weights: z.record(
      z.string(),
      z.union([
        z.instanceof<new () => Float32Array>(Float32Array),
        z.instanceof<new () => Float64Array>(Float64Array),
        z.instanceof<new () => Int32Array>(Int32Array),
        z.instanceof<new () => Int8Array>(Int8Array),
      ]),
    ),
  }),
});
export type ModelFile = z.output<typeof modelFile>;

/** Plain CBOR, without cbor-x's own extensions, so that other languages can read it. */
const PLAIN = { useRecords: false, mapsAsObjects: true, tagUint8Array: false };

export function encodeModel(model: ModelFile): Uint8Array {
  const body = encode(model);
  return encode([SIGNATURE, FORMAT_VERSION, checksumOf(body), body]);
}

/** Needs only a file's first `SIGNATURE_BYTES`. */
export function beginsLikeModel(bytes: Uint8Array): boolean {
  return LEADING_BYTES.every((byte, index) => bytes[index] === byte);
}

/** `name` is what messages call the file. */
export function decodeModel(bytes: Uint8Array, name = 'The file'): ModelFile {
  if (!beginsLikeModel(bytes)) {
    throw new Failure(
      'bad-input',
      `${name} is not a Walkwave model.`,
      'Make one with “walkwave train”, or export one from the Models screen.',
    );
  }
  const [, version, checksum, body] = (decode(bytes) ?? []) as unknown[];
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new Failure(
      'refused',
      `${name} is a model from a newer release of Walkwave (format ${version}; this one reads ${FORMAT_VERSION}).`,
      'Update Walkwave, or train the model again here.',
    );
  }
  const isIntact = version === FORMAT_VERSION && body instanceof Uint8Array && checksum === checksumOf(body);
  const model = isIntact && modelFile.safeParse(decode(body)).data;
  if (model) return model;
  throw new Failure('corrupt', `${name} is a model that is damaged or cut short.`, 'Copy or train it again.');
}

/** A predictor that refuses packets of another layout. */
export async function loadModel({ spec, fit }: ModelFile, job: Job): Promise<Predictor> {
  const predictor = await (await pipelineFor(spec.kind)).load(fit, spec.settings, job);
  return {
    async predict(series) {
      for (const { layout } of series) requireLayout(fit.input.layout, layout);
      return predictor.predict(series);
    },
    dispose: () => predictor.dispose(),
  };
}

/** The paper's classifiers compare walks moment by moment, so they need about the length and rate that they learnt. */
export function requireTiming({ spec, fit: { input } }: ModelFile, walks: readonly Walk[]): void {
  if (spec.kind === 'motion') return;
  const timing = timingOf(walks);
  const stretch = Math.max(timing.durationS / input.durationS, input.durationS / timing.durationS);
  // The model reads one packet a tick, and on a fast radio that is far from all of them.
  const neededHz = tickCount(input) / input.durationS;
  if (stretch <= MOST_STRETCH && timing.rateHz * MOST_STRETCH >= neededHz) return;
  const inWords = ({ durationS, rateHz }: Timing): string =>
    `${durationS.toFixed(1)} s at ${Math.round(rateHz)} Hz`;
  throw new Failure(
    'bad-input',
    `This model was trained on walks of ${inWords(input)}, and these are ${inWords(timing)}.`,
    'Train it on walks like these, or use the motion model, which takes any length and rate.',
  );
}

export function requireLayout(expected: Layout, actual: Layout): void {
  if (layoutKey(actual) === layoutKey(expected)) return;
  const theirs =
    shapeOf(actual) === shapeOf(expected) ? 'of that shape but on other subcarriers' : shapeOf(actual);
  throw new Failure(
    'bad-input',
    `This model was trained on packets of shape ${shapeOf(expected)} (transmit × receive × tones), and these are ${theirs}.`,
    'Train a model on walks from this radio.',
  );
}

function encode(value: unknown): Uint8Array {
  // The encoder answers with a view of a buffer that it goes on to reuse.
  return new Uint8Array(new Encoder(PLAIN).encode(value));
}

/** Undefined if it is not CBOR. */
function decode(bytes: Uint8Array): unknown {
  try {
    return new Decoder(PLAIN).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without it, damaged weights would go on giving answers. */
function checksumOf(bytes: Uint8Array): number {
  return crc32.buf(bytes) >>> 0;
}
