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
            "content": "Reasoning excerpts:\n- Before planning the build I should learn what kind of machine this is.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"head -2 /etc/os-release; uname -m\"}) → PRETTY_NAME=\"Ubuntu 24.04.2 LTS\"\nNAME=\"Ubuntu\"\naarch64\n\nHeader:"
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
          "id": "chatcmpl-312",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The system is Ubuntu 24.04.2 LTS, running on an aarch64 machine."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 166,
            "completion_tokens": 24,
            "total_tokens": 190
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20719'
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
            "content": "Previous headers in this run (most recent last):\n- The system is Ubuntu 24.04.2 LTS, running on an aarch64 machine.\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-955",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The command successfully created and read a file 'canary.txt' in '/workspace', confirming file system access on Ubuntu 24.04.2 LTS ARM machine."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 190,
            "completion_tokens": 38,
            "total_tokens": 228
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '21286'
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
            "content": "Previous headers in this run (most recent last):\n- The system is Ubuntu 24.04.2 LTS, running on an aarch64 machine.\n- The command successfully created and read a file 'canary.txt' in '/workspace', confirming file system access on Ubuntu 24.04.2 LTS ARM machine.\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-502",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The file 'canary.txt' exists in '/workspace', containing 8 bytes, confirmed by 'stat' and 'cat' commands."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 242,
            "completion_tokens": 30,
            "total_tokens": 272
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '24820'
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
            "content": "Previous headers in this run (most recent last):\n- The system is Ubuntu 24.04.2 LTS, running on an aarch64 machine.\n- The command successfully created and read a file 'canary.txt' in '/workspace', confirming file system access on Ubuntu 24.04.2 LTS ARM machine.\n- The file 'canary.txt' exists in '/workspace', containing 8 bytes, confirmed by 'stat' and 'cat' commands.\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-998",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Free space in '/workspace' is 4.8G, confirmed by 'df -h --output=target,size,avail /workspace'."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 281,
            "completion_tokens": 31,
            "total_tokens": 312
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '19982'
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
            "content": "Previous headers in this run (most recent last):\n- The command successfully created and read a file 'canary.txt' in '/workspace', confirming file system access on Ubuntu 24.04.2 LTS ARM machine.\n- The file 'canary.txt' exists in '/workspace', containing 8 bytes, confirmed by 'stat' and 'cat' commands.\n- Free space in '/workspace' is 4.8G, confirmed by 'df -h --output=target,size,avail /workspace'.\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-396",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The system has 4 processors, but 'lscpu' command is unavailable."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 255,
            "completion_tokens": 18,
            "total_tokens": 273
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '21669'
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
            "content": "Previous headers in this run (most recent last):\n- The file 'canary.txt' exists in '/workspace', containing 8 bytes, confirmed by 'stat' and 'cat' commands.\n- Free space in '/workspace' is 4.8G, confirmed by 'df -h --output=target,size,avail /workspace'.\n- The system has 4 processors, but 'lscpu' command is unavailable.\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-371",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The container's memory limit is set to 2GB."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 246,
            "completion_tokens": 13,
            "total_tokens": 259
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20798'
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
            "content": "Previous headers in this run (most recent last):\n- Free space in '/workspace' is 4.8G, confirmed by 'df -h --output=target,size,avail /workspace'.\n- The system has 4 processors, but 'lscpu' command is unavailable.\n- The container's memory limit is set to 2GB.\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-791",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Pip installation failed due to network unreachability. Memory capped at 2GB."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 237,
            "completion_tokens": 19,
            "total_tokens": 256
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '23566'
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
            "content": "Previous headers in this run (most recent last):\n- The system has 4 processors, but 'lscpu' command is unavailable.\n- The container's memory limit is set to 2GB.\n- Pip installation failed due to network unreachability. Memory capped at 2GB.\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-521",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The network connection to example.org on port 443 failed due to unreachability, and there are 0 routes in the routing table."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 236,
            "completion_tokens": 32,
            "total_tokens": 268
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '23904'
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
            "content": "Previous headers in this run (most recent last):\n- The container's memory limit is set to 2GB.\n- Pip installation failed due to network unreachability. Memory capped at 2GB.\n- The network connection to example.org on port 443 failed due to unreachability, and there are 0 routes in the routing table.\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-248",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The container has gcc, make, but lacks cmake and rustc. Network unreachable for pip installation. Memory capped at 2GB."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 247,
            "completion_tokens": 29,
            "total_tokens": 276
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '22536'
    status:
      code: 200
      message: OK
version: 1
