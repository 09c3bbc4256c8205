<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; note?: string }>();
const on = defineModel<boolean>({ required: true });
const id = useId();
</script>

<template>
  <div class="toggle">
    <div>
      <label :for="id">{{ label }}</label>
      <p v-if="note" :id="`${id}-note`" class="small muted">{{ note }}</p>
    </div>
    <input
      :id="id"
      v-model="on"
      type="checkbox"
      role="switch"
      :aria-describedby="note && `${id}-note`"
    />
  </div>
</template>

<style scoped>
.toggle {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1em;
}

label {
  font-weight: 500;
}

input {
  flex: none;
  width: 2.8em;
  height: 1.6em;
  padding: 0.2em;
  border-radius: 0.8em;
  background: var(--surface-sunk);
  box-shadow: inset 0 0 0 1px var(--line-strong);
  appearance: none;
  cursor: pointer;
}

input::before {
  content: '';
  display: block;
  width: 1.2em;
  height: 1.2em;
  border-radius: 50%;
  background: var(--muted);
  transition: transform var(--quick);
}

input:checked {
  background: var(--gold);
  box-shadow: none;
}

input:checked::before {
  background: var(--ink);
  transform: translateX(1.2em);
}

@media (forced-colors: active) {
  input {
    box-shadow: inset 0 0 0 1px ButtonText;
    background: ButtonFace;
    outline-color: CanvasText;
    forced-color-adjust: none;
  }

  input::before {
    background: ButtonText;
  }

  input:checked {
    background: Highlight;
  }

  input:checked::before {
    background: HighlightText;
  }
}
</style>
