"""Joining stock coding agents to the loop.

A hook writes an event to the spool and returns. A sender, in a process of its own, turns events
into conversations, syncs, and delivers the conversations' reports from an outbox.
"""
