import { soundOn } from "@/storage/preferences";

/** Pitch in hertz, start and length in seconds, and loudness. */
type Tone = readonly [number, number, number, number];

const chime = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, step) => [pitch, 0.35 + step * 0.12, 0.4, 0.05]);

const SOUNDS = {
  place: [
    [210, 0, 0.09, 0.16],
    [1250, 0, 0.025, 0.05],
  ],
  refuse: [[150, 0, 0.14, 0.08]],
  pass: chime(494, 392),
  win: chime(523, 659, 784, 1047),
  end: chime(392, 523),
  bell: [
    [880, 0, 0.9, 0.14],
    [1319, 0.16, 1.1, 0.11],
  ],
} satisfies Record<string, Tone[]>;

let audio: AudioContext | undefined;

/** Sounds are made, not loaded. `flips` adds a soft tick for each disc that turns. */
export function playSound(name: keyof typeof SOUNDS, flips = 0): void {
  if (!soundOn.value || navigator.userActivation?.hasBeenActive === false) return;
  const tick = (_: unknown, step: number): Tone => [700 + 60 * step, 0.2 + 0.055 * step, 0.03, 0.025];
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    for (const tone of [...SOUNDS[name], ...Array.from({ length: Math.min(flips, 6) }, tick)])
      sound(audio, tone);
  } catch {
    // A device with no sound output plays on in silence.
  }
}

function sound(context: AudioContext, [frequency, delay, length, loudness]: Tone): void {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { frequency, type: "triangle" });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
