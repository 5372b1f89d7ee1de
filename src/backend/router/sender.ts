import { createInterface } from 'node:readline';
import type { RouterPair } from './router-pair.ts';
import { TICK_DONE } from './scripts.ts';
import type { RigSurvey } from './survey.ts';

/** Beyond this many unanswered ticks, more are skipped: a stall must not turn into a burst. */
const MOST_TICKS_IN_FLIGHT = 3;

export interface Sender {
  program: 'sendDatacontp' | 'sendData';
  /** The senders exit with 0 whatever happens, so only what they print tells of trouble. */
  complaint: string | null;
  exited: Promise<unknown>;
  stop(): void;
}

/** `rig` must have passed its checks. */
export async function startSender(pair: RouterPair, { transmitter, link }: RigSurvey): Promise<Sender> {
  const { timedSender, countSender, router } = transmitter;
  const route = [link!.from.name, link!.to.mac];
  const { channel, exited } = timedSender
    ? await router.spawn('send-timed', timedSender, ...route, Math.round(pair.settings.intervalMs * 1000))
    : await router.spawn('send-paced', countSender!, ...route);

  let ticksInFlight = 0;
  const stopTicking = timedSender
    ? null
    : everyInterval(pair, () => {
        if (ticksInFlight >= MOST_TICKS_IN_FLIGHT) return;
        ticksInFlight++;
        channel.write('\n');
      });
  const sender: Sender = {
    program: timedSender ? 'sendDatacontp' : 'sendData',
    complaint: null,
    exited,
    stop() {
      stopTicking?.();
      channel.end();
    },
  };
  channel.stderr.resume();
  createInterface({ input: channel })
    .on('error', () => {})
    .on('line', (line) => {
      if (line.endsWith(TICK_DONE)) ticksInFlight--;
      if (/Send failed|SIOCGIF|not found|denied/.test(line)) sender.complaint ??= line.slice(0, 200);
    });
  return sender;
}

/** Keeps to the beat however late each timer fires; a beat that was missed altogether is not made up. */
function everyInterval({ clock, settings }: RouterPair, tick: () => void): () => void {
  const intervalUs = settings.intervalMs * 1000;
  let dueUs = clock.nowUs();
  let cancel: () => void;
  const beat = (): void => {
    tick();
    const nowUs = clock.nowUs();
    dueUs += intervalUs * Math.max(1, Math.ceil((nowUs - dueUs) / intervalUs));
    cancel = clock.after((dueUs - nowUs) / 1000, beat);
  };
  beat();
  return () => cancel();
}
