<script setup lang="ts">
import { GOLDDUKE_RULES, type GoldDukeRules } from '#shared/games/goldduke/rules.ts';
import RuleChoices from '#renderer/rules/RuleChoices.vue';

const rules = defineModel<GoldDukeRules>({ required: true });
</script>

<template>
  <RuleChoices v-model="rules" :house="GOLDDUKE_RULES" />
</template>
