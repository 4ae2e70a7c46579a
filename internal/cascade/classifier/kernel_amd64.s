#include "textflag.h"

// func activateAVX2(hidden []uint8, rows []int8, features []uint32)
TEXT ·activateAVX2(SB), NOSPLIT, $0-72
	MOVQ hidden_base+0(FP), DI
	MOVQ hidden_len+8(FP), R8
	MOVQ rows_base+24(FP), SI
	MOVQ features_base+48(FP), R9
	MOVQ features_len+56(FP), R10
	MOVQ R8, R11
	VPXOR Y15, Y15, Y15

lane: // 64 columns at a time, as four vectors of int16
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ CX, CX
	JMP  more

feature:
	MOVL  (R9)(CX*4), AX
	IMULQ R8, AX
	VPMOVSXBW (SI)(AX*1), Y4
	VPMOVSXBW 16(SI)(AX*1), Y5
	VPMOVSXBW 32(SI)(AX*1), Y6
	VPMOVSXBW 48(SI)(AX*1), Y7
	VPADDW Y4, Y0, Y0
	VPADDW Y5, Y1, Y1
	VPADDW Y6, Y2, Y2
	VPADDW Y7, Y3, Y3
	INCQ CX

more:
	CMPQ CX, R10
	JLT  feature

	// Rescale, saturate at 127, clip at 0, and undo the packing's interleave.
	VPSRAW $1, Y0, Y0
	VPSRAW $1, Y1, Y1
	VPSRAW $1, Y2, Y2
	VPSRAW $1, Y3, Y3
	VPACKSSWB Y1, Y0, Y0
	VPACKSSWB Y3, Y2, Y2
	VPMAXSB Y15, Y0, Y0
	VPMAXSB Y15, Y2, Y2
	VPERMQ  $0xD8, Y0, Y0
	VPERMQ  $0xD8, Y2, Y2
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

	VPHADDD Y1, Y0, Y0
	VPHADDD Y3, Y2, Y2
	VPHADDD Y2, Y0, Y0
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
