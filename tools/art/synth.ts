// A small synthesiser: voices are functions of time, mixed and written as 16-bit mono WAV.
import type { Random } from '../../src/engine';

const RATE = 22_050;

/** Gives the sample `time` seconds after the voice starts. It is called once a sample, in order. */
export type Voice = (time: number) => number;

export interface Note {
  /** Seconds into the sound. */
  at: number;
  gain: number;
  voice: Voice;
}

/** A smooth rise over `attack` seconds, then an exponential fall. */
function envelope(time: number, attack: number, decay: number): number {
  return time < attack ? Math.sin((Math.PI * time) / (2 * attack)) ** 2 : Math.exp((attack - time) / decay);
}

/** A band-pass biquad, one sample a call. */
function bandPass(hertz: number, quality: number): (input: number) => number {
  const angle = (2 * Math.PI * hertz) / RATE;
  const alpha = Math.sin(angle) / (2 * quality);
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  return (input) => {
    const output = (alpha * (input - x2) + 2 * Math.cos(angle) * y1 - (1 - alpha) * y2) / (1 + alpha);
    [x1, x2, y1, y2] = [input, x1, output, y1];
    return output;
  };
}

/** Paper: noise around `hertz`, filtered twice to take off its hiss. */
export function rustle(random: Random, hertz: number, attack: number, decay: number): Voice {
  const [first, second] = [bandPass(hertz, 0.7), bandPass(hertz, 0.7)];
  // A lower band is narrower and lets less noise through.
  const level = Math.sqrt(RATE / hertz);
  return (time) => level * second(first(random(2001) / 1000 - 1)) * envelope(time, attack, decay);
}

/** A dull knock, whose pitch drops to `hertz` as it lands. */
export function knock(hertz: number, decay: number): Voice {
  return (time) => {
    const phase = 2 * Math.PI * hertz * (time + 0.004 * (1 - Math.exp(-time / 0.012)));
    return (Math.sin(phase) + 0.3 * Math.sin(2 * phase)) * envelope(time, 0.004, decay);
  };
}

/** A music box's note: the higher a partial, the sooner it dies. */
export function chime(hertz: number, decay: number): Voice {
  const partials = [
    { ratio: 1, gain: 1 },
    { ratio: 1.003, gain: 0.25 },
    { ratio: 2, gain: 0.28 },
    { ratio: 4.02, gain: 0.08 },
  ];
  return (time) =>
    partials.reduce(
      (sum, { ratio, gain }) =>
        sum + gain * Math.sin(2 * Math.PI * hertz * ratio * time) * envelope(time, 0.005, decay / ratio),
      0,
    );
}

/** Mixes the notes, fades the last fifth to silence, and brings the peak to `peak` dBFS. */
export function mix(notes: Note[], seconds: number, peak: number): Float64Array {
  const length = Math.round(seconds * RATE);
  const samples = new Float64Array(length);
  for (const { at, gain, voice } of notes) {
    const start = Math.round(at * RATE);
    for (let place = start; place < length; place++) samples[place] += gain * voice((place - start) / RATE);
  }
  const faded = samples.map((sample, place) => sample * Math.min(1, (5 * (length - 1 - place)) / length));
  const loudest = faded.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return faded.map((sample) => (sample * 10 ** (peak / 20)) / loudest);
}

export function wav(samples: Float64Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // Size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, place) => file.writeInt16LE(Math.round(sample * 32_767), 44 + 2 * place));
  return file;
}
