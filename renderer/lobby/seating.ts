/** Sitting down: what has been chosen in the lobby, and asking before a match is ended. */
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { gameName, type Game, type Rules } from '#shared/game.ts';
import { FIRST_PLAYER } from '#shared/names.ts';
import type { People, RoomView } from '#shared/room.ts';
import { peopleAt, sameMatch, withPeople } from '#shared/seating.ts';
import type { Seating } from '#shared/table.ts';
import { t } from '#shared/words/say.ts';
import { beginMoment } from '#renderer/kit/input.ts';
import { useConfirmation } from '#renderer/kit/confirmation.ts';
import { NOT_DONE, useRoom, type Receipt } from '#renderer/room.ts';

type Ticks = { party: string[] } & Pick<People, 'satWith'>;

export const useSeating = defineStore('seating', () => {
  const room = useRoom();
  const confirmation = useConfirmation();
  const view = computed(() => room.view as RoomView);

  const rules = ref<Partial<Record<Game, Rules>>>({});
  const inLobby = ref(false);

  const known = (ids: string[]): string[] =>
    ids.filter((id) => view.value.players.some((player) => player.id === id));

  /** Where the ticks are of nobody in this room, they are of everyone who has a seat. */
  const ticks = computed((): Ticks => {
    const { party: kept, satWith } = room.people;
    if (kept && (kept.length === 0 || known(kept).length > 0)) return { party: kept, satWith };
    const { usualSeatings, unfinishedMatches } = view.value;
    const party = [...new Set(Object.values(usualSeatings ?? {}).flatMap(peopleAt))];
    return { party, satWith: Object.fromEntries(unfinishedMatches.map((game) => [game, party])) };
  });

  /** Who is ticked. Sitting down ticks whoever has a seat, and unticks nobody. */
  const party = computed({
    get: () => known(ticks.value.party),
    set: (playerIds) => void room.choosePeople({ ...ticks.value, party: [...playerIds] }),
  });

  /** Whoever is added has come to play, in place of a first player whom nobody has claimed. */
  function join(playerId: string): void {
    const { table, players } = view.value;
    const isUnclaimed = !room.people.party && !table && players[0]?.name === FIRST_PLAYER;
    party.value = [...new Set([...(isUnclaimed ? [] : party.value), playerId])];
  }

  /** What Play would seat. A table that is being played at is as it stands. */
  function seatingOf(game: Game): Seating | undefined {
    const { usualSeatings, table, tournament } = view.value;
    const usual = usualSeatings?.[game];
    const isInUse = !tournament && table?.game === game && (room.roundIsOpen || !inLobby.value);
    if (!usual || isInUse) return usual;
    const seating = { ...usual, rules: rules.value[game] ?? usual.rules };
    const [ticked, then] = [party.value, known(ticks.value.satWith[game] ?? [])];
    const stands =
      then.length === ticked.length &&
      [...then, ...peopleAt(usual)].every((id) => ticked.includes(id));
    if (stands || ticked.length === 0) return seating;
    return withPeople(seating, ticked, view.value);
  }

  function endsMatch(seating: Seating): boolean {
    const { usualSeatings, unfinishedMatches } = view.value;
    const usual = usualSeatings?.[seating.game];
    return unfinishedMatches.includes(seating.game) && !!usual && !sameMatch(usual, seating);
  }

  /** A game in which this player has an unfinished match. */
  function matchOf(playerId: string): Game | undefined {
    const { usualSeatings, unfinishedMatches } = view.value;
    return unfinishedMatches.find(
      (each) => usualSeatings && peopleAt(usualSeatings[each]).includes(playerId),
    );
  }

  /** The other games' tables change with it, or nothing does. */
  async function takeSeats(seating: Seating, others: Seating[] = []): Promise<Receipt> {
    const all = [...others, seating];
    for (const { game } of all.filter(endsMatch)) {
      const doubt = {
        title: t('lobby.endMatch.title'),
        text: t('lobby.endMatch.text', { game: gameName(game) }),
        yes: t('lobby.endMatch.yes'),
        no: t('lobby.keepMatch'),
      };
      if (!(await confirmation.ask(doubt))) return NOT_DONE;
    }
    const [before, { satWith }] = [party.value, ticks.value];
    const receipt = await room.send('takeSeats', { seating, others });
    if (!receipt.done) return receipt;
    const ticked = [...new Set([...before, ...all.flatMap(peopleAt)])];
    const sat = Object.fromEntries(all.map(({ game }) => [game, ticked]));
    void room.choosePeople({ party: ticked, satWith: { ...satWith, ...sat } });
    beginMoment();
    return receipt;
  }

  async function rebuy(playerId: string): Promise<Receipt> {
    const game = matchOf(playerId);
    const doubt = game && {
      title: t('lobby.concede.title'),
      text: t('lobby.concede.text', { game: gameName(game) }),
      yes: t('lobby.concede.yes'),
      no: t('lobby.keepMatch'),
    };
    return doubt && !(await confirmation.ask(doubt)) ? NOT_DONE : room.send('rebuy', { playerId });
  }

  /** Leaves each game with its own rules again. */
  function forgetChoices(): void {
    rules.value = {};
  }

  return {
    party,
    rules,
    inLobby,
    join,
    seatingOf,
    endsMatch,
    matchOf,
    takeSeats,
    rebuy,
    forgetChoices,
  };
});
