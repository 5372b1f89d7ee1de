import { desktop } from '../../client.ts';
import { Observable } from '../../observable.ts';

/** Each note's pitch in hertz and its length in seconds. */
const TUNES = {
  tick: [[660, 0.09]],
  go: [[990, 0.35]],
  stop: [[495, 0.25]],
  good: [
    [784, 0.08],
    [1175, 0.14],
  ],
  bad: [
    [311, 0.18],
    [233, 0.3],
  ],
  alarm: [
    [880, 0.2],
    [587, 0.2],
    [880, 0.2],
    [587, 0.2],
  ],
} as const;
const VOLUME = 0.25;

export const soundOn = new Observable(localStorage.getItem('sound') !== 'off');

export function setSound(on: boolean): void {
  localStorage.setItem('sound', on ? 'on' : 'off');
  soundOn.set(on);
  if (!on) speechSynthesis.cancel();
}

let opened: AudioContext | undefined;

/** Undefined while nothing may be played. The first call opens the sound device, which takes a while. */
export function openAudio(): AudioContext | undefined {
  // In a browser, a page that nobody has touched may not play, and would play everything at once when it is.
  // The window may, and must: it reloads by itself after a crash, while the capture goes on.
  if (!soundOn.get() || !(desktop || navigator.userActivation.hasBeenActive)) return undefined;
  opened ??= new AudioContext();
  return opened;
}

export function play(tune: keyof typeof TUNES): void {
  const audio = openAudio();
  if (!audio) return;
  let startS = audio.currentTime;
  for (const [frequency, lengthS] of TUNES[tune]) {
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: VOLUME });
    // Cutting a note off would click.
    volume.gain.setTargetAtTime(0, startS + lengthS - 0.03, 0.008);
    note.connect(volume).connect(audio.destination);
    note.start(startS);
    note.stop(startS + lengthS);
    startS += lengthS;
  }
}

/** The first call only starts the system looking for voices. */
export function findVoice(): SpeechSynthesisVoice | undefined {
  // A remote voice would send the words away.
  return speechSynthesis.getVoices().find(({ lang, localService }) => localService && lang.startsWith('en'));
}

export function say(words: string): void {
  const voice = soundOn.get() && findVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
}
