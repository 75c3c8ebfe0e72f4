id: AVS-TILE-TCOLEXPANDADD-RULES-001
summary: "TCOLEXPANDADD: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -48 -54 -19 | 55 -42 21, U#1: S16 | -34 -31 24}}
  expect: {tiles: {M#1: S16 | -82 -85 5 | 21 -73 45}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb1f07e4ff896ac81, GLOBAL_PTR: 0x32f5c92c208260af}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3426543a76a8b26b, ETEMP_ACR0: 0x5c109f3113af799a, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -82 -85 5 | 21 -73 45}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: HF32 | inf}}
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TCOLEXPANDADD, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: snan 1.5, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | snan, U#1: TF32 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDADD, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: TF32 | nan}}
  - name: 1.5 nan, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 0x7fc1}}
    run: &run2 BSTART.SFU TCOLEXPANDADD, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | snan}}
    expect: {flags: invalid inexact, tiles: {M#1: FP16 | nan}}
  - name: 0 0, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 0, U#1: HF32 pad=snan | 0}}
    run: &run3 BSTART.SFU TCOLEXPANDADD, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0}}
  - name: 1.5 max, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 57344}}
    run: *run1
    expect: {flags: underflow inexact, tiles: {M#1: E5M2 | 57344}}
  - name: inf -inf, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | inf, U#1: FP32 pad=snan | -inf}}
    run: &run4 BSTART.SFU TCOLEXPANDADD, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: FP32 | nan}}
  - name: max max, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x7f7ff000, U#1: HF32 pad=snan | 0x7f7ff000}}
    run: *run3
  - name: an even subnormal exactly, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 2e-5, U#1: E5M2 pad=snan | 2e-5}}
    run: *run1
    expect: {tiles: {M#1: E5M2 | 3e-5}}
  - name: even GRS 001, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0.754, U#1: BF16 pad=snan | 0.0125}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: BF16 | 0x3f44}}
  - name: the greatest and under half, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 65376, U#1: FP16 pad=snan | 134}}
    expect: {flags: divide-by-zero inexact, tiles: {M#1: FP16 | 65504}}
  - name: the greatest and half, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x7a600000, U#1: HF32 pad=snan | 0x7f7fc000}}
    run: *run3
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    expect: {tiles: {M#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 65504}}
    expect: {flags: inexact, tiles: {M#1: FP16 | 65504}}
  - name: max max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 65504, U#1: FP16 | 65504}}
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 | 2*71 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: *run4
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run4
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    run: *run4
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x7f7fffff}}
  - name: max max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff, U#1: FP32 | 0x7f7fffff}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDADD, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 | 2*71 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 6, U#1: S16 | 16 -54 29}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 6 43 -39 | 59 -36 -7, U#1: S16 shape=16x4 | 16}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 39, U#1: S64 | -6}}
    run: BSTART.SFU TCOLEXPANDADD, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -14, U#1: S32 | 59}}
    run: BSTART.SFU TCOLEXPANDADD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 28, U#1: S16 | 9}}
    run: BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -33, U#1: S8 | 55}}
    run: BSTART.SFU TCOLEXPANDADD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 44, U#1: U64 | 42}}
    run: BSTART.SFU TCOLEXPANDADD, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 47, U#1: U32 | 45}}
    run: BSTART.SFU TCOLEXPANDADD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 35, U#1: U16 | 33}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 21, U#1: U8 | 34}}
    run: BSTART.SFU TCOLEXPANDADD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 0.75, U#1: FP64 | 1.25}}
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 14 11 52 | 26 53 -19, U#1: S16 | -48 38 3}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U8
    given: {tiles: {U#1: U8 | 6 53 54}}
    run: &run5 BSTART.SFU TCOLEXPANDADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S8
    given: {tiles: {T#1: S8 | -49 47 50 | 33 54 -48}}
    run: &run6 BSTART.SFU TCOLEXPANDADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | -2 3 -0.75 | -2.5 -0.5 _, U#1: E5M2 | -0.5 -1.75 2}}
    run: &run7 BSTART.SFU TCOLEXPANDADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -0.75 1.25 -1.5 | 1.75 -2 0.5, U#1: FP16 | 0.5 3 _}}
    run: &run8 BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in TF32
    given: {tiles: {T#1: TF32 layout=ColumnMajor | -2.5 -1.25 2 | -0.75 0.5 -1.75, U#1: TF32 | -2 0.5 2.5}}
    run: &run9 BSTART.SFU TCOLEXPANDADD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S8
    given: {tiles: {T#1: S8 | -9 24 -28 | 27 44 56, U#1: S8 layout=ColumnMajor | -59 -31 39}}
    run: *run6
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 layout=NZ | 36 19 50 | 6 57 9, U#1: U8 | 20 46 51}}
    run: *run5
  - name: the second source in part of a fractal, in FP64
    breaks: source-indexable
    given: {tiles: {T#1: FP64 | 3.5 -1.25 -1.75 | -2.5 -3 -0.75, U#1: FP64 layout=NZ | -1.75 3 2.5}}
    run: BSTART.SFU TCOLEXPANDADD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U16 | 15 55 28 | 16 45 7, U#1: S8 | -42 -23 -8}}
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 7 1.75 0.40625 | 0.28125 -inf -12288}}
    run: *run6
  - name: the second source of another type, in U16
    breaks: source-type
    given: {tiles: {U#1: FP16 | 2.5e-6 1.4e-6 3.6e-7}}
    run: &run10 BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -1.5 3 | -0.5 -2 2.5 | -0.5 -2 2.5, U#1: E5M2 | -1.5 -1.25 -3}}
    run: *run7
  - name: the second source with another valid row, in S32
    given: {tiles: {T#1: S32 | -6 27 52 | 26 36 -9, U#1: S32 | -39 57 -18 | -39 57 -18}}
    run: BSTART.SFU TCOLEXPANDADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {tiles: {T#1: S16 | 25 -20 -14 -14 | -42 37 -57 -57, U#1: S16 | -38 -48 42}}
  - name: the second source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | 0.5 -3 -0.75 | 1.75 1.5 1.25, U#1: E4M3 | 0.5 1.25 -3 -3}}
    run: BSTART.SFU TCOLEXPANDADD, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in U64
    given: {tiles: {T#1: U64 shape=4x4 pad=1 | 18 4 | 21 39, U#1: U64 | 27 6 26}}
    run: BSTART.SFU TCOLEXPANDADD, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in U8
    given: {tiles: {T#1: U8 | 7 14 46 | 17 26 34, U#1: U8 shape=32x4 pad=1 | 39 37}}
    run: *run5
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 shape=8x8 | 22 48 21 | 56 34 57, U#1: U32 | 3 24 53}}
    run: BSTART.SFU TCOLEXPANDADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 | 0.5 2 -1.25 | 0.75 1.5 -3.5, U#1: FP16 shape=16x8 | -1.5 3 1.75}}
    run: *run8
  - name: the first source with more physical rows, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=16x4 | 1.25 -2 -2.5 | -1.75 -0.75 -0.5, U#1: HF32 | -2 3.5 -1.5}}
    run: &run11 BSTART.SFU TCOLEXPANDADD, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | -1.75 1.5 0.75 | 2 -1.25 3, U#1: FP32 | 3.5 0.75 0.5}}
    run: BSTART.SFU TCOLEXPANDADD, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in BF16
    given: {tiles: {T#1: BF16 | -1.75 3 -0.75 | 0.5 -2 -2.5, U#1: BF16 | -3 3.5 0.75}}
    run: BSTART.SFU TCOLEXPANDADD, BF16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP64
    given: {tiles: {T#1: FP64 | -1.75 -2.5 -3.5 | 0.5 1.5 3, U#1: FP64 | -3.5 -2 -2.5}}
    run: BSTART.SFU TCOLEXPANDADD, FP64; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S8 | 38 14 53 | 49 -17 -21}}
    run: BSTART.SFU TCOLEXPANDADD, S8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {U#1: U16 | 42 23 6}}
    run: BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -1.5 3 | -0.5 -2 2.5, U#1: E5M2 | -1.5 -1.25 -3}}
    run: BSTART.SFU TCOLEXPANDADD, E5M2; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S32
    given: {tiles: {T#1: S32 | -6 27 52 | 26 36 -9, U#1: S32 | -39 57 -18}}
    run: BSTART.SFU TCOLEXPANDADD, S32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 18 4 40 | 21 39 43, U#1: U64 | 27 6 26}}
    run: BSTART.SFU TCOLEXPANDADD, U64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 1.25 -2 -2.5 | -1.75 -0.75 0x3fa00800, U#1: HF32 | -2 3.5 -1.5}}
    run: *run11
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -2 2.5 -1.25 | 1.5 -0.5 3, U#1: TF32 | 2 -1.5 0x40001000}}
    run: *run9
  - name: the first destination of twice the size, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 shape=2x128 | 59 24 32 | 30 11 40, U#1: U64 shape=1x128 | 22 41 37}}
    run: BSTART.SFU TCOLEXPANDADD, U64; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  - name: no LB0, in S64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S64 | 15 27 40 | -5 10 22, U#1: S64 | 36 34 23}}
    run: BSTART.SFU TCOLEXPANDADD, S64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in TF32
    tags: [default-dimensions]
    given: {tiles: {T#1: TF32 | 1.25 -2 -1.75 | -2.5 1.5 3.5, U#1: TF32 | -0.75 3.5 -3}}
    run: BSTART.SFU TCOLEXPANDADD, TF32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: BF16 pad=0 | 3 0.75 1.25, U#1: BF16 pad=3.39e38 | -2 -1.25 -1.75}}
  cases:
  - name: BF16 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0 | 1 -0.5 -0.5}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | 1 -0.5 -0.5}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 1 -0.5 -0.5}}
  - name: BF16 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 1 -0.5 -0.5}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | 26 -42 -40, U#1: S64 pad=0 | 25 -59 29}}
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 51 -101 -11}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 41 7 59, U#1: U64 pad=0 | 28 2 15}}
    run: BSTART.SFU TCOLEXPANDADD, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 69 9 74}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0 | -3.5 -2.5 -0.75, U#1: FP32 pad=0x7f7fffff | 0.75 3 -1.75}}
    run: BSTART.SFU TCOLEXPANDADD, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | -2.75 0.5 -2.5}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | -1.5 1.75 3.5, U#1: E4M3 pad=0 | 3 -3.5 -1.25}}
    run: BSTART.SFU TCOLEXPANDADD, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=-448 | 1.5 -1.75 2.25}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 3.5 -0.75 2.5, U#1: TF32 pad=0 | 3.5 2.5 -0.75}}
    run: BSTART.SFU TCOLEXPANDADD, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 7 1.75 1.75}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 20 -53 -21, U#1: S32 pad=0x7fffffff | -4 -51 48}}
    run: BSTART.SFU TCOLEXPANDADD, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x80000000 | 16 -104 27}}
  - name: FP64 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | 0.75 -1.75 2, U#1: FP64 pad=0x7fefffffffffffff | 0.75 -3.5 2}}
    run: BSTART.SFU TCOLEXPANDADD, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 1.5 -5.25 4}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=65535 | 32 9 28, U#1: U16 pad=0 | 48 36 25}}
    run: BSTART.SFU TCOLEXPANDADD, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 80 45 53}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0 | 1.5 -3 0.5, U#1: HF32 pad=0x7f7ff000 | -2 -0.5 3}}
    run: BSTART.SFU TCOLEXPANDADD, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | -0.5 -3.5 3.5}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | 1.25 -3.5 -0.75, U#1: E5M2 pad=57344 | -0.75 -2 -2.5}}
    run: BSTART.SFU TCOLEXPANDADD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=-57344 | 0.5 -6 -3}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | 23 -2 -56, U#1: S16 pad=0 | 22 15 -18}}
    run: BSTART.SFU TCOLEXPANDADD, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 45 13 -74}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | 2 -1.5 1.75, U#1: FP16 pad=65504 | -1.75 0.5 -0.75}}
    run: BSTART.SFU TCOLEXPANDADD, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | 0.25 -1 1}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 58 56 31, U#1: U32 pad=0 | 4 42 29}}
    run: BSTART.SFU TCOLEXPANDADD, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 62 98 60}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=0 | -26 -2 -7, U#1: S8 pad=127 | 40 24 7}}
    run: BSTART.SFU TCOLEXPANDADD, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | 14 22 0}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 39 17 58, U#1: U8 pad=255 | 8 28 25}}
    run: BSTART.SFU TCOLEXPANDADD, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 47 45 83}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 7 -28 -35 | 57 -16 4, U#1: S16 | 41 -12 -2}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDADD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -4 19 -5 | -9 18 46, U#1: S16 | -9 7 54}}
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
    expect: {tiles: {M#1: S16 | -13 26 49 | -18 25 100}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 58 -34, U#1: S16 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 30 -66}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 58 -34, U#1: S16 shape=128x2 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 30 -66}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 58 -34, M#1: S16 shape=256x2 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 30 -66}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 58 -34, N#1: S16 shape=1024x2 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 30 -66}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -28 -32, N#1: S16 shape=2048x2 pe_mask=1000 | 58 -34}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 30 -66}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 58 -34, U#1: S16 shape=4096x2 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 30 -66}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 58 -34, M#1: S16 shape=8192x2 pe_mask=1000 | -28 -32}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 30 -66}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 | 0.75, U#1: E4M3 pe_mask=0001 | 1.5}}
    run: BSTART.SFU TCOLEXPANDADD, E4M3; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0001 pad=-448 | 2.25}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 | 13 11 3 49 50 31, U#1: U8 | 21 6 11 37 36 9}}
    run: BSTART.SFU TCOLEXPANDADD, U8; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 34 17 14 86 86 40}}
  - name: past 16 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=2x19 repeat | 45 -49 -39 23 17 -36 34 | 52 6 -2 -48 35 7 -56
        U#1: S8 pe_mask=0100 valid=1x19 repeat | -12 -38 -16 7 43 30 -20
    run: BSTART.SFU TCOLEXPANDADD, S8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=2x19 repeat pad=0 | 33 -87 -55 30 60 -6 14 | 40 -32 -18 -41 78 37 -76}}
  - name: past 32 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=2x33 repeat
         | 2 -1.5 3 -3 1.25 2.5 -1.75
         | -3.5 -0.75 0.75 2.5 -3.5 0.5 1.25
        U#1: E5M2 pe_mask=1110 valid=1x33 repeat | -1.75 2 3.5 0.75 0.5 -2.5 -3
    run: BSTART.SFU TCOLEXPANDADD, E5M2; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=1110 valid=2x33 repeat | 0.25 0.5 6 -2 1.75 0 -5 | -5 1.25 4 3 -3 -2 -1.75}}
  - name: past 128 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=2x131 repeat
         | 2 -1.75 1.5 3.5 0.75 0.75 3.5
         | -2.5 -0.5 -1.25 2.5 -1.25 2 -3
        U#1: E4M3 pe_mask=1000 valid=1x131 repeat | -2.5 0.5 -1.5 -2 3 -3.5 -1.75
    run: BSTART.SFU TCOLEXPANDADD, E4M3; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=1000 valid=2x131 repeat pad=448
         | -0.5 -1.25 0 1.5 3.75 -2.75 1.75
         | -5 0 -2.75 0.5 1.75 -1.5 -5
  - name: past 16 rows, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0010 valid=19x2 repeat | 1.75 2 | 0.5 -0.75 | 1.75 -1.25 | -3.5 -2.5 | 0.5 -1.25, U#1: E5M2 pe_mask=0010 | -0.75 -0.5}}
    run: BSTART.SFU TCOLEXPANDADD, E5M2; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=0010 valid=19x2 repeat pad=0 | 1 1.5 | -0.25 -1.25 | 1 -1.75 | -4 -3 | -0.25 -1.75}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=131x2 repeat | 6 2 | 27 40 | 36 53 | 50 7 | 23 10, U#1: U8 pe_mask=1100 | 34 7}}
    run: BSTART.SFU TCOLEXPANDADD, U8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=131x2 repeat | 40 9 | 61 47 | 70 60 | 84 14 | 57 17}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=32x4 repeat
         | 16 48 -2 -46
         | -14 -37 34 -20
         | -12 53 35 -31
         | -4 -27 -44 59
         | 39 50 -40 19
        U#1: S8 pe_mask=1110 | 55 36 -16 -29
    run: BSTART.SFU TCOLEXPANDADD, S8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=32x4 repeat
         | 71 84 -18 -75
         | 41 -1 18 -49
         | 43 89 19 -60
         | 51 9 -60 30
         | 94 86 -56 -10
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 | 44, U#1: U64 pe_mask=1100 | 8}}
    run: BSTART.SFU TCOLEXPANDADD, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 pad=0 | 52}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=3x9 repeat
         | 46 32 -56 9 18 -52 -7
         | 4 -12 -31 8 -57 23 14
         | 51 6 -42 -41 13 49 -27
        U#1: S64 pe_mask=0010 | 41 -30 52 32 56 21 4 41 -30
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0010 valid=3x9 repeat pad=0x7fffffffffffffff
         | 87 2 -4 41 74 -31 -3
         | 45 -42 21 40 -1 44 18
         | 92 -24 10 -9 69 70 -23
  - name: past 16 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 valid=2x19 repeat
         | 0.5 1.75 -0.75 -2 -3.5 -1.25 -0.75
         | 1.25 -2 1.75 2.5 3 -1.5 2.5
        U#1: FP64 valid=1x19 repeat | 2.5 3.5 2 -1.25 -0.75 1.5 -0.5
    run: BSTART.SFU TCOLEXPANDADD, FP64; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=2x19 repeat
         | 3 5.25 1.25 -3.25 -4.25 0.25 -1.25
         | 3.75 1.5 3.75 1.25 2.25 0 2
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1000 valid=2x33 repeat | 29 14 44 7 -56 -41 -4 | 5 -36 -21 -2 9 22 -57
        U#1: S64 pe_mask=1000 valid=1x33 repeat | 12 8 -27 -45 -32 -15 -49
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 valid=2x33 repeat pad=0x8000000000000000 | 41 22 17 -38 -88 -56 -53 | 17 -28 -48 -47 -23 7 -106}}
  - name: past 128 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=1x131 repeat | 0.5 0.75 2.5 -2 -1.5 1.75 -1.25
        U#1: FP64 pe_mask=0100 valid=1x131 repeat | -0.5 3 3.5 -1.25 -1.5 1.75 -2.5
    run: BSTART.SFU TCOLEXPANDADD, FP64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 valid=1x131 repeat pad=0xffefffffffffffff | 0 3.75 6 -3.25 -3 3.5 -3.75}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 valid=19x2 repeat | 37 20 | 10 44 | 6 24 | 17 35 | 57 31, U#1: U64 pe_mask=0001 | 9 48}}
    run: BSTART.SFU TCOLEXPANDADD, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=19x2 repeat | 46 68 | 19 92 | 15 72 | 26 83 | 66 79}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=131x1 repeat | -0.5 | 3 | -1.25 | -1.75 | -0.75, U#1: FP64 pe_mask=1000 | -0.5}}
    run: BSTART.SFU TCOLEXPANDADD, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 valid=131x1 repeat pad=0 | -1 | 2.5 | -1.75 | -2.25 | -1.25}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0001
         | -4 -45 33 54
         | -15 -51 -23 46
         | -16 56 -6 -26
         | -41 -7 -35 22
        U#1: S64 pe_mask=0001 | 14 8 -48 34
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 | 10 -37 -15 88 | -1 -43 -71 80 | -2 64 -54 8 | -27 1 -83 56}}
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1110 | 1.5 | -1.75 | -2.5 | 0.5 | 3 | 1.5, U#1: TF32 pe_mask=1110 | 3.5}}
    run: BSTART.SFU TCOLEXPANDADD, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 pad=0x7f7fe000 | 5 | 1.75 | 1 | 4 | 6.5 | 5}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=3x9 repeat
         | 41 35 56 31 16 3 4
         | 33 26 53 21 45 37 2
         | 42 36 48 38 39 15 55
        U#1: U32 pe_mask=0100 | 4 9 59 43 7 58 11 4 9
    run: BSTART.SFU TCOLEXPANDADD, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0100 valid=3x9 repeat pad=0
         | 45 44 115 74 23 61 15
         | 37 35 112 64 52 95 13
         | 46 45 107 81 46 73 66
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=2x33 repeat | 48 49 25 -38 -57 58 22 | 20 -46 -39 12 -52 -30 16
        U#1: S32 pe_mask=0010 valid=1x33 repeat | 19 -44 16 22 39 -58 -53
    run: BSTART.SFU TCOLEXPANDADD, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=2x33 repeat pad=0x7fffffff | 67 5 41 -16 -18 0 -31 | 39 -90 -23 34 -13 -88 -37}}
  - name: past 64 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | -2.5 -3.5 -0.75 1.5 3 1.75 -1.25, U#1: FP32 pe_mask=1100 valid=1x67 repeat | 1.5 3.5 -0.5 3 -1.75 2 0.75}}
    run: BSTART.SFU TCOLEXPANDADD, FP32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=1x67 repeat | -1 0 -1.25 4.5 1.25 3.75 -0.5}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x131 repeat | -3 3.5 -1.75 -0.75 2 -2.5 -1.25, U#1: HF32 valid=1x131 repeat | -1.25 2.5 -0.75 -1.75 1.5 0.5 -2}}
    run: BSTART.SFU TCOLEXPANDADD, HF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 valid=1x131 repeat | -4.25 6 -2.5 -2.5 3.5 -2 -3.25}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=131x1 repeat | 7 | 55 | 58 | 57 | 50, U#1: U32 pe_mask=0001 | 42}}
    run: BSTART.SFU TCOLEXPANDADD, U32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=131x1 repeat pad=0xffffffff | 49 | 97 | 100 | 99 | 92}}
  - name: an odd shape in wide rows, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1110
         | -3 -1.75 1.25 -1.75 -1.25
         | 1.5 -2.5 1.5 0.5 -2
         | -3.5 -2.5 -0.75 2 -0.5
        U#1: FP32 shape=1x32 pe_mask=1110 | -0.75 1.75 2.5 -1.25 3.5
    run: BSTART.SFU TCOLEXPANDADD, FP32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=4x32 pe_mask=1110 pad=0xff7fffff
         | -3.75 0 3.75 -3 2.25
         | 0.75 -0.75 4 -0.75 1.5
         | -4.25 -0.75 1.75 0.75 3
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=8x4 repeat
         | -2 1.75 -3 -2
         | -2.5 -0.5 -0.5 -2
         | 1.75 1.25 -1.5 3.5
         | -1.5 -2.5 -2.5 -1.25
         | 3 1.75 3.5 -3.5
        U#1: TF32 | 0.5 -1.5 3 2.5
    run: BSTART.SFU TCOLEXPANDADD, TF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 valid=8x4 repeat
         | -1.5 0.25 0 0.5
         | -2 -2 2.5 0.5
         | 2.25 -0.25 1.5 6
         | -1 -4 0.5 1.25
         | 3.5 0.25 6.5 -1
  - name: one row, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 | -2.5 -0.75 3.5 -3 1.5 -1.25, U#1: FP16 pe_mask=0010 | -3 0.75 -1.5 2 -3.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDADD, FP16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 pad=0 | -5.5 0 2 -1 -2 -3}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=0100 | 49 | 15 | -34 | 23 | 12 | 49, U#1: S16 pe_mask=0100 | -22}}
    run: BSTART.SFU TCOLEXPANDADD, S16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 pad=-32768 | 27 | -7 | -56 | 1 | -10 | 27}}
  - name: past 32 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=2x33 repeat
         | -0.5 3.5 -2 0.75 -1.75 3 -2.5
         | -2.5 0.75 1.5 -0.5 1.25 1.5 3
        U#1: BF16 pe_mask=1100 valid=1x33 repeat | 0.5 2.5 -1.5 1.25 2 -3 3.5
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1100 valid=2x33 repeat pad=0 | 0 6 -3.5 2 0.25 0 1 | -2 3.25 0 0.75 3.25 -1.5 6.5}}
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 valid=1x67 repeat | 45 4 46 8 23 33 43, U#1: U16 pe_mask=1000 valid=1x67 repeat | 54 11 49 18 31 38 59}}
    run: BSTART.SFU TCOLEXPANDADD, U16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=1x67 repeat pad=65535 | 99 15 95 26 54 71 102}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x131 repeat | 23 26 58 32 52 43 4 | 44 47 35 31 49 48 59
        U#1: U16 pe_mask=1110 valid=1x131 repeat | 50 11 17 15 58 34 55
    run: BSTART.SFU TCOLEXPANDADD, U16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x131 repeat pad=0 | 73 37 75 47 110 77 59 | 94 58 52 46 107 82 114}}
  - name: past 128 rows, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 valid=131x2 repeat | 0.5 -2 | -3.5 0.75 | 0.5 -2.5 | -3.5 1.5 | 1.75 -3, U#1: FP16 | -0.75 1.5}}
    run: BSTART.SFU TCOLEXPANDADD, FP16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 valid=131x2 repeat pad=-65504 | -0.25 -0.5 | -4.25 2.25 | -0.25 -1 | -4.25 3 | 1 -1.5}}
  - name: an odd shape in wide rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 shape=4x32 pe_mask=0001
         | -2.5 0.5 1.5 -1.75 3
         | -3 0.5 -2.5 -1.25 1.5
         | -1.75 -3.5 3.5 -0.75 -0.75
        U#1: BF16 shape=2x32 pe_mask=0001 | 2 -3 -2.5 -3.5 1.25
    run: BSTART.SFU TCOLEXPANDADD, BF16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: BF16 shape=4x32 pe_mask=0001 pad=3.39e38
         | -0.5 -2.5 -1 -5.25 4.25
         | -1 -2.5 -5 -4.75 2.75
         | 0.25 -6.5 1 -4.25 0.5
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=16x4 repeat
         | 4 -47 15 9
         | -16 -42 -32 50
         | 46 -11 -48 -57
         | 31 -17 2 19
         | 35 27 13 -22
        U#1: S16 pe_mask=0010 | 9 -2 7 24
    run: BSTART.SFU TCOLEXPANDADD, S16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0010 valid=16x4 repeat
         | 13 -49 22 33
         | -7 -44 -25 74
         | 55 -13 -41 -33
         | 40 -19 9 43
         | 44 25 20 2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 15 29 23 36 56 3 47 | 33 45 50 12 37 55 20, U#1: U8 valid=1x1031 repeat | 12 30 18 39 54 57 32}}
    run: BSTART.SFU TCOLEXPANDADD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 27 59 41 75 110 60 79 | 45 75 68 51 91 112 52}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 32 | 4 | 10 | 49 | 18, U#1: U16 | 16}}
    run: BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 48 | 20 | 26 | 65 | 34}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.5 -1.25 1.75 -2 -2.5 -0.75 -3.5
         | -0.75 -1.5 3.5 1.25 -1.75 -3 0.5
         | 1.25 -2 -1.5 3 3 -1.75 2.5
         | -1.25 -2.5 2 0.75 2 -3.5 1.5
         | 2.5 1.5 0.5 -3 3.5 0.5 -0.75
        U#1: FP16 valid=1x43 repeat | 1.5 -2.5 1.25 2 -1.75 -3 -0.75
    run: BSTART.SFU TCOLEXPANDADD, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 1 -3.75 3 0 -4.25 -3.75 -4.25
         | 0.75 -4 4.75 3.25 -3.5 -6 -0.25
         | 2.75 -4.5 -0.25 5 1.25 -4.75 1.75
         | 0.25 -5 3.25 2.75 0.25 -6.5 0.75
         | 4 -1 1.75 -1 1.75 -2.5 -1.5
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3.5 1.25 1.25 -1.5 2.5 3.5 1.5
         | 1.5 1.25 -2.5 2 -3.5 -1.75 0.75
         | -0.75 0.5 -2 -1.75 1.25 -0.75 0.75
         | 0.5 0.5 2.5 2 -3 3 2.5
         | 2 1.5 3 1.75 -3.5 -3 1.75
        U#1: FP32 valid=1x128 repeat | 1.25 -3.5 2 2.5 -0.75 1.5 1.75
    run: BSTART.SFU TCOLEXPANDADD, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -2.25 -2.25 3.25 1 1.75 5 3.25
         | 2.75 -2.25 -0.5 4.5 -4.25 -0.25 2.5
         | 0.5 -3 0 0.75 0.5 0.75 2.5
         | 1.75 -3 4.5 4.5 -3.75 4.5 4.25
         | 3.25 -2 5 4.25 -4.25 -1.5 3.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 4 11 26 -47 -54 53 -7
         | 39 34 -22 -5 -58 -24 6
         | 57 25 56 30 32 -48 20
         | 38 44 -2 46 59 -55 -35
         | 27 -9 19 -36 -8 -13 51
        U#1: S32 pe_mask=0100 valid=1x125 repeat | 41 52 23 17 -55 30 16
    run: BSTART.SFU TCOLEXPANDADD, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | 45 63 49 -30 -109 83 9
         | 80 86 1 12 -113 6 22
         | 98 77 79 47 -23 -18 36
         | 79 96 21 63 4 -25 -19
         | 68 43 42 -19 -63 17 67
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -34 -19 6 | 10 9 -13
        U#1: S16 | -26 -44 -47
      pes:
        1: {tiles: {T#1: S16 | 52 -46 30 | -26 -53 57, U#1: S16 | 28 -49 -15}}
        2: {tiles: {T#1: S16 | 41 -58 10 | -6 -31 -2, U#1: S16 | -39 14 26}}
        3: {tiles: {T#1: S16 | 20 53 40 | 28 -25 -36, U#1: S16 | -39 57 47}}
    expect:
      tiles:
        M#1: S16 | -60 -63 -41 | -16 -35 -60
      pes:
        1: {tiles: {M#1: S16 | 80 -95 15 | 2 -102 42}}
        2: {tiles: {M#1: S16 | 2 -44 36 | -45 -17 24}}
        3: {tiles: {M#1: S16 | -19 110 87 | -11 32 11}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 40 -23 -14 | -21 16 15
        U#1: S16 | 21 34 -59
      pes:
        1: {tiles: {T#1: S16 | 4 38 48 | -10 54 19, U#1: S16 | -8 22 -11}}
        2: {tiles: {T#1: S16 | 46 -9 -21 | 31 -6 -26, U#1: S16 | 50 -21 9}}
        3: {tiles: {T#1: S16 | 37 -5 -25 | -35 -44 -29, U#1: S16 | 38 35 -42}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 75 30 -67 | 3 -9 -71}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -8 -32 27 | -19 41 47, T#2: S16 | -23 -33 58}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -31 -65 85 | -42 8 105}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -23 -33 58}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 24, U#1: S16 | 20}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 29 17 7 -31, U#1: S16 | -50 18 -57 -11}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -21 35 -50 -42}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -8 25 33 | -37 54 -39, U#1: S16 | -49 24 -53}}
    run: BSTART.SFU TCOLEXPANDADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -16 -59 -43 | -4 32 9, U#1: S16 layout=ColumnMajor | -16 -35 -3}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -16 -59 -43 | -4 32 9, U#1: S16 | -16 -35 -3}}
    run: *run10
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 0, U#1: U8 | 50 51 55}}
    run: *run5
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 31 37 32 | 35 7 4, U#1: PRED shape=32x4 | 0 1 1}}
    run: *run5
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -16 -59 -43 | -4 32 9, U#1: S16 | -16 -35 -3}}
    run: BSTART.SFU TCOLEXPANDADD, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 40 -75 -18 | -58 -54 16}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 44 -24 -51 | -54 -3 -17, U#1: S16 shape=32x4 | -4 -51 33}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 44 -24 -51 | -54 -3 -17, U#1: S16 pad=1 | -4 -51 33}}
