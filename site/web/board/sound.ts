// Short sounds, synthesised so that there is nothing to download.

import { prefers } from "./preferences.ts";

/** Each sound's notes, in semitones from concert A. */
const TUNES = {
  blue: [-5],
  red: [-9],
  box: [3, 10],
  win: [3, 7, 10, 15],
  draw: [3, 3],
  loss: [-2, -5, -9],
};

const NOTE_GAP = 0.085;
const NOTE_LENGTH = 0.16;

let audio: AudioContext | undefined;

/** Opens the audio device. That can take a while, so boards do it at the first press and not in mid-move. */
export function prepareSound(): void {
  if (!prefers("sound")) return;
  try {
    audio ??= new AudioContext();
    if (audio.state === "suspended") audio.resume().catch(() => {});
  } catch {
    // A browser without audio plays in silence.
  }
}

export function playSound(name: keyof typeof TUNES, { raise = 0, delay = 0 } = {}): void {
  if (!prefers("sound") || !audio) return;
  for (const [i, note] of TUNES[name].entries()) {
    const start = audio.currentTime + delay + i * NOTE_GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** ((note + raise) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.09, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}
