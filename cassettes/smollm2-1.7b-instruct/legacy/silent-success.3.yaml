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
            "content": "Intent (assistant's last message): The script can't start because it isn't executable.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"chmod +x scripts/backup.sh\"}) → \n\nHeader:"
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
          "id": "msg_5120d223ffaf89504feeea10",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_shell({\"cmd\": \"chmod +x scripts/backup.sh\"})"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 224,
            "output_tokens": 18
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13120'
    status:
      code: 200
      message: OK
version: 1
