"""Ordinary text: short stories to put in order, and the chats and prose that a model should not forget."""
