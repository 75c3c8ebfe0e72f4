id: AVS-TILE-TXOR-RULES-001
summary: "TXOR: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TXOR
origin: avs fill, with the model's results
run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -48 -45 -28 | -14 -47 -56, U#1: S16 | 22 59 -31 | -4 -13 9}}
  expect: {tiles: {M#1: S16 | -58 -24 5 | 14 34 -63}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfe5f6d6c41c87ba1, GLOBAL_PTR: 0xb8a15ba5d16f1407}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1c902ab1accf1586, ETEMP_ACR0: 0xc455b372f5293e3, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -58 -24 5 | 14 34 -63}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 17, U#1: S16 | -6 -8 45 | 18 50 49}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 17 -34 19 | -26 39 -7, U#1: S16 shape=16x4 | -6}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -25, U#1: S64 | -16}}
    run: BSTART.VEC TXOR, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -58, U#1: S32 | -45}}
    run: BSTART.VEC TXOR, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 7, U#1: S16 | 5}}
    run: BSTART.VEC TXOR, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 2, U#1: S8 | 21}}
    run: BSTART.VEC TXOR, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 15, U#1: U64 | 20}}
    run: BSTART.VEC TXOR, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 37, U#1: U32 | 39}}
    run: BSTART.VEC TXOR, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 21, U#1: U16 | 44}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 33, U#1: U8 | 26}}
    run: BSTART.VEC TXOR, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 23 -49 -29 | 21 -38 -57, U#1: S16 | -31 -35 57 | -55 -56 14}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U8
    given: {tiles: {U#1: U8 | 2 11 29 | 59 22 45}}
    run: &run1 BSTART.VEC TXOR, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S64
    given: {tiles: {T#1: S64 | 57 -30 41 | 52 -51 -5}}
    run: &run2 BSTART.VEC TXOR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 44 39 8 | 2 15 _, U#1: U32 | 51 14 34 | 40 42 7}}
    run: &run3 BSTART.VEC TXOR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 26 46 18 | 44 36 51, U#1: U16 | 43 16 45 | 13 52 _}}
    run: &run4 BSTART.VEC TXOR, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S16
    given: {tiles: {T#1: S16 layout=ColumnMajor | 26 54 38 | -59 35 23, U#1: S16 | -37 44 54 | 33 -28 -58}}
  - name: the second source by columns, in U32
    given: {tiles: {T#1: U32 | 24 38 9 | 54 29 33, U#1: U32 layout=ColumnMajor | 6 40 19 | 18 9 20}}
    run: *run3
  - name: the first source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 layout=NZ | 25 2 33 | 4 54 28, U#1: U16 | 57 38 33 | 14 10 58}}
    run: *run4
  - name: the second source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 | 20 45 24 | 4 49 22, U#1: U64 layout=NZ | 18 22 5 | 28 17 12}}
    run: &run5 BSTART.VEC TXOR, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: S16 | 43 -30 -4 | -27 36 48, U#1: U64 | 45 38 18 | 19 50 57}}
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 2.8e-44 7.3e-44 3.1e-44 | 5.9e-44 1.3e-44 6.9e-44, U#1: U32 | 26 9 23 | 55 24 11}}
    run: *run3
  - name: the second source of another type, in S16
    breaks: destination-keeps-type
    given: {tiles: {U#1: FP16 | 0xffdb 0xffe3 3.1e-6 | 0xfff4 0xffca 8e-7}}
  - name: the first source with another valid row, in U64
    given: {tiles: {T#1: U64 | 48 19 3 | 46 56 33 | 46 56 33}}
    run: *run5
  - name: the second source with another valid row, in U8
    given: {tiles: {T#1: U8 | 30 7 25 | 44 23 55, U#1: U8 | 59 57 9 | 26 55 19 | 26 55 19}}
    run: *run1
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | -35 40 17 17 | 38 10 -30 -30, U#1: S8 | -30 28 37 | 32 -15 24}}
    run: BSTART.VEC TXOR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in S64
    given: {tiles: {T#1: S64 | 2 -16 -17 | 18 -44 55, U#1: S64 | -33 -17 -40 -40 | -54 -24 51 51}}
    run: *run2
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | 55 35 | 38 53, U#1: S32 | 35 50 -39 | 46 37 13}}
    run: BSTART.VEC TXOR, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in U16
    given: {tiles: {T#1: U16 | 24 10 30 | 53 5 41, U#1: U16 shape=16x4 pad=1 | 30 26 | 25 10}}
    run: *run4
  - name: the first source with more physical columns, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 shape=8x8 | 20 52 22 | 42 9 49, U#1: U32 | 26 9 23 | 55 24 11}}
    run: *run3
  - name: the second source with more physical columns, in S16
    breaks: destination-keeps-shape
    given: {tiles: {U#1: S16 shape=16x8 | -37 -29 52 | -12 -54 13}}
  - name: the first source with more physical rows, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 shape=8x4 | 48 19 3 | 46 56 33}}
    run: *run5
  - name: the second source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 | 30 7 25 | 44 23 55, U#1: U8 shape=64x4 | 59 57 9 | 26 55 19}}
    run: *run1
  - name: LB0 of one more, in S64
    given: {tiles: {T#1: S64 | 2 -16 -17 | 18 -44 55, U#1: S64 | -33 -17 -40 | -54 -24 51}}
    run: BSTART.VEC TXOR, S64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U16
    given: {tiles: {T#1: U16 | 24 10 30 | 53 5 41, U#1: U16 | 30 26 34 | 25 10 37}}
    run: BSTART.VEC TXOR, U16; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S16
    given: {tiles: {U#1: S16 | -37 -29 52 | -12 -54 13}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U64
    given: {tiles: {T#1: U64 | 48 19 3 | 46 56 33}}
    run: BSTART.VEC TXOR, U64; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {tiles: {T#1: U8 | 30 7 25 | 44 23 55, U#1: U8 | 59 57 9 | 26 55 19}}
    run: BSTART.VEC TXOR, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 | 55 35 -19 | 38 53 16, U#1: S32 | 35 50 -39 | 46 37 13}}
    run: BSTART.VEC TXOR, S32; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=2x128 | -23 -18 48 | 4 50 40, U#1: S16 shape=2x128 | 3 -38 8 | -43 -23 -5}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -22 45 -3 | -13 5 -46, U#1: S16 | -49 29 -59 | -33 -24 13}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TXOR, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -37 -42 10 | 32 -28 -59, U#1: S16 | -12 -46 42 | -32 58 -25}}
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
    expect: {tiles: {M#1: S16 | 47 4 32 | -64 -34 34}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 36 -11, U#1: S16 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -55 -4}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 36 -11, U#1: S16 shape=128x2 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -55 -4}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 36 -11, M#1: S16 shape=256x2 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -55 -4}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 36 -11, N#1: S16 shape=1024x2 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -55 -4}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -19 9, N#1: S16 shape=2048x2 pe_mask=1000 | 36 -11}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -55 -4}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 36 -11, U#1: S16 shape=4096x2 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -55 -4}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 36 -11, M#1: S16 shape=8192x2 pe_mask=1000 | -19 9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -55 -4}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given: {tiles: {T#1: S16 | 12, U#1: S16 | -13}}
    run: BSTART.VEC TXOR, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -1}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 | 41 55 5 18 54 39, U#1: U16 pe_mask=1100 | 45 34 9 16 57 23}}
    run: BSTART.VEC TXOR, U16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 pad=65535 | 4 21 12 2 15 48}}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=2x19 repeat | -59 27 46 14 -44 35 58 | -34 15 2 -39 -23 7 -28
        U#1: S16 pe_mask=1000 valid=2x19 repeat | 28 -18 -57 47 34 -31 -32 | 33 21 7 -54 -13 -4 -49
    run: BSTART.VEC TXOR, S16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=2x19 repeat pad=0 | -39 -11 -23 33 -10 -62 -38 | -1 26 5 19 26 -5 43}}
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x33 repeat | 40 20 51 49 19 27 48 | 21 58 53 38 4 59 35
        U#1: U16 pe_mask=1110 valid=2x33 repeat | 13 2 19 27 55 26 43 | 29 23 17 20 7 35 21
    run: BSTART.VEC TXOR, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x33 repeat pad=0 | 37 22 32 42 36 1 27 | 8 45 36 50 3 24 54}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=2x131 repeat | 43 6 57 41 38 22 24 | 39 46 28 25 16 13 44
        U#1: U16 pe_mask=0100 valid=2x131 repeat | 41 35 51 58 27 36 55 | 46 50 24 43 29 44 17
    run: BSTART.VEC TXOR, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x131 repeat | 2 37 10 19 61 50 47 | 9 28 4 50 13 33 61}}
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=19x2 repeat | -56 -57 | -20 -33 | 25 -8 | 7 31 | 10 -15
        U#1: S16 pe_mask=0010 valid=19x2 repeat | 5 -20 | -14 -52 | -33 25 | -29 -40 | 18 -8
    run: BSTART.VEC TXOR, S16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=19x2 repeat pad=32767 | -51 43 | 30 19 | -58 -31 | -28 -57 | 24 9}}
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0001 valid=131x2 repeat | 34 12 | 4 48 | 52 6 | 29 27 | 50 32
        U#1: U16 pe_mask=0001 valid=131x2 repeat | 41 42 | 23 11 | 7 6 | 34 43 | 25 12
    run: BSTART.VEC TXOR, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0001 valid=131x2 repeat pad=0 | 11 38 | 19 59 | 51 0 | 63 48 | 43 44}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=16x4 repeat
         | -40 37 -15 -22
         | -41 14 58 -5
         | -53 -20 33 44
         | 30 -6 -9 -35
         | -54 38 -16 19
        U#1: S16 pe_mask=1110 valid=16x4 repeat
         | 17 -26 37 -6
         | 40 -51 52 28
         | -48 5 -54 20
         | -30 49 16 -50
         | -11 -24 56 39
    run: BSTART.VEC TXOR, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=16x4 repeat
         | -55 -61 -44 16
         | -1 -61 14 -25
         | 27 -23 -21 56
         | -4 -53 -25 19
         | 63 -50 -56 52
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 | 33, U#1: U64 pe_mask=0100 | 6}}
    run: BSTART.VEC TXOR, U64; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 pad=0 | 39}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=3x9 repeat
         | -44 59 17 -30 -37 23 31
         | 5 45 -16 18 40 -15 -47
         | 33 46 51 10 50 9 -7
        U#1: S64 pe_mask=0010 valid=3x9 repeat
         | 57 38 5 21 47 -39 -23
         | -46 41 -49 -25 35 24 50
         | 51 17 34 27 14 -28 -55
    run: BSTART.VEC TXOR, S64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0010 valid=3x9 repeat
         | -19 29 20 -9 -12 -50 -10
         | -41 4 63 -11 11 -23 -29
         | 18 63 17 17 60 -19 48
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0001 valid=2x19 repeat | 20 17 -49 -35 -47 -59 50 | 45 48 57 -30 -22 -37 -44
        U#1: S64 pe_mask=0001 valid=2x19 repeat | 48 -55 -41 -51 -58 47 57 | -23 -49 -28 -26 30 15 38
    run: BSTART.VEC TXOR, S64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=2x19 repeat pad=0x7fffffffffffffff | 36 -40 24 16 23 -22 11 | -60 -1 -35 4 -12 -44 -14}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 valid=2x33 repeat | 21 35 12 26 41 44 36 | 14 31 17 4 48 39 13, U#1: U64 valid=2x33 repeat | 25 12 8 24 44 5 17 | 27 4 13 34 47 52 42}}
    run: BSTART.VEC TXOR, U64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=2x33 repeat pad=0 | 12 47 4 2 5 41 53 | 21 27 28 38 31 19 39}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat | -56 -51 -39 -18 5 -16 -43, U#1: S64 pe_mask=1100 valid=1x131 repeat | -3 2 15 10 -14 -29 -9}}
    run: BSTART.VEC TXOR, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=1x131 repeat pad=0x8000000000000000 | 53 -49 -42 -28 -9 19 34}}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=19x2 repeat | 32 34 | 17 21 | 15 5 | 11 18 | 33 50
        U#1: U64 pe_mask=1000 valid=19x2 repeat | 16 50 | 31 56 | 8 52 | 38 13 | 20 19
    run: BSTART.VEC TXOR, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=19x2 repeat | 48 16 | 14 45 | 7 49 | 45 31 | 53 33}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=131x1 repeat | 5 | 56 | 11 | 12 | 42, U#1: U64 pe_mask=1110 valid=131x1 repeat | 22 | 31 | 6 | 32 | 24}}
    run: BSTART.VEC TXOR, U64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=131x1 repeat pad=0xffffffffffffffff | 19 | 39 | 13 | 44 | 50}}
  - name: no padding, in S64
    given: {tiles: {T#1: S64 | -3 39 -45 54 | 57 -36 -2 -31 | -38 -22 10 58 | -4 40 5 41, U#1: S64 | 35 49 50 10 | 24 28 3 -44 | 45 -48 -52 -7 | 36 -42 -40 -34}}
    run: BSTART.VEC TXOR, S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | -34 22 -31 60
         | 33 -64 -3 53
         | -9 58 -58 -61
         | -40 -2 -35 -9
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | 8 | -52 | -48 | 28 | -50 | 8, U#1: S8 pe_mask=0001 | -8 | -10 | 17 | -24 | -6 | -8}}
    run: BSTART.VEC TXOR, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 | -16 | 58 | -63 | -12 | 52 | -16}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=3x9 repeat
         | 46 2 27 50 9 26 36
         | 23 54 53 11 42 31 14
         | 22 5 37 18 4 17 29
        U#1: U8 pe_mask=1000 valid=3x9 repeat
         | 44 47 59 33 39 9 40
         | 16 37 2 30 14 19 31
         | 52 20 15 24 38 48 32
    run: BSTART.VEC TXOR, U8; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1000 valid=3x9 repeat pad=0
         | 2 45 32 19 46 19 12
         | 7 19 55 21 36 12 17
         | 34 17 42 10 34 33 61
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=2x33 repeat | 21 16 29 8 43 4 44 | 19 27 33 51 36 53 50
        U#1: U8 pe_mask=0100 valid=2x33 repeat | 35 38 12 34 4 32 48 | 33 10 40 6 18 42 31
    run: BSTART.VEC TXOR, U8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=2x33 repeat pad=255 | 54 54 17 42 47 36 28 | 50 17 9 53 54 31 45}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 valid=1x67 repeat | 4 -58 28 29 56 -25 -41, U#1: S8 pe_mask=0010 valid=1x67 repeat | 32 33 43 2 -46 52 56}}
    run: BSTART.VEC TXOR, S8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 valid=1x67 repeat pad=-128 | 36 -25 55 31 -22 -45 -17}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=2x131 repeat | 7 3 -54 -58 35 46 50 | 9 56 -30 -37 -24 22 59
        U#1: S8 pe_mask=1110 valid=2x131 repeat | -37 48 17 52 18 -2 -51 | -59 46 5 30 -22 26 23
    run: BSTART.VEC TXOR, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=2x131 repeat pad=0 | -36 51 -37 -14 49 -48 -1 | -52 22 -25 -59 2 12 44}}
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=131x2 repeat | 3 16 | 54 27 | 30 39 | 26 52 | 22 15
        U#1: U8 pe_mask=1100 valid=131x2 repeat | 49 4 | 7 26 | 38 46 | 45 22 | 53 57
    run: BSTART.VEC TXOR, U8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=131x2 repeat | 50 20 | 49 1 | 56 9 | 55 34 | 35 54}}
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1: S8 shape=4x32 | 14 47 -51 -2 -58 | -24 28 -4 -48 -13 | 9 -59 20 43 -30
        U#1: S8 shape=4x32 | -47 48 59 -46 -4 | -19 -43 -10 2 -41 | -57 42 23 7 -21
    run: BSTART.VEC TXOR, S8; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pad=127 | -33 31 -10 44 58 | 5 -55 10 -46 36 | -50 -17 3 44 9}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=32x4 repeat
         | 5 9 38 31
         | 22 32 51 54
         | 8 48 15 36
         | 49 34 17 46
         | 41 52 44 42
        U#1: U8 pe_mask=0001 valid=32x4 repeat
         | 20 46 19 18
         | 57 13 21 47
         | 30 50 31 32
         | 22 37 58 40
         | 52 38 53 41
    run: BSTART.VEC TXOR, U8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0001 valid=32x4 repeat
         | 17 39 53 13
         | 47 45 38 25
         | 22 2 16 4
         | 39 7 43 6
         | 29 18 25 3
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 44 26 13 10 57 55, U#1: U32 pe_mask=1000 | 22 40 29 59 28 43}}
    run: BSTART.VEC TXOR, U32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 | 58 50 16 49 37 28}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 | 36 | -52 | -43 | 24 | -22 | 36, U#1: S32 pe_mask=0010 | -9 | 16 | 35 | 25 | 21 | -9}}
    run: BSTART.VEC TXOR, S32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 pad=0 | -45 | -36 | -10 | 1 | -1 | -45}}
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=2x33 repeat | 32 45 2 19 58 33 11 | 9 53 48 21 3 38 36
        U#1: U32 pe_mask=1100 valid=2x33 repeat | 42 20 33 46 8 36 15 | 57 14 58 23 31 45 49
    run: BSTART.VEC TXOR, U32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=2x33 repeat pad=0 | 10 57 35 61 50 5 4 | 48 59 10 2 28 11 21}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x67 repeat | 13 51 19 48 -33 -47 39, U#1: S32 pe_mask=0100 valid=1x67 repeat | 6 9 21 -34 -41 22 39}}
    run: BSTART.VEC TXOR, S32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0100 valid=1x67 repeat pad=0x7fffffff | 11 58 6 -18 8 -57 0}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x131 repeat | 10 27 14 40 23 53 43, U#1: U32 pe_mask=0010 valid=1x131 repeat | 39 41 56 24 31 49 36}}
    run: BSTART.VEC TXOR, U32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 valid=1x131 repeat pad=0xffffffff | 45 50 54 48 8 4 15}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 valid=131x1 repeat | 42 | -57 | 23 | 10 | 27, U#1: S32 valid=131x1 repeat | -8 | -48 | -38 | 40 | -41}}
    run: BSTART.VEC TXOR, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 valid=131x1 repeat pad=0x80000000 | -46 | 23 | -51 | 34 | -52}}
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1: U32 shape=4x32 pe_mask=1110 | 21 17 10 25 47 | 32 23 36 45 6 | 19 8 40 26 49
        U#1: U32 shape=4x32 pe_mask=1110 | 39 41 9 31 34 | 46 54 42 16 36 | 8 50 17 7 59
    run: BSTART.VEC TXOR, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=4x32 pe_mask=1110 pad=0 | 50 56 3 6 13 | 14 33 14 61 34 | 27 58 57 29 10}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=8x4 repeat
         | 46 -54 -56 51
         | 39 34 -4 9
         | 21 25 36 -31
         | -30 -38 53 6
         | 33 -49 22 45
        U#1: S32 pe_mask=1000 valid=8x4 repeat
         | -46 29 31 16
         | 54 21 -6 44
         | -45 -41 -24 28
         | 12 19 -4 48
         | 57 2 -15 -13
    run: BSTART.VEC TXOR, S32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=8x4 repeat
         | -4 -41 -41 35
         | 17 55 6 37
         | -58 -50 -52 -3
         | -18 -55 -55 54
         | 24 -51 -25 -34
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 54 57 40 26 53 29 37 | 52 14 31 50 12 11 10, U#1: U8 valid=2x1031 repeat | 31 5 57 45 16 58 36 | 53 21 11 54 50 14 8}}
    run: BSTART.VEC TXOR, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 41 60 17 55 37 39 1 | 1 27 20 4 62 5 2}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 21 | 23 | 20 | 47 | 5, U#1: U16 valid=1031x1 repeat | 45 | 26 | 34 | 28 | 17}}
    run: BSTART.VEC TXOR, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 56 | 13 | 54 | 51 | 20}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | -54 -22 -23 8 21 -19 -34
         | 5 27 49 -20 -58 -41 33
         | 36 45 -53 11 4 -10 -59
         | 38 57 -52 28 31 2 -43
         | 32 7 14 13 44 51 56
        U#1: S16 valid=37x43 repeat
         | -20 21 -54 14 5 -34 15
         | -25 38 9 -44 48 -27 -47
         | -46 -55 7 -26 -28 -58 -59
         | 52 40 -31 16 -32 -4 -24
         | -8 3 43 53 50 -23 -42
    run: BSTART.VEC TXOR, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=37x43 repeat
         | 38 -1 35 6 16 51 -47
         | -30 61 56 56 -10 50 -16
         | -10 -28 -52 -19 -32 48 0
         | 18 17 45 12 -1 -2 61
         | -40 4 37 56 30 -38 -18
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | 8 -31 4 34 -49 -58 2
         | -25 -18 50 -12 -56 -32 -59
         | 53 47 -13 -3 -54 -10 19
         | -26 9 -39 17 -5 46 15
         | 57 40 7 33 28 6 52
        U#1: S32 valid=16x128 repeat
         | -55 -16 20 52 -53 25 48
         | 37 -39 -4 -15 29 -59 -56
         | -17 -51 7 -46 42 11 -12
         | 58 2 10 35 45 5 23
         | 41 44 -8 14 -34 -33 -30
    run: BSTART.VEC TXOR, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=16x128 repeat
         | -63 17 16 22 4 -33 50
         | -62 55 -50 5 -43 37 13
         | -38 -30 -12 47 -32 -3 -25
         | -36 11 -45 50 -42 43 24
         | 16 4 -1 47 -62 -39 -42
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | 13 -2 43 -57 -48 -44 21
         | -37 58 26 56 30 -3 33
         | -36 -7 -23 -40 -51 32 -14
         | -15 39 -6 46 -59 -8 -16
         | -17 -18 -5 45 -10 -35 25
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | 3 8 -51 -34 -18 22 -52
         | -25 13 40 -50 53 -9 57
         | -23 -31 -24 -27 -47 5 -48
         | 54 19 -35 30 2 -49 -44
         | 58 6 17 -4 43 45 36
    run: BSTART.VEC TXOR, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 14 -10 -26 25 62 -62 -39
         | 60 55 50 -10 43 10 24
         | 53 24 1 61 28 37 34
         | -57 52 39 48 -57 55 36
         | -43 -24 -22 -47 -35 -16 61
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -48 -47 -27 | -26 4 -42
        U#1: S16 | -38 58 -8 | -41 4 42
      pes:
        1: {tiles: {T#1: S16 | -6 21 50 | -31 54 -27, U#1: S16 | -40 -34 30 | 26 -21 17}}
        2: {tiles: {T#1: S16 | -53 57 5 | 55 -41 3, U#1: S16 | 49 42 -21 | 45 29 22}}
        3: {tiles: {T#1: S16 | 24 15 -12 | 36 35 48, U#1: S16 | 34 -9 46 | 28 -25 -36}}
    expect:
      tiles:
        M#1: S16 | 10 -21 29 | 49 0 -4
      pes:
        1: {tiles: {M#1: S16 | 34 -53 44 | -5 -35 -12}}
        2: {tiles: {M#1: S16 | -6 19 -18 | 26 -54 21}}
        3: {tiles: {M#1: S16 | 58 -8 -38 | 56 -60 -20}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 48 14 -6 | 45 -16 43
        U#1: S16 | 42 12 18 | 23 -56 -58
      pes:
        1: {tiles: {T#1: S16 | -32 58 28 | 5 -48 59, U#1: S16 | 22 28 19 | -51 45 23}}
        2: {tiles: {T#1: S16 | 36 -52 -43 | -50 -2 54, U#1: S16 | 41 30 -44 | 54 9 -15}}
        3: {tiles: {T#1: S16 | -26 30 -56 | -2 -49 -39, U#1: S16 | 48 38 -4 | 16 25 -21}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -10 38 15 | -56 -3 44}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -22 -41 58 | -6 -30 2, T#2: S16 | 8 -35 -23 | -54 4 -30}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -30 10 -45 | 48 -26 -32}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 8 -35 -23 | -54 4 -30}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -22 -41 58 | -6 -30 2, U#1: S16 | 8 -35 -23 | -54 4 -30}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 0 | 0 0 0}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | -21, U#1: S16 | -43}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 62}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | 52 -48 54 25, U#1: S16 | -28 36 -10 13}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -48 -12 -64 20}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | 10 -50 55 | -8 -23 25, U#1: S16 | 18 -19 6 | 34 50 14}}
    run: BSTART.VEC TXOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 24 35 49 | -38 -37 23}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -18 7 -50 | -53 44 6, U#1: S16 layout=ColumnMajor | -35 8 -43 | 10 -48 -54}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -18 7 -50 | -53 44 6, U#1: S16 | -35 8 -43 | 10 -48 -54}}
    run: *run4
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 1 1 1, U#1: U8 | 16 57 13 | 41 52 15}}
    run: *run1
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 30 8 23 | 51 29 37, U#1: PRED shape=32x4 | 0 1 1 | 1 0 1}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | -18 7 -50 | -53 44 6, U#1: S16 | -35 8 -43 | 10 -48 -54}}
    run: BSTART.VEC TXOR, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -58 46 19 | -50 35 -17, U#1: S16 pad=1 | -45 32 -42 | 35 -27 58}}
    expect: {tiles: {M#1: S16 | 21 14 -59 | -19 -58 -43}}
