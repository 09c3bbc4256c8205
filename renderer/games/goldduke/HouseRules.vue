<script setup lang="ts">
import type { GoldDukeRules } from '#shared/games/goldduke/types.ts';
import { TIE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';

const rules = defineModel<GoldDukeRules>({ required: true });
</script>

<template>
  <SegmentedChoice
    v-model="rules.ties"
    label="House rule"
    :options="TIE_NAMES"
    :note="`Equal totals ${rules.ties === 'push' ? 'return' : 'lose'} the bet.`"
  />
</template>
