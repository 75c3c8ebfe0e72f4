id: AVS-TILE-TGATHER-RULES-001
summary: "TGATHER: crowded core, small sources, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, padded rows, index widths, special values, aliases, defaults, kinds, spare room"
instruction: TGATHER
origin: avs fill, with the model's results
run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 55 -52 -11 | -32 -8 -40 | -29 -5 26, U#1: S16 | 2 1 0 | 2 1 0}}
  expect: {tiles: {M#1: S16 | -29 -8 -11 | -29 -8 -11}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1e0674b3ccc1df31, GLOBAL_PTR: 0x2acd8ef7e3944e6a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x834139d44bef7970, ETEMP_ACR0: 0x6f19c51c0cc3a5ee, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -29 -8 -11 | -29 -8 -11}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the second source with one valid element
    breaks: index-per-element
    given: {tiles: {T#1: S16 | -51 55 -42 | -49 45 -16 | -7 54 21, U#1: U32 shape=8x4 | 2}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  given: {tiles: {T#1: HiF8 | -3 | -1.5, U#1: U64 | 1}}
  run: BSTART.SFU TGATHER, E4M3; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | -1.75 | -0.5, U#1: U16 | 1}}
    run: &run1 BSTART.SFU TGATHER, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | -1.75 | -0.5, U#1: U16 | 1}}
    run: &run2 BSTART.SFU TGATHER, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | -0.5 | -1.5, U#1: S64 | 1}}
    run: &run3 BSTART.SFU TGATHER, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | -0.5 | -1.5, U#1: S64 | 1}}
    run: &run4 BSTART.SFU TGATHER, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | -0.5 | -1.5, U#1: S64 | 1}}
    run: &run5 BSTART.SFU TGATHER, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | -0.5 | -1.5, U#1: S64 | 1}}
    run: &run6 BSTART.SFU TGATHER, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -0.5 | -1.5, U#1: S32 | 1}}
    run: &run7 BSTART.SFU TGATHER, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -0.5 | -1.5, U#1: S32 | 1}}
    run: *run4
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -0.5 | -1.5, U#1: S32 | 1}}
    run: *run5
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -0.5 | -1.5, U#1: S32 | 1}}
    run: *run6
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | -2.5 | -1.25, U#1: U16 | 1}}
    run: *run7
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | -2.5 | -1.25, U#1: U16 | 1}}
    run: *run3
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | -2.5 | -1.25, U#1: U16 | 1}}
    run: *run5
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | -2.5 | -1.25, U#1: U16 | 1}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 1.25 | 1.75}}
    run: &run8 BSTART.SFU TGATHER, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | 1.25 | 1.75}}
    run: &run9 BSTART.SFU TGATHER, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | 1.25 | 1.75}}
    run: &run10 BSTART.SFU TGATHER, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | -0.75 | -3.5, U#1: U32 | 1}}
    run: &run11 BSTART.SFU TGATHER, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | -0.75 | -3.5, U#1: U32 | 1}}
    run: *run9
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | -0.75 | -3.5, U#1: U32 | 1}}
    run: *run10
  - name: HiF8 for E4M3
    given: {tiles: {U#1: U32 | 1}}
  - name: HiF8 for E5M2
    given: {tiles: {U#1: U32 | 1}}
    run: &run12 BSTART.SFU TGATHER, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E3M2
    given: {tiles: {U#1: U32 | 1}}
    run: &run13 BSTART.SFU TGATHER, E3M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E2M3
    given: {tiles: {U#1: U32 | 1}}
    run: &run14 BSTART.SFU TGATHER, E2M3; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E8M0
    given: {tiles: {U#1: U32 | 1}}
    run: &run15 BSTART.SFU TGATHER, E8M0; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for S8
    given: {tiles: {U#1: U32 | 1}}
    run: &run16 BSTART.SFU TGATHER, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for U8
    given: {tiles: {U#1: U32 | 1}}
    run: &run17 BSTART.SFU TGATHER, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: &run18 BSTART.SFU TGATHER, HiF8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run12
  - name: E4M3 for E3M2
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run13
  - name: E4M3 for E2M3
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run14
  - name: E4M3 for E8M0
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run15
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run16
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | 2 | 3}}
    run: *run17
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run18
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run13
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run14
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run15
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run16
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -1.5 | -2, U#1: S16 | 1}}
    run: *run17
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run18
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run12
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run14
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run15
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run16
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | -3.5 | 1.75, U#1: U16 | 1}}
    run: *run17
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run18
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run12
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run15
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run16
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | 1.25 | -0.5}}
    run: *run17
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run18
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run12
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run13
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run14
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run16
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 0.5 | 2, U#1: S64 | 1}}
    run: *run17
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 40 | -27, U#1: S16 | 1}}
    run: &run19 BSTART.SFU TGATHER, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 40 | -27, U#1: S16 | 1}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | -19 | 41, U#1: S64 | 1}}
    run: *run7
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | -19 | 41, U#1: S64 | 1}}
    run: *run3
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | -19 | 41, U#1: S64 | 1}}
    run: *run4
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -19 | 41, U#1: S64 | 1}}
    run: *run6
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 28 | -59}}
    run: *run11
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 28 | -59}}
    run: *run8
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 28 | -59}}
    run: *run10
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run18
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run12
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run13
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run14
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run15
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 40 | -4, U#1: U16 | 1}}
    run: *run17
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 9 | 40, U#1: U16 | 1}}
    run: *run19
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 9 | 40, U#1: U16 | 1}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 38 | 8, U#1: U16 | 1}}
    run: *run7
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 38 | 8, U#1: U16 | 1}}
    run: *run3
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 38 | 8, U#1: U16 | 1}}
    run: *run4
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 38 | 8, U#1: U16 | 1}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 42 | 49, U#1: U32 | 1}}
    run: *run11
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 42 | 49, U#1: U32 | 1}}
    run: *run8
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 42 | 49, U#1: U32 | 1}}
    run: *run9
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run18
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 5 | 6}}
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run12
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run13
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run14
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run15
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 5 | 6}}
    run: *run16
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | 53 | 38, U#1: U32 | 1}}
  cases:
  - name: Max
    run: BSTART.SFU TGATHER, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TGATHER, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TGATHER, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S8
    given: {tiles: {U#1: U64 | 2 1 2 | 0 2 0}}
    run: BSTART.SFU TGATHER, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S64
    given: {tiles: {T#1: S64 | -53 -12 -31 | -16 24 17 | 51 -34 3}}
    run: BSTART.SFU TGATHER, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: gathered-defined
    given: {tiles: {T#1: FP16 | -3.5 -2 1.75 | -3 1.5 -0.75 | -2.5 1.25 _, U#1: S16 | 2 2 2 | 0 2 1}}
    run: &run20 BSTART.SFU TGATHER, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 35 25 19 | 9 44 33 | 57 21 5, U#1: S16 | 2 1 1 | 0 2 _}}
    run: BSTART.SFU TGATHER, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in U64
    given: {tiles: {T#1: U64 layout=NZ | 50 32 25 | 44 37 27 | 47 56 45, U#1: S16 | 2 2 2 | 0 0 0}}
    run: BSTART.SFU TGATHER, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in FP64
    given: {tiles: {T#1: FP64 | -3 3.5 -0.5 | -2.5 -2 0.75 | -1.25 1.75 -1.5, U#1: S16 layout=NZ | 2 1 2 | 2 1 1}}
    run: &run21 BSTART.SFU TGATHER, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: index-per-element
  given: {tiles: {T#1: E2M3 | -1.5 -0.5 -3.5 | -1.25 2 -0.75 | -1.75 -2.5 3}}
  cases:
  - name: the first source of another type, in FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: S64
         | 0x3fe0000000000000 0x400c000000000000 0xc008000000000000
         | 0x4000000000000000 0x3ff4000000000000 0xbfe8000000000000
         | 0x3ffc000000000000 0x4004000000000000 0x3ff8000000000000
        U#1: S32 | 2 2 1 | 2 0 2
    run: *run21
  - name: the second source of another type, in E2M3
    breaks: row-index-type
    given: {tiles: {U#1: FP32 | 3e-45 3e-45 3e-45 | 0 3e-45 1e-45}}
    run: BSTART.SFU TGATHER, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in S16
    given: {tiles: {T#1: S16 | 3 -53 24 | 28 51 17 | 49 46 -36, U#1: U64 | 2 1 1 | 0 2 2 | 0 2 2}}
  - name: the second source with another valid column, in S32
    given: {tiles: {T#1: S32 | 26 -3 -59 | -2 22 48 | 41 12 -31, U#1: U32 | 2 2 1 1 | 1 1 2 2}}
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP16
    breaks: gather-columns
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | -3.5 0.75 | -0.5 1.25 | 2 3, U#1: U16 | 2 1 1 | 1 0 0}}
    run: *run20
  - name: the second source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 | 1.75 -1.25 1.5 | -3 0.75 2 | -3.5 -2.5 0.5, U#1: S16 shape=16x4 pad=1 | 2 2 | 2 1}}
    run: BSTART.SFU TGATHER, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U8
    breaks: gather-columns
    given: {tiles: {T#1: U8 | 34 53 3 | 4 44 55 | 22 19 57, U#1: S16 | 2 1 2 | 1 2 1}}
    run: BSTART.SFU TGATHER, U8; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in HiF8
    given: {tiles: {T#1: HiF8 | -3 -2 1.5 | -3.5 1.25 -2.5 | -1.75 -0.75 -0.5, U#1: S64 | 2 0 1 | 0 0 0}}
    run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in TF32
    given: {tiles: {T#1: TF32 | -1.5 0.75 -0.5 | -3 -1.75 3.5 | 2 -1.25 -2.5, U#1: U32 | 2 2 0 | 1 1 1}}
    run: BSTART.SFU TGATHER, TF32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {T#1: U16 | 35 47 51 | 14 32 55 | 4 25 42, U#1: U32 | 2 2 0 | 2 1 0}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U64
    given: {tiles: {T#1: U64 | 38 12 17 | 52 42 3 | 20 21 51, U#1: S64 | 2 1 1 | 1 1 0}}
    run: BSTART.SFU TGATHER, U64; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U32
    given: {tiles: {T#1: U32 | 46 57 3 | 7 52 38 | 58 41 42, U#1: S64 | 2 1 1 | 1 0 0}}
    run: BSTART.SFU TGATHER, U32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in E2M3
    breaks: destination-whole-rows
    given: {tiles: {U#1: U32 | 2 2 2 | 0 2 1}}
    run: BSTART.SFU TGATHER, E2M3; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S16
    breaks: destination-holds-region
    given: {tiles: {T#1: S16 | 3 -53 24 | 28 51 17 | 49 46 -36, U#1: U64 | 2 1 1 | 0 2 2}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U16
    breaks: destination-holds-region
    given: {tiles: {T#1: U16 shape=4x128 | 29 12 44 | 42 6 40 | 16 28 14, U#1: S16 | 2 2 2 | 2 2 1}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: FP32 | 3.5 2.5 3 | 0.5 -1.5 1.75 | -1.25 2 -0.75, U#1: U16 | 2 0 2 | 1 0 2}}
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -8 -49 22 | -37 -36 35 | -55 -13 -33, U#1: S64 | 2 0 2 | 0 0 0}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TGATHER, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 19 45 38 | 23 -51 -21 | 57 -43 -24, U#1: U64 | 2 2 1 | 1 2 0}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {M#1: S16 | 57 -43 -21 | 23 -43 38}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -6 -52 | -18 30, U#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -18 30}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -6 -52 | -18 30, U#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -18 30}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -6 -52 | -18 30, M#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -18 30}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -6 -52 | -18 30, N#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -18 30}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 1 1, N#1: S16 pe_mask=1000 | -6 -52 | -18 30}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -18 30}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -6 -52 | -18 30, U#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -18 30}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -6 -52 | -18 30, M#1: S16 pe_mask=1000 | 1 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -18 30}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | 3.5 | 1.25, U#1: S64 pe_mask=1110 | 1}}
    run: BSTART.SFU TGATHER, BF16; B.DATR ND2DN, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 layout=ColumnMajor pe_mask=1110 | 1.25}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 2 19 49 9 23 18 | 21 56 28 41 11 26, U#1: U64 pe_mask=1000 | 1 1 0 1 0 1}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 | 21 56 49 41 23 26}}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 shape=16x32 layout=NZ pe_mask=0100 valid=2x19 repeat | -33 18 49 -16 -32 31 -47 | 53 48 2 35 -46 42 6
        U#1: U16 pe_mask=0100 valid=2x19 repeat | 1*4 0 1 0 | 1 1 1 0 0 1 0
    run: BSTART.SFU TGATHER, S16; B.DATR NZ2ND, Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=2x19 repeat | 53 48 2 35 -32 42 -47 | 53 48 2 -16 -32 42 -47}}
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=2x33 repeat
         | -3 -2.5 -1.5 3.5 3 -0.75 -0.5
         | -1.75 1.75 -2.5 0.75 -1.5 1.25 -0.5
        U#1: U16 pe_mask=0001 valid=2x33 repeat | 1 1 0 1 0 1 0 | 0 1 1 0 1 0 1
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0001 valid=2x33 repeat
         | -1.75 1.75 -1.5 0.75 3 1.25 -0.5
         | -3 1.75 -2.5 3.5 -1.5 -0.75 -0.5
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 valid=2x131 repeat
         | -2 -1.25 -1.75 0.5 2.5 -0.75 -3.5
         | -1.75 1.5 -1.5 2.5 3 -3 -2
        U#1: U16 valid=2x131 repeat | 1
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 valid=2x131 repeat | -1.75 1.5 -1.5 2.5 3 -3 -2}}
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1: S16 shape=32x16 layout=NZ pe_mask=1100 valid=19x2 repeat | -37 3 | -14 11 | 18 -28 | -39 -47 | 53 -19
        U#1: U16 pe_mask=1100 valid=19x2 repeat | 18 1 | 15 15 | 6 1 | 13 5 | 16 2
    run: BSTART.SFU TGATHER, S16; B.DATR NZ2DN, Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 layout=ColumnMajor pe_mask=1100 valid=19x2 repeat | -39 11 | -37 3 | -14 11 | -39 3 | -14 -28}}
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=131x2 repeat | 41 4 | 44 8 | 55 33 | 31 48 | 11 53
        U#1: U16 pe_mask=0010 valid=131x2 repeat | 130 44 | 19 7 | 78 37 | 47 129 | 96 6
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=131x2 repeat | 41 53 | 11 33 | 31 33 | 55 53 | 44 8}}
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 layout=ColumnMajor pe_mask=0100 valid=16x4 repeat
         | 1.5 -1.75 3.5 2
         | 1.5 -0.5 3.5 -1.25
         | -3 2.5 -1.75 -0.5
         | -0.5 1.25 -1.25 3
         | 2.5 -3 3.5 2
        U#1: U16 pe_mask=0100 valid=16x4 repeat | 15 5 8 12 | 6 10 1 3 | 12 6 6 7 | 9 4 5 9 | 7 11 9 3
    run: BSTART.SFU TGATHER, BF16; B.DATR DN2ZN, Zero; C.B.DIMI 4, 16, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: BF16 shape=16x16 layout=ZN pe_mask=0100 valid=16x4 repeat
         | 1.5 -1.75 -1.25 -0.5
         | 1.5 -1.75 3.5 3
         | -3 -0.5 3.5 -0.5
         | 2.5 -3 3.5 2
         | -3 -0.5 3.5 3
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 | -17 | 13, U#1: U16 pe_mask=0010 | 1}}
    run: BSTART.SFU TGATHER, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 | 13}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 layout=ColumnMajor pe_mask=1100 valid=4x9 repeat
         | 40 8 9 28 33 4 15
         | 18 54 53 23 21 3 39
         | 29 32 14 11 2 55 10
         | 47 52 19 16 26 13 43
        U#1: S16 pe_mask=1100 valid=3x9 repeat | 3 0 1 2 2 0 1 | 0 0 0 2 2 0 1 | 1 0 2 3 1 1 2
    run: BSTART.SFU TGATHER, U8; B.DATR DN2NZ, Zero; C.B.DIMI 9, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ pe_mask=1100 valid=3x9 repeat | 47 8 53 11 2 4 39 | 40 8 9 11 2 4 39 | 18 8 14 16 21 3 10}}
  - name: past 16 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 layout=ColumnMajor valid=2x19 repeat
         | -2 3 1.25 0.5 -3 1.75 1.25
         | 2.5 -1.5 -3.5 -0.5 -1.75 -1.5 -2
        U#1: U16 valid=2x19 repeat | 1*4 0 0 0 | 1 0 0 1 0 1 1
    run: BSTART.SFU TGATHER, E4M3; B.DATR DN2ZN, Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 shape=16x32 layout=ZN valid=2x19 repeat
         | 2.5 -1.5 -3.5 -0.5 -3 1.75 1.25
         | 2.5 3 1.25 -0.5 -3 -1.5 -2
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=16x64 layout=NZ pe_mask=1000 valid=2x33 repeat | 2.5 3.5 -1.5 2 0.75 -0.5 1.25 | -0.5 2 -0.75 2.5 -1.5 3 -3
        U#1: U16 pe_mask=1000 valid=2x33 repeat | 1 0 1 1 1 0 1 | 0 0 0 1*4
    run: BSTART.SFU TGATHER, E5M2; B.DATR NZ2ZN, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: E5M2 shape=16x64 layout=ZN pe_mask=1000 valid=2x33 repeat
         | -0.5 3.5 -0.75 2.5 -1.5 -0.5 -3
         | 2.5 3.5 -1.5 2.5 -1.5 3 -3
  - name: past 128 columns, in HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=0001 valid=2x131 repeat
         | -2.5 -1.75 -3 -2.5 1.5 1.75 -0.5
         | 3 3.5 -0.75 0.5 1.5 0.75 -2
        U#1: U16 pe_mask=0001 valid=2x131 repeat | 1 1 0 1 0 0 1 | 1 0 1 1 0 0 1
    run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HiF8 pe_mask=0001 valid=2x131 repeat | 3 3.5 -3 0.5 1.5 1.75 -2 | 3 -1.75 -0.75 0.5 1.5 1.75 -2}}
  - name: past 16 rows, in E3M2
    given:
      tiles:
        T#1: E3M2 pe_mask=1110 valid=19x2 repeat | -2 3.5 | -1.75 -1.5 | 0.5 0.75 | 1.25 3 | -3 -2.5
        U#1: U16 pe_mask=1110 valid=19x2 repeat | 18 0 | 11 11 | 16 12 | 14 3 | 17 6
    run: BSTART.SFU TGATHER, E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 2, 19, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: E3M2 shape=32x32 layout=NZ pe_mask=1110 valid=19x2 repeat | 1.25 3.5 | -1.75 -1.5 | -1.75 0.75 | -3 3 | 0.5 -1.5}}
  - name: past 128 rows, in E2M3
    given:
      tiles:
        T#1: E2M3 layout=ColumnMajor pe_mask=0100 valid=131x2 repeat | -3 2.5 | 0.5 3.5 | -2 -3.5 | -1.5 0.75 | -0.75 2.5
        U#1: U16 pe_mask=0100 valid=131x2 repeat | 130 84 | 89 76 | 115 76 | 100 9 | 19 25
    run: BSTART.SFU TGATHER, E2M3; B.DATR DN2ND, Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E2M3 pe_mask=0100 valid=131x2 repeat | -3 2.5 | -0.75 3.5 | -3 3.5 | -3 2.5 | -0.75 2.5}}
  - name: no padding, in E8M0
    given:
      tiles:
        T#1: E8M0 pe_mask=1110 valid=32x4 repeat | 1 0.5 2 2 | 4 0.5 1 2 | 2 2 1 2 | 1 4 0.5 4 | 4 2 2 2
        U#1: U16 pe_mask=1110 valid=32x4 repeat
         | 31 9 10 7
         | 4 21 17 18
         | 24 27 3 8
         | 22 26 1 30
         | 7 26 18 28
    run: BSTART.SFU TGATHER, E8M0; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pe_mask=1110 valid=32x4 repeat | 4 2 2 2 | 4 0.5 1 4 | 4 2 0.5 4 | 2 0.5 1 2 | 2 0.5 0.5 4}}
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 shape=16x8 layout=ZN pe_mask=0001 | -1.5 | -1.75 | -2 | 3.5 | 0.5 | -1.5 | -1.75, U#1: U16 pe_mask=0001 | 6 | 5 | 0 | 6 | 0 | 6}}
    run: BSTART.SFU TGATHER, TF32; B.DATR ZN2DN, Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 layout=ColumnMajor pe_mask=0001 | -1.75 | -1.5 | -1.5 | -1.75 | -1.5 | -1.75}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 shape=16x16 layout=NZ pe_mask=0010 valid=4x9 repeat
         | 13 36 24 58 20 45 23
         | 4 47 18 49 6 56 26
         | 39 48 43 19 38 52 12
         | 29 57 40 25 54 33 31
        U#1: S32 pe_mask=0010 valid=3x9 repeat | 3 2 3 2 1 3 0 | 1 2 1 2 3 0 2 | 3 0 1 2 0 3 1
    run: BSTART.SFU TGATHER, U32; B.DATR NZ2ND, Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010 valid=3x9 repeat
         | 29 48 40 19 6 33 23
         | 4 48 18 19 54 45 12
         | 29 36 18 19 20 33 26
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=2x33 repeat
         | 1.5 -3.5 -2.5 -0.5 3 3.5 -2.5
         | -1.75 2 3 -1.75 -1.25 -0.75 0.5
        U#1: U16 pe_mask=1100 valid=2x33 repeat | 1 0 1 0 1 0 0
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=2x33 repeat | -1.75 -3.5 3 -0.5 -1.25 3.5 -2.5}}
  - name: past 64 columns, in HF32
    given: {tiles: {T#1: &tile22 HF32 valid=1x67 repeat | 0.75 -2 -3 1.25 2.5 -0.5 1.75, U#1: U16 valid=1x67 repeat | 0}}
    run: BSTART.SFU TGATHER, HF32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile22}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: &tile23 S32 pe_mask=1000 valid=1x131 repeat | 46 -8 41 -18 17 -34 -9, U#1: U16 pe_mask=1000 valid=1x131 repeat | 0}}
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile23}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=131x1 repeat | 0.5 | 1.5 | -2 | -2.5 | 0.75, U#1: U16 pe_mask=1100 valid=131x1 repeat | 130 | 115 | 53 | 37 | 59}}
    run: BSTART.SFU TGATHER, TF32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1100 valid=131x1 repeat | 0.5 | 0.5 | -2.5 | -2 | 0.75}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1110
         | 0.75 -1.25 -2 3.5 -2.5
         | -0.5 -3 2 -3.5 0.75
         | -3.5 -3 1.25 -3 -0.5
         | 1.5 -2.5 1.5 1.25 2.5
        U#1: S32 pe_mask=1110 | 3 1 1 0 3 | 3 0 1 3 2 | 0 3 0 3 3
    run: BSTART.SFU TGATHER, HF32; B.DATR ND2DN, Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 shape=4x32 layout=ColumnMajor pe_mask=1110
         | 1.5 -3 2 3.5 2.5
         | 1.5 -1.25 2 1.25 -0.5
         | 0.75 -2.5 -2 1.25 2.5
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 shape=16x8 layout=NZ valid=9x4 repeat
         | 2 -1.25 0.5 3.5
         | 0.5 1.75 -2.5 -0.75
         | -2 -1.5 2.5 1.5
         | -1.25 -2 0.75 3
         | 1.75 -3.5 -3.5 3
        U#1: S32 valid=8x4 repeat | 8 5 6 4 | 6 6 5 1 | 5 3 2 4 | 4 8 5 0 | 7 4 6 4
    run: BSTART.SFU TGATHER, FP32; B.DATR NZ2ND, Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=8x4 repeat
         | -1.25 -1.25 -2.5 3
         | 0.5 1.75 0.5 -0.75
         | 2 -2 2.5 3
         | 1.75 -2 0.5 3.5
         | -2 -3.5 -2.5 3
  - name: one row, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 | -3.5 -0.75 3 1.25 3 1.75 | 1.5 2.5 -2 0.5 1.5 -2.5, U#1: U16 pe_mask=0010 | 1 1 1 0 0 0}}
    run: BSTART.SFU TGATHER, FP64; B.DATR ND2DN, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 layout=ColumnMajor pe_mask=0010 | 1.5 2.5 -2 1.25 3 1.75}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 shape=16x4 layout=NZ pe_mask=1000 | -50 | -51 | 55 | -6 | -54 | -50 | -51, U#1: S32 pe_mask=1000 | 6 | 3 | 0 | 5 | 3 | 6}}
    run: BSTART.SFU TGATHER, S64; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 6, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 shape=16x4 layout=ZN pe_mask=1000 | -51 | -6 | -50 | -50 | -6 | -51}}
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=0100 valid=2x33 repeat | 41 35 40 33 23 38 30 | 36 34 4 10 57 2 15
        U#1: U16 pe_mask=0100 valid=2x33 repeat | 1 0 0 0 1 0 0 | 0 0 1 0 0 1 1
    run: BSTART.SFU TGATHER, U64; B.DATR DN2ND, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=2x33 repeat | 36 35 40 33 57 38 30 | 41 35 4 33 23 2 15}}
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: &tile24 FP64 pe_mask=0001 valid=1x67 repeat | -2 -1.75 -1.25 0.5 1.5 0.75 -2.5, U#1: U16 pe_mask=0001 valid=1x67 repeat | 0}}
    run: BSTART.SFU TGATHER, FP64; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile24}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: &tile25 U64 pe_mask=0010 valid=1x131 repeat | 19 30 44 23 24 57 53, U#1: U16 pe_mask=0010 valid=1x131 repeat | 0}}
    run: BSTART.SFU TGATHER, U64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: *tile25}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=131x1 repeat | -39 | 5 | -18 | -35 | 33, U#1: U16 pe_mask=1110 valid=131x1 repeat | 130 | 99 | 72 | 17 | 56}}
    run: BSTART.SFU TGATHER, S64; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=131x1 repeat | -39 | 33 | -18 | -18 | 5}}
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=1100
         | -0.5 2 -3.5 -0.5 -0.75
         | -3.5 -3 -1.75 1.5 -1.25
         | -1.75 3 -1.25 -0.75 -2.5
         | -2.5 2.5 2 1.75 0.5
        U#1: S32 pe_mask=1100 | 3 0 1 1 0 | 2 1 3 3 2 | 0 3 2 3 0
    run: BSTART.SFU TGATHER, FP64; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=1100
         | -2.5 2 -1.75 1.5 -0.75
         | -1.75 -3 2 1.75 -2.5
         | -0.5 2.5 -1.25 1.75 -0.75
  - name: no padding, in U64
    given:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=0001
         | 46 12 31 56
         | 36 15 40 10
         | 4 21 52 27
         | 42 34 20 53
         | 48 30 44 41
        U#1: U16 pe_mask=0001 | 4 1 2 0 | 4 3 3 1 | 1 1 2 3 | 0 1 1 3
    run: BSTART.SFU TGATHER, U64; B.DATR DN2NZ, Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 shape=16x4 layout=NZ pe_mask=0001 | 48 15 52 56 | 48 34 20 10 | 36 15 52 53 | 46 15 40 53}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 28 45 10 35 47 17 32 | 52 40 25 46 20 56 3, U#1: U16 valid=2x1031 repeat | 1 0 0 1 0 0 0 | 0 1 0 0 1 1 0}}
    run: BSTART.SFU TGATHER, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 52 45 10 46 47 17 32 | 28 40 10 35 20 56 32}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 40 | 28 | 59 | 41 | 3, U#1: U16 valid=1031x1 repeat | 1030 | 326 | 59 | 650 | 832}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 40 | 28 | 3 | 40 | 59}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.75 2.5 -0.75 -2.5 -1.75 3 3
         | 1.75 3.5 -1.5 1.75 -1.25 -0.75 -2.5
         | 2.5 -1.25 0.5 2 1.5 3.5 2
         | -3 0.5 -1.5 0.5 1.25 1.5 0.5
         | 2 3 -1.25 1.75 0.75 -3.5 2
        U#1: U16 valid=37x43 repeat
         | 36 16 17 32 2 36 28
         | 8 35 1 18 19 11 34
         | 34 8 3 12 33 12 23
         | 24 26 15 29 25 31 26
         | 11 17 11 18 5 9 35
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 1.75 3.5 0.5 2 1.5 -0.75 0.5
         | -3 2.5 -1.5 0.5 0.75 -0.75 2
         | 2 0.5 -1.5 2 1.25 3.5 0.5
         | 2 3.5 -0.75 1.75 -1.75 -0.75 -2.5
         | 1.75 -1.25 -1.5 0.5 -1.75 -3.5 3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 -1.25 2.5 3 2 -0.75 2.5
         | 2.5 -1.5 1.75 0.5 -3 0.5 -0.75
         | 0.75 -3 -1.5 -1.5 -3.5 3.5 1.25
         | -3.5 3 -0.5 1.75 2 1.25 1.5
         | 0.5 -2 1.25 1.75 0.75 -2.5 1.75
        U#1: U16 valid=16x128 repeat
         | 15 1 14 1 14 4 6
         | 0 13 3 6 3 3 12
         | 11 15 4 8 9 2 7
         | 14 0 13 3 0 4 5
         | 7 8 1 0 6 15 5
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -2 -1.5 1.25 0.5 0.75 -2.5 -0.75
         | -2 3 -0.5 0.5 2 1.25 1.25
         | 2.5 -1.25 1.25 1.75 0.75 3.5 1.25
         | 0.5 -1.25 -0.5 1.75 2 -2.5 2.5
         | 0.75 3 1.75 3 -3 -0.75 2.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -50 54 -30 -3 -22 38 -48
         | 19 -36 42 -47 -9 -7 28
         | 56 6 -37 -52 20 -41 5
         | -32 35 40 -55 -11 29 -59
         | -49 -21 43 -15 -18 58 -34
        U#1: U16 pe_mask=0010 valid=127x125 repeat
         | 126 65 125 20 6 80 62
         | 95 59 98 84 67 120 22
         | 79 31 10 61 25 14 56
         | 40 3 94 118 28 121 63
         | 64 113 40 57 39 86 125
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 19 54 -30 -3 -9 38 5
         | -50 -21 40 -15 20 38 5
         | -49 -36 -30 -47 -22 58 28
         | -50 35 43 -55 -11 -7 -59
         | -49 35 -30 -52 -18 -7 -48
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 26 -50 -43 | -48 -53 12 | 35 23 25
        U#1: S16 | 2 1 0 | 0 1 2
      pes:
        1: {tiles: {T#1: S16 | -10 24 -14 | 22 -8 -48 | -15 -56 -55}}
        2: {tiles: {T#1: S16 | -34 47 -45 | -24 -59 -32 | -18 35 -41}}
        3: {tiles: {T#1: S16 | -47 -16 -36 | -3 -20 -27 | 53 -43 -44}}
    expect:
      tiles:
        M#1: S16 | 35 -53 -43 | 26 -53 25
      pes:
        1: {tiles: {M#1: S16 | -15 -8 -14 | -10 -8 -55}}
        2: {tiles: {M#1: S16 | -18 -59 -45 | -34 -59 -41}}
        3: {tiles: {M#1: S16 | 53 -20 -36 | -47 -20 -44}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 39 -38 27 | 48 -2 -24 | 52 -26 32
        U#1: U64 | 2 0 2 | 1 1 0
      pes:
        1: {tiles: {T#1: S16 | -30 -24 -49 | 52 42 -34 | 5 14 -23}}
        2: {tiles: {T#1: S16 | -20 27 -53 | 2 -17 57 | -38 6 -14}}
        3: {tiles: {T#1: S16 | -54 -59 7 | 24 9 52 | 19 -12 18}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 5 -24 -23 | 52 42 -49}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 | 2 58 46 | 39 8 37 | 34 30 48, U#1: S16 shape=16x16 | 2 1 2 | 1 2 1}}
    run: BSTART.SFU TGATHER, U8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ColumnMajor | 34 8 48 | 39 30 37}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 | -2 46 54 | -26 36 44 | 8 11 -13, U#1: U64 shape=16x4 | 2 2 1 | 1 0 1}}
    run: BSTART.SFU TGATHER, S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | 8 11 44 | -26 46 44}}
  - name: RowMajor to NZ
    given: {tiles: {T#1: S16 shape=16x16 | 56 -28 -31 | 6 -30 -51 | -19 36 -40, U#1: U64 shape=16x4 | 2 0 1 | 2 2 2}}
    run: BSTART.SFU TGATHER, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=NZ | -19 -28 -51 | -19 36 -40}}
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 21 40 49 | 53 12 34 | 39 59 4, U#1: S64 shape=16x4 layout=ColumnMajor | 2 2 2 | 1 1 2}}
    run: BSTART.SFU TGATHER, U32; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 | 39 59 4 | 53 12 4}}
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 47 14 4 | 6 54 48 | 21 30 26, U#1: S16 shape=16x16 layout=ColumnMajor | 2 1 0 | 0 1 2}}
    run: BSTART.SFU TGATHER, U32; B.DATR DN2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=ZN | 21 54 4 | 47 54 26}}
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: U8 shape=16x32 layout=ColumnMajor | 17 53 22 | 43 19 23 | 11 37 46, U#1: U64 shape=16x4 layout=ColumnMajor | 2 0 0 | 0 1 2}}
    run: BSTART.SFU TGATHER, U8; B.DATR DN2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ | 11 53 22 | 17 19 46}}
  - name: ZN to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 59 -41 36 | 18 -12 54 | -46 33 -7, U#1: U32 shape=16x8 layout=ZN | 2 1 1 | 1 0 0}}
    run: BSTART.SFU TGATHER, S16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 | -46 -12 54 | 18 -41 36}}
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=ZN | 14 47 39 | 17 12 26 | 5 18 9, U#1: S16 shape=16x16 layout=ZN | 2 1 0 | 0 2 0}}
    run: BSTART.SFU TGATHER, U32; B.DATR ZN2DN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=ColumnMajor | 5 12 39 | 14 18 39}}
  - name: ZN to NZ
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 49 42 -7 | -16 -55 -47 | 52 9 -37, U#1: U32 shape=16x8 layout=ZN | 2 0 0 | 1 0 1}}
    run: BSTART.SFU TGATHER, S16; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=NZ | 52 42 -7 | -16 42 -47}}
  - name: NZ to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 51 24 53 | 18 5 4 | 35 52 56, U#1: S64 shape=16x4 layout=NZ | 2 1 1 | 2 0 2}}
    run: BSTART.SFU TGATHER, U8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 | 35 5 4 | 35 24 56}}
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -6 13 -57 | -20 -22 45 | -36 -29 -48, U#1: S32 shape=16x8 layout=NZ | 2 2 2 | 2 0 2}}
    run: BSTART.SFU TGATHER, S16; B.DATR NZ2DN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ColumnMajor | -36 -29 -48 | -36 13 -48}}
  - name: NZ to ZN
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 18 16 30 | 14 49 3 | 59 6 22, U#1: U64 shape=16x4 layout=NZ | 2 1 1 | 2 2 0}}
    run: BSTART.SFU TGATHER, U8; B.DATR NZ2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ZN | 59 49 3 | 59 6 30}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 | 46 49 50 | -31 13 -24 | -2 5 -6, U#1: S64 | 2 2 0 | 0 1 0}}
    run: BSTART.SFU TGATHER, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | 46 49 50 | -31 13 -24 | -2 5 -6, U#1: S64 layout=NZ | 2 2 0 | 0 1 0}}
    run: BSTART.SFU TGATHER, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An index does not reach the padding, even where that is defined
  cases:
  - name: a row of padding
    breaks: index-in-range
    given: {tiles: {T#1: U8 pad=5 | 45, U#1: U16 | 1}}
    run: *run17
- rule: Each type of index reaches far, in elements of any width
  given: {tiles: {U#1: S64 | 3 | 1}}
  run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: HiF8 by S64
    given: {tiles: {T#1: HiF8 | 0.75 | -2 | 2.5 | -0.5}}
    expect: {tiles: {M#1: HiF8 | -0.5 | -2}}
  - name: HiF8 by S32
    given: {tiles: {T#1: HiF8 | -1.5 | 0.5 | 1.75 | -3, U#1: S32 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 | -3 | 0.5}}
  - name: HiF8 by S16
    given: {tiles: {T#1: HiF8 | 0.5 | 1.5 | -1.25 | 2, U#1: S16 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 | 2 | 1.5}}
  - name: HiF8 by U64
    given: {tiles: {T#1: HiF8 | -3.5 | 0.75 | 2.5 | 1.25, U#1: U64 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 | 1.25 | 0.75}}
  - name: HiF8 by U32
    given: {tiles: {T#1: HiF8 | -1.25 | -3.5 | -3 | -2, U#1: U32 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 | -2 | -3.5}}
  - name: HiF8 by U16
    given: {tiles: {T#1: HiF8 valid=259x1 repeat | -1.75 | 3.5 | -2 | -1.25 | -2.5, U#1: U16 | 258 | 1}}
    expect: {tiles: {M#1: HiF8 | -1.25 | 3.5}}
  - name: FP16 by S64
    given: {tiles: {T#1: FP16 | -0.75 | -1.75 | 3 | 2}}
    run: &run26 BSTART.SFU TGATHER, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2 | -1.75}}
  - name: FP16 by S32
    given: {tiles: {T#1: FP16 | -1.25 | -2 | 3 | 0.5, U#1: S32 | 3 | 1}}
    run: *run26
    expect: {tiles: {M#1: FP16 | 0.5 | -2}}
  - name: FP16 by S16
    given: {tiles: {T#1: FP16 | -2.5 | -2 | -1.25 | 1.75, U#1: S16 | 3 | 1}}
    run: *run26
    expect: {tiles: {M#1: FP16 | 1.75 | -2}}
  - name: FP16 by U64
    given: {tiles: {T#1: FP16 | 1.5 | -0.75 | 1.25 | 2.5, U#1: U64 | 3 | 1}}
    run: *run26
    expect: {tiles: {M#1: FP16 | 2.5 | -0.75}}
  - name: FP16 by U32
    given: {tiles: {T#1: FP16 | 3 | 1.75 | -3.5 | -0.5, U#1: U32 | 3 | 1}}
    run: *run26
    expect: {tiles: {M#1: FP16 | -0.5 | 1.75}}
  - name: FP16 by U16
    given: {tiles: {T#1: FP16 valid=259x1 repeat | 0.75 | 2 | -2.5 | -0.5 | -3.5, U#1: U16 | 258 | 1}}
    run: *run26
    expect: {tiles: {M#1: FP16 | -0.5 | 2}}
  - name: FP32 by S64
    given: {tiles: {T#1: FP32 | 3 | -0.75 | -0.5 | 2.5}}
    run: &run27 BSTART.SFU TGATHER, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 2.5 | -0.75}}
  - name: FP32 by S32
    given: {tiles: {T#1: FP32 | -2.5 | -0.5 | 1.75 | 2, U#1: S32 | 3 | 1}}
    run: *run27
    expect: {tiles: {M#1: FP32 | 2 | -0.5}}
  - name: FP32 by S16
    given: {tiles: {T#1: FP32 | -3.5 | -3 | -0.75 | -1.5, U#1: S16 | 3 | 1}}
    run: *run27
    expect: {tiles: {M#1: FP32 | -1.5 | -3}}
  - name: FP32 by U64
    given: {tiles: {T#1: FP32 | 1.75 | -3 | -0.75 | -3.5, U#1: U64 | 3 | 1}}
    run: *run27
    expect: {tiles: {M#1: FP32 | -3.5 | -3}}
  - name: FP32 by U32
    given: {tiles: {T#1: FP32 | -2 | 0.75 | 1.75 | 3.5, U#1: U32 | 3 | 1}}
    run: *run27
    expect: {tiles: {M#1: FP32 | 3.5 | 0.75}}
  - name: FP32 by U16
    given: {tiles: {T#1: FP32 valid=259x1 repeat | 1.75 | 0.75 | 3.5 | 0.5 | 2, U#1: U16 | 258 | 1}}
    run: *run27
    expect: {tiles: {M#1: FP32 | 0.5 | 0.75}}
  - name: FP64 by S64
    given: {tiles: {T#1: FP64 | -2.5 | -3.5 | 1.25 | 1.5}}
    run: &run28 BSTART.SFU TGATHER, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | 1.5 | -3.5}}
  - name: FP64 by S32
    given: {tiles: {T#1: FP64 | -2.5 | 1.75 | 1.5 | 2, U#1: S32 | 3 | 1}}
    run: *run28
    expect: {tiles: {M#1: FP64 | 2 | 1.75}}
  - name: FP64 by S16
    given: {tiles: {T#1: FP64 | 3 | 1.75 | 0.75 | -2.5, U#1: S16 | 3 | 1}}
    run: *run28
    expect: {tiles: {M#1: FP64 | -2.5 | 1.75}}
  - name: FP64 by U64
    given: {tiles: {T#1: FP64 | -3 | 3.5 | -1.75 | 1.25, U#1: U64 | 3 | 1}}
    run: *run28
    expect: {tiles: {M#1: FP64 | 1.25 | 3.5}}
  - name: FP64 by U32
    given: {tiles: {T#1: FP64 | -0.5 | -2 | -1.25 | 2.5, U#1: U32 | 3 | 1}}
    run: *run28
    expect: {tiles: {M#1: FP64 | 2.5 | -2}}
  - name: FP64 by U16
    given: {tiles: {T#1: FP64 valid=259x1 repeat | 3 | 0.75 | 3.5 | 1.5 | 1.25, U#1: U16 | 258 | 1}}
    run: *run28
    expect: {tiles: {M#1: FP64 | 1.5 | 0.75}}
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 valid=4x4 cycle | -0 5e-324 snan, U#1: U32 | 3 2 1 0 | 2 1 0 2 | 1 2 3 1}}
    run: BSTART.SFU TGATHER, FP64; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | -0*4 | snan*4 | 5e-324 -0 snan 5e-324}}
  - name: FP32
    given: {tiles: {T#1: FP32 valid=4x4 cycle | -0 1e-45 snan, U#1: U64 | 3 0 1 1 | 1 1 3 1 | 2 3 0 3}}
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | -0 1e-45 -0 1e-45
         | 1e-45 snan snan 1e-45
         | snan 1e-45 snan -0
  - name: FP16
    given: {tiles: {T#1: FP16 valid=4x4 cycle | -0 6e-8 snan, U#1: U64 | 3 1 0 1 | 3 3 2 2 | 2 1 2 1}}
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | -0 snan snan 6e-8
         | -0 6e-8 6e-8 snan
         | snan snan 6e-8 6e-8
  - name: BF16
    given: {tiles: {T#1: BF16 valid=4x4 cycle | -0 9e-41 snan, U#1: S64 | 3 1 1 0 | 2 1 2 3 | 1 3 0 1}}
    run: BSTART.SFU TGATHER, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16
         | -0 snan -0 -0
         | snan snan 9e-41 -0
         | 9e-41 9e-41 snan 9e-41
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -29 -48 -21 | 10 -47 -19 | -30 57 59, T#2: U64 | 2 2 1 | 1 0 2}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -30 57 -19 | 10 -48 59}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: U64 | 2 2 1 | 1 0 2}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 35 | 19, U#1: S64 | 1}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 19}}
  - name: LB0 alone
    tags: [default-dimensions]
    breaks: index-per-element
    given: {tiles: {T#1: S16 | 56 -20 35 14 | 24 -23 -8 -5, U#1: U32 | 1 0 1 0}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no dimensions
    tags: [default-dimensions]
    breaks: index-per-element
    given: {tiles: {T#1: S16 | 57 37 36 | 24 48 45 | -40 52 -39, U#1: U32 | 2 0 0 | 1 1 1}}
    run: BSTART.SFU TGATHER, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: index-per-element
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: another BSTART
    given: {tiles: {T#1: S16 | -39 -10 -33 | -17 -7 49 | 51 -12 43, U#1: S64 | 2 1 0 | 1 0 2}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 0 1 0 | 1 1 0, U#1: U16 | 2 0 0 | 2 1 2}}
    run: BSTART.SFU TGATHER, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -39 -10 -33 | -17 -7 49 | 51 -12 43, U#1: S64 | 2 1 0 | 1 0 2}}
    run: BSTART.SFU TGATHER, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | 52 -9 53 | -29 -57 2 | -37 -4 -39, U#1: S16 | 2 1 2 | 1 0 1}}
  expect: {tiles: {M#1: S16 | -37 -57 -39 | -29 -9 2}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | -37 -57 -39 | -29 -9 2}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | 52 -9 53 | -29 -57 2 | -37 -4 -39}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=16x8 | 2 1 2 | 1 0 1}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 52 -9 53 | -29 -57 2 | -37 -4 -39}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=32x4 | 2 1 2 | 1 0 1}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 52 -9 53 | -29 -57 2 | -37 -4 -39, U#1: S16 pad=1 | 2 1 2 | 1 0 1}}
