<script setup lang="ts">
import type { DuelRules, Mode } from '#shared/games/twenty-one/types.ts';
import { MODE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';

/** On the lobby's tile there is no room for a label or a note. */
defineProps<{ brief?: boolean }>();
const rules = defineModel<DuelRules>({ required: true });
</script>

<template>
  <SegmentedChoice
    :model-value="rules.mode"
    label="Mode"
    :hide-label="brief"
    :options="brief ? { ...MODE_NAMES, hd: 'HD, with decimals' } : MODE_NAMES"
    :note="brief ? undefined : 'In HD, attack cards have decimals, like 7.382.'"
    @update:model-value="(mode: Mode) => (rules = { ...rules, mode })"
  />
</template>
