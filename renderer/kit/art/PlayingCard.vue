<script setup lang="ts">
import { computed } from 'vue';
import { cardName, type CardFace } from '#shared/cards.ts';
import { useRoom } from '#renderer/room.ts';
import { useLook } from '../look.ts';
import CardBack from './CardBack.vue';
import CardIndex from './CardIndex.vue';
import CardStock from './CardStock.vue';
import { COURT_BOX, COURT_FRAME } from './court-frame.ts';
import { courtUrl } from './court-urls.ts';
import { CORONET, LAUREL } from './crest.ts';
import { PALETTE } from './palette.ts';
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
      <template v-if="card.rank === 'A'">
        <g :fill="PALETTE.deepGold">
          <path :d="CORONET" transform="translate(0 -84) scale(0.62) translate(-100 -50)" />
          <path :d="LAUREL" transform="translate(0 22) scale(1.04) translate(-100 -125)" />
        </g>
        <g transform="translate(0 8)">
          <path :d="SUIT_PATHS[card.suit]" transform="scale(1.2)" />
          <path :d="SUIT_PATHS[card.suit]" fill="none" :stroke="PALETTE.gold" stroke-width="1.5" />
        </g>
      </template>
      <template v-else-if="pips.length === 0">
        <image :href="courtUrl(card)" v-bind="COURT_BOX" />
        <path :d="COURT_FRAME" fill="none" :stroke="PALETTE.deepGold" stroke-width="2" />
      </template>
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
