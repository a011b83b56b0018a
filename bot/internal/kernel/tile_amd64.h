// Every product is computed a tile at a time: six rows, each with a pointer and
// two vectors of running sums. That leaves four vector registers to work in.
//
// These macros apply OP(index, pointer, low sums, high sums) to each row.

#define EACH_ROW_256(OP) \
	OP(0, R8, Y0, Y1);  \
	OP(1, R9, Y2, Y3);  \
	OP(2, R10, Y4, Y5); \
	OP(3, R11, Y6, Y7); \
	OP(4, R12, Y8, Y9); \
	OP(5, R13, Y10, Y11)

#define EACH_ROW_512(OP) \
	OP(0, R8, Z0, Z1);  \
	OP(1, R9, Z2, Z3);  \
	OP(2, R10, Z4, Z5); \
	OP(3, R11, Z6, Z7); \
	OP(4, R12, Z8, Z9); \
	OP(5, R13, Z10, Z11)

#define ARGS DI
