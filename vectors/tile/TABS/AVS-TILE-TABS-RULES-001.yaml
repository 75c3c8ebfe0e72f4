id: AVS-TILE-TABS-RULES-001
summary: "TABS: crowded core, small sources, start types, before allocation, operand shapes, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TABS
origin: avs fill, with the model's results
run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 26 20 -22 | -19 53 28}}
  expect: {tiles: {U#1: S16 | 26 20 22 | 19 53 28}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5055d5dbd208e9e4, GLOBAL_PTR: 0xecbbf162c60f2c48}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x90d1ec040f5eb595, ETEMP_ACR0: 0x192fc2c1975aba95, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 26 20 22 | 19 53 28}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: S16 shape=16x4 | -5}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -1.25}}
    run: BSTART.VEC TABS, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: S16 | -42 -23 -44 | -24 25 -51}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  run: BSTART.VEC TABS, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in HF32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 0.75 2.5 1.5 | -2 -0.5 -1.75}}
  - name: the first source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -2 -1.5 0.5 (| 0.75 2.5 -1.75)*2}}
    run: BSTART.VEC TABS, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | 47 -48 -19 -19 | -16 44 -7 -7}}
    run: BSTART.VEC TABS, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in E4M3
    given: {tiles: {T#1: E4M3 shape=32x4 pad=0x01 | -3 0.75 | -1.5 2}}
    run: BSTART.VEC TABS, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=32x8 | 46 50 15 | 11 34 26}}
    run: &run1 BSTART.VEC TABS, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 shape=16x4 | 8 35 32 | 19 55 44}}
    run: BSTART.VEC TABS, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U64 | 14 26 54 | 53 56 55}}
    run: BSTART.VEC TABS, U64; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S16
    given: {tiles: {T#1: S16 | 8 46 -29 | -12 16 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | -0.75 1.25 2 | 1.75 2.5 -0.5}}
    run: BSTART.VEC TABS, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 | 50 8 -28 | 27 -4 20}}
    run: BSTART.VEC TABS, S64; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3.5 1.75 | -0.5 2.5 2}}
    run: BSTART.VEC TABS, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | 19 -54 -48 | 53 5 -4}}
    run: BSTART.VEC TABS, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | 1.25 2 0.75 | -2.5 -1.75 -0.5}}
    run: BSTART.VEC TABS, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 | 0.75 2.5 1.5 | -2 -0.5 -1.75}}
    run: BSTART.VEC TABS, HF32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0.75 2.5 1.5 | -2 -0.5 0x3f400800}}
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=2x128 | -2 1.5 3 | -3.5 -0.75 -1.75}}
    run: BSTART.VEC TABS, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  - name: no LB0, in FP64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP64 | -3 -0.5 1.75 | -1.25 2.5 1.5}}
    run: BSTART.VEC TABS, FP64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S32
    tags: [default-dimensions]
    given: {tiles: {T#1: S32 | -34 47 -25 | -40 49 -36}}
    run: BSTART.VEC TABS, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 31 47}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 31 47}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 31 47}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 31 47}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 31 47}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 31 47}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 31 47}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 31 47}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 50}}
    run: BSTART.VEC TABS, U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 pad=0 | 50}}
  - name: one row, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1110 | 2.5 -1.25 -0.5 -3 0.75 -1.75}}
    run: BSTART.VEC TABS, E5M2; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 pad=57344 | 2.5 1.25 0.5 3 0.75 1.75}}
  - name: past 16 columns, in S8
    given: {tiles: {T#1: S8 valid=2x19 repeat | 10 19 6 -20 -37 33 53 | -41 -55 -50 -12 -47 13 -40}}
    run: BSTART.VEC TABS, S8; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=2x19 repeat | 10 19 6 20 37 33 53 | 41 55 50 12 47 13 40}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=2x33 repeat
         | 0.75 3 1.5 2.5 -0.75 2 -0.5
         | 1.75 -3.5 1.25 -3.5 1.75 -3 0.5
    run: BSTART.VEC TABS, E4M3; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1100 valid=2x33 repeat pad=-448 | 0.75 3 1.5 2.5 0.75 2 0.5 | 1.75 3.5 1.25 3.5 1.75 3 0.5}}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=2x131 repeat
         | -1.75 -1.5 1.5 3.5 2 0.5 0.5
         | 2 -0.75 -3 -0.75 -1.25 -1.75 -3.5
    run: BSTART.VEC TABS, E5M2; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 valid=2x131 repeat pad=-57344 | 1.75 1.5 1.5 3.5 2 0.5 0.5 | 2 0.75 3 0.75 1.25 1.75 3.5}}
  - name: past 16 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 valid=19x2 repeat | 40 52 | 13 15 | -35 18 | -38 -28 | 33 -3}}
    run: BSTART.VEC TABS, S8; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=19x2 repeat pad=0 | 40 52 | 13 15 | 35 18 | 38 28 | 33 3}}
  - name: past 128 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1000 valid=131x2 repeat | -1.75 -2.5 | -1.5 -3.5 | 1.75 2 | 0.75 -2.5 | -3 3.5}}
    run: BSTART.VEC TABS, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 valid=131x2 repeat pad=448 | 1.75 2.5 | 1.5 3.5 | 1.75 2 | 0.75 2.5 | 3 3.5}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: &tile2 U8 pe_mask=0001 valid=32x4 repeat
         | 24 7 18 39
         | 11 14 51 29
         | 56 40 4 15
         | 8 32 54 21
         | 55 38 37 3
    run: BSTART.VEC TABS, U8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 | -2}}
    run: BSTART.VEC TABS, FP64; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 pad=0xffefffffffffffff | 2}}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1: &tile3 U64 pe_mask=1000 valid=3x9 repeat
         | 39 16 59 8 45 58 27
         | 52 40 5 30 57 13 38
         | 42 24 12 7 34 46 14
    run: BSTART.VEC TABS, U64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile3
  - name: past 16 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 valid=2x19 repeat | -29 31 10 -9 45 -19 25 | -37 -51 -53 -15 -8 -43 -49}}
    run: BSTART.VEC TABS, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=2x19 repeat pad=0 | 29 31 10 9 45 19 25 | 37 51 53 15 8 43 49}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=2x33 repeat
         | -1.5 -3 2 2 1.75 -3.5 -0.75
         | -3.5 1.5 -1.25 2.5 0.5 3 -2.5
    run: BSTART.VEC TABS, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 valid=2x33 repeat pad=0x7fefffffffffffff | 1.5 3 2 2 1.75 3.5 0.75 | 3.5 1.5 1.25 2.5 0.5 3 2.5}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 valid=1x131 repeat | 56 49 45 9 7 40 58}}
    run: BSTART.VEC TABS, U64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=1x131 repeat pad=0xffffffffffffffff | 56 49 45 9 7 40 58}}
  - name: past 16 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=19x2 repeat | 24 -32 | -55 14 | -41 -46 | -6 -45 | 21 -26}}
    run: BSTART.VEC TABS, S64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=19x2 repeat pad=0x8000000000000000 | 24 32 | 55 14 | 41 46 | 6 45 | 21 26}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 valid=131x1 repeat | -59 | -10 | 5 | 40 | 38}}
    run: BSTART.VEC TABS, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=131x1 repeat | 59 | 10 | 5 | 40 | 38}}
  - name: no padding, in U64
    given: {tiles: {T#1: &tile4 U64 pe_mask=1110 | 55 22 56 11 | 32 6 8 50 | 35 10 23 14 | 30 34 25 45}}
    run: BSTART.VEC TABS, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile4}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 18 | -40 | 20 | -41 | -54 | 18}}
    run: BSTART.VEC TABS, S32; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 pad=0x80000000 | 18 | 40 | 20 | 41 | 54 | 18}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=3x9 repeat
         | 42 12 20 34 24 50 45
         | 30 8 31 28 36 25 14
         | 33 19 4 52 5 46 40
    run: BSTART.VEC TABS, U32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=0100 valid=3x9 repeat pad=0xffffffff
         | 42 12 20 34 24 50 45
         | 30 8 31 28 36 25 14
         | 33 19 4 52 5 46 40
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0010 valid=2x33 repeat
         | 1.75 -1.25 -3.5 -2.5 -2 -1.25 -0.75
         | 2.5 3 -0.75 3.5 1.5 -1.5 2
    run: BSTART.VEC TABS, HF32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0010 valid=2x33 repeat pad=0 | 1.75 1.25 3.5 2.5 2 1.25 0.75 | 2.5 3 0.75 3.5 1.5 1.5 2}}
  - name: past 64 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=1x67 repeat | -1.75 -2 0.75 1.25 0.5 3.5 1.5}}
    run: BSTART.VEC TABS, TF32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=1x67 repeat | 1.75 2 0.75 1.25 0.5 3.5 1.5}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=1x131 repeat | 0.75 3 -2 2.5 -0.5 -3.5 1.5}}
    run: BSTART.VEC TABS, FP32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=1x131 repeat pad=0 | 0.75 3 2 2.5 0.5 3.5 1.5}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=131x1 repeat | 0.5 | -1.75 | 0.75 | 1.5 | 2}}
    run: BSTART.VEC TABS, FP32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1110 valid=131x1 repeat pad=0xff7fffff | 0.5 | 1.75 | 0.75 | 1.5 | 2}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32
         | 1.5 -1.25 2.5 0.75 -3
         | 3 -2 -1.5 -0.75 -2.5
         | -0.5 3.5 3.5 2 -0.5
    run: BSTART.VEC TABS, HF32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=4x32 pad=0x7f7ff000 | 1.5 1.25 2.5 0.75 3 | 3 2 1.5 0.75 2.5 | 0.5 3.5 3.5 2 0.5}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=8x4 repeat
         | -4 10 -44 -57
         | 45 29 -20 -7
         | 26 13 -12 -52
         | 59 -54 38 -30
         | -50 -2 40 51
    run: BSTART.VEC TABS, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=8x4 repeat
         | 4 10 44 57
         | 45 29 20 7
         | 26 13 12 52
         | 59 54 38 30
         | 50 2 40 51
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 | -1.25 -2.5 -1.75 -0.5 -3 -1.5}}
    run: BSTART.VEC TABS, BF16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 | 1.25 2.5 1.75 0.5 3 1.5}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 | 0.5 | 1.75 | -3 | 3.5 | -0.75 | 0.5}}
    run: BSTART.VEC TABS, FP16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 | 0.5 | 1.75 | 3 | 3.5 | 0.75 | 0.5}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=2x33 repeat | 20 -49 -52 12 22 -32 -54 | 3 2 -44 -47 -37 -19 -21}}
    run: BSTART.VEC TABS, S16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=2x33 repeat | 20 49 52 12 22 32 54 | 3 2 44 47 37 19 21}}
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=1x67 repeat | 32 30 47 35 5 42 23}}
    run: BSTART.VEC TABS, U16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=1x67 repeat pad=0 | 32 30 47 35 5 42 23}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: &tile5 U16 pe_mask=1110 valid=2x131 repeat | 34 11 8 19 40 58 53 | 48 37 20 13 33 47 44}}
    run: BSTART.VEC TABS, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=131x2 repeat | -3 1.25 | -2 1.25 | 3.5 0.5 | 0.75 -1.5 | -0.5 0.75}}
    run: BSTART.VEC TABS, BF16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=131x2 repeat pad=0 | 3 1.25 | 2 1.25 | 3.5 0.5 | 0.75 1.5 | 0.5 0.75}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 pe_mask=0010 | -32 45 -57 -39 -46 | -33 55 -34 35 2 | 52 8 -30 -50 -37}}
    run: BSTART.VEC TABS, S16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=4x32 pe_mask=0010 pad=-32768 | 32 45 57 39 46 | 33 55 34 35 2 | 52 8 30 50 37}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | 1.5 3 1.25 -0.5
         | -1.5 -1.75 3.5 0.75
         | 3.5 3.5 -1.5 1.25
         | 3 -2.5 -1.75 1.25
         | -2 1.75 -0.75 3
    run: BSTART.VEC TABS, FP16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=16x4 repeat
         | 1.5 3 1.25 0.5
         | 1.5 1.75 3.5 0.75
         | 3.5 3.5 1.5 1.25
         | 3 2.5 1.75 1.25
         | 2 1.75 0.75 3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: &tile6 U8 valid=2x1031 repeat | 9 24 54 35 57 52 8 | 4 17 36 21 45 30 48}}
    run: BSTART.VEC TABS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile6}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 57 | 49 | 3 | 36 | 5}}
    run: BSTART.VEC TABS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 57 | 49 | 3 | 36 | 5}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.5 1.5 1.5 2.5 -3.5 3.5 -1.25
         | -1.25 3 1.75 -1.75 0.75 -0.75 2.5
         | -2.5 -1.75 -1.5 2.5 0.5 -0.5 -1.75
         | 0.5 -2 -2 0.75 1.25 -2 0.5
         | -1.25 0.75 3.5 3 2 -3 -3.5
    run: BSTART.VEC TABS, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | 1.5 1.5 1.5 2.5 3.5 3.5 1.25
         | 1.25 3 1.75 1.75 0.75 0.75 2.5
         | 2.5 1.75 1.5 2.5 0.5 0.5 1.75
         | 0.5 2 2 0.75 1.25 2 0.5
         | 1.25 0.75 3.5 3 2 3 3.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.25 2.5 -1.5 -0.75 3 2 -1.25
         | 0.5 -0.75 -3.5 2.5 2 -3 -1.75
         | -3.5 -0.5 -2.5 -0.5 -3.5 1.75 -2
         | -1.75 1.5 -3 1.5 3 0.75 -1.75
         | -2.5 1.25 3.5 1.25 -0.5 -2 1.5
    run: BSTART.VEC TABS, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 1.25 2.5 1.5 0.75 3 2 1.25
         | 0.5 0.75 3.5 2.5 2 3 1.75
         | 3.5 0.5 2.5 0.5 3.5 1.75 2
         | 1.75 1.5 3 1.5 3 0.75 1.75
         | 2.5 1.25 3.5 1.25 0.5 2 1.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 29 -30 -56 11 57 -35 -16
         | 42 43 -26 -27 21 24 54
         | -45 -25 -5 41 10 -55 18
         | -31 -48 -12 -58 -14 -49 -36
         | -9 20 -6 -46 -22 -19 -33
    run: BSTART.VEC TABS, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 29 30 56 11 57 35 16
         | 42 43 26 27 21 24 54
         | 45 25 5 41 10 55 18
         | 31 48 12 58 14 49 36
         | 9 20 6 46 22 19 33
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -8 53 45 | 3 -54 -52
      pes:
        1: {tiles: {T#1: S16 | 53 9 35 | 15 46 -52}}
        2: {tiles: {T#1: S16 | 43 -37 -53 | 21 45 59}}
        3: {tiles: {T#1: S16 | -52 57 14 | -37 -10 -13}}
    expect:
      tiles:
        U#1: S16 | 8 53 45 | 3 54 52
      pes:
        1: {tiles: {U#1: S16 | 53 9 35 | 15 46 52}}
        2: {tiles: {U#1: S16 | 43 37 53 | 21 45 59}}
        3: {tiles: {U#1: S16 | 52 57 14 | 37 10 13}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -23 4 -35 | -57 28 33
      pes:
        1: {tiles: {T#1: S16 | -54 -35 -49 | -55 -39 -21}}
        2: {tiles: {T#1: S16 | -10 9 22 | -40 -24 -27}}
        3: {tiles: {T#1: S16 | -21 48 17 | 59 32 -52}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 10 9 22 | 40 24 27}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 1 | 1 1 1}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 30 -37 36 | 52 -33 16}}
    run: BSTART.VEC TABS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 42 39 10 | -58 -44 38}}
    expect: {tiles: {U#1: S16 | 42 39 10 | 58 44 38}}
