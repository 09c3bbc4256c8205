/** What `simulate` adds for blackjack: the figures that a counter plans with. */
import { formatChance } from '#shared/advice-text.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import { MIN_BET } from '#engine/money.ts';
import type { Summary } from '#host/simulation/plan.ts';
import { gainOver, riskOfRuin } from '#host/simulation/risk.ts';
import type { MoreFigures } from '../../game.ts';

const ROUNDS = 100;
/** The risk turns on the mean, so it is also given for a mean this many standard errors out. */
const ERRORS = 2;

export function planning(summary: Summary, bankroll: number): MoreFigures {
  const { gain, deviation } = gainOver(ROUNDS, summary);
  const riskAt = (errors: number): number =>
    riskOfRuin(bankroll / MIN_BET, { ...summary, mean: summary.mean + errors * summary.stderr });
  const riskRange = [riskAt(ERRORS), riskAt(-ERRORS)];
  const [least, most] = riskRange.map((risk) => formatChance(risk, 1));
  const doubt = least === most ? '' : ` (${least} to ${most}, within ${ERRORS} standard errors)`;
  const [dollars, swing] = [formatNet(gain * MIN_BET, 2), formatDollars(deviation * MIN_BET, 2)];
  return {
    json: {
      gainPer100: gain,
      deviationPer100: deviation,
      bankroll,
      riskOfRuin: riskAt(0),
      riskRange,
    },
    rows: [
      [
        `Per ${ROUNDS} rounds`,
        `${dollars}, with a standard deviation of ${swing}, at a ${formatDollars(MIN_BET)} minimum`,
      ],
      ['Risk', `${formatChance(riskAt(0), 1)} of ever losing ${formatDollars(bankroll)}${doubt}`],
      ['', 'by exp(−2 × mean × bankroll ÷ variance), in endless play; certain without an edge'],
    ],
  };
}
