/** Whether first place is beyond doubt: by the most that the rules can pay, and never by its odds. */
import type { Range } from '#shared/numbers.ts';
import { addMoney } from '#shared/numbers.ts';
import type { Fate } from '#shared/tournament.ts';
import type { Race } from '#shared/winning.ts';
import type { GameEngine } from '../game.ts';
import { entrantAt, hasPerson, nextSeated, scoreOf, stillIn, type Contest } from './contest.ts';
import type { Payouts } from './payouts.ts';

/**
 * The scores that an entrant can end on, with no bet above `largest`. `bets` are those of the next
 * round that are placed, by seat.
 */
function reachOf(
  { payouts }: GameEngine,
  contest: Contest,
  bets: readonly number[],
  entrant: number,
  largest: number = contest.limits.highest,
): Range {
  const score = scoreOf(contest, entrant);
  if (!payouts) {
    const open = contest.meetings.filter((it) => it.winner === null);
    return {
      lowest: score,
      highest: score + open.filter((it) => it.entrants.includes(entrant)).length,
    };
  }
  const placed = bets[nextSeated(contest).indexOf(entrant)];
  const roundsLeft = contest.length - contest.played;
  return chipsWithin(payouts, { ...contest, roundsLeft }, score, placed ?? largest, largest);
}

function chipsWithin(
  payouts: Payouts,
  { rules, roundsLeft }: Pick<Race, 'rules' | 'roundsLeft'>,
  chips: number,
  next: number,
  largest: number,
): Range {
  let [lowest, highest] = [chips, chips];
  for (let round = 0; round < roundsLeft; round++) {
    const bet = round === 0 ? next : largest;
    lowest = addMoney(lowest, -payouts.swing(rules, bet, lowest).mostLost);
    highest = addMoney(highest, payouts.swing(rules, bet, highest).mostWon);
  }
  return { lowest, highest };
}

/** As the standings have it, so that the coach never urges on a seat that they have given up. */
export function isOutOfReach(payouts: Payouts, race: Race, seat: number): boolean {
  const { highest } = race.limits;
  const reaches = race.runners.map(({ chips, bet }) =>
    chipsWithin(payouts, race, chips, bet ?? highest, highest),
  );
  return reaches.some(({ lowest }) => lowest > (reaches[seat] as Range).highest);
}

/** In a play-off of everyone, whoever ends behind a tie may yet win. */
export function isEndFinal(contest: Contest): boolean {
  return contest.playOff === 'tied' || stillIn(contest).length < 3;
}

/** By entrant. It is null for whoever has gone, and through a play-off in chips. */
export function fatesOf(
  engine: GameEngine,
  contest: Contest,
  bets: readonly number[] = [],
): (Fate | null)[] {
  const left = engine.payouts && contest.played >= contest.length ? [] : stillIn(contest);
  const reaches = contest.entrants.map((_, entrant) => reachOf(engine, contest, bets, entrant));
  const rivalsOf = (entrant: number): Range[] =>
    reaches.filter((_, each) => each !== entrant && left.includes(each));
  const isClear = (entrant: number, { lowest } = reaches[entrant] as Range): boolean =>
    rivalsOf(entrant).every(({ highest }) => highest < lowest);
  const isFinal = !engine.payouts || isEndFinal(contest) || left.some((each) => isClear(each));

  return reaches.map(({ highest }, entrant) => {
    if (!left.includes(entrant)) return null;
    if (isClear(entrant)) return 'certain';
    if (isFinal && rivalsOf(entrant).some(({ lowest }) => lowest > highest)) return 'gone';
    const { playerId } = entrantAt(contest, entrant);
    const careful = reachOf(engine, contest, bets, entrant, contest.limits.lowest);
    return playerId !== null && isClear(entrant, careful) ? 'safe' : null;
  });
}

/** Nobody's seat is played for them while another person still has first place to play for. */
export function mayPlayOut(contest: Contest, fates: readonly (Fate | null)[]): boolean {
  const people = stillIn(contest).filter((entrant) => hasPerson(contest, [entrant]));
  return people.length > 0 && people.every((entrant) => fates[entrant]);
}
