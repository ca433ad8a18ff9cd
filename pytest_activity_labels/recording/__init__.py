"""Buying the answers that the selected chains lack. Replay imports only `credentials`."""
