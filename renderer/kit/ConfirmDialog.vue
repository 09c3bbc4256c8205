<script setup lang="ts">
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';
import type { Doubt } from './confirmation.ts';

defineProps<{ doubt: Doubt }>();
defineEmits<{ answer: [isSure: boolean] }>();
</script>

<template>
  <AppDialog :title="doubt.title" :width="30" role="alertdialog" @close="$emit('answer', false)">
    <p>{{ doubt.text }}</p>
    <template #actions>
      <AppButton keys="Escape" @click="$emit('answer', false)">{{ doubt.no }}</AppButton>
      <AppButton variant="danger" @click="$emit('answer', true)">{{ doubt.yes }}</AppButton>
    </template>
  </AppDialog>
</template>
