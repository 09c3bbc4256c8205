import type { Choice } from '#shared/advice.ts';
import type { Input } from '#shared/bridge.ts';
import { sameAnswer } from '#shared/position.ts';
import { Refusal } from '#shared/refusal.ts';
import type * as View from '#shared/review.ts';
import type { Question, RoundView } from '#shared/round.ts';
import { checkCardAnswer, checkOpening } from '#engine/answers.ts';
import { positionOf } from '#engine/goldduke/set-positions.ts';
import type { Casino } from '../casino.ts';
import type { FolderStore } from '../saves/folder-store.ts';
import type { Profile } from '../saves/profile.ts';
import { findPlayer } from '../seats.ts';
import { readPractice, writePractice } from './practice-record.ts';
import type { Subject } from './rounds.ts';
import type { Progress } from './shelf.ts';
import { startReviewer, type ReviewThread, type StartReviewer } from './thread.ts';

/**
 * History and practice, on the host's thread. It holds up the casino only to learn what is committed
 * and to save practice; the reviewer does the rest.
 */
export class Study {
  readonly #thread: ReviewThread;
  /** The puzzle that is waiting for its answer. Each takes one, so a double click counts once. */
  #served: { playerId: string; key: string; streak: number; question: Question } | null = null;

  constructor(
    private readonly casino: Casino,
    private readonly store: FolderStore,
    onProgress: (progress: Progress) => void,
    start: StartReviewer = startReviewer,
  ) {
    this.#thread = start(onProgress);
  }

  async overview({ playerId }: Input<'historyOverview'>): Promise<View.Overview> {
    return this.#thread.api.overview(await this.#subject(playerId));
  }

  async page({ playerId, filter, page }: Input<'historyPage'>): Promise<View.HistoryPage> {
    return this.#thread.api.page(await this.#subject(playerId), filter, page);
  }

  async round({ playerId, line }: Input<'reviewRound'>): Promise<View.RoundReview> {
    return this.#thread.api.round(await this.#subject(playerId), line);
  }

  async verifyRound({ line }: Input<'verifyRound'>): Promise<View.Verdict> {
    const lines = await this.#holding(({ history }) => history.lines);
    return this.#thread.api.verifyRound({ folder: this.store.folder, lines }, line);
  }

  verifyHistory(): Promise<View.Verdict> {
    return this.#thread.api.verifyHistory(this.store.folder);
  }

  async nextPuzzle({ playerId }: Input<'nextPuzzle'>): Promise<View.Puzzle> {
    const subject = await this.#subject(playerId);
    const { positions, notice, ties } = await this.#holding(async ({ lastSeatings }) => ({
      ...(await readPractice(this.store.folder)),
      ties: lastSeatings.goldduke?.ties ?? 'push',
    }));
    const own = positions.filter((position) => position.playerId === playerId);
    const { key, ...puzzle } = await this.#thread.api.puzzle(subject, own, ties);
    const question = puzzle.round.question as Question;
    this.#served = { playerId, key, streak: puzzle.streak, question };
    return { ...puzzle, notice, bet: betOf(puzzle.round, question.seat) };
  }

  async answerPuzzle({ answer }: Input<'answerPuzzle'>): Promise<View.Attempt> {
    const served = this.#served;
    const answered = new Refusal('That position has been answered.', 'stale');
    if (!served) throw answered;
    const { playerId, key, question } = served;
    const legal = question.offer.type === 'card' ? checkCardAnswer(answer) : checkOpening(answer);
    const advice = await this.#thread.api.advise(question.position);
    const choice = advice.choices.find((choice) => sameAnswer(choice.answer, legal)) as Choice;
    const streak = choice.grade === 'best' ? served.streak + 1 : 0;
    await this.#holding(async ({ history: { lines } }) => {
      if (this.#served !== served) throw answered;
      const { positions } = await readPractice(this.store.folder);
      const others = positions.filter((other) => other.playerId !== playerId || other.key !== key);
      await writePractice(this.store.folder, [...others, { playerId, key, streak, lines }]);
      this.#served = null;
    });
    return { advice, choice, streak };
  }

  async consult(layout: Input<'consult'>): Promise<View.Consultation> {
    const position = positionOf(layout);
    return { position, advice: await this.#thread.api.advise(position) };
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  #subject(playerId: string): Promise<Subject> {
    return this.#holding((profile) => {
      findPlayer(profile, playerId);
      const { players, history } = profile;
      return { folder: this.store.folder, lines: history.lines, playerId, players };
    });
  }

  #holding<Value>(work: (profile: Profile) => Value | Promise<Value>): Promise<Value> {
    return this.casino.exclusively(async () => work(await this.store.read()));
  }
}

function betOf({ setup }: RoundView, seat: number): number {
  return setup.game === 'goldduke' ? (setup.seats[seat]?.bet as number) : setup.bet;
}
