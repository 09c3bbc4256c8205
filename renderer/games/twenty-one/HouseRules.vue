<script setup lang="ts">
import { DUEL_RULES, type DuelRules } from '#shared/games/twenty-one/rules.ts';
import RuleChoices from '#renderer/rules/RuleChoices.vue';

const rules = defineModel<DuelRules>({ required: true });
</script>

<template>
  <RuleChoices v-model="rules" :house="DUEL_RULES" />
</template>
