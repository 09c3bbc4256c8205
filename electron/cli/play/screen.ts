import type { Outcome } from '#shared/games.ts';
import { formatDollars, formatNet, formatPoints } from '#shared/numbers.ts';
import type { RoomView } from '#shared/room.ts';
import { resultsOf, type RoundView } from '#shared/round.ts';
import type { TableView } from '#shared/table.ts';
import { RULEBOOK } from '#engine/rulebook.ts';
import { columns } from '../columns.ts';
import { countOf } from '../figures.ts';
import { describeRules } from '../house-rules.ts';
import { paintFor, print, printable, printJson, type Paint, type Style } from '../output.ts';
import { handsOf, type ShownCard } from './hands.ts';
import { roundJson } from './round-json.ts';
import { openRoundOf } from './seating.ts';

const HEADING_WIDTH = 60;

const OUTCOMES: Record<Outcome, [verb: string, style: Style]> = {
  win: ['wins', 'green'],
  push: ['pushes', 'yellow'],
  lose: ['loses', 'red'],
};

const { goldduke, duel } = RULEBOOK;
const AIMS = {
  goldduke: [
    `Beat the dealer without going over ${goldduke.target}.`,
    `An ace is always ${goldduke.ace}, and the dealer draws on ${goldduke.dealerDrawsTo} or less.`,
  ],
  'twenty-one': [
    `End higher than the other player without going over ${formatPoints(duel.target)}.`,
    'Attack cards add to your total, and dependent cards take away from it.',
  ],
};

interface ScreenOptions {
  json: boolean;
  /** False in a set deal. */
  isSaved: boolean;
}

/** Draws the table. With `--json` it goes beside the prompts, and standard output is JSON alone. */
export class Screen {
  readonly #stream: NodeJS.WriteStream;
  readonly #paint: Paint;
  #lastCards = '';

  constructor(private readonly options: ScreenOptions) {
    this.#stream = options.json ? process.stderr : process.stdout;
    this.#paint = paintFor(this.#stream);
  }

  showWelcome({ game, seating, seats }: TableView): void {
    const rows = seats.map((seat) => {
      const kind = ['age' in seat && seat.age, seat.computer && `${seat.computer} computer`];
      const notes = this.#paint('dim', kind.filter(Boolean).join(', '));
      return [`  ${printable(seat.name)}`, formatDollars(seat.cash), notes];
    });
    const notes = [
      ...AIMS[game],
      ...(seating.game === 'twenty-one' ? [describeAges(seating.seats)] : []),
      ...(this.options.isSaved ? [] : ['This is a set deal: nothing is saved.']),
      'Type ? for a hint, or q to leave.',
    ];
    this.#show([
      this.#paint(['bold', 'yellow'], describeRules(seating)),
      ...notes.map((note) => this.#paint('dim', note)),
      '',
      ...columns('lrl', rows),
      '',
    ]);
  }

  showHeading({ number, setup }: RoundView): void {
    this.#lastCards = '';
    const stake = setup.game === 'twenty-one' ? `, for ${formatDollars(setup.bet)}` : '';
    this.#show(['', this.#paint('dim', `── Round ${number}${stake} `.padEnd(HEADING_WIDTH, '─'))]);
  }

  showCards(round: RoundView): void {
    const rows = handsOf(round).map(({ seat, name, total, over, cards }) => {
      const isAsked = seat === round.question?.seat;
      const points = round.game === 'goldduke' ? String(total) : formatPoints(total);
      return [
        isAsked ? this.#paint(['bold', 'yellow'], `> ${printable(name)}`) : `  ${printable(name)}`,
        this.#paint(over ? 'red' : 'bold', points),
        cards.length > 0
          ? [...cards.map(this.#card), over ? this.#paint('red', 'over') : ''].join(' ')
          : this.#paint('dim', 'no cards'),
      ];
    });
    const picture = columns('lrl', rows).join('\n');
    // A card that was declined changes nothing, so the table above still stands.
    if (picture !== this.#lastCards) this.#show(['', picture, '']);
    this.#lastCards = picture;
  }

  showResults(round: RoundView): void {
    if (this.options.json) printJson(roundJson(round));
    this.showCards(round);
    const rows = (resultsOf(round) ?? []).map(({ outcome, net, cash, reason }, seat) => {
      const [verb, style] = OUTCOMES[outcome];
      return [
        `  ${printable(round.setup.seats[seat]?.name ?? '')}`,
        this.#paint(style, verb),
        this.#paint(style, formatNet(net)),
        this.#paint('bold', formatDollars(cash)),
        this.#paint('dim', reason),
      ];
    });
    this.#show([...columns('llrrl', rows), '']);
  }

  showMatchEnd(table: TableView): void {
    if (table.game !== 'twenty-one' || table.winner === null) return;
    const { seats, winner, score } = table;
    const tally = `${countOf(score.wins[winner], 'round')} to ${score.wins[1 - winner]}`;
    const headline = `${printable(seats[winner].name)} wins the match, by ${tally}.`;
    this.#show([this.#paint(['bold', 'yellow'], headline)]);
  }

  showLeaving(room: RoomView): void {
    if (!this.options.isSaved || !openRoundOf(room)) return;
    const line = 'The round stays open. Finish it with "goldduke play", or in the window.';
    print([line], process.stderr);
  }

  /** Without colour, brackets stand for a card's edges. */
  readonly #card = ({ text, style }: ShownCard): string => {
    const painted = this.#paint(style, ` ${text} `);
    return painted === ` ${text} ` ? `[${text}]` : painted;
  };

  #show(lines: string[]): void {
    print(lines, this.#stream);
  }
}

function describeAges(seats: { age: string }[]): string {
  const { youth, adult } = duel.attack;
  const ranges = `Attack cards reach ${formatPoints(youth.highest)} for Youth and ${formatPoints(adult.highest)} for Adult`;
  return `${ranges}${seats[0]?.age === seats[1]?.age ? '' : ': Youth is the stronger seat'}.`;
}
