id: AVS-TILE-TROWEXPANDADD-RULES-001
summary: "TROWEXPANDADD: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 16 -20 -59 | 27 23 9, U#1: S16 | 18 | -15}}
  expect: {tiles: {M#1: S16 | 34 -2 -41 | 12 8 -6}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x27f8bcf4e9ae7db4, GLOBAL_PTR: 0xbcce49bcbc37aa7f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5f87a9e6d378c844, ETEMP_ACR0: 0x2462d83a20fcc3a2, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 34 -2 -41 | 12 8 -6}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | nan}}
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TROWEXPANDADD, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: snan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | snan, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDADD, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: BF16 | nan}}
  - name: 1.5 nan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 0x7fc00001}}
    run: &run2 BSTART.SFU TROWEXPANDADD, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | snan}}
    run: &run3 BSTART.SFU TROWEXPANDADD, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: TF32 | nan}}
  - name: 0 0, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 pad=snan | 0}}
    expect: {tiles: {M#1: FP16 | 0}}
  - name: 1.5 max, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 57344}}
    run: *run1
    expect: {flags: divide-by-zero inexact, tiles: {M#1: E5M2 | 57344}}
  - name: inf -inf, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | inf, U#1: HF32 pad=snan | -inf}}
    run: BSTART.SFU TROWEXPANDADD, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: HF32 | nan}}
  - name: max max, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 65504, U#1: FP16 pad=snan | 65504}}
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: an even subnormal exactly, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 2e-5, U#1: E5M2 pad=snan | 2e-5}}
    run: *run1
    expect: {tiles: {M#1: E5M2 | 3e-5}}
  - name: even GRS 001, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x4063f3ed, U#1: FP32 pad=snan | 0xbeb6af07}}
    run: *run2
    expect: {flags: divide-by-zero inexact, tiles: {M#1: FP32 | 0x404d1e0c}}
  - name: the greatest and under half, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0x7f612000, U#1: TF32 pad=snan | 4.09e37}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: TF32 | 0x7f7fe000}}
  - name: the greatest and half, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 112, U#1: FP16 pad=snan | 65408}}
    expect: {flags: divide-by-zero overflow inexact, tiles: {M#1: FP16 | inf}}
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
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 2)*71 | nan}}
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
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x7f7fffff}}
  - name: max max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff, U#1: FP32 | 0x7f7fffff}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDADD, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 2)*71 | nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -44, U#1: S16 | -36 | -49}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -44 -38 -35 | 56 -46 -43, U#1: S16 | -36}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 12, U#1: S64 | 21}}
    run: BSTART.SFU TROWEXPANDADD, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -46, U#1: S32 | 17}}
    run: BSTART.SFU TROWEXPANDADD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -40, U#1: S16 | -29}}
    run: BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 4, U#1: S8 | -25}}
    run: BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 39, U#1: U64 | 10}}
    run: BSTART.SFU TROWEXPANDADD, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 8, U#1: U32 | 38}}
    run: BSTART.SFU TROWEXPANDADD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 28, U#1: U16 | 14}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 10, U#1: U8 | 30}}
    run: BSTART.SFU TROWEXPANDADD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | -0.5, U#1: FP64 | 3}}
    run: BSTART.SFU TROWEXPANDADD, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | -13 43 55 | 54 17 -51, U#1: S16 | -43 | 11}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E4M3
    given: {tiles: {U#1: E4M3 | 2.5 | 3}}
    run: &run4 BSTART.SFU TROWEXPANDADD, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U16
    given: {tiles: {T#1: U16 | 22 31 40 | 3 5 37}}
    run: &run5 BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 23 35 8 | 46 26 _, U#1: U64 | 58 | 33}}
    run: &run6 BSTART.SFU TROWEXPANDADD, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in FP64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP64 | -1.25 0.5 3 | 2 -0.75 2.5, U#1: FP64 | 2 | _}}
    run: &run7 BSTART.SFU TROWEXPANDADD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S32
    given: {tiles: {T#1: S32 layout=ColumnMajor | -45 2 -42 | 16 -39 8, U#1: S32 | 50 | 57}}
    run: &run8 BSTART.SFU TROWEXPANDADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in HF32
    given: {tiles: {T#1: HF32 | 1.75 2 1.5 | -3.5 -3 2.5, U#1: HF32 layout=ColumnMajor | -3.5 | 0.75}}
    run: &run9 BSTART.SFU TROWEXPANDADD, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 layout=NZ | 28 57 58 | 18 30 14, U#1: U8 | 23 | 48}}
    run: &run10 BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 | 1.5 -1.25 -0.75 | -0.5 3.5 3, U#1: TF32 layout=NZ | 1.25 | -0.5}}
    run: &run11 BSTART.SFU TROWEXPANDADD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U32 | 17 12 5 | 50 18 29, U#1: E4M3 | -0.75 | 0.5}}
  run: *run11
  cases:
  - name: the first source of another type, in E4M3
    breaks: source-type
    given: {tiles: {T#1: HiF8 | -0.1875 -48 -24 | -0.25 0.15625 32}}
    run: *run4
  - name: the second source of another type, in U32
    breaks: source-type
    given: {tiles: {U#1: FP32 | 3.6e-44 | 7e-45}}
    run: BSTART.SFU TROWEXPANDADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given: {tiles: {T#1: E5M2 | 0.5 -3 -1.5 | -2 2.5 -3.5 | -2 2.5 -3.5, U#1: E5M2 | 3.5 | 0.75}}
    run: BSTART.SFU TROWEXPANDADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in S8
    given: {tiles: {T#1: S8 | -20 -54 -36 | -23 2 -35, U#1: S8 | -46 | -5 | -5}}
    run: BSTART.SFU TROWEXPANDADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in FP16
    given: {tiles: {T#1: FP16 | 3.5 1.5 0.75 0.75 | 2 1.25 2.5 2.5, U#1: FP16 | -3 | 1.75}}
    run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in U64
    given: {tiles: {T#1: U64 | 12 25 17 | 47 39 33, U#1: U64 | 11 11 | 5 5}}
    run: *run6
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | -14 -58 | 36 2, U#1: S32 | 37 | -4}}
    run: *run8
  - name: the second source with a valid column fewer, in FP64
    given: {tiles: {T#1: FP64 | -3 -1.25 -0.5 | 1.75 -2.5 -2, U#1: FP64 valid=2x0 pad=5e-324}}
    run: *run7
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 shape=16x8 | 28 12 47 | 42 32 59, U#1: U16 | 2 | 57}}
    run: *run5
  - name: the second source with more physical columns, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 | 0.5 1.75 3.5 | -1.25 -3 -1.5, U#1: BF16 shape=64x2 | -0.75 | 1.5}}
    run: BSTART.SFU TROWEXPANDADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 shape=16x4 | -1.5 -0.75 2.5 | 3.5 2 0.5, U#1: TF32 | -0.75 | 3.5}}
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 9 28 30 | 5 18 36, U#1: U8 | 4 | 14}}
    run: BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S16
    given: {tiles: {T#1: S16 | 22 7 32 | -18 6 31, U#1: S16 | 47 | -12}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | -2 0.5 -2.5 | 1.75 -3 -3.5, U#1: FP32 | -2.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDADD, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | -1.5 -3.5 -2.5 | -0.5 1.25 3}}
    run: BSTART.SFU TROWEXPANDADD, E4M3; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U32
    given: {tiles: {U#1: U32 | 26 | 5}}
    run: BSTART.SFU TROWEXPANDADD, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E5M2
    given: {tiles: {T#1: E5M2 | 0.5 -3 -1.5 | -2 2.5 -3.5, U#1: E5M2 | 3.5 | 0.75}}
    run: BSTART.SFU TROWEXPANDADD, E5M2; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {tiles: {T#1: S8 | -20 -54 -36 | -23 2 -35, U#1: S8 | -46 | -5}}
    run: BSTART.SFU TROWEXPANDADD, S8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -14 -58 -9 | 36 2 38, U#1: S32 | 37 | -4}}
    run: BSTART.SFU TROWEXPANDADD, S32; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.5 -0.75 2.5 | 3.5 2 0xbfc01000, U#1: TF32 | -0.75 | 3.5}}
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -2.5 -2 1.5 | -0.5 -3.5 -0.75, U#1: HF32 | -1.75 | 0xbfe00800}}
    run: *run9
  - name: the first destination of twice the size, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 shape=2x128 | 5 38 47 | 24 35 57, U#1: U64 | 24 | 22}}
    run: BSTART.SFU TROWEXPANDADD, U64; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: HF32 | 1.25 3 -0.5 | -1.5 -1.75 3.5, U#1: HF32 | -3 | -0.75}}
    run: BSTART.SFU TROWEXPANDADD, HF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 26 50 5 | 8 52 57, U#1: U8 | 5 | 23}}
    run: BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S16 pad=32767 | 59 -34 -5, U#1: S16 pad=32767 | -3}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 56 -37 -8}}
  - name: S16 padded with Max
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 56 -37 -8}}
  - name: S16 padded with Min
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 56 -37 -8}}
  - name: S16 padded with Null
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 56 -37 -8}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0 | 9 -32 38, U#1: S32 pad=0 | -42}}
    run: BSTART.SFU TROWEXPANDADD, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | -33 -74 -4}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 50 18 6, U#1: U64 pad=0xffffffffffffffff | 52}}
    run: BSTART.SFU TROWEXPANDADD, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 102 70 58}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | -1.25 -3.5 -0.75, U#1: E4M3 pad=0 | 2}}
    run: BSTART.SFU TROWEXPANDADD, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | 0.75 -1.5 1.25}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | 1.5 -2 -1.75, U#1: FP64 pad=0 | 0.75}}
    run: BSTART.SFU TROWEXPANDADD, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 2.25 -1.25 -1}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -5 -41 -29, U#1: S64 pad=0x7fffffffffffffff | 34}}
    run: BSTART.SFU TROWEXPANDADD, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 29 -7 5}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | 0.5 0.75 -1.25, U#1: BF16 pad=0 | 3}}
    run: BSTART.SFU TROWEXPANDADD, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 3.5 3.75 1.75}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=255 | 24 26 45, U#1: U8 pad=255 | 41}}
    run: BSTART.SFU TROWEXPANDADD, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 65 67 86}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0 | 3 -2 -0.75, U#1: FP32 pad=0 | -1.5}}
    run: BSTART.SFU TROWEXPANDADD, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | 1.5 -3.5 -2.25}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -1.5 0.75 -1.25, U#1: TF32 pad=0x7f7fe000 | 1.5}}
    run: BSTART.SFU TROWEXPANDADD, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 0 2.25 0.25}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | -0.5 2.5 -3.5, U#1: FP16 pad=0 | 1.75}}
    run: BSTART.SFU TROWEXPANDADD, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | 1.25 4.25 -1.75}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 25 17 5, U#1: U16 pad=65535 | 58}}
    run: BSTART.SFU TROWEXPANDADD, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 83 75 63}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=57344 | 2.5 -1.5 -2, U#1: E5M2 pad=57344 | 1.25}}
    run: BSTART.SFU TROWEXPANDADD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=-57344 | 4 -0.25 -0.75}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 57 38 30, U#1: U32 pad=0 | 17}}
    run: BSTART.SFU TROWEXPANDADD, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 74 55 47}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0 | -1.75 -0.75 0.5, U#1: HF32 pad=0 | -1.75}}
    run: BSTART.SFU TROWEXPANDADD, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | -3.5 -2.5 -1.25}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=0 | -36 43 -23, U#1: S8 pad=0 | -49}}
    run: BSTART.SFU TROWEXPANDADD, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | -85 -6 -72}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 14 3 12 | 53 16 -27, U#1: S16 | -43 | -40}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 52 -31 -14 | -34 -42 51, U#1: S16 | -8 | -5}}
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
    expect: {tiles: {M#1: S16 | 44 -39 -22 | -39 -47 46}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -21 19, U#1: S16 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -56 -16}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -21 19, U#1: S16 shape=256x1 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -56 -16}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -21 19, M#1: S16 shape=512x1 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -56 -16}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -21 19, N#1: S16 shape=2048x1 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -56 -16}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -35, N#1: S16 shape=2048x2 pe_mask=1000 | -21 19}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -56 -16}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -21 19, U#1: S16 shape=8192x1 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -56 -16}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -21 19, M#1: S16 shape=16384x1 pe_mask=1000 | -35}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -56 -16}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 | 1.25, U#1: E4M3 pe_mask=0001 | 3}}
    run: BSTART.SFU TROWEXPANDADD, E4M3; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pe_mask=0001 pad=0 | 4}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 | 45 -18 38 -52 -46 -26, U#1: S8 pe_mask=1100 | 32}}
    run: BSTART.SFU TROWEXPANDADD, S8; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 pad=127 | 77 14 70 -20 -14 6}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=2x19 repeat | 27 59 29 11 57 40 7 | 4 26 12 52 15 24 46, U#1: U8 pe_mask=0010 | 17 | 22}}
    run: BSTART.SFU TROWEXPANDADD, U8; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=2x19 repeat pad=0 | 44 76 46 28 74 57 24 | 26 48 34 74 37 46 68}}
  - name: past 32 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=2x33 repeat
         | -3 1.25 3.5 -1.5 -0.75 -0.5 2
         | -1.75 1.75 2.5 1.25 -1.5 -0.75 0.5
        U#1: E5M2 pe_mask=1000 | 1.75 | 2.5
    run: BSTART.SFU TROWEXPANDADD, E5M2; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=1000 valid=2x33 repeat | -1.25 3 5 0.25 1 1.25 4 | 0.75 4 5 4 1 1.75 3}}
  - name: past 128 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x131 repeat
         | 2.5 -0.75 -2 3.5 -2.5 -1.5 -1.75
         | 2 -3 -3.5 1.75 -1.5 0.75 1.25
        U#1: E4M3 pe_mask=1110 | 1.75 | -2
    run: BSTART.SFU TROWEXPANDADD, E4M3; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 pe_mask=1110 valid=2x131 repeat
         | 4 1 -0.25 5 -0.75 0.25 0
         | 0 -5 -5.5 -0.25 -3.5 -1.25 -0.75
  - name: past 16 rows, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 valid=19x2 repeat | 1.5 -0.5 | -3 -1.25 | 1.25 -2 | 3.5 3.5 | -0.5 -2.5, U#1: E5M2 valid=19x1 repeat | 1.25 | 0.75 | 1.75 | -2 | 1.5}}
    run: BSTART.SFU TROWEXPANDADD, E5M2; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 valid=19x2 repeat pad=0 | 3 0.75 | -2 -0.5 | 3 -0.25 | 1.5 1.5 | 1 -1}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=131x2 repeat | -38 53 | -57 23 | 45 35 | 25 -27 | -21 9
        U#1: S8 pe_mask=0100 valid=131x1 repeat | -7 | -44 | -20 | 30 | -17
    run: BSTART.SFU TROWEXPANDADD, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=131x2 repeat pad=-128 | -45 46 | -101 -21 | 25 15 | 55 3 | -38 -8}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=32x4 repeat
         | 30 37 44 27
         | 20 55 32 11
         | 26 28 21 57
         | 48 46 10 18
         | 56 19 13 42
        U#1: U8 pe_mask=1110 valid=32x1 repeat | 58 | 57 | 47 | 52 | 11
    run: BSTART.SFU TROWEXPANDADD, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1110 valid=32x4 repeat
         | 88 95 102 85
         | 77 112 89 68
         | 73 75 68 104
         | 100 98 62 70
         | 67 30 24 53
  - name: one element, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=1100 | 3, U#1: HF32 pe_mask=1100 | -2.5}}
    run: BSTART.SFU TROWEXPANDADD, HF32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1100 | 0.5}}
  - name: past 8 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1000 valid=3x9 repeat
         | -3 -3.5 2.5 2 1.25 2.5 -1.75
         | -0.75 -0.75 -0.5 2 -3.5 -3 0.5
         | 1.5 1.25 -2.5 1.5 -0.75 2 1.75
        U#1: TF32 pe_mask=1000 | 1.75 | 0.5 | -0.75
    run: BSTART.SFU TROWEXPANDADD, TF32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1000 valid=3x9 repeat pad=0x7f7fe000
         | -1.25 -1.75 4.25 3.75 3 4.25 0
         | -0.25 -0.25 0 2.5 -3 -2.5 1
         | 0.75 0.5 -3.25 0.75 -1.5 1.25 1
  - name: past 16 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=2x19 repeat
         | -3 -0.75 2 0.5 1.5 3.5 0.75
         | 1.75 1.75 -1.5 -3 1.25 3.5 -0.5
        U#1: FP32 pe_mask=0001 | -3.5 | -1.5
    run: BSTART.SFU TROWEXPANDADD, FP32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0001 valid=2x19 repeat pad=0
         | -6.5 -4.25 -1.5 -3 -2 0 -2.75
         | 0.25 0.25 -3 -4.5 -0.25 2 -2
  - name: past 32 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=2x33 repeat | -40 35 -11 47 38 -53 -45 | 29 26 46 -54 14 30 -36, U#1: S32 pe_mask=0010 | 44 | 49}}
    run: BSTART.SFU TROWEXPANDADD, S32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=2x33 repeat pad=0x80000000 | 4 79 33 91 82 -9 -1 | 78 75 95 -5 63 79 13}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 valid=1x131 repeat | 50 22 28 33 3 9 24, U#1: U32 | 20}}
    run: BSTART.SFU TROWEXPANDADD, U32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 valid=1x131 repeat pad=0 | 70 42 48 53 23 29 44}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=19x2 repeat | 24 7 | 56 13 | 27 2 | 48 37 | 40 50, U#1: U32 pe_mask=0100 valid=19x1 repeat | 38 | 47 | 27 | 16 | 4}}
    run: BSTART.SFU TROWEXPANDADD, U32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=19x2 repeat pad=0xffffffff | 62 45 | 103 60 | 54 29 | 64 53 | 44 54}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=131x1 repeat | 56 | -21 | 48 | 49 | 16, U#1: S32 pe_mask=1000 valid=131x1 repeat | -38 | 9 | -14 | -39 | -50}}
    run: BSTART.SFU TROWEXPANDADD, S32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=131x1 repeat | 18 | -12 | 34 | 10 | -34}}
  - name: no padding, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=8x4 repeat
         | 3 1.75 0.75 1.75
         | 3 1.75 2 2
         | 1.25 -0.5 0.5 -1.25
         | -3 1.5 -0.75 1.5
         | 1.25 -2.5 -3.5 1.5
        U#1: FP32 pe_mask=0010 | -3 | -1.75 | -1.5 | 1.25 | -2 | -3 | -1.75 | -1.5
    run: BSTART.SFU TROWEXPANDADD, FP32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0010 valid=8x4 repeat
         | 0 -1.25 -2.25 -1.25
         | 1.25 0 0.25 0.25
         | -0.25 -2 -1 -2.75
         | -1.75 2.75 0.5 2.75
         | -0.75 -4.5 -5.5 -0.5
  - name: one column, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 | 50 | 43 | 57 | 7 | 36 | 50, U#1: U64 pe_mask=1100 | 42 | 58 | 52 | 44 | 57 | 42}}
    run: BSTART.SFU TROWEXPANDADD, U64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 pad=0 | 92 | 101 | 109 | 51 | 93 | 92}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110 valid=3x9 repeat
         | 49 -36 -31 -14 -50 -58 -37
         | -26 -21 -52 44 -8 19 -24
         | 11 -48 -27 -33 -47 -38 56
        U#1: S64 pe_mask=1110 | 57 | 42 | -43
    run: BSTART.SFU TROWEXPANDADD, S64; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1110 valid=3x9 repeat pad=0
         | 106 21 26 43 7 -1 20
         | 16 21 -10 86 34 61 18
         | -32 -91 -70 -76 -90 -81 13
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 valid=2x33 repeat
         | -0.75 2 -1.75 -0.5 -3.5 -1.75 -3
         | 0.5 1.5 -1.5 -2.5 2.5 -2 -1.25
        U#1: FP64 | -1.75 | -1.25
    run: BSTART.SFU TROWEXPANDADD, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=2x33 repeat pad=0x7fefffffffffffff
         | -2.5 0.25 -3.5 -2.25 -5.25 -3.5 -4.75
         | -0.75 0.25 -2.75 -3.75 1.25 -3.25 -2.5
  - name: past 64 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x67 repeat | -9 8 35 39 -50 -46 37, U#1: S64 pe_mask=0100 | 36}}
    run: BSTART.SFU TROWEXPANDADD, S64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x67 repeat | 27 44 71 75 -14 -10 73}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 valid=1x131 repeat | 14 21 19 39 51 38 40, U#1: U64 pe_mask=0001 | 45}}
    run: BSTART.SFU TROWEXPANDADD, U64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=1x131 repeat pad=0xffffffffffffffff | 59 66 64 84 96 83 85}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=131x1 repeat | 2 | 1.5 | 1.25 | 1.75 | 2.5, U#1: FP64 pe_mask=1100 valid=131x1 repeat | -3 | 0.75 | -0.5 | 1.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDADD, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1100 valid=131x1 repeat pad=0 | -1 | 2.25 | 0.75 | 3.25 | 1.25}}
  - name: an odd shape in wide rows, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0010
         | 3.5 0.75 3.5 -0.5 1.25
         | -1.5 2 2.5 1.5 1.75
         | 2 0.75 -1.75 3 2.5
        U#1: FP64 pe_mask=0010 | -1.5 | -3 | 2
    run: BSTART.SFU TROWEXPANDADD, FP64; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=0010
         | 2 -0.75 2 -2 -0.25
         | -4.5 -1 -0.5 -1.5 -1.25
         | 4 2.75 0.25 5 4.5
  - name: no padding, in U64
    given: {tiles: {T#1: U64 | 17 13 16 57 | 29 37 22 54 | 10 52 7 38 | 40 48 33 2, U#1: U64 | 53 | 34 | 46 | 50}}
    run: BSTART.SFU TROWEXPANDADD, U64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 | 70 66 69 110 | 63 71 56 88 | 56 98 53 84 | 90 98 83 52}}
  - name: one row, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 | -26 -10 13 27 -46 40, U#1: S16 pe_mask=0001 | -14}}
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 pad=-32768 | -40 -24 -1 13 -60 26}}
  - name: one column, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1000 | -0.5 | 3 | 1.5 | -2.5 | 2 | -0.5, U#1: BF16 pe_mask=1000 | -0.75 | -1.75 | -3 | -2.5 | -0.5 | -0.75}}
    run: BSTART.SFU TROWEXPANDADD, BF16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 pad=3.39e38 | -1.25 | 1.25 | -1.5 | -5 | 1.5 | -1.25}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=2x33 repeat | 5 35 50 52 37 45 18 | 12 53 21 25 20 41 16, U#1: U16 pe_mask=1110 | 15 | 2}}
    run: BSTART.SFU TROWEXPANDADD, U16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x33 repeat pad=0 | 20 50 65 67 52 60 33 | 14 55 23 27 22 43 18}}
  - name: past 64 columns, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0001 valid=1x67 repeat | 0.75 2.5 -3 -3.5 0.5 1.25 2, U#1: FP16 pe_mask=0001 | -0.5}}
    run: BSTART.SFU TROWEXPANDADD, FP16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 valid=1x67 repeat pad=-65504 | 0.25 2 -3.5 -4 0 0.75 1.5}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 valid=2x131 repeat | 55 19 58 16 9 18 28 | 10 7 52 3 6 38 56, U#1: U16 pe_mask=0100 | 11 | 42}}
    run: BSTART.SFU TROWEXPANDADD, U16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x131 repeat pad=65535 | 66 30 69 27 20 29 39 | 52 49 94 45 48 80 98}}
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=131x2 repeat | -43 59 | 57 51 | 27 -26 | -46 10 | -3 -58
        U#1: S16 pe_mask=1110 valid=131x1 repeat | -35 | -25 | 47 | 49 | -14
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 valid=131x2 repeat pad=32767 | -78 24 | 32 26 | 74 21 | 3 59 | -17 -72}}
  - name: an odd shape in wide rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 shape=4x32 pe_mask=1100
         | 2.5 -0.5 0.5 2 2
         | 1.5 1.25 0.75 -3 1.75
         | 2.5 3.5 1.5 0.75 -1.75
        U#1: BF16 pe_mask=1100 | -2.5 | 1.75 | 3.5
    run: BSTART.SFU TROWEXPANDADD, BF16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 shape=4x32 pe_mask=1100 pad=0xff7f | 0 -3 -2 -0.5 -0.5 | 3.25 3 2.5 -1.25 3.5 | 6 7 5 4.25 1.75}}
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=16x4 repeat
         | 2 2.5 -2.5 0.5
         | 0.5 -3 -0.5 3
         | -1.5 3.5 2 1.25
         | 1.25 -1.5 0.75 -3
         | -1.75 -2.5 -3.5 -3.5
        U#1: FP16 pe_mask=1000 valid=16x1 repeat | 1.75 | 1.25 | 2 | -3.5 | 2.5
    run: BSTART.SFU TROWEXPANDADD, FP16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000 valid=16x4 repeat
         | 3.75 4.25 -0.75 2.25
         | 1.75 -1.75 0.75 4.25
         | 0.5 5.5 4 3.25
         | -2.25 -5 -2.75 -6.5
         | 0.75 0 -1 -1
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 2 27 47 34 29 23 59 | 25 45 33 16 51 37 15, U#1: U8 | 35 | 30}}
    run: BSTART.SFU TROWEXPANDADD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 37 62 82 69 64 58 94 | 55 75 63 46 81 67 45}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 33 | 53 | 43 | 19 | 52, U#1: U16 valid=1031x1 repeat | 19 | 50 | 3 | 28 | 26}}
    run: BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 52 | 103 | 46 | 47 | 78}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3.5 2.5 -3 -3.5 -0.75 -0.5 -3
         | 3 -3.5 -1.25 -3.5 -0.5 2 -1.75
         | -1.5 1.25 -3 -2.5 2 -1.5 0.75
         | -0.5 0.75 -1.5 -1.75 -0.75 2.5 1.5
         | 2 1.75 2 -2.5 1.25 1.75 -1.25
        U#1: FP16 valid=37x1 repeat | -3.5 | -3 | 1.75 | 2.5 | -2
    run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 0 -1 -6.5 -7 -4.25 -4 -6.5
         | 0 -6.5 -4.25 -6.5 -3.5 -1 -4.75
         | 0.25 3 -1.25 -0.75 3.75 0.25 2.5
         | 2 3.25 1 0.75 1.75 5 4
         | 0 -0.25 0 -4.5 -0.75 -0.25 -3.25
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 -3 -1.25 1.75 -2 2.5 2.5
         | -1.75 -1.75 2 3 0.5 -0.5 -3.5
         | 2.5 -1.25 -2.5 -1.75 1.5 0.75 -2
         | -1.5 3.5 0.75 -1.5 -3.5 0.5 0.75
         | -1.25 0.75 3 3 1.25 -0.5 3.5
        U#1: FP32 valid=16x1 repeat | 2 | -3 | -3.5 | -2.5 | 1.25
    run: BSTART.SFU TROWEXPANDADD, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0 -1 0.75 3.75 0 4.5 4.5
         | -4.75 -4.75 -1 0 -2.5 -3.5 -6.5
         | -1 -4.75 -6 -5.25 -2 -2.75 -5.5
         | -4 1 -1.75 -4 -6 -2 -1.75
         | 0 2 4.25 4.25 2.5 0.75 4.75
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 14 -2 -30 -3 40 10 -51
         | 21 48 57 -13 59 39 8
         | 9 -45 49 -16 36 38 42
         | -50 -18 -12 52 7 -31 -4
         | 46 -29 -15 47 -34 -41 27
        U#1: S32 pe_mask=0010 valid=127x1 repeat | 7 | -14 | 55 | 24 | 20
    run: BSTART.SFU TROWEXPANDADD, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 21 5 -23 4 47 17 -44
         | 7 34 43 -27 45 25 -6
         | 64 10 104 39 91 93 97
         | -26 6 12 76 31 -7 20
         | 66 -9 5 67 -14 -21 47
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 40 -43 -33 | -19 -34 59
        U#1: S16 | 6 | 20
      pes:
        1: {tiles: {T#1: S16 | -3 -19 26 | -57 -40 5, U#1: S16 | 49 | -59}}
        2: {tiles: {T#1: S16 | -23 -21 -27 | -38 28 -25, U#1: S16 | 48 | -55}}
        3: {tiles: {T#1: S16 | -37 -36 -25 | 38 16 31, U#1: S16 | -44 | -41}}
    expect:
      tiles:
        M#1: S16 | 46 -37 -27 | 1 -14 79
      pes:
        1: {tiles: {M#1: S16 | 46 30 75 | -116 -99 -54}}
        2: {tiles: {M#1: S16 | 25 27 21 | -93 -27 -80}}
        3: {tiles: {M#1: S16 | -81 -80 -69 | -3 -25 -10}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -16 30 -31 | 4 -18 11
        U#1: S16 | -35 | 36
      pes:
        1: {tiles: {T#1: S16 | 17 8 14 | -50 22 -34, U#1: S16 | 30 | 58}}
        2: {tiles: {T#1: S16 | 20 48 -31 | 3 17 -58, U#1: S16 | -16 | -53}}
        3: {tiles: {T#1: S16 | -52 30 -50 | 21 57 -18, U#1: S16 | -32 | 12}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -84 -2 -82 | 33 69 -6}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -58 40 -22 | -7 -24 -26, T#2: S16 | 35 | 40}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -23 75 13 | 33 16 14}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 35 | 40}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -43, U#1: S16 | 19}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -28 -59 5 -24, U#1: S16 | -39}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -67 -98 -34 -63}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 20 -31 -43 | -56 -8 59, U#1: S16 | 10 | -9}}
    run: BSTART.SFU TROWEXPANDADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -5 -59 -20 | -57 -31 -44, U#1: S16 layout=ColumnMajor | 8 | -37}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -5 -59 -20 | -57 -31 -44, U#1: S16 | 8 | -37}}
    run: *run5
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 0 | 1 1 1, U#1: U8 | 28 | 31}}
    run: *run10
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 55 20 22 | 19 3 21, U#1: PRED shape=128x1 | 0 | 1}}
    run: *run10
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -5 -59 -20 | -57 -31 -44, U#1: S16 | 8 | -37}}
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -25 40 7 | -89 -91 -8}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | -53 12 -21 | -40 -42 41, U#1: S16 shape=128x1 | 28 | -49}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -53 12 -21 | -40 -42 41, U#1: S16 pad=1 | 28 | -49}}
