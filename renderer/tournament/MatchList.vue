<script setup lang="ts">
/** Every match in order of play, with those that nobody saw: walkovers, and the computers' own. */
import type { TournamentView } from '#shared/tournament.ts';
import { describeMeeting } from './words.ts';

defineProps<{ view: TournamentView }>();
</script>

<template>
  <ol>
    <li v-for="(each, at) in view.meetings" :key="at" :class="{ muted: each.winner === null }">
      {{ describeMeeting(view, each) }}
    </li>
  </ol>
</template>

<style scoped>
li {
  padding-block: 0.15em;
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line);
}
</style>
