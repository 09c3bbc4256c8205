<script setup lang="ts">
/** A round of either game on its own table, after `shown` of its events. It needs no store. */
import type { Rulebook } from '#shared/room.ts';
import type { RoundProgress } from '#shared/round.ts';
import DuelFelt from '../duel/DuelFelt.vue';
import GoldDukeFelt from '../goldduke/GoldDukeFelt.vue';

defineProps<{ round: RoundProgress; shown: number; rulebook: Rulebook; fourColour?: boolean }>();
</script>

<template>
  <GoldDukeFelt
    v-if="round.game === 'goldduke'"
    :round="round"
    :shown="shown"
    :rulebook="rulebook"
    :four-colour="fourColour"
  />
  <DuelFelt v-else :round="round" :shown="shown" :rulebook="rulebook" />
</template>
