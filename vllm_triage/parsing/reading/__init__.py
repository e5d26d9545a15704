"""Bytes to numbered clean lines: containers, encodings, envelopes, colour and damaged pastes."""
