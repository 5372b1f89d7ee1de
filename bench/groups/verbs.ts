import { shapeOf } from '../../src/core/csi/layout.ts';
import { walkwave } from '../harness/command-line.ts';
import type { Group } from '../harness/group.ts';
import { inUnits, type Row } from '../harness/row.ts';
import type { Scratch } from '../harness/scratch.ts';
import { PAPER_RADIO, WIDE_RADIO } from '../inputs/simulated-study.ts';

const STUDIES = [
  { walks: 100, radio: PAPER_RADIO },
  { walks: 30, radio: WIDE_RADIO },
];
const LOG_S = 60;

type Commands = Record<string, string[]>;

export const verbs: Group = {
  title: 'every other command, once, from start to exit, on simulated walks',
  needs: [],
  async *measure({ inputs, scratch }) {
    const walk = ['--room', 'lab', '--volunteer', 'A', '--label', 'left'];
    yield* timeEach({
      'rig show': ['rig', 'show'],
      preflight: ['preflight', '--simulate'],
      'record a walk of 1 s': [
        'record',
        '--simulate',
        ...walk,
        '--duration',
        '1',
        '--study',
        scratch.path('new.walkwave'),
      ],
    });
    for (const { walks, radio } of STUDIES) {
      const study = scratch.copyOf(await inputs.study(walks, { radio }));
      const log = await inputs.log(LOG_S * radio.rateHz, radio);
      yield* timeEach(onStudy(study, log, scratch), `${walks} walks of ${shapeOf(radio.layout)}: `);
    }
  },
};

function onStudy(path: string, log: string, scratch: Scratch): Commands {
  const [study, model] = [['--study', path], scratch.path('room.wwmodel')];
  const evaluate = (kind: string): string[] => ['evaluate', ...study, '--model', kind];
  const exported = (format: string, name: string): string[] => [
    'export',
    ...study,
    '--format',
    format,
    '--out',
    scratch.path(name),
  ];
  return {
    walks: ['walks', ...study],
    'evaluate, with its checks': [...evaluate('motion'), '--checks'],
    'evaluate svm': evaluate('svm'),
    'evaluate rf': evaluate('rf'),
    'evaluate knn': evaluate('knn'),
    train: ['train', ...study, '--out', model],
    predict: ['predict', model, ...study],
    'models list': ['models', 'list', ...study],
    [`detect in ${LOG_S} s`]: ['detect', model, log],
    audit: ['audit', ...study],
    'experiment, one seed': ['experiment', ...study, '--repeats', '1'],
    'report, one seed': ['report', ...study, '--repeats', '1', '--out', scratch.path('report')],
    'export csv': exported('csv', 'tree'),
    'export bundle': exported('bundle', 'bundle.zip'),
    check: ['check', ...study],
    backup: ['backup', ...study],
    withdraw: ['withdraw', 'V1', ...study, '--yes'],
  };
}

async function* timeEach(commands: Commands, prefix = ''): AsyncGenerator<Row> {
  for (const [work, args] of Object.entries(commands)) {
    const { seconds, peakBytes } = await walkwave(...args);
    yield { work: prefix + work, ours: seconds, note: inUnits(peakBytes, 'bytes') };
  }
}
