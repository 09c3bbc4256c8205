<script lang="ts">
import { ref } from 'vue';
import { layCards } from '#renderer/learn/position/laid-cards.ts';
import type { TieRule } from '#shared/games/goldduke/types.ts';

// These are kept between visits.
const cards = layCards(() => 1);
const ties = ref<TieRule>();
</script>

<script setup lang="ts">
import { useConsult } from '#renderer/learn/position/use-consult.ts';
import { rulesInForce } from '#renderer/room.ts';
import { t } from '#shared/words/say.ts';
import { TIE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import CardPosition from '#renderer/learn/position/CardPosition.vue';

const rule = (): TieRule => ties.value ?? rulesInForce('goldduke').ties;
const asked = useConsult('goldduke', () => cards.ranks && { ...cards.ranks, ties: rule() });
</script>

<template>
  <CardPosition
    :cards="cards"
    :asked="asked"
    :others="t('goldduke.position.others')"
    :total="asked.value?.position.total.toString()"
  >
    <SegmentedChoice
      :model-value="rule()"
      :label="t('goldduke.chart.rule')"
      :options="TIE_NAMES"
      @update:model-value="ties = $event"
    />
  </CardPosition>
</template>
