export const today = {
  'today.notToday': 'The deal of {date} is not today’s.',
  'today.shareLine': 'GoldDuke {date}: {right}/{hands} {dots}',
  'today.scores': 'Everyone’s scores',
  'today.result': 'Result',
  'today.missed':
    '{missed, plural, =0 {A perfect day.} one {# hand to learn from.} other {# hands to learn from.}}',
  'today.chooseHand': 'Choose a hand to see why.',
  'today.covered': 'The answers are covered, since {name} still has a try.',
  'today.uncover': 'Show {name}’s answers',
  'today.turnOf': '{name}’s turn',
  'today.youChose': 'You chose:',
  'today.better': 'Better: {move}',
  'today.share': 'A line to share',
  'today.copied': 'Copied',
  'today.copy': 'Copy',
  'today.title': 'Today’s deal',
  'today.oneAnswer':
    'Only this move is marked, however the cards then fall. If you leave, your place is kept.',
  'today.unlucky': 'The right move, and bad luck. Your point stands.',
  'today.lucky': 'A lucky win. The point goes by the move.',
  'today.lookAway':
    'Each answer is marked at once, so anyone who still has a try should look away.',
  'today.rules': 'How to play',
  'today.record': '{days, plural, one {# day} other {# days}} played. Your best is {best}.',
  'today.calendar': 'Calendar',
  'today.earlier': 'Earlier month',
  'today.later': 'Later month',
  'today.previous': 'Previous hand',
  'today.back': 'Back to the score',
  'today.hand': 'Hand {hand} of {hands}',
  'today.about':
    '{hands} hands from all three games, and everyone gets the same. You play each one out, and score for finding its best move.',
  'today.oneTry':
    '{name} has one try, with no hints and nothing at stake. You can stop, and go on later.',
  'today.shuffling': 'Shuffling…',
  'today.begin': '{people, plural, =1 {Begin} other {Begin as {name}}}',

  'today.card.about':
    '{people, plural, =1 {{hands} hands, one try.} other {{hands} hands wait for {name}.}}',
  'today.card.begun':
    '{people, plural, =1 {{answered} of {hands} answered.} other {{name}: {answered} of {hands} answered.}}',
  'today.card.scored':
    '{people, plural, =1 {{score} of {hands} right.} other {{name}: {score} of {hands} right.}}',

  'today.day.scored': '{name}: {score} of {hands}',
  'today.day.begun': '{name}: unfinished',
  'today.day.open': '{name}: to play',

  'today.record.none': 'Each day’s score is kept here.',
} as const;
