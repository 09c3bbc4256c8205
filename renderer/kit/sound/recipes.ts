import type { Voice } from './voice.ts';

export type SoundName =
  | 'card'
  | 'flip'
  | 'shuffle'
  | 'chip'
  | 'chips'
  | 'win'
  | 'perfect'
  | 'lose'
  | 'push'
  | 'favour'
  | 'combination'
  | 'goal'
  | 'triumph';

const NOTES = {
  C4: 261.63,
  E4: 329.63,
  F4: 349.23,
  G4: 392,
  A4: 440,
  B4: 493.88,
  C5: 523.25,
  D5: 587.33,
  E5: 659.26,
  F5: 698.46,
  G5: 783.99,
  A5: 880,
  C6: 1046.5,
  E6: 1318.5,
  G6: 1568,
};

/** A card meeting the felt. */
function pat(delay: number): Voice[] {
  return [
    { source: 'noise', hertz: 900, level: 0.22, delay, attack: 0.003, decay: 0.07 },
    { source: 'tone', hertz: 170, toHertz: 110, level: 0.035, delay, attack: 0.004, decay: 0.08 },
  ];
}

/** Clay on clay: a tick, and two short partials that are out of tune with each other. */
function clack(delay: number, pitch: number, force: number): Voice[] {
  const strike = { delay, attack: 0.001 };
  return [
    { ...strike, source: 'noise', hertz: 4200 * pitch, level: 0.18 * force, decay: 0.03 },
    { ...strike, source: 'tone', hertz: 2350 * pitch, level: 0.05 * force, decay: 0.045 },
    { ...strike, source: 'tone', hertz: 3870 * pitch, level: 0.03 * force, decay: 0.06 },
  ];
}

/** A soft mallet on a bar, whose overtones die before its note does. */
function chime(delay: number, hertz: number, level: number, decay: number): Voice[] {
  const strike = { source: 'tone', delay, attack: 0.008 } as const;
  return [
    { ...strike, hertz, level, decay },
    { ...strike, hertz: hertz * 2, level: level / 5, decay: decay / 2 },
    { ...strike, hertz: hertz * 4, level: level / 12, decay: decay / 5 },
  ];
}

/** Notes one after another, `step` seconds apart. With no step, they are a chord. */
function run(delay: number, step: number, notes: (keyof typeof NOTES)[], decay: number): Voice[] {
  const level = step === 0 ? 0.022 : 0.036;
  return notes.flatMap((note, place) => chime(delay + step * place, NOTES[note], level, decay));
}

export const SOUNDS: Record<SoundName, Voice[]> = {
  card: [
    {
      source: 'noise',
      hertz: 3400,
      toHertz: 1400,
      level: 0.11,
      delay: 0,
      attack: 0.045,
      decay: 0.2,
    },
    ...pat(0.09),
  ],
  flip: [
    {
      source: 'noise',
      hertz: 1500,
      toHertz: 4200,
      level: 0.08,
      delay: 0,
      attack: 0.06,
      decay: 0.1,
    },
    { source: 'noise', hertz: 3000, level: 0.16, delay: 0.085, attack: 0.001, decay: 0.035 },
    ...pat(0.11),
  ],
  shuffle: Array.from({ length: 16 }, (_, card) => ({
    source: 'noise',
    hertz: 2200 + 90 * card,
    level: 0.07,
    delay: 0.04 * card,
    attack: 0.002,
    decay: 0.04,
  })),
  chip: [...clack(0, 1, 1), ...clack(0.042, 1.06, 0.4)],
  chips: [
    ...clack(0, 0.96, 0.8),
    ...clack(0.055, 1.08, 0.6),
    ...clack(0.095, 1, 0.9),
    ...clack(0.16, 1.12, 0.55),
    ...clack(0.2, 0.98, 0.65),
    ...clack(0.232, 1.05, 0.3),
  ],
  win: [
    ...chime(0, NOTES.C5, 0.05, 0.7),
    ...chime(0.085, NOTES.E5, 0.05, 0.7),
    ...chime(0.17, NOTES.G5, 0.05, 0.9),
    ...chime(0.255, NOTES.C6, 0.045, 1.2),
  ],
  perfect: [
    ...[NOTES.G4, NOTES.C5, NOTES.E5, NOTES.G5].flatMap((note, step) =>
      chime(0.07 * step, note, 0.04, 0.5),
    ),
    ...[NOTES.E5, NOTES.G5, NOTES.C6].flatMap((note) => chime(0.36, note, 0.028, 1.1)),
  ],
  lose: [...chime(0, NOTES.G4, 0.05, 0.5), ...chime(0.16, NOTES.E4, 0.05, 0.8)],
  push: [...chime(0, NOTES.C5, 0.045, 0.35), ...chime(0.14, NOTES.C5, 0.04, 0.6)],
  // These three follow the round's own result, so they begin as it fades.
  favour: run(0.4, 0.06, ['E6', 'G6'], 0.5),
  combination: run(0.4, 0.055, ['C5', 'E5', 'G5', 'A5', 'C6', 'E6', 'G6'], 0.6),
  goal: [...run(0.7, 0, ['G4', 'B4', 'D5'], 0.3), ...run(0.88, 0, ['C5', 'E5', 'G5', 'C6'], 1.3)],
  triumph: [
    ...run(0, 0.11, ['G4', 'C5', 'E5', 'G5'], 0.4),
    ...run(0.5, 0, ['F4', 'A4', 'C5', 'A5'], 0.5),
    ...run(0.8, 0, ['G4', 'B4', 'F5', 'G5'], 0.5),
    ...run(1.1, 0, ['C4', 'E5', 'G5', 'C6'], 1.6),
    ...run(1.25, 0.08, ['C6', 'E6', 'G6'], 0.9),
  ],
};
