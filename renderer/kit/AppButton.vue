<script setup lang="ts">
import { computed, type Component } from 'vue';
import { t } from '#shared/words/say.ts';

const props = defineProps<{
  variant?: 'primary' | 'ivory' | 'quiet' | 'danger';
  large?: boolean;
  icon?: Component;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Keys that press it, separated by spaces. The first is shown. */
  keys?: string;
  /** Unlike `disabled`, it keeps the focus. */
  inactive?: boolean;
  /** Safe to press in quick succession. Other buttons ignore double clicks and held keys. */
  repeatable?: boolean;
  submit?: boolean;
}>();
/** An inactive button is `tried`, by a click or by its key. */
const emit = defineEmits<{ click: []; tried: [] }>();

const key = computed(() => {
  const [first] = props.keys?.split(' ') ?? [];
  return first && t('common.keyName', { key: first });
});
const tooltip = computed(() => {
  const { label } = props;
  return label && key.value ? t('common.withKey', { label, key: key.value }) : label;
});

function press(event: MouseEvent): void {
  if (!props.inactive) return emit('click');
  event.preventDefault();
  emit('tried');
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    class="button"
    :class="[variant, { large, round: label }]"
    :aria-label="label"
    :title="tooltip"
    :aria-keyshortcuts="keys"
    :aria-disabled="inactive || undefined"
    :data-once="repeatable ? undefined : ''"
    @click="press"
    @tried="emit('tried')"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
    <kbd v-if="key && !label" aria-hidden="true">{{ key }}</kbd>
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  height: 2.5em;
  padding: 0 1em;
  border: 1px solid #46594e;
  border-radius: var(--radius);
  background: linear-gradient(#27392f, #1a2921);
  box-shadow:
    inset 0 1px rgb(255 255 255 / 8%),
    0 0.12em 0.3em rgb(0 0 0 / 35%);
  font-weight: 600;
  white-space: nowrap;
  transition:
    transform var(--quick),
    opacity var(--quick);
}

.primary {
  border-color: var(--gold-dark);
  background: var(--gold-leaf);
  box-shadow:
    inset 0 1px rgb(255 255 255 / 55%),
    0 0.12em 0.5em rgb(0 0 0 / 45%);
  color: var(--ink);
}

.ivory {
  border-color: #b9b19a;
  background: linear-gradient(#fdf9ee, #ddd4bb);
  color: var(--ink);
}

.danger {
  border-color: #c2554b;
  background: var(--lose-deep);
}

.quiet {
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: var(--muted);
  font-weight: 500;
}

.large {
  min-width: 7em;
  height: 2.7em;
  border-radius: 1.35em;
  font-size: 1.2em;
}

.round {
  width: 2.5em;
  padding: 0;
  border-radius: 50%;
}

.button[aria-disabled] {
  opacity: 0.4;
  cursor: default;
}

.button:hover:not([aria-disabled]) {
  filter: brightness(1.12);
}

.quiet:hover:not([aria-disabled]) {
  background: rgb(255 255 255 / 7%);
  color: var(--ivory);
}

.button:active:not([aria-disabled]) {
  transform: translateY(0.06em);
}
</style>
