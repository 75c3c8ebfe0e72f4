id: AVS-TILE-TORS-RULES-001
summary: "TORS: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TORS
origin: avs fill, with the model's results
run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa800af4e2ba7002e, tiles: {T#1: S16 | 21 -46 -10 | -42 -18 16}}
  expect: {tiles: {U#1: S16 | 63 -2 -2 | -2 -18 62}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe538991edf1cfef0, GLOBAL_PTR: 0x6b3a16e9edffe249}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x603ec07a9966e07b, ETEMP_ACR0: 0xe7144f64937f4164, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 63 -2 -2 | -2 -18 62}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x9f2830e49d37002e, tiles: {T#1: S16 shape=16x4 | -6}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: 39, tiles: {T#1: S64 | -51}}
    run: BSTART.VEC TORS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x107869d5fffffff1, tiles: {T#1: S32 | 23}}
    run: BSTART.VEC TORS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0x398ec16394b7fffe, tiles: {T#1: S16 | -48}}
    run: BSTART.VEC TORS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0xbbe759a95ff8fd06, tiles: {T#1: S8 | -30}}
    run: BSTART.VEC TORS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 57, tiles: {T#1: U64 | 48}}
    run: BSTART.VEC TORS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xc488053700000006, tiles: {T#1: U32 | 2}}
    run: BSTART.VEC TORS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xc8778f68b94f0029, tiles: {T#1: U16 | 36}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0x98421d0abc77e31b, tiles: {T#1: U8 | 18}}
    run: BSTART.VEC TORS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x967cd2defce90004, tile_capacity: 512, tiles: {T#1: S16 | -51 5 -54 | -3 -16 35}}
    run: &run1 BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U32
    breaks: source-allocated
    given: {a0: 0xcdc209370000001b}
    run: &run2 BSTART.VEC TORS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 10, tiles: {T#1: U64 | 41 15 4 | 47 46 _}}
    run: BSTART.VEC TORS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U32
    breaks: source-row-major
    given: {a0: 0xc6d3c69500000021, tiles: {T#1: U32 layout=ColumnMajor | 2 47 43 | 42 36 58}}
    run: *run2
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given: {a0: 0x3aec55c5d3c1ffc8, tiles: {T#1: S16 layout=NZ | 51 12 5 | 47 48 -49}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xf745411f42d50036}
  cases:
  - name: the first source of another type, in S16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 2.4e-7 5e-7 0xffdc | 0xffd2 1.43e-6 0xffe3}}
  - name: the first source with another valid row, in U16
    given: {a0: 0xa001bf6e08a90018, tiles: {T#1: U16 | 14 49 58 | 20 59 3 | 20 59 3}}
    run: BSTART.VEC TORS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in U32
    given: {a0: 0xd8f514bb00000024, tiles: {T#1: U32 | 40 36 37 37 | 24 51 12 12}}
    run: *run2
  - name: the first source with a valid column fewer, in S32
    given: {a0: 0x6a306181ffffffee, tiles: {T#1: S32 shape=8x4 pad=1 | 39 -18 | 44 -56}}
    run: BSTART.VEC TORS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in S8
    breaks: source-columns
    given: {a0: 0xa4f4c7d739b9fd23, tiles: {T#1: S8 shape=32x8 | -39 -4 -27 | -52 -31 9}}
    run: BSTART.VEC TORS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {a0: 0x8f573751ec40632b, tiles: {T#1: U8 shape=64x4 | 44 2 59 | 49 51 42}}
    run: &run3 BSTART.VEC TORS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given: {a0: -55, tiles: {T#1: S64 | 15 -57 -37 | -18 -19 51}}
    run: BSTART.VEC TORS, S64; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U64
    given: {a0: 25, tiles: {T#1: U64 | 35 24 20 | 36 5 7}}
    run: BSTART.VEC TORS, U64; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U16
    given: {a0: 0xa001bf6e08a90018, tiles: {T#1: U16 | 14 49 58 | 20 59 3}}
    run: BSTART.VEC TORS, U16; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xd8f514bb00000024, tiles: {T#1: U32 | 40 36 37 | 24 51 12}}
    run: BSTART.VEC TORS, U32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S32
    given: {a0: 0x6a306181ffffffee, tiles: {T#1: S32 | 39 -18 -16 | 44 -56 -50}}
    run: BSTART.VEC TORS, S32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {a0: 0xa4f4c7d739b9fd23, tiles: {T#1: S8 | -39 -4 -27 | -52 -31 9}}
    run: BSTART.VEC TORS, S8; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {a0: 0x8f573751ec40632b, tiles: {T#1: U8 | 44 2 59 | 49 51 42}}
    run: BSTART.VEC TORS, U8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S16
    breaks: source-columns
    given: {tiles: {T#1: S16 | 4 8 -36 | -46 24 -29}}
    run: *run1
  - name: the first destination of twice the size, in U32
    breaks: destination-keeps-shape
    given: {a0: 0xc89635ed00000039, tiles: {T#1: U32 shape=2x128 | 50 19 42 | 34 3 40}}
    run: BSTART.VEC TORS, U32; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xa12fc1670000003a, tiles: {T#1: U32 | 25 44 38 | 4 50 51}}
    run: BSTART.VEC TORS, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S64
    tags: [default-dimensions]
    given: {a0: -17, tiles: {T#1: S64 | -15 -45 2 | -56 48 23}}
    run: BSTART.VEC TORS, S64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xb1e5fa49d08a9d27, tiles: {T#1: U8 pad=255 | 56 10 27}}
  expect: {tiles: {U#1: U8 pad=0 | 63 47 63}}
  cases:
  - name: U8 padded with Zero
    run: BSTART.VEC TORS, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Max
    run: BSTART.VEC TORS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 63 47 63}}
  - name: U8 padded with Min
    run: BSTART.VEC TORS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Null
    run: BSTART.VEC TORS, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 63 47 63}}
  - name: U64 padded with Max
    given: {a0: 34, tiles: {T#1: U64 pad=0 | 5 3 53}}
    run: BSTART.VEC TORS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 39 35 55}}
  - name: S8 padded with Min
    given: {a0: 0x453182ede23c65eb, tiles: {T#1: S8 pad=127 | -24 -42 -38}}
    run: BSTART.VEC TORS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | -21 -1 -5}}
  - name: U16 padded with Max
    given: {a0: 0xdbcc1aaed8ad0005, tiles: {T#1: U16 pad=65535 | 33 7 19}}
    run: BSTART.VEC TORS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 37 7 23}}
  - name: S32 padded with Min
    given: {a0: 0xb9c870d70000002a, tiles: {T#1: S32 pad=0x7fffffff | -59 27 30}}
    run: BSTART.VEC TORS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | -17 59 62}}
  - name: S16 padded with Max
    given: {a0: 0x6a5e262c72d1ffde, tiles: {T#1: S16 pad=0 | 37 -41 13}}
    run: BSTART.VEC TORS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -1 -33 -33}}
  - name: S64 padded with Min
    given: {a0: 7, tiles: {T#1: S64 pad=0 | 14 27 25}}
    run: BSTART.VEC TORS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 15 31 31}}
  - name: U32 padded with Max
    given: {a0: 0xa5d52ce300000015, tiles: {T#1: U32 pad=0xffffffff | 59 8 37}}
    run: BSTART.VEC TORS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 63 29 53}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xd0850ee875dd000c}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 25 -42 10 | -3 56 -24}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TORS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x3bacc156e8ebffcf, tiles: {T#1: S16 | -18 -19 9 | -59 -54 -26}}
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
    expect: {tiles: {U#1: S16 | -17 -17 -49 | -49 -49 -17}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xa4b394912e9f002e}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 63 63}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 63 63}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 63 63}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 63 63}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 63 63}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 63 63}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 49 21}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 63 63}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given: {a0: 0xdbc99179df3f002d, tiles: {T#1: U16 | 16}}
    run: BSTART.VEC TORS, U16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 61}}
  - name: one row, in S16
    given: {a0: 0x87929fa68199001e, tiles: {T#1: S16 pe_mask=0001 | -33 -48 10 -47 -44 49}}
    run: BSTART.VEC TORS, S16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 pad=0 | -33 -34 30 -33 -34 63}}
  - name: past 16 columns, in U16
    given: {a0: 0xb48b24067edf0025, tiles: {T#1: U16 pe_mask=0010 valid=2x19 repeat | 32 50 40 43 52 23 28 | 39 47 54 11 5 29 30}}
    run: BSTART.VEC TORS, U16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=2x19 repeat pad=0 | 37 55 45 47 53 55 61 | 39 47 55 47 37 61 63}}
  - name: past 32 columns, in S16
    given: {a0: 0x60d2f5baf715fff3, tiles: {T#1: S16 pe_mask=1110 valid=2x33 repeat | 27 -58 -3 40 37 48 -30 | -36 14 59 -11 -21 -24 55}}
    run: BSTART.VEC TORS, S16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=2x33 repeat | -5 -9 -1 -5 -9 -13 -13 | -1 -1 -5 -9 -5 -5 -9}}
  - name: past 128 columns, in U16
    given: {a0: 0xaf5501190af70003, tiles: {T#1: U16 pe_mask=1000 valid=2x131 repeat | 35 19 9 2 20 41 46 | 50 18 42 55 15 57 43}}
    run: BSTART.VEC TORS, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 valid=2x131 repeat | 35 19 11 3 23 43 47 | 51 19 43 55 15 59 43}}
  - name: past 16 rows, in S16
    given: {a0: 0x399ada9912b7ffca, tiles: {T#1: S16 pe_mask=0100 valid=19x2 repeat | 53 8 | 10 -13 | 26 18 | -51 -38 | 7 -21}}
    run: BSTART.VEC TORS, S16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=19x2 repeat pad=-32768 | -1 -54 | -54 -5 | -38 -38 | -49 -38 | -49 -21}}
  - name: past 128 rows, in S16
    given: {a0: 0x132ee7150679ffe6, tiles: {T#1: S16 pe_mask=1100 valid=131x2 repeat | 12 -51 | -42 2 | -25 57 | 17 -43 | -39 -40}}
    run: BSTART.VEC TORS, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 valid=131x2 repeat pad=32767 | -18 -17 | -10 -26 | -25 -1 | -9 -9 | -1 -2}}
  - name: no padding, in U16
    given:
      a0: 0xc6e8a1f4f0a50019
      tiles:
        T#1: U16 pe_mask=1100 valid=16x4 repeat
         | 14 44 18 16
         | 53 41 46 15
         | 3 43 45 32
         | 31 24 8 38
         | 11 7 29 6
    run: BSTART.VEC TORS, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1100 valid=16x4 repeat
         | 31 61 27 25
         | 61 57 63 31
         | 27 59 61 57
         | 31 25 25 63
         | 27 31 29 31
  - name: one element, in U8
    given: {a0: 0x97e279607565b132, tiles: {T#1: U8 pe_mask=0010 | 23}}
    run: BSTART.VEC TORS, U8; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 | 55}}
  - name: past 8 columns, in S8
    given:
      a0: 0xc285515a437d692e
      tiles:
        T#1: S8 pe_mask=1000 valid=3x9 repeat
         | -8 10 53 -30 36 -7 -12
         | -38 56 32 29 40 -46 -58
         | -4 54 59 -13 -16 15 47
    run: BSTART.VEC TORS, S8; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1000 valid=3x9 repeat pad=0
         | -2 46 63 -18 46 -1 -2
         | -2 62 46 63 46 -2 -18
         | -2 62 63 -1 -2 47 47
  - name: past 16 columns, in U8
    given: {a0: 0xd864b2a86a4a732c, tiles: {T#1: U8 pe_mask=0001 valid=2x19 repeat | 26 13 58 43 45 33 54 | 59 46 53 20 4 55 19}}
    run: BSTART.VEC TORS, U8; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=2x19 repeat pad=255 | 62 45 62 47 45 45 62 | 63 46 61 60 44 63 63}}
  - name: past 32 columns, in S8
    given: {a0: 0x15435bdc133505c6, tiles: {T#1: S8 pe_mask=0100 valid=2x33 repeat | -22 36 18 20 59 14 56 | -29 -5 21 28 -13 -9 49}}
    run: BSTART.VEC TORS, S8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=2x33 repeat pad=-128 | -18 -26 -42 -42 -1 -50 -2 | -25 -1 -41 -34 -9 -9 -9}}
  - name: past 128 columns, in S8
    given: {a0: 0x78e1fd80c5cc37dc, tiles: {T#1: S8 valid=2x131 repeat | -31 -33 2 49 51 6 -43 | -4 25 21 -15 3 -53 -28}}
    run: BSTART.VEC TORS, S8; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 valid=2x131 repeat pad=127 | -3 -33 -34 -3 -1 -34 -35 | -4 -35 -35 -3 -33 -33 -4}}
  - name: past 16 rows, in U8
    given: {a0: 0xd1239528a0901b02, tiles: {T#1: U8 pe_mask=1110 valid=19x2 repeat | 57 42 | 40 2 | 23 39 | 10 30 | 6 51}}
    run: BSTART.VEC TORS, U8; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 valid=19x2 repeat pad=0 | 59 42 | 42 2 | 23 39 | 10 30 | 6 51}}
  - name: past 128 rows, in S8
    given: {a0: 0xdc4ffa3e49615e4, tiles: {T#1: S8 pe_mask=1110 valid=131x2 repeat | -48 52 | -46 13 | 16 -28 | -41 12 | -57 19}}
    run: BSTART.VEC TORS, S8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=131x2 repeat | -12 -12 | -10 -19 | -12 -28 | -9 -20 | -25 -9}}
  - name: no padding, in U8
    given:
      a0: 0x9d950eec1f0c971e
      tiles:
        T#1: U8 valid=32x4 repeat
         | 8 14 58 25
         | 4 32 26 42
         | 57 24 50 16
         | 46 22 35 10
         | 38 18 47 5
    run: BSTART.VEC TORS, U8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 valid=32x4 repeat
         | 30 30 62 31
         | 30 62 30 62
         | 63 30 62 30
         | 62 30 63 30
         | 62 30 63 31
  - name: one column, in S64
    given: {a0: 54, tiles: {T#1: S64 pe_mask=1000 | -39 | -57 | 14 | -53 | -26 | -39}}
    run: BSTART.VEC TORS, S64; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0x8000000000000000 | -1 | -9 | 62 | -1 | -10 | -1}}
  - name: past 8 columns, in U64
    given:
      a0: 9
      tiles:
        T#1: U64 pe_mask=0001 valid=3x9 repeat
         | 36 49 19 16 3 18 34
         | 55 53 2 30 59 32 47
         | 11 7 29 15 42 17 14
    run: BSTART.VEC TORS, U64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0001 valid=3x9 repeat pad=0xffffffffffffffff
         | 45 57 27 25 11 27 43
         | 63 61 11 31 59 41 47
         | 11 15 29 15 43 25 15
  - name: past 32 columns, in U64
    given: {a0: 32, tiles: {T#1: U64 pe_mask=0010 valid=2x33 repeat | 47 29 5 44 31 3 58 | 39 20 14 59 13 45 34}}
    run: BSTART.VEC TORS, U64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=2x33 repeat pad=0 | 47 61 37 44 63 35 58 | 39 52 46 59 45 45 34}}
  - name: past 64 columns, in S64
    given: {a0: -6, tiles: {T#1: S64 pe_mask=0100 valid=1x67 repeat | 50 -51 -37 -53 6 40 -4}}
    run: BSTART.VEC TORS, S64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x67 repeat | -6 -1 -5 -5 -2 -6 -2}}
  - name: past 128 columns, in S64
    given: {a0: -28, tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat | -28 -22 30 -32 27 40 42}}
    run: BSTART.VEC TORS, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=1x131 repeat pad=0 | -28 -18 -2 -28 -1 -20 -18}}
  - name: past 128 rows, in U64
    given: {a0: 22, tiles: {T#1: U64 valid=131x1 repeat | 48 | 10 | 44 | 38 | 7}}
    run: BSTART.VEC TORS, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=131x1 repeat pad=0 | 54 | 30 | 62 | 54 | 23}}
  - name: an odd shape in wide rows, in U64
    given: {a0: 24, tiles: {T#1: U64 shape=4x32 pe_mask=1000 | 8 37 28 4 16 | 24 29 53 3 41 | 17 43 52 33 46}}
    run: BSTART.VEC TORS, U64; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 shape=4x32 pe_mask=1000 | 24 61 28 28 24 | 24 29 61 27 57 | 25 59 60 57 62}}
  - name: no padding, in S64
    given: {a0: 56, tiles: {T#1: S64 pe_mask=0001 | 39 10 41 45 | -2 -21 40 12 | 33 -7 9 15 | -30 -16 -27 -59}}
    run: BSTART.VEC TORS, S64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 | 63 58 57 61 | -2 -5 56 60 | 57 -7 57 63 | -6 -8 -3 -3}}
  - name: one row, in S32
    given: {a0: 0x1542d193ffffffef, tiles: {T#1: S32 pe_mask=1110 | -2 -38 -43 -53 -18 57}}
    run: BSTART.VEC TORS, S32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 pad=0x80000000 | -1 -1 -1 -17 -17 -1}}
  - name: one column, in U32
    given: {a0: 0x8fff59870000001c, tiles: {T#1: U32 pe_mask=1100 | 45 | 20 | 44 | 8 | 50 | 45}}
    run: BSTART.VEC TORS, U32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 61 | 28 | 60 | 28 | 62 | 61}}
  - name: past 32 columns, in U32
    given: {a0: 0xbc3ae8f500000021, tiles: {T#1: U32 valid=2x33 repeat | 44 8 3 19 42 41 43 | 24 59 48 26 22 9 5}}
    run: BSTART.VEC TORS, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=2x33 repeat pad=0xffffffff | 45 41 35 51 43 41 43 | 57 59 49 59 55 41 37}}
  - name: past 64 columns, in S32
    given: {a0: 0x5814e081ffffffc5, tiles: {T#1: S32 pe_mask=0010 valid=1x67 repeat | -13 8 -43 27 -20 -57 29}}
    run: BSTART.VEC TORS, S32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=1x67 repeat pad=0 | -9 -51 -43 -33 -19 -57 -35}}
  - name: past 128 columns, in S32
    given: {a0: 0xebcaceaf00000005, tiles: {T#1: S32 pe_mask=0100 valid=1x131 repeat | 59 -5 -12 3 48 -10 44}}
    run: BSTART.VEC TORS, S32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x131 repeat | 63 -1 -11 7 53 -9 45}}
  - name: past 128 rows, in U32
    given: {a0: 0xffcbe38d0000002d, tiles: {T#1: U32 pe_mask=1000 valid=131x1 repeat | 52 | 33 | 41 | 34 | 25}}
    run: BSTART.VEC TORS, U32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=131x1 repeat pad=0 | 61 | 45 | 45 | 47 | 61}}
  - name: an odd shape in wide rows, in S32
    given: {a0: 0x5865a263fffffffc, tiles: {T#1: S32 shape=4x32 pe_mask=0001 | -9 55 59 -32 -6 | 16 -13 31 -42 -36 | -28 14 2 -51 -26}}
    run: BSTART.VEC TORS, S32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=4x32 pe_mask=0001 pad=0x7fffffff | -1 -1 -1 -4 -2 | -4 -1 -1 -2 -4 | -4 -2 -2 -3 -2}}
  - name: no padding, in U32
    given:
      a0: 0xf234f66b0000001a
      tiles:
        T#1: U32 pe_mask=1110 valid=8x4 repeat
         | 13 9 45 16
         | 50 27 12 56
         | 38 53 3 28
         | 20 33 37 4
         | 57 42 54 49
    run: BSTART.VEC TORS, U32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1110 valid=8x4 repeat
         | 31 27 63 26
         | 58 27 30 58
         | 62 63 27 30
         | 30 59 63 30
         | 59 58 62 59
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xff6b3f6b9636ed0e, tiles: {T#1: U8 valid=2x1031 repeat | 30 4 12 23 53 21 36 | 15 18 42 58 14 24 27}}
    run: BSTART.VEC TORS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 30 14 14 31 63 31 46 | 15 30 46 62 14 30 31}}
  - name: a long column, in U16
    given: {a0: 0xbd16dc7891a3000b, tiles: {T#1: U16 valid=1031x1 repeat | 37 | 3 | 31 | 30 | 26}}
    run: BSTART.VEC TORS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 47 | 11 | 31 | 31 | 27}}
  - name: a ragged block, in S16
    given:
      a0: 0xa551e039636d0029
      tiles:
        T#1: S16 valid=37x43 repeat
         | -56 51 -46 28 21 24 48
         | 5 -15 40 -49 36 42 43
         | -13 17 -47 3 -9 -11 -52
         | -45 38 -39 -7 -29 50 33
         | 23 -12 -53 -14 26 -37 41
    run: BSTART.VEC TORS, S16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | -23 59 -5 61 61 57 57
         | 45 -7 41 -17 45 43 43
         | -5 57 -7 43 -1 -3 -19
         | -5 47 -7 -7 -21 59 41
         | 63 -3 -21 -5 59 -5 41
  - name: a whole block, in S32
    given:
      a0: 0x390e2825ffffffcb
      tiles:
        T#1: S32 valid=16x128 repeat
         | -23 59 44 -15 12 -50 -53
         | 10 17 -22 18 -19 9 -29
         | 58 57 -4 -54 -39 -35 -13
         | 2 51 -7 46 42 28 -43
         | 24 -56 16 47 -38 -20 -37
    run: BSTART.VEC TORS, S32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | -21 -5 -17 -5 -49 -49 -53
         | -53 -37 -21 -37 -17 -53 -21
         | -5 -5 -1 -53 -37 -33 -5
         | -53 -5 -5 -17 -21 -33 -33
         | -37 -53 -37 -17 -37 -17 -37
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0xa31802db0000001c
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 36 -56 12 50 42 -10 -18
         | 16 -49 -21 -23 34 7 -30
         | -5 -58 -40 33 -51 -3 47
         | -39 53 55 48 -2 -22 -31
         | -46 17 -6 32 -45 9 -41
    run: BSTART.VEC TORS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 60 -36 28 62 62 -2 -2
         | 28 -33 -1 -3 62 31 -2
         | -1 -34 -36 61 -35 -3 63
         | -35 61 63 60 -2 -2 -3
         | -34 29 -2 60 -33 29 -33
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x9742256fc507000e
      tiles:
        T#1: S16 | -46 -11 58 | -48 33 36
      pes:
        1: {a0: 0x9742256fc5070017, tiles: {T#1: S16 | 24 -22 -21 | 14 43 19}}
        2: {a0: 0x9742256fc507000b, tiles: {T#1: S16 | 5 27 -52 | 50 -2 21}}
        3: {a0: 0x1742256fc507ffdb, tiles: {T#1: S16 | 13 10 6 | -15 4 49}}
    expect:
      tiles:
        U#1: S16 | -34 -1 62 | -34 47 46
      pes:
        1: {tiles: {U#1: S16 | 31 -1 -1 | 31 63 23}}
        2: {tiles: {U#1: S16 | 15 27 -49 | 59 -1 31}}
        3: {tiles: {U#1: S16 | -33 -37 -33 | -5 -33 -5}}
  - name: one PE among four
    given:
      a0: 0x8119974e27ff0016
      tiles:
        T#1: S16 | 59 26 11 | -20 30 10
      pes:
        1: {a0: 0x8119974e27ff0020, tiles: {T#1: S16 | 55 -11 -12 | -43 -15 -54}}
        2: {a0: 0x119974e27fffff6, tiles: {T#1: S16 | 25 -58 41 | -7 -42 -24}}
        3: {a0: 0x8119974e27ff002b, tiles: {T#1: S16 | -31 -10 -59 | -22 20 27}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | -1 -10 -1 | -1 -10 -2}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x8721c0a11c850034}
  run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 24 -23 -31 | 10 14 49}}
    expect: {tiles: {T#2: S16 | 60 -3 -11 | 62 62 53}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -33}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xc7034e76f3b1000c}
    run: BSTART.VEC TORS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xbbbb8ec4ee150032, tiles: {T#1: S16 | -8 47 43 50}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -6 63 59 50}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x61afb53ba551ffd3, tiles: {T#1: S16 | 20 -37 16 | 40 33 -32}}
    run: BSTART.VEC TORS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc7034e76f3b1000c}
    run: BSTART.VEC TORS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc7034e76f3b1000c}
    run: BSTART.VEC TORS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xc7034e76f3b1000c}
    run: BSTART.VEC TORS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 20 -37 16 | 40 33 -32}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 20 -37 16 | 40 33 -32}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xd9a25f3a11fbc309, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 0 1 0}}
    run: *run3
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0x3792819f95d3ffd1, tiles: {T#1: S16 | -14 2 8 | -44 45 -22}}
    run: BSTART.VEC TORS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x15b0d77773a1ffe4, tiles: {T#1: S16 pad=1 | -59 -43 -39 | -8 -56 -21}}
    expect: {tiles: {U#1: S16 | -27 -11 -3 | -4 -20 -17}}
