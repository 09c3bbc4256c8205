/** How a tournament stands, in a few words. */
import { GAME_NAMES } from '#renderer/words.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { Meeting, Standing, TournamentView, TurningHand } from '#shared/tournament.ts';
import { CHIPS } from '#shared/units.ts';
import { counted } from '#renderer/kit/format.ts';

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** `Intl` is slow to wake, so its objects are made on use and not as the page loads. */
export function placeName(place: number): string {
  const kind = new Intl.PluralRules('en-GB', { type: 'ordinal' }).select(place);
  return `${place}${ENDINGS[kind] ?? 'th'}`;
}

export const isHeadToHead = ({ format }: TournamentView): boolean => format === 'meetings';
export const titleOf = ({ event, game }: TournamentView): string =>
  event?.name ?? `${GAME_NAMES[game]} tournament`;

/** The marks keep a name in another script from reordering its sentence. */
export const isolated = ({ name }: { name: string }): string => `\u2068${name}\u2069`;

export function standingOf({ standings }: TournamentView, entrant: number): Standing {
  return standings.find((each) => each.entrant === entrant) as Standing;
}

export function meetingOf({ meetings, meeting }: TournamentView): Meeting | undefined {
  return meetings[meeting ?? -1];
}

/** Two who meet only once are told apart by rounds, and more by matches. */
export function scoreOf(view: TournamentView, { entrant, score, status }: Standing): string {
  if (status !== 'in') return status === 'out' ? 'Out' : 'Resigned';
  if (!isHeadToHead(view)) return CHIPS.figure(score);
  const [only] = view.standings.length === 2 ? view.meetings : [];
  if (only) return counted(only.wins[only.entrants.indexOf(entrant)] ?? 0, 'round');
  return counted(score, 'match', 'matches');
}

/** What follows a score, where there is room. */
export function unitOf(view: TournamentView, { status }: Standing): string {
  if (status !== 'in') return '';
  return isHeadToHead(view) ? 'won' : 'chips';
}

/** The felt seats people in order of play, so they change chairs as the first seat moves. */
export function seatingOf(view: TournamentView): string {
  const first = `${isolated(standingOf(view, view.seated[0] ?? 0))} goes first.`;
  return view.round > 1 ? `The seats have moved round: ${first}` : first;
}

/** Never "Round 5", which is how the history numbers all the rounds ever played. */
export function turningOf(view: TournamentView, { round, between }: TurningHand): string {
  const { length } = view.plan;
  if (between) {
    const names = between.map((entrant) => isolated(standingOf(view, entrant)));
    return `The ${placeName(round)} round of ${names.join(' against ')}`;
  }
  if (round > length) return `The ${placeName(round - length)} round of the play-off`;
  return `The ${placeName(round)} round of ${length}`;
}

/** In chips or, head to head, in rounds won less rounds lost. */
export function luckOf(view: TournamentView, luck: number): string {
  const whole = Math.round(luck);
  if (whole <= 0) return 'Nobody had much help from the cards.';
  if (isHeadToHead(view))
    return `Good cards alone gave a lead of about ${counted(whole, 'round')}.`;
  return `Good cards alone won roughly ${CHIPS.sum(whole)}.`;
}

/** Where it has got to, and what is left. */
export function progressOf(view: TournamentView): { now: string; left: string } {
  const { round, plan, meetings, meeting, isPlayOff, phase } = view;
  if (isHeadToHead(view)) {
    const match = `Match ${(meeting ?? 0) + 1} of ${meetings.length}`;
    return {
      now: isPlayOff ? 'Play-off' : meetings.length > 1 ? match : `Round ${round}`,
      left: `First to ${counted(meetingOf(view)?.target ?? plan.length, 'win')}`,
    };
  }
  if (isPlayOff) return { now: 'Play-off', left: 'Until one leads' };
  const last = phase === 'betting' || phase === 'playing' ? 'Last round' : 'All played';
  return {
    now: `Round ${round} of ${plan.length}`,
    left: round < plan.length ? `${plan.length - round} to come` : last,
  };
}

/** "120 behind" or "Leads by 50". */
export function gapOf({ standings }: TournamentView, { entrant, score }: Standing): string {
  const rivals = standings.filter((each) => each.entrant !== entrant && each.status === 'in');
  const lead = score - Math.max(...rivals.map((each) => each.score));
  if (lead === 0) return 'Level at the top';
  return lead > 0 ? `Leads by ${CHIPS.figure(lead)}` : `${CHIPS.figure(-lead)} behind`;
}

