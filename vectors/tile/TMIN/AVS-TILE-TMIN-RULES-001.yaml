id: AVS-TILE-TMIN-RULES-001
summary: "TMIN: crowded core, small sources, start types, before allocation, operand shapes, room, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TMIN
origin: avs fill, with the model's results
run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 13 -39 -52 | 36 -3 26, U#1: S16 | -39 -12 -45 | 20 59 -55}}
  expect: {tiles: {M#1: S16 | -39 -39 -52 | 20 -3 -55}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x965b619d15a4e5e2, GLOBAL_PTR: 0x666a2785c981da39}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd4af899f0dbf9d51, ETEMP_ACR0: 0xa8441cfb9eeac73c, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -39 -39 -52 | 20 -3 -55}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 11, U#1: S16 | -50 -30 -56 | -41 -39 -31}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 11 -50 24 | 43 -44 14, U#1: S16 shape=16x4 | -50}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -3.5, U#1: FP64 | 0.5}}
    run: BSTART.VEC TMIN, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | -38 -19 9 | -50 39 -54, U#1: S16 | 27 30 9 | -12 -51 -42}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: FP32 | -1.75 -3.5 -2 | -1.5 -3 0.5, U#1: S32 | 40 34 55 | 21 -13 -33}}
  cases:
  - name: the first source of another type, in S32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 1.4e-44 0xffffffda 5e-44 | 8.3e-44 3e-45 0xfffffff8}}
    run: BSTART.VEC TMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in FP32
    breaks: destination-keeps-type
    given: {tiles: {U#1: TF32 | 1.5 -1.75 -1.25 | -2.5 -2 -0.5}}
    run: BSTART.VEC TMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 0.5 1.75 0.75 | -3 1.5 -2.5 | -3 1.5 -2.5, U#1: BF16 | -0.75 -1.25 -3.5 | -1.5 -3 1.75}}
    run: BSTART.VEC TMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in U8
    given: {tiles: {T#1: U8 | 30 50 31 | 8 41 6, U#1: U8 | 20 48 5 | 36 44 19 | 36 44 19}}
    run: &run1 BSTART.VEC TMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {tiles: {T#1: S16 | -24 -34 -44 -44 | 52 53 -14 -14, U#1: S16 | 34 -9 19 | -51 18 50}}
  - name: the second source with another valid column, in U16
    given: {tiles: {T#1: U16 | 38 55 49 | 10 40 31, U#1: U16 | 28 21 56 56 | 18 35 26 26}}
    run: &run2 BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 shape=32x4 pad=2e-5 | -1.25 -2 | 2.5 3, U#1: E5M2 | -3 2.5 -0.5 | 1.25 0.75 3.5}}
    run: BSTART.VEC TMIN, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 | 9 41 57 | 50 32 -30, U#1: S64 shape=4x4 pad=1 | -26 -34 | -46 53}}
    run: BSTART.VEC TMIN, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 shape=4x8 | -0.5 1.25 -2.5 | -3 -0.75 -1.5, U#1: FP64 | 1.5 2 0.5 | -1.25 1.75 -2.5}}
    run: BSTART.VEC TMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | 0.5 -2 1.5 | 1.75 3 -1.25, U#1: FP16 shape=16x8 | 0.5 3 1.25 | -2 0.75 -2.5}}
    run: BSTART.VEC TMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=64x4 | 2 1.25 1.5 | 0.5 -3.5 -0.75, U#1: E4M3 | 1.25 3 0.5 | -1.75 -3.5 -0.75}}
    run: BSTART.VEC TMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 | -2 0.5 3.5 | 1.75 1.5 1.25, U#1: TF32 shape=16x4 | 3 1.75 3.5 | 1.25 -0.5 -1.5}}
    run: &run3 BSTART.VEC TMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | -1.5 -1.25 3.5 | 2 -0.5 -0.75, U#1: HF32 | 3.5 2.5 -2 | -0.5 -1.5 -1.75}}
    run: BSTART.VEC TMIN, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {tiles: {T#1: U32 | 18 2 22 | 44 35 57, U#1: U32 | 49 6 12 | 42 19 48}}
    run: BSTART.VEC TMIN, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | 53 51 -14 | 26 18 13, U#1: S8 | 8 -32 31 | 39 18 17}}
    run: BSTART.VEC TMIN, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S32 | 10 -38 36 | 59 2 -8}}
    run: BSTART.VEC TMIN, S32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {tiles: {U#1: FP32 | 1.5 -1.75 -1.25 | -2.5 -2 -0.5}}
    run: BSTART.VEC TMIN, FP32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in BF16
    given: {tiles: {T#1: BF16 | 0.5 1.75 0.75 | -3 1.5 -2.5, U#1: BF16 | -0.75 -1.25 -3.5 | -1.5 -3 1.75}}
    run: BSTART.VEC TMIN, BF16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {tiles: {T#1: U8 | 30 50 31 | 8 41 6, U#1: U8 | 20 48 5 | 36 44 19}}
    run: BSTART.VEC TMIN, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 | -1.25 -2 -0.75 | 2.5 3 -3.5, U#1: E5M2 | -3 2.5 -0.5 | 1.25 0.75 3.5}}
    run: BSTART.VEC TMIN, E5M2; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -2 0.5 3.5 | 1.75 1.5 0xc0001000, U#1: TF32 | 3 1.75 3.5 | 1.25 -0.5 -1.5}}
    run: *run3
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -1.5 -1.25 3.5 | 2 -0.5 -0.75, U#1: HF32 | 3.5 2.5 -2 | -0.5 -1.5 0x40600800}}
    run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=2x128 | -1.5 2.5 1.75 | 0.5 2 0.75, U#1: FP16 shape=2x128 | -3 -1.25 1.5 | -0.75 -1.75 2.5}}
    run: BSTART.VEC TMIN, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in FP64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP64 | 1.75 -3 -0.5 | 2 -0.75 1.5, U#1: FP64 | -0.5 -1.25 -1.75 | 2.5 -2 3.5}}
    run: BSTART.VEC TMIN, FP64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {tiles: {T#1: U32 | 47 9 54 | 18 23 59, U#1: U32 | 3 14 23 | 54 20 10}}
    run: BSTART.VEC TMIN, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 9 27 -54 | -50 35 -12, U#1: S16 | 54 2 -15 | -3 17 -39}}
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
    expect: {tiles: {M#1: S16 | 9 2 -54 | -50 17 -39}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -43 47, U#1: S16 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -43 2}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -43 47, U#1: S16 shape=128x2 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -43 2}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -43 47, M#1: S16 shape=256x2 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -43 2}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -43 47, N#1: S16 shape=1024x2 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -43 2}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 9 2, N#1: S16 shape=2048x2 pe_mask=1000 | -43 47}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -43 2}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -43 47, U#1: S16 shape=4096x2 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -43 2}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -43 47, M#1: S16 shape=8192x2 pe_mask=1000 | 9 2}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -43 2}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 24, U#1: U64 pe_mask=0001 | 36}}
    run: BSTART.VEC TMIN, U64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 pad=0xffffffffffffffff | 24}}
  - name: one row, in FP64
    given: {tiles: {T#1: FP64 | 0.75 -3.5 1.25 0.5 -1.75 -2, U#1: FP64 | -2 -3 0.75 -0.5 -3.5 -1.75}}
    run: BSTART.VEC TMIN, FP64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | -2 -3.5 0.75 -0.5 -3.5 -2}}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=2x19 repeat | -51 43 40 58 48 -16 -29 | 3 50 -22 17 54 27 -31
        U#1: S64 pe_mask=1100 valid=2x19 repeat | 54 -39 51 -47 -45 -19 -40 | -30 43 -24 20 35 -53 41
    run: BSTART.VEC TMIN, S64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=2x19 repeat pad=0x8000000000000000 | -51 -39 40 -47 -45 -19 -40 | -30 43 -24 17 35 -53 -31}}
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=2x33 repeat | -25 -28 50 -15 -58 7 49 | -13 42 -35 4 -2 -51 -39
        U#1: S64 pe_mask=0100 valid=2x33 repeat | 32 -47 -29 58 -27 46 -59 | 39 -6 -15 -44 -28 34 -53
    run: BSTART.VEC TMIN, S64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=2x33 repeat pad=0 | -25 -47 -29 -15 -58 7 -59 | -13 -6 -35 -44 -28 -51 -53}}
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x131 repeat | -3.5 2.5 0.5 -1.25 -1.5 2 0.75, U#1: FP64 pe_mask=1000 valid=1x131 repeat | -0.5 -1.75 -2.5 1.5 2 -3.5 3}}
    run: BSTART.VEC TMIN, FP64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 valid=1x131 repeat pad=0xffefffffffffffff | -3.5 -1.75 -2.5 -1.25 -1.5 -3.5 0.75}}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0010 valid=19x2 repeat | 15 42 | 47 24 | 12 39 | 17 5 | 53 33
        U#1: U64 pe_mask=0010 valid=19x2 repeat | 53 47 | 34 16 | 46 36 | 31 44 | 8 28
    run: BSTART.VEC TMIN, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=19x2 repeat | 15 42 | 34 16 | 12 36 | 17 5 | 8 28}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=131x1 repeat | 11 | 51 | 53 | 26 | 17, U#1: U64 pe_mask=1110 valid=131x1 repeat | 14 | 32 | 8 | 59 | 33}}
    run: BSTART.VEC TMIN, U64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=131x1 repeat pad=0 | 11 | 32 | 8 | 26 | 17}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0001
         | -0.5 1.5 -1.75 -0.75
         | 1.5 -1.25 2.5 -2
         | -3.5 -2 2.5 3
         | 0.5 3.5 -1.25 -3
        U#1: FP64 pe_mask=0001
         | 2 1.5 3.5 -1.25
         | 3 2.5 -3 1.75
         | -1.75 3.5 0.5 -2
         | 2.5 -0.75 -0.5 -0.75
    run: BSTART.VEC TMIN, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0001
         | -0.5 1.5 -1.75 -1.25
         | 1.5 -1.25 -3 -2
         | -3.5 -2 0.5 -2
         | 0.5 -0.75 -1.25 -3
  - name: one element, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 | 0.5, U#1: HF32 pe_mask=1000 | 2.5}}
    run: BSTART.VEC TMIN, HF32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1000 pad=0xff7ff000 | 0.5}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1110 valid=3x9 repeat
         | 13 42 53 47 31 51 34
         | 44 15 55 28 46 33 24
         | 29 27 56 57 18 9 11
        U#1: U32 pe_mask=1110 valid=3x9 repeat
         | 55 8 3 25 31 6 21
         | 58 28 57 41 14 13 47
         | 35 26 40 48 27 51 30
    run: BSTART.VEC TMIN, U32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110 valid=3x9 repeat pad=0xffffffff
         | 13 8 3 25 31 6 21
         | 44 15 55 28 14 13 24
         | 29 26 40 48 18 9 11
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1: TF32 valid=2x19 repeat | -3 2.5 -2 3.5 0.5 -0.5 2.5 | 0.75 1.5 3 3.5 1.5 2 0.75
        U#1: TF32 valid=2x19 repeat
         | 3 1.5 -3.5 -1.25 3.5 3 -0.5
         | 0.5 2.5 1.75 -1.25 1.75 2 1.5
    run: BSTART.VEC TMIN, TF32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 valid=2x19 repeat pad=0
         | -3 1.5 -3.5 -1.25 0.5 -0.5 -0.5
         | 0.5 1.5 1.75 -1.25 1.5 2 0.75
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=2x33 repeat | -38 46 -58 45 12 -52 -54 | -48 -6 33 5 -2 -51 -7
        U#1: S32 pe_mask=1100 valid=2x33 repeat | -46 -28 -5 41 -33 48 -22 | 50 -57 15 -24 -4 -40 49
    run: BSTART.VEC TMIN, S32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1100 valid=2x33 repeat | -46 -28 -58 41 -33 -52 -54 | -48 -57 15 -24 -4 -51 -7}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x131 repeat | 0.5 2.5 1.75 2 -3.5 1.5 3, U#1: FP32 pe_mask=0100 valid=1x131 repeat | 0.5 -0.75 -2.5 -1.25 1.75 -3 -2}}
    run: BSTART.VEC TMIN, FP32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 valid=1x131 repeat pad=0x7f7fffff | 0.5 -0.75 -2.5 -1.25 -3.5 -3 -2}}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=19x2 repeat | 1.25 -2.5 | 1.25 -3 | -2 2 | -1.75 -1.5 | -1.75 -0.5
        U#1: FP32 pe_mask=1110 valid=19x2 repeat | 3 1.75 | 2.5 -3 | 0.75 -1.25 | -1.5 3.5 | -0.5 -1.5
    run: BSTART.VEC TMIN, FP32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=19x2 repeat pad=0 | 1.25 -2.5 | 1.25 -3 | -2 -1.25 | -1.75 -1.5 | -1.75 -1.5}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=131x1 repeat | -28 | 51 | -44 | -34 | 5, U#1: S32 pe_mask=0010 valid=131x1 repeat | 19 | -59 | 52 | -36 | 4}}
    run: BSTART.VEC TMIN, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=131x1 repeat pad=0x80000000 | -28 | -59 | -44 | -36 | 4}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=8x4 repeat
         | -1.25 1.75 2 -1.75
         | 1.5 3 3 0.5
         | -1.75 -3.5 -2 0.75
         | 1.25 -1.25 2.5 -0.5
         | -0.5 -2.5 1.5 -1.5
        U#1: TF32 pe_mask=0010 valid=8x4 repeat
         | 2 -0.5 -2.5 3
         | 1.5 2.5 0.75 0.5
         | 3 1.75 -1.25 -1.5
         | 3.5 -2 -1.25 -1.5
         | -3 1.75 2 2.5
    run: BSTART.VEC TMIN, TF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0010 valid=8x4 repeat
         | -1.25 -0.5 -2.5 -1.75
         | 1.5 2.5 0.75 0.5
         | -1.75 -3.5 -2 -1.5
         | 1.25 -2 -1.25 -1.5
         | -3 -2.5 1.5 -1.5
  - name: one column, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 | -1.75 | -0.5 | -1.25 | -1.5 | 2.5 | -1.75, U#1: E5M2 pe_mask=0001 | -1.25 | -1.75 | 3.5 | 2.5 | 0.75 | -1.25}}
    run: BSTART.VEC TMIN, E5M2; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=0001 pad=0 | -1.75 | -1.75 | -1.25 | -1.5 | 0.75 | -1.75}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=3x9 repeat
         | -0.75 2.5 -2 1.75 -2 -2.5 2
         | 0.5 3.5 3 1.75 -3 -3.5 1.5
         | 1.25 -0.5 0.75 0.75 -1.5 0.5 1.25
        U#1: E4M3 valid=3x9 repeat
         | 0.5 2 3.5 -2 3.5 2.5 -1.75
         | -3 3 2.5 0.75 -1.25 1.75 -0.75
         | 1.5 3.5 2.5 1.75 -1.5 -1.25 0.5
    run: BSTART.VEC TMIN, E4M3; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 valid=3x9 repeat
         | -0.75 2 -2 -2 -2 -2.5 -1.75
         | -3 3 2.5 0.75 -3 -3.5 -0.75
         | 1.25 -0.5 0.75 0.75 -1.5 -1.25 0.5
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=2x33 repeat | 3 21 8 57 33 51 38 | 20 23 4 28 52 58 39
        U#1: U8 pe_mask=1000 valid=2x33 repeat | 10 21 51 19 34 54 28 | 48 13 46 35 59 38 43
    run: BSTART.VEC TMIN, U8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=2x33 repeat pad=0 | 3 21 8 19 33 51 28 | 20 13 4 28 52 38 39}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x67 repeat | -59 44 27 7 -29 -25 56, U#1: S8 pe_mask=0100 valid=1x67 repeat | 43 -50 12 27 3 57 -26}}
    run: BSTART.VEC TMIN, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=1x67 repeat pad=127 | -59 -50 12 7 -29 -25 -26}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=2x131 repeat | -17 24 12 -35 -32 33 -38 | 30 43 57 -46 27 55 -20
        U#1: S8 pe_mask=1100 valid=2x131 repeat | 13 -53 24 14 -3 45 36 | 40 -34 59 10 -11 27 -41
    run: BSTART.VEC TMIN, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=2x131 repeat pad=0 | -17 -53 12 -35 -32 33 -38 | 30 -34 57 -46 -11 27 -41}}
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=131x2 repeat | 8 9 | 23 28 | 24 45 | 10 34 | 26 7
        U#1: U8 pe_mask=0100 valid=131x2 repeat | 49 39 | 19 38 | 47 31 | 29 37 | 25 20
    run: BSTART.VEC TMIN, U8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=131x2 repeat pad=255 | 8 9 | 19 28 | 24 31 | 10 34 | 25 7}}
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=0010
         | -1.25 3 3 3.5 -1.25
         | 0.75 -2.5 -2 0.5 -1.75
         | -0.75 -2.5 1.5 -2 -0.5
        U#1: E4M3 shape=4x32 pe_mask=0010
         | 0.5 1.25 3.5 -0.5 -3
         | -2 -2 0.75 -3 -1.5
         | -2.5 1.25 -2.5 3.5 1.75
    run: BSTART.VEC TMIN, E4M3; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 shape=4x32 pe_mask=0010 pad=-448
         | -1.25 1.25 3 -0.5 -3
         | -2 -2.5 -2 -3 -1.75
         | -2.5 -2.5 -2.5 -2 -0.5
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: E5M2 valid=32x4 repeat
         | -0.75 -2.5 0.5 3.5
         | 0.5 -1.5 -3.5 2.5
         | 3.5 -2 -1.75 2
         | 1.25 -3 1.25 0.75
         | 1.25 2.5 -3 1.75
        U#1: E5M2 valid=32x4 repeat
         | -1.5 1.75 -2.5 -2
         | -2.5 3 3.5 -3
         | 1.25 -2 0.5 -3
         | -3.5 -1.75 -1.25 0.5
         | 0.75 -0.75 -1.5 0.75
    run: BSTART.VEC TMIN, E5M2; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 valid=32x4 repeat
         | -1.5 -2.5 -2.5 -2
         | -2.5 -1.5 -3.5 -3
         | 1.25 -2 -1.75 -3
         | -3.5 -3 -1.25 0.5
         | 0.75 -0.75 -3 0.75
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 | -1.5 2 1.75 2.5 0.5 -3.5, U#1: FP16 pe_mask=1110 | 3 2 -0.75 0.5 -3.5 1.75}}
    run: BSTART.VEC TMIN, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1110 pad=65504 | -1.5 2 -0.75 0.5 -3.5 -3.5}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 22 | 47 | 36 | 14 | 17 | 22, U#1: U16 pe_mask=1000 | 9 | 55 | 2 | 24 | 44 | 9}}
    run: BSTART.VEC TMIN, U16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 | 9 | 47 | 2 | 14 | 17 | 9}}
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=2x33 repeat | 33 -53 -25 -23 -54 -32 39 | -19 17 46 -13 -29 47 16
        U#1: S16 pe_mask=0001 valid=2x33 repeat | 16 -14 -28 29 54 -56 2 | 8 34 15 -10 -22 40 6
    run: BSTART.VEC TMIN, S16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 valid=2x33 repeat pad=32767 | 16 -53 -28 -23 -54 -56 2 | -19 17 15 -13 -29 40 6}}
  - name: past 64 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=1x67 repeat | -0.75 -2.5 3 -1.5 1.75 3.5 -0.5
        U#1: BF16 pe_mask=1100 valid=1x67 repeat | -1.5 0.75 -2.5 -1.75 0.5 2 1.25
    run: BSTART.VEC TMIN, BF16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1100 valid=1x67 repeat | -1.5 -2.5 -2.5 -1.75 0.5 2 -0.5}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x131 repeat
         | 1.5 0.5 3.5 -2.5 1.25 2 1.25
         | 0.5 -1.75 3 0.75 3.5 -1.75 -1.5
        U#1: BF16 pe_mask=0001 valid=2x131 repeat
         | -3 -1.5 -1.5 2.5 -2 1.25 -3.5
         | -2.5 -1.25 1.75 0.75 -3 2 -0.5
    run: BSTART.VEC TMIN, BF16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=2x131 repeat pad=0
         | -3 -1.5 -1.5 -2.5 -2 1.25 -3.5
         | -2.5 -1.75 1.75 0.75 -3 -1.75 -1.5
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 valid=131x2 repeat | 22 8 | 51 44 | 35 42 | 4 29 | 57 17, U#1: U16 valid=131x2 repeat | 6 17 | 36 38 | 37 19 | 22 27 | 55 12}}
    run: BSTART.VEC TMIN, U16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=131x2 repeat pad=0 | 6 8 | 36 38 | 35 19 | 4 27 | 55 12}}
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=1000
         | -1.75 1.25 2 2.5 3
         | -0.75 -3.5 -1.25 3 0.5
         | -0.5 -1.75 0.75 -1.5 1.5
        U#1: FP16 shape=4x32 pe_mask=1000
         | -0.75 -1.25 -1.25 3.5 1.75
         | 3 0.75 -0.5 3.5 1.75
         | 2.5 2.5 -3 1.5 1.5
    run: BSTART.VEC TMIN, FP16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 shape=4x32 pe_mask=1000
         | -1.75 -1.25 -1.25 2.5 1.75
         | -0.75 -3.5 -1.25 3 0.5
         | -0.5 -1.75 -3 -1.5 1.5
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=16x4 repeat
         | -33 -28 -5 53
         | 17 38 21 31
         | -34 -6 18 42
         | -52 -12 15 13
         | -9 40 32 -45
        U#1: S16 pe_mask=0100 valid=16x4 repeat
         | 14 -4 27 10
         | 53 -55 -44 23
         | 25 -30 -34 41
         | 20 5 31 -45
         | 47 15 32 -26
    run: BSTART.VEC TMIN, S16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0100 valid=16x4 repeat
         | -33 -28 -5 10
         | 17 -55 -44 23
         | -34 -30 -34 41
         | -52 -12 15 -45
         | -9 15 32 -45
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 53 9 57 18 6 4 34 | 36 33 51 10 42 26 14, U#1: U8 valid=2x1031 repeat | 44 9 59 54 41 25 38 | 32 13 21 3 7 56 27}}
    run: BSTART.VEC TMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 44 9 57 18 6 4 34 | 32 13 21 3 7 26 14}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 12 | 4 | 55 | 29 | 58, U#1: U16 valid=1031x1 repeat | 55 | 58 | 47 | 59 | 12}}
    run: BSTART.VEC TMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 12 | 4 | 47 | 29 | 12}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.5 1.25 3.5 1.75 2 1.25 -0.75
         | -2.5 1.25 -1.75 2.5 -1.25 -1.5 -2
         | -3 -3 0.5 -0.5 2.5 -3 -2.5
         | -2 0.75 -3.5 -0.5 -2 1.75 0.75
         | 0.5 0.75 1.5 1.75 1.5 3.5 -3
        U#1: FP16 valid=37x43 repeat
         | 0.5 -2.5 -3 3 -2 -3 3
         | -1.25 1.75 1.5 -0.75 3.5 0.5 -0.75
         | 1.75 -0.5 0.75 1.5 2.5 1.75 -1.25
         | 0.5 -3.5 2.5 2.5 2 2 1.25
         | 1.75 -0.75 1.5 -1.5 2 -3.5 3.5
    run: BSTART.VEC TMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 0.5 -2.5 -3 1.75 -2 -3 -0.75
         | -2.5 1.25 -1.75 -0.75 -1.25 -1.5 -2
         | -3 -3 0.5 -0.5 2.5 -3 -2.5
         | -2 -3.5 -3.5 -0.5 -2 1.75 0.75
         | 0.5 -0.75 1.5 -1.5 1.5 -3.5 -3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.25 -0.75 0.5 -0.75 -3.5 3 -2.5
         | -1.75 1.75 -3.5 -2 -1.5 3 -0.75
         | -0.5 -2.5 1.25 -1.75 -1.25 -3.5 -2
         | 3 1.75 0.5 -3.5 1.5 2.5 -0.5
         | -3 1.5 0.75 2 2.5 2 -1.25
        U#1: FP32 valid=16x128 repeat
         | 0.5 2.5 -0.75 1.25 -1.25 3 0.5
         | -3 -1.5 -3.5 -1.75 -0.5 1.25 -3
         | -3.5 1.5 0.75 -0.5 3 2.5 1.75
         | -1.5 2 -2.5 3.5 1.25 3.5 0.75
         | -1.75 -2.5 -1.5 0.75 -2 2 -2
    run: BSTART.VEC TMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0.5 -0.75 -0.75 -0.75 -3.5 3 -2.5
         | -3 -1.5 -3.5 -2 -1.5 1.25 -3
         | -3.5 -2.5 0.75 -1.75 -1.25 -3.5 -2
         | -1.5 1.75 -2.5 -3.5 1.25 2.5 -0.5
         | -3 -2.5 -1.5 0.75 -2 2 -2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 50 26 42 -16 6 57 36
         | -10 13 -44 -45 18 -51 -27
         | 21 29 9 -19 -43 -40 11
         | -53 37 24 33 -59 4 -55
         | 7 -17 -5 -39 -38 -3 -49
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 52 -25 37 -19 -30 14 -3
         | -15 -46 -44 31 2 -27 20
         | 54 -26 -18 9 -28 4 57
         | 6 -29 51 45 8 41 17
         | -24 40 -13 21 -36 -23 -43
    run: BSTART.VEC TMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | 50 -25 37 -19 -30 14 -3
         | -15 -46 -44 -45 2 -51 -27
         | 21 -26 -18 -19 -43 -40 11
         | -53 -29 24 33 -59 4 -55
         | -24 -17 -13 -39 -38 -23 -49
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -17 -14 22 | -56 30 49
        U#1: S16 | 38 12 8 | -21 -29 -25
      pes:
        1: {tiles: {T#1: S16 | -59 -4 38 | -48 -51 52, U#1: S16 | -55 26 57 | 29 21 22}}
        2: {tiles: {T#1: S16 | 57 8 -49 | 9 -40 51, U#1: S16 | 23 -41 -44 | -28 35 -22}}
        3: {tiles: {T#1: S16 | -56 -36 11 | -20 -10 9, U#1: S16 | 8 38 39 | 49 -56 -19}}
    expect:
      tiles:
        M#1: S16 | -17 -14 8 | -56 -29 -25
      pes:
        1: {tiles: {M#1: S16 | -59 -4 38 | -48 -51 22}}
        2: {tiles: {M#1: S16 | 23 -41 -49 | -28 -40 -22}}
        3: {tiles: {M#1: S16 | -56 -36 11 | -20 -56 -19}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -9 -5 -36 | 44 53 -58
        U#1: S16 | 25 56 -32 | 14 26 38
      pes:
        1: {tiles: {T#1: S16 | -37 -43 24 | 5 -32 -35, U#1: S16 | -36 51 49 | -5 -34 -28}}
        2: {tiles: {T#1: S16 | 17 2 32 | -11 -22 -18, U#1: S16 | 22 -13 -42 | 15 -43 -54}}
        3: {tiles: {T#1: S16 | -5 14 36 | 11 -16 37, U#1: S16 | 55 -21 -19 | 53 23 3}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | 17 -13 -42 | -11 -43 -54}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -22 -48 21 | -41 -7 59, U#1: S16 layout=ColumnMajor | -47 53 -23 | 58 59 55}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -22 -48 21 | -41 -7 59, U#1: S16 | -47 53 -23 | 58 59 55}}
    run: *run2
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 0 1 0, U#1: U8 | 48 5 22 | 58 26 44}}
    run: *run1
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 57 46 35 | 56 39 22, U#1: PRED shape=32x4 | 0 1 0 | 0 0 0}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -22 -48 21 | -41 -7 59, U#1: S16 | -47 53 -23 | 58 59 55}}
    run: BSTART.VEC TMIN, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -27 -4 -45 | 7 -26 -46, U#1: S16 pad=1 | 34 30 -31 | -25 -9 5}}
    expect: {tiles: {M#1: S16 | -27 -4 -45 | -25 -26 -46}}
