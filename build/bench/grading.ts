/** Grades a history of blackjack from nothing, as the window asks for it: on the built review thread. */
import { App } from '../../e2e/support/app.ts';
import { call } from '../../e2e/support/calls.ts';
import { writeHistory } from '#host/review/testing/histories.ts';

const ROUNDS = 10_000;
const TARGET_SECONDS = 60;

const app = await App.create();
try {
  const playerId = await writeHistory(app.folder, { rounds: ROUNDS, gameOf: () => 'blackjack' });
  const page = await app.launch();
  await page.getByRole('button', { name: 'History' }).waitFor();
  const start = performance.now();
  await call(page, 'historyOverview', { playerId });
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `Grading ${ROUNDS.toLocaleString('en')} rounds of blackjack from nothing: ` +
      `${seconds.toFixed(1)} s   target: ${TARGET_SECONDS} s`,
  );
} finally {
  await app.dispose();
}
