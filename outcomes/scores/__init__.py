"""How well runs went, as someone judged afterwards."""
