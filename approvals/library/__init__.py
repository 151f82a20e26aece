"""What people do to skills: imports, uploads and withdrawals."""
