id: AVS-TILE-MGATHER-MASK-RULES-001
summary: "MGATHER_MASK: crowded core, before allocation, room, shapes, real sizes, separate pes, own operands, special values, kinds, own signs, index types"
instruction: MGATHER_MASK
origin: avs fill, with the model's results
given: {a0: 0x43f}
run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: FP16 pad=0 | snan}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x422, memory: {0x422: a5a529002a000900 a5a5e1ff1b003400 a5a5}, tiles: {T#1: U32 | 6 2 14 | 4 10 12, U#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
  run: &run1 BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 9 41 52 | 0 0 27}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x96d108dde9614422, GLOBAL_PTR: 0x4b6f0e8e03635667}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x113efe8f92f66b12, ETEMP_ACR0: 0x3e58ed174dad1b18, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 pad=0 | 9 41 52 | 0 0 27}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given:
    a0: 0x402
    tile_capacity: 1024
    memory: {0x400: a5a52b002e00a5a5 d9ff1500a5a52100 deffa5a5}
    tiles:
      T#1: U32 | 0 12 14 | 2 6 8
      U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
  expect: {fault: TileLegality}
  cases:
  - name: LB2 of 2
    breaks: columns-hold-region
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 6; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row
    breaks: source-region
    given: {tiles: {T#1: U32 | 0 12 14 | 2 6 8 | 2 6 8}}
    run: *run1
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x42a, memory: {0x428: a5a5d0ffa5a5c8ff a5a52b00dbffeeff 1a00a5a5}, tiles: {T#1: U32 | 10 4 14 | 0 12 8, U#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
  run: *run1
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
    expect: {tiles: {M#1: S16 pad=0 | -37 0 26 | 0 -18 43}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x4f8}
  cases:
  - name: one element, in HF32
    given: {a0: 0x454, memory: {0x458: a5a5a5a50000e0bf a5a5a5a5}, tiles: {T#1: U32 pe_mask=0100 | 8, U#1: PRED shape=1x1 pe_mask=0100 | 1}}
    run: BSTART.MGATHER.MASK HF32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0100 pad=0xff7ff000 | -1.75}}
  - name: one row, in TF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a500004040 0000c03f0000003f a5a5a5a50000a0bf 0000e0bfa5a5a5a5 000000c0a5a5a5a5}
      tiles:
        T#1: U32 | 20 0 8 16 4 28
        U#1: PRED shape=1x8 | 0 0 1*4
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0 | 0 0 0.5 -1.25 1.5 -2}}
  - name: past 16 columns, in U32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a51e000000 0500000005000000 030000000b000000 1100000011000000 1c000000a5a5a5a5 3a00000015000000 3500000003000000 1c00000007000000 070000003a000000 0600000011000000 0600000002000000 3a0000000a000000 a5a5a5a515000000 0b00000002000000 380000001c000000 380000001e000000 0700000005000000 350000000a000000 0b00000003000000 0a0000001e000000 35000000a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010
         | 120 12 156 60 52 68 116 0 144 44 124 112 76 108 152 48 132 56 28
         | 128 20 136 100 36 80 40 4 72 88 16 84 104 96 8 24 148 140 64
        U#1: PRED shape=2x32 pe_mask=0010 valid=2x19 repeat | 1*4 0 0 1 | 1 0 1 0 1 0 1
    run: BSTART.MGATHER.MASK U32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010 valid=2x19 repeat pad=0xffffffff
         | 30 3 53 7 0xffffffff*2 56
         | 5 0xffffffff 10 0xffffffff 58 0xffffffff 21
  - name: past 32 columns, in S32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a510000000 c8ffffff02000000 1a00000016000000 0b000000deffffff a5a5a5a513000000 3700000017000000 ccffffffa5a5a5a5 0a000000eeffffff 27000000a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=2x33 repeat | 52 44 4 56 40 0 16 | 32 12 8 36 20 24 60
        U#1: PRED shape=2x64 pe_mask=0001 valid=2x33 repeat | 1 0 0 1 0 1 0 | 0 1*6
    run: BSTART.MGATHER.MASK S32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 valid=2x33 repeat pad=any | 10 any any -18 any 16 any | any 26 2 55 11 -34 39}}
  - name: past 128 columns, in FP32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000a03f 00000040a5a5a5a5 a5a5a5a50000403f 000020c00000e0bf 0000c0bf0000003f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=1x131 repeat | 28 4 0 24 32 16 20
        U#1: PRED shape=1x256 pe_mask=1110 valid=1x131 repeat | 0 1 1 0 1 1 1
    run: BSTART.MGATHER.MASK FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=1x131 repeat pad=0xff7fffff | 0xff7fffff 2 1.25 0xff7fffff 0.5 0.75 -2.5}}
  - name: past 16 rows, in HF32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a50000003f 000040400000003f 0000003f000000c0 00006040000020c0 a5a5a5a5000040bf 0000e03f00004040 000020c0000000c0 0000003f0000003f 00006040000040bf 000040bf000020c0 0000404000006040 000040bfa5a5a5a5 00006040000040bf 000040bf0000e03f 000000c00000003f 000040bf000020c0 0000e03f000000c0 0000e03f0000003f 000040bf0000e03f 000040400000003f 0000e03fa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100
         | 84 48
         | 0 152
         | 4 116
         | 72 60
         | 144 36
         | 100 128
         | 136 52
         | 76 140
         | 24 80
         | 104 156
         | 68 108
         | 8 12
         | 148 32
         | 120 92
         | 124 132
         | 96 16
         | 56 112
         | 40 64
         | 44 20
        U#1: PRED shape=19x2 pe_mask=1100 valid=19x2 repeat | 0 0 | 1 1 | 1 0 | 1 1 | 1 1
    run: BSTART.MGATHER.MASK HF32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1100 valid=19x2 repeat pad=any | any any | 0.5 0.5 | 3 any | -2.5 3.5 | 1.75 1.75}}
  - name: past 128 rows, in U32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a539000000 a5a5a5a50f000000 2c000000a5a5a5a5 340000001b000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 valid=131x1 repeat | 20 | 8 | 12 | 0 | 24
        U#1: PRED shape=131x1 pe_mask=1000 valid=131x1 repeat | 1 | 1 | 0 | 1 | 0
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=131x1 repeat pad=0 | 52 | 15 | 0 | 57 | 0}}
  - name: no padding, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000c0bf 00004040000040bf 0000a03f00004040 000000c000006040 000000c0000040bf 000040bf00006040 0000004000000040 00004040000040bf 0000a03f000000bf 0000003f0000c03f 0000a03f000000bf 00002040000000bf 0000e03f0000e0bf 0000a03f00002040 0000e0bf0000c0bf 000040bfa5a5a5a5 000040bf0000e0bf a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000
         | 96 8 64 112
         | 36 116 76 52
         | 48 100 24 20
         | 72 104 68 84
         | 108 92 16 80
         | 128 124 88 0
         | 56 32 60 4
         | 44 12 40 28
        U#1: PRED shape=8x4 pe_mask=1000 valid=8x4 repeat | 1 0 1 1 | 1 0 1 0 | 0 0 1 1 | 1*4 | 1 1 0 0
    run: BSTART.MGATHER.MASK FP32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000 valid=8x4 repeat
         | -1.75 0x7f7fffff -0.5 -1.5
         | -0.75 0x7f7fffff 1.25 0x7f7fffff
         | 0x7f7fffff*2 3.5 -2
         | 1.5 2.5 0.5 2.5
         | -1.75 1.75 0x7f7fffff*2
  - name: one element, in E3M2
    given: {a0: 0x409, memory: {0x408: a512a5}, tiles: {T#1: U32 pe_mask=0001 | 0, U#1: PRED shape=1x1 pe_mask=0001 | 1}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pe_mask=0001 pad=0xff | 3}}
  - name: past 8 columns, in E8M0
    given:
      a0: 0x41d
      memory: {0x41c: a57f808181818080 807f817f817e7f80 81a57e80a5808080 7f8180817e80a5}
      tiles:
        T#1: U32 pe_mask=1100
         | 9 24 14 10 17 28 20 3 11
         | 4 1 22 26 0 18 27 15 5
         | 25 13 8 12 7 2 21 6 23
        U#1: PRED shape=3x16 pe_mask=1100 valid=3x9 repeat | 0 1 1 0 1 1 1 | 0 0 1*5 | 0 1 0 1 1 0 1
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E8M0 pe_mask=1100 valid=3x9 repeat pad=6e-39
         | 6e-39 4 2 6e-39 0.5 2 2
         | 6e-39 6e-39 2 4 1 2 0.5
         | 6e-39 1 6e-39 0.5 2 6e-39 2
  - name: past 16 columns, in U8
    given:
      a0: 0x419
      memory: {0x418: a5241a2e25112539 3102381f1f252e38 181f121102183524 021a38a539211824 353111211212a531 1aa5}
      tiles:
        T#1: U32
         | 32 35 30 8 12 31 2 7 36 0 23 3 21 13 38 17 22 19 5
         | 25 39 11 33 20 27 28 14 24 16 18 29 6 34 9 1 10 4 15
        U#1: PRED shape=2x32 valid=2x19 repeat | 1 0 1 0 0 1 1 | 1 1 1 0 1 1 0
    run: BSTART.MGATHER.MASK U8; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x19 repeat pad=any | 49 any 36 any any 53 46 | 56 26 31 any 24 57 any}}
  - name: past 32 columns, in E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a538c2bf3ac0a5a5 bd423e43c1bfba38 c0a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=2x33 repeat | 0 10 15 8 7 14 1 | 3 4 9 11 13 12 2
        U#1: PRED shape=2x64 pe_mask=0100 valid=2x33 repeat | 1*4 0 0 0 | 0 1*5 0
    run: BSTART.MGATHER.MASK E5M2; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=0100 valid=2x33 repeat pad=-57344
         | 0.5 3.5 -2 3 -57344 -57344 -57344
         | -57344 -2 1.5 -2.5 -0.75 -1.75 -57344
  - name: past 128 columns, in S8
    given:
      a0: 0x40b
      memory: {0x40a: a5f3a5d2cdcb1929 0532d4a5e83b16e6 d1a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=2x131 repeat | 4 13 7 11 6 2 0 | 14 8 5 3 9 15 12
        U#1: PRED shape=2x256 pe_mask=0010 valid=2x131 repeat | 1 0 1 0 0 1 0 | 1 1 0 1*4
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 valid=2x131 repeat pad=0 | -53 0 5 0 0 -46 0 | -26 50 0 -51 -44 -47 59}}
  - name: past 16 rows, in E4M3
    given:
      a0: 0x40d
      memory: {0x40c: a542ba44c0a53eba beb0c4c63ec4c444 ba42bac0c6ba42be c444c044b0bebea5 c0b0baba423e3ec6 baa5}
      tiles:
        T#1: U32 pe_mask=1110
         | 28 26
         | 17 23
         | 39 35
         | 37 3
         | 19 8
         | 29 24
         | 1 12
         | 33 16
         | 36 25
         | 38 27
         | 7 2
         | 34 13
         | 15 21
         | 11 31
         | 10 32
         | 22 14
         | 6 9
         | 20 0
         | 5 18
        U#1: PRED shape=19x2 pe_mask=1110 valid=19x2 repeat | 1 1 | 1 0 | 1 0 | 0 1 | 1 1
    run: BSTART.MGATHER.MASK E4M3; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=1110 valid=19x2 repeat pad=-448 | -1.75 3 | -1.25 -448 | -1.25 -448 | -448 -2 | -3.5 -0.5}}
  - name: past 128 rows, in E2M3
    given:
      a0: 0x407
      memory: {0x407: a536142a1034322e 2a0c04a5}
      tiles:
        T#1: U32 valid=131x2 repeat | 6 1 | 7 9 | 8 10 | 4 3 | 2 5
        U#1: PRED shape=131x2 valid=131x2 repeat | 0 1 | 1 1 | 1 1 | 0 1 | 0 1
    run: BSTART.MGATHER.MASK E2M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E2M3 valid=131x2 repeat pad=0xff | 0xff -3.5 | -1.75 1.5 | -1.25 0.5 | 0xff -1.25 | 0xff -3}}
  - name: no padding, in HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a59414961c0a8e8a 18a510969214a51c 8a980c1c921810a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=32x4 repeat | 7 5 3 14 | 18 17 6 16 | 10 21 20 11 | 0 15 19 12 | 4 2 1 9
        U#1: PRED shape=32x4 pe_mask=0100 valid=32x4 repeat | 0 1 1 1 | 0 1 1 1 | 1 1 1 0 | 1 1 0 0 | 0 1 1 0
    run: BSTART.MGATHER.MASK HiF8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=0100 valid=32x4 repeat
         | any -1.75 0.75 0.75
         | any 1.5 -1.25 -0.5
         | -3.5 2 0.5 any
         | -3 -1.25 any any
         | any -3.5 3 any
  - name: one column, in FP64
    given:
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e83f 0000000000000040 0000000000000840 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 8 | 0 | 24 | 16 | 48 | 56
        U#1: PRED shape=6x1 pe_mask=0010 | 1 | 1 | 0 | 0 | 1 | 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 pad=any | 0.75 | 1.25 | any | any | 3.5 | 0.75}}
  - name: past 8 columns, in S64
    given:
      memory: {0x4f0: a5a5a5a5a5a5a5a5 dbffffffffffffff 2700000000000000 0c00000000000000 1200000000000000 0600000000000000 cbffffffffffffff 2c00000000000000 c6ffffffffffffff e4ffffffffffffff 2f00000000000000 2c00000000000000 1200000000000000 e4ffffffffffffff 0c00000000000000 f3ffffffffffffff daffffffffffffff e0ffffffffffffff 1a00000000000000 daffffffffffffff d5ffffffffffffff 3b00000000000000 f9ffffffffffffff 2400000000000000 a5a5a5a5a5a5a5a5 c6ffffffffffffff 3200000000000000 2800000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000
         | 16 64 40 176 72 8 112 104 96
         | 80 56 208 0 128 160 32 48 192
         | 120 24 200 168 216 152 136 144 88
        U#1: PRED shape=3x16 pe_mask=1000 valid=3x9 repeat | 1 0 0 1*4 | 0 1 0 1 1 1 0 | 1 1 0 1 1 0 1
    run: BSTART.MGATHER.MASK S64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1000 valid=3x9 repeat pad=0x8000000000000000
         | 12 0x8000000000000000*2 36 47 39 -13
         | 0x8000000000000000 -58 0x8000000000000000 -37 -32 59 0x8000000000000000
         | -38 18 0x8000000000000000 -7 48 0x8000000000000000 26
  - name: past 32 columns, in U64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 1200000000000000 0b00000000000000 2300000000000000 3600000000000000 1500000000000000 a5a5a5a5a5a5a5a5 3900000000000000 0900000000000000 3100000000000000 3a00000000000000 3400000000000000 2f00000000000000 2600000000000000 a5a5a5a5a5a5a5a5 2700000000000000 1e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=2x33 repeat | 80 0 112 24 64 8 56 | 72 32 16 88 96 48 120
        U#1: PRED shape=2x64 pe_mask=1100 valid=2x33 repeat | 1 1 0 0 1 0 1 | 0 1 1 0 1 1 1
    run: BSTART.MGATHER.MASK U64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=1100 valid=2x33 repeat pad=0xffffffffffffffff
         | 52 18 0xffffffffffffffff*2 49 0xffffffffffffffff 9
         | 0xffffffffffffffff 21 35 0xffffffffffffffff 38 57 30
  - name: past 64 columns, in FP64
    given:
      a0: 0x498
      memory: {0x498: a5a5a5a5a5a5a5a5 000000000000f83f 000000000000e83f 000000000000fcbf 000000000000e0bf 0000000000000cc0 00000000000008c0 a5a5a5a5a5a5a5a5 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x67 repeat | 40 64 48 16 24 8 32
        U#1: PRED shape=1x128 pe_mask=0001 valid=1x67 repeat | 0 1*4 0 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0001 valid=1x67 repeat pad=0 | 0 -2.5 -3 0.75 -1.75 0 -0.5}}
  - name: past 128 columns, in S64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 eeffffffffffffff e9ffffffffffffff 1e00000000000000 1300000000000000 ccffffffffffffff caffffffffffffff d5ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x131 repeat | 16 24 40 0 32 48 8
        U#1: PRED shape=1x256 pe_mask=0001 valid=1x131 repeat | 1 1 0 1 1 1 0
    run: BSTART.MGATHER.MASK S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=1x131 repeat pad=any | 30 19 any -18 -52 -43 any}}
  - name: past 128 rows, in U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 2400000000000000 a5a5a5a5a5a5a5a5 2300000000000000 2200000000000000 0500000000000000 1400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=131x1 repeat | 16 | 40 | 0 | 32 | 24
        U#1: PRED shape=131x1 pe_mask=1110 valid=131x1 repeat | 1 | 0 | 0 | 1 | 1
    run: BSTART.MGATHER.MASK U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 valid=131x1 repeat pad=0 | 35 | 0 | 0 | 5 | 34}}
  - name: an odd shape in wide rows, in FP64
    given:
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000f4bf 00000000000004c0 000000000000fcbf a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000e8bf 00000000000000c0 0000000000000c40 000000000000e83f 000000000000f43f 00000000000008c0 a5a5a5a5a5a5a5a5 000000000000e0bf 0000000000000c40 00000000000008c0 000000000000e0bf 0000000000000040 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 128 16 72 104 64 | 48 56 96 8 80 | 0 112 32 40 120
        U#1: PRED shape=3x8 pe_mask=0100 | 1 0 1 1 1 | 0 1 1 1 0 | 0 1 1 0 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=0100 pad=0x7fefffffffffffff
         | 2 0x7fefffffffffffff 1.25 3.5 0.75
         | 0x7fefffffffffffff 3.5 -0.5 -2.5 0x7fefffffffffffff
         | 0x7fefffffffffffff -3 1.75 0x7fefffffffffffff -0.5
  - name: no padding, in S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 1c00000000000000 eeffffffffffffff faffffffffffffff a5a5a5a5a5a5a5a5 3300000000000000 c7ffffffffffffff f0ffffffffffffff 0200000000000000 e0ffffffffffffff d6ffffffffffffff 0300000000000000 d9ffffffffffffff ccffffffffffffff a5a5a5a5a5a5a5a5 1900000000000000 f6ffffffffffffff 0e00000000000000 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 | 16 96 72 120 | 32 64 128 0 | 136 48 112 80 | 40 8 88 56
        U#1: PRED shape=4x4 pe_mask=1110 | 1*4 | 1 1 1 0 | 0 1 1 1 | 0 0 0 1
    run: BSTART.MGATHER.MASK S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 | -6 -52 -42 -10 | 51 -32 14 0 | 0 -16 25 3 | 0 0 0 2}}
  - name: one row, in U16
    given:
      a0: 0x42e
      memory: {0x42c: a5a50700a5a51c00 26003000a5a53900 1200a5a5}
      tiles:
        T#1: U32 pe_mask=1100 | 0 14 8 12 6 4
        U#1: PRED shape=1x8 pe_mask=1100 | 0 0 1*4
    run: BSTART.MGATHER.MASK U16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 pad=65535 | 65535 65535 48 57 38 28}}
  - name: one column, in BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5e03f6040a5a5 c0bfa5a500406040 40bfa5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 12 | 10 | 14 | 0 | 6 | 2
        U#1: PRED shape=6x1 pe_mask=1000 | 1 | 1 | 1 | 0 | 0 | 1
    run: BSTART.MGATHER.MASK BF16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 pad=0xff7f | 3.5 | 2 | -0.75 | 0xff7f | 0xff7f | 3.5}}
  - name: past 32 columns, in FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a500bf00c300c1 0043a5a50040003d 00be00c2003e00bd 00b8a5a500ba003f 00c2a5a5}
      tiles:
        T#1: U32 valid=2x33 repeat | 4 2 30 26 0 28 10 | 14 22 16 12 6 20 18
        U#1: PRED shape=2x64 valid=2x33 repeat | 1*4 0 1 1 | 0*4 1 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 valid=2x33 repeat pad=0 | -2.5 -3.5 -3 -0.75 0 1.75 2 | 0*4 3.5 -1.25 1.5}}
  - name: past 64 columns, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5d4ffddff3900 d2ffa5a5ceffdcff 2900a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=1x67 repeat | 0 2 6 4 12 14 10
        U#1: PRED shape=1x128 pe_mask=0010 valid=1x67 repeat | 1 0 1 1 1 0 1
    run: BSTART.MGATHER.MASK S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=1x67 repeat pad=any | -44 any -46 57 -36 any -50}}
  - name: past 128 columns, in BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a56040a5a5c0bf a0bfa5a5e0bfa0bf 2040003f00c000c0 2040c0bf403f4040 6040a5a5}
      tiles:
        T#1: U32 valid=2x131 repeat | 18 24 6 26 10 4 30 | 0 22 28 14 20 16 12
        U#1: PRED shape=2x256 valid=2x131 repeat | 1 0 1 0 0 1 1 | 1 1 0 0 1 1 1
    run: BSTART.MGATHER.MASK BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 valid=2x131 repeat pad=3.39e38
         | -2 3.39e38 -1.25 3.39e38 3.39e38 -1.5 3.5
         | 3.5 2.5 3.39e38 3.39e38 -2 0.5 -1.25
  - name: past 128 rows, in S16
    given:
      a0: 0x406
      memory: {0x404: a5a50e002500d2ff 3700e1fff9ff1b00 f3ffe6ffa5a5e8ff a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=131x2 repeat | 4 16 | 14 2 | 20 12 | 10 8 | 0 6
        U#1: PRED shape=131x2 pe_mask=0100 valid=131x2 repeat | 0 1 | 1 1 | 1 1 | 1 1 | 0 0
    run: BSTART.MGATHER.MASK S16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=131x2 repeat pad=-32768 | -32768 -26 | -13 37 | -24 27 | -7 -31 | -32768 -32768}}
  - name: an odd shape in wide rows, in FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5004200c3a5a5 003a0040a5a500bd 003f00be00380038 003f003a00430041 00c0003da5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 20 14 18 22 2 | 30 32 12 6 26 | 28 24 16 8 0
        U#1: PRED shape=3x8 pe_mask=0010 | 1 1 0 0 1 | 1 1 0 0 1 | 1 0 1 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 shape=4x32 pe_mask=0010 pad=any
         | 0.5 1.75 any any -3.5
         | -2 1.25 any any 3.5
         | 2.5 any -1.5 2 3
  - name: no padding, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a502001d000200 0c00050039000f00 0300a5a520003700 2500080020003100 3a0025001d001100 080011003a001800 2700200011001000 0b0026001d000300 3a00100037000700 1800080010003900 2700310007000b00 39000f0027002500 0500070037000200 31000700a5a50c00 08000f0026000200 0500180026000300 10000b000c00a5a5}
      tiles:
        T#1: U32 pe_mask=0001
         | 68 126 0 38
         | 56 32 88 54
         | 2 124 28 70
         | 40 90 76 30
         | 130 98 8 26
         | 82 74 100 110
         | 122 22 12 84
         | 58 60 80 120
         | 50 78 10 62
         | 108 66 118 18
         | 96 64 4 24
         | 114 92 112 128
         | 34 14 102 44
         | 36 46 86 42
         | 6 20 94 48
         | 104 52 116 72
        U#1: PRED shape=16x4 pe_mask=0001 valid=16x4 repeat | 0 0 0 1 | 0 1 1 1 | 1*4 | 1 1 0 0 | 1 1 1 0
    run: BSTART.MGATHER.MASK U16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0001 valid=16x4 repeat | 0 0 0 8 | 0 37 15 11 | 29 3 49 24 | 17 39 0 0 | 12 55 5 0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x409
      memory: {0x408: a514180d08a50436 0932390e0705a530 22a5}
      tiles:
        T#1: U32 valid=2x1031 repeat | 9 6 5 3 14 10 12 | 2 15 1 8 0 11 7
        U#1: PRED shape=2x2048 valid=2x1031 repeat | 1 0 0 1 1 1 0 | 0 1*5 0
    run: |
      BSTART.MGATHER.MASK U8; B.DATR Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat pad=0 | 57 0 0 8 48 14 0 | 0 34 24 50 20 7 0}}
  - name: a long column, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a52000a5a52100 a5a5390032002400 a5a5}
      tiles:
        T#1: U32 valid=1031x1 repeat | 4 | 12 | 8 | 0 | 10
        U#1: PRED shape=1031x1 valid=1031x1 repeat | 1 | 0 | 1 | 0 | 1
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat pad=0 | 33 | 0 | 57 | 0 | 50}}
  - name: a ragged block, in FP16
    given:
      a0: 0x412
      memory: {0x410: a5a500b800ba00c1 00b80041003e003f 0041003a00bf00b8 00be004300c00040 00c000430042003f 003d0038003d003e 00c100ba004300c2 003aa5a5003fa5a5 00420043003e00c0 003d00c2a5a5}
      tiles:
        T#1: U32 valid=37x43 repeat
         | 50 6 46 48 64 34 8
         | 30 12 16 26 36 0 40
         | 62 10 52 58 68 14 18
         | 42 70 28 4 24 38 32
         | 44 72 54 2 22 20 66
        U#1: PRED shape=37x64 valid=37x43 repeat | 1*6 0 (| 1 1 0 1 0 0 1)*2 | 0 1 0 1 0 1 0 | 1 1 1 0 1 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat pad=0
         | 3.5 -0.5 -2.5 -0.75 3.5 3 0
         | -2 1.75 0 -2 0 0 0.5
         | 3 1.5 0 1.75 0 0 -1.75
         | 0 1.25 0 -2.5 0 1.25 0
         | 1.5 -3 0.75 0 -1.5 -0.5 1.5
  - name: a whole block, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500002040 0000003f000040bf 000000c00000e03f 000000400000a0bf 000000c00000403f 000040bf0000a0bf 00004040000000c0 0000604000006040 0000c0bf000020c0 000040400000403f 0000e03fa5a5a5a5 000060c00000a0bf a5a5a5a50000003f 0000e03f0000003f 0000204000004040 0000c03f0000a0bf 0000e0bf0000c03f 0000c0bf000020c0 000000bf00006040 a5a5a5a5}
      tiles:
        T#1: U32 valid=16x128 repeat
         | 28 68 32 96 44 4 100
         | 36 140 8 20 12 16 136
         | 108 120 132 104 128 0 144
         | 88 60 76 112 116 64 84
         | 56 72 48 40 24 52 124
        U#1: PRED shape=16x128 valid=16x128 repeat
         | 0 1 0 1 1 0 0
         | 1*4 0 0 1
         | 0 1*6
         | 1*4 0 1 0
         | 0 1 1 0 0 1 1
    run: BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 0 3 0 0.5 3 0 0
         | -0.75 -0.5 -0.75 2 0 0 -2.5
         | 0 -1.25 -1.5 0.5 1.5 2.5 3.5
         | -1.25 -1.5 1.75 3 0 -2.5 0
         | 0 0.75 -2 0 0 3.5 -1.75
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a508000000 a5a5a5a536000000 0d000000f2ffffff 28000000c6ffffff 3900000015000000 a5a5a5a5f1ffffff ccfffffff9ffffff 04000000cfffffff 060000002a000000 11000000c5ffffff 1800000033000000 020000002d000000 2e0000002c000000 35000000f4ffffff 3700000027000000 09000000e0ffffff eeffffff10000000 1e00000023000000 1f000000fbffffff a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=127x125 repeat
         | 84 16 64 136 144 116 48
         | 124 56 28 132 32 12 72
         | 88 92 24 68 0 80 52
         | 96 20 120 140 112 44 100
         | 8 60 104 40 76 108 128
        U#1: PRED shape=127x128 pe_mask=0100 valid=127x125 repeat
         | 1*7
         | 1*4 0 1 0
         | 1 1 1 0 1 0 0
         | 0 0 0 1 1 0 1
         | 0 1 0 0 1 1 1
    run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat pad=0
         | 2 -14 42 35 -5 9 -7
         | -18 -49 57 30 0 13 0
         | 45 46 -58 0 8 0 0
         | 0 0 0 31 39 0 53
         | 0 6 0 0 24 55 16
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x426
      memory: {0x424: a5a5dbffa5a5d1ff efff26002300a5a5 e5ffa5a5a5a5e1ff a5a5cdffe3ff1400 2600a5a52f00a5a5 a5a5c6ffa5a5ceff 14002b002700a5a5 c9ffa5a5a5a5c8ff a5a50b00d0fff1ff 2600a5a52800a5a5}
      tiles:
        T#1: U32 | 10 0 14 | 8 6 4
        U#1: PRED shape=2x4 | 1 0 1 | 0 1 1
      pes:
        1: {a0: 0x43a}
        2: {a0: 0x44e}
        3: {a0: 0x462}
    run: *run1
    expect:
      tiles:
        M#1: S16 pad=0 | 35 0 -27 | 0 -17 -47
      pes:
        1: {tiles: {M#1: S16 pad=0 | 38 0 47 | 0 -29 -51}}
        2: {tiles: {M#1: S16 pad=0 | 39 0 -55 | 0 20 -50}}
        3: {tiles: {M#1: S16 pad=0 | 38 0 40 | 0 -48 11}}
  - name: one PE among four
    given:
      a0: 0x406
      memory: {0x404: a5a52000a5a5c7ff dbffa5a5d4fff9ff 3a00a5a5a5a5f6ff a5a5efffdcffa5a5 dfffdeffccffa5a5 a5a51a00a5a52600 e9ffa5a5e5ff3700 d9ffa5a5a5a53600 a5a5faffc8ffa5a5 25002600fbffa5a5}
      tiles:
        T#1: U32 | 0 6 10 | 4 12 14
        U#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x41a}
        2: {a0: 0x42e}
        3: {a0: 0x442}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 pad=0 | 0 0 37 | -6 38 -5}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x40b}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a0: 0x4a8
      memory: {0x4a8: a5a5a5a5a5a5a5a5 a99f46d41ecf8d61 96b2adbf06f2fe17 1593a8a6611433e0 f976e6a8bfb2d76b 010000000000f07f a5a5a5a5a5a5a5a5 3c2a222c3f4ec319 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 3e82495b701502a5 dc9756448e175307 a58522c7b98e34b0 43747323a0fcaec6 010000000000f07f a5a5a5a5a5a5a5a5 6a7df4066469a467 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 dee5473043fedb34 46f216c0bfd11795 4dbf4e23951518ae f1b9fa9f4bc434bc 010000000000f07f a5a5a5a5a5a5a5a5 e3f64aad08b3fb90 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 79f0f14286f8b3d8 ab9dcbf99287fe6f bf7bfa30e2f57971 f29ef5be960ff48b 010000000000f07f a5a5a5a5a5a5a5a5 758e511b6226ffa3 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 56 24 | 32 16 8
        U#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x4f8}
        2: {a0: 0x548}
        3: {a0: 0x598}
    run: BSTART.MGATHER.MASK FP64; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1100 pad=0xffefffffffffffff
         | 0xffefffffffffffff*2 0xe0331461a6a89315
         | 0x6bd7b2bfa8e676f9 0x17fef206bfadb296 0x618dcf1ed4469fa9
      pes:
        1: {tiles: {M#1: FP64 pe_mask=1100 pad=0xffefffffffffffff | 0xffefffffffffffff*2 0xb0348eb9c72285a5 | 0xc6aefca023737443 0x0753178e445697dc 0xa50215705b49823e}}
  - name: local, PEs apart, 2 rows of FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50dd9bfce 6981b706d1974c71 90c41436a5a5a5a5 0100807fd0ac2f67 a5a5a5a5a5a5a5a5 ab29512b2ac2e5b0 c010cbb927bf25e3 a5a5a5a50100807f b2c03532a5a5a5a5 a5a5a5a5da4add95 843d2ac31d7881ea d46903eca5a5a5a5 0100807f9d646025 a5a5a5a5a5a5a5a5 6eb48a8da98aef09 e8eab9b1a35c6334 a5a5a5a50100807f 977fd640a5a5a5a5}
      tiles:
        T#1: U32 | 20 12 24 | 4 0 8
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x4a0}
        2: {a0: 0x4c4}
        3: {a0: 0x4e8}
    run: BSTART.MGATHER.MASK FP32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pad=any | snan 0x3614c490 0x672facd0 | any any 0x714c97d1
      pes:
        1: {tiles: {M#1: FP32 pad=0 | snan 0xe325bf27 0x3235c0b2 | 0 0 0xb9cb10c0}}
        2: {tiles: {M#1: FP32 pad=0 | snan 0xec0369d4 0x2560649d | 0 0 0xea81781d}}
        3: {tiles: {M#1: FP32 pad=0 | snan 0x34635ca3 0x40d67f97 | 0 0 0xb1b9eae8}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5002021a9 0020807fa5a5a5a5 00002eb50080afd9 0060c8160020af27 a5a5a5a500000000 a5a5a5a500808c97 0020807fa5a5a5a5 00e0304900e0518c 00c012c000e0cd85 a5a5a5a500000000 a5a5a5a50040d92f 0020807fa5a5a5a5 00400f6d008037aa 00201a7300803a81 a5a5a5a500000000 a5a5a5a5004044a7 0020807fa5a5a5a5 008053e500802e32 00e0a10500600eee a5a5a5a5}
      tiles:
        T#1: U32 | 8 16 28 | 4 24 20
        U#1: PRED shape=2x4 | 1 0 1 | 0 1 1
      pes:
        1: {a0: 0x474}
        2: {a0: 0x49c}
        3: {a0: 0x4c4}
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1110 pad=0 | snan 0 0x27af2000 | 0 0x16c86000 0xd9af8000
      pes:
        1: {tiles: {M#1: TF32 pe_mask=1110 pad=0 | snan 0 0x85cde000 | 0 -2.293 0x8c51e000}}
        2: {tiles: {M#1: TF32 pe_mask=1110 pad=0 | snan 0 0x813a8000 | 0 0x731a2000 0xaa378000}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a500a034f0 a5a5a5a50030c057 a5a5a5a5004059ba 0010807f00f0ca4d 00c094e0a5a5a5a5 a5a5a5a500a0dd2d a5a5a5a500a0b463 a5a5a5a5006075b8 0010807f0080d9b5 0050cb47a5a5a5a5 a5a5a5a500804aac a5a5a5a500b09b19 a5a5a5a500e0112b 0010807f00302134 00702fa9a5a5a5a5 a5a5a5a500c014bf a5a5a5a500e0626f a5a5a5a500d072e9 0010807f00a0a964 00f05f44a5a5a5a5}
      tiles:
        T#1: U32 | 20 8 24 | 16 0 28
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x46c}
        2: {a0: 0x494}
        3: {a0: 0x4bc}
    run: BSTART.MGATHER.MASK HF32; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pad=0x7f7ff000 | snan 0x57c03000 4.256e8 | 0x7f7ff000*2 0xe094c000
      pes:
        1: {tiles: {M#1: HF32 pad=0x7f7ff000 | snan 0x63b4a000 0xb5d98000 | 0x7f7ff000*2 104096}}
        2: {tiles: {M#1: HF32 pad=0x7f7ff000 | snan 0x199bb000 0x34213000 | 0x7f7ff000*2 0xa92f7000}}
        3: {tiles: {M#1: HF32 pad=0x7f7ff000 | snan 0x6f62e000 0x64a9a000 | 0x7f7ff000*2 895.75}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5b14653bf017c a5a5a5a58b83b959 1257a5a5a5a51780 c796017ca5a5a5a5 96dff6c562d7a5a5 a5a543293e77017c a5a5a5a504655613 7f49a5a5a5a5a8db 2cc1017ca5a5a5a5 cad39e04589fa5a5}
      tiles:
        T#1: U32 | 4 10 12 | 2 14 0
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x42e}
        2: {a0: 0x442}
        3: {a0: 0x456}
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1100 pad=0 | snan 0x838b 183.125 | 0 0 6.69}, pes: {1: {tiles: {M#1: FP16 pe_mask=1100 pad=0 | snan -485.5 -5.96 | 0 0 -1.4e-6}}}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a5bdc5a5a52e48 acdcd5c9817fa5a5 0edba5a5a5a5db91 a5a5927bc1c7d328 817fa5a53ddca5a5 a5a5b3fca5a540e3 01931b88817fa5a5 cdf5a5a5a5a5ada7 a5a5d01b3613ee3d 817fa5a50d16a5a5}
      tiles:
        T#1: U32 | 10 8 4 | 6 0 14
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x44e}
        2: {a0: 0x462}
        3: {a0: 0x476}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pad=0 | snan 0xc9d5 178176 | 0 0 -4e16
      pes:
        1: {tiles: {M#1: BF16 pad=0 | snan 0x28d3 1.52e36 | 0 0 0xdc3d}}
        2: {tiles: {M#1: BF16 pad=0 | snan 0x881b 0xe340 | 0 0 -5.2e32}}
        3: {tiles: {M#1: BF16 pad=0 | snan 0.116 0x1bd0 | 0 0 0x160d}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      memory: {0x40a: a5b3f0a7dba5a5fe 72a5a5be9ffe52a5 a5b770a5a5d75347 2ea5a5f9bfa5a5f9 841539a5a5ba6ea5}
      tiles:
        T#1: U32 | 6 3 7 | 0 2 1
        U#1: PRED shape=2x4 | 1 1 0 | 1 0 1
      pes:
        1: {a0: 0x415}
        2: {a0: 0x41f}
        3: {a0: 0x429}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1110 pad=0 | -3e-5 0xdb 0 | 0xb3 0 0xf0
      pes:
        1: {tiles: {M#1: HiF8 pe_mask=1110 pad=0 | 0xb7 0.09375 0 | 0xbe 0 -0.9375}}
        2: {tiles: {M#1: HiF8 pe_mask=1110 pad=0 | -0.0004 14 0 | 0xd7 0 0x53}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      memory: {0x40a: a59b3ba5a5cfdaef 32a5a5fa6aa5a556 9451dfa5a59e86a5 a59c66d217a5a553 76a5a539d62079a5}
      tiles:
        T#1: U32 | 5 0 4 | 7 6 1
        U#1: PRED shape=2x4 | 0 1 1 | 1 0 1
      pes:
        1: {a0: 0x415}
        2: {a0: 0x41f}
        3: {a0: 0x429}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=1100 pad=any | any 0x9b -7.5 | 0.625 any 1.375}, pes: {1: {tiles: {M#1: E4M3 pe_mask=1100 pad=0 | 0 -320 14 | -30 0 80}}}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a5d2c1a57d77a530 61a5a5203fa57db9 a51f5ca5a56cc3a5 7d35a59c64a5a52d 65a57d42a53912a5}
      tiles:
        T#1: U32 | 3 6 7 | 1 4 0
        U#1: PRED shape=2x4 | 1 1 0 | 0 1 1
      pes:
        1: {a0: 0x429}
        2: {a0: 0x433}
        3: {a0: 0x43d}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=1100 pad=57344 | snan 0.125 57344 | 57344 28672 -48
      pes:
        1: {tiles: {M#1: E5M2 pe_mask=1100 pad=57344 | snan 0.007 57344 | 57344 -0.625 0x20}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x413
      memory: {0x413: a50c32a52e352d22 a500a53839a52214 0f2ea500a5332aa5 35263210a500a524 1ba52f3b2d0ba5}
      tiles:
        T#1: U32 | 4 5 2 | 7 1 6
        U#1: PRED shape=2x4 | 0 1 1 | 1 0 1
      pes:
        1: {a0: 0x41d}
        2: {a0: 0x427}
        3: {a0: 0x431}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pe_mask=1100 pad=any | any -5 -3 | -0.125 any -1.25}, pes: {1: {tiles: {M#1: E3M2 pe_mask=1100 pad=0 | 0 4 -10 | -1.5 0 1.75}}}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a5062910a51805a5 3da5a5330639a536 1ca52aa5a5281920 a50e14a532a5a52f 0b1ba50e20a517a5}
      tiles:
        T#1: U32 | 1 7 0 | 4 2 5
        U#1: PRED shape=2x4 | 0 1 1 | 1 0 1
      pes:
        1: {a0: 0x419}
        2: {a0: 0x423}
        3: {a0: 0x42d}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M3 pad=0 | 0 -6.5 0.75 | 4 0 0.625
      pes:
        1: {tiles: {M#1: E2M3 pad=0 | 0 -1.25 -2.75 | -3.5 0 6}}
        2: {tiles: {M#1: E2M3 pad=0 | 0 -2.5 -1 | 1.75 0 3}}
        3: {tiles: {M#1: E2M3 pad=0 | 0 3.75 -1.875 | 1.75 0 -0}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      a0: 0x417
      memory: {0x417: a5ca3ef0a5be2434 a500a58bb959a5c7 2c75a500a5a1e4de a550c9e5a500a53f ca3da5961910a5}
      tiles:
        T#1: U32 | 6 2 1 | 7 3 5
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x421}
        2: {a0: 0x42b}
        3: {a0: 0x435}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E8M0 pad=nan | 4e-28 nan 4e22 | 3e-23 nan 9e18
      pes:
        1: {tiles: {M#1: E8M0 pad=nan | 1e-25 nan 4096 | 0x75 nan 5e21}}
        2: {tiles: {M#1: E8M0 pad=nan | 2e22 nan 2e10 | 5e30 nan 7e-15}}
        3: {tiles: {M#1: E8M0 pad=nan | 2e-31 nan 5e-20 | 4e-34 nan 8388608}}
  - name: local, PEs apart, 2 rows of S64
    given:
      a0: 0x478
      memory: {0x480: a5a5a5a5a5a5a5a5 97ce9f66cefa249d 2c8ff0185110764e 4f15237c6a4417c5 ca0a97751f085c72 bdc62f5fd0f24386 352a4de5c69234a3 a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 b4bd15a42d27f10d 7ef669b724c0e72d 9d3206a7d7ba902d d0ba4a3524650e2c f32af1bcd2bbbf81 2b9cbca0e2f5b931 a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 082fe00cdc370781 befeb4f0bdbe40ec 3b1221a43a8691be 293d7c257c855a76 7bba5cd7f505cb17 947ba9c75cd5f12e a5a5a5a5a5a5a5a5 0000000000000000 0000000000000000 a5a5a5a5a5a5a5a5 72e0032899b5327b 83aaebd65b6d1db5 699da04218bf131f 5ec0468512f5a85b d4e856a3a785d508 251c109a5d855c6d a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 24 56 | 48 16 32
        U#1: PRED shape=2x4 | 1 0 0 | 1 1 1
      pes:
        1: {a0: 0x4c8}
        2: {a0: 0x518}
        3: {a0: 0x568}
    run: BSTART.MGATHER.MASK S64; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=1110 pad=any
         | 0x725c081f75970aca any any
         | 0x8643f2d05f2fc6bd 0x9d24face669fce97 0xc517446a7c23154f
      pes:
        1: {tiles: {M#1: S64 pe_mask=1110 pad=0 | 0x2c0e6524354abad0 0 0 | 0x81bfbbd2bcf12af3 0x0df1272da415bdb4 0x2d90bad7a706329d}}
        2: {tiles: {M#1: S64 pe_mask=1110 pad=0 | 0x765a857c257c3d29 0 0 | 0x17cb05f5d75cba7b 0x810737dc0ce02f08 0xbe91863aa421123b}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5da91ee90 77c315c6272f7296 a5a5a5a5a5a5a5a5 6af4dddf616cef68 11eebfe0a5a5a5a5 a5a5a5a5505d2b0c 92586f22e8b5682c a5a5a5a5a5a5a5a5 67b3e118dba39961 7425da0ea5a5a5a5 a5a5a5a5936c3d19 e90f725befc489e0 a5a5a5a5a5a5a5a5 ad9fcc69c20d766d 36d1d835a5a5a5a5 a5a5a5a50872c5d8 5f3e5e8e717b6a9a a5a5a5a5a5a5a5a5 1b8ce744f5c07dd6 6e13b52ca5a5a5a5}
      tiles:
        T#1: U32 | 8 28 4 | 0 24 20
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x48c}
        2: {a0: 0x4b4}
        3: {a0: 0x4dc}
    run: BSTART.MGATHER.MASK S32; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1110 pad=0x7fffffff | 0x96722f27 0xe0bfee11 0xc615c377 | 0x7fffffff*2 0xdfddf46a
      pes:
        1: {tiles: {M#1: S32 pe_mask=1110 pad=0x7fffffff | 0x2c68b5e8 0x0eda2574 0x226f5892 | 0x7fffffff*2 0x18e1b367}}
        2: {tiles: {M#1: S32 pe_mask=1110 pad=0x7fffffff | 0xe089c4ef 0x35d8d136 0x5b720fe9 | 0x7fffffff*2 0x69cc9fad}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 0x402
      memory: {0x400: a5a559f0a5a5a5a5 60801b1abe548077 58c5a5a5a5a50cb6 a5a5a5a5cf76fe0c 738db092c57ca5a5 a5a5fad5a5a5a5a5 200484c993719261 1652a5a5a5a5a68c a5a5a5a503a4cf04 177e0f4e871ea5a5}
      tiles:
        T#1: U32 | 6 10 8 | 0 14 12
        U#1: PRED shape=2x4 | 1 0 0 | 1 1 1
      pes:
        1: {a0: 0x416}
        2: {a0: 0x42a}
        3: {a0: 0x43e}
    run: *run1
    expect:
      tiles:
        M#1: S16 pad=0 | -32672 0 0 | -4007 -15016 30592
      pes:
        1: {tiles: {M#1: S16 pad=0 | 30415 0 0 | -18932 31941 -27984}}
        2: {tiles: {M#1: S16 pad=0 | 1056 0 0 | -10758 21014 24978}}
        3: {tiles: {M#1: S16 pad=0 | -23549 0 0 | -29530 7815 19983}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x415
      memory: {0x414: a588a5132ba52131 10a5a5eea57fd3a5 94e127a5a5aca596 a3a54e063da5a59a a5125aa50a1737a5}
      tiles:
        T#1: U32 | 5 6 2 | 0 3 7
        U#1: PRED shape=2x4 | 1 0 1 | 0 1 1
      pes:
        1: {a0: 0x41f}
        2: {a0: 0x429}
        3: {a0: 0x433}
    run: BSTART.MGATHER.MASK S8; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 pad=127 | 33 127 19 | 127 43 16
      pes:
        1: {tiles: {M#1: S8 pe_mask=1110 pad=127 | -108 127 127 | 127 -45 39}}
        2: {tiles: {M#1: S8 pe_mask=1110 pad=127 | 78 127 -106 | 127 -93 61}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a0: 0x468
      memory: {0x468: a5a5a5a5a5a5a5a5 0908a5cf925bd46a 23f8b7649ac18bf3 719df15271464c6e eac049cdb3768f9a 1bd2820e6272ee44 2518a6614b87ec50 a5a5a5a5a5a5a5a5, 0x4b0: a5a5a5a5a5a5a5a5 be393bcf0dbf369f 25b9d16baf9ecf86 64c75e5043fd3aa5 cced57910f44c9e7 2498c2feeb8d76ab 990decc4c3c021b8 a5a5a5a5a5a5a5a5, 0x4f8: a5a5a5a5a5a5a5a5 4298cd985570da77 ab1b2d36f5728302 12e421ad105dfca5 7e8f75416c009970 369621311ec805da d90a8852305191c0 a5a5a5a5a5a5a5a5, 0x540: a5a5a5a5a5a5a5a5 1ef7c185c44ce9c5 ba20fa75ba8a3715 901bf2ad64f09d00 6cd971e2e5bfd7ea e0a3af1aaa9cd514 854f881c4006bb10 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 16 40 32 | 8 24 48
        U#1: PRED shape=2x4 | 1 1 0 | 0 1 1
      pes:
        1: {a0: 0x4b0}
        2: {a0: 0x4f8}
        3: {a0: 0x540}
    run: BSTART.MGATHER.MASK U64; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64 pad=any
         | 0xf38bc19a64b7f823 0x44ee72620e82d21b any
         | any 0x6e4c467152f19d71 0x50ec874b61a61825
      pes:
        1: {tiles: {M#1: U64 pad=0 | 0x86cf9eaf6bd1b925 0xab768debfec29824 0 | 0 0xa53afd43505ec764 0xb821c0c3c4ec0d99}}
        2: {tiles: {M#1: U64 pad=0 | 0x028372f5362d1bab 0xda05c81e31219636 0 | 0 0xa5fc5d10ad21e412 0xc091513052880ad9}}
        3: {tiles: {M#1: U64 pad=0 | 0x15378aba75fa20ba 0x14d59caa1aafa3e0 0 | 0 0x009df064adf21b90 0x10bb06401c884f85}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5075826e0 a5a5a5a5a5a5a5a5 03cbaf854d2e7ee8 d4c8e3b1cd352907 041fe5d2a5a5a5a5 a5a5a5a5bb30f7b3 a5a5a5a5a5a5a5a5 46348862bf8694fc 41391583f6b38cce be8a639ba5a5a5a5 a5a5a5a54cac3548 a5a5a5a5a5a5a5a5 1d5b2b4d34db87e3 6f48bf8089d441d4 fb3b6575a5a5a5a5 a5a5a5a56c7a2836 a5a5a5a5a5a5a5a5 dd69daa660b88418 6fcab427030313e0 1bc30b7aa5a5a5a5}
      tiles:
        T#1: U32 | 16 24 12 | 0 20 28
        U#1: PRED shape=2x4 | 1 1 0 | 0 1 1
      pes:
        1: {a0: 0x444}
        2: {a0: 0x46c}
        3: {a0: 0x494}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 pad=0 | 0xe87e2e4d 0x072935cd 0 | 0 0xb1e3c8d4 0xd2e51f04
      pes:
        1: {tiles: {M#1: U32 pad=0 | 0xfc9486bf 0xce8cb3f6 0 | 0 0x83153941 0x9b638abe}}
        2: {tiles: {M#1: U32 pad=0 | 0xe387db34 0xd441d489 0 | 0 0x80bf486f 0x75653bfb}}
        3: {tiles: {M#1: U32 pad=0 | 0x1884b860 0xe0130303 0 | 0 0x27b4ca6f 0x7a0bc31b}}
  - name: local, PEs apart, 2 rows of U16
    given:
      a0: 0x40e
      memory: {0x40c: a5a56d29dc59a5a5 85f0a665f73fa5a5 0eb9a5a5a5a50142 581ba5a51cc47b8c 27f6a5a52428a5a5 a5a5d5b3a141a5a5 e0a53add6cb8a5a5 3a51a5a5a5a56d75 8000a5a5a3dd186b b255a5a501eca5a5}
      tiles:
        T#1: U32 | 8 14 2 | 10 6 0
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x422}
        2: {a0: 0x436}
        3: {a0: 0x44a}
    run: BSTART.MGATHER.MASK U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1110 pad=0 | 26022 0 23004 | 16375 0 10605
      pes:
        1: {tiles: {M#1: U16 pe_mask=1110 pad=0 | 35963 0 7000 | 63015 0 16897}}
        2: {tiles: {M#1: U16 pe_mask=1110 pad=0 | 56634 0 16801 | 47212 0 46037}}
  - name: local, PEs apart, 2 rows of U8
    given:
      a0: 0x41f
      memory: {0x41f: a5e2c3efa5680729 a500a5bc751ba5a7 2f62a500a5b4d908 a5738844a500a5bb fdd5a546b04ba5}
      tiles:
        T#1: U32 | 5 2 6 | 1 3 7
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x429}
        2: {a0: 0x433}
        3: {a0: 0x43d}
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pad=0 | 104 0 7 | 226 0 41
      pes:
        1: {tiles: {M#1: U8 pad=0 | 167 0 47 | 188 0 98}}
        2: {tiles: {M#1: U8 pad=0 | 115 0 136 | 180 0 68}}
        3: {tiles: {M#1: U8 pad=0 | 70 0 176 | 187 0 75}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5742edf6a 0d0a2db5f69f1b0f b805fbac315b0bb6 60673dc6a7f82815 a5a5a5a5919c9f5b 68fc36f6f9a7ae5b a53ef2626abdebe1 8fb626a357fe5eb8 ed74543982c822b1 cead5eb1176f7419 8e85ae4f162cb64f 72b00e5393311d3b a6f65497d5913c04 8687374d00412fa9 a5a5a5a5dca2bd1d 788cdc65e1cf0809 6cef9b683602b9df 9a6d59de9548b1bb 3e9f52ed0c668861 a5a5a5a5a5a5a5a5 3060e3fe773f2ef4 9c7cc7d794a5a20b f3335174eed865ed f6721412a5a5a5a5 37dca9a69a008f1f 699cd6ca89449459 9642a48c7182bc28 e9e8d8eb3c913562 0d0e9a20a4d49bb0 50c914e3eb930998 622b24bbc88bbbf6 e4c2712044432c8b f9a95dd2c1f5324b e5756e80a5a5a5a5 0cc8a73b18fc6e82 0c92216adf26fc99 e91a7a23025023df 7841a3a0cc724eeb f719973ca5a5a5a5 a5a5a5a5e54ea6ae 3a66da2e80e237a3 a866f056e4f34773 543f770192e3b529 a5a5a5a54ae3b053 73776e665a95f960 3c2ecc59dfbbf4d9 fa488f05cce3ba8e cce09eb803a1ec3d 6c4af19ef121202c 2a082e49d5c01158 9971aedf2c4d06d4 7a153bf1c20723ae b9b3ada599dccc46 a5a5a5a503f4962a c1ef6ddd284e23f7 1f4aec7064b82cd3 bb42471bc905739b 4d5f52ee9719cb6a a5a5a5a5a5a5a5a5 0787dc9611919ef6 56d485f34a6c87fa 13707e219928f30d 04ea55e4a5a5a5a5 11afab430982425e 33a62002215288ba c564b2937cf17d7c 3d3d7506384663b6 e380a8f73315bc8c df1d6ee062e8b7df 6839504df218858e 3143b2bbea0fb5e0 c91406bc03ce304c 7b3c1558a5a5a5a5 57e113cbba4bfc60 4bff660f32eba800 9ab5bd7e746b44e2 1f6f5c8df5b27d8d 151d0068a5a5a5a5}
      tiles:
        T#1: U32 valid=16x16 repeat
         | 68 8 4 116 76 96 84
         | 100 80 120 44 92 56 60
         | 48 20 104 140 16 24 36
         | 40 132 112 12 52 128 124
         | 88 72 64 32 136 0 144
        U#1: PRED shape=16x16 valid=16x16 repeat
         | 1*7
         | 1 1 0*4 1
         | 1 0 0 1 0 1 1
         | 1 1 0 0 1 0 1
         | 1 1 1 0 1 1 0
      pes:
        1: {a0: 0x510}
        2: {a0: 0x5ac}
        3: {a0: 0x648}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 16, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1100 valid=16x16 repeat
         | 0xb15eadce 0x0f1b9ff6 0xb52d0a0d 0x65dc8c78 0x4fae858e 0x043c91d5 0x530eb072
         | 0x4d378786 0x4fb62c16 0*4 0x395474ed
         | 0xe1ebbd6a 0 0 0xed529f3e 0 0x1528f8a7 0xf636fc68
         | 0x5baea7f9 0xde596d9a 0 0 0xa326b68f 0 0x689bef6c
         | 0x3b1d3193 0x19746f17 0xb122c882 0 0xbbb14895 0x6adf2e74 0
      pes:
        1: {tiles: {M#1: U32 pe_mask=1100 valid=16x16 repeat | 0xb09bd4a4 0xd7c77c9c 0xf42e3f77 0x826efc18 0x980993eb 0xd25da9f9 0xf6bb8bc8 | 0x4b32f5c1 0xbb242b62 0*4 0x6235913c | 0x8ca44296 0 0 0xeb4e72cc 0 0x121472f6 0x1f8f009a | 0xcad69c69 0xdf235002 0 0 0x28bc8271 0 0x99fc26df | 0x2071c2e4 0xe314c950 0x209a0e0d 0 0xa0a34178 0xfee36030 0}}
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a572ec65c0 01900e08b1b8c4a4 bbb2c8b50e23552c d39a69aea5a5a5a5 4b6580bfa6a9735c 2fc2ea36b42da077 c48fcf354249025d c8e6ee2ba3da96ff 5bee2679df38bf1e 1965005ec73ff790 e9a7a13d8da22c76 023789fa07c0f68f 05735911a5a5a5a5 3a499c97db811635 cd35fa5c340e351f 62c59f47bf7561a0 802f7618c1ceef18 ff145d45e74b41a8 46f5edebe7d3f1fc a5a5a5a5a5a5a5a5 2307c6baf830ad22 ff53a662206b9ab8 406b900e89fa3fa3 a5a5a5a5b827e267 730f3a1e6ffa2505 50d3c24f2f6820e4 2bd02e97119c506d ba57b9faa5f4d15a ec2e49447827d989 57004acd3d5743e7 438f359c5fe72493 7e062fe5794e8bb8 a5a5a5a50347902c 211e13f69119c5bd 4a43e365c3dc6475 48b27d2ab90488fe 3d55f0f3972a425f ffb2250fb32bb232 339d92fba5a5a5a5 a5a5a5a517908fc9 52ac867b2d0262e9 b5317565a4ea7e40 4923e870a5a5a5a5 f50eff94febc9a53 4e2a18234359750d f9a81a2d46cb6985 dbbdb44dc53d52ae ef5124dd2f61f071 c7d4e4df2b354e0c 3d2a94e611f9e59a 6df5b71aef7c76c4 bfb96b54a5a5a5a5 f66e342e7b991624 e79d8a82a9d0e16c dd32b7c4179a1b19 099beda703278211 87b22130aed26d98 c72126833d7c7fbc a5a5a5a5a5a5a5a5 94888b0df97b4975 c24c303c3332b45f cbf9f79cc4ee6bcf a5a5a5a525b29221 6c612f6812cd922f dfc01019507c0561 9766162db09899e5 7cd43676c233acd3 d9ade308dfb67679 36c16f81669779d6 8463405a88088c17 58ed47abc6ea05d6 a5a5a5a59f8e144c c11dc7deccec754b f45ebede7966ba4d f1461bab00db2361 21d30f9316ff7025 8d13a50b1cd5ef58 cf2a1dd9a5a5a5a5}
      tiles:
        T#1: U32 valid=19x19 repeat
         | 40 32 120 60 132 20 108
         | 128 52 100 56 36 92 80
         | 0 88 68 104 136 140 8
         | 12 112 84 144 4 64 72
         | 28 116 48 76 16 124 44
        U#1: PRED shape=19x32 valid=19x19 repeat
         | 1*5 0 1
         | 0 0 1*4 0
         | 1 1 1 0 1 0 1
         | 0 1 0 0 1 1 0
         | 1 1 1 0 1 0 1
      pes:
        1: {a0: 0x4f0}
        2: {a0: 0x58c}
        3: {a0: 0x628}
    run: BSTART.MGATHER.MASK U32; B.DATR Min; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110 valid=19x19 repeat pad=0
         | 0x77a02db4 0x5c73a9a6 0xa06175bf 0x7926ee5b 0x455d14ff 0 0x5cfa35cd
         | 0 0 0x979c493a 0xff96daa3 0x36eac22f 0x11597305 0
         | 0xc065ec72 0x8ff6c007 0x5e006519 0 0xa8414be7 0 0xa4c4b8b1
         | 0 0x1f350e34 0 0 0x080e9001 0x1ebf38df 0
         | 0xbf80654b 0x479fc562 0x5d024942 0 0x2c55230e 0 0x35cf8fc4
      pes:
        1: {tiles: {M#1: U32 pe_mask=1110 valid=19x19 repeat pad=0 | 0x4fc2d350 0x1e3a0f73 0x2a7db248 0x5ad1f4a5 0x5f422a97 0 0xbdc51991 | 0 0 0x2c904703 0xfab957ba 0x0525fa6f 0xb88b4e79 0 | 0xbac60723 0xe52f067e 0x89d92778 0 0x0f25b2ff 0 0x62a653ff | 0 0x65e3434a 0 0 0x22ad30f8 0x44492eec 0 | 0x67e227b8 0x7564dcc3 0x972ed02b 0 0x0e906b40 0 0xe420682f}}
        2: {tiles: {M#1: U32 pe_mask=1110 valid=19x19 repeat pad=0 | 0x0d755943 0x539abcfe 0x191b9a17 0xdd2451ef 0x3021b287 0 0x828a9de7 | 0 0 0x2e346ef6 0xae523dc5 0x23182a4e 0x546bb9bf 0 | 0xc98f9017 0xc4767cef 0xdfe4d4c7 0 0x986dd2ae 0 0xe962022d | 0 0x6ce1d0a9 0 0 0x7b86ac52 0x71f0612f 0 | 0x94ff0ef5 0xc4b732dd 0x8569cb46 0 0x407eeaa4 0 0x2d1aa8f9}}
  - name: local, PEs apart, 61 rows of U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5d1d30635 16ec450fbb3ff938 27a8d30f203d21e5 cb020d63f96706f6 3c146ba0103a8e3b f90e0bc57313e932 57827acb088239e5 4eb1c2d7aa370428 a5a5a5a5aaff2b30 6416d3b398be1086 423e887e13304612 0f182623a5c329c7 4dfdeb67af8875f0 0e1faa9115867147 43ad03c4a5a5a5a5 b72da9d5ad82961a 4640f0c22b4289bd 58247e6dac604e48 4fdb1e53d313ed9d a5a5a5a5a5a5a5a5 1ec84b494da9589e c689e21d1dcef240 32765901e82fcc7d a1f25ff58c536cf3 5d9570a95c647031 cc1a5d8d968e91e2 de1b35ef6589aae9 15128ed2a5a5a5a5 fba2c986adaf6415 8b0db1884706ad64 b30222d3ba0af32e 0e4d7d3b1331f04c 93ebc6815af5c36e 934448642ea02fea a5a5a5a5cfa12578 cc1d189d3de35840 343b20878ffc6809 b11b9105d738faca 321e53bca5a5a5a5 a5a5a5a58a305a51 ef7841f1d546b8e0 8a48c9e2e3675c0b 77b74b72a07a0ef3 056c42051e19bb91 ff50fd4322b1fd48 9197089f1efbe142 5798a4c07c4e1051 a5a5a5a5524eb621 f01fe14202d75ec6 3f8618419e92d443 f98dd165efb21882 d18f4f9431c905af 685f3c328862f359 a8303058a5a5a5a5 4881cc183643e17e 8ec2b91606f24cc1 fccfd606f31c35a3 a6331dd707e77ad2 a5a5a5a5a5a5a5a5 4dc06be5d394d5e4 480e7c20561c3986 9b40a628f2a4878d 0b8770bb611b9aec 32f8684d56c2e752 c4c63e74956e5600 c16d367b1f4decdd f0031e2aa5a5a5a5 2dd3045d408554d5 682aea3023ed0311 73916fa0af268b37 0bd658a852cfdc01 963ce7a7b5f0584f b7817da54d75b948 a5a5a5a5beadaf76 5ff9e48d0a477350 b02e14c9c34c5c8c b7049426b3d7a287 c4b311b1a5a5a5a5}
      tiles:
        T#1: U32 valid=61x19 repeat
         | 92 32 0 116 8 4 124
         | 16 140 48 88 84 24 28
         | 44 100 80 76 132 144 96
         | 52 20 104 56 72 36 12
         | 40 136 68 108 64 120 128
        U#1: PRED shape=61x32 valid=61x19 repeat
         | 1 0 1*5
         | 1 1 0 1*4
         | 1*4 0 0 0
         | 1 0 1 0 0 0 1
         | 1 0 0 1 0 1 1
      pes:
        1: {a0: 0x4f8}
        2: {a0: 0x594}
        3: {a0: 0x630}
    run: BSTART.MGATHER.MASK U32; B.DATR Min; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110 valid=61x19 repeat pad=0
         | 0x67ebfd4d 0 0x3506d3d1 0xd5a92db7 0x38f93fbb 0x0f45ec16 0xc2f04046
         | 0xe5213d20 0x531edb4f 0 0xc729c3a5 0x2326180f 0xf60667f9 0xa06b143c
         | 0xcb7a8257 0x91aa1f0e 0x12463013 0x7e883e42 0 0 0
         | 0xd7c2b14e 0 0x47718615 0 0 0 0x0fd3a827
         | 0x32e91373 0 0 0xc403ad43 0 0x1a9682ad 0xbd89422b
      pes:
        1: {tiles: {M#1: U32 pe_mask=1110 valid=61x19 repeat pad=0 | 0x4cf03113 0 0x494bc81e 0x7825a1cf 0x1de289c6 0x9e58a94d 0x4058e33d | 0x01597632 0xcafa38d7 0 0x3b7d4d0e 0x2ef30aba 0xf55ff2a1 0xf36c538c | 0xe2918e96 0x6ec3f55a 0xd32202b3 0x64ad0647 0 0 0 | 0xe9aa8965 0 0x64484493 0 0 0 0x40f2ce1d | 0x8d5d1acc 0 0 0xea2fa02e 0 0x9d181dcc 0x87203b34}}
        2: {tiles: {M#1: U32 pe_mask=1110 valid=61x19 repeat pad=0 | 0x944f8fd1 0 0x515a308a 0x18cc8148 0xe0b846d5 0xf14178ef 0x16b9c28e | 0x0b5c67e3 0xd71d33a6 0 0x8218b2ef 0x65d18df9 0xf30e7aa0 0x05426c05 | 0x9f089791 0x323c5f68 0x43d4929e 0x4118863f 0 0 0 | 0xc0a49857 0 0x59f36288 0 0 0 0xe2c9488a | 0x48fdb122 0 0 0x583030a8 0 0x7ee14336 0xc14cf206}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x434}
  cases:
  - name: FP64 in RowMajor
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 010000000000f07f 000000000000f0ff 010000000000f8ff 0000000000000080 a5a5a5a5a5a5a5a5 0100000000000000 a5a5a5a5a5a5a5a5 000000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 24 40 8 | 0 16 56
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | -0 0 -inf | snan 0 inf}}
  - name: FP32 in RowMajor
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50000807f 000080ff01000000 0100c0ffa5a5a5a5 000000800100807f a5a5a5a5}
      tiles:
        U#1: U32 | 20 8 4 | 24 12 0
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 pad=0 | -0 1e-45 0 | snan 0 inf}}
  - name: TF32 in RowMajor
    given:
      a0: 0x444
      memory: {0x444: a5a5a5a500000080 a5a5a5a50020807f 0020c0ff0000807f 000080ff00200000 a5a5a5a5}
      tiles:
        M#1: U32 | 4 28 24 | 12 16 20
        N#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: TF32 pad=0 | -0 1e-41 -inf | 0 0 inf}}
  - name: HF32 in RowMajor
    given:
      memory: {0x430: a5a5a5a50000807f a5a5a5a500100000 000080ff00000080 0010c0ff0010807f a5a5a5a5}
      tiles:
        T#1: PRED shape=2x4 | 1 1 0 | 1 0 1
        N#1: U32 | 16 8 12 | 24 20 0
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: HF32 pad=0 | -0 6e-42 0 | snan 0 inf}}
  - name: FP16 in RowMajor
    given: {a0: 0x406, memory: {0x404: a5a501fea5a5017c 0100a5a5007c0080 00fca5a5}, tiles: {T#1: U32 | 12 6 14 | 4 0 10, U#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0 6e-8 -inf | snan 0 inf}}
  - name: BF16 in RowMajor
    given: {a0: 0x436, memory: {0x434: a5a50100c1ffa5a5 80ff807f817fa5a5 0080a5a5}, tiles: {U#1: U32 | 14 0 6 | 10 2 8, M#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: BF16 pad=0 | -0 9e-41 0 | snan 0 inf}}
  - name: HiF8 in RowMajor
    given: {a0: 0x417, memory: {0x417: a580ef80a56f0180 a5}, tiles: {M#1: U32 | 7 6 2 | 1 3 5, N#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: HiF8 pad=0 | nan 2e-7 0 | nan 0 inf}}
  - name: E4M3 in RowMajor
    given: {a0: 0x41f, memory: {0x420: a5cca30af2f17aa5}, tiles: {T#1: PRED shape=2x4 | 1 0 1 | 1 0 1, N#1: U32 | 3 5 2 | 6 7 4}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=0 | 0xa3 0 -6 | -144 0 0x0a}}
  - name: E5M2 in RowMajor
    given: {a0: 0x40b, memory: {0x40a: a57c7dffa5a501fc 80a5}, tiles: {T#1: U32 | 7 5 6 | 1 2 0, U#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=0 | -0 0 -inf | snan 0 inf}}
  - name: E3M2 in RowMajor
    given: {a0: 0x417, memory: {0x416: a518221121a520a5 30a5}, tiles: {U#1: U32 | 2 7 3 | 1 0 5, M#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: E3M2 pad=0 | 0 -2 -0.0625 | -0.125 0 -0}}
  - name: E2M3 in RowMajor
    given: {a0: 0x407, memory: {0x406: a513a50e1e37a53d 23a5}, tiles: {M#1: U32 | 4 6 2 | 7 0 3, N#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M3 pad=0 | -3.75 -6.5 1.75 | 0 0 7}}
  - name: E8M0 in RowMajor
    given: {a0: 0x407, memory: {0x406: a552c4a5119a42b6 a5}, tiles: {T#1: PRED shape=2x4 | 1 0 0 | 1 1 1, N#1: U32 | 1 4 6 | 3 5 0}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pad=6e-39 | 6e20 6e-39 6e-39 | 8e-34 4e-19 3e-14}}
  - name: S64 in RowMajor
    given:
      a0: 0x408
      memory: {0x408: a5a5a5a5a5a5a5a5 879bb9a387545722 acd04dadc50bb6e8 a5a5a5a5a5a5a5a5 0e2e560936ed0425 c594327e0cf3d7fa 241792ac4b355fcd 8013e2c64b9d2d27 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 8 16 32 | 40 48 56
        U#1: PRED shape=2x4 | 0 1 0 | 1 1 1
    run: BSTART.MGATHER.MASK S64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        M#1: S64 pad=0
         | 0 0xe8b60bc5ad4dd0ac 0
         | 0xfad7f30c7e3294c5 0xcd5f354bac921724 0x272d9d4bc6e21380
  - name: S32 in RowMajor
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5d5136744 49281b61a5a5a5a5 bd5742b1eb1f315a 5ed8249ba02607a5 a5a5a5a5}
      tiles:
        U#1: U32 | 4 20 0 | 16 12 24
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 pad=0 | 0x611b2849 0x9b24d85e 0x446713d5 | 0 0 0xa50726a0}}
  - name: S16 in RowMajor
    given: {a0: 0x42a, memory: {0x428: a5a5112af6d3a5a5 a5f559a24dffa8cf a5a5}, tiles: {M#1: U32 | 0 12 6 | 10 2 8, N#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pad=0 | 10769 0 -2651 | -179 0 -23975}}
  - name: S8 in RowMajor
    given: {a0: 0x403, memory: {0x403: a56ee63c671780a5}, tiles: {T#1: PRED shape=2x4 | 0 1 1 | 1 0 1, N#1: U32 | 3 5 4 | 1 6 2}}
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: S8 pad=0 | 0 23 103 | 110 0 -26}}
  - name: U64 in RowMajor
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 78257979d70ee3c7 a5a5a5a5a5a5a5a5 0a31c0c3c659b7af d612659e8f66b8fd a0a22a268e527f67 5c3814ea2fc7898a 0f692e27b2fca9e8 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 16 32 | 48 24 0
        U#1: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64 pad=0
         | 0x8a89c72fea14385c 0xafb759c6c3c0310a 0
         | 0 0xfdb8668f9e6512d6 0xc7e30ed779792578
  - name: U32 in RowMajor
    given:
      memory: {0x430: a5a5a5a56a121c2c d928de47a5a5a5a5 7fbf386939e4496b 409270a9a5a5a5a5 bf1c9884a5a5a5a5}
      tiles:
        U#1: U32 | 28 12 16 | 0 4 20
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 pad=0 | 0x84981cbf 0x6938bf7f 0 | 0x2c1c126a 0 0xa9709240}}
  - name: U16 in RowMajor
    given: {a0: 0x412, memory: {0x410: a5a5028199616dbd fabbfcf2a5a5236a a5a5}, tiles: {M#1: U32 | 12 2 6 | 4 8 0, N#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: U16 pad=0 | 27171 24985 48122 | 0 0 33026}}
  - name: U8 in RowMajor
    given: {a0: 0x41b, memory: {0x41a: a5f92c30d8a53f66 a5}, tiles: {T#1: PRED shape=2x4 | 1 1 0 | 1 0 1, N#1: U32 | 3 0 6 | 1 2 5}}
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 216 249 0 | 44 0 63}}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1000
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5a728ee3b b6b75104a5a5a5a5 bd1622b2a5a5a5a5 296acde8388bf9fc 5e07939e16fd9840 fa16d697a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 32 20 | 36 12 | 0 28 | 4 24
        U#1: PRED shape=4x2 pe_mask=1000 | 0 0 | 1 0 | 1 1 | 1 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=1000 pad=0
         | 0 0
         | 0x97d616fa 0
         | 0x3bee28a7 0x9e93075e
         | 0x0451b7b6 0xfcf98b38
  - name: local, mask 0100
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5e885e3e9 a5a5a5a5e3f25a28 a5a5a5a50df99870 2d2d4293accd01bd e1d33a4978abc93a 5ad4d51aa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 0 24 | 32 28 | 8 36 | 16 20
        U#1: PRED shape=4x2 pe_mask=0100 | 1 1 | 0 1 | 1 0 | 0 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=0100 pad=0
         | 0xe9e385e8 0xbd01cdac
         | 0 0x493ad3e1
         | 0x285af2e3 0
         | 0 0x93422d2d
  - name: local, mask 0010
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a59f49adb6 a9fc4db4f5977ee7 f70ec0136893de9d c714415ba5a5a5a5 76057fbfd2a6e273 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 16 32 | 36 8 | 4 24 | 12 20
        U#1: PRED shape=4x2 pe_mask=0010 | 0 1 | 0 0 | 1 1 | 1 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=0010 pad=0
         | 0 0xbf7f0576
         | 0 0
         | 0xb6ad499f 0x5b4114c7
         | 0xe77e97f5 0x9dde9368
  - name: local, mask 0001
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a53226abf7 a5a5a5a5647b54ea 91aed62b9b49844b b703ca64a5a5a5a5 048aafc3dc24bfde 2661c610a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 20 | 36 32 | 16 8 | 12 28
        U#1: PRED shape=4x2 pe_mask=0001 | 0 1 | 0 1 | 1 0 | 1 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=0001 pad=0
         | 0 0x64ca03b7
         | 0 0xdebf24dc
         | 0x4b84499b 0
         | 0x2bd6ae91 0xc3af8a04
  - name: local, mask 1100
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5337a5c48 b33c166ae3c0965f df58b81da5a5a5a5 d0118fb43b3f0bef 5c407f2e7acc26e3 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 | 8 28 | 20 0 | 32 4 | 12 24
        U#1: PRED shape=4x2 pe_mask=1100 | 1 0 | 0 1 | 0 1 | 1 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=1100 pad=0
         | 0x5f96c0e3 0
         | 0 0x485c7a33
         | 0 0x6a163cb3
         | 0x1db858df 0xef0b3f3b
  - name: local, mask 1110
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5858e0573 a5a5a5a5c40b655d 18f3f5f76369f89b 3ccf50ed27c581f9 ae2c0dce8e9d0054 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 | 28 20 | 12 36 | 24 32 | 4 16
        U#1: PRED shape=4x2 pe_mask=1110 | 0 1 | 0 1 | 1 0 | 1 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pe_mask=1110 pad=0
         | 0 0x9bf86963
         | 0 0x54009d8e
         | 0xed50cf3c 0
         | 0x73058e85 0xf7f5f318
  - name: local, mask 1111
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5ad15d6b7 a5a5a5a57a328431 1780d22fed82e2f9 841970a50bc6a0ee 572b637e6a81fc80 a5a5a5a5}
      tiles:
        T#1: U32 | 24 12 | 20 0 | 8 28 | 16 32
        U#1: PRED shape=4x2 | 1 1 | 0 1 | 0 1 | 0 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 shape=4x8 pad=0
         | 0xeea0c60b 0x2fd28017
         | 0 0xb7d615ad
         | 0 0x7e632b57
         | 0 0x80fc816a
- rule: An index keeps its own sign beside data of its type
  given: {tiles: {U#1: PRED shape=1x1 | 1}}
  cases:
  - name: the top bit of S32
    given: {a0: 0x80000400, memory: {0x3fc: a5a5a5a563c00cf2 a5a5a5a5}, tiles: {T#1: S32 | 0x80000000}}
    run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0 | 0xf20cc063}}
  - name: the top bit of S16
    given: {a0: 0x8400, memory: {0x3fe: a5a563a6a5a5}, tiles: {T#1: S16 | -32768}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | -22941}}
  - name: the top bit of S8
    given: {a0: 0x480, memory: {0x3ff: a59fa5}, tiles: {T#1: S8 | -128}}
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=0 | -97}}
  - name: the top bit of U32
    given: {a0: 0xffffffff80000400, memory: {0x3fc: a5a5a5a5789f8e5c a5a5a5a5}, tiles: {T#1: U32 | 0x80000000}}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0x5c8e9f78}}
  - name: the top bit of U16
    given: {a0: 0xffffffffffff8400, memory: {0x3fe: a5a56e2da5a5}, tiles: {T#1: U16 | 32768}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 11630}}
  - name: the top bit of U8
    given: {a0: 0x380, memory: {0x3ff: a5bea5}, tiles: {T#1: U8 | 128}}
    run: &run2 BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 190}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  given: {tiles: {T#1: S64 | -8 8, U#1: PRED shape=1x2 | 1 1}}
  cases:
  - name: S64, the greatest indices, of U8
    given: {a0: 0x8000000000000441, memory: {0x43e: a593c0a5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
    expect: {tiles: {M#1: U8 pad=0 | 192 147}}
  - name: S64, the least indices, of U8
    given: {a0: 0x800000000000043f, memory: {0x43f: a50cfca5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000002}}
    expect: {tiles: {M#1: U8 pad=0 | 12 252}}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a50ba5, 0x417: a5e7a5}}
    expect: {tiles: {M#1: U8 pad=0 | 11 231}}
  - name: S64, the greatest indices, of FP16
    given: {a0: 0x8000000000000441, memory: {0x43c: a5a58ff9017ca5a5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
    run: &run3 BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | snan -45536}}
  - name: S64, the least indices, of FP16
    given: {a0: 0x800000000000043f, memory: {0x43e: a5a5017c1f81a5a5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000003}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x811f}}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5e1f7a5a5}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -32272}}
  - name: S64, the greatest indices, of FP32
    given: {a0: 0x8000000000000441, memory: {0x438: a5a5a5a5c4ea164c 0100807fa5a5a5a5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb}}
    run: &run4 BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x4c16eac4}}
  - name: S64, the least indices, of FP32
    given: {a0: 0x800000000000043f, memory: {0x43c: a5a5a5a50100807f 06e35484a5a5a5a5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000005}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x8454e306}}
  - name: S64, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a559a8d19f a5a5a5a5}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x9fd1a859}}
  - name: S64, the greatest indices, of U64
    given:
      a0: 0x8000000000000441
      memory: {0x430: a5a5a5a5a5a5a5a5 a4542851ece9a82a a9861f2168c5b7ed a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7
    run: &run5 BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 0xedb7c568211f86a9 0x2aa8e9ec512854a4}}
  - name: S64, the least indices, of U64
    given:
      a0: 0x800000000000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 3dee044aad92a5d6 9ef9c78efe6639ea a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S64 | 0x8000000000000001 0x8000000000000009
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xd6a592ad4a04ee3d 0xea3966fe8ec7f99e}}
  - name: S64, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 42c8a43be9dd2bb7 a5a5a5a5a5a5a5a5 3499912fcb8a6bce a5a5a5a5a5a5a5a5}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xb72bdde93ba4c842 0xce6b8acb2f919934}}
  - name: S32, the greatest indices, of U8
    given: {a0: 0xffffffff80000441, memory: {0x43e: a5e2c8a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffe}}
    expect: {tiles: {M#1: U8 pad=0 | 200 226}}
  - name: S32, the least indices, of U8
    given: {a0: 0x8000043f, memory: {0x43f: a5373fa5}, tiles: {T#1: S32 | 0x80000001 0x80000002}}
    expect: {tiles: {M#1: U8 pad=0 | 55 63}}
  - name: S32, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a548a5, 0x417: a59ea5}, tiles: {T#1: S32 | -8 8}}
    expect: {tiles: {M#1: U8 pad=0 | 72 158}}
  - name: S32, the greatest indices, of FP16
    given: {a0: 0xffffffff80000441, memory: {0x43c: a5a5e23a017ca5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffd}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0.8604}}
  - name: S32, the least indices, of FP16
    given: {a0: 0x8000043f, memory: {0x43e: a5a5017c60e6a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000003}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -1632}}
  - name: S32, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a59717a5a5}, tiles: {T#1: S32 | -8 8}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x1797}}
  - name: S32, the greatest indices, of FP32
    given: {a0: 0xffffffff80000441, memory: {0x438: a5a5a5a5e6756f8e 0100807fa5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffb}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x8e6f75e6}}
  - name: S32, the least indices, of FP32
    given: {a0: 0x8000043f, memory: {0x43c: a5a5a5a50100807f 2cae16cda5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000005}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xcd16ae2c}}
  - name: S32, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a59e8b04c5 a5a5a5a5}, tiles: {T#1: S32 | -8 8}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xc5048b9e}}
  - name: S32, the greatest indices, of U64
    given: {a0: 0xffffffff80000441, memory: {0x430: a5a5a5a5a5a5a5a5 661d9abbae396be4 3f53f017e912bfe1 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffff7}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xe1bf12e917f0533f 0xe46b39aebb9a1d66}}
  - name: S32, the least indices, of U64
    given: {a0: 0x8000043f, memory: {0x438: a5a5a5a5a5a5a5a5 50291385899017ee 8385e373176d3c36 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000009}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xee17908985132950 0x363c6d1773e38583}}
  - name: S32, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 f8654590fdd0a6bc a5a5a5a5a5a5a5a5 d1c52eed25adb51e a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | -8 8}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xbca6d0fd904565f8 0x1eb5ad25ed2ec5d1}}
  - name: S16, the greatest indices, of U8
    given: {a0: 0xffffffffffff8441, memory: {0x43e: a55890a5}, tiles: {T#1: S16 | 32767 32766}}
    expect: {tiles: {M#1: U8 pad=0 | 144 88}}
  - name: S16, the least indices, of U8
    given: {a0: 0x843f, memory: {0x43f: a5c339a5}, tiles: {T#1: S16 | -32767 -32766}}
    expect: {tiles: {M#1: U8 pad=0 | 195 57}}
  - name: S16, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a599a5, 0x417: a5cda5}, tiles: {T#1: S16 | -8 8}}
    expect: {tiles: {M#1: U8 pad=0 | 153 205}}
  - name: S16, the greatest indices, of FP16
    given: {a0: 0xffffffffffff8441, memory: {0x43c: a5a50ef8017ca5a5}, tiles: {T#1: S16 | 32767 32765}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -33216}}
  - name: S16, the least indices, of FP16
    given: {a0: 0x843f, memory: {0x43e: a5a5017cea02a5a5}, tiles: {T#1: S16 | -32767 -32765}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x02ea}}
  - name: S16, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5ece0a5a5}, tiles: {T#1: S16 | -8 8}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -630}}
  - name: S16, the greatest indices, of FP32
    given: {a0: 0xffffffffffff8441, memory: {0x438: a5a5a5a5adb3cfb6 0100807fa5a5a5a5}, tiles: {T#1: S16 | 32767 32763}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xb6cfb3ad}}
  - name: S16, the least indices, of FP32
    given: {a0: 0x843f, memory: {0x43c: a5a5a5a50100807f caeeb8bda5a5a5a5}, tiles: {T#1: S16 | -32767 -32763}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xbdb8eeca}}
  - name: S16, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a579b140be a5a5a5a5}, tiles: {T#1: S16 | -8 8}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xbe40b179}}
  - name: S16, the greatest indices, of U64
    given: {a0: 0xffffffffffff8441, memory: {0x430: a5a5a5a5a5a5a5a5 92763f9a65680f91 880d51932af71afe a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | 32767 32759}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xfe1af72a93510d88 0x910f68659a3f7692}}
  - name: S16, the least indices, of U64
    given: {a0: 0x843f, memory: {0x438: a5a5a5a5a5a5a5a5 ca129abd7a8c2430 06b134ee719e2967 a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -32767 -32759}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x30248c7abd9a12ca 0x67299e71ee34b106}}
  - name: S16, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 939cad896f049bd4 a5a5a5a5a5a5a5a5 6aff50fe191091fe a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -8 8}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xd49b046f89ad9c93 0xfe911019fe50ff6a}}
  - name: S8, the greatest indices, of U8
    given: {a0: 0x3c1, memory: {0x43e: a5aa26a5}, tiles: {T#1: S8 | 127 126}}
    expect: {tiles: {M#1: U8 pad=0 | 38 170}}
  - name: S8, the least indices, of U8
    given: {a0: 0x4bf, memory: {0x43f: a5f48ea5}, tiles: {T#1: S8 | -127 -126}}
    expect: {tiles: {M#1: U8 pad=0 | 244 142}}
  - name: S8, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a52ba5, 0x417: a587a5}, tiles: {T#1: S8 | -8 8}}
    expect: {tiles: {M#1: U8 pad=0 | 43 135}}
  - name: S8, the greatest indices, of FP16
    given: {a0: 0x3c1, memory: {0x43c: a5a5edeb017ca5a5}, tiles: {T#1: S8 | 127 125}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -4058}}
  - name: S8, the least indices, of FP16
    given: {a0: 0x4bf, memory: {0x43e: a5a5017c540ca5a5}, tiles: {T#1: S8 | -127 -125}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x0c54}}
  - name: S8, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5472fa5a5}, tiles: {T#1: S8 | -8 8}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0.1137}}
  - name: S8, the greatest indices, of FP32
    given: {a0: 0x3c1, memory: {0x438: a5a5a5a52c4e5c33 0100807fa5a5a5a5}, tiles: {T#1: S8 | 127 123}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x335c4e2c}}
  - name: S8, the least indices, of FP32
    given: {a0: 0x4bf, memory: {0x43c: a5a5a5a50100807f faa8264ea5a5a5a5}, tiles: {T#1: S8 | -127 -123}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x4e26a8fa}}
  - name: S8, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5e1efa6e8 a5a5a5a5}, tiles: {T#1: S8 | -8 8}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xe8a6efe1}}
  - name: S8, the greatest indices, of U64
    given: {a0: 0x3c1, memory: {0x430: a5a5a5a5a5a5a5a5 418a27da7c5601ee 06990a92a76a6adb a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | 127 119}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xdb6a6aa7920a9906 0xee01567cda278a41}}
  - name: S8, the least indices, of U64
    given: {a0: 0x4bf, memory: {0x438: a5a5a5a5a5a5a5a5 cc017a16f4da9008 db3df97379b48ba3 a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | -127 -119}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x0890daf4167a01cc 0xa38bb47973f93ddb}}
  - name: S8, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 059dc4c23af936a7 a5a5a5a5a5a5a5a5 e7a9d03afc7ce717 a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | -8 8}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xa736f93ac2c49d05 0x17e77cfc3ad0a9e7}}
  - name: S4X2, the greatest indices, of U8
    given: {a0: 0x439, memory: {0x43f: a566a5}, tiles: {T#1: S4X2 | 7, U#1: PRED shape=1x1 | 1}}
    run: *run2
    expect: {tiles: {M#1: U8 pad=0 | 102}}
  - name: S4X2, the least indices, of U8
    given: {a0: 0x447, memory: {0x43f: a530a5}, tiles: {T#1: S4X2 | -7, U#1: PRED shape=1x1 | 1}}
    run: *run2
    expect: {tiles: {M#1: U8 pad=0 | 48}}
  - name: S4X2, the greatest indices, of FP16
    given: {a0: 0x439, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 | 7, U#1: PRED shape=1x1 | 1}}
    run: &run6 BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2, the least indices, of FP16
    given: {a0: 0x447, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 | -7, U#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: S4X2, the greatest indices, of FP32
    given: {a0: 0x439, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 | 7, U#1: PRED shape=1x1 | 1}}
    run: &run7 BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | snan}}
  - name: S4X2, the least indices, of FP32
    given: {a0: 0x447, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 | -7, U#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {tiles: {M#1: FP32 pad=0 | snan}}
  - name: S4X2, the greatest indices, of U64
    given: {a0: 0x439, memory: {0x438: a5a5a5a5a5a5a5a5 d6fc119be723b5c2 a5a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | 7, U#1: PRED shape=1x1 | 1}}
    run: &run8 BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 0xc2b523e79b11fcd6}}
  - name: S4X2, the least indices, of U64
    given: {a0: 0x447, memory: {0x438: a5a5a5a5a5a5a5a5 5cd6d049bb046eab a5a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | -7, U#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {tiles: {M#1: U64 pad=0 | 0xab6e04bb49d0d65c}}
  - name: U64, the greatest indices, of U8
    given: {a0: 0x441, memory: {0x43e: a5f38fa5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffe}}
    expect: {tiles: {M#1: U8 pad=0 | 143 243}}
  - name: U64, the least indices, of U8
    given: {memory: {0x43f: a5da4ca5}, tiles: {T#1: U64 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 218 76}}
  - name: U64, the greatest indices, of FP16
    given: {a0: 0x441, memory: {0x43c: a5a546d2017ca5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffd}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0xd246}}
  - name: U64, the least indices, of FP16
    given: {memory: {0x43e: a5a5017cd538a5a5}, tiles: {T#1: U64 | 1 3}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0.604}}
  - name: U64, the greatest indices, of FP32
    given: {a0: 0x441, memory: {0x438: a5a5a5a5dca6b246 0100807fa5a5a5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffb}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x46b2a6dc}}
  - name: U64, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f 918b6af0a5a5a5a5}, tiles: {T#1: U64 | 1 5}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xf06a8b91}}
  - name: U64, the greatest indices, of U64
    given: {a0: 0x441, memory: {0x430: a5a5a5a5a5a5a5a5 0052205a214ba37c cea6909677b20575 a5a5a5a5a5a5a5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffff7}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x7505b2779690a6ce 0x7ca34b215a205200}}
  - name: U64, the least indices, of U64
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 a06408d8767e7839 08d828e84169d907 a5a5a5a5a5a5a5a5}, tiles: {T#1: U64 | 1 9}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x39787e76d80864a0 0x07d96941e828d808}}
  - name: U32, the greatest indices, of U8
    given: {a0: 0xffffffff00000441, memory: {0x43e: a5f107a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffe}}
    expect: {tiles: {M#1: U8 pad=0 | 7 241}}
  - name: U32, the least indices, of U8
    given: {memory: {0x43f: a54a58a5}, tiles: {T#1: U32 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 74 88}}
  - name: U32, the greatest indices, of FP16
    given: {a0: 0xffffffff00000441, memory: {0x43c: a5a50198017ca5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffd}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x9801}}
  - name: U32, the least indices, of FP16
    given: {memory: {0x43e: a5a5017c41ada5a5}, tiles: {T#1: U32 | 1 3}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -0.0821}}
  - name: U32, the greatest indices, of FP32
    given: {a0: 0xffffffff00000441, memory: {0x438: a5a5a5a546b8b256 0100807fa5a5a5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffb}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x56b2b846}}
  - name: U32, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f e8cc199ea5a5a5a5}, tiles: {T#1: U32 | 1 5}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x9e19cce8}}
  - name: U32, the greatest indices, of U64
    given: {a0: 0xffffffff00000441, memory: {0x430: a5a5a5a5a5a5a5a5 1c84e18e63f0682e 06c8a3db5d11385f a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffff7}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x5f38115ddba3c806 0x2e68f0638ee1841c}}
  - name: U32, the least indices, of U64
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 c1dbaf8c31c6080b 8cf1067dd1d74ec0 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 1 9}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x0b08c6318cafdbc1 0xc04ed7d17d06f18c}}
  - name: U16, the greatest indices, of U8
    given: {a0: 0xffffffffffff0441, memory: {0x43e: a5d0c6a5}, tiles: {T#1: U16 | 65535 65534}}
    expect: {tiles: {M#1: U8 pad=0 | 198 208}}
  - name: U16, the least indices, of U8
    given: {memory: {0x43f: a58550a5}, tiles: {T#1: U16 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 133 80}}
  - name: U16, the greatest indices, of FP16
    given: {a0: 0xffffffffffff0441, memory: {0x43c: a5a597ab017ca5a5}, tiles: {T#1: U16 | 65535 65533}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan -0.0593}}
  - name: U16, the least indices, of FP16
    given: {memory: {0x43e: a5a5017c8a0da5a5}, tiles: {T#1: U16 | 1 3}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x0d8a}}
  - name: U16, the greatest indices, of FP32
    given: {a0: 0xffffffffffff0441, memory: {0x438: a5a5a5a5289d4975 0100807fa5a5a5a5}, tiles: {T#1: U16 | 65535 65531}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0x75499d28}}
  - name: U16, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f f01533fba5a5a5a5}, tiles: {T#1: U16 | 1 5}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xfb3315f0}}
  - name: U16, the greatest indices, of U64
    given: {a0: 0xffffffffffff0441, memory: {0x430: a5a5a5a5a5a5a5a5 f4063979aeb075ef 52860a90b80da4bc a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 65535 65527}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xbca40db8900a8652 0xef75b0ae793906f4}}
  - name: U16, the least indices, of U64
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 74c1942d1240a76c 8026fbfaf8601839 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 1 9}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x6ca740122d94c174 0x391860f8fafb2680}}
  - name: U8, the greatest indices, of U8
    given: {a0: 0x341, memory: {0x43e: a569eda5}, tiles: {T#1: U8 | 255 254}}
    expect: {tiles: {M#1: U8 pad=0 | 237 105}}
  - name: U8, the least indices, of U8
    given: {memory: {0x43f: a56aa1a5}, tiles: {T#1: U8 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 106 161}}
  - name: U8, the greatest indices, of FP16
    given: {a0: 0x341, memory: {0x43c: a5a52215017ca5a5}, tiles: {T#1: U8 | 255 253}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 0x1522}}
  - name: U8, the least indices, of FP16
    given: {memory: {0x43e: a5a5017ccb40a5a5}, tiles: {T#1: U8 | 1 3}}
    run: *run3
    expect: {tiles: {M#1: FP16 pad=0 | snan 2.396}}
  - name: U8, the greatest indices, of FP32
    given: {a0: 0x341, memory: {0x438: a5a5a5a5d03c0ecb 0100807fa5a5a5a5}, tiles: {T#1: U8 | 255 251}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xcb0e3cd0}}
  - name: U8, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f 955ed9fea5a5a5a5}, tiles: {T#1: U8 | 1 5}}
    run: *run4
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xfed95e95}}
  - name: U8, the greatest indices, of U64
    given: {a0: 0x341, memory: {0x430: a5a5a5a5a5a5a5a5 15d4e3af8f3c4b9f a3fb9fc13d83877b a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 255 247}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0x7b87833dc19ffba3 0x9f4b3c8fafe3d415}}
  - name: U8, the least indices, of U64
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 012ebdb97e51c9b2 2d91fcf3a037d5df a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 1 9}}
    run: *run5
    expect: {tiles: {M#1: U64 pad=0 | 0xb2c9517eb9bd2e01 0xdfd537a0f3fc912d}}
  - name: U4X2, the greatest indices, of U8
    given: {a0: 0x431, memory: {0x43f: a5fca5}, tiles: {T#1: U4X2 | 15, U#1: PRED shape=1x1 | 1}}
    run: *run2
    expect: {tiles: {M#1: U8 pad=0 | 252}}
  - name: U4X2, the least indices, of U8
    given: {memory: {0x43f: a528a5}, tiles: {T#1: U4X2 | 1, U#1: PRED shape=1x1 | 1}}
    run: *run2
    expect: {tiles: {M#1: U8 pad=0 | 40}}
  - name: U4X2, the greatest indices, of FP16
    given: {a0: 0x431, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 | 15, U#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: U4X2, the least indices, of FP16
    given: {memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 | 1, U#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: U4X2, the greatest indices, of FP32
    given: {a0: 0x431, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 | 15, U#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {tiles: {M#1: FP32 pad=0 | snan}}
  - name: U4X2, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 | 1, U#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {tiles: {M#1: FP32 pad=0 | snan}}
  - name: U4X2, the greatest indices, of U64
    given: {a0: 0x431, memory: {0x438: a5a5a5a5a5a5a5a5 ae506752fdf32a86 a5a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 15, U#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {tiles: {M#1: U64 pad=0 | 0x862af3fd526750ae}}
  - name: U4X2, the least indices, of U64
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 6a850c90e0f3467d a5a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 1, U#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {tiles: {M#1: U64 pad=0 | 0x7d46f3e0900c856a}}
  - name: S4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x409: a5b6a50000a5c9a5 71a5000000a580a5}
      tiles:
        T#1: S4X2 shape=16x16 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _
        U#1: PRED shape=1x4 | 1*4
    run: &run9 BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 113 182 128 201}}
  - name: U4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x411: a57ca50000a5e9a5 c4a5000000a588a5}
      tiles:
        T#1: U4X2 shape=16x16 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _
        U#1: PRED shape=1x4 | 1*4
    run: *run9
    expect: {tiles: {M#1: U8 pad=0 | 196 124 136 233}}
  - name: U64, an address above 32 bits
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x400, memory: {0x3fe: a5a59a35a5a5}, tiles: {T#1: U64 | 0 0x0000000100000002}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: DataPage, address: 0x100000402}
