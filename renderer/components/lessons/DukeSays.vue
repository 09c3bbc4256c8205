<script setup lang="ts">
/** The teacher's words, which are null while the cards move. */
import WholeSums from '../base/WholeSums.vue';
import { DUKE } from '../people/figures.ts';
import PlayerPortrait from '../people/PlayerPortrait.vue';

defineProps<{ words: string | null; correction?: string; repeats: number }>();
</script>

<template>
  <div class="speech">
    <PlayerPortrait class="face" :name="DUKE" :player-id="null" facing="right" />
    <div class="bubble" :class="{ correcting: correction }" role="status" aria-label="The Duke">
      <!-- A new key shows and says a correction again, when the same slip is made twice. -->
      <p v-if="correction" :key="repeats">
        <strong>Not this time.</strong> <WholeSums :text="correction" />
      </p>
      <p v-else-if="words" :key="words"><WholeSums :text="words" /></p>
    </div>
  </div>
</template>

<style scoped>
.speech {
  display: flex;
  align-items: center;
  gap: 0.9em;
  width: min(100%, 50em);
  margin: 0 auto;
}

.speech > .face {
  flex: none;
  width: 4.2em;
}

.bubble {
  position: relative;
  display: grid;
  flex: 1;
  align-items: center;
  align-self: stretch;
  padding: 0.5em 1em;
  border: 1px solid var(--edge);
  border-radius: 0.8em;
  background: var(--surface-raised);
  --edge: var(--gold-line);
}

.bubble::before {
  content: '';
  position: absolute;
  top: calc(50% - 0.4em);
  left: calc(-0.4em - 1px);
  width: 0.8em;
  height: 0.8em;
  border: solid var(--edge);
  border-width: 0 0 1px 1px;
  background: inherit;
  rotate: 45deg;
}

.correcting {
  --edge: var(--attack);
}

strong {
  color: var(--attack);
}

p {
  animation: rise var(--glide) var(--ease);
}
</style>
