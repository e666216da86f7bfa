import { addFixture } from "./fixture.ts";
import { addInit } from "./init.ts";
import { addNew } from "./new.ts";

export const AUTHORING_COMMANDS = [addInit, addNew, addFixture];
