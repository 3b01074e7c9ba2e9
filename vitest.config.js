import { defineConfig } from "vitest/config";

// Node parses these certificates at every start, which takes longer than most runs of the command.
const env = { NODE_EXTRA_CA_CERTS: "" };

// The time limits are a guard against hangs, not a measure of speed.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          env,
          globalSetup: "test/cli/build.ts",
          include: ["src/**/*.test.ts", "test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/package/**", "test/released/**"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          globalSetup: "test/cli/build.ts",
          include: ["test/browser/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 12_000, interval: 30 } },
        },
      },
      {
        test: {
          name: "package",
          globalSetup: "test/package/install.ts",
          include: ["test/package/**/*.test.ts", "test/released/*.test.ts"],
          testTimeout: 400_000,
        },
      },
    ],
  },
});
