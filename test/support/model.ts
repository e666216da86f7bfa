// A loopback server in the chat-completions format. Its replies are scripted, so they say nothing of any model's judgement.
import { once } from "node:events";
import http from "node:http";

export const completion = (content, more = {}) => ({
  status: 200,
  body: {
    id: "chatcmpl-1",
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content, refusal: null }, ...more }],
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
  },
});

export function verdict(role, score, more = {}) {
  return {
    critique: `${role} thinks this is worth ${score}`,
    key_concern: `${role} doubts ${role}-matters`,
    recommended_fix: `rewrite the part for a ${role}`,
    evidence_to_change: `a transcript of a real ${role} at work`,
    score,
    label: score > 6 ? "PASS" : score > 3 ? "CONDITIONAL" : "FAIL",
    ...more,
  };
}

/** Scores work that holds POOR low and other work high, each role a little differently, and never changes its mind. */
export function evenHanded({ step, role, user }) {
  const score = (user.includes("POOR") ? 2 : 7) + (role?.length % 3);
  const replies = {
    verdict: verdict(role, score),
    argument: { argument: `${role} holds its ground` },
    revote: verdict(role, score, { new_reason: "" }),
    synthesis: { biggest_gap: "Nobody has tried it." },
  };
  return replies[step];
}

/** `model.answer` gets each call, and returns the reply's JSON, or a whole response with a `status`. */
export async function startModel() {
  const model = { calls: [], answer: evenHanded };
  const server = http.createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const [system, user] = body.messages.map(({ content }) => content);
    const role = /the judge "(.+?)"/.exec(system)?.[1];
    const call = {
      step: body.response_format.json_schema.name,
      role,
      system,
      user,
      body,
      url: request.url,
      headers: request.headers,
    };
    model.calls.push(call);
    const answer = (await model.answer(call)) ?? evenHanded(call);
    const { status, body: reply, headers } = answer.status ? answer : completion(JSON.stringify(answer));
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    close: () => server.close().closeAllConnections(),
  });
}
