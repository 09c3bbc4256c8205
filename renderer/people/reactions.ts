/** What the Duke or a computer says after a round. One speaks at most, and often nobody. */
import { wordingOf } from '#shared/games/registry.ts';
import { settlementOf, sitsOut, type Holder, type RoundView } from '#shared/round.ts';
import type { Message } from '#shared/words/message.ts';
import { msg } from '#shared/words/say.ts';

export interface Reaction {
  speaker: Holder;
  words: Message;
}

/** Wins in a row that are worth noticing. */
export const STREAK = 3;
/** An ordinary round gets a word once in this many. */
const SELDOM = 3;

/** None gloats at a person's loss, or asks for another bet. */
const LINES = {
  praise: [
    msg('players.reaction.praise1'),
    msg('players.reaction.praise2'),
    msg('players.reaction.praise3'),
    msg('players.reaction.praise4'),
  ],
  streak: [
    msg('players.reaction.streak1'),
    msg('players.reaction.streak2'),
    msg('players.reaction.streak3'),
  ],
  sympathy: [
    msg('players.reaction.sympathy1'),
    msg('players.reaction.sympathy2'),
    msg('players.reaction.sympathy3'),
  ],
  perfect: [
    msg('players.reaction.perfect1'),
    msg('players.reaction.perfect2'),
    msg('players.reaction.perfect3'),
  ],
  bust: [
    msg('players.reaction.bust1'),
    msg('players.reaction.bust2'),
    msg('players.reaction.bust3'),
    msg('players.reaction.bust4'),
  ],
  dealerBust: [
    msg('players.reaction.dealerBust1'),
    msg('players.reaction.dealerBust2'),
    msg('players.reaction.dealerBust3'),
  ],
  win: [msg('players.reaction.win1'), msg('players.reaction.win2'), msg('players.reaction.win3')],
  lose: [
    msg('players.reaction.lose1'),
    msg('players.reaction.lose2'),
    msg('players.reaction.lose3'),
  ],
  concede: [
    msg('players.reaction.concede1'),
    msg('players.reaction.concede2'),
    msg('players.reaction.concede3'),
  ],
};

/** `streaks` are by seat. The same round always gets the same words. */
export function reactionTo(round: RoundView, streaks: readonly number[]): Reaction | null {
  const settlement = settlementOf(round);
  if (!settlement) return null;
  const wording = wordingOf(round.game);
  const seats = settlement.results.map(({ bet, outcome }, seat) => ({
    seat,
    bet,
    outcome,
    ending: wording.ending(settlement, seat),
    isPerson: !round.setup.seats[seat]?.computer,
  }));
  const people = seats.filter((seat) => seat.isPerson && !sitsOut(seat));
  const computers = seats.filter(({ isPerson }) => !isPerson);
  const pick = Number.parseInt(round.seedHash.slice(0, 6), 16);
  const speak = (speaker: Holder | undefined, lines: Message[]): Reaction | null =>
    speaker === undefined ? null : { speaker, words: lines[pick % lines.length] as Message };

  // Whoever the people are playing against: the Duke, or else the computer opposite.
  const host = wording.dealerVerdict ? 'dealer' : computers[0]?.seat;
  if (people.some(({ ending }) => ending === 'perfect')) return speak(host, LINES.praise);
  if (people.some(({ seat }) => streaks[seat] === STREAK)) return speak(host, LINES.streak);
  const notable = computers.find(({ ending }) => ending === 'perfect');
  if (notable) return speak(notable.seat, LINES.perfect);

  if (round.number % SELDOM !== 1) return null;
  const computer = computers[pick % computers.length];
  if (computer?.ending === 'bust') return speak(computer.seat, LINES.bust);
  if (wording.ending(settlement, 'dealer') === 'bust') return speak('dealer', LINES.dealerBust);
  if (computer && host === 'dealer' && computer.outcome !== 'push')
    return speak(computer.seat, LINES[computer.outcome]);
  if (people.length === 0) return null;
  if (people.every(({ ending }) => ending === 'bust')) return speak(host, LINES.sympathy);
  return people.every(({ outcome }) => outcome === 'win') ? speak(host, LINES.concede) : null;
}
