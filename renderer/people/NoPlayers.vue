<script setup lang="ts">
import { useNavigation } from '#renderer/shell/navigation.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import { t } from '#shared/words/say.ts';

const navigation = useNavigation();
</script>

<template>
  <EmptyState :title="t('players.nobody')" :text="t('players.nobodyNote')">
    <AppButton variant="primary" @click="navigation.open('players')">{{
      t('players.addFirst')
    }}</AppButton>
  </EmptyState>
</template>
