id: AVS-TILE-MGATHER-RULES-001
summary: "MGATHER: crowded core, before allocation, room, shapes, real sizes, separate pes, own operands, special values, kinds, own signs"
instruction: MGATHER
origin: avs fill, with the model's results
given: {a0: 0x41a}
run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: S16 pad=0 | -3 2 49 | 53 -30 4}}
cases:
- rule: What the instruction does not name stays as it is
  given: {memory: {0x418: a5a5350004003100 a5a50200e2ffa5a5 fdffa5a5}, tiles: {T#1: U32 | 14 8 4 | 0 10 2}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf61838ba303c6efa, GLOBAL_PTR: 0x8176dd76eb56b7f3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x50534661cae02d1a, ETEMP_ACR0: 0xdd957c9a5ed36540, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=0 | -3 2 49 | 53 -30 4}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {a0: 0x412, tile_capacity: 512, memory: {0x412: a5a51a00ccffe3ff ceffedffa5a51200 a5a5}, tiles: {T#1: U32 | 14 8 10 | 6 4 2}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 of 2
    breaks: columns-hold-region
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 6; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row
    breaks: source-region
    given: {tiles: {T#1: U32 | 14 8 10 | 6 4 2 | 6 4 2}}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x406, memory: {0x406: a5a5350011002700 e1ff2d000c00a5a5}, tiles: {T#1: U32 | 8 6 12 | 2 10 4}}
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
    expect: {tiles: {U#1: S16 pad=0 | -31 39 12 | 53 45 17}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x419}
  cases:
  - name: one element, in E8M0
    given: {a0: 0x40d, memory: {0x40c: a580a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 0}}
    run: BSTART.MGATHER E8M0; B.DATR ND2ZN, Null; C.B.DIMI 1, 1, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E8M0 shape=16x32 layout=ZN pad=any | 2}}
  - name: one row, in E4M3
    given: {a0: 0x401, memory: {0x400: a5bac0bea546a534 b0a5}, tiles: {T#1: U32 shape=16x8 layout=NZ pe_mask=1100 | 2 0 1 4 6 7}}
    run: BSTART.MGATHER E4M3; B.DATR ND2NZ, Min; C.B.DIMI 6, 1, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 shape=16x32 layout=NZ pe_mask=1100 pad=-448 | -1.75 -1.25 -2 3.5 0.75 -0.5}}
  - name: past 16 columns, in HiF8
    given:
      a0: 0x413
      memory: {0x412: a5900a14a50c9298 8a0a8a9c8ca51614 9c921c8c18929894 929018160c169492 1c8a941c8c180c90 9ca5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001
         | 35 27 26 23 10 1 21 11 37 28 5 39 8 6 18 4 13 20 15
         | 24 17 22 32 19 30 14 0 31 29 7 36 16 2 38 34 33 9 25
    run: BSTART.MGATHER HiF8; B.DATR ND2DN, Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HiF8 layout=ColumnMajor pe_mask=0001 valid=2x19 repeat pad=-5e-5
         | -1.5 1.5 3.5 -2.5 -0.75 1.25 -0.5
         | -2 0.75 -3 -1.25 0.5 -2.5 3
  - name: past 32 columns, in E3M2
    given: {a0: 0x41d, memory: {0x41c: a50f0d30322ea513 a5112a1013280d2e 08a5}, tiles: {T#1: U32 pe_mask=0100 valid=2x33 repeat | 12 13 3 14 4 2 1 | 15 0 8 10 9 6 11}}
    run: BSTART.MGATHER E3M2; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 pe_mask=0100 valid=2x33 repeat pad=0
         | -0.5 1.25 -3 -1.5 -1.5 -2 1.25
         | 0.5 1.75 2.5 2 -0.75 3.5 3.5
  - name: past 128 columns, in E5M2
    given: {memory: {0x418: a5bec13e43b842ba bf3d40c13ab8a53d a5}, tiles: {T#1: U32 pe_mask=1110 valid=2x131 repeat | 3 14 11 9 12 10 8 | 5 6 0 7 1 2 4}}
    run: BSTART.MGATHER E5M2; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=1110 valid=2x131 repeat pad=-57344
         | 3.5 1.25 0.75 2 -0.5 -2.5 1.25
         | 3 -0.75 -1.5 -1.75 -2.5 1.5 -0.5
  - name: past 16 rows, in S8
    given:
      a0: 0x41b
      memory: {0x41a: a5e43333342034e4 a520043320cbcb33 3404e4e4cb1dea1d c7d4d4cb1dc73420 1d04eac7d4d4eac7 a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010
         | 19 17
         | 22 8
         | 5 35
         | 28 10
         | 37 16
         | 13 6
         | 27 30
         | 3 24
         | 38 1
         | 33 9
         | 12 18
         | 20 11
         | 15 36
         | 23 2
         | 21 32
         | 26 0
         | 31 4
         | 29 25
         | 34 14
    run: BSTART.MGATHER S8; B.DATR ND2DN, Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=0010 valid=19x2 repeat pad=127 | -53 -28 | 29 32 | 52 -44 | -57 51 | -22 4}}
  - name: past 128 rows, in U8
    given: {memory: {0x418: a533322737a52f0e a5251f2e31a5}, tiles: {T#1: U32 pe_mask=1000 valid=131x2 repeat | 1 3 | 2 0 | 11 5 | 8 6 | 9 10}}
    run: BSTART.MGATHER U8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=131x2 repeat pad=any | 50 55 | 39 51 | 49 47 | 37 14 | 31 46}}
  - name: no padding, in E2M3
    given:
      a0: 0x411
      memory: {0x410: a530060e0e340aa5 16a5362c120e3624 24140c24321412a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=32x4 repeat
         | 5 14 3 10
         | 1 2 4 18
         | 19 0 11 16
         | 20 15 13 9
         | 17 21 12 7
    run: BSTART.MGATHER E2M3; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 pe_mask=0010 valid=32x4 repeat
         | 1.25 -0.5 1.75 -1.5
         | 0.75 1.75 -3 -0.5
         | -2.5 -2 2.5 3
         | 3 -0.5 -3.5 -3.5
         | 1.5 2.5 1.75 3.5
  - name: one element, in U32
    given: {a0: 0x45c, memory: {0x460: a5a5a5a512000000 a5a5a5a5}, tiles: {T#1: U32 shape=16x8 layout=NZ pe_mask=1000 | 8}}
    run: BSTART.MGATHER U32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=NZ pe_mask=1000 pad=0 | 18}}
  - name: past 8 columns, in S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5f0ffffff d7ffffffdbffffff dbfffffff0ffffff d7ffffff2f000000 38000000e4ffffff 0f000000fdffffff 370000000d000000 350000000f000000 edffffffdfffffff e7ffffff23000000 e5ffffffa5a5a5a5 a5a5a5a52a000000 cdffffffcfffffff edffffff2d000000 c6ffffff2a000000 a5a5a5a5}
      tiles:
        T#1: U32 shape=16x16 layout=ZN pe_mask=1100
         | 12 36 52 104 28 24 48 8 56
         | 0 20 76 64 32 72 40 16 4
         | 60 88 92 44 108 68 96 100 112
    run: BSTART.MGATHER S32; B.DATR ND2ZN, Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x16 layout=ZN pe_mask=1100 valid=3x9 repeat pad=0x7fffffff
         | -37 15 53 45 56 47 13
         | -16 -41 -27 -33 -28 35 -3
         | -19 42 -51 55 -58 -25 -49
  - name: past 16 columns, in TF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a50000003f 0000e03f0000a0bf 0000404000006040 0000c03f0000c03f 000040c000004040 000060400000403f 00004040000040bf 000040c00000a03f 0000403fa5a5a5a5 0000e03f000060c0 000060c00000a0bf 00002040000000c0 000020400000403f a5a5a5a5000040bf 0000c03f0000e0bf 0000a0bf000000c0 0000a03f0000e03f 0000e0bf000040bf 000020400000003f 0000003f000060c0 000000c0a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100
         | 72 20 80 128 156 112 56 152 108 116 4 120 132 124 76 24 8 68 88
         | 60 140 148 12 48 28 36 40 92 144 32 136 52 16 96 84 0 44 104
    run: BSTART.MGATHER TF32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=0100 valid=2x19 repeat pad=0xff7fe000
         | -3.5 1.5 -1.25 1.75 -2 -1.75 1.25
         | 0.75 2.5 0.5 3 -0.75 -3 3.5
  - name: past 32 columns, in FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50000403f 0000204000000040 a5a5a5a500002040 0000c0bf0000e03f 000040400000a0bf a5a5a5a500000040 000000bf0000003f 0000c03f0000e03f 0000403fa5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=2x33 repeat | 48 24 20 28 60 16 32 | 56 44 0 40 4 52 8
    run: BSTART.MGATHER FP32; B.DATR ND2DN, Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ColumnMajor valid=2x33 repeat pad=any
         | 0.5 1.75 -1.5 3 0.75 2.5 -1.25
         | 1.75 -0.5 0.75 2 2.5 1.5 2
  - name: past 128 columns, in HF32
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a500002040 0000a03f000040bf 0000c03fa5a5a5a5 000040c00000003f 0000e03fa5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x131 repeat | 32 8 16 4 24 28 12
    run: BSTART.MGATHER HF32; B.DATR ND2DN, Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 layout=ColumnMajor pe_mask=0001 valid=1x131 repeat pad=any | 1.75 1.25 1.5 2.5 -3 0.5 -0.75}}
  - name: past 16 rows, in S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a529000000 fdffffffa5a5a5a5 fdffffff36000000 360000001c000000 2900000034000000 eeffffff1e000000 0a0000001c000000 34000000feffffff 340000000a000000 feffffff36000000 fdffffffdcffffff dcffffff0a000000 dcffffff29000000 1e0000001c000000 1c000000eeffffff 0a000000eeffffff eeffffff34000000 feffffff29000000 360000001e000000 dcffffffa5a5a5a5 feffffffa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110
         | 92 120
         | 104 52
         | 16 44
         | 136 132
         | 76 144
         | 80 36
         | 48 128
         | 140 88
         | 96 156
         | 4 40
         | 148 112
         | 24 60
         | 72 116
         | 28 56
         | 12 100
         | 84 124
         | 108 32
         | 20 64
         | 0 68
    run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=19x2 repeat pad=0 | -36 -18 | 28 52 | 54 10 | 41 -2 | -3 30}}
  - name: past 128 rows, in TF32
    given: {a0: 0x464, memory: {0x464: a5a5a5a50000c0bf 000000c000002040 000060c0a5a5a5a5 0000e03fa5a5a5a5}, tiles: {T#1: U32 valid=131x1 repeat | 4 | 8 | 16 | 12 | 24}}
    run: BSTART.MGATHER TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 valid=131x1 repeat pad=0x7f7fe000 | -1.5 | -2 | -3.5 | 2.5 | 1.75}}
  - name: no padding, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5000000c0 00004040000060c0 00006040000000c0 0000a03f0000e03f 000040400000c03f 00002040000040bf 0000a0bf00006040 000000bf000000c0 0000e03f00006040 0000204000004040 a5a5a5a5000000bf 000040bfa5a5a5a5 0000c03f000000bf 00000040000000bf 0000204000006040 000040bf000000bf 0000e03f000000c0 0000e03fa5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0001
         | 80 68 92 112
         | 84 124 104 128
         | 56 24 12 4
         | 44 28 116 20
         | 100 108 8 96
         | 120 36 32 64
         | 40 132 52 16
         | 0 60 48 72
    run: BSTART.MGATHER FP32; B.DATR ND2NZ, Min; C.B.DIMI 4, 8, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x8 layout=NZ pe_mask=0001 valid=8x4 repeat pad=0xff7fffff
         | -0.5 2.5 1.5 3.5
         | -0.75 1.75 -0.5 -2
         | -2 1.75 3.5 3
         | -1.25 3 -0.75 1.25
         | 2 2.5 -3.5 -0.5
  - name: one column, in U16
    given: {a0: 0x41e, memory: {0x41c: a5a529001f001000 3600a5a528001f00 a5a5}, tiles: {T#1: U32 shape=16x8 layout=ZN pe_mask=0010 | 12 | 6 | 0 | 4 | 10 | 2}}
    run: BSTART.MGATHER U16; B.DATR ND2ZN, Zero; C.B.DIMI 1, 6, 16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x16 layout=ZN pe_mask=0010 pad=0 | 31 | 54 | 41 | 16 | 40 | 31}}
  - name: past 8 columns, in S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5dcffa5a5d4ff c9ff3000f9ffd5ff c6ff2900c6ff2100 feffd5ff0800deff caffc5ff0e00d4ff f7ffe8ff26003500 efffa5a5deff0400 f7ff0400a5a5}
      tiles:
        T#1: U32 pe_mask=1000
         | 12 54 20 44 0 34 46 24 38
         | 52 14 40 32 6 16 10 56 18
         | 28 4 8 26 42 22 30 50 36
    run: BSTART.MGATHER S16; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1000 valid=3x9 repeat pad=-32768
         | -43 -9 33 53 -36 14 -17
         | 4 -58 -24 -59 -55 41 -7
         | -34 -44 48 8 38 -2 -54
  - name: past 32 columns, in BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5604000c0403f 40bf004040c0a0bf a5a500bfe0bf20c0 a5a56040c03fe0bf 00bfa5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=2x33 repeat | 0 24 12 16 28 2 20 | 18 30 10 26 6 8 4
    run: BSTART.MGATHER BF16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1100 valid=2x33 repeat pad=3.39e38
         | 3.5 3.5 -1.25 -0.5 -1.75 -2 -2.5
         | -1.75 -0.5 -3 1.5 -0.75 2 0.75
  - name: past 64 columns, in FP16
    given: {a0: 0x40a, memory: {0x408: a5a500c200bda5a5 00c000b800c100be 00baa5a5}, tiles: {T#1: U32 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat | 6 0 2 10 8 12 14}}
    run: BSTART.MGATHER FP16; B.DATR ND2DN, Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat pad=any | -2 -3 -1.25 -2.5 -0.5 -1.5 -0.75}}
  - name: past 128 columns, in S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5280032000300 1800cfff26003000 f3ffa5a50f003700 0900a5a5e7ff2e00 cdffa5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=2x131 repeat | 4 18 12 6 28 10 26 | 8 14 0 22 20 30 2
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=2x131 repeat pad=0 | 3 15 48 24 46 38 -25 | -49 -13 40 9 55 -51 50}}
  - name: past 128 rows, in BF16
    given:
      a0: 0x422
      memory: {0x420: a5a5c0bf40c02040 00bf6040a5a50040 a5a560c0a0bf40c0 0040a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 valid=131x2 repeat | 16 8 | 0 20 | 2 12 | 18 4 | 6 22
    run: BSTART.MGATHER BF16; B.DATR ND2DN, Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 layout=ColumnMajor pe_mask=0100 valid=131x2 repeat pad=0xff7f | -3.5 3.5 | -1.5 -3 | -3 2 | -1.25 2.5 | -0.5 2}}
  - name: an odd shape in wide rows, in U16
    given:
      a0: 0x406
      memory: {0x404: a5a50600a5a53300 30002d0026002e00 23002c0007000e00 a5a520000b000a00 04003b00a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 30 14 26 18 28 | 8 16 24 6 12 | 32 0 10 4 20
    run: BSTART.MGATHER U16; B.DATR ND2NZ, Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x32 layout=NZ pe_mask=0001 pad=65535 | 4 35 11 7 10 | 45 44 32 48 46 | 59 6 38 51 14}}
  - name: no padding, in FP16
    given:
      a0: 0x412
      memory: {0x410: a5a500c0003e00c0 00bf003d00c0003e 00b8003a00bd003a 00b800b800bd0041 00bf00bf00c000b8 00380042003a00be 00bd004200c000bf 003f00bd003f00c0 a5a50038003e00c0 00bd003d00bfa5a5 003d00c300c0003a 00bd003a003f00be 0041004100c300c0 00c000b800bd00c3 004200bd00410038 00be00bf003a00bf 004100b80041a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=1100
         | 124 0 112 26
         | 110 82 64 96
         | 78 6 98 84
         | 12 54 100 118
         | 128 24 16 130
         | 120 50 70 86
         | 40 4 116 114
         | 8 74 80 42
         | 66 58 102 92
         | 14 22 122 94
         | 32 34 106 46
         | 48 68 38 126
         | 72 52 108 20
         | 2 90 10 44
         | 104 36 88 28
         | 30 60 56 18
    run: BSTART.MGATHER FP16; B.DATR ND2ZN, Max; C.B.DIMI 4, 16, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 shape=16x16 layout=ZN pe_mask=1100 valid=16x4 repeat pad=65504
         | -1.75 -2 -1.25 -1.25
         | 3 -2 0.5 2.5
         | 1.25 -1.75 -3.5 0.75
         | 1.5 1.75 -2 -1.5
         | -0.5 -0.5 0.75 2.5
  - name: one row, in FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 000000000000e03f 0000000000000840 a5a5a5a5a5a5a5a5 000000000000fc3f 00000000000004c0 a5a5a5a5a5a5a5a5 000000000000f83f 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=1000 | 8 48 56 0 32 24
    run: BSTART.MGATHER FP64; B.DATR ND2ZN, Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 shape=16x8 layout=ZN pe_mask=1000 pad=any | 3 1.5 -3.5 0.5 -2.5 1.75}}
  - name: one column, in S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 1800000000000000 e3ffffffffffffff f0ffffffffffffff 0a00000000000000 (a5a5a5a5a5a5a5a5 2200000000000000)*2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1110 | 40 | 8 | 24 | 0 | 16 | 56
    run: BSTART.MGATHER S64; B.DATR ND2DN, Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 layout=ColumnMajor pe_mask=1110 pad=0x8000000000000000 | 34 | -29 | 10 | 24 | -16 | 34}}
  - name: past 32 columns, in U64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 1f00000000000000 1600000000000000 a5a5a5a5a5a5a5a5 0a00000000000000 3200000000000000 2900000000000000 1700000000000000 3300000000000000 2000000000000000 2400000000000000 0400000000000000 a5a5a5a5a5a5a5a5 2f00000000000000 1400000000000000 0b00000000000000 1a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=2x33 repeat | 120 32 96 56 24 80 64 | 48 40 72 112 0 104 8
    run: BSTART.MGATHER U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=2x33 repeat pad=0 | 26 50 47 51 10 4 32 | 23 41 36 11 31 20 22}}
  - name: past 64 columns, in U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 3400000000000000 2800000000000000 a5a5a5a5a5a5a5a5 0900000000000000 3600000000000000 0d00000000000000 2100000000000000 a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=1x67 repeat | 40 8 48 24 0 64 32
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=1x67 repeat pad=0 | 13 40 33 9 52 2 54}}
  - name: past 128 columns, in FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 000000000000f4bf 000000000000fcbf 000000000000e83f 000000000000e03f 0000000000000040 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 000000000000f8bf 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=1x131 repeat | 8 16 64 56 32 24 0
    run: BSTART.MGATHER FP64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 valid=1x131 repeat pad=0x7fefffffffffffff | -1.75 0.75 3.5 -1.5 2 0.5 -1.25}}
  - name: past 128 rows, in S64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 3800000000000000 dbffffffffffffff 2600000000000000 a5a5a5a5a5a5a5a5 0400000000000000 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=131x1 repeat | 0 | 8 | 16 | 40 | 32
    run: BSTART.MGATHER S64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=131x1 repeat pad=0 | 56 | -37 | 38 | 54 | 4}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 000000000000f43f 000000000000fc3f 000000000000f83f 0000000000000440 000000000000e8bf 0000000000000040 0000000000000c40 0000000000000840 a5a5a5a5a5a5a5a5 0000000000000040 0000000000000840 00000000000004c0 000000000000e03f a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e03f 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1110 | 112 120 128 80 72 | 56 48 16 40 0 | 96 32 24 8 88
    run: BSTART.MGATHER FP64; B.DATR ND2DN, Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 shape=4x32 layout=ColumnMajor pe_mask=1110 pad=0xffefffffffffffff
         | 1.25 0.5 -3.5 3 2
         | 3 3.5 1.5 2 1.25
         | 0.5 -0.75 2.5 1.75 -2.5
  - name: no padding, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 1e00000000000000 2600000000000000 2700000000000000 2b00000000000000 2200000000000000 0300000000000000 a5a5a5a5a5a5a5a5 1900000000000000 0a00000000000000 3200000000000000 2400000000000000 3900000000000000 2300000000000000 1600000000000000 2f00000000000000 3000000000000000 a5a5a5a5a5a5a5a5 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 | 8 0 16 56 | 40 104 136 80 | 88 24 72 112 | 64 96 120 32
    run: BSTART.MGATHER U64; B.DATR ND2DN, Null; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 layout=ColumnMajor pe_mask=0100 | 38 30 39 25 | 3 22 54 36 | 57 43 50 47 | 10 35 48 34}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x40b, memory: {0x40a: a5331d121a301e0e 37a53aa50c022835 13a5}, tiles: {T#1: U32 valid=2x1031 repeat | 2 11 7 12 14 4 13 | 15 9 0 3 6 1 5}}
    run: BSTART.MGATHER U8; B.DATR Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat pad=0 | 18 12 55 2 53 48 40 | 19 58 51 26 14 29 30}}
  - name: a long column, in U16
    given: {a0: 0x43e, memory: {0x43c: a5a51e00a5a53400 3b0005000700a5a5}, tiles: {T#1: U32 valid=1031x1 repeat | 10 | 6 | 0 | 4 | 8}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat pad=0 | 7 | 59 | 30 | 52 | 5}}
  - name: a ragged block, in FP16
    given:
      a0: 0x426
      memory: {0x424: a5a5004300400043 003a003f00bd00b8 00c3a5a500b800c2 00bd004100ba00ba 00b800b8003ea5a5 00be0040003d0042 0042003e00c100bf 003f0042003e00bd 004100c0003f00c3 00c000c1a5a5}
      tiles:
        T#1: U32 valid=37x43 repeat
         | 22 72 68 30 8 44 62
         | 48 20 66 42 14 54 0
         | 34 70 24 40 26 52 56
         | 28 38 32 6 4 64 60
         | 10 18 50 12 58 2 46
    run: BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat pad=0
         | -1.25 -2.5 -3.5 -0.5 1.75 3 2.5
         | 1.5 -3 1.75 1.25 -3.5 1.75 3.5
         | 1.5 -2 2.5 2 -0.75 -1.75 3
         | -0.75 -1.5 -0.5 0.75 3.5 -2 -1.25
         | -1.25 -0.5 -2.5 -0.5 1.5 2 3
  - name: a whole block, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5000000c0 0000003f0000c0bf 0000e03f00002040 0000c03f0000a03f 000040bf0000003f 0000e0bf00002040 00000040000040bf 00004040a5a5a5a5 000000c0000040c0 0000403fa5a5a5a5 000000c00000c0bf 000000bf0000a03f 0000e0bf00006040 0000e03f00002040 0000a03f00006040 00006040000000bf 00002040000040c0 000040bf0000c03f 0000604000004040 a5a5a5a5}
      tiles:
        T#1: U32 valid=16x128 repeat
         | 64 104 108 40 12 140 112
         | 68 0 144 32 44 96 4
         | 100 132 28 16 120 52 8
         | 124 48 24 116 84 60 76
         | 36 80 88 20 136 128 92
    run: BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -3 2.5 1.25 2.5 1.75 3.5 3.5
         | 0.75 -2 3 0.5 2 3.5 0.5
         | 1.75 -0.75 -0.75 2.5 -0.5 3 -1.5
         | 2.5 -0.75 1.25 3.5 -0.5 -2 -2
         | -1.75 -1.5 1.25 1.5 1.5 -3 -1.75
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a516000000 f7ffffffe7ffffff 1700000026000000 200000001c000000 cfffffffc6ffffff f4ffffff13000000 e2ffffffa5a5a5a5 2700000034000000 1200000004000000 e1ffffff0b000000 110000002b000000 1500000021000000 f6ffffff03000000 02000000f0ffffff fbffffffdbffffff ddffffffc9ffffff 1a0000001d000000 22000000a5a5a5a5 e5ffffff39000000 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=127x125 repeat
         | 144 88 96 68 16 120 52
         | 28 124 64 72 116 8 36
         | 20 32 84 80 104 4 0
         | 100 56 12 132 112 24 92
         | 128 44 140 108 76 60 40
    run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0001 valid=127x125 repeat pad=0
         | 57 33 3 -31 38 -55 39
         | -49 26 4 11 -35 -25 -12
         | 32 -58 21 43 -16 -9 22
         | 2 52 23 34 -37 28 -10
         | 29 -30 -27 -5 17 18 19
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x422
      memory: {0x420: a5a5e7ffa5a53000 fdff33000800a5a5 fcffa5a5a5a52700 a5a51500daffedff 0a00a5a52800a5a5 a5a51700a5a5d1ff 28000a000f00a5a5 d6ffa5a5a5a50600 a5a5e5ffd9fff1ff c7ffa5a5e1ffa5a5}
      tiles:
        T#1: U32 | 8 14 0 | 10 6 4
      pes:
        1: {a0: 0x436}
        2: {a0: 0x44a}
        3: {a0: 0x45e}
    expect:
      tiles:
        U#1: S16 pad=0 | 51 -4 -25 | 8 -3 48
      pes:
        1: {tiles: {U#1: S16 pad=0 | -19 40 39 | 10 -38 21}}
        2: {tiles: {U#1: S16 pad=0 | 10 -42 23 | 15 40 -47}}
        3: {tiles: {U#1: S16 pad=0 | -15 -31 6 | -57 -39 -27}}
  - name: one PE among four
    given:
      a0: 0x412
      memory: {0x410: a5a50700a5a51800 e1ff1b00a5a53600 3900a5a5a5a5e9ff a5a5edff3000f7ff a5a5fcffceffa5a5 a5a50200a5a5d7ff 1d001900a5a51700 ecffa5a5a5a5edff a5a51500e2ffc5ff a5a52700c8ffa5a5}
      tiles:
        T#1: U32 | 0 6 12 | 4 14 8
      pes:
        1: {a0: 0x426}
        2: {a0: 0x43a}
        3: {a0: 0x44e}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 pad=0 | -23 48 -4 | -19 -50 -9}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x417}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 637f35094f8f1fd5 010000000000f07f 26ea8b799cd2fd33 a5a5a5a5a5a5a5a5 8ea0309024762371 a1db35dcc2c7877e dba1638829d9f79c a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 d1da6c3804406720 010000000000f07f 3686a3cb68dc4d59 a5a5a5a5a5a5a5a5 2bb3ffc67f66bd4e 9d7e666080236fd8 88d97e068b0fd43d a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 dbb112ab47d5478c 010000000000f07f 29f0c69d5217b3dd a5a5a5a5a5a5a5a5 1b974a3ffd79eb66 3b7e9d42fb81c5f8 772dfa1e49f58d33 a5a5a5a5a5a5a5a5 0000000000000000 a5a5a5a5a5a5a5a5 1d7aa10fac5e8d6b 010000000000f07f 630a8d8cc98ee7c8 a5a5a5a5a5a5a5a5 867857fdc85f3bf4 8e1bbe775e338830 2d1de965a9f507ab a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 16 48 56 | 24 8 40
      pes:
        1: {a0: 0x548}
        2: {a0: 0x598}
        3: {a0: 0x5e8}
    run: BSTART.MGATHER FP64; B.DATR ND2NZ, Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fefffffffffffff
         | snan 0x7e87c7c2dc35dba1 0x9cf7d9298863a1db
         | 0x33fdd29c798bea26 0xd51f8f4f09357f63 0x712376249030a08e
      pes:
        1: {tiles: {U#1: FP64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fefffffffffffff | snan 0xd86f238060667e9d 0x3dd40f8b067ed988 | 0x594ddc68cba38636 0x20674004386cdad1 0x4ebd667fc6ffb32b}}
        2: {tiles: {U#1: FP64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fefffffffffffff | snan 0xf8c581fb429d7e3b 0x338df5491efa2d77 | 0xddb317529dc6f029 0x8c47d547ab12b1db 0x66eb79fd3f4a971b}}
  - name: local, PEs apart, 2 rows of FP32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50100807f a5a5a5a574d8c328 8fa4b3491e231863 a4309e72a5a5a5a5 d6a268a1a5a5a5a5 a5a5a5a50100807f a5a5a5a519322951 4bf311c0fc1ca890 2c478011a5a5a5a5 370caf97a5a5a5a5 a5a5a5a50100807f a5a5a5a520b2f3a1 0582a18c1f994e0b b3d8bedda5a5a5a5 a4d446faa5a5a5a5 a5a5a5a50100807f a5a5a5a54bf8f196 95fcd5dd3a785e23 827fc21ea5a5a5a5 3f535caca5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 0 8 20 | 12 16 28
      pes:
        1: {a0: 0x44c}
        2: {a0: 0x474}
        3: {a0: 0x49c}
    run: BSTART.MGATHER FP32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ColumnMajor pad=0
         | snan 0x28c3d874 0x729e30a4
         | 0x49b3a48f 0x6318231e 0xa168a2d6
      pes:
        1: {tiles: {U#1: FP32 layout=ColumnMajor pad=0 | snan 0x51293219 0x1180472c | 0xc011f34b 0x90a81cfc 0x97af0c37}}
        2: {tiles: {U#1: FP32 layout=ColumnMajor pad=0 | snan 0xa1f3b220 0xddbed8b3 | 0x8ca18205 0x0b4e991f 0xfa46d4a4}}
        3: {tiles: {U#1: FP32 layout=ColumnMajor pad=0 | snan 0x96f1f84b 0x1ec27f82 | 0xddd5fc95 0x235e783a 0xac5c533f}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50000a830 00a022eda5a5a5a5 004063980020807f 006018baa5a5a5a5 00a0ae93a5a5a5a5 a5a5a5a50060a732 0020bb2da5a5a5a5 00808f130020807f 00c082e3a5a5a5a5 004096a0a5a5a5a5 a5a5a5a500408c60 00a033a1a5a5a5a5 0040e4280020807f 00402e04a5a5a5a5 00a02c78a5a5a5a5 a5a5a5a500a07a21 00e0a527a5a5a5a5 004008480020807f 0060d118a5a5a5a5 00607ab5a5a5a5a5}
      tiles:
        T#1: U32 | 16 28 4 | 20 0 12
      pes:
        1: {a0: 0x42c}
        2: {a0: 0x454}
        3: {a0: 0x47c}
    run: BSTART.MGATHER TF32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=1100 pad=any
         | snan 0x93aea000 0xed22a000
         | 0xba186000 0x30a80000 0x98634000
      pes:
        1: {tiles: {U#1: TF32 pe_mask=1100 pad=0 | snan 0xa0964000 0x2dbb2000 | 0xe382c000 0x32a76000 0x138f8000}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50010807f a5a5a5a500109f6c a5a5a5a500501fa3 00a022ee000049de 00c0ca9aa5a5a5a5 a5a5a5a50010807f a5a5a5a500b073f1 a5a5a5a500c0ec70 0010c81f00b078b1 00e09d87a5a5a5a5 a5a5a5a50010807f a5a5a5a5002021fa a5a5a5a50080d1cd 00e0579300d09e05 00307716a5a5a5a5 a5a5a5a50010807f a5a5a5a500a09088 a5a5a5a500b07f44 0080407000a080fb 002032a6a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 0 8 24 | 20 16 28
      pes:
        1: {a0: 0x42c}
        2: {a0: 0x454}
        3: {a0: 0x47c}
    run: BSTART.MGATHER HF32; B.DATR ND2ZN, Min; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HF32 shape=16x8 layout=ZN pe_mask=1100 pad=0xff7ff000
         | snan 0x6c9f1000 0xde490000
         | 0xee22a000 0xa31f5000 0x9acac000
      pes:
        1: {tiles: {U#1: HF32 shape=16x8 layout=ZN pe_mask=1100 pad=0xff7ff000 | snan 0xf173b000 0xb178b000 | 0x1fc81000 0x70ecc000 0x879de000}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 0x436
      memory: {0x434: a5a594db017caccd af36a5a52e7f9a15 a5a5a5a5bdbc017c 65ac4912a5a5b381 4400a5a5a5a5379f 017ced5d4158a5a5 5e7e0c93a5a5a5a5 f44b017ce4d1371a a5a55d8f0970a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 2 6 10 | 4 0 12
      pes:
        1: {a0: 0x448}
        2: {a0: 0x45a}
        3: {a0: 0x46c}
    run: BSTART.MGATHER FP16; B.DATR ND2NZ, Min; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 shape=16x16 layout=NZ pad=-65504 | snan 0.4177 0x7f2e | 0xcdac -242.5 0x159a
      pes:
        1: {tiles: {U#1: FP16 shape=16x16 layout=NZ pad=-65504 | snan 0x1249 0x81b3 | 0xac65 -1.185 4.05e-6}}
        2: {tiles: {U#1: FP16 shape=16x16 layout=NZ pad=-65504 | snan 136.125 0x7e5e | 379.25 0x9f37 0x930c}}
        3: {tiles: {U#1: FP16 shape=16x16 layout=NZ pad=-65504 | snan 0x1a37 0x8f5d | -47.125 0x4bf4 8264}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x42a
      memory: {0x42a: a5a5a345a5a57767 411e817f2e738559 a5a50000a5a56c64 a5a50594a583817f bc2ec311a5a50000 a5a5e55fa5a52a23 ef9c817f67c6cae1 a5a50000a5a5e7e2 a5a5fcc904d5817f 9a5766f0a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 10 2 6 | 12 14 8
      pes:
        1: {a0: 0x43e}
        2: {a0: 0x452}
        3: {a0: 0x466}
    run: BSTART.MGATHER BF16; B.DATR ND2ZN, Null; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=16x16 layout=ZN pe_mask=1110 pad=any | snan 5216 0x6777 | 1.38e31 4.68e15 0x1e41
      pes:
        1: {tiles: {U#1: BF16 shape=16x16 layout=ZN pe_mask=1110 pad=0 | snan 1.74e22 0x9405 | 0x2ebc 0x11c3 0x83a5}}
        2: {tiles: {U#1: BF16 shape=16x16 layout=ZN pe_mask=1110 pad=0 | snan 3.3e19 9.2e-18 | -14784 0xe1ca 0x9cef}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      a0: 0x41b
      memory: {0x41a: a53305a516477f5d a5a59211a5e2d090 41a5a5d8fba5a11d ad11a5a58570a5b3 762168a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 6 3 5 | 4 0 1
      pes:
        1: {a0: 0x424}
        2: {a0: 0x42d}
        3: {a0: 0x436}
    run: BSTART.MGATHER HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HiF8 shape=16x32 layout=NZ pe_mask=1100 pad=0 | 0x5d 3.5 5e-5 | 56 0.34375 4e-6
      pes:
        1: {tiles: {U#1: HiF8 shape=16x32 layout=NZ pe_mask=1100 pad=0 | 20 -512 -2 | -0.0625 -2.5 2.25}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 0x401
      memory: {0x400: a57152a5746aa5ff d2a5a59c7aa5fa71 a5cfd6a5a50e98a5 8e89a51d5ea5a548 8ba52802a5af90a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 3 0 4 | 1 7 6
      pes:
        1: {a0: 0x40b}
        2: {a0: 0x415}
        3: {a0: 0x41f}
    run: BSTART.MGATHER E4M3; B.DATR ND2DN, Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=ColumnMajor pe_mask=1100 pad=448 | 192 144 80 | 10 -10 0xff
      pes:
        1: {tiles: {U#1: E4M3 layout=ColumnMajor pe_mask=1100 pad=448 | -320 0x9c 144 | 320 -14 -7.5}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x413
      memory: {0x412: a563a5e1a5088f7d 6aa5a586a5b5a57b 447d8aa5a539a509 a5f0637d47a5a560 a5a3a52d887da5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 6 5 4 | 7 0 2
      pes:
        1: {a0: 0x41d}
        2: {a0: 0x427}
        3: {a0: 0x431}
    run: BSTART.MGATHER E5M2; B.DATR ND2ZN, Max; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 shape=16x32 layout=ZN pad=57344 | snan -0.0004 0.00012 | 3072 896 -640
      pes:
        1: {tiles: {U#1: E5M2 shape=16x32 layout=ZN pad=57344 | snan 4 57344 | 0x8a -9e-5 -0.3125}}
        2: {tiles: {U#1: E5M2 shape=16x32 layout=ZN pad=57344 | snan 896 -8192 | 7 0.625 0.00015}}
        3: {tiles: {U#1: E5M2 shape=16x32 layout=ZN pad=57344 | snan 0x88 0x2d | 0xa5 512 -0.014}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x401
      memory: {0x401: a5380e3c30a52704 a500a53d062b21a5 1003a500a5051922 03a52139a500a539 193f1ea53408a5}
      tiles:
        T#1: U32 | 7 4 1 | 3 6 2
      pes:
        1: {a0: 0x40b}
        2: {a0: 0x415}
        3: {a0: 0x41f}
    run: BSTART.MGATHER E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 pe_mask=1110 pad=0 | 0.25 -2 -8 | -16 -0.4375 1.5
      pes:
        1: {tiles: {U#1: E3M2 pe_mask=1110 pad=0 | 0.1875 -0.0625 -20 | -0.875 2 0.375}}
        2: {tiles: {U#1: E3M2 pe_mask=1110 pad=0 | -10 0.1875 0.3125 | -0.125 -0.0625 10}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      memory: {0x416: a539a50817181a13 a5a53da517261a1e 07a5a505a5291404 103ea5a51aa52a1f 092d25a5}
      tiles:
        T#1: U32 | 5 0 6 | 3 4 2
      pes:
        1: {a0: 0x420}
        2: {a0: 0x429}
        3: {a0: 0x432}
    run: BSTART.MGATHER E2M3; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 pad=0 | 5 -4.5 2.75 | 3.75 4 1
      pes:
        1: {tiles: {U#1: E2M3 pad=0 | 7 -6.5 0.875 | -0.75 5 3.75}}
        2: {tiles: {U#1: E2M3 pad=0 | 2 0.625 -7 | 3 0.5 -1.125}}
        3: {tiles: {U#1: E2M3 pad=0 | -1.625 5 -0.625 | 7.5 1.125 -1.25}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      memory: {0x417: a5681060aca8a5c1 a500a5eef062be56 a543a500a5c5777e b8a6a59ca500a542 f001d07ca508a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 7 4 5 | 2 3 1
      pes:
        1: {a0: 0x421}
        2: {a0: 0x42b}
        3: {a0: 0x435}
    run: BSTART.MGATHER E8M0; B.DATR ND2NZ, Null; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E8M0 shape=16x32 layout=NZ pe_mask=1110 pad=any | 7e19 4e13 2e12 | 4e-34 5e-10 1e-7
      pes:
        1: {tiles: {U#1: E8M0 shape=16x32 layout=NZ pe_mask=1110 pad=6e-39 | 9e-19 9e18 5e-13 | 1e34 2e-9 3e33}}
        2: {tiles: {U#1: E8M0 shape=16x32 layout=NZ pe_mask=1110 pad=6e-39 | 5e8 1.4e17 5e11 | 0x77 0.5 1e21}}
  - name: local, PEs apart, 2 rows of S64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 d7b75e3d8825aef0 a5a5a5a5a5a5a5a5 cf8ee20e21296b28 44ef4575c54d6950 8567ea9fd4f37818 c62cd8ec5c43d034 9e1ae4c72c0dd6c1 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 7771bb47fbe8a487 a5a5a5a5a5a5a5a5 73e1f08b0d1b6d63 7d53d43800610ed5 d2d90e7c79b0d95f d19bd53712914101 4256b370681acd4b a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 d756b6e08f416b60 a5a5a5a5a5a5a5a5 d0a57f2e9df39725 bd2ba59f747f36fc 8f752fe089eb1f36 336f27a80fe7a2de 15938beef9154d45 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 7e73e64a8554d80e a5a5a5a5a5a5a5a5 2032c63e4734c035 2f882ac645c0af21 3e3265cca4b44f3b 189d6657a0303f02 cfda4583b8306cb4 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 0 40 48 | 24 32 16
      pes:
        1: {a0: 0x470}
        2: {a0: 0x4b8}
        3: {a0: 0x500}
    run: BSTART.MGATHER S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 shape=16x4 layout=ZN pe_mask=1100 pad=0
         | 0xf0ae25883d5eb7d7 0x34d0435cecd82cc6 0xc1d60d2cc7e41a9e
         | 0x50694dc57545ef44 0x1878f3d49fea6785 0x286b29210ee28ecf
      pes:
        1: {tiles: {U#1: S64 shape=16x4 layout=ZN pe_mask=1100 pad=0 | 0x87a4e8fb47bb7177 0x0141911237d59bd1 0x4bcd1a6870b35642 | 0xd50e610038d4537d 0x5fd9b0797c0ed9d2 0x636d1b0d8bf0e173}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a537b874c8 c2594b6c7cb99f67 db2fcdafa5a5a5a5 5eed0b41a5a5a5a5 66edd83fa5a5a5a5 a5a5a5a5d5880e5c e4450f92119e679f dfdddb7ea5a5a5a5 d323ee0ea5a5a5a5 fd74e86ca5a5a5a5 a5a5a5a5998a48c6 727752154f3954ce ba390583a5a5a5a5 aaa5764ba5a5a5a5 4af9a4f6a5a5a5a5 a5a5a5a5e49fef0d e7ba39ae4999d419 04486051a5a5a5a5 27020372a5a5a5a5 3e0b068da5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 20 4 12 | 28 8 0
      pes:
        1: {a0: 0x48c}
        2: {a0: 0x4b4}
        3: {a0: 0x4dc}
    run: BSTART.MGATHER S32; B.DATR ND2DN, Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=1110 pad=0x80000000
         | 0x410bed5e 0x6c4b59c2 0xafcd2fdb
         | 0x3fd8ed66 0x679fb97c 0xc874b837
      pes:
        1: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1110 pad=0x80000000 | 0x0eee23d3 0x920f45e4 0x7edbdddf | 0x6ce874fd 0x9f679e11 0x5c0e88d5}}
        2: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1110 pad=0x80000000 | 0x4b76a5aa 0x15527772 0x830539ba | 0xf6a4f94a 0xce54394f 0xc6488a99}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a573d97870a5a5 ec3da5a500864e3d 32e0a5a5a5a5e59a a1d6a5a5f283a5a5 bd66cd821a21a5a5 a5a519cac222a5a5 c8f8a5a59fa92e7c b755a5a5a5a55633 82cda5a58d36a5a5 c86b02cc72f9a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 14 0 2 | 12 6 10
      pes:
        1: {a0: 0x442}
        2: {a0: 0x456}
        3: {a0: 0x46a}
    run: BSTART.MGATHER S16; B.DATR ND2DN, Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ColumnMajor pad=any | -8142 -9869 28792 | 15694 15852 -31232
      pes:
        1: {tiles: {U#1: S16 layout=ColumnMajor pad=0 | 8474 -25883 -10591 | -32051 -31758 26301}}
        2: {tiles: {U#1: S16 layout=ColumnMajor pad=0 | 21943 -13799 8898 | 31790 -1848 -22113}}
        3: {tiles: {U#1: S16 layout=ColumnMajor pad=0 | -1678 13142 -12926 | -13310 13965 27592}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x413
      memory: {0x412: a5984ef13153a5b2 a5a52ff67e55d8a5 4ba5a52f4f0597cf a583a5a5b3f802c2 94a5d6a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 3 2 0 | 1 6 4
      pes:
        1: {a0: 0x41c}
        2: {a0: 0x425}
        3: {a0: 0x42e}
    run: BSTART.MGATHER S8; B.DATR ND2DN, Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=1110 pad=-128 | 49 -15 -104 | 78 -78 83
      pes:
        1: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1110 pad=-128 | 85 126 47 | -10 75 -40}}
        2: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1110 pad=-128 | -105 5 47 | 79 -125 -49}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 8d540f37365fd279 604196488c460a8e b18ebda541c31e02 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3461a14ed216911a 08495a777632617e 7ef20d043c7781ca a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3b9c0f10aa75fcd4 7a34bbea9b8e7675 4d85e908dcb4a1af a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1dc44502bcf2d1e9 59b381e2dca7d2b8 854a73414fdd1953 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 ec6dc711c1cf6bb2 ec887b72d3086dbc 8c450d93b1ac1f19 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 5ac5998897536ef1 72126167b9229856 6e2902764cd84e45 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 d6bde65002adc4aa aaa8c4addd84c833 a0f2d17f585932b4 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 aa9fc38ea88d8462 86895413b1819383 b5f503f2d3a54bfb a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 8 0 56 | 16 48 40
      pes:
        1: {a0: 0x4b8}
        2: {a0: 0x508}
        3: {a0: 0x558}
    run: BSTART.MGATHER U64; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 pad=0xffffffffffffffff
         | 0x8e0a468c48964160 0x79d25f36370f548d 0xca81773c040df27e
         | 0x021ec341a5bd8eb1 0x7e613276775a4908 0x1a9116d24ea16134
      pes:
        1: {tiles: {U#1: U64 pad=0xffffffffffffffff | 0x75768e9beabb347a 0xd4fc75aa100f9c3b 0x5319dd4f41734a85 | 0xafa1b4dc08e9854d 0xb8d2a7dce281b359 0xe9d1f2bc0245c41d}}
        2: {tiles: {U#1: U64 pad=0xffffffffffffffff | 0xbc6d08d3727b88ec 0xb26bcfc111c76dec 0x454ed84c7602296e | 0x191facb1930d458c 0x569822b967611272 0xf16e53978899c55a}}
        3: {tiles: {U#1: U64 pad=0xffffffffffffffff | 0x33c884ddadc4a8aa 0xaac4ad0250e6bdd6 0xfb4ba5d3f203f5b5 | 0xb43259587fd1f2a0 0x839381b113548986 0x62848da88ec39faa}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a55758d901 14a7852496ad1783 44ceaca3a5a5a5a5 9dc53a57a5a5a5a5 173c0bbea5a5a5a5 a5a5a5a54ea0ef53 5b6ec6fbc21c09ee a3be6fdba5a5a5a5 d1fe99e3a5a5a5a5 8ff780c1a5a5a5a5 a5a5a5a516f12407 858bf4da6b852eb9 6e733f8ea5a5a5a5 fc240a6fa5a5a5a5 b5faa0c3a5a5a5a5 a5a5a5a5d07e33ed 20a1dd2708fb8d33 a6787a47a5a5a5a5 870bb984a5a5a5a5 5cc5e24aa5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 12 4 28 | 0 20 8
      pes:
        1: {a0: 0x49c}
        2: {a0: 0x4c4}
        3: {a0: 0x4ec}
    run: BSTART.MGATHER U32; B.DATR ND2DN, Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor pe_mask=1110 pad=0xffffffff
         | 0xa3acce44 0x2485a714 0xbe0b3c17
         | 0x01d95857 0x573ac59d 0x8317ad96
      pes:
        1: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1110 pad=0xffffffff | 0xdb6fbea3 0xfbc66e5b 0xc180f78f | 0x53efa04e 0xe399fed1 0xee091cc2}}
        2: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1110 pad=0xffffffff | 0x8e3f736e 0xdaf48b85 0xc3a0fab5 | 0x0724f116 0x6f0a24fc 0xb92e856b}}
  - name: local, PEs apart, 2 rows of U16
    given:
      a0: 0x422
      memory: {0x420: a5a533a6a5a5a5a5 4f5e600aa35aba59 e257a5a5a5a5e790 a5a5a5a53da13253 9dc34f784287a5a5 a5a506a9a5a5a5a5 b4e267fea3627c3b dbb7a5a5a5a55dfd a5a5a5a557c8499c 5965e801f8a1a5a5}
      tiles:
        T#1: U32 | 0 12 14 | 8 10 6
      pes:
        1: {a0: 0x436}
        2: {a0: 0x44a}
        3: {a0: 0x45e}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1100 pad=0 | 42547 22970 22498 | 2656 23203 24143
      pes:
        1: {tiles: {U#1: U16 pe_mask=1100 pad=0 | 37095 30799 34626 | 21298 50077 41277}}
  - name: local, PEs apart, 2 rows of U8
    given:
      memory: {0x416: a5825ea5a54cd0b5 fba5a575b6a5a52b 3f76fda5a5ce8ca5 a5449b7711a5a5ea 23a5a5defa0632a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 5 0 7 | 1 4 6
      pes:
        1: {a0: 0x421}
        2: {a0: 0x42b}
        3: {a0: 0x435}
    run: BSTART.MGATHER U8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ColumnMajor pad=0 | 208 130 251 | 94 76 181
      pes:
        1: {tiles: {U#1: U8 layout=ColumnMajor pad=0 | 63 117 253 | 182 43 118}}
        2: {tiles: {U#1: U8 layout=ColumnMajor pad=0 | 155 206 17 | 140 68 119}}
        3: {tiles: {U#1: U8 layout=ColumnMajor pad=0 | 250 234 50 | 35 222 6}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5dbfd6c6f af22043bc006b599 d9e9bbf1a5a5a5a5 36059a76fbf186e7 eb8d0c48fbc59a8e 14c454f27e458264 4fbbf04beba5cb27 c000bfed51f276c4 7e505c97550477e5 d15e23c3576364fc f8a1a32db2ce0ea3 857b75a9aff70d44 0c0f9ae6d4b15fe5 56d8634127668a04 385ad8cbe3f4bbf8 12153d403888c31d 91d51d5ff531213b ef17c2c34b8803ef 2e275fcca5a5a5a5 a5a5a5a57ea326f1 2ff0388f92f2b05a 14057991a5a5a5a5 68c3e3b20fd1c964 a2a75dc00264b342 a48a38c4efda9ce0 69b1bda4c02b7213 0d209ab1ddf9e1f7 db5429b4759613bf 23c489d2dd6aa4e9 72c664d9142d7136 cd24db29562832ee f929a8c48934812b 6fbace1f2f6f03df 121c2fab5cb68239 57a61ee6f13540e0 494efc23440e3554 3b75b515ac2bfdad 8c3a2c8ca5a5a5a5 a5a5a5a592f3bece 6117f3f186fd72cc 0de4890aa5a5a5a5 cfa071f4035f19a8 4b93501277c280ff a4e96f485778ef2a e8fbd926b797a98f e17fb358a9193dbc b4bafd084de619a7 166d9ef94bd4ade8 c48e49468d5fa9c1 0a9b3fbd9270bfc6 65e4bc425e8acb5c 874704337eb66354 c46a1556b546406f 9facba519ef2340d c127b2046ffe0276 aa64796626b96bf5 5e3b35b8a5a5a5a5 a5a5a5a5d520550c 1d49bd674f762efe 1fd80f19a5a5a5a5 bc79e30b3779609c 6d9f28a07acee0c5 10835df467c9f501 e719a4489a511b91 c85f0ec9169a0943 495c3de8edcff391 de5e7d55142c90ec 30846517499e60eb 5b674eefc9e385ff c67cfbd4a90dcf6d 9f15ab750e7e0a1a f83aab428bd534e9 95809fd4a88dfe72 a2ca140e1c656313 824ded29ae943bdb 1207fe56a5a5a5a5}
      tiles:
        T#1: U32 layout=ZN valid=16x16 repeat
         | 120 100 108 24 36 0 60
         | 12 88 84 64 96 80 44
         | 72 140 116 20 124 128 48
         | 4 104 112 56 32 8 132
         | 76 92 40 52 28 136 68
      pes:
        1: {a0: 0x4a4}
        2: {a0: 0x53c}
        3: {a0: 0x5d4}
    run: BSTART.MGATHER U32; B.DATR ND2ZN, Zero; C.B.DIMI 16, 16, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ZN pe_mask=1100 valid=16x16 repeat
         | 0x1dc38838 0x4163d856 0xcbd85a38 0xe786f1fb 0xf254c414 0x6f6cfddb 0x975c507e
         | 0xf1bbe9d9 0x440df7af 0xa9757b85 0xe5770455 0xe55fb1d4 0xa30eceb2 0x4bf0bb4f
         | 0xfc646357 0xcc5f272e 0x403d1512 0x769a0536 0x5f1dd591 0x3b2131f5 0x27cba5eb
         | 0x3b0422af 0x048a6627 0xf8bbf4e3 0xc476f251 0x8e9ac5fb 0x99b506c0 0xc3c217ef
         | 0x2da3a1f8 0xe69a0f0c 0x6482457e 0xedbf00c0 0x480c8deb 0xef03884b 0xc3235ed1
      pes:
        1: {tiles: {U#1: U32 layout=ZN pe_mask=1100 valid=16x16 repeat | 0xe04035f1 0x1fceba6f 0xab2f1c12 0x64c9d10f 0xc4388aa4 0xf126a37e 0xb42954db | 0x91790514 0xee322856 0x29db24cd 0xbf139675 0x2b813489 0x36712d14 0xa4bdb169 | 0xe9a46add 0x8c2c3a8c 0xe61ea657 0xb2e3c368 0x23fc4e49 0x54350e44 0x13722bc0 | 0x8f38f02f 0xdf036f2f 0x3982b65c 0xf7e1f9dd 0x42b36402 0x5ab0f292 0x15b5753b | 0xd964c672 0xc4a829f9 0xe09cdaef 0xb19a200d 0xc05da7a2 0xadfd2bac 0xd289c423}}
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5daa255e7 913ce8503a091824 306cba7abd60088e 5da0a5e7c4bed98a 8cdebf455b7566ca d7edb6e22560e261 f6194c6787169ac8 0e7b446f5f333ddc 3c19dcdff78e246b ee53d3475fb908f1 5b511db726845267 fc016e7fedb92838 2a85c9cbd0bbf23c 6333cddaa5a5a5a5 b519d8cf16db83f9 e6f49ac48ccfd583 c573dac1bf07dc0a afaed84687dc2536 a5a5a5a57acbb5f4 a5a5a5a5a5a5a5a5 390747d2e3c10fbc 83636f30d5a2c559 1f16925a6d414aec d17185714502e265 e649660c053240ff d9805b2975514534 68c414edebbcb092 25e36cf7d3b3999a 0cb2e6b35810e286 c34862cfc6f8cea8 487009688fc73e45 148d73a587c42704 808f2c01dd5c3592 a5a5a5a5a851c3fb ea47cb367893e2fc cc97f8c85667ece3 d5b8da00fdf07f14 40aa4e58a5a5a5a5 e39a138ca5a5a5a5 a5a5a5a57b37e020 1bc95695e8dc5720 444d0f2d772d5501 8b129af01cd806d0 cc2f8ebbc2099313 138255624bc2a4b7 b41327a50a34d3ab f41dfe242f920124 4259102ebb494e82 1e20e4336f90d64f 1435558e211f9a2e b3d38e95014a0b6e 8e653f520d0bc09a 52c8e42aa5a5a5a5 ca90c7f7b92e0c58 b5958b6d609eac16 eab2d0a8364bb5a7 8f09887e0eab6dde a5a5a5a5a2de9a0e a5a5a5a5a5a5a5a5 a51c203f0ab8c676 0557146211fba05e 80f0ade4a9982714 acd3e1c21713aabc f7c2c711b32d5c58 ac7578d2519ecaba ba2020701565086c 8ec4e9bee44dda2d 34c643c88e67921e 3344334182ebd046 92c48bd53b11fb99 1bc1f7abce9d5af1 85cf90e77155d8cc a5a5a5a5680dbadf 570be3aa1c72f062 714c7067aa951bdb b654675e5478702a bf1ca3a8a5a5a5a5 badbec59a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=19x19 repeat
         | 116 108 96 72 128 20 28
         | 0 80 12 52 60 76 64
         | 24 48 40 136 68 4 16
         | 124 56 120 84 44 88 92
         | 8 144 132 36 100 32 112
      pes:
        1: {a0: 0x4d0}
        2: {a0: 0x56c}
        3: {a0: 0x608}
    run: BSTART.MGATHER U32; B.DATR ND2DN, Min; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor pe_mask=1100 valid=19x19 repeat pad=0
         | 0xc49af4e6 0xcfd819b5 0x3cf2bbd0 0xf108b95f 0x0adc07bf 0xe7a5a05d 0x45bfde8c
         | 0xe755a2da 0x67528426 0x7aba6c30 0x6f447b0e 0xdfdc193c 0xb71d515b 0x6b248ef7
         | 0x8ad9bec4 0xc89a1687 0x61e26025 0x3625dc87 0x47d353ee 0x50e83c91 0x8e0860bd
         | 0xc1da73c5 0xdc3d335f 0x83d5cf8c 0x7f6e01fc 0x674c19f6 0x3828b9ed 0xcbc9852a
         | 0x2418093a 0xf4b5cb7a 0x46d8aeaf 0xe2b6edd7 0xdacd3363 0xca66755b 0xf983db16
      pes:
        1: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1100 valid=19x19 repeat pad=0 | 0xfce29378 0xfbc351a8 0x012c8f80 0xcf6248c3 0x00dab8d5 0xec4a416d 0x65e20245 | 0xd2470739 0x68097048 0x59c5a2d5 0x92b0bceb 0x9a99b3d3 0xa8cef8c6 0xb3e6b20c | 0x718571d1 0xed14c468 0x295b80d9 0x584eaa40 0x86e21058 0xbc0fc1e3 0x5a92161f | 0xe3ec6756 0xf76ce325 0xc8f897cc 0x453ec78f 0x34455175 0xa5738d14 0x0427c487 | 0x306f6383 0x8c139ae3 0x147ff0fd 0xff403205 0x92355cdd 0x0c6649e6 0x36cb47ea}}
  - name: local, PEs apart, 61 rows of U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5f8e91a0c e7557999a5a5a5a5 6fed9c5236e8fe62 35b77b295640f91d d0bb8441a4a611bd 9cad3c07f3a9652e e36028ffd2b664b9 117b3ff88f7915a1 3122893986a8281f dc88473f1910158c 202b00ffcd89ede1 ce76db86a5a5a5a5 a75fb97850975a00 453f30b90cf37b6e 5d4a961fde21c840 fda8a48b370e4cb9 5e6b46f090072679 d62dc8f041064d18 003188264e3ad092 a5a5a5a5a5a5a5a5 03759495b1565492 a5a5a5a5d75726a3 be91fdc605f55943 398365a297e93339 53d8e0a7285c697a 4a0f470630483b2b bfee9489c1aa1f56 ed12bcebebdd3abc fa4b7d52d47a9a2a cf1453a6e0288acf 6084ff273b7b40a1 a5a5a5a5146c7366 672b170fb114f47b ea98d961d8421a19 f96285813348373b 5916652efb47ab70 bd3863411edcd979 811f42ac503703c3 7e34ae83a5a5a5a5 a5a5a5a5319b2fb2 c70e5044a5a5a5a5 563fac714c723eb9 87d6cc03b1e96197 e0a2f409164590df 90c23ad2b478c5ff 6653da73cefd3ce4 1478f8df91bdbde6 030df6840ff32534 f51f06bd29e0a731 f71c23691bbaa550 a6354d61a5a5a5a5 9efcba4edd04b6de 8ec2b5ca4f707be9 43d45d6b09ca98d6 c8e11bf34d15be1f fe1309c26058049f bc1a497b409cd005 3ae96bb1ad79b3e5 a5a5a5a5a5a5a5a5 2b89d83b087eebfa a5a5a5a5b47f0377 a24d0cec11c7247c 915e58019d6317d0 1840f09826979c49 884fcdad732e8f8b 3fd8fb1389881b33 e1e9866d79766440 a3acfc09be87dd61 0e61b66af4b68306 fdb56cbc12e0442c a5a5a5a5caaa8b2d 37f064036f7e5a68 159940c7d099112b a9708963f8547cfe 86ebe3f881737ecf a14394a5a09b5a88 6c119b9ff6996967 6bcfcf60a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=61x19 repeat
         | 136 56 96 116 76 72 40
         | 28 112 132 84 12 52 80
         | 124 108 68 60 104 44 120
         | 48 32 4 24 36 144 0
         | 128 100 16 20 64 140 92
      pes:
        1: {a0: 0x4b8}
        2: {a0: 0x554}
        3: {a0: 0x5f0}
    run: BSTART.MGATHER U32; B.DATR ND2DN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=61x19 repeat pad=0
         | 0x184d0641 0xa115798f 5936976 0x8ba4a8fd 0xff002b20 0x8c151019 0x2e65a9f3
         | 0x4184bbd0 0x40c821de 0xf0c82dd6 0x86db76ce 0x529ced6f 0xf83f7b11 0xe1ed89cd
         | 0xf0466b5e 0x1f964a5d 0x3f4788dc 0x39892231 0x6e7bf30c 0xff2860e3 0xb94c0e37
         | 0xb964b6d2 0xbd11a6a4 0x997955e7 0x1df94056 0x073cad9c 0x92d03a4e 0x0c1ae9f8
         | 0x79260790 0xb9303f45 0x62fee836 0x297bb735 0x1f28a886 0x26883100 0x78b95fa7
      pes:
        1: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1110 valid=61x19 repeat pad=0 | 0xac421f81 0xebbc12ed 0x0f172b67 0x3b374833 0xcf8a28e0 0xa65314cf 0x06470f4a | 0x3933e997 0x818562f9 0x79d9dc1e 0xa1407b3b 0xa32657d7 0x561faac1 0x27ff8460 | 0x70ab47fb 0x191a42d8 0x2a9a7ad4 0xbc3addeb 0x61d998ea 0x2b3b4830 0x2e651659 | 0x8994eebf 0xa7e0d853 0x925456b1 0xa2658339 0x7a695c28 0x83ae347e 0x95947503 | 0x416338bd 0x7bf414b1 0xc6fd91be 0x4359f505 0x527d4bfa 0xc3033750 0x66736c14}}
        2: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1110 valid=61x19 repeat pad=0 | 0x05d09c40 0xe6bdbd91 0xdeb604dd 0xf31be1c8 0x69231cf7 0x31a7e029 0xffc578b4 | 0x09f4a2e0 0xd698ca09 0x7b491abc 0x614d35a6 0x71ac3f56 0xdff87814 0x50a5ba1b | 0xc20913fe 0x6b5dd443 0xbd061ff5 0x84f60d03 0xe97b704f 0x73da5366 0x1fbe154d | 0xe43cfdce 0xdf904516 0x44500ec7 0x9761e9b1 0xd23ac290 0xe5b379ad 0xb22f9b31 | 0x9f045860 0xcab5c28e 0xb93e724c 0x03ccd687 0x3425f30f 0xb16be93a 0x4ebafc9e}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x405}
  cases:
  - name: FP64 in ZN
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 000000000000f07f 0000000000000080 01, 0x4ae: f0ff010000000000 f8ffa5a5a5a5a5a5 a5a5010000000000 f07fa5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 16 24 32 | 56 40 8
    run: BSTART.MGATHER FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: FP64 shape=16x4 layout=ZN pad=0 | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
  - name: FP64 in NZ
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 010000000000f8ff 010000000000f07f 000000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000000000000080 01, 0x506: f0ffa5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ | 40 48 56 | 8 0 16
    run: BSTART.MGATHER FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP64 shape=16x4 layout=NZ pad=0 | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
  - name: FP32 in ZN
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500000080 a5a5a5a50100c0ff 0000807f01000000 000080ffa5a5a5a5 0100807fa5a5a5a5}
      tiles:
        M#1: U32 shape=16x8 layout=ZN | 0 16 20 | 28 8 12
    run: BSTART.MGATHER FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x8 layout=ZN pad=0 | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: FP32 in NZ
    given:
      a0: 0x434
      memory: {0x434: a5a5a5a500000080 0100807f0100c0ff 0000807fa5a5a5a5 000080ff01000000 a5a5a5a5}
      tiles:
        N#1: U32 shape=16x8 layout=NZ | 4 28 24 | 8 12 16
    run: BSTART.MGATHER FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: FP32 shape=16x8 layout=NZ pad=0 | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: TF32 in ZN
    given: {a0: 0x42c, memory: {0x430: a5a5a5a500000080 0020807f0020c0ff 002000000000807f 000080ffa5a5a5a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 8 20 28 | 12 16 24}}
    run: BSTART.MGATHER TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 shape=16x8 layout=ZN pad=0 | -0 1e-41 -inf | snan 0xffc02000 inf}}
  - name: TF32 in NZ
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a50020807f 000080ff00000080 a5a5a5a50020c0ff 002000000000807f a5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ | 8 20 4 | 0 16 24
    run: BSTART.MGATHER TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 shape=16x8 layout=NZ pad=0 | -0 1e-41 -inf | snan 0xffc02000 inf}}
  - name: HF32 in ZN
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50010c0ff a5a5a5a500000080 0010807f00100000 a5a5a5a5000080ff 0000807fa5a5a5a5}
      tiles:
        M#1: U32 shape=16x8 layout=ZN | 8 16 24 | 12 0 28
    run: BSTART.MGATHER HF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: HF32 shape=16x8 layout=ZN pad=0 | -0 6e-42 -inf | snan 0xffc01000 inf}}
  - name: HF32 in NZ
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a50010807f 00000080a5a5a5a5 0010c0ff00100000 a5a5a5a50000807f 000080ffa5a5a5a5}
      tiles:
        N#1: U32 shape=16x8 layout=NZ | 4 16 28 | 0 12 24
    run: BSTART.MGATHER HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HF32 shape=16x8 layout=NZ pad=0 | -0 6e-42 -inf | snan 0xffc01000 inf}}
  - name: FP16 in ZN
    given: {a0: 0x426, memory: {0x424: a5a5007ca5a50100 a5a500fc01fe0080 017ca5a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 12 4 8 | 14 10 0}}
    run: BSTART.MGATHER FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=16x16 layout=ZN pad=0 | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: FP16 in NZ
    given: {a0: 0x426, memory: {0x426: a5a5008001fe017c 0100007ca5a500fc a5a5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 2 8 14 | 6 4 10}}
    run: BSTART.MGATHER FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: FP16 shape=16x16 layout=NZ pad=0 | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: BF16 in ZN
    given: {a0: 0x41e, memory: {0x41c: a5a500800100817f 807fc1ffa5a580ff a5a5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 0 2 12 | 4 8 6}}
    run: BSTART.MGATHER BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x16 layout=ZN pad=0 | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: BF16 in NZ
    given: {a0: 0x41a, memory: {0x418: a5a50100807f80ff 817fc1ffa5a5a5a5 0080a5a5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 14 0 4 | 6 8 2}}
    run: BSTART.MGATHER BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x16 layout=NZ pad=0 | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: HiF8 in ZN
    given: {a0: 0x413, memory: {0x413: a580a56f80ef8001 a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 1 7 5 | 6 4 3}}
    run: BSTART.MGATHER HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: HiF8 shape=16x32 layout=ZN pad=0 | nan 2e-7 -inf | nan nan inf}}
  - name: HiF8 in NZ
    given: {a0: 0x415, memory: {0x414: a580016f80a5ef80 a5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 6 1 5 | 0 3 2}}
    run: BSTART.MGATHER HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HiF8 shape=16x32 layout=NZ pad=0 | nan 2e-7 -inf | nan nan inf}}
  - name: E4M3 in ZN
    given: {a0: 0x403, memory: {0x402: a56905a5a5500104 0da5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 7 0 1 | 5 6 4}}
    run: BSTART.MGATHER E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x32 layout=ZN pad=0 | 0.025 72 0x05 | 0x01 0x04 8}}
  - name: E4M3 in NZ
    given: {a0: 0x41d, memory: {0x41c: a55b63aaa59d6fa5 55a5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 5 7 1 | 0 2 4}}
    run: BSTART.MGATHER E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x32 layout=NZ pad=0 | 120 13 44 | 22 -0.3125 0x9d}}
  - name: E5M2 in ZN
    given: {memory: {0x404: a5fca5807cffa501 7da5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 2 6 0 | 7 4 3}}
    run: BSTART.MGATHER E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 shape=16x32 layout=ZN pad=0 | -0 2e-5 -inf | snan 0xff inf}}
  - name: E5M2 in NZ
    given: {a0: 0x41f, memory: {0x41e: a50180a57cff7dfc a5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 1 0 6 | 5 4 3}}
    run: BSTART.MGATHER E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E5M2 shape=16x32 layout=NZ pad=0 | -0 2e-5 -inf | snan 0xff inf}}
  - name: E3M2 in ZN
    given: {a0: 0x41f, memory: {0x41e: a52e32a5053727a5 2fa5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 1 4 5 | 3 7 0}}
    run: BSTART.MGATHER E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: E3M2 shape=16x32 layout=ZN pad=0 | -3 -7 -0.4375 | 0.3125 -1.75 -1.5}}
  - name: E3M2 in NZ
    given: {a0: 0x409, memory: {0x408: a5023914a521a52a 2da5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 0 7 6 | 4 1 2}}
    run: BSTART.MGATHER E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E3M2 shape=16x32 layout=NZ pad=0 | 0.125 -1.25 -0.75 | -0.0625 -10 4}}
  - name: E2M3 in ZN
    given: {a0: 0x417, memory: {0x416: a51ba533a5020709 1da5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 4 5 2 | 6 7 0}}
    run: BSTART.MGATHER E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E2M3 shape=16x32 layout=ZN pad=0 | 0.25 0.875 -2.75 | 1.125 6.5 5.5}}
  - name: E2M3 in NZ
    given: {a0: 0x41f, memory: {0x41e: a531a50b1b0aa501 0ca5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 6 0 2 | 7 4 3}}
    run: BSTART.MGATHER E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: E2M3 shape=16x32 layout=NZ pad=0 | 0.125 -2.25 1.375 | 1.5 1.25 5.5}}
  - name: E8M0 in ZN
    given: {a0: 0x411, memory: {0x410: a50fd7eea5a5793a 4ba5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 5 2 6 | 1 0 7}}
    run: BSTART.MGATHER E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: E8M0 shape=16x32 layout=ZN pad=6e-39 | 0x79 3e33 2e-21 | 3e26 2e-34 2e-16}}
  - name: E8M0 in NZ
    given: {memory: {0x405: a5f0b4c4a4a5e494 a5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 6 1 4 | 7 3 2}}
    run: BSTART.MGATHER E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E8M0 shape=16x32 layout=NZ pad=6e-39 | 3e30 1e34 1e11 | 2097152 6e20 9e15}}
  - name: S64 in ZN
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 b8439929d58f03bf 3bd0b406f55c189e a155095e36f4752f 2a71286385fd96cc e41a326908a0e3da a5a5a5a5a5a5a5a5 4a67432a2b4a8fcc a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 8 40 24 | 16 32 56
    run: BSTART.MGATHER S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        U#1: S64 shape=16x4 layout=ZN pad=0
         | 0xbf038fd5299943b8 0xdae3a00869321ae4 0x2f75f4365e0955a1
         | 0x9e185cf506b4d03b 0xcc96fd856328712a 0xcc8f4a2b2a43674a
  - name: S64 in NZ
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 77c0226024579243 d69ce1ac778e6144 a5a5a5a5a5a5a5a5 3daf0cc1b93c7c92 d46d41895b42f346 a5a5a5a5a5a5a5a5 aa3e219089645d91 842c5f4eff3c4ccd a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ | 8 56 0 | 48 32 24
    run: BSTART.MGATHER S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 shape=16x4 layout=NZ pad=0
         | 0x44618e77ace19cd6 0xcd4c3cff4e5f2c84 0x439257246022c077
         | 0x915d648990213eaa 0x46f3425b89416dd4 0x927c3cb9c10caf3d
  - name: S32 in ZN
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5be768d21 a5a5a5a5a5a5a5a5 f55ca91a0f6bd4b4 9c80ba97a255f2a7 6404097ea5a5a5a5}
      tiles:
        M#1: U32 shape=16x8 layout=ZN | 20 12 0 | 16 28 24
    run: BSTART.MGATHER S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=16x8 layout=ZN pad=0
         | 0x97ba809c 0x1aa95cf5 0x218d76be
         | 0xb4d46b0f 0x7e090464 0xa7f255a2
  - name: S32 in NZ
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5714986cf 6c08c86ca5a5a5a5 a5a5a5a56f6ad216 5f42cb172a966db5 07c39b86a5a5a5a5}
      tiles:
        N#1: U32 shape=16x8 layout=NZ | 0 20 16 | 4 24 28
    run: BSTART.MGATHER S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x8 layout=NZ pad=0
         | 0xcf864971 0x17cb425f 0x16d26a6f
         | 0x6cc8086c 0xb56d962a 0x869bc307
  - name: S16 in ZN
    given: {a0: 0x436, memory: {0x436: a5a5ab3f44bda5a5 ee92fe836bcff8fe a5a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 4 8 2 | 10 14 12}}
    run: BSTART.MGATHER S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN pad=0 | -17084 -27922 16299 | -31746 -264 -12437}}
  - name: S16 in NZ
    given: {a0: 0x416, memory: {0x414: a5a5484d71e07e74 1db1a822a5a5a5a5 1956a5a5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 4 6 8 | 2 14 0}}
    run: BSTART.MGATHER S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=NZ pad=0 | 29822 -20195 8872 | -8079 22041 19784}}
  - name: S8 in ZN
    given: {a0: 0x409, memory: {0x408: a5facc06ea53e7a5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 1 0 4 | 5 2 3}}
    run: BSTART.MGATHER S8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: S8 shape=16x32 layout=ZN pad=0 | -52 -6 83 | -25 6 -22}}
  - name: S8 in NZ
    given: {a0: 0x41d, memory: {0x41c: a54c073ea563d5f0 a5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 0 5 6 | 1 2 4}}
    run: BSTART.MGATHER S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x32 layout=NZ pad=0 | 76 -43 -16 | 7 62 99}}
  - name: U64 in ZN
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 614bcf45e421c48f 3ee8257c64c3b939 7f5d4182e6f81062 a5a5a5a5a5a5a5a5 2cb75d2dbbd691da 07064e2827350841 a5a5a5a5a5a5a5a5 d3412971872b07d0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 32 56 16 | 8 40 0
    run: BSTART.MGATHER U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 shape=16x4 layout=ZN pad=0
         | 0xda91d6bb2d5db72c 0xd0072b87712941d3 0x6210f8e682415d7f
         | 0x39b9c3647c25e83e 0x41083527284e0607 0x8fc421e445cf4b61
  - name: U64 in NZ
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 2ee3060a629ee206 c551e73b62213907 aaf52599ff7b56d4 7f912c85c1278dd3 c44ab21e8ccebbd9 a5a5a5a5a5a5a5a5 b8f0ad40e9fa51a1 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ | 0 32 24 | 8 16 48
    run: BSTART.MGATHER U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        M#1: U64 shape=16x4 layout=NZ pad=0
         | 0x06e29e620a06e32e 0xd9bbce8c1eb24ac4 0xd38d27c1852c917f
         | 0x073921623be751c5 0xd4567bff9925f5aa 0xa151fae940adf0b8
  - name: U32 in ZN
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5870a0f84 a5a5a5a5630a0a09 c59bba2e1b107b05 98716d00a5a5a5a5 2b79655ca5a5a5a5}
      tiles:
        M#1: U32 shape=16x8 layout=ZN | 12 16 20 | 8 28 0
    run: BSTART.MGATHER U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: U32 shape=16x8 layout=ZN pad=0
         | 0x2eba9bc5 0x057b101b 7172504
         | 0x090a0a63 0x5c65792b 0x840f0a87
  - name: U32 in NZ
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5e4840b6a db042f84c5d5ae80 68153a153b536fe9 a5a5a5a5a5a5a5a5 79641104a5a5a5a5}
      tiles:
        N#1: U32 shape=16x8 layout=NZ | 4 28 16 | 8 0 12
    run: BSTART.MGATHER U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x8 layout=NZ pad=0
         | 0x842f04db 0x04116479 0xe96f533b
         | 0x80aed5c5 0x6a0b84e4 0x153a1568
  - name: U16 in ZN
    given: {a0: 0x42a, memory: {0x428: a5a505bd9854a5a5 2a38a65ca5a512e0 c6d2a5a5}, tiles: {T#1: U32 shape=16x8 layout=ZN | 14 12 0 | 6 8 2}}
    run: BSTART.MGATHER U16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: U16 shape=16x16 layout=ZN pad=0 | 53958 57362 48389 | 14378 23718 21656}}
  - name: U16 in NZ
    given: {a0: 0x40a, memory: {0x408: a5a560607828a5a5 a5a5588087a6b9ac 20eea5a5}, tiles: {U#1: U32 shape=16x8 layout=NZ | 2 12 8 | 10 14 0}}
    run: BSTART.MGATHER U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U16 shape=16x16 layout=NZ pad=0 | 10360 44217 32856 | 42631 60960 24672}}
  - name: U8 in ZN
    given: {memory: {0x404: a537a5ccfaa53bd9 07a5}, tiles: {M#1: U32 shape=16x8 layout=ZN | 2 7 6 | 3 5 0}}
    run: BSTART.MGATHER U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: U8 shape=16x32 layout=ZN pad=0 | 204 7 217 | 250 59 55}}
  - name: U8 in NZ
    given: {a0: 0x41b, memory: {0x41a: a56672a5a5acaa6c 79a5}, tiles: {N#1: U32 shape=16x8 layout=NZ | 1 6 7 | 5 0 4}}
    run: BSTART.MGATHER U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: U8 shape=16x32 layout=NZ pad=0 | 114 108 121 | 170 102 172}}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  given: {a0: 0x44c}
  cases:
  - name: local, mask 1000
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5f39f998b c0423fb518399298 f438d9b01b6fcbbd a5a5a5a58159fa74 0cf6413fae4d9384 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 28 36 | 20 12 | 4 8 | 16 32
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1000 pad=0
         | 0x74fa5981 0x84934dae
         | 0xbdcb6f1b 0x98923918
         | 0x8b999ff3 0xb53f42c0
         | 0xb0d938f4 0x3f41f60c
  - name: local, mask 0100
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a594844c1d 49900d5038b66eb2 ddf3f9fc2ec5b29f fa7a61cea5a5a5a5 15319cb19035c125 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 16 0 | 28 20 | 12 8 | 4 32
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0100 pad=0
         | 0x9fb2c52e 0x1d4c8494
         | 0xb19c3115 0xce617afa
         | 0xfcf9f3dd 0xb26eb638
         | 0x500d9049 0x25c13590
  - name: local, mask 0010
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a53371de38 f5e5a2f4c93294e4 fda24a02a5a5a5a5 a5a5a5a5cec8a9af f3dc3e3ebb00fffb 0037f52fa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 0 8 | 12 32 | 24 4 | 28 36
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0010 pad=0
         | 0x38de7133 0xe49432c9
         | 0x024aa2fd 0xfbff00bb
         | 0xafa9c8ce 0xf4a2e5f5
         | 0x3e3edcf3 0x2ff53700
  - name: local, mask 0001
    given:
      memory: {0x448: a5a5a5a54fdef13b 5c957e8e87b2104d 887ffd9b70cf8277 a5a5a5a5abaa1cae a5a5a5a5c1841ccc cf748099a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 24 | 36 8 | 32 4 | 12 16
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=0001 pad=0
         | 0x3bf1de4f 0xae1caaab
         | 0x998074cf 0x4d10b287
         | 0xcc1c84c1 0x8e7e955c
         | 0x9bfd7f88 0x7782cf70
  - name: local, mask 1100
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5dd6ed50c 635819bb1f7576fa f207299282460bc2 91098bf3a5a5a5a5 a5a5a5a54466b61c e254212ea5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 | 4 8 | 36 12 | 20 16 | 32 0
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1100 pad=0
         | 0xbb195863 0xfa76751f
         | 0x2e2154e2 0x922907f2
         | 0xf38b0991 0xc20b4682
         | 0x1cb66644 0x0cd56edd
  - name: local, mask 1110
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5794eac48 b5048c76990f05f2 7d9604e8a5a5a5a5 55f56aa386159790 98bcddc694cb5d62 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 | 0 24 | 12 20 | 32 4 | 8 28
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pe_mask=1110 pad=0
         | 0x48ac4e79 0x90971586
         | 0xe804967d 0xa36af555
         | 0x625dcb94 0x768c04b5
         | 0xf2050f99 0xc6ddbc98
  - name: local, mask 1111
    given:
      memory: {0x448: a5a5a5a5f101e746 7bfb1a61a5a5a5a5 65a2edf7d3d303bb ea0f4a7644fdd444 a5a5a5a54444b4e1 5aa32717a5a5a5a5}
      tiles:
        T#1: U32 | 12 32 | 4 24 | 36 16 | 0 20
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 shape=4x8 pad=0
         | 0xf7eda265 0xe1b44444
         | 0x611afb7b 0x44d4fd44
         | 0x1727a35a 0xbb03d3d3
         | 0x46e701f1 0x764a0fea
- rule: An index keeps its own sign beside data of its type
  cases:
  - name: the top bit of S32
    given: {a0: 0x80000400, memory: {0x3fc: a5a5a5a5c9d4169d a5a5a5a5}, tiles: {T#1: S32 | 0x80000000}}
    run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | 0x9d16d4c9}}
  - name: the top bit of S16
    given: {a0: 0x8400, memory: {0x3fe: a5a5df6da5a5}, tiles: {T#1: S16 | -32768}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 28127}}
  - name: the top bit of S8
    given: {a0: 0x480, memory: {0x3ff: a51ca5}, tiles: {T#1: S8 | -128}}
    run: BSTART.MGATHER S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=0 | 28}}
  - name: the top bit of U32
    given: {a0: 0xffffffff80000400, memory: {0x3fc: a5a5a5a57240b554 a5a5a5a5}, tiles: {T#1: U32 | 0x80000000}}
    run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0x54b54072}}
  - name: the top bit of U16
    given: {a0: 0xffffffffffff8400, memory: {0x3fe: a5a58d11a5a5}, tiles: {T#1: U16 | 32768}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 4493}}
  - name: the top bit of U8
    given: {a0: 0x380, memory: {0x3ff: a54aa5}, tiles: {T#1: U8 | 128}}
    run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 74}}
