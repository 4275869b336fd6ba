"""How nearly the simulator behaves like a real server: `probe` learns, and `conform` measures."""
