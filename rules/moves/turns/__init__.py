"""Starting and ending a fight, choosing a moment in it, and giving up."""
