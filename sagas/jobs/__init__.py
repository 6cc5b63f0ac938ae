"""Long work, such as an import or an export, done in a process of its own.

There it holds none of the server's threads, cannot slow a move by holding the interpreter, and
gives back all of its memory. A job lasts only as long as the request that asked for it.
"""
