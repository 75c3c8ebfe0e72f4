id: AVS-TILE-MSCATTER-RULES-001
summary: "MSCATTER: crowded core, shapes, real sizes, separate pes, own operands, special values, kinds"
instruction: MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x42a}
run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {memory: {0x42a: 39002000a5a5a5a5 3a00f2ff13000700}}
cases:
- rule: What the instruction does not name stays as it is
  given: {memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S16 | 19 7 58 | 32 -14 57, U#1: U32 | 12 14 8 | 2 10 0}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x46942055ccd3af93, GLOBAL_PTR: 0x6c0807b9ea4d5746}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6772be911b2293d7, ETEMP_ACR0: 0x13c7452cb445a74b, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x43a}
  cases:
  - name: one element, in BF16
    given: {a0: 0x41e, memory: {0x41e: a5a5a5a5a5a5}, tiles: {T#1: BF16 shape=16x16 layout=NZ pe_mask=1110 | 3, U#1: U32 shape=16x8 layout=NZ pe_mask=1110 | 2}}
    run: BSTART.MSCATTER BF16; B.DATR ND2NZ, Zero; C.B.DIMI 1, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x420: 4040}}
  - name: one row, in S16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: S16 layout=ColumnMajor pe_mask=1100 | 26 -35 -53 16 -49 52
        U#1: U32 layout=ColumnMajor pe_mask=1100 | 8 4 0 10 14 2
    run: BSTART.MSCATTER S16; B.DATR ND2DN, Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x432: cbff3400ddffa5a5 1a001000a5a5cfff}}
  - name: past 16 columns, in FP16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*84}
      tiles:
        T#1: FP16 valid=2x19 repeat
         | 1.75 1.5 0.5 3.5 -1.75 3 -2.5
         | -3 1.25 0.75 1.25 3.5 -0.75 0.5
        U#1: U32
         | 20 46 32 56 0 62 8 66 40 38 74 50 34 64 6 44 18 10 12
         | 22 54 78 36 60 76 58 52 48 30 24 70 14 28 72 16 4 42 2
    run: BSTART.MSCATTER FP16; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 00bf0043003a003f 00c1004300bf00ba 003d0038003f00c2 003da5a50038003a 00380042003d0038 003e003d003e003e 003d00bf00c2003d 0043003800430042 00c1003fa5a50043 00c2004300ba003a}}
  - name: past 32 columns, in U16
    given:
      memory: {0x438: (a5)*136}
      tiles:
        T#1: U16 pe_mask=0100 valid=2x33 repeat | 59 16 25 35 51 17 39 | 31 50 30 37 3 5 33
        U#1: U32 pe_mask=0100 valid=2x33 cycle step=-2 | 130
    run: BSTART.MSCATTER U16; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x43a: (030025001e003200 1f0021000500)*4 030025001e003200 1f00330023001900 (10003b0027001100 330023001900)*4 10003b00}}
  - name: past 128 columns, in U16
    given:
      a0: 0x416
      memory: {0x414: (a5)*528}
      tiles:
        T#1: U16 layout=ColumnMajor pe_mask=0010 valid=2x131 repeat | 29 59 28 42 9 40 34 | 52 17 18 56 20 43 16
        U#1: U32 layout=ColumnMajor pe_mask=0010 valid=2x131 cycle step=-2 | 522
    run: BSTART.MSCATTER U16; B.DATR ND2DN, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x416: (1400380012001100 340010002b00)*18 1400380012001100 340009002a001c00 (3b001d0022002800 09002a001c00)*18 3b001d00}}
  - name: past 16 rows, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: (a5)*84}
      tiles:
        T#1: FP16 pe_mask=0001 valid=19x2 repeat | 1.5 -2 | 0.75 -1.25 | 2 -3 | -0.75 -3 | 1.5 -0.5
        U#1: U32 pe_mask=0001
         | 30 66
         | 20 54
         | 58 34
         | 32 6
         | 22 62
         | 8 44
         | 78 64
         | 10 2
         | 0 46
         | 24 50
         | 56 40
         | 36 16
         | 28 68
         | 12 42
         | 38 14
         | 52 76
         | 26 74
         | 18 72
         | 4 70
    run: BSTART.MSCATTER FP16; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40e: 00ba00c200ba00c2 003e004000ba00b8 00bd0040003a003e 003e003a0040003e 00ba00c2003a003e 00c000c200c000c2 a5a500b8003e00bd 003e0040a5a500b8 00bd00c000c200c2 00c200bd00c0003a}}
  - name: past 128 rows, in BF16
    given:
      a0: 0x402
      memory: {0x400: (a5)*528}
      tiles:
        T#1: BF16 pe_mask=1000 valid=131x2 repeat | -1.75 3.5 | 2 0.5 | -2 -3 | -0.75 -1.25 | 0.75 -1.5
        U#1: U32 pe_mask=1000 valid=131x2 cycle step=-2 | 522
    run: BSTART.MSCATTER BF16; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x402: (6040e0bfc0bf403f a0bf40bf40c000c0 003f0040)*26 6040e0bf}}
  - name: no padding, in S16
    given:
      memory: {0x438: (a5)*136}
      tiles:
        T#1: S16 shape=16x16 layout=NZ valid=16x4 repeat
         | 11 -3 6 -13
         | 31 42 4 -20
         | 17 5 -12 -19
         | 36 57 -7 27
         | -2 29 -55 -9
        U#1: U32 shape=16x8 layout=NZ
         | 38 112 66 6
         | 76 94 8 50
         | 88 58 98 92
         | 52 102 84 64
         | 36 110 124 44
         | 48 72 24 56
         | 70 60 108 20
         | 46 40 62 28
         | 34 80 26 90
         | 68 86 74 2
         | 14 128 118 122
         | 0 18 54 114
         | 30 78 82 12
         | 106 116 120 100
         | 130 42 104 10
         | 4 32 96 22
    run: BSTART.MSCATTER S16; B.DATR ND2NZ, Zero; C.B.DIMI 4, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: 1f00f7ff0b00f3ff 0400f7ffedff0b00 a5a52a00ecfff3ff 0600f9ffedff1100 fdff2400feff0b00 05001d00f7ff1100 0b00ecff24000400 f3ff05002a00f4ff 1b000600feff1f00 fdffc9ff1f000500 3900f4fff9ff1d00 11001b00edff2a00 0600f4ff1b003900 c9ff240004001d00 fdffecff39000600 f9fff3ffc9ffa5a5 fdfffeff}}
  - name: one element, in U64
    given: {a0: 0x4a8, memory: {0x4a8: (a5)*24}, tiles: {T#1: U64 layout=ColumnMajor pe_mask=0001 | 27, U#1: U32 layout=ColumnMajor pe_mask=0001 | 8}}
    run: BSTART.MSCATTER U64; B.DATR ND2DN, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x4b0: 1b00000000000000}}
  - name: past 8 columns, in FP64
    given:
      a0: 0x428
      memory: {0x428: (a5)*240}
      tiles:
        T#1: FP64 pe_mask=1100 valid=3x9 repeat
         | -2 0.75 1.5 3.5 -0.5 1.75 0.75
         | 1.25 -1.25 -2.5 -1.75 -1.25 1.5 -3.5
         | 1.75 -3 -3 -0.5 2.5 -2.5 2
        U#1: U32 pe_mask=1100
         | 160 168 80 64 224 96 176 112 128
         | 56 32 192 72 216 40 136 184 104
         | 48 120 88 8 144 200 16 24 152
    run: BSTART.MSCATTER FP64; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x430: 000000000000e0bf 0000000000000040 000000000000fc3f 000000000000f4bf 000000000000f83f 000000000000fc3f 000000000000f43f 0000000000000c40 000000000000fcbf 000000000000f83f 00000000000008c0 000000000000fc3f 000000000000f4bf 00000000000000c0 00000000000008c0 000000000000e83f 0000000000000cc0 0000000000000440 00000000000008c0 00000000000000c0 000000000000e83f 000000000000e83f 000000000000f43f 00000000000004c0 00000000000004c0, 0x500: 000000000000f4bf 000000000000e0bf}}
  - name: past 16 columns, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: (a5)*336}
      tiles:
        T#1: S64 pe_mask=0100 valid=2x19 repeat | -38 -51 13 -43 49 -5 18 | -27 12 -4 46 37 -40 50
        U#1: U32 pe_mask=0100
         | 160 40 248 56 168 200 80 144 48 32 136 240 184 280 256 224 104 272 72
         | 0 120 264 208 24 312 192 232 128 8 304 288 112 152 96 296 16 64 176
    run: BSTART.MSCATTER S64; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x4b8: e5ffffffffffffff fcffffffffffffff fcffffffffffffff 2500000000000000 0d00000000000000 cdffffffffffffff cdffffffffffffff d5ffffffffffffff 2e00000000000000 3100000000000000 1200000000000000 a5a5a5a5a5a5a5a5 e5ffffffffffffff 0d00000000000000 d8ffffffffffffff 0c00000000000000 0c00000000000000 d5ffffffffffffff daffffffffffffff 3200000000000000 daffffffffffffff 3100000000000000 2500000000000000 fbffffffffffffff 3200000000000000 fbffffffffffffff 2e00000000000000 a5a5a5a5a5a5a5a5 cdffffffffffffff e5ffffffffffffff 3100000000000000 0d00000000000000 daffffffffffffff fcffffffffffffff d5ffffffffffffff 1200000000000000 2500000000000000 0c00000000000000 2e00000000000000 d8ffffffffffffff}}
  - name: past 32 columns, in FP64
    given:
      a0: 0x438
      memory: {0x430: (a5)*544}
      tiles:
        T#1: FP64 pe_mask=1000 valid=2x33 repeat
         | -3.5 -1.5 -3 0.5 2.5 2.5 1.75
         | 0.75 -3.5 3 1.75 -0.5 0.75 2
        U#1: U32 pe_mask=1000 valid=2x33 cycle step=-8 | 520
    run: BSTART.MSCATTER FP64; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x438: (000000000000e0bf 000000000000fc3f 0000000000000840 0000000000000cc0 000000000000e83f 0000000000000040 000000000000e83f)*4 000000000000e0bf 000000000000fc3f 0000000000000840 0000000000000cc0 000000000000e83f (0000000000000440 000000000000e03f 00000000000008c0 000000000000f8bf 0000000000000cc0 000000000000fc3f 0000000000000440)*4 0000000000000440 000000000000e03f 00000000000008c0 000000000000f8bf 0000000000000cc0}}
  - name: past 128 columns, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: (a5)*1064}
      tiles:
        T#1: U64 pe_mask=1110 valid=1x131 repeat | 48 33 58 47 5 56 44
        U#1: U32 pe_mask=1110 valid=1x131 cycle step=-8 | 1040
    run: BSTART.MSCATTER U64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x4c8: (0500000000000000 2f00000000000000 3a00000000000000 2100000000000000 3000000000000000 2c00000000000000 3800000000000000)*18 0500000000000000 2f00000000000000 3a00000000000000 2100000000000000 3000000000000000}}
  - name: past 16 rows, in S64
    given:
      a0: 0x408
      memory: {0x400: (a5)*336}
      tiles:
        T#1: S64 layout=ColumnMajor pe_mask=0010 valid=19x2 repeat | 52 -41 | -15 31 | 16 3 | -26 -44 | -38 23
        U#1: U32 layout=ColumnMajor pe_mask=0010
         | 136 64
         | 312 272
         | 112 144
         | 176 216
         | 56 88
         | 208 16
         | 184 8
         | 304 248
         | 256 280
         | 264 48
         | 24 296
         | 104 288
         | 192 0
         | 32 160
         | 120 80
         | 168 40
         | 224 152
         | 232 96
         | 200 72
    run: BSTART.MSCATTER S64; B.DATR ND2DN, Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x408: 0300000000000000 1f00000000000000 d7ffffffffffffff 3400000000000000 e6ffffffffffffff d7ffffffffffffff 1700000000000000 daffffffffffffff d7ffffffffffffff d4ffffffffffffff 1700000000000000 1700000000000000 0300000000000000 f1ffffffffffffff 1000000000000000 daffffffffffffff a5a5a5a5a5a5a5a5 3400000000000000 0300000000000000 1f00000000000000 d4ffffffffffffff 3400000000000000 e6ffffffffffffff f1ffffffffffffff 1000000000000000 e6ffffffffffffff 3400000000000000 d4ffffffffffffff f1ffffffffffffff 1000000000000000 a5a5a5a5a5a5a5a5 0300000000000000 e6ffffffffffffff daffffffffffffff 1f00000000000000 d4ffffffffffffff 1f00000000000000 d7ffffffffffffff 1000000000000000 f1ffffffffffffff}}
  - name: past 128 rows, in FP64
    given:
      a0: 0x468
      memory: {0x460: (a5)*1064}
      tiles:
        T#1: FP64 pe_mask=0100 valid=131x1 repeat | 2.5 | -3 | -1.5 | 3.5 | -0.5
        U#1: U32 pe_mask=0100 valid=131x1 cycle step=-8 | 1040
    run: BSTART.MSCATTER FP64; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x468: (0000000000000440 000000000000e0bf 0000000000000c40 000000000000f8bf 00000000000008c0)*26 0000000000000440}}
  - name: no padding, in U64
    given:
      a0: 0x4b8
      memory: {0x4b0: (a5)*160}
      tiles:
        T#1: U64 shape=16x4 layout=ZN pe_mask=1000 | 36 50 45 28 | 48 34 3 49 | 59 8 30 24 | 2 15 5 42
        U#1: U32 shape=16x8 layout=ZN pe_mask=1000 | 80 48 128 96 | 24 8 88 0 | 64 56 40 16 | 72 120 32 136
    run: BSTART.MSCATTER U64; B.DATR ND2ZN, Zero; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x4b8: 3100000000000000 2200000000000000 1800000000000000 3000000000000000 0500000000000000 1e00000000000000 3200000000000000 0800000000000000 3b00000000000000 0200000000000000 2400000000000000 0300000000000000 1c00000000000000, 0x530: 0f00000000000000 2d00000000000000 2a00000000000000}}
  - name: one column, in E8M0
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E8M0 shape=16x32 layout=NZ | 0.5 | 1 | 2 | 1 | 2 | 0.5
        U#1: U32 shape=16x8 layout=NZ | 0 | 4 | 6 | 3 | 5 | 1
    run: BSTART.MSCATTER E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 1, 6, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: 7e7ea57f7f8080}}
  - name: past 8 columns, in E4M3
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*31}
      tiles:
        T#1: E4M3 shape=16x32 layout=ZN pe_mask=0001 valid=3x9 repeat
         | -1.5 -1.25 1.75 -1.75 3 0.5 0.75
         | -3 -0.75 1.75 3.5 -1.5 2 3.5
         | 0.5 2.5 -1.5 2 -2 -2.5 3.5
        U#1: U32 shape=16x16 layout=ZN pe_mask=0001
         | 11 16 4 15 28 14 1 12 19
         | 26 6 0 20 27 7 21 10 17
         | 9 23 3 5 18 13 25 22 2
    run: BSTART.MSCATTER E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 9, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x41b: 3e3442bc3e40b440 a530c4bcbcc230be bab4c0ba46463042 a546c4bc44}}
  - name: past 32 columns, in E3M2
    given:
      a0: 0x417
      memory: {0x416: (a5)*68}
      tiles:
        T#1: E3M2 layout=ColumnMajor pe_mask=1100 valid=2x33 repeat
         | 0.75 -3 1.5 -1.25 2 0.5 1.25
         | -2.5 0.5 3.5 3 1.5 2.5 -1.75
        U#1: U32 layout=ColumnMajor pe_mask=1100 valid=2x33 cycle step=-1 | 65
    run: BSTART.MSCATTER E3M2; B.DATR ND2DN, Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x417: (0e121308312f11)*4 0e12130831102d0e (320a0d08102d0e)*4 320a}}
  - name: past 64 columns, in E5M2
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*69}
      tiles:
        T#1: E5M2 pe_mask=1110 valid=1x67 repeat | 2 -3 1.25 -3.5 -1.5 0.75 -1.75
        U#1: U32 pe_mask=1110 valid=1x67 cycle step=-1 | 66
    run: BSTART.MSCATTER E5M2; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41f: (c33dc240bf3abe)*9 c33dc240}}
  - name: past 128 columns, in S8
    given:
      a0: 0x409
      memory: {0x408: (a5)*264}
      tiles:
        T#1: S8 pe_mask=0001 valid=2x131 repeat | -37 -33 -3 -32 -52 -6 -9 | -39 -30 38 -50 36 49 -57
        U#1: U32 pe_mask=0001 valid=2x131 cycle step=-1 | 261
    run: BSTART.MSCATTER S8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x409: (24ce26e2d9c731)*18 24ce26e2d9cce0fd (dfdbf7facce0fd)*18 dfdb}}
  - name: past 128 rows, in U8
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*264}
      tiles:
        T#1: U8 layout=ColumnMajor pe_mask=0010 valid=131x2 repeat | 32 34 | 46 14 | 35 45 | 7 52 | 31 19
        U#1: U32 layout=ColumnMajor pe_mask=0010 valid=131x2 cycle step=-1 | 261
    run: BSTART.MSCATTER U8; B.DATR ND2DN, Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x41b: (2220131f34072d23 0e2e)*26 2220}}
  - name: an odd shape in wide rows, in HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1: HiF8 shape=16x32 layout=NZ pe_mask=0100
         | -0.75 -1.25 3 -1.25 1.5
         | 2 -2.5 1.75 -0.5 -3.5
         | -1.75 -2 -1.5 -2.5 0.75
        U#1: U32 shape=16x8 layout=NZ pe_mask=0100 | 3 12 14 5 11 | 4 6 13 7 9 | 0 16 8 1 2
    run: BSTART.MSCATTER HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x41d: 8e921c9c108a9298 8c96a50c8a0e14a5 90}}
  - name: no padding, in E2M3
    given:
      a0: 0x403
      memory: {0x402: (a5)*130}
      tiles:
        T#1: E2M3 pe_mask=0010 valid=32x4 repeat
         | -2.5 -0.75 0.5 2.5
         | 1.5 -3 -1.75 1.25
         | 1.75 3 2.5 2
         | -2 -1.5 1.25 3.5
         | 3.5 -3 -1.25 -1.75
        U#1: U32 pe_mask=0010 valid=32x4 cycle step=-1 | 127
    run: BSTART.MSCATTER E2M3; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x403: (0a2e340c12042632 2e2a3416160a2c30 1012140e)*6 0a2e340c12042632}}
  - name: one row, in TF32
    given: {a0: 0x40c, memory: {0x40c: (a5)*36}, tiles: {T#1: TF32 | -2 -1.25 -1.5 3.5 -0.75 3, U#1: U32 | 24 8 4 20 28 16}}
    run: BSTART.MSCATTER TF32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x410: 0000c0bf0000a0bf a5a5a5a500004040 00006040000000c0 000040bf}}
  - name: one column, in S32
    given:
      a0: 0x434
      memory: {0x430: (a5)*40}
      tiles:
        T#1: S32 layout=ColumnMajor pe_mask=1100 | 2 | 43 | 18 | -7 | 38 | 2
        U#1: U32 layout=ColumnMajor pe_mask=1100 | 24 | 20 | 28 | 8 | 4 | 0
    run: BSTART.MSCATTER S32; B.DATR ND2DN, Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x434: 0200000026000000 f9ffffff, 0x448: 2b00000002000000 12000000}}
  - name: past 32 columns, in U32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*272}
      tiles:
        T#1: U32 pe_mask=1110 valid=2x33 repeat | 39 6 20 43 26 54 15 | 53 40 35 52 17 59 36
        U#1: U32 pe_mask=1110 valid=2x33 cycle step=-4 | 260
    run: BSTART.MSCATTER U32; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x47c: (1100000034000000 2300000028000000 3500000024000000 3b000000)*4 1100000034000000 2300000028000000 350000001a000000 (2b00000014000000 0600000027000000 0f00000036000000 1a000000)*4 2b00000014000000 0600000027000000}}
  - name: past 64 columns, in HF32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*276}
      tiles:
        T#1: HF32 pe_mask=1000 valid=1x67 repeat | 1.5 3.5 2.5 1.75 3 -0.5 -1.25
        U#1: U32 pe_mask=1000 valid=1x67 cycle step=-4 | 264
    run: BSTART.MSCATTER HF32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x42c: (0000e03f00002040 000060400000c03f 0000a0bf000000bf 00004040)*9 0000e03f00002040 000060400000c03f}}
  - name: past 128 columns, in FP32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*532}
      tiles:
        T#1: FP32 pe_mask=1100 valid=1x131 repeat | 0.75 1.75 -3.5 -2.5 -2 -1.25 -3
        U#1: U32 pe_mask=1100 valid=1x131 cycle step=-4 | 520
    run: BSTART.MSCATTER FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x45c: (000000c0000020c0 000060c00000e03f 0000403f000040c0 0000a0bf)*18 000000c0000020c0 000060c00000e03f 0000403f}}
  - name: past 128 rows, in S32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*532}
      tiles:
        T#1: S32 pe_mask=1110 valid=131x1 repeat | 13 | -19 | 22 | -42 | 4
        U#1: U32 pe_mask=1110 valid=131x1 cycle step=-4 | 520
    run: BSTART.MSCATTER S32; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x47c: (0d00000004000000 d6ffffff16000000 edffffff)*26 0d000000}}
  - name: an odd shape in wide rows, in U32
    given:
      a0: 0x454
      memory: {0x450: (a5)*76}
      tiles:
        T#1: U32 shape=4x32 | 6 3 21 39 42 | 49 32 43 33 7 | 37 29 59 5 14
        U#1: U32 | 20 52 8 60 24 | 4 44 64 32 0 | 40 36 28 12 48
    run: BSTART.MSCATTER U32; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x454: 0700000031000000 1500000005000000 a5a5a5a506000000 2a0000003b000000 210000001d000000 2500000020000000 0e00000003000000 a5a5a5a527000000 2b000000}}
  - name: no padding, in HF32
    given:
      a0: 0x444
      memory: {0x440: (a5)*144}
      tiles:
        T#1: HF32 layout=ColumnMajor pe_mask=0001 valid=8x4 repeat
         | -3.5 3 -1.25 -0.75
         | 2.5 2 0.5 -2.5
         | 1.75 0.75 -3 -3.5
         | -0.5 -0.5 -1.25 -1.5
         | -1.75 -3.5 -1.5 -2
        U#1: U32 layout=ColumnMajor pe_mask=0001
         | 40 108 12 92
         | 28 120 80 0
         | 52 8 32 104
         | 16 124 48 132
         | 76 68 64 72
         | 24 20 112 44
         | 60 56 84 100
         | 4 116 96 88
    run: BSTART.MSCATTER HF32; B.DATR ND2DN, Zero; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x444: 000020c00000e03f 0000403f0000a0bf 000000bf00004040 000060c000002040 000040c0a5a5a5a5 000060c0000040bf 0000a0bf0000e03f 0000004000002040 0000c0bf000060c0 000000c00000e0bf 0000003f0000003f 000060c0000040bf 000040c0000020c0 000060c000004040 0000a0bf0000403f 00000040000000bf a5a5a5a50000c0bf}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x419
      memory: {0x418: (a5)*2064}
      tiles:
        T#1: U8 valid=2x1031 repeat | 17 15 51 18 50 33 27 | 36 9 26 21 54 49 34
        U#1: U32 valid=2x1031 cycle step=-1 | 2061
    run: BSTART.MSCATTER U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: (0924223136151a)*147 09240f111b213212 (330f111b213212)*146 330f11}}
  - name: a long column, in U16
    given: {memory: {0x428: (a5)*2066}, tiles: {T#1: U16 valid=1031x1 repeat | 7 | 34 | 21 | 37 | 42, U#1: U32 valid=1031x1 cycle step=-2 | 2060}}
    run: BSTART.MSCATTER U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42a: (07002a0025001500 2200)*206 0700}}
  - name: a ragged block, in FP16
    given:
      a0: 0x40e
      memory_size: 8192
      memory: {0x40c: (a5)*3186}
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -3 0.75 -3 -2.5 3 3.5 -1.75
         | 0.5 0.75 -3.5 2 -1.25 -1.5 2.5
         | 0.75 -0.5 -1.25 1.25 -2.5 -2 0.75
         | 1.5 -3 1.25 -1.75 2 1.5 -1.5
         | 0.5 -1.75 2 -0.5 -3.5 3.5 2.5
        U#1: U32 valid=37x43 cycle step=-2 | 3180
    run: BSTART.MSCATTER FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: ((0038004100be00bd 004000c3003a)*6 003800c200bf0043 (004200c100c2003a 00c200bf0043)*5 004200c100c2003a 00c2003800410043 (00c300b8004000bf 003800410043)*5 00c300b8004000bf 0038003e00be003e (004000bf003d00c2 003e00be003e)*5 004000bf003d00c2 003e003a003a00c0 (00c1003d00bd00b8 003a003a00c0)*5 00c1003d00bd00b8 003a)*7 (0038004100be00bd 004000c3003a)*6 003800c200bf0043 (004200c100c2003a 00c200bf0043)*5 004200c100c2003a 00c2}}
  - name: a whole block, in FP32
    given:
      a0: 0x424
      memory_size: 16384
      memory: {0x420: (a5)*8200}
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2.5 1.25 0.75 -2 2 -1.25 1.25
         | -1.25 -1.75 -0.5 -1.5 -2.5 0.75 0.75
         | -0.75 0.5 -1.5 -2.5 1.75 3.5 3.5
         | -2.5 2 -3.5 -1.75 1.5 -1.75 0.5
         | 3*4 -1.5 3.5 -2
        U#1: U32 valid=16x128 cycle step=-4 | 8188
    run: BSTART.MSCATTER FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x424: ((0000a03f000020c0 0000a03f0000a0bf 00000040000000c0 0000403f)*18 0000a03f000020c0 (0000404000004040 000000c000006040 0000c0bf00004040 00004040)*18 0000404000004040 (00000040000020c0 0000003f0000e0bf 0000c03f0000e0bf 000060c0)*18 00000040000020c0 (0000003f000040bf 0000604000006040 0000e03f000020c0 0000c0bf)*18 0000003f000040bf (0000e0bf0000a0bf 0000403f0000403f 000020c00000c0bf 000000bf)*18 0000e0bf0000a0bf)*3 (0000a03f000020c0 0000a03f0000a0bf 00000040000000c0 0000403f)*18 0000a03f000020c0}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x42c
      memory_size: 65536
      memory: {0x428: (a5)*63508}
      tiles:
        T#1: S32 valid=127x125 repeat
         | 11 -35 53 25 -42 -20 -27
         | -41 36 -22 -30 -34 28 15
         | 6 4 -31 -9 -47 59 -48
         | -23 -45 51 13 14 -32 -56
         | 26 -57 40 49 -33 19 -10
        U#1: U32 valid=127x125 cycle step=-4 | 63496
    run: BSTART.MSCATTER S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42c: ((1c000000deffffff e2ffffffeaffffff 24000000d7ffffff 0f000000)*17 1c000000deffffff e2ffffffeaffffff 24000000d7ffffff (ecffffffd6ffffff 1900000035000000 ddffffff0b000000 e5ffffff)*17 ecffffffd6ffffff 1900000035000000 ddffffff0b000000 (13000000dfffffff 3100000028000000 c7ffffff1a000000 f6ffffff)*17 13000000dfffffff 3100000028000000 c7ffffff1a000000 (e0ffffff0e000000 0d00000033000000 d3ffffffe9ffffff c8ffffff)*17 e0ffffff0e000000 0d00000033000000 d3ffffffe9ffffff (3b000000d1ffffff f7ffffffe1ffffff 0400000006000000 d0ffffff)*17 3b000000d1ffffff f7ffffffe1ffffff 0400000006000000)*25 (1c000000deffffff e2ffffffeaffffff 24000000d7ffffff 0f000000)*17 1c000000deffffff e2ffffffeaffffff 24000000d7ffffff (ecffffffd6ffffff 1900000035000000 ddffffff0b000000 e5ffffff)*17 ecffffffd6ffffff 1900000035000000 ddffffff0b000000}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x422
      memory: {0x420: (a5)*80}
      tiles:
        T#1: S16 | 55 31 35 | -41 -34 29
        U#1: U32 | 2 8 6 | 14 4 0
      pes:
        1: {a0: 0x436, tiles: {T#1: S16 | -43 8 -36 | -40 -12 -16}}
        2: {a0: 0x44a, tiles: {T#1: S16 | 4 -40 -14 | -17 -24 58}}
        3: {a0: 0x45e, tiles: {T#1: S16 | -42 57 36 | -40 11 -22}}
    expect: {memory: {0x422: 1d003700deff2300 1f00a5a5a5a5d7ff a5a5a5a5f0ffd5ff f4ffdcff0800a5a5 a5a5d8ffa5a5a5a5 3a000400e8fff2ff d8ffa5a5a5a5efff a5a5a5a5eaffd6ff 0b0024003900a5a5 a5a5d8ff}}
  - name: one PE among four
    given:
      a0: 0x43e
      memory: {0x43e: (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 | -47 26 -50 | -57 -39 58
        U#1: U32 | 6 2 4 | 8 10 12
      pes:
        1: {a0: 0x450, tiles: {T#1: S16 | 4 -55 34 | -56 14 -25}}
        2: {a0: 0x462, tiles: {T#1: S16 | 43 41 58 | -44 3 -17}}
        3: {a0: 0x474, tiles: {T#1: S16 | 9 45 -3 | 15 -21 37}}
    run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x452: c9ff22000400c8ff 0e00e7ff}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x454}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*320}
      tiles:
        T#1: FP64
         | snan 0xa978a03e716a9e77 0x6bf5331a5125bd65
         | 0x23d292c1f55a0379 0x11978b7b65919bc5 0x0456c53bfc0e6597
        U#1: U32 | 56 0 40 | 48 8 24
      pes:
        1: {a0: 0x528, tiles: {T#1: FP64 | snan 0x5575d6eeddd16cad 0x3a12a9a6b6f331a4 | 0x79e02f438461ddcd 0xe4d87aabb680e10e 0x5a4dee52008f3f4b}}
        2: {a0: 0x578, tiles: {T#1: FP64 | snan 0xf0ebc4525da50536 0x63d3353b29025592 | 0x459bbb03c22ca2a6 0xe600e4e7569b93e7 0x634fd8e6f4e3819c}}
        3: {a0: 0x5c8, tiles: {T#1: FP64 | snan 0xe50c75fddb681885 0x0f5603acf3787786 | 0xf1685f218a35059a 0x77a5fc5c2da48c64 0xf1c71abf9875bcfd}}
    run: BSTART.MSCATTER FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4d8: 779e6a713ea078a9 c59b91657b8b9711, 0x4f0: 97650efc3bc55604, 0x500: 65bd25511a33f56b 79035af5c192d223 010000000000f07f, 0x528: ad6cd1ddeed67555 0ee180b6ab7ad8e4, 0x540: 4b3f8f0052ee4d5a, 0x550: a431f3b6a6a9123a cddd6184432fe079 010000000000f07f, 0x578: 3605a55d52c4ebf0 e7939b56e7e400e6, 0x590: 9c81e3f4e6d84f63, 0x5a0: 925502293b35d363 a6a22cc203bb9b45 010000000000f07f, 0x5c8: 851868dbfd750ce5 648ca42d5cfca577, 0x5e0: fdbc7598bf1ac7f1, 0x5f0: 867778f3ac03560f 9a05358a215f68f1 010000000000f07f}}
  - name: local, PEs apart, 2 rows of FP32
    given:
      memory: {0x450: (a5)*144}
      tiles:
        T#1: FP32 shape=16x8 layout=ZN
         | snan 0xe419f966 0xc9473a4e
         | 0x1ef68c09 0x07085e04 0xb65e9b7f
        U#1: U32 shape=16x8 layout=ZN | 24 16 0 | 20 12 8
      pes:
        1: {a0: 0x478, tiles: {T#1: FP32 shape=16x8 layout=ZN | snan 0x0715e853 0x04651b5a | 0x91bc3b72 0xdae68ba5 0x87b1cac2}}
        2: {a0: 0x49c, tiles: {T#1: FP32 shape=16x8 layout=ZN | snan 0x853911c0 0x36ad618b | 0xca3ff4b8 0x43b1f048 0xb16abeba}}
        3: {a0: 0x4c0, tiles: {T#1: FP32 shape=16x8 layout=ZN | snan 0x46eb79ef 0xccb1e6dc | 0x6f6b2a0a 0x9acdf85f 0xfb97ca37}}
    run: BSTART.MSCATTER FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x454: 4e3a47c9a5a5a5a5 7f9b5eb6045e0807 66f919e4098cf61e 0100807f, 0x478: 5a1b6504a5a5a5a5 c2cab187a58be6da 53e81507723bbc91 0100807f}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 0x424
      memory: {0x424: ((a5)*36 00000000)*3 (a5)*36}
      tiles:
        T#1: TF32 layout=ColumnMajor | snan 0x9f862000 0.4307 | 0x1b81e000 0xee940000 0x5dcee000
        U#1: U32 layout=ColumnMajor | 28 8 24 | 16 20 4
      pes:
        1: {a0: 0x44c, tiles: {T#1: TF32 layout=ColumnMajor | snan 0xf4a42000 0x9694a000 | 0xa3d08000 -1.948 0x326be000}}
        2: {a0: 0x474, tiles: {T#1: TF32 layout=ColumnMajor | snan 0x5dd06000 2.42e38 | 0x294d0000 0x878a0000 0x56726000}}
        3: {a0: 0x49c, tiles: {T#1: TF32 layout=ColumnMajor | snan 0x147ec000 6.32e11 | 0xc1c44000 4.1e15 0x8642a000}}
    run: BSTART.MSCATTER TF32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x428: 00e0ce5d0020869f a5a5a5a500e0811b 000094ee0080dc3e 0020807f, 0x450: 00e06b320020a4f4 a5a5a5a50080d0a3 0060f9bf00a09496 0020807f, 0x478: 006072560060d05d a5a5a5a500004d29 00008a870000367f 0020807f}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      memory: {0x450: (a5)*160}
      tiles:
        T#1: HF32 shape=16x8 layout=NZ
         | snan 0xe879a000 0xbd0f5000
         | 0xa4e71000 0x5cdcf000 0x6fc68000
        U#1: U32 shape=16x8 layout=NZ | 16 4 0 | 20 12 28
      pes:
        1: {a0: 0x47c, tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 0xe57d1000 0.739 | 0x5c2e7000 0x71000000 -2.794}}
        2: {a0: 0x4a4, tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 0xe67d1000 0x9ebe0000 | 0x8ded7000 0x1fc47000 0xd954b000}}
        3: {a0: 0x4cc, tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 0xfd9dd000 0xabe68000 | 0xe3748000 0x5a62c000 0xfb0b7000}}
    run: BSTART.MSCATTER HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x454: 00500fbd00a079e8 a5a5a5a500f0dc5c 0010807f0010e7a4 a5a5a5a50080c66f, 0x47c: 00303d3f00107de5 a5a5a5a500000071 0010807f00702e5c a5a5a5a500d032c0, 0x4a4: 0000be9e00107de6 a5a5a5a50070c41f 0010807f0070ed8d a5a5a5a500b054d9}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 0x40e
      memory: {0x40e: (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: FP16 layout=ColumnMajor | snan 0.0913 13.32 | 1.442 2.887 -0.7056
        U#1: U32 layout=ColumnMajor | 4 8 2 | 6 14 10
      pes:
        1: {a0: 0x422, tiles: {T#1: FP16 layout=ColumnMajor | snan 1463 0.8013 | 0.03094 3414 -1384}}
        2: {a0: 0x436, tiles: {T#1: FP16 layout=ColumnMajor | snan -29.02 -34208 | -0.985 -255 -10.18}}
        3: {a0: 0x44a, tiles: {T#1: FP16 layout=ColumnMajor | snan 9968 -14104 | 0.00593 0.00354 806}}
    run: BSTART.MSCATTER FP16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x410: a94a017cc53dd82d a5b9a5a5c641a5a5 0000a5a5693a017c ec27b76568e5a5a5 ab6a}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x40e
      memory: {0x40c: (a5)*72}
      tiles:
        T#1: BF16 | snan 2.28e12 4.04e26 | 0xf725 0xa9b2 0x1216
        U#1: U32 | 12 0 2 | 4 6 8
      pes:
        1: {a0: 0x420, tiles: {T#1: BF16 | snan 0xbe48 0xe706 | 0xd597 1856 0x01ba}}
        2: {a0: 0x432, tiles: {T#1: BF16 | snan 0x0579 6.2e32 | 0x2d77 0x2d5e 4.5e33}}
        3: {a0: 0x444, tiles: {T#1: BF16 | snan 0xb7e1 0xfb5e | 0x05f0 0xb9b1 -2.6e9}}
    run: BSTART.MSCATTER BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40e: 0554a76b25f7b2a9 1612a5a5817fa5a5 a5a548be06e797d5 e844ba01a5a5817f a5a5a5a57905f575 772d5e2d5e77a5a5 817f}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      a0: 0x401
      memory: {0x400: (a5)*40}
      tiles:
        T#1: HiF8 layout=ColumnMajor | 0.5625 32 -0.0005 | -16384 4e-6 0xdc
        U#1: U32 layout=ColumnMajor | 4 3 2 | 6 7 0
      pes:
        1: {a0: 0x40b, tiles: {T#1: HiF8 layout=ColumnMajor | 0xf1 3072 3.75 | inf 9 0x5e}}
        2: {a0: 0x415, tiles: {T#1: HiF8 layout=ColumnMajor | -5e-5 -1.25 -96 | -4096 -160 -0.75}}
        3: {a0: 0x41f, tiles: {T#1: HiF8 layout=ColumnMajor | 6 -2048 0xd2 | -3.75 0.8125 24}}
    run: BSTART.MSCATTER HiF8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x401: dca5f64419a5ec05 a5a55ea51767f1a5 6f29a5a59ca5ca8a ffa5e8cda5a542a5 d2e624a5971d}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 0x40d
      memory: {0x40d: (a5a5a5a5a5a5a5a5 a500)*3 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E4M3 layout=ColumnMajor | 0.021 -0.6875 -30 | 0xad 0.8125 26
        U#1: U32 layout=ColumnMajor | 5 3 6 | 7 2 1
      pes:
        1: {a0: 0x417, tiles: {T#1: E4M3 layout=ColumnMajor | -3.5 0.3125 -0.625 | 44 -6.5 0x8c}}
        2: {a0: 0x421, tiles: {T#1: E4M3 layout=ColumnMajor | 88 -16 176 | -240 0x1b -3}}
        3: {a0: 0x42b, tiles: {T#1: E4M3 layout=ColumnMajor | 0x0e 7.5 1 | -0.1875 -0.025 -96}}
    run: BSTART.MSCATTER E4M3; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40e: 5d35b3a50bdfada5 00a58ccd2aa5c6b2 63}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x401
      memory: {0x401: (a5a5a5a5a5a5a5a5 a500)*3 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E5M2 shape=16x32 layout=NZ | snan 20480 0.0006 | 0.007 0xff 0xa7
        U#1: U32 shape=16x8 layout=NZ | 4 6 5 | 1 2 7
      pes:
        1: {a0: 0x40b, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan 224 -224 | 0.00015 0.09375 -0.0005}}
        2: {a0: 0x415, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan 0.21875 -0.0015 | 4096 -3e-5 0x94}}
        3: {a0: 0x41f, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan -32768 -0.0007 | 112 0x9e 0.0009}}
    run: BSTART.MSCATTER E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 1fffa57d1175a7a5 00a5092ea57ddb5b 90a500a56c82a57d 963394a500a5579e a57d92f813}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x40d
      memory: {0x40c: (a5)*32}
      tiles:
        T#1: E3M2 | 1 0.5 6 | 28 -1.25 0.875
        U#1: U32 | 2 0 3 | 5 1 4
      pes:
        1: {a0: 0x415, tiles: {T#1: E3M2 | -1 1.5 -0.5 | -2 0.375 2}}
        2: {a0: 0x41d, tiles: {T#1: E3M2 | -16 -0.875 0.75 | 0.375 4 1}}
        3: {a0: 0x425, tiles: {T#1: E3M2 | 14 1.75 -2 | -0.25 -12 -28}}
    run: BSTART.MSCATTER E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40d: 082d0c160b1fa5a5 0e062c281030}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*40}
      tiles:
        T#1: E2M3 | -0.375 5.5 0.125 | -0.625 0.5 4.5
        U#1: U32 | 2 4 0 | 5 7 3
      pes:
        1: {a0: 0x41d, tiles: {T#1: E2M3 | 0.5 3.25 -0.375 | -3 1.75 6.5}}
        2: {a0: 0x427, tiles: {T#1: E2M3 | -1 0.75 0.875 | 0.375 1.75 1.375}}
        3: {a0: 0x431, tiles: {T#1: E2M3 | -7.5 3 1.375 | -0 -5 1.25}}
    run: BSTART.MSCATTER E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x413: 01a523191b25a504 a5a523a5041d1534 a50e}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*40}
      tiles:
        T#1: E8M0 layout=ColumnMajor | 2 3e10 2e-37 | 7e13 2e21 4e22
        U#1: U32 layout=ColumnMajor | 5 1 0 | 4 7 6
      pes:
        1: {a0: 0x425, tiles: {T#1: E8M0 layout=ColumnMajor | 0.0001 3e20 16384 | 1e28 3e11 2e-35}}
        2: {a0: 0x42f, tiles: {T#1: E8M0 layout=ColumnMajor | 4e-19 3e-29 16384 | 5e11 4e12 9e37}}
        3: {a0: 0x439, tiles: {T#1: E8M0 layout=ColumnMajor | 1.5e-11 7e-18 1e-10 | 2e-24 2e18 32}}
    run: BSTART.MSCATTER E8M0; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41b: 05a2a5a5ad80cac6 a5a58dc3a5a5dc72 0ca5a5a58d20a5a5 a642fda9a5a55e46 a5a5305b84bc}}
  - name: local, PEs apart, 2 rows of S64
    given:
      a0: 0x478
      memory: {0x470: (a5)*320}
      tiles:
        T#1: S64 layout=ColumnMajor
         | 0xbe30f70636f0ed46 0x706589c8e77054d5 0x3bc23459d3d538c1
         | 0xf6b12d13a884d8b9 0x8d58af77846db273 0x33d24bb074b7d368
        U#1: U32 layout=ColumnMajor | 56 0 24 | 32 16 48
      pes:
        1: {a0: 0x4c8, tiles: {T#1: S64 layout=ColumnMajor | 0x3fd9c2e6f0f8b251 0xe918879b771a5263 0x63839085e04eba23 | 0xaa5033cab9a08c02 0x6f82735267464fa5 0x4e081b84b0650a0e}}
        2: {a0: 0x518, tiles: {T#1: S64 layout=ColumnMajor | 0x992ec95f70c1ce41 0x5ce0877b0468ee7a 0x13a2f1a20ee7bf87 | 0x30d89a05b975c7d6 0x78c749a41256dfbc 0x43d099f0c600455e}}
        3: {a0: 0x568, tiles: {T#1: S64 layout=ColumnMajor | 0x329ecf8ec67a6ba8 0xcb228f5c46a11152 0x5e86adce61ffcf97 | 0x9798248860ac6000 0xe22c3fc5e7477263 0x20e94917666699c5}}
    run: BSTART.MSCATTER S64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x478: d55470e7c8896570, 0x488: 73b26d8477af588d c138d5d35934c23b b9d884a8132db1f6, 0x4a8: 68d3b774b04bd233 46edf03606f730be, 0x4c8: 63521a779b8718e9, 0x4d9: 4f46675273826f23 ba4ee08590836302 8ca0b9ca3350aa, 0x4f8: 0e0a65b0841b084e 51b2f8f0e6c2d93f, 0x518: 7aee68047b87e05c, 0x528: bcdf5612a449c778 87bfe70ea2f1a213 d6c775b9059ad830, 0x548: 5e4500c6f099d043 41cec1705fc92e99}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x424
      memory: {0x424: ((a5)*36 00000000)*3 (a5)*36}
      tiles:
        T#1: S32 layout=ColumnMajor
         | 0xafd33507 0xf5fb2de1 0x125821dd
         | 0x78fa73ae 0x3b892114 0x1195ba05
        U#1: U32 layout=ColumnMajor | 20 16 4 | 8 28 12
      pes:
        1: {a0: 0x44c, tiles: {T#1: S32 layout=ColumnMajor | 0xe1ff40ee 0xbf413dbe 0x10101afd | 0x8360d1e1 0x306d00ae 0x715b0b91}}
        2: {a0: 0x474, tiles: {T#1: S32 layout=ColumnMajor | 0x3bd5dece 0x573d1981 0xc1c2d130 | 0xb0b8e7c4 0x97fbfc5f 0xdf0f8411}}
        3: {a0: 0x49c, tiles: {T#1: S32 layout=ColumnMajor | 0x1f561b40 0xade25a19 0x87537dbf | 0x5930d70a 0xfc1c450a 0xee8ffbf9}}
    run: BSTART.MSCATTER S32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x428: dd215812ae73fa78 05ba9511e12dfbf5 0735d3afa5a5a5a5 1421893b, 0x450: fd1a1010e1d16083 910b5b71be3d41bf ee40ffe1a5a5a5a5 ae006d30}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 0x406
      memory: {0x404: (a5)*80}
      tiles:
        T#1: S16 | -24711 -4502 -4460 | 15735 -29410 -18093
        U#1: U32 | 10 12 4 | 14 8 0
      pes:
        1: {a0: 0x41a, tiles: {T#1: S16 | -19318 159 -9749 | -12370 29359 23500}}
        2: {a0: 0x42e, tiles: {T#1: S16 | 15852 -10680 -1920 | -9071 4217 -31412}}
        3: {a0: 0x442, tiles: {T#1: S16 | 7152 5833 4543 | 21026 -32029 -22090}}
    expect: {memory: {0x406: 53b9a5a594eea5a5 1e8d799f6aee773d a5a5a5a5cc5ba5a5 ebd9a5a5af728ab4 9f00aecfa5a5a5a5 4c85a5a580f8a5a5 7910ec3d48d691dc a5a5a5a5b6a9a5a5 bf11a5a5e382f01b c9162252}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*36}
      tiles:
        T#1: S8 shape=16x32 layout=NZ | 25 -90 84 | -8 35 70
        U#1: U32 shape=16x8 layout=NZ | 3 5 6 | 1 2 0
      pes:
        1: {a0: 0x428, tiles: {T#1: S8 shape=16x32 layout=NZ | -114 -100 -107 | 119 63 -52}}
        2: {a0: 0x431, tiles: {T#1: S8 shape=16x32 layout=NZ | -73 -42 92 | 11 88 -75}}
        3: {a0: 0x43a, tiles: {T#1: S8 shape=16x32 layout=NZ | -61 99 8 | -13 102 59}}
    run: BSTART.MSCATTER S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41f: 46f82319a5a654a5 a5cc773f8ea59c95}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a0: 0x438
      memory: {0x430: (a5)*320}
      tiles:
        T#1: U64 shape=16x4 layout=NZ
         | 0x2c9bed137f1bb70e 0xed5fe5644f495f62 0xb12ac921dad0fc71
         | 0x30122d42a2ebda9f 0x74d2659210f69834 0x5aa8b996dec6b619
        U#1: U32 shape=16x8 layout=NZ | 48 56 8 | 32 0 40
      pes:
        1: {a0: 0x488, tiles: {T#1: U64 shape=16x4 layout=NZ | 0xdc0441295248bbbf 0xab974469ce6f5c60 0x8c9423f8a446a4b5 | 0x8f337f362cb7a4b5 0x6b7ba954739a073f 0x05e02460519ab6ef}}
        2: {a0: 0x4d8, tiles: {T#1: U64 shape=16x4 layout=NZ | 0xfa111af8a0b0ff40 0x44e2259b8fc55e18 0x1b6ae4e0e81d2d70 | 0x72dd89375aba2043 0xf69bc1fbeb438e81 0x46f0a6c71565d093}}
        3: {a0: 0x528, tiles: {T#1: U64 shape=16x4 layout=NZ | 0x57cf5e07fafa222f 0x825576f7b3070f67 0xb488d7539ea0dd47 | 0xa247183416910332 0xaa98d8c951b4204f 0xe1c39816443ae62f}}
    run: BSTART.MSCATTER U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: 3498f6109265d274 71fcd0da21c92ab1, 0x458: 9fdaeba2422d1230 19b6c6de96b9a85a 0eb71b7f13ed9b2c 625f494f64e55fed, 0x488: 3f079a7354a97b6b b5a446a4f823948c, 0x4a8: b5a4b72c367f338f efb69a516024e005 bfbb4852294104dc 605c6fce694497ab, 0x4d8: 818e43ebfbc19bf6 702d1de8e0e46a1b, 0x4f8: 4320ba5a3789dd72 93d06515c7a6f046 40ffb0a0f81a11fa 185ec58f9b25e244, 0x528: 4f20b451c9d898aa 47dda09e53d788b4, 0x548: 32039116341847a2 2fe63a441698c3e1 2f22fafa075ecf57 670f07b3f7765582}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*160}
      tiles:
        T#1: U32
         | 0xa41b7437 0x5a261c3d 0x57488772
         | 0xf8580645 0x5cde41ea 0xdbf59e50
        U#1: U32 | 16 28 0 | 4 24 20
      pes:
        1: {a0: 0x474, tiles: {T#1: U32 | 0x0428316b 0xc843dc76 0xf70ad876 | 0xbdf6ce96 0xbaeb2e0f 0x6de4ef5d}}
        2: {a0: 0x49c, tiles: {T#1: U32 | 0xe60d2798 0x34fe2378 0xe3aa74d7 | 0xb33b728d 0x4bdf9f26 0x6876cbbe}}
        3: {a0: 0x4c4, tiles: {T#1: U32 | 0x17875019 0x20c6cfc1 0xf68791d0 | 0x19e63d0b 0xc40a34cc 0xe3597af7}}
    run: BSTART.MSCATTER U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x44c: 72874857450658f8, 0x45c: 37741ba4509ef5db ea41de5c3d1c265a, 0x474: 76d80af796cef6bd, 0x484: 6b3128045defe46d 0f2eebba76dc43c8, 0x49c: d774aae38d723bb3, 0x4ac: 98270de6becb7668 269fdf4b7823fe34}}
  - name: local, PEs apart, 2 rows of U16
    given:
      a0: 0x402
      memory: {0x400: (a5)*80}
      tiles:
        T#1: U16 shape=16x16 layout=NZ | 25389 28178 8172 | 42863 53416 37324
        U#1: U32 shape=16x8 layout=NZ | 14 12 4 | 0 10 8
      pes:
        1: {a0: 0x416, tiles: {T#1: U16 shape=16x16 layout=NZ | 59560 11248 7166 | 32077 16581 9914}}
        2: {a0: 0x42a, tiles: {T#1: U16 shape=16x16 layout=NZ | 17091 49373 55842 | 36353 42156 11130}}
        3: {a0: 0x43e, tiles: {T#1: U16 shape=16x16 layout=NZ | 58741 5198 18621 | 21084 20561 50947}}
    run: BSTART.MSCATTER U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 6fa7a5a5ec1fa5a5 cc91a8d0126e2d63 a5a5a5a54d7da5a5 fe1ba5a5ba26c540 f02ba8e8a5a5a5a5 018ea5a522daa5a5 7a2baca4ddc0c342 a5a5a5a55c52a5a5 bd48a5a503c75150 4e1475e5}}
  - name: local, PEs apart, 2 rows of U8
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*40}
      tiles:
        T#1: U8 shape=16x32 layout=ZN | 39 64 110 | 141 46 74
        U#1: U32 shape=16x8 layout=ZN | 4 2 6 | 7 3 0
      pes:
        1: {a0: 0x429, tiles: {T#1: U8 shape=16x32 layout=ZN | 200 104 43 | 37 61 109}}
        2: {a0: 0x433, tiles: {T#1: U8 shape=16x32 layout=ZN | 88 106 234 | 141 224 172}}
        3: {a0: 0x43d, tiles: {T#1: U8 shape=16x32 layout=ZN | 172 188 60 | 179 33 173}}
    run: BSTART.MSCATTER U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41f: 4aa5402e27a56e8d a5a56da5683dc8a5 2b25a5a5aca56ae0 58a5ea8d}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 0x44c
      memory_size: 8192
      memory: {0x448: (a5)*4128}
      tiles:
        T#1: U32 layout=NZ valid=16x16 repeat
         | 0x1c26000d 0x15f0b308 0xffc4e90e 0x5ca8a5d6 0xb1310b0f 0xdf223efa 0x085567f1
         | 0x104f828d 0x8c4476c2 0x379c1f10 0x5e1ebf1f 0x4d7316bb 0x170c461c 0x9de9eb35
         | 0x45caa8d9 0xd31d0683 0x8a300ff7 0xfc41d7f3 0x24d34ad2 0x625fbe6e 0x278a93b8
         | 0x2603e0ff 0x37f05e41 0x13d5563a 0xff220707 0x21e4ade4 0x05850a4d 0xb05adada
         | 0xee6539c1 0xf470a130 0xf5cea3bc 0x9564ac9c 0x85d59ee2 0x37d521cd 0x11934408
        U#1: U32 layout=NZ valid=16x16 cycle step=-4 | 1020
      pes:
        1: {a0: 0x854, tiles: {T#1: U32 layout=NZ valid=16x16 repeat | 0x1c90f227 0x6826ccd8 0x96614166 0x0d01ae02 0xdfef4368 0x2e3e68c3 0xd56c3a30 | 0xb8ede85a 0x2dc65ed0 0xefa4b360 0x6f0ee407 0xff174a12 0x8622da90 0x4ebd41e7 | 0xab59db3d 0x840f5e70 0xfe1b23fd 0x0ad19913 0x12100ed8 0x72936ef8 0x8570711a | 0x3079b7dd 0xe5b1f06d 0x6a2ed816 0xe922bdf7 0xa3b227d5 0x0dd57c67 0x6a06eef3 | 0x10b35164 0x5505e7c1 0x302a3a06 0x1505e74a 0xb1f46d29 0xf20f8e06 0x5995129e}}
        2: {a0: 0xc5c, tiles: {T#1: U32 layout=NZ valid=16x16 repeat | 0x75701a79 0x0be41bc6 0x74382df8 0x6ca41fe0 0xb74ad2fe 0xfce620ae 0x4b905582 | 0xcdeef9fc 0x4f0ea24b 0x34140c8c 0x947be635 0xb27c15e8 0xeae044c2 0x548fd48c | 0x532ee6b5 0xd08da07d 0x173a6807 0x641386a3 0x684548f5 0x3cc9e570 0x60d7bec1 | 0xb9a10c30 0x1df796c8 0x53940328 0xfa7452ab 0x9759ec63 0x037aadbb 0x260aec07 | 0x44965bdd 0xb56e5e00 0x043a22e8 0x3649f368 0x0c0a60bd 0xa97a2856 0x3c526b8c}}
        3: {a0: 0x1064, tiles: {T#1: U32 layout=NZ valid=16x16 repeat | 0x1a42423f 0x2d7c4c5c 0x3de63096 0x5830663d 0x8c125d53 0x3d5c77cf 0x039c553d | 0x277b43b5 0x072445a1 0x957e06d3 0x33bc8f4c 0x58f5e9ac 0x7f9d3c58 0x8f9ac5f4 | 0xe7a9b3ec 0xa1dfc421 0xa114e087 0x28622859 0x9b8118be 0x44418648 0x177172be | 0xc29b7af6 0xbf08b7b1 0x02b6c485 0x224e199b 0xdfdec3f9 0x7e01ce58 0x39426949 | 0xb1f327f0 0x0ee31b1b 0x51a4f3ef 0x08c39ad9 0x6c8cd3c3 0xeb6ea2a9 0x3979aa8d}}
    run: BSTART.MSCATTER U32; B.DATR ND2NZ, Zero; C.B.DIMI 16, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x44c: ((08b3f0150d00261c f1675508fa3e22df 0f0b31b1d6a5a85c 0ee9c4ff)*2 08b3f0150d00261c (30a170f4c13965ee 08449311cd21d537 e29ed5859cac6495 bca3cef5)*2 30a170f4c13965ee (415ef037ffe00326 dada5ab04d0a8505 e4ade421070722ff 3a56d513)*2 415ef037ffe00326 (83061dd3d9a8ca45 b8938a276ebe5f62 d24ad324f3d741fc f70f308a)*2 83061dd3d9a8ca45 (c276448c8d824f10 35ebe99d1c460c17 bb16734d1fbf1e5e 101f9c37)*2 c276448c8d824f10)*3 (08b3f0150d00261c f1675508fa3e22df 0f0b31b1d6a5a85c 0ee9c4ff)*2 08b3f0150d00261c a5a5a5a5a5a5a5a5 ((d8cc266827f2901c 303a6cd5c3683e2e 6843efdf02ae010d 66416196)*2 d8cc266827f2901c (c1e705556451b310 9e129559068e0ff2 296df4b14ae70515 063a2a30)*2 c1e705556451b310 (6df0b1e5ddb77930 f3ee066a677cd50d d527b2a3f7bd22e9 16d82e6a)*2 6df0b1e5ddb77930 (705e0f843ddb59ab 1a717085f86e9372 d80e10121399d10a fd231bfe)*2 705e0f843ddb59ab (d05ec62d5ae8edb8 e741bd4e90da2286 124a17ff07e40e6f 60b3a4ef)*2 d05ec62d5ae8edb8)*3 (d8cc266827f2901c 303a6cd5c3683e2e 6843efdf02ae010d 66416196)*2 d8cc266827f2901c a5a5a5a5a5a5a5a5 ((c61be40b791a7075 8255904bae20e6fc fed24ab7e01fa46c f82d3874)*2 c61be40b791a7075 (005e6eb5dd5b9644 8c6b523c56287aa9 bd600a0c68f34936 e8223a04)*2 005e6eb5dd5b9644 (c896f71d300ca1b9 07ec0a26bbad7a03 63ec5997ab5274fa 28039453)*2 c896f71d300ca1b9 (7da08dd0b5e62e53 c1bed76070e5c93c f5484568a3861364 07683a17)*2 7da08dd0b5e62e53 (4ba20e4ffcf9eecd 8cd48f54c244e0ea e8157cb235e67b94 8c0c1434)*2 4ba20e4ffcf9eecd)*3 (c61be40b791a7075 8255904bae20e6fc fed24ab7e01fa46c f82d3874)*2 c61be40b791a7075 a5a5a5a5a5a5a5a5 ((5c4c7c2d3f42421a 3d559c03cf775c3d 535d128c3d663058 9630e63d)*2 5c4c7c2d3f42421a (1b1be30ef027f3b1 8daa7939a9a26eeb c3d38c6cd99ac308 eff3a451)*2 1b1be30ef027f3b1 (b1b708bff67a9bc2 4969423958ce017e f9c3dedf9b194e22 85c4b602)*2 b1b708bff67a9bc2 (21c4dfa1ecb3a9e7 be72711748864144 be18819b59286228 87e014a1)*2 21c4dfa1ecb3a9e7 (a1452407b5437b27 f4c59a8f583c9d7f ace9f5584c8fbc33 d3067e95)*2 a1452407b5437b27)*3 (5c4c7c2d3f42421a 3d559c03cf775c3d 535d128c3d663058 9630e63d)*2 5c4c7c2d3f42421a}}
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x43c
      memory_size: 8192
      memory: {0x438: (a5)*5808}
      tiles:
        T#1: U32 layout=ZN valid=19x19 repeat
         | 0xb2c41b50 0x231ed0b5 0x6afb4aea 0x145e676e 0x428ca980 0xa1dbfc7b 0xd4b5c99b
         | 0xfc484183 0x7ddb87c2 0xf0796d6e 0xe324076b 0x7d70b3b0 0xd0e685a8 0xf8a8ee41
         | 0xdfff0c7c 0x33adf027 0xb3eb3bc0 0x4766428f 0xb5d2c49d 0xa57a3a82 0x27515a74
         | 0xdbaf42ce 0x6b23b134 0x8d994123 0x603d053e 0xbd236a63 0x8b2c652f 0x63878097
         | 0x15250814 0x8bc580b3 0x369a0c06 0xc2743397 0x24fccd30 0x86f9389d 0x9fa095dd
        U#1: U32 layout=ZN valid=19x19 cycle step=-4 | 1440
      pes:
        1: {a0: 0x9e8, tiles: {T#1: U32 layout=ZN valid=19x19 repeat | 0xfcd3ac13 0xac2b1ecd 0x5fc56b24 0xc8bdf768 0xc0bd5066 0x2abc4f4d 0xfcd1e35a | 0xb3dfa24f 0x2a991de9 0x2e15cecc 0x74761f60 0x61b717c6 0x7ead54e5 0x3fd072cf | 0x87f07cda 0x23d55269 0xaba4fb18 0x241085dd 0x95f9b0b3 0xc25ab7a5 0x4a56066e | 0xca6c4752 0x748fb777 0xf8726ca1 0x58e7abd0 0xaa2b58c0 0x3b9006db 0x79fceec5 | 0x0f20da88 0x78985144 0x3a406378 0x04e9a195 0x46229678 0xddbd3855 0xf2ee0e32}}
        2: {a0: 0xf94, tiles: {T#1: U32 layout=ZN valid=19x19 repeat | 0x1bf98d98 0xa2d48bae 0x129c9441 0x14a742d1 0x04d9312c 0x84015b18 0x4f52882d | 0xc46250aa 0xa9a9f049 0x084b8c42 0xa04fbe61 0xd51fc95b 0xd596a242 0xedc3d39c | 0x2f26dd51 0x31bc82c1 0x54cfe57d 0x1c1ac729 0x0a763ac9 0xe0e46d5f 0xd512b037 | 0xea0531fc 0xa762a179 0xcd314c4b 0x3aadf629 0x76b6bc1f 0xd924efd9 0xe3928c5b | 0x60616cad 0x7bf40d48 0x6c3500c1 0x4d366b51 0x06d52fec 0x97b743a0 0x7bfacccc}}
        3: {a0: 0x1540, tiles: {T#1: U32 layout=ZN valid=19x19 repeat | 0x0c36c60d 0x24f83524 0x1c7c60c6 0xa876e16b 0x09d3e263 0xcef76d69 0xfe54def4 | 0xcf80da5f 0xf6eef231 0xccc6861f 0x1a83ae20 0x667d7440 0x1714f2ec 0x0f0d3091 | 0x931205e7 0xe603d406 0x3c58097c 0x510d0fbe 0xc23e984b 0x46ae8dab 0xc43435af | 0x49be3f03 0xccc8e9a4 0x40dfb713 0xcbc78574 0xd777a1ae 0x95b9948e 0x36ba1cac | 0x1703a85a 0xc25a8baa 0xc1cd28b8 0xfc101beb 0x23f26677 0x09ff2a59 0x20e13bb6}}
    run: BSTART.MSCATTER U32; B.DATR ND2ZN, Zero; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: ((636a23bd3e053d60 2341998d34b1236b ce42afdb97808763 2f652c8b)*2 636a23bd3e053d60 2341998d34b1236b ce42afdb9dc4d2b5 (8f426647c03bebb3 27f0ad337c0cffdf 745a5127823a7aa5 9dc4d2b5)*2 8f426647c03bebb3 27f0ad337c0cffdf (b0b3707d6b0724e3 6e6d79f0c287db7d 834148fc41eea8f8 a885e6d0)*2 b0b3707d6b0724e3 6e6d79f0c287db7d 834148fc80a98c42 (6e675e14ea4afb6a b5d01e23501bc4b2 9bc9b5d47bfcdba1 80a98c42)*2 6e675e14ea4afb6a b5d01e23501bc4b2 (30cdfc24973374c2 060c9a36b380c58b 14082515dd95a09f 9d38f986)*2 30cdfc24973374c2 060c9a36b380c58b 14082515)*3 (636a23bd3e053d60 2341998d34b1236b ce42afdb97808763 2f652c8b)*2 636a23bd3e053d60 2341998d34b1236b ce42afdb9dc4d2b5 (8f426647c03bebb3 27f0ad337c0cffdf 745a5127823a7aa5 9dc4d2b5)*2 8f426647c03bebb3 27f0ad337c0cffdf (b0b3707d6b0724e3 6e6d79f0c287db7d 834148fc41eea8f8 a885e6d0)*2 b0b3707d6b0724e3 6e6d79f0c287db7d 834148fc80a98c42 (6e675e14ea4afb6a b5d01e23501bc4b2 9bc9b5d47bfcdba1 80a98c42)*2 6e675e14ea4afb6a b5d01e23501bc4b2 a5a5a5a5a5a5a5a5 ((c0582baad0abe758 a16c72f877b78f74 52476ccac5eefc79 db06903b)*2 c0582baad0abe758 a16c72f877b78f74 52476ccab3b0f995 (dd85102418fba4ab 6952d523da7cf087 6e06564aa5b75ac2 b3b0f995)*2 dd85102418fba4ab 6952d523da7cf087 (c617b761601f7674 ccce152ee91d992a 4fa2dfb3cf72d03f e554ad7e)*2 c617b761601f7674 ccce152ee91d992a 4fa2dfb36650bdc0 (68f7bdc8246bc55f cd1e2bac13acd3fc 5ae3d1fc4d4fbc2a 6650bdc0)*2 68f7bdc8246bc55f cd1e2bac13acd3fc (7896224695a1e904 7863403a44519878 88da200f320eeef2 5538bddd)*2 7896224695a1e904 7863403a44519878 88da200f)*3 (c0582baad0abe758 a16c72f877b78f74 52476ccac5eefc79 db06903b)*2 c0582baad0abe758 a16c72f877b78f74 52476ccab3b0f995 (dd85102418fba4ab 6952d523da7cf087 6e06564aa5b75ac2 b3b0f995)*2 dd85102418fba4ab 6952d523da7cf087 (c617b761601f7674 ccce152ee91d992a 4fa2dfb3cf72d03f e554ad7e)*2 c617b761601f7674 ccce152ee91d992a 4fa2dfb36650bdc0 (68f7bdc8246bc55f cd1e2bac13acd3fc 5ae3d1fc4d4fbc2a 6650bdc0)*2 68f7bdc8246bc55f cd1e2bac13acd3fc a5a5a5a5a5a5a5a5 ((1fbcb67629f6ad3a 4b4c31cd79a162a7 fc3105ea5b8c92e3 d9ef24d9)*2 1fbcb67629f6ad3a 4b4c31cd79a162a7 fc3105eac93a760a (29c71a1c7de5cf54 c182bc3151dd262f 37b012d55f6de4e0 c93a760a)*2 29c71a1c7de5cf54 c182bc3151dd262f (5bc91fd561be4fa0 428c4b0849f0a9a9 aa5062c49cd3c3ed 42a296d5)*2 5bc91fd561be4fa0 428c4b0849f0a9a9 aa5062c42c31d904 (d142a71441949c12 ae8bd4a2988df91b 2d88524f185b0184 2c31d904)*2 d142a71441949c12 ae8bd4a2988df91b (ec2fd506516b364d c100356c480df47b ad6c6160ccccfa7b a043b797)*2 ec2fd506516b364d c100356c480df47b ad6c6160)*3 (1fbcb67629f6ad3a 4b4c31cd79a162a7 fc3105ea5b8c92e3 d9ef24d9)*2 1fbcb67629f6ad3a 4b4c31cd79a162a7 fc3105eac93a760a (29c71a1c7de5cf54 c182bc3151dd262f 37b012d55f6de4e0 c93a760a)*2 29c71a1c7de5cf54 c182bc3151dd262f (5bc91fd561be4fa0 428c4b0849f0a9a9 aa5062c49cd3c3ed 42a296d5)*2 5bc91fd561be4fa0 428c4b0849f0a9a9 aa5062c42c31d904 (d142a71441949c12 ae8bd4a2988df91b 2d88524f185b0184 2c31d904)*2 d142a71441949c12 ae8bd4a2988df91b a5a5a5a5a5a5a5a5 ((aea177d77485c7cb 13b7df40a4e9c8cc 033fbe49ac1cba36 8e94b995)*2 aea177d77485c7cb 13b7df40a4e9c8cc 033fbe494b983ec2 (be0f0d517c09583c 06d403e6e7051293 af3534c4ab8dae46 4b983ec2)*2 be0f0d517c09583c 06d403e6e7051293 (40747d6620ae831a 1f86c6cc31f2eef6 5fda80cf91300d0f ecf21417)*2 40747d6620ae831a 1f86c6cc31f2eef6 5fda80cf63e2d309 (6be176a8c6607c1c 2435f8240dc6360c f4de54fe696df7ce 63e2d309)*2 6be176a8c6607c1c 2435f8240dc6360c (7766f223eb1b10fc b828cdc1aa8b5ac2 5aa80317b63be120 592aff09)*2 7766f223eb1b10fc b828cdc1aa8b5ac2 5aa80317)*3 (aea177d77485c7cb 13b7df40a4e9c8cc 033fbe49ac1cba36 8e94b995)*2 aea177d77485c7cb 13b7df40a4e9c8cc 033fbe494b983ec2 (be0f0d517c09583c 06d403e6e7051293 af3534c4ab8dae46 4b983ec2)*2 be0f0d517c09583c 06d403e6e7051293 (40747d6620ae831a 1f86c6cc31f2eef6 5fda80cf91300d0f ecf21417)*2 40747d6620ae831a 1f86c6cc31f2eef6 5fda80cf63e2d309 (6be176a8c6607c1c 2435f8240dc6360c f4de54fe696df7ce 63e2d309)*2 6be176a8c6607c1c 2435f8240dc6360c}}
  - name: local, PEs apart, 61 rows of U32
    given:
      a0: 0x404
      memory_size: 32768
      memory: {0x400: (a5)*18576}
      tiles:
        T#1: U32 layout=ZN valid=61x19 repeat
         | 0x389b0d77 0xf578bc35 0xff77c43f 0x0a14fe6a 0x77e93df3 0x890768ba 0x5bfc43f1
         | 0x22709019 0xb924f8c9 0x2c8f0ebd 0x499c6087 0x20fc4aea 0x1cf912ca 0x0a41b803
         | 0xff1bb4bd 0x07515847 0x777e6efd 0x7db1bb27 0x13386d2b 0xd1363b8a 0x64d6cb8f
         | 0x9891ff65 0x72e13725 0x7a465f12 0xc9054b3a 0xa2b9a16a 0x9f0537b0 0x921bf816
         | 0xa23c29de 0x05c58007 0xd7721eef 0x0621faa3 0xa6c1588d 0xa2da94f3 0x19de1143
        U#1: U32 layout=ZN valid=61x19 cycle step=-4 | 4632
      pes:
        1: {a0: 0x1628, tiles: {T#1: U32 layout=ZN valid=61x19 repeat | 0x19b5b9ef 0x773244d1 0xe911bd58 0x9578dedd 0x17f9f165 0x8de44036 0xfa6e9b35 | 0x7340a7f5 0x02d2f0a4 0x8ea71fc6 0x69a35575 0x3ba2cc77 0xfa0b22da 0x86ae9cf0 | 3908712 0x65ea2a2e 0x32067ddd 0xe18badc1 0x5c721c6d 0x739bf0de 0x96b16559 | 0x2ed1201f 0x8c632677 0x79f224d2 0x6933e81e 0x6c20219c 0x0ae8beee 0xf3c04b93 | 0xdc8a98c8 0x88539a5b 0xea38876c 0x94bfa156 0x6871678e 0x0673815b 0xbfa3aba7}}
        2: {a0: 0x284c, tiles: {T#1: U32 layout=ZN valid=61x19 repeat | 0xac34f08f 0x71a8fb12 0x8bf2b93c 0xa3fd4dcf 0x80b4dff4 0xaac0697d 0xd07c7bd1 | 0x43040098 0x7b999d51 0xa76ab2f2 0xf50194e1 0x5cf041b2 0x8c09014b 0x0f2217cb | 0xe2847e28 0xfc343e0b 0x02b05bc0 0x7c246d3f 0x33718d0f 0x98c75af2 0x4c5b0893 | 0x7c27ba04 0x07ff691b 0x5557b054 0xfa7ba506 0x7f2afa6b 0xdf3cf74b 0xe1cba4f2 | 0x4a2c65ab 0xd34f47fa 0x91161c11 0x37c80fbe 0x19c9b53d 0x6a56fa8b 0xeac1bc6e}}
        3: {a0: 0x3a70, tiles: {T#1: U32 layout=ZN valid=61x19 repeat | 0xd7593e12 0xf01230ec 0x181a7df8 0x6a58e426 0x00c441a5 0xadfea0a4 0xe2dbcde6 | 0x93255e39 0xde8dc19a 0xd6489d3a 0xa4cf1256 0x96e5ad4d 0xeae62306 0x1045b0e3 | 0x43db2ace 0x24ae51dc 0x0b281299 0x1314e13f 0x86f94296 0x62491959 0xef4f6b33 | 0x0321f073 0xb5d496a9 0x61602360 0xdc079248 0x65b9bba2 0x8937785f 0x455fda3b | 0x4421a78b 0xd8804b62 0x7792ac64 0xa69a360c 0x9c74aca5 0xaca16e13 0x6812766c}}
    run: BSTART.MSCATTER U32; B.DATR ND2ZN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x404: ((f33de9776afe140a 3fc477ff35bc78f5 770d9b38f143fc5b ba680789)*2 f33de9776afe140a 3fc477ff35bc78f5 770d9b388d58c1a6 (a3fa2106ef1e72d7 0780c505de293ca2 4311de19f394daa2 8d58c1a6)*2 a3fa2106ef1e72d7 0780c505de293ca2 (6aa1b9a23a4b05c9 125f467a2537e172 65ff919816f81b92 b037059f)*2 6aa1b9a23a4b05c9 125f467a2537e172 65ff91982b6d3813 (27bbb17dfd6e7e77 47585107bdb41bff 8fcbd6648a3b36d1 2b6d3813)*2 27bbb17dfd6e7e77 47585107bdb41bff (ea4afc2087609c49 bd0e8f2cc9f824b9 1990702203b8410a ca12f91c)*2 ea4afc2087609c49 bd0e8f2cc9f824b9 19907022)*12 (f33de9776afe140a 3fc477ff35bc78f5 770d9b38f143fc5b ba680789)*2 f33de9776afe140a 3fc477ff35bc78f5 770d9b38a5a5a5a5 a5a5a5a565f1f917 ((ddde789558bd11e9 d1443277efb9b519 359b6efa3640e48d 65f1f917)*2 ddde789558bd11e9 d1443277efb9b519 (8e67716856a1bf94 6c8738ea5b9a5388 c8988adca7aba3bf 5b817306)*2 8e67716856a1bf94 6c8738ea5b9a5388 c8988adc9c21206c (1ee83369d224f279 7726638c1f20d12e 934bc0f3eebee80a 9c21206c)*2 1ee83369d224f279 7726638c1f20d12e (6d1c725cc1ad8be1 dd7d06322e2aea65 68a43b005965b196 def09b73)*2 6d1c725cc1ad8be1 dd7d06322e2aea65 68a43b0077cca23b (7555a369c61fa78e a4f0d202f5a74073 f09cae86da220bfa 77cca23b)*2 7555a369c61fa78e a4f0d202f5a74073 65f1f917)*12 (ddde789558bd11e9 d1443277efb9b519 359b6efa3640e48d 65f1f917)*2 ddde789558bd11e9 d1443277efb9b519 a5a5a5a5a5a5a5a5 ((f4dfb480cf4dfda3 3cb9f28b12fba871 8ff034acd17b7cd0 7d69c0aa)*2 f4dfb480cf4dfda3 3cb9f28b12fba871 8ff034ac3db5c919 (be0fc837111c1691 fa474fd3ab652c4a 6ebcc1ea8bfa566a 3db5c919)*2 be0fc837111c1691 fa474fd3ab652c4a (6bfa2a7f06a57bfa 54b057551b69ff07 04ba277cf2a4cbe1 4bf73cdf)*2 6bfa2a7f06a57bfa 54b057551b69ff07 04ba277c0f8d7133 (3f6d247cc05bb002 0b3e34fc287e84e2 93085b4cf25ac798 0f8d7133)*2 3f6d247cc05bb002 0b3e34fc287e84e2 (b241f05ce19401f5 f2b26aa7519d997b 98000443cb17220f 4b01098c)*2 b241f05ce19401f5 f2b26aa7519d997b 98000443)*12 (f4dfb480cf4dfda3 3cb9f28b12fba871 8ff034acd17b7cd0 7d69c0aa)*2 f4dfb480cf4dfda3 3cb9f28b12fba871 8ff034ac}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x4f8}
  cases:
  - name: FP64 in ZN
    given:
      a0: 0x4b8
      memory: {0x4b0: (a5)*80}
      tiles:
        T#1: FP64 shape=16x4 layout=ZN | -0 5e-324 -inf | snan 0xfff8000000000001 inf
        U#1: U32 shape=16x8 layout=ZN | 0 24 40 | 32 56 48
    run: BSTART.MSCATTER FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x4b8: 0000000000000080, 0x4d0: 0100000000000000 010000000000f07f 000000000000f0ff 000000000000f07f 010000000000f8ff}}
  - name: FP64 in NZ
    given:
      memory: {0x4f0: (a5)*80}
      tiles:
        U#1: FP64 shape=16x4 layout=NZ | -0 5e-324 -inf | snan 0xfff8000000000001 inf
        M#1: U32 shape=16x8 layout=NZ | 40 24 56 | 48 0 8
    run: BSTART.MSCATTER FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4f8: 010000000000f8ff 000000000000f07f, 0x510: 0100000000000000, 0x520: 0000000000000080 010000000000f07f 000000000000f0ff}}
  - name: FP32 in ZN
    given:
      a0: 0x444
      memory: {0x440: (a5)*40}
      tiles:
        M#1: FP32 shape=16x8 layout=ZN | -0 1e-45 -inf | snan 0xffc00001 inf
        N#1: U32 shape=16x8 layout=ZN | 20 28 4 | 8 0 24
    run: BSTART.MSCATTER FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x444: 0100c0ff000080ff 0100807f, 0x458: 000000800000807f 01000000}}
  - name: FP32 in NZ
    given:
      a0: 0x474
      memory: {0x470: (a5)*40}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 4 28 20 | 24 16 0
        N#1: FP32 shape=16x8 layout=NZ | -0 1e-45 -inf | snan 0xffc00001 inf
    run: BSTART.MSCATTER FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x474: 0000807f00000080, 0x484: 0100c0ff000080ff 0100807f01000000}}
  - name: TF32 in ZN
    given:
      a0: 0x41c
      memory: {0x418: (a5)*40}
      tiles:
        T#1: TF32 shape=16x8 layout=ZN | -0 1e-41 -inf | snan 0xffc02000 inf
        U#1: U32 shape=16x8 layout=ZN | 24 12 20 | 28 4 0
    run: BSTART.MSCATTER TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41c: 0000807f0020c0ff a5a5a5a500200000 a5a5a5a5000080ff 000000800020807f}}
  - name: TF32 in NZ
    given:
      a0: 0x40c
      memory: {0x408: (a5)*36}
      tiles:
        U#1: TF32 shape=16x8 layout=NZ | -0 1e-41 -inf | snan 0xffc02000 inf
        M#1: U32 shape=16x8 layout=NZ | 0 12 24 | 4 20 8
    run: BSTART.MSCATTER TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: 000000800020807f 0000807f00200000 a5a5a5a50020c0ff 000080ff}}
  - name: HF32 in ZN
    given:
      a0: 0x464
      memory: {0x460: (a5)*40}
      tiles:
        M#1: HF32 shape=16x8 layout=ZN | -0 6e-42 -inf | snan 0xffc01000 inf
        N#1: U32 shape=16x8 layout=ZN | 20 0 28 | 4 16 12
    run: BSTART.MSCATTER HF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x464: 001000000010807f a5a5a5a50000807f 0010c0ff00000080 a5a5a5a5000080ff}}
  - name: HF32 in NZ
    given:
      a0: 0x43c
      memory: {0x438: (a5)*40}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 20 4 0 | 8 16 28
        N#1: HF32 shape=16x8 layout=NZ | -0 6e-42 -inf | snan 0xffc01000 inf
    run: BSTART.MSCATTER HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 000080ff00100000 0010807fa5a5a5a5 0010c0ff00000080 a5a5a5a50000807f}}
  - name: FP16 in ZN
    given:
      a0: 0x406
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: FP16 shape=16x16 layout=ZN | -0 6e-8 -inf | snan 0xfe01 inf
        U#1: U32 shape=16x8 layout=ZN | 6 0 14 | 2 10 4
    run: BSTART.MSCATTER FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: 0100017c007c0080 a5a501fea5a500fc}}
  - name: FP16 in NZ
    given:
      a0: 0x40a
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: FP16 shape=16x16 layout=NZ | -0 6e-8 -inf | snan 0xfe01 inf
        M#1: U32 shape=16x8 layout=NZ | 2 12 4 | 6 14 10
    run: BSTART.MSCATTER FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40c: 008000fc017ca5a5 007c010001fe}}
  - name: BF16 in ZN
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: BF16 shape=16x16 layout=ZN | -0 9e-41 -inf | snan 0xffc1 inf
        N#1: U32 shape=16x8 layout=ZN | 12 2 4 | 6 0 8
    run: BSTART.MSCATTER BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: c1ff010080ff817f 807fa5a50080}}
  - name: BF16 in NZ
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 4 2 0 | 6 8 14
        N#1: BF16 shape=16x16 layout=NZ | -0 9e-41 -inf | snan 0xffc1 inf
    run: BSTART.MSCATTER BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: 80ff01000080817f c1ffa5a5a5a5807f}}
  - name: HiF8 in ZN
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: HiF8 shape=16x32 layout=ZN | nan 2e-7 -inf | nan nan inf
        U#1: U32 shape=16x8 layout=ZN | 3 0 4 | 7 1 2
    run: BSTART.MSCATTER HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x419: 01806f80efa5a580}}
  - name: HiF8 in NZ
    given:
      a0: 0x407
      memory: {0x407: a5a5a5a5a5a5a5a5}
      tiles:
        U#1: HiF8 shape=16x32 layout=NZ | nan 2e-7 -inf | nan nan inf
        M#1: U32 shape=16x8 layout=NZ | 2 4 6 | 1 5 3
    run: BSTART.MSCATTER HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 80806f0180ef}}
  - name: E4M3 in ZN
    given:
      a0: 0x407
      memory: {0x407: a5a5a5a5a5a5a5a5 a5}
      tiles:
        M#1: E4M3 shape=16x32 layout=ZN | 28 144 -0.4375 | 5.5 -2.75 0x96
        N#1: U32 shape=16x8 layout=ZN | 2 3 6 | 1 5 7
    run: BSTART.MSCATTER E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 4b5e71a5c3ae96}}
  - name: E4M3 in NZ
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 1 3 5 | 6 4 0
        N#1: E4M3 shape=16x32 layout=NZ | 18 40 -0.375 | 0.1875 -22 0x0c
    run: BSTART.MSCATTER E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x405: 0c59a562dbac24}}
  - name: E5M2 in ZN
    given:
      a0: 0x40d
      memory: {0x40d: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: E5M2 shape=16x32 layout=ZN | -0 2e-5 -inf | snan 0xff inf
        U#1: U32 shape=16x8 layout=ZN | 4 1 2 | 3 5 6
    run: BSTART.MSCATTER E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: 01fc7d80ff7c}}
  - name: E5M2 in NZ
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: E5M2 shape=16x32 layout=NZ | -0 2e-5 -inf | snan 0xff inf
        M#1: U32 shape=16x8 layout=NZ | 7 2 4 | 6 5 0
    run: BSTART.MSCATTER E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 7ca501a5fcff7d80}}
  - name: E3M2 in ZN
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: E3M2 shape=16x32 layout=ZN | -3 -6 8 | -5 -16 28
        N#1: U32 shape=16x8 layout=ZN | 4 3 5 | 0 1 7
    run: BSTART.MSCATTER E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x411: 353ca5363218a51f}}
  - name: E3M2 in NZ
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 0 7 2 | 5 1 6
        N#1: E3M2 shape=16x32 layout=NZ | 7 10 -4 | 0.625 28 -0.3125
    run: BSTART.MSCATTER E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 171f34a5a5092519}}
  - name: E2M3 in ZN
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E2M3 shape=16x32 layout=ZN | 1.125 -5.5 -0.375 | 7 -3.5 1.625
        U#1: U32 shape=16x8 layout=ZN | 1 2 0 | 5 4 6
    run: BSTART.MSCATTER E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x403: 23093ba5361e0d}}
  - name: E2M3 in NZ
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: E2M3 shape=16x32 layout=NZ | 0.875 -1.625 1.5 | -2.25 3.75 0.125
        M#1: U32 shape=16x8 layout=NZ | 7 0 4 | 5 6 2
    run: BSTART.MSCATTER E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x41b: 2da501a50c311707}}
  - name: E8M0 in ZN
    given:
      a0: 0x419
      memory: {0x41a: a5a5a5a5a5a5a5a5}
      tiles:
        M#1: E8M0 shape=16x32 layout=ZN | 5e-26 4e28 3e-21 | 4 1e11 3e-5
        N#1: U32 shape=16x8 layout=ZN | 2 5 3 | 4 7 6
    run: BSTART.MSCATTER E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41b: 2b3b81de70a4}}
  - name: E8M0 in NZ
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 5 7 0 | 2 4 3
        N#1: E8M0 shape=16x32 layout=NZ | 2e25 2e23 4e34 | 2e-33 16 1024
    run: BSTART.MSCATTER E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40b: f2a5128983d3a5cc}}
  - name: S64 in ZN
    given:
      memory: {0x4f8: (a5)*72}
      tiles:
        T#1: S64 shape=16x4 layout=ZN
         | 0x762cd47abfef40a0 0x253e27bc74e13323 0xeb935e1a81b20caa
         | 0x583c316bbca00af9 0x23ba6789dcfa7b66 0xd9b143cfed11ebcb
        U#1: U32 shape=16x8 layout=ZN | 8 56 40 | 32 48 24
    run: BSTART.MSCATTER S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x500: a040efbf7ad42c76, 0x510: cbeb11edcf43b1d9 f90aa0bc6b313c58 aa0cb2811a5e93eb 667bfadc8967ba23 2333e174bc273e25}}
  - name: S64 in NZ
    given:
      a0: 0x418
      memory: {0x410: (a5)*80}
      tiles:
        U#1: S64 shape=16x4 layout=NZ
         | 0x052c6ca4dc16b6f7 0x45556e362cb92a8e 0xbc8efb4b59737f0e
         | 0x5e48aedc802f20a2 0xaa9a39909a16a4fc 0xae283cd78eaf24ac
        M#1: U32 shape=16x8 layout=NZ | 24 16 0 | 32 40 56
    run: BSTART.MSCATTER S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x418: 0e7f73594bfb8ebc, 0x428: 8e2ab92c366e5545 f7b616dca46c2c05 a2202f80dcae485e fca4169a90399aaa, 0x450: ac24af8ed73c28ae}}
  - name: S32 in ZN
    given:
      a0: 0x46c
      memory: {0x468: (a5)*36}
      tiles:
        M#1: S32 shape=16x8 layout=ZN
         | 0xe24a5d16 0xecf7a922 0xa538f90e
         | 0xef6ac57a 0x5db05868 0x45e32045
        N#1: U32 shape=16x8 layout=ZN | 12 16 24 | 20 4 0
    run: BSTART.MSCATTER S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x46c: 4520e3456858b05d a5a5a5a5165d4ae2 22a9f7ec7ac56aef 0ef938}}
  - name: S32 in NZ
    given:
      a0: 0x45c
      memory: {0x458: (a5)*40}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 0 20 16 | 28 12 4
        N#1: S32 shape=16x8 layout=NZ
         | 0xead12507 0x253d0fd2 0xc2cbe701
         | 0xe3205a93 0x4263dcdf 0x136b7665
    run: BSTART.MSCATTER S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x45c: 0725d1ea65766b13 a5a5a5a5dfdc6342 01e7cbc2d20f3d25 a5a5a5a5935a20e3}}
  - name: S16 in ZN
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: S16 shape=16x16 layout=ZN | -17335 -9458 -11203 | 14368 8425 -6811
        U#1: U32 shape=16x8 layout=ZN | 12 6 0 | 2 4 10
    run: BSTART.MSCATTER S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: 3dd42038e9200edb a5a565e549bc}}
  - name: S16 in NZ
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: S16 shape=16x16 layout=NZ | -17093 32609 14424 | 5579 13533 -8498
        M#1: U32 shape=16x8 layout=NZ | 12 6 8 | 4 0 2
    run: BSTART.MSCATTER S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: dd34cedecb15617f 5838a5a53bbd}}
  - name: S8 in ZN
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: S8 shape=16x32 layout=ZN | 126 9 120 | -42 -124 -5
        N#1: U32 shape=16x8 layout=ZN | 7 2 1 | 0 5 3
    run: BSTART.MSCATTER S8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x41f: d67809fba584a57e}}
  - name: S8 in NZ
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 6 1 4 | 2 0 5
        N#1: S8 shape=16x32 layout=NZ | -77 -48 -115 | 13 56 -119
    run: BSTART.MSCATTER S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: 38d00da58d89b3}}
  - name: U64 in ZN
    given:
      a0: 0x488
      memory: {0x488: (a5)*72}
      tiles:
        T#1: U64 shape=16x4 layout=ZN
         | 0xaa6bacb1ad2f24e9 0x802e39c729bc326b 0x0b8fea878fdb26c8
         | 0x0edd1c38a7f60c35 0xbf3438e4c3a8d29c 0x6ee9b5b1bd6d8115
        U#1: U32 shape=16x8 layout=ZN | 24 16 8 | 48 40 56
    run: BSTART.MSCATTER U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x490: c826db8f87ea8f0b 6b32bc29c7392e80 e9242fadb1ac6baa, 0x4b0: 9cd2a8c3e43834bf 350cf6a7381cdd0e 15816dbdb1b5e96e}}
  - name: U64 in NZ
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*72}
      tiles:
        U#1: U64 shape=16x4 layout=NZ
         | 0xabba4b2166a5542c 0x52b164cbf03c8e2d 0x406f7847e86b22fb
         | 0x435c6d5cf1c6258c 0xf5bb41a064247243 0x93a208b2e560b585
        M#1: U32 shape=16x8 layout=NZ | 32 8 24 | 16 48 0
    run: BSTART.MSCATTER U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x4d8: 85b560e5b208a293 2d8e3cf0cb64b152 8c25c6f15c6d5c43 fb226be847786f40 2c54a566214bbaab, 0x508: 43722464a041bbf5}}
  - name: U32 in ZN
    given:
      a0: 0x474
      memory: {0x474: (a5)*36}
      tiles:
        M#1: U32 shape=16x8 layout=ZN
         | 0xe5878db1 0x8043c139 0x85dadd5a
         | 0x5774b8fd 0xd8cb1ae2 0x2fe3c1de
        N#1: U32 shape=16x8 layout=ZN | 16 4 28 | 20 8 24
    run: BSTART.MSCATTER U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x478: 39c14380e21acbd8 a5a5a5a5b18d87e5 fdb87457dec1e32f 5addda85}}
  - name: U32 in NZ
    given:
      a0: 0x47c
      memory: {0x478: (a5)*40}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 16 12 4 | 8 28 0
        N#1: U32 shape=16x8 layout=NZ
         | 0x4b80a9a3 0x3f6c4379 0x5b2e9589
         | 0x9e097fed 0x8d654ef0 0x728bbe25
    run: BSTART.MSCATTER U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: 25be8b7289952e5b ed7f099e79436c3f a3a9804b, 0x498: f04e658d}}
  - name: U16 in ZN
    given:
      a0: 0x40a
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 shape=16x16 layout=ZN | 19438 21275 17634 | 63052 32548 57210
        U#1: U32 shape=16x8 layout=ZN | 8 12 14 | 2 6 10
    run: BSTART.MSCATTER U16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40c: 4cf6a5a5247fee4b 7adf1b53e244}}
  - name: U16 in NZ
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U16 shape=16x16 layout=NZ | 61304 45111 13521 | 24370 7554 54250
        M#1: U32 shape=16x8 layout=NZ | 0 4 8 | 12 10 6
    run: BSTART.MSCATTER U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41a: 78efa5a537b0ead3 d134821d325f}}
  - name: U8 in ZN
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x32 layout=ZN | 126 61 76 | 122 227 69
        N#1: U32 shape=16x8 layout=ZN | 1 2 7 | 3 0 4
    run: BSTART.MSCATTER U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41b: e37e3d7a45a5a54c}}
  - name: U8 in NZ
    given: {a0: 0x413, memory: {0x413: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: U32 shape=16x8 layout=NZ | 4 3 5 | 6 7 1, N#1: U8 shape=16x32 layout=NZ | 158 109 34 | 48 20 37}}
    run: BSTART.MSCATTER U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x414: 25a56d9e223014}}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  given: {a0: 0x45c}
  cases:
  - name: local, mask 1000
    given:
      a0: 0x41c
      memory: {0x418: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0xa0a76bbc 0x70bceb3f
         | 0x03a73dc5 0x374b2c0c
         | 0xf2082e3c 0x486883c9
         | 0x9a7d3b03 0x6cac51bf
        U#1: U32 pe_mask=1000 | 32 20 | 36 4 | 8 24 | 0 28
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x41c: 033b7d9a0c2c4b37 3c2e08f2, 0x430: 3febbc70c9836848 bf51ac6cbc6ba7a0 c53da703}}
  - name: local, mask 0100
    given:
      a0: 0x44c
      memory: {0x448: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0x916c63f2 0xb0af8efe
         | 0xe850b0dd 0xf828b5b4
         | 0x0b8b037c 0x5d3e42bb
         | 0x1c117beb 0x8bd2dc7c
        U#1: U32 pe_mask=0100 | 4 20 | 12 36 | 16 0 | 24 28
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x44c: bb423e5df2636c91 a5a5a5a5ddb050e8 7c038b0bfe8eafb0 eb7b111c7cdcd28b a5a5a5a5b4b528f8}}
  - name: local, mask 0010
    given:
      memory: {0x458: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0xb3eac135 0xe74f9548
         | 0x1cfe64bc 0x20551c9c
         | 0x5974d4cd 0xe4c21d46
         | 0x712d02fd 0x1367d96b
        U#1: U32 pe_mask=0010 | 36 8 | 24 4 | 0 28 | 12 20
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x45c: cdd474599c1c5520 48954fe7fd022d71 a5a5a5a56bd96713 bc64fe1c461dc2e4 a5a5a5a535c1eab3}}
  - name: local, mask 0001
    given:
      a0: 0x434
      memory: {0x434: (a5)*44}
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0x01dff0a2 0xe81f9d97
         | 0x4cf14818 0xbbdc926f
         | 0x18fd3bf3 0x40b2d80b
         | 0x87cc34af 0xded995fa
        U#1: U32 pe_mask=0001 | 32 4 | 28 16 | 36 8 | 20 12
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x438: 979d1fe80bd8b240 fa95d9de6f92dcbb af34cc87a5a5a5a5 1848f14ca2f0df01 f33bfd18}}
  - name: local, mask 1100
    given:
      memory: {0x458: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0x1927adcc 0xd5bcfbfb
         | 0x8d8c783a 0x3cbc8f40
         | 0x4425d37b 0x1ec34e69
         | 0xad007a43 0xf92b3270
        U#1: U32 pe_mask=1100 | 32 8 | 0 36 | 12 24 | 16 28
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x45c: 3a788c8da5a5a5a5 fbfbbcd57bd32544 437a00ada5a5a5a5 694ec31e70322bf9 ccad2719408fbc3c}}
  - name: local, mask 1110
    given:
      a0: 0x414
      memory: {0x410: (a5)*48}
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0x2cddb17b 0x75474821
         | 0x4aea83cd 0x6df86510
         | 0x4cbc7f0d 0x468a24a1
         | 0x2ed12144 0x00b02857
        U#1: U32 pe_mask=1110 | 12 32 | 20 16 | 0 8 | 36 4
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x414: 0d7fbc4c5728b000 a1248a467bb1dd2c 1065f86dcd83ea4a, 0x434: 214847754421d12e}}
  - name: local, mask 1111
    given:
      a0: 0x404
      memory: {0x404: (a5)*44}
      tiles:
        T#1: U32 shape=4x8
         | 0x3ac5f965 0xa7743545
         | 0x204e8506 0x5ab71ebb
         | 0xa240d227 0x7b3d367b
         | 0x52baf8be 0xae0cb354
        U#1: U32 | 8 16 | 28 24 | 20 4 | 36 12
    run: BSTART.MSCATTER U32; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 7b363d7b65f9c53a 54b30cae453574a7 27d240a2bb1eb75a 06854e20a5a5a5a5 bef8ba52}}
