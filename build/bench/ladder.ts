/** Plays each of the ladder's events many times over, as a sensible player and as two poor ones. */
import { Coach } from '#engine/coach.ts';
import { engineOf, ENGINES, EVENTS, FINAL } from '#engine/games/registry.ts';
import { MAX_BET } from '#engine/money.ts';
import type { Random } from '#engine/random.ts';
import { PATIENT, type BettingStyle } from '#engine/tournament/betting.ts';
import * as rules from '#engine/tournament/contest.ts';
import { rivalAt, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { createRandom } from '#host/seeds.ts';
import { SWEEP_MS, timeline } from '#renderer/felt/timeline.ts';
import type { Answer, Position } from '#shared/game.ts';
import { resultsOf, type RoundProgress, type SeatResult } from '#shared/round.ts';
import { say, verbatim } from '#shared/words/say.ts';

const RUNS = Number(process.env.RUNS ?? 4000);
/** What a person is taken to spend, in seconds, beside the table's own time at Normal speed. */
const SECONDS = { bet: 5, decision: 4, result: 3 };

type Player = Pick<Rival, 'computer' | 'habit' | 'betting'>;

const coach = new Coach(ENGINES);

/** In a game whose best play is its chart, the strongest computer stands in. */
function sensible({ game }: LadderEvent): Player {
  const { computers } = engineOf(game).rulebook;
  return { computer: computers.find((kind) => kind === 'chart') ?? 'perfect', betting: PATIENT };
}

/** Plays as the weakest computer, but makes one move in ten at random, and bets at random. */
function careless({ game }: LadderEvent, random: Random): Player {
  const engine = engineOf(game);
  const betting: BettingStyle = { says: verbatim(''), bet: () => random.below(MAX_BET + 1) };
  const habit = (position: Position): Answer | null => {
    const legal = engine.legalAnswers(position);
    return random.below(10) === 0 ? (legal[random.below(legal.length)] as Answer) : null;
  };
  return { computer: engine.rulebook.computers[0], habit, betting };
}

/** Stands on nearly everything, and never changes the bet or the cards that are first offered. */
function timid({ game }: LadderEvent): Player {
  const habit = (position: Position): Answer => {
    if (position.game === 'goldduke') return Number(position.total < 14) as Answer;
    if (position.game === 'twenty-one')
      return position.step === 'opening' ? { dependent: 0, attack: 2 } : 0;
    if (position.step === 'insurance') return position.legal[0] as Answer;
    return position.total < 12 && position.legal.includes('hit') ? 'hit' : 'stand';
  };
  const betting: BettingStyle = { says: verbatim(''), bet: () => 50 };
  return { computer: engineOf(game).rulebook.computers[0], habit, betting };
}

/** Who is alone ahead: in chips, or in the match at the table. */
function leaderOf(contest: rules.Contest): number | undefined {
  const meeting = rules.nextMeeting(contest);
  const scores = meeting?.wins ?? contest.entrants.map(({ chips }) => chips);
  const at = scores.indexOf(Math.max(...scores));
  if (at !== scores.lastIndexOf(Math.max(...scores))) return undefined;
  return meeting?.entrants[at] ?? at;
}

interface Run {
  won: boolean;
  seconds: number;
  leadChanges: number;
}

function play(event: LadderEvent, person: Player, random: Random): Run {
  const engine = engineOf(event.game);
  const contest = rules.openContest(
    engine,
    rules.termsOf(engine, event, { id: 'person', name: 'Person' }),
  );
  let [seconds, leadChanges] = [0, 0];
  let leader: number | undefined;
  while (!rules.isOver(contest)) {
    const seated = rules.nextSeated(contest);
    const players = seated.map((entrant) => rivalAt(event, entrant) ?? person);
    const bets: number[] = [];
    if (rules.hasBets(contest)) {
      for (const { betting } of players)
        bets.push(rules.betOf(engine, betting as BettingStyle, contest, bets));
      seconds += SECONDS.bet;
    }
    const setup = rules.nextSetup(contest, bets);
    const round: RoundProgress = { game: event.game, setup, events: [], question: null };
    const carry = engine.play(setup, {
      version: engine.version,
      random,
      emit: (happened) => void round.events.push(happened),
      ask(seat, position) {
        const player = players[seat] as Player;
        if (player === person) seconds += SECONDS.decision;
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
  return { won: rules.winnerOf(contest) === 0, seconds, leadChanges };
}

function measure(
  event: LadderEvent,
  player: typeof careless,
): Record<'share' | 'minutes' | 'leadChanges', number> {
  const random = createRandom(event.id);
  const runs = Array.from({ length: RUNS }, () => play(event, player(event, random), random));
  return {
    share: (100 * runs.filter(({ won }) => won).length) / RUNS,
    minutes: runs.reduce((sum, { seconds }) => sum + seconds, 0) / RUNS / 60,
    leadChanges: runs.reduce((sum, { leadChanges }) => sum + leadChanges, 0) / RUNS,
  };
}

function verdict(value: number, lowest: number, highest: number): string {
  const isMet = value >= lowest && value <= highest;
  if (!isMet) process.exitCode = 1;
  return `${lowest} to ${highest}: ${isMet ? 'met' : 'MISSED'}`;
}

const firsts: LadderEvent[] = Object.values(ENGINES).flatMap(({ climb }): LadderEvent[] =>
  climb.slice(0, 1),
);
console.log(
  `${RUNS} runs of each, so a share is within ${(98 / Math.sqrt(RUNS)).toFixed(1)} points.`,
);
console.table(
  EVENTS.map((event) => {
    const { share, minutes, leadChanges } = measure(event, sensible);
    const target = firsts.includes(event) ? verdict(share, 60, 100) : '';
    return {
      event: say(event.name),
      'sensible %': Number(share.toFixed(1)),
      target: event === FINAL ? verdict(share, 30, 45) : target,
      'careless %': Number(measure(event, careless).share.toFixed(1)),
      'timid %': Number(measure(event, timid).share.toFixed(1)),
      'lead changes': Number(leadChanges.toFixed(1)),
      minutes: Number(minutes.toFixed(1)),
      length: firsts.includes(event) ? verdict(minutes, 2, 3) : verdict(minutes, 3, 5),
    };
  }),
);
