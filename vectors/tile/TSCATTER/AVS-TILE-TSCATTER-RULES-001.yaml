id: AVS-TILE-TSCATTER-RULES-001
summary: "TSCATTER: crowded core, small sources, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, negative indices, index widths, special values, aliases, defaults, kinds, spare room"
instruction: TSCATTER
origin: avs fill, with the model's results
run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -56 16 -28 | -4 57 -25, U#1: S32 | 0 2 2 | 1 1 0}}
  expect: {tiles: {M#1: S16 pad=0 | -56 0 -25 | -4 57 0 | 0 16 -28}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcafd082b43792561, GLOBAL_PTR: 0x7678fa03d87c8541}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xedfdb12803dcdd26, ETEMP_ACR0: 0xdccd48749470b8b0, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 pad=0 | -56 0 -25 | -4 57 0 | 0 16 -28}}
- rule: A source that is too small is not broadcast
  breaks: index-per-element
  cases:
  - name: the first source with one valid row
    given: {tiles: {T#1: S16 | -10 3 48, U#1: S32 | 2 1 1 | 0 2 0}}
  - name: the second source with one valid column
    given: {tiles: {T#1: S16 | -10 3 48 | -55 -9 -42, U#1: S32 shape=8x4 | 2 | 0}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  given: {tiles: {T#1: HiF8 | -3.5, U#1: S64 | 1}}
  run: BSTART.SFU TSCATTER, E4M3; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 0.75}}
    run: &run1 BSTART.SFU TSCATTER, S64; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 0.75}}
    run: &run2 BSTART.SFU TSCATTER, U64; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | -0.75, U#1: U32 | 0}}
    run: &run3 BSTART.SFU TSCATTER, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | -0.75, U#1: U32 | 0}}
    run: &run4 BSTART.SFU TSCATTER, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | -0.75, U#1: U32 | 0}}
    run: &run5 BSTART.SFU TSCATTER, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | -0.75, U#1: U32 | 0}}
    run: &run6 BSTART.SFU TSCATTER, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | 0.5, U#1: S32 | 0}}
    run: &run7 BSTART.SFU TSCATTER, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | 0.5, U#1: S32 | 0}}
    run: *run4
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | 0.5, U#1: S32 | 0}}
    run: *run5
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | 0.5, U#1: S32 | 0}}
    run: *run6
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | -0.75, U#1: U32 | 1}}
    run: *run7
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | -0.75, U#1: U32 | 1}}
    run: *run3
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | -0.75, U#1: U32 | 1}}
    run: *run5
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | -0.75, U#1: U32 | 1}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | -3, U#1: S16 | 1}}
    run: &run8 BSTART.SFU TSCATTER, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | -3, U#1: S16 | 1}}
    run: &run9 BSTART.SFU TSCATTER, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | -3, U#1: S16 | 1}}
    run: &run10 BSTART.SFU TSCATTER, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | -1.25}}
    run: &run11 BSTART.SFU TSCATTER, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | -1.25}}
    run: *run9
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | -1.25}}
    run: *run10
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run12 BSTART.SFU TSCATTER, E5M2; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run13 BSTART.SFU TSCATTER, E3M2; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run14 BSTART.SFU TSCATTER, E2M3; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run15 BSTART.SFU TSCATTER, E8M0; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for S8
    run: &run16 BSTART.SFU TSCATTER, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for U8
    run: &run17 BSTART.SFU TSCATTER, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: &run18 BSTART.SFU TSCATTER, HiF8; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run12
  - name: E4M3 for E3M2
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run13
  - name: E4M3 for E2M3
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run14
  - name: E4M3 for E8M0
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run15
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run16
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | 2, U#1: S32 | 0}}
    run: *run17
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run18
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run13
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run14
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run15
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run16
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: U64 | 1}}
    run: *run17
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run18
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run12
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run14
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run15
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run16
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | 3, U#1: U16 | 1}}
    run: *run17
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run18
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | 2}}
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run12
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run15
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run16
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | 2}}
    run: *run17
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run18
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run12
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run13
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run14
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run16
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 2, U#1: U64 | 0}}
    run: *run17
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 21, U#1: U32 | 0}}
    run: &run19 BSTART.SFU TSCATTER, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 21, U#1: U32 | 0}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | 21, U#1: U32 | 1}}
    run: *run7
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | 21, U#1: U32 | 1}}
    run: *run3
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | 21, U#1: U32 | 1}}
    run: *run4
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 21, U#1: U32 | 1}}
    run: *run6
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | -25}}
    run: *run11
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | -25}}
    run: *run8
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -25}}
    run: *run10
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run18
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run12
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run13
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run14
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run15
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -42, U#1: U64 | 0}}
    run: *run17
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 52}}
    run: *run19
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 52}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 55, U#1: U32 | 0}}
    run: *run7
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 55, U#1: U32 | 0}}
    run: *run3
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 55, U#1: U32 | 0}}
    run: *run4
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 55, U#1: U32 | 0}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 39, U#1: U16 | 0}}
    run: *run11
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 39, U#1: U16 | 0}}
    run: *run8
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 39, U#1: U16 | 0}}
    run: *run9
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run18
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run12
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run13
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run14
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run15
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 45, U#1: U64 | 0}}
    run: *run16
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | 33, U#1: S32 | 0}}
  cases:
  - name: Max
    run: BSTART.SFU TSCATTER, S16; B.DATR Max; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TSCATTER, S16; B.DATR Min; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TSCATTER, S16; B.DATR Null; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S8
    given: {tiles: {U#1: S32 | 1 2 2 | 2 1 0}}
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in BF16
    given: {tiles: {T#1: BF16 | 2 3 3.5 | -0.5 -1.75 0.75}}
    run: &run20 BSTART.SFU TSCATTER, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | -52 -28 -31 | -47 10 _, U#1: S64 | 1 1 2 | 2 0 1}}
  - name: the second source partly undefined, in HF32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: HF32 | -2.5 -1.25 3.5 | -3 1.75 -0.5, U#1: S16 | 1 2 2 | 0 0 _}}
    run: &run21 BSTART.SFU TSCATTER, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in FP16
    given: {tiles: {T#1: FP16 layout=NZ | 2 -3 -2.5 | 1.25 -0.5 1.5, U#1: S32 | 1 0 1 | 2 2 2}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in BF16
    given: {tiles: {T#1: BF16 | 1.25 -2 -3.5 | 0.5 -3 -0.75, U#1: U64 layout=NZ | 0 0 2 | 2 2 0}}
    run: *run20
- rule: The operands have the types and the shapes that the header gives them
  breaks: index-per-element
  given: {tiles: {T#1: TF32 | 0.75 2 -3.5 | -1.75 -2.5 -0.5, U#1: U64 | 1 2 0 | 0 0 2}}
  cases:
  - name: the first source of another type, in E3M2
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | 15 1.75 2.25 | 0.3125 8 10, U#1: S64 | 0 1 0 | 2 2 2}}
    run: BSTART.SFU TSCATTER, E3M2; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in TF32
    breaks: row-index-type
    given: {tiles: {U#1: FP16 | 6e-8 0 1e-7 | 0 1e-7 6e-8}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in U16
    given: {tiles: {T#1: U16 | 26 48 6 | 44 37 59 | 44 37 59, U#1: S32 | 0 0 0 | 2 1 2}}
    run: &run22 BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in E2M3
    given: {tiles: {T#1: E2M3 | -3 -3.5 0.75 | 1.75 0.5 2, U#1: U32 | 0 1 1 | 1 2 2 | 1 2 2}}
    run: BSTART.SFU TSCATTER, E2M3; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in U64
    breaks: scatter-columns
    given: {tiles: {T#1: U64 | 11 15 25 25 | 53 32 56 56}}
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | 1.5 0.5 -3 | 3.5 -2 -1.75, U#1: U64 | 0 2 2 2 | 2 0 0 0}}
    run: *run20
  - name: the first source with a valid column fewer, in HF32
    breaks: scatter-columns
    given: {tiles: {T#1: HF32 shape=8x4 pad=0x00000001 | -1.25 -0.5 | 0.75 2.5, U#1: U64 | 2 2 2 | 0 0 1}}
    run: *run21
  - name: the second source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 2.5 -1.5 | -2 1.25 1.75, U#1: S32 shape=8x4 pad=1 | 2 2 | 0 1}}
    run: BSTART.SFU TSCATTER, E5M2; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U32
    breaks: scatter-columns
    given: {tiles: {T#1: U32 | 13 19 48 | 11 27 55, U#1: U64 | 0 2 1 | 1 1 0}}
    run: BSTART.SFU TSCATTER, U32; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in E4M3
    breaks: scatter-columns
    given: {tiles: {T#1: E4M3 | 1.5 2.5 -0.75 | 3 0.5 -2, U#1: U16 | 2 2 1 | 0 1 0}}
    run: BSTART.SFU TSCATTER, E4M3; C.B.DIMI 1, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in HiF8
    breaks: index-in-range
    given: {tiles: {T#1: HiF8 | 0.75 3.5 1.5 | -2.5 1.75 1.25, U#1: U64 | 1 2 1 | 2 0 0}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in FP64
    breaks: destination-holds-region
    given: {tiles: {T#1: FP64 | -1.75 -3.5 -0.5 | 1.25 -1.5 -0.75, U#1: U16 | 2 1 0 | 0 2 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 3, 6, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB1 of half as much, in FP64
    breaks: index-in-range
    given: {tiles: {T#1: FP64 | -1.75 -3.5 -0.5 | 1.25 -1.5 -0.75, U#1: U16 | 2 1 0 | 0 2 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in TF32
    breaks: destination-whole-rows
    given: {tiles: {U#1: U16 | 1 0 2 | 0 2 1}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 3, 3, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of twice as much, in U64
    breaks: destination-holds-region
    given: {tiles: {T#1: U64 | 11 15 25 | 53 32 56}}
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 3, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in E2M3
    breaks: destination-holds-region
    given: {tiles: {T#1: E2M3 | -3 -3.5 0.75 | 1.75 0.5 2, U#1: U32 | 0 1 1 | 1 2 2}}
    run: BSTART.SFU TSCATTER, E2M3; C.B.DIMI 3, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in HiF8
    breaks: destination-holds-region
    given: {tiles: {T#1: HiF8 shape=2x128 | -1.5 1.25 2 | -0.75 -3.5 2.5, U#1: S64 | 1 1 1 | 0 2 0}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 3, 3, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB1, in FP64
    tags: [default-dimensions]
    breaks: index-in-range
    given: {tiles: {T#1: FP64 | 3 -2 1.25 | 1.75 -1.5 -2.5, U#1: U32 | 2 0 0 | 0 1 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -18 55 22 | 41 16 -34, U#1: U32 | 0 1 1 | 2 0 2}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TSCATTER, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -19 32 -7 | 25 56 48, U#1: U32 | 0 0 2 | 1 1 0}}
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
    expect: {tiles: {M#1: S16 pad=0 | -19 32 48 | 25 56 0 | 0 0 -7}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -45 -18, U#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -45 -18, U#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -45 -18, M#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -45 -18, N#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 1 0, N#1: S16 pe_mask=1000 | -45 -18}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -45 -18, U#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -45 -18, M#1: S16 pe_mask=1000 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 pad=0 | 0 -18 | -45 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 | -0.5, U#1: S64 pe_mask=1110 | 0}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1110 pad=0 | -0.5 | 0}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 layout=ColumnMajor pe_mask=0100 | 38 30 41 59 33 5, U#1: U16 pe_mask=0100 | 0 0 0 1 1 0}}
    run: BSTART.SFU TSCATTER, U16; B.DATR DN2NZ, Zero; C.B.DIMI 6, 2, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U16 shape=16x16 layout=NZ pe_mask=0100 pad=0 | 38 30 41 0 0 5 | 0 0 0 59 33 0}}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 shape=16x32 layout=ZN pe_mask=0010 valid=2x19 repeat | 37 35 -11 59 40 -42 58 | -28 21 -17 -47 57 24 -12
        U#1: U16 pe_mask=0010 valid=2x19 repeat | 1 1 0*4 1 | 0 0 1*4 0
    run: BSTART.SFU TSCATTER, S16; B.DATR ZN2ND, Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=2x19 repeat pad=0 | -28 21 -11 59 40 -42 -12 | 37 35 -17 -47 57 24 58}}
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x33 repeat | -1.25 0.5 -0.5 2.5 2.5 0.75 3 | 3.5 2 3.5 1.5 1.75 -3 -2
        U#1: U16 pe_mask=0001 valid=2x33 repeat | 1 1 1 0 1 0 1 | 0 0 0 1 0 1 0
    run: BSTART.SFU TSCATTER, BF16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=0001 valid=2x33 repeat pad=0 | 3.5 2 3.5 2.5 1.75 0.75 -2 | -1.25 0.5 -0.5 1.5 2.5 -3 3}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 valid=2x131 repeat | 33 23 18 48 16 13 38 | 57 2 26 44 34 52 59, U#1: U16 valid=2x131 repeat | 0*4 1 0 0 | 1*4 0 1 1}}
    run: BSTART.SFU TSCATTER, U16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=2x131 repeat pad=0 | 33 23 18 48 34 13 38 | 57 2 26 44 16 52 59}}
  - name: past 16 rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=32x16 layout=ZN pe_mask=1000 valid=19x2 repeat | -2.5 2 | -2.5 -1.25 | -0.5 -0.75 | 3.5 3.5 | 1.5 -1.25
        U#1: U16 pe_mask=1000 valid=19x2 repeat | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, FP16; B.DATR ZN2NZ, Zero; C.B.DIMI 2, 19, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 shape=32x16 layout=NZ pe_mask=1000 valid=19x2 repeat pad=0 | 3.5 3.5 | -0.5 -0.75 | -2.5 -1.25 | -2.5 2 | 1.5 -1.25}}
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1: BF16 layout=ColumnMajor pe_mask=1100 valid=131x2 repeat | 0.5 2.5 | -3.5 -1.5 | -2 -0.75 | 3 1.5 | -1.75 3
        U#1: U16 pe_mask=1100 valid=131x2 repeat | 130 | 129 | 128 | 127 | 126 | 125 | 124 | 123 | 122 | 121 | 120 | 119 | 118 | 117 | 116 | 115 | 114 | 113 | 112 | 111 | 110 | 109 | 108 | 107 | 106 | 105 | 104 | 103 | 102 | 101 | 100 | 99 | 98 | 97 | 96 | 95 | 94 | 93 | 92 | 91 | 90 | 89 | 88 | 87 | 86 | 85 | 84 | 83 | 82 | 81 | 80 | 79 | 78 | 77 | 76 | 75 | 74 | 73 | 72 | 71 | 70 | 69 | 68 | 67 | 66 | 65 | 64 | 63 | 62 | 61 | 60 | 59 | 58 | 57 | 56 | 55 | 54 | 53 | 52 | 51 | 50 | 49 | 48 | 47 | 46 | 45 | 44 | 43 | 42 | 41 | 40 | 39 | 38 | 37 | 36 | 35 | 34 | 33 | 32 | 31 | 30 | 29 | 28 | 27 | 26 | 25 | 24 | 23 | 22 | 21 | 20 | 19 | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, BF16; B.DATR DN2ND, Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1100 valid=131x2 repeat pad=0 | 0.5 2.5 | -1.75 3 | 3 1.5 | -2 -0.75 | -3.5 -1.5}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=16x4 repeat
         | -47 43 -40 -19
         | 57 -9 -21 7
         | -37 -41 -27 -20
         | 55 -2 -58 6
         | 34 32 -51 56
        U#1: U16 pe_mask=1000 valid=16x4 repeat | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1000 valid=16x4 repeat
         | -47 43 -40 -19
         | 34 32 -51 56
         | 55 -2 -58 6
         | -37 -41 -27 -20
         | 57 -9 -21 7
  - name: one element, in U64
    given: {tiles: {T#1: U64 shape=16x4 layout=NZ pe_mask=0001 | 46, U#1: U32 pe_mask=0001 | 0}}
    run: BSTART.SFU TSCATTER, U64; B.DATR NZ2ND, Zero; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 pad=0 | 46 | 0}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 valid=3x9 repeat
         | -1.25 -3 -3 -3.5 -0.75 -1.25 -2.5
         | -0.5 1.5 -1.25 -1.75 0.75 2 2.5
         | -1.75 2 -1.5 2.5 -2 -0.5 3.5
        U#1: U16 valid=3x9 repeat | 1 2 2 3 1 2 3 | 0 3 1 1 2 0 2 | 3 1 0 2 0 1 1
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 9, 4, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=4x9 repeat pad=0
         | -0.5 0 -1.5 0 -2 2 0
         | -1.25 2 -1.25 -1.75 -0.75 -0.5 3.5
         | 0 -3 -3 2.5 0.75 -1.25 2.5
         | -1.75 1.5 0 -3.5 0 0 -2.5
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=2x19 repeat | -28 -14 -23 -36 -22 12 -55 | 51 -41 39 -57 -56 26 59
        U#1: U16 pe_mask=0100 valid=2x19 repeat | 1*6 0 | 0*6 1
    run: BSTART.SFU TSCATTER, S64; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=2x19 repeat pad=0 | 51 -41 39 -57 -56 26 -55 | -28 -14 -23 -36 -22 12 59}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=2x33 repeat
         | 1.5 1.75 1.25 -2 -3 -0.5 -1.75
         | -1.5 -3.5 -3 0.75 -0.5 2.5 -0.75
        U#1: U16 pe_mask=1100 valid=2x33 repeat | 0 0 0 1 1 1 0 | 1 1 1 0 0 0 1
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1100 valid=2x33 repeat pad=0
         | 1.5 1.75 1.25 0.75 -0.5 2.5 -1.75
         | -1.5 -3.5 -3 -2 -3 -0.5 -0.75
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=1110 valid=1x131 repeat | 46 18 9 27 3 25 36, U#1: U16 pe_mask=1110 valid=1x131 repeat | 0}}
    run: BSTART.SFU TSCATTER, U64; B.DATR DN2ND, Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=1x131 repeat pad=0 | 46 18 9 27 3 25 36}}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: S64 layout=ColumnMajor pe_mask=0010 valid=19x2 repeat | 39 50 | -59 -29 | -18 -45 | -4 42 | 33 19
        U#1: U16 pe_mask=0010 valid=19x2 repeat | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, S64; B.DATR DN2NZ, Zero; C.B.DIMI 2, 19, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 shape=32x4 layout=NZ pe_mask=0010 valid=19x2 repeat pad=0 | -4 42 | -18 -45 | -59 -29 | 39 50 | 33 19}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 valid=131x1 repeat | 46 | 10 | 42 | 58 | 20, U#1: U16 valid=131x1 cycle step=-1 | 130}}
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=131x1 repeat pad=0 | 46 | 20 | 58 | 42 | 10}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110
         | -26 57 32 56
         | -33 -54 4 -40
         | -35 -59 -30 3
         | -16 -15 29 58
        U#1: S64 pe_mask=1110 | 2 2 1 4 | 3 4 2 3 | 4 3 4 1 | 0 0 3 0
    run: BSTART.SFU TSCATTER, S64; B.DATR ND2ZN, Zero; C.B.DIMI 4, 5, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 shape=16x4 layout=ZN pe_mask=1110 pad=0
         | -16 -15 0 58
         | 0 0 32 3
         | -26 57 4 0
         | -33 -59 29 -40
         | -35 -54 -30 56
  - name: one column, in U32
    given: {tiles: {T#1: U32 shape=16x8 layout=NZ pe_mask=1100 | 25 | 15 | 50 | 38 | 29 | 25, U#1: S64 pe_mask=1100 | 5 | 4 | 3 | 2 | 1 | 0}}
    run: BSTART.SFU TSCATTER, U32; B.DATR NZ2DN, Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 layout=ColumnMajor pe_mask=1100 pad=0 | 25 | 29 | 38 | 50 | 15 | 25}}
  - name: past 8 columns, in HF32
    given:
      tiles:
        T#1: HF32 shape=16x16 layout=NZ pe_mask=1000 valid=3x9 repeat
         | -1.25 -2.5 2 0.75 0.75 -1.5 -0.5
         | 2.5 0.5 1.25 3.5 2.5 3 -1.5
         | 3.5 -3 1.75 -1.5 1.75 -1.75 1.25
        U#1: S64 pe_mask=1000 valid=3x9 repeat | 3 0 2 3 3 0 3 | 2 2 3 0 0 2 2 | 1 3 1 1 2 3 1
    run: BSTART.SFU TSCATTER, HF32; B.DATR NZ2ZN, Zero; C.B.DIMI 9, 4, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: HF32 shape=16x16 layout=ZN pe_mask=1000 valid=4x9 repeat pad=0
         | 0 -2.5 0 3.5 2.5 -1.5 0
         | 3.5 0 1.75 -1.5 0 0 1.25
         | 2.5 0.5 2 0 1.75 3 -1.5
         | -1.25 -3 1.25 0.75 0.75 -1.75 -0.5
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=2x33 repeat | -54 21 -9 57 -12 18 19 | -52 10 -14 40 20 -15 -56
        U#1: U16 pe_mask=0010 valid=2x33 repeat | 0 1*5 0 | 1 0*5 1
    run: BSTART.SFU TSCATTER, S32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=2x33 repeat pad=0 | -54 10 -14 40 20 -15 19 | -52 21 -9 57 -12 18 -56}}
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x67 repeat | -2 -1.5 -1.25 -0.75 0.5 -1.75 -3.5, U#1: U16 pe_mask=0100 valid=1x67 repeat | 0}}
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 valid=1x67 repeat pad=0 | -2 -1.5 -1.25 -0.75 0.5 -1.75 -3.5}}
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x131 repeat | -1.25 -1.5 -3.5 -2 2.5 -0.75 -3, U#1: U16 pe_mask=0001 valid=1x131 repeat | 0}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0001 valid=1x131 repeat pad=0 | -1.25 -1.5 -3.5 -2 2.5 -0.75 -3}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=131x1 repeat | 1.5 | 0.75 | 0.5 | -3 | -3.5, U#1: U16 pe_mask=0010 valid=131x1 cycle step=-1 | 130}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 valid=131x1 repeat pad=0 | 1.5 | -3.5 | -3 | 0.5 | 0.75}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1110
         | -3.5 -3.5 2.5 -1.75 0.5
         | -0.75 1.25 1.75 -1.25 3
         | -1.5 -2 -0.75 -2 -3
        U#1: U32 pe_mask=1110 | 0 2 0 3 0 | 3 0 1 2 2 | 1 1 3 0 1
    run: BSTART.SFU TSCATTER, HF32; B.DATR ND2DN, Zero; C.B.DIMI 5, 4, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 shape=4x32 layout=ColumnMajor pe_mask=1110 pad=0
         | -3.5 1.25 2.5 -2 0.5
         | -1.5 -2 1.75 0 -3
         | 0 -3.5 0 -1.25 3
         | -0.75 0 -0.75 -1.75 0
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 shape=16x8 layout=NZ pe_mask=0001 valid=8x4 repeat
         | 0.5 2 1.75 2
         | 1.5 3.5 1.75 -0.5
         | 3 -0.75 2 -0.5
         | 3 -1.75 2.5 -1.5
         | 1.25 -2.5 -1.5 -0.75
        U#1: S16 pe_mask=0001 valid=8x4 repeat | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, FP32; B.DATR NZ2ZN, Zero; C.B.DIMI 4, 8, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=16x8 layout=ZN pe_mask=0001 valid=8x4 repeat pad=0
         | 3 -0.75 2 -0.5
         | 1.5 3.5 1.75 -0.5
         | 0.5 2 1.75 2
         | 1.25 -2.5 -1.5 -0.75
         | 3 -1.75 2.5 -1.5
  - name: one row, in HiF8
    given: {tiles: {T#1: HiF8 | 0.5 1.5 3 2.5 0.75 -3.5, U#1: U32 | 1 0*5}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 6, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 0 1.5 3 2.5 0.75 -3.5 | 0.5 0*5}}
  - name: one column, in E2M3
    given: {tiles: {T#1: E2M3 shape=16x32 layout=NZ pe_mask=1000 | 0.5 | 3.5 | 2 | 1.5 | 3 | 0.5, U#1: U16 pe_mask=1000 | 5 | 4 | 3 | 2 | 1 | 0}}
    run: BSTART.SFU TSCATTER, E2M3; B.DATR NZ2DN, Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 layout=ColumnMajor pe_mask=1000 pad=0 | 0.5 | 3 | 1.5 | 2 | 3.5 | 0.5}}
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=16x64 layout=NZ pe_mask=0100 valid=2x33 repeat
         | 2 -0.75 -2.5 1.5 0.5 1.25 1.75
         | -3.5 -2.5 1.5 -3 -3.5 1.75 3
        U#1: U16 pe_mask=0100 valid=2x33 repeat | 0 0 1 0 0 1 1 | 1 1 0 1 1 0 0
    run: BSTART.SFU TSCATTER, E5M2; B.DATR NZ2ZN, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: E5M2 shape=16x64 layout=ZN pe_mask=0100 valid=2x33 repeat pad=0
         | 2 -0.75 1.5 1.5 0.5 1.75 3
         | -3.5 -2.5 -2.5 -3 -3.5 1.25 1.75
  - name: past 64 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1100 valid=1x67 repeat | -1.75 -0.5 2.5 -3.5 -2 1.5 3, U#1: U16 pe_mask=1100 valid=1x67 repeat | 0}}
    run: BSTART.SFU TSCATTER, E4M3; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 layout=ColumnMajor pe_mask=1100 valid=1x67 repeat pad=0 | -1.75 -0.5 2.5 -3.5 -2 1.5 3}}
  - name: past 128 columns, in E8M0
    given: {tiles: {T#1: E8M0 pe_mask=0010 valid=2x131 repeat | 4 2 1 2 4 2 4 | 1 1 0.5 0.5 2 2 2, U#1: U16 pe_mask=0010 valid=2x131 repeat | 1*5 0 1 | 0*5 1 0}}
    run: BSTART.SFU TSCATTER, E8M0; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E8M0 pe_mask=0010 valid=2x131 repeat pad=6e-39 | 1 1 0.5 0.5 2 2 2 | 4 2 1 2 4 2 4}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=131x2 repeat | 55 -43 | 49 -38 | 32 4 | -47 -20 | 50 -29
        U#1: U16 pe_mask=1110 valid=131x2 repeat | 130 | 129 | 128 | 127 | 126 | 125 | 124 | 123 | 122 | 121 | 120 | 119 | 118 | 117 | 116 | 115 | 114 | 113 | 112 | 111 | 110 | 109 | 108 | 107 | 106 | 105 | 104 | 103 | 102 | 101 | 100 | 99 | 98 | 97 | 96 | 95 | 94 | 93 | 92 | 91 | 90 | 89 | 88 | 87 | 86 | 85 | 84 | 83 | 82 | 81 | 80 | 79 | 78 | 77 | 76 | 75 | 74 | 73 | 72 | 71 | 70 | 69 | 68 | 67 | 66 | 65 | 64 | 63 | 62 | 61 | 60 | 59 | 58 | 57 | 56 | 55 | 54 | 53 | 52 | 51 | 50 | 49 | 48 | 47 | 46 | 45 | 44 | 43 | 42 | 41 | 40 | 39 | 38 | 37 | 36 | 35 | 34 | 33 | 32 | 31 | 30 | 29 | 28 | 27 | 26 | 25 | 24 | 23 | 22 | 21 | 20 | 19 | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=131x2 repeat pad=0 | 55 -43 | 50 -29 | -47 -20 | 32 4 | 49 -38}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 shape=4x32 pe_mask=1100 | 10 21 19 29 59 | 6 17 41 33 14 | 34 16 26 32 58, U#1: S16 pe_mask=1100 | 0 1 2 0 0 | 1 3 1 1 1 | 2 0 3 3 3}}
    run: BSTART.SFU TSCATTER, U8; C.B.DIMI 5, 4, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 shape=4x32 pe_mask=1100 pad=0
         | 10 16 0 29 59
         | 6 21 41 33 14
         | 34 0 19 0 0
         | 0 17 26 32 58
  - name: no padding, in E3M2
    given:
      tiles:
        T#1: E3M2 valid=32x4 repeat
         | 2 -1.5 -2.5 3
         | 3.5 -1.5 -0.75 -1.75
         | 0.5 2 -2 -0.5
         | -0.75 0.75 1.25 -1.75
         | -1.75 0.5 -1.25 1.5
        U#1: U16 valid=32x4 repeat | 31 | 30 | 29 | 28 | 27 | 26 | 25 | 24 | 23 | 22 | 21 | 20 | 19 | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, E3M2; B.DATR ND2DN, Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E3M2 layout=ColumnMajor valid=32x4 repeat
         | 3.5 -1.5 -0.75 -1.75
         | 2 -1.5 -2.5 3
         | -1.75 0.5 -1.25 1.5
         | -0.75 0.75 1.25 -1.75
         | 0.5 2 -2 -0.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 7 14 15 16 45 4 25 | 11 10 17 27 43 6 26, U#1: U16 valid=2x1031 repeat | 1 0 1 0 0 0 1 | 0 1 0 1 1 1 0}}
    run: BSTART.SFU TSCATTER, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat pad=0 | 11 14 17 16 45 4 26 | 7 10 15 27 43 6 25}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 8 | 18 | 33 | 19 | 5, U#1: U16 valid=1031x1 cycle step=-1 | 1030}}
    run: BSTART.SFU TSCATTER, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat pad=0 | 8 | 5 | 19 | 33 | 18}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.25 -3.5 -1.75 3 -2.5 2 1.75
         | 2 1.25 -1.75 1.5 0.5 -1.25 -3
         | 3.5 2 -2 -1.5 -3 1.75 -0.5
         | -1.5 2.5 -0.75 -1.25 -3.5 -2.5 -3
         | 0.75 0.75 -2.5 1.5 3.5 0.5 0.75
        U#1: U16 valid=37x43 repeat | 36 | 35 | 34 | 33 | 32 | 31 | 30 | 29 | 28 | 27 | 26 | 25 | 24 | 23 | 22 | 21 | 20 | 19 | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat pad=0
         | 2 1.25 -1.75 1.5 0.5 -1.25 -3
         | 1.25 -3.5 -1.75 3 -2.5 2 1.75
         | 0.75 0.75 -2.5 1.5 3.5 0.5 0.75
         | -1.5 2.5 -0.75 -1.25 -3.5 -2.5 -3
         | 3.5 2 -2 -1.5 -3 1.75 -0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.75 -0.75 -0.5 2 0.75 2.5 2.5
         | -3.5 3.5 0.75 -2 -1.25 -0.5 -0.5
         | 3 -3 3.5 1.25 -2.5 1.25 1.75
         | 1.5 3 -3 -1.5 1.25 -3.5 0.75
         | -1.5 0.5 2.5 1.5 -2 -1.75 2
        U#1: U16 valid=16x128 repeat | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 1.75 -0.75 -0.5 2 0.75 2.5 2.5
         | -1.5 0.5 2.5 1.5 -2 -1.75 2
         | 1.5 3 -3 -1.5 1.25 -3.5 0.75
         | 3 -3 3.5 1.25 -2.5 1.25 1.75
         | -3.5 3.5 0.75 -2 -1.25 -0.5 -0.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 18 -57 -54 -40 -43 49 -9
         | -30 37 -31 35 -41 12 56
         | 5 -14 -46 7 -39 2 -58
         | 4 -51 3 13 33 -27 8
         | -25 55 -23 -15 20 -16 -11
        U#1: U16 pe_mask=0010 valid=127x125 repeat | 126 | 125 | 124 | 123 | 122 | 121 | 120 | 119 | 118 | 117 | 116 | 115 | 114 | 113 | 112 | 111 | 110 | 109 | 108 | 107 | 106 | 105 | 104 | 103 | 102 | 101 | 100 | 99 | 98 | 97 | 96 | 95 | 94 | 93 | 92 | 91 | 90 | 89 | 88 | 87 | 86 | 85 | 84 | 83 | 82 | 81 | 80 | 79 | 78 | 77 | 76 | 75 | 74 | 73 | 72 | 71 | 70 | 69 | 68 | 67 | 66 | 65 | 64 | 63 | 62 | 61 | 60 | 59 | 58 | 57 | 56 | 55 | 54 | 53 | 52 | 51 | 50 | 49 | 48 | 47 | 46 | 45 | 44 | 43 | 42 | 41 | 40 | 39 | 38 | 37 | 36 | 35 | 34 | 33 | 32 | 31 | 30 | 29 | 28 | 27 | 26 | 25 | 24 | 23 | 22 | 21 | 20 | 19 | 18 | 17 | 16 | 15 | 14 | 13 | 12 | 11 | 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0
    run: BSTART.SFU TSCATTER, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat pad=0
         | -30 37 -31 35 -41 12 56
         | 18 -57 -54 -40 -43 49 -9
         | -25 55 -23 -15 20 -16 -11
         | 4 -51 3 13 33 -27 8
         | 5 -14 -46 7 -39 2 -58
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 5 2 25 | 56 47 -35
        U#1: U16 | 1 0 0 | 0 1 1
      pes:
        1: {tiles: {T#1: S16 | -26 21 -13 | -53 22 -47}}
        2: {tiles: {T#1: S16 | -25 -45 -42 | 46 -56 38}}
        3: {tiles: {T#1: S16 | -51 39 22 | 41 -58 13}}
    expect:
      tiles:
        M#1: S16 pad=0 | 56 2 25 | 5 47 -35 | 0 0 0
      pes:
        1: {tiles: {M#1: S16 pad=0 | -53 21 -13 | -26 22 -47 | 0 0 0}}
        2: {tiles: {M#1: S16 pad=0 | 46 -45 -42 | -25 -56 38 | 0 0 0}}
        3: {tiles: {M#1: S16 pad=0 | 41 39 22 | -51 -58 13 | 0 0 0}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 53 -54 20 | -59 17 -12
        U#1: U16 | 2 1 2 | 0 2 1
      pes:
        1: {tiles: {T#1: S16 | -10 -32 29 | 23 19 11}}
        2: {tiles: {T#1: S16 | -10 -58 -54 | 9 59 -8}}
        3: {tiles: {T#1: S16 | 15 58 -45 | -39 -52 43}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 pad=0 | 9 0 0 | 0 -58 -8 | -10 59 -54}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 | 50 -31 -28 | -5 44 -45, U#1: S32 shape=16x8 | 1 2 1 | 0 1 0}}
    run: BSTART.SFU TSCATTER, S16; B.DATR ND2DN, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ColumnMajor pad=0 | -5 0 -45 | 50 44 -28 | 0 -31 0}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: U8 shape=16x32 | 58 54 6 | 11 2 52, U#1: U16 shape=16x16 | 1 0 1 | 2 2 0}}
    run: BSTART.SFU TSCATTER, U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ZN pad=0 | 0 54 52 | 58 0 6 | 11 2 0}}
  - name: RowMajor to NZ
    given: {tiles: {T#1: U32 shape=16x8 | 58 27 42 | 30 7 9, U#1: S64 shape=16x4 | 0 0 1 | 2 1 2}}
    run: BSTART.SFU TSCATTER, U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=NZ pad=0 | 58 27 0 | 0 7 42 | 30 0 9}}
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -58 16 -29 | 33 39 -10, U#1: S32 shape=16x8 layout=ColumnMajor | 2 0 2 | 1 2 1}}
    run: BSTART.SFU TSCATTER, S16; B.DATR DN2ND, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 pad=0 | 0 16 0 | 33 0 -10 | -58 39 -29}}
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 52 3 44 | 39 51 35, U#1: U32 shape=16x8 layout=ColumnMajor | 2 1 1 | 0 0 0}}
    run: BSTART.SFU TSCATTER, S16; B.DATR DN2ZN, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN pad=0 | 39 51 35 | 0 3 44 | 52 0 0}}
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -45 55 -34 | -33 57 -54, U#1: U32 shape=16x8 layout=ColumnMajor | 1 1 1 | 0 0 0}}
    run: BSTART.SFU TSCATTER, S16; B.DATR DN2NZ, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=NZ pad=0 | -33 57 -54 | -45 55 -34 | 0 0 0}}
  - name: ZN to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -52 17 11 | -7 12 38, U#1: U16 shape=16x16 layout=ZN | 2 2 0 | 0 1 1}}
    run: BSTART.SFU TSCATTER, S16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 pad=0 | -7 0 11 | 0 12 38 | -52 17 0}}
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=ZN | 59 11 29 | 9 2 31, U#1: U16 shape=16x16 layout=ZN | 0 0 2 | 1 2 1}}
    run: BSTART.SFU TSCATTER, U8; B.DATR ZN2DN, Zero; C.B.DIMI 3, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ColumnMajor pad=0 | 59 11 0 | 9 0 31 | 0 2 29}}
  - name: ZN to NZ
    given: {tiles: {T#1: U32 shape=16x8 layout=ZN | 50 51 44 | 6 56 54, U#1: S32 shape=16x8 layout=ZN | 0 0 2 | 2 1 0}}
    run: BSTART.SFU TSCATTER, U32; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=NZ pad=0 | 50 51 54 | 0 56 0 | 6 0 44}}
  - name: NZ to RowMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=NZ | 56 57 20 | 30 58 27, U#1: U32 shape=16x8 layout=NZ | 1 0 0 | 0 1 1}}
    run: BSTART.SFU TSCATTER, U32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 pad=0 | 30 57 20 | 56 58 27 | 0 0 0}}
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | 14 55 -12 | 21 22 -23, U#1: S16 shape=16x16 layout=NZ | 0 0 1 | 2 2 0}}
    run: BSTART.SFU TSCATTER, S16; B.DATR NZ2DN, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ColumnMajor pad=0 | 14 55 -23 | 0 0 -12 | 21 22 0}}
  - name: NZ to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -25 4 37 | -51 -50 -27, U#1: S32 shape=16x8 layout=NZ | 2 2 1 | 0 1 0}}
    run: BSTART.SFU TSCATTER, S16; B.DATR NZ2ZN, Zero; C.B.DIMI 3, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN pad=0 | -51 0 -27 | 0 -50 37 | -25 4 0}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 | -44 24 51 | 12 58 16, U#1: U16 | 1 1 2 | 0 2 1}}
    run: BSTART.SFU TSCATTER, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | -44 24 51 | 12 58 16, U#1: U16 layout=NZ | 1 1 2 | 0 2 1}}
    run: BSTART.SFU TSCATTER, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A signed index is not negative
  breaks: index-not-negative
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: "-1 in S16"
    given: {tiles: {T#1: U8 | 2 22 | 45 27, U#1: S16 | 2 0 | 1 -1}}
  - name: top+1 in S16
    given: {tiles: {T#1: U8 | 21 6 | 19 13, U#1: S16 | 2 0 | 1 -32767}}
  - name: "-1 in S32"
    given: {tiles: {T#1: U8 | 25 45 | 22 58, U#1: S32 | 2 0 | 1 -1}}
  - name: top+1 in S32
    given: {tiles: {T#1: U8 | 49 6 | 41 43, U#1: S32 | 2 0 | 1 0x80000001}}
  - name: "-1 in S64"
    given: {tiles: {T#1: U8 | 49 48 | 18 51, U#1: S64 | 2 0 | 1 -1}}
  - name: top+1 in S64
    given: {tiles: {T#1: U8 | 7 59 | 47 4, U#1: S64 | 2 0 | 1 0x8000000000000001}}
- rule: Each type of index reaches far, in elements of any width
  given: {tiles: {U#1: S64 | 3 | 1}}
  run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 1, 4, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: HiF8 by S64
    given: {tiles: {T#1: HiF8 | 2.5 | -0.5}}
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | -0.5 | 0 | 2.5}}
  - name: HiF8 by S32
    given: {tiles: {T#1: HiF8 | 2 | -3, U#1: S32 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | -3 | 0 | 2}}
  - name: HiF8 by S16
    given: {tiles: {T#1: HiF8 | 1.25 | -3.5, U#1: S16 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | -3.5 | 0 | 1.25}}
  - name: HiF8 by U64
    given: {tiles: {T#1: HiF8 | 0.75 | -1.25, U#1: U64 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | -1.25 | 0 | 0.75}}
  - name: HiF8 by U32
    given: {tiles: {T#1: HiF8 | -1.5 | 0.75, U#1: U32 | 3 | 1}}
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | 0.75 | 0 | -1.5}}
  - name: HiF8 by U16
    given: {tiles: {T#1: HiF8 | -3.5 | -2, U#1: U16 | 258 | 1}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 0 | -2 (| 0)*256 | -3.5}}
  - name: FP16 by S64
    given: {tiles: {T#1: FP16 | 2.5 | 0.75}}
    run: &run23 BSTART.SFU TSCATTER, FP16; C.B.DIMI 1, 4, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0 | 0.75 | 0 | 2.5}}
  - name: FP16 by S32
    given: {tiles: {T#1: FP16 | 1.25 | -0.5, U#1: S32 | 3 | 1}}
    run: *run23
    expect: {tiles: {M#1: FP16 pad=0 | 0 | -0.5 | 0 | 1.25}}
  - name: FP16 by S16
    given: {tiles: {T#1: FP16 | 1.75 | -1.25, U#1: S16 | 3 | 1}}
    run: *run23
    expect: {tiles: {M#1: FP16 pad=0 | 0 | -1.25 | 0 | 1.75}}
  - name: FP16 by U64
    given: {tiles: {T#1: FP16 | -3.5 | -0.5, U#1: U64 | 3 | 1}}
    run: *run23
    expect: {tiles: {M#1: FP16 pad=0 | 0 | -0.5 | 0 | -3.5}}
  - name: FP16 by U32
    given: {tiles: {T#1: FP16 | -3 | 1.5, U#1: U32 | 3 | 1}}
    run: *run23
    expect: {tiles: {M#1: FP16 pad=0 | 0 | 1.5 | 0 | -3}}
  - name: FP16 by U16
    given: {tiles: {T#1: FP16 | -0.75 | 2, U#1: U16 | 258 | 1}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0 | 2 (| 0)*256 | -0.75}}
  - name: FP32 by S64
    given: {tiles: {T#1: FP32 | -2.5 | 1.25}}
    run: &run24 BSTART.SFU TSCATTER, FP32; C.B.DIMI 1, 4, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | 0 | 1.25 | 0 | -2.5}}
  - name: FP32 by S32
    given: {tiles: {T#1: FP32 | 2.5 | 3.5, U#1: S32 | 3 | 1}}
    run: *run24
    expect: {tiles: {M#1: FP32 pad=0 | 0 | 3.5 | 0 | 2.5}}
  - name: FP32 by S16
    given: {tiles: {T#1: FP32 | 3 | 2, U#1: S16 | 3 | 1}}
    run: *run24
    expect: {tiles: {M#1: FP32 pad=0 | 0 | 2 | 0 | 3}}
  - name: FP32 by U64
    given: {tiles: {T#1: FP32 | -0.5 | -0.75, U#1: U64 | 3 | 1}}
    run: *run24
    expect: {tiles: {M#1: FP32 pad=0 | 0 | -0.75 | 0 | -0.5}}
  - name: FP32 by U32
    given: {tiles: {T#1: FP32 | 1.75 | -2.5, U#1: U32 | 3 | 1}}
    run: *run24
    expect: {tiles: {M#1: FP32 pad=0 | 0 | -2.5 | 0 | 1.75}}
  - name: FP32 by U16
    given: {tiles: {T#1: FP32 | -1.75 | 2, U#1: U16 | 258 | 1}}
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | 0 | 2 (| 0)*256 | -1.75}}
  - name: FP64 by S64
    given: {tiles: {T#1: FP64 | 2.5 | 0.5}}
    run: &run25 BSTART.SFU TSCATTER, FP64; C.B.DIMI 1, 4, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | 0 | 0.5 | 0 | 2.5}}
  - name: FP64 by S32
    given: {tiles: {T#1: FP64 | 3 | 0.75, U#1: S32 | 3 | 1}}
    run: *run25
    expect: {tiles: {M#1: FP64 pad=0 | 0 | 0.75 | 0 | 3}}
  - name: FP64 by S16
    given: {tiles: {T#1: FP64 | -1.5 | 2.5, U#1: S16 | 3 | 1}}
    run: *run25
    expect: {tiles: {M#1: FP64 pad=0 | 0 | 2.5 | 0 | -1.5}}
  - name: FP64 by U64
    given: {tiles: {T#1: FP64 | 0.75 | 2.5, U#1: U64 | 3 | 1}}
    run: *run25
    expect: {tiles: {M#1: FP64 pad=0 | 0 | 2.5 | 0 | 0.75}}
  - name: FP64 by U32
    given: {tiles: {T#1: FP64 | 1.5 | -0.75, U#1: U32 | 3 | 1}}
    run: *run25
    expect: {tiles: {M#1: FP64 pad=0 | 0 | -0.75 | 0 | 1.5}}
  - name: FP64 by U16
    given: {tiles: {T#1: FP64 | 1.75 | 3, U#1: U16 | 258 | 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | 0 | 3 (| 0)*256 | 1.75}}
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 valid=3x4 cycle | -0 5e-324 snan, U#1: U16 | 2 0 3 1 | 0 3 2 2 | 3 1 1 0}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | 5e-324 5e-324 0 snan
         | 0 -0 5e-324 -0
         | -0 0 -0 5e-324
         | snan snan snan 0
  - name: FP32
    given: {tiles: {T#1: FP32 valid=3x4 cycle | -0 1e-45 snan, U#1: U16 | 0 3 3 2 | 3 2 0 1 | 2 0 2 0}}
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pad=0
         | -0 -0 -0 snan
         | 0 0 0 1e-45
         | snan snan 1e-45 -0
         | 1e-45 1e-45 snan 0
  - name: FP16
    given: {tiles: {T#1: FP16 valid=3x4 cycle | -0 6e-8 snan, U#1: U64 | 2 3 3 2 | 3 0 1 0 | 1 2 0 1}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pad=0
         | 0 snan 6e-8 6e-8
         | snan 0 -0 snan
         | -0 -0 0 -0
         | 6e-8 6e-8 snan 0
  - name: BF16
    given: {tiles: {T#1: BF16 valid=3x4 cycle | -0 9e-41 snan, U#1: U64 | 1 2 1 1 | 0 3 0 0 | 3 1 2 3}}
    run: BSTART.SFU TSCATTER, BF16; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pad=0
         | 9e-41 0 -0 9e-41
         | -0 -0 snan -0
         | 0 9e-41 9e-41 0
         | snan snan 0 snan
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -16 43 -12 | 25 57 23, T#2: S64 | 0 0 1 | 2 2 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 pad=0 | -16 43 23 | 0 0 -12 | 25 57 0}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S64 | 0 0 1 | 2 2 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 7, U#1: S32 | 1}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 0 | 7}}
  - name: LB0 alone
    tags: [default-dimensions]
    breaks: index-in-range
    given: {tiles: {T#1: S16 | -54 -36 -20 -41, U#1: S64 | 1 1 0 1}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no dimensions
    tags: [default-dimensions]
    breaks: index-in-range
    given: {tiles: {T#1: S16 | 50 -52 -16 | -54 23 32, U#1: S32 | 0 2 2 | 2 0 0}}
    run: BSTART.SFU TSCATTER, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: index-in-range
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: another BSTART
    given: {tiles: {T#1: S16 | 14 42 -4 | -20 6 -21, U#1: U16 | 1 2 0 | 0 0 1}}
    run: *run22
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 0 1 1, U#1: U32 | 2 0 2 | 0 2 0}}
    run: BSTART.SFU TSCATTER, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 14 42 -4 | -20 6 -21, U#1: U16 | 1 2 0 | 0 0 1}}
    run: BSTART.SFU TSCATTER, S16; B.DATR FP64, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | -50 -53 17 | 47 -16 41, U#1: U16 | 2 1 2 | 0 2 0}}
  expect: {tiles: {M#1: S16 pad=0 | 47 0 41 | 0 -53 0 | -50 -16 17}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 pad=0 | 47 0 41 | 0 -53 0 | -50 -16 17}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | -50 -53 17 | 47 -16 41}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: U16 shape=16x8 | 2 1 2 | 0 2 0}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -50 -53 17 | 47 -16 41}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: U16 shape=32x4 | 2 1 2 | 0 2 0}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -50 -53 17 | 47 -16 41, U#1: U16 pad=1 | 2 1 2 | 0 2 0}}
