import { encode } from 'cbor-x';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers } from '../../../src/core/csi/layout.ts';
import { examplesOf } from '../../../src/core/evaluation/groups.ts';
import { Failure } from '../../../src/core/failure.ts';
import { decodeModel, encodeModel, loadModel, requireTiming } from '../../../src/core/models/model-file.ts';
import { prepare } from '../../../src/core/models/prepare.ts';
import { MODEL_KINDS, modelSpec } from '../../../src/core/models/spec.ts';
import { timingOf } from '../../../src/core/models/training-input.ts';
import { bareWalks } from '../../support/bare-walks.ts';
import { memorySource, quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

const takes = simulatedTakes({ volunteers: ['1', '2'], repeats: 2 });
const source = memorySource(takes);
const SMALL = { trees: 5, epochs: 2, filters: [2], units: [4] };

async function trained(kind) {
  const spec = modelSpec.parse({ kind, settings: SMALL });
  const prepared = await prepare(spec, source, quietJob());
  const fitted = await prepared.fit(examplesOf(source.walks).slice(0, 8), 1, quietJob());
  const model = {
    spec,
    seed: 1,
    rooms: ['lab'],
    simulated: true,
    trained: 8,
    trainedOn: [],
    fit: await fitted.save(),
  };
  return { fitted, model, bytes: encodeModel(model) };
}

it.each(MODEL_KINDS)('gives the same predictions from the file of a %s model', async (kind) => {
  const { fitted, bytes } = await trained(kind);
  const predictor = await loadModel(decodeModel(bytes), quietJob());
  const fromFile = await predictor.predict(takes.map(({ series }) => series));
  const direct = await fitted.predict([...takes.keys()]);
  expect(fromFile.map(({ label }) => label)).toEqual(direct.map(({ label }) => label));
});

describe('refusals', async () => {
  const { model, bytes } = await trained('svm');

  it('names a file that is no model, is cut short, or is from a newer release', () => {
    expect(() => decodeModel(new Uint8Array(), 'a.txt')).toThrow('a.txt is not a Walkwave model.');
    expect(() => decodeModel(encode({ some: 'other CBOR' }))).toThrow(/not a Walkwave model/);
    expect(() => decodeModel(bytes.subarray(0, -9))).toThrow(/damaged or cut short/);
    expect(() => decodeModel(encode(['walkwave-model', 2, 0, 'anything']))).toThrow(
      /newer release.*format 2/,
    );
  });

  it('refuses a file with any one byte changed', () =>
    fc.assert(
      fc.property(
        fc.oneof(fc.nat(60), fc.nat(bytes.length - 1)),
        fc.integer({ min: 1, max: 255 }),
        (at, flips) => {
          expect(() => decodeModel(bytes.with(at, bytes[at] ^ flips))).toThrow(Failure);
        },
      ),
      { numRuns: 200 },
    ));

  it.each([
    [{ tx: 1, rx: 3, subcarriers: mirroredSubcarriers(1, 15) }, /2x2x56.*1x3x30/],
    [{ tx: 2, rx: 2, subcarriers: mirroredSubcarriers(2, 29) }, /other subcarriers/],
  ])('refuses packets of another layout', async (layout, message) => {
    const [{ series }] = simulatedTakes({ layout, volunteers: ['1'], repeats: 1 });
    await expect((await loadModel(model, quietJob())).predict([series])).rejects.toThrow(message);
  });

  it('takes walks of mixed rates like its own, and slower ones that still fill its grid', () => {
    const mixed = bareWalks([{ packets: 100 }, { packets: 100 }, { packets: 500 }]);
    const trainedAt = (timing) => ({
      ...model,
      fit: { ...model.fit, input: { ...model.fit.input, ...timing } },
    });
    expect(() => requireTiming(trainedAt(timingOf(mixed)), mixed)).not.toThrow();
    expect(() => requireTiming(trainedAt({ rateHz: 1000 }), bareWalks([{ packets: 2500 }]))).not.toThrow();
  });

  it('refuses walks of quite another length or rate', () => {
    expect(() => requireTiming(model, bareWalks([{ endUs: 2e6, packets: 40 }]))).toThrow(
      /5.0 s at 20 Hz.*2.0 s at 20 Hz/,
    );
    expect(() => requireTiming(model, bareWalks([{ packets: 25 }]))).toThrow(/5 Hz/);
    expect(() => requireTiming(model, bareWalks([{ packets: 500 }]))).not.toThrow();
  });
});
