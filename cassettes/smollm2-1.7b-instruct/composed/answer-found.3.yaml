interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Ruled out clock drift on the replica\", \"Halved the thumbnail cache size\", \"Lost the upload to an expired token\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Nine words is a hard limit, so drop detail until the caption fits. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Where is the session lifetime set?\n\nWhat it called, and what came back (do not restate these):\n- search_code({\"pattern\":\"SESSION_TTL\"}) → src/auth/settings.ts:18: export const SESSION_TTL = 45 * 60; // seconds\n\nHeader:"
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
          "id": "msg_7934b74c757eaa31ff500e53",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "\"SESSION_TTL set to 45 * 60 seconds in auth/settings.ts\""
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 315,
            "output_tokens": 25
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '52481'
    status:
      code: 200
      message: OK
version: 1
