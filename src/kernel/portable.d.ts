/** AssemblyScript's 32-bit integer, for a source that both compilers read. */
type i32 = number;
