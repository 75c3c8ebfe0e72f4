id: AVS-TILE-TDEQUANT-RULES-001
summary: "TDEQUANT: crowded core, small sources, no padding, zero dimensions, zero mask, room, destinations, shapes, real sizes, separate pes, parameters"
instruction: TDEQUANT
origin: avs fill, with the model's results
run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | -51 42 -27 | -58 43 -20}}
  expect: {tiles: {U#1: FP32 | -284 88 -188 | -312 92 -160}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x14e686082557d3c, GLOBAL_PTR: 0x7776c1298f7eab83}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5b74aebd8bf97f3c, ETEMP_ACR0: 0xbc14b0f5ba45f775, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1110 | -284 88 -188 | -312 92 -160}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 shape=32x4 | -22}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | 50}}
  cases:
  - name: Max
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Max; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Min; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Null; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A dimension of zero is not one that is left out
  breaks: dimensions-nonzero
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | -13}}
  cases:
  - name: LB1 of zero for one element
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, 0, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, 1, 0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x40800000, a1: 20}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S8 | 28 -35 -59 | -14 45 22}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | 16 -6 40 | -14 -29 -35}}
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
    expect: {tiles: {U#1: FP32 | -16 -104 80 | -136 -196 -220}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: FP32 pe_mask=1000 | -48 28}}
  - name: 512 bytes
    given: {tiles: {T#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=64x2 pe_mask=1000 | -48 28}}
  - name: 1024 bytes
    given: {tiles: {U#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=128x2 pe_mask=1000 | -48 28}}
  - name: 4096 bytes
    given: {tiles: {M#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=512x2 pe_mask=1000 | -48 28}}
  - name: 8192 bytes
    given: {tiles: {N#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=1024x2 pe_mask=1000 | -48 28}}
  - name: 16384 bytes
    given: {tiles: {T#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=2048x2 pe_mask=1000 | -48 28}}
  - name: 32768 bytes
    given: {tiles: {U#1: S8 pe_mask=1000 | 8 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=4096x2 pe_mask=1000 | -48 28}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 | 51}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 124}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | -29 10 5 -40 -9 -55}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 | -196 -40 -60 -240 -116 -300}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 | -44 | -24 | -4 | 47 | 22 | -44}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -256 | -176 | -96 | 108 | 8 | -256}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=3x9 repeat
         | 45 48 57 5 4 19 30
         | 35 58 51 9 40 10 15
         | 50 38 44 27 34 28 22
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0010 valid=3x9 repeat
         | 100 112 148 -60 -64 -4 40
         | 60 152 124 -44 80 -40 -20
         | 120 72 96 28 56 32 8
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=2x19 repeat | 45 42 56 2 14 23 41 | 30 38 46 32 49 31 34}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 valid=2x19 repeat | 100 88 144 -72 -24 12 84 | 40 72 104 48 116 44 56}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=2x33 repeat | -58 39 -33 -59 -19 14 37 | -8 36 56 -51 4 -47 -34}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1100 valid=2x33 repeat
         | -312 76 -212 -316 -156 -24 68
         | -112 64 144 -284 -64 -268 -216
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 valid=1x67 repeat | 55 52 40 37 56 33 53}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1110 valid=1x67 repeat | 140 128 80 68 144 52 132}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 valid=2x131 repeat | 27 7 25 -58 23 -57 50 | -35 -52 -33 -5 56 14 -34}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1110 valid=2x131 repeat
         | 28 -52 20 -312 12 -308 120
         | -220 -288 -212 -100 144 -24 -216
  - name: past 16 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=19x2 repeat | 21 55 | 34 16 | 4 42 | 50 2 | 57 33}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 2, 19, 2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=19x2 repeat | 4 140 | 56 -16 | -64 88 | 120 -72 | 148 52}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=131x2 repeat | -55 58 | 57 51 | -18 -53 | 27 29 | 9 -41}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=131x2 repeat | -300 152 | 148 124 | -152 -292 | 28 36 | -44 -244}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=0010 | 57 7 6 -11 -14 | -12 -58 51 50 -53 | -21 -55 31 34 52}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=4x32 pe_mask=0010
         | 148 -52 -56 -124 -136
         | -128 -312 124 120 -292
         | -164 -300 44 56 128
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=32x4 repeat
         | 56 34 30 53
         | 45 14 54 41
         | 57 38 43 33
         | 13 15 28 16
         | 10 36 3 12
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 4, 32, 4; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1100 valid=32x4 repeat
         | 144 56 40 132
         | 100 -24 136 84
         | 148 72 92 52
         | -28 -20 32 -16
         | -40 64 -68 -32
- rule: Tiles of the sizes that kernels use are worked on to their last element
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 48 35 40 12 30 15 21 | 18 2 8 3 4 29 17}}
    run: |
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=2x1031 repeat | 112 60 80 -32 40 -20 4 | -8 -72 -48 -68 -64 36 -12}}
  - name: a long column, in S8
    given: {tiles: {T#1: S8 valid=1031x1 repeat | -36 | -53 | 56 | 6 | -50}}
    run: |
      BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1031x1 repeat | -224 | -292 | 144 | -56 | -280}}
  - name: a ragged block, in S8
    given:
      tiles:
        T#1: S8 valid=37x43 repeat
         | -46 40 24 14 57 -42 33
         | 49 -25 19 -36 -35 31 -34
         | -39 43 -3 12 20 30 -44
         | -11 22 56 15 2 -8 32
         | 54 -58 28 37 4 9 -21
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 43, 37, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<16KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=37x43 repeat
         | -264 80 16 -24 148 -248 52
         | 116 -180 -4 -224 -220 44 -216
         | -236 92 -92 -32 0 40 -256
         | -124 8 144 -20 -72 -112 48
         | 136 -312 32 68 -64 -44 -164
  - name: a whole block, in S8
    given:
      tiles:
        T#1: S8 valid=16x128 repeat
         | -26 -49 -34 41 -24 -6 27
         | -40 59 -2 -57 4 -16 54
         | -13 18 3 -29 -50 -42 -37
         | 55 -53 15 44 -12 -28 56
         | 31 -17 -47 39 -43 25 22
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 128, 16, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -184 -276 -216 84 -176 -104 28
         | -240 156 -88 -308 -64 -144 136
         | -132 -8 -68 -196 -280 -248 -228
         | 140 -292 -20 96 -128 -192 144
         | 44 -148 -268 76 -252 20 8
  - name: the largest tile, in S8
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=127x125 repeat
         | 45 15 -46 47 -3 27 -54
         | 40 -7 44 33 -57 58 -35
         | 34 21 28 41 19 25 -16
         | 49 30 43 -59 -29 31 -22
         | 50 -10 -32 -23 13 -18 -52
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 125, 127, 128; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0001 valid=127x125 repeat
         | 100 -20 -264 108 -92 28 -296
         | 80 -108 96 52 -308 152 -220
         | 56 4 32 84 -4 20 -144
         | 116 40 92 -316 -196 44 -168
         | 120 -120 -208 -172 -28 -152 -288
