import type { Page } from 'playwright-core';
import type { LivePackets } from '../../src/contract/features/capture.ts';
import { wire } from '../../src/contract/wire.ts';
import { valuesPerPacket } from '../../src/core/csi/layout.ts';

interface PlottedPacket {
  iq: Int16Array;
  paintedAtMs: number;
}

interface WatchedPage {
  plotted: { message: ArrayBuffer; paintedAtMs: number }[];
}

/** A clock that all of this computer's processes share. */
export function epochMs(): number {
  return performance.timeOrigin + performance.now();
}

/** Call it before the page loads. Its answer gives the oldest packet of each batch that a waterfall has drawn. */
export async function watchPlots(page: Page): Promise<() => Promise<PlottedPacket[]>> {
  await page.addInitScript(noteWhatIsPlotted);
  return async () => {
    const plotted = await page.evaluate(() =>
      (globalThis as unknown as WatchedPage).plotted.map(({ message, paintedAtMs }) => ({
        base64: new Uint8Array(message).toBase64(),
        paintedAtMs,
      })),
    );
    return plotted.map(({ base64, paintedAtMs }) => {
      const { iq, layout }: LivePackets = wire.decode(Buffer.from(base64, 'base64')).event.payload;
      return { iq: iq.subarray(0, valuesPerPacket(layout)), paintedAtMs };
    });
  };
}

/** Runs in the page, where a waterfall draws while the message with its packets is being handled. */
function noteWhatIsPlotted(): void {
  const { plotted } = Object.assign(globalThis, { plotted: [] } as WatchedPage);
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let latest: Event | undefined;
  CanvasRenderingContext2D.prototype.putImageData = function (...args: unknown[]): void {
    Reflect.apply(putImageData, this, args);
    const { event } = window;
    if (!(event instanceof MessageEvent) || event === latest) return;
    latest = event;
    const note = (): unknown =>
      plotted.push({ message: event.data, paintedAtMs: performance.timeOrigin + performance.now() });
    requestAnimationFrame(() => setTimeout(note));
  };
}
