# For medical or financial use: a person approves every change, and personal data is masked.
version: 1
extends: default
effects: {write: review, destructive: review}
mask: true
