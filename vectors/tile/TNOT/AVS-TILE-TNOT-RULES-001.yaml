id: AVS-TILE-TNOT-RULES-001
summary: "TNOT: crowded core, small sources, lookalikes, before allocation, operand shapes, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TNOT
origin: avs fill, with the model's results
run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -44 -56 -14 | 4 46 -49}}
  expect: {tiles: {U#1: S16 | 43 55 13 | -5 -47 48}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf3925687766e5ab5, GLOBAL_PTR: 0x99c9fbb54c7773b7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbbd4e7f4aa449428, ETEMP_ACR0: 0x43d356a0f1323556, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 43 55 13 | -5 -47 48}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: S16 shape=16x4 | -13}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -59}}
    run: BSTART.VEC TNOT, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 34}}
    run: BSTART.VEC TNOT, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -48}}
    run: BSTART.VEC TNOT, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -11}}
    run: BSTART.VEC TNOT, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 14}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 48}}
    run: BSTART.VEC TNOT, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 44}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 35}}
    run: BSTART.VEC TNOT, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: S16 | 57 24 -23 | 13 11 -21}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in U8
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | 13 10 6.5 | 0.6875 2.25 4}}
    run: &run1 BSTART.VEC TNOT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S8
    given: {tiles: {T#1: S8 | -49 53 -38 | 18 -44 -54 | 18 -44 -54}}
    run: BSTART.VEC TNOT, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S64
    given: {tiles: {T#1: S64 | 6 -22 41 41 | 19 14 -34 -34}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | -6 5 | 32 -26}}
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 shape=8x8 | 50 49 34 | 41 30 21}}
    run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=32x4 | 51 19 -27 | -59 2 8}}
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U16 | 24 32 12 | 15 2 25}}
    run: BSTART.VEC TNOT, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U64
    given: {tiles: {T#1: U64 | 25 58 19 | 20 47 32}}
    run: BSTART.VEC TNOT, U64; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -49 53 -38 | 18 -44 -54}}
    run: BSTART.VEC TNOT, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 | 6 -22 41 | 19 14 -34}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S32
    given: {tiles: {T#1: S32 | -6 5 17 | 32 -26 -36}}
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U32
    given: {tiles: {T#1: U32 | 50 49 34 | 41 30 21}}
    run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S16
    given: {tiles: {T#1: S16 | 51 19 -27 | -59 2 8}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 | 45 42 37 | 27 17 32}}
    run: BSTART.VEC TNOT, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 shape=2x128 | 47 -51 42 | -54 -30 -48}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
  - name: no LB0, in S64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S64 | 40 -47 42 | 32 -57 9}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 43 31 51 | 57 30 32}}
    run: BSTART.VEC TNOT, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 26 48}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 26 48}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 26 48}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 26 48}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 26 48}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 26 48}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -27 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 26 48}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 3}}
    run: BSTART.VEC TNOT, U64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 | 0xfffffffffffffffc}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | -11 -17 30 -51 59 -53}}
    run: BSTART.VEC TNOT, S64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 pad=0x7fffffffffffffff | 10 16 -31 50 -60 52}}
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=2x19 repeat | 31 43 58 28 51 52 39 | 6 49 11 32 47 40 54}}
    run: BSTART.VEC TNOT, U64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1000 valid=2x19 repeat pad=0
         | 0xffffffffffffffe0 0xffffffffffffffd4 0xffffffffffffffc5 0xffffffffffffffe3 0xffffffffffffffcc 0xffffffffffffffcb 0xffffffffffffffd8
         | 0xfffffffffffffff9 0xffffffffffffffce 0xfffffffffffffff4 0xffffffffffffffdf 0xffffffffffffffd0 0xffffffffffffffd7 0xffffffffffffffc9
  - name: past 32 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 valid=2x33 repeat | 7 20 -28 -38 2 36 -39 | -49 12 33 -42 48 29 43}}
    run: BSTART.VEC TNOT, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=2x33 repeat pad=0x8000000000000000 | -8 -21 27 37 -3 -37 38 | 48 -13 -34 41 -49 -30 -44}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 valid=1x131 repeat | 14 -22 36 37 -35 -33 2}}
    run: BSTART.VEC TNOT, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=1x131 repeat pad=0 | -15 21 -37 -38 34 32 -3}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=19x2 repeat | 17 52 | 48 45 | 28 41 | 22 35 | 39 42}}
    run: BSTART.VEC TNOT, U64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0100 valid=19x2 repeat pad=0xffffffffffffffff
         | 0xffffffffffffffee 0xffffffffffffffcb
         | 0xffffffffffffffcf 0xffffffffffffffd2
         | 0xffffffffffffffe3 0xffffffffffffffd6
         | 0xffffffffffffffe9 0xffffffffffffffdc
         | 0xffffffffffffffd8 0xffffffffffffffd5
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=131x1 repeat | -59 | -16 | 33 | -58 | 37}}
    run: BSTART.VEC TNOT, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=131x1 repeat | 58 | 15 | -34 | 57 | -38}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 | 7 23 47 39 | 59 9 34 3 | 15 22 32 12 | 36 50 27 28}}
    run: BSTART.VEC TNOT, U64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1110
         | 0xfffffffffffffff8 0xffffffffffffffe8 0xffffffffffffffd0 0xffffffffffffffd8
         | 0xffffffffffffffc4 0xfffffffffffffff6 0xffffffffffffffdd 0xfffffffffffffffc
         | 0xfffffffffffffff0 0xffffffffffffffe9 0xffffffffffffffdf 0xfffffffffffffff3
         | 0xffffffffffffffdb 0xffffffffffffffcd 0xffffffffffffffe4 0xffffffffffffffe3
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 | -28}}
    run: BSTART.VEC TNOT, S32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 pad=0 | 27}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 valid=3x9 repeat
         | 33 56 27 17 3 45 26
         | 21 57 15 2 4 24 36
         | 47 14 8 55 6 54 38
    run: BSTART.VEC TNOT, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 valid=3x9 repeat pad=0
         | 0xffffffde 0xffffffc7 0xffffffe4 0xffffffee 0xfffffffc 0xffffffd2 0xffffffe5
         | 0xffffffea 0xffffffc6 0xfffffff0 0xfffffffd 0xfffffffb 0xffffffe7 0xffffffdb
         | 0xffffffd0 0xfffffff1 0xfffffff7 0xffffffc8 0xfffffff9 0xffffffc9 0xffffffd9
  - name: past 16 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=2x19 repeat | 17 42 55 13 41 24 57 | 40 31 47 6 7 58 49}}
    run: BSTART.VEC TNOT, U32; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=0100 valid=2x19 repeat
         | 0xffffffee 0xffffffd5 0xffffffc8 0xfffffff2 0xffffffd6 0xffffffe7 0xffffffc6
         | 0xffffffd7 0xffffffe0 0xffffffd0 0xfffffff9 0xfffffff8 0xffffffc5 0xffffffce
  - name: past 32 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 valid=2x33 repeat | 37 -42 -58 52 14 -47 -32 | -31 33 23 38 8 -4 10}}
    run: BSTART.VEC TNOT, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=2x33 repeat pad=0x7fffffff | -38 41 57 -53 -15 46 31 | 30 -34 -24 -39 -9 3 -11}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x131 repeat | 28 17 16 -49 -24 -58 -36}}
    run: BSTART.VEC TNOT, S32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=1x131 repeat pad=0x80000000 | -29 -18 -17 48 23 57 35}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=19x2 repeat | 41 51 | 35 53 | 34 33 | 52 5 | 26 36}}
    run: BSTART.VEC TNOT, U32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1100 valid=19x2 repeat pad=0
         | 0xffffffd6 0xffffffcc
         | 0xffffffdc 0xffffffca
         | 0xffffffdd 0xffffffde
         | 0xffffffcb 0xfffffffa
         | 0xffffffe5 0xffffffdb
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 valid=131x1 repeat | -30 | -44 | 32 | -50 | -49}}
    run: BSTART.VEC TNOT, S32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 valid=131x1 repeat | 29 | 43 | -33 | 49 | 48}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=8x4 repeat
         | 54 53 24 33
         | 36 45 11 21
         | 38 51 37 30
         | 6 10 12 39
         | 43 58 32 59
    run: BSTART.VEC TNOT, U32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1000 valid=8x4 repeat
         | 0xffffffc9 0xffffffca 0xffffffe7 0xffffffde
         | 0xffffffdb 0xffffffd2 0xfffffff4 0xffffffea
         | 0xffffffd9 0xffffffcc 0xffffffda 0xffffffe1
         | 0xfffffff9 0xfffffff5 0xfffffff3 0xffffffd8
         | 0xffffffd4 0xffffffc5 0xffffffdf 0xffffffc4
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 | 31 | 21 | 30 | 28 | 56 | 31}}
    run: BSTART.VEC TNOT, U16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 pad=65535 | 65504 | 65514 | 65505 | 65507 | 65479 | 65504}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=3x9 repeat
         | 51 38 -11 -31 19 -55 59
         | 18 -23 -22 56 26 54 -9
         | 29 -33 -8 -28 -57 -39 48
    run: BSTART.VEC TNOT, S16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=0100 valid=3x9 repeat
         | -52 -39 10 30 -20 54 -60
         | -19 22 21 -57 -27 -55 8
         | -30 32 7 27 56 38 -49
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 valid=2x33 repeat | -4 -8 -56 -48 53 -23 -14 | 39 22 -38 -25 30 -45 -33}}
    run: BSTART.VEC TNOT, S16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 valid=2x33 repeat pad=0 | 3 7 55 47 -54 22 13 | -40 -23 37 24 -31 44 32}}
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 valid=1x67 repeat | 16 54 6 8 27 57 55}}
    run: BSTART.VEC TNOT, U16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=1x67 repeat pad=0 | 65519 65481 65529 65527 65508 65478 65480}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=2x131 repeat | 16 57 49 52 43 31 15 | 59 36 13 12 58 28 50}}
    run: BSTART.VEC TNOT, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1100 valid=2x131 repeat
         | 65519 65478 65486 65483 65492 65504 65520
         | 65476 65499 65522 65523 65477 65507 65485
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=0010 valid=131x2 repeat | 39 -31 | 35 -4 | -14 -52 | -51 53 | -36 -54}}
    run: BSTART.VEC TNOT, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 valid=131x2 repeat pad=32767 | -40 30 | -36 3 | 13 51 | 50 -54 | 35 53}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 | 29 59 24 -16 -2 | -25 -40 48 54 3 | -22 -53 -51 -12 57}}
    run: BSTART.VEC TNOT, S16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=4x32 pad=-32768 | -30 -60 -25 15 1 | 24 39 -49 -55 -4 | 21 52 50 11 -58}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=16x4 repeat
         | 55 3 9 7
         | 5 50 49 23
         | 38 31 35 42
         | 57 52 45 16
         | 21 27 53 12
    run: BSTART.VEC TNOT, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0010 valid=16x4 repeat
         | 65480 65532 65526 65528
         | 65530 65485 65486 65512
         | 65497 65504 65500 65493
         | 65478 65483 65490 65519
         | 65514 65508 65482 65523
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | -55 3 -23 -29 -53 -27}}
    run: BSTART.VEC TNOT, S8; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 | 54 -4 22 28 52 26}}
  - name: one column, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 18 | 24 | 43 | 4 | 53 | 18}}
    run: BSTART.VEC TNOT, U8; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 pad=0 | 237 | 231 | 212 | 251 | 202 | 237}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 valid=2x33 repeat | -32 7 -25 39 -26 19 -20 | -18 -10 3 -52 41 -28 58}}
    run: BSTART.VEC TNOT, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=2x33 repeat pad=0 | 31 -8 24 -40 25 -20 19 | 17 9 -4 51 -42 27 -59}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 valid=1x67 repeat | 57 41 40 25 35 6 19}}
    run: BSTART.VEC TNOT, U8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=1x67 repeat pad=255 | 198 214 215 230 220 249 236}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=2x131 repeat | 10 28 50 15 30 55 57 | 23 41 33 54 12 32 52}}
    run: BSTART.VEC TNOT, U8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=2x131 repeat | 245 227 205 240 225 200 198 | 232 214 222 201 243 223 203}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=131x2 repeat | 27 10 | 26 -51 | 5 57 | -21 -17 | -49 -31}}
    run: BSTART.VEC TNOT, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=131x2 repeat pad=-128 | -28 -11 | -27 50 | -6 -58 | 20 16 | 48 30}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=0010 | -24 52 -46 8 37 | -40 -57 50 26 51 | -27 54 10 30 -11}}
    run: BSTART.VEC TNOT, S8; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 shape=4x32 pe_mask=0010 pad=127 | 23 -53 45 -9 -38 | 39 56 -51 -27 -52 | 26 -55 -11 -31 10}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 11 54 41 22
         | 37 45 26 31
         | 44 47 15 6
         | 32 43 7 53
         | 10 55 52 40
    run: BSTART.VEC TNOT, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 valid=32x4 repeat
         | 244 201 214 233
         | 218 210 229 224
         | 211 208 240 249
         | 223 212 248 202
         | 245 200 203 215
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 53 41 19 3 4 10 58 | 38 2 36 47 21 17 23}}
    run: BSTART.VEC TNOT, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 202 214 236 252 251 245 197 | 217 253 219 208 234 238 232}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 48 | 17 | 12 | 18 | 16}}
    run: BSTART.VEC TNOT, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 65487 | 65518 | 65523 | 65517 | 65519}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | -44 50 -39 47 2 10 43
         | -38 22 30 54 -17 53 -55
         | 40 -37 -26 20 41 -49 13
         | -56 24 6 -31 -14 5 23
         | -16 -7 46 -19 4 36 -25
    run: BSTART.VEC TNOT, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | 43 -51 38 -48 -3 -11 -44
         | 37 -23 -31 -55 16 -54 54
         | -41 36 25 -21 -42 48 -14
         | 55 -25 -7 30 13 -6 -24
         | 15 6 -47 18 -5 -37 24
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | -41 -11 -4 52 39 -14 -30
         | 37 -22 -57 -25 -48 31 51
         | 46 -24 -38 16 -12 6 -50
         | -32 43 -13 49 -19 -26 -8
         | 9 -35 54 -5 -18 21 2
    run: BSTART.VEC TNOT, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | 40 10 3 -53 -40 13 29
         | -38 21 56 24 47 -32 -52
         | -47 23 37 -17 11 -7 49
         | 31 -44 12 -50 18 25 7
         | -10 34 -55 4 17 -22 -3
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 30 35 -31 -32 40 23 -54
         | -58 50 15 5 -55 -46 -44
         | 13 57 -14 -47 -49 -9 7
         | 6 -33 36 39 -22 -4 18
         | -42 -48 -25 -59 27 -28 -34
    run: BSTART.VEC TNOT, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | -31 -36 30 31 -41 -24 53
         | 57 -51 -16 -6 54 45 43
         | -14 -58 13 46 48 8 -8
         | -7 32 -37 -40 21 3 -19
         | 41 47 24 58 -28 27 33
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 46 -29 10 | 47 -35 -54
      pes:
        1: {tiles: {T#1: S16 | -58 -5 -27 | 21 8 14}}
        2: {tiles: {T#1: S16 | -50 -39 -14 | 57 18 -48}}
        3: {tiles: {T#1: S16 | -48 -57 17 | 36 -21 -39}}
    expect:
      tiles:
        U#1: S16 | -47 28 -11 | -48 34 53
      pes:
        1: {tiles: {U#1: S16 | 57 4 26 | -22 -9 -15}}
        2: {tiles: {U#1: S16 | 49 38 13 | -58 -19 47}}
        3: {tiles: {U#1: S16 | 47 56 -18 | -37 20 38}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 6 -12 55 | 17 51 34
      pes:
        1: {tiles: {T#1: S16 | -47 21 -35 | 42 -44 32}}
        2: {tiles: {T#1: S16 | -52 -16 -35 | -14 -40 -17}}
        3: {tiles: {T#1: S16 | -44 -5 -52 | -21 -32 31}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 46 -22 34 | -43 43 -33}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 0 | 1 1 1}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 3 11 28 | -57 -31 32}}
    run: BSTART.VEC TNOT, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 42 13 36 | 49 -3 -25}}
    expect: {tiles: {U#1: S16 | -43 -14 -37 | -50 2 24}}
