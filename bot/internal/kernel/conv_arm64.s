//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "signed_arm64.h"

// A tile's rows are cells, and its columns are output channels. SMLAL does the
// work: it multiplies one input by a weight for each of four outputs.
//
// Each of the six rows has a pointer, eight inputs in one of V0 to V5, and four
// vectors of running sums. That leaves V6 and V7 for the weights.

// EACH_ROW applies OP(index, pointer, inputs, sums...) to each row. For the
// encoded instructions, the sums of row i are numbered from SUMS(i).
#define EACH_ROW(OP) \
	OP(0, R10, V0, V8, V9, V10, V11);   \
	OP(1, R11, V1, V12, V13, V14, V15); \
	OP(2, R12, V2, V16, V17, V18, V19); \
	OP(3, R13, V3, V20, V21, V22, V23); \
	OP(4, R14, V4, V24, V25, V26, V27); \
	OP(5, R15, V5, V28, V29, V30, V31)

#define SUMS(i) (8+4*(i))

#define ARGS       R0
#define CELLS      R1 // the tile's
#define CELLS_LEFT R2
#define RUN        R3 // the next of runs
#define RUNS_LEFT  R4
#define INPUT      R5 // offset in bytes of the eight inputs in hand
#define WEIGHTS    R6
#define BASE       R7 // of the buffer in hand
#define CELL_BYTES R8
#define PTR        R9

#define POINT_AT_CELL(i, row, in, a, b, c, d) \
	MOVW (4*i)(CELLS), row; \
	MADD CELL_BYTES, BASE, row, row

#define BIAS(i, row, in, a, b, c, d) VLD1 (PTR), [a.S4, b.S4, c.S4, d.S4]

#define LOAD_INPUTS(i, row, in, a, b, c, d) \
	ADD  INPUT, row, PTR; \
	VLD1 (PTR), [in.H8]

// MULTIPLY adds input n of row i, times the eight weights in register w, to
// half of the row's sums: 0 is the lower and 1 the upper.
#define MULTIPLY(i, n, w, half) \
	SMLAL(i, n, w, SUMS(i)+2*half); \
	SMLAL2(i, n, w, SUMS(i)+2*half+1)

#define MULTIPLY_ROWS(n, w, half) \
	MULTIPLY(0, n, w, half); MULTIPLY(1, n, w, half); MULTIPLY(2, n, w, half); \
	MULTIPLY(3, n, w, half); MULTIPLY(4, n, w, half); MULTIPLY(5, n, w, half)

// A filter interleaves the weights of a pair of inputs, and VLD2 parts them.
#define HALF_PAIR(n, half) \
	VLD2.P 32(WEIGHTS), [V6.H8, V7.H8]; \
	MULTIPLY_ROWS(2*n, 6, half);        \
	MULTIPLY_ROWS(2*n+1, 7, half)

#define PAIR(n) HALF_PAIR(n, 0); HALF_PAIR(n, 1)

#define ADD_EIGHT_INPUTS \
	EACH_ROW(LOAD_INPUTS); \
	PAIR(0); PAIR(1); PAIR(2); PAIR(3)

// NARROW leaves a row's outputs in a and b, as 16-bit numbers.
#define NARROW(i, row, in, a, b, c, d) \
	SQSHRN(const_WeightBits, SUMS(i), SUMS(i));     \
	SQSHRN2(const_WeightBits, SUMS(i)+1, SUMS(i));  \
	SQSHRN(const_WeightBits, SUMS(i)+2, SUMS(i)+1); \
	SQSHRN2(const_WeightBits, SUMS(i)+3, SUMS(i)+1)

#define ADD_SKIP(i, row, in, a, b, c, d) \
	VLD1 (row), [c.H8, d.H8];           \
	SQADD(SUMS(i)+2, SUMS(i), SUMS(i)); \
	SQADD(SUMS(i)+3, SUMS(i)+1, SUMS(i)+1)

