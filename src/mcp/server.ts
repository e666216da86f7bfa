import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { checkCommand } from "../api/check.ts";
import { gateCommand } from "../api/gate.ts";
import { withHost } from "../api/library.ts";
import type { CommandHost } from "../command/run-command.ts";
import { briefResult, failureResult, judgedResult, statusResult } from "./results.ts";
import { verifyUnderProtectedLaw } from "./verify.ts";

interface ServerHost extends CommandHost {
  base?: string;
}

/** Serves until the client hangs up or the host's signal aborts. Either cancels the calls under way. */
export function serveTools(host: ServerHost): void {
  const handle = serveStdio(() => toolServer(host));
  host.signal.addEventListener("abort", () => void handle.close());
}

/** The server runs outside the agent's sandbox, so no tool takes a command, a ref, an author, a digest or a sandbox setting. */
function toolServer(host: ServerHost): McpServer {
  const server = new McpServer({ name: "gavel", version: manifest.version });
  const { base } = host;
  const about = <Shape extends z.ZodRawShape>(description: string, shape: Shape) => ({
    description,
    inputSchema: z.strictObject(shape),
  });
  const call = ({ mcpReq: { signal } }: ServerContext, body: (own: CommandHost) => Promise<CallToolResult>) =>
    withHost({ ...host, signal }, body).catch((thrown) => failureResult(host, thrown));

  server.registerTool(
    "check",
    about("Judge the working tree by the repository's own tests. It needs no configuration.", {}),
    (_, request) => call(request, (own) => judgedResult(request, (more) => checkCommand({ ...own, ...more, base }))),
  );
  server.registerTool(
    "gate",
    about(
      "Judge the working tree as CI will, by its settings, contracts and tests. Work is done when this passes.",
      {},
    ),
    (_, request) => call(request, (own) => judgedResult(request, (more) => gateCommand({ ...own, ...more, base }))),
  );
  server.registerTool(
    "verify",
    about("Run contracts on a fresh copy of the working tree.", {
      ids: z.array(z.string()).optional().describe("The checkpoints. Default: all that are done, and the suites."),
    }),
    ({ ids }, request) =>
      call(request, (own) =>
        judgedResult(request, (more) => verifyUnderProtectedLaw({ ...own, ...more }, ids ?? [], base)),
      ),
  );
  server.registerTool("status", about("List the checkpoints and the next step. It runs nothing.", {}), (_, request) =>
    call(request, statusResult),
  );
  server.registerTool(
    "brief",
    about("Tell what a checkpoint asks for: its spec, its scope, and how to claim it.", {
      id: z.string().describe("A checkpoint, as status names it."),
    }),
    ({ id }, request) => call(request, (own) => briefResult(own, id)),
  );
  return server;
}
