id: PTO-AVS-TILE-TPREFETCH-REQUESTS-001
summary: "TPREFETCH: types, shapes, real sizes, crowded core, separate pes, footprints"
instruction: TPREFETCH
origin: avs fill, with the model's results
given: {a0: 0x406}
run: BSTART.TPREFETCH S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
expect: {}
cases:
- rule: The operation takes just its own types
  given: {a0: 0x401, a1: 3}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 0x498}
    run: BSTART.TPREFETCH FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary FP32
    given: {a0: 0x43c}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary TF32
    given: {a0: 0x424}
    run: BSTART.TPREFETCH TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary HF32
    given: {a0: 0x454}
    run: BSTART.TPREFETCH HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary FP16
    given: {a0: 0x436}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary BF16
    given: {a0: 0x40e}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary HiF8
    given: {a0: 0x40f}
    run: BSTART.TPREFETCH HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E4M3
    given: {a0: 0x409}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E5M2
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E3M2
    given: {a0: 0x403}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E2M3
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E2M1X2
    given: {a0: 0x419}
    run: BSTART.TPREFETCH E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E1M2X2
    given: {a0: 0x41f}
    run: BSTART.TPREFETCH E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary E8M0
    given: {a0: 0x41b}
    run: BSTART.TPREFETCH E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary HiF4X2
    given: {a0: 0x40d}
    run: BSTART.TPREFETCH HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {a0: 0x448}
    run: BSTART.TPREFETCH S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S32
    given: {a0: 0x464}
    run: BSTART.TPREFETCH S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary S16
    given: {a0: 0x416}
    run: BSTART.TPREFETCH S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary S8
    run: BSTART.TPREFETCH S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary S4X2
    given: {a0: 0x407}
    run: BSTART.TPREFETCH S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 0x4e8}
    run: BSTART.TPREFETCH U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U32
    given: {a0: 0x40c}
    run: BSTART.TPREFETCH U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary U16
    given: {a0: 0x426}
    run: BSTART.TPREFETCH U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary U8
    given: {a0: 0x407}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
  - name: ordinary U4X2
    given: {a0: 0x411}
    run: BSTART.TPREFETCH U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x43c, a1: 2}
  cases:
  - name: one element, in S32
    given: {a0: 0x414}
    run: BSTART.TPREFETCH S32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 1, 8; B.IOR a0, a1; BSTOP
  - name: one row, in HF32
    given: {a0: 0x44c, a1: 7}
    run: BSTART.TPREFETCH HF32; B.DATR ND2ZN, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; BSTOP
  - name: past 16 columns, in FP32
    given: {a0: 0x40c, a1: 20}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 19, 2, 32; B.IOR a0, a1; BSTOP
  - name: past 32 columns, in TF32
    given: {a0: 0x42c, a1: 34}
    run: BSTART.TPREFETCH TF32; B.DATR ND2DN, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; BSTOP
  - name: past 128 columns, in U32
    given: {a1: 0x84}
    run: BSTART.TPREFETCH U32; B.DATR ND2NZ, Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 16 rows, in S32
    given: {a0: 0x404, a1: 3}
    run: BSTART.TPREFETCH S32; C.B.DIMI 2, 19, 2; B.IOR a0, a1; BSTOP
  - name: past 128 rows, in U32
    run: BSTART.TPREFETCH U32; B.DATR ND2DN, Zero; C.B.DIMI 1, 131, 1; B.IOR a0, a1; BSTOP
  - name: no padding, in TF32
    given: {a0: 0x464, a1: 5}
    run: BSTART.TPREFETCH TF32; B.DATR ND2ZN, Zero; C.B.DIMI 4, 8, 8; B.IOR a0, a1; BSTOP
  - name: one element, in S16
    given: {a0: 0x42e}
    run: BSTART.TPREFETCH S16; B.DATR ND2DN, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; BSTOP
  - name: past 8 columns, in BF16
    given: {a0: 0x402, a1: 10}
    run: BSTART.TPREFETCH BF16; B.DATR ND2NZ, Zero; C.B.DIMI 9, 3, 16; B.IOR a0, a1; BSTOP
  - name: past 16 columns, in FP16
    given: {a0: 0x42a, a1: 20}
    run: BSTART.TPREFETCH FP16; B.DATR ND2ZN, Zero; C.B.DIMI 19, 2, 32; B.IOR a0, a1; BSTOP
  - name: past 32 columns, in U16
    given: {a0: 0x416, a1: 34}
    run: BSTART.TPREFETCH U16; C.B.DIMI 33, 2, 64; B.IOR a0, a1; BSTOP
  - name: past 128 columns, in BF16
    given: {a0: 0x43e, a1: 0x84}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 16 rows, in S16
    given: {a0: 0x436, a1: 3}
    run: BSTART.TPREFETCH S16; B.DATR ND2DN, Zero; C.B.DIMI 2, 19, 2; B.IOR a0, a1; BSTOP
  - name: past 128 rows, in FP16
    given: {a0: 0x402, a1: 3}
    run: BSTART.TPREFETCH FP16; B.DATR ND2NZ, Zero; C.B.DIMI 2, 131, 16; B.IOR a0, a1; BSTOP
  - name: no padding, in U16
    given: {a0: 0x412, a1: 5}
    run: BSTART.TPREFETCH U16; B.DATR ND2NZ, Zero; C.B.DIMI 4, 16, 16; B.IOR a0, a1; BSTOP
  - name: one column, in S4X2
    given: {a0: 0x409}
    run: BSTART.TPREFETCH S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 1, 6, 64; B.IOR a0, a1; BSTOP
  - name: past 8 columns, in E2M1X2
    given: {a0: 0x419, a1: 10}
    run: BSTART.TPREFETCH E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 9, 3, 16; B.IOR a0, a1; BSTOP
  - name: past 32 columns, in HiF4X2
    given: {a0: 0x411, a1: 34}
    run: BSTART.TPREFETCH HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; BSTOP
  - name: past 64 columns, in E1M2X2
    given: {a0: 0x41f, a1: 68}
    run: BSTART.TPREFETCH E1M2X2; C.B.DIMI 67, 1, 128; B.IOR a0, a1; BSTOP
  - name: past 128 columns, in U4X2
    given: {a0: 0x40f, a1: 0x84}
    run: BSTART.TPREFETCH U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 128 rows, in U4X2
    given: {a0: 0x40d, a1: 3}
    run: BSTART.TPREFETCH U4X2; C.B.DIMI 2, 131, 2; B.IOR a0, a1; BSTOP
  - name: an odd shape in wide rows, in HiF4X2
    given: {a0: 0x413, a1: 6}
    run: BSTART.TPREFETCH HiF4X2; B.DATR ND2DN, Zero; C.B.DIMI 5, 3, 32; B.IOR a0, a1; BSTOP
  - name: no padding, in E1M2X2
    given: {a0: 0x403, a1: 9}
    run: BSTART.TPREFETCH E1M2X2; C.B.DIMI 8, 32, 8; B.IOR a0, a1; BSTOP
  - name: one row, in S8
    given: {a0: 0x415, a1: 7}
    run: BSTART.TPREFETCH S8; B.DATR ND2DN, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; BSTOP
  - name: one column, in E4M3
    given: {a0: 0x41f}
    run: BSTART.TPREFETCH E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 1, 6, 32; B.IOR a0, a1; BSTOP
  - name: past 32 columns, in U8
    given: {a0: 0x401, a1: 34}
    run: BSTART.TPREFETCH U8; B.DATR ND2ZN, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; BSTOP
  - name: past 64 columns, in E8M0
    given: {a0: 0x419, a1: 68}
    run: BSTART.TPREFETCH E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; BSTOP
  - name: past 128 columns, in E5M2
    given: {a0: 0x41d, a1: 0x84}
    run: BSTART.TPREFETCH E5M2; B.DATR ND2DN, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 128 rows, in E2M3
    given: {a0: 0x40d, a1: 3}
    run: BSTART.TPREFETCH E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 2, 131, 32; B.IOR a0, a1; BSTOP
  - name: an odd shape in wide rows, in E3M2
    given: {a0: 0x403, a1: 6}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 5, 3, 32; B.IOR a0, a1; BSTOP
  - name: no padding, in HiF8
    given: {a0: 0x41d, a1: 5}
    run: BSTART.TPREFETCH HiF8; B.DATR ND2DN, Zero; C.B.DIMI 4, 32, 4; B.IOR a0, a1; BSTOP
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x419, a1: 0x408}
    run: BSTART.TPREFETCH U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; BSTOP
  - name: a long column, in U16
    given: {a1: 2, memory_size: 8192}
    run: BSTART.TPREFETCH U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
  - name: a ragged block, in FP16
    given: {a0: 0x41a, a1: 44, memory_size: 8192}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 43, 37, 64; B.IOR a0, a1; BSTOP
  - name: a whole block, in FP32
    given: {a0: 0x414, a1: 0x81, memory_size: 16384}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 128, 16, 128; B.IOR a0, a1; BSTOP
  - name: the largest tile, in S32
    given: {a0: 0x414, a1: 126, memory_size: 65536}
    run: BSTART.TPREFETCH S32; C.B.DIMI 125, 127, 128; B.IOR a0, a1; BSTOP
