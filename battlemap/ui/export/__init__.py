"""Pictures, films and journals of a battle, from the window or without one."""
