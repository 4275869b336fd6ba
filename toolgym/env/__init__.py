"""The Gymnasium envs, and what they are made of: spaces, rewards, curriculum and records."""
