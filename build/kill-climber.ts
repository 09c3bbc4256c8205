/**
 * The kill test's player on the ladder, which the terminal does not play. It enters event after
 * event in the folder given, and prints each round, entry and prize once it is saved.
 */
import { canRebuy } from '#engine/money.ts';
import { Casino } from '#host/room/casino.ts';
import { postingsOf, type Entry } from '#host/saves/entries.ts';
import { FolderStore } from '#host/saves/store.ts';
import type { Profile } from '#host/saves/profile.ts';
import { asyncCoach } from '#host/testing/coach.ts';
import { viewLadder } from '#host/tournament/ladder.ts';
import { hasLineDue } from '#host/tournament/tournament.ts';
import type { RoomView } from '#shared/room.ts';

class ReportingStore extends FolderStore {
  override async write(profile: Profile, entry?: Entry): Promise<void> {
    await super.write(profile, entry);
    if (entry?.type !== 'round' && entry?.type !== 'entry' && entry?.type !== 'prize') return;
    const seats =
      entry.type === 'round'
        ? entry.results.map(({ cash }) => ({ bankroll: cash }))
        : postingsOf(entry);
    console.log(JSON.stringify({ seats, isEnding: hasLineDue(profile) }));
  }
}

const casino = new Casino(new ReportingStore(process.argv[2] as string), asyncCoach);

/** The dearest event that is open, of each game in turn. */
async function enter({ revision, players: [player] }: RoomView): Promise<RoomView> {
  const { id: playerId, bankroll } = player as RoomView['players'][number];
  if (canRebuy(bankroll)) return casino.send('rebuy', { revision, playerId });
  const { climbs } = await casino.withProfile((profile) => viewLadder(profile, playerId));
  const event = climbs[revision % climbs.length]?.events.findLast(({ obstacle }) => !obstacle);
  return casino.send('enterEvent', { revision, playerId, event: event?.id as string });
}

async function step(room: RoomView): Promise<RoomView> {
  const { revision, tournament, table } = room;
  if (!tournament || tournament.phase === 'over') return enter(room);
  if (tournament.mayPlayOut && tournament.phase !== 'playing') {
    return casino.send('playOut', { revision });
  }
  const bettor = table?.seats[tournament.bettor ?? -1];
  // Large bets end an event soon, and win it often enough.
  if (bettor) return casino.send('deal', { revision, bets: [bettor.maxBet] });
  const question = table?.round?.question;
  if (!question) return casino.send('deal', { revision, bets: [] });
  const answer = await asyncCoach.move('perfect', question.position);
  return casino.send('answer', { revision, seat: question.seat, answer });
}

await casino.claim();
let room = await casino.welcome('Noah');
// As the terminal does, and so that it cannot outlive the test.
process.stdin.on('end', () => process.exit()).resume();
for (;;) room = await step(room);
