<script setup lang="ts">
import { computed } from 'vue';
import { cardName, type CardFace } from '../../../shared/cards.ts';
import AceEmblem from './AceEmblem.vue';
import CardBack from './CardBack.vue';
import CardStock from './CardStock.vue';
import CourtFigure from './CourtFigure.vue';
import { pipsOf } from './pips.ts';
import { SUIT_PATHS, suitInk } from './suits.ts';

const props = defineProps<{ card: CardFace | null; fourColour?: boolean }>();
const pips = computed(() => (props.card ? pipsOf(props.card.rank) : []));
</script>

<template>
  <CardStock v-if="card" :label="cardName(card)">
    <g :fill="suitInk(card.suit, fourColour)">
      <AceEmblem v-if="card.rank === 'A'" :suit="card.suit" />
      <CourtFigure v-else-if="pips.length === 0" :card="card" />
      <path
        v-for="({ x, y }, index) in pips"
        :key="index"
        :d="SUIT_PATHS[card.suit]"
        :transform="`translate(${x} ${y}) scale(${y > 0 ? -0.52 : 0.52})`"
      />
      <!-- An index keeps to the left 24% and the top 30%, all that an overlapped card shows. -->
      <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn}) translate(-93 -175)`">
        <text
          :x="card.rank === '10' ? -2 : 0"
          y="61"
          font-size="70"
          text-anchor="middle"
          :letter-spacing="card.rank === '10' ? -3 : 0"
          v-text="card.rank"
        />
        <path :d="SUIT_PATHS[card.suit]" transform="translate(0 87) scale(0.37)" />
      </g>
    </g>
  </CardStock>
  <CardBack v-else />
</template>
