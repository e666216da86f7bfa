import { text } from "node:stream/consumers";
import { total } from "./total.mjs";

console.log(`${total(await text(process.stdin))} minutes`);
