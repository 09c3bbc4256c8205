<script setup lang="ts">
import type { DuelRules, LeadRule } from '#shared/games/twenty-one/types.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ModeChoice from './ModeChoice.vue';

const LEAD_NAMES: Record<LeadRule, string> = { alternate: 'Alternates', first: 'Always seat 1' };

const rules = defineModel<DuelRules>({ required: true });
</script>

<template>
  <ModeChoice v-model="rules" />
  <SegmentedChoice v-model="rules.lead" label="The lead" :options="LEAD_NAMES" />
</template>
