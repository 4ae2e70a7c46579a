#include "textflag.h"

// Rescales some sums, and keeps them from 0 to 127.
#define CLIP(sums) \
	VPSRAW  $1, sums, sums  \
	VPMAXSW Y15, sums, sums \
	VPMINSW Y13, sums, sums

// Leaves in pairs the clipped even and odd columns, as bytes.
#define FINISH(pairs, odd) \
	VPSUBW odd, pairs, pairs \
	CLIP(pairs)              \
	CLIP(odd)                \
	VPSLLW $8, odd, odd      \
	VPOR   odd, pairs, pairs

// func activateAVX2(hidden []uint8, rows []int8, features []uint32)
TEXT ·activateAVX2(SB), NOSPLIT, $0-72
	MOVQ hidden_base+0(FP), DI
	MOVQ hidden_len+8(FP), R8
	MOVQ rows_base+24(FP), SI
	MOVQ features_base+48(FP), R9
	MOVQ features_len+56(FP), R10
	MOVQ R8, R11
	VPXOR    Y15, Y15, Y15
	VPCMPEQB Y14, Y14, Y14
	VPSRLW   $9, Y14, Y13 // 127 in each int16
	VPABSB   Y14, Y14     // 1 in each byte

lane: // 64 columns at a time. Widening bytes is slow, so it sums the odd columns, and each odd with its even.
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ CX, CX
	JMP  more

feature:
	MOVL  (R9)(CX*4), AX
	IMULQ R8, AX
	VMOVDQU (SI)(AX*1), Y5
	VMOVDQU 32(SI)(AX*1), Y7
	VPMADDUBSW Y5, Y14, Y4
	VPMADDUBSW Y7, Y14, Y6
	VPSRAW $8, Y5, Y5
	VPSRAW $8, Y7, Y7
	VPADDW Y4, Y0, Y0
	VPADDW Y5, Y1, Y1
	VPADDW Y6, Y2, Y2
	VPADDW Y7, Y3, Y3
	INCQ CX

more:
	CMPQ CX, R10
	JLT  feature

	FINISH(Y0, Y1)
	FINISH(Y2, Y3)
	VMOVDQU Y0, (DI)
	VMOVDQU Y2, 32(DI)
	ADDQ $64, DI
	ADDQ $64, SI
	SUBQ $64, R11
	JGT  lane
	VZEROUPPER
	RET

// func projectAVX2(scores []int32, classes []int8, hidden []uint8)
TEXT ·projectAVX2(SB), NOSPLIT, $0-72
	MOVQ scores_base+0(FP), DI
	MOVQ scores_len+8(FP), R10
	MOVQ classes_base+24(FP), SI
	MOVQ hidden_base+48(FP), R9
	MOVQ hidden_len+56(FP), R8
	LEAQ (R8)(R8*2), R11
	VPCMPEQW Y14, Y14, Y14
	VPSRLW   $15, Y14, Y14 // ones, to widen int16 pairs to int32
	JMP  more

block: // four classes at a time
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ CX, CX

columns: // a pair of products is at most 2×127×128, so int16 cannot saturate
	VMOVDQU (R9)(CX*1), Y8
	VPMADDUBSW (SI), Y8, Y4
	VPMADDUBSW (SI)(R8*1), Y8, Y5
	VPMADDUBSW (SI)(R8*2), Y8, Y6
	VPMADDUBSW (SI)(R11*1), Y8, Y7
	VPMADDWD Y14, Y4, Y4
	VPMADDWD Y14, Y5, Y5
	VPMADDWD Y14, Y6, Y6
	VPMADDWD Y14, Y7, Y7
	VPADDD Y4, Y0, Y0
	VPADDD Y5, Y1, Y1
	VPADDD Y6, Y2, Y2
	VPADDD Y7, Y3, Y3
	ADDQ $32, SI
	ADDQ $32, CX
	CMPQ CX, R8
	JLT  columns

	// Add across each of the four by transposing, which is quicker than VPHADDD.
	VPUNPCKHDQ Y1, Y0, Y4
	VPUNPCKLDQ Y1, Y0, Y0
	VPUNPCKHDQ Y3, Y2, Y5
	VPUNPCKLDQ Y3, Y2, Y2
	VPADDD Y4, Y0, Y0
	VPADDD Y5, Y2, Y2
	VPUNPCKHQDQ Y2, Y0, Y4
	VPUNPCKLQDQ Y2, Y0, Y0
	VPADDD Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD  X1, X0, X0
	VMOVDQU X0, (DI)
	ADDQ R11, SI
	ADDQ $16, DI
	SUBQ $4, R10

more:
	TESTQ R10, R10
	JGT   block
	VZEROUPPER
	RET

// func addBiasAVX2(scores, bias []int32) int32
TEXT ·addBiasAVX2(SB), NOSPLIT, $0-52
	MOVQ scores_base+0(FP), DI
	MOVQ bias_base+24(FP), SI
	MOVQ bias_len+32(FP), R8
	VPCMPEQD Y0, Y0, Y0
	VPSLLD   $31, Y0, Y0 // the least int32
	XORQ CX, CX

eight: // the scores were stored four at a time, and a wider load would wait for that
	VMOVDQU (DI)(CX*4), X1
	VINSERTI128 $1, 16(DI)(CX*4), Y1, Y1
	VPADDD  (SI)(CX*4), Y1, Y1
	VMOVDQU Y1, (DI)(CX*4)
	VPMAXSD Y1, Y0, Y0
	ADDQ $8, CX
	CMPQ CX, R8
	JLT  eight

	VEXTRACTI128 $1, Y0, X1
	VPMAXSD X1, X0, X0
	VPSHUFD $0x4E, X0, X1
	VPMAXSD X1, X0, X0
	VPSHUFD $0xB1, X0, X1
	VPMAXSD X1, X0, X0
	VMOVD X0, AX
	MOVL  AX, ret+48(FP)
	VZEROUPPER
	RET

// func fetch(rows []int8, width int, features []uint32)
TEXT ·fetch(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), SI
	MOVQ width+24(FP), R8
	MOVQ features_base+32(FP), R9
	MOVQ features_len+40(FP), R10
	XORQ CX, CX
	JMP  more

feature:
	MOVL  (R9)(CX*4), AX
	IMULQ R8, AX
	PREFETCHT0 (SI)(AX*1)
	INCQ CX

more:
	CMPQ CX, R10
	JLT  feature
	RET

// func atLeastAVX2(scores []int32, floor int32) uint64
TEXT ·atLeastAVX2(SB), NOSPLIT, $0-40
	MOVQ scores_base+0(FP), SI
	MOVQ scores_len+8(FP), R8
	MOVL floor+24(FP), AX
	VMOVD AX, X0
	VPBROADCASTD X0, Y0
	XORQ AX, AX
	XORQ CX, CX

eight:
	VPCMPGTD  (SI)(CX*4), Y0, Y1
	VMOVMSKPS Y1, DX
	XORQ $0xFF, DX
	SHLQ CX, DX
	ORQ  DX, AX
	ADDQ $8, CX
	CMPQ CX, R8
	JLT  eight

	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET
