/** The plan of whoever is practising one at the table, and what it says to bet. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { planStanding } from '#shared/seating.ts';
import { bridge } from '#renderer/bridge.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { useRoom } from '#renderer/room.ts';
import { useBets } from '#renderer/table/bets.ts';
import { usePlayback } from '#renderer/table/playback.ts';

export const useBetPlan = defineStore('bet-plan', () => {
  const [room, playback, bets] = [useRoom(), usePlayback(), useBets()];

  /** Whoever is to bet or else the first at the table, of those with a plan for its game. */
  const planner = computed(() => {
    const table = playback.room?.table;
    if (table?.stakes !== 'dollars') return null;
    for (const seat of [table.seats[bets.bettor?.seat ?? -1], ...table.seats]) {
      const player = room.view?.players.find(({ id }) => id === seat?.playerId);
      const standing = player && planStanding(player, table.seating);
      if (!player?.betPlan || !standing) continue;
      const isBetting = seat === table.seats[bets.bettor?.seat ?? -1] && !seat?.mustRebuy;
      return { player, plan: player.betPlan, standing, isBetting };
    }
    return null;
  });

  const mayAsk = computed(() => {
    const { player, standing, isBetting } = planner.value ?? {};
    return playback.betweenRounds && !!isBetting && standing === 'holds' && player?.coach !== 'off';
  });
  const hinting = ref(false);
  watch([mayAsk, () => playback.round?.seedHash, () => planner.value?.player.id], () => {
    hinting.value = false;
  });

  const asked = useReply(() =>
    hinting.value && planner.value ? bridge.gradeBets({ bets: [] }) : null,
  );
  const hint = computed(() =>
    asked.value?.find(({ playerId }) => playerId === planner.value?.player.id),
  );

  return { planner, mayAsk, hinting, hint, problem: computed(() => asked.problem) };
});
