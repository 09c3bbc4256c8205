<script setup lang="ts">
/** What the person who is betting has to make up or defend. */
import { computed } from 'vue';
import type { TournamentView } from '#shared/tournament.ts';
import { gapOf, standingOf } from './words.ts';

const props = defineProps<{ view: TournamentView }>();

const gap = computed(() => {
  const { view } = props;
  return gapOf(view, standingOf(view, view.seated[view.bettor ?? 0] ?? 0));
});
</script>

<template>
  <span class="small">{{ gap }}</span>
</template>

<style scoped>
span {
  color: var(--gold-light);
  font-weight: 500;
}
</style>
