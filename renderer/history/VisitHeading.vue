<script setup lang="ts">
import { computed } from 'vue';
import { gameName } from '#shared/game.ts';
import type { Visit } from '#shared/history.ts';
import { msg, say, t } from '#shared/words/say.ts';
import NetAmount from '#renderer/kit/NetAmount.vue';
import { formatTime } from '#renderer/kit/format.ts';

const props = defineProps<{ visit: Visit }>();

const name = computed(() => {
  const { event, game, tournament } = props.visit;
  if (tournament === null) return gameName(game);
  return event ?? msg('history.tournament', { game: gameName(game) });
});
</script>

<template>
  <h2>
    <span class="game">
      {{ say(name) }}
    </span>
    <NetAmount v-if="visit.tournament === null" class="net" :amount="visit.net" />
    <span class="when muted">{{
      t('history.visit', { time: formatTime(visit.start), rounds: visit.rounds })
    }}</span>
  </h2>
</template>

<style scoped>
h2 {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 1fr auto;
  padding: 0.45em 0.9em;
  border-bottom: 1px solid var(--line);
  background: var(--surface-sunk);
  font: 600 0.875em / 1.3 var(--text);
}

.game {
  color: var(--gold-light);
}

.net {
  grid-area: 1 / 2 / 3;
  align-self: center;
}

.when {
  grid-column: 1;
  font-size: 0.84em;
  font-weight: 400;
}
</style>
