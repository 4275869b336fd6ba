# Nothing can be changed.
version: 1
extends: default
effects: {write: block, destructive: block}
