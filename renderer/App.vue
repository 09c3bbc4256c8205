<template>
  <main><h1>GoldDuke</h1></main>
</template>
