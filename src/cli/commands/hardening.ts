import { addHarden } from "./harden.ts";
import { addTemplate } from "./template.ts";

export const HARDENING_COMMANDS = [addHarden, addTemplate];
