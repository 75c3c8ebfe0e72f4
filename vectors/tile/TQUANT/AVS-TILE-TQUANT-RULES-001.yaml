id: AVS-TILE-TQUANT-RULES-001
summary: "TQUANT: crowded core, small sources, no padding, zero dimensions, room, destinations, shapes, real sizes, separate pes"
instruction: TQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000, a1: 20}
run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: FP32 | -3 2.5 -1.25 | 0.75 -0.5 1.75}}
  expect: {tiles: {U#1: U8 | 8 30 15 | 23 18 27}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc46082728e05fd24, GLOBAL_PTR: 0x94ff3b1ac2436af2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd0e12f385d63a171, ETEMP_ACR0: 0xf7351005c3622e21, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 | 8 30 15 | 23 18 27}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {tiles: {T#1: FP32 shape=8x4 | -2}}
    run: &run1 BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: FP32 | -3.5}}
  cases:
  - name: Max
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Max; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Min; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Null; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A dimension of zero is not one that is left out
  breaks: dimensions-nonzero
  given: {tiles: {T#1: FP32 | 1.25}}
  cases:
  - name: LB1 of zero for one element
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, 0, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, 1, 0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP32 | 2.5 3.5 1.25 | -1.75 -1.5 2}}
  run: *run1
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
    expect: {tiles: {U#1: S8 | 30 34 25 | 13 14 28}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S8 pe_mask=1000 | 17 18}}
  - name: 512 bytes
    given: {tiles: {T#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 shape=256x2 pe_mask=1000 | 17 18}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S8 shape=512x2 pe_mask=1000 | 17 18}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S8 shape=2048x2 pe_mask=1000 | 17 18}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S8 shape=4096x2 pe_mask=1000 | 17 18}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S8 shape=8192x2 pe_mask=1000 | 17 18}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP32 pe_mask=1000 | -0.75 -0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S8 shape=16384x2 pe_mask=1000 | 17 18}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP32
    given: {tiles: {T#1: FP32 | -2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 10}}
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 | -0.5 2 1.75 -1.25 -2.5 0.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 | 18 28 27 15 10 23}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0001 | -1.25 | 3.5 | 3 | 2 | -2.5 | -1.25}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 | 15 | 34 | 32 | 28 | 10 | 15}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=3x9 repeat
         | 1.25 0.5 -2 -2.5 3 -3 -0.75
         | -1.5 -1.5 2.5 1.25 1.75 2.5 3.5
         | 2 -0.5 0.75 3 2 -0.5 0.75
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=0010 valid=3x9 repeat
         | 25 22 12 10 32 8 17
         | 14 14 30 25 27 30 34
         | 28 18 23 32 28 18 23
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=2x19 repeat
         | 2.5 -0.5 1.5 2 1.25 -1.75 -3.5
         | -1.75 -0.75 -1.5 -0.5 3 -0.75 -1.25
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=2x19 repeat | 30 18 26 28 25 13 6 | 13 17 14 18 32 17 15}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=2x33 repeat
         | -2 -0.75 -2.5 -1.5 -1.75 -0.75 -3
         | -0.5 1.75 0.5 3.5 -1.25 -1.5 3
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=2x33 repeat | 12 17 10 14 13 17 8 | 18 27 22 34 15 14 32}}
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | 2 -1.5 0.5 -1.25 -2.5 -3 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=1x67 repeat | 28 14 22 15 10 8 34}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=1x131 repeat | -1.5 2 1.75 2.5 -3 0.5 -0.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=1x131 repeat | 14 28 27 30 8 22 17}}
  - name: past 16 rows, in FP32
    given: {tiles: {T#1: FP32 valid=19x2 repeat | 2.5 2 | 3 -2 | -0.5 1.75 | -1.25 -0.75 | 0.75 2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 2, 19, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=19x2 repeat | 30 28 | 32 12 | 18 27 | 15 17 | 23 30}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=131x1 repeat | 3.5 | 1.25 | 3 | -1.75 | -1.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=131x1 repeat | 34 | 25 | 32 | 13 | 14}}
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1100
         | -1.25 2 -2.5 -3.5 2.5
         | -0.5 0.5 3.5 3 1.75
         | 1.75 2 -0.75 -1.5 -3
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 shape=4x32 pe_mask=1100 | 15 28 10 6 30 | 18 22 34 32 27 | 27 28 17 14 8}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=8x4 repeat
         | 1.5 -2 1.75 0.5
         | -3.5 0.75 -1.25 3
         | -1.5 -2.5 -3.5 -3
         | -1.75 0.5 0.75 -1.5
         | 3 1.25 -1.25 3.5
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 4, 8, 4; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0100 valid=8x4 repeat
         | 26 12 27 22
         | 6 23 15 32
         | 14 10 6 8
         | 13 22 23 14
         | 32 25 15 34
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in FP32
    given:
      tiles:
        T#1: FP32 valid=2x1031 repeat
         | -1.5 0.5 1.75 -3 -3.5 3.5 0.5
         | -1.25 -2 -0.75 3 2 -2.5 -1.75
    run: |
      BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S8 valid=2x1031 repeat | 14 22 27 8 6 34 22 | 15 12 17 32 28 10 13}}
  - name: a long column, in FP32
    given: {tiles: {T#1: FP32 valid=1031x1 repeat | 0.75 | 1.25 | 3.5 | -0.5 | 2}}
    run: |
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=1031x1 repeat | 23 | 25 | 34 | 18 | 28}}
  - name: a ragged block, in FP32
    given:
      tiles:
        T#1: FP32 valid=37x43 repeat
         | 2 -1.25 1.5 2.5 2 -2 -2.5
         | -0.5 3 1.25 0.75 -1.75 -3.5 -2.5
         | -0.5 -1.75 -1.75 2 3.5 -0.5 -3.5
         | 3 1.5 3.5 2.5 0.75 -1.25 -1.25
         | -0.5 -0.75 -1.75 -3 1.5 0.75 1.5
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 43, 37, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U8 valid=37x43 repeat
         | 28 15 26 30 28 12 10
         | 18 32 25 23 13 6 10
         | 18 13 13 28 34 18 6
         | 32 26 34 30 23 15 15
         | 18 17 13 8 26 23 26
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 -1.75 0.75 1.75 3.5 1.75 -1.5
         | -2.5 1.5 -3 0.75 3.5 -1.25 3.5
         | 3 -1.25 -3 -3.5 0.5 1.25 3
         | -2 -0.5 -2 1.5 -2.5 -2.5 0.75
         | 1.25 -2.5 1.75 2 -1.5 -0.5 0.75
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 128, 16, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U8 valid=16x128 repeat
         | 12 13 23 27 34 27 14
         | 10 26 8 23 34 15 34
         | 32 15 8 6 22 25 32
         | 12 18 12 26 10 10 23
         | 25 10 27 28 14 18 23
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=127x125 repeat
         | 1.25 3 2 -1.75 2 1.5 -1.25
         | 1.75 0.5 1.5 -1.5 -3.5 3.5 -3
         | 0.5 -2 -2.5 -2.5 2.5 0.75 1.75
         | -2.5 0.75 0.5 3 0.75 3 -1.75
         | -3.5 -3.5 -0.5 -2 1.5 -1.25 0.75
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 125, 127, 128; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>, ->U<16KB>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0010 valid=127x125 repeat
         | 25 32 28 13 28 26 15
         | 27 22 26 14 6 34 8
         | 22 12 10 10 30 23 27
         | 10 23 22 32 23 32 13
         | 6 6 18 12 26 15 23
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP32 | 0.5 3.5 -1.75 | 2.5 2 -3
      pes:
        1: {tiles: {T#1: FP32 | 3.5 1.25 -2.5 | 0.75 1.75 2}}
        2: {tiles: {T#1: FP32 | 1.5 1.25 -0.75 | 2.5 -3.5 -2}}
        3: {tiles: {T#1: FP32 | 2 2.5 -3.5 | 1.25 -0.5 1.75}}
    expect:
      tiles:
        U#1: U8 | 22 34 13 | 30 28 8
      pes:
        1: {tiles: {U#1: U8 | 34 25 10 | 23 27 28}}
        2: {tiles: {U#1: U8 | 26 25 17 | 30 6 12}}
        3: {tiles: {U#1: U8 | 28 30 6 | 25 18 27}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP32 | -2.5 -0.5 1.5 | -2 1.25 -3.5
      pes:
        1: {tiles: {T#1: FP32 | -3.5 1.75 1.25 | -3 0.75 0.5}}
        2: {tiles: {T#1: FP32 | -2.5 3 3.5 | -0.5 1.25 -0.75}}
        3: {tiles: {T#1: FP32 | 0.5 -1.25 2 | -3 1.75 1.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 | 10 32 34 | 18 25 17}}
