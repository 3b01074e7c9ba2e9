import { defineConfig } from "vitest/config";

// Node parses these certificates at every start, which takes longer than most runs of the command.
const env = { NODE_EXTRA_CA_CERTS: "" };

const LONG_FILES = ["**/*.long.test.ts", "test/cli/stress.test.ts"];

// The time limits are a guard against hangs, not a measure of speed.
const inNode = {
  globalSetup: "test/cli/build.ts",
  include: ["src/**/*.test.ts", "test/**/*.test.ts"],
  exclude: ["test/browser/**", "test/package/**", "test/released/**"],
  // Files share a process, so that the source is loaded and optimized once.
  isolate: false,
  testTimeout: 120_000,
};

export default defineConfig({
  test: {
    // By default one core stays free, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { test: { ...inNode, name: "node", env, exclude: [...inNode.exclude, ...LONG_FILES] } },
      { test: { ...inNode, name: "long", env: { ...env, GRIDWRIGHT_TESTS: "long" } } },
      {
        test: {
          name: "browser",
          env,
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
          // Only npm needs the certificates, to reach its registry.
          env: { ...env, CERTIFICATES_FOR_NPM: process.env.NODE_EXTRA_CA_CERTS ?? "" },
          globalSetup: "test/package/install.ts",
          include: ["test/package/**/*.test.ts", "test/released/*.test.ts"],
          testTimeout: 400_000,
        },
      },
    ],
  },
});
