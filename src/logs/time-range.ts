/** The earliest and latest of some times, which may come in any order. */
export class TimeRange {
  first: number = Number.POSITIVE_INFINITY;
  last: number = Number.NEGATIVE_INFINITY;

  add(time: number): void {
    if (time < this.first) this.first = time;
    if (time > this.last) this.last = time;
  }

  get isKnown(): boolean {
    return this.first <= this.last;
  }

  get milliseconds(): number {
    return this.isKnown ? this.last - this.first : 0;
  }
}
