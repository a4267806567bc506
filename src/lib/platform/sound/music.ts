import { sound } from './synth';
import { parseNotes, type Tune } from './tune';

/** How much music is queued at a time, in seconds. Two such stretches are always queued. */
const STRETCH = 1.5;

/** Where each tune was stopped, so that it goes on from there after a pause. */
const bookmarks = new WeakMap<Tune, number>();

/** Plays a tune round and round, `pace` times as fast as written, until the returned function is called. */
export function playTune(
  context: BaseAudioContext,
  tune: Tune,
  gain: number,
  pace = 1,
): () => void {
  const stepSeconds = 60 / (tune.stepsPerMinute * pace);
  const stretchSteps = Math.ceil(STRETCH / stepSeconds);
  const voices = tune.voices.map((voice) => ({ ...voice, ...parseNotes(voice.notes) }));
  const output = new GainNode(context, { gain });
  output.connect(context.destination);

  let step = bookmarks.get(tune) ?? 0;
  let stepZeroTime = -Infinity;
  let stopped = false;

  // The audio clock itself asks for more, through a silent source's end: no timer runs, and the
  // music waits while the context is suspended.
  function callAt(time: number, callback: () => void): void {
    const alarm = new ConstantSourceNode(context, { offset: 0 });
    alarm.connect(output);
    alarm.onended = () => {
      alarm.disconnect();
      callback();
    };
    alarm.start();
    alarm.stop(Math.max(time, context.currentTime + 0.01));
  }

  function queueStretch(): void {
    if (stopped) return;
    // At the start, and after a stall, move the beat up to now rather than rush to catch up.
    stepZeroTime = Math.max(stepZeroTime, context.currentTime + 0.05 - step * stepSeconds);
    callAt(stepZeroTime + step * stepSeconds, queueStretch);
    for (const end = step + stretchSteps; step < end; step++) {
      for (const { timbre, volume, notes, steps } of voices) {
        const note = notes.find((note) => note.step === step % steps);
        if (!note) continue;
        const pitch = note.pitch + (tune.transpose ?? 0);
        const tone = { timbre, volume, pitch, seconds: note.steps * stepSeconds };
        sound(output, tone, stepZeroTime + step * stepSeconds);
      }
    }
  }

  queueStretch();
  return () => {
    stopped = true;
    bookmarks.set(tune, Math.max(0, Math.ceil((context.currentTime - stepZeroTime) / stepSeconds)));
    output.gain.setTargetAtTime(0, context.currentTime, 0.03);
    // Nodes that are cut off before they end are never freed.
    callAt(stepZeroTime + step * stepSeconds + 6 * STRETCH, () => output.disconnect());
  };
}
