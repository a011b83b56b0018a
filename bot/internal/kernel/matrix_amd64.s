//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

#define BASE   SI  // of the matrix in hand
#define A_COLS BX
#define B_ROWS DX
#define K      CX  // the column of a, and the row of b
#define OFFSET AX

// POINT_AT_A and POINT_AT_C aim a row's pointer into the matrix at BASE.
#define POINT_AT_A(i, row, lo, hi) \
	MOVLQSX (tileArgs_aRows+4*i)(ARGS), row; \
	LEAQ    (BASE)(row*4), row

#define POINT_AT_C(i, row, lo, hi) \
	MOVLQSX (tileArgs_cRows+4*i)(ARGS), row; \
	LEAQ    (BASE)(row*4), row

#define START_PRODUCT \
	MOVQ tileArgs_a(ARGS), BASE;       \
	EACH_ROW_256(POINT_AT_A);          \
	MOVQ tileArgs_b(ARGS), BASE;       \
	MOVQ tileArgs_aCols(ARGS), A_COLS; \
	MOVQ tileArgs_bRows(ARGS), B_ROWS; \
	XORQ K, K

#define START_STORE \
	MOVQ tileArgs_c(ARGS), BASE; \
	EACH_ROW_256(POINT_AT_C)

// Writing a Y register also clears the top of its Z register.
#define CLEAR(i, row, lo, hi) \
	VXORPS lo, lo, lo; \
	VXORPS hi, hi, hi

// MULTIPLY adds an element of a, times the row of b in registers 12 and 13.
#define MULTIPLY_256(i, row, lo, hi) \
	VBROADCASTSS (row)(OFFSET*4), Y14; \
	VFMADD231PS  Y12, Y14, lo;         \
	VFMADD231PS  Y13, Y14, hi

#define ADD_C_256(i, row, lo, hi) \
	VADDPS (row), lo, lo; \
	VADDPS 32(row), hi, hi

#define STORE_256(i, row, lo, hi) \
	VMOVUPS lo, (row); \
	VMOVUPS hi, 32(row)

// func tileAVX2(args *tileArgs)
TEXT ·tileAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	START_PRODUCT
	EACH_ROW_256(CLEAR)

term:
	MOVLQSX (B_ROWS)(K*4), OFFSET
	VMOVUPS (BASE)(OFFSET*4), Y12
	VMOVUPS 32(BASE)(OFFSET*4), Y13
	MOVLQSX (A_COLS)(K*4), OFFSET
	EACH_ROW_256(MULTIPLY_256)
	INCQ    K
	CMPQ    K, (tileArgs_aCols+8)(ARGS)
	JLT     term

	START_STORE
	EACH_ROW_256(ADD_C_256)
	EACH_ROW_256(STORE_256)
	VZEROUPPER
	RET

#define MULTIPLY_512(i, row, lo, hi) \
	VBROADCASTSS (row)(OFFSET*4), Z14; \
	VFMADD231PS  Z12, Z14, lo;         \
	VFMADD231PS  Z13, Z14, hi

#define ADD_C_512(i, row, lo, hi) \
	VADDPS (row), lo, lo; \
	VADDPS 64(row), hi, hi

#define STORE_512(i, row, lo, hi) \
	VMOVUPS lo, (row); \
	VMOVUPS hi, 64(row)

// func tileAVX512(args *tileArgs)
TEXT ·tileAVX512(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	START_PRODUCT
	EACH_ROW_256(CLEAR)

term:
	MOVLQSX (B_ROWS)(K*4), OFFSET
	VMOVUPS (BASE)(OFFSET*4), Z12
	VMOVUPS 64(BASE)(OFFSET*4), Z13
	MOVLQSX (A_COLS)(K*4), OFFSET
	EACH_ROW_512(MULTIPLY_512)
	INCQ    K
	CMPQ    K, (tileArgs_aCols+8)(ARGS)
	JLT     term

	START_STORE
	EACH_ROW_512(ADD_C_512)
	EACH_ROW_512(STORE_512)
	VZEROUPPER
	RET

#define GREATER $0x1E // the predicate for VCMPPS

// func gateAVX2(x, by *float32, n int)
TEXT ·gateAVX2(SB), NOSPLIT, $0-24
	MOVQ   x+0(FP), DI
	MOVQ   by+8(FP), SI
	MOVQ   n+16(FP), CX
	VXORPS Y0, Y0, Y0

eight:
	VMOVUPS -32(SI)(CX*4), Y1
	VCMPPS  GREATER, Y0, Y1, Y1
	VANDPS  -32(DI)(CX*4), Y1, Y1
	VMOVUPS Y1, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     eight

	VZEROUPPER
	RET
