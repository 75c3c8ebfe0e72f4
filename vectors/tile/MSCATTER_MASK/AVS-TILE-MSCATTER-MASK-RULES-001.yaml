id: AVS-TILE-MSCATTER-MASK-RULES-001
summary: "MSCATTER_MASK: crowded core, shapes, real sizes, separate pes, own operands, special values, kinds, index types"
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
given: {a0: 0x43f}
run: BSTART.MSCATTER.MASK U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
expect: {memory: {0x43e: 16002400, 0x44a: e6ffe9ff}}
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x43e
    memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: S16 | -26 36 22 | 39 -2 -23
      U#1: U32 | 12 2 0 | 6 8 14
      M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
  run: &run1 BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x169a8da81162f543, GLOBAL_PTR: 0xad930d027340062b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x87858b32560fba43, ETEMP_ACR0: 0x2c07d9a57c546afb, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x41c}
  cases:
  - name: one element, in TF32
    given: {memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 pe_mask=0001 | -3, U#1: U32 pe_mask=0001 | 0, M#1: PRED shape=1x1 pe_mask=0001 | 1}}
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x41c: 000040c0}}
  - name: one row, in HF32
    given:
      memory: {0x418: (a5)*40}
      tiles:
        T#1: HF32 pe_mask=0100 | -1.5 -2 2.5 -1.75 0.5 -1.25
        U#1: U32 pe_mask=0100 | 0 28 4 20 24 12
        M#1: PRED shape=1x8 pe_mask=0100 | 1 1 1 0 0 1
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41c: 0000c0bf00002040 a5a5a5a50000a0bf, 0x438: 000000c0}}
  - name: past 16 columns, in S32
    given:
      a0: 0x46c
      memory: {0x468: (a5)*168}
      tiles:
        T#1: S32 pe_mask=0010 valid=2x19 repeat | 4 -18 -46 48 39 -23 44 | 28 29 59 19 -12 -52 -15
        U#1: U32 pe_mask=0010
         | 136 44 60 108 148 76 96 132 16 104 120 8 92 68 156 28 88 52 4
         | 20 116 64 144 128 152 112 48 36 40 140 32 124 24 12 0 80 84 72
        M#1: PRED shape=2x32 pe_mask=0010 valid=2x19 repeat | 1*4 0 0 1 | 0 0 1 0 1 1 1
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x47c: eeffffffa5a5a5a5 f1ffffffeeffffff f4ffffffa5a5a5a5 3b000000eeffffff a5a5a5a530000000 a5a5a5a5d2ffffff 3b0000002c000000 f4ffffffa5a5a5a5 3b000000a5a5a5a5 d2ffffffa5a5a5a5 2c000000a5a5a5a5 d2ffffff30000000 f1ffffffa5a5a5a5 30000000ccffffff f4ffffff04000000 04000000, 0x504: ccffffff04000000}}
  - name: past 32 columns, in U32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*272}
      tiles:
        T#1: U32 pe_mask=1000 valid=2x33 repeat | 33 17 19 44 58 6 14 | 22 18 54 52 51 10 15
        U#1: U32 pe_mask=1000 valid=2x33 cycle step=-4 | 260
        M#1: PRED shape=2x64 pe_mask=1000 valid=2x33 repeat | 0 0 1*4 0 | 1 1 0 0 1 1 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x43c: 33000000, 0x448: 1200000016000000 0f0000000a000000 33000000, 0x464: 1200000016000000 0f0000000a000000 33000000, 0x480: 1200000016000000 0f0000000a000000 33000000, 0x49c: 1200000016000000 0f0000000a000000 33000000, 0x4b8: 1200000016000000 3a0000002c000000 13000000, 0x4d8: 060000003a000000 2c00000013000000, 0x4f4: 060000003a000000 2c00000013000000, 0x510: 060000003a000000 2c00000013000000, 0x52c: 060000003a000000 2c00000013000000}}
  - name: past 128 columns, in FP32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*532}
      tiles:
        T#1: FP32 valid=1x131 repeat | 1.25 -3 0.75 0.5 -2 3.5 2.5
        U#1: U32 valid=1x131 cycle step=-4 | 520
        M#1: PRED shape=1x256 valid=1x131 repeat | 1 1 1 0 1 1 0
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: (000000c0a5a5a5a5 0000403f000040c0 0000a03fa5a5a5a5 00006040)*18 000000c0a5a5a5a5 0000403f000040c0 0000a03f}}
  - name: past 16 rows, in TF32
    given:
      a0: 0x464
      memory: {0x460: (a5)*164}
      tiles:
        T#1: TF32 pe_mask=1100 valid=19x2 repeat | -1.25 -0.5 | 3 -2.5 | -2 -3.5 | -3 1.25 | 1.5 0.5
        U#1: U32 pe_mask=1100
         | 108 12
         | 112 32
         | 8 124
         | 120 132
         | 60 0
         | 28 88
         | 128 4
         | 152 104
         | 24 72
         | 96 76
         | 52 40
         | 80 116
         | 68 136
         | 44 144
         | 100 92
         | 140 64
         | 84 48
         | 56 16
         | 148 36
        M#1: PRED shape=19x2 pe_mask=1100 valid=19x2 repeat | 1 1 | 1 1 | 1 1 | 0 1 | 0 0
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x468: 000020c0000000c0 000000bf000060c0, 0x480: 0000a0bf000020c0 0000a03f000000bf a5a5a5a5000020c0 0000a0bf000000c0 a5a5a5a5000000bf 000000c00000a03f a5a5a5a500004040 00004040000000bf, 0x4cc: 000060c00000a0bf 00004040000020c0 a5a5a5a5000060c0 000040400000a03f 000060c00000a0bf 0000a03fa5a5a5a5 000000c0}}
  - name: past 128 rows, in FP32
    given:
      a0: 0x474
      memory: {0x470: (a5)*532}
      tiles:
        T#1: FP32 pe_mask=1110 valid=131x1 repeat | -1.5 | 3 | -0.75 | -1.25 | -2.5
        U#1: U32 pe_mask=1110 valid=131x1 cycle step=-4 | 520
        M#1: PRED shape=131x1 pe_mask=1110 valid=131x1 repeat | 1 | 0 | 1 | 1 | 0
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x474: (0000c0bfa5a5a5a5 0000a0bf000040bf a5a5a5a5)*26 0000c0bf}}
  - name: no padding, in S32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*140}
      tiles:
        T#1: S32 pe_mask=0100 valid=8x4 repeat
         | -9 20 48 -44
         | 32 -39 49 16
         | 4 10 -14 59
         | 5 -8 50 51
         | -40 -37 13 -11
        U#1: U32 pe_mask=0100
         | 84 56 52 112
         | 12 64 124 16
         | 76 4 32 88
         | 20 108 68 80
         | 116 128 44 120
         | 92 72 24 60
         | 100 8 40 96
         | 36 0 104 28
        M#1: PRED shape=8x4 pe_mask=0100 valid=8x4 repeat | 1 1 1 0 | 0 0 0 1 | 0 0 1 1 | 1*4 | 1 1 1 0
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x43c: 1000000005000000 300000003b000000 f2ffffff, 0x458: 0d000000a5a5a5a5 3000000014000000, 0x470: 3200000014000000 a5a5a5a533000000 f7ffffff3b000000 f7ffffff10000000 a5a5a5a5f2ffffff f8ffffffa5a5a5a5 d8ffffff, 0x4ac: dbffffff}}
  - name: one element, in S64
    given: {a0: 0x478, memory: {0x478: (a5)*24}, tiles: {T#1: S64 pe_mask=1000 | -47, U#1: U32 pe_mask=1000 | 8, M#1: PRED shape=1x1 pe_mask=1000 | 1}}
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x480: d1ffffffffffffff}}
  - name: past 8 columns, in U64
    given:
      a0: 0x408
      memory: {0x400: (a5)*248}
      tiles:
        T#1: U64 valid=3x9 repeat
         | 46 28 36 38 47 2 17
         | 22 10 29 40 53 11 13
         | 14 25 44 16 26 23 35
        U#1: U32
         | 80 144 16 224 168 64 184 160 120
         | 208 8 72 96 0 152 48 40 216
         | 176 136 112 32 56 24 192 200 88
        M#1: PRED shape=3x16 valid=3x9 repeat | 1 1 0 0 1 1 1 | 0 0 1 0 1 1 1 | 1 1 1 0 1 1 0
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 3500000000000000, 0x420: 1700000000000000, 0x438: 0d00000000000000 1a00000000000000 0200000000000000 1d00000000000000 2e00000000000000 1900000000000000, 0x478: 2c00000000000000 1c00000000000000, 0x490: 1900000000000000 1c00000000000000 0b00000000000000 2e00000000000000 2f00000000000000 0e00000000000000 1100000000000000, 0x4d0: 0e00000000000000}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x448
      memory: {0x440: (a5)*336}
      tiles:
        T#1: FP64 pe_mask=0001 valid=2x19 repeat
         | -2.5 -0.75 -3.5 -3 1.25 -1.5 2
         | 3.5 -1.25 -0.5 -3 -1.75 1.75 -2
        U#1: U32 pe_mask=0001
         | 168 120 312 200 232 96 240 16 192 296 8 40 304 112 88 72 248 160 184
         | 48 80 0 56 224 32 64 256 264 104 136 152 176 208 128 216 24 144 288
        M#1: PRED shape=2x32 pe_mask=0001 valid=2x19 repeat | 1 0 1 0 1 1 0 | 1 1 0 0 1 1 1
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x458: 00000000000004c0, 0x468: 000000000000fc3f 000000000000f43f 0000000000000c40, 0x488: 00000000000000c0, 0x498: 000000000000f4bf 00000000000004c0 000000000000f8bf, 0x4c8: 0000000000000c40, 0x4e0: 000000000000fcbf, 0x4f0: 00000000000004c0 000000000000fc3f 000000000000f43f, 0x518: 00000000000000c0 000000000000f4bf 000000000000fcbf 000000000000f43f, 0x540: 0000000000000cc0 0000000000000c40 000000000000f4bf, 0x568: 000000000000fcbf 0000000000000cc0 000000000000f8bf 0000000000000cc0}}
  - name: past 32 columns, in S64
    given:
      a0: 0x428
      memory: {0x420: (a5)*544}
      tiles:
        T#1: S64 pe_mask=1110 valid=2x33 repeat | 30 20 36 43 14 12 -40 | 32 19 56 24 46 39 17
        U#1: U32 pe_mask=1110 valid=2x33 cycle step=-8 | 520
        M#1: PRED shape=2x64 pe_mask=1110 valid=2x33 repeat | 0 0 0 1 0 1 1 | 1 1 0 1*4
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x428: (2e00000000000000 1800000000000000 a5a5a5a5a5a5a5a5 1300000000000000 2000000000000000 1100000000000000 2700000000000000)*4 2e00000000000000 1800000000000000 a5a5a5a5a5a5a5a5 1300000000000000 2000000000000000 (a5a5a5a5a5a5a5a5 2b00000000000000 (a5)*24 d8ffffffffffffff 0c00000000000000)*4 a5a5a5a5a5a5a5a5 2b00000000000000}}
  - name: past 128 columns, in FP64
    given:
      a0: 0x468
      memory: {0x460: (a5)*1064}
      tiles:
        T#1: FP64 pe_mask=1100 valid=1x131 repeat | -2.5 2 0.75 1.5 1.25 1.75 0.5
        U#1: U32 pe_mask=1100 valid=1x131 cycle step=-8 | 1040
        M#1: PRED shape=1x256 pe_mask=1100 valid=1x131 repeat | 1 1 1 0 1 1 0
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x468: (000000000000f43f a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000040 00000000000004c0 a5a5a5a5a5a5a5a5 000000000000fc3f)*18 000000000000f43f a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000040 00000000000004c0}}
  - name: past 16 rows, in U64
    given:
      a0: 0x448
      memory: {0x440: (a5)*336}
      tiles:
        T#1: U64 pe_mask=0010 valid=19x2 repeat | 44 38 | 17 19 | 32 29 | 4 21 | 52 13
        U#1: U32 pe_mask=0010
         | 224 296
         | 256 40
         | 272 208
         | 248 128
         | 168 64
         | 216 312
         | 0 288
         | 136 96
         | 184 200
         | 280 160
         | 48 72
         | 176 80
         | 264 8
         | 88 192
         | 104 304
         | 32 112
         | 56 152
         | 16 232
         | 240 144
        M#1: PRED shape=19x2 pe_mask=0010 valid=19x2 repeat | 1 1 | 1 0 | 1 1 | 0 1 | 1 0
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x448: 1100000000000000 1d00000000000000 2000000000000000, 0x468: 2c00000000000000, 0x478: 2c00000000000000 1100000000000000, 0x490: 2600000000000000, 0x4a8: 1d00000000000000 3400000000000000 2600000000000000, 0x4c8: 1500000000000000 2000000000000000 1500000000000000, 0x4f0: 3400000000000000 1100000000000000, 0x508: 1500000000000000 1500000000000000 1d00000000000000 2c00000000000000 2c00000000000000 1d00000000000000, 0x548: 1100000000000000 2000000000000000 2000000000000000 3400000000000000, 0x570: 2600000000000000, 0x580: 2600000000000000}}
  - name: past 128 rows, in U64
    given:
      a0: 0x4f8
      memory: {0x4f0: (a5)*1064}
      tiles:
        T#1: U64 pe_mask=1100 valid=131x1 repeat | 29 | 31 | 11 | 50 | 43
        U#1: U32 pe_mask=1100 valid=131x1 cycle step=-8 | 1040
        M#1: PRED shape=131x1 pe_mask=1100 valid=131x1 repeat | 1 | 1 | 0 | 0 | 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x4f8: (1d00000000000000 2b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1f00000000000000)*26 1d00000000000000}}
  - name: no padding, in FP64
    given:
      a0: 0x488
      memory: {0x480: (a5)*160}
      tiles:
        T#1: FP64 pe_mask=1110
         | -1.25 2 -0.75 1.5
         | 3.5 2.5 3 -0.75
         | 2.5 1.75 -3.5 3
         | 0.5 1.25 2 0.5
        U#1: U32 pe_mask=1110 | 88 32 96 80 | 136 56 24 16 | 128 0 120 40 | 104 8 48 64
        M#1: PRED shape=4x4 pe_mask=1110 | 1 1 0 0 | 1 0 1 1 | 1 1 0 1 | 0 1 1 1
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x488: 000000000000fc3f 000000000000f43f 000000000000e8bf (0000000000000840 0000000000000040)*2, 0x4c8: 000000000000e03f, 0x4e0: 000000000000f4bf, 0x508: 0000000000000440 0000000000000c40}}
  - name: one column, in E3M2
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E3M2 pe_mask=0100 | -1.5 | 3.5 | -1.25 | -0.75 | -2.5 | -1.5
        U#1: U32 pe_mask=0100 | 4 | 3 | 6 | 5 | 1 | 0
        M#1: PRED shape=6x1 pe_mask=0100 | 1 | 1 | 0 | 1 | 0 | 1
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x413: 2ea5a5132e2a}}
  - name: past 8 columns, in HiF8
    given:
      a0: 0x419
      memory: {0x418: (a5)*31}
      tiles:
        T#1: HiF8 pe_mask=0010 valid=3x9 repeat
         | 1.5 0.5 -3 -2.5 3 1.75 -1.25
         | 1.5 -1.5 -0.75 -2 -3 -2.5 3.5
         | -1.75 0.5 -0.75 -1.75 2 -3.5 -1.25
        U#1: U32 pe_mask=0010
         | 25 10 15 4 8 12 23 0 22
         | 26 7 5 17 3 11 21 24 6
         | 28 20 19 9 18 16 1 27 13
        M#1: PRED shape=3x16 pe_mask=0010 valid=3x9 repeat | 1 0 1 1 0 1 1 | 1 1 1 0 1 0 1 | 0 1*4 0 0
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x419: 0ca5a594929c8c8c a58ea5a50e18a594 a5a5109c1816a58a 0c0c0c}}
  - name: past 32 columns, in U8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*68}
      tiles:
        T#1: U8 pe_mask=0001 valid=2x33 repeat | 50 36 31 53 2 13 43 | 16 58 3 11 28 30 46
        U#1: U32 pe_mask=0001 valid=2x33 cycle step=-1 | 65
        M#1: PRED shape=2x64 pe_mask=0001 valid=2x33 repeat | 1 1 0 1 1 1 0 | 0 0 1*4 0
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40f: (1c0b03a5a5a51e)*4 1c0b03a5a50235a5 (2432a50d0235a5)*4 2432}}
  - name: past 64 columns, in E4M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*69}
      tiles:
        T#1: E4M3 valid=1x67 repeat | -2 0.75 2.5 1.25 -1.75 3.5 -0.5
        U#1: U32 valid=1x67 cycle step=-1 | 66
        M#1: PRED shape=1x128 valid=1x67 repeat | 1 0 1 1 0 1 1
    run: BSTART.MSCATTER.MASK E4M3; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: (3a42a5c0b046a5)*9 3a42a5c0}}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*264}
      tiles:
        T#1: E8M0 pe_mask=1000 valid=2x131 repeat | 0.5 1 2 1 4 1 2 | 2 1 2 2 2 4 0.5
        U#1: U32 pe_mask=1000 valid=2x131 cycle step=-1 | 261
        M#1: PRED shape=2x256 pe_mask=1000 valid=2x131 repeat | 1 0 1 1 0 1 1 | 1 0 0 0 1 1 1
    run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x41f: (80a5a5a5807e81)*18 80a5a5a580a57f80 (a57e807fa57f80)*18 a57e}}
  - name: past 128 rows, in S8
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*264}
      tiles:
        T#1: S8 pe_mask=0100 valid=131x2 repeat | 19 -14 | 22 55 | 16 -26 | -15 -34 | -13 21
        U#1: U32 pe_mask=0100 valid=131x2 cycle step=-1 | 261
        M#1: PRED shape=131x2 pe_mask=0100 valid=131x2 repeat | 1 1 | 1 1 | 1 1 | 0 1 | 0 0
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41f: (f213a5a5dea5e610 3716)*26 f213}}
  - name: an odd shape in wide rows, in E2M3
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1: E2M3 shape=4x32 pe_mask=1000
         | -1.75 -3 3 -0.75 -0.75
         | 1.5 -2 2.5 -3.5 -1.25
         | -2 -1.75 -0.5 1.5 1.25
        U#1: U32 pe_mask=1000 | 6 14 8 0 7 | 2 3 11 1 4 | 5 10 13 16 15
        M#1: PRED shape=3x8 pe_mask=1000 | 1 0 1 1 1 | 1 0 0 1 0 | 1 1 1 0 1
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x407: 26360ca5a5302e26 14a52ea5a524a50a}}
  - name: no padding, in E5M2
    given:
      a0: 0x40d
      memory: {0x40c: (a5)*130}
      tiles:
        T#1: E5M2 pe_mask=1100 valid=32x4 repeat
         | -2.5 1.5 -2 1.5
         | -2.5 -1.25 3 -0.5
         | 1.25 1.25 -3 -1.75
         | 0.75 -2 0.75 2
         | -0.5 -2.5 3.5 -0.5
        U#1: U32 pe_mask=1100 valid=32x4 cycle step=-1 | 127
        M#1: PRED shape=32x4 pe_mask=1100 valid=32x4 repeat | 1 1 0 1 | 1 0 1 1 | 0 0 1 1 | 1 0 1 1 | 1 1 0 0
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40d: (b842a5c13ea53ec1 a5a5c1b8403aa53a bfc2a5a5)*6 b842a5c13ea53ec1}}
  - name: one row, in FP16
    given:
      a0: 0x402
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: FP16 pe_mask=0001 | 1.5 1.75 -0.5 2 -0.75 3.5
        U#1: U32 pe_mask=0001 | 2 4 14 6 8 10
        M#1: PRED shape=1x8 pe_mask=0001 | 0 1 0 1 1 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x406: 003f004000ba0043}}
  - name: one column, in S16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: S16 | -31 | 46 | 42 | -36 | -21 | -31
        U#1: U32 | 12 | 0 | 2 | 6 | 4 | 14
        M#1: PRED shape=6x1 | 1 | 1 | 0 | 1 | 0 | 1
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 2e00a5a5a5a5dcff a5a5a5a5e1ffe1ff}}
  - name: past 32 columns, in BF16
    given:
      a0: 0x43a
      memory: {0x438: (a5)*136}
      tiles:
        T#1: BF16 pe_mask=0010 valid=2x33 repeat
         | -1.75 1.75 3.5 1.25 -2.5 1.5 -3
         | -0.75 2 -0.75 0.5 -3 1.25 0.5
        U#1: U32 pe_mask=0010 valid=2x33 cycle step=-2 | 130
        M#1: PRED shape=2x64 pe_mask=0010 valid=2x33 repeat | 1 1 1 0 1 0 1 | 0 1 0 0 1 1 1
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x43a: (40c0a5a5a5a50040 a5a5003fa03f)*4 40c0a5a5a5a50040 (a5a520c0a5a56040 e03fe0bf40c0)*4 a5a520c0a5a56040 e03fe0bf}}
  - name: past 64 columns, in U16
    given:
      a0: 0x43a
      memory: {0x438: (a5)*138}
      tiles:
        T#1: U16 pe_mask=1110 valid=1x67 repeat | 28 36 25 29 30 31 10
        U#1: U32 pe_mask=1110 valid=1x67 cycle step=-2 | 132
        M#1: PRED shape=1x128 pe_mask=1110 valid=1x67 repeat | 0 1 1 1 0 1 1
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x43a: (1d0019002400a5a5 0a001f00a5a5)*9 1d0019002400}}
  - name: past 128 columns, in S16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*528}
      tiles:
        T#1: S16 pe_mask=0010 valid=2x131 repeat | -56 59 4 7 -34 24 -50 | 41 25 57 -55 -32 -37 -16
        U#1: U32 pe_mask=0010 valid=2x131 cycle step=-2 | 522
        M#1: PRED shape=2x256 pe_mask=0010 valid=2x131 repeat | 1 0 0 0 1 1 1 | 1 1 1 0 1 0 1
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x40a: (e0ffa5a539001900 2900f0ffa5a5)*18 e0ffa5a539001900 2900deffa5a5a5a5 (a5a5c8ffceff1800 deffa5a5a5a5)*18 a5a5c8ff}}
  - name: past 128 rows, in BF16
    given:
      a0: 0x42e
      memory: {0x42c: (a5)*528}
      tiles:
        T#1: BF16 pe_mask=1000 valid=131x2 repeat | -0.5 -3.5 | -1.25 -3 | -2 1.75 | 2.5 -1.25 | 3.5 -2
        U#1: U32 pe_mask=1000 valid=131x2 cycle step=-2 | 522
        M#1: PRED shape=131x2 pe_mask=1000 valid=131x2 repeat | 1 1 | 0 0 | 0 1 | 1 1 | 1 1
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x42e: (60c000bf00c06040 a0bf2040e03fa5a5 a5a5a5a5)*26 60c000bf}}
  - name: an odd shape in wide rows, in FP16
    given:
      a0: 0x42e
      memory: {0x42e: (a5)*36}
      tiles:
        T#1: FP16 shape=4x32 pe_mask=1110
         | -1.5 0.5 -3.5 -1.75 1.25
         | 2 -1.75 -3 -1.5 -3
         | 2.5 0.5 3.5 -1.25 0.75
        U#1: U32 pe_mask=1110 | 28 32 24 20 8 | 22 12 6 14 2 | 30 16 18 10 4
        M#1: PRED shape=3x8 pe_mask=1110 | 1 1 1 0 0 | 1*5 | 0 0 1 0 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x430: 00c2003a00c2a5a5 a5a500bf00bea5a5 0043a5a5004000c3 a5a500bea5a50038}}
  - name: no padding, in U16
    given:
      a0: 0x41e
      memory: {0x41c: (a5)*136}
      tiles:
        T#1: U16 pe_mask=0001 valid=16x4 repeat
         | 15 3 36 32
         | 44 45 21 9
         | 59 56 27 35
         | 34 52 55 23
         | 48 5 8 7
        U#1: U32 pe_mask=0001
         | 8 54 100 44
         | 30 46 18 58
         | 68 116 16 76
         | 6 34 22 4
         | 112 126 128 10
         | 42 98 26 48
         | 110 122 64 84
         | 114 94 106 124
         | 38 62 72 108
         | 52 120 96 86
         | 104 56 118 90
         | 0 78 82 14
         | 20 12 70 130
         | 28 36 102 50
         | 88 40 32 80
         | 66 2 92 74
        M#1: PRED shape=16x4 pe_mask=0001 valid=16x4 repeat | 1 1 0 | 0 1 1 | 1 0 1 | 1 1 0 | 0 1 1
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x420: 0300170022000f00 a5a5a5a5a5a51b00 15003b00a5a5a5a5 a5a52200a5a50800 3400340022000500 0f0020002d002000 1700a5a503000300 a5a5a5a534001500 0f003b001b00a5a5 200023002d00a5a5 1500a5a5a5a5a5a5 2000a5a5a5a50800 0300a5a5a5a50f00 1b001700a5a5a5a5 3b00a5a5a5a50500 2d00230005000800 2300}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*2064}
      tiles:
        T#1: U8 valid=2x1031 repeat | 15 28 29 57 12 42 14 | 47 24 23 56 52 36 26
        U#1: U32 valid=2x1031 cycle step=-1 | 2061
        M#1: PRED shape=2x2048 valid=2x1031 repeat | 1 0 0 1 1 0 1 | 1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40f: (182f1aa5a53817)*147 182fa50f0ea50c39 (a5a50f0ea50c39)*146 a5a50f}}
  - name: a long column, in U16
    given:
      a0: 0x42e
      memory: {0x42c: (a5)*2066}
      tiles:
        T#1: U16 valid=1031x1 repeat | 5 | 27 | 3 | 55 | 12
        U#1: U32 valid=1031x1 cycle step=-2 | 2060
        M#1: PRED shape=1031x1 valid=1031x1 repeat | 1 | 1 | 1 | 0 | 0
    run: |
      BSTART.MSCATTER.MASK U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: (0500a5a5a5a50300 1b00)*206 0500}}
  - name: a ragged block, in FP16
    given:
      a0: 0x412
      memory_size: 8192
      memory: {0x410: (a5)*3186}
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.25 -3 -3.5 -0.75 -0.5 -0.75 1.75
         | 2 -1.75 -1.5 -2 -0.75 -1.25 -0.5
         | 0.5 3.5 3.5 -1.5 2 2.5 -2.5
         | -1.75 -0.75 -3 -2.5 -1.25 1.5 2
         | 3.5 -1.5 -3 3 -0.5 1.75 2.5
        U#1: U32 valid=37x43 cycle step=-2 | 3180
        M#1: PRED shape=37x64 valid=37x43 repeat
         | 0 1 1 0 0 1 1
         | 1 1 0 1 1 0 0
         | 1*7
         | 0 1*5 0
         | 1 0 0 1 0 0 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: ((0040a5a5a5a500ba 00c0a5a500bf)*6 0040a5a5003f00ba (a5a5a5a500c300c2 a5a5003f00ba)*5 a5a5a5a500c300c2 (a5a500430041a5a5 a5a50042a5a5)*6 a5a50043a5a5a5a5 (003e00bd00c100c2 00baa5a5a5a5)*5 003e00bd00c100c2 00baa5a5003800c1 (0041004000be0043 0043003800c1)*5 0041004000be0043 00430038)*7 (0040a5a5a5a500ba 00c0a5a500bf)*6 0040a5a5003f00ba (a5a5a5a500c300c2 a5a5003f00ba)*5 a5a5a5a500c300c2}}
  - name: a whole block, in FP32
    given:
      a0: 0x46c
      memory_size: 16384
      memory: {0x468: (a5)*8200}
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 0.75 3.5 -3 3 0.5 1.5 -0.75
         | 1.25 3.5 -1.75 -2.5 -1.25 -3 3.5
         | -1.5 0.5 -2 -1.5 -1.75 -1.25 -2.5
         | 1.75 -0.5 3.5 -3 -2 2.5 -0.75
         | -1.75 2 -2.5 0.75 1.5 -2 1.25
        U#1: U32 valid=16x128 cycle step=-4 | 8188
        M#1: PRED shape=16x128 valid=16x128 repeat
         | 1*7
         | 0 1 0 1 0 0 1
         | 1*4 0 0 1
         | 0 1 1 1 0 0 0
         | 1 1 0 1 1 0 1
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x46c: ((000060400000403f 000040bf0000c03f 0000003f00004040 000040c0)*18 000060400000403f (000000400000e0bf 0000a03fa5a5a5a5 0000c03f0000403f a5a5a5a5)*18 000000400000e0bf (000000bfa5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5000040c0 00006040)*18 000000bfa5a5a5a5 (0000003f0000c0bf 000020c0a5a5a5a5 a5a5a5a50000c0bf 000000c0)*18 0000003f0000c0bf (00006040a5a5a5a5 00006040a5a5a5a5 a5a5a5a5000020c0 a5a5a5a5)*18 00006040a5a5a5a5)*3 (000060400000403f 000040bf0000c03f 0000003f00004040 000040c0)*18 000060400000403f}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x47c
      memory_size: 65536
      memory: {0x478: (a5)*63508}
      tiles:
        T#1: S32 valid=127x125 repeat
         | 43 36 -56 -13 45 -18 -22
         | -6 9 2 -28 -37 20 -33
         | -57 -44 3 -24 -8 47 54
         | -34 23 48 -51 -38 -41 40
         | 52 16 19 -50 39 -10 -58
        U#1: U32 valid=127x125 cycle step=-4 | 63496
        M#1: PRED shape=127x128 valid=127x125 repeat
         | 1 0 1 1 0 1 1
         | 1*4 0 1 1
         | 1 1 1 0 0 1 1
         | 1 0 0 1 0 0 0
         | 0 1 1 1 0 1 1
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: ((14000000a5a5a5a5 e4ffffff02000000 09000000faffffff dfffffff)*17 14000000a5a5a5a5 e4ffffff02000000 09000000faffffff (eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 eaffffff)*17 eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 (f6ffffffa5a5a5a5 ceffffff13000000 10000000a5a5a5a5 c6ffffff)*17 f6ffffffa5a5a5a5 ceffffff13000000 10000000a5a5a5a5 (a5a5a5a5a5a5a5a5 cdffffffa5a5a5a5 a5a5a5a5deffffff a5a5a5a5)*17 a5a5a5a5a5a5a5a5 cdffffffa5a5a5a5 a5a5a5a5deffffff (2f000000a5a5a5a5 a5a5a5a503000000 d4ffffffc7ffffff 36000000)*17 2f000000a5a5a5a5 a5a5a5a503000000 d4ffffffc7ffffff)*25 (14000000a5a5a5a5 e4ffffff02000000 09000000faffffff dfffffff)*17 14000000a5a5a5a5 e4ffffff02000000 09000000faffffff (eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 eaffffff)*17 eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x41e
      memory: {0x41c: (a5)*80}
      tiles:
        T#1: S16 | -46 24 50 | -36 -4 -20
        U#1: U32 | 6 2 12 | 0 14 4
        M#1: PRED shape=2x4 | 0 1 1 | 1 0 1
      pes:
        1: {a0: 0x432, tiles: {T#1: S16 | 53 -59 -28 | 31 -8 -14}}
        2: {a0: 0x446, tiles: {T#1: S16 | 17 -42 39 | -55 -14 24}}
        3: {a0: 0x45a, tiles: {T#1: S16 | 57 -28 11 | -51 25 55}}
    run: *run1
    expect: {memory: {0x41e: dcff1800ecffa5a5 a5a5a5a53200a5a5 a5a5a5a51f00c5ff f2ffa5a5a5a5a5a5 e4ffa5a5a5a5a5a5 c9ffd6ff1800a5a5 a5a5a5a52700a5a5 a5a5a5a5cdffe4ff 3700a5a5a5a5a5a5 0b00}}
  - name: one PE among four
    given:
      a0: 0x412
      memory: {0x412: (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: S16 | 2 42 43 | -10 3 26
        U#1: U32 | 10 6 12 | 8 2 14
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x426, tiles: {T#1: S16 | 27 25 -3 | -15 -26 -29}}
        2: {a0: 0x43a, tiles: {T#1: S16 | -48 -2 15 | 39 27 4}}
        3: {a0: 0x44e, tiles: {T#1: S16 | -59 -24 56 | 12 -51 -45}}
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x456: 0c00c5ff3800d3ff}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x458}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      memory: {0x458: ((a5)*72 0000000000000000)*3 (a5)*72}
      tiles:
        T#1: FP64
         | snan 0x44423afa2d9b993a 0x42d34e14f28b2a54
         | 0x167f1fef3b05708e 0x2063dec8ad76f7ad 0xa4997357253b474f
        U#1: U32 | 48 8 40 | 56 24 16
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x4a8, tiles: {T#1: FP64 | snan 0x9da83795247b43da 0x8e255ab59d82095d | 0x8ed5bcfa51a98141 0xde3294eb04a44dae 0x43beb284c8764755}}
        2: {a0: 0x4f8, tiles: {T#1: FP64 | snan 0xe683950717f92966 0x54a912336b0bf756 | 0xa77e31762874c5eb 0xe674ef7c1a04d3b5 0x5204fdb8f2debe51}}
        3: {a0: 0x548, tiles: {T#1: FP64 | snan 0x36538ade3e6837da 0x336df088b659a913 | 0x36c9a989a2db75a1 0x52fec533a3899c0f 0x20da2390d8c53434}}
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x468: 4f473b25577399a4, 0x480: 542a8bf2144ed342 010000000000f07f 8e70053bef1f7f16, 0x4b8: 554776c884b2be43, 0x4d0: 5d09829db55a258e 010000000000f07f 4181a951fabcd58e}}
  - name: local, PEs apart, 2 rows of FP32
    given:
      a0: 0x45c
      memory: {0x45c: ((a5)*36 00000000)*3 (a5)*36}
      tiles:
        T#1: FP32
         | snan 0xe2f1960f 0xf8919cca
         | 0xc38884ac 0x798870c0 0x27e98798
        U#1: U32 | 8 24 16 | 12 4 28
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x484, tiles: {T#1: FP32 | snan 0xb5526b6c 0xb6f94f07 | 0x1143ef5f 0xf1dc4339 0xa6055b15}}
        2: {a0: 0x4ac, tiles: {T#1: FP32 | snan 0x83da4b28 0xf89d60d7 | 0x9b67e8ba 0xbc1c34fd 0x4ec09246}}
        3: {a0: 0x4d4, tiles: {T#1: FP32 | snan 0x0eea74f9 0xe87bf6f8 | 0x5e5da883 0xc5130ede 0xf224b545}}
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x464: 0100807fa5a5a5a5 ca9c91f8a5a5a5a5 0f96f1e29887e927, 0x48c: 0100807fa5a5a5a5 074ff9b6a5a5a5a5 6c6b52b5155b05a6, 0x4b4: 0100807fa5a5a5a5 d7609df8a5a5a5a5 284bda834692c04e}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*160}
      tiles:
        T#1: TF32 | snan 0xeaffc000 7.015e8 | 0.4912 0x92c02000 0x92536000
        U#1: U32 | 20 8 16 | 28 12 0
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x454, tiles: {T#1: TF32 | snan 0x18ffc000 0x62e38000 | 0xb3696000 6.06e15 0xf3d02000}}
        2: {a0: 0x47c, tiles: {T#1: TF32 | snan 0x39d5e000 0xc2bae000 | -252416 0x6ebd4000 0xfbb54000}}
        3: {a0: 0x4a4, tiles: {T#1: TF32 | snan 0x5afaa000 0x24908000 | 0x8e7fa000 0x86550000 0xab94e000}}
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42c: 00605392, 0x438: 0020c0920040274e, 0x448: 0080fb3e, 0x454: 0020d0f3, 0x460: 0040ac590080e362, 0x470: 006069b3, 0x47c: 0040b5fb, 0x488: 0040bd6e00e0bac2, 0x498: 008076c8, 0x4a4: 00e094ab, 0x4b0: 0000558600809024, 0x4c0: 00a07f8e}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*160}
      tiles:
        T#1: HF32 | snan 0x9b220000 0xa894f000 | 0x7870d000 0x1e6ae000 -3695
        U#1: U32 | 8 28 20 | 24 0 4
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x484, tiles: {T#1: HF32 | snan 0x90389000 1.73e30 | 107968 0x06a9e000 2e-28}}
        2: {a0: 0x4ac, tiles: {T#1: HF32 | snan 0xe3ce8000 0x8accd000 | 0x38788000 1205248 0x0409d000}}
        3: {a0: 0x4d4, tiles: {T#1: HF32 | snan 0x8f4bc000 0x6b006000 | 0xf2c24000 1.387 0x0f9a5000}}
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x460: 00f066c50010807f, 0x470: 00f094a8a5a5a5a5 0000229b, 0x488: 00807d110010807f, 0x498: 00b0ae71a5a5a5a5 00903890, 0x4b0: 00d009040010807f, 0x4c0: 00d0cc8aa5a5a5a5 0080cee3}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 0x426
      memory: {0x424: (a5)*72}
      tiles:
        T#1: FP16 | snan -479.25 145.75 | -6.1875 -526.5 15.43
        U#1: U32 | 0 10 8 | 2 6 12
        M#1: PRED shape=2x4 | 1 0 1 | 0 1 1
      pes:
        1: {a0: 0x438, tiles: {T#1: FP16 | snan -541.5 232.875 | 0xafa2 0x485a 0x9ff0}}
        2: {a0: 0x44a, tiles: {T#1: FP16 | snan -12.2 2940 | 0.00655 502 0xfd37}}
        3: {a0: 0x45c, tiles: {T#1: FP16 | snan 0x17f0 0xa152 | 0xa591 0x89e8 0x9174}}
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x426: 017ca5a5a5a51de0 8e58a5a5b74ba5a5 a5a5017ca5a5a5a5 5a48475ba5a5f09f a5a5a5a5017ca5a5 a5a5d85fbe69a5a5 37fd}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x422
      memory: {0x422: (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: BF16 | snan 0x8be9 2.65e-5 | -0.0557 0x6fe6 0xef06
        U#1: U32 | 10 8 4 | 6 2 14
        M#1: PRED shape=2x4 | 0 1 1 | 0 1 1
      pes:
        1: {a0: 0x436, tiles: {T#1: BF16 | snan 0x1201 7.7e-36 | 0xa4c9 -1.59e8 0x28dd}}
        2: {a0: 0x44a, tiles: {T#1: BF16 | snan 7.87e-6 0x920b | 5.87e18 0xb784 -843776}}
        3: {a0: 0x45e, tiles: {T#1: BF16 | snan 0xdb5b 7.93e18 | 1.47e11 6.6e9 7.8e-35}}
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x424: e66fde37a5a5e98b a5a5a5a506efa5a5 0000a5a518cd2405 a5a50112a5a5a5a5 dd28}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*36}
      tiles:
        T#1: HiF8 | -1.75 4096 4.5 | 1.875 -3.75 1024
        U#1: U32 | 1 0 4 | 2 6 3
        M#1: PRED shape=2x4 | 0 1 1 | 1 0 1
      pes:
        1: {a0: 0x426, tiles: {T#1: HiF8 | -256 0.125 -6.5 | 0xd6 -64 160}}
        2: {a0: 0x42f, tiles: {T#1: HiF8 | 0xd1 16384 -1.125 | -5e-5 -224 -inf}}
        3: {a0: 0x438, tiles: {T#1: HiF8 | 0xba 64 -4.5 | 384 0x3d -2e-6}}
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41d: 68a50f6421a5a5a5 a538a5d64d}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 0x401
      memory: {0x400: (a5)*40}
      tiles:
        T#1: E4M3 | 128 0x93 14 | 1.875 -18 0x90
        U#1: U32 | 5 0 4 | 7 2 6
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x40b, tiles: {T#1: E4M3 | 144 -88 0x93 | 0x96 -112 -16}}
        2: {a0: 0x415, tiles: {T#1: E4M3 | 0x13 0xa2 0x11 | 56 0x02 0.021}}
        3: {a0: 0x41f, tiles: {T#1: E4M3 | -3.25 0x97 0x0a | -64 0.3125 112}}
    run: BSTART.MSCATTER.MASK E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x403: d9a556a5903fa5a5 a5a5eea593a5d896 a5a5a5a502a511a5 0b66a5a5a5a52aa5 0aa56ee8}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x419
      memory: {0x418: (a5)*36}
      tiles:
        T#1: E5M2 | snan 48 3 | 0x21 -6144 -0.125
        U#1: U32 | 3 5 0 | 6 1 2
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x422, tiles: {T#1: E5M2 | snan -0.1875 -0.0004 | -224 3e-5 -384}}
        2: {a0: 0x42b, tiles: {T#1: E5M2 | snan 2048 5e-5 | 0.0001 -0.007 -80}}
        3: {a0: 0x434, tiles: {T#1: E5M2 | snan 56 0x26 | 24576 -0.0015 -16384}}
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x419: 42a5b07da5a521a5 a58fa5de7da5a5db a5a503a5d57da5a5 07}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x407
      memory: {0x406: (a5)*40}
      tiles:
        T#1: E3M2 | -0 7 0.3125 | 0.1875 -5 -0.75
        U#1: U32 | 5 6 3 | 0 2 7
        M#1: PRED shape=2x4 | 1 0 1 | 0 1 1
      pes:
        1: {a0: 0x411, tiles: {T#1: E3M2 | -1.75 1 -1 | -10 -24 7}}
        2: {a0: 0x41b, tiles: {T#1: E3M2 | 20 0.5 -3 | -0.3125 8 -1.75}}
        3: {a0: 0x425, tiles: {T#1: E3M2 | -0.125 0.875 -0 | -14 -0.25 1.75}}
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x409: 3505a520a52aa5a5 a5a53e2ca52fa517}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      a0: 0x409
      memory: {0x409: (a5a5a5a5a5a5a5a5 00)*3 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: E2M3 | 6 -0.75 2.25 | 3.25 3.75 -3.5
        U#1: U32 | 3 2 1 | 6 5 4
        M#1: PRED shape=2x4 | 0 1 1 | 0 1 1
      pes:
        1: {a0: 0x412, tiles: {T#1: E2M3 | -3.25 -0.625 -7 | -0.375 -1.5 -4.5}}
        2: {a0: 0x41b, tiles: {T#1: E2M3 | 1.625 -0 1 | 0.25 -1.875 -7.5}}
        3: {a0: 0x424, tiles: {T#1: E2M3 | -6 1.375 2.25 | -1.875 0.75 -2.25}}
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40a: 1126a53617a5a500 a53e25a5392c}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      a0: 0x40d
      memory: {0x40c: (a5)*40}
      tiles:
        T#1: E8M0 | 1e37 2e-30 3e-27 | 4e16 2e-13 2097152
        U#1: U32 | 3 7 2 | 4 5 0
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
      pes:
        1: {a0: 0x417, tiles: {T#1: E8M0 | 3e-18 5e-13 7e10 | 2e19 3e29 5e-20}}
        2: {a0: 0x421, tiles: {T#1: E8M0 | 6e23 2e-27 5e15 | 1e25 1e-20 9e-13}}
        3: {a0: 0x42b, tiles: {T#1: E8M0 | 2e-19 1e34 1 | 3e-30 4e-28 256}}
    run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40d: 94a5a5fab6a5a51c a5a53fa5a545bfa5 a556}}
  - name: local, PEs apart, 2 rows of S64
    given:
      memory: {0x450: (a5)*288}
      tiles:
        T#1: S64
         | 0xf76d01952d58e411 0xca7fff98647de2bc 0xec8144af0ef3165b
         | 0xa28160f4a26cba0f 0x9b9142e1ff93cd24 0x6103a4c73ba668e3
        U#1: U32 | 32 40 48 | 8 0 24
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x4a0, tiles: {T#1: S64 | 0xcbb8720861346251 0xfbfdbd447240e7de 0xd1003e5d74dcc2a2 | 0x855d4ee2279b15c2 0x03ae5c436f49f6a6 0x6101fed5ede0353a}}
        2: {a0: 0x4e8, tiles: {T#1: S64 | 0x7a4973e4b6935983 0x524a281404e40e54 0x090fc6ebcc49a8d6 | 0x26b3869093b498ae 0xe101481997b420d3 0x9d662e3816efbf14}}
        3: {a0: 0x530, tiles: {T#1: S64 | 0xe29041304d1a7a2e 0x86bb973a7da885fa 0x15030a87b9265a6c | 0xfae4b0f4e890c07c 0x79b1dbc8b96c0d76 0xac043124fede6ed1}}
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x460: 0fba6ca2f46081a2, 0x470: e368a63bc7a40361 11e4582d95016df7, 0x488: 5b16f30eaf4481ec, 0x4a8: c2159b27e24e5d85, 0x4b8: 3a35e0edd5fe0161 516234610872b8cb, 0x4d0: a2c2dc745d3e00d1}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x46c
      memory: {0x468: (a5)*160}
      tiles:
        T#1: S32
         | 0xb4ec2a3d 0x9921fdae 0xe7c61c5d
         | 0xfe3903dd 0xecb687c0 0x15d4284f
        U#1: U32 | 4 8 20 | 28 0 24
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x494, tiles: {T#1: S32 | 0xb750363c 0x4b5edcb9 0x0b76f053 | 0xd47e3e52 0x80ff15fb 0x7c77dce7}}
        2: {a0: 0x4bc, tiles: {T#1: S32 | 0x41c4e569 0xcdb74e0a 0xa5cc9728 | 0x9283c278 0xe16187c3 0xe871299a}}
        3: {a0: 0x4e4, tiles: {T#1: S32 | 0x579b4f3b 0x65bd7489 0xa17ceb54 | 0x81418745 0x6d6dc4a5 0xec54ce24}}
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x470: 3d2aecb4, 0x480: 5d1cc6e74f28d415 dd0339fe, 0x498: 3c3650b7, 0x4a8: 53f0760be7dc777c 523e7ed4, 0x4c0: 69e5c441, 0x4d0: 2897cca59a2971e8 78c28392, 0x4e8: 3b4f9b57, 0x4f8: 54eb7ca124ce54ec 45874181}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 0x43e
      memory: {0x43c: (a5)*72}
      tiles:
        T#1: S16 | 11572 -1602 -9490 | -3003 21807 -24252
        U#1: U32 | 12 2 8 | 0 6 10
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
      pes:
        1: {a0: 0x450, tiles: {T#1: S16 | 14282 13450 22212 | -14975 20601 -2442}}
        2: {a0: 0x462, tiles: {T#1: S16 | -17483 -29543 31303 | 11750 26103 -17084}}
        3: {a0: 0x474, tiles: {T#1: S16 | -10277 -14390 27869 | -8726 881 7744}}
    run: *run1
    expect: {memory: {0x43e: 45f4a5a5a5a5a5a5 eeda44a1342da5a5 a5a581c5a5a5a5a5 a5a5c45676f6ca37 a5a5a5a5e62da5a5 a5a5a5a5477a44bd b5bba5a5a5a5eadd a5a5a5a5a5a5dd6c 401edbd7}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x401
      memory: {0x400: (a5)*40}
      tiles:
        T#1: S8 | 57 -35 74 | 5 -93 -8
        U#1: U32 | 2 5 1 | 7 0 6
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x40b, tiles: {T#1: S8 | -87 14 -15 | -42 121 101}}
        2: {a0: 0x415, tiles: {T#1: S8 | -99 127 20 | 80 62 66}}
        3: {a0: 0x41f, tiles: {T#1: S8 | 21 69 100 | -2 31 26}}
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x401: a34aa5a5a5a5f805 a5a579f1a5a5a5a5 65d6a5a53e14a5a5 a5a54250}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*320}
      tiles:
        T#1: U64
         | 0xe52928261633c354 0x876ab3f92a657213 0x076fe663caeb6622
         | 0xcb6a8be9f08697e1 0x22b2e5f58de28b2b 0xf91911c4b25b7b15
        U#1: U32 | 24 16 0 | 8 56 48
        M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
      pes:
        1: {a0: 0x528, tiles: {T#1: U64 | 0x679cded7d618ca58 0x7eca2d72abd054c6 0xf7cf6bb45e49c371 | 0x922d2359e64bf845 0x3a00dcc6f09711e5 0x557f6d913b876c3a}}
        2: {a0: 0x578, tiles: {T#1: U64 | 0xb9afe5491d0cdd00 0xa38f7dc4ea6a91a9 0xaea92db055595137 | 0xf2a408468eb0e536 0x7e1545efacfb3584 0x7501dba68e8d6376}}
        3: {a0: 0x5c8, tiles: {T#1: U64 | 0xdfe9d6daa2f581c3 0x843486c6a0a9b526 0xe0e8c200ac78a1d1 | 0x3570b45064b88364 0x0a597a14526cc01c 0xe888778603827b61}}
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x4e0: e19786f0e98b6acb 1372652af9b36a87 54c33316262829e5, 0x508: 157b5bb2c41119f9, 0x530: 45f84be659232d92 c654d0ab722dca7e 58ca18d6d7de9c67, 0x558: 3a6c873b916d7f55}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 0x47c
      memory: {0x47c: ((a5)*36 00000000)*3 (a5)*36}
      tiles:
        T#1: U32
         | 0xf051df6b 0x4441d037 0x16a55622
         | 0x8b3b4b0a 0x432b9dfe 0x2ebc5df9
        U#1: U32 | 4 24 16 | 28 8 20
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x4a4, tiles: {T#1: U32 | 0xbf8323fd 0x1954a166 0xa258475a | 0x9c703bd9 0xa63dfa89 0xa24402cd}}
        2: {a0: 0x4cc, tiles: {T#1: U32 | 0xe7d92a85 0xbbbf8499 0xa80a7954 | 0xf1add613 0x9df650c7 0xb4f91c57}}
        3: {a0: 0x4f4, tiles: {T#1: U32 | 0x48275734 0x93805e2a 0x35f9e897 | 0x9495f9fd 0xa9d3df00 0x484c4eb2}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x484: fe9d2b43a5a5a5a5 2256a516f95dbc2e a5a5a5a50a4b3b8b, 0x4ac: 89fa3da6a5a5a5a5 5a4758a2cd0244a2 a5a5a5a5d93b709c, 0x4d4: c750f69da5a5a5a5 54790aa8571cf9b4 a5a5a5a513d6adf1}}
  - name: local, PEs apart, 2 rows of U16
    given:
      a0: 0x422
      memory: {0x422: (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 | 36832 62937 23257 | 28376 12247 46707
        U#1: U32 | 6 4 8 | 14 12 2
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
      pes:
        1: {a0: 0x436, tiles: {T#1: U16 | 16393 31356 2245 | 9444 12737 49860}}
        2: {a0: 0x44a, tiles: {T#1: U16 | 12588 47666 56403 | 32144 61313 1783}}
        3: {a0: 0x45e, tiles: {T#1: U16 | 38844 63638 50739 | 5302 14456 61681}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x424: 73b6a5a5a5a5d95a a5a5d72fd86ea5a5 0000a5a5c4c2a5a5 a5a5c508a5a5c131 e424a5a50000a5a5 f706a5a5a5a553dc a5a581ef907d}}
  - name: local, PEs apart, 2 rows of U8
    given:
      a0: 0x419
      memory: {0x418: (a5)*40}
      tiles:
        T#1: U8 | 159 214 25 | 200 35 76
        U#1: U32 | 5 0 7 | 1 4 6
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
      pes:
        1: {a0: 0x423, tiles: {T#1: U8 | 151 121 150 | 80 145 174}}
        2: {a0: 0x42d, tiles: {T#1: U8 | 52 57 167 | 186 152 252}}
        3: {a0: 0x437, tiles: {T#1: U8 | 158 30 137 | 246 113 147}}
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x419: d6a5a5a5a59f4c19 a5a579a5a5a5a597 ae96}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 0x46c
      memory_size: 8192
      memory: {0x468: (a5)*4128}
      tiles:
        T#1: U32 valid=16x16 repeat
         | 0xb4312735 0x425a9108 0x71911c7e 0xf5e4de50 0x6bc090fb 0x63c22954 0x4a5fe741
         | 0x92e73417 0x2d32f2e1 0xfa2e10b9 0xe0ac858f 0x64e5610b 0x54922181 0xc5e4936c
         | 0xd4d7d886 0xb2f8ed99 0xae667db0 0x440025ee 0x30adfc89 0x053c4b65 0xdac98430
         | 0x1fea8ed6 0x34795ab7 0x2b1c4a70 0x9567f788 0xadcc5a1a 0xb190bc53 0x874e0b61
         | 0xc78cc7a3 0xdad6a545 0x86831844 0x48a7ee64 0xecf8c30a 0xadfbbb41 0x9f1b2f71
        U#1: U32 valid=16x16 cycle step=-4 | 1020
        M#1: PRED shape=16x16 valid=16x16 repeat
         | 1*4 0 0 1
         | 1 1 0 1 0 1 0
         | 1*4 0 0 1
         | 1 0 1 0 1 1 0
         | 0 0 1*5
      pes:
        1: {a0: 0x874, tiles: {T#1: U32 valid=16x16 repeat | 0x11263d23 0x2ee3cc4d 0x2a6a0304 0x7420e697 0x2210a6dc 0x756c560b 0x536d1bd4 | 0x632d2144 0x4143c0da 0x3c1a31ca 0x875b3dbe 0xf933c9b1 0x8f278948 0x04f1a287 | 0xa2b39d26 0xc1bb33c9 0x8b152bb0 0x941a806b 0x82faea6d 0x2a03c405 0x30ed33d5 | 0x987eb3e9 0xd85df9f4 0x382903d9 0x849cefb9 0xc4e0e642 0x3175632a 0x82639ea9 | 0x640f02fb 0x144f7e90 0x029ff845 0x4acc3a2f 0x3de2e7d2 0xe4bf74f5 0x577cd58b}}
        2: {a0: 0xc7c, tiles: {T#1: U32 valid=16x16 repeat | 0xb2a515a8 0x375c7b94 0xea90ea98 0x936a7f87 0x955b6163 0xecb45148 0x8b712cbd | 0xabde902c 0x7504bdbc 0x05ad56a9 0x3dae46c6 0x18e044f0 0x34e07f1e 0xd82a46ff | 0x34efb1bf 0xcda1048c 0xbf46e57b 0x15141024 0x48828628 0x9d242b61 0x4e4e1e02 | 0x5cb93310 0x67483713 0x122c6eb4 0x43bb66ee 0x1cf0e939 0x85a1bda3 0x431814fe | 0xf7627dcc 0x180e28a6 0x88658d4a 0xbe0f002b 0x6c2251f2 0xd21468b3 0xa011a8fe}}
        3: {a0: 0x1084, tiles: {T#1: U32 valid=16x16 repeat | 0xea925cf2 0xbde68497 0xddd3fe55 0xf0cc0397 0x62022504 0x1449fab8 0x753277be | 0xd4a96a9f 0x70baf26a 0x71191f74 0xa19e446f 0xe27cf50d 0x5e47b134 0x8780395c | 0x24809e1a 0xc3063201 0x86593fb8 0x31c2b953 0xdeefffe2 0x64982218 0x8cc83f56 | 0xe308e0c5 0xc5bdf4c2 0x3a73f32d 0x113b4548 0x7dff7ca5 0xedfb522a 0x5758709e | 0x06243ca6 0xafc19dc8 0xdea0990e 0x869ddc51 0x2b0c0407 0x2fcb2f63 0x39d7c104}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 16, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x46c: ((08915a42352731b4 41e75f4aa5a5a5a5 a5a5a5a550dee4f5 7e1c9171)*2 08915a42352731b4 (a5a5a5a5a5a5a5a5 712f1b9f41bbfbad 0ac3f8ec64eea748 44188386)*2 a5a5a5a5a5a5a5a5 (a5a5a5a5d68eea1f a5a5a5a553bc90b1 1a5accada5a5a5a5 704a1c2b)*2 a5a5a5a5d68eea1f (99edf8b286d8d7d4 3084c9daa5a5a5a5 a5a5a5a5ee250044 b07d66ae)*2 99edf8b286d8d7d4 (e1f2322d1734e792 a5a5a5a581219254 a5a5a5a58f85ace0 a5a5a5a5)*2 e1f2322d1734e792)*3 (08915a42352731b4 41e75f4aa5a5a5a5 a5a5a5a550dee4f5 7e1c9171)*2 08915a42352731b4 a5a5a5a5a5a5a5a5 ((4dcce32e233d2611 d41b6d53a5a5a5a5 a5a5a5a597e62074 04036a2a)*2 4dcce32e233d2611 (a5a5a5a5a5a5a5a5 8bd57c57f574bfe4 d2e7e23d2f3acc4a 45f89f02)*2 a5a5a5a5a5a5a5a5 (a5a5a5a5e9b37e98 a5a5a5a52a637531 42e6e0c4a5a5a5a5 d9032938)*2 a5a5a5a5e9b37e98 (c933bbc1269db3a2 d533ed30a5a5a5a5 a5a5a5a56b801a94 b02b158b)*2 c933bbc1269db3a2 (dac0434144212d63 a5a5a5a54889278f a5a5a5a5be3d5b87 a5a5a5a5)*2 dac0434144212d63)*3 (4dcce32e233d2611 d41b6d53a5a5a5a5 a5a5a5a597e62074 04036a2a)*2 4dcce32e233d2611 a5a5a5a5a5a5a5a5 ((947b5c37a815a5b2 bd2c718ba5a5a5a5 a5a5a5a5877f6a93 98ea90ea)*2 947b5c37a815a5b2 (a5a5a5a5a5a5a5a5 fea811a0b36814d2 f251226c2b000fbe 4a8d6588)*2 a5a5a5a5a5a5a5a5 (a5a5a5a51033b95c a5a5a5a5a3bda185 39e9f01ca5a5a5a5 b46e2c12)*2 a5a5a5a51033b95c (8c04a1cdbfb1ef34 021e4e4ea5a5a5a5 a5a5a5a524101415 7be546bf)*2 8c04a1cdbfb1ef34 (bcbd04752c90deab a5a5a5a51e7fe034 a5a5a5a5c646ae3d a5a5a5a5)*2 bcbd04752c90deab)*3 (947b5c37a815a5b2 bd2c718ba5a5a5a5 a5a5a5a5877f6a93 98ea90ea)*2 947b5c37a815a5b2}}
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x424
      memory_size: 8192
      memory: {0x420: (a5)*5808}
      tiles:
        T#1: U32 valid=19x19 repeat
         | 0x3b05c80a 0xfa7aeb02 0x86cc4c4c 0x30d79fd0 0x20aa6deb 0x1f55a500 0xd6ee9928
         | 0xf63965ab 0xaf924919 0x27506772 0x6b253c6f 0x580be147 0x2d8cbadc 0xc1b9b827
         | 0xd9976c2d 0x95bd830a 0x3499eba0 0x074cc814 0xbe04cf1e 0x48b0d131 0xd4452848
         | 0x9c1cf7f8 0xcb63c2fb 0x4bc888b9 0x06c100f2 0x3988e5cc 0xd4965519 0x30507355
         | 0x40024e95 0x7a5e4532 0xe79f2fab 0xfdfa43c5 0x9c149111 0x1fde8ea8 0x93178d3e
        U#1: U32 valid=19x19 cycle step=-4 | 1440
        M#1: PRED shape=19x32 valid=19x19 repeat
         | 0 1 0 0 0 1 0
         | 1 1 0 1*4
         | 1 0 0 1*4
         | 0 0 1 0 1 1 1
         | 1 0 1*5
      pes:
        1: {a0: 0x9d0, tiles: {T#1: U32 valid=19x19 repeat | 0x477ac5da 0xb2a8282c 0x7274bf7a 0xc7cb0df2 0x94ed0e21 0xede37894 0x0ab846ce | 0x7414f8a8 0xe5afe923 0x99561e0d 0x140c1a5c 0x39bc8573 0x5f093c5f 0x080b203e | 0x21926c5b 0x21d4362f 0x3fd0376e 0x99c11cc5 0x212b113d 0x358aec03 0xbd516dcb | 0x6f9e519d 0xa874e849 0x59b3e14d 0x3b51cdad 0x716f2fc5 0xb54c2ae6 0xbd190f7e | 0x8c0a9558 0x5598d576 0xcf5f912d 0xd34703e8 0xbcbeedb6 0xa5791514 0x227f16d3}}
        2: {a0: 0xf7c, tiles: {T#1: U32 valid=19x19 repeat | 0x61f48547 0x604a5a5f 0x1ef7d9a9 0xfe5c337c 0xad221ec4 0xd60d3d6e 0x1621cc50 | 0xcc204e93 0xf731ec31 0xd25797eb 0x3cd4e85e 0x57fea79c 0x3bd109fa 0xcd60f20d | 0xd11d05e3 0xb9681ede 0x9fa2068c 0xace7b85b 0x9ffff524 0x3fd98b08 0x698f3e41 | 0x31e663eb 0xfe9c0de3 0xd4a8dfce 0x7d94d3d2 0xa0e23c22 0xdb9e4222 0x1749e23e | 0x30aef58d 0x0dc2e608 0xf47055b7 0x31923dd5 0x8bb0a5b3 0x3bd8091e 0x5178e7b8}}
        3: {a0: 0x1528, tiles: {T#1: U32 valid=19x19 repeat | 0x207d1afa 0x95a6e19a 0xbdf7ed9d 0x8e6b2544 0x077ab2a0 0x981d14f3 0xadb5508e | 0xd34cb037 0x0bc381c2 0xf32fffe6 0xf3de862d 0x8cf3927e 0xc7d7fbe6 0x8fa7d464 | 0xdccc9675 0x13870dda 0xffe3ba36 0x6a7ad241 0x38eb672f 0x96c71689 0x33fc2d88 | 0x3a391b12 0x742afe20 0xf5880a7f 0x63e35bc4 0xf531e7d1 0xe4e48428 0xb379f227 | 0x2a694ba3 0x8884404a 0x883e1f72 0x1364bc92 0x82ab101c 0x02641750 0xf65fa116}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x424: ((cce58839a5a5a5a5 b988c84ba5a5a5a5 a5a5a5a555735030 195596d4)*2 cce58839a5a5a5a5 b988c84ba5a5a5a5 a5a5a5a51ecf04be (14c84c07a5a5a5a5 a5a5a5a52d6c97d9 482845d431d1b048 1ecf04be)*2 14c84c07a5a5a5a5 a5a5a5a52d6c97d9 (47e10b586f3c256b a5a5a5a5194992af ab6539f627b8b9c1 dcba8c2d)*2 47e10b586f3c256b a5a5a5a5194992af ab6539f6a5a5a5a5 (a5a5a5a5a5a5a5a5 02eb7afaa5a5a5a5 a5a5a5a500a5551f a5a5a5a5)*2 a5a5a5a5a5a5a5a5 02eb7afaa5a5a5a5 (1191149cc543fafd ab2f9fe7a5a5a5a5 954e02403e8d1793 a88ede1f)*2 1191149cc543fafd ab2f9fe7a5a5a5a5 954e0240)*3 (cce58839a5a5a5a5 b988c84ba5a5a5a5 a5a5a5a555735030 195596d4)*2 cce58839a5a5a5a5 b988c84ba5a5a5a5 a5a5a5a51ecf04be (14c84c07a5a5a5a5 a5a5a5a52d6c97d9 482845d431d1b048 1ecf04be)*2 14c84c07a5a5a5a5 a5a5a5a52d6c97d9 (47e10b586f3c256b a5a5a5a5194992af ab6539f627b8b9c1 dcba8c2d)*2 47e10b586f3c256b a5a5a5a5194992af ab6539f6a5a5a5a5 (a5a5a5a5a5a5a5a5 02eb7afaa5a5a5a5 a5a5a5a500a5551f a5a5a5a5)*2 a5a5a5a5a5a5a5a5 02eb7afaa5a5a5a5 a5a5a5a5a5a5a5a5 ((c52f6f71a5a5a5a5 4de1b359a5a5a5a5 a5a5a5a57e0f19bd e62a4cb5)*2 c52f6f71a5a5a5a5 4de1b359a5a5a5a5 a5a5a5a53d112b21 (c51cc199a5a5a5a5 a5a5a5a55b6c9221 cb6d51bd03ec8a35 3d112b21)*2 c51cc199a5a5a5a5 a5a5a5a55b6c9221 (7385bc395c1a0c14 a5a5a5a523e9afe5 a8f814743e200b08 5f3c095f)*2 7385bc395c1a0c14 a5a5a5a523e9afe5 a8f81474a5a5a5a5 (a5a5a5a5a5a5a5a5 2c28a8b2a5a5a5a5 a5a5a5a59478e3ed a5a5a5a5)*2 a5a5a5a5a5a5a5a5 2c28a8b2a5a5a5a5 (b6edbebce80347d3 2d915fcfa5a5a5a5 58950a8cd3167f22 141579a5)*2 b6edbebce80347d3 2d915fcfa5a5a5a5 58950a8c)*3 (c52f6f71a5a5a5a5 4de1b359a5a5a5a5 a5a5a5a57e0f19bd e62a4cb5)*2 c52f6f71a5a5a5a5 4de1b359a5a5a5a5 a5a5a5a53d112b21 (c51cc199a5a5a5a5 a5a5a5a55b6c9221 cb6d51bd03ec8a35 3d112b21)*2 c51cc199a5a5a5a5 a5a5a5a55b6c9221 (7385bc395c1a0c14 a5a5a5a523e9afe5 a8f814743e200b08 5f3c095f)*2 7385bc395c1a0c14 a5a5a5a523e9afe5 a8f81474a5a5a5a5 (a5a5a5a5a5a5a5a5 2c28a8b2a5a5a5a5 a5a5a5a59478e3ed a5a5a5a5)*2 a5a5a5a5a5a5a5a5 2c28a8b2a5a5a5a5 a5a5a5a5a5a5a5a5 ((223ce2a0a5a5a5a5 cedfa8d4a5a5a5a5 a5a5a5a53ee24917 22429edb)*2 223ce2a0a5a5a5a5 cedfa8d4a5a5a5a5 a5a5a5a524f5ff9f (5bb8e7aca5a5a5a5 a5a5a5a5e3051dd1 413e8f69088bd93f 24f5ff9f)*2 5bb8e7aca5a5a5a5 a5a5a5a5e3051dd1 (9ca7fe575ee8d43c a5a5a5a531ec31f7 934e20cc0df260cd fa09d13b)*2 9ca7fe575ee8d43c a5a5a5a531ec31f7 934e20cca5a5a5a5 (a5a5a5a5a5a5a5a5 5f5a4a60a5a5a5a5 a5a5a5a56e3d0dd6 a5a5a5a5)*2 a5a5a5a5a5a5a5a5 5f5a4a60a5a5a5a5 (b3a5b08bd53d9231 b75570f4a5a5a5a5 8df5ae30b8e77851 1e09d83b)*2 b3a5b08bd53d9231 b75570f4a5a5a5a5 8df5ae30)*3 (223ce2a0a5a5a5a5 cedfa8d4a5a5a5a5 a5a5a5a53ee24917 22429edb)*2 223ce2a0a5a5a5a5 cedfa8d4a5a5a5a5 a5a5a5a524f5ff9f (5bb8e7aca5a5a5a5 a5a5a5a5e3051dd1 413e8f69088bd93f 24f5ff9f)*2 5bb8e7aca5a5a5a5 a5a5a5a5e3051dd1 (9ca7fe575ee8d43c a5a5a5a531ec31f7 934e20cc0df260cd fa09d13b)*2 9ca7fe575ee8d43c a5a5a5a531ec31f7 934e20cca5a5a5a5 (a5a5a5a5a5a5a5a5 5f5a4a60a5a5a5a5 a5a5a5a56e3d0dd6 a5a5a5a5)*2 a5a5a5a5a5a5a5a5 5f5a4a60a5a5a5a5 a5a5a5a5a5a5a5a5 ((d1e731f5a5a5a5a5 7f0a88f5a5a5a5a5 a5a5a5a527f279b3 2884e4e4)*2 d1e731f5a5a5a5a5 7f0a88f5a5a5a5a5 a5a5a5a52f67eb38 (41d27a6aa5a5a5a5 a5a5a5a57596ccdc 882dfc338916c796 2f67eb38)*2 41d27a6aa5a5a5a5 a5a5a5a57596ccdc (7e92f38c2d86def3 a5a5a5a5c281c30b 37b04cd364d4a78f e6fbd7c7)*2 7e92f38c2d86def3 a5a5a5a5c281c30b 37b04cd3a5a5a5a5 (a5a5a5a5a5a5a5a5 9ae1a695a5a5a5a5 a5a5a5a5f3141d98 a5a5a5a5)*2 a5a5a5a5a5a5a5a5 9ae1a695a5a5a5a5 (1c10ab8292bc6413 721f3e88a5a5a5a5 a34b692a16a15ff6 50176402)*2 1c10ab8292bc6413 721f3e88a5a5a5a5 a34b692a)*3 (d1e731f5a5a5a5a5 7f0a88f5a5a5a5a5 a5a5a5a527f279b3 2884e4e4)*2 d1e731f5a5a5a5a5 7f0a88f5a5a5a5a5 a5a5a5a52f67eb38 (41d27a6aa5a5a5a5 a5a5a5a57596ccdc 882dfc338916c796 2f67eb38)*2 41d27a6aa5a5a5a5 a5a5a5a57596ccdc (7e92f38c2d86def3 a5a5a5a5c281c30b 37b04cd364d4a78f e6fbd7c7)*2 7e92f38c2d86def3 a5a5a5a5c281c30b 37b04cd3a5a5a5a5 (a5a5a5a5a5a5a5a5 9ae1a695a5a5a5a5 a5a5a5a5f3141d98 a5a5a5a5)*2 a5a5a5a5a5a5a5a5 9ae1a695}}
  - name: local, PEs apart, 61 rows of U32
    given:
      a0: 0x404
      memory_size: 32768
      memory: {0x400: (a5)*18576}
      tiles:
        T#1: U32 valid=61x19 repeat
         | 0xd3477490 0xe59f3220 0xc7d06062 0x96147b89 0x2675bd5f 0x8df717c1 0x02519b5a
         | 0xf7192afd 0x13e8d994 0x8ee680b8 0xaf8c219f 0x072afb23 0x144d56ec 0xe5d97bf8
         | 0x83a25df3 0xe7fcc3a9 0x5892d5a2 0x6b33d531 0x0497b6ea 0xa863df9b 0xe047172a
         | 0xcce7b536 0x11f329b3 0x168c1695 0xe0d1b4b3 0x8885100d 0x72521e39 0x8e38070e
         | 0x38834c24 0x0e400641 0x75413e83 0xff81d232 0xfb98357f 0xa188b195 0xb6acca0e
        U#1: U32 valid=61x19 cycle step=-4 | 4632
        M#1: PRED shape=61x32 valid=61x19 repeat
         | 1 1 0 1 1 0 1
         | 0 1*6
         | 0 1 0 1 1 1 0
         | 0 1 1 0 1 0 1
         | 1 1 0 1 1 0 0
      pes:
        1: {a0: 0x1628, tiles: {T#1: U32 valid=61x19 repeat | 0xd9effce2 0x3471ee5e 0xe6b9add6 5109864 0xbb2e988f 0x220504cd 0xdecfbd70 | 0xd324f9ee 0xca0b90ff 0xea0d5a1a 0xaeb0c648 0x31d46583 0x855ef18b 0x4a3f9396 | 0xd5410692 0x57ad1735 0x057c424a 0x61694b79 0xa501d197 0x3bb28ffb 0x4cbd1b00 | 0x1091f678 0xdd1f803a 0xe43d2163 0x77f3a73c 0xb602359c 0x1244dc55 0xcc818ce1 | 0x4b03c1e6 0x379cf2b6 0x20f260ea 0xfed17de2 0x3f9313c2 0xdf5d43b7 0xab40b0de}}
        2: {a0: 0x284c, tiles: {T#1: U32 valid=61x19 repeat | 0x335908ef 0x4c23fe10 0x683dd537 0x926a1f9f 0x50622505 0x594e2fed 0xdbaee8eb | 0x0e6c1d2c 0xaceb0bf4 0x634bf280 0x25ce7e0a 0xa5049f41 0xf0668805 0x53cb1400 | 0x8a8c7a84 0xac92331d 0x0f0c1596 0x933bc43c 0x0596290d 0x7c4fb023 0xae3848b4 | 0x34d8a813 0x811de5a3 0x4e709b1c 0x7ddc3619 0x28c4fe51 0x84d17c7d 0x0a2dc5de | 0x646e0cc3 0xd2f2c7cf 0xa899fab9 0xdfb15539 0xfeb74513 0x20fbd2a1 0x6c8d3670}}
        3: {a0: 0x3a70, tiles: {T#1: U32 valid=61x19 repeat | 0xda83eda4 0x51252006 0xc973c377 0x67ae643b 0xf8034bc0 0x7431f5f7 0xa7b375ab | 0x1e5072da 0x10fc1e4b 0xdfec55df 0x1989b995 0x70235d3c 0xacf1bca7 0xbf2664ee | 0xbfc1e632 0x8f0f0966 0x958b4dab 0x3e14b1ab 0x6b9dc820 0x8e9c9be7 0xeb0d0d68 | 0x4c470244 0x5a772d6d 0x87952765 0x57a95ee7 0x69653f52 0xf911eee7 0x25d97739 | 0xfa5bb121 0xa1209474 0xfff21eb1 0x2c038b1c 0xd7751948 0xb950bb0a 0x593adff9}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x404: ((5fbd7526897b1496 a5a5a5a520329fe5 907447d35a9b5102 a5a5a5a5)*2 5fbd7526897b1496 a5a5a5a520329fe5 907447d37f3598fb (32d281ffa5a5a5a5 4106400e244c8338 a5a5a5a5a5a5a5a5 7f3598fb)*2 32d281ffa5a5a5a5 4106400e244c8338 (0d108588a5a5a5a5 95168c16b329f311 a5a5a5a50e07388e a5a5a5a5)*2 0d108588a5a5a5a5 95168c16b329f311 a5a5a5a5eab69704 (31d5336ba5a5a5a5 a9c3fce7a5a5a5a5 a5a5a5a59bdf63a8 eab69704)*2 31d5336ba5a5a5a5 a9c3fce7a5a5a5a5 (23fb2a079f218caf b880e68e94d9e813 a5a5a5a5f87bd9e5 ec564d14)*2 23fb2a079f218caf b880e68e94d9e813 a5a5a5a5)*12 (5fbd7526897b1496 a5a5a5a520329fe5 907447d35a9b5102 a5a5a5a5)*2 5fbd7526897b1496 a5a5a5a520329fe5 907447d3a5a5a5a5 ((a5a5a5a58f982ebb 68f84d00a5a5a5a5 5eee7134e2fcefd9 70bdcfde)*2 a5a5a5a58f982ebb 68f84d00a5a5a5a5 5eee7134e2fcefd9 (c213933fe27dd1fe a5a5a5a5b6f29c37 e6c1034ba5a5a5a5 a5a5a5a5)*2 c213933fe27dd1fe a5a5a5a5b6f29c37 e6c1034b9c3502b6 (a5a5a5a563213de4 3a801fdda5a5a5a5 e18c81cca5a5a5a5 9c3502b6)*2 a5a5a5a563213de4 3a801fdda5a5a5a5 (97d101a5794b6961 a5a5a5a53517ad57 a5a5a5a5a5a5a5a5 fb8fb23b)*2 97d101a5794b6961 a5a5a5a53517ad57 a5a5a5a58365d431 (48c6b0ae1a5a0dea ff900bcaa5a5a5a5 96933f4a8bf15e85 8365d431)*2 48c6b0ae1a5a0dea ff900bca)*12 (a5a5a5a58f982ebb 68f84d00a5a5a5a5 5eee7134e2fcefd9 70bdcfde)*2 a5a5a5a58f982ebb 68f84d00a5a5a5a5 5eee7134e2fcefd9 a5a5a5a5a5a5a5a5 ((052562509f1f6a92 a5a5a5a510fe234c ef085933ebe8aedb a5a5a5a5)*2 052562509f1f6a92 a5a5a5a510fe234c ef0859331345b7fe (3955b1dfa5a5a5a5 cfc7f2d2c30c6e64 a5a5a5a5a5a5a5a5 1345b7fe)*2 3955b1dfa5a5a5a5 cfc7f2d2c30c6e64 (51fec428a5a5a5a5 1c9b704ea3e51d81 a5a5a5a5dec52d0a a5a5a5a5)*2 51fec428a5a5a5a5 1c9b704ea3e51d81 a5a5a5a50d299605 (3cc43b93a5a5a5a5 1d3392aca5a5a5a5 a5a5a5a523b04f7c 0d299605)*2 3cc43b93a5a5a5a5 1d3392aca5a5a5a5 (419f04a50a7ece25 80f24b63f40bebac a5a5a5a50014cb53 058866f0)*2 419f04a50a7ece25 80f24b63f40bebac a5a5a5a5)*12 (052562509f1f6a92 a5a5a5a510fe234c ef085933ebe8aedb a5a5a5a5)*2 052562509f1f6a92 a5a5a5a510fe234c ef085933a5a5a5a5 ((a5a5a5a5c04b03f8 3b64ae67a5a5a5a5 06202551a4ed83da ab75b3a7)*2 a5a5a5a5c04b03f8 3b64ae67a5a5a5a5 06202551a4ed83da (481975d71c8b032c a5a5a5a5749420a1 21b15bfaa5a5a5a5 a5a5a5a5)*2 481975d71c8b032c a5a5a5a5749420a1 21b15bfa523f6569 (a5a5a5a565279587 6d2d775aa5a5a5a5 3977d925a5a5a5a5 523f6569)*2 a5a5a5a565279587 6d2d775aa5a5a5a5 (20c89d6babb1143e a5a5a5a566090f8f a5a5a5a5a5a5a5a5 e79b9c8e)*2 20c89d6babb1143e a5a5a5a566090f8f a5a5a5a53c5d2370 (95b98919df55ecdf 4b1efc10a5a5a5a5 ee6426bfa7bcf1ac 3c5d2370)*2 95b98919df55ecdf 4b1efc10)*12 (a5a5a5a5c04b03f8 3b64ae67a5a5a5a5 06202551a4ed83da ab75b3a7)*2 a5a5a5a5c04b03f8 3b64ae67a5a5a5a5 06202551a4ed83da}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x43e}
  cases:
  - name: FP64 in RowMajor
    given:
      a0: 0x488
      memory: {0x480: (a5)*80}
      tiles:
        T#1: FP64 | -0 5e-324 -inf | snan 0xfff8000000000001 inf
        U#1: U32 | 8 16 48 | 56 32 0
        M#1: PRED shape=2x4 | 0 1 1 | 1 0 1
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x488: 000000000000f07f, 0x498: 0100000000000000, 0x4b8: 000000000000f0ff 010000000000f07f}}
  - name: FP32 in RowMajor
    given:
      a0: 0x46c
      memory: {0x468: (a5)*40}
      tiles:
        U#1: FP32 | -0 1e-45 -inf | snan 0xffc00001 inf
        M#1: U32 | 20 8 16 | 4 28 0
        N#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MSCATTER.MASK FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x46c: 0000807f0100807f 01000000, 0x480: 00000080}}
  - name: TF32 in RowMajor
    given:
      a0: 0x464
      memory: {0x460: (a5)*40}
      tiles:
        T#1: PRED shape=2x4 | 1 1 0 | 1 0 1
        M#1: TF32 | -0 1e-41 -inf | snan 0xffc02000 inf
        N#1: U32 | 0 24 4 | 28 8 12
    run: BSTART.MSCATTER.MASK TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x464: 00000080, 0x470: 0000807f, 0x47c: 002000000020807f}}
  - name: HF32 in RowMajor
    given:
      a0: 0x434
      memory: {0x430: (a5)*40}
      tiles:
        T#1: U32 | 16 28 12 | 4 8 0
        U#1: PRED shape=2x4 | 1 1 0 | 0 1 1
        N#1: HF32 | -0 6e-42 -inf | snan 0xffc01000 inf
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x434: 0000807fa5a5a5a5 0010c0ffa5a5a5a5 00000080, 0x450: 00100000}}
  - name: FP16 in RowMajor
    given:
      memory: {0x43e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: FP16 | -0 6e-8 -inf | snan 0xfe01 inf
        U#1: U32 | 6 12 8 | 14 2 4
        M#1: PRED shape=2x4 | 1 0 1 | 1 0 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x442: 007c008000fca5a5 a5a5017c}}
  - name: BF16 in RowMajor
    given:
      memory: {0x43e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: BF16 | -0 9e-41 -inf | snan 0xffc1 inf
        M#1: U32 | 10 12 14 | 2 4 8
        N#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x440: 817fa5a5a5a5807f 00800100}}
  - name: HiF8 in RowMajor
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: PRED shape=2x4 | 1 0 1 | 1 0 1
        M#1: HiF8 | nan 2e-7 -inf | nan nan inf
        N#1: U32 | 6 3 2 | 7 1 0
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x41f: 6fa5efa5a5a58080}}
  - name: E4M3 in RowMajor
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U32 | 6 7 4 | 2 0 5
        U#1: PRED shape=2x4 | 0 0 1 | 1 1 1
        N#1: E4M3 | 256 -0.5625 0x9a | 0x11 0xa2 0xa5
    run: BSTART.MSCATTER.MASK E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x411: a2a511a59a}}
  - name: E5M2 in RowMajor
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E5M2 | -0 2e-5 -inf | snan 0xff inf
        U#1: U32 | 3 0 4 | 1 7 6
        M#1: PRED shape=2x4 | 0 1 0 | 1 1 1
    run: BSTART.MSCATTER.MASK E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: 017da5a5a5a57cff}}
  - name: E3M2 in RowMajor
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: E3M2 | 14 -6 0.0625 | -3.5 7 -20
        M#1: U32 | 4 5 6 | 1 0 7
        N#1: PRED shape=2x4 | 0 1 0 | 1 1 1
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x401: 1733a5a5a536a53d}}
  - name: E2M3 in RowMajor
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: PRED shape=2x4 | 1 1 1 | 0 0 1
        M#1: E2M3 | -0.125 -6 -0 | -1.875 -3.5 0.25
        N#1: U32 | 6 1 3 | 4 2 0
    run: BSTART.MSCATTER.MASK E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x407: 023ca520a5a521}}
  - name: E8M0 in RowMajor
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: U32 | 5 3 0 | 4 1 6
        U#1: PRED shape=2x4 | 1 0 1 | 1 0 1
        N#1: E8M0 | 1.4e17 2097152 3e36 | 3e-33 8e31 1e21
    run: BSTART.MSCATTER.MASK E8M0; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: f8a5a5a513b8c5}}
  - name: S64 in RowMajor
    given:
      a0: 0x408
      memory: {0x400: (a5)*80}
      tiles:
        T#1: S64
         | 0x719bf2172ea58c5d 0x3643e851a481796f 0x70c8fe474fe93b83
         | 0x7e681850aa168014 0x2d6959aa6bff5194 0xe86eb3a28a2d39b3
        U#1: U32 | 40 32 48 | 0 56 16
        M#1: PRED shape=2x4 | 1 0 0 | 1 1 1
    run: BSTART.MSCATTER.MASK S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x408: 148016aa5018687e, 0x418: b3392d8aa2b36ee8, 0x430: 5d8ca52e17f29b71, 0x440: 9451ff6baa59692d}}
  - name: S32 in RowMajor
    given:
      a0: 0x414
      memory: {0x410: (a5)*36}
      tiles:
        U#1: S32
         | 0x6cfb3732 0xf95a78e9 0x03e20f8b
         | 0xaed3f465 0x9212985f 0x6ef5efb2
        M#1: U32 | 12 0 4 | 16 20 24
        N#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x414: e9785af98b0fe203 a5a5a5a53237fb6c, 0x42c: b2eff56e}}
  - name: S16 in RowMajor
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: PRED shape=2x4 | 0 1 1 | 1 0 1
        M#1: S16 | -2075 19623 -657 | -28458 2432 -21906
        N#1: U32 | 12 8 2 | 6 0 14
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41c: 6ffda5a5d690a74c a5a5a5a56eaa}}
  - name: S8 in RowMajor
    given: {a0: 0x40d, memory: {0x40c: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: U32 | 1 5 4 | 6 2 0, U#1: PRED shape=2x4 | 1 0 1 | 0 1 1, N#1: S8 | 52 67 16 | 11 73 -116}}
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40d: 8c3449a510}}
  - name: U64 in RowMajor
    given:
      a0: 0x4f8
      memory: {0x4f0: (a5)*80}
      tiles:
        T#1: U64
         | 0x1c0f3167712dfbe4 0xa6691cfd82a5b4c6 0xa6b402070fa500d9
         | 0x283518eb128dd91b 0x1ac603fa6172299b 0x1230980456416d98
        U#1: U32 | 56 40 16 | 0 24 32
        M#1: PRED shape=2x4 | 1 0 1 | 0 1 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x508: d900a50f0702b4a6 9b297261fa03c61a 986d415604983012, 0x530: e4fb2d7167310f1c}}
  - name: U32 in RowMajor
    given:
      a0: 0x454
      memory: {0x450: (a5)*40}
      tiles:
        U#1: U32
         | 0x948fd6a0 0x5320ddf5 0x4585888b
         | 0x80b4ac67 0x5900c993 0x048679fe
        M#1: U32 | 8 28 24 | 20 0 4
        N#1: PRED shape=2x4 | 0 0 1 | 1 1 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x454: 93c90059fe798604, 0x468: 67acb4808b888545}}
  - name: U16 in RowMajor
    given:
      a0: 0x43a
      memory: {0x43a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: PRED shape=2x4 | 1 1 1 | 0 0 1
        M#1: U16 | 19984 53159 53152 | 13437 13895 37175
        N#1: U32 | 8 4 12 | 14 6 2
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x43c: 3791a7cfa5a5104e a5a5a0cf}}
  - name: U8 in RowMajor
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U32 | 1 3 7 | 0 4 6, U#1: PRED shape=2x4 | 0 0 1 | 1 1 1, N#1: U8 | 232 192 250 | 48 182 133}}
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: 30a5a5a5b6a585fa}}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1000
    given:
      a0: 0x47c
      memory: {0x47c: (a5)*44}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0xa658b1ab 0x4df510a9
         | 0x952d7d5b 0xaba48b1d
         | 0x1a5e3ced 0x1beb722f
         | 0x3218d2b8 0x2ad6a124
        U#1: U32 pe_mask=1000 | 8 36 | 12 16 | 20 24 | 4 28
        M#1: PRED shape=4x2 pe_mask=1000 | 1 0 | 0 1 | 1 0 | 1 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x480: b8d21832abb158a6 a5a5a5a51d8ba4ab ed3c5e1aa5a5a5a5 24a1d62a}}
  - name: local, mask 0100
    given:
      a0: 0x404
      memory: {0x400: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0x6c8a0557 0x2f900c56
         | 0xa01af8fd 0x03876fee
         | 0x4f5a873f 0x77b93bc8
         | 0x2153a432 0x4538611d
        U#1: U32 pe_mask=0100 | 20 24 | 36 12 | 8 28 | 4 0
        M#1: PRED shape=4x2 pe_mask=0100 | 0 1 | 1 1 | 0 1 | 0 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x404: 1d613845, 0x410: ee6f8703, 0x41c: 560c902fc83bb977 a5a5a5a5fdf81aa0}}
  - name: local, mask 0010
    given:
      a0: 0x44c
      memory: {0x448: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0x44e361b7 0xf2ada9bf
         | 0x727524c9 0xe66b7ad7
         | 0xc1ee4246 0x06a8dc14
         | 0xfebc7066 0xeb7fb132
        U#1: U32 pe_mask=0010 | 4 24 | 32 8 | 36 12 | 0 20
        M#1: PRED shape=4x2 pe_mask=0010 | 0 1 | 1 0 | 1 1 | 0 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x458: 14dca806a5a5a5a5 32b17febbfa9adf2 a5a5a5a5c9247572 4642eec1}}
  - name: local, mask 0001
    given:
      a0: 0x424
      memory: {0x420: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0x48a859b6 0xaf085e49
         | 0x4674032d 0xcd222251
         | 0x24bbdf95 0xdfaee6b6
         | 0x5891d928 0x03eed62b
        U#1: U32 pe_mask=0001 | 24 36 | 8 12 | 28 32 | 4 0
        M#1: PRED shape=4x2 pe_mask=0001 | 0 1 | 0 0 | 1 1 | 1 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x424: 2bd6ee0328d99158, 0x440: 95dfbb24b6e6aedf 495e08af}}
  - name: local, mask 1100
    given:
      a0: 0x46c
      memory: {0x468: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0xcbedc60e 0x444bac5a
         | 0xa01a4a0d 0xf3a52048
         | 0x675c6422 0x3dac9dcb
         | 0x2a0f3ab9 0x3be624c9
        U#1: U32 pe_mask=1100 | 36 4 | 20 32 | 16 8 | 28 0
        M#1: PRED shape=4x2 pe_mask=1100 | 0 1 | 1 0 | 1 1 | 0 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x46c: c924e63b5aac4b44 cb9dac3da5a5a5a5 22645c670d4a1aa0}}
  - name: local, mask 1110
    given:
      a0: 0x434
      memory: {0x430: (a5)*44}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0x6e528ba5 0x41bf2d0e
         | 0x5114fde0 0xfdb0edec
         | 0x5f158d2b 0x57099ce6
         | 0x33a9543e 0x6aaf52bf
        U#1: U32 pe_mask=1110 | 20 16 | 8 24 | 32 4 | 0 28
        M#1: PRED shape=4x2 pe_mask=1110 | 1 0 | 1 0 | 1 1 | 0 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x438: e69c0957e0fd1451, 0x449: 8b526ea5a5a5a5bf 52af6a2b8d155f}}
  - name: local, mask 1111
    given:
      a0: 0x45c
      memory: {0x458: (a5)*48}
      tiles:
        T#1: U32 shape=4x8
         | 0x760d1019 0xde4937c0
         | 0x07f46f05 0x641e8168
         | 1020646 0x312d0c8d
         | 0xad6d2a85 0xa3307d29
        U#1: U32 | 8 36 | 12 32 | 20 0 | 16 4
        M#1: PRED shape=4x2 | 0 1 | 1 1 | 1 0 | 0 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x460: 297d30a3a5a5a5a5 056ff407a5a5a5a5 e6920f00, 0x47c: 68811e64c03749de}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  given: {tiles: {T#1: FP16 | snan, U#1: S64 | -8 8, M#1: PRED shape=1x2 | 1 1}}
  expect: {memory: {0x440: 017c}}
  cases:
  - name: S64, the greatest indices, of U8
    given: {a0: 0x8000000000000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 200 70, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
    expect: {memory: {0x43f: 46c8}}
  - name: S64, the least indices, of U8
    given: {a0: 0x800000000000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 49 31, U#1: S64 | 0x8000000000000001 0x8000000000000002}}
    expect: {memory: {0x440: 311f}}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 106 43}}
    expect: {memory: {0x408: 6a, 0x418: 2b}}
  - name: S64, the greatest indices, of FP16
    given: {a0: 0x8000000000000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -2558, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
    run: &run2 BSTART.MSCATTER.MASK FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: ffe8017c}}
  - name: S64, the least indices, of FP16
    given: {a0: 0x800000000000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 177.25, U#1: S64 | 0x8000000000000001 0x8000000000000003}}
    run: *run2
    expect: {memory: {0x440: 017c8a59}}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0xa94c}}
    run: *run2
    expect: {memory: {0x408: 017c, 0x418: 4ca9}}
  - name: S64, the greatest indices, of FP32
    given:
      a0: 0x8000000000000441
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: FP32 | snan 0x8ae15c41
        U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb
    run: &run3 BSTART.MSCATTER.MASK FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 415ce18a0100807f}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: FP32 | snan 0x773c8a83
        U#1: S64 | 0x8000000000000001 0x8000000000000005
    run: *run3
    expect: {memory: {0x440: 0100807f838a3c77}}
  - name: S64, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x181b8893}}
    run: *run3
    expect: {memory: {0x408: 0100807f, 0x418: 93881b18}}
  - name: S64, the greatest indices, of U64
    given: {a0: 0x8000000000000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x889270c9328dbd84 0xbf901f6845b9367c, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7}}
    run: &run4 BSTART.MSCATTER.MASK U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: 7c36b945681f90bf 84bd8d32c9709288}}
  - name: S64, the least indices, of U64
    given: {a0: 0x800000000000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xa1dc5f277a5f4d9b 0x8efebb901a2839d3, U#1: S64 | 0x8000000000000001 0x8000000000000009}}
    run: *run4
    expect: {memory: {0x440: 9b4d5f7a275fdca1 d339281a90bbfe8e}}
  - name: S64, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x2aa2dada9c2e5e6d 0xcfa6d39d1529614e}}
    run: *run4
    expect: {memory: {0x408: 6d5e2e9cdadaa22a, 0x418: 4e6129159dd3a6cf}}
  - name: S32, the greatest indices, of U8
    given: {a0: 0xffffffff80000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 99 101, U#1: S32 | 0x7fffffff 0x7ffffffe}}
    expect: {memory: {0x43f: 6563}}
  - name: S32, the least indices, of U8
    given: {a0: 0x8000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 47 18, U#1: S32 | 0x80000001 0x80000002}}
    expect: {memory: {0x440: 2f12}}
  - name: S32, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 46 133, U#1: S32 | -8 8}}
    expect: {memory: {0x408: 2e, 0x418: 85}}
  - name: S32, the greatest indices, of FP16
    given: {a0: 0xffffffff80000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x98a0, U#1: S32 | 0x7fffffff 0x7ffffffd}}
    run: *run2
    expect: {memory: {0x43e: a098017c}}
  - name: S32, the least indices, of FP16
    given: {a0: 0x8000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -0.4915, U#1: S32 | 0x80000001 0x80000003}}
    run: *run2
    expect: {memory: {0x440: 017cddb7}}
  - name: S32, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x9952, U#1: S32 | -8 8}}
    run: *run2
    expect: {memory: {0x408: 017c, 0x418: 5299}}
  - name: S32, the greatest indices, of FP32
    given: {a0: 0xffffffff80000441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xe1cb2df4, U#1: S32 | 0x7fffffff 0x7ffffffb}}
    run: *run3
    expect: {memory: {0x43c: f42dcbe10100807f}}
  - name: S32, the least indices, of FP32
    given: {a0: 0x8000043f, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xa8604c77, U#1: S32 | 0x80000001 0x80000005}}
    run: *run3
    expect: {memory: {0x440: 0100807f774c60a8}}
  - name: S32, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0xd3f8f849, U#1: S32 | -8 8}}
    run: *run3
    expect: {memory: {0x408: 0100807f, 0x418: 49f8f8d3}}
  - name: S32, the greatest indices, of U64
    given: {a0: 0xffffffff80000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x71c5b960d7c65bff 0xfbff605b3f4012af, U#1: S32 | 0x7fffffff 0x7ffffff7}}
    run: *run4
    expect: {memory: {0x438: af12403f5b60fffb ff5bc6d760b9c571}}
  - name: S32, the least indices, of U64
    given: {a0: 0x8000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x10c5ab9edb47567f 0x5b7257dc67aee13d, U#1: S32 | 0x80000001 0x80000009}}
    run: *run4
    expect: {memory: {0x440: 7f5647db9eabc510 3de1ae67dc57725b}}
  - name: S32, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x57e32320dd85de48 0xfa8fc6be17237569, U#1: S32 | -8 8}}
    run: *run4
    expect: {memory: {0x408: 48de85dd2023e357, 0x418: 69752317bec68ffa}}
  - name: S16, the greatest indices, of U8
    given: {a0: 0xffffffffffff8441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 239 162, U#1: S16 | 32767 32766}}
    expect: {memory: {0x43f: a2ef}}
  - name: S16, the least indices, of U8
    given: {a0: 0x843f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 55 27, U#1: S16 | -32767 -32766}}
    expect: {memory: {0x440: 371b}}
  - name: S16, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 14 101, U#1: S16 | -8 8}}
    expect: {memory: {0x408: 0e, 0x418: 65}}
  - name: S16, the greatest indices, of FP16
    given: {a0: 0xffffffffffff8441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x0f5c, U#1: S16 | 32767 32765}}
    run: *run2
    expect: {memory: {0x43e: 5c0f017c}}
  - name: S16, the least indices, of FP16
    given: {a0: 0x843f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.6597, U#1: S16 | -32767 -32765}}
    run: *run2
    expect: {memory: {0x440: 017c4739}}
  - name: S16, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 1.626, U#1: S16 | -8 8}}
    run: *run2
    expect: {memory: {0x408: 017c, 0x418: 813e}}
  - name: S16, the greatest indices, of FP32
    given: {a0: 0xffffffffffff8441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xdd6e6273, U#1: S16 | 32767 32763}}
    run: *run3
    expect: {memory: {0x43c: 73626edd0100807f}}
  - name: S16, the least indices, of FP32
    given: {a0: 0x843f, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x95061783, U#1: S16 | -32767 -32763}}
    run: *run3
    expect: {memory: {0x440: 0100807f83170695}}
  - name: S16, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0xf6ca5f96, U#1: S16 | -8 8}}
    run: *run3
    expect: {memory: {0x408: 0100807f, 0x418: 965fcaf6}}
  - name: S16, the greatest indices, of U64
    given: {a0: 0xffffffffffff8441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x09ecf9e81870d638 0x8fe028af8c889cfa, U#1: S16 | 32767 32759}}
    run: *run4
    expect: {memory: {0x438: fa9c888caf28e08f 38d67018e8f9ec09}}
  - name: S16, the least indices, of U64
    given: {a0: 0x843f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xb258b5fd0c209acc 0x26a4f59e61c0a575, U#1: S16 | -32767 -32759}}
    run: *run4
    expect: {memory: {0x440: cc9a200cfdb558b2 75a5c0619ef5a426}}
  - name: S16, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x82c9fd4796d04f7e 0xf173b2c5f249c263, U#1: S16 | -8 8}}
    run: *run4
    expect: {memory: {0x408: 7e4fd09647fdc982, 0x418: 63c249f2c5b273f1}}
  - name: S8, the greatest indices, of U8
    given: {a0: 0x3c1, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 137 158, U#1: S8 | 127 126}}
    expect: {memory: {0x43f: 9e89}}
  - name: S8, the least indices, of U8
    given: {a0: 0x4bf, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 181 19, U#1: S8 | -127 -126}}
    expect: {memory: {0x440: b513}}
  - name: S8, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 202 1, U#1: S8 | -8 8}}
    expect: {memory: {0x408: ca, 0x418: 01}}
  - name: S8, the greatest indices, of FP16
    given: {a0: 0x3c1, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 520.5, U#1: S8 | 127 125}}
    run: *run2
    expect: {memory: {0x43e: 1160017c}}
  - name: S8, the least indices, of FP16
    given: {a0: 0x4bf, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.3994, U#1: S8 | -127 -125}}
    run: *run2
    expect: {memory: {0x440: 017c6436}}
  - name: S8, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 690, U#1: S8 | -8 8}}
    run: *run2
    expect: {memory: {0x408: 017c, 0x418: 6461}}
  - name: S8, the greatest indices, of FP32
    given: {a0: 0x3c1, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xa0549d92, U#1: S8 | 127 123}}
    run: *run3
    expect: {memory: {0x43c: 929d54a00100807f}}
  - name: S8, the least indices, of FP32
    given: {a0: 0x4bf, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x03dbc5f2, U#1: S8 | -127 -123}}
    run: *run3
    expect: {memory: {0x440: 0100807ff2c5db03}}
  - name: S8, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x03cf2dbf, U#1: S8 | -8 8}}
    run: *run3
    expect: {memory: {0x408: 0100807f, 0x418: bf2dcf03}}
  - name: S8, the greatest indices, of U64
    given: {a0: 0x3c1, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x3b32eacde5608213 0x915807357f46c88b, U#1: S8 | 127 119}}
    run: *run4
    expect: {memory: {0x438: 8bc8467f35075891 138260e5cdea323b}}
  - name: S8, the least indices, of U64
    given: {a0: 0x4bf, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x4d8f80d6d3a7d726 0xda504518110996c4, U#1: S8 | -127 -119}}
    run: *run4
    expect: {memory: {0x440: 26d7a7d3d6808f4d c4960911184550da}}
  - name: S8, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x378396e0c5111806 0xbb3413e5d6cdea53, U#1: S8 | -8 8}}
    run: *run4
    expect: {memory: {0x408: 061811c5e0968337, 0x418: 53eacdd6e51334bb}}
  - name: S4X2, the greatest indices, of U8
    given: {a0: 0x439, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 134, U#1: S4X2 | 7, M#1: PRED shape=1x1 | 1}}
    run: &run5 BSTART.MSCATTER.MASK U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x440: 86}}
  - name: S4X2, the least indices, of U8
    given: {a0: 0x447, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 181, U#1: S4X2 | -7, M#1: PRED shape=1x1 | 1}}
    run: *run5
    expect: {memory: {0x440: b5}}
  - name: S4X2, the greatest indices, of FP16
    given: {a0: 0x439, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: S4X2 | 7, M#1: PRED shape=1x1 | 1}}
    run: &run6 BSTART.MSCATTER.MASK FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: S4X2, the least indices, of FP16
    given: {a0: 0x447, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: S4X2 | -7, M#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: S4X2, the greatest indices, of FP32
    given: {a0: 0x439, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: S4X2 | 7, M#1: PRED shape=1x1 | 1}}
    run: &run7 BSTART.MSCATTER.MASK FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x440: 0100807f}}
  - name: S4X2, the least indices, of FP32
    given: {a0: 0x447, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: S4X2 | -7, M#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {memory: {0x440: 0100807f}}
  - name: S4X2, the greatest indices, of U64
    given: {a0: 0x439, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0x75b5adefa18ec04e, U#1: S4X2 | 7, M#1: PRED shape=1x1 | 1}}
    run: &run8 BSTART.MSCATTER.MASK U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x440: 4ec08ea1efadb575}}
  - name: S4X2, the least indices, of U64
    given: {a0: 0x447, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0x4919a2a60f47a28b, U#1: S4X2 | -7, M#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {memory: {0x440: 8ba2470fa6a21949}}
  - name: U64, the greatest indices, of U8
    given: {a0: 0x441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 225 113, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffe}}
    expect: {memory: {0x43f: 71e1}}
  - name: U64, the least indices, of U8
    given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 41 151, U#1: U64 | 1 2}}
    expect: {memory: {0x440: 2997}}
  - name: U64, the greatest indices, of FP16
    given: {a0: 0x441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 622.5, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffd}}
    run: *run2
    expect: {memory: {0x43e: dd60017c}}
  - name: U64, the least indices, of FP16
    given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0xc846, U#1: U64 | 1 3}}
    run: *run2
    expect: {memory: {0x440: 017c46c8}}
  - name: U64, the greatest indices, of FP32
    given: {a0: 0x441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xe294a081, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffb}}
    run: *run3
    expect: {memory: {0x43c: 81a094e20100807f}}
  - name: U64, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x13e76551, U#1: U64 | 1 5}}
    run: *run3
    expect: {memory: {0x440: 0100807f5165e713}}
  - name: U64, the greatest indices, of U64
    given: {a0: 0x441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x6d0b5f43650edd8c 0x8221f567629ef2e7, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffff7}}
    run: *run4
    expect: {memory: {0x438: e7f29e6267f52182 8cdd0e65435f0b6d}}
  - name: U64, the least indices, of U64
    given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xc92c84d8bc5db953 0x48406b01159ca1a2, U#1: U64 | 1 9}}
    run: *run4
    expect: {memory: {0x440: 53b95dbcd8842cc9 a2a19c15016b4048}}
  - name: U32, the greatest indices, of U8
    given: {a0: 0xffffffff00000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 49 79, U#1: U32 | 0xffffffff 0xfffffffe}}
    expect: {memory: {0x43f: 4f31}}
  - name: U32, the least indices, of U8
    given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 56 205, U#1: U32 | 1 2}}
    expect: {memory: {0x440: 38cd}}
  - name: U32, the greatest indices, of FP16
    given: {a0: 0xffffffff00000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 35.25, U#1: U32 | 0xffffffff 0xfffffffd}}
    run: *run2
    expect: {memory: {0x43e: 6850017c}}
  - name: U32, the least indices, of FP16
    given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 12432, U#1: U32 | 1 3}}
    run: *run2
    expect: {memory: {0x440: 017c1272}}
  - name: U32, the greatest indices, of FP32
    given: {a0: 0xffffffff00000441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x1d4e6d98, U#1: U32 | 0xffffffff 0xfffffffb}}
    run: *run3
    expect: {memory: {0x43c: 986d4e1d0100807f}}
  - name: U32, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x243334a3, U#1: U32 | 1 5}}
    run: *run3
    expect: {memory: {0x440: 0100807fa3343324}}
  - name: U32, the greatest indices, of U64
    given: {a0: 0xffffffff00000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x887d311a4ed1ceb4 0xe2a5ca114b7b3ebc, U#1: U32 | 0xffffffff 0xfffffff7}}
    run: *run4
    expect: {memory: {0x438: bc3e7b4b11caa5e2 b4ced14e1a317d88}}
  - name: U32, the least indices, of U64
    given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xae729b5031e4e6cc 0x1ea24f51ebcdb647, U#1: U32 | 1 9}}
    run: *run4
    expect: {memory: {0x440: cce6e431509b72ae 47b6cdeb514fa21e}}
  - name: U16, the greatest indices, of U8
    given: {a0: 0xffffffffffff0441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 254 163, U#1: U16 | 65535 65534}}
    expect: {memory: {0x43f: a3fe}}
  - name: U16, the least indices, of U8
    given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 87 39, U#1: U16 | 1 2}}
    expect: {memory: {0x440: 5727}}
  - name: U16, the greatest indices, of FP16
    given: {a0: 0xffffffffffff0441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -72.25, U#1: U16 | 65535 65533}}
    run: *run2
    expect: {memory: {0x43e: 84d4017c}}
  - name: U16, the least indices, of FP16
    given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.0551, U#1: U16 | 1 3}}
    run: *run2
    expect: {memory: {0x440: 017c0e2b}}
  - name: U16, the greatest indices, of FP32
    given: {a0: 0xffffffffffff0441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x8acab323, U#1: U16 | 65535 65531}}
    run: *run3
    expect: {memory: {0x43c: 23b3ca8a0100807f}}
  - name: U16, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x577bd828, U#1: U16 | 1 5}}
    run: *run3
    expect: {memory: {0x440: 0100807f28d87b57}}
  - name: U16, the greatest indices, of U64
    given: {a0: 0xffffffffffff0441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x5820e949e7be02f2 0x0cf1b8ee56461ac3, U#1: U16 | 65535 65527}}
    run: *run4
    expect: {memory: {0x438: c31a4656eeb8f10c f202bee749e92058}}
  - name: U16, the least indices, of U64
    given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x5b4a1f2ec7b02f70 0x7369725146eeb2ff, U#1: U16 | 1 9}}
    run: *run4
    expect: {memory: {0x440: 702fb0c72e1f4a5b ffb2ee4651726973}}
  - name: U8, the greatest indices, of U8
    given: {a0: 0x341, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 53 149, U#1: U8 | 255 254}}
    expect: {memory: {0x43f: 9535}}
  - name: U8, the least indices, of U8
    given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 4 194, U#1: U8 | 1 2}}
    expect: {memory: {0x440: 04c2}}
  - name: U8, the greatest indices, of FP16
    given: {a0: 0x341, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x107c, U#1: U8 | 255 253}}
    run: *run2
    expect: {memory: {0x43e: 7c10017c}}
  - name: U8, the least indices, of FP16
    given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -1.408, U#1: U8 | 1 3}}
    run: *run2
    expect: {memory: {0x440: 017ca2bd}}
  - name: U8, the greatest indices, of FP32
    given: {a0: 0x341, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x4c87c7ea, U#1: U8 | 255 251}}
    run: *run3
    expect: {memory: {0x43c: eac7874c0100807f}}
  - name: U8, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x3f5dfff3, U#1: U8 | 1 5}}
    run: *run3
    expect: {memory: {0x440: 0100807ff3ff5d3f}}
  - name: U8, the greatest indices, of U64
    given: {a0: 0x341, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x5709e10ca47a79d7 0x678a476550499b4d, U#1: U8 | 255 247}}
    run: *run4
    expect: {memory: {0x438: 4d9b495065478a67 d7797aa40ce10957}}
  - name: U8, the least indices, of U64
    given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x0c999faac794ddb3 0xf4ef8c1ed36b4e5b, U#1: U8 | 1 9}}
    run: *run4
    expect: {memory: {0x440: b3dd94c7aa9f990c 5b4e6bd31e8ceff4}}
  - name: U4X2, the greatest indices, of U8
    given: {a0: 0x431, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 178, U#1: U4X2 | 15, M#1: PRED shape=1x1 | 1}}
    run: *run5
    expect: {memory: {0x440: b2}}
  - name: U4X2, the least indices, of U8
    given: {memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 39, U#1: U4X2 | 1, M#1: PRED shape=1x1 | 1}}
    run: *run5
    expect: {memory: {0x440: 27}}
  - name: U4X2, the greatest indices, of FP16
    given: {a0: 0x431, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: U4X2 | 15, M#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: U4X2, the least indices, of FP16
    given: {memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: U4X2 | 1, M#1: PRED shape=1x1 | 1}}
    run: *run6
  - name: U4X2, the greatest indices, of FP32
    given: {a0: 0x431, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: U4X2 | 15, M#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {memory: {0x440: 0100807f}}
  - name: U4X2, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: U4X2 | 1, M#1: PRED shape=1x1 | 1}}
    run: *run7
    expect: {memory: {0x440: 0100807f}}
  - name: U4X2, the greatest indices, of U64
    given: {a0: 0x431, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0xdc800fd67c356888, U#1: U4X2 | 15, M#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {memory: {0x440: 8868357cd60f80dc}}
  - name: U4X2, the least indices, of U64
    given: {memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0xfc51456efee46990, U#1: U4X2 | 1, M#1: PRED shape=1x1 | 1}}
    run: *run8
    expect: {memory: {0x440: 9069e4fe6e4551fc}}
  - name: S4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x409: a5a5a50000a5a5a5 a5a5000000a5a5a5}
      tiles:
        T#1: U8 | 135 139 115 6
        U#1: S4X2 shape=16x16 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _
        M#1: PRED shape=1x4 | 1*4
    run: &run9 BSTART.MSCATTER.MASK U8; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 8ba50000a506a587 a5000000a573}}
  - name: U4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x411: a5a5a50000a5a5a5 a5a5000000a5a5a5}
      tiles:
        T#1: U8 | 5 114 189 176
        U#1: U4X2 shape=16x16 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _
        M#1: PRED shape=1x4 | 1*4
    run: *run9
    expect: {memory: {0x412: 72a50000a5b0a505 a5000000a5bd}}
  - name: U64, an address above 32 bits
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x400, memory: {0x3fe: a5a5a5a5a5a5}, tiles: {T#1: U16 | 6055 56786, U#1: U64 | 0 0x0000000100000002}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: DataPage, address: 0x100000402}