// STORE expects the floor in V6.
#define STORE(i, row, in, a, b, c, d) \
	SMAX(6, SUMS(i), SUMS(i));     \
	SMAX(6, SUMS(i)+1, SUMS(i)+1); \
	VST1 [a.H8, b.H8], (row)

// func convolveNEON(args *convArgs)
TEXT ·convolveNEON(SB), NOSPLIT, $0-8
	MOVD args+0(FP), ARGS
	LDP  convArgs_cells(ARGS), (CELLS, CELLS_LEFT)

tile:
	MOVD convArgs_in(ARGS), BASE
	MOVD convArgs_inBytes(ARGS), CELL_BYTES
	EACH_ROW(POINT_AT_CELL)
	MOVD convArgs_bias(ARGS), PTR
	EACH_ROW(BIAS)
	MOVD convArgs_weights(ARGS), WEIGHTS
	LDP  convArgs_runs(ARGS), (RUN, RUNS_LEFT)

run:
	MOVW.P 4(RUN), INPUT
	LSL    $1, INPUT
	ADD_EIGHT_INPUTS
	ADD    $16, INPUT
	ADD_EIGHT_INPUTS
	SUBS   $1, RUNS_LEFT
	BGT    run

	EACH_ROW(NARROW)
	MOVD convArgs_outBytes(ARGS), CELL_BYTES
	MOVD convArgs_skip(ARGS), BASE
	CBZ  BASE, store
	EACH_ROW(POINT_AT_CELL)
	EACH_ROW(ADD_SKIP)

store:
	MOVH convArgs_floor(ARGS), PTR
	VDUP PTR, V6.H8
	MOVD convArgs_out(ARGS), BASE
	EACH_ROW(POINT_AT_CELL)
	EACH_ROW(STORE)
	ADD  $(4*const_tileRows), CELLS
	SUBS $const_tileRows, CELLS_LEFT
	BGT  tile

	RET

// In 8 bits, MLA multiplies one input by a weight for each of eight outputs. A row's
// first two vectors hold one of the sums of each output, and its last two the other.

#define CLEAR(i, row, in, a, b, c, d) \
	VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

#define LOAD_BYTES(i, row, in, a, b, c, d) \
	ADD   INPUT, row, PTR; \
	VLD1  (PTR), [in.B8];  \
	VUXTL in.B8, in.H8

#define MULTIPLY_BYTE(i, n, sum) \
	MLA(i, n, 6, SUMS(i)+2*sum); \
	MLA(i, n, 7, SUMS(i)+2*sum+1)

#define ADD_BYTE(n, sum) \
	VLD1.P 32(WEIGHTS), [V6.H8, V7.H8];                                           \
	MULTIPLY_BYTE(0, n, sum); MULTIPLY_BYTE(1, n, sum); MULTIPLY_BYTE(2, n, sum); \
	MULTIPLY_BYTE(3, n, sum); MULTIPLY_BYTE(4, n, sum); MULTIPLY_BYTE(5, n, sum)

#define ADD_EIGHT_BYTES \
	EACH_ROW(LOAD_BYTES);                                           \
	ADD_BYTE(0, 0); ADD_BYTE(1, 0); ADD_BYTE(2, 1); ADD_BYTE(3, 1); \
	ADD_BYTE(4, 0); ADD_BYTE(5, 0); ADD_BYTE(6, 1); ADD_BYTE(7, 1)

// ADD_SCALED adds the 16 sums from register n on, times the scales in V6 and V7, to V0 to V3.
#define ADD_SCALED(n) \
	SMLAL_EACH(6, n, 0); SMLAL2_EACH(6, n, 1); \
	SMLAL_EACH(7, n+1, 2); SMLAL2_EACH(7, n+1, 3)

