id: AVS-TILE-TCI-RULES-001
summary: "TCI: crowded core, no padding, before allocation, no result, zero mask, room, destinations, shapes, real sizes, separate pes, kinds, spare room"
instruction: TCI
origin: avs fill, with the model's results
given: {a0: 0x93f4c146c9f7002f}
run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x640d8de37c5bfff7, a1: 1}
  expect: {tiles: {T#1: S16 | -9 -10 -11}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa7c81e1e5d28aa60, GLOBAL_PTR: 0x8db2c296c6f15dce}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xad6e11ae331f71fb, ETEMP_ACR0: 0x10fa569a1fba9867, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | -9 -10 -11}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {a0: 0x431dbf00b38bffce, a1: 1}
  cases:
  - name: Max
    run: BSTART.SFU TCI, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TCI, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TCI, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 2
    breaks: columns-hold-region
    given: {a0: 0x677d5834175ffffa, tile_capacity: 128}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A bundle that faults leaves no tile in its hand
  cases:
  - name: beside another hand's tile
    breaks: dimensions-nonzero
    given: {a0: 0xe2043c516abffd8, a1: 1, tiles: {U#1: U8 shape=16x8 | 1}}
    run: BSTART.SFU TCI, S16; C.B.DIMI 0, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xb3416a92bd53002a}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCI, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x4d0935f7fbc7ffd9, a1: 1}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        T#1: U8 shape=16x8 | 1
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 1
        T#4: U8 shape=16x8 | 1
        T#5: U8 shape=16x8 | 1
        T#6: U8 shape=16x8 | 1
        T#7: U8 shape=16x8 | 1
        T#8: U8 shape=16x8 | 1
        T#9: U8 shape=16x8 | 1
        T#10: U8 shape=16x8 | 1
        T#11: U8 shape=16x8 | 1
        T#12: U8 shape=16x8 | 1
        T#13: U8 shape=16x8 | 1
        T#14: U8 shape=16x8 | 1
        T#15: U8 shape=16x8 | 1
        T#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 512}
    expect: {tiles: {T#1: S16 | -39 -40 -41}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 384}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a1: 1}
  cases:
  - name: ended by a start
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; C.BSTART.STD FALL
    expect: {tiles: {T#1: S16 pe_mask=1000 | 47 46}}
  - name: 512 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 47 46}}
  - name: 1024 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 47 46}}
  - name: 4096 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 47 46}}
  - name: 8192 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->N<8KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 47 46}}
  - name: 16384 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<16KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 47 46}}
  - name: 32768 bytes
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->U<32KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 47 46}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given: {a0: 0x941886bb00000034, a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0001 | 52}}
  - name: one row, in S32
    given: {a0: 0x4a299087ffffffe9, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=1110 | -23 -24 -25 -26 -27 -28}}
  - name: one column, in U32
    given: {a0: 0xb904aca700000016}
    run: BSTART.SFU TCI, U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=1000 | 22}}
  - name: past 8 columns, in S32
    given: {a0: 0x40962069ffffffea}
    run: BSTART.SFU TCI, S32; C.B.DIMI 9, 1, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 valid=1x9 cycle step=1 | -22}}
  - name: past 16 columns, in S32
    given: {a0: 0x7c981883ffffffd8}
    run: BSTART.SFU TCI, S32; C.B.DIMI 19, 1, 32; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=0010 valid=1x19 cycle step=1 | -40}}
  - name: past 32 columns, in U32
    given: {a0: 0xc822127f00000006}
    run: BSTART.SFU TCI, U32; C.B.DIMI 33, 1, 64; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0100 valid=1x33 cycle step=1 | 6}}
  - name: past 64 columns, in S32
    given: {a0: 0x9938c7fb0000002d, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=1100 valid=1x67 cycle step=-1 | 45}}
  - name: past 128 columns, in U32
    given: {a0: 0xb61be9f90000002a, a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 valid=1x131 cycle step=-1 | 42}}
  - name: past 16 rows, in S32
    given: {a0: 0xcdb1ee8700000037, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=1000 | 55 54}}
  - name: past 128 rows, in U32
    given: {a0: 0xa727d9f500000023}
    run: BSTART.SFU TCI, U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=1100 | 35}}
  - name: an odd shape in wide rows, in S32
    given: {a0: 0xdbb7df8900000027}
    run: BSTART.SFU TCI, S32; C.B.DIMI 5, 1, 32; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=1x32 pe_mask=0100 | 39 40 41 42 43}}
  - name: no padding, in U32
    given: {a0: 0x87b7a5290000002c, a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 4, 1, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=1110 | 44 43 42 41}}
  - name: one element, in S16
    given: {a0: 0x1a3b9ffa5b5ffdb, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0010 | -37}}
  - name: one row, in U16
    given: {a0: 0xc69ea28853ef0029}
    run: BSTART.SFU TCI, U16; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=0001 | 41 42 43 44 45 46}}
  - name: one column, in S16
    given: {a0: 0x9e4c3f8d698d0023}
    run: BSTART.SFU TCI, S16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | 35}}
  - name: past 8 columns, in U16
    given: {a0: 0xa43d28720a3f002d}
    run: BSTART.SFU TCI, U16; C.B.DIMI 9, 1, 16; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=0010 valid=1x9 cycle step=1 | 45}}
  - name: past 16 columns, in S16
    given: {a0: 0xecc7cae14fef000c, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 19, 1, 32; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 valid=1x19 cycle step=-1 | 12}}
  - name: past 32 columns, in U16
    given: {a0: 0x9eaa16ceec85000c, a1: 1}
    run: BSTART.SFU TCI, U16; C.B.DIMI 33, 1, 64; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=1100 valid=1x33 cycle step=-1 | 12}}
  - name: past 64 columns, in U16
    given: {a0: 0xe41cd86897fd002e}
    run: BSTART.SFU TCI, U16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U16 valid=1x67 cycle step=1 | 46}}
  - name: past 128 columns, in S16
    given: {a0: 0x1b0ab21e253bffd9}
    run: BSTART.SFU TCI, S16; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1000 valid=1x131 cycle step=1 | -39}}
  - name: past 16 rows, in S16
    given: {a0: 0x80399923c9c50010, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0001 | 16 15}}
  - name: past 128 rows, in U16
    given: {a0: 0x821e5844e805002c, a1: 1}
    run: BSTART.SFU TCI, U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=0100 | 44 43}}
  - name: an odd shape in wide rows, in S16
    given: {a0: 0x417042286f57ffec, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 5, 1, 32; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=2x32 pe_mask=1100 | -20 -21 -22 -23 -24}}
  - name: no padding, in U16
    given: {a0: 0xfa0913618ca30037}
    run: BSTART.SFU TCI, U16; C.B.DIMI 4, 1, 4; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=1000 | 55 56 57 58}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in S16
    given: {a0: 0x11f8e2d5dfbfffb}
    run: BSTART.SFU TCI, S16; B.DIM zero, 0x407, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 valid=1x1031 cycle step=1 | -5}}
  - name: a long column, in U16
    given: {a0: 0x9ea9e4d96c47000a}
    run: BSTART.SFU TCI, U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 10}}
  - name: a ragged block, in S16
    given: {a0: 0x54648d567c83ffea, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 43, 1, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 valid=1x43 cycle step=-1 | -22}}
  - name: a whole block, in S32
    given: {a0: 0xcd303e210000001f}
    run: BSTART.SFU TCI, S32; C.B.DIMI 128, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 valid=1x128 cycle step=1 | 31}}
  - name: the largest tile, in S32
    given: {a0: 0x550a03a9ffffffc9, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 125, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S32 valid=1x125 cycle step=-1 | -55}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given: {a0: 0x111affc15cefffcc, pes: {1: {a0: 0x911affc15cef0021}, 2: {a0: 0x911affc15cef000c}, 3: {a0: 0x911affc15cef000e}}}
    expect: {tiles: {T#1: S16 | -52 -51 -50}, pes: {1: {tiles: {T#1: S16 | 33 34 35}}, 2: {tiles: {T#1: S16 | 12 13 14}}, 3: {tiles: {T#1: S16 | 14 15 16}}}}
  - name: one PE among four
    given: {a0: 0xb7368f0756fd0002, a1: 1, pes: {1: {a0: 0x37368f0756fdffdb}, 2: {a0: 0xb7368f0756fd0034}, 3: {a0: 0xb7368f0756fd0025}}}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0001 | 37 36 35}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {a0: 0x7f12fec87455ffec}
    run: BSTART.SFU TCI, S16; B.DATR FP64, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given: {a0: 0xa037292d07ef000e, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=32x4 | 14 13 12}}
