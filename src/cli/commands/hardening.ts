import { addTemplate } from "../setup/template.ts";
import { addHarden } from "./harden.ts";

export const HARDENING_COMMANDS = [addHarden, addTemplate];
