id: AVS-TILE-TXORS-RULES-001
summary: "TXORS: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TXORS
origin: avs fill, with the model's results
run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9ba8b1686bb50033, tiles: {T#1: S16 | 12 -28 16 | -31 37 -22}}
  expect: {tiles: {U#1: S16 | 63 -41 35 | -46 22 -39}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4a0f3c7650ae8b34, GLOBAL_PTR: 0x9f03c5a94945f9d9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb0a6422313a54d53, ETEMP_ACR0: 0x28719c19369310f, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 63 -41 35 | -46 22 -39}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x7a068918b81fffe6, tiles: {T#1: S16 shape=16x4 | -37}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: -27, tiles: {T#1: S64 | 10}}
    run: BSTART.VEC TXORS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0xd49f6a2d00000037, tiles: {T#1: S32 | -54}}
    run: BSTART.VEC TXORS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0x5bcf523181e9ffd5, tiles: {T#1: S16 | -51}}
    run: BSTART.VEC TXORS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0x18ab23651d35edfd, tiles: {T#1: S8 | -6}}
    run: BSTART.VEC TXORS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 49, tiles: {T#1: U64 | 55}}
    run: BSTART.VEC TXORS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xc32dc3b100000039, tiles: {T#1: U32 | 3}}
    run: BSTART.VEC TXORS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xc4fdb490a6150030, tiles: {T#1: U16 | 57}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0xb06e137551fc7311, tiles: {T#1: U8 | 28}}
    run: BSTART.VEC TXORS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xdb64bb9c4857002d, tile_capacity: 512, tiles: {T#1: S16 | -7 35 3 | 50 -5 45}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
    given: {a0: 0x267e2584eef5ffd8}
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x1902b74250158ddd, tiles: {T#1: S8 | -13 9 38 | -22 2 _}}
    run: &run1 BSTART.VEC TXORS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S32
    breaks: source-row-major
    given: {a0: 0xe9fe0acd0000002f, tiles: {T#1: S32 layout=ColumnMajor | -55 -20 -3 | -31 -9 14}}
    run: BSTART.VEC TXORS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {a0: 0x12345c9a92c825d4, tiles: {T#1: S8 layout=NZ | 53 -34 27 | 17 10 29}}
    run: *run1
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 3}
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given: {a0: 0xbefd350fd8b58f38, tiles: {T#1: HiF8 | 0.375 3.5 0.5 | 0.15625 2e-5 8e-6}}
    run: &run2 BSTART.VEC TXORS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in U64
    given: {tiles: {T#1: U64 | 13 8 12 | 11 30 45 | 11 30 45}}
    run: BSTART.VEC TXORS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {a0: 0xbdabf9caf1cb0002, tiles: {T#1: S16 | 43 8 44 44 | 12 25 -26 -26}}
  - name: the first source with a valid column fewer, in S8
    given: {a0: 0xf88e2292cc7b9513, tiles: {T#1: S8 shape=32x4 pad=1 | -50 -12 | 54 -15}}
    run: *run1
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {a0: 0xb466b8a700000014, tiles: {T#1: U32 shape=8x8 | 55 27 3 | 17 52 25}}
    run: BSTART.VEC TXORS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {a0: 13, tiles: {T#1: S64 shape=8x4 | -27 -55 -47 | 25 12 6}}
    run: BSTART.VEC TXORS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {a0: 0xd90905cadceb0024, tiles: {T#1: U16 | 54 55 20 | 47 46 33}}
    run: BSTART.VEC TXORS, U16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {a0: 0x2409c795fffffff5, tiles: {T#1: S32 | -34 12 -10 | -40 25 53}}
    run: BSTART.VEC TXORS, S32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U64
    given: {tiles: {T#1: U64 | 13 8 12 | 11 30 45}}
    run: BSTART.VEC TXORS, U64; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {a0: 0xbdabf9caf1cb0002, tiles: {T#1: S16 | 43 8 44 | 12 25 -26}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {a0: 0xf88e2292cc7b9513, tiles: {T#1: S8 | -50 -12 -5 | 54 -15 -36}}
    run: BSTART.VEC TXORS, S8; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U32
    given: {a0: 0xb466b8a700000014, tiles: {T#1: U32 | 55 27 3 | 17 52 25}}
    run: BSTART.VEC TXORS, U32; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S64
    given: {a0: 13, tiles: {T#1: S64 | -27 -55 -47 | 25 12 6}}
    run: BSTART.VEC TXORS, S64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given: {a0: 0xbefd350fd8b58f38, tiles: {T#1: U8 | 52 22 24 | 58 7 6}}
    run: BSTART.VEC TXORS, U8; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 shape=2x128 | -35 -46 -50 | 7 -54 13}}
    run: BSTART.VEC TXORS, S64; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
  - name: no LB0, in S8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xf6a17b674cf90115, tiles: {T#1: S8 | -50 -47 -15 | -25 -24 -46}}
    run: BSTART.VEC TXORS, S8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {a0: 0xcf184ced90b90036, tiles: {T#1: U16 | 50 59 36 | 11 5 44}}
    run: BSTART.VEC TXORS, U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x2793743612a2ebf3, tiles: {T#1: S8 pad=0 | -40 41 -19}}
  cases:
  - name: S8 padded with Zero
    run: BSTART.VEC TXORS, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=0 | 43 -38 30}}
  - name: S8 padded with Max
    run: BSTART.VEC TXORS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 43 -38 30}}
  - name: S8 padded with Min
    run: BSTART.VEC TXORS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 43 -38 30}}
  - name: S8 padded with Null
    run: BSTART.VEC TXORS, S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 43 -38 30}}
  - name: S32 padded with Min
    given: {a0: 0xd289f2dfffffffa, tiles: {T#1: S32 pad=0 | 56 30 -57}}
    run: BSTART.VEC TXORS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | -62 -28 61}}
  - name: S64 padded with Max
    given: {a0: 37, tiles: {T#1: S64 pad=0x7fffffffffffffff | 19 -2 14}}
    run: BSTART.VEC TXORS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 54 -37 43}}
  - name: S16 padded with Min
    given: {a0: 0x4958b1087b8bffeb, tiles: {T#1: S16 pad=32767 | -35 55 -51}}
    run: BSTART.VEC TXORS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 54 -36 38}}
  - name: U64 padded with Max
    given: {a0: 17, tiles: {T#1: U64 pad=0 | 37 9 44}}
    run: BSTART.VEC TXORS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 52 24 61}}
  - name: U32 padded with Min
    given: {a0: 0xc1adb3d30000001a, tiles: {T#1: U32 pad=0 | 52 18 41}}
    run: BSTART.VEC TXORS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 46 8 51}}
  - name: U8 padded with Max
    given: {a0: 0x805672964b5c9933, tiles: {T#1: U8 pad=255 | 36 26 58}}
    run: BSTART.VEC TXORS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 23 41 9}}
  - name: U16 padded with Min
    given: {a0: 0x9e6f100e57050005, tiles: {T#1: U16 pad=0 | 10 12 33}}
    run: BSTART.VEC TXORS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 15 9 36}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x38633fcca429fff0}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 20 56 -58 | -18 12 53}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TXORS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x8bfbb0ba67d30025, tiles: {T#1: S16 | 10 39 -13 | -3 36 51}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1024}
    expect: {tiles: {U#1: S16 | 47 2 -42 | -40 1 22}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x5a1a497c470ffffb}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -24 -45}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -24 -45}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -24 -45}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -24 -45}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -24 -45}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -24 -45}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 19 40}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -24 -45}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given: {a0: 0xe3e520910000001d, tiles: {T#1: U32 pe_mask=1000 | 2}}
    run: BSTART.VEC TXORS, U32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 31}}
  - name: one row, in S32
    given: {a0: 0x5a85e7bdffffffcb, tiles: {T#1: S32 | -11 -25 -34 -48 15 37}}
    run: BSTART.VEC TXORS, S32; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 62 44 21 27 -60 -18}}
  - name: past 16 columns, in U32
    given: {a0: 0xbe1c4a130000002e, tiles: {T#1: U32 pe_mask=0100 valid=2x19 repeat | 59 5 35 48 22 15 47 | 20 41 52 26 51 39 25}}
    run: BSTART.VEC TXORS, U32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=2x19 repeat pad=0 | 21 43 13 30 56 33 1 | 58 7 26 52 29 9 55}}
  - name: past 32 columns, in S32
    given: {a0: 0x6df6bc55fffffff3, tiles: {T#1: S32 pe_mask=0010 valid=2x33 repeat | -16 -13 42 59 -24 -37 58 | -8 30 50 15 14 41 -19}}
    run: BSTART.VEC TXORS, S32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=2x33 repeat pad=0x80000000 | 3 0 -39 -56 27 40 -55 | 11 -19 -63 -4 -3 -38 30}}
  - name: past 128 columns, in U32
    given: {a0: 0xf0e7136d00000013, tiles: {T#1: U32 pe_mask=1100 valid=1x131 repeat | 26 46 35 20 19 51 28}}
    run: BSTART.VEC TXORS, U32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1x131 repeat pad=0 | 9 61 48 7 0 32 15}}
  - name: past 16 rows, in S32
    given: {a0: 0x2dfafccbffffffe7, tiles: {T#1: S32 pe_mask=0001 valid=19x2 repeat | -9 -32 | -20 34 | -38 43 | 19 -48 | 4 59}}
    run: BSTART.VEC TXORS, S32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=19x2 repeat pad=0 | 16 7 | 11 -59 | 61 -52 | -12 55 | -29 -36}}
  - name: past 128 rows, in U32
    given: {a0: 0xf335602b00000031, tiles: {T#1: U32 pe_mask=1110 valid=131x1 repeat | 38 | 23 | 24 | 6 | 48}}
    run: BSTART.VEC TXORS, U32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=131x1 repeat pad=0xffffffff | 23 | 38 | 41 | 55 | 1}}
  - name: no padding, in S32
    given:
      a0: 0x6b0349fffffffff4
      tiles:
        T#1: S32 pe_mask=1000 valid=8x4 repeat
         | 20 -30 45 -54
         | 8 -19 13 32
         | 15 -23 48 40
         | 42 2 -58 -34
         | -43 -12 -52 -11
    run: BSTART.VEC TXORS, S32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1000 valid=8x4 repeat
         | -32 22 -39 62
         | -4 25 -7 -44
         | -5 29 -60 -36
         | -34 -10 50 42
         | 33 0 56 1
  - name: one element, in S8
    given: {a0: 0x63e86083b2bc59f2, tiles: {T#1: S8 pe_mask=0001 | 6}}
    run: BSTART.VEC TXORS, S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 pad=0 | -12}}
  - name: past 8 columns, in U8
    given:
      a0: 0xe29394babcb9291c
      tiles:
        T#1: U8 pe_mask=0100 valid=3x9 repeat
         | 42 58 6 7 29 39 17
         | 30 44 38 51 55 40 16
         | 56 24 21 11 3 59 48
    run: BSTART.VEC TXORS, U8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0100 valid=3x9 repeat pad=0
         | 54 38 26 27 1 59 13
         | 2 48 58 47 43 52 12
         | 36 4 9 23 31 39 44
  - name: past 16 columns, in S8
    given: {a0: 0xb1ad715411edaf27, tiles: {T#1: S8 pe_mask=1100 valid=2x19 repeat | -20 -55 23 7 17 14 -18 | 24 47 36 -54 -52 50 40}}
    run: BSTART.VEC TXORS, S8; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=2x19 repeat pad=127 | -53 -18 48 32 54 41 -55 | 63 8 3 -19 -21 21 15}}
  - name: past 32 columns, in U8
    given: {a0: 0xab4d702a50840d0a, tiles: {T#1: U8 valid=2x33 repeat | 43 33 57 39 7 14 6 | 17 22 38 44 45 9 24}}
    run: BSTART.VEC TXORS, U8; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x33 repeat | 33 43 51 45 13 4 12 | 27 28 44 38 39 3 18}}
  - name: past 128 columns, in U8
    given: {a0: 0xb8e63f7301485f03, tiles: {T#1: U8 pe_mask=0010 valid=2x131 repeat | 32 40 22 6 48 58 11 | 49 7 18 46 29 38 2}}
    run: BSTART.VEC TXORS, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=2x131 repeat pad=0 | 35 43 21 5 51 57 8 | 50 4 17 45 30 37 1}}
  - name: past 16 rows, in S8
    given: {a0: 0x1414c7dcc94c49d3, tiles: {T#1: S8 pe_mask=1110 valid=19x2 repeat | 37 26 | 5 17 | -22 -55 | -27 49 | 59 -13}}
    run: BSTART.VEC TXORS, S8; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=19x2 repeat pad=-128 | -10 -55 | -42 -62 | 57 26 | 54 -30 | -24 32}}
  - name: past 128 rows, in U8
    given: {a0: 0xb0663baf6d097d0c, tiles: {T#1: U8 pe_mask=1100 valid=131x2 repeat | 24 8 | 42 28 | 3 17 | 4 48 | 20 47}}
    run: BSTART.VEC TXORS, U8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=131x2 repeat pad=255 | 20 4 | 38 16 | 15 29 | 8 60 | 24 35}}
  - name: no padding, in S8
    given:
      a0: 0x445b6d8d499bc1eb
      tiles:
        T#1: S8 valid=32x4 repeat
         | -42 39 56 -26
         | 15 -21 -24 5
         | 27 41 31 33
         | -59 36 54 -2
         | 19 -20 57 52
    run: BSTART.VEC TXORS, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 valid=32x4 repeat
         | 61 -52 -45 13
         | -28 0 3 -18
         | -16 -62 -12 -54
         | 46 -49 -35 21
         | -8 7 -46 -33
  - name: one column, in U16
    given: {a0: 0xb11f2db2db01001f, tiles: {T#1: U16 pe_mask=0100 | 32 | 24 | 22 | 19 | 21 | 32}}
    run: BSTART.VEC TXORS, U16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 pad=0 | 63 | 7 | 9 | 12 | 10 | 63}}
  - name: past 8 columns, in S16
    given:
      a0: 0x8e3c3a9927bb0036
      tiles:
        T#1: S16 pe_mask=0001 valid=3x9 repeat
         | 31 24 38 55 -52 -35 26
         | -33 53 -58 -39 -44 7 47
         | -32 22 -51 28 -8 -10 -12
    run: BSTART.VEC TXORS, S16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=0001 valid=3x9 repeat pad=32767
         | 41 46 16 1 -6 -21 44
         | -23 3 -16 -17 -30 49 25
         | -42 32 -5 42 -50 -64 -62
  - name: past 32 columns, in S16
    given: {a0: 0x8f831f8c4323002a, tiles: {T#1: S16 pe_mask=1000 valid=2x33 repeat | -3 -35 20 16 25 14 -8 | -28 -30 -12 46 -38 -58 36}}
    run: BSTART.VEC TXORS, S16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 valid=2x33 repeat pad=0 | -41 -9 62 58 51 36 -46 | -50 -56 -34 4 -16 -20 14}}
  - name: past 64 columns, in U16
    given: {a0: 0xaac7fd8e47250016, tiles: {T#1: U16 pe_mask=0010 valid=1x67 repeat | 36 19 9 55 47 30 26}}
    run: BSTART.VEC TXORS, U16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=1x67 repeat | 50 5 31 33 57 8 12}}
  - name: past 128 columns, in S16
    given: {a0: 0xb4619bdb6f4b001c, tiles: {T#1: S16 pe_mask=1110 valid=2x131 repeat | 57 40 -29 -52 25 47 38 | -11 42 -51 39 18 -28 31}}
    run: BSTART.VEC TXORS, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=2x131 repeat | 37 52 -1 -48 5 51 58 | -23 54 -47 59 14 -8 3}}
  - name: past 128 rows, in U16
    given: {a0: 0x829015a21eef0020, tiles: {T#1: U16 pe_mask=0001 valid=131x2 repeat | 31 12 | 59 55 | 58 34 | 7 25 | 27 37}}
    run: BSTART.VEC TXORS, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=131x2 repeat pad=0 | 63 44 | 27 23 | 26 2 | 39 57 | 59 5}}
  - name: an odd shape in wide rows, in U16
    given: {a0: 0xf30f9fb77b4f001b, tiles: {T#1: U16 shape=4x32 pe_mask=1000 | 12 8 52 59 54 | 50 34 36 55 28 | 16 46 18 10 7}}
    run: BSTART.VEC TXORS, U16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=4x32 pe_mask=1000 pad=65535 | 23 19 47 32 45 | 41 57 63 44 7 | 11 53 9 17 28}}
  - name: no padding, in S16
    given:
      a0: 0x48ad132cd349fffb
      tiles:
        T#1: S16 pe_mask=0010 valid=16x4 repeat
         | 20 -26 40 -7
         | 23 34 14 -5
         | 6 12 55 -25
         | 58 36 21 -4
         | 33 -39 10 17
    run: BSTART.VEC TXORS, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=0010 valid=16x4 repeat
         | -17 29 -45 2
         | -20 -39 -11 0
         | -3 -9 -52 28
         | -63 -33 -18 7
         | -38 34 -15 -22
  - name: one row, in S64
    given: {a0: -47, tiles: {T#1: S64 pe_mask=1100 | 53 -43 55 -37 54 4}}
    run: BSTART.VEC TXORS, S64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 pad=0x8000000000000000 | -28 4 -26 10 -25 -43}}
  - name: one column, in U64
    given: {a0: 18, tiles: {T#1: U64 | 33 | 2 | 49 | 56 | 9 | 33}}
    run: BSTART.VEC TXORS, U64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 51 | 16 | 35 | 42 | 27 | 51}}
  - name: past 32 columns, in U64
    given: {a0: 11, tiles: {T#1: U64 pe_mask=0100 valid=2x33 repeat | 50 2 57 34 4 30 37 | 15 44 17 53 46 6 9}}
    run: BSTART.VEC TXORS, U64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=2x33 repeat pad=0xffffffffffffffff | 57 9 50 41 15 21 46 | 4 39 26 62 37 13 2}}
  - name: past 64 columns, in S64
    given: {a0: -9, tiles: {T#1: S64 pe_mask=1110 valid=1x67 repeat | -17 -2 36 -28 -39 37 -9}}
    run: BSTART.VEC TXORS, S64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=1x67 repeat pad=0 | 24 9 -45 19 46 -46 0}}
  - name: past 128 columns, in S64
    given: {a0: -22, tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | 45 25 -48 -52 -13 30 -54}}
    run: BSTART.VEC TXORS, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x131 repeat pad=0x7fffffffffffffff | -57 -13 58 38 25 -12 32}}
  - name: past 128 rows, in U64
    given: {a0: 51, tiles: {T#1: U64 pe_mask=0010 valid=131x1 repeat | 3 | 17 | 21 | 35 | 41}}
    run: BSTART.VEC TXORS, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=131x1 repeat pad=0 | 48 | 34 | 38 | 16 | 26}}
  - name: an odd shape in wide rows, in U64
    given: {a0: 22, tiles: {T#1: U64 shape=4x32 pe_mask=1100 | 44 15 19 41 8 | 21 13 48 20 3 | 32 38 58 29 9}}
    run: BSTART.VEC TXORS, U64; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x32 pe_mask=1100 pad=0 | 58 25 5 63 30 | 3 27 38 2 21 | 54 48 44 11 31}}
  - name: no padding, in S64
    given:
      a0: 52
      tiles:
        T#1: S64 pe_mask=0001
         | -40 4 -55 -6
         | -20 30 52 59
         | -2 -47 -34 42
         | 26 -19 -53 43
    run: BSTART.VEC TXORS, S64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64 pe_mask=0001
         | -20 48 -3 -50
         | -40 42 0 15
         | -54 -27 -22 30
         | 46 -39 -1 31
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xfdecc6e408c73127, tiles: {T#1: U8 valid=2x1031 repeat | 53 18 32 2 59 17 48 | 34 21 4 15 49 42 11}}
    run: BSTART.VEC TXORS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 18 53 7 37 28 54 23 | 5 50 35 40 22 13 44}}
  - name: a long column, in U16
    given: {a0: 0xb78717bc29ab0021, tiles: {T#1: U16 valid=1031x1 repeat | 21 | 39 | 28 | 27 | 42}}
    run: BSTART.VEC TXORS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 52 | 6 | 61 | 58 | 11}}
  - name: a ragged block, in S16
    given:
      a0: 0xe511f3d507dffcf
      tiles:
        T#1: S16 valid=37x43 repeat
         | -23 -16 54 52 5 -22 -15
         | 44 35 9 -10 2 -49 -59
         | -7 -24 32 12 18 -13 -36
         | -51 11 -38 58 17 45 -40
         | 30 -37 3 41 -14 27 25
    run: BSTART.VEC TXORS, S16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | 38 63 -7 -5 -54 37 62
         | -29 -20 -58 57 -51 0 10
         | 54 39 -17 -61 -35 60 19
         | 2 -60 21 -11 -34 -30 23
         | -47 20 -52 -26 61 -44 -42
  - name: a whole block, in S32
    given:
      a0: 0x7d3bdaffffffffed
      tiles:
        T#1: S32 valid=16x128 repeat
         | -37 -6 -3 5 -16 39 -47
         | -44 -33 -36 -21 -58 -35 -48
         | -25 28 -9 -31 -20 -11 -26
         | -40 30 46 -22 12 -41 8
         | -15 49 43 27 -18 56 19
    run: BSTART.VEC TXORS, S32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | 54 23 16 -24 29 -54 60
         | 57 50 49 6 43 48 61
         | 10 -15 26 12 1 24 11
         | 53 -13 -61 7 -31 58 -27
         | 28 -36 -58 -10 3 -43 -2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x44b6c673ffffffd0
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 21 19 -39 -44 -46 33 -11
         | 40 -7 -41 6 -12 -49 -48
         | 24 -8 27 -18 -37 -34 -20
         | 17 -5 -9 47 -53 55 32
         | 30 57 -50 36 -51 -16 -58
    run: BSTART.VEC TXORS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | -59 -61 9 4 2 -15 37
         | -8 41 7 -42 36 31 0
         | -56 40 -53 62 11 14 60
         | -63 43 39 -1 27 -25 -16
         | -50 -23 30 -12 29 32 22
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x6013acb5c8e5ffef
      tiles:
        T#1: S16 | -23 -31 -49 | 50 -57 59
      pes:
        1: {a0: 0x6013acb5c8e5ffd5, tiles: {T#1: S16 | -8 18 34 | -14 37 -51}}
        2: {a0: 0x6013acb5c8e5ffd8, tiles: {T#1: S16 | -29 28 -3 | -49 24 53}}
        3: {a0: 0x6013acb5c8e5ffd9, tiles: {T#1: S16 | -9 -21 49 | -34 -42 10}}
    expect:
      tiles:
        U#1: S16 | 6 14 32 | -35 40 -44
      pes:
        1: {tiles: {U#1: S16 | 45 -57 -9 | 39 -16 24}}
        2: {tiles: {U#1: S16 | 59 -60 37 | 23 -64 -19}}
        3: {tiles: {U#1: S16 | 46 50 -24 | 7 15 -45}}
  - name: one PE among four
    given:
      a0: 0x257c377857b3fffe
      tiles:
        T#1: S16 | -36 37 26 | -31 7 -42
      pes:
        1: {a0: 0xa57c377857b30027, tiles: {T#1: S16 | -23 25 20 | -8 -51 -49}}
        2: {a0: 0xa57c377857b30019, tiles: {T#1: S16 | 3 -36 -26 | 48 59 -22}}
        3: {a0: 0xa57c377857b3000a, tiles: {T#1: S16 | -33 28 14 | -6 36 5}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 26 -59 -1 | 41 34 -13}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x55a393562da3ffd7}
  run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 39 22 16 | -49 47 35}}
    expect: {tiles: {T#2: S16 | -16 -63 -57 | 24 -8 -12}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 36}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x1017a5b7be79fff2}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xf7e0dd92e54d0029, tiles: {T#1: S16 | 37 -20 -6 -32}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 12 -59 -45 -55}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x8cd57abe2f8b0033, tiles: {T#1: S16 | 20 -9 -45 | 59 -52 14}}
    run: BSTART.VEC TXORS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1017a5b7be79fff2}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1017a5b7be79fff2}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1017a5b7be79fff2}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 20 -9 -45 | 59 -52 14}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 20 -9 -45 | 59 -52 14}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xc7499409a62f0132, tiles: {T#1: PRED shape=32x4 | 0 1 1 | 1 1 0}}
    run: *run2
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0x4c3e3253d91dffe3, tiles: {T#1: S16 | 58 -53 -33 | 55 -42 35}}
    run: BSTART.VEC TXORS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0xc2bd0b3c52750013, tiles: {T#1: S16 pad=1 | 4 21 -13 | 45 52 33}}
    expect: {tiles: {U#1: S16 | 23 6 -32 | 62 39 50}}
