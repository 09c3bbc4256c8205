export const blackjackPlan = {
  'blackjack.ramp.badCount':
    'A ramp’s count is a whole number from {lowest, number, signed} to {highest, number, signed}, not "{given}".',
  'blackjack.ramp.badBet':
    'The bet at {count, number, signed} is whole dollars from {lowest, number, dollars} to {highest, number, dollars}, the table’s limits, not "{given}".',
  'blackjack.ramp.twice': 'The ramp has two bets at {count, number, signed}.',
  'blackjack.ramp.outOfOrder':
    'A ramp’s counts go up, but {count, number, signed} comes after {before, number, signed}.',
  'blackjack.ramp.tooLong': 'A ramp has at most {most} steps.',
} as const;
