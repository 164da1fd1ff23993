import { setFlagsFromString } from "node:v8";

/**
 * For a process that gives one answer and ends. V8 would spend more on inlining than that saves in so short a life,
 * and would copy what is read many times over while its young heap is still small.
 */
export function tuneForShortRun(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=60 --semi-space-growth-factor=16");
}