- rule: What the instruction does not name stays as it is
  given: {a1: 4}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf5a4263a450eb8f9, GLOBAL_PTR: 0xdc3896c6f6bfec27}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd58d6f28e8230a8d, ETEMP_ACR0: 0x19083e087bdb2052, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
- rule: Each PE works on its own tiles and GPRs
  given: {a1: 4}
  cases:
  - name: all four PEs
    given: {a0: 0x42e, pes: {1: {a0: 0x442, a1: 5}, 2: {a0: 0x45e, a1: 6}, 3: {a0: 0x482, a1: 7}}}
  - name: one PE among four
    given: {a0: 0x402, pes: {1: {a0: 0x416, a1: 5}, 2: {a0: 0x432, a1: 6}, 3: {a0: 0x456, a1: 7}}}
- rule: A prefetch covers rows that lie a stride of elements apart, which shows in where it faults
  tags: [memory-bound]
  run: BSTART.TPREFETCH FP32; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  cases:
  - name: FP32, 1 by 5, at the end of memory
    given: {a0: 0xfec}
  - name: FP32, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff0}
    expect: {fault: DataPage, address: 0x1000}
  - name: FP16, 1 by 5, at the end of memory
    given: {a0: 0xff6}
    run: &run1 BSTART.TPREFETCH FP16; C.B.DIMI 5, 1, 8; B.IOR a0, a1; BSTOP
  - name: FP16, 1 by 5, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
