#include "textflag.h"

// Does something for each register of a lane of 64 columns, given its offset.
#define EACH(do) \
	do(0, Y0)   \
	do(32, Y1)  \
	do(64, Y2)  \
	do(96, Y3)  \
	do(128, Y4) \
	do(160, Y5) \
	do(192, Y6) \
	do(224, Y7)

#define ZERO(at, r) VXORPS r, r, r
#define LOAD(at, r) VMOVUPS at(DI), r
#define STORE(at, r) VMOVUPS r, at(DI)

#define GATHER(at, r) \
	VMULPS at(AX), Y8, Y9 \
	VADDPS Y9, r, r

#define SCATTER(at, r) \
	VMULPS  r, Y8, Y9      \
	VADDPS  at(AX), Y9, Y9 \
	VMOVUPS Y9, at(AX)

// Points AX at row number CX of the list, and fills Y8 with its scale.
#define ROW \
	MOVL         (R9)(CX*4), AX \
	IMULQ        R8, AX         \
	LEAQ         (SI)(AX*4), AX \
	VBROADCASTSS (R12)(CX*4), Y8

// func sumRowsAVX2(sum []float32, t table, rows []uint32, scales []float32)
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-104
	MOVQ sum_base+0(FP), DI
	MOVQ t_cells_base+24(FP), SI
	MOVQ t_width+48(FP), R8
	MOVQ rows_base+56(FP), R9
	MOVQ rows_len+64(FP), R10
	MOVQ scales_base+80(FP), R12
	MOVQ sum_len+8(FP), R11

lane:
	EACH(ZERO)
	XORQ CX, CX
	JMP  more

row:
	ROW
	EACH(GATHER)
	INCQ CX

more:
	CMPQ CX, R10
	JLT  row
	EACH(STORE)
	ADDQ $256, DI
	ADDQ $256, SI
	SUBQ $64, R11
	JGT  lane
	VZEROUPPER
	RET

// func addToRowsAVX2(vector []float32, t table, rows []uint32, scales []float32)
TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-104
	MOVQ vector_base+0(FP), DI
	MOVQ t_cells_base+24(FP), SI
	MOVQ t_width+48(FP), R8
	MOVQ rows_base+56(FP), R9
	MOVQ rows_len+64(FP), R10
	MOVQ scales_base+80(FP), R12
	MOVQ R8, R11

lane:
	EACH(LOAD)
	XORQ CX, CX
	JMP  more

row:
	ROW
	EACH(SCATTER)
	INCQ CX

more:
	CMPQ CX, R10
	JLT  row
	ADDQ $256, DI
	ADDQ $256, SI
	SUBQ $64, R11
	JGT  lane
	VZEROUPPER
	RET
