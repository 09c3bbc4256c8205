<script setup lang="ts">
/** A game in the lobby. The whole tile chooses it; the slot is its picture. */
import { ArrowRight } from '@lucide/vue';
import { useId } from 'vue';
import { GAME_NAMES } from '#renderer/words.ts';
import type { Game } from '#shared/game.ts';
import AppButton from '../base/AppButton.vue';
import PlayerName from '../base/PlayerName.vue';

const LISTED = 3;

defineProps<{ game: Game; pitch: string; names: string[]; call: string }>();
defineEmits<{ choose: []; rules: []; seats: [] }>();
const id = useId();
</script>

<template>
  <div class="tile">
    <div class="choose baize">
      <span class="picture" aria-hidden="true"><slot /></span>
      <span class="name">{{ GAME_NAMES[game] }}</span>
      <span :id="id" class="pitch">{{ pitch }}</span>
      <div class="rules"><slot name="rules" /></div>
      <p :id="`${id}-seats`" class="seated small">
        <PlayerName v-for="name in names.slice(0, LISTED)" :key="name" :name="name" />
        <span v-if="names.length > LISTED">{{ names.length - LISTED }} more</span>
      </p>
      <button
        type="button"
        class="call"
        data-once
        :aria-label="GAME_NAMES[game]"
        :aria-describedby="`${id} ${id}-seats`"
        @click="$emit('choose')"
      >
        {{ call }} <ArrowRight aria-hidden="true" />
      </button>
    </div>
    <div class="more small">
      <AppButton variant="quiet" @click="$emit('rules')">How to play</AppButton>
      <AppButton variant="quiet" @click="$emit('seats')">Seats and house rules</AppButton>
    </div>
  </div>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: 0.7em;
  width: clamp(18.6em, 27vw, 24em);
}

.choose {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.45em;
  padding: 1.3em 1.2em 1.2em;
  text-align: center;
  border-radius: 1.6em;
  box-shadow:
    inset 0 0.2em 1.3em rgb(0 0 0 / 55%),
    0 0 0 0.07em #a9853f,
    0 0 0 0.5em #26170f,
    0 0 0 0.56em #3d2a1c,
    var(--shadow-high);
  transition: transform var(--glide) var(--ease);
}

.choose:hover {
  transform: translateY(-0.25em);
}

.picture {
  position: relative;
  width: 5.6em;
  height: 9.2em;
}

/* The cards of the picture fan out from their feet. */
.picture > :deep(*) {
  --turn: 0;
  position: absolute;
  border-radius: 6.8% / 4.9%;
  box-shadow: 0 0.2em 0.7em rgb(0 0 0 / 45%);
  transform: translateX(calc(var(--turn) * 2.4em)) rotate(calc(var(--turn) * var(--spread, 11deg)));
  transform-origin: 50% 120%;
  transition: transform var(--glide) var(--ease);
}

.picture > :deep(:first-child) {
  --turn: -1;
}

.picture > :deep(:last-child) {
  --turn: 1;
}

.choose:hover {
  --spread: 15deg;
}

.name {
  color: var(--gold-light);
  font: 600 2.1em / 1.1 var(--display);
}

.pitch {
  font-size: 0.95em;
  text-wrap: balance;
}

.rules {
  z-index: 1;
  margin-block: auto;
  font-size: 0.9em;
}

.rules :deep(p) {
  color: inherit;
}

.seated {
  display: flex;
  max-width: 100%;
  color: var(--gold-light);
  font-weight: 600;
  white-space: nowrap;
}

.seated > * + * {
  margin-left: 0.6em;
  padding-left: 0.6em;
  border-left: 1px solid var(--gold-dark);
}

.call {
  display: flex;
  align-items: center;
  gap: 0.45em;
  padding: 0.65em 1.5em;
  border-radius: 1.5em;
  background: var(--gold-leaf);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-weight: 600;
}

/* The button reaches over the whole tile. */
.call::after {
  content: '';
  position: absolute;
  inset: 0;
}

.more {
  display: flex;
  justify-content: center;
}

.more .button {
  padding: 0 0.7em;
}
</style>
