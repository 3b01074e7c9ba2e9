import { defineConfig } from "vitest/config";

// The time limits are a guard against hangs, not a measure of speed.
export default defineConfig({
  test: {
    globalSetup: "test/cli/build.ts",
    projects: [
      {
        test: {
          name: "node",
          include: ["src/**/*.test.ts", "test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 12_000, interval: 30 } },
        },
      },
    ],
  },
});
