/** Sitting down: what has been chosen in the lobby, and asking before a match is ended. */
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { gameName, type Game, type Rules } from '#shared/game.ts';
import type { RoomView } from '#shared/room.ts';
import { peopleAt, sameMatch, withPeople } from '#shared/seating.ts';
import type { Seating } from '#shared/table.ts';
import { t } from '#shared/words/say.ts';
import { beginMoment } from '#renderer/kit/input.ts';
import { useConfirmation } from '#renderer/kit/confirmation.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { NOT_DONE, useRoom, type Receipt } from '#renderer/room.ts';

export const useSeating = defineStore('seating', () => {
  const room = useRoom();
  const playing = usePlaying();
  const confirmation = useConfirmation();
  const view = computed(() => room.view as RoomView);

  const rules = ref<Partial<Record<Game, Rules>>>({});
  const inLobby = ref(false);

  /** What Play would seat. A table that is being played at is as it stands. */
  function seatingOf(game: Game): Seating | undefined {
    const { usualSeatings, table, tournament, night } = view.value;
    const usual = usualSeatings?.[game];
    const isInUse =
      !tournament && !night && table?.game === game && (room.roundIsOpen || !inLobby.value);
    if (!usual || isInUse) return usual;
    const seating = { ...usual, rules: rules.value[game] ?? usual.rules };
    if (playing.party.length === 0 || playing.isUnchangedFor(usual)) return seating;
    return withPeople(seating, playing.party, view.value);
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
    for (const { game } of [seating, ...others].filter(endsMatch)) {
      const doubt = {
        title: t('lobby.endMatch.title'),
        text: t('lobby.endMatch.text', { game: gameName(game) }),
        yes: t('lobby.endMatch.yes'),
        no: t('lobby.keepMatch'),
      };
      if (!(await confirmation.ask(doubt))) return NOT_DONE;
    }
    const before = playing.party;
    const receipt = await room.send('takeSeats', { seating, others });
    if (!receipt.done) return receipt;
    playing.noteSeats(before, [seating, ...others]);
    beginMoment();
    return receipt;
  }

  /** New money concedes an unfinished match, so that is asked about first. */
  async function mayConcede(playerId: string, by: 'rebuy' | 'restart'): Promise<boolean> {
    const game = matchOf(playerId);
    const doubt = game && {
      title: t('lobby.concede.title'),
      text: t('lobby.concede.text', { by, game: gameName(game) }),
      yes: t('lobby.concede.yes', { by }),
      no: t('lobby.keepMatch'),
    };
    return !doubt || confirmation.ask(doubt);
  }

  async function rebuy(playerId: string): Promise<Receipt> {
    return (await mayConcede(playerId, 'rebuy')) ? room.send('rebuy', { playerId }) : NOT_DONE;
  }

  async function restart(playerId: string, bankroll: number): Promise<Receipt> {
    return (await mayConcede(playerId, 'restart'))
      ? room.send('restart', { playerId, bankroll })
      : NOT_DONE;
  }

  /** Leaves each game with its own rules again. */
  function forgetChoices(): void {
    rules.value = {};
  }

  return {
    rules,
    inLobby,
    seatingOf,
    endsMatch,
    matchOf,
    takeSeats,
    mayConcede,
    rebuy,
    restart,
    forgetChoices,
  };
});
