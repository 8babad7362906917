type Snapshot = Map<object, PropertyDescriptorMap>;

/** Where programs leave things behind: implicit globals, and helpers like `Array.prototype.peek`. */
const PLACES: object[] = [
  globalThis,
  Math,
  JSON,
  ...[Object, Array, String, Number, BigInt, Function, Map, Set, Date, Error, Promise].flatMap(
    (type) => [type, type.prototype],
  ),
];

const snapshot = (): Snapshot =>
  new Map(PLACES.map((place) => [place, Object.getOwnPropertyDescriptors(place)]));

function restore(saved: Snapshot): void {
  for (const [place, descriptors] of saved) {
    for (const key of Reflect.ownKeys(place)) {
      if (!Object.hasOwn(descriptors, key)) Reflect.deleteProperty(place, key);
    }
    for (const key of Reflect.ownKeys(descriptors)) {
      Reflect.defineProperty(place, key, descriptors[key]!);
    }
  }
}

/** Switches the worker between the notebook's globals and clean ones, far faster than a restart. */
export class Globals {
  readonly #fresh: () => object;
  readonly #pristine = snapshot();
  #notebook: Snapshot | undefined;
  #inNotebook = false;

  constructor(fresh: () => object) {
    this.#fresh = fresh;
  }

  choose(shared: boolean): void {
    if (shared && this.#inNotebook) return;
    if (this.#inNotebook) this.#notebook = snapshot();
    this.#inNotebook = shared;
    if (shared && this.#notebook) return restore(this.#notebook);
    restore(this.#pristine);
    Object.assign(globalThis, this.#fresh());
  }
}
