interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-343",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Located documentation on Maps API v2 end of life\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 135,
            "completion_tokens": 14,
            "total_tokens": 149
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11384'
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
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Located documentation on Maps API v2 end of life\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://maps.example.com/migrate\"}) → Version 2 takes no new keys. Existing keys stop working on 31 March 2027.\n\nHeader:"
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
          "id": "chatcmpl-408",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Identified Maps API v2 migration details from documentation\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 138,
            "completion_tokens": 13,
            "total_tokens": 151
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10749'
    status:
      code: 200
      message: OK
version: 1
