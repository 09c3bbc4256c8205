<script setup lang="ts">
/** A named table or rules of your own, and what each rule does to the house edge. */
import { computed, shallowRef, useId, watchEffect } from 'vue';
import { useRoom } from '#renderer/stores/room.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { askPart } from './ask.ts';
import { namedTables, sameRules } from './named-tables.ts';
import { RULE_CHOICES, withRule, type RuleName } from './rule-choices.ts';
import { signed } from './words.ts';

const rules = defineModel<BlackjackRules>({ required: true });
const id = useId();
const { defaults } = useRoom().rulebook.games.blackjack;
const tables = namedTables(defaults);

const named = computed(() => tables.find((table) => sameRules(table.rules, rules.value)));

function change(name: RuleName, { target }: Event): void {
  const option = RULE_CHOICES[name].options[(target as HTMLSelectElement).selectedIndex];
  if (option) rules.value = withRule(rules.value, name, option[0]);
}

/** What each rule adds to the edge, beside the same table with that one rule at its default. */
const effects = shallowRef<Partial<Record<RuleName, number>>>({});
watchEffect(async (onCleanup) => {
  let isCurrent = true;
  onCleanup(() => (isCurrent = false));
  const chosen = { ...rules.value };
  effects.value = {};
  const own = await askPart({ part: 'shoe', rules: chosen });
  // One at a time, so that a table which has been sat at never queues behind them.
  for (const name of Object.keys(RULE_CHOICES) as RuleName[]) {
    if (!isCurrent || !own.ok) return;
    if (chosen[name] === defaults[name] || name === 'penetration') continue;
    const usual = await askPart({ part: 'shoe', rules: withRule(chosen, name, defaults[name]) });
    if (isCurrent && usual.ok) {
      effects.value = { ...effects.value, [name]: usual.value.value - own.value.value };
    }
  }
});
</script>

<template>
  <div class="many-rules">
    <fieldset>
      <legend class="eyebrow">{{ named ? 'House rules' : 'House rules: your own' }}</legend>
      <div class="tables">
        <label v-for="table in tables" :key="table.name">
          <input
            type="radio"
            :name="id"
            :checked="table === named"
            @change="rules = { ...table.rules }"
          />
          {{ table.name }}
        </label>
      </div>
    </fieldset>
    <div class="rules">
      <div v-for="({ label, options }, name) in RULE_CHOICES" :key="name" class="rule">
        <label :for="`${id}-${name}`">{{ label }}</label>
        <output
          class="figures"
          :class="{ dearer: (effects[name] ?? 0) > 0 }"
          :aria-label="`${label}: change in the house edge`"
        >
          {{ effects[name] === undefined ? '' : `${signed(effects[name] * 100, 2)}%` }}
        </output>
        <select
          :id="`${id}-${name}`"
          class="field"
          :value="String(rules[name])"
          @change="change(name, $event)"
        >
          <option v-for="[value, words] in options" :key="words" :value="String(value)">
            {{ words }}
          </option>
        </select>
      </div>
    </div>
  </div>
</template>

<style scoped>
legend {
  margin-bottom: 0.55em;
  padding: 0;
}

.tables {
  display: flex;
  gap: 0.35em;
}

.tables label {
  position: relative;
  flex: 1 1 auto;
  padding: 0.55em 0.4em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  color: var(--muted);
  font-size: var(--small);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}

.tables label:has(:checked) {
  border-color: var(--gold);
  outline: 1px solid var(--gold);
  background: #13406b;
  color: var(--gold-light);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

.rules {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17em, 1fr));
  gap: 0.35em 1.2em;
  margin-top: 0.8em;
  font-size: var(--small);
}

.rule {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.rule label {
  flex: 1;
  line-height: 1.15;
}

output {
  color: var(--win);
  font-size: 0.9em;
  font-weight: 600;
}

.dearer {
  color: var(--lose);
}

.field {
  flex: none;
  width: 7.4em;
  height: 2.3em;
  padding: 0 0.3em;
}
</style>
