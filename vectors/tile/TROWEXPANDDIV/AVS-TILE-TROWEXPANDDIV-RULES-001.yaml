id: AVS-TILE-TROWEXPANDDIV-RULES-001
summary: "TROWEXPANDDIV: crowded core, flags, zero divisors, small sources, start types, undefined values, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -59 -47 -9 | -45 -14 -43, U#1: S16 | 15 | -51}}
  expect: {tiles: {M#1: S16 | -3 -3 0 | 0 0 0}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x862ee87824815189, GLOBAL_PTR: 0x412d98219e83ac6e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc8c3d66f204098d5, ETEMP_ACR0: 0xd7f5791941477f72, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -3 -3 0 | 0 0 0}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x7fc02000, U#1: TF32 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TROWEXPANDDIV, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid overflow, tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | 0x7ff8000000000001}}
    run: &run2 BSTART.SFU TROWEXPANDDIV, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | nan}}
  - name: 1.5 snan, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | snan}}
    run: &run3 BSTART.SFU TROWEXPANDDIV, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: BF16 | nan}}
  - name: 0 0, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | 0}}
    run: &run4 BSTART.SFU TROWEXPANDDIV, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: E5M2 | nan}}
  - name: 0 1.5, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0, U#1: HF32 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDDIV, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0}}
  - name: 1.5 0, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 0}}
    run: *run3
    expect: {flags: divide-by-zero underflow, tiles: {M#1: BF16 | inf}}
  - name: 1.5 max, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | 0x7f7fe000}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: TF32 | 0x00300000}}
  - name: 1.5 tiny, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 1e-45}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 | inf}}
  - name: inf inf, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | inf, U#1: E5M2 pad=snan | inf}}
    run: *run4
    expect: {flags: invalid divide-by-zero, tiles: {M#1: E5M2 | nan}}
  - name: the greatest subnormal and half, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0x9fff, U#1: FP16 pad=snan | -128}}
    run: &run5 BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: an even subnormal exactly, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x9fb80000, U#1: TF32 pad=snan | 0xdf380000}}
    run: *run1
    expect: {tiles: {M#1: TF32 | 0x00400000}}
  - name: zero and under half, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0x99c64783, U#1: FP32 pad=snan | 0xe5e29adf}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 | 0}}
  - name: even GRS 001, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0xbffd04075fee398f, U#1: FP64 pad=snan | 0xbfecfcda3c0f95e3}}
    run: *run2
    expect: {flags: divide-by-zero inexact, tiles: {M#1: FP64 | 0x400003f60642e5de}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run5
    expect: {tiles: {M#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run5
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 0, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 0}}
    run: *run5
    expect: {flags: divide-by-zero, tiles: {M#1: FP16 | inf}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 65504}}
    run: *run5
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 2.29e-5}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 6e-8}}
    run: *run5
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x9fff, U#1: FP16 | -128}}
    run: *run5
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | -1.193, U#1: FP16 | -0.5625}}
    run: *run5
    expect: {flags: inexact, tiles: {M#1: FP16 | 2.121}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 1)*71 | nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 0, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0}}
    expect: {flags: divide-by-zero, tiles: {M#1: FP32 | inf}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x00300000}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 1e-45}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x1fffffff, U#1: FP32 | 0x5f000000}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x00800000}}
  - name: even GRS 001, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0xc006e5c2, U#1: FP32 | 0xbf89ce67}}
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x3ffa98b0}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 1)*71 | nan}}
- rule: No integer divisor is zero, and a floating one may be
  given: {tiles: {T#1: FP32 | 1.5 | -2}}
  cases:
  - name: a zero of S64
    breaks: divisor-nonzero
    given: {tiles: {T#1: S64 | 43 -9 -59 | -20 22 -3, U#1: S64 | -37 | 0}}
    run: BSTART.SFU TROWEXPANDDIV, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of S32
    breaks: divisor-nonzero
    given: {tiles: {T#1: S32 | -50 -22 -34 | -24 27 40, U#1: S32 | 30 | 0}}
    run: &run6 BSTART.SFU TROWEXPANDDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of S16
    breaks: divisor-nonzero
    given: {tiles: {T#1: S16 | -20 22 -47 | 36 -30 -57, U#1: S16 | -13 | 0}}
  - name: a zero of S8
    breaks: divisor-nonzero
    given: {tiles: {T#1: S8 | -22 -57 32 | -10 -31 11, U#1: S8 | -5 | 0}}
    run: BSTART.SFU TROWEXPANDDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U64
    breaks: divisor-nonzero
    given: {tiles: {T#1: U64 | 48 41 17 | 32 38 50, U#1: U64 | 17 | 0}}
    run: &run7 BSTART.SFU TROWEXPANDDIV, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U32
    breaks: divisor-nonzero
    given: {tiles: {T#1: U32 | 42 50 9 | 26 11 10, U#1: U32 | 45 | 0}}
    run: &run8 BSTART.SFU TROWEXPANDDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U16
    breaks: divisor-nonzero
    given: {tiles: {T#1: U16 | 13 42 17 | 40 35 4, U#1: U16 | 42 | 0}}
    run: &run9 BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U8
    breaks: divisor-nonzero
    given: {tiles: {T#1: U8 | 48 34 19 | 7 30 21, U#1: U8 | 19 | 0}}
    run: &run10 BSTART.SFU TROWEXPANDDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a floating 0
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | 0 | 0}}
    run: &run11 BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: divide-by-zero, tiles: {M#1: FP32 | inf | -inf}}
  - name: a floating -0
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | -0 | -0}}
    run: *run11
    expect: {flags: divide-by-zero, tiles: {M#1: FP32 | -inf | inf}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -34, U#1: S16 | 42 | 19}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -34 35 -31 | 18 -43 -16, U#1: S16 | 42}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | -1.25, U#1: FP64 | -2.5}}
    run: BSTART.SFU TROWEXPANDDIV, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An element is defined, even where a zero in its place would do
  tags: [undefined-elements]
  cases:
  - name: the second source undefined
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -0.5 -1.5, U#1: FP32 | _}}
    run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 26 8 -43 | -28 -5 -12, U#1: S16 | 24 | -55}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {tiles: {U#1: E5M2 | 1.5 | 0.5}}
    run: &run12 BSTART.SFU TROWEXPANDDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in HF32
    given: {tiles: {T#1: HF32 | -0.5 -3 -1.25 | 2.5 3.5 -0.75}}
    run: &run13 BSTART.SFU TROWEXPANDDIV, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S32 | 12 -29 3 | 4 49 _, U#1: S32 | -13 | -51}}
    run: *run6
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 51 58 48 | 9 28 2, U#1: U32 | 7 | _}}
    run: *run8
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U32
    given: {tiles: {T#1: U32 layout=ColumnMajor | 30 15 56 | 53 51 45, U#1: U32 | 28 | 17}}
    run: *run8
  - name: the second source by columns, in TF32
    given: {tiles: {T#1: TF32 | -1.25 -1.5 2.5 | 2 -0.5 1.75, U#1: TF32 layout=ColumnMajor | 1.75 | 1.5}}
    run: &run14 BSTART.SFU TROWEXPANDDIV, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {tiles: {T#1: E4M3 layout=NZ | -0.75 2 -1.5 | -0.5 -3 1.25, U#1: E4M3 | 2 | -3.5}}
    run: &run15 BSTART.SFU TROWEXPANDDIV, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 | 1.25 0.75 -0.5 | 3.5 1.5 -2.5, U#1: FP16 layout=NZ | -2.5 | -1.75}}
    run: &run16 BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U64 | 17 19 12 | 26 45 10, U#1: HF32 | -1.25 | 0.5}}
  run: *run13
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -0.5 -32 -2 | -0.125 0.00049 0.03125, U#1: FP16 | -2 | 3.5}}
    run: *run16
  - name: the second source of another type, in U64
    breaks: source-type
    given: {tiles: {U#1: FP64 | 1e-323 | 0x000000000000001c}}
    run: *run7
  - name: the first source with another valid row, in U16
    given: {tiles: {T#1: U16 | 58 20 14 | 13 42 28 | 13 42 28, U#1: U16 | 52 | 50}}
    run: *run9
  - name: the second source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -2.5 1.25 | 0.75 0.5 -1.75, U#1: BF16 | 2.5 | 1.75 | 1.75}}
    run: BSTART.SFU TROWEXPANDDIV, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S32
    given: {tiles: {T#1: S32 | -15 -29 6 6 | 17 -33 44 44, U#1: S32 | 42 | 47}}
    run: *run6
  - name: the second source with another valid column, in E5M2
    given: {tiles: {T#1: E5M2 | 3 -2 -1.25 | -2.5 1.75 0.5, U#1: E5M2 | -2 -2 | 0.5 0.5}}
    run: *run12
  - name: the first source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 shape=8x4 pad=0x00000001 | -2 -0.75 | -1.75 0.5}}
  - name: the second source with a valid column fewer, in U8
    given: {tiles: {T#1: U8 | 26 16 28 | 56 7 30, U#1: U8 valid=2x0 pad=1}}
    run: *run10
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 shape=8x8 | 44 33 37 | 57 28 11, U#1: U32 | 8 | 43}}
    run: *run8
  - name: the second source with more physical columns, in E4M3
    breaks: source-columns
    given: {tiles: {T#1: E4M3 | -3.5 1.25 1.5 | -3 -0.75 0.5, U#1: E4M3 shape=128x2 | 3 | 0.5}}
    run: *run15
  - name: the first source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=16x4 | 1.75 -2 1.5 | 0.75 -2.5 0.5, U#1: FP32 | 3 | 2.5}}
    run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | 10 51 44 | 59 -57 -54, U#1: S16 | -41 | -51}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S8
    given: {tiles: {T#1: S8 | -16 -29 -5 | -20 50 -28, U#1: S8 | -34 | -13}}
    run: BSTART.SFU TROWEXPANDDIV, S8; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP64
    given: {tiles: {T#1: FP64 | -1.5 -1.75 -3 | 0.5 -2 0.75, U#1: FP64 | -1.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDDIV, FP64; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | -1.75 -3 -2 | -1.5 0.75 1.25, U#1: FP16 | -2 | 3.5}}
    run: BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {tiles: {U#1: U64 | 2 | 28}}
    run: BSTART.SFU TROWEXPANDDIV, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {tiles: {T#1: U16 | 58 20 14 | 13 42 28, U#1: U16 | 52 | 50}}
    run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -2.5 1.25 | 0.75 0.5 -1.75, U#1: BF16 | 2.5 | 1.75}}
    run: BSTART.SFU TROWEXPANDDIV, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in HF32
    breaks: source-columns
    given: {tiles: {T#1: HF32 | -2 -0.75 1.5 | -1.75 0.5 -3}}
    run: BSTART.SFU TROWEXPANDDIV, HF32; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -2 -0.75 1.5 | -1.75 0.5 0xc0000800}}
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.25 -1.75 -0.5 | 0.75 -1.5 2, U#1: TF32 | -2 | 0xc0001000}}
    run: *run14
  - name: the first destination of twice the size, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=2x128 | 34 27 44 | 53 19 48, U#1: U8 | 19 | 42}}
    run: BSTART.SFU TROWEXPANDDIV, U8; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: HF32 | 3 -0.5 2 | -1.5 0.75 1.25, U#1: HF32 | -3.5 | 2}}
    run: BSTART.SFU TROWEXPANDDIV, HF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {tiles: {T#1: U16 | 3 58 45 | 20 7 22, U#1: U16 | 41 | 43}}
    run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S16 pad=0 | -44 -9 25, U#1: S16 pad=32767 | -15}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 2 0 -1}}
  - name: S16 padded with Max
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 2 0 -1}}
  - name: S16 padded with Min
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 2 0 -1}}
  - name: S16 padded with Null
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 2 0 -1}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 39 50 18, U#1: U64 pad=0xffffffffffffffff | 20}}
    run: BSTART.SFU TROWEXPANDDIV, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 1 2 0}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0 | -2.5 -0.75 3.5, U#1: TF32 pad=0 | 2.5}}
    run: BSTART.SFU TROWEXPANDDIV, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: TF32 pad=0x7f7fe000 | -1 -0.3 1.4}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=57344 | -0.75 3.5 2, U#1: E5M2 pad=57344 | 1.25}}
    run: BSTART.SFU TROWEXPANDDIV, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=-57344 | -0.625 3 1.5}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=65504 | 0.75 -1.25 -1.75, U#1: FP16 pad=0 | 2}}
    run: BSTART.SFU TROWEXPANDDIV, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | 0.375 -0.625 -0.875}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=0 | 13 59 52, U#1: U8 pad=0 | 58}}
    run: BSTART.SFU TROWEXPANDDIV, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 0 1 0}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 33 45 56, U#1: U32 pad=0 | 44}}
    run: BSTART.SFU TROWEXPANDDIV, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 0 1 1}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | -10 -47 48, U#1: S64 pad=0 | 48}}
    run: BSTART.SFU TROWEXPANDDIV, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 0 0 1}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | -0.5 2.5 -1.25, U#1: BF16 pad=3.39e38 | 3}}
    run: BSTART.SFU TROWEXPANDDIV, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pad=3.39e38 | -0.167 0.832 -0.416}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | -1.75 -0.5 3, U#1: FP64 pad=0x7fefffffffffffff | -2}}
    run: BSTART.SFU TROWEXPANDDIV, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 0.875 0.25 -1.5}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | 0.5 -1.25 3.5, U#1: FP32 pad=0 | -0.75}}
    run: BSTART.SFU TROWEXPANDDIV, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pad=0x7f7fffff | 0xbf2aaaab 0x3fd55555 0xc0955555}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 41 -27 58, U#1: S32 pad=0x7fffffff | 15}}
    run: BSTART.SFU TROWEXPANDDIV, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x80000000 | 2 -1 3}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=127 | 26 51 38, U#1: S8 pad=127 | -5}}
    run: BSTART.SFU TROWEXPANDDIV, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | -5 -10 -7}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=0 | -0.5 -2 -1.75, U#1: E4M3 pad=0 | -1.5}}
    run: BSTART.SFU TROWEXPANDDIV, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pad=-448 | 0.34375 1.375 1.125}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=65535 | 28 58 18, U#1: U16 pad=65535 | 33}}
    run: BSTART.SFU TROWEXPANDDIV, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 0 1 0}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -1.25 -1.5 -0.75, U#1: HF32 pad=0 | 3}}
    run: BSTART.SFU TROWEXPANDDIV, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: HF32 pad=0xff7ff000 | -0.4166 -0.5 -0.25}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 20 45 54 | -11 31 -38, U#1: S16 | -26 | -28}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -30 28 16 | -26 29 -41, U#1: S16 | -14 | -2}}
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
    expect: {tiles: {M#1: S16 | 2 -2 -1 | 13 -14 20}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 28 48, U#1: S16 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 0 1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 28 48, U#1: S16 shape=256x1 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 0 1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 28 48, M#1: S16 shape=512x1 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 0 1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 28 48, N#1: S16 shape=2048x1 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 0 1}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | 41, N#1: S16 shape=2048x2 pe_mask=1000 | 28 48}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 0 1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 28 48, U#1: S16 shape=8192x1 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 0 1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 28 48, M#1: S16 shape=16384x1 pe_mask=1000 | 41}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 0 1}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 | 2.5, U#1: FP64 pe_mask=1110 | -2}}
    run: BSTART.SFU TROWEXPANDDIV, FP64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1110 pad=0 | -1.25}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 | 8 21 54 42 16 29, U#1: U64 pe_mask=0100 | 25}}
    run: BSTART.SFU TROWEXPANDDIV, U64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 pad=0xffffffffffffffff | 0 0 2 1 0 1}}
  - name: past 16 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 valid=2x19 repeat | 8 -41 31 -57 24 -40 -43 | -33 -29 3 -13 10 22 14, U#1: S64 pe_mask=1100 | -51 | -2}}
    run: BSTART.SFU TROWEXPANDDIV, S64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=2x19 repeat pad=0x8000000000000000 | 0 0 0 1 0 0 0 | 16 14 -1 6 -5 -11 -7}}
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=2x33 repeat
         | -3.5 1.25 -1.5 -0.75 -3 3 0.5
         | -1.75 0.5 1.75 2 1.5 1.25 -2.5
        U#1: FP64 pe_mask=1000 | -1.25 | 3.5
    run: BSTART.SFU TROWEXPANDDIV, FP64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP64 pe_mask=1000 valid=2x33 repeat
         | 2.8 -1 1.2 0.6 2.4 -2.4 -0.4
         | -0.5 0x3fc2492492492492 0.5 0x3fe2492492492492 0x3fdb6db6db6db6db 0x3fd6db6db6db6db7 0xbfe6db6db6db6db7
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x131 repeat | 40 22 18 52 14 10 35, U#1: U64 pe_mask=0010 | 14}}
    run: BSTART.SFU TROWEXPANDDIV, U64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=1x131 repeat pad=0 | 2 1 1 3 1 0 2}}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0001 valid=19x2 repeat | 21 -48 | -52 13 | -8 -32 | 2 -34 | -29 -3
        U#1: S64 pe_mask=0001 valid=19x1 repeat | 37 | 50 | -5 | 40 | -30
    run: BSTART.SFU TROWEXPANDDIV, S64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=19x2 repeat pad=0x7fffffffffffffff | 0 -1 | -1 0 | 1 6 | 0 0 | 0 0}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=131x1 repeat | -2 | 0.75 | 1.5 | 0.5 | -3.5, U#1: FP64 valid=131x1 repeat | 0.75 | -0.5 | -2.5 | -1.75 | 1.5}}
    run: BSTART.SFU TROWEXPANDDIV, FP64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 valid=131x1 repeat pad=0x7fefffffffffffff | 0xc005555555555555 | -1.5 | -0.6 | 0xbfd2492492492492 | 0xc002aaaaaaaaaaab}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 35 47 40 7 | 24 6 41 56 | 58 43 39 50 | 2 52 21 14, U#1: U64 pe_mask=0001 | 20 | 26 | 38 | 14}}
    run: BSTART.SFU TROWEXPANDDIV, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 | 1 2 2 0 | 0 0 1 2 | 1*4 | 0 3 1 1}}
  - name: one element, in U32
    given: {tiles: {T#1: U32 | 4, U#1: U32 | 43}}
    run: BSTART.SFU TROWEXPANDDIV, U32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 0}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=3x9 repeat
         | -16 -3 36 26 25 24 29
         | -51 5 -57 -9 11 43 21
         | -14 -2 7 41 -59 -15 -47
        U#1: S32 pe_mask=0010 | -41 | 50 | 14
    run: BSTART.SFU TROWEXPANDDIV, S32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=3x9 repeat | 0*7 | -1 0 -1 0*4 | -1 0 0 2 -4 -1 -3}}
  - name: past 16 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1000 valid=2x19 repeat
         | -0.5 0.5 -2.5 3 1.25 1.25 -3.5
         | -1.5 2 2 3.5 -0.75 -3 1.75
        U#1: HF32 pe_mask=1000 | 2.5 | -3.5
    run: BSTART.SFU TROWEXPANDDIV, HF32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: HF32 pe_mask=1000 valid=2x19 repeat pad=0
         | -0.2 0.2 -1 1.2 0.5 0.5 -1.4
         | 0.4286 -0.5715 -0.5715 -1 0.2143 0.8572 -0.5
  - name: past 32 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=0100 valid=2x33 repeat
         | 3 -3.5 1.5 -3 -2.5 -3.5 -2.5
         | 0.75 -0.5 -1.75 -1.75 0.5 -2 2
        U#1: TF32 pe_mask=0100 | -3 | -1.25
    run: BSTART.SFU TROWEXPANDDIV, TF32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: TF32 pe_mask=0100 valid=2x33 repeat pad=0xff7fe000
         | -1 1.167 -0.5 1 0.8335 1.167 0.8335
         | -0.6 0.4 1.4 1.4 -0.4 1.6 -1.6
  - name: past 128 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x131 repeat | -1.5 3.5 -2 1.75 0.75 -3 0.5, U#1: FP32 pe_mask=1110 | 0.5}}
    run: BSTART.SFU TROWEXPANDDIV, FP32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=1x131 repeat pad=0x7f7fffff | -3 7 -4 3.5 1.5 -6 1}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=19x2 repeat | 47 5 | 28 48 | 40 39 | 2 46 | 34 43, U#1: U32 pe_mask=1100 valid=19x1 repeat | 36 | 45 | 14 | 29 | 10}}
    run: BSTART.SFU TROWEXPANDDIV, U32; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=19x2 repeat pad=0 | 1 0 | 0 1 | 2 2 | 0 1 | 3 4}}
  - name: past 128 rows, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=131x1 repeat | 2.5 | 1.75 | -0.5 | -3 | 3.5, U#1: HF32 pe_mask=0010 valid=131x1 repeat | -3.5 | 0.5 | -2 | 1.25 | 1.5}}
    run: BSTART.SFU TROWEXPANDDIV, HF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: HF32 pe_mask=0010 valid=131x1 repeat | -0.7144 | 3.5 | 0.25 | -2.4 | 2.333}}
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=8x4 repeat
         | -0.75 -2.5 -1.75 -1.5
         | -0.5 -3 -3 1.25
         | -2 1.5 -1.25 -2.5
         | -3.5 0.5 -0.5 -1.5
         | 2.5 -3.5 -2 1.75
        U#1: TF32 pe_mask=1100 | -2 | -3 | -2.5 | 3.5 | 0.75 | -2 | -3 | -2.5
    run: BSTART.SFU TROWEXPANDDIV, TF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: TF32 pe_mask=1100 valid=8x4 repeat
         | 0.375 1.25 0.875 0.75
         | 0.1666 1 1 -0.4167
         | 0.8 -0.6 0.5 1
         | -1 0.1428 -0.1428 -0.4285
         | 3.334 -4.668 -2.666 2.334
  - name: one column, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0001 | -1.5 | 0.75 | 1.25 | 2.5 | -1.75 | -1.5, U#1: BF16 pe_mask=0001 | -1.5 | -3 | 0.5 | -0.75 | 1.75 | -1.5}}
    run: BSTART.SFU TROWEXPANDDIV, BF16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pe_mask=0001 pad=0 | 1 | -0.25 | 2.5 | 0xc055 | -1 | 1}}
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=3x9 repeat
         | 29 53 18 44 35 17 56
         | 46 48 59 37 28 24 39
         | 57 11 31 16 20 51 49
        U#1: U16 pe_mask=1000 | 54 | 33 | 41
    run: BSTART.SFU TROWEXPANDDIV, U16; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=3x9 repeat pad=0 | 0*6 1 | 1*4 0 0 1 | 1 0*4 1 1}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 valid=2x33 repeat | -11 21 8 50 40 -48 27 | -58 57 24 32 42 37 -28, U#1: S16 pe_mask=1110 | -3 | 44}}
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 valid=2x33 repeat pad=0 | 3 -7 -2 -16 -13 16 -9 | -1 1 0*5}}
  - name: past 64 columns, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=1x67 repeat | 1.25 -0.75 -3 -1.75 -0.5 -2.5 -1.5, U#1: FP16 pe_mask=0100 | -3}}
    run: BSTART.SFU TROWEXPANDDIV, FP16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=0100 valid=1x67 repeat | -0.4167 0.25 1 0.5835 0.1666 0.8335 0.5}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 valid=2x131 repeat | 57 41 17 55 58 5 22 | 42 46 45 7 13 14 27, U#1: U16 | 41 | 34}}
    run: BSTART.SFU TROWEXPANDDIV, U16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=2x131 repeat pad=0 | 1 1 0 1 1 0 0 | 1 1 1 0*4}}
  - name: past 128 rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=131x2 repeat | -1.5 3.5 | 0.5 -1.5 | 3.5 -0.75 | 1.25 -3 | 1.25 -2
        U#1: BF16 pe_mask=1000 valid=131x1 repeat | 1.25 | 1.75 | -0.75 | 1.5 | 2
    run: BSTART.SFU TROWEXPANDDIV, BF16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 pe_mask=1000 valid=131x2 repeat pad=0xff7f
         | 0xbf9a 0x4033
         | 0.285 -0.855
         | 0xc095 1
         | 0.832 -2
         | 0.625 -1
  - name: an odd shape in wide rows, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 shape=4x32
         | 1.75 1.5 0.75 -1.25 1.25
         | -0.5 -2.5 -3 2 1.75
         | -3 -1.5 2 0.5 2.5
        U#1: FP16 | 1.25 | -0.75 | 2.5
    run: BSTART.SFU TROWEXPANDDIV, FP16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 shape=4x32 pad=65504
         | 1.4 1.2 0.6 -1 1
         | 0.6665 3.334 4 -2.666 -2.334
         | -1.2 -0.6 0.8 0.2 1
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=16x4 repeat
         | -5 -3 44 58
         | -16 6 27 48
         | -25 -32 56 -29
         | 42 -35 8 -59
         | 57 -14 -40 -41
        U#1: S16 pe_mask=0010 valid=16x1 repeat | -39 | -20 | -5 | 51 | -34
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=16x4 repeat | 0 0 -1 -1 | 0 0 -1 -2 | 5 6 -11 5 | 0 0 0 -1 | -1 0 1 1}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 | 37 -20 -30 35 12 45, U#1: S8 pe_mask=1110 | 50}}
    run: BSTART.SFU TROWEXPANDDIV, S8; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 pad=0 | 0*6}}
  - name: one column, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 | 48 | 32 | 12 | 49 | 21 | 48, U#1: U8 pe_mask=1100 | 22 | 33 | 30 | 53 | 41 | 22}}
    run: BSTART.SFU TROWEXPANDDIV, U8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 | 2 | 0 | 0 | 0 | 0 | 2}}
  - name: past 32 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | -1.75 -1.75 -1.5 0.75 -2 -0.5 -3
         | 3.5 -0.75 0.5 -1.25 -1.5 -1.25 3
        U#1: E4M3 pe_mask=0001 | 0.75 | -2.5
    run: BSTART.SFU TROWEXPANDDIV, E4M3; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=0001 valid=2x33 repeat pad=448
         | -2.25 -2.25 -2 1 -2.75 -0.6875 -4
         | -1.375 0.3125 0xa5 0.5 0.625 0.5 -1.25
  - name: past 64 columns, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=1x67 repeat | 3.5 3 -0.5 1.5 -0.75 2 1.25, U#1: E5M2 pe_mask=1100 | 1.25}}
    run: BSTART.SFU TROWEXPANDDIV, E5M2; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=1100 valid=1x67 repeat pad=-57344 | 3 2.5 -0.375 1.25 -0.625 1.5 1}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=2x131 repeat | 21 43 14 5 55 22 15 | 47 13 16 58 52 30 38, U#1: U8 pe_mask=0100 | 34 | 55}}
    run: BSTART.SFU TROWEXPANDDIV, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=2x131 repeat pad=0 | 0 1 0 0 1 0 0 | 0 0 0 1 0 0 0}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=131x2 repeat | 51 -7 | 8 49 | 47 11 | 36 -29 | 43 55, U#1: S8 pe_mask=0100 valid=131x1 repeat | 24 | -39 | -48 | 21 | -42}}
    run: BSTART.SFU TROWEXPANDDIV, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=131x2 repeat pad=-128 | 2 0 | 0 -1 | 0 0 | 1 -1 | -1 -1}}
  - name: an odd shape in wide rows, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1000
         | 0.75 -0.75 -2.5 -3 2.5
         | 1.75 3.5 1.25 -3.5 -1.25
         | 2 2 1.5 0.5 1.5
        U#1: E5M2 pe_mask=1000 | 3.5 | -0.5 | -2
    run: BSTART.SFU TROWEXPANDDIV, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 shape=4x32 pe_mask=1000
         | 0.21875 0xb3 -0.75 -0.875 0.75
         | -3.5 -7 -2.5 7 2.5
         | -1 -1 -0.75 -0.25 -0.75
  - name: no padding, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=32x4 repeat
         | 1.5 -3.5 2.5 -1.75
         | -2.5 3 -3 1.25
         | -1.5 -0.5 0.5 -2.5
         | 0.75 -1.5 -1.75 -0.5
         | 3 -2 1.75 -3.5
        U#1: E4M3 pe_mask=1110 valid=32x1 repeat | 0.5 | 3.5 | -2 | -3 | -1.25
    run: BSTART.SFU TROWEXPANDDIV, E4M3; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=1110 valid=32x4 repeat
         | 3 -7 5 -3.5
         | -0.6875 0.875 -0.875 0.34375
         | 0.75 0.25 -0.25 1.25
         | -0.25 0.5 0.5625 0x23
         | -2.5 1.625 -1.375 2.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 50 52 41 11 47 5 17 | 25 26 29 43 16 15 24, U#1: U8 | 54 | 39}}
    run: BSTART.SFU TROWEXPANDDIV, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 0*7 | 0 0 0 1 0 0 0}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 15 | 11 | 24 | 18 | 37, U#1: U16 valid=1031x1 repeat | 56 | 34 | 11 | 6 | 18}}
    run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 0 | 0 | 2 | 3 | 2}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 0.75 3 -1.25 0.5 2 -1.25 3
         | -1.25 3.5 -2 -2.5 0.75 -0.5 -1.5
         | -2.5 3.5 -3.5 -1.5 1.75 1.25 2
         | 0.5 3 0.5 -1.75 1.75 -3 2.5
         | 3.5 0.75 -0.75 1.5 1.75 1.5 -2
        U#1: FP16 valid=37x1 repeat | 2.5 | 2 | -3.5 | -1.75 | 0.5
    run: BSTART.SFU TROWEXPANDDIV, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 0.3 1.2 -0.5 0.2 0.8 -0.5 1.2
         | -0.625 1.75 -1 -1.25 0.375 -0.25 -0.75
         | 0.7144 -1 1 0.4285 -0.5 -0.3572 -0.5713
         | -0.2856 -1.714 -0.2856 1 -1 1.714 -1.429
         | 7 1.5 -1.5 3 3.5 3 -4
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.5 -1.25 -1.5 -2.5 -2 3.5 -2.5
         | -1.75 -3.5 3.5 1.5 1.5 -2 3
         | -1.75 -1.25 -0.75 1.25 2.5 1.75 -0.5
         | -3.5 -3 -0.5 -0.75 0.75 0.75 -0.5
         | -3 2 1.5 2.5 -1.25 -2 -1.75
        U#1: FP32 valid=16x1 repeat | -1.25 | -3.5 | 0.5 | -3 | -2.5
    run: BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0.4 1 1.2 2 1.6 -2.8 2
         | 0.5 1 -1 0xbedb6db7*2 0x3f124925 0xbf5b6db7
         | -3.5 -2.5 -1.5 2.5 5 3.5 -1
         | 0x3f955555 1 0x3e2aaaab 0.25 -0.25 -0.25 0x3e2aaaab
         | 1.2 -0.8 -0.6 -1 0.5 0.8 0.7
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | -24 31 32 47 20 -12 -53
         | 54 42 -41 -2 3 -43 -34
         | 57 -45 50 22 -55 -40 -15
         | -33 23 28 17 -4 38 44
         | -16 46 -21 -36 37 39 -7
        U#1: S32 pe_mask=1000 valid=127x1 repeat | -55 | 3 | 7 | -58 | 24
    run: BSTART.SFU TROWEXPANDDIV, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | 0*7
         | 18 14 -13 0 1 -14 -11
         | 8 -6 7 3 -7 -5 -2
         | 0*7
         | 0 1 0 -1 1 1 0
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 14 39 7 | -54 -16 -31
        U#1: S16 | -37 | 24
      pes:
        1: {tiles: {T#1: S16 | -9 38 11 | 49 44 53, U#1: S16 | 31 | 55}}
        2: {tiles: {T#1: S16 | 20 -58 -31 | -9 26 42, U#1: S16 | 38 | 8}}
        3: {tiles: {T#1: S16 | -46 5 50 | -2 31 9, U#1: S16 | -23 | -58}}
    expect:
      tiles:
        M#1: S16 | 0 -1 0 | -2 0 -1
      pes:
        1: {tiles: {M#1: S16 | 0 1 0 | 0 0 0}}
        2: {tiles: {M#1: S16 | 0 -1 0 | -1 3 5}}
        3: {tiles: {M#1: S16 | 2 0 -2 | 0 0 0}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -53 31 -4 | -33 28 -6
        U#1: S16 | -37 | -29
      pes:
        1: {tiles: {T#1: S16 | 30 35 10 | 33 31 48, U#1: S16 | 21 | -22}}
        2: {tiles: {T#1: S16 | -11 58 -47 | -12 -31 -17, U#1: S16 | 59 | 6}}
        3: {tiles: {T#1: S16 | 34 18 -23 | 52 36 -28, U#1: S16 | 25 | -33}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 1 0 0 | -1 -1 0}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 38 21 10 | -14 -46 43, T#2: S16 | -6 | -5}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -6 -3 -1 | 2 9 -8}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -6 | -5}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -9, U#1: S16 | -3}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -42 -5 12 4, U#1: S16 | 45}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -59 -31 -23 | 19 33 20, U#1: S16 | -38 | -58}}
    run: BSTART.SFU TROWEXPANDDIV, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -47 -48 -22 | 46 45 59, U#1: S16 layout=ColumnMajor | 33 | -10}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -47 -48 -22 | 46 45 59, U#1: S16 | 33 | -10}}
    run: *run9
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 0 0 1, U#1: U8 | 30 | 7}}
    run: *run10
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 54 16 42 | 20 50 15, U#1: PRED shape=128x1 | 0 | 1}}
    run: *run10
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -47 -48 -22 | 46 45 59, U#1: S16 | 33 | -10}}
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -4 3 -2 | 0 0 -1}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 56 -50 36 | 21 17 43, U#1: S16 shape=128x1 | -13 | -39}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 56 -50 36 | 21 17 43, U#1: S16 pad=1 | -13 | -39}}
