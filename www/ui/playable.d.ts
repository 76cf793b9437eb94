/** A numbered run of things to step through: solutions, moves, or the steps of a search. */
export interface Playable {
  noun: "solution" | "move" | "step";
  at: bigint;
  first: bigint;
  /** `null` while it is not known. A negative number counts from the end. */
  last: bigint | null;
  /** Set if `at` does not number what is shown. */
  isUnnumbered?: boolean;
  goTo(at: bigint, continues: boolean): unknown;
  /** Where a typed number goes, if not as `goTo` has it. */
  goToNumber?(number: bigint): unknown;
  /** Where one beat of play goes, if not to the next number. */
  beat?: bigint | null;
  /** How many it passes in a second at full speed. */
  fastest: number;
  /** Where the timeline ends, if not at `last`. */
  horizon?: bigint;
  /** Points to mark on the timeline. */
  marks?: bigint[];
  /** The names of two longer leaps, and how to make each if it can be made now. */
  jumps?: [name: string, go: (() => unknown) | null][];
}
