<script setup lang="ts">
/** The shoe from above: the cards on edge, pressed towards its mouth, with the cut card among them. */
import { computed } from 'vue';
import type { ShoeFrame } from '#shared/games/blackjack/frame.ts';
import { t } from '#shared/words/say.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';

const props = defineProps<{
  shoe: ShoeFrame;
  penetration: number;
  cut: boolean;
  labelled: boolean;
}>();

const share = computed(() => props.shoe.left / props.shoe.size);
/** How far behind the mouth the cut card lies, as a share of a full shoe. */
const toCut = computed(() => share.value - (1 - props.penetration / 100));
</script>

<template>
  <div class="shoe">
    <div class="box pictured" aria-hidden="true">
      <div class="mouth" data-place="deck"><PlayingCard :card="null" /></div>
      <div class="well">
        <div class="edges" :style="{ clipPath: `inset(0 ${100 - 100 * share}% 0 0)` }"></div>
        <div class="wedge" :style="{ left: `${100 * share}%` }"></div>
        <div
          v-if="penetration > 0 && toCut > 0"
          class="cut"
          :style="{ left: `${100 * toCut}%` }"
        ></div>
      </div>
      <div v-if="penetration > 0 && (cut || toCut <= 0)" class="cut-out"></div>
    </div>
    <p>
      {{ labelled ? t('blackjack.felt.inShoe', { cards: shoe.left }) : '' }}
      <b v-if="penetration > 0 && (cut || toCut <= 0)">{{ t('blackjack.felt.cutCardOut') }}</b>
    </p>
  </div>
</template>

<style scoped>
.shoe {
  display: grid;
  grid-template-columns: 6.8em;
  justify-items: center;
}

.box {
  position: relative;
  display: flex;
  gap: 0.15em;
  width: 9.4em;
  padding: 0.35em 1em 0.35em 0.35em;
  border-radius: 1.1em 0.45em 0.45em 1.1em;
  background: linear-gradient(#3a2418, #1a0f0a);
  box-shadow:
    inset 0 0 0 0.06em #a9853f,
    0 0.25em 0.6em rgb(0 0 0 / 55%);
  font-size: 72%;
}

.mouth {
  width: 2.7em;
}

.well {
  position: relative;
  flex: 1;
  background: #060302;
}

.edges {
  height: 100%;
  background:
    linear-gradient(rgb(0 0 0 / 45%), transparent 25% 70%, rgb(0 0 0 / 50%)),
    repeating-linear-gradient(90deg, #f0e9d6 0 0.11em, #a59d89 0 0.17em);
}

.wedge,
.cut {
  position: absolute;
  inset-block: 0;
}

.wedge {
  width: 0.65em;
  background: linear-gradient(90deg, #c79d47, #5b431a);
}

.cut {
  inset-block: -0.25em;
  width: 0.22em;
  border-radius: 0.1em;
  background: #ee3b32;
}

.cut-out {
  position: absolute;
  top: 0.5em;
  left: -0.7em;
  width: 2.7em;
  aspect-ratio: 5 / 7;
  border-radius: 0.2em;
  background: linear-gradient(150deg, #ee3b32, #b9211b);
  box-shadow: var(--shadow);
  rotate: -12deg;
  animation: pop var(--glide) var(--ease);
}

p {
  margin-top: 0.35em;
  font-size: max(0.72em, 11px);
  line-height: 1.25;
  text-align: center;
}

b {
  display: block;
}
</style>
