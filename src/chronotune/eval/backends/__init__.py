"""Backends answer a task's requests: a local model, a chat endpoint or a trained baseline."""
