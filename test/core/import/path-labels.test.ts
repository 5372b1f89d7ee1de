import { describe, expect, it } from 'vitest';
import { type LabellingChoices, labeller } from '../../../src/core/import/path-labels.ts';

/** A bar marks where the user's choice begins. Answers with "volunteer/room/label". */
function labelled(path: string, choices: LabellingChoices = {}) {
  const chosen = path.includes('|') ? path.split('|')[1].split('/').length : 0;
  const labelling = labeller(choices)({ segments: path.split(/[/|]/), chosen });
  return labelling && [labelling.volunteer, labelling.room, labelling.label].join('/');
}

it.each([
  ['x.zip|Dataset/1/meeting room/Right_direction.csv', '1/meeting room/right'],
  ['home/Dataset/6/classroom/LEFT_DIRECTION.CSV', '6/classroom/left'],
  ['x.zip|Dataset/Empty_activty_meeting_room.csv', '/meeting room/empty'],
  ['study|p1/hall/Diagonal_direction.csv', 'p1/hall/diagonal'],
  ['study|hall/P03/up/take 1.pcap', 'P03/hall/up'],
  ['x.zip|Dataset/hall/down-02.dat', '/hall/down'],
  ['home/user/Downloads/Left_direction.csv', '//left'],
  ['home/Downloads|Left_direction.csv', '//left'],
  ['captures|intel/backup.dat', '//'],
  ['home/left-to-right.dat', '//'],
])('guesses %s', (path, expected) => expect(labelled(path)).toBe(expected));

describe('a pattern', () => {
  it.each([
    ['{room}/{volunteer}_{label}_*', 'a/Hall/v_1_Sit_x.dat', 'v/Hall/1'],
    ['{ROOM}\\*\\take ({label}).dat', 'hall/x/TAKE (Sit).DAT', '/hall/sit'],
    ['**/{volunteer}/{label}', 'a/b/sit.down.csv', 'b//sit.down'],
    ['{label}.dat', 'a/sit.csv', undefined],
    ['{room}/{volunteer}/{label}', 'a/sit.csv', undefined],
  ])('%s on %s', (pattern, path, expected) => expect(labelled(path, { pattern })).toBe(expected));

  it('yields to what is stated outright', () => {
    expect(labelled('a/b.dat', { pattern: '{room}/{label}', room: 'lab', volunteer: '3' })).toBe('3/lab/b');
  });

  it('never backtracks', () => {
    expect(labelled('a'.repeat(250), { pattern: `${'*a'.repeat(100)}b` })).toBeUndefined();
  });

  it.each([
    ['{place}', 'unknown field'],
    ['{room}/{room}', 'twice'],
    ['{room}{label}', 'where {room} ends'],
    ['{room', 'brace'],
    [' ', 'empty'],
  ])('refuses %s', (pattern, message) => expect(() => labeller({ pattern })).toThrow(message));
});
