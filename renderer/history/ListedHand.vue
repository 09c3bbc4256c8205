<script setup lang="ts">
/** A hand in small, from text such as "K♥ 7♠" or "6 9 −2". */
defineProps<{ hand: string }>();
</script>

<template>
  <span class="hand">
    <span
      v-for="(card, index) in hand.split(' ').filter(Boolean)"
      :key="index"
      :class="{ red: /[♥♦]/.test(card), minus: card.startsWith('−') }"
      >{{ card }}</span
    >
  </span>
</template>

<style scoped>
.hand {
  display: contents;
}

.hand > span {
  padding: 0 0.22em;
  border-radius: 0.2em;
  outline: 1px solid transparent;
  background: #e4dfce;
  color: var(--ink);
  font-weight: 600;
  letter-spacing: -0.02em;
  line-height: 1.3;
}

.hand > span:last-child {
  margin-right: 0.35em;
}

.hand .red {
  color: var(--lose-deep);
}

.hand .minus {
  background: var(--dependent);
}
</style>
