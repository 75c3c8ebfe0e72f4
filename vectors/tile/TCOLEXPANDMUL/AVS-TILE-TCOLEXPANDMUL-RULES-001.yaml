id: AVS-TILE-TCOLEXPANDMUL-RULES-001
summary: "TCOLEXPANDMUL: crowded core, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -8 -30 57 | 40 47 -42, U#1: S16 | 57 -32 -35}}
  expect: {tiles: {M#1: S16 | -456 960 -1995 | 2280 -1504 1470}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfb1b196a966841f8, GLOBAL_PTR: 0xfbad658a6e7481c7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48bb90cca36e166f, ETEMP_ACR0: 0x1f85e0146513cde9, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -456 960 -1995 | 2280 -1504 1470}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5, U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TCOLEXPANDMUL, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid divide-by-zero, tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | 0x7fc01000}}
    run: &run2 BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | nan}}
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | snan}}
    run: &run3 BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: FP16 | nan}}
  - name: 0 0, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0, U#1: TF32 pad=snan | 0}}
    run: &run4 BSTART.SFU TCOLEXPANDMUL, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 0}}
  - name: 0 inf, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0, U#1: FP64 pad=snan | inf}}
    run: &run5 BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: FP64 | nan}}
  - name: 1.5 max, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 3.39e38}}
    run: *run1
    expect: {flags: overflow underflow inexact, tiles: {M#1: BF16 | inf}}
  - name: 1.5 tiny, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 1e-45}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 | 3e-45}}
  - name: the greatest subnormal and half, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 0x200fffffffffffff, U#1: FP64 pad=snan | 0x1ff0000000000000}}
    run: *run5
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP64 | 0x0010000000000000}}
  - name: an even subnormal exactly, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x9fd0, U#1: BF16 pad=snan | 0xa000}}
    run: *run1
    expect: {tiles: {M#1: BF16 | 0x0068}}
  - name: zero and under half, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x99f2623d, U#1: FP32 pad=snan | 0x99d33c3c}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {M#1: FP32 | 0}}
  - name: even GRS 001, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | -0.5603, U#1: HF32 pad=snan | -0.9944}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {M#1: HF32 | 0.5571}}
  - name: the greatest and under half, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | -319.75, U#1: FP16 pad=snan | 0xda67}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 65504}}
  - name: the greatest and half, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0xdf600000, U#1: TF32 pad=snan | 0xdf924000}}
    run: *run4
    expect: {flags: overflow underflow inexact, tiles: {M#1: TF32 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run3
    expect: {tiles: {M#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 65504}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {M#1: FP16 | inf}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {tiles: {U#1: FP16 | 6e-8}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 1e-7}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x1c00, U#1: FP16 | 0.01562}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: FP16 | 0x0400}}
  - name: even GRS 001, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0.946, U#1: FP16 | 0.756}}
    run: *run3
    expect: {flags: inexact, tiles: {M#1: FP16 | 0.715}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 | 1*71 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 | inf}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5, U#1: FP32 | 1e-45}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 3e-45}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x9fd00000, U#1: FP32 | 0xa01d89d8}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 | 0x00800000}}
  - name: even GRS 001, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0xbf154e0f, U#1: FP32 | 0xbf6ed744}}
    expect: {flags: inexact, tiles: {M#1: FP32 | 0x3f0b4c1e}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 | 1*71 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -35, U#1: S16 | -50 -33 -55}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -35 5 44 | 22 -29 26, U#1: S16 shape=16x4 | -50}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 42, U#1: S64 | -19}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -16, U#1: S32 | -41}}
    run: BSTART.SFU TCOLEXPANDMUL, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 40, U#1: S16 | 55}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -49, U#1: S8 | 26}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 29, U#1: U64 | 34}}
    run: BSTART.SFU TCOLEXPANDMUL, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 18, U#1: U32 | 5}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 15, U#1: U16 | 13}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 29, U#1: U8 | 22}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 1.5, U#1: FP64 | 1.5}}
    run: BSTART.SFU TCOLEXPANDMUL, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | -34 8 -15 | 5 -38 12, U#1: S16 | -16 -49 -18}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {tiles: {U#1: E5M2 | 1.75 1.25 0.75}}
    run: &run6 BSTART.SFU TCOLEXPANDMUL, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in FP64
    given: {tiles: {T#1: FP64 | 1.5 -1.25 -2 | -2.5 3.5 -0.5}}
    run: &run7 BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 36 42 14 | 31 29 _, U#1: U64 | 55 44 39}}
    run: &run8 BSTART.SFU TCOLEXPANDMUL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E4M3 | 1.25 -1.75 -2.5 | 0.75 3 -1.5, U#1: E4M3 | -2 0.5 _}}
    run: &run9 BSTART.SFU TCOLEXPANDMUL, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S16
    given: {tiles: {T#1: S16 layout=ColumnMajor | -24 -55 -33 | -45 12 38, U#1: S16 | -45 42 -7}}
  - name: the second source by columns, in U16
    given: {tiles: {T#1: U16 | 23 49 36 | 58 48 10, U#1: U16 layout=ColumnMajor | 29 56 19}}
    run: &run10 BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in HF32
    breaks: source-indexable
    given: {tiles: {T#1: HF32 layout=NZ | -3.5 -1.25 1.5 | -2 -3 1.75, U#1: HF32 | -3.5 2 -1.5}}
    run: &run11 BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 | -1.75 0.75 3 | -2.5 -0.5 -3.5, U#1: FP32 layout=NZ | -3.5 3 -0.75}}
    run: &run12 BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: FP32 | -0.75 1.75 2.5 | -3 -3.5 -1.25, U#1: U8 | 8 25 21}}
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 4.5 0.28125 6 | 1 3 1.125}}
    run: &run13 BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in FP32
    breaks: source-type
    given: {tiles: {U#1: TF32 | -3 1.25 3.5}}
    run: *run12
  - name: the first source with another valid row, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 -2 -3.5 | 1.25 2.5 3 | 1.25 2.5 3, U#1: E4M3 | 0.75 2 1.5}}
    run: *run9
  - name: the second source with another valid row, in S8
    given: {tiles: {T#1: S8 | -43 41 -48 | -46 49 30, U#1: S8 | -22 28 -37 | -22 28 -37}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {tiles: {T#1: S16 | 9 -45 5 5 | -16 -54 -21 -21, U#1: S16 | 58 26 52}}
  - name: the second source with another valid column, in U64
    given: {tiles: {T#1: U64 | 24 4 45 | 26 27 13, U#1: U64 | 22 58 39 39}}
    run: *run8
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 3.5 1.75 | -2.5 -0.5, U#1: FP16 | 0.75 -2.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 | 2 -1.75 -2.5 | -1.5 1.25 -3.5, U#1: E5M2 shape=32x4 pad=2e-5 | 2 2.5}}
    run: *run6
  - name: the first source with more physical columns, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 shape=4x8 | -1.25 -3.5 -0.5 | 1.5 1.75 0.75, U#1: FP64 | 0.5 3 2}}
    run: *run7
  - name: the second source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 | 17 38 30 | 18 42 23, U#1: U16 shape=16x8 | 35 15 50}}
    run: *run10
  - name: the first source with more physical rows, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=32x4 | 0.75 -1.75 -1.25 | 2 -3 -2.5, U#1: BF16 | -1.5 -0.5 2}}
    run: BSTART.SFU TCOLEXPANDMUL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S32 | 44 -13 47 | -58 4 -23, U#1: S32 | -58 39 56}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in TF32
    given: {tiles: {T#1: TF32 | 0.75 -1.75 1.5 | -2 1.25 3, U#1: TF32 | -1.25 3 0.75}}
    run: BSTART.SFU TCOLEXPANDMUL, TF32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 9 34 26 | 39 59 4, U#1: U32 | 58 41 42}}
    run: BSTART.SFU TCOLEXPANDMUL, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 33 49 36 | 8 20 9}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {tiles: {U#1: FP32 | -3 1.25 3.5}}
    run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 -2 -3.5 | 1.25 2.5 3, U#1: E4M3 | 0.75 2 1.5}}
    run: BSTART.SFU TCOLEXPANDMUL, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {tiles: {T#1: S8 | -43 41 -48 | -46 49 30, U#1: S8 | -22 28 -37}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 | 3.5 1.75 3 | -2.5 -0.5 2, U#1: FP16 | 0.75 -2.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -3.5 -3 0.5 | -0.75 -1.25 0xc0600800, U#1: HF32 | 1.5 -3 2.5}}
    run: *run11
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 0.75 -1.75 1.5 | -2 1.25 3, U#1: TF32 | -1.25 3 0xbfa01000}}
    run: BSTART.SFU TCOLEXPANDMUL, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=2x128 | 0.75 2 1.25 | -3.5 -1.5 -0.5, U#1: HF32 shape=1x128 | 2 2.5 0.75}}
    run: BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | 52 -25 59 | -41 -56 -49, U#1: S32 | -55 -3 -16}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in S16
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -11 -41 -16 | -34 33 -29, U#1: S16 | -5 12 39}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: HF32 pad=0 | -2.5 1.25 -1.75, U#1: HF32 pad=0 | -2 1.25 0.75}}
  cases:
  - name: HF32 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0 | 5 1.5625 -1.3125}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 5 1.5625 -1.3125}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 5 1.5625 -1.3125}}
  - name: HF32 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 5 1.5625 -1.3125}}
  - name: U32 padded with Min
    given: {tiles: {T#1: U32 pad=0 | 33 51 30, U#1: U32 pad=0xffffffff | 36 3 28}}
    run: BSTART.SFU TCOLEXPANDMUL, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 1188 153 840}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 42 35 33, U#1: U64 pad=0 | 44 49 58}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 1848 1715 1914}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=0 | -3.5 1.25 0.5, U#1: E4M3 pad=0 | 3 -3.5 2}}
    run: BSTART.SFU TCOLEXPANDMUL, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pad=-448 | -10 -4.5 1}}
  - name: FP64 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | -1.25 1.5 1.75, U#1: FP64 pad=0x7fefffffffffffff | -2.5 2 -1.75}}
    run: BSTART.SFU TCOLEXPANDMUL, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 3.125 3 -3.0625}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | 36 -25 -17, U#1: S16 pad=32767 | 13 39 -9}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 468 -975 153}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 42 31 28, U#1: U8 pad=255 | 9 40 14}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 122 216 136}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 47 39 43, U#1: U16 pad=65535 | 44 38 18}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 2068 1482 774}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0 | 2 -3.5 -1.5, U#1: TF32 pad=0x7f7fe000 | 3 -1.5 -2.5}}
    run: BSTART.SFU TCOLEXPANDMUL, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 6 5.25 3.75}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | -33 -8 23, U#1: S64 pad=0x7fffffffffffffff | 46 -7 8}}
    run: BSTART.SFU TCOLEXPANDMUL, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -1518 56 184}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0 | 1.5 -3 0.75, U#1: FP32 pad=0x7f7fffff | 1.5 0.5 -2}}
    run: BSTART.SFU TCOLEXPANDMUL, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | 2.25 -1.5 -1.5}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | 1.25 -0.5 -1.5, U#1: BF16 pad=3.39e38 | -2 -0.75 -3}}
    run: BSTART.SFU TCOLEXPANDMUL, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | -2.5 0.375 4.5}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0 | -46 22 58, U#1: S32 pad=0x7fffffff | -11 -50 10}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | 506 -1100 580}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=65504 | 2 -1.5 -3, U#1: FP16 pad=65504 | 0.5 1.75 -1.25}}
    run: BSTART.SFU TCOLEXPANDMUL, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | 1 -2.625 3.75}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=127 | 26 -50 16, U#1: S8 pad=0 | -59 5 44}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | 2 6 -64}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | 2 3.5 -1.75, U#1: E5M2 pad=0 | 0.75 1.25 -1.75}}
    run: BSTART.SFU TCOLEXPANDMUL, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pad=-57344 | 1.5 4 3}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -9 45 38 | 35 42 3, U#1: S16 | 52 -24 -15}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -55 -22 -31 | -19 -51 56, U#1: S16 | 57 -31 -43}}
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
    expect: {tiles: {M#1: S16 | -3135 682 1333 | -1083 1581 -2408}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 16 12, U#1: S16 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 560 384}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 16 12, U#1: S16 shape=128x2 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 560 384}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 16 12, M#1: S16 shape=256x2 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 560 384}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 16 12, N#1: S16 shape=1024x2 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 560 384}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 35 32, N#1: S16 shape=2048x2 pe_mask=1000 | 16 12}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 560 384}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 16 12, U#1: S16 shape=4096x2 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 560 384}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 16 12, M#1: S16 shape=8192x2 pe_mask=1000 | 35 32}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 560 384}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 | 6, U#1: S32 pe_mask=1000 | -19}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 pad=0x80000000 | -114}}
  - name: one row, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0100 | -1.5 -0.75 -1.25 -3 -3.5 2, U#1: FP32 pe_mask=0100 | 1.5 -2 1.25 -2.5 3.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDMUL, FP32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 pad=0 | -2.25 1.5 -1.5625 7.5 -12.25 -1}}
  - name: past 16 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=2x19 repeat
         | 1.5 1.25 0.5 1.75 -0.75 -0.5 3.5
         | 3.5 -3 1.25 -1.75 2 2.5 -1.5
        U#1: TF32 valid=1x19 repeat | 1.25 0.75 1.75 -3.5 -0.5 -2.5 3
    run: BSTART.SFU TCOLEXPANDMUL, TF32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 valid=2x19 repeat pad=0x7f7fe000
         | 1.875 0.9375 0.875 -6.125 0.375 1.25 10.5
         | 4.375 -2.25 2.1875 6.125 -1 -6.25 -4.5
  - name: past 32 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=2x33 repeat
         | 2 -3 1.75 -3 0.75 -2.5 0.5
         | 2.5 -1.5 -0.75 0.5 3.5 -1.75 3.5
        U#1: HF32 pe_mask=1110 valid=1x33 repeat | -2.5 3.5 2 -1.25 -1.5 -1.75 -0.5
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=1110 valid=2x33 repeat
         | -5 -10.5 3.5 3.75 -1.125 4.375 -0.25
         | -6.25 -5.25 -1.5 -0.625 -5.25 3.0625 -1.75
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=1x131 repeat | 30 49 29 22 45 34 37, U#1: U32 pe_mask=1100 valid=1x131 repeat | 42 19 26 33 55 29 41}}
    run: BSTART.SFU TCOLEXPANDMUL, U32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=1x131 repeat | 1260 931 754 726 2475 986 1517}}
  - name: past 16 rows, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=19x2 repeat | 0.75 2.5 | 2 -3 | 1.75 -1.25 | 0.5 -0.75 | -1.25 3.5, U#1: HF32 pe_mask=0010 | 0.5 -1.5}}
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0010 valid=19x2 repeat pad=0xff7ff000
         | 0.375 -3.75
         | 1 4.5
         | 0.875 1.875
         | 0.25 1.125
         | -0.625 -5.25
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=131x1 repeat | 45 | 53 | 56 | 52 | 29, U#1: U32 pe_mask=0001 | 29}}
    run: BSTART.SFU TCOLEXPANDMUL, U32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=131x1 repeat pad=0 | 1305 | 1537 | 1624 | 1508 | 841}}
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=8x4 repeat
         | 3 3.5 0.75 -0.5
         | -2 1.5 -1.5 0.5
         | 2.5 -2.5 2.5 -1.25
         | -0.5 3.5 1.25 -1.75
         | -0.75 1.75 -3 -2
        U#1: TF32 pe_mask=0010 | 2 -1.5 3 0.5
    run: BSTART.SFU TCOLEXPANDMUL, TF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0010 valid=8x4 repeat
         | 6 -5.25 2.25 -0.25
         | -4 -2.25 -4.5 0.25
         | 5 3.75 7.5 -0.625
         | -1 -5.25 3.75 -0.875
         | -1.5 -2.625 -9 -1
  - name: one element, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | -2, U#1: BF16 | -3.5}}
    run: BSTART.SFU TCOLEXPANDMUL, BF16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | 7}}
  - name: past 8 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=3x9 repeat
         | 2.5 3 2.5 -1.75 -2 -0.75 3.5
         | -3.5 1.25 0.75 -2 -1.5 0.5 -0.75
         | -2 -1.25 2.5 -1.75 3 1.5 -0.5
        U#1: FP16 pe_mask=1000 | -1.5 3 -2 2.5 -1.75 -0.75 3.5 -1.5 3
    run: BSTART.SFU TCOLEXPANDMUL, FP16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000 valid=3x9 repeat
         | -3.75 9 -5 -4.375 3.5 0.5625 12.25
         | 5.25 3.75 -1.5 -5 2.625 -0.375 -2.625
         | 3 -3.75 -5 -4.375 -5.25 -1.125 -1.75
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=2x19 repeat | 22 20 -33 52 29 28 -32 | -31 26 -7 48 35 30 12
        U#1: S16 pe_mask=0100 valid=1x19 repeat | 21 16 5 -54 24 39 -35
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0100 valid=2x19 repeat pad=-32768
         | 462 320 -165 -2808 696 1092 1120
         | -651 416 -35 -2592 840 1170 -420
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 valid=2x33 repeat | 45 32 55 51 35 3 39 | 5 40 29 22 25 9 28, U#1: U16 pe_mask=0001 valid=1x33 repeat | 52 50 53 26 55 25 56}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=0001 valid=2x33 repeat pad=65535
         | 2340 1600 2915 1326 1925 75 2184
         | 260 2000 1537 572 1375 225 1568
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=2x131 repeat
         | 0.75 -2 -1.25 -1.5 3.5 2.5 3
         | -0.5 2 -1.75 3 -1.5 -1.75 -3.5
        U#1: FP16 pe_mask=1110 valid=1x131 repeat | -1.25 1.75 2 -1.5 3.5 -2.5 3
    run: BSTART.SFU TCOLEXPANDMUL, FP16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=2x131 repeat pad=-65504
         | -0.9375 -3.5 -2.5 2.25 12.25 -6.25 9
         | 0.625 3.5 -3.5 -4.5 -5.25 4.375 -10.5
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=19x2 repeat | 44 10 | 36 14 | 40 58 | 46 39 | 52 21, U#1: U16 pe_mask=1100 | 29 30}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=19x2 repeat | 1276 300 | 1044 420 | 1160 1740 | 1334 1170 | 1508 630}}
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 valid=131x2 repeat | 45 -49 | 36 -27 | 29 47 | -53 -20 | -44 31, U#1: S16 | 17 41}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 valid=131x2 repeat pad=32767 | 765 -2009 | 612 -1107 | 493 1927 | -901 -820 | -748 1271}}
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=16x4 repeat
         | -1.5 1.5 -2 1.75
         | 3 -1.25 1.75 -0.5
         | 2 0.75 -2 -2.5
         | -3 0.5 -2.5 1.25
         | 0.5 3.5 -1.75 -3.5
        U#1: BF16 pe_mask=0001 | 3 -1.25 -1.5 3.5
    run: BSTART.SFU TCOLEXPANDMUL, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=16x4 repeat
         | -4.5 -1.875 3 6.125
         | 9 1.5625 -2.625 -1.75
         | 6 -0.9375 3 -8.75
         | -9 -0.625 3.75 4.375
         | 1.5 -4.375 2.625 -12.25
  - name: one column, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 | 12 | 29 | 22 | 32 | 52 | 12, U#1: U64 pe_mask=1000 | 42}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 pad=0 | 504 | 1218 | 924 | 1344 | 2184 | 504}}
  - name: past 8 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=3x9 repeat
         | -3 1.25 -1.5 1.25 -1.75 2.5 3.5
         | -0.75 -3 -2 0.5 -1.5 -0.5 2.5
         | -3 1.75 1.25 2.5 0.5 -0.75 3.5
        U#1: FP64 pe_mask=1100 | -1.5 0.75 1.25 2 3 0.5 3.5 -1.5 0.75
    run: BSTART.SFU TCOLEXPANDMUL, FP64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1100 valid=3x9 repeat pad=0xffefffffffffffff
         | 4.5 0.9375 -1.875 2.5 -5.25 1.25 12.25
         | 1.125 -2.25 -2.5 1 -4.5 -0.25 8.75
         | 4.5 1.3125 1.5625 5 1.5 -0.375 12.25
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=2x33 repeat | -36 15 -55 34 -35 37 54 | 11 18 7 -19 25 -28 32
        U#1: S64 pe_mask=0010 valid=1x33 repeat | -49 -47 12 -31 -50 11 -15
    run: BSTART.SFU TCOLEXPANDMUL, S64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0010 valid=2x33 repeat pad=0
         | 1764 -705 -660 -1054 1750 407 -810
         | -539 -846 84 589 -1250 -308 -480
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=1x67 repeat | 59 54 18 53 57 27 43, U#1: U64 pe_mask=1110 valid=1x67 repeat | 30 10 26 6 38 14 39}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=1x67 repeat pad=0xffffffffffffffff | 1770 540 468 318 2166 378 1677}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | 6 48 13 -15 39 17 29, U#1: S64 pe_mask=0100 valid=1x131 repeat | -52 2 12 37 -55 38 47}}
    run: BSTART.SFU TCOLEXPANDMUL, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x131 repeat pad=0x7fffffffffffffff | -312 96 156 -555 -2145 646 1363}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=131x1 repeat | -1.75 | -2 | -2.5 | -0.75 | 3, U#1: FP64 pe_mask=0010 | -0.5}}
    run: BSTART.SFU TCOLEXPANDMUL, FP64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 valid=131x1 repeat | 0.875 | 1 | 1.25 | 0.375 | -1.5}}
  - name: an odd shape in wide rows, in S64
    given: {tiles: {T#1: S64 shape=4x32 | -53 -4 34 -50 -47 | -57 51 -29 -18 59 | -54 -39 15 -55 41, U#1: S64 shape=1x32 | 41 -21 28 45 26}}
    run: BSTART.SFU TCOLEXPANDMUL, S64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S64 shape=4x32 pad=0x8000000000000000
         | -2173 84 952 -2250 -1222
         | -2337 -1071 -812 -810 1534
         | -2214 819 420 -2475 1066
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 | 41 23 52 24 | 49 3 58 18 | 27 46 33 42 | 6 10 51 34, U#1: U64 pe_mask=0100 | 24 57 8 53}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0100
         | 984 1311 416 1272
         | 1176 171 464 954
         | 648 2622 264 2226
         | 144 570 408 1802
  - name: one row, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1100 | -3.5 -1.25 0.75 2.5 2 -0.5, U#1: E5M2 pe_mask=1100 | -1.5 0.75 -3.5 2 -3 -0.5}}
    run: BSTART.SFU TCOLEXPANDMUL, E5M2; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=1100 pad=57344 | 5 -1 -2.5 5 -6 0.25}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | 47 | 25 | 39 | -36 | 3 | 47, U#1: S8 pe_mask=0001 | 49}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 | -1 | -55 | 119 | 28 | -109 | -1}}
  - name: past 32 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 valid=2x33 repeat | 24 15 33 30 37 55 44 | 47 50 48 8 11 46 26, U#1: U8 pe_mask=1000 valid=1x33 repeat | 6 33 59 55 18 45 41}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=2x33 repeat pad=0 | 144 239 155 114 154 171 12 | 26 114 16 184 198 22 42}}
  - name: past 64 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=1x67 repeat | -2.5 3 3.5 1.75 -0.75 -1.5 -0.5
        U#1: E4M3 pe_mask=1000 valid=1x67 repeat | -0.5 1.5 3 -2.5 -0.75 -1.75 -1.25
    run: BSTART.SFU TCOLEXPANDMUL, E4M3; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E4M3 pe_mask=1000 valid=1x67 repeat pad=0 | 1.25 4.5 10 -4.5 0.5625 2.5 0.625}}
  - name: past 128 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=2x131 repeat
         | 2.5 3 1.75 -0.5 1.25 2.5 1.75
         | 0.75 3.5 3.5 -0.5 3 -0.75 2
        U#1: E5M2 pe_mask=0010 valid=1x131 repeat | -3 -2 -3.5 0.5 0.75 -2.5 1.5
    run: BSTART.SFU TCOLEXPANDMUL, E5M2; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: E5M2 pe_mask=0010 valid=2x131 repeat pad=0 | -8 -6 -6 -0.25 1 -6 2.5 | -2 -7 -12 -0.25 2 2 3}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 valid=131x2 repeat | 47 7 | -41 59 | 33 44 | -6 54 | -25 17, U#1: S8 pe_mask=1110 | 25 20}}
    run: BSTART.SFU TCOLEXPANDMUL, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=131x2 repeat pad=-128 | -105 -116 | -1 -100 | 57 112 | 106 56 | -113 84}}
  - name: an odd shape in wide rows, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=1100
         | 1.75 -3.5 2 -1.5 -3
         | -1.5 -1.25 -3 -1.25 2.5
         | 1.75 0.75 0.5 -2.5 -3.5
        U#1: E4M3 shape=4x32 pe_mask=1100 | -3 2.5 -0.5 2 -1.5
    run: BSTART.SFU TCOLEXPANDMUL, E4M3; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: E4M3 shape=4x32 pe_mask=1100
         | -5 -9 -1 -3 4.5
         | 4.5 -3 1.5 -2.5 -3.75
         | -5 1.875 -0.25 -5 5
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 53 33 24 37
         | 30 15 52 6
         | 27 21 5 50
         | 54 51 47 11
         | 28 49 41 48
        U#1: U8 | 35 15 3 2
    run: BSTART.SFU TCOLEXPANDMUL, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 valid=32x4 repeat
         | 63 239 72 74
         | 26 225 156 12
         | 177 59 15 100
         | 98 253 141 22
         | 212 223 123 96
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 29 9 49 36 10 14 42 | 56 6 33 13 58 8 4, U#1: U8 valid=1x1031 repeat | 30 8 28 57 40 31 41}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 102 72 92 4 144 178 186 | 144 48 156 229 16 248 164}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 6 | 29 | 11 | 53 | 9, U#1: U16 | 10}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 60 | 290 | 110 | 530 | 90}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 2.5 1.5 3.5 -2 -0.5 -2.5 -2
         | -2 0.5 -1.25 1.75 -3.5 -1.5 3.5
         | 3 1.75 -0.5 3.5 0.5 -1.5 0.75
         | 3 1.75 -2 -0.75 -1.75 -2.5 1.25
         | 3 2.5 -0.75 -1.25 -3 1.25 -0.75
        U#1: FP16 valid=1x43 repeat | -3.5 -2.5 3 -2 -1.75 -1.25 -0.5
    run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -8.75 -3.75 10.5 4 0.875 3.125 1
         | 7 -1.25 -3.75 -3.5 6.125 1.875 -1.75
         | -10.5 -4.375 -1.5 -7 -0.875 1.875 -0.375
         | -10.5 -4.375 -6 1.5 3.0625 3.125 -0.625
         | -10.5 -6.25 -2.25 2.5 5.25 -1.5625 0.375
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.75 0.75 0.5 -3 0.5 -0.5 1.5
         | 1.25 -1.5 0.75 1.5 3 -2.5 -3.5
         | 1.75 -2 -0.5 2.5 -2 -1.25 -2.5
         | -3.5 2 -3.5 0.75 1.75 -2.5 -3
         | 2 1.25 -1.75 1.25 -1.5 -3.5 -3
        U#1: FP32 valid=1x128 repeat | 2 -2.5 -1.5 -1.75 -1.25 -0.5 -3.5
    run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -1.5 -1.875 -0.75 5.25 -0.625 0.25 -5.25
         | 2.5 3.75 -1.125 -2.625 -3.75 1.25 12.25
         | 3.5 5 0.75 -4.375 2.5 0.625 8.75
         | -7 -5 5.25 -1.3125 -2.1875 1.25 10.5
         | 4 -3.125 2.625 -2.1875 1.875 1.75 10.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 12 -23 42 -11 -31 15 -55
         | -39 -21 34 37 26 29 13
         | 44 18 36 -5 24 -25 51
         | -7 33 -6 22 -56 47 -46
         | -27 38 -45 -48 -57 -52 58
        U#1: S32 pe_mask=1000 valid=1x125 repeat | -52 -16 -21 58 -5 -47 -39
    run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | -624 368 -882 -638 155 -705 2145
         | 2028 336 -714 2146 -130 -1363 -507
         | -2288 -288 -756 -290 -120 1175 -1989
         | 364 -528 126 1276 280 -2209 1794
         | 1404 -608 945 -2784 285 2444 -2262
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 53 2 44 | 46 -29 39
        U#1: S16 | -21 -18 50
      pes:
        1: {tiles: {T#1: S16 | -10 36 41 | 57 -23 -56, U#1: S16 | -36 -37 52}}
        2: {tiles: {T#1: S16 | -52 -29 50 | 2 13 -57, U#1: S16 | 48 31 -34}}
        3: {tiles: {T#1: S16 | -33 34 -43 | 14 -25 -17, U#1: S16 | -46 41 -20}}
    expect:
      tiles:
        M#1: S16 | -1113 -36 2200 | -966 522 1950
      pes:
        1: {tiles: {M#1: S16 | 360 -1332 2132 | -2052 851 -2912}}
        2: {tiles: {M#1: S16 | -2496 -899 -1700 | 96 403 1938}}
        3: {tiles: {M#1: S16 | 1518 1394 860 | -644 -1025 340}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 12 4 -25 | -43 41 2
        U#1: S16 | -53 -54 21
      pes:
        1: {tiles: {T#1: S16 | -14 9 -5 | -10 -23 -17, U#1: S16 | 35 -28 -5}}
        2: {tiles: {T#1: S16 | 27 -14 48 | 4 3 29, U#1: S16 | -23 -44 -20}}
        3: {tiles: {T#1: S16 | 37 -40 -38 | -32 13 -2, U#1: S16 | -59 51 -23}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -490 -252 25 | -350 644 85}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 8 30 58 | 48 10 2, T#2: S16 | -24 10 38}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -192 300 2204 | -1152 100 76}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -24 10 38}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -8, U#1: S16 | -20}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 41 23 8 -18, U#1: S16 | -5 -16 41 53}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -205 -368 328 -954}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -23 -12 -9 | -34 -29 -42, U#1: S16 | 27 26 -17}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -47 6 -45 | -30 -9 -16, U#1: S16 layout=ColumnMajor | -44 -39 20}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -47 6 -45 | -30 -9 -16, U#1: S16 | -44 -39 20}}
    run: *run10
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 1 0 0, U#1: U8 | 50 38 59}}
    run: *run13
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 57 38 13 | 21 26 42, U#1: PRED shape=32x4 | 0 0 1}}
    run: *run13
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -47 6 -45 | -30 -9 -16, U#1: S16 | -44 -39 20}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 960 48 1026 | -1480 294 1350}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 24 8 -38 | -37 49 -50, U#1: S16 shape=32x4 | 40 6 -27}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 24 8 -38 | -37 49 -50, U#1: S16 pad=1 | 40 6 -27}}