// SCALE leaves a row's outputs in a and b, as NARROW does. PTR is the bias.
#define SCALE(i, row, in, a, b, c, d) \
	VLD1 (PTR), [V0.S4, V1.S4, V2.S4, V3.S4]; \
	ADD_SCALED(SUMS(i));                      \
	ADD_SCALED(SUMS(i)+2);                    \
	SQSHRN(const_WeightBits, 0, SUMS(i));     \
	SQSHRN2(const_WeightBits, 1, SUMS(i));    \
	SQSHRN(const_WeightBits, 2, SUMS(i)+1);   \
	SQSHRN2(const_WeightBits, 3, SUMS(i)+1)

// func convolveByteLanes(args *byteArgs)
TEXT ·convolveByteLanes(SB), NOSPLIT, $0-8
	MOVD args+0(FP), ARGS
	LDP  convArgs_cells(ARGS), (CELLS, CELLS_LEFT)

tile:
	MOVD byteArgs_values(ARGS), BASE
	MOVD convArgs_inBytes(ARGS), CELL_BYTES
	EACH_ROW(POINT_AT_CELL)
	EACH_ROW(CLEAR)
	MOVD convArgs_weights(ARGS), WEIGHTS
	LDP  convArgs_runs(ARGS), (RUN, RUNS_LEFT)

run:
	MOVW.P 4(RUN), INPUT
	ADD_EIGHT_BYTES
	ADD    $8, INPUT
	ADD_EIGHT_BYTES
	SUBS   $1, RUNS_LEFT
	BGT    run

	ADD  $byteArgs_scales, ARGS, PTR
	VLD1 (PTR), [V6.H8, V7.H8]
	MOVD convArgs_bias(ARGS), PTR
	EACH_ROW(SCALE)
	MOVD convArgs_outBytes(ARGS), CELL_BYTES
	MOVD convArgs_skip(ARGS), BASE
	CBZ  BASE, store
	EACH_ROW(POINT_AT_CELL)
	EACH_ROW(ADD_SKIP)

store:
	VMOVI $0, V6.B16
	MOVD  convArgs_out(ARGS), BASE
	EACH_ROW(POINT_AT_CELL)
	EACH_ROW(STORE)
	ADD   $(4*const_tileRows), CELLS
	SUBS  $const_tileRows, CELLS_LEFT
	BGT   tile

	RET

// func narrowLanes(out *int8, in *int16, n int, factor int16)
TEXT ·narrowLanes(SB), NOSPLIT, $0-26
	MOVD out+0(FP), BASE
	MOVD in+8(FP), PTR
	MOVD n+16(FP), R1
	MOVH factor+24(FP), R2
	VDUP R2, V0.H8

lanes:
	VLD1.P 32(PTR), [V1.H8, V2.H8]
	SQRDMULH(0, 1, 1)
	SQRDMULH(0, 2, 2)
	VUZP1  V2.B16, V1.B16, V1.B16
	VST1.P [V1.B16], 16(BASE)
	SUBS   $const_Lanes, R1
	BGT    lanes

	RET

// func poolLanes(sums *int32, peaks, in *int16, cells, cellBytes int)
TEXT ·poolLanes(SB), NOSPLIT, $0-40
	MOVD  in+16(FP), PTR
	MOVD  cells+24(FP), CELLS_LEFT
	MOVD  cellBytes+32(FP), CELL_BYTES
	VMOVI $0, V0.B16                   // sums, four channels to a register
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16                   // peaks, eight to a register
	VMOVI $0, V5.B16

cell:
	VLD1.P (PTR)(CELL_BYTES), [V6.H8, V7.H8]
	SADDW(6, 0, 0)
	SADDW2(6, 1, 1)
	SADDW(7, 2, 2)
	SADDW2(7, 3, 3)
	SMAX(6, 4, 4)
	SMAX(7, 5, 5)
	SUBS   $1, CELLS_LEFT
	BGT    cell

	MOVD sums+0(FP), PTR
	VST1 [V0.S4, V1.S4, V2.S4, V3.S4], (PTR)
	MOVD peaks+8(FP), PTR
	VST1 [V4.H8, V5.H8], (PTR)
	RET
