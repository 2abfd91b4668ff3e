"""What follows a check under any programme: notes, the diary, the client record and upload links."""
