// Times Walkwave beside its peers: npm run bench -- [GROUP…] [--huge] [--seed N]
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { parseWholeNumber } from '../src/cli/options.ts';
import { counted } from '../src/core/words.ts';
import { GROUPS, type GroupName } from './groups.ts';
import type { Group } from './harness/group.ts';
import { isShort, type Row, rowTable } from './harness/row.ts';
import { scratchFolder } from './harness/scratch.ts';
import { Inputs } from './inputs/inputs.ts';

const DAY_MS = 86_400_000;

const command = new Command('npm run bench --')
  .addArgument(new Argument('[groups...]', 'all if none is named').choices(Object.keys(GROUPS)))
  .option('--huge', 'add 40,000 walks to the scale group, which needs 20 GB of disk')
  .option('--seed <number>', 'for the generated inputs (default: a new one each day)', parseWholeNumber)
  .parse();
const { huge = false, seed = Math.floor(Date.now() / DAY_MS) } = command.opts();
const names = (command.args.length > 0 ? command.args : Object.keys(GROUPS)) as GroupName[];

async function run(name: GroupName, inputs: Inputs): Promise<Row[]> {
  const { title, needs, measure }: Group = GROUPS[name];
  const remedies = needs.filter(({ path }) => !path).map(({ remedy }) => remedy);
  console.log(`\n${name}: ${title}`);
  if (remedies.length > 0) {
    console.log(`Skipped: ${remedies.join('; ')}.`);
    return [];
  }
  using scratch = scratchFolder();
  const rows = await Array.fromAsync(measure({ inputs, scratch, huge }));
  console.log(rowTable(rows));
  return rows;
}

const machine = `${cpus()[0]?.model}, ${counted(availableParallelism(), 'core')}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.version}, load ${loadavg()[0]!.toFixed(1)}, seed ${seed}`);

const inputs = new Inputs(seed);
const rows: Row[] = [];
for (const name of names) rows.push(...(await run(name, inputs)));

const [targets, short] = [rows.filter(({ target }) => target), rows.filter(isShort)];
const minutes = (performance.now() / 60_000).toFixed(1);
console.log(
  `\nMet ${targets.length - short.length} of ${counted(targets.length, 'target')} in ${minutes} minutes.`,
);
if (short.length > 0) console.log(rowTable(short));
