"""The expert, and the evaluator that judges moves by the network or in imagined deals."""
