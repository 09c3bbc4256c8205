export const winning = {
  'winning.bet': 'Bet {bet, number, chips}.',
  'winning.bet.safe':
    '{rivals, plural, =1 {Even if you lose and {name} wins, you still lead.} other {Even if you lose and {name} wins, you stay ahead of {name}.}}',
  'winning.bet.covers':
    '{rivals, plural, =1 {If you both win, you still lead.} other {You stay ahead of {name} if you both win.}}',
  'winning.bet.passes':
    '{rivals, plural, =1 {If you both win, you take the lead.} other {You pass {name} if you both win.}}',
  'winning.bet.holdsBack':
    '{rivals, plural, =1 {You hold back more than {name}: if you both lose, you lead.} other {You hold back more than {name}, and are ahead if you both lose.}}',
  'winning.bet.doubles':
    '{rivals, plural, =1 {Doubled, it takes the lead if you both win.} other {Doubled, it passes {name} if you both win.}}',
  'winning.bet.swings':
    '{rivals, plural, =1 {If you win and {name} loses, you take the lead.} other {If you win and {name} loses, you pass {name}.}}',
  'winning.bet.keeps':
    '{rivals, plural, =1 {Even if you lose, you keep more than {name} has now.} other {Even if you lose, you keep more than anyone else has now.}}',
  'winning.bet.coversAny':
    '{rivals, plural, =1 {If you both win, you still lead, whatever {name} bets.} other {You stay ahead of {name} if you both win, whatever the bet.}}',
  'winning.bet.reaches': 'A win takes you past the {chips, number, chips} that {name} has now.',
  'winning.bet.chases': 'You have {gap, number, chips} to make up on {name}.',
  'winning.bet.sits': 'You lead, and risking more does not clearly help.',
  'winning.bet.waits': 'No larger bet gives a clearly better chance.',
  'winning.bet.best': 'No other bet gives a clearly better chance.',

  'winning.move.best': 'It is the chart’s move, and gives the best chance of first place.',
  'winning.move.bestExactly': 'It gives the best chance of first place: {chance}.',
  'winning.move.even': 'It is the chart’s move, and no other gives a clearly better chance.',
  'winning.move.won': 'First place is then certain.',
  'winning.move.lost': 'First place is out of reach, so play by the chart.',
  'winning.move.cannotCatch': 'The chart says “{chart}”, but that cannot catch {name}.',
  'winning.move.cannotWin': 'The chart says “{chart}”, but that cannot take first place.',
  'winning.move.makesSure': 'The chart says “{chart}”, but this makes first place certain.',
  'winning.move.tooLittle':
    'The chart says “{chart}”, but that wins too little to pass {name} if you both win.',
  'winning.move.safer': 'The chart says “{chart}”, but you lead, and this puts less at stake.',
  'winning.move.bolder':
    'The chart says “{chart}”, but you are {gap, number, chips} behind {name}, and this can win more.',
  'winning.move.likelier':
    'The chart says “{chart}”, but with these chips and bets, this takes first place more often.',
  'winning.move.better':
    'The chart says “{chart}”, but that takes first place {theirs} of the time, and this {ours}.',

  'winning.rival': 'Rival {number}',
  'winning.yourSeat': 'Your seat',

  'winning.duke.plays': 'Plays every hand for first place, and leaves the chart when that helps.',
  'winning.duke.bets': 'Bets whatever gives him the best chance of first place.',
  'winning.duke.invite': 'Invite the Duke',
  'winning.duke.note': 'Plays to win',

  'winning.refusal.oneDuke': 'The Duke takes one seat only.',
  'winning.refusal.dukeNeedsChips': 'The Duke plays only in tournaments for chips.',
  'winning.refusal.noBets': '{game} has no tournament for chips.',
  'winning.refusal.runners':
    'A tournament has from {lowest} to {highest} players, and this has {count}.',
  'winning.refusal.rounds': 'The rounds left are a whole number from 1 to {most}, not {rounds}.',
  'winning.refusal.chips':
    '{name} needs at least {lowest, number, chips} chips to play, and cannot have {chips}.',
  'winning.refusal.stake':
    '{name} can stake from {lowest, number, chips} to {highest, number, chips} chips, not {bet}.',
  'winning.refusal.betMissing': '{name} must have a stake, as the cards are dealt.',
  'winning.refusal.allPlaced': 'Every bet is placed already.',
  'winning.refusal.playedEarly': '{name} cannot have a total before the cards are dealt.',
  'winning.refusal.total': 'A hand ends on a total from {lowest} to {highest}, not {total}.',
} as const;
