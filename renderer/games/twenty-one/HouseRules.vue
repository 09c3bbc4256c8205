<script setup lang="ts">
import type { DuelRules, LeadRule } from '#shared/games/twenty-one/types.ts';
import { MODE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';

const LEAD_NAMES: Record<LeadRule, string> = { alternate: 'Alternates', first: 'Always seat 1' };

const rules = defineModel<DuelRules>({ required: true });
</script>

<template>
  <SegmentedChoice
    v-model="rules.mode"
    label="Mode"
    :options="MODE_NAMES"
    :note="`Attack cards ${rules.mode === 'hd' ? 'have three decimals' : 'are whole numbers'}.`"
  />
  <SegmentedChoice v-model="rules.lead" label="The lead" :options="LEAD_NAMES" />
</template>
