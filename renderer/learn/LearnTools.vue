<!-- A tab's own choices, which stand at the end of the Learn screen's heading. -->
<template>
  <Teleport defer to="#learn-tools"><slot /></Teleport>
</template>
