"""Cases, the batch of tool calls in each step, and the prompt that is built from a batch."""
