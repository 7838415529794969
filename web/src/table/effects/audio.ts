/** Makes sounds on the spot, from tones and noise, and vibrates. */
import { prefs } from "../../base/storage";

/** One tone or burst of noise in a sound. Its times are in seconds. */
export interface Voice {
  /** Noise is filtered to a band round the pitch. */
  wave: OscillatorType | "noise";
  hz: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  /** How long it takes to swell, and then to die away. */
  swell?: number;
  lasts: number;
  gain: number;
}

let audio: AudioContext | undefined;
let noiseBuffer: AudioBuffer | undefined;

function resume(): void {
  // If it is refused, as during a phone call, the next tap tries again.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

// Browsers allow sound and vibration only once the player has touched the page.
for (const type of ["click", "keyup"])
  addEventListener(type, (event) => {
    if (!event.isTrusted || !prefs.sound.value) return;
    // On an iPhone, ambient sound obeys the silent switch and leaves the party's music playing.
    if ("audioSession" in navigator) (navigator.audioSession as { type: string }).type = "ambient";
    audio ??= new AudioContext();
    resume();
  });

// Safari interrupts a hidden page's sound, and doesn't always give it back unasked.
document.addEventListener("visibilitychange", () => document.hidden || resume());

function noise(context: AudioContext): AudioBufferSourceNode {
  if (!noiseBuffer) {
    noiseBuffer = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noiseBuffer.copyToChannel(
      Float32Array.from({ length: noiseBuffer.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true });
}

function playVoice(context: AudioContext, voice: Voice): void {
  const { wave, hz, to, at = 0, swell = 0.004, lasts, gain } = voice;
  const start = context.currentTime + at;
  const end = start + swell + lasts;
  const pitched =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass", frequency: hz })
      : new OscillatorNode(context, { type: wave, frequency: hz });
  const source = pitched instanceof OscillatorNode ? pitched : noise(context);
  if (source !== pitched) source.connect(pitched);
  if (to) pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + swell);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

export function play(voices: Voice[], buzz?: number[]): void {
  if (!audio || !prefs.sound.value) return;
  if (buzz) navigator.vibrate?.(buzz);
  if (audio.state === "running") for (const voice of voices) playVoice(audio, voice);
}
