import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { Failure } from '../../../src/core/failure.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { atherosLog, folderOf, paperCsv } from '../../support/captures.ts';
import { importer } from '../../support/importer.ts';
import { mutated } from '../../support/mutations.ts';
import { esp32Line } from '../../support/other-radios.ts';

const CSV = strToU8(paperCsv(1, 100));
const saved = (zip: Uint8Array, name = 'data.zip') => join(folderOf({ [name]: zip }), name);
const failureOf = async (zip: Uint8Array) => (await importer().run(saved(zip))).files[0].notes[0];

/** Makes the index of a one-file archive claim another unpacked size. */
function claiming(bytes: number, zip: Uint8Array) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

it('imports a repository as downloaded, whatever the archive is called', async () => {
  const quoted = strToU8(esp32Line('tool', { clockUs: 1, values: Array(64).fill([1, 1]) }));
  const zip = zipSync({
    'repo/README': quoted,
    'repo/analysis.ipynb': quoted,
    'repo/results.csv': strToU8('model,accuracy\nsvm,0.9\n'),
    'repo/Dataset.zip': [zipSync({ 'Dataset/3/classroom/Up_direction.csv': CSV }), { level: 0 }],
    '__MACOSX/repo/Dataset/3/classroom/._Up_direction.csv': Uint8Array.of(0, 5, 22, 7),
  });
  const { run, walks } = importer();
  const { files } = await run(saved(zip, 'download'));
  expect(walks()).toEqual(['classroom/3/up 100']);
  expect(files.map(({ status }) => status).sort()).toEqual(['imported', ...Array(3).fill('passed-over')]);
});

it('refuses a bomb by its index, and one whose index lies', async () => {
  const zip = zipSync({ 'Up_direction.csv': CSV });
  expect(await failureOf(claiming(4e9, zip))).toContain('200 times its size');
  expect(await failureOf(claiming(1000, zip))).toContain('larger than its index says');
});

it('refuses archives and folders that are nested too deep', async () => {
  const nested = [1, 2, 3, 4].reduce((inner) => zipSync({ 'a.zip': inner }), CSV.subarray(0, 10));
  expect(await failureOf(nested)).toContain('nested more than 3 deep');
  expect(await failureOf(zipSync({ [`${'a/'.repeat(40)}x.csv`]: CSV }, { level: 0 }))).toContain(
    'more than 32 deep',
  );
});

it('notices a download that is cut off or altered', async () => {
  const zip = zipSync({ 'log.dat': atherosLog(1, 10) }, { level: 0 });
  expect(await failureOf(zip.subarray(0, -50))).toContain('The archive is damaged');
  expect(await failureOf(zip.with(100, zip[100] ^ 1))).toContain('fails its checksum');
});

it('meets a mutated archive with the right packets or a clear error', async () => {
  const zip = zipSync({ 'a/log.dat': atherosLog(1, 2), 'b.zip': zipSync({ 'log.dat': atherosLog(1, 2) }) });
  const { run, store } = importer();
  for (let seed = 0; seed < Number(process.env.WALKWAVE_FUZZ_RUNS ?? 150); seed++) {
    const path = saved(mutated(zip, seededRandom(seed)));
    await run(path).catch((error) => expect(error, `mutation ${seed}`).toBeInstanceOf(Failure));
  }
  expect(store.recordings.list()).toHaveLength(1);
});
