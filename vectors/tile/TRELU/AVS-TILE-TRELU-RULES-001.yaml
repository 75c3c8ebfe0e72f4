id: AVS-TILE-TRELU-RULES-001
summary: "TRELU: crowded core, small sources, start types, before allocation, operand shapes, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TRELU
origin: avs fill, with the model's results
run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 12 -35 51 | -47 -36 17}}
  expect: {tiles: {U#1: S16 | 12 0 51 | 0 0 17}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x130616c0d6d9347a, GLOBAL_PTR: 0xfbdfa36ecea5c6ce}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb8d646c081dd12c0, ETEMP_ACR0: 0xc434c78124f66f28, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 12 0 51 | 0 0 17}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: S16 shape=16x4 | -13}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 0.75}}
    run: BSTART.VEC TRELU, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: S16 | 3 -18 -54 | -52 -36 -2}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 5.6e-44 1.7e-44 6.7e-44 | 2.7e-44 2.2e-44 4.2e-44}}
    run: BSTART.VEC TRELU, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in U8
    given: {tiles: {T#1: U8 | 15 51 55 | 7 34 28 | 7 34 28}}
    run: &run1 BSTART.VEC TRELU, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP64
    given: {tiles: {T#1: FP64 | 1.75 -2 -0.5 -0.5 | 1.5 3 0.75 0.75}}
    run: BSTART.VEC TRELU, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | 0.5 1.75 | -3 2.5}}
    run: BSTART.VEC TRELU, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in S8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S8 shape=32x8 | 9 -41 -51 | 58 -39 12}}
    run: BSTART.VEC TRELU, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=32x4 | 2 3 36 | 22 57 25}}
    run: BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U64 | 43 18 21 | 28 32 33}}
    run: BSTART.VEC TRELU, U64; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {tiles: {T#1: S32 | 58 34 59 | -7 -54 -29}}
    run: BSTART.VEC TRELU, S32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 0.5 0.75 -3 | -3.5 -2 -1.5}}
    run: BSTART.VEC TRELU, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | -2 -2.5 1.25 | -0.75 3 -1.75}}
    run: BSTART.VEC TRELU, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in BF16
    given: {tiles: {T#1: BF16 | -1.5 2 3.5 | 1.75 1.25 -3}}
    run: BSTART.VEC TRELU, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S64
    given: {tiles: {T#1: S64 | -31 27 10 | 59 -25 -16}}
    run: BSTART.VEC TRELU, S64; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.5 -1.25 0.5 | 3.5 -2.5 2}}
    run: BSTART.VEC TRELU, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 | 40 12 48 | 19 16 30}}
    run: BSTART.VEC TRELU, U32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -3 1.5 1.75 | 0.5 -0.75 0xc0400800}}
    run: BSTART.VEC TRELU, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=2x128 | -3 -2.5 -3.5 | 2 1.75 1.5}}
    run: BSTART.VEC TRELU, E4M3; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U32 | 36 19 33 | 22 38 20}}
    run: BSTART.VEC TRELU, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S16
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 12 42 -19 | -7 2 -59}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 0 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 0 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 0 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 0 0}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 0 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 0 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -24 -52}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 0 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 | -2}}
    run: BSTART.VEC TRELU, BF16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 | 0}}
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 | -1.75 0.5 -1.25 3.5 0.75 2}}
    run: BSTART.VEC TRELU, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 0 0.5 0 3.5 0.75 2}}
  - name: past 16 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 valid=2x19 repeat | -19 29 -34 16 -33 -35 7 | -53 -12 26 58 -59 -41 -13}}
    run: BSTART.VEC TRELU, S16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=2x19 repeat pad=0 | 0 29 0 16 0 0 7 | 0 0 26 58 0 0 0}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 valid=2x33 repeat | 23 30 8 59 43 28 17 | 15 41 2 34 48 51 40}}
    run: BSTART.VEC TRELU, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=2x33 repeat pad=0 | 23 30 8 59 43 28 17 | 15 41 2 34 48 51 40}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | 0.5 -0.5 -1.75 -1.5 -3.5 -2.5 -2
         | -3 2 3 3.5 -0.75 -0.75 -1.25
    run: BSTART.VEC TRELU, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=2x131 repeat pad=0 | 0.5 0*6 | 0 2 3 3.5 0 0 0}}
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=19x2 repeat | 28 9 | 4 33 | 16 45 | 47 54 | 46 19}}
    run: BSTART.VEC TRELU, U16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=19x2 repeat pad=65535 | 28 9 | 4 33 | 16 45 | 47 54 | 46 19}}
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=131x2 repeat | -4 -28 | 18 -17 | 59 -23 | 41 30 | -37 -13}}
    run: BSTART.VEC TRELU, S16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=131x2 repeat | 0 0 | 18 0 | 59 0 | 41 30 | 0 0}}
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=16x4 repeat
         | -0.75 -2 2.5 3.5
         | -1.75 2 -1.25 1.5
         | -1.75 -1.25 -1.75 -1.5
         | 0.75 -0.5 -3.5 -2.5
         | -3 1.25 2 -2.5
    run: BSTART.VEC TRELU, BF16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=16x4 repeat | 0 0 2.5 3.5 | 0 2 0 1.5 | 0*4 | 0.75 0 0 0 | 0 1.25 2 0}}
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 | 7}}
    run: BSTART.VEC TRELU, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 pad=255 | 7}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=3x9 repeat
         | -18 41 32 44 3 31 -34
         | -14 -53 5 51 -55 43 -36
         | 26 -23 48 45 54 -59 9
    run: BSTART.VEC TRELU, S8; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=3x9 repeat | 0 41 32 44 3 31 0 | 0 0 5 51 0 43 0 | 26 0 48 45 54 0 9}}
  - name: past 16 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=2x19 repeat
         | -3 0.5 -1.25 -1.75 -1.5 0.75 1.25
         | 3.5 0.5 2.5 -2.5 2 -2 0.75
    run: BSTART.VEC TRELU, E5M2; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 valid=2x19 repeat pad=-57344 | 0 0.5 0 0 0 0.75 1.25 | 3.5 0.5 2.5 0 2 0 0.75}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x33 repeat
         | 3.5 0.75 -1.5 3.5 -2.5 1.75 -1.25
         | 2 -2 -0.5 3 0.75 1.5 -2.5
    run: BSTART.VEC TRELU, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=2x33 repeat pad=0 | 3.5 0.75 0 3.5 0 1.75 0 | 2 0 0 3 0.75 1.5 0}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=2x131 repeat | 28 2 -6 -19 -4 -23 -32 | 8 -13 -47 -3 42 59 -29}}
    run: BSTART.VEC TRELU, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=2x131 repeat pad=-128 | 28 2 0*5 | 8 0 0 0 42 59 0}}
  - name: past 16 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1000 valid=19x2 repeat | -2.5 -1.5 | 1.75 1.5 | -3.5 0.75 | 0.5 -1.75 | 1.25 -2.5}}
    run: BSTART.VEC TRELU, E5M2; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 valid=19x2 repeat | 0 0 | 1.75 1.5 | 0 0.75 | 0.5 0 | 1.25 0}}
  - name: past 128 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1100 valid=131x2 repeat | -3 1.25 | 2.5 -0.5 | 0.75 -3 | 1.25 2 | -2.5 1.75}}
    run: BSTART.VEC TRELU, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1100 valid=131x2 repeat pad=448 | 0 1.25 | 2.5 0 | 0.75 0 | 1.25 2 | 0 1.75}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: &tile2 U8 valid=32x4 repeat
         | 48 55 40 38
         | 39 23 44 34
         | 50 26 15 53
         | 18 11 36 54
         | 33 37 7 58
    run: BSTART.VEC TRELU, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 | -11 | 45 | -49 | -37 | 10 | -11}}
    run: BSTART.VEC TRELU, S64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 pad=0 | 0 | 45 | 0 | 0 | 10 | 0}}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=3x9 repeat
         | 44 33 24 29 39 48 6
         | 32 8 36 5 3 2 50
         | 7 12 20 40 59 14 21
    run: BSTART.VEC TRELU, U64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0001 valid=3x9 repeat pad=0
         | 44 33 24 29 39 48 6
         | 32 8 36 5 3 2 50
         | 7 12 20 40 59 14 21
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=2x33 repeat
         | 0.75 1.75 -3 1.25 1.5 0.5 -1.5
         | 0.75 1.75 -3.5 2.5 2 -2 -3
    run: BSTART.VEC TRELU, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=2x33 repeat pad=0x7fefffffffffffff | 0.75 1.75 0 1.25 1.5 0.5 0 | 0.75 1.75 0 2.5 2 0 0}}
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x67 repeat | -1.25 3.5 1.75 -3 0.5 0.75 1.5}}
    run: BSTART.VEC TRELU, FP64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=1x67 repeat | 0 3.5 1.75 0 0.5 0.75 1.5}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 valid=1x131 repeat | 49 13 -27 -10 -19 -54 -8}}
    run: BSTART.VEC TRELU, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=1x131 repeat | 49 13 0*5}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=131x1 repeat | 39 | 7 | 4 | 13 | 35}}
    run: BSTART.VEC TRELU, U64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=131x1 repeat pad=0 | 39 | 7 | 4 | 13 | 35}}
  - name: an odd shape in wide rows, in U64
    given: {tiles: {T#1: U64 shape=4x32 pe_mask=0010 | 33 29 43 48 8 | 18 40 39 13 9 | 35 2 3 11 6}}
    run: BSTART.VEC TRELU, U64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x32 pe_mask=0010 pad=0xffffffffffffffff | 33 29 43 48 8 | 18 40 39 13 9 | 35 2 3 11 6}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100
         | -1.5 0.75 1.25 3
         | 1.5 2 -3 -1.25
         | -0.5 0.5 -3.5 2.5
         | -1.75 -1.75 3.5 2
    run: BSTART.VEC TRELU, FP64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 | 0 0.75 1.25 3 | 1.5 2 0 0 | 0 0.5 0 2.5 | 0 0 3.5 2}}
  - name: one row, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 | 2.5 -2 -1.25 1.5 0.75 3.5}}
    run: BSTART.VEC TRELU, HF32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 | 2.5 0 0 1.5 0.75 3.5}}
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1110 | -0.75 | 2.5 | -1.5 | -1.75 | -2 | -0.75}}
    run: BSTART.VEC TRELU, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1110 pad=0x7f7fe000 | 0 | 2.5 | 0 | 0 | 0 | 0}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=2x33 repeat
         | -1.75 -1.5 -2.5 0.5 -1.25 3 -3.5
         | -2 -0.75 -2 0.75 -2.5 -3 -0.5
    run: BSTART.VEC TRELU, FP32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 valid=2x33 repeat | 0 0 0 0.5 0 3 0 | 0 0 0 0.75 0 0 0}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=1x67 repeat | 54 9 2 42 35 31 21}}
    run: BSTART.VEC TRELU, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x67 repeat pad=0 | 54 9 2 42 35 31 21}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 valid=1x131 repeat | 21 54 40 11 -7 -53 18}}
    run: BSTART.VEC TRELU, S32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=1x131 repeat pad=0x7fffffff | 21 54 40 11 0 0 18}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 valid=131x1 repeat | 23 | 51 | 16 | 37 | 49}}
    run: BSTART.VEC TRELU, U32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=131x1 repeat pad=0 | 23 | 51 | 16 | 37 | 49}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1100
         | -2 1.25 2 0.75 -3
         | 1.25 1.75 -2.5 0.75 0.5
         | -0.5 1.75 -1.5 3.5 -2.5
    run: BSTART.VEC TRELU, HF32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=4x32 pe_mask=1100 pad=0 | 0 1.25 2 0.75 0 | 1.25 1.75 0 0.75 0.5 | 0 1.75 0 3.5 0}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=8x4 repeat
         | 1.75 -2 1.25 3.5
         | 1.75 1.25 -0.75 -2.5
         | -1.25 0.5 -2.5 -1.5
         | -1.5 -2.5 -3.5 3.5
         | 0.5 -1.75 0.5 -3
    run: BSTART.VEC TRELU, FP32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0100 valid=8x4 repeat
         | 1.75 0 1.25 3.5
         | 1.75 1.25 0 0
         | 0 0.5 0 0
         | 0 0 0 3.5
         | 0.5 0 0.5 0
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: &tile3 U8 valid=2x1031 repeat | 15 48 59 36 11 40 2 | 35 57 9 55 28 56 6}}
    run: BSTART.VEC TRELU, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile3}}
  - name: a long column, in U16
    given: {tiles: {T#1: &tile4 U16 valid=1031x1 repeat | 25 | 15 | 17 | 27 | 30}}
    run: BSTART.VEC TRELU, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile4}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.25 2 0.5 -0.5 0.75 -0.75 1.5
         | 3 -0.5 0.75 3 2 3.5 2
         | -1.75 -2.5 -1.5 1.25 0.75 -2.5 -0.5
         | 1.75 -3 3 3.5 -1.25 -1.75 -3.5
         | 3.5 1.25 -1.5 2.5 1.5 2.5 1.75
    run: BSTART.VEC TRELU, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | 1.25 2 0.5 0 0.75 0 1.5
         | 3 0 0.75 3 2 3.5 2
         | 0 0 0 1.25 0.75 0 0
         | 1.75 0 3 3.5 0 0 0
         | 3.5 1.25 0 2.5 1.5 2.5 1.75
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3 1.75 2.5 -1.5 -0.75 2 1.5
         | 3.5 -1.5 -0.75 -1.25 -1.75 -2 3.5
         | -1.75 -0.5 0.5 -2.5 -2.5 -1.25 1.25
         | 1.75 -0.75 0.5 -2 -0.5 3 2.5
         | 3.5 2 3 -0.75 -3 1.25 1.5
    run: BSTART.VEC TRELU, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 0 1.75 2.5 0 0 2 1.5
         | 3.5 0*5 3.5
         | 0 0 0.5 0 0 0 1.25
         | 1.75 0 0.5 0 0 3 2.5
         | 3.5 2 3 0 0 1.25 1.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 5 -25 23 -41 24 37 19
         | -4 -26 8 58 17 47 20
         | 29 42 -59 56 -27 -44 -51
         | -53 18 30 -54 38 34 21
         | -33 12 -3 -52 -50 15 -28
    run: BSTART.VEC TRELU, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 5 0 23 0 24 37 19
         | 0 0 8 58 17 47 20
         | 29 42 0 56 0 0 0
         | 0 18 30 0 38 34 21
         | 0 12 0 0 0 15 0
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -40 42 58 | 59 50 -41
      pes:
        1: {tiles: {T#1: S16 | 8 6 25 | -19 -42 -56}}
        2: {tiles: {T#1: S16 | -37 -43 -21 | -18 19 -46}}
        3: {tiles: {T#1: S16 | 35 -52 -58 | 54 -57 -29}}
    expect:
      tiles:
        U#1: S16 | 0 42 58 | 59 50 0
      pes:
        1: {tiles: {U#1: S16 | 8 6 25 | 0 0 0}}
        2: {tiles: {U#1: S16 | 0 0 0 | 0 19 0}}
        3: {tiles: {U#1: S16 | 35 0 0 | 54 0 0}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -59 4 -43 | 6 16 -36
      pes:
        1: {tiles: {T#1: S16 | -48 -11 -44 | 19 -17 -8}}
        2: {tiles: {T#1: S16 | 10 8 -27 | 35 7 -39}}
        3: {tiles: {T#1: S16 | 11 21 10 | -48 33 -3}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 10 8 0 | 35 7 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 1 0 0}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -8 -14 -4 | -56 -17 -33}}
    run: BSTART.VEC TRELU, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 3 -7 -15 | -41 56 4}}
    expect: {tiles: {U#1: S16 | 3 0 0 | 0 56 4}}
