id: AVS-TILE-TMAX-RULES-001
summary: "TMAX: crowded core, small sources, start types, before allocation, operand shapes, room, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TMAX
origin: avs fill, with the model's results
run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 12 14 -18 | -47 11 16, U#1: S16 | -11 -48 -4 | 54 36 3}}
  expect: {tiles: {M#1: S16 | 12 14 -4 | 54 36 16}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8be2626d7ca6bef2, GLOBAL_PTR: 0x5b0df30597e8f962}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9956434c1d9a8928, ETEMP_ACR0: 0x881606e1901f245f, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 12 14 -4 | 54 36 16}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -21, U#1: S16 | -21 -48 -16 | -35 56 -24}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -21 -37 49 | -42 -13 38, U#1: S16 shape=16x4 | -21}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 1.25, U#1: FP64 | 3}}
    run: BSTART.VEC TMAX, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 14 -4 -50 | -29 12 -3, U#1: S16 | 5 32 -16 | 22 -53 35}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U64 | 59 30 50 | 40 5 53, U#1: E5M2 | -2 1.25 -0.75 | 1.5 -0.5 -3.5}}
  run: BSTART.VEC TMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: the first source of another type, in E5M2
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | 0.15625 -16 0x3f | 0.21875 -0.125 24}}
    run: BSTART.VEC TMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U64
    breaks: destination-keeps-type
    given:
      tiles:
        U#1: FP64
         | 0x000000000000001d 7e-323 0x000000000000002d
         | 0x0000000000000037 0x000000000000001e 0x0000000000000018
    run: BSTART.VEC TMAX, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in U32
    given: {tiles: {T#1: U32 | 47 10 12 | 28 38 14 | 28 38 14, U#1: U32 | 4 11 7 | 39 3 55}}
    run: BSTART.VEC TMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -1.75 -0.5 | 2 2.5 1.25, U#1: BF16 | 0.5 1.25 2.5 | 1.5 -0.75 -2 | 1.5 -0.75 -2}}
    run: BSTART.VEC TMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in FP16
    given: {tiles: {T#1: FP16 | -3 1.25 -2.5 -2.5 | 0.75 1.5 2 2, U#1: FP16 | 2 -3.5 2.5 | -1.75 -1.5 3}}
    run: BSTART.VEC TMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in U8
    given: {tiles: {T#1: U8 | 45 8 54 | 3 20 25, U#1: U8 | 53 15 47 47 | 36 42 9 9}}
    run: &run1 BSTART.VEC TMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 shape=4x4 pad=1 | 30 28 | -53 41, U#1: S64 | -25 51 45 | 12 -6 -14}}
    run: BSTART.VEC TMAX, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 | 10 14 -24 | -21 -53 -32, U#1: S8 shape=32x4 pad=1 | 6 -44 | -11 -37}}
    run: BSTART.VEC TMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 shape=4x8 | 0.75 -2 1.5 | 1.75 3 -2.5, U#1: FP64 | 2.5 -1.25 1.75 | -3.5 -2 -0.5}}
    run: BSTART.VEC TMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 | 16 5 28 | 15 36 42, U#1: U16 shape=16x8 | 51 31 18 | 25 22 58}}
    run: &run2 BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=64x4 | -0.5 1.5 3 | 1.75 -1.25 0.75, U#1: E4M3 | -0.5 3 -1.75 | 1.5 0.75 -2}}
    run: BSTART.VEC TMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 | -1.75 3.5 -2.5 | 1.25 2 -3, U#1: TF32 shape=16x4 | -3.5 2.5 2 | 0.5 -3 -1.5}}
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | 1.75 0.75 2 | -0.5 2.5 1.5, U#1: HF32 | 2.5 2 1.75 | 3 -1.25 1.5}}
    run: BSTART.VEC TMAX, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP32
    given: {tiles: {T#1: FP32 | -0.5 -2.5 1.25 | 2 0.75 -1.75, U#1: FP32 | 2 -1.25 2.5 | 1.75 0.75 1.5}}
    run: BSTART.VEC TMAX, FP32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S16
    given: {tiles: {T#1: S16 | 13 28 -18 | 4 -8 38, U#1: S16 | 19 35 37 | 11 -21 6}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in E5M2
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E5M2 | 0.75 -2 1.75 | 1.5 -0.5 3}}
    run: BSTART.VEC TMAX, E5M2; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {tiles: {U#1: U64 | 29 14 45 | 55 30 24}}
    run: BSTART.VEC TMAX, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U32
    given: {tiles: {T#1: U32 | 47 10 12 | 28 38 14, U#1: U32 | 4 11 7 | 39 3 55}}
    run: BSTART.VEC TMAX, U32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -1.75 -0.5 | 2 2.5 1.25, U#1: BF16 | 0.5 1.25 2.5 | 1.5 -0.75 -2}}
    run: BSTART.VEC TMAX, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 | 30 28 11 | -53 41 -15, U#1: S64 | -25 51 45 | 12 -6 -14}}
    run: BSTART.VEC TMAX, S64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.75 3.5 -2.5 | 1.25 2 0xbfe01000, U#1: TF32 | -3.5 2.5 2 | 0.5 -3 -1.5}}
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 1.75 0.75 2 | -0.5 2.5 1.5, U#1: HF32 | 2.5 2 1.75 | 3 -1.25 0x40200800}}
    run: BSTART.VEC TMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=2x128 | 0.5 2.5 3 | 3.5 2 0.75, U#1: FP32 shape=2x128 | 1.5 0.75 -2.5 | 3 -2 1.25}}
    run: BSTART.VEC TMAX, FP32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: no LB0, in U64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U64 | 50 46 42 | 43 26 36, U#1: U64 | 17 42 50 | 8 13 15}}
    run: BSTART.VEC TMAX, U64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in E5M2
    tags: [default-dimensions]
    given: {tiles: {T#1: E5M2 | -1.75 -3.5 -0.75 | -2.5 1.5 2, U#1: E5M2 | 3 -2 -1.5 | -2.5 -0.75 1.75}}
    run: BSTART.VEC TMAX, E5M2; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 2 -53 47 | -36 20 -41, U#1: S16 | 23 20 -48 | -36 -5 -42}}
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
    expect: {tiles: {M#1: S16 | 23 20 47 | -36 20 -41}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -2 49, U#1: S16 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -2 49}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -2 49, U#1: S16 shape=128x2 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -2 49}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -2 49, M#1: S16 shape=256x2 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -2 49}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -2 49, N#1: S16 shape=1024x2 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -2 49}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -48 9, N#1: S16 shape=2048x2 pe_mask=1000 | -2 49}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -2 49}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -2 49, U#1: S16 shape=4096x2 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -2 49}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -2 49, M#1: S16 shape=8192x2 pe_mask=1000 | -48 9}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -2 49}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | -3.5, U#1: BF16 pe_mask=1110 | 1.5}}
    run: BSTART.VEC TMAX, BF16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1110 pad=3.39e38 | 1.5}}
  - name: one row, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 | -43 40 -29 57 -28 -9, U#1: S16 pe_mask=0001 | 6 -53 17 20 5 -14}}
    run: BSTART.VEC TMAX, S16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 pad=0 | 6 40 17 57 5 -9}}
  - name: past 16 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x19 repeat
         | 1.25 1.5 0.75 -2.5 -1.5 0.5 3
         | 0.5 -3.5 3.5 1.25 0.75 3 -1.75
        U#1: FP16 pe_mask=1000 valid=2x19 repeat
         | -3 2 -2.5 -0.5 -0.75 3.5 -3
         | 2.5 -1.75 -1.5 1.5 3.5 2 1.75
    run: BSTART.VEC TMAX, FP16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000 valid=2x19 repeat pad=-65504
         | 1.25 2 0.75 -0.5 -0.75 3.5 3
         | 2.5 -1.75 3.5 1.5 3.5 3 1.75
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=2x33 repeat | 13 11 59 19 23 25 56 | 18 17 57 39 12 3 20
        U#1: U16 pe_mask=0100 valid=2x33 repeat | 30 43 45 46 50 36 23 | 41 33 42 48 14 22 59
    run: BSTART.VEC TMAX, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x33 repeat | 30 43 59 46 50 36 56 | 41 33 57 48 14 22 59}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0010 valid=2x131 repeat
         | -1.25 3 -0.5 2.5 0.5 -0.75 -3.5
         | -3 3.5 2.5 1.5 -0.75 -2 1.75
        U#1: FP16 pe_mask=0010 valid=2x131 repeat | -2 1.5 3 3 1.5 2.5 -2.5 | -1.75 -3.5 2 0.75 1.25 -1.75 0.5
    run: BSTART.VEC TMAX, FP16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0010 valid=2x131 repeat
         | -1.25 3 3 3 1.5 2.5 -2.5
         | -1.75 3.5 2.5 1.5 1.25 -1.75 1.75
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=19x2 repeat | 1.75 -1.5 | -1.25 1.25 | -2 3.5 | -0.5 0.5 | 2 -3.5
        U#1: BF16 pe_mask=1100 valid=19x2 repeat | 0.5 -3.5 | 2 -1.25 | 3 1.75 | 3.5 1.25 | 0.75 -0.5
    run: BSTART.VEC TMAX, BF16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1100 valid=19x2 repeat pad=0xff7f | 1.75 -1.5 | 2 1.25 | 3 3.5 | 3.5 1.25 | 2 -0.5}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 valid=131x2 repeat | 14 5 | 12 28 | 23 57 | 29 6 | 22 33, U#1: U16 valid=131x2 repeat | 24 22 | 55 7 | 35 19 | 51 33 | 29 59}}
    run: BSTART.VEC TMAX, U16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=131x2 repeat pad=65535 | 24 22 | 55 28 | 35 57 | 51 33 | 29 59}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=16x4 repeat
         | -5 -20 13 12
         | 10 -56 33 -9
         | 41 49 -6 -30
         | 53 -19 -39 -31
         | 58 47 -38 21
        U#1: S16 pe_mask=1110 valid=16x4 repeat
         | -55 -27 46 4
         | 10 -43 -14 32
         | -5 -47 -23 -37
         | -21 -20 -3 19
         | 25 35 -34 -40
    run: BSTART.VEC TMAX, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=16x4 repeat
         | -5 -20 46 12
         | 10 -43 33 32
         | 41 49 -6 -30
         | 53 -19 -3 19
         | 58 47 -34 21
  - name: one element, in U64
    given: {tiles: {T#1: U64 | 39, U#1: U64 | 45}}
    run: BSTART.VEC TMAX, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 45}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=3x9 repeat
         | -1.5 -2.5 -2.5 -1.5 -2 -3 -2
         | 2.5 -1.25 -0.5 -3.5 1.25 -1.25 0.75
         | -0.5 -3 1.75 -0.75 0.5 3 0.75
        U#1: FP64 pe_mask=0010 valid=3x9 repeat
         | -3 1.75 3.5 -1.5 -0.75 1.5 2
         | -3.5 1.25 3.5 0.75 -2 -0.5 -3
         | 1.25 2.5 -2.5 1.75 2.5 2 1.5
    run: BSTART.VEC TMAX, FP64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010 valid=3x9 repeat
         | -1.5 1.75 3.5 -1.5 -0.75 1.5 2
         | 2.5 1.25 3.5 0.75 1.25 -0.5 0.75
         | 1.25 2.5 1.75 1.75 2.5 3 1.5
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=2x19 repeat | -25 48 18 23 -30 17 53 | -52 20 57 19 8 29 -34
        U#1: S64 pe_mask=0100 valid=2x19 repeat | -13 -56 -9 17 15 22 59 | -30 14 21 23 -29 -48 35
    run: BSTART.VEC TMAX, S64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=2x19 repeat pad=0x7fffffffffffffff | -13 48 18 23 15 22 59 | -30 20 57 23 8 29 35}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=2x33 repeat
         | 1.25 -2 -1.5 0.5 3.5 -3.5 -0.75
         | 3 0.75 1.5 2.5 3 -1.25 1.75
        U#1: FP64 pe_mask=1100 valid=2x33 repeat
         | -0.5 2.5 1.75 -3.5 0.75 -1.5 1.25
         | 3.5 -3 -0.5 0.75 2 -2 -1.5
    run: BSTART.VEC TMAX, FP64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1100 valid=2x33 repeat pad=0
         | 1.25 2.5 1.75 0.5 3.5 -1.5 1.25
         | 3.5 0.75 1.5 2.5 3 -1.25 1.75
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | 41 55 -14 -53 47 -4 -33, U#1: S64 pe_mask=0001 valid=1x131 repeat | -36 7 -47 -30 54 21 46}}
    run: BSTART.VEC TMAX, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=1x131 repeat pad=0x8000000000000000 | 41 55 -14 -30 54 21 46}}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=19x2 repeat | 27 59 | 28 52 | 56 36 | 6 50 | 22 18
        U#1: U64 pe_mask=1000 valid=19x2 repeat | 22 46 | 44 32 | 57 38 | 39 41 | 31 17
    run: BSTART.VEC TMAX, U64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=19x2 repeat pad=0xffffffffffffffff | 27 59 | 44 52 | 57 38 | 39 50 | 31 18}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 valid=131x1 repeat | 13 | 44 | 56 | 23 | 29, U#1: U64 pe_mask=0001 valid=131x1 repeat | 25 | 44 | 55 | 58 | 42}}
    run: BSTART.VEC TMAX, U64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=131x1 repeat | 25 | 44 | 56 | 58 | 42}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100
         | 12 24 -28 -46
         | 54 -20 -29 -52
         | -47 43 -32 -8
         | 9 37 -50 -40
        U#1: S64 pe_mask=1100
         | -28 -46 59 -13
         | 38 -5 41 -24
         | -16 23 -20 45
         | 21 9 -22 -53
    run: BSTART.VEC TMAX, S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1100
         | 12 24 59 -13
         | 54 -5 41 -24
         | -16 43 -20 45
         | 21 37 -22 -40
  - name: one column, in E5M2
    given: {tiles: {T#1: E5M2 | -1.5 | -1.75 | -1.25 | 3.5 | -0.5 | -1.5, U#1: E5M2 | -1.25 | 1.75 | 3 | -3.5 | -2.5 | -1.25}}
    run: BSTART.VEC TMAX, E5M2; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | -1.25 | 1.75 | 3 | 3.5 | -0.5 | -1.25}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=3x9 repeat
         | -3 -0.5 0.75 3 -1.5 0.5 2
         | -1.25 -1.75 1.5 0.75 -2.5 1.75 -0.5
         | 3.5 -3.5 3 -1.75 3.5 -1.5 2.5
        U#1: E4M3 pe_mask=1000 valid=3x9 repeat
         | 0.5 2 -1.5 2 -0.5 -1.75 2.5
         | 3.5 -3.5 1.25 -1.25 3 0.75 2
         | -1.75 2.5 1.5 -3 -1.75 1.25 -0.75
    run: BSTART.VEC TMAX, E4M3; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 pe_mask=1000 valid=3x9 repeat pad=-448
         | 0.5 2 0.75 3 -0.5 0.5 2.5
         | 3.5 -1.75 1.5 0.75 3 1.75 2
         | 3.5 2.5 3 -1.75 3.5 1.25 2.5
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=2x33 repeat | 49 9 13 40 56 12 18 | 42 33 41 53 34 26 47
        U#1: U8 pe_mask=0010 valid=2x33 repeat | 25 8 55 9 59 52 14 | 41 51 46 54 2 40 58
    run: BSTART.VEC TMAX, U8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=2x33 repeat pad=255 | 49 9 55 40 59 52 18 | 42 51 46 54 34 40 58}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x67 repeat | 42 47 52 4 -14 24 37, U#1: S8 pe_mask=0100 valid=1x67 repeat | 9 -11 48 -8 33 36 -24}}
    run: BSTART.VEC TMAX, S8; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=1x67 repeat pad=0 | 42 47 52 4 33 36 37}}
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x131 repeat
         | -3.5 -1.5 -3 2 1.75 -1.25 -0.75
         | -2.5 2 -3.5 -0.5 1.25 -3 2.5
        U#1: E4M3 pe_mask=1110 valid=2x131 repeat
         | -1.5 2.5 2.5 0.75 -3.5 -2 0.75
         | 3.5 -2 -1.75 1.25 3 -1.5 0.5
    run: BSTART.VEC TMAX, E4M3; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 pe_mask=1110 valid=2x131 repeat pad=0
         | -1.5 2.5 2.5 2 1.75 -1.25 0.75
         | 3.5 2 -1.75 1.25 3 -1.5 2.5
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=131x2 repeat | -16 36 | 37 23 | -47 -44 | 45 -46 | -51 -21
        U#1: S8 pe_mask=1110 valid=131x2 repeat | -41 10 | 34 -11 | -24 -58 | 13 40 | 37 27
    run: BSTART.VEC TMAX, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=131x2 repeat pad=-128 | -16 36 | 37 23 | -24 -44 | 45 40 | 37 27}}
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1000
         | -3.5 -2.5 -2.5 -3 -0.75
         | 0.5 -3 3.5 -1.25 -0.5
         | 1.5 1.75 1.75 0.75 1.25
        U#1: E5M2 shape=4x32 pe_mask=1000
         | -0.5 -2 -0.5 0.75 3
         | 2.5 -2 -1.75 3.5 1.25
         | -1.25 -1.5 -3 1.5 0.75
    run: BSTART.VEC TMAX, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 shape=4x32 pe_mask=1000
         | -0.5 -2 -0.5 0.75 3
         | 2.5 -2 3.5 3.5 1.25
         | 1.5 1.75 1.75 1.5 1.25
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=32x4 repeat
         | 2 4 6 48
         | 11 46 42 24
         | 22 44 41 10
         | 37 18 21 20
         | 30 28 31 9
        U#1: U8 pe_mask=0100 valid=32x4 repeat
         | 21 18 31 11
         | 20 50 3 6
         | 35 53 19 36
         | 55 29 28 10
         | 44 56 14 42
    run: BSTART.VEC TMAX, U8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0100 valid=32x4 repeat
         | 21 18 31 48
         | 20 50 42 24
         | 35 53 41 36
         | 55 29 28 20
         | 44 56 31 42
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 | 45 32 21 25 24 28, U#1: U32 pe_mask=1100 | 45 38 57 41 26 13}}
    run: BSTART.VEC TMAX, U32; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 pad=0xffffffff | 45 38 57 41 26 28}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0010 | 0.75 | -1.5 | -3.5 | -1.25 | -0.5 | 0.75, U#1: FP32 pe_mask=0010 | 0.75 | 2 | 1.25 | -2.5 | -3.5 | 0.75}}
    run: BSTART.VEC TMAX, FP32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0010 pad=0 | 0.75 | 2 | 1.25 | -1.25 | -0.5 | 0.75}}
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 valid=2x33 repeat | -37 20 51 39 8 10 -50 | 24 -52 32 46 -54 -38 53
        U#1: S32 valid=2x33 repeat | 35 -6 21 -54 -58 -38 46 | 57 -34 52 -2 18 49 41
    run: BSTART.VEC TMAX, S32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 valid=2x33 repeat pad=0x80000000 | 35 20 51 39 8 10 46 | 57 -34 52 46 18 49 53}}
  - name: past 64 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x67 repeat | 1.25 -0.5 -1.75 3.5 1.5 2 -3, U#1: TF32 pe_mask=0001 valid=1x67 repeat | 0.75 -0.5 2.5 -1.5 -1.25 -3.5 -3}}
    run: BSTART.VEC TMAX, TF32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0001 valid=1x67 repeat | 1.25 -0.5 2.5 3.5 1.5 2 -3}}
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: HF32 valid=1x131 repeat | -2.5 -3 -2 -0.5 -1.5 3.5 -1.75, U#1: HF32 valid=1x131 repeat | -3.5 1.5 2.5 1.75 1.25 -0.5 -2}}
    run: BSTART.VEC TMAX, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 valid=1x131 repeat pad=0x7f7ff000 | -2.5 1.5 2.5 1.75 1.25 3.5 -1.75}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=131x1 repeat | 24 | 41 | 12 | 15 | 25, U#1: U32 pe_mask=0100 valid=131x1 repeat | 20 | 35 | 25 | 38 | 3}}
    run: BSTART.VEC TMAX, U32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=131x1 repeat pad=0 | 24 | 41 | 25 | 38 | 25}}
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1110
         | -1.75 -3.5 1.5 3 -1.25
         | -1.25 -0.5 2.5 -0.5 -0.75
         | 3 0.75 -1.75 -3.5 -2
        U#1: FP32 shape=4x32 pe_mask=1110
         | -1.5 -0.75 -3.5 2 -2
         | -3 -1.5 -1.75 -0.5 1.25
         | 1.75 3.5 -2.5 1.25 3
    run: BSTART.VEC TMAX, FP32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=4x32 pe_mask=1110 pad=0xff7fffff
         | -1.5 -0.75 1.5 3 -1.25
         | -1.25 -0.5 2.5 -0.5 1.25
         | 3 3.5 -1.75 1.25 3
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=8x4 repeat
         | 1.75 0.75 3 -2.5
         | 1.25 1.25 0.5 -0.5
         | 2.5 -1.75 -1.25 -0.75
         | 1.5 -0.5 -3.5 -0.75
         | 2.5 -1.75 -3 -3.5
        U#1: HF32 pe_mask=0001 valid=8x4 repeat
         | -3 0.5 1.75 2
         | 1.5 2 0.75 -0.5
         | 2 3.5 -3.5 -3.5
         | -1.25 -1.5 0.5 1.75
         | 1.75 2.5 2.5 2.5
    run: BSTART.VEC TMAX, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=8x4 repeat
         | 1.75 0.75 3 2
         | 1.5 2 0.75 -0.5
         | 2.5 3.5 -1.25 -0.75
         | 1.5 -0.5 0.5 1.75
         | 2.5*4
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 38 51 33 59 57 7 27 | 26 6 18 35 28 43 24, U#1: U8 valid=2x1031 repeat | 20 47 14 55 25 37 41 | 13 22 28 56 19 42 51}}
    run: BSTART.VEC TMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 38 51 33 59 57 37 41 | 26 22 28 56 28 43 51}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 36 | 31 | 37 | 55 | 21, U#1: U16 valid=1031x1 repeat | 56 | 5 | 9 | 34 | 25}}
    run: BSTART.VEC TMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 56 | 31 | 37 | 55 | 25}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 3 0.75 1.5 -1.25 0.5 1.75
         | -1.5 -1.5 2 -0.5 -1.5 3.5 3.5
         | -2.5 2.5 1.25 -1.75 0.5 -0.75 -3
         | -1.25 -2.5 -0.75 0.75 2 2 2.5
         | -3.5 3 -3.5 -1.75 0.5 -1.25 2
        U#1: FP16 valid=37x43 repeat
         | 1.5 -2 -3 -1.25 2.5 2.5 1.5
         | -2 3.5 -0.75 1.75 -0.75 -1.25 -3
         | 3.5 -1.5 1.5 3 1.25 -2.5 0.5
         | 1.75 0.75 -3.5 -1.75 -1.25 -2.5 0.5
         | 1.75 0.75 3 -2 -0.5 0.5 3.5
    run: BSTART.VEC TMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 1.5 3 0.75 1.5 2.5 2.5 1.75
         | -1.5 3.5 2 1.75 -0.75 3.5 3.5
         | 3.5 2.5 1.5 3 1.25 -0.75 0.5
         | 1.75 0.75 -0.75 0.75 2 2 2.5
         | 1.75 3 3 -1.75 0.5 0.5 3.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.75 2.5 -3 2 0.75 2 -1.25
         | 0.5 1.25 3.5 -2 -1.5 -3 -1.75
         | -0.75 -1.25 2 3 -0.75 -1.75 1.5
         | -3.5 -0.5 1.25 -0.5 3.5 -1.75 -2.5
         | 3.5 1.5 -2.5 -3 0.5 1.5 -0.75
        U#1: FP32 valid=16x128 repeat
         | 3 0.5 3 1.25 -1.75 1.5 -0.5
         | 1.25 -1.25 -0.75 -1.25 -0.75 -0.5 -2.5
         | 3.5 -1.5 2 -3.5 1.75 3.5 2.5
         | -2 1.75 1.5 2.5 3 0.75 -3.5
         | 2.5 0.5 1.5 -2 -3 2 -0.75
    run: BSTART.VEC TMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 3 2.5 3 2 0.75 2 -0.5
         | 1.25 1.25 3.5 -1.25 -0.75 -0.5 -1.75
         | 3.5 -1.25 2 3 1.75 3.5 2.5
         | -2 1.75 1.5 2.5 3.5 0.75 -2.5
         | 3.5 1.5 1.5 -2 0.5 2 -0.75
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -39 53 43 -23 -14 -29 30
         | 52 33 -21 -24 -41 -15 -31
         | -3 10 -8 -9 -28 -2 -37
         | 11 42 38 6 -32 -40 58
         | 51 44 -18 45 -47 19 -7
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | 28 -56 -57 18 14 26 52
         | 19 32 50 -4 36 7 -12
         | -44 -10 46 20 -8 17 -5
         | -55 -42 48 30 6 40 -11
         | 23 53 -59 21 34 -33 27
    run: BSTART.VEC TMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 28 53 43 18 14 26 52
         | 52 33 50 -4 36 7 -12
         | -3 10 46 20 -8 17 -5
         | 11 42 48 30 6 40 58
         | 51 53 -18 45 34 19 27
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -48 -46 39 | 5 45 18
        U#1: S16 | -11 -14 37 | -55 -49 -30
      pes:
        1: {tiles: {T#1: S16 | -12 45 -2 | -6 53 24, U#1: S16 | 50 -16 41 | 51 54 -47}}
        2: {tiles: {T#1: S16 | 56 -2 3 | 35 20 -33, U#1: S16 | 51 23 8 | 49 -40 43}}
        3: {tiles: {T#1: S16 | 2 6 -40 | -25 -43 18, U#1: S16 | 2 -23 54 | -8 -58 -48}}
    expect:
      tiles:
        M#1: S16 | -11 -14 39 | 5 45 18
      pes:
        1: {tiles: {M#1: S16 | 50 45 41 | 51 54 24}}
        2: {tiles: {M#1: S16 | 56 23 8 | 49 20 43}}
        3: {tiles: {M#1: S16 | 2 6 54 | -8 -43 18}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 36 40 -33 | -41 -57 -21
        U#1: S16 | -5 -23 -2 | 50 22 42
      pes:
        1: {tiles: {T#1: S16 | 14 -17 42 | 10 26 -41, U#1: S16 | 52 -4 -36 | 32 -48 -54}}
        2: {tiles: {T#1: S16 | -47 59 2 | 9 7 8, U#1: S16 | -30 -48 15 | 51 -6 -36}}
        3: {tiles: {T#1: S16 | 7 -13 -34 | 20 -54 49, U#1: S16 | -26 -20 -55 | -38 10 50}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | -30 59 15 | 51 7 8}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -13 -55 -30 | -4 38 15, U#1: S16 layout=ColumnMajor | -19 -58 -44 | 46 -13 18}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -13 -55 -30 | -4 38 15, U#1: S16 | -19 -58 -44 | 46 -13 18}}
    run: *run2
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 0 1 0, U#1: U8 | 32 27 24 | 42 28 18}}
    run: *run1
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 7 15 33 | 26 53 50, U#1: PRED shape=32x4 | 0 1 0 | 0 0 0}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -13 -55 -30 | -4 38 15, U#1: S16 | -19 -58 -44 | 46 -13 18}}
    run: BSTART.VEC TMAX, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 39 4 -21 | -2 16 -20, U#1: S16 pad=1 | 49 -4 -25 | 50 -58 28}}
    expect: {tiles: {M#1: S16 | 49 4 -21 | 50 16 28}}
