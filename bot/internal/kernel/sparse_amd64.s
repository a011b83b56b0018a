//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Both products go through the sparse matrix row by row. A span of the matching row of
// byRow stays in Y0 to Y11, and each listed element picks a row of byColumn.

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

#define PRODUCT(ELEMENT, FINISH) \
	START;                                                               \
	CMPQ sparseArgs_span(ARGS), $const_middleSpan;                       \
	JEQ  middleRow;                                                      \
	JGT  wideRow;                                                        \
	ROWS(NARROW, ELEMENT, FINISH, narrowRow, narrowElement, narrowNext); \
	ROWS(MIDDLE, ELEMENT, FINISH, middleRow, middleElement, middleNext); \
	ROWS(WIDE, ELEMENT, FINISH, wideRow, wideElement, wideNext)

#define ADD_MULTIPLE(offset, held, sum) VFMADD231PS offset(PICKED), Y14, held

#define ADD_PICKED(SPAN) \
	VBROADCASTSS (VALUES)(K*4), Y14; \
	SPAN(ADD_MULTIPLE)

#define STORE_HELD(SPAN) SPAN(STORE)

// func mulAddSparseAVX2(args *sparseArgs)
TEXT ·mulAddSparseAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(ADD_PICKED, STORE_HELD)

#define ADD_PRODUCT(offset, held, sum) VFMADD231PS offset(PICKED), held, sum

// ADD_DOT adds the dot product of the two spans to the element.
#define ADD_DOT(SPAN) \
	VMOVSS       (VALUES)(K*4), X12; \
	VXORPS       Y13, Y13, Y13;      \
	SPAN(ADD_PRODUCT);               \
	VADDPS       Y13, Y12, Y12;      \
	VEXTRACTF128 $1, Y12, X13;       \
	VADDPS       X13, X12, X12;      \
	VMOVHLPS     X12, X12, X13;      \
	VADDPS       X13, X12, X12;      \
	VMOVSHDUP    X12, X13;           \
	VADDSS       X13, X12, X12;      \
	VMOVSS       X12, (VALUES)(K*4)

#define KEEP_HELD(SPAN)

// func mulListedAVX2(args *sparseArgs)
TEXT ·mulListedAVX2(SB), NOSPLIT, $0-8
	MOVQ args+0(FP), ARGS
	PRODUCT(ADD_DOT, KEEP_HELD)
