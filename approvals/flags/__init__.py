"""Flags draw an approver's eye to a line. They never block a proposal or a decision."""