- rule: Each PE works on its own tiles and GPRs
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S8 | 18 -42 28 | -4 -24 27
      pes:
        1: {tiles: {T#1: S8 | -50 28 18 | 10 56 -19}}
        2: {tiles: {T#1: S8 | -3 -11 -34 | 47 -25 -23}}
        3: {tiles: {T#1: S8 | 15 -46 10 | 44 -14 -54}}
    expect:
      tiles:
        U#1: FP32 | -8 -248 32 | -96 -176 28
      pes:
        1: {tiles: {U#1: FP32 | -280 32 -8 | -40 144 -156}}
        2: {tiles: {U#1: FP32 | -92 -124 -216 | 108 -180 -172}}
        3: {tiles: {U#1: FP32 | -20 -264 -40 | 96 -136 -296}}
  - name: one PE among four
    given:
      tiles:
        T#1: S8 | 40 27 -12 | -36 -31 32
      pes:
        1: {tiles: {T#1: S8 | 4 -17 58 | 59 -12 45}}
        2: {tiles: {T#1: S8 | 55 16 -7 | -10 12 3}}
        3: {tiles: {T#1: S8 | -17 3 53 | 31 -12 -58}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 | -148 -68 132 | 44 -128 -312}}
- rule: The multiplier is positive and finite, and the whole GPR holds a zero point in range
  given: {tiles: {T#1: S8 | -29 -22 -40 | -38 -13 42}}
  cases:
  - name: times 0
    breaks: multiplier-positive
  - name: times -0
    breaks: multiplier-positive
    given: {a0: 0x80000000}
  - name: times -1
    breaks: multiplier-positive
    given: {a0: 0xbf800000}
  - name: times -tiny
    breaks: multiplier-positive
    given: {a0: 0x80000001}
  - name: times inf
    breaks: multiplier-positive
    given: {a0: 0x7f800000}
  - name: times nan
    breaks: multiplier-positive
    given: {a0: 0x7fc00001}
  - name: a multiplier's upper half set
    given: {a0: 0xffffffff407fffff}
    expect:
      flags: inexact
      tiles:
        U#1: FP32
         | 0xc2e7ffff 0xc2afffff 0xc31fffff
         | 0xc317ffff 0xc24fffff 0x4327ffff
  - name: zero point 128 for S8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: 0x80, tiles: {T#1: S8 | -14 34 29 | 45 52 -43}}
  - name: zero point -129 for S8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: -129, tiles: {T#1: S8 | 29 -36 21 | -55 39 -2}}
  - name: zero point 255 for S8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: 0xff, tiles: {T#1: S8 | -43 42 -25 | 59 22 -46}}
  - name: zero point 4294967296 for S8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: 0x100000000, tiles: {T#1: S8 | -18 -40 -31 | 42 6 -55}}
  - name: zero point -128 for S8
    given: {a0: 0x3f800000, a1: -128, tiles: {T#1: S8 | -50 -28 18 | 52 4 11}}
    expect: {tiles: {U#1: FP32 | 78 100 146 | 180 132 139}}
  - name: zero point 127 for S8
    given: {a0: 0x3f800000, a1: 127, tiles: {T#1: S8 | 15 35 -14 | -33 -13 -46}}
    expect: {tiles: {U#1: FP32 | -112 -92 -141 | -160 -140 -173}}
  - name: zero point 256 for U8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: 0x100, tiles: {T#1: U8 | 7 43 9 | 57 38 58}}
    run: &run1 BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: zero point -1 for U8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: -1, tiles: {T#1: U8 | 19 32 17 | 3 56 30}}
    run: *run1
  - name: zero point 9223372036854775808 for U8
    breaks: zero-point-in-range
    given: {a0: 0x3f800000, a1: 0x8000000000000000, tiles: {T#1: U8 | 33 17 5 | 27 52 15}}
    run: *run1
  - name: zero point 0 for U8
    given: {a0: 0x3f800000, tiles: {T#1: U8 | 35 3 21 | 38 54 5}}
    run: *run1
    expect: {tiles: {U#1: FP32 | 35 3 21 | 38 54 5}}
  - name: zero point 255 for U8
    given: {a0: 0x3f800000, a1: 0xff, tiles: {T#1: U8 | 43 53 27 | 58 16 45}}
    run: *run1
    expect: {tiles: {U#1: FP32 | -212 -202 -228 | -197 -239 -210}}
