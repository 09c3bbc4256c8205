<script setup lang="ts">
import { useNavigation } from '#renderer/shell/navigation.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';

const navigation = useNavigation();
</script>

<template>
  <EmptyState title="Nobody is here yet" text="Each player has their own history and practice.">
    <AppButton variant="primary" @click="navigation.open('players')">Add a player</AppButton>
  </EmptyState>
</template>
