<script setup lang="ts">
import { computed } from 'vue';
import { cardName, type CardFace } from '#shared/cards.ts';
import { useRoom } from '#renderer/room.ts';
import { useLook } from '#renderer/felt/look.ts';
import AceEmblem from './AceEmblem.vue';
import CardBack from './CardBack.vue';
import CardIndex from './CardIndex.vue';
import CardStock from './CardStock.vue';
import CourtFigure from './CourtFigure.vue';
import { pipsOf } from './pips.ts';
import { SUIT_PATHS, suitInk } from './suits.ts';

const props = defineProps<{ card: CardFace | null }>();
const room = useRoom();
const look = useLook();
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
  <CardBack v-else :back="look.back ?? 'house'" />
</template>
