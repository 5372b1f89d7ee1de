import type { LivePackets } from '../../contract/features/capture.ts';
import { shapeOf, streamCount } from '../../core/csi/layout.ts';
import { PHASE_RANGE_RADIANS, packetValues } from '../../core/dsp/channel-image.ts';
import { mean } from '../../core/math/statistics.ts';
import { AMPLITUDE_COLOURS, colourAt, DIVERGING_COLOURS } from './colour-maps.ts';

export type LiveQuantity = 'amplitude' | 'phase';

export const WATERFALL_S = 15;
const COLUMN_US = 50_000;
const COLUMNS = (WATERFALL_S * 1e6) / COLUMN_US;
/** A packet is stretched back over this many empty columns. A longer silence stays a hole. */
const LONGEST_STRETCH = 10;
/** The colour scale follows the mean amplitude too slowly for a walker to move it. */
const SCALE_FOLLOWING = 0.005;

/** Scrolls a canvas to the left, with a row for each stream and tone and a column for each 50 ms. */
export class WaterfallPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #quantity: LiveQuantity;
  #shape = '';
  #recordingId = 0;
  #lastColumn = 0;
  #meanAmplitude: number | undefined;

  constructor(canvas: HTMLCanvasElement, quantity: LiveQuantity) {
    this.#context = canvas.getContext('2d')!;
    this.#quantity = quantity;
  }

  /** Answers whether it took the packets' layout for its own. A stray packet of another is passed over. */
  paint(batch: LivePackets): boolean {
    const { recordingId, layout, tUs } = batch;
    const firstColumn = Math.floor(tUs[0]! / COLUMN_US);
    if (recordingId !== this.#recordingId)
      [this.#recordingId, this.#lastColumn] = [recordingId, firstColumn - 1];
    const reshaped = shapeOf(layout) !== this.#shape;
    if (reshaped && this.#shape && firstColumn - this.#lastColumn <= LONGEST_STRETCH) return false;
    if (reshaped) this.#reshape(batch);
    for (const [packet, time] of tUs.entries()) {
      const columns = Math.floor(time / COLUMN_US) - this.#lastColumn;
      if (columns <= 0) continue;
      this.#lastColumn += columns;
      this.#scrollIn(packetValues(batch, packet, this.#quantity), columns);
    }
    return reshaped;
  }

  #reshape({ layout }: LivePackets): void {
    Object.assign(this.#context.canvas, {
      width: COLUMNS,
      height: streamCount(layout) * layout.subcarriers.length,
    });
    // Scrolling must carry holes along, and not paint over what was there.
    this.#context.globalCompositeOperation = 'copy';
    [this.#shape, this.#meanAmplitude] = [shapeOf(layout), undefined];
  }

  #scrollIn(values: Float64Array, columns: number): void {
    const width = columns <= LONGEST_STRETCH ? columns : 1;
    const strip = new ImageData(width, values.length);
    const pixels = new Uint32Array(strip.data.buffer);
    const colourOf = this.#colourScale(values);
    for (const [row, value] of values.entries()) pixels.fill(colourOf(value), row * width, (row + 1) * width);
    this.#context.drawImage(this.#context.canvas, -columns, 0);
    this.#context.putImageData(strip, COLUMNS - width, 0);
  }

  #colourScale(values: Float64Array): (value: number) => number {
    if (this.#quantity === 'phase') {
      return (radians) => colourAt(DIVERGING_COLOURS, 0.5 + radians / (2 * PHASE_RANGE_RADIANS));
    }
    const level = mean(values);
    const usual = this.#meanAmplitude ?? level;
    this.#meanAmplitude = usual + SCALE_FOLLOWING * (level - usual);
    return (amplitude) => colourAt(AMPLITUDE_COLOURS, amplitude / (2.1 * usual));
  }
}
