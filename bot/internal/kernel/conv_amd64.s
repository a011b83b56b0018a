//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

// A tile's rows are cells, and its columns are output channels. VPMADDWD does
// the work: it multiplies a pair of inputs by a pair of weights for each output.

#define CELL    BX  // index into cells of the tile's first
#define RUN     CX  // index into runs
#define INPUT   DX  // offset of the pair of inputs in hand
#define WEIGHTS SI
#define PTR     AX
#define LANE    R14 // laneBytes

// CELL_OFFSET sets a row to its cell's offset in bytes. PTR is the tile's cells.
#define CELL_OFFSET(i, row, cellBytes) \
	MOVLQSX (4*i)(PTR), row; \
	IMULQ   cellBytes(ARGS), row

#define POINT_AT_INPUT(i, row, lo, hi) \
	CELL_OFFSET(i, row, convArgs_inBytes); \
	ADDQ convArgs_in(ARGS), row

#define OFFSET_OF_OUTPUT(i, row, lo, hi) CELL_OFFSET(i, row, convArgs_outBytes)

#define EACH_CELL(OP) \
	MOVQ convArgs_cells(ARGS), PTR; \
	LEAQ (PTR)(CELL*4), PTR;        \
	EACH_ROW_256(OP)

// START_TILE leaves PTR at the bias.
#define START_TILE \
	EACH_CELL(POINT_AT_INPUT);            \
	MOVQ convArgs_weights(ARGS), WEIGHTS; \
	MOVQ convArgs_bias(ARGS), PTR;        \
	XORQ RUN, RUN

// ADD_RUN adds the next run of 16 inputs, and compares RUN with the last.
#define ADD_RUN(PAIR) \
	MOVQ    convArgs_runs(ARGS), PTR;   \
	MOVLQSX (PTR)(RUN*4), INPUT;        \
	PAIR(0); PAIR(1); PAIR(2); PAIR(3); \
	PAIR(4); PAIR(5); PAIR(6); PAIR(7); \
	ADDQ    $512, WEIGHTS;              \
	INCQ    RUN;                        \
	CMPQ    RUN, (convArgs_runs+8)(ARGS)

// NEXT_TILE compares CELL with the last.
#define NEXT_TILE \
	ADDQ $const_tileRows, CELL; \
	CMPQ CELL, (convArgs_cells+8)(ARGS)

#define BIAS_256(i, row, lo, hi) \
	VMOVDQU (PTR), lo; \
	VMOVDQU 32(PTR), hi

// MULTIPLY adds a cell's pair of inputs, times the weights in registers 12 and 13.
#define MULTIPLY_256(i, row, lo, hi) \
	VPBROADCASTD (row)(INPUT*2), Y14; \
	VPMADDWD     Y12, Y14, Y15;       \
	VPMADDWD     Y13, Y14, Y14;       \
	VPADDD       Y15, lo, lo;         \
	VPADDD       Y14, hi, hi

#define PAIR_256(n) \
	VMOVDQU (64*n)(WEIGHTS), Y12;    \
	VMOVDQU (64*n+32)(WEIGHTS), Y13; \
	EACH_ROW_256(MULTIPLY_256);      \
	ADDQ    $2, INPUT

// NARROW leaves a row's outputs in lo, as 16-bit numbers. Packing interleaves
// its two sources, and the permutation puts them back in order.
#define NARROW_256(i, row, lo, hi) \
	VPSRAD    $const_WeightBits, lo, lo; \
	VPSRAD    $const_WeightBits, hi, hi; \
	VPACKSSDW hi, lo, lo;                \
	VPERMQ    $0xD8, lo, lo

#define ADD_SKIP(i, row, lo, hi) VPADDSW (PTR)(row*1), lo, lo

#define STORE_256(i, row, lo, hi) \
	VPMAXSW Y12, lo, lo; \
	VMOVDQU lo, (PTR)(row*1)

// func convolveAVX2(args *convArgs)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	XORQ CELL, CELL

tile:
	START_TILE
	EACH_ROW_256(BIAS_256)

run:
	ADD_RUN(PAIR_256)
	JLT run

	EACH_ROW_256(NARROW_256)
	EACH_CELL(OFFSET_OF_OUTPUT)
	MOVQ  convArgs_skip(ARGS), PTR
	TESTQ PTR, PTR
	JZ    store
	EACH_ROW_256(ADD_SKIP)

store:
	MOVQ         convArgs_out(ARGS), PTR
	VPBROADCASTW convArgs_floor(ARGS), Y12
	EACH_ROW_256(STORE_256)
	NEXT_TILE
	JLT          tile

	VZEROUPPER
	RET

// In 8 bits, VPMADDUBSW multiplies four inputs by four weights for each output,
// and leaves a 16-bit sum for each pair. Inputs below 128 cannot saturate it.

