import type { Meeting } from '#shared/tournament.ts';

/**
 * Everyone meets everyone, by the circle method, so that nobody waits long and each has either seat
 * about as often.
 */
export function roundRobin(entrants: readonly number[], target: number): Meeting[] {
  const circle = entrants.length % 2 === 0 ? [...entrants] : [null, ...entrants];
  const meetings: Meeting[] = [];
  for (let turn = 0; turn < circle.length - 1; turn++) {
    for (let place = 0; place < circle.length / 2; place++) {
      const [near, far] = [circle[place] ?? null, circle.at(-1 - place) ?? null];
      if (near === null || far === null) continue;
      const pair: Meeting['entrants'] = place === 0 && turn % 2 === 1 ? [far, near] : [near, far];
      meetings.push({ entrants: pair, wins: [0, 0], rounds: 0, target, winner: null });
    }
    circle.splice(1, 0, ...circle.splice(-1));
  }
  return meetings;
}
