import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // Most tests wait for git and for child processes, so one worker for each core does not crowd the machine.
    maxWorkers: "100%",
    // No test mocks a module, so a worker need not load the source again for each file.
    isolate: false,
    maxConcurrency: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
