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
            "content": "Intent (assistant's last message): Looking for our policy on working from abroad.\n\nWhat it called, and what came back (do not restate these):\n- search_wiki({\"query\":\"working abroad policy\"}) → [{\"title\":\"Office parking policy\",\"score\":0.21},{\"title\":\"Broadband expenses\",\"score\":0.18}]\n\nHeader:"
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
          "id": "chatcmpl-295",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "No specific \"working from abroad\" policy found in current documents."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 154,
            "completion_tokens": 15,
            "total_tokens": 169
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10126'
    status:
      code: 200
      message: OK
version: 1
