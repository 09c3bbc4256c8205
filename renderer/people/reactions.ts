/** What the Duke or a computer says after a round. One speaks at most, and often nobody. */
import { wordingOf } from '#shared/games/registry.ts';
import { settlementOf, type Holder, type RoundView } from '#shared/round.ts';

export interface Reaction {
  speaker: Holder;
  words: string;
}

/** Wins in a row that are worth noticing. */
export const STREAK = 3;
/** An ordinary round gets a word once in this many. */
const SELDOM = 3;

/** None gloats at a person's loss, or asks for another bet. */
const LINES = {
  praise: ['Beautifully done.', 'To the very point.', 'One for the wall.', 'Bravo!'],
  streak: ['Quite a run.', 'The cards like you.', 'I am taking notes.'],
  sympathy: ['Over it goes.', 'I have done the same.', 'It happens to us all.'],
  perfect: ['Oh, how tidy.', 'I shall frame that.', 'Just as I planned. Ahem.'],
  bust: ['One too many.', 'Oh, bother.', 'Nobody saw that.', 'I got carried away.'],
  dealerBust: ['The house overreaches.', 'Rules are rules.', 'I had to draw, you know.'],
  win: ['Lucky me.', 'That will do nicely.', 'A kind deck.'],
  lose: ['Ah, well.', 'Fairly beaten.', 'There goes the new hat.'],
  concede: ['Well played.', 'You had me there.', 'Neatly done.'],
};

/** `streaks` are by seat. The same round always gets the same words. */
export function reactionTo(round: RoundView, streaks: readonly number[]): Reaction | null {
  const settlement = settlementOf(round);
  if (!settlement) return null;
  const wording = wordingOf(round.game);
  const seats = settlement.results.map(({ outcome }, seat) => ({
    seat,
    outcome,
    ending: wording.ending(settlement, seat),
    isPerson: !round.setup.seats[seat]?.computer,
  }));
  const people = seats.filter(({ isPerson }) => isPerson);
  const computers = seats.filter(({ isPerson }) => !isPerson);
  const pick = Number.parseInt(round.seedHash.slice(0, 6), 16);
  const say = (speaker: Holder | undefined, lines: string[]): Reaction | null =>
    speaker === undefined ? null : { speaker, words: lines[pick % lines.length] as string };

  // Whoever the people are playing against: the Duke, or else the computer opposite.
  const host = wording.dealerVerdict ? 'dealer' : computers[0]?.seat;
  if (people.some(({ ending }) => ending === 'perfect')) return say(host, LINES.praise);
  if (people.some(({ seat }) => streaks[seat] === STREAK)) return say(host, LINES.streak);
  const notable = computers.find(({ ending }) => ending === 'perfect');
  if (notable) return say(notable.seat, LINES.perfect);

  if (round.number % SELDOM !== 1) return null;
  const computer = computers[pick % computers.length];
  if (computer?.ending === 'bust') return say(computer.seat, LINES.bust);
  if (wording.ending(settlement, 'dealer') === 'bust') return say('dealer', LINES.dealerBust);
  if (computer && host === 'dealer' && computer.outcome !== 'push')
    return say(computer.seat, LINES[computer.outcome]);
  if (people.every(({ ending }) => ending === 'bust')) return say(host, LINES.sympathy);
  return people.every(({ outcome }) => outcome === 'win') ? say(host, LINES.concede) : null;
}
