<script setup lang="ts" generic="Rules">
/** The form of a game with few house rules: a row of choices for each. */
import { computed } from 'vue';
import { listRules, type HouseRules, type RuleValue } from '#shared/house-rules.ts';
import { say } from '#shared/words/say.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';

const props = defineProps<{ house: HouseRules<Rules> }>();
const rules = defineModel<Rules>({ required: true });

const fields = computed(() =>
  listRules(props.house).map(({ name, label, values, option, note }) => {
    const chosen = rules.value[name] as RuleValue;
    return {
      name,
      label: say(label),
      chosen: String(chosen),
      options: Object.fromEntries(values.map((value) => [String(value), say(option(value))])),
      note: note && say(note(chosen)),
      choose(text: string): void {
        const value = values.find((each) => String(each) === text) ?? chosen;
        rules.value = { ...rules.value, [name]: value };
      },
    };
  }),
);
</script>

<template>
  <SegmentedChoice
    v-for="field in fields"
    :key="field.name"
    :model-value="field.chosen"
    :label="field.label"
    :options="field.options"
    :note="field.note"
    @update:model-value="field.choose"
  />
</template>
