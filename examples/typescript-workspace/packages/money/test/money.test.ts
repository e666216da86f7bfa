import assert from "node:assert/strict";
import { test } from "node:test";
import { percentOf } from "../src/money.ts";

test("takes a percentage", () => assert.equal(percentOf(200, 10), 20));
test("rounds half a cent up", () => assert.equal(percentOf(5, 10), 1));
