import { setBackend } from '@tensorflow/tfjs-core';
import { type Matrix, stackRows } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { range } from '../../math/statistics.ts';
import { cnnSettings } from '../paper/settings.ts';
import type { Job } from '../pipeline.ts';
import { buildNetwork } from './network.ts';
import { train } from './training.ts';

const FEATURES = 16;

/**
 * Makes a backend current, and tells whether a tiny network learns a plain task on it. A graphics backend
 * can start and still lack a kernel, fail to compile a shader or compute nonsense.
 */
export async function tryBackend(name: string): Promise<boolean> {
  const settings = cnnSettings.parse({ epochs: 12, learningRate: 0.03, filters: [4, 4], units: [8] });
  const random = seededRandom(1);
  const classes = [0, 1];
  const inputsAt = (positions: readonly number[]): Matrix =>
    stackRows(positions.map((kind) => range(FEATURES).map((at) => Math.sin(at * (kind + 1)))));
  const losses: number[] = [];
  try {
    if (!(await setBackend(name))) return false;
    const network = buildNetwork(FEATURES, classes.length, settings, random);
    const report: Job['report'] = ({ epoch }) => void (epoch && losses.push(epoch.loss));
    await train(network, { classes, inputsAt }, settings, random, report).finally(() => network.dispose());
    return losses.at(-1)! < losses[0]! / 2;
  } catch {
    return false;
  }
}
