"""What whoever runs a server can see and do, and the server's side of that."""
