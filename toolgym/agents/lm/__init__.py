"""The language-model agent: SFT, then GSPO."""
