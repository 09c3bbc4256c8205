import { engineOf, RULEBOOK } from '#engine/registry.ts';
import type { Choice } from '#shared/advice.ts';
import type { Input } from '#shared/bridge.ts';
import { sameAnswer, type Position } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Attempt, Puzzle } from '#shared/review.ts';
import type { Question } from '#shared/round.ts';
import type { Ledger } from '../review/ledger.ts';
import type { Casino } from '../room/casino.ts';
import { readPractice, writePractice } from '../saves/practice-record.ts';
import type { Promised } from '../threads/thread.ts';
import type { Puzzles } from './puzzles.ts';

/** Serves puzzles and records their answers. It holds up the casino only to read and save. */
export class Practice {
  /** The puzzle that is waiting for its answer. Each takes one, so a double click counts once. */
  #served: { playerId: string; key: string; streak: number; position: Position } | null = null;

  constructor(
    private readonly folder: string,
    private readonly casino: Casino,
    private readonly puzzles: Promised<Puzzles>,
  ) {}

  async nextPuzzle(ledger: Ledger, { playerId }: Input<'nextPuzzle'>): Promise<Puzzle> {
    const { positions, notice, tables } = await this.casino.withProfile(async ({ tables }) => ({
      ...(await readPractice(this.folder)),
      tables,
    }));
    const { key, ...puzzle } = await this.puzzles.nextPuzzle(ledger, {
      playerId,
      record: positions.filter((position) => position.playerId === playerId),
      houseRules: GAMES.map(
        (game) => tables[game]?.seating ?? { game, rules: RULEBOOK.games[game].defaults },
      ),
    });
    const { position } = puzzle.round.question as Question;
    this.#served = { playerId, key, streak: puzzle.streak, position };
    return { ...puzzle, notice };
  }

  async answerPuzzle({ answer }: Input<'answerPuzzle'>): Promise<Attempt> {
    const served = this.#served;
    const answered = new Refusal('That position has been answered.', 'stale');
    if (!served) throw answered;
    const { playerId, key, position } = served;
    const legal = engineOf(position.game).checkAnswer(position, answer);
    const advice = await this.puzzles.advise(position);
    const choice = advice.choices.find((choice) => sameAnswer(choice.answer, legal)) as Choice;
    const streak = choice.grade === 'best' ? served.streak + 1 : 0;
    await this.casino.withProfile(async ({ history: { lines } }) => {
      if (this.#served !== served) throw answered;
      const { positions } = await readPractice(this.folder);
      const others = positions.filter((other) => other.playerId !== playerId || other.key !== key);
      await writePractice(this.folder, [...others, { playerId, key, streak, lines }]);
      this.#served = null;
    });
    return { advice, choice, streak };
  }
}
