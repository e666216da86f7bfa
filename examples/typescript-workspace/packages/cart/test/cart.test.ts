import assert from "node:assert/strict";
import { test } from "node:test";
import { totalOf } from "../src/cart.ts";

test("an empty cart is free", () => assert.equal(totalOf([], 20), 0));
test("adds the tax", () => assert.equal(totalOf([300, 200], 20), 600));
