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

let opened: Promise<AudioContext | undefined> | undefined;
let device: AudioContext | undefined;

async function openDevice(): Promise<AudioContext | undefined> {
  // Chromium blocks the page in `new AudioContext` until its audio process has started.
  // Asking for the devices starts that process without blocking. The list itself is not read.
  await navigator.mediaDevices?.enumerateDevices().catch(() => {});
  try {
    device = new AudioContext();
  } catch {
    // A browser without audio plays in silence.
  }
  return device;
}

/** Readies the audio device, which browsers allow only once the visitor has pressed something. */
export function prepareSound(): void {
  if (!prefers("sound")) return;
  opened ??= openDevice();
  if (device && device.state !== "running") device.resume().catch(() => {});
}

export function playSound(name: keyof typeof TUNES, { raise = 0, delay = 0 } = {}): void {
  if (prefers("sound")) void opened?.then((audio) => audio && playTune(audio, TUNES[name], raise, delay));
}

function playTune(audio: AudioContext, notes: number[], raise: number, delay: number): void {
  for (const [i, note] of notes.entries()) {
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
