<script setup lang="ts">
/** A favour's or a trick's picture, staged from the house's own cards and chips. It fills its box. */
import { computed } from 'vue';
import { faceOf } from '#shared/cards.ts';
import CasinoChip from '#renderer/kit/art/CasinoChip.vue';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import type { Scene } from './pictures.ts';

const { scene } = defineProps<{ scene: Scene }>();

const cards = computed(() => scene.cards?.split(' ').map(faceOf) ?? []);
/** From the middle of a row of so many. */
const turnOf = (index: number, count: number): number => index - (count - 1) / 2;
</script>

<template>
  <div class="scene pictured" :class="{ dealt: scene.cards }" aria-hidden="true">
    <div class="middle">
      <component :is="scene.emblem" v-if="scene.emblem" class="emblem" />
      <div
        v-for="(card, index) in cards"
        :key="index"
        class="leaf"
        :style="{ '--turn': turnOf(index, cards.length), '--count': cards.length }"
      >
        <PlayingCard :card="card" />
      </div>
      <div
        v-for="(value, index) in scene.chips"
        :key="index"
        class="coin"
        :style="{ '--turn': index }"
      >
        <CasinoChip :value="value" />
      </div>
      <div v-if="scene.isStruck" class="stroke"></div>
      <svg v-if="scene.seal" class="seal art-lettering" viewBox="-50 -50 100 100">
        <circle class="wax" r="44" pathLength="72" />
        <circle class="ring" r="37" />
        <text :y="scene.seal.length > 2 ? 14 : 17" :font-size="scene.seal.length > 2 ? 41 : 50">
          {{ scene.seal }}
        </text>
      </svg>
    </div>
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  overflow: hidden;
  container-type: size;
  background:
    radial-gradient(circle at 50% 58%, rgb(255 232 170 / 42%), transparent 62%),
    repeating-conic-gradient(from 4deg at 50% 62%, rgb(246 226 168 / 13%) 0 7deg, #0000 0 15deg),
    var(--enamel);
}

/* Everything in it is measured in its em, which is a tenth of the picture. */
.middle {
  position: absolute;
  top: 50%;
  left: 50%;
  font-size: min(10cqh, 9.6cqw);
}

.middle > * {
  position: absolute;
  translate: -50% -50%;
}

.emblem {
  top: -0.2em;
  width: 7em;
  height: 7em;
  color: var(--gold-light);
  filter: drop-shadow(0 0.15em 0.15em rgb(0 0 0 / 60%));
  fill: rgb(0 0 0 / 30%);
  stroke-width: 1.3;
}

.dealt .emblem {
  z-index: 1;
  top: -2.7em;
  width: 3.6em;
  height: 3.6em;
  fill: var(--enamel);
  stroke-width: 1.7;
}

.leaf {
  --step: min(2.3em, 4.6em / var(--count));
  width: 4.5em;
  border-radius: 0.3em;
  box-shadow: 0 0.1em 0.45em rgb(0 0 0 / 55%);
  transform: translateX(calc(var(--turn) * var(--step) * 0.7)) rotate(calc(var(--turn) * 7deg));
  transform-origin: 50% 110%;
}

.emblem ~ .leaf {
  top: 2.3em;
}

.coin {
  top: calc(50cqh - 1.8em - var(--turn) * 0.25em);
  left: calc(max(1.8em - 50cqw, -4em) + var(--turn) * 1.3em);
  width: 2.9em;
  border-radius: 50%;
  box-shadow: 0 0.15em 0.3em rgb(0 0 0 / 65%);
}

.stroke {
  width: 10em;
  height: 0.65em;
  border-radius: 1em;
  background: #d8303c;
  box-shadow:
    0 0 0 0.12em var(--ivory),
    0 0.2em 0.4em rgb(0 0 0 / 60%);
  rotate: -32deg;
}

.seal {
  z-index: 1;
  top: calc(50cqh - 2.2em);
  left: min(50cqw - 2.15em, 4.2em);
  width: 4em;
  filter: drop-shadow(0 0.1em 0.2em rgb(0 0 0 / 60%));
  font-weight: 700;
  rotate: -8deg;
  text-anchor: middle;
}

.wax {
  fill: var(--gold);
  stroke: var(--gold);
  stroke-dasharray: 0 4;
  stroke-linecap: round;
  stroke-width: 12;
}

.ring {
  fill: var(--gold-light);
  stroke: var(--gold-dark);
  stroke-width: 2;
}

text {
  fill: var(--ink);
}
</style>
