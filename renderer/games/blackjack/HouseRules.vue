<script setup lang="ts">
/** A named table or rules of your own, and what each rule does to the house edge. */
import { computed, shallowRef, useId, watch } from 'vue';
import { percent } from '#renderer/kit/format.ts';
import { useRoom } from '#renderer/room.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { askPart } from './ask.ts';
import { namedTables, sameRules } from './named-tables.ts';
import { optionsFor, RULE_CHOICES, withRule, type RuleName } from './rule-choices.ts';
import { signed } from './words.ts';

const rules = defineModel<BlackjackRules>({ required: true });
const id = useId();
const { defaults } = useRoom().rulebook.games.blackjack;
const tables = namedTables(defaults);

const named = computed(() => tables.find((table) => sameRules(table.rules, rules.value)));

function change(name: RuleName, { target }: Event): void {
  const option = optionsFor(name, rules.value)[(target as HTMLSelectElement).selectedIndex];
  if (option) rules.value = withRule(rules.value, name, option[0]);
}

/** What each rule adds to the edge, beside the same table with that one rule at its default. */
const effects = shallowRef<Partial<Record<RuleName, number>>>({});
/** Of the named tables, in order. */
const values = shallowRef<number[]>([]);

// One question at a time, so that a table which has been sat at never queues behind them.
watch(
  () => ({ ...rules.value }),
  async (chosen, _, onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    const valueOf = async (asked: BlackjackRules): Promise<number | null> => {
      const reply = isCurrent && (await askPart({ part: 'shoe', rules: asked }));
      return isCurrent && reply && reply.ok ? reply.value.value : null;
    };
    effects.value = {};
    const own = await valueOf(chosen);
    for (const name of Object.keys(RULE_CHOICES) as RuleName[]) {
      if (chosen[name] === defaults[name] || name === 'penetration') continue;
      const usual = await valueOf(withRule(chosen, name, defaults[name]));
      if (own === null || usual === null) return;
      effects.value = { ...effects.value, [name]: usual - own };
    }
    for (const table of tables.slice(values.value.length)) {
      const value = await valueOf(table.rules);
      if (value === null) return;
      values.value = [...values.value, value];
    }
  },
  { immediate: true },
);
</script>

<template>
  <div class="many-rules">
    <fieldset>
      <legend class="eyebrow">{{ named ? 'House rules' : 'House rules: your own' }}</legend>
      <div class="tables">
        <label v-for="(table, index) in tables" :key="table.name">
          <input
            type="radio"
            :name="id"
            :aria-label="table.name"
            :aria-describedby="`${id}-${index}`"
            :checked="table === named"
            @change="rules = { ...table.rules }"
          />
          {{ table.name }}
          <span :id="`${id}-${index}`" class="edge figures">
            {{ values[index] === undefined ? '…' : `edge ${percent(values[index])}` }}
          </span>
        </label>
      </div>
    </fieldset>
    <div class="rules">
      <div v-for="({ label }, name) in RULE_CHOICES" :key="name" class="rule">
        <div class="name">
          <label :for="`${id}-${name}`">{{ label }}</label>
          <output
            class="figures"
            :class="{ dearer: (effects[name] ?? 0) > 0 }"
            :aria-label="`${label}: change in the house edge`"
          >
            {{ effects[name] === undefined ? '' : `${signed(effects[name] * 100, 2)}% house edge` }}
          </output>
        </div>
        <select
          :id="`${id}-${name}`"
          class="field"
          :value="String(rules[name])"
          @change="change(name, $event)"
        >
          <option
            v-for="[value, words] in optionsFor(name, rules)"
            :key="words"
            :value="String(value)"
          >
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
  padding: 0.35em 0.4em;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  color: var(--muted);
  font-size: var(--small);
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  white-space: nowrap;
}

.edge {
  display: block;
  font-size: 0.88em;
  font-weight: 400;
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
  grid-template-columns: repeat(auto-fit, minmax(15.5em, 1fr));
  gap: 0.3em 0.9em;
  margin-top: 0.8em;
  font-size: var(--small);
}

.rule {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.name {
  display: grid;
  flex: 1;
  line-height: 1.15;
}

output {
  color: var(--win);
  font-size: 0.88em;
  font-weight: 600;
}

.dearer {
  color: var(--lose);
}

.field {
  flex: none;
  width: 7em;
  height: 2.3em;
  padding: 0 0.2em 0 0.5em;
}
</style>
