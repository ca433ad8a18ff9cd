interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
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
          "id": "chatcmpl-537",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Ubuntu 24.04.2 LTS on ARM64 Architecture"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 239,
            "completion_tokens": 16,
            "total_tokens": 255
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '29686'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-846",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"File Creation Confirmed in Ubuntu ARM Workspace\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 226,
            "completion_tokens": 11,
            "total_tokens": 237
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11804'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-562",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "File Existence and Size Confirmation After Write Operation"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 239,
            "completion_tokens": 11,
            "total_tokens": 250
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10957'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-657",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Limited Space in /workspace, 200M Available"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 247,
            "completion_tokens": 14,
            "total_tokens": 261
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12726'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-677",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Processor Check Yields 'lscpu' Command Unrecognized\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 214,
            "completion_tokens": 16,
            "total_tokens": 230
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9975'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Reasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-291",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Cgroup Memory Limit Misinterpreted as Host's Total Memory\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 225,
            "completion_tokens": 16,
            "total_tokens": 241
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12508'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-236",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Failed pip Installation Due to Network Unreachability\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 233,
            "completion_tokens": 12,
            "total_tokens": 245
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14200'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-302",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Failed Connection Attempt to Example.org: Port Unreachable\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 243,
            "completion_tokens": 14,
            "total_tokens": 257
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14163'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-925",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Missing Components Identified: gcc, make, cmake, rustc\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 240,
            "completion_tokens": 15,
            "total_tokens": 255
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14525'
    status:
      code: 200
      message: OK
version: 1
