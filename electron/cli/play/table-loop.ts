import { isDeepStrictEqual } from 'node:util';
import { explainAdvice, wordsFor } from '#shared/games/advice-text.ts';
import type { Hint } from '#shared/advice.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import type { Position, Rules } from '#shared/game.ts';
import { formatNet } from '#shared/numbers.ts';
import type { PlayerView, RoomView } from '#shared/room.ts';
import { nameOf, type Question, type RoundSeat, type RoundView } from '#shared/round.ts';
import type { Seating, TableView } from '#shared/table.ts';
import type { Casino } from '#host/room/casino.ts';
import { gradeBetsIn } from '#host/table/bet-grades.ts';
import type { AsyncCoach } from '#host/threads/coach.ts';
import type { Terminal } from '../game.ts';
import { warn } from '../output.ts';
import { betHint, describeMisbets, describePlans } from './bet-coach.ts';
import { Leaving, type Prompter } from './prompter.ts';
import { askRebuy } from './questions.ts';
import type { Screen } from './screen.ts';
import { openRoundOf } from './seating.ts';

const CHOICES_PRICED = 5;

/** The answer to `?`. A terminal has nothing to click, so the figures follow the reason. */
function hintText(position: Position, hint: Hint, stake: number): string {
  const worths = hint.choices
    .toSorted((first, second) => second.value - first.value)
    .slice(0, CHOICES_PRICED)
    .map(
      ({ answer, value }) => `${wordsFor(position, answer).label} ${formatNet(value * stake, 2)}`,
    );
  return `${explainAdvice(position, hint, stake)} (On average: ${worths.join('; ')}.)`;
}

interface Surroundings {
  casino: Casino;
  coach: AsyncCoach;
  terminal: Terminal;
  prompter: Prompter;
  screen: Screen;
  casinoConditions: boolean;
}

/** Round after round at one table, until the match ends or its players leave. */
export class TableLoop {
  constructor(
    private readonly at: Surroundings,
    private room: RoomView,
  ) {}

  async play(rules: Partial<Rules> = {}): Promise<void> {
    this.#welcome();
    if (openRoundOf(this.room)) await this.#resume(rules);
    while (this.#table.winner === null) {
      await this.#offerRebuys();
      const bets = await this.at.terminal.askBets(this.at.prompter, this.#table, (seat) =>
        betHint(this.at.casino, this.room, seat),
      );
      this.room = await this.at.casino.send('deal', { revision: this.room.revision, bets });
      await this.#finishRound();
    }
    this.at.screen.showMatchEnd(this.#table, this.#table.winner);
  }

  get #table(): TableView {
    return this.room.table as TableView;
  }

  get #round(): RoundView {
    return { ...(this.#table.round as RoundView), casinoConditions: this.at.casinoConditions };
  }

  #welcome(): void {
    this.at.screen.showWelcome(this.#table);
    for (const line of describePlans(this.room)) this.at.prompter.tell(line);
  }

  /** A round is finished under the rules that it began with. Other rules apply from the next. */
  async #resume(rules: Partial<Rules>): Promise<void> {
    const { seating } = this.#table;
    const wanted = { ...seating.rules, ...rules };
    const rulesDiffer = !isDeepStrictEqual(wanted, seating.rules);
    const later = rulesDiffer ? ' It keeps its own rules: yours apply from the next round.' : '';
    this.at.prompter.tell(`Resuming the open round.${later}`);
    await this.#finishRound();
    if (rulesDiffer && this.#table.winner === null) {
      await this.#reseat({ ...seating, rules: wanted });
      this.#welcome();
    }
  }

  async #finishRound(): Promise<void> {
    this.at.screen.showHeading(this.#round);
    while (this.#round.question) await this.#answer(this.#round, this.#round.question);
    this.at.screen.showResults(this.#round);
    const bets = await gradeBetsIn(this.#round.setup, this.at.coach);
    for (const line of describeMisbets(bets, this.room, this.at.casinoConditions)) {
      this.at.prompter.tell(line);
    }
    if (!this.room.notice) return;
    warn(this.room.notice);
    this.room = await this.at.casino.send('dismissNotice', undefined);
  }

  async #answer(round: RoundView, question: Question): Promise<void> {
    const { casino, coach, terminal, prompter, screen } = this.at;
    const { seat, position, stake } = question;
    const { playerId, counting } = round.setup.seats[seat] as RoundSeat;
    const player = this.room.players.find(({ id }) => id === playerId);
    const { standard } = player ?? DEFAULT_COACHING;
    const hint = async (): Promise<string> =>
      hintText(position, await coach.hint({ position, standard, counting }), stake);
    screen.showCards(round);
    const name = nameOf(seat, round.setup);
    const answer = await terminal.askAnswer(prompter, name, question, hint, round);
    this.room = await casino.send('answer', { revision: this.room.revision, seat, answer });
  }

  async #offerRebuys(): Promise<void> {
    const { casino, prompter } = this.at;
    const broke = this.#table.seats.filter(({ mustRebuy }) => mustRebuy);
    for (const playerId of new Set(broke.map((seat) => seat.playerId as string))) {
      const player = this.room.players.find(({ id }) => id === playerId) as PlayerView;
      if (await askRebuy(prompter, player)) {
        this.room = await casino.send('rebuy', { revision: this.room.revision, playerId });
      } else {
        prompter.tell(`${player.name} leaves the table.`);
        await this.#goOnWithout(playerId);
      }
    }
  }

  /** A table needs its fewest seats, and a person in one of them. */
  async #goOnWithout(playerId: string): Promise<void> {
    const { game, seating } = this.#table;
    const seats = seating.seats.filter(
      (seat) => !('playerId' in seat) || seat.playerId !== playerId,
    );
    const isEnough = seats.length >= this.room.rulebook.games[game].seats.lowest;
    if (!isEnough || !seats.some((seat) => 'playerId' in seat)) throw new Leaving();
    await this.#reseat({ ...seating, seats });
  }

  async #reseat(seating: Seating): Promise<void> {
    this.room = await this.at.casino.send('takeSeats', { revision: this.room.revision, seating });
  }
}
