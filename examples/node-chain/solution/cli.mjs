import { text } from "node:stream/consumers";
import { total } from "./total.mjs";

try {
  console.log(`${total(await text(process.stdin))} minutes`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
