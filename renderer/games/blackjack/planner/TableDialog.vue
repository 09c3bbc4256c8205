<script setup lang="ts">
/** The house rules and the count that a plan is for. It changes nothing of the person's own. */
import { ref, useId, useTemplateRef } from 'vue';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import CountChoice from '../CountChoice.vue';
import HouseRules from '../HouseRules.vue';
import { usePlanner, type PlanTable } from './planner.ts';

const { table } = defineProps<{ title: string; table: PlanTable }>();
const emit = defineEmits<{ choose: [table: PlanTable]; close: [] }>();

const planner = usePlanner();
const form = useId();
const count = useTemplateRef('count');
const [rules, counting] = [ref(table.rules), ref(table.counting)];

function takeOwn(): void {
  ({ rules: rules.value, counting: counting.value } = planner.ownTable);
}

function choose(): void {
  if (!count.value?.confirm()) return;
  emit('choose', { rules: { ...rules.value }, counting: { ...counting.value } });
}
</script>

<template>
  <AppDialog :title="title" :width="59" @close="emit('close')">
    <div class="halves">
      <form :id="form" @submit.prevent="choose"><HouseRules v-model="rules" /></form>
      <CountChoice ref="count" :counting="counting" @change="counting = $event" />
    </div>
    <template #actions>
      <AppButton class="own" variant="quiet" @click="takeOwn">
        {{ t('blackjack.plan.takeOwn') }}
      </AppButton>
      <AppButton keys="Escape" @click="emit('close')">{{ t('common.cancel') }}</AppButton>
      <AppButton variant="primary" submit :form="form">{{ t('blackjack.plan.make') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 5fr 4fr;
  align-items: start;
  gap: 1.8em;
}

.own {
  margin-right: auto;
}

@media (width < 56em) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
