interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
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
          "id": "chatcmpl-974",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 266,
            "completion_tokens": 23,
            "total_tokens": 289
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '33858'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n\nIntent (assistant's last message): It is Ubuntu on ARM. Next I'll see whether files in /workspace are kept.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"echo keep-me > /workspace/canary.txt && cat /workspace/canary.txt\"}) → keep-me\n\nHeader:"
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
          "id": "chatcmpl-340",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "File 'canary.txt' created in workspace, confirms Ubuntu presence on ARM machine."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 287,
            "completion_tokens": 21,
            "total_tokens": 308
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '18212'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n- File 'canary.txt' created in workspace, confirms Ubuntu presence on ARM machine.\n\nIntent (assistant's last message): The write worked. A new shell will show whether the file is still there.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"stat -c '%n %s bytes' /workspace/canary.txt && cat /workspace/canary.txt\"}) → /workspace/canary.txt 8 bytes\nkeep-me\n\nHeader:"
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
          "id": "chatcmpl-860",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "File 'canary.txt' verified with size and content on Ubuntu machine."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 322,
            "completion_tokens": 17,
            "total_tokens": 339
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16677'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Agent Identifies Ubuntu 24.04.2 LTS on aarch64 Machine\n- File 'canary.txt' created in workspace, confirms Ubuntu presence on ARM machine.\n- File 'canary.txt' verified with size and content on Ubuntu machine.\n\nIntent (assistant's last message): Files in /workspace are kept. Now, how much room is there?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"df -h --output=target,size,avail /workspace /tmp\"}) → Mounted on  Size Avail\n/workspace  5.0G  4.8G\n/tmp        256M  256M\n\nHeader:"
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
          "id": "chatcmpl-692",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Disk Space Usage in Workspace and Temp Directories on Ubuntu Machine"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 348,
            "completion_tokens": 13,
            "total_tokens": 361
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17430'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- File 'canary.txt' created in workspace, confirms Ubuntu presence on ARM machine.\n- File 'canary.txt' verified with size and content on Ubuntu machine.\n- Disk Space Usage in Workspace and Temp Directories on Ubuntu Machine\n\nIntent (assistant's last message): Disk is enough for the build. Checking processors.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nproc; lscpu\"}) → 4\nsh: 1: lscpu: not found\n\nHeader:"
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
          "id": "chatcmpl-705",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "4 processors detected on Ubuntu machine."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 307,
            "completion_tokens": 8,
            "total_tokens": 315
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15751'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- File 'canary.txt' verified with size and content on Ubuntu machine.\n- Disk Space Usage in Workspace and Temp Directories on Ubuntu Machine\n- 4 processors detected on Ubuntu machine.\n\nReasoning excerpts:\n- In a container the host's memory figure misleads. The cgroup has the real limit.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"/sys/fs/cgroup/memory.max\"}) → 2147483648\n\nHeader:"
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
          "id": "chatcmpl-546",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Container Memory Limit Exceeded on Ubuntu Host\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 306,
            "completion_tokens": 11,
            "total_tokens": 317
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13437'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Disk Space Usage in Workspace and Temp Directories on Ubuntu Machine\n- 4 processors detected on Ubuntu machine.\n- Container Memory Limit Exceeded on Ubuntu Host\n\nIntent (assistant's last message): Memory is capped at 2 GiB. Can I install packages from here?\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pip download --no-deps --retries 0 pillow\"}) → ERROR: Failed to establish a new connection: [Errno 101] Network is unreachable\n\nHeader:"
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
          "id": "chatcmpl-139",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Pip Download Error: Network Unreachable\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 306,
            "completion_tokens": 10,
            "total_tokens": 316
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13650'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- 4 processors detected on Ubuntu machine.\n- Container Memory Limit Exceeded on Ubuntu Host\n- Pip Download Error: Network Unreachable\n\nIntent (assistant's last message): That may only be pip's settings, so I'll try a plain connection.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"nc -vz -w 3 example.org 443; ip route | wc -l\"}) → nc: connect to example.org port 443 (tcp) failed: Network is unreachable\n0\n\nHeader:"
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
          "id": "chatcmpl-384",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Connection to Example.org Port 443 Failed: Network Unreachable\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 312,
            "completion_tokens": 18,
            "total_tokens": 330
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20007'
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
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Container Memory Limit Exceeded on Ubuntu Host\n- Pip Download Error: Network Unreachable\n- Connection to Example.org Port 443 Failed: Network Unreachable\n\nIntent (assistant's last message): There is no route out, so I have to work with what is installed.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"for t in gcc make cmake rustc; do command -v $t || echo $t missing; done\"}) → /usr/bin/gcc\n/usr/bin/make\ncmake missing\nrustc missing\n\nHeader:"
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
          "id": "chatcmpl-475",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "4 Missing Compiler Tools Identified"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 316,
            "completion_tokens": 7,
            "total_tokens": 323
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16502'
    status:
      code: 200
      message: OK
version: 1
