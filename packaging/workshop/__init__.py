"""What the set-up script and the installer builds share. It uses only the standard library."""
