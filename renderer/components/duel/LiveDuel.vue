<script setup lang="ts">
/** Puts the round being played on the felt, and between rounds the next bet. */
import { computed } from 'vue';
import type { Rulebook } from '#shared/room.ts';
import type { DuelProgress } from '#shared/round.ts';
import type { DuelTable } from '#shared/table.ts';
import { useBets } from '#renderer/stores/bets.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import DuelFelt from './DuelFelt.vue';

const props = defineProps<{ table: DuelTable; rulebook: Rulebook }>();
const playback = usePlayback();
const bets = useBets();

const round = computed((): DuelProgress => {
  if (playback.round?.game === 'twenty-one') return playback.round;
  const { game, seating, leader, bet, seats } = props.table;
  const setup = { game, mode: seating.mode, leader, bet, seats };
  return { game, setup, events: [], question: null };
});

const next = computed(() => ({
  duellists: props.table.seats,
  bet: props.table.winner === null ? (bets.amounts[0] ?? 0) : 0,
}));
</script>

<template>
  <DuelFelt
    :round="round"
    :shown="playback.shown"
    :moving="playback.moving"
    :rulebook="rulebook"
    :score="table.score"
    :next="playback.betweenRounds || playback.sweeping ? next : undefined"
  />
</template>
