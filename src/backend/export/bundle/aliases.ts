import { DEFAULT_LABELS } from '../../../core/walks/labels.ts';
import type { Walk } from '../../../core/walks/walk.ts';

/** What each name of a study is called in public. */
export interface Aliases {
  volunteers: Map<string, string>;
  rooms: Map<string, string>;
  labels: Map<string, string>;
}

const WORD = /[\p{L}\p{M}]{3,}|[\p{Script=Han}\p{Script=Hangul}]{2}/gu;

/**
 * A volunteer's code may be their name, so all get new ones, in the order of their first walks. A room
 * or label that shares a word with any of `codes`, as "Ana's office" might, is renamed too.
 */
export function aliasesFor(walks: readonly Walk[], codes: readonly string[]): Aliases {
  const personal = [...new Set(codes.flatMap(wordsOf))];
  const isPersonal = (name: string): boolean =>
    wordsOf(name).some((word) => personal.some((own) => holds(word, own)));
  const volunteers = new Set(walks.flatMap((walk) => walk.volunteer ?? []));
  return {
    volunteers: new Map(
      [...volunteers].map((code, index) => [code, `P${String(index + 1).padStart(2, '0')}`]),
    ),
    rooms: renamed(new Set(walks.map((walk) => walk.room)), 'room', isPersonal),
    labels: renamed(
      new Set(walks.map((walk) => walk.label)),
      'label',
      (label) => !DEFAULT_LABELS.includes(label) && isPersonal(label),
    ),
  };
}

export function aliasNotes({ rooms, labels }: Aliases): string[] {
  return [...rooms, ...labels]
    .filter(([name, alias]) => name !== alias)
    .map(([name, alias]) => `“${name}” may name a volunteer, so it is published as “${alias}”.`);
}

/** Three letters turn up inside other words by chance; more, as in "AnnasOffice", seldom do. */
function holds(word: string, name: string): boolean {
  return name.length > 3 ? word.includes(name) : word === name;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function renamed(
  names: ReadonlySet<string>,
  stem: string,
  isPersonal: (name: string) => boolean,
): Map<string, string> {
  const taken = new Set([...names].map((name) => name.toLowerCase()));
  let number = 0;
  const next = (): string => (taken.has(`${stem} ${++number}`) ? next() : `${stem} ${number}`);
  return new Map([...names].map((name) => [name, isPersonal(name) ? next() : name]));
}
