id: AVS-TILE-TOR-RULES-001
summary: "TOR: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TOR
origin: avs fill, with the model's results
run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -42 -23 -54 | 31 16 41, U#1: S16 | -14 24 -31 | 59 36 -35}}
  expect: {tiles: {M#1: S16 | -10 -7 -21 | 63 52 -3}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x612f381e1518ae76, GLOBAL_PTR: 0x559725e542fd83a6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xac579cfdbac6dfe6, ETEMP_ACR0: 0x543ada6aede2cd98, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -10 -7 -21 | 63 52 -3}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 57, U#1: S16 | 45 7 35 | 56 40 -20}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 57 -19 30 | 32 52 -50, U#1: S16 shape=16x4 | 45}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -23, U#1: S64 | 22}}
    run: BSTART.VEC TOR, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 26, U#1: S32 | -39}}
    run: BSTART.VEC TOR, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -34, U#1: S16 | -16}}
    run: BSTART.VEC TOR, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 56, U#1: S8 | 2}}
    run: BSTART.VEC TOR, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 58, U#1: U64 | 30}}
    run: BSTART.VEC TOR, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 18, U#1: U32 | 41}}
    run: BSTART.VEC TOR, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 40, U#1: U16 | 58}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 24, U#1: U8 | 27}}
    run: BSTART.VEC TOR, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 47 -29 27 | 14 21 -34, U#1: S16 | -6 26 -33 | -17 48 47}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S32
    given: {tiles: {U#1: S32 | 8 -58 -47 | 37 38 57}}
    run: &run1 BSTART.VEC TOR, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S8
    given: {tiles: {T#1: S8 | 5 -9 34 | 26 38 36}}
    run: &run2 BSTART.VEC TOR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 42 3 31 | 21 56 _, U#1: U64 | 40 12 41 | 36 37 43}}
    run: &run3 BSTART.VEC TOR, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 56 34 55 | 40 47 54, U#1: U32 | 11 49 45 | 19 20 _}}
    run: &run4 BSTART.VEC TOR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {T#1: U8 layout=ColumnMajor | 55 24 16 | 35 29 13, U#1: U8 | 44 45 25 | 9 38 46}}
    run: &run5 BSTART.VEC TOR, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S64
    given: {tiles: {T#1: S64 | 19 -59 -51 | 37 32 -57, U#1: S64 layout=ColumnMajor | -7 46 28 | -24 34 3}}
    run: &run6 BSTART.VEC TOR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 layout=NZ | 59 48 2 | 14 39 50, U#1: U64 | 26 35 3 | 53 58 11}}
    run: *run3
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 | -7 38 -15 | 39 -58 -21, U#1: S16 layout=NZ | 45 36 48 | 57 -31 -20}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: S64 | 6 -15 -14 | 32 4 58, U#1: S8 | 52 -59 -31 | 2 -29 -36}}
  cases:
  - name: the first source of another type, in U16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 3.2e-6 1.7e-6 2.15e-6 | 3e-7 3e-6 1.67e-6, U#1: U16 | 34 40 48 | 58 56 23}}
    run: &run7 BSTART.VEC TOR, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in S64
    breaks: destination-keeps-type
    given:
      tiles:
        U#1: FP64
         | 0x000000000000000b 0xffffffffffffffc7 0xffffffffffffffda
         | 0xffffffffffffffcf 0xffffffffffffffea 0xffffffffffffffd4
    run: *run6
  - name: the first source with another valid row, in S8
    given: {tiles: {T#1: S8 | 43 -42 28 | -57 21 -38 | -57 21 -38}}
    run: *run2
  - name: the second source with another valid row, in U64
    given: {tiles: {T#1: U64 | 52 35 37 | 18 19 48, U#1: U64 | 53 52 28 | 17 31 21 | 17 31 21}}
    run: *run3
  - name: the first source with another valid column, in S32
    given: {tiles: {T#1: S32 | 9 -50 19 19 | 49 -21 45 45, U#1: S32 | -48 6 -3 | -37 18 -34}}
    run: *run1
  - name: the second source with another valid column, in U8
    given: {tiles: {T#1: U8 | 43 4 36 | 38 49 46, U#1: U8 | 56 12 42 42 | 25 19 35 35}}
    run: *run5
  - name: the first source with a valid column fewer, in S16
    given: {tiles: {T#1: S16 shape=16x4 pad=1 | -53 32 | 6 -54, U#1: S16 | -5 6 -39 | -41 23 56}}
  - name: the second source with a valid column fewer, in U32
    given: {tiles: {T#1: U32 | 23 34 28 | 20 52 38, U#1: U32 shape=8x4 pad=1 | 34 48 | 11 26}}
    run: *run4
  - name: the first source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=16x8 | 54 29 36 | 5 50 28, U#1: U16 | 34 40 48 | 58 56 23}}
    run: *run7
  - name: the second source with more physical columns, in S64
    breaks: destination-keeps-shape
    given: {tiles: {U#1: S64 shape=4x8 | 11 -57 -38 | -49 -22 -44}}
    run: *run6
  - name: the first source with more physical rows, in S8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S8 shape=64x4 | 43 -42 28 | -57 21 -38}}
    run: *run2
  - name: the second source with more physical rows, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 | 52 35 37 | 18 19 48, U#1: U64 shape=8x4 | 53 52 28 | 17 31 21}}
    run: *run3
  - name: LB0 of one more, in U8
    given: {tiles: {T#1: U8 | 43 4 36 | 38 49 46, U#1: U8 | 56 12 42 | 25 19 35}}
    run: BSTART.VEC TOR, U8; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 23 34 28 | 20 52 38, U#1: U32 | 34 48 19 | 11 26 10}}
    run: BSTART.VEC TOR, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S64
    given: {tiles: {U#1: S64 | 11 -57 -38 | -49 -22 -44}}
    run: BSTART.VEC TOR, S64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {tiles: {T#1: S8 | 43 -42 28 | -57 21 -38}}
    run: BSTART.VEC TOR, S8; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {tiles: {T#1: U64 | 52 35 37 | 18 19 48, U#1: U64 | 53 52 28 | 17 31 21}}
    run: BSTART.VEC TOR, U64; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 | -53 32 51 | 6 -54 13, U#1: S16 | -5 6 -39 | -41 23 56}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 shape=2x128 | 46 58 13 | 47 -51 27, U#1: S64 shape=2x128 | -43 -55 54 | -53 -24 -30}}
    run: BSTART.VEC TOR, S64; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -31 -34 22 | 28 -35 -23, U#1: S16 | 51 49 4 | -11 19 57}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TOR, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 26 18 -27 | 46 -21 32, U#1: S16 | -49 56 23 | 14 -59 43}}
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
    expect: {tiles: {M#1: S16 | -33 58 -9 | 46 -17 43}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -49 39, U#1: S16 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -33 -1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -49 39, U#1: S16 shape=128x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -33 -1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -49 39, M#1: S16 shape=256x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -33 -1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -49 39, N#1: S16 shape=1024x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -33 -1}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -37 -38, N#1: S16 shape=2048x2 pe_mask=1000 | -49 39}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -33 -1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -49 39, U#1: S16 shape=4096x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -33 -1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -49 39, M#1: S16 shape=8192x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -33 -1}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 40, U#1: U64 pe_mask=0001 | 59}}
    run: BSTART.VEC TOR, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 pad=0 | 59}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 21 -6 -17 32 56 -37, U#1: S64 pe_mask=1100 | 58 26 -6 33 -44 -5}}
    run: BSTART.VEC TOR, S64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0x7fffffffffffffff | 63 -6 -1 33 -4 -5}}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 valid=2x19 repeat | -31 -40 -49 -32 26 -52 -10 | -34 -45 -3 -54 24 -2 -41
        U#1: S64 valid=2x19 repeat | -12 -46 -25 15 56 -14 -44 | 11 20 -48 -55 40 -53 17
    run: BSTART.VEC TOR, S64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 valid=2x19 repeat pad=0x8000000000000000 | -11 -38 -17 -17 58 -2 -10 | -33 -41 -3 -53 56 -1 -41}}
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=2x33 repeat | 17 45 34 33 54 37 31 | 46 26 12 51 38 3 57
        U#1: U64 pe_mask=1000 valid=2x33 repeat | 13 3 25 6 28 38 42 | 54 52 39 16 7 59 56
    run: BSTART.VEC TOR, U64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=2x33 repeat | 29 47 59 39 62 39 63 | 62 62 47 51 39 59 57}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | -18 21 6 -3 -56 39 2, U#1: S64 pe_mask=0100 valid=1x131 repeat | -3 -36 6 53 2 -56 -18}}
    run: BSTART.VEC TOR, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x131 repeat | -1 -35 6 -3 -54 -17 -18}}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1110 valid=19x2 repeat | 38 54 | 32 34 | 41 10 | 13 21 | 50 9
        U#1: U64 pe_mask=1110 valid=19x2 repeat | 9 22 | 7 41 | 8 25 | 10 51 | 17 16
    run: BSTART.VEC TOR, U64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=19x2 repeat pad=0 | 47 54 | 39 43 | 41 27 | 15 55 | 51 25}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 valid=131x1 repeat | -37 | -20 | -55 | -22 | 17, U#1: S64 pe_mask=0010 valid=131x1 repeat | 59 | -29 | -45 | -25 | 8}}
    run: BSTART.VEC TOR, S64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 valid=131x1 repeat pad=0 | -5 | -17 | -37 | -17 | 25}}
  - name: no padding, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0010 | 8 24 38 20 | 21 53 17 32 | 48 28 19 57 | 46 31 35 14
        U#1: U64 pe_mask=0010 | 47 32 24 33 | 27 23 14 56 | 19 46 42 59 | 30 11 54 25
    run: BSTART.VEC TOR, U64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 | 47 56 62 53 | 31 55 31 56 | 51 62 59 59 | 62 31 55 31}}
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 23, U#1: U8 pe_mask=0100 | 23}}
    run: BSTART.VEC TOR, U8; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 | 23}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 valid=3x9 repeat
         | 58 10 -42 30 -3 -43 59
         | 16 -25 -19 -34 -47 44 -31
         | -33 -51 -4 -57 39 52 55
        U#1: S8 valid=3x9 repeat
         | 9 25 22 50 -3 38 19
         | 37 -45 26 8 43 44 -58
         | 41 -5 -35 52 2 -51 -33
    run: BSTART.VEC TOR, S8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 valid=3x9 repeat pad=127
         | 59 27 -42 62 -3 -9 59
         | 53 -9 -1 -34 -5 44 -25
         | -1 -1 -3 -9 39 -3 -1
  - name: past 16 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=2x19 repeat | -29 10 18 -50 5 -12 37 | -46 19 -58 43 13 39 38
        U#1: S8 pe_mask=0001 valid=2x19 repeat | 13 39 -58 41 36 -25 16 | 48 -4 -23 -20 -47 49 -26
    run: BSTART.VEC TOR, S8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=2x19 repeat pad=0 | -17 47 -42 -17 37 -9 53 | -14 -1 -17 -17 -35 55 -26}}
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=2x33 repeat | 15 40 59 29 42 26 53 | 47 56 51 46 9 34 31
        U#1: U8 pe_mask=1110 valid=2x33 repeat | 45 25 51 44 8 38 36 | 6 30 58 18 7 59 3
    run: BSTART.VEC TOR, U8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=2x33 repeat pad=0 | 47 57 59 61 42 62 53 | 47 62 59 62 15 59 31}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1000 valid=2x131 repeat | 59 17 20 9 -38 48 57 | -28 -19 -37 43 35 26 -34
        U#1: S8 pe_mask=1000 valid=2x131 repeat | -10 3 -16 42 -27 11 -47 | 8 50 -34 37 -28 -39 -2
    run: BSTART.VEC TOR, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=2x131 repeat pad=-128 | -1 19 -12 43 -1 59 -7 | -20 -1 -33 47 -25 -37 -2}}
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=19x2 repeat | 4 57 | 18 25 | 41 24 | 35 38 | 40 3
        U#1: U8 pe_mask=1100 valid=19x2 repeat | 57 13 | 4 59 | 27 33 | 48 11 | 41 15
    run: BSTART.VEC TOR, U8; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=19x2 repeat pad=255 | 61 61 | 22 59 | 59 57 | 51 47 | 41 15}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 valid=131x2 repeat | 26 4 | 36 11 | 20 19 | 53 48 | 18 24, U#1: U8 valid=131x2 repeat | 52 9 | 16 43 | 38 25 | 22 48 | 34 33}}
    run: BSTART.VEC TOR, U8; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 valid=131x2 repeat pad=0 | 62 13 | 52 43 | 54 27 | 55 48 | 50 57}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=32x4 repeat
         | -22 30 -12 52
         | 16 23 -10 -50
         | -45 -25 -18 -4
         | 8 51 -49 -55
         | -34 54 37 44
        U#1: S8 pe_mask=1110 valid=32x4 repeat
         | 52 -41 26 -8
         | 43 29 -3 -47
         | 23 5 37 53
         | -27 19 12 -28
         | -33 25 15 18
    run: BSTART.VEC TOR, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=32x4 repeat
         | -2 -33 -2 -4
         | 59 31 -1 -33
         | -41 -25 -17 -3
         | -19 51 -49 -19
         | -33 63 47 62
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 17 | 24 | 57 | 9 | 15 | 17, U#1: U16 pe_mask=1000 | 50 | 24 | 36 | 37 | 21 | 50}}
    run: BSTART.VEC TOR, U16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 pad=0 | 51 | 24 | 61 | 45 | 31 | 51}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=3x9 repeat
         | 6 8 -57 24 52 -32 -30
         | 39 -12 -2 -9 -53 -56 41
         | 40 -13 -33 36 19 10 54
        U#1: S16 pe_mask=0001 valid=3x9 repeat
         | -52 -8 19 -42 24 -22 -54
         | 59 -30 53 -57 35 45 27
         | -36 -14 -49 -51 47 -44 -4
    run: BSTART.VEC TOR, S16; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0001 valid=3x9 repeat pad=0
         | -50 -8 -41 -34 60 -22 -22
         | 63 -10 -1 -9 -21 -19 59
         | -4 -13 -33 -19 63 -34 -2
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=2x33 repeat | 19 11 10 55 50 8 2 | 49 46 40 48 20 32 17
        U#1: U16 pe_mask=0100 valid=2x33 repeat | 45 53 9 43 7 57 50 | 48 41 34 3 47 51 33
    run: BSTART.VEC TOR, U16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x33 repeat pad=65535 | 63 63 11 63 55 57 50 | 49 47 42 51 63 51 49}}
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 valid=1x67 repeat | 27 -29 -18 19 59 -43 5, U#1: S16 pe_mask=1100 valid=1x67 repeat | 14 -41 12 -55 -24 -17 -7}}
    run: BSTART.VEC TOR, S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 valid=1x67 repeat | 31 -9 -18 -37 -5 -1 -3}}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=2x131 repeat | 33 -13 -32 -40 22 28 11 | 44 41 -43 -20 38 -21 34
        U#1: S16 pe_mask=0010 valid=2x131 repeat | -21 -51 -46 17 -41 56 -26 | 30 -49 -34 -31 35 45 -14
    run: BSTART.VEC TOR, S16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=2x131 repeat pad=32767 | -21 -1 -14 -39 -41 60 -17 | 62 -17 -33 -19 39 -17 -14}}
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=131x2 repeat | 37 54 | 48 8 | 49 26 | 19 56 | 13 38
        U#1: U16 pe_mask=1100 valid=131x2 repeat | 9 41 | 46 26 | 48 44 | 58 53 | 11 30
    run: BSTART.VEC TOR, U16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=131x2 repeat | 45 63 | 62 26 | 49 62 | 59 61 | 15 62}}
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1: S16 shape=4x32 pe_mask=0100 | -13 -39 -46 -26 -8 | 41 53 4 49 59 | 12 6 -44 -57 -30
        U#1: S16 shape=4x32 pe_mask=0100 | 8 -48 -41 2 -27 | -31 -25 37 -58 -40 | 47 -20 -6 50 -52
    run: BSTART.VEC TOR, S16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=4x32 pe_mask=0100 pad=-32768 | -5 -39 -41 -26 -3 | -23 -9 37 -9 -5 | 47 -18 -2 -9 -18}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 valid=16x4 repeat
         | 53 47 28 35
         | 36 38 49 21
         | 19 40 43 52
         | 11 34 8 7
         | 59 10 41 39
        U#1: U16 valid=16x4 repeat
         | 33 25 12 6
         | 44 16 50 45
         | 26 18 54 46
         | 56 8 21 17
         | 48 35 15 58
    run: BSTART.VEC TOR, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=16x4 repeat
         | 53 63 28 39
         | 44 54 51 61
         | 27 58 63 62
         | 59 42 29 23
         | 59 43 47 63
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 10 31 30 55 29 53, U#1: U32 pe_mask=1000 | 42 17 10 29 54 4}}
    run: BSTART.VEC TOR, U32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 | 42 31 30 63 63 53}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 53 | 15 | -48 | -11 | 4 | 53, U#1: S32 pe_mask=0001 | 57 | 54 | 6 | -24 | 52 | 57}}
    run: BSTART.VEC TOR, S32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 pad=0 | 61 | 63 | -42 | -3 | 52 | 61}}
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=2x33 repeat | -3 40 2 -7 -44 28 -32 | -42 19 16 -26 30 59 -4
        U#1: S32 pe_mask=0010 valid=2x33 repeat | -23 50 28 -33 17 -44 51 | -22 46 -24 7 -6 9 -19
    run: BSTART.VEC TOR, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=2x33 repeat pad=0x7fffffff | -3 58 30 -1 -43 -36 -13 | -2 63 -8 -25 -2 59 -3}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 valid=1x67 repeat | 21 15 3 55 2 33 11, U#1: U32 pe_mask=1110 valid=1x67 repeat | 34 27 49 50 18 43 28}}
    run: BSTART.VEC TOR, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=1x67 repeat pad=0 | 55 31 51 55 18 43 31}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 valid=1x131 repeat | -54 35 49 45 -56 51 5, U#1: S32 pe_mask=1110 valid=1x131 repeat | 52 44 -47 -33 59 -35 37}}
    run: BSTART.VEC TOR, S32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=1x131 repeat | -2 47 -15 -1 -5 -1 37}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=131x1 repeat | 38 | 59 | 20 | 22 | 16, U#1: U32 pe_mask=0001 valid=131x1 repeat | 22 | 20 | 14 | 25 | 45}}
    run: BSTART.VEC TOR, U32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=131x1 repeat pad=0xffffffff | 54 | 63 | 30 | 31 | 61}}
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1: U32 shape=4x32 pe_mask=1100 | 38 10 45 20 6 | 21 46 34 30 22 | 48 23 50 33 25
        U#1: U32 shape=4x32 pe_mask=1100 | 29 24 41 35 33 | 53 48 16 6 39 | 59 23 40 58 8
    run: BSTART.VEC TOR, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=4x32 pe_mask=1100 pad=0 | 63 26 45 55 39 | 53 62 50 30 55 | 59 23 58 59 25}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=8x4 repeat
         | 43 23 18 31
         | -38 7 -16 -27
         | 42 -22 -17 34
         | 40 -35 -26 -46
         | 19 -44 5 -14
        U#1: S32 pe_mask=1000 valid=8x4 repeat
         | 17 46 13 -6
         | 2 47 -18 50
         | -48 -35 49 -56
         | 36 -57 32 4
         | -51 -39 -41 -37
    run: BSTART.VEC TOR, S32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=8x4 repeat
         | 59 63 31 -1
         | -38 47 -2 -9
         | -6 -1 -1 -22
         | 44 -33 -26 -42
         | -33 -35 -41 -5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 34 6 27 24 53 37 14 | 54 57 46 33 47 5 32, U#1: U8 valid=2x1031 repeat | 15 52 39 34 19 25 40 | 31 58 12 50 46 6 32}}
    run: BSTART.VEC TOR, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 47 54 63 58 55 61 46 | 63 59 46 51 47 7 32}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 46 | 15 | 6 | 38 | 26, U#1: U16 valid=1031x1 repeat | 20 | 10 | 36 | 54 | 49}}
    run: BSTART.VEC TOR, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 62 | 15 | 38 | 54 | 59}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | 7 -19 -30 -22 23 31 -39
         | -16 2 -37 -56 -36 -43 49
         | -59 -58 -54 -44 33 5 -57
         | 45 -48 -10 41 -21 12 8
         | -32 20 -15 18 -26 -28 -3
        U#1: S16 valid=37x43 repeat
         | -46 -2 -23 31 -35 -12 56
         | -36 45 -27 14 -51 -43 -32
         | -6 25 -54 50 40 -17 16
         | -37 -8 -59 -26 4 -55 3
         | -18 15 -5 42 41 44 -34
    run: BSTART.VEC TOR, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=37x43 repeat
         | -41 -1 -21 -1 -33 -1 -7
         | -4 47 -1 -50 -35 -43 -15
         | -1 -33 -54 -10 41 -17 -41
         | -1 -8 -9 -17 -17 -51 11
         | -18 31 -5 58 -17 -20 -1
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | -20 -50 -43 -35 58 -54 -29
         | 9 -51 44 7 6 19 10
         | 24 -55 33 2 -57 30 -32
         | 53 -31 -22 -34 52 -49 -45
         | -36 37 -3 12 -17 -8 -18
        U#1: S32 valid=16x128 repeat
         | -22 44 -43 -38 -59 -14 -19
         | 55 46 28 -2 -57 52 34
         | -18 -50 -12 -7 -37 32 54
         | 30 -3 47 5 42 -40 -13
         | -21 45 -24 51 9 -53 -10
    run: BSTART.VEC TOR, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=16x128 repeat
         | -18 -18 -43 -33 -1 -6 -17
         | 63 -17 60 -1 -57 55 42
         | -2 -49 -11 -5 -33 62 -10
         | 63 -3 -17 -33 62 -33 -13
         | -1 45 -3 63 -17 -5 -2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -19 -35 39 -41 -9 -11 51
         | -27 31 -23 -55 38 -53 46
         | 47 -56 -34 -18 10 -13 -48
         | 15 8 32 -43 -40 44 7
         | 30 -29 45 5 -4 59 22
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | -48 39 -10 55 25 -46 30
         | -37 -7 -5 -38 21 -31 -58
         | 51 44 -26 18 -16 33 45
         | -52 -8 20 -11 -2 57 29
         | 59 53 24 -17 -35 -19 -12
    run: BSTART.VEC TOR, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | -3 -1 -9 -9 -1 -9 63
         | -1 -1 -5 -37 55 -21 -18
         | 63 -20 -2 -2 -6 -13 -3
         | -49 -8 52 -11 -2 61 31
         | 63 -9 61 -17 -3 -1 -10
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 25 35 47 | 45 38 17
        U#1: S16 | -56 50 -49 | 55 32 -54
      pes:
        1: {tiles: {T#1: S16 | 5 -18 9 | 31 -50 -32, U#1: S16 | 49 -15 40 | 37 -57 32}}
        2: {tiles: {T#1: S16 | 16 -48 58 | 14 -32 20, U#1: S16 | 43 -26 -12 | -35 46 -40}}
        3: {tiles: {T#1: S16 | -37 50 -42 | 20 38 -40, U#1: S16 | 52 27 -34 | 14 47 -15}}
    expect:
      tiles:
        M#1: S16 | -39 51 -17 | 63 38 -37
      pes:
        1: {tiles: {M#1: S16 | 53 -1 41 | 63 -49 -32}}
        2: {tiles: {M#1: S16 | 59 -10 -2 | -33 -18 -36}}
        3: {tiles: {M#1: S16 | -1 59 -34 | 30 47 -7}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 4 7 -14 | 30 -17 -34
        U#1: S16 | 57 -11 33 | 4 58 -54
      pes:
        1: {tiles: {T#1: S16 | -40 -27 -11 | -15 37 51, U#1: S16 | 17 -39 -32 | 28 -45 -35}}
        2: {tiles: {T#1: S16 | -27 35 -4 | 8 24 -46, U#1: S16 | -41 29 -34 | -57 -12 4}}
        3: {tiles: {T#1: S16 | 45 7 -57 | -34 -27 37, U#1: S16 | -51 15 -52 | 8 -50 43}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -39 -3 -11 | -3 -9 -1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 4 -25 26 | 29 7 23, T#2: S16 | -15 34 9 | 29 -17 -51}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -11 -25 27 | 29 -17 -33}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -15 34 9 | 29 -17 -51}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 4 -25 26 | 29 7 23, U#1: S16 | -15 34 9 | 29 -17 -51}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 4 -25 26 | 29 7 23}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | -38, U#1: S16 | -54}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -38}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | 3 -55 31 15, U#1: S16 | -11 36 56 -49}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -9 -19 63 -49}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | 44 58 -31 | -27 43 -11, U#1: S16 | 8 -57 -10 | 32 -21 23}}
    run: BSTART.VEC TOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 44 -1 -9 | -27 -21 -9}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -40 19 11 | 44 50 -58, U#1: S16 layout=ColumnMajor | 7 51 -32 | 53 -29 -46}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -40 19 11 | 44 50 -58, U#1: S16 | 7 51 -32 | 53 -29 -46}}
    run: *run7
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 1 1 0, U#1: U8 | 44 43 4 | 33 40 17}}
    run: *run5
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 58 52 11 | 43 47 28, U#1: PRED shape=32x4 | 0 1 0 | 1 0 1}}
    run: *run5
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | -40 19 11 | 44 50 -58, U#1: S16 | 7 51 -32 | 53 -29 -46}}
    run: BSTART.VEC TOR, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -42 38 48 | 32 49 39, U#1: S16 pad=1 | -22 56 -50 | -15 -55 -51}}
    expect: {tiles: {M#1: S16 | -2 62 -2 | -15 -7 -17}}
