<script setup lang="ts">
/** A finished round in small: each side's cards and total, and what came of it. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import type { Example } from '#shared/lessons.ts';
import { describeResult, explainResults } from '#shared/games/narration.ts';
import type { Stakes } from '#shared/round.ts';
import { unitOf } from '#shared/units.ts';
import { say } from '#shared/words/say.ts';
import WholeSums from '#renderer/kit/WholeSums.vue';

const props = defineProps<{ example: Example; stakes: Stakes }>();
const round = computed(() => props.example.round);
const sides = computed(() => uiOf(round.value.game).sidesOf(round.value));
const unit = computed(() => unitOf({ ...round.value.setup, stakes: props.stakes }));
const verdict = computed(
  () => explainResults(round.value).map((result) => describeResult(result, unit.value))[0] ?? '',
);
</script>

<template>
  <figure class="baize" :style="uiOf(round.game).baize">
    <figcaption>
      <b>{{ say(example.title) }}</b>
      <span class="small"><WholeSums :text="verdict" /></span>
    </figcaption>
    <div class="sides">
      <div v-for="{ name, cards, total } in sides" :key="name" class="side">
        <div class="cards">
          <component :is="card" v-for="(card, index) in cards" :key="index" />
        </div>
        <p class="small">
          {{ name }} <b>{{ total }}</b>
        </p>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  gap: 0.4em;
  padding: 0.5em 0.7em 0.4em;
  border: 1px solid var(--gold-line);
  border-radius: var(--radius);
  text-align: center;
}

figcaption {
  display: grid;
  line-height: 1.3;
}

figcaption b {
  color: var(--gold-light);
  font-family: var(--display);
}

.sides {
  display: flex;
  justify-content: space-evenly;
  gap: 0.6em;
}

.side {
  display: grid;
  justify-items: center;
  gap: 0.2em;
}

.cards {
  display: flex;
}

.cards > * {
  width: 3.1em;
  filter: drop-shadow(-0.05em 0.05em 0.1em rgb(0 0 0 / 50%));
}

.cards > :not(:first-child) {
  margin-left: -1.1em;
}
</style>
