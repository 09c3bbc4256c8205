<script setup lang="ts">
/** Puts the round being played on the felt, and between rounds the next bets. */
import { computed } from 'vue';
import type { Rulebook } from '#shared/room.ts';
import type { GoldDukeProgress } from '#shared/round.ts';
import type { GoldDukeTable } from '#shared/table.ts';
import { useBets } from '#renderer/stores/bets.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import { useRoom } from '#renderer/stores/room.ts';
import GoldDukeFelt from './GoldDukeFelt.vue';

const props = defineProps<{ table: GoldDukeTable; rulebook: Rulebook }>();
const room = useRoom();
const playback = usePlayback();
const bets = useBets();

const round = computed((): GoldDukeProgress => {
  if (playback.round?.game === 'goldduke') return playback.round;
  const { game, seating, seats } = props.table;
  return { game, setup: { game, ties: seating.ties, seats }, events: [], question: null };
});

function stakeAt(seat: number): number {
  return bets.stakes.findIndex((stake) => stake.seat === seat);
}

const sitters = computed(() =>
  props.table.seats.map((sitter, seat) => ({
    ...sitter,
    bet: sitter.mustRebuy ? 0 : (bets.amounts[stakeAt(seat)] ?? sitter.bet),
  })),
);

function choose(seat: number): void {
  if (playback.betweenRounds && stakeAt(seat) >= 0) bets.select(stakeAt(seat));
}
</script>

<template>
  <GoldDukeFelt
    :round="round"
    :shown="playback.shown"
    :moving="playback.moving"
    :rulebook="rulebook"
    :four-colour="room.settings.fourColour"
    :sitters="playback.betweenRounds || playback.sweeping ? sitters : undefined"
    :betting-seat="playback.betweenRounds && table.seats.length > 1 ? bets.stake?.seat : null"
    @choose="choose"
  />
</template>
