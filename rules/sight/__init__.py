"""What an audience may know.

Everything that is shown to anyone passes through here, into types that simply lack the rest.
"""
