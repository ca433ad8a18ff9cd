interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Seeing whether anyone has reported the login loop.\n\nWhat it called, and what came back (do not restate these):\n- mcp__helpdesk__search_tickets({\"query\":\"login redirect loop\",\"state\":\"open\"}) → [{\"id\":5120,\"title\":\"Login loops on Safari\"},{\"id\":5133,\"title\":\"Redirect loop after password reset\"}]\n\nHeader:"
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
          "id": "msg_10d05469a383026f8d944109",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to search tickets"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 322,
            "output_tokens": 6
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1651'
    status:
      code: 200
      message: OK
version: 1
