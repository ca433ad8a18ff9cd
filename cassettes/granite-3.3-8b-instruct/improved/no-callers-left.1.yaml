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
            "content": "Intent (assistant's last message): Before deleting parseLegacyDate, I'll see who calls it.\n\nWhat it called, and what came back (do not restate these):\n- search_code({\"pattern\":\"parseLegacyDate\\\\(\",\"exclude\":\"src/dates.ts\"}) → No matches found\n\nHeader:"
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
          "id": "chatcmpl-90",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "No calls to 'parseLegacyDate' found in the codebase."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 139,
            "completion_tokens": 14,
            "total_tokens": 153
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10015'
    status:
      code: 200
      message: OK
version: 1
