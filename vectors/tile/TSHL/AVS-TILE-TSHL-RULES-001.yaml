id: AVS-TILE-TSHL-RULES-001
summary: "TSHL: crowded core, no shift, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSHL
origin: avs fill, with the model's results
run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -35 -17 24 | -39 -9 -46, U#1: S16 | 45 -9 -53 | 7 -39 43}}
  expect: {tiles: {M#1: S16 | -24576 -2176 -16384 | -4992 -4608 -28672}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdb702dded54e64a4, GLOBAL_PTR: 0xd2cc9d914c1058c5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6f439b18cab4ddbe, ETEMP_ACR0: 0xeb397dad2e3064b4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -24576 -2176 -16384 | -4992 -4608 -28672}}
- rule: A count of zero keeps every bit, whatever lies above the count's own bits
  cases:
  - name: all the high bits
    given: {tiles: {T#1: U64 | 0 0xffffffffffffffc0}}
    run: BSTART.VEC TSHL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 0xffffffffffffffc0}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -25, U#1: S16 | -37 -49 -57 | -11 -58 -8}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -25 16 11 | 45 33 -55, U#1: S16 shape=16x4 | -37}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 13, U#1: S64 | -10}}
    run: BSTART.VEC TSHL, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 8, U#1: S32 | 27}}
    run: BSTART.VEC TSHL, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -10, U#1: S16 | -18}}
    run: BSTART.VEC TSHL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -36, U#1: S8 | -33}}
    run: BSTART.VEC TSHL, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 37, U#1: U64 | 21}}
    run: BSTART.VEC TSHL, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 9, U#1: U32 | 29}}
    run: BSTART.VEC TSHL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 19, U#1: U16 | 24}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 13, U#1: U8 | 27}}
    run: BSTART.VEC TSHL, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 3 -27 56 | -47 5 -37, U#1: S16 | -20 -55 19 | -32 22 41}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    given: {tiles: {U#1: S64 | 58 2 32 | 42 9 10}}
    run: &run1 BSTART.VEC TSHL, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S8
    given: {tiles: {T#1: S8 | 35 34 -32 | -51 2 -23}}
    run: &run2 BSTART.VEC TSHL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 4 7 31 | 51 28 _, U#1: U64 | 9 47 46 | 12 22 31}}
    run: &run3 BSTART.VEC TSHL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in S32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S32 | -13 46 21 | 28 9 -38, U#1: S32 | 2 -24 35 | 46 -17 _}}
    run: &run4 BSTART.VEC TSHL, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S8
    given: {tiles: {T#1: S8 layout=ColumnMajor | 29 9 -56 | 18 -30 -59, U#1: S8 | 17 -33 44 | 30 5 -36}}
    run: *run2
  - name: the second source by columns, in S64
    given: {tiles: {T#1: S64 | 48 37 31 | 25 -13 -27, U#1: S64 layout=ColumnMajor | 11 12 -5 | 49 -48 -24}}
    run: *run1
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 layout=NZ | 56 38 19 | 27 18 33, U#1: U64 | 55 28 9 | 41 49 21}}
    run: *run3
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 | -16 44 -7 | -23 -54 34, U#1: S16 layout=NZ | -22 35 8 | -31 -14 -18}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U8 | 47 29 6 | 55 21 31, U#1: S32 | 24 -51 -41 | 50 7 9}}
  cases:
  - name: the first source of another type, in U16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 1.43e-6 6e-7 2.26e-6 | 2.74e-6 1.85e-6 2.44e-6, U#1: U16 | 24 5 6 | 53 37 51}}
    run: &run5 BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U8
    breaks: destination-keeps-type
    given: {tiles: {U#1: HiF8 | 5 0.25 1.5 | 0.75 8 2e-6}}
    run: &run6 BSTART.VEC TSHL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in S32
    given: {tiles: {T#1: S32 | -47 -51 -42 | 36 34 4 | 36 34 4}}
    run: *run4
  - name: the second source with another valid row, in S8
    given: {tiles: {T#1: S8 | 55 -24 46 | -15 31 -38, U#1: S8 | 56 31 -51 | -54 -43 44 | -54 -43 44}}
    run: *run2
  - name: the first source with another valid column, in U64
    given: {tiles: {T#1: U64 | 19 25 54 54 | 22 24 33 33, U#1: U64 | 19 17 45 | 59 10 3}}
    run: *run3
  - name: the second source with another valid column, in U32
    given: {tiles: {T#1: U32 | 59 22 39 | 32 19 33, U#1: U32 | 15 11 50 50 | 57 58 24 24}}
    run: BSTART.VEC TSHL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 shape=4x4 pad=1 | 7 -9 | -36 3, U#1: S64 | -20 8 7 | -58 45 -28}}
    run: *run1
  - name: the second source with a valid column fewer, in S16
    given: {tiles: {T#1: S16 | -16 3 -46 | -6 -25 28, U#1: S16 shape=16x4 pad=1 | 34 -18 | -49 -44}}
  - name: the first source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=16x8 | 24 10 38 | 46 31 41, U#1: U16 | 24 5 6 | 53 37 51}}
    run: *run5
  - name: the second source with more physical columns, in U8
    breaks: destination-keeps-shape
    given: {tiles: {U#1: U8 shape=32x8 | 34 48 12 | 28 40 4}}
    run: *run6
  - name: the first source with more physical rows, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 shape=16x4 | -47 -51 -42 | 36 34 4}}
    run: *run4
  - name: the second source with more physical rows, in S8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S8 | 55 -24 46 | -15 31 -38, U#1: S8 shape=64x4 | 56 31 -51 | -54 -43 44}}
    run: *run2
  - name: LB0 of one more, in U32
    given: {tiles: {T#1: U32 | 59 22 39 | 32 19 33, U#1: U32 | 15 11 50 | 57 58 24}}
    run: BSTART.VEC TSHL, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S16
    given: {tiles: {T#1: S16 | -16 3 -46 | -6 -25 28, U#1: S16 | 34 -18 17 | -49 -44 -40}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U8
    given: {tiles: {U#1: U8 | 34 48 12 | 28 40 4}}
    run: BSTART.VEC TSHL, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | -47 -51 -42 | 36 34 4}}
    run: BSTART.VEC TSHL, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {tiles: {T#1: S8 | 55 -24 46 | -15 31 -38, U#1: S8 | 56 31 -51 | -54 -43 44}}
    run: BSTART.VEC TSHL, S8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 | 7 -9 17 | -36 3 16, U#1: S64 | -20 8 7 | -58 45 -28}}
    run: BSTART.VEC TSHL, S64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 shape=2x128 | 38 -57 22 | -45 7 40, U#1: S32 shape=2x128 | 9 36 -16 | -20 33 -40}}
    run: BSTART.VEC TSHL, S32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 52 -29 -41 | -31 43 28, U#1: S16 | 58 27 -8 | -38 59 -7}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSHL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 49 -15 51 | 58 32 -41, U#1: S16 | 17 -45 -6 | -2 39 54}}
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
    expect: {tiles: {M#1: S16 | 98 -120 -13312 | -32768 4096 -2624}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 25 24, U#1: S16 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 25600 48}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 25 24, U#1: S16 shape=128x2 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 25600 48}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 25 24, M#1: S16 shape=256x2 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 25600 48}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 25 24, N#1: S16 shape=1024x2 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 25600 48}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 42 33, N#1: S16 shape=2048x2 pe_mask=1000 | 25 24}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 25600 48}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 25 24, U#1: S16 shape=4096x2 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 25600 48}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 25 24, M#1: S16 shape=8192x2 pe_mask=1000 | 42 33}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 25600 48}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 | 44, U#1: U64 pe_mask=1100 | 12}}
    run: BSTART.VEC TSHL, U64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 | 180224}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 | 44 38 -41 -19 20 42, U#1: S64 pe_mask=1110 | 32 -31 38 -27 -33 -19}}
    run: BSTART.VEC TSHL, S64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1110 pad=0x7fffffffffffffff | 0x0000002c00000000 0x0000004c00000000 0xfffff5c000000000 0xfffffda000000000 0x0000000a00000000 0x0005400000000000
  - name: past 16 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=2x19 repeat | 13 34 5 57 51 59 7 | 33 42 24 9 11 23 20
        U#1: U64 pe_mask=0001 valid=2x19 repeat | 4 48 40 49 24 19 22 | 46 56 43 23 59 52 30
    run: BSTART.VEC TSHL, U64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0001 valid=2x19 repeat pad=0
         | 208 0x0022000000000000 0x0000050000000000 0x0072000000000000 0x0000000033000000 0x0000000001d80000 0x0000000001c00000
         | 0x0008400000000000 0x2a00000000000000 0x0000c00000000000 0x0000000004800000 0x5800000000000000 0x0170000000000000 0x0000000500000000
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1000 valid=2x33 repeat | 36 -5 -38 21 -50 48 57 | 3 43 24 54 -16 -34 28
        U#1: S64 pe_mask=1000 valid=2x33 repeat | -45 -49 -38 -26 -57 29 50 | -54 59 30 6 44 5 27
    run: BSTART.VEC TSHL, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1000 valid=2x33 repeat pad=0x8000000000000000
         | 0x0000000001200000 -163840 0xffffffff68000000 0x0000054000000000 -6400 0x0000000600000000 0x00e4000000000000
         | 3072 0x5800000000000000 0x0000000600000000 3456 0xffff000000000000 -1088 0x00000000e0000000
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x131 repeat | 40 17 31 45 32 26 28, U#1: U64 pe_mask=0100 valid=1x131 repeat | 26 17 55 11 39 36 33}}
    run: BSTART.VEC TSHL, U64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0100 valid=1x131 repeat pad=0xffffffffffffffff | 0x00000000a0000000 2228224 0x0f80000000000000 92160 0x0000100000000000 0x000001a000000000 0x0000003800000000
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=19x2 repeat | 47 14 | -55 3 | 18 -11 | -33 -31 | -6 27
        U#1: S64 pe_mask=0010 valid=19x2 repeat | 46 8 | -42 17 | -39 -11 | 3 -33 | -40 20
    run: BSTART.VEC TSHL, S64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0010 valid=19x2 repeat pad=0
         | 0x000bc00000000000 3584
         | 0xfffffffff2400000 393216
         | 0x0000000024000000 0xfea0000000000000
         | -264 0xfffffff080000000
         | 0xfffffffffa000000 0x0000000001b00000
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 valid=131x1 repeat | 37 | 6 | -57 | -51 | 34, U#1: S64 valid=131x1 repeat | -35 | 56 | 22 | 55 | 17}}
    run: BSTART.VEC TSHL, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 valid=131x1 repeat | 0x00000004a0000000 | 0x0600000000000000 | 0xfffffffff1c00000 | 0xe680000000000000 | 4456448}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 | 48 3 4 14 | 41 9 38 54 | 29 42 18 28 | 12 22 46 36, U#1: U64 | 37 39 51 5 | 43 40 4 26 | 8 35 50 9 | 7 27 34 41}}
    run: BSTART.VEC TSHL, U64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x0000060000000000 0x0000018000000000 0x0020000000000000 448
         | 0x0001480000000000 0x0000090000000000 608 0x00000000d8000000
         | 7424 0x0000015000000000 0x0048000000000000 14336
         | 1536 0x00000000b0000000 0x000000b800000000 0x0000480000000000
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | 43, U#1: S8 pe_mask=0100 | -41}}
    run: BSTART.VEC TSHL, S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 pad=0 | -128}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=3x9 repeat
         | 9 25 33 10 52 54 6
         | 49 27 31 58 51 42 57
         | 22 36 38 47 19 24 18
        U#1: U8 pe_mask=0001 valid=3x9 repeat
         | 14 3 59 15 11 8 45
         | 21 55 27 12 22 7 4
         | 10 48 24 52 28 34 49
    run: BSTART.VEC TSHL, U8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0001 valid=3x9 repeat pad=255
         | 64 200 8 0 160 54 192
         | 32 128 248 160 192 0 144
         | 88 36 38 240 48 96 36
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=2x19 repeat | 28 43 7 38 11 21 9 | 48 59 50 3 27 37 45
        U#1: U8 pe_mask=1100 valid=2x19 repeat | 32 22 45 25 41 40 39 | 10 7 59 33 16 35 43
    run: BSTART.VEC TSHL, U8; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=2x19 repeat pad=0 | 28 192 224 76 22 21 128 | 192 128 144 6 27 40 104}}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=2x33 repeat | 55 -15 50 12 -26 -7 48 | 24 34 39 -43 -11 -23 -33
        U#1: S8 pe_mask=0010 valid=2x33 repeat | 31 55 35 -45 -57 12 -36 | 22 -43 33 40 -8 15 14
    run: BSTART.VEC TSHL, S8; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 valid=2x33 repeat | -128 -128 -112 96 0 -112 0 | 0 64 78 -43 -11 -128 -64}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=2x131 repeat | -19 -11 29 -13 49 -20 25 | 27 -36 35 -34 -58 33 17
        U#1: S8 pe_mask=1110 valid=2x131 repeat | -8 17 -30 47 14 -51 -44 | 34 55 23 57 21 -20 -43
    run: BSTART.VEC TSHL, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=2x131 repeat pad=-128 | -19 -22 116 -128 64 -128 -112 | 108 0 -128 -68 -64 16 32}}
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=19x2 repeat | 4 24 | 13 17 | 28 33 | 15 40 | 18 25
        U#1: U8 pe_mask=1000 valid=19x2 repeat | 14 25 | 40 30 | 57 12 | 31 50 | 35 44
    run: BSTART.VEC TSHL, U8; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=19x2 repeat | 0 48 | 13 64 | 56 16 | 128 160 | 144 144}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=131x2 repeat | 9 46 | -50 22 | 42 -17 | 51 -58 | 3 -52
        U#1: S8 pe_mask=1100 valid=131x2 repeat | 26 -59 | -17 11 | -36 -40 | -32 48 | 33 -35
    run: BSTART.VEC TSHL, S8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=131x2 repeat pad=127 | 36 -64 | 0 -80 | -96 -17 | 51 -58 | 6 -128}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=32x4 repeat
         | 40 49 24 6
         | 23 34 45 32
         | 30 22 28 55
         | 37 33 13 35
         | 41 38 59 44
        U#1: U8 pe_mask=0100 valid=32x4 repeat
         | 50 15 8 47
         | 59 43 55 21
         | 17 24 35 25
         | 10 51 54 40
         | 3 5 46 19
    run: BSTART.VEC TSHL, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0100 valid=32x4 repeat
         | 160 128 24 0
         | 184 16 128 0
         | 60 22 224 110
         | 148 8 64 35
         | 72 192 192 96
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 | -12 | -31 | 3 | 32 | 35 | -12, U#1: S32 pe_mask=1000 | -21 | -28 | -39 | 15 | 44 | -21}}
    run: BSTART.VEC TSHL, S32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 pad=0 | -24576 | -496 | 0x06000000 | 1048576 | 143360 | -24576}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1110 valid=3x9 repeat
         | 51 44 22 32 13 40 47
         | 52 4 12 49 27 41 37
         | 42 31 30 26 58 21 18
        U#1: U32 pe_mask=1110 valid=3x9 repeat
         | 8 30 35 24 38 18 12
         | 46 53 50 57 19 41 7
         | 14 48 9 16 59 33 55
    run: BSTART.VEC TSHL, U32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110 valid=3x9 repeat
         | 13056 0 176 0x20000000 832 0x00a00000 192512
         | 851968 8388608 3145728 0x62000000 0x00d80000 20992 4736
         | 688128 2031616 15360 1703936 0xd0000000 42 0x09000000
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 valid=2x33 repeat | 38 30 57 53 8 49 50 | 2 59 33 9 29 56 47, U#1: U32 valid=2x33 repeat | 57 46 23 5 35 36 52 | 20 27 10 49 43 26 29}}
    run: BSTART.VEC TSHL, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 valid=2x33 repeat pad=0xffffffff
         | 0x4c000000 491520 0x1c800000 1696 64 784 0x03200000
         | 2097152 0xd8000000 33792 1179648 59392 0xe0000000*2
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x67 repeat | 3 -45 47 -39 9 23 40, U#1: S32 pe_mask=0010 valid=1x67 repeat | -52 -12 56 -18 -16 -8 15}}
    run: BSTART.VEC TSHL, S32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=1x67 repeat pad=0x80000000 | 12288 0xfd300000 0x2f000000 -638976 589824 0x17000000 1310720}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x131 repeat | 36 16 48 28 40 19 6, U#1: U32 pe_mask=0001 valid=1x131 repeat | 26 15 34 11 10 18 8}}
    run: BSTART.VEC TSHL, U32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=1x131 repeat pad=0 | 0x90000000 524288 192 57344 40960 4980736 1536}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 valid=131x1 repeat | -24 | 14 | 44 | -37 | 16, U#1: S32 pe_mask=1110 valid=131x1 repeat | 24 | 48 | 15 | -43 | -53}}
    run: BSTART.VEC TSHL, S32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=131x1 repeat pad=0x7fffffff | 0xe8000000 | 917504 | 1441792 | 0xfb600000 | 32768}}
  - name: an odd shape in wide rows, in S32
    given:
      tiles:
        T#1: S32 shape=4x32 pe_mask=0100 | 31 27 -40 -12 43 | 46 -4 -16 44 -26 | 29 18 8 38 -37
        U#1: S32 shape=4x32 pe_mask=0100 | -20 9 -58 -10 23 | -2 34 -16 -32 -13 | -24 57 -26 -8 12
    run: BSTART.VEC TSHL, S32; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S32 shape=4x32 pe_mask=0100
         | 126976 13824 -2560 0xfd000000 0x15800000
         | 0x80000000 -16 0xfff00000 44 0xff300000
         | 7424 0x24000000 512 0x26000000 -151552
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=8x4 repeat
         | 45 13 4 35
         | 11 41 21 12
         | 22 20 16 37
         | 9 15 43 3
         | 26 53 48 31
        U#1: U32 pe_mask=0010 valid=8x4 repeat
         | 44 23 35 28
         | 24 55 13 26
         | 20 25 46 3
         | 11 2 7 21
         | 48 10 15 50
    run: BSTART.VEC TSHL, U32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010 valid=8x4 repeat
         | 184320 0x06800000 32 0x30000000
         | 0x0b000000 0x14800000 172032 0x30000000
         | 0x01600000 0x28000000 262144 296
         | 18432 60 5504 6291456
         | 1703936 54272 1572864 8126464
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 | 53 33 28 42 6 49, U#1: U16 pe_mask=0001 | 19 29 57 17 30 15}}
    run: BSTART.VEC TSHL, U16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0001 pad=0 | 424 8192 14336 84 32768 32768}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 | -27 | -56 | -30 | -18 | -15 | -27, U#1: S16 pe_mask=1100 | -20 | -55 | -21 | -52 | 3 | -20}}
    run: BSTART.VEC TSHL, S16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 | 20480 | -28672 | 4096 | -8192 | -120 | 20480}}
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x33 repeat | 32 3 5 29 39 46 43 | 42 50 31 35 25 24 15
        U#1: U16 pe_mask=1110 valid=2x33 repeat | 26 47 16 22 7 41 39 | 38 15 32 45 59 24 56
    run: BSTART.VEC TSHL, U16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1110 valid=2x33 repeat pad=0
         | 32768 32768 5 1856 4992 23552 5504
         | 2688 0 31 24576 51200 6144 3840
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 valid=1x67 repeat | 59 18 43 14 38 -15 42, U#1: S16 pe_mask=1000 valid=1x67 repeat | -45 9 36 49 31 -6 -59}}
    run: BSTART.VEC TSHL, S16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=1x67 repeat pad=32767 | 472 9216 688 28 0 -15360 1344}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 valid=2x131 repeat | 10 16 6 20 38 48 5 | 21 37 58 45 11 23 19, U#1: U16 valid=2x131 repeat | 35 57 14 13 18 16 53 | 21 15 46 48 58 51 59}}
    run: BSTART.VEC TSHL, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=2x131 repeat
         | 80 8192 32768 32768 152 48 160
         | 672 32768 32768 45 11264 184 38912
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=131x2 repeat | -20 44 | 55 -34 | 28 14 | 57 22 | -38 -36
        U#1: S16 pe_mask=0100 valid=131x2 repeat | -38 42 | -34 -7 | -58 55 | 6 -51 | -43 -25
    run: BSTART.VEC TSHL, S16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0100 valid=131x2 repeat pad=0
         | -20480 -20480
         | -16384 -17408
         | 1792 1792
         | 3648 -16384
         | -1216 -4608
  - name: an odd shape in wide rows, in U16
    given:
      tiles:
        T#1: U16 shape=4x32 pe_mask=1000 | 58 7 4 24 25 | 9 40 22 29 6 | 14 45 39 11 12
        U#1: U16 shape=4x32 pe_mask=1000 | 36 34 28 4 9 | 44 38 51 47 55 | 29 45 3 5 26
    run: BSTART.VEC TSHL, U16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16 shape=4x32 pe_mask=1000 pad=65535
         | 928 28 16384 384 12800
         | 36864 2560 176 32768 768
         | 49152 40960 312 352 12288
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=16x4 repeat
         | 21 58 31 17
         | 22 24 -29 38
         | -2 50 -48 -57
         | -15 -44 32 20
         | -14 59 7 6
        U#1: S16 pe_mask=0001 valid=16x4 repeat
         | 48 -19 -25 5
         | -38 3 -29 -35
         | 39 58 15 53
         | 30 -36 32 45
         | 24 -18 43 34
    run: BSTART.VEC TSHL, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0001 valid=16x4 repeat
         | 21 16384 3968 544
         | 22528 192 -232 -16384
         | -256 -14336 0 -1824
         | 16384 16384 32 -32768
         | -3584 -16384 14336 24
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 33 26 14 46 19 44 57 | 51 34 13 15 17 11 39, U#1: U8 valid=2x1031 repeat | 17 38 18 30 57 31 15 | 51 34 45 7 6 54 33}}
    run: BSTART.VEC TSHL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 66 128 56 128 38 0 128 | 152 136 160 128 64 192 78}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 4 | 40 | 6 | 54 | 11, U#1: U16 valid=1031x1 repeat | 55 | 27 | 51 | 58 | 34}}
    run: BSTART.VEC TSHL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 512 | 16384 | 48 | 55296 | 44}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | 42 -17 -12 40 36 4 -16
         | 6 -23 38 33 22 46 -30
         | -2 43 -20 -44 -56 45 54
         | 14 29 -49 15 -31 47 13
         | 25 26 -3 27 -24 55 -59
        U#1: S16 valid=37x43 repeat
         | 42 29 -53 -56 -49 -2 35
         | -17 -41 6 -10 50 20 27
         | 54 -7 -39 -36 -57 34 19
         | 46 -12 16 -58 30 31 37
         | 28 -21 -33 15 -11 48 -52
    run: BSTART.VEC TSHL, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=37x43 repeat
         | -22528 -8192 -24576 10240 0 0 -128
         | 0 -2944 2432 2112 88 736 4096
         | -128 22016 -10240 16384 -7168 180 432
         | -32768 464 -49 960 16384 -32768 416
         | -28672 -12288 -32768 -32768 -768 55 20480
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | -51 -27 -36 44 -11 40 -45
         | -37 31 -12 34 17 56 -5
         | 35 41 15 -20 -2 54 18
         | -49 24 21 -46 30 57 -43
         | 52 8 -10 58 -42 -28 39
        U#1: S32 valid=16x128 repeat
         | -17 -29 -53 -16 19 -56 25
         | -22 9 46 24 36 54 -52
         | 35 -55 -47 15 -34 -20 21
         | -41 11 -3 26 51 -13 -42
         | 49 -40 27 -39 43 -14 7
    run: BSTART.VEC TSHL, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=16x128 repeat
         | 0xffe68000 -216 -73728 2883584 0xffa80000 10240 0xa6000000
         | -37888 15872 -196608 0x22000000 272 0x0e000000 -20480
         | 280 20992 1966080 -655360 0x80000000 221184 0x02400000
         | 0xe7800000 49152 0xa0000000 0x48000000 0x00f00000 0x01c80000 0xf5400000
         | 6815744 0x08000000 0xb0000000 0x74000000 -86016 0xff900000 4992
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | -34 -52 -27 -53 8 58 31
         | -3 20 11 19 -44 22 42
         | -48 -29 5 43 45 16 -40
         | 56 28 49 -57 6 7 23
         | 18 12 -15 55 17 -2 4
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | -34 52 37 20 -14 44 56
         | 6 28 -23 7 58 29 38
         | 47 39 -51 -32 -15 54 -25
         | 3 48 -2 -36 -8 -42 -19
         | -26 -5 50 55 40 10 30
    run: BSTART.VEC TSHL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | 0x80000000 0xfcc00000 -864 0xfcb00000 2097152 237568 0x1f000000
         | -192 0x40000000 5632 2432 0x50000000 0xc0000000 2688
         | 0xffe80000 -3712 40960 43 5898240 0x04000000 -5120
         | 448 1835008 0x40000000 0x70000000 0x06000000 0x01c00000 188416
         | 1152 0x60000000 0xffc40000 0x1b800000 4352 -2048 0
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 29 35 15 | 20 -42 49
        U#1: S16 | -57 49 -44 | 26 9 -25
      pes:
        1: {tiles: {T#1: S16 | 43 -23 -3 | 37 -40 -7, U#1: S16 | 37 -19 -9 | 30 56 -23}}
        2: {tiles: {T#1: S16 | -48 -3 19 | 45 -34 -10, U#1: S16 | -21 41 20 | -11 -2 -56}}
        3: {tiles: {T#1: S16 | -27 -53 39 | 31 -54 -22, U#1: S16 | -19 -31 9 | 35 6 38}}
    expect:
      tiles:
        M#1: S16 | 3712 70 240 | 20480 -21504 6272
      pes:
        1: {tiles: {M#1: S16 | 1376 8192 -384 | 16384 -10240 -3584}}
        2: {tiles: {M#1: S16 | -32768 -1536 304 | 1440 -32768 -2560}}
        3: {tiles: {M#1: S16 | -24576 -106 19968 | 248 -3456 -1408}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -13 -37 -17 | -10 -50 35
        U#1: S16 | -23 -49 54 | 17 -45 20
      pes:
        1: {tiles: {T#1: S16 | 30 50 -3 | -22 -42 33, U#1: S16 | 34 13 -29 | -47 -18 3}}
        2: {tiles: {T#1: S16 | 39 -24 -6 | -57 32 16, U#1: S16 | -36 15 37 | 2 38 -45}}
        3: {tiles: {T#1: S16 | -26 -51 41 | 48 -55 2, U#1: S16 | 25 15 44 | 13 -55 -53}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -13312 -32768 -28672 | 0 -28160 4096}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 20 -31 -55 | -51 34 -22, T#2: S16 | -38 28 -50 | -59 7 -46}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 20480 4096 16384 | -1632 4352 -88}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -38 28 -50 | -59 7 -46}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 20 -31 -55 | -51 34 -22, U#1: S16 | -38 28 -50 | -59 7 -46}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 320 -62 -28160 | -24576 136 -22528}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | -43, U#1: S16 | 43}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -22528}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | 36 -24 -45 25, U#1: S16 | 59 -53 -47 -31}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 8192 16384 -90 50}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | 11 17 -47 | -42 50 -16, U#1: S16 | -39 49 16 | -45 -27 12}}
    run: BSTART.VEC TSHL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 5632 34 -47 | -336 1600 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 22 -55 32 | 33 -31 -36, U#1: S16 layout=ColumnMajor | 15 45 -17 | -31 -28 -38}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 22 -55 32 | 33 -31 -36, U#1: S16 | 15 45 -17 | -31 -28 -38}}
    run: *run5
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 1 1 0, U#1: U8 | 23 58 50 | 53 22 5}}
    run: *run6
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 51 56 15 | 57 49 46, U#1: PRED shape=32x4 | 1 0 0 | 1 0 1}}
    run: *run6
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 22 -55 32 | 33 -31 -36, U#1: S16 | 15 45 -17 | -31 -28 -38}}
    run: BSTART.VEC TSHL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -18 27 42 | 25 22 15, U#1: S16 pad=1 | 2 55 8 | 39 14 10}}
    expect: {tiles: {M#1: S16 | -72 3456 10752 | 3200 -32768 15360}}
