import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Prints each skipped test with its reason, for the list that build.sh ends with. */
export default class Skips implements Reporter {
  onTestEnd(test: TestCase, { status, annotations }: TestResult): void {
    const reason = annotations.find(({ type }) => type === "skip")?.description ?? "an earlier test failed";
    if (status === "skipped") console.log(`SKIP:  ${test.title}: ${reason}`);
  }
}
