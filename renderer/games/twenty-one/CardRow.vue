<script setup lang="ts">
/** One kind of card. A long row closes up, then shrinks, and never hides a value. */
import { computed } from 'vue';
import { CARD_HEIGHT } from '#renderer/components/felt/fan.ts';
import type { SideFrame } from '#shared/games/twenty-one/frame.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';
import type { Range } from '#shared/numbers.ts';
import { formatSpan } from './words.ts';

import DuelCard from './DuelCard.vue';
import DealtCard from '#renderer/components/felt/DealtCard.vue';

const props = defineProps<{ kind: DuelCardKind; side: SideFrame; range: Range }>();

const CARD_WIDTH = 5.1;
const ROOM = 21.8;
/** Steps from card to card, as shares of a card's width. A value takes the left 55%. */
const [TIGHTEST, WIDEST] = [0.56, 1.08];

const cards = computed(() => props.side.cards.filter(({ kind }) => kind === props.kind));
const layout = computed(() => {
  const gaps = Math.max(1, cards.value.length - 1);
  const width = Math.min(CARD_WIDTH, ROOM / (1 + gaps * TIGHTEST));
  const step = Math.min(width * WIDEST, (ROOM - width) / gaps);
  const left = -(width + step * (cards.value.length - 1)) / 2;
  return { left, step, scale: width / CARD_WIDTH, y: ((CARD_WIDTH - width) * CARD_HEIGHT) / 2 };
});
</script>

<template>
  <div class="row" :class="kind" role="group" :aria-label="`${kind} cards`">
    <p v-if="cards.length === 0 && side.finished" class="legend eyebrow">No {{ kind }} cards</p>
    <p v-else-if="cards.length === 0" class="legend">
      <span class="sign">{{ kind === 'attack' ? '+' : '−' }}</span>
      <span class="eyebrow">{{ kind }} cards</span>
      <span class="small">{{ formatSpan(range) }}</span>
    </p>
    <div class="hand">
      <DealtCard
        v-for="({ value, moving }, index) in cards"
        :key="index"
        :x="layout.left + index * layout.step"
        :y="layout.y"
        :width="CARD_WIDTH"
        :scale="layout.scale"
        :moving="moving"
        from="deck"
      >
        <DuelCard :kind="kind" :value="value" />
      </DealtCard>
    </div>
  </div>
</template>

<style scoped>
.row {
  position: relative;
  height: 7.9em;
  border: 0.07em solid rgb(223 189 108 / 30%);
  border-radius: 0.7em;
  background: rgb(0 0 0 / 14%);
}

.dependent {
  border-style: dashed;
}

.legend {
  display: grid;
  place-content: center;
  height: 100%;
  color: #cfe0d3;
  text-align: center;
}

.legend .eyebrow {
  color: inherit;
  font-size: 0.8em;
}

.sign {
  color: var(--gold);
  font: 400 2.4em / 0.9 var(--display);
}

.hand {
  position: absolute;
  bottom: 0.32em;
  left: 50%;
}
</style>
