import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/cli/build.ts",
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
  },
});
