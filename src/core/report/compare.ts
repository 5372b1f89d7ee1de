import type { Figure, FigureSeries } from '../figures/figure.ts';
import type { Section } from './exhibit.ts';

/** Sets each series of `other` beside its namesake in `section`, in place of the published figures. */
export function comparedWith(section: Section, other: Section, otherName: string): Section {
  const exhibits = section.exhibits.map((exhibit) => {
    const { picture } = exhibit;
    const theirs = other.exhibits.find(({ name }) => name === exhibit.name)?.picture;
    if (picture.kind === 'confusion' || !theirs || theirs.kind === 'confusion') return exhibit;
    const series = picture.series
      .filter(({ reference }) => !reference)
      .flatMap((own, index) => {
        const colour = own.colour ?? index;
        const twin = twinOf(own, picture, theirs);
        return [
          { ...own, colour },
          ...(twin ? [{ ...twin, name: `${own.name}, ${otherName}`, colour, reference: true }] : []),
        ];
      });
    return { ...exhibit, picture: { ...picture, series }, caption: `Outlined or dashed: ${otherName}.` };
  });
  return { ...section, exhibits };
}

/** Their series of the same name, at our points. */
function twinOf(
  { name }: FigureSeries,
  ours: Figure,
  theirs: Figure,
): Omit<FigureSeries, 'name'> | undefined {
  const twin = theirs.series.find((series) => series.name === name);
  const theirX: readonly (string | number)[] = theirs.x;
  const points = ours.x.map((x) => theirX.indexOf(x));
  return (
    twin && {
      values: points.map((point) => twin.values[point] ?? null),
      spread: points.map((point) => twin.spread?.[point] ?? null),
    }
  );
}

/** Simulated scores say so, even beside real ones. */
export function runName({ id, simulated }: { id: number; simulated: boolean }): string {
  return `${simulated ? 'simulated ' : ''}run ${id}`;
}
