version: 1
goal: Find out whether an idea is worth building
open: [README.md]
judge: { url: "http://127.0.0.1:11434/v1", model: qwen3 }
checkpoints:
  idea:
    deliverable: A product idea, with the evidence for it
    scope: [idea]
    model_judged: true
