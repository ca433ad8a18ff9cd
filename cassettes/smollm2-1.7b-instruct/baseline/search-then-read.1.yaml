interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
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
          "id": "chatcmpl-507",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Completed search for information on the end of life for version 2 of the maps API."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 143,
            "completion_tokens": 20,
            "total_tokens": 163
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3177'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Completed search for information on the end of life for version 2 of the maps API.\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://maps.example.com/migrate\"}) → Version 2 takes no new keys. Existing keys stop working on 31 March 2027.\n\nHeader:"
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
          "id": "chatcmpl-755",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fetched version 2 of the maps API end of life information."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 149,
            "completion_tokens": 16,
            "total_tokens": 165
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2724'
    status:
      code: 200
      message: OK
version: 1
