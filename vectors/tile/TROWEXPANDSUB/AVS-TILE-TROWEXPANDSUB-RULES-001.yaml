id: AVS-TILE-TROWEXPANDSUB-RULES-001
summary: "TROWEXPANDSUB: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 39 24 -53 | -25 35 -52, U#1: S16 | -36 | -17}}
  expect: {tiles: {M#1: S16 | 75 60 -17 | -8 52 -35}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3d5773b3d72ad08e, GLOBAL_PTR: 0x17ded460b2777c3f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f17f195b3e26841, ETEMP_ACR0: 0xea4624d6c5402ac5, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 75 60 -17 | -8 52 -35}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0x7e01, U#1: FP16 pad=snan | 1.5}}
  - name: snan 1.5, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | snan, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDSUB, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: BF16 | nan}}
  - name: 1.5 nan, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 0x7f}}
    run: &run1 BSTART.SFU TROWEXPANDSUB, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: 1.5 snan, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | snan}}
    run: &run2 BSTART.SFU TROWEXPANDSUB, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: TF32 | nan}}
  - name: 0 0, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0, U#1: HF32 pad=snan | 0}}
    run: &run3 BSTART.SFU TROWEXPANDSUB, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0}}
  - name: 1.5 max, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 65504}}
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | -65504}}
  - name: inf inf, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | inf, U#1: HF32 pad=snan | inf}}
    run: *run3
    expect: {flags: invalid underflow, tiles: {M#1: HF32 | nan}}
  - name: an even subnormal exactly, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 8.7e-6, U#1: FP16 pad=snan | 0x8100}}
    expect: {tiles: {M#1: FP16 | 0x0192}}
  - name: even GRS 001, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.75, U#1: E5M2 pad=snan | 0.21875}}
    run: *run1
    expect: {flags: overflow inexact, tiles: {M#1: E5M2 | 1.5}}
  - name: the greatest and under half, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x7f612000, U#1: TF32 pad=snan | 0xfdf62000}}
    run: *run2
    expect: {flags: divide-by-zero inexact, tiles: {M#1: TF32 | 0x7f7fe000}}
  - name: the greatest and half, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 0x7a600000, U#1: HF32 pad=snan | 0xff7fc000}}
    run: *run3
    expect: {flags: overflow underflow inexact, tiles: {M#1: HF32 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 65504}}
    expect: {flags: inexact, tiles: {M#1: FP16 | -65504}}
  - name: the greatest and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 112, U#1: FP16 | -65408}}
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 0)*71 | nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: &run4 BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run4
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    run: *run4
    expect: {flags: inexact, tiles: {M#1: FP32 | 0xff7fffff}}
  - name: the greatest and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7ee47cdf, U#1: FP32 | 0xff0dc190}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 0)*71 | nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -20, U#1: S16 | -42 | 18}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -20 9 -41 | -35 -49 50, U#1: S16 | -42}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -5, U#1: S64 | 15}}
    run: BSTART.SFU TROWEXPANDSUB, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 44, U#1: S32 | 7}}
    run: BSTART.SFU TROWEXPANDSUB, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -15, U#1: S16 | 27}}
    run: BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 9, U#1: S8 | -7}}
    run: BSTART.SFU TROWEXPANDSUB, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 18, U#1: U64 | 40}}
    run: BSTART.SFU TROWEXPANDSUB, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 6, U#1: U32 | 19}}
    run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 28, U#1: U16 | 41}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 49, U#1: U8 | 44}}
    run: BSTART.SFU TROWEXPANDSUB, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 3, U#1: FP64 | 1.75}}
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 44 42 -46 | 56 39 53, U#1: S16 | -53 | 13}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U32
    given: {tiles: {U#1: U32 | 30 | 57}}
    run: &run5 BSTART.SFU TROWEXPANDSUB, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in HF32
    given: {tiles: {T#1: HF32 | -1.75 -2 0.75 | -3 1.25 1.5}}
    run: &run6 BSTART.SFU TROWEXPANDSUB, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S64 | 56 18 39 | 53 -40 _, U#1: S64 | -33 | -52}}
    run: BSTART.SFU TROWEXPANDSUB, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -1.25 3.5 -2 | 1.5 1.75 -0.5, U#1: FP32 | -3.5 | _}}
    run: &run7 BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S16
    given: {tiles: {T#1: S16 layout=ColumnMajor | -19 10 59 | -31 -57 -2, U#1: S16 | 21 | 27}}
  - name: the second source by columns, in FP32
    given: {tiles: {T#1: FP32 | -1.25 3.5 0.5 | 1.75 2.5 -1.5, U#1: FP32 layout=ColumnMajor | 0.5 | -3.5}}
    run: *run7
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E5M2 layout=NZ | -3.5 1.25 -1.75 | 0.75 2 -2.5, U#1: E5M2 | -3 | 0.75}}
    run: BSTART.SFU TROWEXPANDSUB, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 | 26 11 2 | 47 3 23, U#1: U16 layout=NZ | 23 | 41}}
    run: &run8 BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U16 | 21 9 5 | 32 46 22, U#1: FP32 | -0.5 | 2.5}}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | -0.5 -1.25 3.5 | 1.5 -2 3}}
    run: *run7
  - name: the second source of another type, in U16
    breaks: source-type
    given: {tiles: {U#1: FP16 | 2.15e-6 | 5e-7}}
    run: *run8
  - name: the first source with another valid row, in S32
    given: {tiles: {T#1: S32 | -2 22 45 | -48 -6 -52 | -48 -6 -52, U#1: S32 | 7 | -22}}
    run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in FP64
    given: {tiles: {T#1: FP64 | 2 -2.5 0.5 | 0.75 -3 -1.25, U#1: FP64 | 1.25 | 0.75 | 0.75}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | 1.25 -2 1.75 1.75 | -1.5 0.5 -3.5 -3.5, U#1: E4M3 | 0.75 | -2.5}}
    run: BSTART.SFU TROWEXPANDSUB, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in U64
    given: {tiles: {T#1: U64 | 7 54 57 | 47 14 18, U#1: U64 | 2 2 | 33 33}}
    run: BSTART.SFU TROWEXPANDSUB, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 1.5 1.25 | -0.5 -3.5, U#1: FP16 | 1.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 | -3.5 0.5 -1.25 | -2.5 3 -1.5, U#1: BF16 valid=2x0 pad=9e-41}}
    run: BSTART.SFU TROWEXPANDSUB, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 shape=32x8 | -9 19 56 | -52 4 -37, U#1: S8 | 39 | -30}}
    run: BSTART.SFU TROWEXPANDSUB, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 26 9 3 | 13 54 46, U#1: U8 shape=128x2 | 32 | 17}}
    run: &run9 BSTART.SFU TROWEXPANDSUB, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 shape=16x4 | 33 35 11 | 55 14 25, U#1: U32 | 59 | 29}}
    run: *run5
  - name: LB0 of zero, in TF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: TF32 | -0.75 -3 -2 | 2.5 -1.5 -1.25, U#1: TF32 | 2.5 | 1.25}}
    run: BSTART.SFU TROWEXPANDSUB, TF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in HF32
    given: {tiles: {T#1: HF32 | 0.5 1.5 1.75 | 2 1.25 -0.75, U#1: HF32 | -3 | 2.5}}
    run: BSTART.SFU TROWEXPANDSUB, HF32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 2.5 1.5 0.75 | 1.75 3 -0.5, U#1: E5M2 | 2 | 3.5}}
    run: BSTART.SFU TROWEXPANDSUB, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | -0.5 -1.25 3.5 | 1.5 -2 3}}
    run: BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {U#1: U16 | 36 | 8}}
    run: BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | -2 22 45 | -48 -6 -52, U#1: S32 | 7 | -22}}
    run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in FP64
    given: {tiles: {T#1: FP64 | 2 -2.5 0.5 | 0.75 -3 -1.25, U#1: FP64 | 1.25 | 0.75}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 | 1.5 1.25 3 | -0.5 -3.5 0.75, U#1: FP16 | 1.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -0.75 -3 -2 | 2.5 -1.5 0xbf401000, U#1: TF32 | 2.5 | 1.25}}
    run: BSTART.SFU TROWEXPANDSUB, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0.5 1.5 1.75 | 2 1.25 -0.75, U#1: HF32 | -3 | 0xc0400800}}
    run: *run6
  - name: the first destination of twice the size, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=2x128 | 1.25 -0.75 -0.5 | -1.5 -3 3.5, U#1: BF16 | 2.5 | -1.5}}
    run: BSTART.SFU TROWEXPANDSUB, BF16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: HF32 | 0.75 -1.75 -2.5 | -3 0.5 2, U#1: HF32 | -0.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDSUB, HF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {tiles: {T#1: U16 | 38 5 21 | 39 10 46, U#1: U16 | 19 | 54}}
    run: BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -48 -49 22, U#1: S64 pad=0x7fffffffffffffff | -32}}
  cases:
  - name: S64 padded with Zero
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0 | -16 -17 54}}
  - name: S64 padded with Max
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | -16 -17 54}}
  - name: S64 padded with Min
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -16 -17 54}}
  - name: S64 padded with Null
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | -16 -17 54}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | 0.5 -1.75 -0.75, U#1: FP16 pad=65504 | -2.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | 3 0.75 1.75}}
  - name: U32 padded with Min
    given: {tiles: {T#1: U32 pad=0xffffffff | 43 21 23, U#1: U32 pad=0 | 47}}
    run: BSTART.SFU TROWEXPANDSUB, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0xfffffffc 0xffffffe6 0xffffffe8}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 54 41 46, U#1: U64 pad=0xffffffffffffffff | 21}}
    run: BSTART.SFU TROWEXPANDSUB, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 33 20 25}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=32767 | -28 -9 -26, U#1: S16 pad=32767 | -2}}
    run: BSTART.SFU TROWEXPANDSUB, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | -26 -7 -24}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0 | -1.5 -3 3.5, U#1: FP32 pad=0 | -2.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | 1 -0.5 6}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -1.75 -3 -0.5, U#1: FP64 pad=0x7fefffffffffffff | 0.75}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | -2.5 -3.75 -1.25}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0 | -3.5 -1.75 -1.5, U#1: TF32 pad=0x7f7fe000 | 0.5}}
    run: BSTART.SFU TROWEXPANDSUB, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | -4 -2.25 -2}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0x7fffffff | -43 4 -30, U#1: S32 pad=0x7fffffff | -38}}
    run: BSTART.SFU TROWEXPANDSUB, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x80000000 | -5 42 8}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | -0.75 0.5 -1.75, U#1: E5M2 pad=57344 | -2}}
    run: BSTART.SFU TROWEXPANDSUB, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | 1.25 2.5 0.25}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | 3 2.5 -1.75, U#1: BF16 pad=0 | 0.75}}
    run: BSTART.SFU TROWEXPANDSUB, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 2.25 1.75 -2.5}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 26 53 46, U#1: U16 pad=65535 | 48}}
    run: BSTART.SFU TROWEXPANDSUB, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 65514 5 65534}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | -34 12 48, U#1: S8 pad=0 | -12}}
    run: BSTART.SFU TROWEXPANDSUB, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | -22 24 60}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -2.5 3 1.75, U#1: HF32 pad=0 | 2.5}}
    run: BSTART.SFU TROWEXPANDSUB, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | -5 0.5 -0.75}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 4 9 15, U#1: U8 pad=255 | 25}}
    run: BSTART.SFU TROWEXPANDSUB, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 235 240 246}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=0 | -2.5 1.5 -3.5, U#1: E4M3 pad=448 | -3.5}}
    run: BSTART.SFU TROWEXPANDSUB, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | 1 5 0}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -4 28 31 | 7 -24 23, U#1: S16 | 32 | 33}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDSUB, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 6 41 22 | -42 12 46, U#1: S16 | -9 | -18}}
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
    expect: {tiles: {M#1: S16 | 15 50 31 | -24 30 64}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -53 -54, U#1: S16 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -92 -93}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -53 -54, U#1: S16 shape=256x1 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -92 -93}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -53 -54, M#1: S16 shape=512x1 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -92 -93}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -53 -54, N#1: S16 shape=2048x1 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -92 -93}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | 39, N#1: S16 shape=2048x2 pe_mask=1000 | -53 -54}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -92 -93}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -53 -54, U#1: S16 shape=8192x1 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -92 -93}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -53 -54, M#1: S16 shape=16384x1 pe_mask=1000 | 39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -92 -93}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.5, U#1: FP32 pe_mask=1000 | 1.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP32; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 pad=0x7f7fffff | -3}}
  - name: one row, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 | 57 25 -18 49 36 -20, U#1: S32 pe_mask=1110 | 4}}
    run: BSTART.SFU TROWEXPANDSUB, S32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 pad=0 | 53 21 -22 45 32 -24}}
  - name: past 16 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=2x19 repeat
         | -1.5 -3 -0.5 3 0.75 -2 1.5
         | 1.75 2.5 0.5 -2 1.25 3.5 -1.25
        U#1: TF32 | 1.5 | 0.5
    run: BSTART.SFU TROWEXPANDSUB, TF32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: TF32 valid=2x19 repeat pad=0xff7fe000 | -3 -4.5 -2 1.5 -0.75 -3.5 0 | 1.25 2 0 -2.5 0.75 3 -1.75}}
  - name: past 32 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=2x33 repeat
         | 0.5 3 -0.5 -2.5 1.5 2 -3
         | 0.75 -1.75 -2 -1.75 0.75 -1.5 -1.25
        U#1: HF32 pe_mask=0001 | -2.5 | 3.5
    run: BSTART.SFU TROWEXPANDSUB, HF32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=2x33 repeat
         | 3 5.5 2 0 4 4.5 -0.5
         | -2.75 -5.25 -5.5 -5.25 -2.75 -5 -4.75
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=1x131 repeat | 11 55 22 35 36 2 53, U#1: U32 pe_mask=0100 | 29}}
    run: BSTART.SFU TROWEXPANDSUB, U32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=1x131 repeat pad=0 | 0xffffffee 26 0xfffffff9 6 7 0xffffffe5 24}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=19x2 repeat | 17 33 | 13 29 | 21 53 | 37 49 | 10 11, U#1: U32 pe_mask=1100 valid=19x1 repeat | 21 | 55 | 39 | 8 | 37}}
    run: BSTART.SFU TROWEXPANDSUB, U32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1100 valid=19x2 repeat pad=0xffffffff
         | 0xfffffffc 12
         | 0xffffffd6 0xffffffe6
         | 0xffffffee 14
         | 29 41
         | 0xffffffe5 0xffffffe6
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=131x1 repeat | 1.25 | -1.5 | 1.75 | -2 | -3, U#1: TF32 pe_mask=0010 valid=131x1 repeat | 2.5 | 0.75 | 2 | 0.5 | 3.5}}
    run: BSTART.SFU TROWEXPANDSUB, TF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 valid=131x1 repeat | -1.25 | -2.25 | -0.25 | -2.5 | -6.5}}
  - name: no padding, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=8x4 repeat
         | -1.75 -2.5 2.5 0.5
         | -3 3.5 2.5 -0.75
         | 1.75 1.25 0.5 -3.5
         | 1.5 -2 -1.25 3
         | 3 1.5 -0.5 0.75
        U#1: FP32 pe_mask=0010 | -1.5 | 3 | 0.75 | -2.5 | -2 | -1.5 | 3 | 0.75
    run: BSTART.SFU TROWEXPANDSUB, FP32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0010 valid=8x4 repeat
         | -0.25 -1 4 2
         | -6 0.5 -0.5 -3.75
         | 1 0.5 -0.25 -4.25
         | 4 0.5 1.25 5.5
         | 5 3.5 1.5 2.75
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | -28, U#1: S8 pe_mask=0001 | -31}}
    run: BSTART.SFU TROWEXPANDSUB, S8; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 | 3}}
  - name: past 8 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=3x9 repeat
         | -1.5 2.5 -1.75 2.5 -0.75 1.75 -3
         | -2 3 -0.5 0.75 1.25 2.5 -1.25
         | -0.75 -2 1.5 -2 -1.5 3 -1.75
        U#1: E5M2 pe_mask=0100 | 3 | 0.5 | 1.5
    run: BSTART.SFU TROWEXPANDSUB, E5M2; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 pe_mask=0100 valid=3x9 repeat pad=-57344
         | -4 -0.5 -5 -0.5 -4 -1.25 -6
         | -2.5 2.5 -1 0.25 0.75 2 -1.75
         | -2 -3.5 0 -3.5 -3 1.5 -3
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=2x19 repeat | 22 8 45 51 41 40 24 | 57 14 33 20 19 26 32, U#1: U8 pe_mask=1100 | 38 | 44}}
    run: BSTART.SFU TROWEXPANDSUB, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=2x19 repeat pad=0 | 240 226 7 13 3 2 242 | 13 226 245 232 231 238 244}}
  - name: past 32 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x33 repeat
         | 1.25 2.5 -1.75 0.75 -1.5 -0.5 2
         | 0.5 3.5 -2.5 -2 -1.75 3.5 -1.25
        U#1: E4M3 pe_mask=1110 | -3.5 | -1.75
    run: BSTART.SFU TROWEXPANDSUB, E4M3; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pe_mask=1110 valid=2x33 repeat pad=448 | 5 6 1.75 4 2 3 5.5 | 2.25 5 -0.75 -0.25 0 5 0.5}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=2x131 repeat | 19 -10 31 22 4 2 11 | -28 48 27 8 39 -7 -6, U#1: S8 pe_mask=1000 | -56 | -12}}
    run: BSTART.SFU TROWEXPANDSUB, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=2x131 repeat pad=-128 | 75 46 87 78 60 58 67 | -16 60 39 20 51 5 6}}
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 valid=19x2 repeat | 0.75 1.5 | -2.5 0.75 | -2.5 -0.5 | -3 1.25 | 0.5 -3, U#1: E4M3 valid=19x1 repeat | -2.5 | 1.25 | 1.5 | 0.5 | -2}}
    run: BSTART.SFU TROWEXPANDSUB, E4M3; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 valid=19x2 repeat | 3.25 4 | -3.75 -0.5 | -4 -2 | -3.5 0.75 | 2.5 -1}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=131x2 repeat | 16 58 | 42 28 | 57 47 | 2 10 | 4 21, U#1: U8 pe_mask=0001 valid=131x1 repeat | 15 | 22 | 21 | 16 | 8}}
    run: BSTART.SFU TROWEXPANDSUB, U8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=131x2 repeat pad=255 | 1 43 | 20 6 | 36 26 | 242 250 | 252 13}}
  - name: no padding, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=32x4 repeat
         | 1.75 -0.75 -0.75 -1.25
         | -3 3.5 0.5 2.5
         | 2 1.5 1.25 2.5
         | -0.5 3 -3.5 -1.5
         | 0.75 -2.5 -1.25 -2
        U#1: E5M2 pe_mask=1000 valid=32x1 repeat | 0.75 | -2.5 | 3 | 1.25 | 1.75
    run: BSTART.SFU TROWEXPANDSUB, E5M2; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 pe_mask=1000 valid=32x4 repeat
         | 1 -1.5 -1.5 -2
         | -0.5 6 3 5
         | -1 -1.5 -1.75 -0.5
         | -1.75 1.75 -5 -3
         | -1 -4 -3 -4
  - name: one column, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0010 | -3 | 2 | 1.75 | -0.75 | -3.5 | -3, U#1: FP64 pe_mask=0010 | -0.5 | -2.5 | -1.75 | -1.5 | -2 | -0.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 pad=0x7fefffffffffffff | -2.5 | 4.5 | 3.5 | 0.75 | -1.5 | -2.5}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=3x9 repeat
         | -32 28 39 -12 -2 -52 -49
         | 59 -41 25 42 -34 -47 5
         | 54 57 56 -10 44 17 -21
        U#1: S64 pe_mask=1100 | -8 | -36 | 54
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1100 valid=3x9 repeat
         | -24 36 47 -4 6 -44 -41
         | 95 -5 61 78 2 -11 41
         | 0 3 2 -64 -10 -37 -75
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 valid=2x33 repeat | 23 17 22 33 36 16 11 | 35 38 45 56 28 34 14, U#1: U64 | 57 | 14}}
    run: BSTART.SFU TROWEXPANDSUB, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U64 valid=2x33 repeat pad=0
         | 0xffffffffffffffde 0xffffffffffffffd8 0xffffffffffffffdd 0xffffffffffffffe8 0xffffffffffffffeb 0xffffffffffffffd7 0xffffffffffffffd2
         | 21 24 31 42 14 20 0
  - name: past 64 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=1x67 repeat | -4 -35 -27 9 51 -34 28, U#1: S64 pe_mask=1110 | -37}}
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=1x67 repeat pad=0 | 33 2 10 46 88 3 65}}
  - name: past 128 columns, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x131 repeat | 2 -2.5 -1.75 3 1.25 -0.75 -0.5, U#1: FP64 pe_mask=1110 | -1.75}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1110 valid=1x131 repeat | 3.75 -0.75 0 4.75 3 1 1.25}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=131x1 repeat | 6 | 51 | 36 | 47 | 24, U#1: U64 pe_mask=0100 valid=131x1 repeat | 40 | 30 | 14 | 9 | 57}}
    run: BSTART.SFU TROWEXPANDSUB, U64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=131x1 repeat pad=0 | 0xffffffffffffffde | 21 | 22 | 38 | 0xffffffffffffffdf}}
  - name: an odd shape in wide rows, in S64
    given: {tiles: {T#1: S64 shape=4x32 pe_mask=0001 | 41 4 37 -30 -53 | -14 51 -24 -45 32 | -6 -59 2 21 -44, U#1: S64 pe_mask=0001 | -31 | -40 | 44}}
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 shape=4x32 pe_mask=0001 pad=0x8000000000000000 | 72 35 68 1 -22 | 26 91 16 -5 72 | -50 -103 -42 -23 -88}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100
         | -1.25 -2.5 1.25 -0.75
         | -0.75 2.5 3.5 -3
         | -3 -2 -0.5 1.5
         | 2 -1.75 -1.75 -3.5
        U#1: FP64 pe_mask=0100 | 2 | 3 | 0.5 | 1.5
    run: BSTART.SFU TROWEXPANDSUB, FP64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0100
         | -3.25 -4.5 -0.75 -2.75
         | -3.75 -0.5 0.5 -6
         | -3.5 -2.5 -1 1
         | 0.5 -3.25 -3.25 -5
  - name: one row, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 0.75 1.5 -0.5 1.75 3 1.25, U#1: FP16 | 1.5}}
    run: BSTART.SFU TROWEXPANDSUB, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | -0.75 0 -2 0.25 1.5 -0.25}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 52 | 29 | 22 | 3 | 26 | 52, U#1: U16 pe_mask=1000 | 23 | 5 | 51 | 28 | 46 | 23}}
    run: BSTART.SFU TROWEXPANDSUB, U16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 pad=0 | 29 | 24 | 65507 | 65511 | 65516 | 29}}
  - name: past 32 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=2x33 repeat
         | -2 0.5 -1.25 1.5 0.5 -3 1.75
         | -0.75 3 -0.75 1.25 3.5 2.5 1.75
        U#1: BF16 pe_mask=1100 | 2.5 | -3.5
    run: BSTART.SFU TROWEXPANDSUB, BF16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100 valid=2x33 repeat pad=0
         | -4.5 -2 -3.75 -1 -2 -5.5 -0.75
         | 2.75 6.5 2.75 4.75 7 6 5.25
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0010 valid=1x67 repeat | 3 52 36 -17 -48 45 19, U#1: S16 pe_mask=0010 | -57}}
    run: BSTART.SFU TROWEXPANDSUB, S16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=1x67 repeat pad=32767 | 60 109 93 40 9 102 76}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=2x131 repeat | 32 52 45 25 59 2 47 | 11 38 7 33 35 5 29, U#1: U16 pe_mask=0010 | 36 | 53}}
    run: BSTART.SFU TROWEXPANDSUB, U16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=0010 valid=2x131 repeat pad=65535
         | 65532 16 9 65525 23 65502 11
         | 65494 65521 65490 65516 65518 65488 65512
  - name: past 128 rows, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=131x2 repeat | 2.5 3 | -0.75 1.5 | 1.25 3.5 | 3.5 1.75 | -1.5 2
        U#1: FP16 pe_mask=1100 valid=131x1 repeat | -0.75 | 1.5 | -3 | 0.5 | 2
    run: BSTART.SFU TROWEXPANDSUB, FP16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1100 valid=131x2 repeat pad=-65504 | 3.25 3.75 | -2.25 0 | 4.25 6.5 | 3 1.25 | -3.5 0}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 | -47 7 -25 -56 28 | 20 45 4 -29 27 | -32 -19 -10 -41 -51, U#1: S16 | -29 | 43 | 13}}
    run: BSTART.SFU TROWEXPANDSUB, S16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=4x32 | -18 36 4 -27 57 | -23 2 -39 -72 -16 | -45 -32 -23 -54 -64}}
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -1.25 1.5 -2 0.5
         | 2.5 0.75 0.75 3.5
         | 3 3.5 -2.5 1.75
         | 3 -1.25 -3 2
         | 0.5 2 -3.5 2.5
        U#1: BF16 pe_mask=1110 valid=16x1 repeat | 1.75 | 1.25 | -2 | 1.5 | 0.5
    run: BSTART.SFU TROWEXPANDSUB, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -3 -0.25 -3.75 -1.25
         | 1.25 -0.5 -0.5 2.25
         | 5 5.5 -0.5 3.75
         | 1.5 -2.75 -4.5 0.5
         | 0 1.5 -4 2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 2 38 9 44 24 32 33 | 40 3 37 42 6 8 51, U#1: U8 | 46 | 53}}
    run: BSTART.SFU TROWEXPANDSUB, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 212 248 219 254 234 242 243 | 243 206 240 245 209 211 254}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 26 | 39 | 48 | 43 | 23, U#1: U16 valid=1031x1 repeat | 5 | 59 | 13 | 19 | 30}}
    run: BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 21 | 65516 | 35 | 24 | 65529}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.25 1.5 0.5 1.75 1.5 -1.75 3
         | -3.5 1.75 -1.25 -2.5 0.75 2 -1.5
         | 0.75 -2 2 3 -1.5 2 -3
         | 0.5 -2.5 -3.5 3.5 1.25 -0.5 -0.5
         | -2.5 0.75 -2.5 0.75 1.25 -3 -3.5
        U#1: FP16 valid=37x1 repeat | -0.5 | 3.5 | 0.75 | 2.5 | 1.5
    run: BSTART.SFU TROWEXPANDSUB, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -0.75 2 1 2.25 2 -1.25 3.5
         | -7 -1.75 -4.75 -6 -2.75 -1.5 -5
         | 0 -2.75 1.25 2.25 -2.25 1.25 -3.75
         | -2 -5 -6 1 -1.25 -3 -3
         | -4 -0.75 -4 -0.75 -0.25 -4.5 -5
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.25 -2.5 -2.5 -1.75 -0.75 3.5 -2.5
         | -3 -0.75 3.5 1.75 -0.5 -1.75 -1.25
         | -3 -1.5 0.5 -1.25 0.75 -2.5 -1.25
         | -2 0.5 -3.5 1.5 3 0.75 -3
         | -1.5 2 2 3.5 -1.75 2 -0.5
        U#1: FP32 valid=16x1 repeat | -1.5 | -3.5 | -2 | -1.25 | 0.75
    run: BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0.25 -1 -1 -0.25 0.75 5 -1
         | 0.5 2.75 7 5.25 3 1.75 2.25
         | -1 0.5 2.5 0.75 2.75 -0.5 0.75
         | -0.75 1.75 -2.25 2.75 4.25 2 -1.75
         | -2.25 1.25 1.25 2.75 -2.5 1.25 -1.25
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | -22 -42 -49 31 3 48 12
         | 27 39 -19 24 -59 -32 23
         | 56 -2 -6 43 36 -9 41
         | 38 35 -57 -11 14 -8 -52
         | -16 18 28 34 25 -13 37
        U#1: S32 pe_mask=0100 valid=127x1 repeat | -15 | 39 | -58 | 13 | -38
    run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | -7 -27 -34 46 18 63 27
         | -12 0 -58 -15 -98 -71 -16
         | 114 56 52 101 94 49 99
         | 25 22 -70 -24 1 -21 -65
         | 22 56 66 72 63 25 75
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 34 -18 -46 | 55 15 44
        U#1: S16 | 14 | -29
      pes:
        1: {tiles: {T#1: S16 | 18 -4 -17 | 8 39 -40, U#1: S16 | 28 | 41}}
        2: {tiles: {T#1: S16 | -49 -34 -14 | 36 -48 17, U#1: S16 | 29 | -50}}
        3: {tiles: {T#1: S16 | -5 16 44 | -26 37 -39, U#1: S16 | -52 | -44}}
    expect:
      tiles:
        M#1: S16 | 20 -32 -60 | 84 44 73
      pes:
        1: {tiles: {M#1: S16 | -10 -32 -45 | -33 -2 -81}}
        2: {tiles: {M#1: S16 | -78 -63 -43 | 86 2 67}}
        3: {tiles: {M#1: S16 | 47 68 96 | 18 81 5}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -35 -41 17 | -51 -42 -59
        U#1: S16 | 26 | 13
      pes:
        1: {tiles: {T#1: S16 | -25 37 18 | -20 -33 31, U#1: S16 | 41 | 10}}
        2: {tiles: {T#1: S16 | -19 -40 41 | 6 34 -42, U#1: S16 | -53 | 11}}
        3: {tiles: {T#1: S16 | 44 53 -57 | -31 -2 -40, U#1: S16 | 5 | -41}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 39 48 -62 | 10 39 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 41 10 16 | 40 -11 -59, T#2: S16 | -50 | -8}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 91 60 66 | 48 -3 -51}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -50 | -8}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 14, U#1: S16 | -12}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -53 -11 50 14, U#1: S16 | -13}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -40 2 63 27}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 54 21 43 | -56 -4 51, U#1: S16 | -46 | 47}}
    run: BSTART.SFU TROWEXPANDSUB, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -30 -40 20 | 32 45 36, U#1: S16 layout=ColumnMajor | 16 | -11}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -30 -40 20 | 32 45 36, U#1: S16 | 16 | -11}}
    run: *run8
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 1 | 1 1 0, U#1: U8 | 3 | 41}}
    run: *run9
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 12 3 55 | 7 53 24, U#1: PRED shape=128x1 | 1 | 1}}
    run: *run9
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -30 -40 20 | 32 45 36, U#1: S16 | 16 | -11}}
    run: BSTART.SFU TROWEXPANDSUB, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -85 11 -92 | 4 51 -11}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | -44 52 -51 | -26 21 -41, U#1: S16 shape=128x1 | 41 | -30}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -44 52 -51 | -26 21 -41, U#1: S16 pad=1 | 41 | -30}}
