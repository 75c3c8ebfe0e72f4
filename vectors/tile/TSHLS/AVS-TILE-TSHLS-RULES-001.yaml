id: AVS-TILE-TSHLS-RULES-001
summary: "TSHLS: crowded core, no shift, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSHLS
origin: avs fill, with the model's results
run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x231c298d30e5ffdd, tiles: {T#1: S16 | 19 34 -44 | -52 32 54}}
  expect: {tiles: {U#1: S16 | 24576 16384 -32768 | -32768 0 -16384}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1196dae08bf0adcd, GLOBAL_PTR: 0x6fb3f20aaf5e2732}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2118ec14e32d5af1, ETEMP_ACR0: 0xc5d5ca3693e6800b, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 24576 16384 -32768 | -32768 0 -16384}}
- rule: A count of zero keeps every bit, whatever lies above the count's own bits
  cases:
  - name: all the high bits
    given: {a0: -64, tiles: {T#1: U64 | 0 0xffffffffffffffc0}}
    run: BSTART.VEC TSHLS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 0xffffffffffffffc0}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x6e35373a0ee1ffd8, tiles: {T#1: S16 shape=16x4 | -13}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: 10, tiles: {T#1: S64 | 30}}
    run: BSTART.VEC TSHLS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x567c21d5ffffffe0, tiles: {T#1: S32 | -22}}
    run: BSTART.VEC TSHLS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0x8c9b6d7873b30036, tiles: {T#1: S16 | -33}}
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0x2156bbf71e6563e3, tiles: {T#1: S8 | -36}}
    run: BSTART.VEC TSHLS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 18, tiles: {T#1: U64 | 54}}
    run: BSTART.VEC TSHLS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0x938d1cdf00000014, tiles: {T#1: U32 | 32}}
    run: BSTART.VEC TSHLS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xcf94efa55803001f, tiles: {T#1: U16 | 55}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0x9eb9020b92ddc132, tiles: {T#1: U8 | 32}}
    run: BSTART.VEC TSHLS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x6edb89255a9fffef, tile_capacity: 512, tiles: {T#1: S16 | 12 -44 30 | -41 -33 -6}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U32
    breaks: source-allocated
    given: {a0: 0xb298916b00000033}
    run: BSTART.VEC TSHLS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xe061f1456443b928, tiles: {T#1: S8 | -18 -15 -49 | 30 -44 _}}
    run: &run1 BSTART.VEC TSHLS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U16
    breaks: source-row-major
    given: {a0: 0xfd936a1d86570039, tiles: {T#1: U16 layout=ColumnMajor | 28 16 43 | 25 41 39}}
    run: &run2 BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {a0: 27, tiles: {T#1: U64 layout=NZ | 35 26 23 | 3 13 18}}
    run: &run3 BSTART.VEC TSHLS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x62ef34bfffffff5}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 6.2e-44 0xffffffd3 4e-44 | 1e-44 7e-45 0xffffffec}}
    run: BSTART.VEC TSHLS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S16
    given: {a0: 0x9946ba9974c10031, tiles: {T#1: S16 | 7 48 30 | -40 -43 25 | -40 -43 25}}
  - name: the first source with another valid column, in U8
    given: {a0: 0xbc8bcfb8d714951d, tiles: {T#1: U8 | 58 53 30 30 | 22 16 49 49}}
    run: &run4 BSTART.VEC TSHLS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in S8
    given: {a0: 0x559618e05a84e9f8, tiles: {T#1: S8 shape=32x4 pad=1 | -35 23 | -16 -40}}
    run: *run1
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given: {a0: 0xeffaedc14c810038, tiles: {T#1: U16 shape=16x8 | 20 43 11 | 42 50 2}}
    run: *run2
  - name: the first source with more physical rows, in U64
    breaks: destination-keeps-shape
    given: {a0: 42, tiles: {T#1: U64 shape=8x4 | 58 56 23 | 29 12 17}}
    run: *run3
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given: {a0: 30, tiles: {T#1: S64 | 41 25 9 | 27 40 24}}
    run: BSTART.VEC TSHLS, S64; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {a0: 0xeebd5a5900000002, tiles: {T#1: U32 | 37 59 4 | 53 36 19}}
    run: BSTART.VEC TSHLS, U32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S16
    given: {a0: 0x9946ba9974c10031, tiles: {T#1: S16 | 7 48 30 | -40 -43 25}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given: {a0: 0xbc8bcfb8d714951d, tiles: {T#1: U8 | 58 53 30 | 22 16 49}}
    run: BSTART.VEC TSHLS, U8; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {a0: 0x559618e05a84e9f8, tiles: {T#1: S8 | -35 23 -18 | -16 -40 26}}
    run: BSTART.VEC TSHLS, S8; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {a0: 0xeffaedc14c810038, tiles: {T#1: U16 | 20 43 11 | 42 50 2}}
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {a0: 42, tiles: {T#1: U64 | 58 56 23 | 29 12 17}}
    run: BSTART.VEC TSHLS, U64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | 44 -45 29 | 7 5 -20}}
    run: BSTART.VEC TSHLS, S32; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {a0: 0x5d19d86270b1fff3, tiles: {T#1: S16 shape=2x128 | -57 -13 2 | -6 15 37}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  - name: no LB0, in U16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xa795c52686310008, tiles: {T#1: U16 | 50 56 13 | 48 24 59}}
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {a0: 0x888ec9cb00000017, tiles: {T#1: U32 | 8 30 44 | 48 19 25}}
    run: BSTART.VEC TSHLS, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xf593c87900000027, tiles: {T#1: U32 pad=0 | 59 18 48}}
  expect: {tiles: {U#1: U32 pad=0 | 7552 2304 6144}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.VEC TSHLS, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.VEC TSHLS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 7552 2304 6144}}
  - name: U32 padded with Min
    run: BSTART.VEC TSHLS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.VEC TSHLS, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 7552 2304 6144}}
  - name: S64 padded with Min
    given: {a0: -33, tiles: {T#1: S64 pad=0 | 33 43 42}}
    run: BSTART.VEC TSHLS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 0x0000001080000000 0x0000001580000000 0x0000001500000000}}
  - name: U8 padded with Max
    given: {a0: 0xbb59286c2710ad24, tiles: {T#1: U8 pad=0 | 45 7 44}}
    run: BSTART.VEC TSHLS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 208 112 192}}
  - name: U16 padded with Min
    given: {a0: 0x876327e2e93b001d, tiles: {T#1: U16 pad=65535 | 55 18 12}}
    run: BSTART.VEC TSHLS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 57344 16384 32768}}
  - name: U64 padded with Max
    given: {a0: 44, tiles: {T#1: U64 pad=0xffffffffffffffff | 15 13 44}}
    run: BSTART.VEC TSHLS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 0x0000f00000000000 0x0000d00000000000 0x0002c00000000000}}
  - name: S8 padded with Min
    given: {a0: 0xfe499c4306b39718, tiles: {T#1: S8 pad=127 | 48 -21 -18}}
    run: BSTART.VEC TSHLS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 48 -21 -18}}
  - name: S32 padded with Max
    given: {a0: 0x2b80dfebfffffffd, tiles: {T#1: S32 pad=0 | -21 -19 34}}
    run: BSTART.VEC TSHLS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 0x60000000 0xa0000000 0x40000000}}
  - name: S16 padded with Min
    given: {a0: 0x9748a5fa40430031, tiles: {T#1: S16 pad=32767 | 8 -23 -33}}
    run: BSTART.VEC TSHLS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 16 -46 -66}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x602bc0042603ffcb}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 33 -22 -36 | -11 32 49}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSHLS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x5a0efe48690bffda, tiles: {T#1: S16 | 26 30 -6 | -29 -35 11}}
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
    expect: {tiles: {U#1: S16 | 26624 30720 -6144 | -29696 29696 11264}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x395a1fd2b981ffe0}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 18 29}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 18 29}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 18 29}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 18 29}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 18 29}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 18 29}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 18 29}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 18 29}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 39}
  cases:
  - name: one element, in S16
    given: {a0: 0xb97b0d9de8dd001b, tiles: {T#1: S16 pe_mask=1000 | -5}}
    run: BSTART.VEC TSHLS, S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 pad=0 | -10240}}
  - name: one row, in U16
    given: {a0: 0xc328b4882667001c, tiles: {T#1: U16 pe_mask=1100 | 2 52 43 29 58 42}}
    run: BSTART.VEC TSHLS, U16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 | 8192 16384 45056 53248 40960 40960}}
  - name: past 16 columns, in S16
    given: {a0: 0x206165f79923fffb, tiles: {T#1: S16 pe_mask=1110 valid=2x19 repeat | -53 -38 -29 34 13 57 -17 | -23 -42 -14 -49 -36 58 -48}}
    run: BSTART.VEC TSHLS, S16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1110 valid=2x19 repeat pad=32767
         | 22528 -12288 6144 4096 26624 -14336 30720
         | 18432 -20480 -28672 30720 -8192 -12288 -32768
  - name: past 32 columns, in U16
    given: {a0: 0x92be58c60dcd002c, tiles: {T#1: U16 pe_mask=0001 valid=2x33 repeat | 23 46 27 30 28 36 49 | 3 19 55 18 48 17 22}}
    run: BSTART.VEC TSHLS, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0001 valid=2x33 repeat pad=0
         | 28672 57344 45056 57344 49152 16384 4096
         | 12288 12288 28672 8192 0 4096 24576
  - name: past 128 columns, in S16
    given: {a0: 0x4b7194b11a87ffdc, tiles: {T#1: S16 pe_mask=0100 valid=2x131 repeat | -8 -41 32 50 -16 25 -22 | -19 17 -29 -15 -40 3 -34}}
    run: BSTART.VEC TSHLS, S16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=0100 valid=2x131 repeat pad=-32768
         | -32768 28672 0 8192 0 -28672 -24576
         | -12288 4096 12288 4096 -32768 12288 -8192
  - name: past 16 rows, in U16
    given: {a0: 0x9b0869cbb31f0031, tiles: {T#1: U16 pe_mask=0010 valid=19x2 repeat | 44 24 | 20 59 | 57 31 | 4 26 | 36 58}}
    run: BSTART.VEC TSHLS, U16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=19x2 repeat pad=65535 | 88 48 | 40 118 | 114 62 | 8 52 | 72 116}}
  - name: past 128 rows, in S16
    given: {a0: 0x90c1368610d30038, tiles: {T#1: S16 valid=131x2 repeat | 53 -13 | -56 -39 | -25 33 | 31 23 | -4 54}}
    run: BSTART.VEC TSHLS, S16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=131x2 repeat
         | 13568 -3328
         | -14336 -9984
         | -6400 8448
         | 7936 5888
         | -1024 13824
  - name: no padding, in U16
    given:
      a0: 0x8cbcdc2675b3003a
      tiles:
        T#1: U16 pe_mask=1000 valid=16x4 repeat
         | 45 21 4 58
         | 53 55 41 2
         | 10 39 59 44
         | 13 56 7 19
         | 9 14 26 32
    run: BSTART.VEC TSHLS, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1000 valid=16x4 repeat
         | 46080 21504 4096 59392
         | 54272 56320 41984 2048
         | 10240 39936 60416 45056
         | 13312 57344 7168 19456
         | 9216 14336 26624 32768
  - name: one element, in U8
    given: {a0: 0xa7e8921d3def8d3b, tiles: {T#1: U8 pe_mask=1100 | 56}}
    run: BSTART.VEC TSHLS, U8; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 pad=0 | 192}}
  - name: past 8 columns, in S8
    given:
      a0: 0x54704cbb65727da
      tiles:
        T#1: S8 pe_mask=0100 valid=3x9 repeat
         | -37 8 53 -29 52 -21 11
         | 20 -28 -51 -17 -23 -31 14
         | -39 -40 42 54 -43 -4 57
    run: BSTART.VEC TSHLS, S8; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=0100 valid=3x9 repeat
         | 108 32 -44 -116 -48 -84 44
         | 80 -112 52 -68 -92 -124 56
         | 100 96 -88 -40 84 -16 -28
  - name: past 16 columns, in U8
    given: {a0: 0x98296e637bf5e527, tiles: {T#1: U8 valid=2x19 repeat | 51 57 20 22 24 10 21 | 32 47 41 28 49 54 16}}
    run: BSTART.VEC TSHLS, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x19 repeat pad=0 | 128 128 0*4 128 | 0 128 128 0 128 0 0}}
  - name: past 32 columns, in S8
    given: {a0: 0x663f3064aa5c9fb, tiles: {T#1: S8 pe_mask=1110 valid=2x33 repeat | -58 48 46 -31 13 20 -16 | -18 -40 -35 -25 17 -27 30}}
    run: BSTART.VEC TSHLS, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=2x33 repeat pad=127 | 48 -128 112 8 104 -96 -128 | 112 -64 -24 56 -120 40 -16}}
  - name: past 128 columns, in U8
    given: {a0: 0xfdc58990a427e931, tiles: {T#1: U8 pe_mask=0010 valid=2x131 repeat | 35 2 50 34 47 36 28 | 4 20 51 56 48 41 53}}
    run: BSTART.VEC TSHLS, U8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=2x131 repeat | 70 4 100 68 94 72 56 | 8 40 102 112 96 82 106}}
  - name: past 16 rows, in S8
    given: {a0: 0x2f8f2d2b213625f6, tiles: {T#1: S8 pe_mask=0001 valid=19x2 repeat | -6 -43 | 7 -32 | 35 46 | -59 -30 | 2 -29}}
    run: BSTART.VEC TSHLS, S8; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=19x2 repeat pad=-128 | -128 64 | -64 0 | -64 -128 | 64 -128 | -128 -64}}
  - name: past 128 rows, in U8
    given: {a0: 0xc655f9b182beab30, tiles: {T#1: U8 pe_mask=1000 valid=131x2 repeat | 57 30 | 46 52 | 49 4 | 7 55 | 20 41}}
    run: BSTART.VEC TSHLS, U8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=131x2 repeat pad=255 | 57 30 | 46 52 | 49 4 | 7 55 | 20 41}}
  - name: no padding, in S8
    given:
      a0: 0xdf7af04069eaa335
      tiles:
        T#1: S8 valid=32x4 repeat
         | 10 -17 -29 -7
         | -23 53 -39 18
         | -37 -52 42 15
         | -55 -12 -25 -51
         | -4 22 6 56
    run: BSTART.VEC TSHLS, S8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 valid=32x4 repeat
         | 64 -32 96 32
         | 32 -96 32 64
         | 96 -128 64 -32
         | 32 -128 -32 -96
         | -128 -64 -64 0
  - name: one column, in S32
    given: {a0: 0x2f495a13ffffffe8, tiles: {T#1: S32 pe_mask=0010 | -34 | -31 | -17 | -40 | -3 | -34}}
    run: BSTART.VEC TSHLS, S32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 pad=0x7fffffff | -8704 | -7936 | -4352 | -10240 | -768 | -8704}}
  - name: past 8 columns, in U32
    given:
      a0: 0xcb08eaff0000001c
      tiles:
        T#1: U32 pe_mask=1110 valid=3x9 repeat
         | 49 20 24 30 47 11 25
         | 33 43 13 32 52 5 42
         | 46 50 2 59 17 3 19
    run: BSTART.VEC TSHLS, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1110 valid=3x9 repeat pad=0
         | 0x10000000 0x40000000 0x80000000 0xe0000000 0xf0000000 0xb0000000 0x90000000
         | 0x10000000 0xb0000000 0xd0000000 0 0x40000000 0x50000000 0xa0000000
         | 0xe0000000 0x20000000*2 0xb0000000 0x10000000 0x30000000*2
  - name: past 32 columns, in S32
    given: {a0: 0xd118293700000020, tiles: {T#1: &tile5 S32 pe_mask=1100 valid=2x33 repeat | 56 37 -24 2 -33 -35 -26 | 14 27 8 -55 -25 21 36}}
    run: BSTART.VEC TSHLS, S32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: past 64 columns, in U32
    given: {a0: 0xc077870d00000010, tiles: {T#1: U32 pe_mask=0100 valid=1x67 repeat | 44 55 29 8 15 48 42}}
    run: BSTART.VEC TSHLS, U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x67 repeat pad=0 | 2883584 3604480 1900544 524288 983040 3145728 2752512}}
  - name: past 128 columns, in S32
    given: {a0: 0x48b1329fffffffd6, tiles: {T#1: S32 pe_mask=0001 valid=1x131 repeat | 54 -51 -57 -20 43 52 -41}}
    run: BSTART.VEC TSHLS, S32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=1x131 repeat pad=0 | 0x0d800000 0xf3400000 0xf1c00000 0xfb000000 0x0ac00000 0x0d000000 0xf5c00000}}
  - name: past 128 rows, in U32
    given: {a0: 0xfaf3bc6900000003, tiles: {T#1: U32 pe_mask=0001 valid=131x1 repeat | 54 | 53 | 55 | 24 | 22}}
    run: BSTART.VEC TSHLS, U32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=131x1 repeat | 432 | 424 | 440 | 192 | 176}}
  - name: an odd shape in wide rows, in S32
    given: {a0: 0x2660422fffffffeb, tiles: {T#1: S32 shape=4x32 | -2 30 16 -57 12 | 52 26 -55 32 45 | -47 -10 -39 -31 40}}
    run: BSTART.VEC TSHLS, S32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=4x32 pad=0x80000000
         | -4096 61440 32768 -116736 24576
         | 106496 53248 -112640 65536 92160
         | -96256 -20480 -79872 -63488 81920
  - name: no padding, in U32
    given:
      a0: 0xf571e6230000001f
      tiles:
        T#1: U32 pe_mask=1100 valid=8x4 repeat
         | 31 42 49 11
         | 29 48 37 41
         | 14 23 55 7
         | 2 20 22 30
         | 47 46 51 26
    run: BSTART.VEC TSHLS, U32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1100 valid=8x4 repeat
         (| 0x80000000 0 0x80000000*2)*2
         | 0 0x80000000*3
         | 0*4
         | 0x80000000 0 0x80000000 0
  - name: one row, in U64
    given: {a0: 51, tiles: {T#1: U64 pe_mask=0010 | 22 9 54 43 15 40}}
    run: BSTART.VEC TSHLS, U64; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 pad=0 | 0x00b0000000000000 0x0048000000000000 0x01b0000000000000 0x0158000000000000 0x0078000000000000 0x0140000000000000}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 | -35 | 21 | 57 | -9 | -32 | -35}}
    run: BSTART.VEC TSHLS, S64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 | 0xffffee8000000000 | 0x00000a8000000000 | 0x00001c8000000000 | 0xfffffb8000000000 | 0xfffff00000000000 | 0xffffee8000000000}}
  - name: past 32 columns, in U64
    given: {a0: 54, tiles: {T#1: U64 pe_mask=1000 valid=2x33 repeat | 19 35 41 54 45 17 30 | 11 39 29 23 44 4 13}}
    run: BSTART.VEC TSHLS, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1000 valid=2x33 repeat pad=0
         | 0x04c0000000000000 0x08c0000000000000 0x0a40000000000000 0x0d80000000000000 0x0b40000000000000 0x0440000000000000 0x0780000000000000
         | 0x02c0000000000000 0x09c0000000000000 0x0740000000000000 0x05c0000000000000 0x0b00000000000000 0x0100000000000000 0x0340000000000000
  - name: past 64 columns, in S64
    given: {a0: 25, tiles: {T#1: S64 pe_mask=1100 valid=1x67 repeat | 45 -21 56 47 17 -52 10}}
    run: BSTART.VEC TSHLS, S64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S64 pe_mask=1100 valid=1x67 repeat pad=0x7fffffffffffffff | 0x000000005a000000 0xffffffffd6000000 0x0000000070000000 0x000000005e000000 0x0000000022000000 0xffffffff98000000 0x0000000014000000
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 valid=1x131 repeat | 47 48 5 10 7 4 39}}
    run: BSTART.VEC TSHLS, U64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U64 valid=1x131 repeat pad=0xffffffffffffffff | 0x0000178000000000 0x0000180000000000 0x0000028000000000 0x0000050000000000 0x0000038000000000 0x0000020000000000 0x0000138000000000
  - name: past 128 rows, in S64
    given: {a0: 35, tiles: {T#1: S64 pe_mask=0100 valid=131x1 repeat | -53 | -47 | 13 | 25 | -30}}
    run: BSTART.VEC TSHLS, S64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S64 pe_mask=0100 valid=131x1 repeat pad=0 | 0xfffffe5800000000 | 0xfffffe8800000000 | 0x0000006800000000 | 0x000000c800000000 | 0xffffff1000000000
  - name: an odd shape in wide rows, in S64
    given: {a0: 33, tiles: {T#1: S64 shape=4x32 pe_mask=1000 | -19 -2 -53 -15 -13 | 28 45 -32 17 -56 | -9 54 -58 -30 -12}}
    run: BSTART.VEC TSHLS, S64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S64 shape=4x32 pe_mask=1000 pad=0x8000000000000000
         | 0xffffffda00000000 0xfffffffc00000000 0xffffff9600000000 0xffffffe200000000 0xffffffe600000000
         | 0x0000003800000000 0x0000005a00000000 0xffffffc000000000 0x0000002200000000 0xffffff9000000000
         | 0xffffffee00000000 0x0000006c00000000 0xffffff8c00000000 0xffffffc400000000 0xffffffe800000000
  - name: no padding, in U64
    given: {a0: 52, tiles: {T#1: U64 pe_mask=1110 | 27 10 8 19 | 54 7 34 29 | 51 2 31 12 | 9 26 33 18}}
    run: BSTART.VEC TSHLS, U64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1110
         | 0x01b0000000000000 0x00a0000000000000 0x0080000000000000 0x0130000000000000
         | 0x0360000000000000 0x0070000000000000 0x0220000000000000 0x01d0000000000000
         | 0x0330000000000000 0x0020000000000000 0x01f0000000000000 0x00c0000000000000
         | 0x0090000000000000 0x01a0000000000000 0x0210000000000000 0x0120000000000000
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xa6f3d4ff8ba44d1b, tiles: {T#1: U8 valid=2x1031 repeat | 41 5 35 56 50 10 24 | 28 58 23 47 22 33 40}}
    run: BSTART.VEC TSHLS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 72 40 24 192 144 80 192 | 224 208 184 120 176 8 64}}
  - name: a long column, in U16
    given: {a0: 0xa09f5f2f696d0013, tiles: {T#1: U16 valid=1031x1 repeat | 9 | 17 | 6 | 24 | 16}}
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 72 | 136 | 48 | 192 | 128}}
  - name: a ragged block, in S16
    given:
      a0: 0x62087781c627ffe2
      tiles:
        T#1: S16 valid=37x43 repeat
         | -34 42 -11 17 -10 8 36
         | -16 54 19 14 4 -51 6
         | -59 9 -56 -22 43 46 -3
         | 27 48 -26 -31 44 55 -47
         | 18 -2 5 32 20 52 53
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | -136 168 -44 68 -40 32 144
         | -64 216 76 56 16 -204 24
         | -236 36 -224 -88 172 184 -12
         | 108 192 -104 -124 176 220 -188
         | 72 -8 20 128 80 208 212
  - name: a whole block, in S32
    given:
      a0: 0x48f067bbfffffff1
      tiles:
        T#1: S32 valid=16x128 repeat
         | 17 -52 -35 57 53 20 -58
         | -48 39 44 24 -36 50 -5
         | -49 21 59 37 7 -42 -11
         | -3 -12 23 -38 43 -30 14
         | -2 -33 -47 -26 -10 54 55
    run: BSTART.VEC TSHLS, S32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | 2228224 0xff980000 0xffba0000 7471104 6946816 2621440 0xff8c0000
         | 0xffa00000 5111808 5767168 3145728 0xffb80000 6553600 -655360
         | 0xff9e0000 2752512 7733248 4849664 917504 0xffac0000 0xffea0000
         | -393216 0xffe80000 3014656 0xffb40000 5636096 0xffc40000 1835008
         | -262144 0xffbe0000 0xffa20000 0xffcc0000 0xffec0000 7077888 7208960
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x395db425ffffffdb
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | -32 -42 -11 57 3 -47 -16
         | 52 31 -21 -50 2 37 22
         | 19 8 4 -9 38 54 -48
         | 41 -20 -13 29 56 -51 -36
         | -23 -44 -59 -12 -30 -6 -10
    run: BSTART.VEC TSHLS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 0 0xb0000000 0xa8000000 0xc8000000 0x18000000 0x88000000 0x80000000
         | 0xa0000000 0xf8000000 0x58000000 0x70000000 0x10000000 0x28000000 0xb0000000
         | 0x98000000 0x40000000 0x20000000 0xb8000000 0x30000000 0xb0000000 0x80000000
         | 0x48000000 0x60000000 0x98000000 0xe8000000 0xc0000000 0x68000000 0xe0000000
         | 0x48000000 0xa0000000 0x28000000 0xa0000000 0x10000000 0xd0000000 0xb0000000
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x1a784ce5434bfffb
      tiles:
        T#1: S16 | 10 29 -15 | 36 59 30
      pes:
        1: {a0: 0x1a784ce5434bffdf, tiles: {T#1: S16 | -34 27 -36 | -51 -57 -25}}
        2: {a0: 0x9a784ce5434b0008, tiles: {T#1: S16 | -11 51 29 | -14 28 24}}
        3: {a0: 0x1a784ce5434bffdf, tiles: {T#1: S16 | -30 46 -17 | 13 -7 -52}}
    expect:
      tiles:
        U#1: S16 | 20480 -6144 -30720 | 8192 -10240 -4096
      pes:
        1: {tiles: {U#1: S16 | 0 -32768 0 | -32768 -32768 -32768}}
        2: {tiles: {U#1: S16 | -2816 13056 7424 | -3584 7168 6144}}
        3: {tiles: {U#1: S16 | 0 0 -32768 | -32768 -32768 0}}
  - name: one PE among four
    given:
      a0: 0xfadb017d23510018
      tiles:
        T#1: S16 | -13 47 33 | -58 -17 -39
      pes:
        1: {a0: 0x7adb017d2351fff6, tiles: {T#1: S16 | 37 -26 -49 | -52 -45 -56}}
        2: {a0: 0x7adb017d2351ffd7, tiles: {T#1: S16 | 25 -59 -26 | 2 37 -6}}
        3: {a0: 0x7adb017d2351ffe0, tiles: {T#1: S16 | -36 59 55 | -32 8 46}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 2368 -1664 -3136 | -3328 -2880 -3584}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x6ac71c9e7d55ffe9}
  run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -33 37 6 | 42 23 21}}
    expect: {tiles: {T#2: S16 | -16896 18944 3072 | 21504 11776 10752}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -14}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xc3947b2f88a50025}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x4217a63aed4dffe7, tiles: {T#1: S16 | 3 38 -49 -19}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 384 4864 -6272 -2432}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x8b32e7eb28a7002f, tiles: {T#1: S16 | 3 16 -20 | -23 33 14}}
    run: BSTART.VEC TSHLS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc3947b2f88a50025}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc3947b2f88a50025}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc3947b2f88a50025}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 3 16 -20 | -23 33 14}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3 16 -20 | -23 33 14}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xd9fc2b364bad4f0f, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 0 0}}
    run: *run4
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xaee404d2e02b001c, tiles: {T#1: S16 | 29 -46 -10 | -19 3 39}}
    run: BSTART.VEC TSHLS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x32e038979851ffdd, tiles: {T#1: S16 pad=1 | 18 24 36 | -33 48 51}}
    expect: {tiles: {U#1: S16 | 16384 0 -32768 | -8192 0 24576}}
