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
            "content": "Intent (assistant's last message): I'll look up the shipping rates to Norway.\n\nWhat it called, and what came back (do not restate these):\n- http_request({\"url\":\"https://rates.example.com/v2/quote?to=NO\"}) → {\"error\":{\"code\":\"quota_exhausted\",\"message\":\"Monthly allowance used up\"}}\n\nHeader:"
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
          "id": "msg_420a319d21c127f4b8d9c0c8",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Ran a query for shipping rates to Norway and received an error due to quota exhaustion."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 251,
            "output_tokens": 19
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3755'
    status:
      code: 200
      message: OK
version: 1
