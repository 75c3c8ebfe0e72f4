id: AVS-TILE-TSHRS-RULES-001
summary: "TSHRS: crowded core, no shift, small sources, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSHRS
origin: avs fill, with the model's results
run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2510892e016dfffc, tiles: {T#1: S16 | -45 6 -57 | 9 44 26}}
  expect: {tiles: {U#1: S16 | -1 0 -1 | 0 0 0}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc333939109308871, GLOBAL_PTR: 0xf08e7f3bb09d2505}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x816a140fe4abde17, ETEMP_ACR0: 0x652e8e2aec08afd8, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -1 0 -1 | 0 0 0}}
- rule: A count of zero keeps every bit, whatever lies above the count's own bits
  cases:
  - name: all the high bits
    given: {a0: -64, tiles: {T#1: U64 | 0 0xffffffffffffffc0}}
    run: BSTART.VEC TSHRS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 0xffffffffffffffc0}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xc9d96a77a23d0036, tiles: {T#1: S16 shape=16x4 | 36}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x263ac8755fa1ffe5, tile_capacity: 512, tiles: {T#1: S16 | 43 -35 21 | -50 -3 51}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U64
    breaks: source-allocated
    given: {a0: 23}
    run: &run1 BSTART.VEC TSHRS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: -10, tiles: {T#1: S64 | -50 -28 -14 | 48 -5 _}}
    run: &run2 BSTART.VEC TSHRS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U64
    breaks: source-row-major
    given: {a0: 19, tiles: {T#1: U64 layout=ColumnMajor | 36 48 49 | 38 35 14}}
    run: *run1
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {a0: 0xc12bc8f774e39325, tiles: {T#1: U8 layout=NZ | 52 37 2 | 23 10 20}}
    run: &run3 BSTART.VEC TSHRS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 58}
  cases:
  - name: the first source of another type, in S64
    breaks: source-type
    given:
      tiles:
        T#1: FP64
         | 0x000000000000003b 0xffffffffffffffdd 1e-323
         | 4e-323 0xffffffffffffffd4 0xffffffffffffffd8
    run: *run2
  - name: the first source with another valid row, in S16
    given: {a0: 0x6f3069a96d8fffcb, tiles: {T#1: S16 | 7 51 -11 | -37 12 -39 | -37 12 -39}}
  - name: the first source with another valid column, in U64
    given: {a0: 36, tiles: {T#1: U64 | 46 9 3 3 | 17 48 29 29}}
    run: *run1
  - name: the first source with a valid column fewer, in S32
    given: {a0: 0xb30fd7bffffffe3, tiles: {T#1: S32 shape=8x4 pad=1 | 23 -52 | 30 36}}
    run: BSTART.VEC TSHRS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U8
    breaks: source-columns
    given: {a0: 0x9d0b07f49b369916, tiles: {T#1: U8 shape=32x8 | 51 13 50 | 16 14 54}}
    run: *run3
  - name: the first source with more physical rows, in S8
    breaks: destination-keeps-shape
    given: {a0: 0x971670362e5f5303, tiles: {T#1: S8 shape=64x4 | 10 -4 -48 | 35 34 -39}}
    run: BSTART.VEC TSHRS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {a0: 0xbf749d78503b002b, tiles: {T#1: U16 | 12 53 34 | 10 14 20}}
    run: BSTART.VEC TSHRS, U16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {a0: 0xc463749100000020, tiles: {T#1: U32 | 40 54 46 | 6 58 57}}
    run: BSTART.VEC TSHRS, U32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S16
    given: {a0: 0x6f3069a96d8fffcb, tiles: {T#1: S16 | 7 51 -11 | -37 12 -39}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given: {a0: 36, tiles: {T#1: U64 | 46 9 3 | 17 48 29}}
    run: BSTART.VEC TSHRS, U64; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S32
    given: {a0: 0xb30fd7bffffffe3, tiles: {T#1: S32 | 23 -52 -5 | 30 36 -16}}
    run: BSTART.VEC TSHRS, S32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U8
    given: {a0: 0x9d0b07f49b369916, tiles: {T#1: U8 | 51 13 50 | 16 14 54}}
    run: BSTART.VEC TSHRS, U8; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {a0: 0x971670362e5f5303, tiles: {T#1: S8 | 10 -4 -48 | 35 34 -39}}
    run: BSTART.VEC TSHRS, S8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S64
    breaks: source-columns
    given: {tiles: {T#1: S64 | 59 -35 2 | 8 -44 -40}}
    run: BSTART.VEC TSHRS, S64; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in U8
    breaks: destination-keeps-shape
    given: {a0: 0x96b63b61f715371d, tiles: {T#1: U8 shape=2x128 | 41 39 22 | 25 20 45}}
    run: BSTART.VEC TSHRS, U8; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: no LB0, in U8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xcec613bcecd50b21, tiles: {T#1: U8 | 39 13 26 | 57 58 54}}
    run: BSTART.VEC TSHRS, U8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {a0: 0x8c61d2d30000000c, tiles: {T#1: U32 | 25 19 50 | 38 39 34}}
    run: BSTART.VEC TSHRS, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x57f7c65f812bffec, tiles: {T#1: S16 pad=0 | 54 -33 12}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.VEC TSHRS, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 0 -1 0}}
  - name: S16 padded with Max
    run: BSTART.VEC TSHRS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 0 -1 0}}
  - name: S16 padded with Min
    run: BSTART.VEC TSHRS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 0 -1 0}}
  - name: S16 padded with Null
    run: BSTART.VEC TSHRS, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 -1 0}}
  - name: U64 padded with Max
    given: {a0: 7, tiles: {T#1: U64 pad=0 | 52 17 36}}
    run: BSTART.VEC TSHRS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 0 0 0}}
  - name: U8 padded with Min
    given: {a0: 0xd22689b4ead02514, tiles: {T#1: U8 pad=255 | 17 10 47}}
    run: BSTART.VEC TSHRS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 1 0 2}}
  - name: S8 padded with Max
    given: {a0: 0x4588d84bbb2e1bec, tiles: {T#1: S8 pad=0 | 53 -34 -35}}
    run: BSTART.VEC TSHRS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 3 -3 -3}}
  - name: U16 padded with Min
    given: {a0: 0xc03c012d41070006, tiles: {T#1: U16 pad=0 | 2 12 14}}
    run: BSTART.VEC TSHRS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 0 0 0}}
  - name: U32 padded with Max
    given: {a0: 0x92e918c500000029, tiles: {T#1: U32 pad=0xffffffff | 2 54 14}}
    run: BSTART.VEC TSHRS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: S32 padded with Min
    given: {a0: 0x9966f99ffffffe5, tiles: {T#1: S32 pad=0x7fffffff | 32 55 56}}
    run: BSTART.VEC TSHRS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 1 1 1}}
  - name: S64 padded with Max
    given: {a0: 29, tiles: {T#1: S64 pad=0x7fffffffffffffff | 54 -20 -13}}
    run: BSTART.VEC TSHRS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 0 -1 -1}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x579d6bd2edf9ffed}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 12 46 31 | 57 29 -21}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSHRS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xe694d07a9d230011, tiles: {T#1: S16 | -5 32 13 | -34 -40 -10}}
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
    expect: {tiles: {U#1: S16 | -3 16 6 | -17 -20 -5}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x7df29655501bffd2}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -12 -5}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -12 -5}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -12 -5}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -12 -5}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -12 -5}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -12 -5}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -45 -20}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -12 -5}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given: {a0: 0xe8bd2da92583001b, tiles: {T#1: U16 pe_mask=0100 | 27}}
    run: BSTART.VEC TSHRS, U16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 pad=65535 | 0}}
  - name: one row, in S16
    given: {a0: 0x354dc2c44871ffd4, tiles: {T#1: S16 pe_mask=1100 | -44 -22 -21 -31 -8 27}}
    run: BSTART.VEC TSHRS, S16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 pad=0 | -3 -2 -2 -2 -1 1}}
  - name: past 16 columns, in S16
    given: {a0: 0xf043e64dd637002f, tiles: {T#1: S16 valid=2x19 repeat | 4 50 -38 52 -17 10 42 | 8 6 -55 -23 26 -32 59}}
    run: BSTART.VEC TSHRS, S16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=2x19 repeat pad=-32768 | 0 0 -1 0 -1 0 0 | 0 0 -1 -1 0 -1 0}}
  - name: past 32 columns, in U16
    given: {a0: 0x85786b6ac387000d, tiles: {T#1: U16 pe_mask=0001 valid=2x33 repeat | 49 12 27 21 33 2 25 | 17 56 18 39 47 11 40}}
    run: BSTART.VEC TSHRS, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=2x33 repeat | 0}}
  - name: past 128 columns, in U16
    given: {a0: 0x8ec109dbf7ff0023, tiles: {T#1: U16 pe_mask=0010 valid=2x131 repeat | 19 57 59 14 29 36 53 | 22 42 11 7 2 47 51}}
    run: BSTART.VEC TSHRS, U16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=2x131 repeat pad=0 | 2 7 7 1 3 4 6 | 2 5 1 0 0 5 6}}
  - name: past 16 rows, in S16
    given: {a0: 0x4691d97d4313ffe8, tiles: {T#1: S16 pe_mask=1110 valid=19x2 repeat | 35 42 | 55 8 | -52 -58 | -28 10 | -45 33}}
    run: BSTART.VEC TSHRS, S16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=19x2 repeat | 0 0 | 0 0 | -1 -1 | -1 0 | -1 0}}
  - name: past 128 rows, in U16
    given: {a0: 0xee6de6c98997000f, tiles: {T#1: U16 pe_mask=1000 valid=131x2 repeat | 36 27 | 38 13 | 32 20 | 49 52 | 56 23}}
    run: BSTART.VEC TSHRS, U16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 valid=131x2 repeat pad=0 | 0}}
  - name: no padding, in S16
    given:
      a0: 0x61cb8019331fffdc
      tiles:
        T#1: S16 pe_mask=0001 valid=16x4 repeat
         | 55 15 24 -46
         | 4 14 -10 -23
         | -29 27 -32 8
         | -16 48 -54 -39
         | -9 36 53 43
    run: BSTART.VEC TSHRS, S16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=16x4 repeat | 0 0 0 -1 | 0 0 -1 -1 | -1 0 -1 0 | -1 0 -1 -1 | -1 0 0 0}}
  - name: one element, in S64
    given: {a0: 12, tiles: {T#1: S64 pe_mask=1110 | 9}}
    run: BSTART.VEC TSHRS, S64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 | 0}}
  - name: past 8 columns, in U64
    given:
      a0: 5
      tiles:
        T#1: U64 valid=3x9 repeat
         | 17 15 4 37 10 26 58
         | 46 57 21 42 31 5 20
         | 40 47 43 56 49 27 36
    run: BSTART.VEC TSHRS, U64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 valid=3x9 repeat pad=0xffffffffffffffff | 0 0 0 1 0 0 1 | 1 1 0 1 0 0 0 | 1*5 0 1}}
  - name: past 16 columns, in U64
    given: {a0: 9, tiles: {T#1: U64 pe_mask=1000 valid=2x19 repeat | 58 57 23 7 44 6 38 | 10 42 39 27 20 28 2}}
    run: BSTART.VEC TSHRS, U64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=2x19 repeat pad=0 | 0}}
  - name: past 32 columns, in S64
    given: {a0: -56, tiles: {T#1: S64 pe_mask=0010 valid=2x33 repeat | -34 23 12 -11 -43 9 5 | -55 8 -27 52 6 -32 48}}
    run: BSTART.VEC TSHRS, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=2x33 repeat pad=0x8000000000000000 | -1 0 0 -1 -1 0 0 | -1 0 -1 0 0 -1 0}}
  - name: past 128 columns, in U64
    given: {a0: 15, tiles: {T#1: U64 pe_mask=1100 valid=1x131 repeat | 8 48 9 36 43 34 19}}
    run: BSTART.VEC TSHRS, U64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=1x131 repeat | 0}}
  - name: past 16 rows, in S64
    given: {a0: -24, tiles: {T#1: S64 pe_mask=0100 valid=19x2 repeat | 23 20 | 3 -14 | -38 42 | 44 56 | -47 19}}
    run: BSTART.VEC TSHRS, S64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=19x2 repeat pad=0x7fffffffffffffff | 0 0 | 0 -1 | -1 0 | 0 0 | -1 0}}
  - name: past 128 rows, in U64
    given: {a0: 8, tiles: {T#1: U64 pe_mask=1110 valid=131x1 repeat | 31 | 7 | 24 | 3 | 50}}
    run: BSTART.VEC TSHRS, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1110 valid=131x1 repeat pad=0 | 0}}
  - name: no padding, in S64
    given: {a0: -22, tiles: {T#1: S64 | 41 -52 48 9 | 50 13 29 -49 | -15 22 42 -24 | 26 -53 58 -12}}
    run: BSTART.VEC TSHRS, S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0 -1 0 0 | 0 0 0 -1 | -1 0 0 -1 | 0 -1 0 -1}}
  - name: one column, in S32
    given: {a0: 0x6e31884dffffffe0, tiles: {T#1: S32 pe_mask=0001 | -53 | 15 | -52 | -21 | -4 | -53}}
    run: BSTART.VEC TSHRS, S32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 pad=0 | -53 | 15 | -52 | -21 | -4 | -53}}
  - name: past 8 columns, in U32
    given:
      a0: 0x806b2f0700000033
      tiles:
        T#1: U32 pe_mask=0010 valid=3x9 repeat
         | 46 44 32 19 4 40 38
         | 23 14 56 21 59 36 50
         | 2 26 5 43 31 10 12
    run: BSTART.VEC TSHRS, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=3x9 repeat pad=0 | 0}}
  - name: past 32 columns, in U32
    given: {a0: 0xb198225f0000000a, tiles: {T#1: U32 pe_mask=1100 valid=2x33 repeat | 16 14 48 29 26 49 31 | 59 15 5 18 32 54 8}}
    run: BSTART.VEC TSHRS, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=2x33 repeat pad=0xffffffff | 0}}
  - name: past 64 columns, in S32
    given: {a0: 0xc4dd21bb00000003, tiles: {T#1: S32 pe_mask=0100 valid=1x67 repeat | -34 -27 35 9 48 -52 45}}
    run: BSTART.VEC TSHRS, S32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x67 repeat | -5 -4 4 1 6 -7 5}}
  - name: past 128 columns, in S32
    given: {a0: 0x20887c3ffffffff1, tiles: {T#1: S32 pe_mask=1000 valid=1x131 repeat | -49 -17 42 -32 -14 -9 -39}}
    run: BSTART.VEC TSHRS, S32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=1x131 repeat pad=0x80000000 | -1 -1 0 -1*4}}
  - name: past 128 rows, in U32
    given: {a0: 0x978ae88900000032, tiles: {T#1: U32 valid=131x1 repeat | 18 | 17 | 34 | 41 | 11}}
    run: BSTART.VEC TSHRS, U32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=131x1 repeat | 0}}
  - name: an odd shape in wide rows, in U32
    given: {a0: 0x860470b300000033, tiles: {T#1: U32 shape=4x32 pe_mask=0100 | 21 25 11 58 59 | 35 42 7 4 46 | 47 14 38 56 52}}
    run: BSTART.VEC TSHRS, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=4x32 pe_mask=0100 valid=3x5 repeat pad=0 | 0}}
  - name: no padding, in S32
    given:
      a0: 0xdb1cdb6d00000014
      tiles:
        T#1: S32 pe_mask=1100 valid=8x4 repeat
         | 36 -53 11 -52
         | 37 -43 -20 -51
         | -8 30 47 15
         | 33 -19 -13 -41
         | 46 -40 -21 -27
    run: BSTART.VEC TSHRS, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1100 valid=8x4 repeat
         | 0 -1 0 -1
         | 0 -1 -1 -1
         | -1 0 0 0
         | 0 -1 -1 -1
         | 0 -1 -1 -1
  - name: one row, in S8
    given: {a0: 0xa43b8f9c7f749137, tiles: {T#1: S8 pe_mask=1000 | 9 14 -35 42 19 -45}}
    run: BSTART.VEC TSHRS, S8; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 pad=-128 | 0 0 -1 0 0 -1}}
  - name: one column, in U8
    given: {a0: 0x855b9bc3ffbd0537, tiles: {T#1: U8 pe_mask=0010 | 18 | 59 | 57 | 14 | 22 | 18}}
    run: BSTART.VEC TSHRS, U8; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 pad=255 (| 0)*6}}
  - name: past 32 columns, in S8
    given: {a0: 0x4e5c7b8f91b517cf, tiles: {T#1: S8 pe_mask=1110 valid=2x33 repeat | 15 51 26 -31 -33 37 42 | 29 -13 22 57 50 21 -5}}
    run: BSTART.VEC TSHRS, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=2x33 repeat pad=0 | 0 0 0 -1 -1 0 0 | 0 -1 0*4 -1}}
  - name: past 64 columns, in U8
    given: {a0: 0xeb01bd66ec1fbb2c, tiles: {T#1: U8 pe_mask=0001 valid=1x67 repeat | 32 59 31 57 15 37 48}}
    run: BSTART.VEC TSHRS, U8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=1x67 repeat pad=0 | 2 3 1 3 0 2 3}}
  - name: past 128 columns, in S8
    given: {a0: 0xf97a5721f7bc6b2d, tiles: {T#1: S8 pe_mask=0100 valid=2x131 repeat | -18 -52 -31 7 43 32 21 | 10 -57 -33 20 -2 -49 39}}
    run: BSTART.VEC TSHRS, S8; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=2x131 repeat pad=127 | -1 -2 -1 0 1 1 0 | 0 -2 -2 0 -1 -2 1}}
  - name: past 128 rows, in U8
    given: {a0: 0xc5f3b5308c76cd0c, tiles: {T#1: U8 pe_mask=1100 valid=131x2 repeat | 55 56 | 23 30 | 42 37 | 47 17 | 51 27}}
    run: BSTART.VEC TSHRS, U8; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=131x2 repeat pad=0 | 3 3 | 1 1 | 2 2 | 2 1 | 3 1}}
  - name: an odd shape in wide rows, in U8
    given: {a0: 0xe5ca685e653b3307, tiles: {T#1: U8 shape=4x32 pe_mask=1110 | 28 10 47 57 53 | 43 19 58 9 59 | 16 15 13 42 20}}
    run: BSTART.VEC TSHRS, U8; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=1110 valid=3x5 repeat | 0}}
  - name: no padding, in S8
    given:
      a0: 0xea28d0ba7925c937
      tiles:
        T#1: S8 pe_mask=0010 valid=32x4 repeat
         | -20 -8 18 -53
         | 50 44 4 -32
         | 31 -56 -14 5
         | 39 -9 11 51
         | -42 -33 47 -16
    run: BSTART.VEC TSHRS, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=32x4 repeat | -1 -1 0 -1 | 0 0 0 -1 | 0 -1 -1 0 | 0 -1 0 0 | -1 -1 0 -1}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xa0510473e2d80735, tiles: {T#1: U8 valid=2x1031 repeat | 20 31 57 30 34 59 25 | 4 16 43 47 21 35 44}}
    run: BSTART.VEC TSHRS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 0 0 1 0 1 1 0 | 0 0 1 1 0 1 1}}
  - name: a long column, in U16
    given: {a0: 0xadcd56d4ddf5000d, tiles: {T#1: U16 valid=1031x1 repeat | 59 | 42 | 11 | 27 | 47}}
    run: BSTART.VEC TSHRS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 0}}
  - name: a ragged block, in S16
    given:
      a0: 0xc8f16a3458c1000f
      tiles:
        T#1: S16 valid=37x43 repeat
         | -43 26 -4 55 -32 50 48
         | 2 -22 29 -17 58 49 23
         | -44 -28 35 -19 -20 12 -39
         | 9 -47 -6 -34 -13 16 -24
         | 37 54 3 -11 36 42 30
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | -1 0 -1 0 -1 0 0
         | 0 -1 0 -1 0 0 0
         | -1 -1 0 -1 -1 0 -1
         | 0 -1*4 0 -1
         | 0 0 0 -1 0 0 0
  - name: a whole block, in S32
    given:
      a0: 0xd2865f8f00000033
      tiles:
        T#1: S32 valid=16x128 repeat
         | -16 12 43 26 -15 47 55
         | 58 -14 -32 51 -37 -49 -19
         | -36 -11 -17 -38 -10 45 41
         | 28 7 54 31 -6 -5 -20
         | 13 -42 -35 9 27 -23 4
    run: BSTART.VEC TSHRS, S32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | -1 0 0 0 -1 0 0
         | 0 -1 -1 0 -1 -1 -1
         | -1*5 0 0
         | 0*4 -1 -1 -1
         | 0 -1 -1 0 0 -1 0
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x9fb9bbdffffffe8
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -10 -25 -49 3 34 16 21
         | 2 24 -19 43 51 31 33
         | -26 22 56 46 55 -50 -35
         | 48 30 -39 53 -6 -18 13
         | -29 11 40 -42 37 -28 23
    run: BSTART.VEC TSHRS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | -1 -1 -1 0*4
         | 0 0 -1 0*4
         | -1 0*4 -1 -1
         | 0 0 -1 0 -1 -1 0
         | -1 0 0 -1 0 -1 0
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x959ac1803587002e
      tiles:
        T#1: S16 | 57 38 36 | 12 -27 -30
      pes:
        1: {a0: 0x159ac1803587ffe3, tiles: {T#1: S16 | -58 -11 57 | 32 -38 -24}}
        2: {a0: 0x959ac18035870020, tiles: {T#1: S16 | 4 -16 58 | 39 -55 -20}}
        3: {a0: 0x159ac1803587ffee, tiles: {T#1: S16 | 22 24 59 | -10 -51 -29}}
    expect:
      tiles:
        U#1: S16 | 0 0 0 | 0 -1 -1
      pes:
        1: {tiles: {U#1: S16 | -8 -2 7 | 4 -5 -3}}
        2: {tiles: {U#1: S16 | 4 -16 58 | 39 -55 -20}}
        3: {tiles: {U#1: S16 | 0 0 0 | -1 -1 -1}}
  - name: one PE among four
    given:
      a0: 0x8104904fd45d0021
      tiles:
        T#1: S16 | -21 15 59 | -41 48 -26
      pes:
        1: {a0: 0x8104904fd45d0024, tiles: {T#1: S16 | -25 -19 -33 | 49 24 31}}
        2: {a0: 0x8104904fd45d0037, tiles: {T#1: S16 | 16 22 -23 | -26 3 -40}}
        3: {a0: 0x104904fd45dffc9, tiles: {T#1: S16 | 10 -2 47 | -45 33 4}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 0 -1 0 | -1 0 0}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0xe0dae21385470004}
  run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 8 23 3 | 35 20 -54}}
    expect: {tiles: {T#2: S16 | 0 1 0 | 2 1 -4}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 45}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xf8c13982c4010036}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x86f95ff3b2510033, tiles: {T#1: S16 | 59 36 29 33}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 7 4 3 4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x2908c9bc72c9ffd9, tiles: {T#1: S16 | 20 -9 -51 | -25 -7 -17}}
    run: BSTART.VEC TSHRS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf8c13982c4010036}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf8c13982c4010036}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf8c13982c4010036}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 20 -9 -51 | -25 -7 -17}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 20 -9 -51 | -25 -7 -17}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0x9db90953926d3d3a, tiles: {T#1: PRED shape=32x4 | 0 1 1 | 1 0 0}}
    run: *run3
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0x181596e8ec91ffdc, tiles: {T#1: S16 | 41 -2 30 | -29 -22 38}}
    run: BSTART.VEC TSHRS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x4b94c17df8d3fff2, tiles: {T#1: S16 pad=1 | -24 39 -50 | -26 -55 -34}}
    expect: {tiles: {U#1: S16 | -6 9 -13 | -7 -14 -9}}
