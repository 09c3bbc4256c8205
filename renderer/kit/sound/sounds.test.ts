import { afterEach, expect, test, vi } from 'vitest';
import { playSound } from './sounds.ts';

vi.mock('./voice.ts', () => ({ startVoice: () => {} }));

/** As in Chromium, suspending takes a while, and resuming meanwhile does nothing. */
const audio = {
  state: 'running',
  suspend: () =>
    new Promise((resolve) => setTimeout(resolve, 50)).then(() => (audio.state = 'suspended')),
  resume: async () => (audio.state = 'running'),
};

afterEach(() => vi.useRealTimers());

test.each([1000, 3020, 5000])(
  'a sound %i ms after another is heard, and then all rests',
  async (gap) => {
    vi.useFakeTimers();
    vi.stubGlobal('AudioContext', function () {
      return audio;
    });
    playSound('card');
    await vi.advanceTimersByTimeAsync(gap);
    playSound('win');
    await vi.advanceTimersByTimeAsync(100);
    expect(audio.state).toBe('running');
    await vi.advanceTimersByTimeAsync(5000);
    expect([audio.state, vi.getTimerCount()]).toEqual(['suspended', 0]);
  },
);
