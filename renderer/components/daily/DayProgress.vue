<script setup lang="ts">
/** The head of the panel beside a day's hand. It shows marks only once they are known. */
import { Check, X } from '@lucide/vue';
import { GAME_NAMES } from '#renderer/words.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import type { Game } from '#shared/game.ts';

defineProps<{ game: Game; hand: number; marks?: boolean[] }>();
</script>

<template>
  <div class="progress">
    <div role="status">
      <p class="eyebrow">Hand {{ hand + 1 }} of {{ HANDS_A_DAY }}</p>
      <h2>{{ GAME_NAMES[game] }}</h2>
    </div>
    <div class="hands" aria-hidden="true">
      <span
        v-for="(_, index) in HANDS_A_DAY"
        :key="index"
        :class="{ past: !marks && index < hand, here: index === hand }"
      >
        <Check v-if="marks?.[index]" class="right" />
        <X v-else-if="marks" class="missed" />
      </span>
    </div>
  </div>
</template>

<style scoped>
.progress {
  display: grid;
  gap: 0.6em;
  padding: 1em;
  border-bottom: 1px solid var(--line);
}

h2 {
  margin-top: 0.25em;
  color: var(--gold-light);
  font-size: 1.3em;
}

.hands {
  display: flex;
  gap: 0.2em;
}

span {
  display: grid;
  flex: 1;
  place-items: center;
  min-width: 0;
  aspect-ratio: 5 / 7;
  border: 1px solid var(--line-strong);
  border-radius: 0.2em;
}

.lucide {
  width: 0.9em;
}

.past {
  background: var(--line-strong);
}

.here {
  border-color: var(--gold-light);
  box-shadow: 0 0 0 1px var(--gold-light);
}

.right {
  color: var(--win);
}

.missed {
  color: var(--lose);
}
</style>
