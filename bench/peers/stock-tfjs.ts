// One epoch of the paper's CNN on tfjs's wasm backend, given only the one kernel that it lacks. It has a
// process to itself, because Walkwave's kernels replace the stock ones for good.
import * as tf from '@tensorflow/tfjs';
import { seededRandom } from '../../src/core/math/random.ts';
import { loadWasm, selectWasm } from '../../src/core/math/wasm-backend.ts';
import { buildNetwork } from '../../src/core/models/cnn/network.ts';
import { filterGradient } from '../../src/core/models/cnn/wasm-convolution.ts';
import { cnnSettings } from '../../src/core/models/paper/settings.ts';
import { secondsFor } from '../harness/timing.ts';

const { rows, columns, classCount } = JSON.parse(process.argv[2]!);
const settings = cnnSettings.parse({});

await selectWasm();
const wasm = await loadWasm();
tf.registerKernel({
  kernelName: tf.Conv2DBackpropFilter,
  backendName: 'wasm',
  kernelFunc: ({ inputs, attrs }) => filterGradient(wasm, inputs as never, attrs as never)!,
});

const network = buildNetwork(columns, classCount, settings, seededRandom(1));
network.compile({ optimizer: 'adam', loss: tf.losses.softmaxCrossEntropy });

function epoch(walks: number): Promise<number> {
  const inputs = tf.randomNormal([walks, columns, 1]);
  const targets = tf.cast(tf.oneHot(tf.randomUniformInt([walks], 0, classCount), classCount), 'float32');
  return secondsFor(() => network.fit(inputs, targets, { batchSize: settings.batchSize, verbose: 0 }));
}

// A first small step makes the optimiser's state, which later epochs do not pay for.
await epoch(2);
console.log(JSON.stringify({ name: 'tfjs with the missing kernel', value: await epoch(rows) }));
