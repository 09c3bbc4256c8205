/** A night's refusals, its last rounds, and its place in the history. */
export const nightRun = {
  'nightRun.none': 'Nobody is at the Duke’s just now.',
  'nightRun.noneOf': '{name} has no night under way.',
  'nightRun.unfinished': '{name} has a night under way. Finish it, or give it up first.',
  'nightRun.isOver': 'This night is over.',
  'nightRun.notOver': 'This night is not over yet.',
  'nightRun.chooseFirst': 'Choose a favour first.',
  'nightRun.noChoice': 'No favour is on offer just now.',
  'nightRun.notOffered': 'That favour is not one of the three on offer.',
  'nightRun.noSuchLevel': 'There is no night {level}.',
  'nightRun.winFirst': 'Win night {level} first.',
  'nightRun.code.misshapen': 'A night’s code has {length} letters and digits.',
  'nightRun.code.mistyped': 'That code has a slip in it. Check each letter and digit.',

  'nightRun.reach.why':
    'It is the last round, and that is most likely to reach the goal: {chance}.',
  'nightRun.reach.never': 'That move cannot reach the goal.',
  'nightRun.reach.slip':
    '{grade, select, close {Close} inaccuracy {An inaccuracy} mistake {A mistake} other {A blunder}}: that move’s chance of the goal is {chance}.',

  'nightRun.history.name': 'Night {level} at the Duke’s',
  'nightRun.history.round': '{night}, table {table}, round {round}',
  'nightRun.history.ending':
    '{outcome, select, won {Beat the Duke.} lost {Lost at table {table}.} other {Given up at table {table}.}} Code {code}.',

  'nightRun.verify.line': '{place}: it does not follow from the night so far.',
  'nightRun.verify.profile': 'The profile and the history disagree about {name}’s nights.',
  'nightRun.contradiction': 'Its night does not fit its players or its open round.',
  'nightRun.cannotGoOn': '{name}’s night at the Duke’s cannot go on.',
} as const;