/** A headline and a line under it, for the pause before or after a round. */
export function newsOf(view: TournamentView, round: RoundProgress | null): [string, string] {
  const meeting = meetingOf(view);
  if (meeting) return meetingNews(view, meeting);
  const [first, second] = view.standings as [Standing, Standing];
  const out = view.seated.map((each) => standingOf(view, each)).filter((it) => it.status === 'out');
  const exits = out.length === 1 ? 'is' : 'are';
  const aside =
    out.length > 0
      ? `${new Intl.ListFormat('en-GB').format(out.map(isolated))} ${exits} out of chips.`
      : '';
  if (view.phase === 'over') return ['That was the last hand.', aside];
  if (first.place === second.place) {
    const playOn = view.roundsLeft === 0 ? 'A tie for first plays on.' : '';
    const isPair = view.standings[2]?.place !== first.place;
    const who = isPair
      ? `${isolated(first)} and ${isolated(second)} share the lead`
      : 'The lead is shared';
    return [`${who}, on ${CHIPS.figure(first.score)}.`, aside || playOn];
  }
  const before = round?.setup.seats ?? [];
  const own = before[view.seated.indexOf(first.entrant)];
  const led = before.every((seat) => seat === own || seat.cash < (own?.cash ?? 0));
  const lead = `${led ? 'leads' : 'takes the lead'} by ${CHIPS.figure(first.score - second.score)}`;
  return [`${isolated(first)} ${lead}.`, aside];
}

function meetingNews(view: TournamentView, meeting: Meeting): [string, string] {
  const nameOf = (entrant: number): string => isolated(standingOf(view, entrant));
  const tally = ({ wins }: Meeting): string => `${Math.max(...wins)}–${Math.min(...wins)}`;
  const { entrants, wins, target, winner } = meeting;
  if (winner !== null) {
    const next = view.meetings.find((each) => each.winner === null)?.entrants.map(nameOf);
    const ahead = next ? `Next, ${next.join(' meets ')}.` : '';
    return [`${nameOf(winner)} wins the match, ${tally(meeting)}.`, ahead];
  }
  if (view.phase === 'ready' && meeting.rounds === 0) {
    const last = view.meetings[(view.meeting ?? 0) - 1];
    const loser = last?.entrants.find((each) => each !== last.winner) ?? 0;
    const meanwhile =
      last?.rounds === 0 && last.winner !== null && last.wins.includes(last.target)
        ? `Meanwhile, ${nameOf(last.winner)} beat ${nameOf(loser)} ${tally(last)}.`
        : `The first to win ${counted(target, 'round')} takes the match.`;
    return [`${nameOf(entrants[0])} meets ${nameOf(entrants[1])}.`, meanwhile];
  }
  const most = Math.max(...wins);
  const isMatchPoint = most === target - 1;
  if (wins[0] === wins[1])
    return [`Level at ${tally(meeting)}.`, isMatchPoint ? 'The next win decides it.' : ''];
  const leader = nameOf(entrants[wins.indexOf(most)] as number);
  return [`${leader} leads ${tally(meeting)}.`, isMatchPoint ? 'Match point.' : ''];
}

export function isTriumph(view: TournamentView): boolean {
  return view.winner !== null && standingOf(view, view.winner).playerId !== null;
}

/** Who won and by how much. A person who played alone is told their own place. */
export function verdictOf(view: TournamentView): string {
  const [first, second] = view.standings as [Standing, Standing];
  const people = view.standings.filter(({ playerId }) => playerId !== null);
  const you = people.length === 1 ? people[0] : undefined;
  const hasMargin = !isHeadToHead(view) && second.status === 'in';
  const margin = hasMargin ? ` by ${CHIPS.sum(first.score - second.score)}` : '';
  if (you?.status === 'resigned') return 'You resigned.';
  if (view.winner === null) return 'It ends with no winner.';
  if (you === first && view.event?.isFinal) return `You win${margin}. The Duke is beaten!`;
  if (you === first) return `You win${margin}!`;
  const win = `${isolated(first)} wins${margin}${isTriumph(view) ? '!' : '.'}`;
  return you ? `${win} You finish ${placeName(you.place)}.` : win;
}
