"""The review of a round: its frames for a replay, and each decision weighed without hindsight."""
