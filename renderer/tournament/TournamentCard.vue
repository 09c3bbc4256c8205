<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useTournament } from './tournament.ts';
import LobbyCard from '#renderer/lobby/LobbyCard.vue';
import { progressOf, titleOf } from './words.ts';

const tournament = useTournament();
const navigation = useNavigation();

const running = computed(() => (tournament.view?.phase === 'over' ? null : tournament.view));
/** The ladder's own card leads back to its event. */
const call = computed(() => {
  if (!running.value) return 'Set one up';
  return running.value.event ? 'After the ladder’s event' : 'Go on';
});
</script>

<template>
  <LobbyCard
    title="Tournament"
    :call="call"
    @choose="running ? navigation.show('table') : navigation.open('tournament')"
  >
    <template #picture><Trophy /></template>
    <template v-if="running && !running.event"
      >{{ titleOf(running) }}: {{ progressOf(running).now }}.</template
    >
    <template v-else>Two to seven players, and one winner.</template>
  </LobbyCard>
</template>