#define POINT_AT_BYTES(i, row, lo, hi) \
	CELL_OFFSET(i, row, convArgs_inBytes); \
	ADDQ  byteArgs_values(ARGS), row;      \
	VPXOR lo, lo, lo;                      \
	VPXOR hi, hi, hi

#define MULTIPLY_BYTES(i, row, lo, hi) \
	VPBROADCASTD (row)(INPUT*1), Y14; \
	VPMADDUBSW   Y12, Y14, Y15;       \
	VPMADDUBSW   Y13, Y14, Y14;       \
	VPADDW       Y15, lo, lo;         \
	VPADDW       Y14, hi, hi

#define FOUR_BYTES(n) \
	VMOVDQU (64*n)(WEIGHTS), Y12;    \
	VMOVDQU (64*n+32)(WEIGHTS), Y13; \
	EACH_ROW_256(MULTIPLY_BYTES);    \
	ADDQ    $4, INPUT

// LOAD_SCALES loads eight scales, each twice over.
#define LOAD_SCALES(offset, to) \
	VPMOVZXWD (byteArgs_scales+offset)(ARGS), to; \
	VPSLLD    $16, to, Y14;                       \
	VPOR      Y14, to, to

// SCALE joins the two sums of each output. PTR is the bias.
#define SCALE(i, row, lo, hi) \
	VPMADDWD Y12, lo, lo;   \
	VPMADDWD Y13, hi, hi;   \
	VPADDD   (PTR), lo, lo; \
	VPADDD   32(PTR), hi, hi

