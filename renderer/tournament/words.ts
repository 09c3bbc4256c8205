/** How a tournament stands, in a few words. What differs between the formats is in `FORMAT_WORDS`. */
import { isolated } from '#renderer/words.ts';
import type { Format, RoundProgress } from '#shared/round.ts';
import { STARTING_CHIPS } from '#shared/tournament.ts';
import type { Meeting, Standing, TournamentView, TurningHand } from '#shared/tournament.ts';
import { CHIPS } from '#shared/units.ts';
import { gameName } from '#shared/game.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';

/** A headline and a line under it, which may be empty. */
type News = [string, string];

interface FormatWords {
  /** As a choice: "10 rounds". */
  length(length: number): string;
  /** What those who set one up should know. */
  terms(entrants: number): string;
  /** How it is won. */
  rule(length: number): string;
  /** Where it has got to, and what is left. */
  progress(view: TournamentView): { now: string; left: string };
  /** Of someone who is still in. */
  score(view: TournamentView, standing: Standing): string;
  /** What follows a score, where there is room. */
  unit: Message;
  /** Only where all sit at one table, and its seats move. */
  seating?(view: TournamentView): string;
  /** For the pause before or after a round. */
  news(view: TournamentView, round: RoundProgress | null): News;
  /** The button that ends that pause. */
  goOn(view: TournamentView): string;
  /** The winner's lead in chips, or 0 if there is none to speak of. */
  margin(view: TournamentView): number;
  luckHeading: Message;
  /** What good cards gave, in the unit of the scores. */
  luck(amount: number): string;
}

export const FORMAT_WORDS: Record<Format, FormatWords> = {
  chips: {
    length: (length) => t('tournament.chips.length', { length }),
    terms: () => t('tournament.chips.terms', { chips: STARTING_CHIPS }),
    rule: (length) => t('tournament.chips.rule', { length }),
    progress({ round, plan: { length }, isPlayOff, phase }) {
      if (isPlayOff)
        return { now: t('tournament.playOff'), left: t('tournament.chips.untilOneLeads') };
      const now = t('tournament.chips.round', { round, length });
      if (round < length)
        return { now, left: t('tournament.chips.toCome', { rounds: length - round }) };
      const isOpen = phase === 'betting' || phase === 'playing';
      return { now, left: t(isOpen ? 'tournament.chips.lastRound' : 'tournament.chips.allPlayed') };
    },
    score: (_, { score }) => CHIPS.figure(score),
    unit: msg('table.chipsLabel'),
    seating(view) {
      const name = nameOf(view, view.seated[0] ?? 0);
      return t(view.round > 1 ? 'tournament.chips.seatsMoved' : 'tournament.chips.goesFirst', {
        name,
      });
    },
    news: chipNews,
    goOn: () => t('tournament.chips.nextRound'),
    margin({ standings }) {
      const [first, second] = standings as [Standing, Standing];
      return second.status === 'in' ? first.score - second.score : 0;
    },
    luckHeading: msg('tournament.chips.luckHeading'),
    luck: (chips) => t('tournament.chips.luck', { chips }),
  },

  meetings: {
    length: (wins) => t('tournament.meetings.firstTo', { wins }),
    terms: (entrants) =>
      t('tournament.meetings.terms', { matches: (entrants * (entrants - 1)) / 2 }),
    rule: (length) => t('tournament.meetings.rule', { length }),
    progress(view) {
      const { round, plan, meetings, meeting, isPlayOff } = view;
      const left = t('tournament.meetings.firstTo', {
        wins: meetingOf(view)?.target ?? plan.length,
      });
      if (isPlayOff) return { now: t('tournament.playOff'), left };
      if (meetings.length <= 1) return { now: t('tournament.meetings.round', { round }), left };
      const match = (meeting ?? 0) + 1;
      return { now: t('tournament.meetings.match', { match, matches: meetings.length }), left };
    },
    // Two who meet only once are told apart by rounds, and more by matches.
    score({ standings, meetings }, { entrant, score }) {
      const [only] = standings.length === 2 ? meetings : [];
      if (!only) return t('tournament.meetings.matches', { matches: score });
      return t('tournament.meetings.rounds', {
        rounds: only.wins[only.entrants.indexOf(entrant)] ?? 0,
      });
    },
    unit: msg('tournament.meetings.wonLabel'),
    news: meetingNews,
    goOn: (view) =>
      t(meetingOf(view)?.winner === null ? 'table.deal' : 'tournament.meetings.nextMatch'),
    margin: () => 0,
    luckHeading: msg('tournament.meetings.luckHeading'),
    luck: (rounds) => t('tournament.meetings.luck', { rounds }),
  },
};

function chipNews(view: TournamentView, round: RoundProgress | null): News {
  const [first, second, third] = view.standings as [Standing, Standing, Standing?];
  const out = view.seated.filter((entrant) => standingOf(view, entrant).status === 'out');
  const names = out.map((entrant) => nameOf(view, entrant));
  const aside = out.length > 0 ? t('tournament.chips.out', { names, count: out.length }) : '';
  if (view.phase === 'over') return [t('tournament.chips.lastHand'), aside];

  if (first.place === second.place) {
    const chips = first.score;
    const pair = [isolated(first.name), isolated(second.name)];
    return [
      third?.place === first.place
        ? t('tournament.chips.leadShared', { chips })
        : t('tournament.chips.shareLead', { names: pair, chips }),
      aside || (view.roundsLeft === 0 ? t('tournament.chips.tiePlaysOn') : ''),
    ];
  }

  const before = round?.setup.seats ?? [];
  const own = before[view.seated.indexOf(first.entrant)];
  const led = before.every((seat) => seat === own || seat.cash < (own?.cash ?? 0));
  const lead = { name: isolated(first.name), chips: first.score - second.score };
  return [t(led ? 'tournament.chips.leads' : 'tournament.chips.takesLead', lead), aside];
}

