import { useEffect, useEffectEvent, useRef } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { range } from '../../../core/math/statistics.ts';
import { cueWords, verdictWords } from './cue-words.ts';
import { findVoice, openAudio, play, say } from './sounds.ts';

const ALARM_EVERY_MS = 5000;

/** Beeps and speech, for a volunteer who has their back to the screen. */
export function useAnnouncements(state: CaptureState): void {
  const { walk, alarm, outcome, protocol, status } = state;
  const phase = walk?.phase;
  const step = protocol && !protocol.paused && !walk && !alarm ? cueWords(state) : null;
  const instruction = step && `${step.headline}. ${step.detail}`;

  useEffect(() => {
    if (status !== 'connecting') return;
    findVoice();
    openAudio();
  }, [status]);

  const announcePhase = useEffectEvent((): ReturnType<typeof setTimeout>[] => {
    if (walk?.phase !== 'countdown') {
      play(walk?.phase === 'walking' ? 'go' : 'stop');
      return [];
    }
    say(walk.label);
    const beats = range(Math.ceil(walk.remainingMs / 1000));
    return beats.map((beat) => setTimeout(play, walk.remainingMs - (beat + 1) * 1000, 'tick'));
  });
  useEffect(() => {
    const timers = phase ? announcePhase() : [];
    return () => timers.forEach(clearTimeout);
  }, [phase]);

  const announceRest = useEffectEvent((isNews: boolean) => {
    const verdict = isNews ? verdictWords(outcome) : null;
    if (verdict) play(verdict.tone === 'good' ? 'good' : 'bad');
    const complaint = verdict && verdict.tone !== 'good' && `${verdict.headline}. ${verdict.detail}.`;
    if (complaint || instruction) say([complaint, instruction].filter(Boolean).join(' '));
  });
  const serial = outcome?.serial;
  const announcedSerial = useRef(serial);
  useEffect(() => {
    const isNews = serial !== announcedSerial.current;
    announcedSerial.current = serial;
    if (isNews || instruction) announceRest(isNews);
  }, [serial, instruction]);

  const alarmed = alarm !== null;
  const running = status === 'running';
  useEffect(() => {
    if (!alarmed) return;
    play('alarm');
    say('Nothing is being saved.');
    // Once the capture has stopped there is nothing to wait for, and once is enough.
    const timer = running ? setInterval(play, ALARM_EVERY_MS, 'alarm') : undefined;
    return () => clearInterval(timer);
  }, [alarmed, running]);
}