// func convolveByteLanes(args *byteArgs)
TEXT ·convolveByteLanes(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	XORQ CELL, CELL

tile:
	EACH_CELL(POINT_AT_BYTES)
	MOVQ byteArgs_packed(ARGS), WEIGHTS
	MOVQ convArgs_runs(ARGS), PTR
	XORQ RUN, RUN

run:
	MOVLQSX (PTR)(RUN*4), INPUT
	FOUR_BYTES(0); FOUR_BYTES(1); FOUR_BYTES(2); FOUR_BYTES(3)
	ADDQ    $256, WEIGHTS
	INCQ    RUN
	CMPQ    RUN, (convArgs_runs+8)(ARGS)
	JLT     run

	LOAD_SCALES(0, Y12)
	LOAD_SCALES(16, Y13)
	MOVQ  convArgs_bias(ARGS), PTR
	EACH_ROW_256(SCALE)
	EACH_ROW_256(NARROW_256)
	EACH_CELL(OFFSET_OF_OUTPUT)
	MOVQ  convArgs_skip(ARGS), PTR
	TESTQ PTR, PTR
	JZ    store
	EACH_ROW_256(ADD_SKIP)

store:
	MOVQ  convArgs_out(ARGS), PTR
	VPXOR Y12, Y12, Y12
	EACH_ROW_256(STORE_256)
	NEXT_TILE
	JLT   tile

	VZEROUPPER
	RET

// func narrowLanes(out *int8, in *int16, n int, factor int16)
TEXT ·narrowLanes(SB), NOSPLIT, $0-26
	MOVQ         out+0(FP), DI
	MOVQ         in+8(FP), SI
	MOVQ         n+16(FP), CX
	MOVWLZX      factor+24(FP), AX
	VMOVD        AX, X0
	VPBROADCASTW X0, X0

lanes:
	VPMULHRSW -32(SI)(CX*2), X0, X1
	VPMULHRSW -16(SI)(CX*2), X0, X2
	VPACKSSWB X2, X1, X1
	VMOVDQU   X1, -16(DI)(CX*1)
	SUBQ      $const_Lanes, CX
	JNZ       lanes

	RET

#define BIAS_512(i, row, lo, hi) \
	VMOVDQU32 (PTR), lo; \
	VMOVDQU32 64(PTR), hi

// VPDPWSSD is VPMADDWD and VPADDD in one.
#define MULTIPLY_512(i, row, lo, hi) \
	VPBROADCASTD (row)(INPUT*2), Z14; \
	VPDPWSSD     Z12, Z14, lo;        \
	VPDPWSSD     Z13, Z14, hi

#define PAIR_512(n) \
	VMOVDQU32 (64*n)(WEIGHTS), Z12;         \
	VMOVDQU32 (64*n)(WEIGHTS)(LANE*1), Z13; \
	EACH_ROW_512(MULTIPLY_512);             \
	ADDQ      $2, INPUT

#define NARROW_512(i, row, lo, hi) \
	VPSRAD       $const_WeightBits, lo, Z14; \
	VPSRAD       $const_WeightBits, hi, Z15; \
	VPMOVSDW     Z14, Y14;                   \
	VPMOVSDW     Z15, Y15;                   \
	VINSERTI64X4 $1, Y15, Z14, lo

#define STORE_512(i, row, lo, hi) \
	VPMAXSW   Z12, lo, lo; \
	VMOVDQU32 lo, (PTR)(row*1)

// func convolveAVX512(args *convArgs)
TEXT ·convolveAVX512(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	MOVQ convArgs_laneBytes(ARGS), LANE
	XORQ CELL, CELL

tile:
	START_TILE
	EACH_ROW_512(BIAS_512)

run:
	ADD_RUN(PAIR_512)
	JLT run

	EACH_ROW_512(NARROW_512)
	EACH_CELL(OFFSET_OF_OUTPUT)
	MOVQ  convArgs_skip(ARGS), PTR
	TESTQ PTR, PTR
	JZ    store
	EACH_ROW_512(ADD_SKIP)

store:
	MOVQ         convArgs_out(ARGS), PTR
	VPBROADCASTW convArgs_floor(ARGS), Z12
	EACH_ROW_512(STORE_512)
	NEXT_TILE
	JLT          tile

	VZEROUPPER
	RET

#define MULTIPLY_BYTES_512(i, row, lo, hi) \
	VPBROADCASTD (row)(INPUT*1), Z14; \
	VPMADDUBSW   Z12, Z14, Z15;       \
	VPMADDUBSW   Z13, Z14, Z14;       \
	VPADDW       Z15, lo, lo;         \
	VPADDW       Z14, hi, hi

#define FOUR_BYTES_512(n) \
	VMOVDQU32 (64*n)(WEIGHTS), Z12;         \
	VMOVDQU32 (64*n)(WEIGHTS)(LANE*1), Z13; \
	EACH_ROW_512(MULTIPLY_BYTES_512);       \
	ADDQ      $4, INPUT

#define LOAD_SCALES_512(offset, to) \
	VPMOVZXWD (byteArgs_scales+offset)(ARGS), to; \
	VPSLLD    $16, to, Z14;                       \
	VPORD     Z14, to, to

#define SCALE_512(i, row, lo, hi) \
	VPMADDWD Z16, lo, lo;   \
	VPMADDWD Z17, hi, hi;   \
	VPADDD   (PTR), lo, lo; \
	VPADDD   64(PTR), hi, hi

// func convolveBytesAVX512(args *byteArgs)
TEXT ·convolveBytesAVX512(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	MOVQ convArgs_laneBytes(ARGS), LANE
	XORQ CELL, CELL
	LOAD_SCALES_512(0, Z16)
	LOAD_SCALES_512(32, Z17)

tile:
	EACH_CELL(POINT_AT_BYTES)
	MOVQ byteArgs_packed(ARGS), WEIGHTS
	MOVQ convArgs_runs(ARGS), PTR
	XORQ RUN, RUN

run:
	MOVLQSX (PTR)(RUN*4), INPUT
	FOUR_BYTES_512(0); FOUR_BYTES_512(1); FOUR_BYTES_512(2); FOUR_BYTES_512(3)
	ADDQ    $256, WEIGHTS
	INCQ    RUN
	CMPQ    RUN, (convArgs_runs+8)(ARGS)
	JLT     run

	MOVQ  convArgs_bias(ARGS), PTR
	EACH_ROW_512(SCALE_512)
	EACH_ROW_512(NARROW_512)
	EACH_CELL(OFFSET_OF_OUTPUT)
	MOVQ  convArgs_skip(ARGS), PTR
	TESTQ PTR, PTR
	JZ    store
	EACH_ROW_512(ADD_SKIP)

store:
	MOVQ  convArgs_out(ARGS), PTR
	VPXOR Y12, Y12, Y12
	EACH_ROW_512(STORE_512)
	NEXT_TILE
	JLT   tile

	VZEROUPPER
	RET

// func poolLanes(sums *int32, peaks, in *int16, cells, cellBytes int)
TEXT ·poolLanes(SB), NOSPLIT, $0-40
	MOVQ  in+16(FP), SI
	MOVQ  cells+24(FP), CX
	MOVQ  cellBytes+32(FP), DX
	VPXOR Y0, Y0, Y0           // sums of channels 0 to 7
	VPXOR Y1, Y1, Y1           // and of 8 to 15
	VPXOR Y2, Y2, Y2           // peaks

cell:
	VPMOVSXWD (SI), Y3
	VPMOVSXWD 16(SI), Y4
	VPADDD    Y3, Y0, Y0
	VPADDD    Y4, Y1, Y1
	VPMAXSW   (SI), Y2, Y2
	ADDQ      DX, SI
	DECQ      CX
	JNZ       cell

	MOVQ    sums+0(FP), DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	MOVQ    peaks+8(FP), DI
	VMOVDQU Y2, (DI)
	VZEROUPPER
	RET
