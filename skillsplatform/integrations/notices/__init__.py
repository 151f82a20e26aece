"""Telling a tenant's people that proposals wait, through Slack, Teams or e-mail."""
