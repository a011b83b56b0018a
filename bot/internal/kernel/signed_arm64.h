// Go's assembler lacks NEON's signed arithmetic, so these macros encode it. All
// of it is in ARMv8.0. They take vector registers by number, with the
// destination last as Go has it; the comments are in Arm's syntax.
//
// A name that ends in 2 uses the upper four 16-bit elements instead of the lower.

#define ENCODE(opcode, m, n, d) WORD $((opcode) | (m)<<16 | (n)<<5 | (d))

// smlal Vd.4s, Vn.4h, Vm.h[i] adds n times one element of m to d, and wraps.
// The index takes a bit from m's field, so m must be below 16.
#define ELEMENT(i)         (((i)&3)<<20 | ((i)>>2)<<11)
#define SMLAL(m, i, n, d)  ENCODE(0x0F402000 | ELEMENT(i), m, n, d)
#define SMLAL2(m, i, n, d) ENCODE(0x4F402000 | ELEMENT(i), m, n, d)

// sqshrn Vd.4h, Vn.4s, #shift shifts right by 1 to 16 bits, rounding down, and
// saturates to 16 bits. It clears d's upper half; sqshrn2 keeps the lower.
#define SQSHRN(shift, n, d)  ENCODE(0x0F109400, 16-(shift), n, d)
#define SQSHRN2(shift, n, d) ENCODE(0x4F109400, 16-(shift), n, d)

// saddw Vd.4s, Vn.4s, Vm.4h widens m and adds it to n.
#define SADDW(m, n, d)  ENCODE(0x0E601000, m, n, d)
#define SADDW2(m, n, d) ENCODE(0x4E601000, m, n, d)

// sqadd Vd.8h, Vn.8h, Vm.8h adds, and saturates.
#define SQADD(m, n, d) ENCODE(0x4E600C00, m, n, d)

// smax Vd.8h, Vn.8h, Vm.8h takes the greater.
#define SMAX(m, n, d) ENCODE(0x4E606400, m, n, d)

// mla Vd.8h, Vn.8h, Vm.h[i] adds n times one element of m to d, and wraps.
#define MLA(m, i, n, d) ENCODE(0x6F400000 | ELEMENT(i), m, n, d)

// smlal Vd.4s, Vn.4h, Vm.4h adds n times m to d, element by element, and wraps.
#define SMLAL_EACH(m, n, d)  ENCODE(0x0E608000, m, n, d)
#define SMLAL2_EACH(m, n, d) ENCODE(0x4E608000, m, n, d)

// sqrdmulh Vd.8h, Vn.8h, Vm.8h multiplies, and shifts right by 15 bits, rounding to nearest.
#define SQRDMULH(m, n, d) ENCODE(0x6E60B400, m, n, d)
