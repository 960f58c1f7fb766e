// The bitboard solver. It is a module of its own, which only `kinarow/solve` loads.
export {};
