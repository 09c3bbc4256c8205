<script setup lang="ts">
import type { DuelRules, Mode } from '#shared/games/twenty-one/types.ts';
import { MODE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';

const rules = defineModel<DuelRules>({ required: true });
</script>

<template>
  <SegmentedChoice
    :model-value="rules.mode"
    label="Mode"
    :options="MODE_NAMES"
    note="In HD, attack cards have decimals, like 7.382."
    @update:model-value="(mode: Mode) => (rules = { ...rules, mode })"
  />
</template>
