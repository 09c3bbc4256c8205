import { isDeepStrictEqual } from 'node:util';
import { explainAdvice } from '#shared/advice-text.ts';
import type { RoomView } from '#shared/room.ts';
import type { Question, RoundSeat, RoundView } from '#shared/round.ts';
import type { Seating, TableView } from '#shared/table.ts';
import type { Advisor } from '#host/advisor.ts';
import type { Casino } from '#host/casino.ts';
import { playerIdOf } from '#host/seats.ts';
import { Leaving, type Prompter } from './prompter.ts';
import { askAnswer, askBets, askRebuy } from './questions.ts';
import type { Rules } from './request.ts';
import type { Screen } from './screen.ts';
import { isFinished, openRoundOf, withRules } from './seating.ts';

interface Surroundings {
  casino: Casino;
  advisor: Advisor;
  prompter: Prompter;
  screen: Screen;
}

/** Round after round at one table, until the match ends or its players leave. */
export class Sitting {
  constructor(
    private readonly at: Surroundings,
    private room: RoomView,
  ) {}

  async play(rules: Rules = {}): Promise<void> {
    this.at.screen.showWelcome(this.#table);
    if (openRoundOf(this.room)) await this.#resume(rules);
    while (!isFinished(this.#table)) {
      await this.#offerRebuys();
      const bets = await askBets(this.at.prompter, this.#table);
      this.room = await this.at.casino.deal({ revision: this.room.revision, bets });
      await this.#finishRound();
    }
    this.at.screen.showMatchEnd(this.#table);
  }

  get #table(): TableView {
    return this.room.table as TableView;
  }

  get #round(): RoundView {
    return this.#table.round as RoundView;
  }

  /** A round is finished under the rules that it began with. Other rules apply from the next. */
  async #resume(rules: Rules): Promise<void> {
    const seating = withRules(this.#table.seating, rules);
    const rulesDiffer = !isDeepStrictEqual(seating, this.#table.seating);
    const later = rulesDiffer ? ' It keeps its own rules: yours apply from the next round.' : '';
    this.at.prompter.tell(`Resuming the open round.${later}`);
    await this.#finishRound();
    if (rulesDiffer && !isFinished(this.#table)) {
      await this.#reseat(seating);
      this.at.screen.showWelcome(this.#table);
    }
  }

  async #finishRound(): Promise<void> {
    this.at.screen.showHeading(this.#round);
    while (this.#round.question) await this.#answer(this.#round, this.#round.question);
    this.at.screen.showResults(this.#round);
  }

  async #answer(round: RoundView, question: Question): Promise<void> {
    const { casino, advisor, prompter, screen } = this.at;
    const { seat, position } = question;
    const { setup } = round;
    const bet = setup.game === 'goldduke' ? setup.seats[seat]?.bet : setup.bet;
    const hint = async (): Promise<string> =>
      explainAdvice(position, await advisor.advise(position), bet as number);
    screen.showCards(round);
    const answer = await askAnswer(prompter, (setup.seats[seat] as RoundSeat).name, question, hint);
    this.room = await casino.answer({ revision: this.room.revision, seat, answer });
  }

  async #offerRebuys(): Promise<void> {
    const { casino, prompter } = this.at;
    for (const seat of this.#table.seats.filter(({ mustRebuy }) => mustRebuy)) {
      const playerId = seat.playerId as string;
      if (await askRebuy(prompter, seat)) {
        this.room = await casino.rebuy({ revision: this.room.revision, playerId });
      } else {
        prompter.tell(`${seat.name} leaves the table.`);
        await this.#goOnWithout(playerId);
      }
    }
  }

  /** A duel needs both of its players, and any table needs a person. */
  async #goOnWithout(playerId: string): Promise<void> {
    const { seating } = this.#table;
    if (seating.game !== 'goldduke') throw new Leaving();
    const seats = seating.seats.filter((seat) => playerIdOf(seat) !== playerId);
    if (!seats.some(playerIdOf)) throw new Leaving();
    await this.#reseat({ ...seating, seats });
  }

  async #reseat(seating: Seating): Promise<void> {
    this.room = await this.at.casino.openTable({ revision: this.room.revision, seating });
  }
}
