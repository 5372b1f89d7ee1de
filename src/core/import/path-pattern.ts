import { Failure } from '../failure.ts';
import { FIELDS, type Labelling, withoutExtension } from './labelling.ts';

export const PAPER_PATTERN = '{volunteer}/{room}/{label}_direction.csv';

/** Undefined where the path does not match. */
export type PathPattern = (segments: readonly string[]) => Labelling | undefined;

const WILDCARD = /(\{[^{}]*\}|\*+)/;
const HINT = `Use {volunteer}, {room}, {label}, and * for anything else, as in ${PAPER_PATTERN}`;

/** Matches the end of a path, in any letter case. The file's extension may be left out of the pattern. */
export function compilePattern(pattern: string): PathPattern {
  const parts = pattern
    .normalize()
    .trim()
    .split(/[/\\]/)
    .filter((part) => part !== '' && part !== '**');
  const fields = parts.flatMap((part) => part.match(/\{[^{}]*\}/g) ?? []).map(fieldOf);
  if (parts.length === 0) throw new Failure('bad-input', 'The pattern is empty.', HINT);
  if (new Set(fields).size < fields.length)
    throw new Failure('bad-input', 'The pattern names a field twice.', HINT);
  const matchers = parts.map(compileSegment);
  const namesExtension = parts.at(-1)!.includes('.');

  return (segments) => {
    if (segments.length < matchers.length) return undefined;
    const names = segments.slice(-matchers.length).map((segment) => segment.normalize());
    if (!namesExtension) names.push(withoutExtension(names.pop()!));
    const matches = matchers.map((matcher, index) => matcher.exec(names[index]!));
    if (matches.includes(null)) return undefined;
    const groups = Object.assign({}, ...matches.map((match) => match!.groups));
    return Object.fromEntries(fields.map((field) => [field, groups[field]]));
  };
}

function fieldOf(wildcard: string): string {
  const name = wildcard.slice(1, -1).trim().toLowerCase();
  if (FIELDS.some((field) => field === name)) return name;
  throw new Failure('bad-input', `The pattern has an unknown field, ${wildcard}.`, HINT);
}

/** Each wildcard ends at the first sight of the text after it and never tries again, so matching is linear. */
function compileSegment(part: string): RegExp {
  const [opening, ...rest] = part.split(WILDCARD);
  let source = literal(opening!);
  for (let index = 0; index < rest.length; index += 2) {
    const [wildcard, after] = [rest[index]!, literal(rest[index + 1]!)];
    const isLast = index + 2 === rest.length;
    if (!isLast && after === '') {
      throw new Failure('bad-input', `In the pattern, nothing shows where ${wildcard} ends.`, HINT);
    }
    const [group, text] = wildcard.startsWith('*') ? [`any${index}`, '.*?'] : [fieldOf(wildcard), '.+?'];
    source += `(?=(?<${group}>${text})${after}${isLast ? '$' : ''})\\k<${group}>${after}`;
  }
  return new RegExp(`^${source}$`, 'is');
}

function literal(text: string): string {
  if (/[{}]/.test(text)) throw new Failure('bad-input', 'The pattern has a brace without its partner.', HINT);
  return text.replace(/[\\^$.*+?()[\]|]/g, '\\$&');
}
