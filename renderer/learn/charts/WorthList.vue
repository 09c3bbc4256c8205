<script setup lang="ts">
/** What a round returns on average, for each of a few ways or seats. */
import NetAmount from '#renderer/kit/NetAmount.vue';

defineProps<{ /** Per unit bet. */ values: Record<string, number> }>();
</script>

<template>
  <section>
    <h2 class="eyebrow">On average, for every $100 bet</h2>
    <dl>
      <template v-for="(value, name) in values" :key="name">
        <dt>{{ name }}</dt>
        <dd><NetAmount :amount="value * 100" cents /></dd>
      </template>
    </dl>
    <p class="small muted"><slot /></p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.3em 1em;
  font-size: 0.9em;
}

dd {
  text-align: right;
}
</style>
