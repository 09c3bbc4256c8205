<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { ref } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { whyOf } from '#shared/refusal.ts';
import type { Seating } from '#shared/table.ts';
import { say, t } from '#shared/words/say.ts';

const props = defineProps<{ draft: Seating }>();

const working = ref(false);
const lines = computedAsync(
  () =>
    uiOf(props.draft.game)
      .odds(props.draft)
      .catch((error) => [t('lobby.oddsUnknown'), say(whyOf(error))]),
  [],
  { evaluating: working },
);
</script>

<template>
  <div class="odds small" role="status" :aria-label="t('lobby.odds')">
    <h3 class="eyebrow"><Scale aria-hidden="true" /> {{ t('lobby.odds') }}</h3>
    <p v-if="working" class="muted">{{ t('lobby.oddsPending') }}</p>
    <template v-else>
      <p class="headline">{{ lines[0] }}</p>
      <p v-for="line in lines.slice(1)" :key="line">{{ line }}</p>
    </template>
  </div>
</template>

<style scoped>
.odds {
  display: grid;
  align-content: start;
  gap: 0.5em;
  min-height: 13em;
  padding: 1.1em 1.2em;
  border-radius: var(--radius);
  background: var(--surface-raised);
}

.headline {
  color: var(--gold-light);
  font: 600 1.45em / 1.2 var(--display);
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.5em;
  color: var(--gold);
  font-size: 0.88em;
}
</style>
