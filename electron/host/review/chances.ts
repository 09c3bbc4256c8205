/** Each entrant's chance of winning a tournament for chips, as it stands and as it went. */
import type { Coach } from '#engine/coach.ts';
import { isOver, nextSeated, winnerOf, type Contest } from '#engine/tournament/contest.ts';
import { fatesOf } from '#engine/tournament/fate.ts';
import { raceOf } from '#engine/tournament/race.ts';
import { ROUNDING } from '#shared/numbers.ts';
import type { Swing } from '#shared/tournament.ts';
import type { FirstPlace, Race } from '#shared/winning.ts';

/** What an estimate keeps from 0 and from 1, which are for certainties. */
const DOUBT = 1e-6;

/** What one entrant's choices gave up in a round. */
export interface Loss {
  entrant: number;
  bet: number;
  move: number;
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

/**
 * The largest change that a round made to anyone's chance, and what did most of it. What a choice
 * gave up goes to the others in proportion to their chances, and the rest is the cards'.
 */
export function swingOf(before: number[], after: number[], losses: Loss[]): Swing {
  const changes = after.map((chance, each) => chance - (before[each] as number));
  const [gain, fall] = [Math.max(...changes), Math.min(...changes)];
  const change = gain > -fall - ROUNDING ? gain : fall;
  const entrant = changes.indexOf(change);
  const own = before[entrant] as number;
  const choices = losses.flatMap((loss) => {
    const share =
      loss.entrant === entrant ? -1 : own / Math.max(1 - (before[loss.entrant] as number), DOUBT);
    return (['bet', 'move'] as const).map((cause) => ({
      cause,
      by: loss.entrant,
      part: share * loss[cause],
    }));
  });
  const rest = choices.reduce((left, { part }) => left - part, change);
  const { cause, by } = [{ cause: 'card' as const, by: entrant, part: rest }, ...choices].reduce(
    (most, each) => (each.part * change > most.part * change ? each : most),
  );
  return { entrant, before: own, after: after[entrant] as number, cause, by };
}
