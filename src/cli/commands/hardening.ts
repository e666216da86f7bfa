import { addHarden } from "./harden.ts";

export const HARDENING_COMMANDS = [addHarden];
