/** One of the ladder's events, played to its end. */
import { Coach } from '#engine/coach.ts';
import { engineOf, ENGINES } from '#engine/games/registry.ts';
import type { BettingStyle } from '#engine/tournament/betting.ts';
import * as rules from '#engine/tournament/contest.ts';
import { rivalAt, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { raceIn, raceOf } from '#engine/tournament/race.ts';
import { createRandom } from '#host/seeds.ts';
import { SWEEP_MS, timeline } from '#renderer/felt/timeline.ts';
import { resultsOf, type RoundProgress, type SeatResult } from '#shared/round.ts';

/** What a person is taken to spend, in seconds, beside the table's own time at Normal speed. */
const SECONDS = { bet: 5, decision: 4, result: 3 };

/** In rounds. Those that follow each other would tell much the same. */
const CALLED_EVERY = 3;

export type Player = Pick<Rival, 'computer' | 'habit' | 'betting' | 'playsToWin'>;

const coach = new Coach(ENGINES);

/** Who is alone ahead: in chips, or in the match at the table. */
function leaderOf(contest: rules.Contest): number | undefined {
  const meeting = rules.nextMeeting(contest);
  const scores = meeting?.wins ?? contest.entrants.map(({ chips }) => chips);
  const at = scores.indexOf(Math.max(...scores));
  if (at !== scores.lastIndexOf(Math.max(...scores))) return undefined;
  return meeting?.entrants[at] ?? at;
}

export interface Run {
  won: boolean;
  seconds: number;
  leadChanges: number;
  /** For a person who follows the coach: each seat's chance before some rounds, and how it ended. */
  calls: { chance: number; won: boolean }[];
}

/** Each round has a seed of its own, so different players meet much the same cards in one `run`. */
export function play(event: LadderEvent, person: Player, run: number): Run {
  const engine = engineOf(event.game);
  const contest = rules.openContest(
    engine,
    rules.termsOf(engine, event, { id: 'person', name: 'Person' }),
  );
  let [seconds, leadChanges, rounds] = [0, 0, 0];
  let leader: number | undefined;
  const calls: { entrant: number; chance: number }[] = [];
  while (!rules.isOver(contest)) {
    const seated = rules.nextSeated(contest);
    const players = seated.map((entrant) => rivalAt(event, entrant) ?? person);
    const bets: number[] = [];
    if (rules.hasBets(contest)) {
      const isCalled = person.playsToWin && (run + rounds) % CALLED_EVERY === 0;
      const chances = isCalled ? coach.firstPlaces(raceOf(contest, event.id)) : [];
      calls.push(
        ...chances.map(({ chance }, seat) => ({ entrant: seated[seat] as number, chance })),
      );
      for (const { betting, playsToWin } of players) {
        const advice = playsToWin && coach.adviseBet(raceOf(contest, event.id, bets));
        bets.push(advice?.best.bet ?? rules.betOf(engine, betting as BettingStyle, contest, bets));
      }
      seconds += SECONDS.bet;
    }
    const setup = rules.nextSetup(contest, bets);
    const round: RoundProgress = { game: event.game, setup, events: [], question: null };
    const carry = engine.play(setup, {
      version: engine.version,
      random: createRandom(`${event.id} ${run} ${rounds++}`),
      emit: (happened) => void round.events.push(happened),
      ask(seat, position) {
        const player = players[seat] as Player;
        if (player === person) seconds += SECONDS.decision;
        const race = player.playsToWin && raceIn(contest, event.id, round);
        if (race) return coach.adviseMove(race, { seat, position }).best.answer;
        return player.habit?.(position) ?? coach.move(player.computer, position);
      },
    });
    if (seated.includes(0)) {
      seconds += SECONDS.result + (SWEEP_MS + (timeline(round, 0).at(-1)?.at ?? 0)) / 1000;
    }
    const meeting = rules.nextMeeting(contest);
    rules.scoreRound(engine, contest, resultsOf(round) as SeatResult[], carry);
    const ahead =
      meeting === rules.nextMeeting(contest) ? (leaderOf(contest) ?? leader) : undefined;
    if (seated.includes(0) && (ahead ?? leader) !== (leader ?? ahead)) leadChanges++;
    leader = ahead;
  }
  const winner = rules.winnerOf(contest);
  const ended = calls.map(({ entrant, chance }) => ({ chance, won: entrant === winner }));
  return { won: winner === 0, seconds, leadChanges, calls: ended };
}
