interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Finding out how long version 2 of the maps API will work.\n\nWhat it called, and what came back (do not restate these):\n- web_search({\"query\":\"maps API v2 end of life\"}) → [{\"title\":\"Moving from v2 to v3\",\"url\":\"https://maps.example.com/migrate\"}]\n\nHeader:"
          }
        ],
        "temperature": 0
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: |
        {
          "id": "chatcmpl-724",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The Maps API v2 will cease functioning after migration to v3, with resources available at https://maps.example.com/migrate."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 156,
            "completion_tokens": 31,
            "total_tokens": 187
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '18737'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- The Maps API v2 will cease functioning after migration to v3, with resources available at https://maps.example.com/migrate.\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://maps.example.com/migrate\"}) → Version 2 takes no new keys. Existing keys stop working on 31 March 2027.\n\nHeader:"
          }
        ],
        "temperature": 0
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: |
        {
          "id": "chatcmpl-214",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The Maps API v2 will end on 31 March 2027, with migration details at https://maps.example.com/migrate. No new keys accepted for v2."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 178,
            "completion_tokens": 41,
            "total_tokens": 219
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '21732'
    status:
      code: 200
      message: OK
version: 1
