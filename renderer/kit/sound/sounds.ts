import { SOUNDS, type SoundName } from './recipes.ts';
import { startVoice } from './voice.ts';

export type { SoundName };

/** Longer than any sound. */
const QUIET_MS = 3000;

let context: AudioContext | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** A context that is told to resume while it is still suspending stays silent. */
let suspended = Promise.resolve();

/** Plays one of the table's sounds. The audio thread stops soon after the last one. */
export function playSound(name: SoundName): void {
  const audio = (context ??= new AudioContext());
  void suspended.then(() => audio.resume());
  for (const voice of SOUNDS[name]) startVoice(audio, voice);
  clearTimeout(timer);
  timer = setTimeout(() => (suspended = audio.suspend()), QUIET_MS);
}
