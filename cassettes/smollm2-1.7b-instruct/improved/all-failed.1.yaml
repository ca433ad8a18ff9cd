interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You write a short caption for one batch of an AI agent's tool calls, for a person following the chat.\n\nRead the outputs, then say in your own plain words what the calls found or changed.\n- Use only facts shown in these calls and their outputs. If unsure, say less.\n- The agent's intent is only a plan. Never report it as a result.\n- If a call only read, searched or computed, tell what it showed. It changed and fixed nothing.\n- If a call changed something, tell what changed.\n- If a call is marked as failed or returned an error, start with Failed and give the reason briefly.\n- Otherwise the call worked, even when its output is empty.\n- If previous headers are listed, say only what is new.\n\nNever copy a call, code, JSON or a sentence from the input. Leave out tool names, long IDs and the number of calls.\n\nWrite one line of 4 to 9 words, ideally 6, like a commit subject: a past-tense verb first, then the specific thing and one key detail. No quotation marks, backticks or Markdown. Answer with the caption alone and stop right after its last word, with no period",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Pulling last week's refunds from the reporting database.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT count(*) FROM refunds WHERE week = 31\"}) → ERROR: permission denied for table refunds\n- query_database({\"sql\":\"SELECT * FROM refund_summary LIMIT 5\"}) → ERROR: relation \"refund_summary\" does not exist\n\nHeader:"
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
          "id": "msg_d4f1a905bad2cf1aadded49a",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed - permission denied for table refunds."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 393,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2621'
    status:
      code: 200
      message: OK
version: 1
