import { addDoctor } from "./doctor.ts";
import { addFixture } from "./fixture.ts";
import { addInit } from "./init.ts";
import { addNew } from "./new.ts";
import { addStatus } from "./status.ts";

export const AUTHORING_COMMANDS = [addInit, addNew, addFixture, addStatus, addDoctor];
