<script setup lang="ts">
/** What can be done with the whole ledger, every player's rounds included. */
import { Download, ShieldCheck } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { Reply } from '#shared/refusal.ts';
import { bridge } from '#renderer/bridge.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { counted } from '#renderer/kit/format.ts';

interface Report {
  title: string;
  text?: string;
  problems?: string[];
}

const busy = ref<'verifying' | 'exporting' | null>(null);
const report = shallowRef<Report | null>(null);

async function run<Value>(
  task: NonNullable<typeof busy.value>,
  call: Promise<Reply<Value>>,
  describe: (value: Value) => Report | null,
): Promise<void> {
  busy.value = task;
  const reply = await call;
  busy.value = null;
  report.value = reply.ok
    ? describe(reply.value)
    : { title: 'That did not work', problems: [reply.message] };
}

function verifyAll(): Promise<void> {
  return run('verifying', bridge.verifyHistory(), ({ rounds, problems }) => {
    const text = `${counted(rounds, 'round')} replayed from the seed, exactly as recorded.`;
    if (problems.length === 0) {
      return { title: 'The history is true', text: `${text} Every bankroll adds up.` };
    }
    const found = `${counted(problems.length, 'problem')} found.`;
    return { title: 'The history does not verify', text: `${found} ${text}`, problems };
  });
}

function exportAll(): Promise<void> {
  return run('exporting', bridge.exportHistory(), (exported) => {
    if (!exported) return null;
    const { file, warnings: problems } = exported;
    const title = problems.length > 0 ? 'Exported, but the history is damaged' : 'Exported';
    return { title, text: `The history is saved as ${file}`, problems };
  });
}
</script>

<template>
  <AppButton :icon="ShieldCheck" :inactive="busy !== null" @click="verifyAll">
    {{ busy === 'verifying' ? 'Verifying…' : 'Verify all' }}
  </AppButton>
  <AppButton :icon="Download" :inactive="busy !== null" @click="exportAll">
    {{ busy === 'exporting' ? 'Exporting…' : 'Export' }}
  </AppButton>
  <!-- Outside the page, which is hidden during a replay. -->
  <Teleport v-if="report" to="main">
    <AppDialog :title="report.title" @close="report = null">
      <div
        v-if="report.problems?.length"
        class="problems"
        role="group"
        aria-label="Problems"
        tabindex="0"
      >
        <ProblemNote :message="report.problems.join('\n')" />
      </div>
      <p v-if="report.text">{{ report.text }}</p>
      <template #actions>
        <AppButton variant="primary" keys="Enter" @click="report = null">Done</AppButton>
      </template>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
.problems {
  max-height: 45vh;
  overflow-y: auto;
  white-space: pre-line;
}

.problems p {
  align-items: start;
}

p {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
