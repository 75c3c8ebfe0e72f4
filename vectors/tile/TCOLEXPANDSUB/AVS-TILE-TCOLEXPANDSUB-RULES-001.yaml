id: AVS-TILE-TCOLEXPANDSUB-RULES-001
summary: "TCOLEXPANDSUB: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -12 -2 25 | 26 37 29, U#1: S16 | -7 -21 47}}
  expect: {tiles: {M#1: S16 | -5 19 -22 | 33 58 -18}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d7c6e219d08832c, GLOBAL_PTR: 0x3f16daf0aeba979e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe7336848d62699a6, ETEMP_ACR0: 0xa1d7614b2a34473e, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -5 19 -22 | 33 58 -18}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | nan}}
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TCOLEXPANDSUB, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: snan 1.5, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | snan, U#1: FP64 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: FP64 | nan}}
  - name: 1.5 nan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 0x7fc00001}}
    run: &run2 BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | snan}}
    run: &run3 BSTART.SFU TCOLEXPANDSUB, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: TF32 | nan}}
  - name: 0 0, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 pad=snan | 0}}
    expect: {tiles: {M#1: FP16 | 0}}
  - name: 1.5 max, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 57344}}
    run: *run1
    expect: {flags: overflow inexact, tiles: {M#1: E5M2 | -57344}}
  - name: inf inf, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | inf, U#1: FP16 pad=snan | inf}}
    expect: {flags: invalid underflow, tiles: {M#1: FP16 | nan}}
  - name: an even subnormal exactly, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 2e-5, U#1: E5M2 pad=snan | -2e-5}}
    run: *run1
    expect: {tiles: {M#1: E5M2 | 3e-5}}
  - name: even GRS 001, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0x4063f3ed, U#1: FP32 pad=snan | 0x3eb6af07}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x404d1e0c}}
  - name: the greatest and under half, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x7f612000, U#1: TF32 pad=snan | 0xfdf62000}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {M#1: TF32 | 0x7f7fe000}}
  - name: the greatest and half, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 112, U#1: FP16 pad=snan | -65408}}
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    expect: {tiles: {M#1: FP16 | nan}}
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
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 | 0*71 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: *run2
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run2
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    run: *run2
    expect: {flags: inexact, tiles: {M#1: FP32 | 0xff7fffff}}
  - name: the greatest and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7ee47cdf, U#1: FP32 | 0xff0dc190}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 | 0*71 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 3, U#1: S16 | 47 40 -49}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 3 -34 -21 | 8 39 2, U#1: S16 shape=16x4 | 47}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 47, U#1: S64 | 14}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -25, U#1: S32 | 5}}
    run: BSTART.SFU TCOLEXPANDSUB, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 8, U#1: S16 | -35}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -58, U#1: S8 | -41}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 39, U#1: U64 | 58}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 29, U#1: U32 | 22}}
    run: BSTART.SFU TCOLEXPANDSUB, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 53, U#1: U16 | 55}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 3, U#1: U8 | 24}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | -3, U#1: FP64 | -1.75}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 57 -49 -54 | -26 -32 -41, U#1: S16 | 2 -5 13}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U32
    given: {tiles: {U#1: U32 | 21 44 41}}
    run: &run4 BSTART.SFU TCOLEXPANDSUB, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in FP16
    given: {tiles: {T#1: FP16 | 0.75 0.5 2 | 3 -1.5 1.75}}
    run: &run5 BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U8 | 6 51 44 | 12 24 _, U#1: U8 | 3 35 18}}
    run: &run6 BSTART.SFU TCOLEXPANDSUB, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: BF16 | 2 1.5 -3 | 1.75 0.75 -0.5, U#1: BF16 | 1.25 -1.75 _}}
    run: &run7 BSTART.SFU TCOLEXPANDSUB, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U32
    given: {tiles: {T#1: U32 layout=ColumnMajor | 15 58 14 | 57 9 49, U#1: U32 | 38 29 24}}
    run: *run4
  - name: the second source by columns, in HF32
    given: {tiles: {T#1: HF32 | 1.75 0.5 2.5 | -2 1.5 -3.5, U#1: HF32 layout=ColumnMajor | -0.75 1.5 2}}
    run: &run8 BSTART.SFU TCOLEXPANDSUB, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 layout=NZ | -12 6 -49 | -25 -18 -51, U#1: S8 | -37 36 -35}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 | 3.5 -2.5 1.25 | 2 -1.5 0.5, U#1: FP32 layout=NZ | 3 2.5 0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U16 | 34 21 44 | 28 50 11, U#1: U32 | 42 27 54}}
  cases:
  - name: the first source of another type, in U32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 8.3e-44 1.3e-44 6.6e-44 | 1.4e-44 6.4e-44 4.6e-44}}
    run: *run4
  - name: the second source of another type, in U16
    breaks: source-type
    given: {tiles: {U#1: FP16 | 9.5e-7 1.8e-6 3.04e-6}}
    run: &run9 BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in S16
    given: {tiles: {T#1: S16 | -52 22 -25 | 27 -51 2 | 27 -51 2, U#1: S16 | -45 29 -20}}
  - name: the second source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | -0.75 2.5 1.75 | 3.5 -1.5 -2, U#1: HF32 | 0.75 2 0.5 | 0.75 2 0.5}}
    run: *run8
  - name: the first source with another valid column, in U64
    given: {tiles: {T#1: U64 | 19 7 2 2 | 17 47 56 56, U#1: U64 | 23 10 21}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | 2.5 -1.75 -0.75 | 1.25 3 2, U#1: BF16 | -2 0.75 1.75 1.75}}
    run: *run7
  - name: the first source with a valid column fewer, in U8
    given: {tiles: {T#1: U8 shape=32x4 pad=1 | 30 15 | 32 20, U#1: U8 | 22 5 8}}
    run: *run6
  - name: the second source with a valid column fewer, in TF32
    given: {tiles: {T#1: TF32 | 1.25 -1.75 -2 | 1.5 0.75 -0.5, U#1: TF32 shape=8x4 pad=0x00000001 | 1.75 0.5}}
    run: &run10 BSTART.SFU TCOLEXPANDSUB, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given: {tiles: {T#1: S64 shape=4x8 | 43 -56 24 | 11 20 38, U#1: S64 | -4 -23 -16}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 | -0.75 -3.5 0.5 | 3 -2 -1.25, U#1: FP64 shape=4x8 | 0.5 1.75 1.25}}
    run: BSTART.SFU TCOLEXPANDSUB, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=32x4 | -1.5 -2.5 0.5 | 0.75 -2 -3, U#1: FP16 | 0.75 1.5 -2}}
    run: *run5
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | -2 1.25 -3.5 | -1.5 0.75 0.5, U#1: E4M3 | -1.25 2 -3}}
    run: BSTART.SFU TCOLEXPANDSUB, E4M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in E5M2
    given: {tiles: {T#1: E5M2 | 2.5 -3 0.5 | 1.5 -1.25 -0.75, U#1: E5M2 | 1.5 1.25 -1.75}}
    run: BSTART.SFU TCOLEXPANDSUB, E5M2; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | 42 -44 -58 | 30 26 -50, U#1: S8 | 25 -57 28}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 | 59 9 47 | 10 46 33}}
    run: BSTART.SFU TCOLEXPANDSUB, U32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {U#1: U16 | 16 30 51}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | -52 22 -25 | 27 -51 2, U#1: S16 | -45 29 -20}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in HF32
    given: {tiles: {T#1: HF32 | -0.75 2.5 1.75 | 3.5 -1.5 -2, U#1: HF32 | 0.75 2 0.5}}
    run: BSTART.SFU TCOLEXPANDSUB, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 30 15 9 | 32 20 14, U#1: U8 | 22 5 8}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -0.75 2.5 1.75 | 3.5 -1.5 0xbf400800, U#1: HF32 | 0.75 2 0.5}}
    run: *run8
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 1.25 -1.75 -2 | 1.5 0.75 -0.5, U#1: TF32 | 1.75 0.5 0x3fe01000}}
    run: *run10
  - name: the first destination of twice the size, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=2x128 | -1.25 2 -1.75 | -3.5 -0.5 2.5, U#1: E4M3 shape=1x128 | 2 1.75 0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, E4M3; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: HF32 | 2.5 -1.75 1.25 | 0.5 0.75 3.5, U#1: HF32 | -2 -1.25 0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, HF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {tiles: {T#1: FP16 | -2 3.5 2.5 | 1.25 0.5 1.5, U#1: FP16 | 0.75 -1.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | -1.75 -0.75 -1.5, U#1: FP32 pad=0 | 1.25 -3.5 -3}}
  cases:
  - name: FP32 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | -3 2.75 1.5}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | -3 2.75 1.5}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | -3 2.75 1.5}}
  - name: FP32 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -3 2.75 1.5}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | 9 -20 -10, U#1: S16 pad=0 | -4 15 -38}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 13 -35 28}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 1.25 -0.75 -3.5, U#1: TF32 pad=0 | -3 -1.5 -3.5}}
    run: BSTART.SFU TCOLEXPANDSUB, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 4.25 0.75 0}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 16 51 41, U#1: U64 pad=0xffffffffffffffff | 41 42 10}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 0xffffffffffffffe7 9 31}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 59 27 28, U#1: U32 pad=0 | 51 2 23}}
    run: BSTART.SFU TCOLEXPANDSUB, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 8 25 5}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | 1.5 -1.75 2.5, U#1: FP64 pad=0x7fefffffffffffff | 1.75 -0.5 2.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | -0.25 -1.25 0}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=0 | 0.5 -3.5 -3, U#1: BF16 pad=0 | 0.75 -3 -3.5}}
    run: BSTART.SFU TCOLEXPANDSUB, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | -0.25 -0.5 0.5}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 13 22 21, U#1: U8 pad=255 | 49 15 32}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 220 7 245}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 56 51 -31, U#1: S64 pad=0 | 26 -41 -3}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 30 92 -28}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0 | 2 3.5 -0.5, U#1: HF32 pad=0x7f7ff000 | 0.75 3 2.5}}
    run: BSTART.SFU TCOLEXPANDSUB, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 1.25 0.5 -3}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | 0.5 1.25 -3.5, U#1: FP16 pad=0 | 1.5 -1.25 2.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | -1 2.5 -6}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | 1.75 3 2, U#1: E5M2 pad=57344 | -1.75 0.5 2.5}}
    run: BSTART.SFU TCOLEXPANDSUB, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=-57344 | 3.5 2.5 -0.5}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 4 -15 -8, U#1: S32 pad=0x7fffffff | -20 35 -38}}
    run: BSTART.SFU TCOLEXPANDSUB, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | 24 -50 30}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | -1.5 3 -2, U#1: E4M3 pad=448 | -3.5 3 -0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=-448 | 2 0 -1.25}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 35 52 47, U#1: U16 pad=65535 | 38 36 41}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 65533 16 6}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=0 | 46 19 39, U#1: S8 pad=127 | 52 -9 55}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | -6 28 -16}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 38 15 19 | -32 2 -51, U#1: S16 | 36 -49 31}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -26 -50 31 | -16 33 -25, U#1: S16 | -43 -2 3}}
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
    expect: {tiles: {M#1: S16 | 17 -48 28 | 27 35 -28}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -36 58, U#1: S16 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -28 80}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -36 58, U#1: S16 shape=128x2 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -28 80}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -36 58, M#1: S16 shape=256x2 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -28 80}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -36 58, N#1: S16 shape=1024x2 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -28 80}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -8 -22, N#1: S16 shape=2048x2 pe_mask=1000 | -36 58}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -28 80}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -36 58, U#1: S16 shape=4096x2 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -28 80}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -36 58, M#1: S16 shape=8192x2 pe_mask=1000 | -8 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -28 80}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given: {tiles: {T#1: S64 | 55, U#1: S64 | -16}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0 | 71}}
  - name: one row, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1100 | 0.75 0.5 -1.75 2.5 -3.5 1.5, U#1: FP64 pe_mask=1100 | 3 -2.5 1.5 -3.5 -0.5 -2}}
    run: BSTART.SFU TCOLEXPANDSUB, FP64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1100 | -2.25 3 -3.25 6 -3 3.5}}
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=2x19 repeat | 8 51 13 35 10 29 38 | 36 12 30 46 42 21 20, U#1: U64 pe_mask=0100 valid=1x19 repeat | 13 55 45 9 34 18 10}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0100 valid=2x19 repeat pad=0xffffffffffffffff
         | 0xfffffffffffffffb 0xfffffffffffffffc 0xffffffffffffffe0 26 0xffffffffffffffe8 11 28
         | 23 0xffffffffffffffd5 0xfffffffffffffff1 37 8 3 10
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=2x33 repeat
         | -3 -1.25 -1.25 3.5 2 2.5 -0.75
         | 1.75 -2.5 -3.5 1.5 0.75 -0.5 1.75
        U#1: FP64 pe_mask=0001 valid=1x33 repeat | -3.5 2 -1.75 0.5 3 1.5 0.75
    run: BSTART.SFU TCOLEXPANDSUB, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0001 valid=2x33 repeat pad=0xffefffffffffffff | 0.5 -3.25 0.5 3 -1 1 -1.5 | 5.25 -4.5 -1.75 1 -2.25 -2 1}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=1x131 repeat | 2 -28 24 38 -58 56 12, U#1: S64 pe_mask=1110 valid=1x131 repeat | 15 28 30 -24 -21 -53 19}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=1x131 repeat pad=0x7fffffffffffffff | -13 -56 -6 62 -37 109 -7}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=19x2 repeat | 33 28 | 22 39 | 57 51 | 18 38 | 16 19, U#1: U64 pe_mask=0010 | 49 54}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0010 valid=19x2 repeat
         | 0xfffffffffffffff0 0xffffffffffffffe6
         | 0xffffffffffffffe5 0xfffffffffffffff1
         | 8 0xfffffffffffffffd
         | 0xffffffffffffffe1 0xfffffffffffffff0
         | 0xffffffffffffffdf 0xffffffffffffffdd
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=131x1 repeat | 57 | -29 | 4 | -58 | -52, U#1: S64 pe_mask=1000 | -59}}
    run: BSTART.SFU TCOLEXPANDSUB, S64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 valid=131x1 repeat pad=0x8000000000000000 | 116 | 30 | 63 | 1 | 7}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0010
         | 1.25 -1.5 -1.75 -3.5
         | -1.5 0.5 -2 0.75
         | -2 -0.5 -2.5 3.5
         | -0.75 1.25 2.5 -3
        U#1: FP64 pe_mask=0010 | 0.75 -3.5 2 -2.5
    run: BSTART.SFU TCOLEXPANDSUB, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010
         | 0.5 2 -3.75 -1
         | -2.25 4 -4 3.25
         | -2.75 3 -4.5 6
         | -1.5 4.75 0.5 -0.5
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 | 3, U#1: S8 pe_mask=1100 | -47}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 pad=127 | 50}}
  - name: past 8 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=3x9 repeat
         | -1.5 2.5 3.5 2 -1.25 -0.5 -2
         | 1.75 3.5 -0.5 0.75 1.75 -1.5 -1.5
         | -1.25 1.75 2 -3 -0.75 -0.75 -3
        U#1: E4M3 pe_mask=0100 | 2 -0.75 -1.25 3 -2.5 -0.5 -1.5 2 -0.75
    run: BSTART.SFU TCOLEXPANDSUB, E4M3; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=0100 valid=3x9 repeat pad=-448
         | -3.5 3.25 5 -1 1.25 0 -0.5
         | -0.25 4 0.75 -2.25 4 -1 0
         | -3.25 2.5 3.25 -6 1.75 -0.25 -1.5
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 valid=2x19 repeat | 39 9 32 47 46 45 27 | 20 11 51 28 29 58 41, U#1: U8 pe_mask=1110 valid=1x19 repeat | 7 29 13 44 52 3 54}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=2x19 repeat | 32 236 19 3 250 42 229 | 13 238 38 240 233 55 243}}
  - name: past 32 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=2x33 repeat
         | 0.75 -3 2.5 0.5 1.5 -1.75 -3.5
         | -1.5 1.75 -2 -1.25 2 2.5 0.75
        U#1: E5M2 valid=1x33 repeat | -1.75 -1.25 -2.5 3 0.75 -0.5 -1.5
    run: BSTART.SFU TCOLEXPANDSUB, E5M2; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 valid=2x33 repeat pad=0 | 2.5 -1.75 5 -2.5 0.75 -1.25 -2 | 0.25 3 0.5 -4 1.25 3 2}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=2x131 repeat | 36 18 50 16 48 21 59 | 58 14 39 34 7 45 8, U#1: U8 pe_mask=0001 valid=1x131 repeat | 7 20 33 38 43 52 53}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=2x131 repeat pad=0 | 29 254 17 234 5 225 6 | 51 250 6 252 220 249 211}}
  - name: past 16 rows, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1000 valid=19x2 repeat | 3 0.75 | 3.5 -2.5 | -1.5 2 | 0.5 -1.5 | -1.25 -0.75, U#1: E5M2 pe_mask=1000 | 3 1.25}}
    run: BSTART.SFU TCOLEXPANDSUB, E5M2; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=1000 valid=19x2 repeat pad=-57344 | 0 -0.5 | 0.5 -4 | -4 0.75 | -2.5 -3 | -4 -2}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=131x2 repeat | 2.5 1.5 | -3.5 -1.75 | 3 2 | 2.5 1.75 | -3.5 2, U#1: E4M3 pe_mask=1110 | 1.5 0.5}}
    run: BSTART.SFU TCOLEXPANDSUB, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=1110 valid=131x2 repeat pad=448 | 1 1 | -5 -2.25 | 1.5 1.5 | 1 1.25 | -5 1.5}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=32x4 repeat
         | -50 -8 25 -7
         | 47 56 -10 14
         | 21 31 11 46
         | 53 -15 -29 40
         | 22 -35 -44 -55
        U#1: S8 pe_mask=0100 | -43 17 -58 -59
    run: BSTART.SFU TCOLEXPANDSUB, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0100 valid=32x4 repeat
         | -7 -25 83 52
         | 90 39 48 73
         | 64 14 69 105
         | 96 -32 29 99
         | 65 -52 14 4
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1100 | 3 | 1.75 | 2 | -0.75 | -1.25 | 3, U#1: TF32 pe_mask=1100 | -1.25}}
    run: BSTART.SFU TCOLEXPANDSUB, TF32; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1100 pad=0xff7fe000 | 4.25 | 3 | 3.25 | 0.5 | 0 | 4.25}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=3x9 repeat
         | -14 -22 -26 45 -59 31 -37
         | 40 -29 -21 3 -55 -36 38
         | -18 4 -24 33 -43 51 -6
        U#1: S32 pe_mask=1000 | 9 -32 54 -38 -24 -49 -51 9 -32
    run: BSTART.SFU TCOLEXPANDSUB, S32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=3x9 repeat pad=0x7fffffff
         | -23 10 -80 83 -35 80 14
         | 31 3 -75 41 -31 13 89
         | -27 36 -78 71 -19 100 45
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=2x33 repeat | 37 11 55 30 8 17 13 | 53 41 42 27 49 3 38, U#1: U32 pe_mask=0010 valid=1x33 repeat | 14 29 39 12 20 8 27}}
    run: BSTART.SFU TCOLEXPANDSUB, U32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010 valid=2x33 repeat
         | 23 0xffffffee 16 18 0xfffffff4 9 0xfffffff2
         | 39 12 3 15 29 0xfffffffb 11
  - name: past 64 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=1x67 repeat | 3.5 0.75 3 -2 -1.75 -0.5 2.5, U#1: FP32 pe_mask=0001 valid=1x67 repeat | -0.5 1.25 -2 -1.5 -1.75 2.5 3.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0001 valid=1x67 repeat pad=0 | 4 -0.5 5 -0.5 0 -3 -1}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x131 repeat | 0.75 3.5 1.25 2 2.5 -3 1.75, U#1: HF32 valid=1x131 repeat | -2.5 -1.75 3.5 3 -0.75 1.25 0.5}}
    run: BSTART.SFU TCOLEXPANDSUB, HF32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 valid=1x131 repeat pad=0xff7ff000 | 3.25 5.25 -2.25 -1 3.25 -4.25 1.25}}
  - name: past 128 rows, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=131x1 repeat | -3 | 1.5 | -1.25 | 2 | -0.75, U#1: HF32 pe_mask=0010 | -3}}
    run: BSTART.SFU TCOLEXPANDSUB, HF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0010 valid=131x1 repeat | 0 | 4.5 | 1.75 | 5 | 2.25}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 shape=4x32 pe_mask=0100 | 35 15 49 59 29 | 33 23 2 22 54 | 50 34 28 57 18, U#1: U32 shape=1x32 pe_mask=0100 | 6 52 20 28 51}}
    run: BSTART.SFU TCOLEXPANDSUB, U32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x32 pe_mask=0100 pad=0xffffffff
         | 29 0xffffffdb 29 31 0xffffffea
         | 27 0xffffffe3 0xffffffee 0xfffffffa 3
         | 44 0xffffffee 8 29 0xffffffdf
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1000 valid=8x4 repeat
         | 3.5 1.5 -0.5 3.5
         | 3 -1.5 -2.5 -0.5
         | 3.5 2 1.75 0.5
         | -3 0.75 0.75 -1.5
         | -2.5 -1.25 -2.5 0.75
        U#1: TF32 pe_mask=1000 | -1.5 1.75 -3.5 2
    run: BSTART.SFU TCOLEXPANDSUB, TF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1000 valid=8x4 repeat
         | 5 -0.25 3 1.5
         | 4.5 -3.25 1 -2.5
         | 5 0.25 5.25 -1.5
         | -1.5 -1 4.25 -3.5
         | -1 -3 1 -1.25
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0001 | -2.5 -2 -3 1.25 -3.5 0.5, U#1: BF16 pe_mask=0001 | 0.5 -1.5 3 1.25 3.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDSUB, BF16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=0001 pad=0 | -3 -0.5 -6 0 -7 2.25}}
  - name: one column, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 0.5 | 0.75 | -2 | 1.5 | 1.75 | 0.5, U#1: FP16 | -3.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 4 | 4.25 | 1.5 | 5 | 5.25 | 4}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=2x33 repeat | 20 14 33 25 58 21 48 | 59 10 54 32 3 7 36, U#1: U16 pe_mask=1100 valid=1x33 repeat | 32 45 40 14 52 16 41}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1100 valid=2x33 repeat pad=65535
         | 65524 65505 65529 11 6 5 7
         | 27 65501 14 18 65487 65527 65531
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 valid=1x67 repeat | -9 49 -35 -22 50 -5 26, U#1: S16 pe_mask=1110 valid=1x67 repeat | -12 -37 -11 24 33 -15 -22}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 valid=1x67 repeat pad=-32768 | 3 86 -24 -46 17 10 48}}
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | -2 1.5 -3 -0.5 -1.75 -3.5 2.5
         | 0.75 3.5 -1.25 1.75 -1.5 -2.5 0.5
        U#1: FP16 pe_mask=1000 valid=1x131 repeat | -1.75 -2.5 -2 0.75 1.5 -1.25 -0.5
    run: BSTART.SFU TCOLEXPANDSUB, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 valid=2x131 repeat pad=0 | -0.25 4 -1 -1.25 -3.25 -2.25 3 | 2.5 6 0.75 1 -3 -1.25 1}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 valid=131x2 repeat | 23 38 | 2 45 | 39 8 | 9 12 | 22 17, U#1: U16 pe_mask=0100 | 19 45}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=131x2 repeat pad=0 | 4 65529 | 65519 0 | 20 65499 | 65526 65503 | 3 65508}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 | 44 -55 53 -31 -47 | 48 46 9 -50 11 | 43 8 37 -36 -41, U#1: S16 shape=2x32 | 3 -4 -36 -27 2}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=4x32 | 41 -51 89 -4 -49 | 45 50 45 -23 9 | 40 12 73 -9 -43}}
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -2 1.5 -3.5 0.5
         | 3.5 -1.5 -3 2
         | 2 0.75 -3.5 1.75
         | 1.25 0.75 1.25 -0.75
         | 2.5 2.5 -1.5 0.5
        U#1: BF16 pe_mask=1110 | -1.75 3 0.75 -3.5
    run: BSTART.SFU TCOLEXPANDSUB, BF16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1110 valid=16x4 repeat
         | -0.25 -1.5 -4.25 4
         | 5.25 -4.5 -3.75 5.5
         | 3.75 -2.25 -4.25 5.25
         | 3 -2.25 0.5 2.75
         | 4.25 -0.5 -2.25 4
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 49 32 9 33 34 40 16 | 15 28 42 45 58 3 25, U#1: U8 valid=1x1031 repeat | 29 7 40 16 49 38 41}}
    run: BSTART.SFU TCOLEXPANDSUB, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 20 25 225 17 241 2 231 | 242 21 2 29 9 221 240}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 6 | 49 | 56 | 41 | 18, U#1: U16 | 22}}
    run: BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 65520 | 27 | 34 | 19 | 65532}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.75 2 -3.5 1.5 -1.5 1.25 0.5
         | 3 -0.75 2.5 -1.75 0.5 1.25 0.75
         | -0.75 3 -0.5 3.5 -1.5 -2.5 0.75
         | -2 3 -0.5 2.5 -3.5 -1.75 -3.5
         | 1.75 -1.25 -3 -2 -2 -1.25 1.5
        U#1: FP16 valid=1x43 repeat | 3.5 -2 1.75 0.5 -2.5 -1.25 -1.5
    run: BSTART.SFU TCOLEXPANDSUB, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -1.75 4 -5.25 1 1 2.5 2
         | -0.5 1.25 0.75 -2.25 3 2.5 2.25
         | -4.25 5 -2.25 3 1 -1.25 2.25
         | -5.5 5 -2.25 2 -1 -0.5 -2
         | -1.75 0.75 -4.75 -2.5 0.5 0 3
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.5 -3 0.75 0.75 2.5 2 1.75
         | 1.5 0.5 -2.5 -1.75 1.5 1.5 3
         | -1.75 1.25 1.25 2 -3 1.75 -0.5
         | -0.75 0.5 -1.25 3.5 2 3.5 -1.5
         | 2 -3.5 -1.25 0.75 2.5 -2.5 3
        U#1: FP32 valid=1x128 repeat | 1.75 -1.5 2 -3.5 0.5 1.25 -3
    run: BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -2.25 -1.5 -1.25 4.25 2 0.75 4.75
         | -0.25 2 -4.5 1.75 1 0.25 6
         | -3.5 2.75 -0.75 5.5 -3.5 0.5 2.5
         | -2.5 2 -3.25 7 1.5 2.25 1.5
         | 0.25 -2 -3.25 4.25 2 -3.75 6
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 33 3 -50 31 7 -45 -55
         | 26 -40 27 12 49 -38 36
         | 20 32 -52 -59 -28 54 -17
         | 42 46 -2 -39 25 37 -4
         | -13 -11 21 10 -23 -53 -14
        U#1: S32 pe_mask=0100 valid=1x125 repeat | -56 42 29 33 22 44 20
    run: BSTART.SFU TCOLEXPANDSUB, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | 89 -39 -79 -2 -15 -89 -75
         | 82 -82 -2 -21 27 -82 16
         | 76 -10 -81 -92 -50 10 -37
         | 98 4 -31 -72 3 -7 -24
         | 43 -53 -8 -23 -45 -97 -34
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 29 26 2 | -54 40 39
        U#1: S16 | -19 -56 10
      pes:
        1: {tiles: {T#1: S16 | -7 44 4 | -55 30 -23, U#1: S16 | 56 -22 17}}
        2: {tiles: {T#1: S16 | -49 -24 -45 | -9 13 -6, U#1: S16 | -36 15 18}}
        3: {tiles: {T#1: S16 | -37 9 51 | -48 2 -6, U#1: S16 | -49 14 -44}}
    expect:
      tiles:
        M#1: S16 | 48 82 -8 | -35 96 29
      pes:
        1: {tiles: {M#1: S16 | -63 66 -13 | -111 52 -40}}
        2: {tiles: {M#1: S16 | -13 -39 -63 | 27 -2 -24}}
        3: {tiles: {M#1: S16 | 12 -5 95 | 1 -12 38}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 9 -23 22 | 16 49 24
        U#1: S16 | -40 32 49
      pes:
        1: {tiles: {T#1: S16 | -12 -33 41 | 21 40 -11, U#1: S16 | -19 -39 46}}
        2: {tiles: {T#1: S16 | -38 24 12 | -18 44 -20, U#1: S16 | -39 17 14}}
        3: {tiles: {T#1: S16 | 5 35 -41 | -16 -4 47, U#1: S16 | -31 -39 29}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 7 6 -5 | 40 79 -57}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 15 21 -36 | 38 33 9, T#2: S16 | 28 14 -25}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -13 7 -11 | 10 19 34}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 28 14 -25}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 4, U#1: S16 | 37}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -23 7 12 -6, U#1: S16 | -36 10 2 7}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 13 -3 10 -13}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 3 29 31 | 14 38 50, U#1: S16 | -5 -57 -45}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 40 14 28 | -15 -4 -33, U#1: S16 layout=ColumnMajor | -23 -9 -14}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 40 14 28 | -15 -4 -33, U#1: S16 | -23 -9 -14}}
    run: *run9
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 1 0, U#1: U8 | 48 56 45}}
    run: *run6
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 32 38 42 | 57 39 2, U#1: PRED shape=32x4 | 0 0 1}}
    run: *run6
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 40 14 28 | -15 -4 -33, U#1: S16 | -23 -9 -14}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -13 -37 -24 | 15 15 -18}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 21 -25 -29 | 49 27 -23, U#1: S16 shape=32x4 | 34 12 -5}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 21 -25 -29 | 49 27 -23, U#1: S16 pad=1 | 34 12 -5}}
