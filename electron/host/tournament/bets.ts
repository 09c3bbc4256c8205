/** Who a tournament's computers are, and the bets that are down for its next round. */
import { engineOf, eventOf, FINAL } from '#engine/games/registry.ts';
import { houseStyle } from '#engine/tournament/betting.ts';
import * as rules from '#engine/tournament/contest.ts';
import { rivalAt, type Rival } from '#engine/tournament/ladder.ts';
import type { StoredTournament } from '../saves/schemas.ts';

/** Off the ladder, only the Duke has a card. */
export function rivalIn({ event, contest }: StoredTournament, entrant: number): Rival | undefined {
  if (rules.entrantAt(contest, entrant).playsToWin) return FINAL.rivals.find((it) => it.playsToWin);
  return rivalAt(event && eventOf(event.id), entrant, contest.edition);
}

/** In the next round's order, up to a person or the Duke who has yet to bet. */
export function placedBets(tournament: StoredTournament): number[] {
  const { contest } = tournament;
  const placed: number[] = [];
  const [people, computers] = [[...tournament.bets], [...tournament.computerBets]];
  for (const entrant of rules.nextSeated(contest)) {
    const style = rivalIn(tournament, entrant)?.betting ?? houseStyle(entrant);
    const { computer, playsToWin } = rules.entrantAt(contest, entrant);
    let bet = (computer ? computers : people).shift();
    if (computer && !playsToWin)
      bet ??= rules.betOf(engineOf(contest.game), style, contest, placed);
    if (bet === undefined) break;
    placed.push(bet);
  }
  return placed;
}

/** Those of the placed bets that are computers'. */
export function computerBetsOf(tournament: StoredTournament): number[] {
  const { contest } = tournament;
  const isComputer = rules.nextSeated(contest).map((each) => !rules.hasPerson(contest, [each]));
  return placedBets(tournament).filter((_, seat) => isComputer[seat]);
}
