export const tournamentChances = {
  'tournament.chances.toWin': 'to win',
  'tournament.chances.note':
    'The order of betting counts too, so equal chips need not have equal chances.',
  'tournament.chances.nextBet': 'Next',
  'tournament.chances.unknown': '…',
  'tournament.chances.byHabit': 'By habit',
  'tournament.chances.title': 'Chance of winning',
  'tournament.chances.slider': 'Chances of winning, round by round',
  'tournament.chances.choose': 'Choose a round to replay it',
  'tournament.chances.when':
    '{stage, select, start {At the start} end {At the end} playOff {In the play-off} other {After round {round}}}',
  'tournament.chances.tick': '{stage, select, start {Start} end {End} playOff {+} other {{round}}}',
  'tournament.chances.each': '{name} {chance}',
  'tournament.chances.reading': '{when}: {chances}',
  'tournament.chances.swing':
    '{cause, select, bet {{by}’s bet} move {{by}’s move} mixed {{by}’s choices and the cards} other {The cards}} took {name} from {before} to {after}.',
  'tournament.chances.ownSwing':
    '{cause, select, bet {A bet} move {A move} mixed {Costly choices and the cards} other {The cards}} took {name} from {before} to {after}.',
} as const;
