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
            "content": "Intent (assistant's last message): Raising the upload timeout to 60 seconds.\n\nWhat it called, and what came back (do not restate these):\n- edit_file({\"path\":\"src/upload.go\",\"old\":\"timeout := 30\",\"new\":\"timeout := 60\"}) → ERROR: The text to replace was not found in src/upload.go\n\nHeader:"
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
          "id": "chatcmpl-331",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Upload timeout increase failed due to missing text in src/upload.go."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 158,
            "completion_tokens": 16,
            "total_tokens": 174
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11636'
    status:
      code: 200
      message: OK
version: 1
