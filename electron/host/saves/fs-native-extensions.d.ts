/** It is held at 1.5, which has no types: 1.6 needs Node-API 10, and crashes Node 20. */
declare module 'fs-native-extensions' {
  /** False if another holds the lock, though Windows throws EBUSY instead. */
  export function tryLock(fd: number): boolean;
}
