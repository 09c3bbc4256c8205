/** The history's calls. They look back over the ledger, and never write to it. */
import type { Coach } from '#engine/coach.ts';
import { explainChoice, gradeChoice } from '#shared/advice-text.ts';
import { choiceOf } from '#shared/advice.ts';
import type { Input, Result } from '#shared/bridge.ts';
import type { Standard } from '#shared/coaching.ts';
import { Refusal } from '#shared/refusal.ts';
import { ROWS_PER_PAGE, type HistoryRow, type Moment } from '#shared/review.ts';
import { viewRound } from '../replay.ts';
import { describeGap } from '../saves/history-reader.ts';
import type { StoredTournament } from '../saves/tournament-schema.ts';
import { gradeSeat } from './grade.ts';
import { gapsIn, sumsOf, type GradedHistory } from './graded-history.ts';
import { readRound, standardOf, type Ledger } from './ledger.ts';
import { overviewOf } from './overview.ts';
import { countPassing, kindOf, passes } from './sums.ts';
import { reportOn } from './tournament-report.ts';
import { verifyHistory, verifyRound } from './verify.ts';

export type Reviewer = {
  [Name in 'historyOverview' | 'historyPage' | 'reviewRound' | 'verifyRound']: (
    ledger: Ledger,
    input: Input<Name>,
  ) => Promise<Result<Name>>;
} & {
  verifyHistory: typeof verifyHistory;
  tournamentReport(
    ledger: Ledger,
    tournament: StoredTournament,
  ): Promise<Result<'tournamentReport'>>;
};

export function createReviewer(coach: Coach, graded: GradedHistory): Reviewer {
  return {
    historyOverview: (ledger, { playerId }) =>
      graded.withFiles(ledger, (files) =>
        overviewOf(
          files.flatMap((file) => sumsOf(file, playerId) ?? []),
          gapsIn(files, ledger.lines).map((gap) => `${describeGap(gap)}.`),
        ),
      ),

    // The sums say which files hold the page, so only those are opened.
    historyPage: (ledger, { playerId, filter, page }) =>
      graded.withFiles(ledger, async (files) => {
        const [first, end] = [page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE];
        const rows: HistoryRow[] = [];
        let total = 0;
        for (const file of files.toReversed()) {
          const sums = sumsOf(file, playerId);
          const count = sums ? countPassing(sums, filter) : 0;
          if (count > 0 && total < end && total + count > first) {
            const own = await graded.rows(ledger.folder, file, playerId);
            const passing = own.map(({ row }) => row).filter((row) => passes(kindOf(row), filter));
            rows.push(...passing.reverse().slice(Math.max(first - total, 0), end - total));
          }
          total += count;
        }
        return { rows, total };
      }),

    async reviewRound(ledger, { playerId, line }) {
      const entry = await readRound(ledger, line);
      const seat = entry.setup.seats.findIndex((seat) => seat.playerId === playerId);
      if (seat < 0) throw new Refusal(`That player had no seat in round ${entry.round}.`);
      const checked = verifyRound(entry);
      const standard = standardOf(ledger, playerId);
      const { row, review } = gradeSeat(coach, entry, checked, seat, standard);
      const moments =
        review?.moments.map((moment) => withComment(coach, moment, { seat, standard, bet: row.bet })) ?? [];
      return {
        ...{ row, seat, seed: entry.seed, seedHash: entry.seedHash },
        round: checked.played && viewRound(entry, checked.played),
        review: review && { ...review, moments },
      };
    },

    async verifyRound(ledger, { line }) {
      const { problem } = verifyRound(await readRound(ledger, line));
      return problem === null ? { rounds: 1, problems: [] } : { rounds: 0, problems: [problem] };
    },

    verifyHistory,
    tournamentReport: (ledger, tournament) => reportOn(coach, ledger, tournament),
  };
}

function withComment(
  coach: Coach,
  moment: Moment,
  { seat, standard, bet }: { seat: number; standard: Standard; bet: number },
): Moment & { comment?: string } {
  if (moment.type !== 'decision') return moment;
  const { position, answer } = moment;
  const hint = coach.hint({ position, standard });
  // A reason speaks to the player, so an opponent's move gets none.
  const explain = moment.seat === seat ? explainChoice : gradeChoice;
  return { ...moment, comment: explain(position, hint, choiceOf(hint, answer), bet) };
}
