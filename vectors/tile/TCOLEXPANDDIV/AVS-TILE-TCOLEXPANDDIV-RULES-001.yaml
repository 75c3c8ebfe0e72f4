id: AVS-TILE-TCOLEXPANDDIV-RULES-001
summary: "TCOLEXPANDDIV: crowded core, flags, zero divisors, small sources, start types, undefined values, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -23 -2 -36 | 54 26 -49, U#1: S16 | 36 -14 22}}
  expect: {tiles: {M#1: S16 | 0 0 -1 | 1 -1 -2}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf2f1906234b5b47f, GLOBAL_PTR: 0x40e50341df050495}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd43af48931582f17, ETEMP_ACR0: 0xdae721719287fb66, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 0 0 -1 | 1 -1 -2}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TCOLEXPANDDIV, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid inexact, tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | 0x7fc01000}}
    run: &run2 BSTART.SFU TCOLEXPANDDIV, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | nan}}
  - name: 1.5 snan, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
    run: &run3 BSTART.SFU TCOLEXPANDDIV, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: FP64 | nan}}
  - name: 0 0, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 pad=snan | 0}}
    run: &run4 BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: FP16 | nan}}
  - name: 0 1.5, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 0}}
  - name: 1.5 0, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | 0}}
    run: *run3
    expect: {flags: divide-by-zero overflow, tiles: {M#1: FP64 | inf}}
  - name: 1.5 max, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 57344}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: E5M2 | 3e-5}}
  - name: 1.5 tiny, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 1e-45}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 | inf}}
  - name: inf inf, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | inf, U#1: FP16 pad=snan | inf}}
    run: *run4
    expect: {flags: invalid inexact, tiles: {M#1: FP16 | nan}}
  - name: the greatest subnormal and half, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x9fffe000, U#1: TF32 pad=snan | 0xdf000000}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {M#1: TF32 | 0x00800000}}
  - name: an even subnormal exactly, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 0.005, U#1: E5M2 pad=snan | 160}}
    run: *run1
    expect: {tiles: {M#1: E5M2 | 3e-5}}
  - name: zero and under half, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x99c64783, U#1: FP32 pad=snan | 0xe5e29adf}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: FP32 | 0}}
  - name: even GRS 001, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | -1.769, U#1: HF32 pad=snan | -0.6423}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: HF32 | 2.754}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run4
    expect: {tiles: {M#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run4
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 0, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 0}}
    run: *run4
    expect: {flags: divide-by-zero, tiles: {M#1: FP16 | inf}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 65504}}
    run: *run4
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 2.29e-5}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 6e-8}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x9fff, U#1: FP16 | -128}}
    run: *run4
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | -1.193, U#1: FP16 | -0.5625}}
    run: *run4
    expect: {flags: inexact, tiles: {M#1: FP16 | 2.121}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 | 1*71 nan}}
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
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 | 1*71 nan}}
- rule: No integer divisor is zero, and a floating one may be
  given: {tiles: {T#1: FP32 | 1.5 -2}}
  cases:
  - name: a zero of S64
    breaks: divisor-nonzero
    given: {tiles: {T#1: S64 | 37 55 22 | -8 20 -29, U#1: S64 | 34 8 0}}
    run: &run5 BSTART.SFU TCOLEXPANDDIV, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of S32
    breaks: divisor-nonzero
    given: {tiles: {T#1: S32 | -19 38 52 | 20 -14 49, U#1: S32 | 59 -3 0}}
    run: &run6 BSTART.SFU TCOLEXPANDDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of S16
    breaks: divisor-nonzero
    given: {tiles: {T#1: S16 | -24 -3 -40 | 43 44 -28, U#1: S16 | -34 -43 0}}
  - name: a zero of S8
    breaks: divisor-nonzero
    given: {tiles: {T#1: S8 | -26 28 -42 | -47 46 38, U#1: S8 | -40 -5 0}}
    run: &run7 BSTART.SFU TCOLEXPANDDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U64
    breaks: divisor-nonzero
    given: {tiles: {T#1: U64 | 45 54 9 | 10 25 56, U#1: U64 | 18 58 0}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U32
    breaks: divisor-nonzero
    given: {tiles: {T#1: U32 | 2 43 38 | 15 46 42, U#1: U32 | 54 7 0}}
    run: &run8 BSTART.SFU TCOLEXPANDDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U16
    breaks: divisor-nonzero
    given: {tiles: {T#1: U16 | 47 2 21 | 32 55 13, U#1: U16 | 39 36 0}}
    run: &run9 BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a zero of U8
    breaks: divisor-nonzero
    given: {tiles: {T#1: U8 | 43 39 32 | 22 29 53, U#1: U8 | 14 43 0}}
    run: &run10 BSTART.SFU TCOLEXPANDDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a floating 0
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | 0 0}}
    run: &run11 BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: divide-by-zero, tiles: {M#1: FP32 | inf -inf}}
  - name: a floating -0
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 | -0 -0}}
    run: *run11
    expect: {flags: divide-by-zero, tiles: {M#1: FP32 | -inf inf}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -6, U#1: S16 | 40 55 56}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -6 7 21 | -39 57 56, U#1: S16 shape=16x4 | 40}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 1.25, U#1: FP64 | 3}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An element is defined, even where a zero in its place would do
  tags: [undefined-elements]
  cases:
  - name: the second source undefined
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -0.75 0.5, U#1: FP32 | 2.5 _}}
    run: *run11
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 42 37 32 | -51 -12 45, U#1: S16 | -7 27 42}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP64
    given: {tiles: {U#1: FP64 | 0.5 -2 -2.5}}
    run: &run12 BSTART.SFU TCOLEXPANDDIV, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U16
    given: {tiles: {T#1: U16 | 32 53 56 | 39 20 25}}
    run: *run9
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | -3.5 -1.75 3 | -1.25 2 _, U#1: E5M2 | -3 0.75 1.75}}
    run: BSTART.SFU TCOLEXPANDDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | 50 -22 11 | 23 -57 4, U#1: S16 | 52 50 _}}
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S8
    given: {tiles: {T#1: S8 layout=ColumnMajor | -19 -58 40 | -24 -57 -45, U#1: S8 | -45 -21 4}}
    run: *run7
  - name: the second source by columns, in FP16
    given: {tiles: {T#1: FP16 | -3 -1.5 -0.75 | 2 1.25 1.75, U#1: FP16 layout=ColumnMajor | 0.5 -1.25 3.5}}
    run: &run13 BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 45 11 22 | 18 13 41, U#1: U32 | 14 31 10}}
    run: *run8
  - name: the second source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 | 40 19 14 | 43 34 44, U#1: U16 layout=NZ | 46 14 42}}
    run: *run9
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: S32 | -27 -2 56 | -28 -6 -46, U#1: FP16 | 0.5 -3.5 -2.5}}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -0.125 -32 0xba00 | 3.05e-5 2 -8}}
    run: *run13
  - name: the second source of another type, in S32
    breaks: source-type
    given: {tiles: {U#1: FP32 | 2.2e-44 0xffffffec 0xffffffe9}}
    run: *run6
  - name: the first source with another valid row, in FP64
    given: {tiles: {T#1: FP64 | -2.5 1.75 0.75 | 2 3.5 -3 | 2 3.5 -3, U#1: FP64 | 3.5 -2.5 -0.5}}
    run: *run12
  - name: the second source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -0.75 2.5 2 | -3 -1.25 3.5, U#1: TF32 | 1.25 -0.5 3 | 1.25 -0.5 3}}
    run: &run14 BSTART.SFU TCOLEXPANDDIV, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 1.25 -1.5 -1.75 -1.75 | 3 -0.75 2 2, U#1: FP32 | -3 2 -1.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in S16
    given: {tiles: {T#1: S16 | 19 41 12 | 56 53 50, U#1: S16 | -44 23 -12 -12}}
  - name: the first source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 shape=4x4 pad=1 | -58 18 | 36 -48, U#1: S64 | 42 -6 30}}
    run: *run5
  - name: the second source with a valid column fewer, in E4M3
    given: {tiles: {T#1: E4M3 | -3.5 0.75 -2 | -1.5 1.75 -0.5, U#1: E4M3 shape=32x4 pad=0x01 | 0.5 0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 shape=8x8 | 36 10 29 | 23 31 46, U#1: U32 | 33 8 24}}
    run: *run8
  - name: the second source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 | 7 59 18 | 38 22 29, U#1: U16 shape=16x8 | 30 50 27}}
    run: *run9
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=64x4 | 30 58 51 | 12 47 17, U#1: U8 | 8 19 17}}
    run: *run10
  - name: LB0 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 1.75 -2.5 0.75 | -3 -2 0.5, U#1: BF16 | 1.25 3 -0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U64
    given: {tiles: {T#1: U64 | 51 59 2 | 26 4 3, U#1: U64 | 15 25 27}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in HF32
    given: {tiles: {T#1: HF32 | -1.25 3.5 1.75 | 3 0.75 -2.5, U#1: HF32 | -2 1.5 0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, HF32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | -1.5 -3 -0.75 | 0.5 2 -2.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S32
    given: {tiles: {U#1: S32 | 16 -20 -23}}
    run: BSTART.SFU TCOLEXPANDDIV, S32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in FP64
    given: {tiles: {T#1: FP64 | -2.5 1.75 0.75 | 2 3.5 -3, U#1: FP64 | 3.5 -2.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP64; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in TF32
    given: {tiles: {T#1: TF32 | -0.75 2.5 2 | -3 -1.25 3.5, U#1: TF32 | 1.25 -0.5 3}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S64
    breaks: source-columns
    given: {tiles: {T#1: S64 | -58 18 -50 | 36 -48 28, U#1: S64 | 42 -6 30}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -0.75 2.5 2 | -3 -1.25 0xbf401000, U#1: TF32 | 1.25 -0.5 3}}
    run: *run14
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -1.25 3.5 1.75 | 3 0.75 -2.5, U#1: HF32 | -2 1.5 0xc0000800}}
    run: BSTART.SFU TCOLEXPANDDIV, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=2x128 | 26 46 24 | 20 13 5, U#1: U16 shape=1x128 | 9 30 32}}
    run: BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: TF32 | -1.25 0.5 -1.5 | -2.5 3 3.5, U#1: TF32 | 3.5 1.75 2.5}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in BF16
    tags: [default-dimensions]
    given: {tiles: {T#1: BF16 | 1.5 0.75 -0.5 | 3 -1.75 -2.5, U#1: BF16 | -1.75 -2.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -0.5 -3 -1.75, U#1: FP64 pad=0 | 2 -3.5 -3}}
  cases:
  - name: FP64 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 pad=0 | -0.25 0x3feb6db6db6db6db 0x3fe2aaaaaaaaaaab}}
  - name: FP64 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 pad=0x7fefffffffffffff | -0.25 0x3feb6db6db6db6db 0x3fe2aaaaaaaaaaab}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 pad=0xffefffffffffffff | -0.25 0x3feb6db6db6db6db 0x3fe2aaaaaaaaaaab}}
  - name: FP64 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 | -0.25 0x3feb6db6db6db6db 0x3fe2aaaaaaaaaaab}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 11 30 13, U#1: U16 pad=65535 | 26 40 8}}
    run: BSTART.SFU TCOLEXPANDDIV, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 0 0 1}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | 1.25 -2 -2.5, U#1: E4M3 pad=448 | -1.5 -2.5 2}}
    run: BSTART.SFU TCOLEXPANDDIV, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pad=-448 | -0.8125 0.8125 -1.25}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 29 22 8, U#1: U32 pad=0 | 13 28 42}}
    run: BSTART.SFU TCOLEXPANDDIV, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 2 0 0}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 6 8 56, U#1: S8 pad=0 | -31 -46 57}}
    run: BSTART.SFU TCOLEXPANDDIV, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | 0 0 0}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 8 -49 26, U#1: S64 pad=0x7fffffffffffffff | -20 21 -45}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 0 -2 0}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=0 | 44 27 55, U#1: U8 pad=255 | 58 42 8}}
    run: BSTART.SFU TCOLEXPANDDIV, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 0 0 6}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -2.5 -1.5 -3.5, U#1: FP32 pad=0 | 3.5 0.5 -3}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pad=0x7f7fffff | 0xbf36db6e -3 0x3f955555}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | -6 -11 -29, U#1: S16 pad=32767 | -37 -21 -59}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 0 0 0}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | -2.5 3 -1.75, U#1: E5M2 pad=57344 | 1.25 3.5 -3}}
    run: BSTART.SFU TCOLEXPANDDIV, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=57344 | -2 0.875 0.625}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 34 3 7, U#1: U64 pad=0 | 57 18 50}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 0 0 0}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0 | -39 -47 -33, U#1: S32 pad=0 | -17 40 -47}}
    run: BSTART.SFU TCOLEXPANDDIV, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | 2 -1 0}}
  - name: TF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 1.75 -1.5 2, U#1: TF32 pad=0x7f7fe000 | 1.25 0.75 3.5}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: TF32 pad=0xff7fe000 | 1.4 -2 0.5713}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | -2.5 3 -0.5, U#1: FP16 pad=0 | 0.5 2.5 0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pad=65504 | -5 1.2 -0.6665}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | -2.5 -1.25 2, U#1: BF16 pad=0 | 1.25 1.5 1.75}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pad=0xff7f | -2 -0.832 0x3f92}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0 | -2.5 0.5 3.5, U#1: HF32 pad=0x7f7ff000 | 0.5 -1.25 -0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: HF32 pad=0x7f7ff000 | -5 -0.4 -4.666}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -47 41 56 | -38 -45 -16, U#1: S16 | -36 48 -47}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -5 39 -19 | -45 8 -10, U#1: S16 | -3 13 4}}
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
    expect: {tiles: {M#1: S16 | 1 3 -4 | 15 0 -2}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 24 50, U#1: S16 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 0 1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 24 50, U#1: S16 shape=128x2 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 0 1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 24 50, M#1: S16 shape=256x2 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 0 1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 24 50, N#1: S16 shape=1024x2 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 0 1}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 42 44, N#1: S16 shape=2048x2 pe_mask=1000 | 24 50}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 0 1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 24 50, U#1: S16 shape=4096x2 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 0 1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 24 50, M#1: S16 shape=8192x2 pe_mask=1000 | 42 44}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 0 1}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 | 3.5, U#1: FP16 pe_mask=0010 | 1.75}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 pad=65504 | 2}}
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1100 | 3.5 -3 -1.5 1.25 -2.5 1.75, U#1: BF16 pe_mask=1100 | -1.5 2.5 3.5 0.5 -1.25 -2}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pe_mask=1100 | 0xc015 0xbf9a -0.428 2.5 2 -0.875}}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=2x19 repeat | -4 28 38 25 -58 10 -7 | 31 -27 21 -30 -37 39 -33
        U#1: S16 pe_mask=0100 valid=1x19 repeat | 18 22 16 9 48 -29 2
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=2x19 repeat pad=0 | 0 1 2 2 -1 0 -3 | 1 -1 1 -3 0 -1 -16}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=2x33 repeat | 59 36 34 50 56 39 12 | 13 17 55 6 32 7 16, U#1: U16 pe_mask=1110 valid=1x33 repeat | 56 27 39 26 51 10 3}}
    run: BSTART.SFU TCOLEXPANDDIV, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x33 repeat pad=0 | 1 1 0 1 1 3 4 | 0 0 1 0 0 0 5}}
  - name: past 128 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x131 repeat
         | 1.5 -2.5 0.75 3.5 1.75 -3.5 0.5
         | -1.5 -2.5 1.75 -0.5 -1.25 -1.25 -0.75
        U#1: BF16 pe_mask=0001 valid=1x131 repeat | -0.75 2 3.5 -2.5 -1.25 -3 1.75
    run: BSTART.SFU TCOLEXPANDDIV, BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 pe_mask=0001 valid=2x131 repeat pad=3.39e38
         | -2 -1.25 0.214 -1.4 -1.4 1.164 0.285
         | 2 -1.25 0.5 0.2 1 0.416 -0.428
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 valid=19x2 repeat | 52 34 | 28 4 | 45 33 | 55 56 | 18 47, U#1: U16 pe_mask=1000 | 44 14}}
    run: BSTART.SFU TCOLEXPANDDIV, U16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=19x2 repeat pad=0 | 1 2 | 0 0 | 1 2 | 1 4 | 0 3}}
  - name: past 128 rows, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 valid=131x2 repeat | 0.5 -2.5 | 1.75 3.5 | -3 1.25 | 1.5 0.75 | 3.5 2, U#1: FP16 | 0.75 -1.75}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=131x2 repeat
         | 0.6665 1.429
         | 2.334 -2
         | -4 -0.7144
         | 2 -0.4285
         | 4.668 -1.143
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=16x4 repeat
         | -30 -7 51 52
         | 44 11 -4 47
         | -28 -57 -59 -34
         | -17 -12 -2 -6
         | 3 36 -53 10
        U#1: S16 pe_mask=1000 | -33 5 17 59
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=16x4 repeat | 0 -1 3 0 | -1 2 0 0 | 0 -11 -3 0 | 0 -2 0 0 | 0 7 -3 0}}
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 | -8, U#1: S8 pe_mask=1100 | 32}}
    run: BSTART.SFU TCOLEXPANDDIV, S8; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 pad=-128 | 0}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=3x9 repeat
         | 36 39 31 50 20 27 32
         | 8 33 12 59 30 38 29
         | 49 21 40 35 4 19 18
        U#1: U8 pe_mask=0010 | 18 24 20 26 53 17 15 18 24
    run: BSTART.SFU TCOLEXPANDDIV, U8; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=3x9 repeat pad=0 | 2 1 1 1 0 1 2 | 0 1 0 2 0 2 1 | 2 0 2 1 0 1 1}}
  - name: past 16 columns, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 valid=2x19 repeat | 2 1.5 -3.5 1.75 1.25 -3 2.5 | 0.5 0.75 -2.5 2 -0.5 3.5 1.5, U#1: E4M3 valid=1x19 repeat | -1.5 0.5 -1.25 2.5 -1.75 3 2}}
    run: BSTART.SFU TCOLEXPANDDIV, E4M3; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 valid=2x19 repeat pad=448
         | -1.375 3 2.75 0.6875 -0.6875 -1 1.25
         | 0xab 1.5 2 0.8125 0.28125 1.125 0.75
  - name: past 32 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=2x33 repeat
         | -1.25 0.75 2.5 3 -1.75 -3 1.25
         | 1.5 2 -0.5 -1.5 -2 -3.5 3.5
        U#1: E5M2 pe_mask=0001 valid=1x33 repeat | 3.5 2.5 -3 0.75 2 1.75 1.25
    run: BSTART.SFU TCOLEXPANDDIV, E5M2; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 pe_mask=0001 valid=2x33 repeat
         | -0.375 0.3125 -0.875 4 -0.875 -1.75 1
         | 0.4375 0.75 0.15625 -2 -1 -2 3
  - name: past 128 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=2x131 repeat
         | 1.25 -1.25 1.75 1.5 2.5 -1.75 2.5
         | -3.5 -0.5 -3.5 3 0.5 -0.75 -2
        U#1: E5M2 pe_mask=0100 valid=1x131 repeat | -1.25 2 1.75 2.5 0.75 -0.5 -3.5
    run: BSTART.SFU TCOLEXPANDDIV, E5M2; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 pe_mask=0100 valid=2x131 repeat pad=-57344
         | -1 -0.625 1 0.625 3.5 3.5 -0.75
         | 3 -0.25 -2 1.25 0.625 1.5 0.625
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=19x2 repeat | 2.5 -2 | -3.5 1.25 | -3 0.75 | -1.5 1.25 | -1.5 -1.75, U#1: E4M3 pe_mask=1110 | 2.5 -1.5}}
    run: BSTART.SFU TCOLEXPANDDIV, E4M3; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=1110 valid=19x2 repeat
         | 1 1.375
         | -1.375 -0.8125
         | -1.25 -0.5
         | -0.625 -0.8125
         | -0.625 1.125
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 valid=131x2 repeat | -27 56 | 45 58 | -11 -28 | -51 33 | -34 -3, U#1: S8 pe_mask=0001 | 30 -45}}
    run: BSTART.SFU TCOLEXPANDDIV, S8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=131x2 repeat pad=127 | 0 -1 | 1 -1 | 0 0 | -1 0 | -1 0}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=32x4 repeat
         | 43 37 56 41
         | 24 30 8 44
         | 50 21 34 28
         | 10 36 9 45
         | 5 48 32 3
        U#1: U8 pe_mask=0100 | 44 28 48 31
    run: BSTART.SFU TCOLEXPANDDIV, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=32x4 repeat | 0 1 1 1 | 0 1 0 1 | 1 0 0 0 | 0 1 0 1 | 0 1 0 0}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 35 | 8 | 23 | 34 | 6 | 35, U#1: S64 pe_mask=1100 | -50}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0 (| 0)*6}}
  - name: past 8 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=3x9 repeat
         | 3.5 0.5 -3 1.5 2.5 1.25 3
         | -0.75 -2 2.5 -0.5 -3.5 2 -0.75
         | 3.5 1.75 1.25 -1.75 1.5 2.5 -0.5
        U#1: FP64 pe_mask=1110 | 1.25 -2 1.75 3.5 0.75 1.5 2.5 1.25 -2
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP64 pe_mask=1110 valid=3x9 repeat pad=0xffefffffffffffff
         | 2.8 -0.25 0xbffb6db6db6db6db 0x3fdb6db6db6db6db 0x400aaaaaaaaaaaab 0x3feaaaaaaaaaaaab 1.2
         | -0.6 1 0x3ff6db6db6db6db7 0xbfc2492492492492 0xc012aaaaaaaaaaab 0x3ff5555555555555 -0.3
         | 2.8 -0.875 0x3fe6db6db6db6db7 -0.5 2 0x3ffaaaaaaaaaaaab -0.2
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=2x33 repeat | 30 59 26 9 6 57 37 | 56 17 38 39 20 18 11, U#1: U64 pe_mask=1000 valid=1x33 repeat | 15 6 22 11 13 5 14}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=2x33 repeat pad=0 | 2 9 1 0 0 11 2 | 3 2 1 3 1 3 0}}
  - name: past 64 columns, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=1x67 repeat | -0.5 0.75 -3.5 2 -1.5 2.5 -1.75, U#1: FP64 valid=1x67 repeat | 0.75 1.75 2.5 0.5 -1.5 -2 3.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP64 valid=1x67 repeat | 0xbfe5555555555555 0x3fdb6db6db6db6db -1.4 4 1 -1.25 -0.5}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x131 repeat | 48 58 43 4 50 2 38, U#1: U64 pe_mask=0010 valid=1x131 repeat | 56 35 42 27 46 20 16}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=1x131 repeat | 0 1 1 0 1 0 2}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 valid=131x1 repeat | 26 | -57 | -41 | 47 | 36, U#1: S64 pe_mask=0010 | -30}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 valid=131x1 repeat pad=0x8000000000000000 | 0 | 1 | 1 | -1 | -1}}
  - name: an odd shape in wide rows, in S64
    given: {tiles: {T#1: S64 shape=4x32 | -49 -59 -51 17 53 | 19 -54 24 27 -43 | 13 46 12 -2 -26, U#1: S64 shape=1x32 | -30 -57 18 -46 -54}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 shape=4x32 pad=0x7fffffffffffffff | 1 1 -2 0 0 | 0 0 1 0 0 | 0*5}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1100
         | -1.5 -1.75 2 0.75
         | 0.5 1.25 2.5 -3.5
         | 2 0.5 -3.5 -3
         | -1.75 0.75 -1.25 -2.5
        U#1: FP64 pe_mask=1100 | -3 0.5 -2 -1.75
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP64 pe_mask=1100
         | 0.5 -3.5 -1 0xbfdb6db6db6db6db
         | 0xbfc5555555555555 2.5 -1.25 2
         | 0xbfe5555555555555 1 1.75 0x3ffb6db6db6db6db
         | 0x3fe2aaaaaaaaaaab 1.5 0.625 0x3ff6db6db6db6db7
  - name: one row, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0100 | 2.5 2 1.25 3.5 -3 1.75, U#1: TF32 pe_mask=0100 | -1.75 -2 3 0.5 0.75 -1.25}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: TF32 pe_mask=0100 pad=0xff7fe000 | -1.429 -1 0.4167 7 -4 -1.4}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 | 21 | 33 | 2 | 54 | 57 | 21, U#1: U32 pe_mask=0001 | 21}}
    run: BSTART.SFU TCOLEXPANDDIV, U32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 | 1 | 1 | 0 | 2 | 2 | 1}}
  - name: past 32 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1100 valid=2x33 repeat
         | -2.5 -0.5 -0.5 -1.75 -2.5 -3 -0.75
         | -1.25 -1.25 -1.5 -2 -3 -3.5 -0.75
        U#1: HF32 pe_mask=1100 valid=1x33 repeat | -2.5 0.5 -1.5 3.5 -0.75 -2 3
    run: BSTART.SFU TCOLEXPANDDIV, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: HF32 pe_mask=1100 valid=2x33 repeat pad=0x7f7ff000
         | 1 -1 0.3334 -0.5 3.333 1.5 -0.25
         | 0.5 -2.5 1 -0.5715 4 1.75 -0.25
  - name: past 64 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=1x67 repeat | 1.5 1.75 -2 -1.25 -3.5 0.5 -3, U#1: FP32 pe_mask=1000 valid=1x67 repeat | -2.5 -0.5 1.25 -1.5 -2 -3.5 3}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=1000 valid=1x67 repeat pad=0 | -0.6 -3.5 -1.6 0x3f555555 1.75 0xbe124925 -1}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 valid=1x131 repeat | 42 -13 -20 -50 59 8 54, U#1: S32 pe_mask=1110 valid=1x131 repeat | -10 -14 -15 39 -47 57 24}}
    run: BSTART.SFU TCOLEXPANDDIV, S32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=1x131 repeat pad=0 | -4 0 1 -1 -1 0 2}}
  - name: past 128 rows, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=131x1 repeat | 2 | 0.75 | 2.5 | 3.5 | -3, U#1: FP32 pe_mask=0100 | -0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=0100 valid=131x1 repeat | 0xc02aaaab | -1 | 0xc0555555 | 0xc0955555 | 4}}
  - name: an odd shape in wide rows, in S32
    given: {tiles: {T#1: S32 shape=4x32 pe_mask=1000 | -49 43 -26 18 -40 | -19 -36 -46 58 -55 | -7 10 -25 6 -47, U#1: S32 shape=1x32 pe_mask=1000 | 41 -36 59 42 -16}}
    run: BSTART.SFU TCOLEXPANDDIV, S32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 shape=4x32 pe_mask=1000 pad=0x80000000 | -1 -1 0 0 2 | 0 1 0 1 3 | 0*4 2}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=8x4 repeat
         | 45 46 57 25
         | 36 16 21 48
         | 4 7 5 55
         | 54 9 41 42
         | 35 40 15 6
        U#1: U32 pe_mask=0010 | 54 15 35 31
    run: BSTART.SFU TCOLEXPANDDIV, U32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 valid=8x4 repeat | 0 3 1 0 | 0 1 0 1 | 0 0 0 1 | 1 0 1 1 | 0 2 0 0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 57 15 24 2 38 29 33 | 41 28 18 22 13 52 12, U#1: U8 valid=1x1031 repeat | 27 24 10 35 3 28 46}}
    run: BSTART.SFU TCOLEXPANDDIV, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 2 0 2 0 12 1 0 | 1 1 1 0 4 1 0}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 41 | 48 | 14 | 56 | 15, U#1: U16 | 19}}
    run: BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 2 | 2 | 0 | 2 | 0}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.5 1.25 -2 3 -1.25 -0.5 -3.5
         | 3 1.75 -0.5 -0.5 -1.5 2.5 1.25
         | -2.5 2 1.5 3.5 1.25 -2 1.75
         | 1.75 -1.75 -1.5 -2.5 -3.5 3.5 2.5
         | 0.75 -0.75 0.75 2 0.75 -0.5 -3
        U#1: FP16 valid=1x43 repeat | -1.75 -1.5 -2 -1.25 -3.5 3 2.5
    run: BSTART.SFU TCOLEXPANDDIV, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 0.857 -0.8335 1 -2.4 0.3572 -0.1666 -1.4
         | -1.714 -1.167 0.25 0.4 0.4285 0.8335 0.5
         | 1.429 -1.333 -0.75 -2.8 -0.3572 -0.6665 0.7
         | -1 1.167 0.75 2 1 1.167 1
         | -0.4285 0.5 -0.375 -1.6 -0.2142 -0.1666 -1.2
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 2 1.75 2.5 1.75 2.5 -3.5 2.5
         | -1.25 1.25 -1.5 -0.5 3 -3.5 0.75
         | 1.5 -0.5 -0.5 3.5 0.75 1.5 -1.5
         | -1.75 -3.5 -3 0.75 -2 -2.5 3
         | -0.75 -2 -2 -1.25 -3 1.75 0.5
        U#1: FP32 valid=1x128 repeat | 3.5 2 -2.5 1.75 -3 1.5 0.5
    run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0x3f124925 0.875 -1 1 0xbf555555 0xc0155555 5
         | 0xbeb6db6e 0.625 0.6 0xbe924925 -1 0xc0155555 1.5
         | 0x3edb6db7 -0.25 0.2 2 -0.25 1 -3
         | -0.5 -1.75 1.2 0x3edb6db7 0x3f2aaaab 0xbfd55555 6
         | 0xbe5b6db7 -1 0.8 0xbf36db6e 1 0x3f955555 1
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -18 -14 43 -48 -20 34 -45
         | 37 -11 55 -7 13 41 28
         | 22 -42 -30 -33 3 54 15
         | 2 58 8 -38 31 -4 -57
         | 40 39 24 -17 -5 -12 21
        U#1: S32 pe_mask=0010 valid=1x125 repeat | 20 -30 12 -18 -37 43 3
    run: BSTART.SFU TCOLEXPANDDIV, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 0 0 3 2 0 0 -15
         | 1 0 4 0 0 0 9
         | 1 1 -2 1 0 1 5
         | 0 -1 0 2 0 0 -19
         | 2 -1 2 0 0 0 7
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 53 34 2 | -15 4 -26
        U#1: S16 | -18 -57 58
      pes:
        1: {tiles: {T#1: S16 | 45 -44 29 | 13 26 59, U#1: S16 | 26 38 42}}
        2: {tiles: {T#1: S16 | -40 31 51 | 32 -20 -29, U#1: S16 | 40 -47 2}}
        3: {tiles: {T#1: S16 | 52 -44 -40 | -25 -22 24, U#1: S16 | -33 -34 23}}
    expect:
      tiles:
        M#1: S16 | -2 0 0 | 0 0 0
      pes:
        1: {tiles: {M#1: S16 | 1 -1 0 | 0 0 1}}
        2: {tiles: {M#1: S16 | -1 0 25 | 0 0 -14}}
        3: {tiles: {M#1: S16 | -1 1 -1 | 0 0 1}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 51 58 31 | 24 54 32
        U#1: S16 | -14 8 34
      pes:
        1: {tiles: {T#1: S16 | -59 31 28 | -55 -34 8, U#1: S16 | -20 -2 -36}}
        2: {tiles: {T#1: S16 | -51 -54 -2 | 13 37 -43, U#1: S16 | -33 -24 -32}}
        3: {tiles: {T#1: S16 | -58 -44 30 | -53 40 -9, U#1: S16 | -21 2 -25}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 2 -22 -1 | 2 20 0}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 9 28 14 | 43 36 24, T#2: S16 | -7 -2 10}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -1 -14 1 | -6 -18 2}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -7 -2 10}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -40, U#1: S16 | -46}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 49 -11 29 42, U#1: S16 | -22 8 -42 57}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -2 -1 0 0}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -11 12 8 | 47 10 -3, U#1: S16 | -35 54 -22}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -22 51 5 | -41 35 -50, U#1: S16 layout=ColumnMajor | 43 -41 29}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -22 51 5 | -41 35 -50, U#1: S16 | 43 -41 29}}
    run: *run9
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 0 1 0, U#1: U8 | 39 23 47}}
    run: *run10
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 45 7 46 | 26 23 18, U#1: PRED shape=32x4 | 1 1 1}}
    run: *run10
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -22 51 5 | -41 35 -50, U#1: S16 | 43 -41 29}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 1 0 0 | 0 0 0}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 59 -49 -32 | -21 -42 14, U#1: S16 shape=32x4 | 39 -51 35}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 59 -49 -32 | -21 -42 14, U#1: S16 pad=1 | 39 -51 35}}
