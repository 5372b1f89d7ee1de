import { interpolateRdBu, interpolateViridis } from 'd3-scale-chromatic';

/** 256 opaque colours, each one pixel of an ImageData seen as a Uint32Array. */
export type ColourMap = Uint32Array;

function colourMap(interpolate: (fraction: number) => string): ColourMap {
  // A canvas parses whichever notation the scale answers in.
  const context = new OffscreenCanvas(256, 1).getContext('2d', { willReadFrequently: true })!;
  for (let step = 0; step < 256; step++) {
    context.fillStyle = interpolate(step / 255);
    context.fillRect(step, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}

export const AMPLITUDE_COLOURS: ColourMap = colourMap(interpolateViridis);
/** For values on both sides of zero, such as calibrated phase. */
export const DIVERGING_COLOURS: ColourMap = colourMap((fraction) => interpolateRdBu(1 - fraction));

/** The same for a dark page, on which zero should recede and not glare. */
export const DARK_DIVERGING_COLOURS: ColourMap = colourMap((fraction) => {
  const end = fraction < 0.5 ? '#6cc4ff' : '#ff9d66';
  return `color-mix(in srgb, ${end} ${Math.abs(fraction - 0.5) * 200}%, #131822)`;
});

/** Fractions outside 0 to 1 take the end colours. */
export function colourAt(map: ColourMap, fraction: number): number {
  return map[Math.min(255, Math.max(0, Math.round(fraction * 255)))] ?? 0;
}
