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
            "content": "Intent (assistant's last message): Reading the log of last night's import.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"logs/import.log\"}) → 02:00:01 INFO starting catalogue import from supplier feed\n02:00:04 INFO downloaded products.csv with 48210 rows\n02:00:09 WARN row 1312 has no price, skipped\n02:00:15 WARN row 7745 has no price, skipped\n02:00:22 INFO committed rows 1 to 10000\n02:00:31 WARN row 15003 repeats sku KT-2291, kept the first\n02:00:40 INFO committed rows 10001 to 20000\n02:00:52 WARN row 22870 has no price, skipped\n02:00:59 INFO committed rows 20001 to 30000\n02:01:08 WARN row 31554 has an unknown category, filed under misc\n02:01:17 INFO committed rows 30001 to 40000\n02:01:26 WARN row 44019 has no price, skipped\n02:01:…\n\nHeader:"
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
          "id": "msg_faacd2504595728dfa1699c4",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to read log file logs/import.log for past-tense verb found or calculated."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 574,
            "output_tokens": 21
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '6298'
    status:
      code: 200
      message: OK
version: 1
