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
            "content": "Intent (assistant's last message): Uploading the three release files.\n\nWhat it called, and what came back (do not restate these):\n- upload_file({\"path\":\"dist/atlas-linux.tar.gz\"}) → {\"uploaded\":true,\"bytes\":18204113}\n- upload_file({\"path\":\"dist/atlas-macos.zip\"}) → {\"uploaded\":true,\"bytes\":20455870}\n- upload_file({\"path\":\"dist/atlas-windows.msi\"}) → ERROR: 413 Payload Too Large: the limit is 50 MB\n\nHeader:"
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
          "id": "chatcmpl-604",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Three release files uploaded successfully except for windows.msi due to size exceeding 50MB limit."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 210,
            "completion_tokens": 22,
            "total_tokens": 232
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20644'
    status:
      code: 200
      message: OK
version: 1
