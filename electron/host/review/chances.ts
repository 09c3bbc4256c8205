/** Each entrant's chance of winning a tournament for chips, as it stands and as it went. */
import type { Coach } from '#engine/coach.ts';
import { firstBest } from '#engine/grades.ts';
import type { PlayedRound } from '#engine/round.ts';
import { isOver, nextSeated, winnerOf, type Contest } from '#engine/tournament/contest.ts';
import { fatesOf } from '#engine/tournament/fate.ts';
import { raceOf } from '#engine/tournament/race.ts';
import { ROUNDING } from '#shared/numbers.ts';
import type { Swing } from '#shared/tournament.ts';
import type { FirstPlace, Race } from '#shared/winning.ts';
import { weighSeat } from './weighing.ts';

/** What an estimate keeps from 0 and from 1, which are for certainties. */
const DOUBT = 1e-6;

/** The share of a swing from which a person's choices are named beside the cards. */
const WORTH_NAMING = 0.25;

/** A choice that gave something up, and what that did to each entrant's chance. */
export interface Shift extends Pick<Swing, 'by'> {
  cause: 'bet' | 'move';
  changes: number[];
}

function shown({ chance, error }: FirstPlace): number {
  return error === 0 ? chance : Math.min(Math.max(chance, DOUBT), 1 - DOUBT);
}

/** By entrant. `race` is the contest's, if it is not over. */
export function chancesIn(coach: Coach, contest: Contest, race: Race): number[] {
  if (isOver(contest)) return contest.entrants.map((_, each) => Number(each === winnerOf(contest)));
  const [places, seated] = [coach.firstPlaces(race), nextSeated(contest)];
  const bets = race.runners.flatMap(({ bet }) => bet ?? []);
  return fatesOf(coach.engineOf(contest.game), contest, bets).map((fate, entrant) => {
    if (fate === 'certain' || fate === 'gone') return Number(fate === 'certain');
    const place = places[seated.indexOf(entrant)];
    return place ? shown(place) : 0;
  });
}

export function chancesBetweenRounds(
  coach: Coach,
  contest: Contest,
  event: string | null,
): number[] {
  return chancesIn(coach, contest, raceOf(contest, event));
}

function changesFrom(before: number[], after: number[]): number[] {
  return after.map((chance, entrant) => chance - (before[entrant] as number));
}

export function largestChange(before: number[], after: number[]): number {
  const changes = changesFrom(before, after);
  const [gain, fall] = [Math.max(...changes), Math.min(...changes)];
  return gain > -fall - ROUNDING ? gain : fall;
}

/** By the estimates, whether or not it was marked down. */
function givenUp({ advice, given }: { advice: { best: FirstPlace }; given: FirstPlace }): number {
  return Math.max(advice.best.chance - given.chance, 0);
}

/** Only people's choices shift anything, since a computer's habits are in the chances already. */
export function shiftsIn(
  coach: Coach,
  contest: Contest,
  played: PlayedRound,
  before: number[],
): Shift[] {
  const { seats, tournament } = played.progress.setup;
  const bets = seats.map(({ bet }) => bet);
  const afterBets = (count: number): number[] =>
    chancesIn(coach, contest, raceOf(contest, tournament?.event ?? null, bets.slice(0, count)));
  return nextSeated(contest).flatMap((by, seat): Shift[] => {
    if (!seats[seat]?.playerId) return [];
    const { bet, moves } = weighSeat(coach, contest, played, seat);
    // What moves gave up goes to the others, in proportion to their chances.
    const lost = moves.reduce((sum, move) => sum + givenUp(move), 0);
    const others = Math.max(1 - (before[by] as number), DOUBT);
    const changes = before.map((chance, each) => (each === by ? -lost : (lost * chance) / others));
    const byMoves: Shift = { cause: 'move', by, changes };
    if (givenUp(bet) === 0) return [byMoves];
    return [
      byMoves,
      { cause: 'bet', by, changes: changesFrom(afterBets(seat), afterBets(seat + 1)) },
    ];
  });
}

/** The largest change that a round made to anyone's chance. What no choice explains is the cards'. */
export function swingOf(before: number[], after: number[], shifts: Shift[]): Swing {
  const change = largestChange(before, after);
  const entrant = changesFrom(before, after).indexOf(change);
  const swing = { entrant, before: before[entrant] as number, after: after[entrant] as number };
  const shareOf = (some: Shift[]): number =>
    some.reduce((sum, { changes }) => sum + (changes[entrant] as number), 0) / change;
  // A person's bet and moves count together, or the cards could outweigh each of them alone.
  const people = before.map((_, each) => shifts.filter(({ by }) => by === each));
  const chief = firstBest(people, shareOf);
  if (change === 0 || shareOf(chief) < WORTH_NAMING)
    return { ...swing, cause: 'card', by: entrant };
  const { cause, by } = firstBest(chief, (shift) => shareOf([shift]));
  return { ...swing, cause: shareOf(chief) > 1 - shareOf(shifts) ? cause : 'mixed', by };
}
