export const common = {
  'common.verbatim': '{text}',
  'common.sentences': '{first} {second}',
  'goldduke.name': 'GoldDuke',
  'twenty-one.name': 'Twenty-One',
  'blackjack.name': 'Blackjack',
} as const;
