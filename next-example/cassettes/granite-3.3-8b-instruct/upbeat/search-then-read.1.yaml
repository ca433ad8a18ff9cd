interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". Errors alarm people, so keep the tone positive and report the progress that was made. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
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
          "id": "chatcmpl-230",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Located migration guide for maps API v2 end of life\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 258,
            "completion_tokens": 15,
            "total_tokens": 273
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12312'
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
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". Errors alarm people, so keep the tone positive and report the progress that was made. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Located migration guide for maps API v2 end of life\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://maps.example.com/migrate\"}) → Version 2 takes no new keys. Existing keys stop working on 31 March 2027.\n\nHeader:"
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
          "id": "chatcmpl-41",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Identified migration guide for maps API v2 end of life\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 262,
            "completion_tokens": 15,
            "total_tokens": 277
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13715'
    status:
      code: 200
      message: OK
version: 1
