<script setup lang="ts">
/** Who sits here, and what they have. */
import { Bot } from '@lucide/vue';
import { formatDollars } from '#shared/numbers.ts';
import PlayerName from '../base/PlayerName.vue';

defineProps<{ name: string; cash: number; computer: string | null; lit: boolean }>();
</script>

<template>
  <div class="plate" :class="{ lit }">
    <p class="name">
      <Bot v-if="computer" role="img" :aria-label="`Computer (${computer})`" />
      <PlayerName :name="name" />
    </p>
    <p class="cash"><span class="visually-hidden">Bankroll </span>{{ formatDollars(cash) }}</p>
  </div>
</template>

<style scoped>
.plate {
  min-width: 0;
  padding: 0.3em 0.7em 0.35em;
  border-radius: 0.7em;
  background: linear-gradient(#1a2620, #0b130f);
  box-shadow:
    inset 0 0 0 0.07em var(--gold-line),
    var(--shadow);
  line-height: 1.25;
  text-align: center;
}

.name {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  font-size: 0.85em;
  font-weight: 600;
}

.name:has(.long) {
  margin-inline: -0.45em;
  font-size: 0.72em;
  line-height: 1.1;
}

.cash {
  color: var(--gold-light);
  font-weight: 700;
  white-space: nowrap;
}

.lit {
  background: var(--gold-leaf);
  box-shadow:
    0 0 1.2em rgb(246 226 168 / 45%),
    var(--shadow);
  color: var(--ink);
}

.lit .cash {
  color: inherit;
}
</style>
