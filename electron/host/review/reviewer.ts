import type { Advice } from '#shared/advice.ts';
import type { TieRule } from '#shared/games.ts';
import type { Position } from '#shared/position.ts';
import { ROWS_PER_PAGE } from '#shared/review.ts';
import type * as View from '#shared/review.ts';
import { Coach } from '#engine/coach.ts';
import { closeCalls, positionOf } from '#engine/goldduke/set-positions.ts';
import { Queue } from '../queue.ts';
import { explainingFaults } from '../saves/files.ts';
import { describeGap } from '../saves/history-reader.ts';
import { verifyHistory, verifyRound } from '../verify.ts';
import { addDrills, chooseDrill, type OwnDrill, type SetDrill } from './drills.ts';
import { keyOf } from './grade.ts';
import { overviewOf } from './overview.ts';
import type { Practised } from './practice-record.ts';
import { setOut } from './puzzles.ts';
import { readRound, readRoundOf, reviewRound, type Subject } from './rounds.ts';
import { gapsIn, Shelf, type Ledger, type Progress, type Volume } from './shelf.ts';
import { countPassing, kindOf, passes, type Tally } from './tally.ts';

/** Looks back over the ledger, and never writes to it. It has a thread of its own. */
export class Reviewer {
  readonly #coach = new Coach();
  readonly #shelf: Shelf;
  readonly #queue = new Queue();
  #drills = { stamp: '', drills: [] as OwnDrill[] };

  constructor(onProgress: (progress: Progress) => void) {
    this.#shelf = new Shelf(this.#coach, onProgress);
  }

  overview(subject: Subject): Promise<View.Overview> {
    return this.#withVolumes(subject, (volumes) => {
      const gaps = gapsIn(volumes, subject.lines).map((gap) => `${describeGap(gap)}.`);
      const tallies = volumes.flatMap((volume) => tallyOf(volume, subject) ?? []);
      return overviewOf(tallies, gaps);
    });
  }

  /** The tallies say which files hold the page, so only those are opened. */
  page(subject: Subject, filter: View.HistoryFilter, page: number): Promise<View.HistoryPage> {
    return this.#withVolumes(subject, async (volumes) => {
      const [first, end] = [page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE];
      const rows: View.HistoryRow[] = [];
      let total = 0;
      for (const volume of volumes.toReversed()) {
        const tally = tallyOf(volume, subject);
        const count = tally ? countPassing(tally, filter) : 0;
        if (count > 0 && total < end && total + count > first) {
          const graded = await this.#shelf.rows(subject.folder, volume, subject.playerId);
          const passing = graded.map(({ row }) => row).filter((row) => passes(kindOf(row), filter));
          rows.push(...passing.reverse().slice(Math.max(first - total, 0), end - total));
        }
        total += count;
      }
      return { rows, total };
    });
  }

  async round(subject: Subject, line: number): Promise<View.RoundReview> {
    return reviewRound(this.#coach, await readRoundOf(subject, line), subject.playerId);
  }

  async verifyRound(ledger: Ledger, line: number): Promise<View.Verdict> {
    const problem = verifyRound(await readRound(ledger, line));
    return problem === null ? { rounds: 1, problems: [] } : { rounds: 0, problems: [problem] };
  }

  verifyHistory(folder: string): Promise<View.Verdict> {
    return verifyHistory(folder);
  }

  /** `ties` is the rule for close calls that the player has never met. */
  puzzle(
    subject: Subject,
    record: Practised[],
    ties: TieRule,
  ): Promise<Omit<View.Puzzle, 'notice' | 'bet'> & { key: string }> {
    return this.#withVolumes(subject, async (volumes) => {
      const spare = (): SetDrill[] =>
        closeCalls(this.#coach, ties).map((layout) => {
          return { key: keyOf(positionOf(layout)), kind: 'close-call', layout };
        });
      const own = await this.#ownDrills(subject, volumes);
      const { drill, ...standing } = chooseDrill(own, spare, record);
      const past = 'past' in drill ? drill.past : null;
      const round = await setOut(subject, drill);
      return { ...standing, key: drill.key, kind: drill.kind, past, round };
    });
  }

  advise(position: Position): Advice {
    return this.#coach.advise(position);
  }

  /** The costliest first. It takes the whole history, so it is kept until that changes. */
  async #ownDrills({ folder, playerId }: Subject, volumes: Volume[]): Promise<OwnDrill[]> {
    const stamp = [playerId, ...volumes.map(({ stamp }) => stamp)].join();
    if (stamp === this.#drills.stamp) return this.#drills.drills;
    const found = new Map<string, OwnDrill>();
    for (const volume of volumes.filter((volume) => tallyOf(volume, { playerId }))) {
      for (const row of await this.#shelf.rows(folder, volume, playerId)) addDrills(found, row);
    }
    const drills = [...found.values()].sort((a, b) => b.past.cost - a.past.cost);
    this.#drills = { stamp, drills };
    return drills;
  }

  /** One at a time, so that two screens never grade the same file. */
  #withVolumes<Value>(
    ledger: Ledger,
    work: (volumes: Volume[]) => Value | Promise<Value>,
  ): Promise<Value> {
    return this.#queue.run(() =>
      explainingFaults(`Cannot read the history in ${ledger.folder}`, async () =>
        work(await this.#shelf.volumes(ledger)),
      ),
    );
  }
}

function tallyOf({ tallies }: Volume, { playerId }: { playerId: string }): Tally | undefined {
  return tallies.find((tally) => tally.playerId === playerId);
}
