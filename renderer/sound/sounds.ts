import { SOUNDS, type SoundName } from './recipes.ts';
import { startVoice } from './voice.ts';

export type { SoundName };

let context: AudioContext | undefined;
let sounding = 0;

/** Plays one of the table's sounds. The audio thread runs only while something is sounding. */
export function playSound(name: SoundName): void {
  const audio = (context ??= new AudioContext());
  if (sounding === 0) void audio.resume();
  for (const voice of SOUNDS[name]) {
    sounding += 1;
    startVoice(audio, voice).onended = (): void => {
      sounding -= 1;
      if (sounding === 0) void audio.suspend();
    };
  }
}
