interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Let me see which branch is checked out.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git branch --show-current\"}) → main\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_ebec5d4c220f27e92e1e555b",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"Fetched the current branch in the main repository.\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 218,
            "output_tokens": 13
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2546'
    status:
      code: 200
      message: OK
version: 1
