export const rules = {
  'rules.yes': 'Yes',
  'rules.no': 'No',
  'rules.byKey': 'The rule {name}',
  'rules.notOneOf': '{rule} is {choices}, not {given}.',
  'rules.notWithin': '{rule} is a whole number from {lowest} to {highest}, not {given}.',
  'rules.limits.notTwoSums':
    'The limits are the smallest bet and the largest, such as 25-2000, not "{given}".',
  'rules.limits.notWithin':
    'A limit is a whole number of dollars from {lowest, number, dollars} to {highest, number, dollars}, not {given, number, dollars}.',
  'rules.limits.reversed':
    'The smallest bet, {lowest, number, dollars}, cannot be more than the largest, {highest, number, dollars}.',
  'rules.conflict': '{first} and {second} do not go together.',
  'rules.line': '{phrases}.',
  'rules.title': 'Rules',
  'rules.game': 'Game',
  'rules.learnByPlaying': 'Learn it by playing',
  'rules.examples': 'Example hands, at a bet of {bet, number, dollars}',
  'rules.example.you': 'You',
  'rules.example.dealer': 'Dealer',
  'rules.forThisHand': 'For this hand',
  'rules.inTodaysDeal': 'In today’s deal',
  'rules.atThisTable': 'At this table',
  'rules.whereToChange': 'These are its house rules, which you can change under Seats.',
  'rules.page.beatTheDealer': 'Get closer to {target} than the dealer, without going over.',
  'rules.page.hitOrStand':
    'Hit to take another card, as often as you like, or stand to stop. Going over {target} is called busting, and loses whatever the dealer does next.',
  'rules.page.theCards': 'The cards',
  'rules.page.money': 'Money',
  'rules.page.bankroll': 'Your bankroll is all the play money that you have. {rebuy}',
} as const;
