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
            "content": "Reasoning excerpts:\n- Five connections are too few for eight workers. I'll raise the pool and check the file.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"config/database.yml\",\"old\":\"pool: 5\",\"new\":\"pool: 20\"}) → 1 replacement made\n- read_file({\"path\":\"config/database.yml\"}) → production:\n  adapter: postgresql\n  pool: 20\n\nHeader:"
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
          "id": "msg_58230c9b56745e0b4d0e0987",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Read file updated its value."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 331,
            "output_tokens": 7
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2053'
    status:
      code: 200
      message: OK
version: 1
