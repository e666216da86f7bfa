import type { Project } from "../project/project.ts";
import { borp } from "./adapters/borp.ts";
import { cargo } from "./adapters/cargo.ts";
import { go } from "./adapters/go.ts";
import { jest } from "./adapters/jest.ts";
import { mocha } from "./adapters/mocha.ts";
import { nodeTap } from "./adapters/node-tap.ts";
import { nodeTest } from "./adapters/node-test.ts";
import { pytest } from "./adapters/pytest.ts";
import { tape } from "./adapters/tape.ts";
import { unittest } from "./adapters/unittest.ts";
import { vitest } from "./adapters/vitest.ts";
import type { TestRunner } from "./runner.ts";

/** The first that fits wins. node:test is last, since `node` also starts the others. */
export const RUNNERS: TestRunner[] = [vitest, jest, mocha, borp, tape, nodeTap, pytest, unittest, cargo, go, nodeTest];

export interface DetectedRunner {
  runner: TestRunner;
  command: string;
}

/** One runner for each language in which the root of the project has tests. */
export async function detectRunners(project: Project): Promise<DetectedRunner[]> {
  const found: DetectedRunner[] = [];
  for (const runner of RUNNERS) {
    if (found.some((other) => other.runner.language === runner.language)) continue;
    const command = await runner.detect(project);
    if (command) found.push({ runner, command });
  }
  return found;
}
