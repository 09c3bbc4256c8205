<script lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { layCards } from '#renderer/learn/position/laid-cards.ts';

const MOMENTS = ['play', 'split', 'insurance'] as const;

// These are kept between visits.
const decks = ref(1);
const cards = layCards(() => decks.value);
const table = ref(0);
const moment = ref<(typeof MOMENTS)[number]>('play');
</script>

<script setup lang="ts">
import { useConsult } from '#renderer/learn/position/use-consult.ts';
import { rulesInForce } from '#renderer/room.ts';
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { totalName } from '#shared/games/blackjack/wording.ts';
import { t } from '#shared/words/say.ts';
import { BAIZE } from './look.ts';
import { useStudiedTables } from './named-tables.ts';
import CardPosition from '#renderer/learn/position/CardPosition.vue';

const tables = useStudiedTables();
const rules = computed(() => tables.value[table.value]?.rules ?? rulesInForce('blackjack'));
watchEffect(() => (decks.value = rules.value.decks));

const asked = useConsult('blackjack', () => {
  if (!cards.ranks) return null;
  const { hand, up, seen } = cards.ranks;
  const afterSplit = moment.value === 'split';
  // The other card of the pair is out of the shoe too.
  const others = afterSplit ? [...seen, ...hand.slice(0, 1)] : seen;
  const step = moment.value === 'insurance' ? 'insurance' : 'play';
  return { rules: { ...rules.value }, step, hand, up, seen: others, afterSplit } as const;
});
const total = computed(() =>
  asked.value ? totalName(asked.value.position as BlackjackPosition) : undefined,
);
</script>

<template>
  <CardPosition
    :cards="cards"
    :asked="asked"
    :others="t('blackjack.position.others')"
    :total="total"
    :baize="BAIZE"
  >
    <select v-model="table" class="field" :aria-label="t('learn.houseRules')">
      <option v-for="({ name }, index) in tables" :key="name" :value="index">{{ name }}</option>
    </select>
    <select v-model="moment" class="field" :aria-label="t('learn.position.decision')">
      <option v-for="value in MOMENTS" :key="value" :value="value">
        {{ t(`blackjack.position.${value}`) }}
      </option>
    </select>
  </CardPosition>
</template>
