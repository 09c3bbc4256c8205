<script setup lang="ts">
import { computed } from 'vue';
import { cardName, type CardFace } from '#shared/cards.ts';
import backUrl from '#renderer/assets/card-back.svg';
import { useRoom } from '#renderer/stores/room.ts';
import AceEmblem from './AceEmblem.vue';
import CardIndex from './CardIndex.vue';
import CardStock from './CardStock.vue';
import CourtFigure from './CourtFigure.vue';
import { PALETTE } from './palette.ts';
import { pipsOf } from './pips.ts';
import { SUIT_PATHS, suitInk } from './suits.ts';

const props = defineProps<{ card: CardFace | null }>();
const room = useRoom();
const pips = computed(() => (props.card ? pipsOf(props.card.rank) : []));
</script>

<template>
  <CardStock v-if="card" :label="cardName(card)">
    <g :fill="suitInk(card.suit, room.settings.fourColour)">
      <AceEmblem v-if="card.rank === 'A'" :suit="card.suit" />
      <CourtFigure v-else-if="pips.length === 0" :card="card" />
      <path
        v-for="({ x, y, scale }, index) in pips"
        :key="index"
        :d="SUIT_PATHS[card.suit]"
        :transform="`translate(${x} ${y}) scale(${scale})`"
      />
      <CardIndex :card="card" />
      <CardIndex :card="card" transform="rotate(180)" />
    </g>
  </CardStock>
  <CardStock v-else label="Face-down card">
    <!-- The ground is painted here, so that a back never shows blank while its picture loads. -->
    <rect x="-114" y="-164" width="228" height="328" rx="9" :fill="PALETTE.wine" />
    <image :href="backUrl" x="-114" y="-164" width="228" height="328" />
  </CardStock>
</template>
