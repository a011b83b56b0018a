//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Both products go through the sparse matrix row by row. A span of the matching row of
// byRow stays in registers 0 to 11, and each listed element picks a row of byColumn.

#define ARGS           DI
#define BY_ROW         R8
#define BY_COLUMN      R9
#define ROW_OFFSETS    R10
#define COLUMN_OFFSETS R11
#define COLUMNS        R12
#define VALUES         R13
#define STARTS         R14
#define ROW            BX // its index
#define K              CX // the index of the element
#define END            DX // the first element of the next row
#define HELD           SI // the span of byRow
#define PICKED         AX // the span of byColumn

// These apply OP(offset, register, accumulator) to each vector of a span.
#define NARROW(OP) OP(0, Y0, Y12); OP(32, Y1, Y13)
#define MIDDLE(OP) \
	NARROW(OP); OP(64, Y2, Y12); OP(96, Y3, Y13); \
	OP(128, Y4, Y12); OP(160, Y5, Y13); OP(192, Y6, Y12); OP(224, Y7, Y13)
#define WIDE(OP) MIDDLE(OP); OP(256, Y8, Y12); OP(288, Y9, Y13); OP(320, Y10, Y12); OP(352, Y11, Y13)

#define NARROW_512(OP) OP(0, Z0, Z12)
#define MIDDLE_512(OP) NARROW_512(OP); OP(64, Z1, Z13); OP(128, Z2, Z12); OP(192, Z3, Z13)
#define WIDE_512(OP)   MIDDLE_512(OP); OP(256, Z4, Z12); OP(320, Z5, Z13)

#define REBASE(field, offsets, base) \
	MOVLQSX (offsets), AX;     \
	NEGQ    AX;                \
	MOVQ    field(ARGS), base; \
	LEAQ    (base)(AX*4), base

#define START \
	MOVQ sparseArgs_rowOffsets(ARGS), ROW_OFFSETS;          \
	MOVQ sparseArgs_columnOffsets(ARGS), COLUMN_OFFSETS;    \
	MOVQ sparseArgs_columns(ARGS), COLUMNS;                 \
	MOVQ sparseArgs_values(ARGS), VALUES;                   \
	MOVQ sparseArgs_starts(ARGS), STARTS;                   \
	REBASE(sparseArgs_byRow, ROW_OFFSETS, BY_ROW);          \
	REBASE(sparseArgs_byColumn, COLUMN_OFFSETS, BY_COLUMN); \
	XORQ ROW, ROW;                                          \
	XORQ K, K

#define LOAD(offset, held, sum)  VMOVUPS offset(HELD), held
#define STORE(offset, held, sum) VMOVUPS held, offset(HELD)

// ROWS is the whole product for one SPAN. It takes three labels of its own.
#define ROWS(SPAN, ELEMENT, FINISH, row, element, next) \
row:                                           \
	MOVLQSX 4(STARTS)(ROW*4), END;             \
	CMPQ    K, END;                            \
	JEQ     next;                              \
	MOVLQSX (ROW_OFFSETS)(ROW*4), HELD;        \
	LEAQ    (BY_ROW)(HELD*4), HELD;            \
	SPAN(LOAD);                                \
element:                                       \
	MOVLQSX (COLUMNS)(K*4), PICKED;            \
	MOVLQSX (COLUMN_OFFSETS)(PICKED*4), PICKED; \
	LEAQ    (BY_COLUMN)(PICKED*4), PICKED;     \
	ELEMENT(SPAN);                             \
	INCQ    K;                                 \
	CMPQ    K, END;                            \
	JLT     element;                           \
	FINISH(SPAN);                              \
next:                                          \
	INCQ    ROW;                               \
	CMPQ    ROW, (sparseArgs_rowOffsets+8)(ARGS); \
	JLT     row;                               \
	VZEROUPPER;                                \
	RET

#define PRODUCT(NARROW_SPAN, MIDDLE_SPAN, WIDE_SPAN, ELEMENT, FINISH) \
	START;                                                                    \
	CMPQ sparseArgs_span(ARGS), $const_middleSpan;                            \
	JEQ  middleRow;                                                           \
	JGT  wideRow;                                                             \
	ROWS(NARROW_SPAN, ELEMENT, FINISH, narrowRow, narrowElement, narrowNext); \
	ROWS(MIDDLE_SPAN, ELEMENT, FINISH, middleRow, middleElement, middleNext); \
	ROWS(WIDE_SPAN, ELEMENT, FINISH, wideRow, wideElement, wideNext)

#define ADD_MULTIPLE(offset, held, sum)     VFMADD231PS offset(PICKED), Y14, held
#define ADD_MULTIPLE_512(offset, held, sum) VFMADD231PS offset(PICKED), Z14, held

#define ADD_PICKED(SPAN) \
	VBROADCASTSS (VALUES)(K*4), Y14; \
	SPAN(ADD_MULTIPLE)

#define ADD_PICKED_512(SPAN) \
	VBROADCASTSS (VALUES)(K*4), Z14; \
	SPAN(ADD_MULTIPLE_512)

#define STORE_HELD(SPAN) SPAN(STORE)

// func mulAddSparseAVX2(args *sparseArgs)
TEXT ·mulAddSparseAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(NARROW, MIDDLE, WIDE, ADD_PICKED, STORE_HELD)

// func mulAddSparseAVX512(args *sparseArgs)
TEXT ·mulAddSparseAVX512(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(NARROW_512, MIDDLE_512, WIDE_512, ADD_PICKED_512, STORE_HELD)

#define ADD_PRODUCT(offset, held, sum) VFMADD231PS offset(PICKED), held, sum

// START_DOT leaves the element, and the products of the two spans, spread over registers 12 and 13.
#define START_DOT(SPAN) \
	VMOVSS (VALUES)(K*4), X12; \
	VXORPS Y13, Y13, Y13;      \
	SPAN(ADD_PRODUCT)

// STORE_DOT sets the element to the total of Y12 and Y13.
#define STORE_DOT \
	VADDPS       Y13, Y12, Y12; \
	VEXTRACTF128 $1, Y12, X13;  \
	VADDPS       X13, X12, X12; \
	VMOVHLPS     X12, X12, X13; \
	VADDPS       X13, X12, X12; \
	VMOVSHDUP    X12, X13;      \
	VADDSS       X13, X12, X12; \
	VMOVSS       X12, (VALUES)(K*4)

#define ADD_DOT(SPAN) START_DOT(SPAN); STORE_DOT

#define ADD_DOT_512(SPAN) \
	START_DOT(SPAN);             \
	VADDPS        Z13, Z12, Z12; \
	VEXTRACTF64X4 $1, Z12, Y13;  \
	STORE_DOT

#define KEEP_HELD(SPAN)

// func mulListedAVX2(args *sparseArgs)
TEXT ·mulListedAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(NARROW, MIDDLE, WIDE, ADD_DOT, KEEP_HELD)

// func mulListedAVX512(args *sparseArgs)
TEXT ·mulListedAVX512(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(NARROW_512, MIDDLE_512, WIDE_512, ADD_DOT_512, KEEP_HELD)
