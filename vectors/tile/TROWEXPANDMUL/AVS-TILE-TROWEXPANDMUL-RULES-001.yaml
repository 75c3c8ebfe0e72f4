id: AVS-TILE-TROWEXPANDMUL-RULES-001
summary: "TROWEXPANDMUL: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDMUL
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -57 48 -58 | -37 8 27, U#1: S16 | -10 | -37}}
  expect: {tiles: {M#1: S16 | 570 -480 580 | 1369 -296 -999}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe8ac76561c9e83ca, GLOBAL_PTR: 0xe11e613abccde5e8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf7ba69e1ff45574d, ETEMP_ACR0: 0x6fefae29bb4e56a3, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 570 -480 580 | 1369 -296 -999}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 0x7e01, U#1: FP16 pad=snan | 1.5}}
  - name: snan 1.5, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | snan, U#1: TF32 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TROWEXPANDMUL, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {M#1: TF32 | nan}}
  - name: 1.5 nan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 0x7fc00001}}
    run: &run2 BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | nan}}
  - name: 1.5 snan, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
    run: &run3 BSTART.SFU TROWEXPANDMUL, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: FP64 | nan}}
  - name: 0 0, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0, U#1: HF32 pad=snan | 0}}
    run: BSTART.SFU TROWEXPANDMUL, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0}}
  - name: 0 inf, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | inf}}
    run: &run4 BSTART.SFU TROWEXPANDMUL, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: E5M2 | nan}}
  - name: 1.5 max, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 65504}}
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: 1.5 tiny, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | 1e-41}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: TF32 | 2e-41}}
  - name: the greatest subnormal and over half, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x1fad, U#1: BF16 pad=snan | 1.6e-19}}
    run: BSTART.SFU TROWEXPANDMUL, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: BF16 | 0x0080}}
  - name: the greatest subnormal and half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0x9c, U#1: E5M2 pad=snan | -0.014}}
    run: *run4
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: E5M2 | 6e-5}}
  - name: an even subnormal exactly, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 0xa150, U#1: FP16 pad=snan | 0x9c00}}
    expect: {tiles: {M#1: FP16 | 0x02a8}}
  - name: zero and under half, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x9ccec000, U#1: TF32 pad=snan | 0x9d500000}}
    run: *run1
    expect: {flags: overflow underflow inexact, tiles: {M#1: TF32 | 0}}
  - name: even GRS 001, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0xbf154e0f, U#1: FP32 pad=snan | 0xbf6ed744}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x3f0b4c1e}}
  - name: the greatest and under half, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 0xdff3c6ce5524f343, U#1: FP64 pad=snan | 0xdfe9e3a2a73bf849}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {M#1: FP64 | 0x7fefffffffffffff}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 65504}}
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 6e-8}}
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 1e-7}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x1c00, U#1: FP16 | 0.01562}}
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0.946, U#1: FP16 | 0.756}}
    expect: {flags: inexact, tiles: {M#1: FP16 | 0.715}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 1)*71 | nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: *run2
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run2
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 1e-45}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 3e-45}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x9fd00000, U#1: FP32 | 0xa01d89d8}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x00800000}}
  - name: even GRS 001, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0xbf154e0f, U#1: FP32 | 0xbf6ed744}}
    run: *run2
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x3f0b4c1e}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 1)*71 | nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 28, U#1: S16 | 17 | 50}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 28 -21 -3 | 8 9 -58, U#1: S16 | 17}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 20, U#1: S64 | 13}}
    run: BSTART.SFU TROWEXPANDMUL, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 59, U#1: S32 | -13}}
    run: BSTART.SFU TROWEXPANDMUL, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -34, U#1: S16 | 43}}
    run: BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -25, U#1: S8 | -55}}
    run: BSTART.SFU TROWEXPANDMUL, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 34, U#1: U64 | 25}}
    run: BSTART.SFU TROWEXPANDMUL, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 13, U#1: U32 | 45}}
    run: BSTART.SFU TROWEXPANDMUL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 23, U#1: U16 | 2}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 14, U#1: U8 | 47}}
    run: BSTART.SFU TROWEXPANDMUL, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 1.5, U#1: FP64 | 3.5}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 9 -18 -33 | 15 -57 -39, U#1: S16 | 41 | -24}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    given: {tiles: {U#1: S64 | -22 | -25}}
    run: &run5 BSTART.SFU TROWEXPANDMUL, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U8
    given: {tiles: {T#1: U8 | 12 44 32 | 52 34 20}}
    run: &run6 BSTART.SFU TROWEXPANDMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | 2 2.5 -1.75 | -1.5 -0.75 _, U#1: E5M2 | 1.5 | 1.25}}
    run: BSTART.SFU TROWEXPANDMUL, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 3 19 50 | 26 57 32, U#1: U32 | 41 | _}}
    run: BSTART.SFU TROWEXPANDMUL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in BF16
    given: {tiles: {T#1: BF16 layout=ColumnMajor | -3 -0.75 3.5 | -2 1.5 2.5, U#1: BF16 | -1.75 | -0.5}}
    run: BSTART.SFU TROWEXPANDMUL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S8
    given: {tiles: {T#1: S8 | -53 6 -56 | 51 55 10, U#1: S8 layout=ColumnMajor | 59 | -25}}
    run: &run7 BSTART.SFU TROWEXPANDMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 layout=NZ | 22 57 15 | 50 8 24, U#1: U16 | 38 | 49}}
    run: &run8 BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 | -3.5 -2 1.25 | 1.5 1.75 3, U#1: TF32 layout=NZ | -1.75 | 3.5}}
    run: &run9 BSTART.SFU TROWEXPANDMUL, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U8 | 31 25 30 | 48 2 49, U#1: FP16 | 0.5 | -2}}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | 128 -0.125 0xbd00 | 0.5 -32 3.05e-5}}
    run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U8
    breaks: source-type
    given: {tiles: {U#1: HiF8 | 0.28125 | 1.375}}
    run: *run6
  - name: the first source with another valid row, in S16
    given: {tiles: {T#1: S16 | -27 -37 12 | -38 -13 49 | -38 -13 49, U#1: S16 | -28 | -37}}
  - name: the second source with another valid row, in U64
    given: {tiles: {T#1: U64 | 50 15 11 | 45 27 59, U#1: U64 | 32 | 29 | 29}}
    run: BSTART.SFU TROWEXPANDMUL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | -1.75 -2 0.75 0.75 | -1.25 -0.5 3 3, U#1: TF32 | -1.5 | -0.75}}
    run: *run9
  - name: the second source with another valid column, in U16
    given: {tiles: {T#1: U16 | 21 28 15 | 24 3 51, U#1: U16 | 48 48 | 5 5}}
    run: *run8
  - name: the first source with a valid column fewer, in FP64
    given: {tiles: {T#1: FP64 shape=4x4 pad=5e-324 | 3.5 0.5 | 2 1.75, U#1: FP64 | -3.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDMUL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 | -28 13 -48 | 47 -31 58, U#1: S64 valid=2x0 pad=1}}
    run: *run5
  - name: the first source with more physical columns, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 shape=32x8 | -29 38 13 | 9 22 -54, U#1: S8 | -31 | 54}}
    run: *run7
  - name: the second source with more physical columns, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -21 -31 35 | 59 -53 36, U#1: S32 shape=32x2 | -48 | 40}}
    run: BSTART.SFU TROWEXPANDMUL, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=16x4 | 1.75 3 -3.5 | 0.75 2 0.5, U#1: HF32 | 1.75 | 2}}
    run: &run10 BSTART.SFU TROWEXPANDMUL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | 1.25 0.75 0.5 | -2 -3 -3.5, U#1: E4M3 | 2.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDMUL, E4M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in BF16
    given: {tiles: {T#1: BF16 | -3.5 -1.5 0.75 | -1.75 3 2, U#1: BF16 | 3 | -0.75}}
    run: BSTART.SFU TROWEXPANDMUL, BF16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 8 59 27 | 53 15 14, U#1: U32 | 38 | 40}}
    run: BSTART.SFU TROWEXPANDMUL, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 3.5 -1.5 -1.25 | 1.75 -3 0.5}}
    run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U8
    given: {tiles: {U#1: U8 | 49 | 11}}
    run: BSTART.SFU TROWEXPANDMUL, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | -27 -37 12 | -38 -13 49, U#1: S16 | -28 | -37}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {tiles: {T#1: U64 | 50 15 11 | 45 27 59, U#1: U64 | 32 | 29}}
    run: BSTART.SFU TROWEXPANDMUL, U64; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 | 3.5 0.5 -1.25 | 2 1.75 -0.75, U#1: FP64 | -3.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDMUL, FP64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.75 -2 0.75 | -1.25 -0.5 0xbfe01000, U#1: TF32 | -1.5 | -0.75}}
    run: *run9
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 1.75 3 -3.5 | 0.75 2 0.5, U#1: HF32 | 1.75 | 0x3fe00800}}
    run: *run10
  - name: the first destination of twice the size, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=2x128 | 3 -0.75 -1.5 | -2 1.75 2.5, U#1: FP32 | -2 | -3}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | 2 -2.5 1.25 | 1.5 0.5 3, U#1: BF16 | -3.5 | 2.5}}
    run: BSTART.SFU TROWEXPANDMUL, BF16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in S8
    tags: [default-dimensions]
    given: {tiles: {T#1: S8 | 36 -23 -12 | 38 8 -27, U#1: S8 | -14 | -29}}
    run: BSTART.SFU TROWEXPANDMUL, S8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: BF16 pad=3.39e38 | -0.75 -3.5 -0.5, U#1: BF16 pad=3.39e38 | -1.5}}
  cases:
  - name: BF16 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0 | 1.125 5.25 0.75}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | 1.125 5.25 0.75}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 1.125 5.25 0.75}}
  - name: BF16 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 1.125 5.25 0.75}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 27 -59 -2, U#1: S32 pad=0x7fffffff | -33}}
    run: BSTART.SFU TROWEXPANDMUL, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | -891 1947 66}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -0.5 3 -2.5, U#1: HF32 pad=0 | -2}}
    run: BSTART.SFU TROWEXPANDMUL, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 1 -6 5}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | -56 24 11, U#1: S16 pad=0 | -38}}
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 2128 -912 -418}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=65504 | -1.5 -0.75 -3, U#1: FP16 pad=65504 | -1.25}}
    run: BSTART.SFU TROWEXPANDMUL, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | 1.875 0.9375 3.75}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 31 18 46, U#1: U64 pad=0xffffffffffffffff | 34}}
    run: BSTART.SFU TROWEXPANDMUL, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 1054 612 1564}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 7 -9 17, U#1: S8 pad=127 | -42}}
    run: BSTART.SFU TROWEXPANDMUL, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | -38 122 54}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | 0.75 1.25 2.5, U#1: E5M2 pad=0 | 3}}
    run: BSTART.SFU TROWEXPANDMUL, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=57344 | 2 4 8}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -3.5 -1.5 -1.75, U#1: FP64 pad=0x7fefffffffffffff | -2}}
    run: BSTART.SFU TROWEXPANDMUL, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 7 3 3.5}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=255 | 39 54 14, U#1: U8 pad=0 | 36}}
    run: BSTART.SFU TROWEXPANDMUL, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 124 152 248}}
  - name: TF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -2.5 3 1.25, U#1: TF32 pad=0x7f7fe000 | 1.5}}
    run: BSTART.SFU TROWEXPANDMUL, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -3.75 4.5 1.875}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 31 29 59, U#1: U16 pad=65535 | 36}}
    run: BSTART.SFU TROWEXPANDMUL, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 1116 1044 2124}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | 1.5 -2 -3, U#1: E4M3 pad=448 | -3}}
    run: BSTART.SFU TROWEXPANDMUL, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=-448 | -4.5 6 9}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | 3.5 2 -0.75, U#1: FP32 pad=0x7f7fffff | -3}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | -10.5 -6 2.25}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | 31 -13 32, U#1: S64 pad=0x7fffffffffffffff | -42}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -1302 546 -1344}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 18 40 14, U#1: U32 pad=0xffffffff | 44}}
    run: BSTART.SFU TROWEXPANDMUL, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 792 1760 616}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 24 17 28 | -45 -25 -9, U#1: S16 | 55 | -33}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 34 -15 9 | 23 -50 35, U#1: S16 | -30 | -38}}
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
    expect: {tiles: {M#1: S16 | -1020 450 -270 | -874 1900 -1330}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -53 -16, U#1: S16 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 1590 480}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -53 -16, U#1: S16 shape=256x1 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 1590 480}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -53 -16, M#1: S16 shape=512x1 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 1590 480}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -53 -16, N#1: S16 shape=2048x1 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 1590 480}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -30, N#1: S16 shape=2048x2 pe_mask=1000 | -53 -16}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 1590 480}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -53 -16, U#1: S16 shape=8192x1 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 1590 480}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -53 -16, M#1: S16 shape=16384x1 pe_mask=1000 | -30}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 1590 480}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0001 | -0.5, U#1: E5M2 pe_mask=0001 | -3.5}}
    run: BSTART.SFU TROWEXPANDMUL, E5M2; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=0001 | 1.75}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 | 21 13 42 32 31 50, U#1: U8 pe_mask=1100 | 37}}
    run: BSTART.SFU TROWEXPANDMUL, U8; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 pad=0 | 9 225 18 160 123 58}}
  - name: past 16 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x19 repeat
         | 0.75 -0.75 -1.25 -1.5 -2 3 2.5
         | 2.5 -3 0.5 -1.25 -3.5 -1.5 0.5
        U#1: E4M3 pe_mask=1110 | 1.25 | -0.5
    run: BSTART.SFU TROWEXPANDMUL, E4M3; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=1110 valid=2x19 repeat pad=448
         | 0.9375 -0.9375 -1.5 -1.875 -2.5 3.75 3
         | -1.25 1.5 -0.25 0.625 1.75 0.75 -0.25
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=2x33 repeat | 44 3 -31 14 13 -16 52 | -22 56 -43 -27 -18 4 -37, U#1: S8 pe_mask=1000 | 26 | 15}}
    run: BSTART.SFU TROWEXPANDMUL, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=2x33 repeat pad=0 | 120 78 -38 108 82 96 72 | -74 72 123 107 -14 60 -43}}
  - name: past 128 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=2x131 repeat
         | 2 3.5 2.5 1.75 1.75 1.5 3.5
         | -1.5 -1.25 -0.75 -0.75 -0.5 -0.5 3
        U#1: E5M2 pe_mask=0100 | -0.5 | 1.5
    run: BSTART.SFU TROWEXPANDMUL, E5M2; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E5M2 pe_mask=0100 valid=2x131 repeat pad=57344
         | -1 -1.75 -1.25 -0.875 -0.875 -0.75 -1.75
         | -2 -2 -1 -1 -0.75 -0.75 4
  - name: past 16 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 valid=19x2 repeat | -4 -53 | 31 -20 | -18 -14 | -17 -32 | 57 58, U#1: S8 pe_mask=0010 valid=19x1 repeat | 57 | 46 | 4 | 31 | 19}}
    run: BSTART.SFU TROWEXPANDMUL, S8; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 valid=19x2 repeat pad=-128 | 28 51 | -110 104 | -72 -56 | -15 32 | 59 78}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 valid=131x2 repeat | -0.75 0.75 | 1.75 0.5 | 3 1.5 | 1.5 -2 | -2.5 2.5, U#1: E4M3 valid=131x1 repeat | 0.75 | 0.5 | 1.25 | -2.5 | -3.5}}
    run: BSTART.SFU TROWEXPANDMUL, E4M3; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 valid=131x2 repeat | -0.5625 0.5625 | 0.875 0.25 | 3.75 1.875 | -3.75 5 | 9 -9}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=32x4 repeat
         | 55 32 5 46
         | 51 30 52 50
         | 54 7 18 58
         | 20 10 14 27
         | 36 53 17 15
        U#1: U8 pe_mask=0010 valid=32x1 repeat | 3 | 35 | 36 | 50 | 30
    run: BSTART.SFU TROWEXPANDMUL, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0010 valid=32x4 repeat
         | 165 96 15 138
         | 249 26 28 214
         | 152 252 136 40
         | 232 244 188 70
         | 56 54 254 194
  - name: one element, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 | 25, U#1: S16 pe_mask=1000 | 26}}
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 pad=0 | 650}}
  - name: past 8 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=3x9 repeat
         | -2 -1.5 -3 -0.5 1.25 -0.75 -2
         | 2 -1.25 -2.5 2.5 -3.5 -1.75 0.75
         | 2.5 3 -0.5 -1.75 -3.5 1.75 1.25
        U#1: BF16 pe_mask=0001 | -1.75 | -1.5 | 1.25
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=3x9 repeat pad=3.39e38
         | 3.5 2.625 5.25 0.875 -2.1875 1.3125 3.5
         | -3 1.875 3.75 -3.75 5.25 2.625 -1.125
         | 3.125 3.75 -0.625 -2.1875 -4.375 2.1875 1.5625
  - name: past 16 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=2x19 repeat | 38 50 31 54 47 39 29 | 3 36 51 42 25 43 12, U#1: U16 pe_mask=1100 | 17 | 44}}
    run: BSTART.SFU TROWEXPANDMUL, U16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1100 valid=2x19 repeat pad=0
         | 646 850 527 918 799 663 493
         | 132 1584 2244 1848 1100 1892 528
  - name: past 32 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x33 repeat
         | -0.5 -1.5 -2.5 3.5 -1.5 -1.25 -3
         | -1.25 1.75 -3 -2 2 0.75 -2.5
        U#1: FP16 pe_mask=0100 | 3.5 | 1.25
    run: BSTART.SFU TROWEXPANDMUL, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0100 valid=2x33 repeat
         | -1.75 -5.25 -8.75 12.25 -5.25 -4.375 -10.5
         | -1.5625 2.1875 -3.75 -2.5 2.5 0.9375 -3.125
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=2x131 repeat
         | -0.5 -3 -2.5 1.25 0.5 -1.5 -3.5
         | 1.25 -1.5 1.75 -0.75 -2 3.5 1.75
        U#1: FP16 pe_mask=1110 | 1.25 | -1.5
    run: BSTART.SFU TROWEXPANDMUL, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=2x131 repeat pad=0
         | -0.625 -3.75 -3.125 1.5625 0.625 -1.875 -4.375
         | -1.875 2.25 -2.625 1.125 3 -5.25 -2.625
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 valid=19x2 repeat | 57 28 | 19 53 | 26 4 | 41 50 | 10 42, U#1: U16 valid=19x1 repeat | 3 | 4 | 19 | 32 | 34}}
    run: BSTART.SFU TROWEXPANDMUL, U16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 valid=19x2 repeat | 171 84 | 76 212 | 494 76 | 1312 1600 | 340 1428}}
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=131x2 repeat | 30 -52 | 43 -57 | -55 13 | -29 -14 | 8 -22
        U#1: S16 pe_mask=0010 valid=131x1 repeat | 39 | -35 | 55 | 43 | 18
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0010 valid=131x2 repeat pad=-32768
         | 1170 -2028
         | -1505 1995
         | -3025 715
         | -1247 -602
         | 144 -396
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=16x4 repeat
         | -0.5 2 -3.5 -1.25
         | 0.5 1.75 3 -1.5
         | -2.5 -2.5 -3.5 1.75
         | -1.5 -3.5 3 2.5
         | -0.5 0.75 2 -0.75
        U#1: BF16 pe_mask=1100 valid=16x1 repeat | 0.75 | 2 | 3 | 1.75 | 1.25
    run: BSTART.SFU TROWEXPANDMUL, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100 valid=16x4 repeat
         | -0.375 1.5 -2.625 -0.9375
         | 1 3.5 6 -3
         | -7.5 -7.5 -10.5 5.25
         | -2.625 -6.125 5.25 4.375
         | -0.625 0.9375 2.5 -0.9375
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1110 | -3.5 | 3 | 1.5 | 0.5 | -2 | -3.5, U#1: TF32 pe_mask=1110 | -3.5 | 1.75 | 0.75 | 2.5 | 2 | -3.5}}
    run: BSTART.SFU TROWEXPANDMUL, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 pad=0x7f7fe000 | 12.25 | 5.25 | 1.125 | 1.25 | -4 | 12.25}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=3x9 repeat
         | -34 12 -25 21 -24 16 -17
         | 26 -39 40 -6 22 -42 -56
         | -36 -41 -14 -38 19 -53 50
        U#1: S32 pe_mask=1000 | -45 | -51 | 15
    run: BSTART.SFU TROWEXPANDMUL, S32; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=3x9 repeat pad=0
         | 1530 -540 1125 -945 1080 -720 765
         | -1326 1989 -2040 306 -1122 2142 2856
         | -540 -615 -210 -570 285 -795 750
  - name: past 32 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=2x33 repeat
         | 3 -1.75 -2.5 -1.25 2.5 -0.75 -1.75
         | 1.25 2 0.75 2 0.5 -1.5 -3
        U#1: HF32 pe_mask=0001 | 2 | -0.75
    run: BSTART.SFU TROWEXPANDMUL, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=2x33 repeat pad=0x7f7ff000
         | 6 -3.5 -5 -2.5 5 -1.5 -3.5
         | -0.9375 -1.5 -0.5625 -1.5 -0.375 1.125 2.25
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 valid=1x67 repeat | 48 16 25 37 30 20 51, U#1: U32 | 47}}
    run: BSTART.SFU TROWEXPANDMUL, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 valid=1x67 repeat pad=0 | 2256 752 1175 1739 1410 940 2397}}
  - name: past 128 columns, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=1x131 repeat | -1.75 2.5 -1.25 3 -2 0.75 -0.5, U#1: FP32 pe_mask=0001 | 0.5}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0001 valid=1x131 repeat | -0.875 1.25 -0.625 1.5 -1 0.375 -0.25}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=131x1 repeat | 21 | 53 | 15 | 42 | 17, U#1: U32 pe_mask=0100 valid=131x1 repeat | 11 | 29 | 41 | 5 | 8}}
    run: BSTART.SFU TROWEXPANDMUL, U32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=131x1 repeat pad=0 | 231 | 1537 | 615 | 210 | 136}}
  - name: an odd shape in wide rows, in S32
    given: {tiles: {T#1: S32 shape=4x32 pe_mask=0010 | -41 -15 -26 6 17 | -58 -8 50 -23 -18 | 52 21 42 -36 -31, U#1: S32 pe_mask=0010 | -52 | 47 | 3}}
    run: BSTART.SFU TROWEXPANDMUL, S32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S32 shape=4x32 pe_mask=0010 pad=0x80000000
         | 2132 780 1352 -312 -884
         | -2726 -376 2350 -1081 -846
         | 156 63 126 -108 -93
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1000 valid=8x4 repeat
         | -3 0.75 2 2
         | 1.25 -2.5 -1.5 -3.5
         | 2 -0.75 -1.75 0.75
         | -3 -1.75 1.25 -3.5
         | 2.5 1.25 -3.5 -1.5
        U#1: TF32 pe_mask=1000 | -0.5 | 3 | -2.5 | -3.5 | -1.25 | -0.5 | 3 | -2.5
    run: BSTART.SFU TROWEXPANDMUL, TF32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1000 valid=8x4 repeat
         | 1.5 -0.375 -1 -1
         | 3.75 -7.5 -4.5 -10.5
         | -5 1.875 4.375 -1.875
         | 10.5 6.125 -4.375 12.25
         | -3.125 -1.5625 4.375 1.875
  - name: one row, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0100 | 2.5 -0.75 3.5 3 -1.25 1.5, U#1: FP64 pe_mask=0100 | -3}}
    run: BSTART.SFU TROWEXPANDMUL, FP64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 pad=0x7fefffffffffffff | -7.5 2.25 -10.5 -9 3.75 -4.5}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 9 | 31 | -35 | 48 | -32 | 9, U#1: S64 pe_mask=1100 | 50 | -10 | -38 | 42 | -32 | 50}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0 | 450 | -310 | 1330 | 2016 | 1024 | 450}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=2x33 repeat | 2 57 22 20 26 11 50 | 38 46 40 3 28 41 17, U#1: U64 pe_mask=1110 | 59 | 3}}
    run: BSTART.SFU TROWEXPANDMUL, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=2x33 repeat pad=0 | 118 3363 1298 1180 1534 649 2950 | 114 138 120 9 84 123 51}}
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x67 repeat | 23 53 17 44 24 51 26, U#1: U64 pe_mask=0010 | 44}}
    run: BSTART.SFU TROWEXPANDMUL, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=1x67 repeat pad=0xffffffffffffffff | 1012 2332 748 1936 1056 2244 1144}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 valid=1x131 repeat | 33 29 47 5 37 15 12, U#1: S64 | -55}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 valid=1x131 repeat pad=0x8000000000000000 | -1815 -1595 -2585 -275 -2035 -825 -660}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=131x1 repeat | 2 | -0.5 | 3.5 | -1.5 | -1.75, U#1: FP64 pe_mask=1100 valid=131x1 repeat | 0.5 | -1.75 | 1.25 | 3 | 2}}
    run: BSTART.SFU TROWEXPANDMUL, FP64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1100 valid=131x1 repeat | 1 | 0.875 | 4.375 | -4.5 | -3.5}}
  - name: an odd shape in wide rows, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=1110
         | -3.5 0.5 2 -0.75 -2.5
         | -1.5 -0.75 -1.5 -3 0.5
         | 3 -3.5 1.75 -2 1.25
        U#1: FP64 pe_mask=1110 | -1.25 | -3.5 | -0.75
    run: BSTART.SFU TROWEXPANDMUL, FP64; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=1110 pad=0
         | 4.375 -0.625 -2.5 0.9375 3.125
         | 5.25 2.625 5.25 10.5 -1.75
         | -2.25 2.625 -1.3125 1.5 -0.9375
  - name: no padding, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 | 41 36 2 56 | 26 -24 13 11 | 50 -18 8 4 | -39 -44 -3 -48, U#1: S64 pe_mask=0001 | 39 | 40 | 20 | -5}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0001
         | 1599 1404 78 2184
         | 1040 -960 520 440
         | 1000 -360 160 80
         | 195 220 15 240
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 58 54 19 55 20 26 12 | 52 9 17 10 33 8 31, U#1: U8 | 5 | 58}}
    run: BSTART.SFU TROWEXPANDMUL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 34 14 95 19 100 130 60 | 200 10 218 68 122 208 6}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 14 | 22 | 27 | 42 | 2, U#1: U16 valid=1031x1 repeat | 19 | 18 | 6 | 58 | 49}}
    run: BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 266 | 396 | 162 | 2436 | 98}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.75 -1.75 3 0.75 2 2 1.5
         | 1.5 3.5 2.5 0.5 -0.75 1.75 2
         | 1.75 2 0.5 1.75 3 1.25 3.5
         | -2.5 -3.5 2.5 -1.5 -3.5 2.5 0.5
         | 1.25 1.5 0.5 3 -0.75 1.25 -3
        U#1: FP16 valid=37x1 repeat | 3.5 | -2.5 | 2 | 1.75 | 0.75
    run: BSTART.SFU TROWEXPANDMUL, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -2.625 -6.125 10.5 2.625 7 7 5.25
         | -3.75 -8.75 -6.25 -1.25 1.875 -4.375 -5
         | 3.5 4 1 3.5 6 2.5 7
         | -4.375 -6.125 4.375 -2.625 -6.125 4.375 0.875
         | 0.9375 1.125 0.375 2.25 -0.5625 0.9375 -2.25
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 2 2.5 -1.25 -2 1.25 -1.5
         | -0.5 -3.5 -2.5 -3 -1.75 -3 2.5
         | 1.75 3 0.5 0.75 3.5 -1.75 -0.75
         | -0.75 1.25 1.5 0.75 3 -1.5 1.5
         | -3.5 3.5 1.75 -2 -0.5 -1.25 2.5
        U#1: FP32 valid=16x1 repeat | 3 | 0.5 | 2 | -1.5 | 1.75
    run: BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -6 6 7.5 -3.75 -6 3.75 -4.5
         | -0.25 -1.75 -1.25 -1.5 -0.875 -1.5 1.25
         | 3.5 6 1 1.5 7 -3.5 -1.5
         | 1.125 -1.875 -2.25 -1.125 -4.5 2.25 -2.25
         | -6.125 6.125 3.0625 -3.5 -0.875 -2.1875 4.375
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | -21 -7 14 59 9 -54 18
         | 43 -46 5 25 31 -12 27
         | 28 -37 -44 -48 -52 -35 24
         | -19 47 -29 -13 17 -6 57
         | -2 -11 8 45 56 49 -41
        U#1: S32 pe_mask=0100 valid=127x1 repeat | -38 | -53 | -23 | -5 | 25
    run: BSTART.SFU TROWEXPANDMUL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | 798 266 -532 -2242 -342 2052 -684
         | -2279 2438 -265 -1325 -1643 636 -1431
         | -644 851 1012 1104 1196 805 -552
         | 95 -235 145 65 -85 30 -285
         | -50 -275 200 1125 1400 1225 -1025
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -41 13 -46 | -8 5 -48
        U#1: S16 | 20 | -7
      pes:
        1: {tiles: {T#1: S16 | 34 20 -58 | 13 -57 -41, U#1: S16 | 24 | 40}}
        2: {tiles: {T#1: S16 | 50 -28 -41 | 22 44 -30, U#1: S16 | 6 | 57}}
        3: {tiles: {T#1: S16 | 17 39 -2 | 58 57 -29, U#1: S16 | -56 | 34}}
    expect:
      tiles:
        M#1: S16 | -820 260 -920 | 56 -35 336
      pes:
        1: {tiles: {M#1: S16 | 816 480 -1392 | 520 -2280 -1640}}
        2: {tiles: {M#1: S16 | 300 -168 -246 | 1254 2508 -1710}}
        3: {tiles: {M#1: S16 | -952 -2184 112 | 1972 1938 -986}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 19 3 40 | 34 7 -11
        U#1: S16 | -34 | 19
      pes:
        1: {tiles: {T#1: S16 | -5 -2 45 | -47 24 -3, U#1: S16 | 17 | 55}}
        2: {tiles: {T#1: S16 | -40 -21 9 | -17 30 7, U#1: S16 | 12 | -10}}
        3: {tiles: {T#1: S16 | 39 58 -35 | 19 -13 38, U#1: S16 | 20 | 23}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | -480 -252 108 | 170 -300 -70}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 37 -11 -54 | -58 15 -59, T#2: S16 | 25 | -24}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 925 -275 -1350 | 1392 -360 1416}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 25 | -24}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -57, U#1: S16 | -35}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -54 26 22 21, U#1: S16 | 44}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -2376 1144 968 924}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -50 42 48 | -24 19 -14, U#1: S16 | -32 | -42}}
    run: BSTART.SFU TROWEXPANDMUL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -7 -11 18 | -25 -2 -44, U#1: S16 layout=ColumnMajor | -26 | 16}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -7 -11 18 | -25 -2 -44, U#1: S16 | -26 | 16}}
    run: *run8
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 0, U#1: U8 | 22 | 49}}
    run: *run6
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 27 33 44 | 31 47 34, U#1: PRED shape=128x1 | 0 | 1}}
    run: *run6
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -7 -11 18 | -25 -2 -44, U#1: S16 | -26 | 16}}
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 2200 -110 660 | -1840 -1040 -280}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 40 -2 12 | 46 26 7, U#1: S16 shape=128x1 | 55 | -40}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 40 -2 12 | 46 26 7, U#1: S16 pad=1 | 55 | -40}}
