model: smollm2-1.7b-instruct
timeout: 180 # a small model on a CPU is slow
