id: AVS-TILE-TNEG-RULES-001
summary: "TNEG: crowded core, small sources, lookalikes, start types, before allocation, operand shapes, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TNEG
origin: avs fill, with the model's results
run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 15 -42 6 | -2 -13 -30}}
  expect: {tiles: {U#1: S16 | -15 42 -6 | 2 13 30}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf720866b66134bcd, GLOBAL_PTR: 0x3c9d4257f5a46d85}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x23f02ce8049c8152, ETEMP_ACR0: 0x393bc96eba64f7f8, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -15 42 -6 | 2 13 30}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: S16 shape=16x4 | 30}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 54}}
    run: BSTART.VEC TNEG, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -25}}
    run: BSTART.VEC TNEG, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -13}}
    run: BSTART.VEC TNEG, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -5}}
    run: BSTART.VEC TNEG, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 29}}
    run: BSTART.VEC TNEG, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 53}}
    run: BSTART.VEC TNEG, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 54}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 38}}
    run: BSTART.VEC TNEG, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -1.5}}
    run: BSTART.VEC TNEG, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: S16 | 16 -57 -42 | -26 -12 39}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  run: BSTART.VEC TNEG, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: S64
         | 0x3ff8000000000000 0x4004000000000000 0xbff4000000000000
         | 0x4000000000000000 0x400c000000000000 0xbffc000000000000
    run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 1.25 2.5 -1.75 | -3 0.5 -3.5 | -3 0.5 -3.5}}
    run: BSTART.VEC TNEG, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S32
    given: {tiles: {T#1: S32 | -3 31 58 58 | -33 54 38 38}}
    run: BSTART.VEC TNEG, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in TF32
    given: {tiles: {T#1: TF32 shape=8x4 pad=0x00000001 | 0.5 -1.75 | -0.75 -3}}
  - name: the first source with more physical columns, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=16x8 | 1.25 -0.75 -3 | -2.5 3.5 -1.75}}
    run: BSTART.VEC TNEG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 shape=8x4 | 42 33 18 | 39 52 26}}
    run: BSTART.VEC TNEG, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | -1.5 -1.75 3 | 2 -0.75 1.25}}
    run: BSTART.VEC TNEG, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {tiles: {T#1: U32 | 44 33 46 | 4 10 45}}
    run: BSTART.VEC TNEG, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -43 -12 -22 | -31 58 5}}
    run: BSTART.VEC TNEG, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | -2 -0.5 -2.5 | 1.25 3.5 0.75}}
    run: BSTART.VEC TNEG, E4M3; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S16
    given: {tiles: {T#1: S16 | 54 10 4 | -37 -8 -42}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {tiles: {T#1: U16 | 4 26 5 | 8 50 29}}
    run: BSTART.VEC TNEG, U16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 2 -3 -1.25 | -0.75 -3.5 1.5}}
    run: BSTART.VEC TNEG, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 | 1.5 2.5 -1.25 | 2 3.5 -1.75}}
    run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 0.5 -1.75 -2.5 | -0.75 -3 0x3f001000}}
  - name: the first destination of twice the size, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=2x128 | 0.75 2 2.5 | 1.25 -3.5 1.75}}
    run: BSTART.VEC TNEG, HF32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  - name: no LB0, in FP16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP16 | 0.5 0.75 3.5 | 2.5 -2 -1.75}}
    run: BSTART.VEC TNEG, FP16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S16
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 38 -54 -25 | 17 -53 -2}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -54 43}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -54 43}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -54 43}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -54 43}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -54 43}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -54 43}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 54 -43}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -54 43}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | -0.5}}
    run: BSTART.VEC TNEG, FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 pad=0 | 0.5}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 | 30 22 15 13 9 20}}
    run: BSTART.VEC TNEG, U16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 | 65506 65514 65521 65523 65527 65516}}
  - name: past 16 columns, in S16
    given: {tiles: {T#1: S16 valid=2x19 repeat | 36 38 -55 -19 14 -40 44 | -11 22 59 30 33 3 -2}}
    run: BSTART.VEC TNEG, S16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=2x19 repeat pad=-32768 | -36 -38 55 19 -14 40 -44 | 11 -22 -59 -30 -33 -3 2}}
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=2x33 repeat
         | -3 -1.25 2 1.75 -3 0.75 2
         | 3.5 1.25 -0.75 -1.5 0.5 2.5 -2.5
    run: BSTART.VEC TNEG, BF16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1110 valid=2x33 repeat pad=3.39e38
         | 3 1.25 -2 -1.75 3 -0.75 -2
         | -3.5 -1.25 0.75 1.5 -0.5 -2.5 2.5
  - name: past 128 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=2x131 repeat | 36 -19 -14 50 -18 39 -30 | -7 51 -22 45 44 53 -40}}
    run: BSTART.VEC TNEG, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=2x131 repeat | -36 19 14 -50 18 -39 30 | 7 -51 22 -45 -44 -53 40}}
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=19x2 repeat | 31 16 | 47 40 | 32 19 | 12 3 | 25 36}}
    run: BSTART.VEC TNEG, U16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0010 valid=19x2 repeat pad=0
         | 65505 65520
         | 65489 65496
         | 65504 65517
         | 65524 65533
         | 65511 65500
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0100 valid=131x2 repeat | 0.5 2 | 1.25 3 | 3.5 -2.5 | -0.75 -2 | -3 -1.75}}
    run: BSTART.VEC TNEG, BF16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0100 valid=131x2 repeat pad=0 | -0.5 -2 | -1.25 -3 | -3.5 2.5 | 0.75 2 | 3 1.75}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=16x4 repeat
         | -1.25 -1.75 -2 2.5
         | -1.25 -1.25 3.5 1.5
         | 3 -3 -3.5 -2.5
         | 0.5 -1.5 -1.75 0.75
         | 1.5 0.75 0.5 -1.75
    run: BSTART.VEC TNEG, FP16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0100 valid=16x4 repeat
         | 1.25 1.75 2 -2.5
         | 1.25 1.25 -3.5 -1.5
         | -3 3 3.5 2.5
         | -0.5 1.5 1.75 -0.75
         | -1.5 -0.75 -0.5 1.75
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 30}}
    run: BSTART.VEC TNEG, U64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 pad=0xffffffffffffffff | 0xffffffffffffffe2}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=3x9 repeat
         | 0.75 -1.5 -1.75 -2.5 -2 2 3
         | 0.5 1.25 -1.5 3 1.5 -2.5 1.75
         | 3.5 -0.5 3.5 1.25 -0.75 1.25 3
    run: BSTART.VEC TNEG, FP64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=0001 valid=3x9 repeat
         | -0.75 1.5 1.75 2.5 2 -2 -3
         | -0.5 -1.25 1.5 -3 -1.5 2.5 -1.75
         | -3.5 0.5 -3.5 -1.25 0.75 -1.25 -3
  - name: past 16 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 valid=2x19 repeat | -22 -17 10 -51 -41 -25 -50 | -19 -4 15 47 37 35 36}}
    run: BSTART.VEC TNEG, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=2x19 repeat pad=0 | 22 17 -10 51 41 25 50 | 19 4 -15 -47 -37 -35 -36}}
  - name: past 32 columns, in S64
    given: {tiles: {T#1: S64 valid=2x33 repeat | 34 -39 30 -36 -44 31 54 | 37 17 -55 28 18 -8 -4}}
    run: BSTART.VEC TNEG, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=2x33 repeat pad=0x8000000000000000 | -34 39 -30 36 44 -31 -54 | -37 -17 55 -28 -18 8 4}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x131 repeat | 50 29 43 40 54 41 13}}
    run: BSTART.VEC TNEG, U64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1000 valid=1x131 repeat pad=0 | 0xffffffffffffffce 0xffffffffffffffe3 0xffffffffffffffd5 0xffffffffffffffd8 0xffffffffffffffca 0xffffffffffffffd7 0xfffffffffffffff3
  - name: past 16 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=19x2 repeat | 2.5 -1.25 | 2.5 -0.75 | 1.75 3.5 | -3 -2 | -1.5 -0.5}}
    run: BSTART.VEC TNEG, FP64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=19x2 repeat pad=0x7fefffffffffffff | -2.5 1.25 | -2.5 0.75 | -1.75 -3.5 | 3 2 | 1.5 0.5}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=131x1 repeat | 10 | 44 | 49 | 37 | 58}}
    run: BSTART.VEC TNEG, U64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=131x1 repeat | 0xfffffffffffffff6 | 0xffffffffffffffd4 | 0xffffffffffffffcf | 0xffffffffffffffdb | 0xffffffffffffffc6}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | -1.25 -3.5 3 -1.75
         | -2 -3.5 0.75 -2.5
         | -2 -1.25 -0.5 -1.75
         | 0.75 2.5 -3 1.5
    run: BSTART.VEC TNEG, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1000
         | 1.25 3.5 -3 1.75
         | 2 3.5 -0.75 2.5
         | 2 1.25 0.5 1.75
         | -0.75 -2.5 3 -1.5
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 | 38 | -32 | -12 | 7 | 19 | 38}}
    run: BSTART.VEC TNEG, S32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 pad=0 | -38 | 32 | 12 | -7 | -19 | -38}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=3x9 repeat
         | 22 13 40 30 7 35 53
         | 17 21 4 45 42 50 6
         | 16 52 58 19 34 33 48
    run: BSTART.VEC TNEG, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=0010 valid=3x9 repeat pad=0
         | 0xffffffea 0xfffffff3 0xffffffd8 0xffffffe2 0xfffffff9 0xffffffdd 0xffffffcb
         | 0xffffffef 0xffffffeb 0xfffffffc 0xffffffd3 0xffffffd6 0xffffffce 0xfffffffa
         | 0xfffffff0 0xffffffcc 0xffffffc6 0xffffffed 0xffffffde 0xffffffdf 0xffffffd0
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=2x33 repeat
         | 3.5 1.75 1.25 -2.5 1.25 -3.5 -2
         | 0.5 -0.75 -2.5 -2 1.75 3 1.5
    run: BSTART.VEC TNEG, FP32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0100 valid=2x33 repeat
         | -3.5 -1.75 -1.25 2.5 -1.25 3.5 2
         | -0.5 0.75 2.5 2 -1.75 -3 -1.5
  - name: past 64 columns, in TF32
    given: {tiles: {T#1: TF32 valid=1x67 repeat | -1.25 3.5 -2 2.5 1.75 -0.75 1.5}}
    run: BSTART.VEC TNEG, TF32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 valid=1x67 repeat pad=0x7f7fe000 | 1.25 -3.5 2 -2.5 -1.75 0.75 -1.5}}
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1110 valid=1x131 repeat | 0.5 -3.5 -0.75 -3 1.5 2 -1.25}}
    run: BSTART.VEC TNEG, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 valid=1x131 repeat pad=0x7f7ff000 | -0.5 3.5 0.75 3 -1.5 -2 1.25}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=131x1 repeat | 3 | 0.75 | 0.5 | -2.5 | 1.75}}
    run: BSTART.VEC TNEG, TF32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 valid=131x1 repeat pad=0xff7fe000 | -3 | -0.75 | -0.5 | 2.5 | -1.75}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 shape=4x32 pe_mask=0001 | 9 42 16 23 19 | 30 31 2 22 6 | 38 54 29 52 13}}
    run: BSTART.VEC TNEG, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x32 pe_mask=0001 pad=0
         | 0xfffffff7 0xffffffd6 0xfffffff0 0xffffffe9 0xffffffed
         | 0xffffffe2 0xffffffe1 0xfffffffe 0xffffffea 0xfffffffa
         | 0xffffffda 0xffffffca 0xffffffe3 0xffffffcc 0xfffffff3
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0010 valid=8x4 repeat
         | 0.75 -1.5 3 0.75
         | 1.75 -1.5 1.25 0.5
         | -1.75 -2.5 1.75 0.5
         | -1.5 3.5 -2.5 2.5
         | 1.25 -2 0.5 -1.25
    run: BSTART.VEC TNEG, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=0010 valid=8x4 repeat
         | -0.75 1.5 -3 -0.75
         | -1.75 1.5 -1.25 -0.5
         | 1.75 2.5 -1.75 -0.5
         | 1.5 -3.5 2.5 -2.5
         | -1.25 2 -0.5 1.25
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 | 24 27 58 28 6 10}}
    run: BSTART.VEC TNEG, U8; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 pad=0 | 232 229 198 228 250 246}}
  - name: one column, in E5M2
    given: {tiles: {T#1: E5M2 | 3 | -2 | 1.25 | -3.5 | -2.5 | 3}}
    run: BSTART.VEC TNEG, E5M2; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | -3 | 2 | -1.25 | 3.5 | 2.5 | -3}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=2x33 repeat
         | -1.5 -2.5 1.75 1.5 2.5 0.5 1.75
         | -0.75 3 -2 -0.5 -3 0.75 2
    run: BSTART.VEC TNEG, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=1100 valid=2x33 repeat pad=0
         | 1.5 2.5 -1.75 -1.5 -2.5 -0.5 -1.75
         | 0.75 -3 2 0.5 3 -0.75 -2
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x67 repeat | -19 15 8 -30 23 -24 -17}}
    run: BSTART.VEC TNEG, S8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=1x67 repeat | 19 -15 -8 30 -23 24 17}}
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x131 repeat
         | -3.5 2 -0.75 -1.25 -1.25 -3 -1.75
         | -3.5 -2.5 2 -1.5 -0.5 1.5 -1.75
    run: BSTART.VEC TNEG, E4M3; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 valid=2x131 repeat pad=-448
         | 3.5 -2 0.75 1.25 1.25 3 1.75
         | 3.5 2.5 -2 1.5 0.5 -1.5 1.75
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=131x2 repeat | 4 -15 | -55 32 | 38 25 | 14 5 | 12 2}}
    run: BSTART.VEC TNEG, S8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=131x2 repeat pad=127 | -4 15 | 55 -32 | -38 -25 | -14 -5 | -12 -2}}
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=0010
         | 0.5 -0.75 2.5 1.75 3
         | 3 -3.5 -0.75 -2.5 -0.5
         | 2 1.5 1.25 2 1.5
    run: BSTART.VEC TNEG, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 shape=4x32 pe_mask=0010
         | -0.5 0.75 -2.5 -1.75 -3
         | -3 3.5 0.75 2.5 0.5
         | -2 -1.5 -1.25 -2 -1.5
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=32x4 repeat
         | 36 14 46 41
         | 11 4 40 27
         | 2 49 17 48
         | 7 15 45 31
         | 19 33 54 25
    run: BSTART.VEC TNEG, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=1100 valid=32x4 repeat
         | 220 242 210 215
         | 245 252 216 229
         | 254 207 239 208
         | 249 241 211 225
         | 237 223 202 231
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 15 36 35 5 23 42 14 | 11 46 28 49 26 40 29}}
    run: BSTART.VEC TNEG, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 241 220 221 251 233 214 242 | 245 210 228 207 230 216 227}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 21 | 51 | 28 | 15 | 3}}
    run: BSTART.VEC TNEG, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 65515 | 65485 | 65508 | 65521 | 65533}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2 2.5 3.5 1.75 1.75 -2.5 -0.5
         | 2 1.75 -3.5 -2 -0.75 -3 -0.75
         | -1.5 -2.5 1.25 -1.25 -3 0.5 -0.75
         | 1.5 -1.25 -1.25 0.5 -0.75 -1.5 3
         | 2 -3.5 -1.75 -3.5 -1.5 2.5 0.5
    run: BSTART.VEC TNEG, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | 2 -2.5 -3.5 -1.75 -1.75 2.5 0.5
         | -2 -1.75 3.5 2 0.75 3 0.75
         | 1.5 2.5 -1.25 1.25 3 -0.5 0.75
         | -1.5 1.25 1.25 -0.5 0.75 1.5 -3
         | -2 3.5 1.75 3.5 1.5 -2.5 -0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 0.75 3.5 -1.5 -1.75 2.5 1.25 -3.5
         | 3.5 -0.5 -3.5 0.75 -3 2.5 2
         | 1.25 -1.5 0.5 -2.5 -1.25 -3 1.75
         | 0.5 3 0.5 -1.75 -2 1.5 0.75
         | 2 -2.5 -0.75 1.5 -3 2 1.75
    run: BSTART.VEC TNEG, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -0.75 -3.5 1.5 1.75 -2.5 -1.25 3.5
         | -3.5 0.5 3.5 -0.75 3 -2.5 -2
         | -1.25 1.5 -0.5 2.5 1.25 3 -1.75
         | -0.5 -3 -0.5 1.75 2 -1.5 -0.75
         | -2 2.5 0.75 -1.5 3 -2 -1.75
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -15 17 47 -29 -51 41 16
         | 45 -49 59 -33 -46 31 3
         | -30 25 26 53 54 -38 -6
         | 34 58 -35 -28 -21 19 -57
         | 23 37 -22 -50 -18 2 48
    run: BSTART.VEC TNEG, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | 15 -17 -47 29 51 -41 -16
         | -45 49 -59 33 46 -31 -3
         | 30 -25 -26 -53 -54 38 6
         | -34 -58 35 28 21 -19 57
         | -23 -37 22 50 18 -2 -48
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -53 -49 -29 | -5 21 4
      pes:
        1: {tiles: {T#1: S16 | 41 36 -47 | 44 -52 -43}}
        2: {tiles: {T#1: S16 | -27 -12 -47 | -58 16 30}}
        3: {tiles: {T#1: S16 | -34 -22 14 | 20 -33 12}}
    expect:
      tiles:
        U#1: S16 | 53 49 29 | 5 -21 -4
      pes:
        1: {tiles: {U#1: S16 | -41 -36 47 | -44 52 43}}
        2: {tiles: {U#1: S16 | 27 12 47 | 58 -16 -30}}
        3: {tiles: {U#1: S16 | 34 22 -14 | -20 33 -12}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 6 -4 -12 | 23 3 -47
      pes:
        1: {tiles: {T#1: S16 | 51 4 57 | 33 53 -52}}
        2: {tiles: {T#1: S16 | 23 10 49 | 53 -55 -47}}
        3: {tiles: {T#1: S16 | -21 39 4 | -20 42 55}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -51 -4 -57 | -33 -53 52}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 1}}
    run: BSTART.VEC TNEG, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -47 -7 -38 | 21 -13 -35}}
    run: BSTART.VEC TNEG, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -2 -19 -20 | 5 -45 -30}}
    expect: {tiles: {U#1: S16 | 2 19 20 | -5 45 30}}