function meetingNews(view: TournamentView): News {
  const meeting = meetingOf(view);
  if (!meeting) return ['', ''];
  const { entrants, wins, target, winner } = meeting;
  const tallyOf = ({ wins }: Meeting): string => `${Math.max(...wins)}–${Math.min(...wins)}`;
  const pairOf = ({ entrants }: Meeting): { first: string; second: string } => ({
    first: nameOf(view, entrants[0]),
    second: nameOf(view, entrants[1]),
  });
  const tally = tallyOf(meeting);

  if (winner !== null) {
    const next = view.meetings.find((each) => each.winner === null);
    return [
      t('tournament.meetings.wins', { name: nameOf(view, winner), tally }),
      next ? t('tournament.meetings.next', pairOf(next)) : '',
    ];
  }

  if (view.phase === 'ready' && meeting.rounds === 0) {
    const last = view.meetings[(view.meeting ?? 0) - 1];
    const loser = last?.entrants.find((each) => each !== last.winner) ?? 0;
    return [
      t('tournament.meetings.meets', pairOf(meeting)),
      last?.rounds === 0 && last.winner !== null && last.wins.includes(last.target)
        ? t('tournament.meetings.meanwhile', {
            winner: nameOf(view, last.winner),
            loser: nameOf(view, loser),
            tally: tallyOf(last),
          })
        : t('tournament.meetings.target', { target }),
    ];
  }

  const most = Math.max(...wins);
  const isMatchPoint = most === target - 1;
  if (wins[0] === wins[1])
    return [
      t('tournament.meetings.level', { tally }),
      isMatchPoint ? t('tournament.meetings.decider') : '',
    ];
  const name = nameOf(view, entrants[wins.indexOf(most)] as number);
  return [
    t('tournament.meetings.leads', { name, tally }),
    isMatchPoint ? t('tournament.meetings.matchPoint') : '',
  ];
}

export function standingOf({ standings }: TournamentView, entrant: number): Standing {
  return standings.find((each) => each.entrant === entrant) as Standing;
}

export function meetingOf({ meetings, meeting }: TournamentView): Meeting | undefined {
  return meetings[meeting ?? -1];
}

/** For use within a sentence. */
export function nameOf(view: TournamentView, entrant: number): string {
  return isolated(standingOf(view, entrant).name);
}

export function placeName(place: number): string {
  return t('tournament.place', { place });
}

export function titleOf({ event, game }: TournamentView): string {
  return event ? say(event.name) : t('tournament.titleOf', { game: gameName(game) });
}

export function scoreOf(view: TournamentView, standing: Standing): string {
  const { status } = standing;
  if (status === 'in') return FORMAT_WORDS[view.format].score(view, standing);
  return t(status === 'out' ? 'tournament.out' : 'tournament.resigned');
}

export function scoreUnitOf({ format }: TournamentView, { status }: Standing): string {
  return status === 'in' ? say(FORMAT_WORDS[format].unit) : '';
}

/** What the person who is betting has to make up or defend: "120 behind" or "Leads by 50". */
export function gapOf(view: TournamentView): string {
  const { entrant, score } = standingOf(view, view.seated[view.bettor ?? 0] ?? 0);
  const rivals = view.standings.filter((each) => each.entrant !== entrant && each.status === 'in');
  const lead = score - Math.max(...rivals.map((each) => each.score));
  if (lead === 0) return t('tournament.gap.level');
  return t(lead > 0 ? 'tournament.gap.ahead' : 'tournament.gap.behind', { chips: Math.abs(lead) });
}

/** Never "Round 5", which is how the history numbers all the rounds ever played. */
export function turningOf(view: TournamentView, { round, between }: TurningHand): string {
  const { length } = view.plan;
  if (between) {
    const [first, second] = [nameOf(view, between[0]), nameOf(view, between[1])];
    return t('tournament.turning.inMatch', { round, first, second });
  }
  if (round > length) return t('tournament.turning.inPlayOff', { round: round - length });
  return t('tournament.turning.round', { round, length });
}

export function luckOf({ format }: TournamentView, luck: number): string {
  const whole = Math.round(luck);
  return whole > 0 ? FORMAT_WORDS[format].luck(whole) : t('tournament.noLuck');
}

export function isTriumph(view: TournamentView): boolean {
  return view.winner !== null && standingOf(view, view.winner).playerId !== null;
}

/** Who won and by how much. A person who played alone is told their own place. */
export function verdictOf(view: TournamentView): string {
  const [first] = view.standings as [Standing];
  const people = view.standings.filter(({ playerId }) => playerId !== null);
  const you = people.length === 1 ? people[0] : undefined;
  if (you?.status === 'resigned') return t('tournament.verdict.resigned');
  if (view.winner === null) return t('tournament.verdict.noWinner');

  const margin = FORMAT_WORDS[view.format].margin(view);
  if (you === first)
    return t(view.event?.isFinal ? 'tournament.verdict.dukeBeaten' : 'tournament.verdict.youWin', {
      margin,
    });
  const name = isolated(first.name);
  const win = msg(
    isTriumph(view) ? 'tournament.verdict.personWins' : 'tournament.verdict.computerWins',
    { name, margin },
  );
  return say(sentences(win, you && msg('tournament.verdict.yourPlace', { place: you.place })));
}
