id: AVS-TILE-TADD-RULES-001
summary: "TADD: crowded core, flags, small sources, lookalikes, start types, before allocation, operand shapes, zero mask, room, destinations, shapes, separate pes, pairwise shapes, aliases, kinds, spare room"
instruction: TADD
origin: avs fill, with the model's results
run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -40 9 33 | 4 54 -50, U#1: S16 | -16 -27 35 | 49 46 43}}
  expect: {tiles: {M#1: S16 | -56 -18 68 | 53 100 -7}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5c534fd75f07effb, GLOBAL_PTR: 0xde62da9f5fc5f09a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x92fac1528540c5ba, ETEMP_ACR0: 0x5e6c2f616839d4e1, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -56 -18 68 | 53 100 -7}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.VEC TADD, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | nan}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run1 BSTART.VEC TADD, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: snan 1.5, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | snan, U#1: HF32 pad=snan | 1.5}}
    run: BSTART.VEC TADD, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? underflow", tiles: {M#1: HF32 | nan}}
  - name: 1.5 nan, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 1.5, U#1: FP32 pad=snan | 0x7fc00001}}
  - name: 1.5 snan, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
    run: &run2 BSTART.VEC TADD, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? divide-by-zero", tiles: {M#1: FP64 | nan}}
  - name: 0 0, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | 0}}
    run: &run3 BSTART.VEC TADD, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 0}}
  - name: an even subnormal exactly, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 5e-39, U#1: BF16 pad=snan | 2.8e-39}}
    run: *run1
    expect: {tiles: {M#1: BF16 | 7.7e-39}}
  - name: even GRS 001, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x4063f3ed, U#1: FP32 pad=snan | 0xbeb6af07}}
    expect: {flags: "divide-by-zero inexact?", tiles: {M#1: FP32 | 0x404d1e0c}}
  - name: the greatest and under half, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 0x7feffffffffffffb, U#1: FP64 pad=snan | 0x7cc1000000000000}}
    run: *run2
    expect: {flags: "overflow inexact?", tiles: {M#1: FP64 | 0x7fefffffffffffff}}
  - name: the greatest and half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 28672, U#1: E5M2 pad=snan | 32768}}
    run: *run3
    expect: {flags: "divide-by-zero overflow? inexact?", tiles: {M#1: E5M2 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
    run: BSTART.VEC TADD, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | nan}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.VEC TADD, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP16 (| 2*8)*8 | 2*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.VEC TADD, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP32 (| 2*8)*8 | 2*7 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -8, U#1: S16 | -33 -48 15 | -14 -38 12}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -8 13 39 | 30 41 3, U#1: S16 shape=16x4 | -33}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -12, U#1: S64 | -52}}
    run: BSTART.VEC TADD, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 39, U#1: S32 | -4}}
    run: BSTART.VEC TADD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 33, U#1: S16 | -4}}
    run: BSTART.VEC TADD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -39, U#1: S8 | 12}}
    run: BSTART.VEC TADD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 5, U#1: U64 | 32}}
    run: BSTART.VEC TADD, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 18, U#1: U32 | 15}}
    run: BSTART.VEC TADD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 13, U#1: U16 | 24}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 59, U#1: U8 | 13}}
    run: BSTART.VEC TADD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -0.5, U#1: FP64 | -3}}
    run: BSTART.VEC TADD, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 2 -22 42 | 41 12 38, U#1: S16 | -48 -57 -43 | 51 -15 36}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U32 | 20 26 42 | 57 6 23, U#1: E5M2 | -2 -1.5 -0.75 | 1.25 0.5 3}}
  cases:
  - name: the first source of another type, in E5M2
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | 0x3d -24 0xbe | 0xba 20 -0.125}}
    run: BSTART.VEC TADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {U#1: FP32 | 8.1e-44 5.7e-44 7.1e-44 | 7.7e-44 3e-45 7.4e-44}}
    run: BSTART.VEC TADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E4M3
    given: {tiles: {T#1: E4M3 | -1.75 1.25 2 (| -1.5 -0.5 0.75)*2, U#1: E4M3 | -2 -3 2.5 | -1.5 0.5 -0.75}}
    run: BSTART.VEC TADD, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in S16
    given: {tiles: {T#1: S16 | -3 53 59 | 26 47 -52, U#1: S16 | -32 38 30 | 27 50 -48 | 27 50 -48}}
  - name: the first source with another valid column, in U16
    given: {tiles: {T#1: U16 | 47 45 30 30 | 57 44 28 28, U#1: U16 | 33 31 9 | 18 5 56}}
    run: &run4 BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in S32
    given: {tiles: {T#1: S32 | -59 55 -22 | 28 7 56, U#1: S32 | 29 24 -14 -14 | -21 -26 58 58}}
    run: BSTART.VEC TADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP64
    given: {tiles: {T#1: FP64 shape=4x4 pad=5e-324 | -3.5 -2 | -1.25 2.5, U#1: FP64 | 2 -3.5 0.75 | -2.5 -3 1.75}}
    run: BSTART.VEC TADD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in TF32
    given: {tiles: {T#1: TF32 | 1.25 2 1.75 | -0.75 -0.5 3.5, U#1: TF32 shape=8x4 pad=0x00000001 | 3.5 0.75 | 1.75 -1.25}}
    run: BSTART.VEC TADD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=16x8 | 1.75 -0.5 -0.75 | -3 2.5 -2, U#1: BF16 | 3 1.75 -0.5 | 2 2.5 3.5}}
    run: BSTART.VEC TADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | 0.75 -3 -2.5 | -1.5 -1.75 3.5, U#1: FP16 shape=16x8 | 3 -1.5 0.5 | 2 0.75 -1.25}}
    run: BSTART.VEC TADD, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=64x4 | 53 37 55 | 23 46 48, U#1: U8 | 9 2 39 | 49 18 52}}
    run: &run5 BSTART.VEC TADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 | 3 -0.5 1.25 | 2 -2.5 3.5, U#1: FP32 shape=16x4 | -1.25 1.75 2 | -3 -0.5 -1.5}}
    run: BSTART.VEC TADD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | -2.5 -3 -0.75 | -1.25 0.5 1.75, U#1: HF32 | -2 -3 -0.5 | 0.75 -2.5 1.5}}
    run: BSTART.VEC TADD, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S64
    given: {tiles: {T#1: S64 | -39 30 -45 | -22 37 -49, U#1: S64 | 10 -15 44 | -17 -42 39}}
    run: BSTART.VEC TADD, S64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U64
    given: {tiles: {T#1: U64 | 59 53 7 | 29 39 45, U#1: U64 | 24 22 54 | 39 28 12}}
    run: BSTART.VEC TADD, U64; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in E5M2
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E5M2 | 1.25 -3 -1.5 | -0.75 2.5 -0.5}}
    run: BSTART.VEC TADD, E5M2; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U32
    given: {tiles: {U#1: U32 | 58 41 51 | 55 2 53}}
    run: BSTART.VEC TADD, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | -1.75 1.25 2 | -1.5 -0.5 0.75, U#1: E4M3 | -2 -3 2.5 | -1.5 0.5 -0.75}}
    run: BSTART.VEC TADD, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S16
    given: {tiles: {T#1: S16 | -3 53 59 | 26 47 -52, U#1: S16 | -32 38 30 | 27 50 -48}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 | -3.5 -2 -3 | -1.25 2.5 -0.75, U#1: FP64 | 2 -3.5 0.75 | -2.5 -3 1.75}}
    run: BSTART.VEC TADD, FP64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=2x128 | -15 -7 6 | -50 -46 -16, U#1: S16 shape=2x128 | -4 30 10 | 42 -25 -7}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in E4M3
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: E4M3 | 2.5 -1.5 0.75 | 1.25 -2 0.5, U#1: E4M3 | 3 -3.5 2 | -2.5 1.25 -1.75}}
    run: BSTART.VEC TADD, E4M3; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 41 27 12 | 7 6 10, U#1: U8 | 49 29 5 | 9 28 3}}
    run: BSTART.VEC TADD, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -7 -55 14 | 9 -25 10, U#1: S16 | -32 50 59 | 7 -6 49}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TADD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 50 38 35 | 52 47 -42, U#1: S16 | 59 -18 -19 | -9 -25 -16}}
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
    expect: {tiles: {M#1: S16 | 109 20 16 | 43 22 -58}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 51 13, U#1: S16 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 81 -29}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 51 13, U#1: S16 shape=128x2 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 81 -29}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 51 13, M#1: S16 shape=256x2 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 81 -29}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 51 13, N#1: S16 shape=1024x2 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 81 -29}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 30 -42, N#1: S16 shape=2048x2 pe_mask=1000 | 51 13}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 81 -29}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 51 13, U#1: S16 shape=4096x2 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 81 -29}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 51 13, M#1: S16 shape=8192x2 pe_mask=1000 | 30 -42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 81 -29}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 54, U#1: U32 pe_mask=1000 | 23}}
    run: BSTART.VEC TADD, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 pad=0 | 77}}
  - name: one row, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | -1.5 3.5 0.75 -1.75 -0.5 2, U#1: FP32 | 0.5 3 0.75 -1.25 1.5 2.5}}
    run: BSTART.VEC TADD, FP32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | -1 6.5 1.5 -3 1 4.5}}
  - name: no padding, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=8x4 repeat
         | -2 3.5 0.5 -3
         | 0.75 -2 -3.5 -1.25
         | -1.75 -0.75 -1.5 -2.5
         | 1.25 -2.5 3 3.5
         | 0.5 2.5 1.25 1.75
        U#1: HF32 pe_mask=1110 valid=8x4 repeat
         | 3 -0.75 2.5 -3.5
         | -1.5 -1.5 1.5 1.25
         | 1.75 -0.5 1.25 -3.5
         | -1.75 3 -2 -3
         | -2.5 -0.75 -2 -2.5
    run: BSTART.VEC TADD, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=1110 valid=8x4 repeat
         | 1 2.75 3 -6.5
         | -0.75 -3.5 -2 0
         | 0 -1.25 -0.25 -6
         | -0.5 0.5 1 0.5
         | -2 1.75 -0.75 -0.75
  - name: one element, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 40, U#1: U16 pe_mask=0010 | 35}}
    run: BSTART.VEC TADD, U16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 pad=65535 | 75}}
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -0.75 -2.5 3.5 1.5
         | -1.75 -1.75 -3 -1.25
         | -2.5 3 0.5 0.75
         | -1.75 2 1.5 -2
         | 1.25 -1.5 3.5 1.25
        U#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -1.25 3 -0.75 1.25
         | 1.5 -0.75 2 3
         | 0.5 1.5 1.75 2
         | -1.75 -3.5 -1.5 -3.5
         | -1.25 -0.5 -3 0.75
    run: BSTART.VEC TADD, FP16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -2 0.5 2.75 2.75
         | -0.25 -2.5 -1 1.75
         | -2 4.5 2.25 2.75
         | -3.5 -1.5 0 -5.5
         | 0 -2 0.5 2
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | -3 | 54 | -24 | 53 | 44 | -3, U#1: S8 pe_mask=0001 | -59 | 18 | -30 | -53 | -8 | -59}}
    run: BSTART.VEC TADD, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 | -62 | 72 | -54 | 0 | 36 | -62}}
  - name: an odd shape in wide rows, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=0100
         | -1.25 -2.5 -2 -2.5 1.75
         | 1.75 -0.75 -0.5 -3 -1.5
         | -2 -1.5 3.5 1.25 -0.75
        U#1: E5M2 shape=4x32 pe_mask=0100
         | -3 -2 -0.5 -1.75 1.5
         | -0.75 1.5 3.5 1.25 2.5
         | 0.75 2 3.5 1.25 -0.5
    run: BSTART.VEC TADD, E5M2; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E5M2 shape=4x32 pe_mask=0100 pad=0 | -4 -4 -2.5 -4 3 | 1 0.75 3 -1.75 1 | -1.25 0.5 7 2.5 -1.25}}
  - name: no padding, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=32x4 repeat
         | -2.5 3 0.75 2
         | 1.5 3 1.5 -1.75
         | 1.25 -1.75 0.75 -0.75
         | 3.5 -0.5 2.5 -3
         | -3.5 -1.75 1.25 2
        U#1: E4M3 valid=32x4 repeat
         | 1.75 -2.5 -3 -1.75
         | 3 -2.5 -1.75 -0.5
         | 2 -3.5 1.5 -0.75
         | -3 1.25 -1.25 -3.5
         | 1.5 -0.75 2 -2.5
    run: BSTART.VEC TADD, E4M3; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 valid=32x4 repeat
         | -0.75 0.5 -2.25 0.25
         | 4.5 0.5 -0.25 -2.25
         | 3.25 -5 2.25 -1.5
         | 0.5 0.75 1.25 -6.5
         | -2 -2.5 3.25 -0.5
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 | 8 55 29 59 46 18, U#1: U64 pe_mask=1100 | 23 46 50 41 29 49}}
    run: BSTART.VEC TADD, U64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 pad=0xffffffffffffffff | 31 101 79 100 75 67}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 | 10 | -16 | 43 | 30 | 17 | 10, U#1: S64 pe_mask=1000 | 12 | 45 | -9 | -50 | 26 | 12}}
    run: BSTART.VEC TADD, S64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 pad=0 | 22 | 29 | 34 | -20 | 43 | 22}}
  - name: an odd shape in wide rows, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=1110
         | -1.5 -2 0.5 -3.5 2.5
         | 0.75 1.5 1.75 -2 3
         | 1.25 -1.75 -2.5 1.25 -3.5
        U#1: FP64 shape=4x32 pe_mask=1110
         | -1.5 -3 1.25 -1.5 2.5
         | -3.5 -0.5 2.5 0.75 -3
         | 0.75 -3.5 1.75 -1.25 1.75
    run: BSTART.VEC TADD, FP64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=1110 pad=0xffefffffffffffff
         | -3 -5 1.75 -5 5
         | -2.75 1 4.25 -1.25 0
         | 2 -5.25 -0.75 0 -1.75
  - name: no padding, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0100 | 6 24 48 11 | 36 32 54 14 | 10 53 49 22 | 7 46 44 58
        U#1: U64 pe_mask=0100 | 53 32 12 9 | 20 4 17 22 | 2 24 29 18 | 55 34 23 26
    run: BSTART.VEC TADD, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 | 59 56 60 20 | 56 36 71 36 | 12 77 78 40 | 62 80 67 84}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 12 25 16 | 7 -36 14
        U#1: S16 | -32 -9 -36 | 26 34 15
      pes:
        1: {tiles: {T#1: S16 | 30 -18 -10 | -57 28 -43, U#1: S16 | -57 -4 54 | 17 -31 -33}}
        2: {tiles: {T#1: S16 | -23 45 39 | 6 -42 -25, U#1: S16 | 6 -38 58 | 45 -27 30}}
        3: {tiles: {T#1: S16 | 4 38 19 | -52 54 -14, U#1: S16 | 3 56 -7 | 59 -15 58}}
    expect:
      tiles:
        M#1: S16 | -20 16 -20 | 33 -2 29
      pes:
        1: {tiles: {M#1: S16 | -27 -22 44 | -40 -3 -76}}
        2: {tiles: {M#1: S16 | -17 7 97 | 51 -69 5}}
        3: {tiles: {M#1: S16 | 7 94 12 | 7 39 44}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -37 47 19 | 41 -9 -34
        U#1: S16 | -15 38 -36 | -2 -55 20
      pes:
        1: {tiles: {T#1: S16 | -6 9 22 | -28 16 -29, U#1: S16 | -38 -40 -48 | -12 28 -3}}
        2: {tiles: {T#1: S16 | -51 58 31 | -53 -21 25, U#1: S16 | -57 13 -52 | 37 16 31}}
        3: {tiles: {T#1: S16 | 4 -48 -38 | -28 -18 -59, U#1: S16 | -28 -8 15 | -20 51 -54}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -24 -56 -23 | -48 33 -113}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 131 by 32 of FP64 in RowMajor, mask 1110, PEs apart, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 1048576
      tiles:
        T#1: FP64 valid=131x32 repeat
         | -2.5 1.75 -2.5 -0.5 1.25 -0.75 2
         | -2 3.5 1.5 0.5 -3.5 -1.25 -3.5
         | -0.75 -1.75 -3 -3 1.75 1.5 -1.5
         | -2 1.5 3 0.5 -0.5 -2.5 -3
         | -2 2.5 -0.75 -0.75 1.25 1.75 3.5
        U#1: FP64 valid=131x32 repeat
         | 2.5 0.75 1.75 3.5 -0.5 1.25 -1.25
         | 2 3 -1.5 0.75 -1.5 1.75 -2.5
         | 2 3 -3 2.5 -2.5 -1.75 -3.5
         | -0.5 1.75 0.5 -0.5 1.25 3.5 1.5
         | -3.5 3 -0.75 1.5 0.75 -1.25 -2
      pes:
        1: {tiles: {T#1: FP64 valid=131x32 repeat | -3.5 3 -3.5 -2 2.5 1.75 -3 | -0.75 -0.5 -0.5 3 -0.5 0.5 -1.25 | -2.5 -1.5 1.75 1.25 1.25 -3 1.25 | 2 1.5 -0.75 3.5 2.5 1.75 1.5 | -2.5 1.5 -0.75 3.5 0.75 2 1.75, U#1: FP64 valid=131x32 repeat | -0.75 1.5 -2.5 2.5 -1.5 -3.5 0.75 | 3 3 0.75 -3.5 1.5 -2.5 3.5 | 0.5 2 3 -1.25 2 1.25 2 | 1.75 -0.75 -3.5 0.5 -2.5 -1.75 -0.5 | 3 1.5 1.75 -0.5 -1.75 1.25 2}}
        2: {tiles: {T#1: FP64 valid=131x32 repeat | 1.25 -0.5 1.5 3.5 -0.75 3 -1.5 | -2 -0.5 2 -0.75 -3.5 -1.25 1.75 | -0.5 -3.5 1.75 -2.5 -1.25 -1.75 -1.75 | -1.5 -2 3.5 0.75 -1.5 -0.5 -3 | 2 -3 -2.5 3 2.5 -0.75 -2.5, U#1: FP64 valid=131x32 repeat | -0.75 -2.5 2 1.25 2 -0.5 -1.75 | 3.5 -0.5 1.25 -1.75 0.75 2 -3.5 | -1.25 1.5 -2.5 0.75 -0.5 -1.5 -0.75 | -2 -2.5 1.5 -3.5 3 -1.75 -1.25 | -2.5 -0.5 -3 -3 -3.5 1.5 1.75}}
        3: {tiles: {T#1: FP64 valid=131x32 repeat | -2.5 -1.75 1.25 1.5 1.5 -1.5 0.5 | -3.5 3 -0.75 -2.5 -3.5 2.5 2 | 3 -1.25 -0.5 -0.75 -1.75 3.5 2.5 | 0.5 -0.5 3 -1.75 2 1.25 1.5 | -0.75 2 1.75 2 -3 -3.5 -1.25, U#1: FP64 valid=131x32 repeat | 3.5 -1.25 2.5 -0.75 1.75 0.5 0.75 | 1.75 2 3 -0.5 0.5 -1.75 2 | -2 3.5 3.5 -3 -1.5 -1.5 -1.5 | 1.5 -1.25 -2.5 3 1.75 -0.5 2 | 1.25 3.5 0.75 -0.75 -3 -1.25 -2.5}}
    run: BSTART.VEC TADD, FP64; B.DATR Null; C.B.DIMI 32, 131, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1110 valid=131x32 repeat
         | 0 2.5 -0.75 3 0.75 0.5 0.75
         | 0 6.5 0 1.25 -5 0.5 -6
         | 1.25 1.25 -6 -0.5 -0.75 -0.25 -5
         | -2.5 3.25 3.5 0 0.75 1 -1.5
         | -5.5 5.5 -1.5 0.75 2 0.5 1.5
      pes:
        1: {tiles: {M#1: FP64 pe_mask=1110 valid=131x32 repeat | -4.25 4.5 -6 0.5 1 -1.75 -2.25 | 2.25 2.5 0.25 -0.5 1 -2 2.25 | -2 0.5 4.75 0 3.25 -1.75 3.25 | 3.75 0.75 -4.25 4 0 0 1 | 0.5 3 1 3 -1 3.25 3.75}}
        2: {tiles: {M#1: FP64 pe_mask=1110 valid=131x32 repeat | 0.5 -3 3.5 4.75 1.25 2.5 -3.25 | 1.5 -1 3.25 -2.5 -2.75 0.75 -1.75 | -1.75 -2 -0.75 -1.75 -1.75 -3.25 -2.5 | -3.5 -4.5 5 -2.75 1.5 -2.25 -4.25 | -0.5 -3.5 -5.5 0 -1 0.75 -0.75}}
  - name: 13 by 512 of FP64 in RowMajor, mask 1110, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 1048576
      tiles:
        T#1: FP64 pe_mask=1110 valid=13x512 repeat
         | -2.5 0.75 -3.5 1.25 -1.5 1.75 -2
         | -1.25 -1.5 -3 2 0.75 -1.25 -1.75
         | 2 3 -2.5 3.5 1.25 -1.5 0.75
         | 3 -3.5 -0.5 -0.75 2.5 -3 1.75
         | -1.5 -0.5 -3.5 2 -0.5 -0.5 1.75
        U#1: FP64 pe_mask=1110 valid=13x512 repeat
         | 3.5 1.25 -3 2 -0.5 3 2
         | -0.5 -2.5 -0.75 -0.5 -1.75 -3.5 -1.75
         | 0.75 3.5 -1.25 -3 1.25 -1.5 1.25
         | 1.75 -1.5 -3 2.5 -0.75 -1.5 0.5
         | 2.5 3.5 0.75 2.5 1.75 -1.5 -2
    run: BSTART.VEC TADD, FP64; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1110 valid=13x512 repeat pad=0xffefffffffffffff
         | 1 2 -6.5 3.25 -2 4.75 0
         | -1.75 -4 -3.75 1.5 -1 -4.75 -3.5
         | 2.75 6.5 -3.75 0.5 2.5 -3 2
         | 4.75 -5 -3.5 1.75 1.75 -4.5 2.25
         | 1 3 -2.75 4.5 1.25 -2 -0.25
  - name: 131 by 32 of FP64 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 1048576
      tiles:
        T#1: FP64 valid=131x32 repeat
         | -2.5 1.25 0.75 -1.5 1.5 -3.5 -1.25
         | 3 2 3.5 1.75 0.5 2.5 -2.5
         | -0.5 2.5 3.5 -2 1.25 0.75 -3
         | 1.25 -3 -2 -0.5 -1.75 -3 -0.5
         | -3.5 2 1.5 0.75 1.75 -1.75 0.75
        U#1: FP64 valid=131x32 repeat
         | 1.75 -0.75 -1.25 -3.5 -3.5 -2.5 -2
         | -2.5 1.75 3.5 1.5 1.5 3 -1.75
         | 3 3 -0.75 -1.75 -1.25 1.25 -0.75
         | -3.5 -2 0.5 0.5 -2 -0.5 -0.75
         | -1.5 2 -3 2.5 -1.5 -1.25 -2.5
    run: BSTART.VEC TADD, FP64; B.DATR Min; C.B.DIMI 32, 131, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=131x32 repeat pad=0xffefffffffffffff
         | -0.75 0.5 -0.5 -5 -2 -6 -3.25
         | 0.5 3.75 7 3.25 2 5.5 -4.25
         | 2.5 5.5 2.75 -3.75 0 2 -3.75
         | -2.25 -5 -1.5 0 -3.75 -3.5 -1.25
         | -5 4 -1.5 3.25 0.25 -3 -1.75
  - name: 67 by 256 of BF16 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=67x256 repeat
         | -3 1.25 -1.5 1.5 -3.5 -2.5 2
         | 3 1.25 -2 -0.5 -2.5 -0.5 -0.5
         | -1.25 0.75 0.75 -2.5 -2.5 -1.5 1.75
         | 1.75 -3 1.5 1.25 -3.5 0.5 3.5
         | 0.75 -1.75 -2 3 3.5 -2 -0.75
        U#1: BF16 pe_mask=0001 valid=67x256 repeat
         | 1.75 -0.75 3 -0.75 2.5 1.75 1.25
         | 2.5 -0.5 -0.5 -1.75 -3 0.5 2
         | -3.5 3 2.5 1.5 -1.5 -1.5 1.75
         | 2 -0.75 1.25 -0.5 -2 -3.5 2.5
         | -1.5 2 1.25 -3 -0.75 3.5 -3.5
    run: BSTART.VEC TADD, BF16; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=67x256 repeat pad=3.39e38
         | -1.25 0.5 1.5 0.75 -1 -0.75 3.25
         | 5.5 0.75 -2.5 -2.25 -5.5 0 1.5
         | -4.75 3.75 3.25 -1 -4 -3 3.5
         | 3.75 -3.75 2.75 0.75 -5.5 -3 6
         | -0.75 0.25 -0.75 0 2.75 1.5 -4.25
  - name: 1021 by 35 of E4M3 in RowMajor, mask 0001, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=1021x35 repeat
         | -1.75 3.5 2 -3.5 3.5 2.5 2
         | 1.25 -0.75 -0.5 -0.75 1.5 3 1.25
         | -2 -1.75 -1.25 -3 -2.5 3.5 3
         | 1.5 -1.5 2 3 -1.75 0.5 1.75
         | 1.25 0.5 0.75 -0.5 -0.75 -1.5 2.5
        U#1: E4M3 pe_mask=0001 valid=1021x35 repeat
         | 2 0.5 0.75 -3.5 -2.5 -3 2
         | -2.5 -1.75 -0.5 2 3.5 -0.75 -0.5
         | -1.75 1.5 -1.25 0.75 -2.5 -1.5 1.25
         | -2.5 3.5 1.75 -2 1.25 1.5 0.75
         | -3 -3 0.5 1.75 3.5 -1.25 -3
    run: BSTART.VEC TADD, E4M3; B.DATR Null; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 pe_mask=0001 valid=1021x35 repeat
         | 0.25 4 2.75 -7 1 -0.5 4
         | -1.25 -2.5 -1 1.25 5 2.25 0.75
         | -3.75 -0.25 -2.5 -2.25 -5 2 4
         | -1 2 3.75 1 -0.5 2 2.5
         | -1.75 -2.5 1.25 1.25 2.75 -2.75 -0.5
  - name: 61 by 1021 of E5M2 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=61x1021 repeat
         | -1.5 0.5 1.75 -0.5 2.5 -2 2
         | -3.5 2.5 -0.5 -1.25 3 0.75 2.5
         | 3.5 -2 1.5 1.75 -1.5 -1.25 -0.75
         | -2.5 -3 -2 -0.75 1.75 1.5 -1.25
         | 1.25 3 -3.5 -3.5 0.75 -3 -0.5
        U#1: E5M2 pe_mask=1000 valid=61x1021 repeat
         | 1.25 0.5 2.5 -3.5 -1.5 -1.75 0.5
         | -1.25 -1.25 -0.5 3 2.5 0.75 2
         | 3.5 -1.5 2.5 1.75 3 0.5 0.75
         | -2.5 1.25 3.5 -0.75 -3 2 2
         | 3 -2 -3.5 1.75 0.75 1.5 1.75
    run: BSTART.VEC TADD, E5M2; B.DATR Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=1000 valid=61x1021 repeat pad=0
         | -0.25 1 4 -4 1 -4 2.5
         | -5 1.25 -1 1.75 6 1.5 4
         | 7 -3.5 4 3.5 1.5 -0.75 0
         | -5 -1.75 1.5 -1.5 -1.25 3.5 0.75
         | 4 1 -7 -1.75 1.5 -1.5 1.25
  - name: 1021 by 19 of FP16 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=1021x19 repeat
         | -1.5 1.75 -1.25 -0.75 2 0.5 3.5
         | -1.5 -3 -1.25 2.5 0.75 -2 -0.5
         | 1.5 -3.5 1.75 0.75 2 -1.75 -2.5
         | 0.75 -3 1.25 0.5 3.5 -0.5 -2.5
         | 1.75 -2.5 -3.5 2 1.5 3 1.25
        U#1: FP16 pe_mask=0001 valid=1021x19 repeat
         | -2 -2 -1.75 1.75 3 1.5 0.5
         | -2.5 1.5 1.25 -2.5 0.75 -1.5 -3
         | -3.5 -3.5 -1.5 -3.5 -1.25 -1.75 3
         | 3.5 2 -0.5 -1.75 -0.5 2.5 -1.25
         | 3 0.75 2.5 -2 -1.25 -0.75 -0.75
    run: BSTART.VEC TADD, FP16; B.DATR Min; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0001 valid=1021x19 repeat pad=-65504
         | -3.5 -0.25 -3 1 5 2 4
         | -4 -1.5 0 0 1.5 -3.5 -3.5
         | -2 -7 0.25 -2.75 0.75 -3.5 0.5
         | 4.25 -1 0.75 -1.25 3 2 -3.75
         | 4.75 -1.75 -1 0 0.25 2.25 0.5
  - name: 13 by 1021 of FP32 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=13x1021 repeat
         | 1.25 1.5 1.75 0.5 -0.5 1.25 2
         | -2.5 1.75 -3 -3.5 2.5 3 -1.5
         | 1.75 3 3 -0.5 1.75 -0.5 -3.5
         | 2.5 3.5 -0.75 1.5 -2 -1.25 1.5
         | 2 -0.75 0.75 0.75 -2 -2.5 3.5
        U#1: FP32 pe_mask=1000 valid=13x1021 repeat
         | -0.5 0.75 3 -2 1.25 1.75 3
         | -0.5 0.5 3 -1.25 3.5 -1.75 1.5
         | 2 2 -1.5 -0.75 0.75 2.5 -1.75
         | -1.25 -3 -1.75 -0.75 -2.5 -1.25 1.5
         | -2.5 -3.5 3.5 -1.5 2.5 -0.5 2
    run: BSTART.VEC TADD, FP32; B.DATR Max; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000 valid=13x1021 repeat pad=0x7f7fffff
         | 0.75 2.25 4.75 -1.5 0.75 3 5
         | -3 2.25 0 -4.75 6 1.25 0
         | 3.75 5 1.5 -1.25 2.5 2 -5.25
         | 1.25 0.5 -2.5 0.75 -4.5 -2.5 3
         | -0.5 -4.25 4.25 -0.75 0.5 -3 5.5
  - name: 61 by 128 of FP64 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=61x128 repeat
         | 2 -1.5 -2.5 1.75 -3 -0.5 0.75
         | 3.5 -3 -2 0.75 0.5 1.25 -1.5
         | -2 -1.5 3.5 -1.25 1.25 -3 0.75
         | 1.5 1.75 3.5 -3.5 2.5 -1.75 3
         | -0.5 0.5 -2.5 1.25 2 -2.5 -1.75
        U#1: FP64 pe_mask=0010 valid=61x128 repeat
         | -2 3 3 3.5 1.75 3.5 -2
         | 0.75 -0.75 -0.75 2 1.5 3 -1.75
         | -3 -1.75 2.5 0.75 -1.75 -1.25 -2.5
         | -0.5 -0.5 1.25 -3.5 -0.5 1.5 1.5
         | 2.5 1.5 2.5 1.25 -1.25 -2 -0.5
    run: BSTART.VEC TADD, FP64; B.DATR Min; C.B.DIMI 128, 61, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010 valid=61x128 repeat pad=0xffefffffffffffff
         | 0 1.5 0.5 5.25 -1.25 3 -1.25
         | 4.25 -3.75 -2.75 2.75 2 4.25 -3.25
         | -5 -3.25 6 -0.5 -0.5 -4.25 -1.75
         | 1 1.25 4.75 -7 2 -0.25 4.5
         | 2 2 0 2.5 0.75 -4.5 -2.25
  - name: 1021 by 13 of HF32 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=1021x13 repeat
         | -3 -2.5 -1.25 -0.75 -1.75 -0.75 1.25
         | -0.5 -2.5 3.5 -1.25 2 2 -2.5
         | 1.25 -3 3.5 -3.5 -0.75 -1.5 1.75
         | -0.75 2 1.75 2 1.75 3.5 -0.5
         | -1.5 -3 2.5 1.5 -0.5 1.5 -3
        U#1: HF32 pe_mask=0001 valid=1021x13 repeat
         | -0.75 -1.5 -3 -3.5 -2 1.5 -3.5
         | 0.75 1.25 1.25 -1.5 1.75 -0.5 -2.5
         | -1.75 -2.5 -2.5 -0.5 0.5 -3 -2
         | -1.75 -1.75 -2 1.25 3 -2 0.75
         | -1.5 -1.25 2.5 -3 0.5 0.75 3.5
    run: BSTART.VEC TADD, HF32; B.DATR Max; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=1021x13 repeat pad=0x7f7ff000
         | -3.75 -4 -4.25 -4.25 -3.75 0.75 -2.25
         | 0.25 -1.25 4.75 -2.75 3.75 1.5 -5
         | -0.5 -5.5 1 -4 -0.25 -4.5 -0.25
         | -2.5 0.25 -0.25 3.25 4.75 1.5 0.25
         | -3 -4.25 5 -1.5 0 2.25 0.5
  - name: 131 by 128 of S16 in RowMajor, mask 1000, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=131x128 repeat
         | 58 -32 13 53 50 -54 -6
         | 14 -17 -37 -11 -49 22 -8
         | -18 46 34 43 -16 -12 -51
         | 36 27 -9 4 -30 -33 -15
         | -5 -23 31 -57 47 20 -42
        U#1: S16 pe_mask=1000 valid=131x128 repeat
         | -29 -36 30 39 -53 -23 46
         | -15 47 -18 -58 33 -14 -22
         | 27 -3 -54 45 -5 2 40
         | -6 24 4 32 44 -51 9
         | -37 -7 13 38 -50 57 -48
    run: BSTART.VEC TADD, S16; B.DATR Zero; C.B.DIMI 128, 131, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1000 valid=131x128 repeat pad=0
         | 29 -68 43 92 -3 -77 40
         | -1 30 -55 -69 -16 8 -30
         | 9 43 -20 88 -21 -10 -11
         | 30 51 -5 36 14 -84 -6
         | -42 -30 44 -19 -3 77 -90
  - name: 1 by 16381 of S32 in RowMajor, mask 0100, Min padding
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x16381 repeat | 40 -20 -51 -50 -56 -28 43, U#1: S32 pe_mask=0100 valid=1x16381 repeat | 33 -56 -14 -46 -3 29 -4}}
    run: BSTART.VEC TADD, S32; B.DATR Min; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0100 valid=1x16381 repeat pad=0x80000000 | 73 -76 -65 -96 -59 1 39}}
  - name: 67 by 64 of S64 in RowMajor, mask 0100, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=67x64 repeat
         | 39 -38 -53 -25 24 -3 47
         | -59 -9 -29 28 15 13 33
         | 21 -11 31 -44 20 50 -37
         | -5 2 57 45 22 52 41
         | -8 -18 -43 19 4 -17 34
        U#1: S64 pe_mask=0100 valid=67x64 repeat
         | -17 -10 30 20 33 -42 -16
         | 22 36 32 -50 -21 -27 48
         | 46 37 -23 -28 47 -34 -7
         | -55 43 2 -15 -26 -24 -39
         | -19 -25 45 5 -53 -29 -3
    run: BSTART.VEC TADD, S64; B.DATR Null; C.B.DIMI 64, 67, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0100 valid=67x64 repeat
         | 22 -48 -23 -5 57 -45 31
         | -37 27 3 -22 -6 -14 81
         | 67 26 8 -72 67 16 -44
         | -60 45 59 30 -4 28 2
         | -27 -43 2 24 -49 -46 31
  - name: 67 by 512 of S8 in RowMajor, mask 1000, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=1000 valid=67x512 repeat
         | 22 -10 38 34 24 -31 -44
         | -46 -30 54 21 -51 11 -12
         | 40 -55 43 -23 50 -18 36
         | 45 -16 -47 32 15 17 -33
         | -28 -39 -6 26 59 -7 -3
        U#1: S8 pe_mask=1000 valid=67x512 repeat
         | -58 -28 -7 23 -13 -53 -33
         | -41 36 48 15 14 2 -26
         | -50 24 -57 4 -42 19 51
         | 52 37 -54 31 -5 -55 9
         | -40 34 44 -21 32 27 12
    run: BSTART.VEC TADD, S8; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1000 valid=67x512 repeat pad=-128
         | -36 -38 31 57 11 -84 -77
         | -87 6 102 36 -37 13 -38
         | -10 -31 -14 -19 8 1 87
         | 97 21 -101 63 10 -38 -24
         | -68 -5 38 5 91 20 9
  - name: 259 by 32 of TF32 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=259x32 repeat
         | 1.75 2.5 0.75 -3.5 -1.75 -1.75 1.75
         | 0.5 -3 3.5 -1.25 -1.5 -2.5 1.25
         | 3 3 3.5 -1.5 3 2.5 -0.5
         | 0.5 -2 -0.75 3.5 -1.5 2 1.25
         | -2 -2 1.5 0.75 1.25 -0.75 2.5
        U#1: TF32 pe_mask=0010 valid=259x32 repeat
         | 1.5 -2.5 -2.5 -1.25 2 3 0.5
         | 0.5 -3 -1.25 1.75 3.5 1.5 3.5
         | -0.75 -3 -1.75 2.5 -3 -3.5 -2.5
         | -1.5 1.25 0.5 1.75 -2 1.5 -0.75
         | -0.5 -3.5 -0.75 0.75 2 1.75 2
    run: BSTART.VEC TADD, TF32; B.DATR Null; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0010 valid=259x32 repeat
         | 3.25 0 -1.75 -4.75 0.25 1.25 2.25
         | 1 -6 2.25 0.5 2 -1 4.75
         | 2.25 0 1.75 1 0 -1 -3
         | -1 -0.75 -0.25 5.25 -3.5 3.5 0.5
         | -2.5 -5.5 0.75 1.5 3.25 1 4.5
  - name: 1021 by 19 of U16 in RowMajor, mask 0010, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=1021x19 repeat
         | 14 22 37 2 10 13 9
         | 57 30 7 52 18 25 15
         | 45 53 46 56 16 59 44
         | 32 19 43 35 41 33 20
         | 4 8 38 12 48 31 40
        U#1: U16 pe_mask=0010 valid=1021x19 repeat
         | 4 34 2 39 57 43 46
         | 14 19 52 51 40 33 25
         | 32 10 31 48 27 59 22
         | 17 8 42 28 5 45 29
         | 15 50 21 26 38 58 36
    run: BSTART.VEC TADD, U16; B.DATR Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=0010 valid=1021x19 repeat pad=0
         | 18 56 39 41 67 56 55
         | 71 49 59 103 58 58 40
         | 77 63 77 104 43 118 66
         | 49 27 85 63 46 78 49
         | 19 58 59 38 86 89 76
  - name: 61 by 256 of U32 in RowMajor, mask 0001, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 pe_mask=0001 valid=61x256 repeat
         | 29 35 19 4 41 33 37
         | 58 9 13 3 15 22 36
         | 56 30 42 14 12 21 31
         | 39 45 50 28 57 51 53
         | 32 16 25 43 48 44 27
        U#1: U32 pe_mask=0001 valid=61x256 repeat
         | 59 24 31 30 39 34 32
         | 18 6 56 12 23 49 33
         | 29 52 17 10 47 28 22
         | 54 42 27 20 46 9 15
         | 19 5 2 7 4 50 8
    run: BSTART.VEC TADD, U32; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0001 valid=61x256 repeat
         | 88 59 50 34 80 67 69
         | 76 15 69 15 38 71 69
         | 85 82 59 24 59 49 53
         | 93 87 77 48 103 60 68
         | 51 21 27 50 52 94 35
  - name: 131 by 32 of U64 in RowMajor, mask 0100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 pe_mask=0100 valid=131x32 repeat
         | 53 31 47 51 7 6 44
         | 46 26 42 57 32 50 23
         | 36 12 49 40 2 39 16
         | 45 52 35 34 33 21 38
         | 11 19 20 30 13 25 43
        U#1: U64 pe_mask=0100 valid=131x32 repeat
         | 23 20 13 4 33 40 17
         | 24 49 57 2 36 21 59
         | 44 8 11 46 32 54 45
         | 47 5 27 34 28 58 41
         | 15 48 56 25 12 39 6
    run: BSTART.VEC TADD, U64; B.DATR Max; C.B.DIMI 32, 131, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0100 valid=131x32 repeat pad=0xffffffffffffffff
         | 76 51 60 55 40 46 61
         | 70 75 99 59 68 71 82
         | 80 20 60 86 34 93 61
         | 92 57 62 68 61 79 79
         | 26 67 76 55 25 64 49
  - name: 259 by 128 of U8 in RowMajor, mask 1000, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=259x128 repeat
         | 52 50 21 48 53 7 2
         | 31 40 19 9 46 42 37
         | 10 51 3 25 8 15 59
         | 11 38 6 27 20 28 18
         | 44 34 56 22 4 43 57
        U#1: U8 pe_mask=1000 valid=259x128 repeat
         | 28 34 12 36 22 45 40
         | 49 23 48 4 21 27 44
         | 37 26 16 41 25 17 59
         | 8 32 51 11 35 43 52
         | 39 38 47 24 14 15 10
    run: BSTART.VEC TADD, U8; B.DATR Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1000 valid=259x128 repeat pad=0
         | 80 84 33 84 75 52 42
         | 80 63 67 13 67 69 81
         | 47 77 19 66 33 32 118
         | 19 70 57 38 55 71 70
         | 83 72 103 46 18 58 67
  - name: 61 by 32 of S32 in RowMajor, mask 1100, PEs apart, Zero padding
    given:
      tiles:
        T#1: S32 valid=61x32 repeat
         | 42 19 5 -48 38 55 -4
         | 27 10 -35 34 51 28 -54
         | 15 2 46 9 -44 53 -17
         | -20 -36 -50 -13 -8 56 29
         | 49 -43 45 37 7 41 11
        U#1: S32 valid=61x32 repeat
         | 30 -50 -2 5 -17 -25 28
         | 55 59 -43 34 -35 -52 13
         | -15 16 -56 -22 24 49 11
         | -9 -27 -44 57 3 -38 47
         | -10 -54 -18 -21 -4 7 -14
      pes:
        1: {tiles: {T#1: S32 valid=61x32 repeat | 24 42 -39 -6 -20 -54 -11 | 26 22 45 -59 16 52 9 | 19 51 -40 -17 -27 36 46 | -10 -38 -5 -12 56 15 28 | 44 -18 34 -50 53 49 -4, U#1: S32 valid=61x32 repeat | -14 -25 19 45 27 39 48 | 26 -43 50 53 35 29 -55 | 44 -11 -33 -17 47 -32 -16 | 5 -7 -37 -3 -20 -56 -31 | -2 23 -51 -12 54 -13 36}}
        2: {tiles: {T#1: S32 valid=61x32 repeat | -45 -9 23 -46 25 -56 50 | 28 -43 -53 13 35 15 -48 | -10 -18 52 27 38 -4 -55 | -17 57 16 -32 -14 42 39 | -3 58 36 -54 -33 -29 21, U#1: S32 valid=61x32 repeat | 16 -8 29 -7 4 -53 -20 | 21 39 14 -25 -31 36 -47 | 23 -51 45 54 -15 37 18 | 34 2 -24 40 17 -5 -43 | 57 32 55 -50 -6 46 59}}
        3: {tiles: {T#1: S32 valid=61x32 repeat | -48 20 -33 -15 -35 -2 -23 | -10 -45 25 6 53 43 -38 | 56 5 -50 16 -7 -9 -30 | -27 59 -19 32 -8 -39 -28 | -12 58 -18 17 13 -36 -41, U#1: S32 valid=61x32 repeat | 26 -23 52 14 49 -38 -56 | -16 -22 2 18 -47 -45 13 | 7 59 42 -11 -4 6 27 | -33 -46 12 19 58 -51 39 | -31 50 30 35 -3 8 48}}
    run: BSTART.VEC TADD, S32; B.DATR Zero; C.B.DIMI 32, 61, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1100 valid=61x32 repeat pad=0
         | 72 -31 3 -43 21 30 24
         | 82 69 -78 68 16 -24 -41
         | 0 18 -10 -13 -20 102 -6
         | -29 -63 -94 44 -5 18 76
         | 39 -97 27 16 3 48 -3
      pes:
        1: {tiles: {M#1: S32 pe_mask=1100 valid=61x32 repeat pad=0 | 10 17 -20 39 7 -15 37 | 52 -21 95 -6 51 81 -46 | 63 40 -73 -34 20 4 30 | -5 -45 -42 -15 36 -41 -3 | 42 5 -17 -62 107 36 32}}
  - name: 3 by 1021 of BF16 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=3x1021 repeat
         | 0.5 3.5 -2 1.5 -0.75 0.75 -1.5
         | 0.5 -3.5 1.75 2.5 3.5 2.5 -0.5
         | 2 -2.5 0.75 -3 -2 3 -3
        U#1: BF16 valid=3x1021 repeat
         | -0.75 2.5 -1.75 -1.75 -3 -2 -1.25
         | -3 0.5 -1.5 3 0.75 -1.25 3.5
         | -0.5 -2.5 3.5 -1.25 1.75 1.5 2
    run: BSTART.VEC TADD, BF16; B.DATR Max; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 valid=3x1021 repeat pad=3.39e38
         | -0.25 6 -3.75 -0.25 -3.75 -1.25 -2.75
         | -2.5 -3 0.25 5.5 4.25 1.25 3
         | 1.5 -5 4.25 -4.25 -0.25 4.5 -1
  - name: 19 by 256 of E4M3 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=19x256 repeat
         | 2 0.75 3.5 2 3.5 0.5 -1.5
         | -0.5 -1.25 1.75 -2.5 -2 -1.5 1.25
         | -2 1.25 -0.75 0.5 -1.25 -3 1.5
         | 3 1.5 3 2.5 -0.75 -3 1.75
         | -3.5 -1.75 -3.5 -2.5 -0.75 2.5 0.5
        U#1: E4M3 pe_mask=1110 valid=19x256 repeat
         | -0.75 0.5 3.5 -0.5 -3 -3 0.5
         | -2 1.75 -1.5 1.5 -2.5 -2.5 1.25
         | 2 3.5 -0.75 -0.75 -3 -0.75 2.5
         | 1.5 0.5 2 1.25 -3.5 1.75 -2.5
         | -3.5 1.75 -3 1.25 -2 1.5 -1.75
    run: BSTART.VEC TADD, E4M3; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 pe_mask=1110 valid=19x256 repeat
         | 1.25 1.25 7 1.5 0.5 -2.5 -1
         | -2.5 0.5 0.25 -1 -4.5 -4 2.5
         | 0 5 -1.5 -0.25 -4 -3.75 4
         | 4.5 2 5 3.75 -4 -1.25 -0.75
         | -7 0 -6.5 -1.25 -2.75 4 -1.25
  - name: 1021 by 8 of E5M2 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=1021x8 repeat
         | 3 -1.75 -2 -3 -1.75 -0.5 -2.5
         | 0.75 0.75 2.5 -1.5 0.5 -1.5 -2.5
         | -0.75 -1.25 2.5 -3.5 1.25 -3 -0.75
         | 1.5 3.5 -2 0.5 3.5 -0.5 -1.25
         | 1.75 2 -2 1.5 -1.75 -1.25 -3
        U#1: E5M2 pe_mask=0010 valid=1021x8 repeat
         | 1.5 -1.25 -0.75 -1.5 -0.5 3.5 -1.5
         | -0.75 -2 -0.5 -1.75 -2 -2 3
         | -2.5 -1.75 -1.25 -1.25 1.25 -2.5 3.5
         | -3.5 -1.75 -3.5 1.75 2.5 -2 3
         | 2.5 -0.5 0.75 -0.5 3 -3 -0.75
    run: BSTART.VEC TADD, E5M2; B.DATR Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=0010 valid=1021x8 repeat pad=0
         | 4 -3 -3 -4 -2 3 -4
         | 0 -1.25 2 -3 -1.5 -3.5 0.5
         | -3 -3 1.25 -5 2.5 -6 3
         | -2 1.75 -6 2 6 -2.5 1.75
         | 4 1.5 -1.25 1 1.25 -4 -4
  - name: 67 by 32 of FP16 in RowMajor, mask 1110, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=67x32 repeat
         | -3.5 -3.5 -0.75 -1.75 2.5 3.5 -1.5
         | -1.75 -2 -1.5 2 0.5 0.5 -2.5
         | 3 1.5 -2 2.5 -3.5 -1.25 3
         | 1.5 3 1.25 0.75 1.75 -0.75 0.5
         | -1.25 -3 2 2.5 0.5 -1.75 -0.75
        U#1: FP16 pe_mask=1110 valid=67x32 repeat
         | -2.5 -1.5 -0.5 0.5 -1.25 0.75 -1.75
         | -3.5 2.5 -0.75 0.5 -3.5 1.25 3
         | 3.5 -2 1.75 -1.25 -3 2 1.5
         | 2 3.5 -2.5 1.25 0.75 0.75 -0.5
         | 2.5 -1.5 -1.5 2 1.75 3 1.75
    run: BSTART.VEC TADD, FP16; B.DATR Zero; C.B.DIMI 32, 67, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=67x32 repeat pad=0
         | -6 -5 -1.25 -1.25 1.25 4.25 -3.25
         | -5.25 0.5 -2.25 2.5 -3 1.75 0.5
         | 6.5 -0.5 -0.25 1.25 -6.5 0.75 4.5
         | 3.5 6.5 -1.25 2 2.5 0 0
         | 1.25 -4.5 0.5 4.5 2.25 1.25 1
  - name: 19 by 64 of FP32 in RowMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=19x64 repeat
         | 3.5 -1.5 2 -2.5 -1.75 -1.5 -3
         | 1.25 3 -0.75 2 3 -0.75 -3
         | 3.5 -1.25 -1.75 -3.5 -3.5 -2.5 -0.5
         | -1.25 -0.5 1.25 -2.5 -1.5 -0.75 -2
         | 0.5 -2.5 -1.75 0.75 1.5 2 -1.75
        U#1: FP32 valid=19x64 repeat
         | 2 -1.25 -2 -3.5 1.75 -1.25 -3
         | -1.5 0.75 -2 2.5 0.5 0.75 -1.75
         | -2.5 -1.25 -1.25 0.5 -2 3 -1.5
         | 3.5 1.75 -1.5 -0.5 3 -3.5 1.75
         | -3.5 2.5 0.75 -0.5 3 -0.75 -1.5
    run: BSTART.VEC TADD, FP32; B.DATR Zero; C.B.DIMI 64, 19, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=19x64 repeat pad=0
         | 5.5 -2.75 0 -6 0 -2.75 -6
         | -0.25 3.75 -2.75 4.5 3.5 0 -4.75
         | 1 -2.5 -3 -3 -5.5 0.5 -2
         | 2.25 1.25 -0.25 -3 1.5 -4.25 -0.25
         | -3 0 -1 0.25 4.5 1.25 -3.25
  - name: 1 by 1021 of FP64 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=1x1021 repeat | 0.75 0.5 -1.25 -1.5 -3 -3.5 2, U#1: FP64 valid=1x1021 repeat | 1.75 3.5 -1.5 2.5 0.5 -2 0.75}}
    run: BSTART.VEC TADD, FP64; B.DATR Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=1x1021 repeat | 2.5 4 -2.75 1 -2.5 -5.5 2.75}}
  - name: 13 by 128 of HF32 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=13x128 repeat
         | 3.5 -1.25 -0.5 -1.25 3.5 -1.5 -1.5
         | 3 -3 -3.5 2 0.5 1.75 1.75
         | 3.5 3 1.25 1.5 -0.75 0.5 0.75
         | -1.75 2.5 2.5 -0.75 -0.5 2 2
         | 2 1.5 2.5 0.75 -1.25 3 -1.75
        U#1: HF32 pe_mask=1110 valid=13x128 repeat
         | -0.5 -1.25 -2.5 -3 0.75 -3.5 2
         | -3 -1.25 1.5 1.75 -0.5 -0.75 -0.75
         | 1.75 0.5 0.5 -1.25 -3.5 -2.5 2
         | -2.5 1.75 3.5 -3 3 -1.75 -2
         | 1.5 -1.5 -1.25 -0.75 2 -3.5 2.5
    run: BSTART.VEC TADD, HF32; B.DATR Null; C.B.DIMI 128, 13, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=1110 valid=13x128 repeat
         | 3 -2.5 -3 -4.25 4.25 -5 0.5
         | 0 -4.25 -2 3.75 0 1 1
         | 5.25 3.5 1.75 0.25 -4.25 -2 2.75
         | -4.25 4.25 6 -3.75 2.5 0.25 0
         | 3.5 0 1.25 0 0.75 -0.5 0.75
  - name: 3 by 1021 of S16 in RowMajor, mask 1110, Min padding
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=3x1021 repeat
         | -43 -50 36 24 -35 -11 -30
         | 18 -8 58 -48 56 15 -12
         | -17 -53 39 -41 -14 4 54
        U#1: S16 pe_mask=1110 valid=3x1021 repeat
         | 59 3 31 18 -16 56 -28
         | 55 8 -53 -41 -37 6 46
         | -27 -44 12 11 -39 -9 -5
    run: BSTART.VEC TADD, S16; B.DATR Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=3x1021 repeat pad=-32768
         | 16 -47 67 42 -51 45 -58
         | 73 0 5 -89 19 21 34
         | -44 -97 51 -30 -53 -5 49
  - name: 61 by 19 of S32 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1: S32 pe_mask=1110 valid=61x19 repeat
         | -22 18 7 -50 -16 26 21
         | -40 -38 -31 -53 41 -12 5
         | -9 17 -25 -23 -2 24 56
         | 30 35 29 -37 -51 19 -55
         | -36 -59 4 52 46 -13 -8
        U#1: S32 pe_mask=1110 valid=61x19 repeat
         | -6 3 -14 20 5 -4 -59
         | -32 46 -26 27 -15 19 41
         | -24 36 -8 16 45 -51 -39
         | 38 -56 43 -35 12 10 -37
         | 11 -23 -50 -44 40 17 -21
    run: BSTART.VEC TADD, S32; B.DATR Zero; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1110 valid=61x19 repeat pad=0
         | -28 21 -7 -30 -11 22 -38
         | -72 8 -57 -26 26 7 46
         | -33 53 -33 -7 43 -27 17
         | 68 -21 72 -72 -39 29 -92
         | -25 -82 -46 8 86 4 -29
  - name: 1 by 1021 of S64 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: S64 pe_mask=1110 valid=1x1021 repeat | 15 49 -14 57 -7 -6 2, U#1: S64 pe_mask=1110 valid=1x1021 repeat | -3 20 14 -57 -52 -53 -8}}
    run: BSTART.VEC TADD, S64; B.DATR Max; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=1x1021 repeat pad=0x7fffffffffffffff | 12 69 0 0 -59 -59 -6}}
  - name: 67 by 67 of S8 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: S8 valid=67x67 repeat
         | 52 41 -33 25 -7 -26 -12
         | -4 -20 22 58 -29 27 -55
         | -23 -11 -3 19 43 -37 -8
         | 17 -47 -57 36 -5 -31 -34
         | -54 -30 -42 9 -24 -59 -21
        U#1: S8 valid=67x67 repeat
         | 16 -17 -33 -55 -38 -36 -22
         | -18 -3 23 57 -59 -49 -39
         | 43 -51 -8 -26 -48 -28 2
         | -25 -45 9 50 54 -47 -11
         | -14 46 27 -53 -34 15 -52
    run: BSTART.VEC TADD, S8; B.DATR Min; C.B.DIMI 67, 67, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: S8 valid=67x67 repeat pad=-128
         | 68 24 -66 -30 -45 -62 -34
         | -22 -23 45 115 -88 -22 -94
         | 20 -62 -11 -7 -5 -65 -6
         | -8 -92 -48 86 49 -78 -45
         | -68 16 -15 -44 -58 -44 -73
  - name: 61 by 19 of TF32 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=61x19 repeat
         | 1.5 -0.75 3.5 1.25 -1.25 2.5 1.25
         | 2 3 -1.25 -1.75 3.5 0.5 3
         | 0.75 -0.5 -1.75 -1.5 -1.5 0.75 2
         | 3.5 1.5 -2 3.5 0.5 2 -0.5
         | 1.75 -2.5 2.5 -2.5 3 1.75 0.75
        U#1: TF32 pe_mask=1100 valid=61x19 repeat
         | 1.5 2.5 -1.5 3 -1.25 -0.75 -2.5
         | 0.5 0.5 -0.5 2 -2 1.25 1.75
         | 3.5 -3 -1.5 3 1.25 1.75 1.5
         | 3.5 3.5 3.5 2.5 2 -0.75 -0.75
         | 0.5 -2.5 -1.75 1.75 -1.25 -2 -0.75
    run: BSTART.VEC TADD, TF32; B.DATR Min; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1100 valid=61x19 repeat pad=0xff7fe000
         | 3 1.75 2 4.25 -2.5 1.75 -1.25
         | 2.5 3.5 -1.75 0.25 1.5 1.75 4.75
         | 4.25 -3.5 -3.25 1.5 -0.25 2.5 3.5
         | 7 5 1.5 6 2.5 1.25 -1.25
         | 2.25 -5 0.75 -0.75 1.75 -0.25 0
  - name: 3 by 1021 of U16 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=3x1021 repeat
         | 10 59 8 20 2 38 57
         | 45 13 55 29 52 22 34
         | 54 25 27 11 44 3 17
        U#1: U16 pe_mask=1100 valid=3x1021 repeat
         | 30 11 46 9 54 18 45
         | 27 42 35 40 48 29 22
         | 3 49 7 31 39 23 41
    run: BSTART.VEC TADD, U16; B.DATR Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1100 valid=3x1021 repeat
         | 40 70 54 29 56 56 102
         | 72 55 90 69 100 51 56
         | 57 74 34 42 83 26 58
  - name: 61 by 19 of U32 in RowMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: U32 pe_mask=0001 valid=61x19 repeat
         | 49 57 31 32 7 29 4
         | 44 3 21 14 41 12 18
         | 5 22 38 8 53 23 42
         | 45 28 10 46 11 33 26
         | 37 52 55 25 16 58 30
        U#1: U32 pe_mask=0001 valid=61x19 repeat
         | 22 29 58 11 16 50 23
         | 15 21 44 27 56 45 20
         | 31 34 47 5 48 3 9
         | 24 53 54 33 59 55 41
         | 32 12 17 39 38 7 43
    run: BSTART.VEC TADD, U32; B.DATR Max; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0001 valid=61x19 repeat pad=0xffffffff
         | 71 86 89 43 23 79 27
         | 59 24 65 41 97 57 38
         | 36 56 85 13 101 26 51
         | 69 81 64 79 70 88 67
         | 69 64 72 64 54 65 73
  - name: 61 by 13 of U64 in RowMajor, mask 1110, Min padding
    given:
      tiles:
        T#1: U64 pe_mask=1110 valid=61x13 repeat
         | 18 49 44 31 54 25 15
         | 56 47 48 27 39 16 42
         | 20 5 46 55 36 19 13
         | 17 34 59 24 22 53 4
         | 58 26 29 41 57 21 11
        U#1: U64 pe_mask=1110 valid=61x13 repeat
         | 42 56 4 12 26 5 25
         | 57 36 45 49 30 54 35
         | 59 3 52 13 41 50 32
         | 21 28 43 40 15 34 8
         | 46 9 22 6 33 31 2
    run: BSTART.VEC TADD, U64; B.DATR Min; C.B.DIMI 13, 61, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=1110 valid=61x13 repeat pad=0
         | 60 105 48 43 80 30 40
         | 113 83 93 76 69 70 77
         | 79 8 98 68 77 69 45
         | 38 62 102 64 37 87 12
         | 104 35 51 47 90 52 13
  - name: 1 by 8189 of U8 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: U8 pe_mask=1110 valid=1x8189 repeat | 33 56 3 52 13 48 58, U#1: U8 pe_mask=1110 valid=1x8189 repeat | 36 32 8 4 31 26 14}}
    run: BSTART.VEC TADD, U8; B.DATR Zero; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=1x8189 repeat pad=0 | 69 88 11 56 44 74 72}}
  - name: 259 by 1 of FP64 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=259x1 repeat | -3.5 | -1.75 | -1.5 | 0.75 | -2, U#1: FP64 valid=259x1 repeat | -3 | 0.5 | 3.5 | 2.5 | -0.75}}
    run: BSTART.VEC TADD, FP64; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=259x1 repeat | -6.5 | -1.25 | 2 | 3.25 | -2.75}}
  - name: 259 by 1 of S64 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: S64 pe_mask=0100 valid=259x1 repeat | -49 | 23 | 26 | -44 | 3, U#1: S64 pe_mask=0100 valid=259x1 repeat | -55 | 51 | -10 | -31 | 26}}
    run: BSTART.VEC TADD, S64; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=259x1 repeat | -104 | 74 | 16 | -75 | 29}}
  - name: 259 by 1 of U64 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U64 valid=259x1 repeat | 26 | 24 | 28 | 43 | 52, U#1: U64 valid=259x1 repeat | 17 | 27 | 32 | 24 | 55}}
    run: BSTART.VEC TADD, U64; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=259x1 repeat pad=0xffffffffffffffff | 43 | 51 | 60 | 67 | 107}}
  - name: 1 by 259 of U64 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: U64 valid=1x259 repeat | 52 57 32 35 40 34 39, U#1: U64 valid=1x259 repeat | 56 43 27 14 20 19 15}}
    run: BSTART.VEC TADD, U64; B.DATR Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=1x259 repeat pad=0 | 108 100 59 49 60 53 54}}
  - name: 61 by 13 of U16 in RowMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1: U16 valid=61x13 repeat
         | 50 54 38 12 16 13 32
         | 56 47 55 36 51 27 3
         | 40 33 31 37 30 59 26
         | 29 5 49 2 8 20 4
         | 48 46 22 39 17 45 21
        U#1: U16 valid=61x13 repeat
         | 25 33 35 51 43 34 29
         | 28 49 5 32 9 38 56
         | 52 17 59 10 8 11 27
         | 4 12 39 54 48 14 58
         | 15 6 2 30 23 31 7
      pes:
        1: {tiles: {T#1: U16 valid=61x13 repeat | 23 50 36 44 59 38 39 | 51 9 53 5 40 37 42 | 22 55 56 12 24 34 49 | 18 13 10 7 14 58 19 | 11 32 54 26 28 46 27, U#1: U16 valid=61x13 repeat | 51 21 23 29 31 59 26 | 57 41 39 8 12 19 52 | 22 45 28 3 18 2 6 | 4 10 48 14 17 43 40 | 50 33 44 58 47 25 11}}
        2: {tiles: {T#1: U16 valid=61x13 repeat | 51 17 23 42 14 38 53 | 26 16 8 15 39 10 28 | 57 49 30 43 34 47 46 | 13 29 35 9 21 48 56 | 58 33 18 4 50 31 22, U#1: U16 valid=61x13 repeat | 48 59 49 24 35 4 20 | 11 44 10 58 26 37 45 | 23 7 46 41 30 50 27 | 16 28 56 22 29 33 51 | 8 34 12 39 32 18 47}}
        3: {tiles: {T#1: U16 valid=61x13 repeat | 26 49 56 48 15 37 9 | 14 53 21 19 13 2 42 | 4 24 6 10 20 38 22 | 45 8 52 59 50 35 47 | 17 46 30 33 34 54 11, U#1: U16 valid=61x13 repeat | 45 49 42 7 28 23 33 | 44 2 55 59 41 30 34 | 31 37 13 10 16 52 57 | 21 17 51 35 11 26 20 | 4 12 14 6 54 3 40}}
    run: BSTART.VEC TADD, U16; B.DATR Min; C.B.DIMI 13, 61, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=61x13 repeat pad=0
         | 75 87 73 63 59 47 61
         | 84 96 60 68 60 65 59
         | 92 50 90 47 38 70 53
         | 33 17 88 56 56 34 62
         | 63 52 24 69 40 76 28
      pes:
        1: {tiles: {M#1: U16 valid=61x13 repeat pad=0 | 74 71 59 73 90 97 65 | 108 50 92 13 52 56 94 | 44 100 84 15 42 36 55 | 22 23 58 21 31 101 59 | 61 65 98 84 75 71 38}}
        2: {tiles: {M#1: U16 valid=61x13 repeat pad=0 | 99 76 72 66 49 42 73 | 37 60 18 73 65 47 73 | 80 56 76 84 64 97 73 | 29 57 91 31 50 81 107 | 66 67 30 43 82 49 69}}
        3: {tiles: {M#1: U16 valid=61x13 repeat pad=0 | 71 98 98 55 43 60 42 | 58 55 76 78 54 32 76 | 35 61 19 20 36 90 79 | 66 25 103 94 61 61 67 | 21 58 44 39 88 57 51}}
  - name: 61 by 13 of BF16 in RowMajor, mask 1110, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=61x13 repeat
         | -0.75 -2 -1.75 -0.5 0.5 -1.25 1.5
         | -1.75 -2 -1.25 -3 -2.5 3.5 -0.75
         | -1.5 3 0.5 2.5 3.5 2 1.5
         | -0.5 -1.75 -1.25 -0.75 1.5 2 3.5
         | -2.5 0.75 2.5 -3 -3.5 -3 1.75
        U#1: BF16 pe_mask=1110 valid=61x13 repeat
         | -0.5 3.5 -2 1.5 -2 0.5 1.25
         | 1.75 -3 3.5 -1.75 -2 -3 -0.5
         | 1.25 -2.5 2.5 2.5 1.25 0.75 -2.5
         | -1.5 -1.25 3 3.5 -0.75 -1.5 -3
         | 0.75 1.75 1.75 -3.5 0.5 1.5 -2
    run: BSTART.VEC TADD, BF16; B.DATR Min; C.B.DIMI 13, 61, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1110 valid=61x13 repeat pad=0xff7f
         | -1.25 1.5 -3.75 1 -1.5 -0.75 2.75
         | 0 -5 2.25 -4.75 -4.5 0.5 -1.25
         | -0.25 0.5 3 5 4.75 2.75 -1
         | -2 -3 1.75 2.75 0.75 0.5 0.5
         | -1.75 2.5 4.25 -6.5 -3 -1.5 -0.25
  - name: 13 by 131 of E4M3 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=13x131 repeat
         | -1.25 1.75 -1.5 3 -0.5 1.75 -3.5
         | -3.5 -3.5 0.75 -1.25 2 2.5 2.5
         | 2 2.5 2.5 1.75 1.5 -2 3.5
         | -3 1.25 2 0.75 -0.75 -0.5 -1.5
         | -0.5 1.75 -0.75 -1.5 3 -1.25 3
        U#1: E4M3 pe_mask=0010 valid=13x131 repeat
         | 3 -1.5 0.5 -1.25 -1.25 -3.5 -1.5
         | 1.75 -1.25 3 2.5 -1.75 0.75 -3.5
         | 0.75 -2 0.75 2.5 0.75 1.5 1.5
         | -0.5 1.75 -2 -1.75 3.5 3 -0.5
         | -3 2 -3.5 2 -2.5 2.5 0.5
    run: BSTART.VEC TADD, E4M3; B.DATR Max; C.B.DIMI 131, 13; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 pe_mask=0010 valid=13x131 repeat pad=448
         | 1.75 0.25 -1 1.75 -1.75 -1.75 -5
         | -1.75 -5 3.75 1.25 0.25 3.25 -1
         | 2.75 0.5 3.25 4 2.25 -0.5 5
         | -3.5 3 0 -1 2.75 2.5 -2
         | -3.5 3.75 -4 0.5 0.5 1.25 3.5
  - name: 67 by 19 of E5M2 in RowMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=67x19 repeat
         | 3 2 -1.75 3.5 3.5 1.75 2.5
         | 2 -1.5 0.75 3.5 3 -0.75 -0.75
         | -0.5 0.5 0.5 1.75 -0.75 1.5 3.5
         | -1.75 3 -2 -1.25 -1.25 -2.5 -1.5
         | -1.5 0.5 2 1.25 2.5 -3 -1.25
        U#1: E5M2 pe_mask=0100 valid=67x19 repeat
         | -3 0.5 0.75 3.5 -3 2.5 -0.5
         | -1.5 1.5 -1.75 -3.5 -3 2 2.5
         | -1.5 -2 -2 1.5 -0.5 -1.75 1.25
         | -1.25 0.75 1.25 -2.5 0.5 2.5 -0.75
         | 2 -3.5 -1.75 -1.75 3 1.25 -3.5
    run: BSTART.VEC TADD, E5M2; B.DATR Null; C.B.DIMI 19, 67, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=0100 valid=67x19 repeat
         | 0 2.5 -1 7 0.5 4 2
         | 0.5 0 -1 0 0 1.25 1.75
         | -2 -1.5 -1.5 3 -1.25 -0.25 5
         | -3 4 -0.75 -4 -0.75 0 -2
         | 0.5 -3 0.25 -0.5 6 -1.75 -5
  - name: 13 by 64 of FP16 in RowMajor, mask 1110, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=13x64 repeat
         | -0.5 0.75 -3.5 3 -1.25 -1.5 0.75
         | 2.5 -2 -0.5 1.5 -1.25 -3 1.75
         | 0.75 -2 2.5 1.5 3 -3.5 -1.25
         | -1.25 0.5 1.75 -1.75 0.75 0.5 2.5
         | 1.5 -2.5 2 3.5 3.5 -2 3
        U#1: FP16 pe_mask=1110 valid=13x64 repeat
         | 1.5 -2 -0.5 0.75 -0.75 3.5 1.25
         | -0.75 3.5 3.5 1.25 3 3 -1.5
         | 2 2.5 -0.5 2.5 -0.5 -1.75 -2
         | 1.5 -1.75 0.75 -2.5 1.75 -1.75 1.5
         | 2.5 -3 3.5 1.25 -0.5 3 -2
    run: BSTART.VEC TADD, FP16; B.DATR Zero; C.B.DIMI 64, 13, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=13x64 repeat pad=0
         | 1 -1.25 -4 3.75 -2 2 2
         | 1.75 1.5 3 2.75 1.75 0 0.25
         | 2.75 0.5 2 4 2.5 -5.25 -3.25
         | 0.25 -1.25 2.5 -4.25 2.5 -1.25 4
         | 4 -5.5 5.5 4.75 3 1 1
  - name: 131 by 3 of FP32 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=131x3 repeat
         | -0.5 -3 -0.75
         | 1.75 -2 -0.75
         | -1.25 3.5 -2.5
         | 1.75 -1.25 -3.5
         | -3 1.5 -0.5
        U#1: FP32 pe_mask=0010 valid=131x3 repeat
         | -3.5 -1.75 2.5
         | -1.5 2 -1.5
         | -0.75 -0.5 1.75
         | 1.25 -1.25 0.75
         | -0.5 2.5 3
    run: BSTART.VEC TADD, FP32; B.DATR Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0010 valid=131x3 repeat pad=0
         | -4 -4.75 1.75
         | 0.25 0 -2.25
         | -2 3 -0.75
         | 3 -2.5 -2.75
         | -3.5 4 2.5
  - name: 259 by 1 of FP32 in RowMajor, mask 1000, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=259x1 repeat | 3 | 0.75 | 0.5 | -2 | -1.5, U#1: FP32 pe_mask=1000 valid=259x1 repeat | -0.5 | -1.25 | 1.5 | -3 | 3.5}}
    run: BSTART.VEC TADD, FP32; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 valid=259x1 repeat | 2.5 | -0.5 | 2 | -5 | 2}}
  - name: 1 by 256 of FP64 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=1x256 repeat | -1.25 0.5 -1.75 -2.5 -1.5 3.5 -2
        U#1: FP64 pe_mask=0010 valid=1x256 repeat | -0.75 0.5 -3.5 -1.5 1.25 -2.5 -2
    run: BSTART.VEC TADD, FP64; B.DATR Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 valid=1x256 repeat | -2 1 -5.25 -4 -0.25 1 -4}}
  - name: 1 by 259 of HF32 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0010 valid=1x259 repeat | 0.75 -1.5 2.5 0.5 -3.5 -3 2
        U#1: HF32 pe_mask=0010 valid=1x259 repeat | -1.75 -3.5 -2.5 1.25 -3 -1.5 0.75
    run: BSTART.VEC TADD, HF32; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0010 valid=1x259 repeat pad=0x7f7ff000 | -1 -5 0 1.75 -6.5 -4.5 2.75}}
  - name: 1021 by 1 of S16 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: S16 pe_mask=1110 valid=1021x1 repeat | 47 | 30 | -29 | 4 | -56, U#1: S16 pe_mask=1110 valid=1021x1 repeat | 45 | 10 | -12 | 39 | 41}}
    run: BSTART.VEC TADD, S16; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 valid=1021x1 repeat pad=0 | 92 | 40 | -41 | 43 | -15}}
  - name: 3 by 128 of S32 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=3x128 repeat
         | -27 12 36 6 37 -29 -8
         | -52 46 28 -20 -7 -15 -17
         | -24 13 34 5 4 -10 -59
        U#1: S32 pe_mask=1100 valid=3x128 repeat
         | 30 -34 12 13 -14 -59 -37
         | -38 40 31 4 29 -10 33
         | -25 6 -58 27 -35 -9 48
    run: BSTART.VEC TADD, S32; B.DATR Null; C.B.DIMI 128, 3, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1100 valid=3x128 repeat
         | 3 -22 48 19 23 -88 -45
         | -90 86 59 -16 22 -25 16
         | -49 19 -24 32 -31 -19 -11
  - name: 259 by 1 of S32 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: S32 valid=259x1 repeat | 47 | 22 | -52 | 44 | -59, U#1: S32 valid=259x1 repeat | -47 | 56 | -55 | -9 | 39}}
    run: BSTART.VEC TADD, S32; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S32 valid=259x1 repeat pad=0 | 0 | 78 | -107 | 35 | -20}}
  - name: 1 by 131 of S64 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: S64 pe_mask=0010 valid=1x131 repeat | 8 -59 -6 -14 2 -50 -47, U#1: S64 pe_mask=0010 valid=1x131 repeat | -53 -21 -49 18 -29 42 -17}}
    run: BSTART.VEC TADD, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 valid=1x131 repeat | -45 -80 -55 4 -27 -8 -64}}
  - name: 61 by 35 of S8 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=61x35 repeat
         | -41 30 -17 19 -21 -39 -38
         | -44 58 -4 -16 -45 56 -12
         | 10 11 -2 -59 49 55 -29
         | 18 -51 -26 -52 40 -54 28
         | -20 24 6 31 -33 35 -25
        U#1: S8 pe_mask=1110 valid=61x35 repeat
         | 50 -22 -18 5 -24 17 -31
         | -40 56 -6 -53 41 39 47
         | -4 9 -58 -51 3 -15 45
         | 44 54 -59 -25 -29 -10 -42
         | 28 -38 -43 -7 -12 27 32
    run: BSTART.VEC TADD, S8; B.DATR Max; C.B.DIMI 35, 61, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=61x35 repeat pad=127
         | 9 8 -35 24 -45 -22 -69
         | -84 114 -10 -69 -4 95 35
         | 6 20 -60 -110 52 40 16
         | 62 3 -85 -77 11 -64 -14
         | 8 -14 -37 24 -45 62 7
  - name: 13 by 32 of TF32 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=13x32 repeat
         | -3 0.5 -1.5 -1.25 3.5 0.75 3
         | 2.5 -1.75 -2 -3.5 1.25 -1.25 0.5
         | -2 1.5 -1.75 2 -3.5 1.75 2.5
         | -1.75 0.5 -2 3.5 -0.75 2.5 -3
         | 0.75 3 1.5 -0.5 2.5 -1.25 0.75
        U#1: TF32 valid=13x32 repeat
         | 1.5 1.25 -1.5 1.25 -2.5 -3 -1.75
         | -1.75 2.5 -2.5 2 1.75 -1.25 -0.5
         | 3 0.5 -2 3.5 0.75 1.5 -3
         | -2.5 2 -1.25 0.5 0.5 -2 -1.5
         | -3 3.5 3.5 0.75 -0.75 -0.75 1.75
    run: BSTART.VEC TADD, TF32; B.DATR Max; C.B.DIMI 32, 13, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: TF32 valid=13x32 repeat pad=0x7f7fe000
         | -1.5 1.75 -3 0 1 -2.25 1.25
         | 0.75 0.75 -4.5 -1.5 3 -2.5 0
         | 1 2 -3.75 5.5 -2.75 3.25 -0.5
         | -4.25 2.5 -3.25 4 -0.25 0.5 -4.5
         | -2.25 6.5 5 0.25 1.75 -2 2.5
  - name: 1 by 259 of TF32 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=1x259 repeat | 0.5 -1.75 -0.75 -2 -1.25 -2.5 3, U#1: TF32 pe_mask=0010 valid=1x259 repeat | 0.5 -3 -1.75 -2.5 2 -1.5 3.5}}
    run: BSTART.VEC TADD, TF32; B.DATR Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 valid=1x259 repeat | 1 -4.75 -2.5 -4.5 0.75 -4 6.5}}
  - name: 61 by 13 of U16 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=61x13 repeat
         | 25 14 3 27 2 48 10
         | 7 51 49 55 8 33 53
         | 37 58 29 59 45 54 12
         | 13 57 35 44 31 56 18
         | 40 22 20 16 23 32 17
        U#1: U16 pe_mask=0010 valid=61x13 repeat
         | 36 25 53 48 14 31 41
         | 23 5 38 32 7 44 43
         | 11 20 9 47 21 58 12
         | 18 40 54 52 34 22 28
         | 8 42 24 37 45 59 55
    run: BSTART.VEC TADD, U16; B.DATR Null; C.B.DIMI 13, 61, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=0010 valid=61x13 repeat
         | 61 39 56 75 16 79 51
         | 30 56 87 87 15 77 96
         | 48 78 38 106 66 112 24
         | 31 97 89 96 65 78 46
         | 48 64 44 53 68 91 72
  - name: 1 by 259 of U32 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: U32 pe_mask=1110 valid=1x259 repeat | 28 11 46 54 31 40 25, U#1: U32 pe_mask=1110 valid=1x259 repeat | 47 11 55 2 23 31 15}}
    run: BSTART.VEC TADD, U32; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=1x259 repeat pad=0xffffffff | 75 22 101 56 54 71 40}}
  - name: 259 by 1 of U32 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=259x1 repeat | 9 | 56 | 40 | 30 | 23, U#1: U32 pe_mask=1000 valid=259x1 repeat | 28 | 33 | 22 | 36 | 4}}
    run: BSTART.VEC TADD, U32; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=259x1 repeat pad=0 | 37 | 89 | 62 | 66 | 27}}
  - name: 1 by 131 of U64 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x131 repeat | 44 26 3 46 24 27 4, U#1: U64 pe_mask=0010 valid=1x131 repeat | 27 13 49 44 31 26 24}}
    run: BSTART.VEC TADD, U64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=1x131 repeat pad=0 | 71 39 52 90 55 53 28}}
  - name: 61 by 19 of U8 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=61x19 repeat
         | 13 42 50 37 3 44 18
         | 46 33 7 9 41 47 54
         | 45 55 21 25 5 28 10
         | 53 16 52 58 22 31 38
         | 48 19 29 57 34 56 30
        U#1: U8 pe_mask=0100 valid=61x19 repeat
         | 17 41 43 38 31 29 27
         | 36 5 51 46 37 56 20
         | 13 6 26 28 21 54 42
         | 48 12 49 44 47 50 30
         | 52 22 35 3 58 15 4
    run: BSTART.VEC TADD, U8; B.DATR Null; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0100 valid=61x19 repeat
         | 30 83 93 75 34 73 45
         | 82 38 58 55 78 103 74
         | 58 61 47 53 26 82 52
         | 101 28 101 102 69 81 68
         | 100 41 64 60 92 71 34
  - name: 13 by 8 of U32 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: U32 valid=13x8 repeat
         | 29 30 11 7 19 25 24
         | 43 34 45 4 51 23 46
         | 41 15 2 10 38 39 54
         | 21 50 32 35 5 17 26
         | 44 6 52 37 31 33 57
        U#1: U32 valid=13x8 repeat
         | 22 19 21 50 8 5 4
         | 23 54 51 40 25 30 45
         | 53 34 29 26 10 36 31
         | 39 52 37 11 3 14 49
         | 38 47 2 33 15 9 17
      pes:
        1: {tiles: {T#1: U32 valid=13x8 repeat | 59 46 34 45 50 6 42 | 10 29 13 54 19 21 35 | 56 11 51 24 53 47 41 | 30 15 4 18 31 22 36 | 20 39 7 49 9 25 33, U#1: U32 valid=13x8 repeat | 47 7 27 10 26 36 56 | 22 5 35 8 42 19 41 | 12 30 18 33 9 55 16 | 29 45 40 53 46 37 59 | 44 14 15 28 49 20 13}}
        2: {tiles: {T#1: U32 valid=13x8 repeat | 46 4 7 34 52 59 25 | 49 27 32 43 28 44 42 | 2 39 30 22 58 29 20 | 36 26 37 11 45 38 53 | 6 56 31 51 48 33 35, U#1: U32 valid=13x8 repeat | 34 45 51 15 41 9 4 | 49 22 3 43 28 59 5 | 48 10 14 32 7 25 26 | 19 50 16 47 2 37 46 | 57 11 20 55 54 58 6}}
        3: {tiles: {T#1: U32 valid=13x8 repeat | 55 26 37 46 8 53 56 | 18 25 49 20 6 50 32 | 9 3 51 23 33 34 57 | 58 40 21 52 22 13 27 | 47 36 15 59 30 39 29, U#1: U32 valid=13x8 repeat | 31 27 38 24 42 50 14 | 51 54 9 53 52 49 19 | 16 11 57 36 6 5 3 | 22 47 13 40 4 55 35 | 18 12 28 8 29 48 17}}
    run: BSTART.VEC TADD, U32; B.DATR Max; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1100 valid=13x8 repeat pad=0xffffffff
         | 51 49 32 57 27 30 28
         | 66 88 96 44 76 53 91
         | 94 49 31 36 48 75 85
         | 60 102 69 46 8 31 75
         | 82 53 54 70 46 42 74
      pes:
        1: {tiles: {M#1: U32 pe_mask=1100 valid=13x8 repeat pad=0xffffffff | 106 53 61 55 76 42 98 | 32 34 48 62 61 40 76 | 68 41 69 57 62 102 57 | 59 60 44 71 77 59 95 | 64 53 22 77 58 45 46}}
  - name: 67 by 1 of FP64 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=67x1 repeat | 2.5 | 0.5 | -3 | 3.5 | 1.75, U#1: FP64 valid=67x1 repeat | 0.75 | -3 | -3.5 | -0.5 | -1.25}}
    run: BSTART.VEC TADD, FP64; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=67x1 repeat pad=0x7fefffffffffffff | 3.25 | -2.5 | -6.5 | 3 | 0.5}}
  - name: 1 by 67 of S64 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x67 repeat | -6 55 -28 8 -9 -17 -44, U#1: S64 pe_mask=0100 valid=1x67 repeat | -5 -42 48 23 -46 -41 -18}}
    run: BSTART.VEC TADD, S64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x67 repeat pad=0 | -11 13 20 31 -55 -58 -62}}
  - name: 1 by 67 of U64 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: U64 pe_mask=0001 valid=1x67 repeat | 39 15 33 18 48 34 46, U#1: U64 pe_mask=0001 valid=1x67 repeat | 4 53 54 34 20 11 14}}
    run: BSTART.VEC TADD, U64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=1x67 repeat | 43 68 87 52 68 45 60}}
  - name: 259 by 1 of BF16 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=259x1 repeat | -3.5 | 0.75 | 3 | 0.5 | 1.25, U#1: BF16 pe_mask=1000 valid=259x1 repeat | -2.5 | -1.5 | -3 | 1.25 | -0.5}}
    run: BSTART.VEC TADD, BF16; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 valid=259x1 repeat pad=0xff7f | -6 | -0.75 | 0 | 1.75 | 0.75}}
  - name: 1 by 259 of FP16 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=1000 valid=1x259 repeat | -1.25 2 1.75 -1.5 3 2.5 3.5, U#1: FP16 pe_mask=1000 valid=1x259 repeat | -0.75 -0.5 -3 -2 -3.5 -1.75 2.5}}
    run: BSTART.VEC TADD, FP16; B.DATR Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 valid=1x259 repeat pad=0 | -2 1.5 -1.25 -3.5 -0.5 0.75 6}}
  - name: 1 by 256 of FP32 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=1x256 repeat | 1.75 -1.25 -2.5 -3.5 -0.5 1.5 -0.75
        U#1: FP32 pe_mask=1110 valid=1x256 repeat | -1.5 -0.75 3.5 -1.25 -2 0.5 3
    run: BSTART.VEC TADD, FP32; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=1x256 repeat | 0.25 -2 1 -4.75 -2.5 2 2.25}}
  - name: 1 by 131 of HF32 in RowMajor, mask 0100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=1x131 repeat | 3 -2.5 1.75 0.75 2 -3.5 0.5, U#1: HF32 pe_mask=0100 valid=1x131 repeat | -0.5 -1.25 1.5 1.75 -3 2.5 -2}}
    run: BSTART.VEC TADD, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0100 valid=1x131 repeat pad=0 | 2.5 -3.75 3.25 2.5 -1 -1 -1.5}}
  - name: 1 by 131 of S32 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x131 repeat | 25 -23 22 -40 59 14 -11, U#1: S32 pe_mask=0010 valid=1x131 repeat | -41 -42 57 -32 51 27 44}}
    run: BSTART.VEC TADD, S32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=1x131 repeat pad=0x7fffffff | -16 -65 79 -72 110 41 33}}
  - name: 1 by 131 of TF32 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=1x131 repeat | 1.75 3.5 0.5 -2.5 2 0.75 -3, U#1: TF32 pe_mask=0010 valid=1x131 repeat | 3.5 -1.75 0.5 2.5 -3 -1.5 1.25}}
    run: BSTART.VEC TADD, TF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 valid=1x131 repeat pad=0x7f7fe000 | 5.25 1.75 1 0 -1 -0.75 -1.75}}
  - name: 67 by 13 of U8 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=67x13 repeat
         | 35 49 58 52 57 51 28
         | 18 13 43 56 3 21 10
         | 42 22 54 4 9 32 23
         | 14 30 47 24 6 39 12
         | 20 31 11 27 26 7 29
        U#1: U8 pe_mask=1110 valid=67x13 repeat
         | 9 39 41 38 12 36 21
         | 11 35 3 10 51 50 32
         | 18 2 31 19 28 14 45
         | 33 26 25 37 22 40 55
         | 17 47 23 20 43 7 4
    run: BSTART.VEC TADD, U8; B.DATR Max; C.B.DIMI 13, 67, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1110 valid=67x13 repeat pad=255
         | 44 88 99 90 69 87 49
         | 29 48 46 66 54 71 42
         | 60 24 85 23 37 46 68
         | 47 56 72 61 28 79 67
         | 37 78 34 47 69 14 33
  - name: 3 by 131 of U8 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=3x131 repeat
         | 7 19 22 43 57 10 33
         | 26 18 23 8 27 21 31
         | 54 48 52 50 9 24 20
        U#1: U8 pe_mask=0100 valid=3x131 repeat
         | 15 52 4 36 39 47 14
         | 3 18 37 8 28 46 59
         | 11 10 38 20 21 49 57
    run: BSTART.VEC TADD, U8; B.DATR Min; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0100 valid=3x131 repeat pad=0
         | 22 71 26 79 96 57 47
         | 29 36 60 16 55 67 90
         | 65 58 90 70 30 73 77
  - name: 1 by 67 of FP32 in RowMajor, mask 1100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | -1.5 2 2.5 3 -0.5 3.5 1.25, U#1: FP32 pe_mask=1100 valid=1x67 repeat | 1.5 1.75 0.75 2.5 3.5 1.25 -3}}
    run: BSTART.VEC TADD, FP32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=1x67 repeat pad=0x7f7fffff | 0 3.75 3.25 5.5 3 4.75 -1.75}}
  - name: 67 by 1 of HF32 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1000 valid=67x1 repeat | 3 | -1.25 | 0.5 | -1.75 | 0.75
        U#1: HF32 pe_mask=1000 valid=67x1 repeat | -0.5 | 1.75 | 0.75 | -2.5 | -1.25
    run: BSTART.VEC TADD, HF32; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1000 valid=67x1 repeat pad=0x7f7ff000 | 2.5 | 0.5 | 1.25 | -4.25 | -0.5}}
  - name: 67 by 1 of S32 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: S32 pe_mask=1000 valid=67x1 repeat | -39 | -19 | -50 | 2 | -30, U#1: S32 pe_mask=1000 valid=67x1 repeat | -6 | -43 | -9 | -35 | -7}}
    run: BSTART.VEC TADD, S32; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=67x1 repeat pad=0x80000000 | -45 | -62 | -59 | -33 | -37}}
  - name: 67 by 1 of TF32 in RowMajor, mask 0100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0100 valid=67x1 repeat | -3.5 | 0.75 | 0.5 | -3 | -1.5, U#1: TF32 pe_mask=0100 valid=67x1 repeat | 1.25 | -0.5 | -3.5 | 1.5 | -0.75}}
    run: BSTART.VEC TADD, TF32; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0100 valid=67x1 repeat pad=0xff7fe000 | -2.25 | 0.25 | -3 | -1.5 | -2.25}}
  - name: 1 by 67 of TF32 in RowMajor, mask 1110, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=1x67 repeat | -1.5 1.75 -3.5 0.75 1.25 -2.5 0.5
        U#1: TF32 pe_mask=1110 valid=1x67 repeat | -0.75 -3.5 0.5 1.75 -1.25 -3 -2
    run: BSTART.VEC TADD, TF32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 valid=1x67 repeat pad=0 | -2.25 -1.75 -3 2.5 0 -5.5 -1.5}}
  - name: 67 by 1 of U32 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U32 valid=67x1 repeat | 23 | 9 | 34 | 37 | 29, U#1: U32 valid=67x1 repeat | 51 | 54 | 20 | 26 | 58}}
    run: BSTART.VEC TADD, U32; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 valid=67x1 repeat pad=0xffffffff | 74 | 63 | 54 | 63 | 87}}
  - name: 1 by 67 of U32 in RowMajor, mask 1100, Min padding
    given: {tiles: {T#1: U32 pe_mask=1100 valid=1x67 repeat | 58 26 42 31 4 32 22, U#1: U32 pe_mask=1100 valid=1x67 repeat | 22 27 50 7 41 20 31}}
    run: BSTART.VEC TADD, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=1x67 repeat pad=0 | 80 53 92 38 45 52 53}}
  - name: 1 by 259 of E4M3 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 valid=1x259 repeat | 2 1.75 1.5 2.5 -0.75 -3.5 3, U#1: E4M3 pe_mask=0001 valid=1x259 repeat | 2.5 -0.75 3 -1.75 2 -3.5 0.5}}
    run: BSTART.VEC TADD, E4M3; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0001 valid=1x259 repeat pad=-448 | 4.5 1 4.5 0.75 1.25 -7 3.5}}
  - name: 13 by 32 of E5M2 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=13x32 repeat
         | 3 1.75 3 3.5 1.75 1.5 -1.25
         | -3 2.5 -3.5 3 3.5 1.25 0.75
         | -0.75 1.75 -2.5 -0.5 -0.5 -2 2
         | 1.25 1.5 -1.5 2 -2 -1.5 2.5
         | 0.5 -0.75 -0.75 1.25 -2.5 0.5 3.5
        U#1: E5M2 valid=13x32 repeat
         | -0.75 2 -1.25 1.5 3.5 -1.5 -1.75
         | 2 -3.5 2.5 0.5 -3 2.5 1.5
         | 3 0.75 -1.5 -3.5 0.5 1.25 -0.5
         | 2 1.75 2.5 2.5 -1.25 0.5 -0.75
         | -3 -1.25 3.5 2 3 1.75 -0.75
    run: BSTART.VEC TADD, E5M2; B.DATR Min; C.B.DIMI 32, 13, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 valid=13x32 repeat pad=-57344
         | 2 4 1.75 5 5 0 -3
         | -1 -1 -1 3.5 0.5 4 2
         | 2 2.5 -4 -4 0 -0.75 1.5
         | 3 3 1 4 -3 -1 1.75
         | -2.5 -2 3 3 0.5 2 3
  - name: 1 by 131 of FP16 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 valid=1x131 repeat | -1.25 1.75 -1.5 -0.75 2 2.5 0.5, U#1: FP16 valid=1x131 repeat | 0.5 -2 -2.5 -1.25 1.5 3.5 1.75}}
    run: BSTART.VEC TADD, FP16; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP16 valid=1x131 repeat | -0.75 -0.25 -4 -2 3.5 6 2.25}}
  - name: 1 by 256 of S16 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: S16 pe_mask=0100 valid=1x256 repeat | -20 -12 38 -43 -36 -37 9, U#1: S16 pe_mask=0100 valid=1x256 repeat | -36 -39 21 -45 3 16 52}}
    run: BSTART.VEC TADD, S16; B.DATR Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=1x256 repeat | -56 -51 59 -88 -33 -21 61}}
  - name: 259 by 1 of S8 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: S8 pe_mask=1000 valid=259x1 repeat | 58 | -50 | -40 | -41 | -53, U#1: S8 pe_mask=1000 valid=259x1 repeat | 13 | -34 | 40 | 12 | 19}}
    run: BSTART.VEC TADD, S8; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=259x1 repeat | 71 | -84 | 0 | -29 | -34}}
  - name: 1 by 256 of U16 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: U16 pe_mask=0100 valid=1x256 repeat | 31 47 11 54 51 3 10, U#1: U16 pe_mask=0100 valid=1x256 repeat | 56 48 35 12 58 15 43}}
    run: BSTART.VEC TADD, U16; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=1x256 repeat | 87 95 46 66 109 18 53}}
  - name: 1 by 67 of BF16 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 valid=1x67 repeat | -1.25 -0.5 3 2.5 0.75 3.5 1.75, U#1: BF16 valid=1x67 repeat | 0.75 2 -0.5 3 -2.5 1.25 -1.75}}
    run: BSTART.VEC TADD, BF16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=1x67 repeat pad=0xff7f | -0.5 1.5 2.5 5.5 -1.75 4.75 0}}
  - name: 1 by 67 of FP16 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=1x67 repeat | 2 2.5 -0.5 -1.25 -3.5 -3 -0.75, U#1: FP16 pe_mask=0010 valid=1x67 repeat | 0.75 -0.5 -3 -1.75 -1.25 2.5 -2}}
    run: BSTART.VEC TADD, FP16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 valid=1x67 repeat pad=0 | 2.75 2 -3.5 -3 -4.75 -0.5 -2.75}}
  - name: 67 by 1 of U16 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: U16 valid=67x1 repeat | 56 | 38 | 49 | 2 | 46, U#1: U16 valid=67x1 repeat | 29 | 32 | 52 | 2 | 44}}
    run: BSTART.VEC TADD, U16; B.DATR Null; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 valid=67x1 repeat | 85 | 70 | 101 | 4 | 90}}
  - name: 1 by 67 of U16 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: U16 pe_mask=0010 valid=1x67 repeat | 6 59 58 12 26 38 49, U#1: U16 pe_mask=0010 valid=1x67 repeat | 58 57 36 38 54 42 59}}
    run: BSTART.VEC TADD, U16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=1x67 repeat | 64 116 94 50 80 80 108}}
  - name: 1 by 131 of E5M2 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=1x131 repeat | -2.5 0.75 2 3 -0.5 1.5 -1.25, U#1: E5M2 pe_mask=0001 valid=1x131 repeat | -0.75 3.5 -1.75 1.25 3 -0.5 -2}}
    run: BSTART.VEC TADD, E5M2; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E5M2 pe_mask=0001 valid=1x131 repeat pad=-57344 | -3 4 0.25 4 2.5 1 -3}}
  - name: 3 by 131 of S8 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=3x131 repeat
         | -13 40 -32 54 -15 48 5
         | -29 30 17 53 41 7 -8
         | -45 59 -49 22 -16 21 -6
        U#1: S8 pe_mask=0001 valid=3x131 repeat
         | 38 56 18 27 39 -8 -13
         | -14 -33 -16 -3 25 -21 19
         | -55 -23 35 41 -53 -44 -58
    run: BSTART.VEC TADD, S8; B.DATR Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0001 valid=3x131 repeat
         | 25 96 -14 81 24 40 -8
         | -43 -3 1 50 66 -14 11
         | -100 36 -14 63 -69 -23 -64
  - name: 1 by 64 of HF32 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x64 repeat | -0.5 -1.25 -3.5 2 1.5 -1.75 0.75, U#1: HF32 valid=1x64 repeat | 1.5 -3.5 0.5 -1.75 0.75 2 3}}
    run: BSTART.VEC TADD, HF32; B.DATR Min; C.B.DIMI 64, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: HF32 valid=1x64 repeat | 1 -4.75 -3 0.25 2.25 0.25 3.75}}
  - name: 131 by 3 of E4M3 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=131x3 repeat
         | 1.75 2 3.5
         | 3.5 -0.5 -2.5
         | 0.75 -3 0.75
         | 1.25 -1.25 1.5
         | -2.5 1.75 -2
        U#1: E4M3 pe_mask=0001 valid=131x3 repeat
         | 3 1.25 1.75
         | 2.5 -3.5 -0.5
         | 1.5 -3 0.75
         | -3.5 -1.5 2.5
         | 0.5 -0.75 -2
    run: BSTART.VEC TADD, E4M3; B.DATR Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E4M3 pe_mask=0001 valid=131x3 repeat pad=0 | 5 3.25 5 | 6 -4 -3 | 2.25 -6 1.5 | -2.25 -2.75 4 | -2 1 -4}}
  - name: 3 by 128 of E4M3 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=3x128 repeat
         | 2.5 2.5 -0.75 0.5 -1.25 -3 3.5
         | -0.5 -3.5 1.5 1.75 -1.75 0.75 -0.5
         | -2 -3.5 -0.75 -1.75 -2 3 -1.5
        U#1: E4M3 valid=3x128 repeat
         | -1.25 -1.75 1.5 3.5 -2.5 0.5 -1.75
         | -1.25 -0.5 -1.5 -2 -0.75 -3.5 -0.5
         | -2 -2.5 3 -3 2 1.5 -2.5
    run: BSTART.VEC TADD, E4M3; B.DATR Null; C.B.DIMI 128, 3, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E4M3 valid=3x128 repeat
         | 1.25 0.75 0.75 4 -3.75 -2.5 1.75
         | -1.75 -4 0 -0.25 -2.5 -2.75 -1
         | -4 -6 2.25 -5 0 4.5 -4
  - name: 3 by 128 of E5M2 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=3x128 repeat
         | -3 2 1.5 1.25 1.5 -0.5 2.5
         | 3.5 3 2 -0.75 3.5 0.5 1.75
         | 1.5 1.75 1.75 -3.5 -2.5 -0.75 1.25
        U#1: E5M2 pe_mask=1110 valid=3x128 repeat
         | 1.5 -2.5 -3.5 3.5 1.25 -2 -1.5
         | 0.5 2 0.75 2.5 -3 -3 1.75
         | -1.25 -1.75 -3 -0.5 0.75 -0.5 -3.5
    run: BSTART.VEC TADD, E5M2; B.DATR Max; C.B.DIMI 128, 3, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=1110 valid=3x128 repeat pad=57344
         | -1.5 -0.5 -2 5 3 -2.5 1
         | 4 5 3 1.75 0.5 -2.5 3.5
         | 0.25 0 -1.25 -4 -1.75 -1.25 -2
  - name: 1 by 35 of FP64 in RowMajor, mask 0100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x35 repeat | -1.25 -0.5 -1.75 3.5 3 2 -2.5, U#1: FP64 pe_mask=0100 valid=1x35 repeat | 3.5 1.25 -0.75 1.75 1.5 -2.5 3}}
    run: BSTART.VEC TADD, FP64; B.DATR Zero; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 valid=1x35 repeat pad=0 | 2.25 0.75 -2.5 5.25 4.5 -0.5 0.5}}
  - name: 1 by 35 of U64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x35 repeat | 46 7 55 12 33 37 5, U#1: U64 pe_mask=0100 valid=1x35 repeat | 25 34 32 38 13 59 51}}
    run: BSTART.VEC TADD, U64; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=1x35 repeat pad=0 | 71 41 87 50 46 96 56}}
  - name: 19 by 3 of U8 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: U8 valid=19x3 repeat | 46 44 56 | 55 23 16 | 28 18 43 | 14 7 11 | 31 45 35
        U#1: U8 valid=19x3 repeat | 4 58 18 | 3 21 26 | 44 45 32 | 41 23 52 | 14 25 57
      pes:
        1: {tiles: {T#1: U8 valid=19x3 repeat | 16 14 26 | 55 5 23 | 22 27 35 | 41 54 15 | 57 20 25, U#1: U8 valid=19x3 repeat | 28 59 9 | 24 21 4 | 51 32 34 | 57 48 2 | 53 6 50}}
        2: {tiles: {T#1: U8 valid=19x3 repeat | 51 2 34 | 35 49 41 | 7 50 22 | 56 6 29 | 54 36 42, U#1: U8 valid=19x3 repeat | 3 28 26 | 31 15 4 | 52 51 14 | 46 39 11 | 41 7 50}}
        3: {tiles: {T#1: U8 valid=19x3 repeat | 8 28 24 | 40 12 7 | 51 15 10 | 48 32 3 | 46 56 36, U#1: U8 valid=19x3 repeat | 41 25 21 | 20 51 22 | 50 19 3 | 6 59 28 | 52 33 9}}
    run: BSTART.VEC TADD, U8; B.DATR Max; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1100 valid=19x3 repeat pad=255 | 50 102 74 | 58 44 42 | 72 63 75 | 55 30 63 | 45 70 92
      pes:
        1: {tiles: {M#1: U8 pe_mask=1100 valid=19x3 repeat pad=255 | 44 73 35 | 79 26 27 | 73 59 69 | 98 102 17 | 110 26 75}}
  - name: 13 by 3 of HF32 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 valid=13x3 repeat
         | 1.75 -0.75 -2
         | -2 -1.25 1.5
         | -0.75 1.75 0.5
         | -3 3 -1.25
         | 0.5 -2.5 -3.5
        U#1: HF32 valid=13x3 repeat
         | -3.5 -3.5 -0.5
         | -2 -1.25 -1.75
         | -3 -1.5 3
         | 0.75 -2 0.75
         | -1.75 -0.5 1.25
      pes:
        1: {tiles: {T#1: HF32 valid=13x3 repeat | 3.5 1.5 -2 | 0.5 0.75 3 | 2.5 -1.75 1.25 | 2.5 2 0.5 | 1.75 -1.25 -3, U#1: HF32 valid=13x3 repeat | -1.75 0.75 3.5 | 1.25 -2.5 -3 | -0.75 -0.5 1.5 | -0.5 1.75 2 | -3 -3.5 -1.5}}
        2: {tiles: {T#1: HF32 valid=13x3 repeat | 3 -3.5 -2.5 | 1.75 1.75 -0.5 | -1.25 -0.75 -2 | 0.75 -1.5 0.5 | -3 3.5 -1.5, U#1: HF32 valid=13x3 repeat | 3 -0.75 -0.75 | -1.5 1.25 -3.5 | -1.75 -3 2 | -3.5 -1.25 -0.5 | 2.5 -1.5 0.5}}
        3: {tiles: {T#1: HF32 valid=13x3 repeat | -1.75 -1.25 -2 | -1.5 3.5 2.5 | -3.5 3 -0.75 | 2.5 -0.5 -3 | -1.5 -0.5 0.75, U#1: HF32 valid=13x3 repeat | 2.5 -1.25 -1.75 | 2 3 0.75 | 1.75 2 -0.75 | 1.25 3 0.5 | -0.5 1.5 -3.5}}
    run: BSTART.VEC TADD, HF32; B.DATR Null; C.B.DIMI 3, 13, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=1100 valid=13x3 repeat
         | -1.75 -4.25 -2.5
         | -4 -2.5 -0.25
         | -3.75 0.25 3.5
         | -2.25 1 -0.5
         | -1.25 -3 -2.25
      pes:
        1: {tiles: {M#1: HF32 pe_mask=1100 valid=13x3 repeat | 1.75 2.25 1.5 | 1.75 -1.75 0 | 1.75 -2.25 2.75 | 2 3.75 2.5 | -1.25 -4.75 -4.5}}
  - name: 1 by 35 of S32 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x35 repeat | 12 -47 -46 -16 -37 42 -31, U#1: S32 pe_mask=1000 valid=1x35 repeat | 16 37 44 22 -46 -47 -2}}
    run: BSTART.VEC TADD, S32; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=1x35 repeat | 28 -10 -2 6 -83 -5 -33}}
  - name: 3 by 35 of TF32 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1000 valid=3x35 repeat
         | 3 -1.75 -3.5 -1.25 1.5 1.25 3.5
         | 0.75 2.5 -3 1.25 -2.5 -3 2.5
         | 1.75 1.5 -3.5 2 -0.75 -1.75 -0.75
        U#1: TF32 pe_mask=1000 valid=3x35 repeat
         | 3.5 0.75 -2.5 1.75 -2.5 2.5 0.5
         | -1.75 1.75 -1.5 -3 0.5 1.25 -0.5
         | 3.5 0.75 -0.75 3 -1.25 2 3
    run: BSTART.VEC TADD, TF32; B.DATR Zero; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1000 valid=3x35 repeat pad=0
         | 6.5 -1 -6 0.5 -1 3.75 4
         | -1 4.25 -4.5 -1.75 -2 -1.75 2
         | 5.25 2.25 -4.25 5 -2 0.25 2.25
  - name: 1 by 35 of U32 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x35 repeat | 23 9 31 34 41 21 57, U#1: U32 pe_mask=1000 valid=1x35 repeat | 43 2 56 4 28 57 22}}
    run: BSTART.VEC TADD, U32; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=1x35 repeat | 66 11 87 38 69 78 79}}
  - name: 1 by 35 of BF16 in RowMajor, mask 1000, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x35 repeat | 0.5 2 -1.5 1.75 -2.5 -3.5 -0.75, U#1: BF16 pe_mask=1000 valid=1x35 repeat | 1.75 0.5 0.75 -1.25 1.5 -2.5 3}}
    run: BSTART.VEC TADD, BF16; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 valid=1x35 repeat | 2.25 2.5 -0.75 0.5 -1 -6 2.25}}
  - name: 3 by 35 of E5M2 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=3x35 repeat
         | 3 3 0.75 -2.5 -0.5 1.25 0.75
         | -3.5 3.5 -3 -1.75 -2 -0.5 0.5
         | -2.5 1.5 -1.5 -3.5 -2.5 1.25 2
        U#1: E5M2 pe_mask=0001 valid=3x35 repeat
         | 1.25 -1.5 3.5 -2.5 0.75 -3 1.25
         | 1.75 -3.5 0.5 0.5 1.5 2 1.75
         | -1.75 1.5 -3 1.25 -3 -0.75 -2.5
    run: BSTART.VEC TADD, E5M2; B.DATR Max; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=0001 valid=3x35 repeat pad=57344
         | 4 1.5 4 -5 0.25 -1.75 2
         | -1.75 0 -2.5 -1.25 -0.5 1.5 2
         | -4 3 -4 -2 -6 0.5 -0.5
  - name: 13 by 35 of S16 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: S16 valid=13x35 repeat
         | 57 33 43 -51 14 42 16
         | -53 -28 -45 -26 10 34 50
         | -4 -32 17 20 -29 59 -41
         | -18 24 -13 -8 -27 -30 58
         | 55 25 -6 -7 5 44 49
        U#1: S16 valid=13x35 repeat
         | -14 56 13 -19 11 -17 18
         | -24 51 -43 22 -9 -49 10
         | -50 48 -52 -20 47 55 41
         | -34 -40 -53 -5 -36 -37 -38
         | -39 3 4 42 -31 16 -30
    run: BSTART.VEC TADD, S16; B.DATR Null; C.B.DIMI 35, 13, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=13x35 repeat
         | 43 89 56 -70 25 25 34
         | -77 23 -88 -4 1 -15 60
         | -54 16 -35 0 18 114 0
         | -52 -16 -66 -13 -63 -67 20
         | 16 28 -2 35 -26 60 19
  - name: 1 by 35 of U16 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: U16 pe_mask=0010 valid=1x35 repeat | 24 50 32 13 53 43 22, U#1: U16 pe_mask=0010 valid=1x35 repeat | 14 57 10 38 45 25 33}}
    run: BSTART.VEC TADD, U16; B.DATR Max; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=1x35 repeat pad=65535 | 38 107 42 51 98 68 55}}
  - name: 19 by 35 of U8 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=19x35 repeat
         | 55 54 56 44 38 42 35
         | 17 31 23 25 33 6 30
         | 11 10 4 53 18 9 19
         | 12 13 45 14 21 8 39
         | 28 48 22 32 27 26 57
        U#1: U8 pe_mask=1000 valid=19x35 repeat
         | 27 38 35 22 33 43 39
         | 42 31 15 49 48 55 12
         | 20 45 6 29 23 25 8
         | 7 44 26 46 53 51 9
         | 57 10 2 4 14 52 34
    run: BSTART.VEC TADD, U8; B.DATR Zero; C.B.DIMI 35, 19, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1000 valid=19x35 repeat pad=0
         | 82 92 91 66 71 85 74
         | 59 62 38 74 81 61 42
         | 31 55 10 82 41 34 27
         | 19 57 71 60 74 59 48
         | 85 58 24 36 41 78 91
  - name: 1 by 32 of FP32 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=1x32 repeat | -1.75 -2 1.5 -0.5 -1.25 3 0.75
        U#1: FP32 valid=1x32 repeat | 1.5 -0.75 -2 -0.5 3 3.5 1.75
      pes:
        1: {tiles: {T#1: FP32 valid=1x32 repeat | -1.25 1.75 1.5 -2.5 3.5 -3 0.75, U#1: FP32 valid=1x32 repeat | 2.5 -1.5 -1.25 -1.75 -3.5 -3 -2}}
        2: {tiles: {T#1: FP32 valid=1x32 repeat | 3.5 2.5 1.75 -1.5 0.5 3 1.25, U#1: FP32 valid=1x32 repeat | 1.75 0.75 0.5 2.5 -3 3.5 1.25}}
        3: {tiles: {T#1: FP32 valid=1x32 repeat | 3 1.75 -2.5 -0.75 3.5 -1.25 -1.5, U#1: FP32 valid=1x32 repeat | 3 3.5 -1.75 2.5 1.5 0.5 -2}}
    run: BSTART.VEC TADD, FP32; B.DATR Null; C.B.DIMI 32, 1, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1100 valid=1x32 repeat | -0.25 -2.75 -0.5 -1 1.75 6.5 2.5
      pes:
        1: {tiles: {M#1: FP32 pe_mask=1100 valid=1x32 repeat | 1.25 0.25 0.25 -4.25 0 -6 -1.25}}
  - name: 1 by 32 of S8 in RowMajor, mask 1110, PEs apart, Min padding
    given:
      tiles:
        T#1: S8 valid=1x32 repeat | 11 -5 44 30 -42 40 -23
        U#1: S8 valid=1x32 repeat | 28 -22 23 19 -14 50 -54
      pes:
        1: {tiles: {T#1: S8 valid=1x32 repeat | -16 6 -34 54 -48 14 -5, U#1: S8 valid=1x32 repeat | 22 9 -39 -5 33 19 44}}
        2: {tiles: {T#1: S8 valid=1x32 repeat | -48 -46 40 20 -4 47 -30, U#1: S8 valid=1x32 repeat | -21 54 -27 -17 36 -29 -26}}
        3: {tiles: {T#1: S8 valid=1x32 repeat | -8 -52 21 -30 -27 33 -29, U#1: S8 valid=1x32 repeat | -42 16 53 56 -18 26 43}}
    run: BSTART.VEC TADD, S8; B.DATR Min; C.B.DIMI 32, 1, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=1x32 repeat pad=-128 | 39 -27 67 49 -56 90 -77
      pes:
        1: {tiles: {M#1: S8 pe_mask=1110 valid=1x32 repeat pad=-128 | 6 15 -73 49 -15 33 39}}
        2: {tiles: {M#1: S8 pe_mask=1110 valid=1x32 repeat pad=-128 | -69 8 13 3 32 18 -56}}
  - name: 1 by 19 of FP64 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=1x19 repeat | 1.75 3.5 1.5 -2 0.5 -2.5 -3, U#1: FP64 pe_mask=0001 valid=1x19 repeat | 3.5 -3 1.25 -0.75 1.5 2.5 2}}
    run: BSTART.VEC TADD, FP64; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0001 valid=1x19 repeat pad=0x7fefffffffffffff | 5.25 0.5 2.75 -2.75 2 0 -1}}
  - name: 61 by 1 of S64 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: S64 valid=61x1 repeat | 5 | 58 | 56 | 39 | -36, U#1: S64 valid=61x1 repeat | 13 | 22 | 56 | -34 | 20}}
    run: BSTART.VEC TADD, S64; B.DATR Max; C.B.DIMI 1, 61, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 valid=61x1 repeat pad=0x7fffffffffffffff | 18 | 80 | 112 | 5 | -16}}
  - name: 1 by 19 of S64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x19 repeat | 28 -11 -33 35 -52 54 -8, U#1: S64 pe_mask=0100 valid=1x19 repeat | -15 -8 -55 39 10 30 58}}
    run: BSTART.VEC TADD, S64; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x19 repeat pad=0x8000000000000000 | 13 -19 -88 74 -42 84 50}}
  - name: 1 by 19 of TF32 in RowMajor, mask 1110, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=1x19 repeat | -2.5 1.75 -2 0.5 1.5 -3 -1.25
        U#1: TF32 valid=1x19 repeat | 0.5 -2 -1.75 2.5 -3 -3.5 -1.5
      pes:
        1: {tiles: {T#1: TF32 valid=1x19 repeat | 3 -1.75 -2 -1.5 0.5 -2.5 3.5, U#1: TF32 valid=1x19 repeat | 2.5 -1.5 0.75 -1.75 -2 0.5 3}}
        2: {tiles: {T#1: TF32 valid=1x19 repeat | -2 -3 -1.75 -1.25 2.5 0.75 -3.5, U#1: TF32 valid=1x19 repeat | -2.5 3 -0.5 -1.25 1.5 1.75 -2}}
        3: {tiles: {T#1: TF32 valid=1x19 repeat | 0.5 -1.5 3.5 -0.75 1.25 -2 3, U#1: TF32 valid=1x19 repeat | -2.5 2 0.75 -3.5 -0.5 1.25 -3}}
    run: BSTART.VEC TADD, TF32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1110 valid=1x19 repeat pad=0 | -2 -0.25 -3.75 3 -1.5 -6.5 -2.75
      pes:
        1: {tiles: {M#1: TF32 pe_mask=1110 valid=1x19 repeat pad=0 | 5.5 -3.25 -1.25 -3.25 -1.5 -2 6.5}}
        2: {tiles: {M#1: TF32 pe_mask=1110 valid=1x19 repeat pad=0 | -4.5 0 -2.25 -2.5 4 2.5 -5.5}}
  - name: 1 by 19 of BF16 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x19 repeat | 2 -2.5 -1.5 1.75 1.25 -3 -0.75, U#1: BF16 pe_mask=1000 valid=1x19 repeat | 3 0.75 1.75 3.5 -2 -2.5 0.5}}
    run: BSTART.VEC TADD, BF16; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 valid=1x19 repeat pad=0 | 5 -1.75 0.25 5.25 -0.75 -5.5 -0.25}}
  - name: 1 by 19 of E4M3 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 valid=1x19 repeat | 1.25 -3 -2.5 -1.75 1.5 -2 3.5, U#1: E4M3 valid=1x19 repeat | -3 0.75 -1.75 -1.5 0.5 -2 -1.25}}
    run: BSTART.VEC TADD, E4M3; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E4M3 valid=1x19 repeat | -1.75 -2.25 -4 -3.25 2 -4 2.25}}
  - name: 19 by 3 of FP16 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=19x3 repeat
         | 0.75 -0.5 -3
         | -3.5 -1.5 1.75
         | -0.5 1.75 0.75
         | -2 -1.25 -3.5
         | -2.5 -1.5 3
        U#1: FP16 valid=19x3 repeat
         | -0.5 -1.75 3.5
         | -0.75 3.5 -2.5
         | -0.5 0.75 3
         | -2 -2 -1.75
         | 1.5 2.5 1.5
    run: BSTART.VEC TADD, FP16; B.DATR Max; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=19x3 repeat pad=65504
         | 0.25 -2.25 0.5
         | -4.25 2 -0.75
         | -1 2.5 3.75
         | -4 -3.25 -5.25
         | -1 1 4.5
  - name: 1 by 19 of FP32 in RowMajor, mask 0001, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=1x19 repeat | -1.5 -3.5 2.5 3 -2 -0.75 -1.75, U#1: FP32 pe_mask=0001 valid=1x19 repeat | 0.5 3.5 -2 3 -0.75 1.25 -1.75}}
    run: BSTART.VEC TADD, FP32; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0001 valid=1x19 repeat | -1 0 0.5 6 -2.75 0.5 -3.5}}
  - name: 19 by 3 of HF32 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1000 valid=19x3 repeat
         | -1.75 2.5 -2.5
         | -1.25 -1.75 1.25
         | -1.5 -3 -3.5
         | 3.5 3 0.5
         | 0.75 2 0.5
        U#1: HF32 pe_mask=1000 valid=19x3 repeat
         | 3.5 -1.75 -2
         | -1.5 -0.5 -3
         | 1.5 0.5 3
         | 2.5 3.5 0.75
         | -1.75 -2 2.5
    run: BSTART.VEC TADD, HF32; B.DATR Min; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=1000 valid=19x3 repeat pad=0xff7ff000
         | 1.75 0.75 -4.5
         | -2.75 -2.25 -1.75
         | 0 -2.5 -0.5
         | 6 6.5 1.25
         | -1 0 3
  - name: 1 by 19 of HF32 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0010 valid=1x19 repeat | -1.75 2.5 0.75 -1.5 -0.5 2 1.25
        U#1: HF32 pe_mask=0010 valid=1x19 repeat | 1.25 1.75 -2 -3.5 -1.5 -0.5 2.5
    run: BSTART.VEC TADD, HF32; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0010 valid=1x19 repeat | -0.5 4.25 -1.25 -5 -2 1.5 3.75}}
  - name: 19 by 3 of S16 in RowMajor, mask 0100, Zero padding
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=19x3 repeat | -56 -11 42 | -41 45 17 | 51 59 47 | -26 2 -23 | 43 -28 50
        U#1: S16 pe_mask=0100 valid=19x3 repeat | -40 -50 22 | 33 42 -53 | 51 -59 -2 | -5 9 52 | 46 -18 32
    run: BSTART.VEC TADD, S16; B.DATR Zero; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=19x3 repeat pad=0 | -96 -61 64 | -8 87 -36 | 102 0 45 | -31 11 29 | 89 -46 82}}
  - name: 1 by 19 of S16 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: S16 pe_mask=0100 valid=1x19 repeat | 56 -41 50 38 31 3 -49, U#1: S16 pe_mask=0100 valid=1x19 repeat | 34 28 31 17 8 10 12}}
    run: BSTART.VEC TADD, S16; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=1x19 repeat pad=32767 | 90 -13 81 55 39 13 -37}}
  - name: 1 by 19 of S8 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: S8 pe_mask=1000 valid=1x19 repeat | -7 36 -16 -3 -41 -34 -22, U#1: S8 pe_mask=1000 valid=1x19 repeat | -27 22 19 -58 33 -28 -45}}
    run: BSTART.VEC TADD, S8; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=1x19 repeat pad=127 | -34 58 3 -61 -8 -62 -67}}
  - name: 3 by 3 of FP32 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1100 | 1.5 1.75 0.5 | 3.5 -3 -1.25 | -2.5 0.75 -2, U#1: FP32 pe_mask=1100 | -1.25 -3.5 -2 | 1.5 -0.5 -0.75 | 2.5 3 -1.75}}
    run: BSTART.VEC TADD, FP32; B.DATR Min; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 pad=0xff7fffff | 0.25 -1.75 -1.5 | 5 -3.5 -2 | 0 3.75 -3.75}}
  - name: 1 by 13 of FP64 in RowMajor, mask 1110, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x13 repeat | 2 1.5 1.75 -1.25 -0.75 -3.5 0.5, U#1: FP64 pe_mask=1110 valid=1x13 repeat | 2.5 3 -0.5 -3.5 2 -1.25 1.5}}
    run: BSTART.VEC TADD, FP64; B.DATR Min; C.B.DIMI 13, 1, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1110 valid=1x13 repeat pad=0xffefffffffffffff | 4.5 4.5 1.25 -4.75 1.25 -4.75 2}}
  - name: 1 by 8 of S16 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: S16 | -23 -50 15 -3 -25 57 -4 -23
        U#1: S16 | -55 -45 42 -11 8 -50 37 -55
      pes:
        1: {tiles: {T#1: S16 | 44 -28 14 -37 -48 -38 -46 44, U#1: S16 | 34 37 18 41 -20 36 40 34}}
        2: {tiles: {T#1: S16 | 35 53 16 19 -48 38 30 35, U#1: S16 | 2 6 51 -32 27 -9 -57 2}}
        3: {tiles: {T#1: S16 | 14 59 12 25 -8 -32 -36 14, U#1: S16 | 28 46 -16 -2 12 18 7 28}}
    run: BSTART.VEC TADD, S16; B.DATR Null; C.B.DIMI 8, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 | -78 -95 57 -14 -17 7 33 -78}, pes: {1: {tiles: {M#1: S16 pe_mask=1100 | 78 9 32 4 -68 -2 -6 78}}}}
  - name: 1 by 3 of BF16 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 | 2 0.75 3.5
        U#1: BF16 | 0.5 0.75 1.5
      pes:
        1: {tiles: {T#1: BF16 | -3.5 1.5 -2, U#1: BF16 | 1.25 -1.5 3}}
        2: {tiles: {T#1: BF16 | -0.5 -2.5 -2, U#1: BF16 | -2.5 -2 -0.5}}
        3: {tiles: {T#1: BF16 | 1.5 0.75 -0.5, U#1: BF16 | -1.5 0.5 2}}
    run: BSTART.VEC TADD, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1100 | 2.5 1.5 5}, pes: {1: {tiles: {M#1: BF16 pe_mask=1100 | -2.25 0 1}}}}
  - name: 3 by 1 of E4M3 in RowMajor, mask 1100, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 | -1.5 | 2.5 | -1.75
        U#1: E4M3 | 1.75 | -0.5 | -1.5
      pes:
        1: {tiles: {T#1: E4M3 | -1.5 | -2 | 0.75, U#1: E4M3 | 0.75 | -2 | 3.5}}
        2: {tiles: {T#1: E4M3 | -3.5 | -0.5 | -1.25, U#1: E4M3 | -2 | 0.5 | 1.75}}
        3: {tiles: {T#1: E4M3 | 2.5 | -1.25 | -1.75, U#1: E4M3 | -3.5 | 1.5 | -0.75}}
    run: BSTART.VEC TADD, E4M3; B.DATR Zero; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E4M3 pe_mask=1100 pad=0 | 0.25 | 2 | -3.25}, pes: {1: {tiles: {M#1: E4M3 pe_mask=1100 pad=0 | -0.75 | -4 | 4}}}}
  - name: 1 by 3 of E5M2 in RowMajor, mask 1110, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 | 0.5 -3 1.25
        U#1: E5M2 | 2.5 1.5 -2
      pes:
        1: {tiles: {T#1: E5M2 | -1.25 2.5 -0.5, U#1: E5M2 | -1.5 -2 1.25}}
        2: {tiles: {T#1: E5M2 | 3 -3.5 1.75, U#1: E5M2 | -1.25 2 -1.5}}
        3: {tiles: {T#1: E5M2 | 0.5 -3 -3.5, U#1: E5M2 | -1.5 -3.5 0.75}}
    run: BSTART.VEC TADD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=1110 pad=-57344 | 3 -1.5 -0.75
      pes:
        1: {tiles: {M#1: E5M2 pe_mask=1110 pad=-57344 | -3 0.5 0.75}}
        2: {tiles: {M#1: E5M2 pe_mask=1110 pad=-57344 | 1.75 -1.5 0.25}}
  - name: 3 by 1 of FP16 in RowMajor, mask 1111, PEs apart, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 | -0.75 | -3 | -3.5
        U#1: FP16 | -2 | -3 | 1.75
      pes:
        1: {tiles: {T#1: FP16 | -3 | -0.5 | -1.75, U#1: FP16 | 3 | 3.5 | -1.25}}
        2: {tiles: {T#1: FP16 | 2.5 | 1.5 | -3, U#1: FP16 | -1.75 | 2.5 | -3.5}}
        3: {tiles: {T#1: FP16 | -1.75 | -2.5 | 0.5, U#1: FP16 | -3.5 | -1.25 | 3}}
    run: BSTART.VEC TADD, FP16; B.DATR Max; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pad=65504 | -2.75 | -6 | -1.75
      pes:
        1: {tiles: {M#1: FP16 pad=65504 | 0 | 3 | -3}}
        2: {tiles: {M#1: FP16 pad=65504 | 0.75 | 4 | -6.5}}
        3: {tiles: {M#1: FP16 pad=65504 | -5.25 | -3.75 | 3.5}}
  - name: 3 by 1 of FP64 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 | -2 | -2.5 | -1.25
        U#1: FP64 | 3 | 0.75 | 0.5
      pes:
        1: {tiles: {T#1: FP64 | 2.5 | 2 | 0.75, U#1: FP64 | -0.5 | -0.75 | -1.25}}
        2: {tiles: {T#1: FP64 | 3.5 | -2.5 | -1.75, U#1: FP64 | -3 | 3.5 | -2}}
        3: {tiles: {T#1: FP64 | -3 | 0.5 | 1.75, U#1: FP64 | -1.75 | 1.5 | -0.75}}
    run: BSTART.VEC TADD, FP64; B.DATR Null; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1100 | 1 | -1.75 | -0.75}, pes: {1: {tiles: {M#1: FP64 pe_mask=1100 | 2 | 1.25 | -0.5}}}}
  - name: 1 by 3 of S64 in RowMajor, mask 1100, PEs apart, Min padding
    given:
      tiles:
        T#1: S64 | -5 -56 9
        U#1: S64 | -15 34 13
      pes:
        1: {tiles: {T#1: S64 | -52 56 -30, U#1: S64 | 22 -45 -18}}
        2: {tiles: {T#1: S64 | 49 -44 -13, U#1: S64 | 41 -4 21}}
        3: {tiles: {T#1: S64 | -48 50 34, U#1: S64 | 59 29 40}}
    run: BSTART.VEC TADD, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0x8000000000000000 | -20 -22 22}, pes: {1: {tiles: {M#1: S64 pe_mask=1100 pad=0x8000000000000000 | -30 11 -48}}}}
  - name: 3 by 1 of FP64 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0010 | -1.75 | -1.5 | 1.25, U#1: FP64 pe_mask=0010 | -1.25 | -2 | 2.5}}
    run: BSTART.VEC TADD, FP64; B.DATR Min; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 pad=0xffefffffffffffff | -3 | -3.5 | 3.75}}
  - name: 3 by 1 of S64 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: S64 | 31 | 33 | 59, U#1: S64 | 23 | -4 | 32}}
    run: BSTART.VEC TADD, S64; B.DATR Null; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | 54 | 29 | 91}}
  - name: 1 by 3 of S8 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: S8 pe_mask=0010 | 7 -50 -42, U#1: S8 pe_mask=0010 | 51 -26 43}}
    run: BSTART.VEC TADD, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 pad=0 | 58 -76 1}}
  - name: 1 by 3 of U16 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U16 pe_mask=0100 | 54 24 33, U#1: U16 pe_mask=0100 | 18 12 5}}
    run: BSTART.VEC TADD, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 pad=0 | 72 36 38}}
  - name: 13 by 3 of U32 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=13x3 repeat | 54 34 14 | 5 29 49 | 52 6 47 | 57 7 27 | 36 12 2
        U#1: U32 pe_mask=0010 valid=13x3 repeat | 53 41 49 | 23 57 37 | 51 17 30 | 43 39 40 | 44 20 24
    run: BSTART.VEC TADD, U32; B.DATR Zero; C.B.DIMI 3, 13, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 valid=13x3 repeat pad=0 | 107 75 63 | 28 86 86 | 103 23 77 | 100 46 67 | 80 32 26}}
  - name: 3 by 3 of U64 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: U64 pe_mask=1000 | 58 56 57 | 44 59 55 | 2 52 50, U#1: U64 pe_mask=1000 | 44 13 52 | 36 54 43 | 14 47 57}}
    run: BSTART.VEC TADD, U64; B.DATR Max; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 pad=0xffffffffffffffff | 102 69 109 | 80 113 98 | 16 99 107}}
  - name: 1 by 1 of U64 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: U64 | 34
        U#1: U64 | 3
      pes:
        1: {tiles: {T#1: U64 | 30, U#1: U64 | 4}}
        2: {tiles: {U#1: U64 | 23}}
        3: {tiles: {T#1: U64 | 24, U#1: U64 | 22}}
    run: BSTART.VEC TADD, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 37}, pes: {1: {tiles: {M#1: U64 pad=0 | 34}}, 2: {tiles: {M#1: U64 pad=0 | 57}}, 3: {tiles: {M#1: U64 pad=0 | 46}}}}
  - name: 1 by 1 of U8 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U8 | 53, U#1: U8 | 34}}
    run: BSTART.VEC TADD, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 87}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 17 31 -52 | -5 32 -23, T#2: S16 | -48 -57 13 | 24 40 -6}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -31 -26 -39 | 19 72 -29}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -48 -57 13 | 24 40 -6}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 17 31 -52 | -5 32 -23, U#1: S16 | -48 -57 13 | 24 40 -6}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 34 62 -104 | -10 64 -46}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -57 -50 15 | -19 -20 -26, U#1: S16 layout=ColumnMajor | 21 -6 -31 | 5 -26 57}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -57 -50 15 | -19 -20 -26, U#1: S16 | 21 -6 -31 | 5 -26 57}}
    run: *run4
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 1 0 0, U#1: U8 | 13 52 44 | 53 56 9}}
    run: *run5
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 9 18 33 | 51 32 34, U#1: PRED shape=32x4 | 1 0 0 | 1 0 1}}
    run: *run5
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -57 -50 15 | -19 -20 -26, U#1: S16 | 21 -6 -31 | 5 -26 57}}
    run: BSTART.VEC TADD, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 34 -15 -12 | 46 26 -53, U#1: S16 pad=1 | 12 -25 -17 | -20 -45 57}}
    expect: {tiles: {M#1: S16 | 46 -40 -29 | 26 -19 4}}
