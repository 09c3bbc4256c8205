/** Sitting down: what has been chosen in the lobby, and asking before a match is ended. */
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Game, Rules } from '#shared/game.ts';
import { FIRST_PLAYER } from '#shared/names.ts';
import type { RoomView } from '#shared/room.ts';
import { peopleAt, sameMatch, withPeople } from '#shared/seating.ts';
import type { Seating } from '#shared/table.ts';
import { beginMoment } from '../input/moment.ts';
import { GAME_NAMES } from '../words.ts';
import { useConfirmation } from './confirmation.ts';
import { NOT_DONE, useRoom, type Receipt } from './room.ts';

export const useTables = defineStore('tables', () => {
  const room = useRoom();
  const confirmation = useConfirmation();
  const view = computed(() => room.view as RoomView);

  /** Until someone is ticked or added in the lobby, each game keeps its own people. */
  const chosen = ref<string[] | null>(null);
  const rules = ref<Partial<Record<Game, Rules>>>({});

  const party = computed({
    get(): string[] {
      const { table, players, tournament } = view.value;
      const ids = players.map(({ id }) => id);
      if (chosen.value && !room.roundIsOpen) return chosen.value.filter((id) => ids.includes(id));
      return table ? peopleAt(tournament?.plan ?? table.seating) : ids.slice(0, 1);
    },
    set: (playerIds) => (chosen.value = playerIds),
  });

  /** Whoever is added has come to play, in place of a first player whom nobody has claimed. */
  function join(playerId: string): void {
    const { table, players } = view.value;
    const isUnclaimed = !chosen.value && !table && players[0]?.name === FIRST_PLAYER;
    chosen.value = [...new Set([...(isUnclaimed ? [] : party.value), playerId])];
  }

  /** What Play would seat. */
  function seatingOf(game: Game): Seating | undefined {
    const { usualSeatings, rulebook, players } = view.value;
    const usual = usualSeatings?.[game];
    if (!usual || room.roundIsOpen) return usual;
    const seating = { ...usual, rules: rules.value[game] ?? usual.rules };
    if (!chosen.value || party.value.length === 0) return seating;
    return withPeople(seating, party.value, rulebook.games[game], players);
  }

  function endsMatch(seating: Seating): boolean {
    const { usualSeatings, unfinishedMatches } = view.value;
    const usual = usualSeatings?.[seating.game];
    return unfinishedMatches.includes(seating.game) && !!usual && !sameMatch(usual, seating);
  }

  /** The name of a game in which this player has an unfinished match. */
  function matchOf(playerId: string): string | undefined {
    const { usualSeatings, unfinishedMatches } = view.value;
    const game = unfinishedMatches.find(
      (each) => usualSeatings && peopleAt(usualSeatings[each]).includes(playerId),
    );
    return game && GAME_NAMES[game];
  }

  async function takeSeats(seating: Seating): Promise<Receipt> {
    const doubt = {
      title: 'End the match?',
      text: `Your match of ${GAME_NAMES[seating.game]} is unfinished. Other seats or rules start a new one, and its score is lost.`,
      yes: 'Start a new match',
      no: 'Keep the match',
    };
    if (endsMatch(seating) && !(await confirmation.ask(doubt))) return NOT_DONE;
    const receipt = await room.takeSeats(seating);
    if (receipt.done) beginMoment();
    return receipt;
  }

  async function rebuy(playerId: string): Promise<Receipt> {
    const match = matchOf(playerId);
    const doubt = {
      title: 'Concede the match?',
      text: `A rebuy now gives the unfinished match of ${match} to the other player.`,
      yes: 'Rebuy and concede',
      no: 'Keep the match',
    };
    return match && !(await confirmation.ask(doubt)) ? NOT_DONE : room.rebuy(playerId);
  }

  /** Leaves each game with its own people and rules again. */
  function forgetChoices(): void {
    [chosen.value, rules.value] = [null, {}];
  }

  return { party, rules, join, seatingOf, endsMatch, matchOf, takeSeats, rebuy, forgetChoices };
});
