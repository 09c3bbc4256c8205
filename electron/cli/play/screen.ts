import { frameOf, wordingOf } from '#shared/games/registry.ts';
import { explainResults } from '#shared/games/narration.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import { nameOf, sitsOut, type Outcome, type RoundView } from '#shared/round.ts';
import type { TableView } from '#shared/table.ts';
import { RULEBOOK } from '#engine/games/registry.ts';
import type { Bots } from '#host/command.ts';
import { botAt } from '#host/table/bots.ts';
import type { ShownCard } from '../cards.ts';
import { describeTable, type Terminal } from '../game.ts';
import { columns, paintFor, print, printable, printJson, type Paint } from '../output.ts';
import type { Style } from '../output.ts';

const HEADING_WIDTH = 60;

const OUTCOMES: Record<Outcome, [verb: string, style: Style]> = {
  win: ['wins', 'green'],
  push: ['pushes', 'yellow'],
  lose: ['loses', 'red'],
};
const SAT_OUT: [verb: string, style: Style] = ['sits out', 'dim'];

interface ScreenOptions {
  json: boolean;
  /** False in a set deal. */
  isSaved: boolean;
  bots: Bots;
}

/** Draws the table. With `--json` it goes beside the prompts, and standard output is JSON alone. */
export class Screen {
  readonly #stream: NodeJS.WriteStream;
  readonly #paint: Paint;
  #lastCards = '';

  constructor(
    private readonly terminal: Terminal,
    private readonly options: ScreenOptions,
  ) {
    this.#stream = options.json ? process.stderr : process.stdout;
    this.#paint = paintFor(this.#stream);
  }

  showWelcome({ game, seating, seats }: TableView): void {
    const rows = seats.map((seat, index) => {
      const bot = botAt(this.options.bots, seat);
      const player = bot ? `the bot ${printable(bot.file)}` : `${seat.computer} computer`;
      const kind = [seat.role, seat.computer && player];
      const notes = this.#paint('dim', kind.filter(Boolean).join(', '));
      return [`  ${printable(nameOf(index, { seats }))}`, formatDollars(seat.cash), notes];
    });
    const notes = [
      ...this.terminal.howToPlay(seating),
      ...(this.options.isSaved ? [] : ['This is a set deal: nothing is saved.']),
      'Type ? for a hint, or q to leave.',
    ];
    this.#show([
      this.#paint(['bold', 'yellow'], describeTable(game, seating.rules)),
      ...notes.map((note) => this.#paint('dim', note)),
      '',
      ...columns('lrl', rows),
      '',
    ]);
  }

  showHeading({ game, number, setup }: RoundView): void {
    this.#lastCards = '';
    const shared = RULEBOOK.games[game].bet === 'shared' && setup.seats[0];
    const stake = shared ? `, for ${formatDollars(shared.bet)}` : '';
    this.#show(['', this.#paint('dim', `── Round ${number}${stake} `.padEnd(HEADING_WIDTH, '─'))]);
  }

  showCards(round: RoundView): void {
    const { game, setup, question } = round;
    const rows = this.terminal.rows(frameOf(round), setup).map((row) => {
      const { holder, total, over, cards, note, isWaiting } = row;
      const name = printable(nameOf(holder, setup));
      return [
        holder === question?.seat && !isWaiting
          ? this.#paint(['bold', 'yellow'], `> ${name}`)
          : `  ${name}`,
        total === null ||
        (cards.length === 0 && holder !== 'dealer' && setup.seats[holder]?.bet === 0)
          ? ''
          : this.#paint(over ? 'red' : 'bold', wordingOf(game).formatTotal(total)),
        cards.length > 0
          ? [...cards.map(this.#card), over ? this.#paint('red', 'over') : ''].join(' ')
          : this.#paint('dim', 'no cards'),
        note ? this.#paint('dim', note) : '',
      ];
    });
    const picture = columns('lrll', rows).join('\n');
    // A card that was declined changes nothing, so the table above still stands.
    if (picture !== this.#lastCards) this.#show(['', picture, '']);
    this.#lastCards = picture;
  }

  showResults(round: RoundView): void {
    // A program is told every figure.
    if (this.options.json)
      printJson(this.terminal.roundJson({ ...round, casinoConditions: false }));
    this.showCards(round);
    const rows = explainResults(round, 'reason').map((result, seat) => {
      const { outcome, net, cash, reason } = result;
      const [verb, style] = sitsOut(result) ? SAT_OUT : OUTCOMES[outcome];
      return [
        `  ${printable(nameOf(seat, round.setup))}`,
        this.#paint(style, verb),
        this.#paint(style, formatNet(net)),
        this.#paint('bold', formatDollars(cash)),
        sitsOut(result) ? '' : this.#paint('dim', reason),
      ];
    });
    const remarks = (this.terminal.remarks?.(round) ?? []).map((line) => `  ${printable(line)}`);
    this.#show([...columns('llrrl', rows), ...remarks, '']);
  }

  showMatchEnd(table: TableView, winner: number): void {
    const name = printable(table.seats[winner]?.name ?? '');
    const parts = [`${name} wins the match`, this.terminal.describeWin?.(table, winner)];
    const losers = table.seats.filter((_, seat) => seat !== winner);
    this.#show([
      ...losers.map((loser) => `${printable(loser.name)} is out of the game.`),
      'The game is over.',
      table.seats
        .map(({ name, cash }) => `${printable(name)} has ${formatDollars(cash)}.`)
        .join(' '),
      this.#paint(['bold', 'yellow'], `${parts.filter(Boolean).join(', ')}.`),
    ]);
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

/** What every game's JSON says of each seat. Totals are in the game's own units. */
export function seatsJson(round: RoundView): (Record<string, unknown> & { total: number })[] {
  return explainResults(round).map(({ bet, total, outcome, cash }, seat) => ({
    name: round.setup.seats[seat]?.name,
    bet,
    total,
    outcome,
    bankroll: cash,
  }));
}
