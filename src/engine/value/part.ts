/** Heavy code that only some cases need. Only `load` imports it, so that it is bundled apart. */
export interface Part<T> {
  load(): Promise<T>;
}

/** The library has every part at hand. The app's source interrupts the run, fetches the part and runs again. */
export interface PartSource {
  get<T>(part: Part<T>): T;
}
