id: AVS-TILE-TLOAD-RULES-001
summary: "TLOAD: crowded core, operand shapes, room, shapes, real sizes, separate pes, special values"
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x41e, a1: 4}
run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileAllocation}
cases:
- rule: What the instruction does not name stays as it is
  given: {a1: 8, memory: {0x41c: a5a5e8fffdffccff a5a52a00f6fffaff a5a5}}
  expect: {tiles: {T#1: S16 | -24 -3 -52 | 42 -10 -6}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9a3556686be64ced, GLOBAL_PTR: 0x6261f3fe33d23f63}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x540f2c9c67ff55a2, ETEMP_ACR0: 0xf855189ce3f00b72, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | -24 -3 -52 | 42 -10 -6}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-holds-region
  given: {a0: 0x419}
  cases:
  - name: LB0 of twice as much, in S8
    given: {memory: {0x418: a5ec391fa5ccf6c9 a5}}
    run: BSTART.TLOAD S8; C.B.DIMI 6, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of zero, in FP32
    breaks: destination-whole-rows
    given: {a0: 0x40c, a1: 16, memory: {0x408: a5a5a5a500006040 0000a03f00002040 a5a5a5a50000e0bf 000000bf00000040 a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 3, 2, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of one more, in E8M0
    breaks: destination-whole-rows
    given: {a0: 0x407, memory: {0x406: a57f8080a5817f80 a5}}
    run: BSTART.TLOAD E8M0; C.B.DIMI 3, 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of half as much, in E2M1X2
    given: {a1: 3, memory: {0x418: a55ea3a544a2a5}}
    run: BSTART.TLOAD E2M1X2; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: the first destination of half the size, in FP16
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a500b8003f00c1 a5a500c300c2003d a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB2, in S32
    tags: [default-dimensions]
    breaks: destination-whole-rows
    given: {a0: 0x474, a1: 16, memory: {0x470: a5a5a5a519000000 f6ffffffefffffff a5a5a5a52c000000 0f00000003000000 a5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x40e, a1: 8, memory: {0x40c: a5a5faffc5ff2500 a5a50400dcff2800 a5a5}}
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
    expect: {tiles: {T#1: S16 | -6 -59 37 | 4 -36 40}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 384}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E4M3
    given: {a0: 0x40d, a1: 2, memory: {0x40c: a540a5}}
    run: BSTART.TLOAD E4M3; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 pe_mask=1100 | 2}}
  - name: one row, in U8
    given: {a0: 0x41f, a1: 7, memory: {0x41e: a537260f15042fa5}}
    run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 6, 1; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pe_mask=1000 pad=0 | 55 38 15 21 4 47}}
  - name: past 32 columns, in HiF8
    given: {a0: 0x411, a1: 34, memory: {0x410: a5921c9c0c928a96 921c9c0c928a9692 1c9c0c928a96921c 9c0c928a96921c9c 0c92a50a0c8e8e16 (90180a0c8e8e16)*4 a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: HiF8 shape=16x64 layout=ZN pe_mask=1110 valid=2x33 repeat
         | -2.5 0.75 -0.75 1.5 -2.5 -1.25 -3.5
         | 1.25 1.5 -1.75 -1.75 3.5 -2 0.5
  - name: past 64 columns, in E2M3
    given: {a0: 0x40f, a1: 68, memory: {0x40e: a5122a2c162e0634 (122a2c162e0634)*8 122a2c16a5}}
    run: BSTART.TLOAD E2M3; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M3 valid=1x67 repeat | 2.5 -1.25 -1.5 3.5 -1.75 0.75 -3}}
  - name: past 128 columns, in E3M2
    given: {a0: 0x401, a1: 0x84, memory: {0x400: a52a3228330f2e12 (2a3228330f2e12)*17 2a3228330fa50e2d (081131130a0e2d)*18 081131a5}}
    run: BSTART.TLOAD E3M2; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: E3M2 pe_mask=0100 valid=2x131 repeat
         | -0.75 -3 -0.5 -3.5 1.75 -1.5 3
         | 1.5 -1.25 0.5 2.5 -2.5 3.5 0.75
  - name: past 128 rows, in E8M0
    given: {a0: 0x405, a1: 3, memory: {0x404: (a57f80a57e7ea580 80a58181a58080)*26 a57f80a5}}
    run: BSTART.TLOAD E8M0; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E8M0 pe_mask=0010 valid=131x2 repeat | 1 2 | 0.5 0.5 | 2 2 | 4 4 | 2 2}}
  - name: an odd shape in wide rows, in S8
    given: {a0: 0x401, a1: 6, memory: {0x400: a5f5f60c2102a528 2b3239d0a5d7fc23 e61fa5}}
    run: BSTART.TLOAD S8; B.DATR ND2DN, Zero; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=4x32 layout=ColumnMajor pe_mask=0001 | -11 -10 12 33 2 | 40 43 50 57 -48 | -41 -4 35 -26 31}}
  - name: no padding, in E5M2
    given: {a0: 0x40b, a1: 5, memory: {0x40a: (a543bf40bea54338 3f3fa5bdc2c13ea5 c1baba3da542bd3a c0)*6 a543bf40bea54338 3f3fa5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2N8, Zero; C.B.DIMI 4, 32; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: E5M2 shape=32x8 layout=CUBE_N8 pe_mask=1100 valid=32x4 repeat pad=0
         | 3.5 -1.75 2 -1.5
         | 3.5 0.5 1.75 1.75
         | -1.25 -3 -2.5 1.5
         | -2.5 -0.75 -0.75 1.25
         | 3 -1.25 0.75 -2
  - name: one element, in S4X2
    given: {a0: 0x403, a1: 2, memory: {0x402: a5a5a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 pad=0 | 5}}
  - name: past 16 columns, in U4X2
    given: {a0: 0x41d, a1: 11, memory: {0x41c: a5c46d6843dc8636 c46da8a5398d7b94 d3b847398daba5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 19, 2, 64; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x64 layout=ZN pe_mask=0100 valid=2x19 repeat | 4 12 13 6 8 6 3 | 9 3 13 8 11 7 4}}
  - name: past 32 columns, in E1M2X2
    given: {a0: 0x41b, a1: 18, memory: {0x41a: a5fa77f7af7f77ff fa77f7af7f77fffa 77a7a526ff6b67f2 bf7626ff6b67f2bf 7626ffaba5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor pe_mask=0001 valid=2x33 repeat
         | -0.5 -1.75 1.75 1.75 1.75 -1.75 -1.75
         | 1.5 0.5 -1.75 -1.75 -0.75 1.5 1.75
  - name: past 128 columns, in HiF4X2
    given: {a0: 0x417, a1: 67, memory: {0x416: a5ff3777fd7f73d7 (ff3777fd7f73d7)*8 ff37a7a57eef57ea (f77ea57eef57ea)*8 f77ea57eefa7a5}}
    run: BSTART.TLOAD HiF4X2; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: HiF4X2 valid=2x131 repeat
         | -1.75 -1.75 1.75 0.75 1.75 1.75 -1.25
         | -1.5 1.75 -1.75 -1.5 1.75 1.25 -0.5
  - name: past 128 rows, in E2M1X2
    given: {a0: 0x41f, a1: 2, memory: {0x41e: (a5c4a596a54ba5e4 a5da)*26 a5c4a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2N8, Zero; C.B.DIMI 2, 131; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: E2M1X2 shape=160x8 layout=CUBE_N8 pe_mask=1000 valid=131x2 repeat pad=0 | 2 -2 | 4 -0.5 | -1.5 2 | 2 -4 | -1 -3}}
  - name: an odd shape in wide rows, in E2M1X2
    given: {a0: 0x40b, memory: {0x40a: a544b4a2a5d4b1ac a5a56aaaa5}}
    run: BSTART.TLOAD E2M1X2; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 shape=8x32 pe_mask=1110 | 2 2 2 -1.5 1 | 2 -3 0.5 -1.5 -2 | 3 -1 -1 4 -1}}
  - name: no padding, in U4X2
    given: {a0: 0x40f, a1: 5, memory: {0x40e: (a5b5323852a5a467 9e47a59c4a83caa5 4c9deccea5b68d5b 6d)*6 a5b5323852a5a467 9e47a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 8, 32; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U4X2 shape=32x8 layout=CUBE_N8 pe_mask=0010 valid=32x8 repeat
         | 5 11 2 3 8 3 2
         | 4 10 7 6 14 9 7
         | 12 9 10 4 3 8 10
         | 12 4 13 9 12 14 14
         | 6 11 13 8 11 5 13
  - name: past 8 columns, in S64
    given: {a0: 0x468, a1: 80, memory: {0x460: a5a5a5a5a5a5a5a5 2800000000000000 dbffffffffffffff 0600000000000000 3700000000000000 f6ffffffffffffff ceffffffffffffff cfffffffffffffff 2800000000000000 dbffffffffffffff a5a5a5a5a5a5a5a5 2100000000000000 e2ffffffffffffff fdffffffffffffff 1000000000000000 2700000000000000 1700000000000000 1800000000000000 2100000000000000 e2ffffffffffffff a5a5a5a5a5a5a5a5 3000000000000000 3500000000000000 2600000000000000 3600000000000000 1500000000000000 1a00000000000000 ddffffffffffffff 3000000000000000 3500000000000000 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S64 pe_mask=0001 valid=3x9 repeat
         | 40 -37 6 55 -10 -50 -49
         | 33 -30 -3 16 39 23 24
         | 48 53 38 54 21 26 -35
  - name: past 16 columns, in U64
    given: {a0: 0x4f8, a1: 0xa0, memory: {0x4f0: a5a5a5a5a5a5a5a5 (1c00000000000000 0e00000000000000 3700000000000000 1100000000000000 3a00000000000000 0200000000000000 0c00000000000000)*2 1c00000000000000 0e00000000000000 3700000000000000 1100000000000000 3a00000000000000 a5a5a5a5a5a5a5a5 (3300000000000000 0600000000000000 2f00000000000000 1400000000000000 2100000000000000 3800000000000000 3500000000000000)*2 3300000000000000 0600000000000000 2f00000000000000 1400000000000000 2100000000000000 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=1110 valid=2x19 repeat | 28 14 55 17 58 2 12 | 51 6 47 20 33 56 53}}
  - name: past 32 columns, in FP64
    given: {a0: 0x428, a1: 0x110, memory: {0x420: a5a5a5a5a5a5a5a5 (00000000000000c0 000000000000f8bf 00000000000004c0 00000000000000c0 000000000000fc3f 000000000000e03f 000000000000e03f)*4 00000000000000c0 000000000000f8bf 00000000000004c0 00000000000000c0 000000000000fc3f a5a5a5a5a5a5a5a5 (000000000000f43f 00000000000008c0 00000000000008c0 000000000000f83f 000000000000e83f 000000000000e83f 0000000000000c40)*4 000000000000f43f 00000000000008c0 00000000000008c0 000000000000f83f 000000000000e83f a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP64 pe_mask=1100 valid=2x33 repeat
         | -2 -1.5 -2.5 -2 1.75 0.5 0.5
         | 1.25 -3 -3 1.5 0.75 0.75 3.5
  - name: past 128 columns, in FP64
    given: {a0: 0x4f8, a1: 0x420, memory: {0x4f0: a5a5a5a5a5a5a5a5 (0000000000000440 0000000000000040 000000000000e8bf 000000000000e0bf 000000000000f4bf 0000000000000c40 00000000000008c0)*18 0000000000000440 0000000000000040 000000000000e8bf 000000000000e0bf 000000000000f4bf a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP64 pe_mask=1000 valid=1x131 repeat | 2.5 2 -0.75 -0.5 -1.25 3.5 -3}}
  - name: past 16 rows, in U64
    given: {a0: 0x498, a1: 24, memory: {0x490: (a5a5a5a5a5a5a5a5 0900000000000000 2a00000000000000 a5a5a5a5a5a5a5a5 3000000000000000 3b00000000000000 a5a5a5a5a5a5a5a5 0f00000000000000 2f00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 3800000000000000 a5a5a5a5a5a5a5a5 0500000000000000 3200000000000000)*3 a5a5a5a5a5a5a5a5 0900000000000000 2a00000000000000 a5a5a5a5a5a5a5a5 3000000000000000 3b00000000000000 a5a5a5a5a5a5a5a5 0f00000000000000 2f00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 3800000000000000 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2NZ, Zero; C.B.DIMI 2, 19, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U64 shape=32x4 layout=NZ valid=19x2 repeat | 9 42 | 48 59 | 15 47 | 16 56 | 5 50}}
  - name: past 128 rows, in S64
    given: {a0: 0x478, a1: 16, memory: {0x470: (a5a5a5a5a5a5a5a5 f2ffffffffffffff a5a5a5a5a5a5a5a5 2b00000000000000 a5a5a5a5a5a5a5a5 c7ffffffffffffff a5a5a5a5a5a5a5a5 1e00000000000000 a5a5a5a5a5a5a5a5 0700000000000000)*26 a5a5a5a5a5a5a5a5 f2ffffffffffffff a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: S64 pe_mask=0100 valid=131x1 repeat | -14 | 43 | -57 | 30 | 7}}
  - name: no padding, in U64
    given: {a0: 0x428, a1: 40, memory: {0x420: a5a5a5a5a5a5a5a5 1500000000000000 2700000000000000 0f00000000000000 1e00000000000000 a5a5a5a5a5a5a5a5 2b00000000000000 1400000000000000 2000000000000000 3700000000000000 a5a5a5a5a5a5a5a5 2800000000000000 3500000000000000 2200000000000000 1700000000000000 a5a5a5a5a5a5a5a5 3600000000000000 3900000000000000 2100000000000000 1800000000000000 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2NZ, Zero; C.B.DIMI 4, 4, 4; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U64 shape=16x4 layout=NZ pe_mask=1000 | 21 39 15 30 | 43 20 32 55 | 40 53 34 23 | 54 57 33 24}}
  - name: one column, in U32
    given: {a0: 0x47c, a1: 8, memory: {0x478: a5a5a5a50d000000 a5a5a5a537000000 a5a5a5a505000000 a5a5a5a52d000000 a5a5a5a511000000 a5a5a5a50d000000 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0001 | 13 | 55 | 5 | 45 | 17 | 13}}
  - name: past 8 columns, in TF32
    given: {a0: 0x41c, a1: 40, memory: {0x418: a5a5a5a50000a0bf 0000604000006040 0000a0bf0000a0bf 000020c000006040 0000a0bf00006040 a5a5a5a500002040 00002040000000bf 0000403f0000003f 0000e0bf0000c0bf 0000204000002040 a5a5a5a50000e0bf 0000404000000040 000040bf0000c03f 000040bf000000c0 0000e0bf00004040 a5a5a5a5}}
    run: BSTART.TLOAD TF32; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: TF32 valid=3x9 repeat
         | -1.25 3.5 3.5 -1.25 -1.25 -2.5 3.5
         | 2.5 2.5 -0.5 0.75 0.5 -1.75 -1.5
         | -1.75 3 2 -0.75 1.5 -0.75 -2
  - name: past 32 columns, in FP32
    given: {a0: 0x414, a1: 0x88, memory: {0x410: a5a5a5a50000403f (000000c000004040 0000604000004040 0000c03f0000e03f 0000403f)*4 000000c000004040 0000604000004040 a5a5a5a500002040 (0000a0bf0000e03f 000040bf0000c0bf 00006040000000bf 00002040)*4 0000a0bf0000e03f 000040bf0000c0bf a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 pe_mask=0010 valid=2x33 repeat
         | 0.75 -2 3 3.5 3 1.5 1.75
         | 2.5 -1.25 1.75 -0.75 -1.5 3.5 -0.5
  - name: past 128 columns, in HF32
    given: {a0: 0x45c, a1: 0x210, memory: {0x458: a5a5a5a50000003f (000040bf000020c0 0000c03f00000040 0000a0bf0000e03f 0000003f)*18 000040bf000020c0 0000c03f00000040 a5a5a5a5}}
    run: BSTART.TLOAD HF32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: HF32 pe_mask=1110 valid=1x131 repeat | 0.5 -0.75 -2.5 1.5 2 -1.25 1.75}}
  - name: past 16 rows, in S32
    given: {a0: 0x474, a1: 12, memory: {0x470: (a5a5a5a5d9ffffff cbffffffa5a5a5a5 14000000e7ffffff a5a5a5a5e0ffffff 2c000000a5a5a5a5 09000000cfffffff a5a5a5a534000000 d2ffffff)*3 a5a5a5a5d9ffffff cbffffffa5a5a5a5 14000000e7ffffff a5a5a5a5e0ffffff 2c000000a5a5a5a5 09000000cfffffff a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2N8, Zero; C.B.DIMI 2, 19; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 shape=20x8 layout=CUBE_N8 pe_mask=1100 valid=19x2 repeat pad=0 | -39 -53 | 20 -25 | -32 44 | 9 -49 | 52 -46}}
  - name: past 128 rows, in TF32
    given: {a0: 0x464, a1: 8, memory: {0x460: (a5a5a5a50000e0bf a5a5a5a50000403f a5a5a5a50000a03f a5a5a5a500004040 a5a5a5a50000c03f)*26 a5a5a5a50000e0bf a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: TF32 layout=ColumnMajor pe_mask=1100 valid=131x1 repeat | -1.75 | 0.75 | 1.25 | 3 | 1.5}}
  - name: no padding, in S32
    given: {a0: 0x41c, a1: 20, memory: {0x418: a5a5a5a509000000 12000000f4ffffff 23000000a5a5a5a5 e0ffffff07000000 f2ffffffe6ffffff a5a5a5a5e7ffffff eafffffffdffffff f8ffffffa5a5a5a5 ccffffff32000000 0b00000038000000 a5a5a5a51c000000 ebffffff2f000000 2c000000a5a5a5a5 0900000012000000 f4ffffff23000000 a5a5a5a5e0ffffff 07000000f2ffffff e6ffffffa5a5a5a5 e7ffffffeaffffff fdfffffff8ffffff a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2M32, Zero; C.B.DIMI 4, 8; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=32x4 layout=CUBE_M32 pe_mask=0100 valid=8x4 repeat pad=0
         | 9 18 -12 35
         | -32 7 -14 -26
         | -25 -22 -3 -8
         | -52 50 11 56
         | 28 -21 47 44
  - name: one row, in S16
    given: {a1: 14, memory: {0x41c: a5a5f3ff2f00fdff e4fff1ff3000a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2M16, Zero; C.B.DIMI 6, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 pe_mask=0100 pad=0 | -13 47 -3 -28 -15 48}}
  - name: one column, in U16
    given: {a0: 0x422, memory: {0x420: a5a53300a5a53700 a5a50b00a5a52b00 a5a52900a5a53300 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 1, 6; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=1000 pad=0 | 51 | 55 | 11 | 43 | 41 | 51}}
  - name: past 32 columns, in BF16
    given: {a0: 0x43a, a1: 68, memory: {0x438: a5a540c0e0bf40bf (60c040bf60c0a0bf 40c0e0bf40bf)*4 60c040bfa5a5a03f (00bfc03f4040e03f 004000c0a03f)*4 00bfc03f4040e03f a5a5}}
    run: BSTART.TLOAD BF16; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: BF16 valid=2x33 repeat
         | -3 -1.75 -0.75 -3.5 -0.75 -3.5 -1.25
         | 1.25 -0.5 1.5 3 1.75 2 -2
  - name: past 64 columns, in FP16
    given: {a0: 0x40e, a1: 0x88, memory: {0x40c: a5a500bf003800c3 (0042003d00ba0041 00bf003800c3)*9 0042a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 pe_mask=0001 valid=1x67 repeat | -1.75 0.5 -3.5 3 1.25 -0.75 2.5}}
  - name: past 128 columns, in U16
    given: {a0: 0x426, a1: 0x108, memory: {0x424: a5a530002d001600 (030029000c002e00 30002d001600)*18 03002900a5a52600 (0f001b002c001000 1e001f002600)*18 0f001b002c001000 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2DN, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U16 layout=ColumnMajor pe_mask=0010 valid=2x131 repeat | 48 45 22 3 41 12 46 | 38 15 27 44 16 30 31}}
  - name: past 128 rows, in BF16
    given: {a0: 0x406, a1: 6, memory: {0x404: (a5a5404000bfa5a5 c0bf00c0a5a5e03f 4040a5a520c0a0bf a5a5004000bf)*26 a5a5404000bfa5a5}}
    run: BSTART.TLOAD BF16; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 pe_mask=1110 valid=131x2 repeat | 3 -0.5 | -1.5 -2 | 1.75 3 | -2.5 -1.25 | 2 -0.5}}
  - name: no padding, in FP16
    given: {a0: 0x412, a1: 10, memory: {0x410: (a5a500b8003f0042 0040a5a5003d00c3 003a00bfa5a50043 00ba004200b8a5a5 00c1003800be0043 a5a5003f003a0041 00c0)*3 a5a500b8003f0042 0040a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 4, 16, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | -0.5 1.75 3 2
         | 1.25 -3.5 0.75 -1.75
         | 3.5 -0.75 3 -0.5
         | -2.5 0.5 -1.5 3.5
         | 1.75 0.75 2.5 -2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x401, a1: 0x408, memory: {0x400: a534221a2b040725 (34221a2b040725)*146 3422a5091b351419 (1016091b351419)*146 1016091ba5}}
    run: BSTART.TLOAD U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U8 valid=2x1031 repeat | 52 34 26 43 4 7 37 | 9 27 53 20 25 16 22}}
  - name: a long column, in U16
    given: {a0: 0x436, memory_size: 8192, memory: {0x434: (a5a51200a5a52100 a5a52800a5a50700 a5a53000)*206 a5a51200a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U16 valid=1031x1 repeat | 18 | 33 | 40 | 7 | 48}}
  - name: a ragged block, in FP16
    given: {a0: 0x42e, a1: 88, memory_size: 8192, memory: {0x42c: (a5a500bf00c30042 (004100b8003e0040 00bf00c30042)*5 004100b8003e0040 00bfa5a500420043 (00410041003e0038 00b800420043)*5 00410041003e0038 00b80042a5a50043 (004000bd004100b8 00be00ba0043)*6 a5a5003a00ba003d (00bd004200bd00c0 003a00ba003d)*5 00bd004200bd00c0 003aa5a500ba003e (003f003f00c00042 00bf00ba003e)*5 003f003f00c00042 00bf00ba)*7 a5a500bf00c30042 (004100b8003e0040 00bf00c30042)*5 004100b8003e0040 00bfa5a500420043 (00410041003e0038 00b800420043)*5 00410041003e0038 00b80042a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 43, 37, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 -3.5 3 2.5 -0.5 1.5 2
         | 3 3.5 2.5 2.5 1.5 0.5 -0.5
         | 3.5 2 -1.25 2.5 -0.5 -1.5 -0.75
         | 0.75 -0.75 1.25 -1.25 3 -1.25 -2
         | -0.75 1.5 1.75 1.75 -2 3 -1.75
  - name: a whole block, in FP32
    given: {a0: 0x46c, a1: 0x204, memory_size: 16384, memory: {0x468: (a5a5a5a5000000c0 (0000403f000060c0 0000204000004040 0000a03f000040bf 000000c0)*18 0000403fa5a5a5a5 (0000a03f0000e03f 000000400000e03f 000060400000e03f 00002040)*18 0000a03f0000e03f a5a5a5a5000040c0 (0000a03f0000c0bf 000040c00000003f 000040bf00004040 000040c0)*18 0000a03fa5a5a5a5 (0000403f0000c03f 0000e03f000060c0 0000003f0000c0bf 000000bf)*18 0000403f0000c03f a5a5a5a500006040 (000000c000002040 000000bf000020c0 0000a0bf0000c03f 00006040)*18 000000c0)*3 a5a5a5a5000000c0 (0000403f000060c0 0000204000004040 0000a03f000040bf 000000c0)*18 0000403fa5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 128, 16, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 0.75 -3.5 2.5 3 1.25 -0.75
         | 1.25 1.75 2 1.75 3.5 1.75 2.5
         | -3 1.25 -1.5 -3 0.5 -0.75 3
         | 0.75 1.5 1.75 -3.5 0.5 -1.5 -0.5
         | 3.5 -2 2.5 -0.5 -2.5 -1.25 1.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given: {a0: 0x45c, a1: 0x1f8, memory_size: 65536, memory: {0x458: (a5a5a5a5e5ffffff (3000000036000000 13000000e3ffffff 3500000006000000 e5ffffff)*17 3000000036000000 13000000e3ffffff 35000000a5a5a5a5 (0e00000022000000 1200000002000000 e2ffffff1c000000 f4ffffff)*17 0e00000022000000 1200000002000000 e2ffffff1c000000 a5a5a5a5ecffffff (fbffffff27000000 e6ffffff09000000 f1ffffff03000000 ecffffff)*17 fbffffff27000000 e6ffffff09000000 f1ffffffa5a5a5a5 (f0ffffffddffffff 2b00000037000000 d2fffffff6ffffff efffffff)*17 f0ffffffddffffff 2b00000037000000 d2fffffff6ffffff a5a5a5a518000000 (dfffffffc7ffffff 08000000dcffffff 3b00000015000000 18000000)*17 dfffffffc7ffffff 08000000dcffffff 3b000000)*25 a5a5a5a5e5ffffff (3000000036000000 13000000e3ffffff 3500000006000000 e5ffffff)*17 3000000036000000 13000000e3ffffff 35000000a5a5a5a5 (0e00000022000000 1200000002000000 e2ffffff1c000000 f4ffffff)*17 0e00000022000000 1200000002000000 e2ffffff1c000000 a5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 125, 127, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: S32 valid=127x125 repeat
         | -27 48 54 19 -29 53 6
         | 14 34 18 2 -30 28 -12
         | -20 -5 39 -26 9 -15 3
         | -16 -35 43 55 -46 -10 -17
         | 24 -33 -57 8 -36 59 21
- rule: Each PE works on its own tiles and GPRs
  given: {a1: 8}
  cases:
  - name: all four PEs
    given:
      a0: 0x41a
      memory: {0x418: a5a5f3ff25001c00 a5a5effffeff3600 a5a5, 0x436: a5a5ddffdcff1300 a5a5a5a5e9ffeaff 2e00a5a5, 0x454: a5a5d9ffdcffddff a5a50000a5a5d3ff 2e003a00a5a5, 0x472: a5a5faff0500f7ff a5a500000000a5a5 31003200d5ffa5a5}
      pes:
        1: {a0: 0x438, a1: 10}
        2: {a0: 0x456, a1: 12}
        3: {a0: 0x474, a1: 14}
    expect:
      tiles:
        T#1: S16 | -13 37 28 | -17 -2 54
      pes:
        1: {tiles: {T#1: S16 | -35 -36 19 | -23 -22 46}}
        2: {tiles: {T#1: S16 | -39 -36 -35 | -45 46 58}}
        3: {tiles: {T#1: S16 | -6 5 -9 | 49 50 -43}}
  - name: one PE among four
    given:
      memory: {0x41c: a5a50a002500f5ff a5a528003b00e0ff a5a5, 0x43a: a5a50e000800ecff a5a5a5a52b002200 d1ffa5a5, 0x458: a5a50f000600d4ff a5a50000a5a5f9ff 03002800a5a5, 0x476: a5a5ccffc5ff1800 a5a500000000a5a5 24002f001100a5a5}
      pes:
        1: {a0: 0x43c, a1: 10}
        2: {a0: 0x45a, a1: 12}
        3: {a0: 0x478, a1: 14}
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0010 | 15 6 -44 | -7 3 40}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x40d}
  cases:
  - name: FP64 in ZN
    given: {a0: 0x488, a1: 32, memory: {0x480: a5a5a5a5a5a5a5a5 0000000000000080 01, 0x49e: f0ffa5a5a5a5a5a5 a5a5010000000000 f07f010000000000 f8ff000000000000 f07fa5a5a5a5a5a5 a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: FP64 shape=16x4 layout=ZN | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
  - name: FP64 in NZ
    given: {a0: 0x428, a1: 32, memory: {0x420: a5a5a5a5a5a5a5a5 0000000000000080 01, 0x43e: f0ffa5a5a5a5a5a5 a5a5010000000000 f07f010000000000 f8ff000000000000 f07fa5a5a5a5a5a5 a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 shape=16x4 layout=NZ | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
  - name: FP32 in ZN
    given: {a0: 0x414, a1: 16, memory: {0x410: a5a5a5a500000080 01000000000080ff a5a5a5a50100807f 0100c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x8 layout=ZN | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: FP32 in NZ
    given: {a0: 0x424, a1: 16, memory: {0x420: a5a5a5a500000080 01000000000080ff a5a5a5a50100807f 0100c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: FP32 shape=16x8 layout=NZ | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: TF32 in ZN
    given: {a0: 0x464, a1: 16, memory: {0x460: a5a5a5a500000080 00200000000080ff a5a5a5a50020807f 0020c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: TF32 shape=16x8 layout=ZN | -0 1e-41 -inf | snan 0xffc02000 inf}}
  - name: TF32 in NZ
    given: {a0: 0x40c, a1: 16, memory: {0x408: a5a5a5a500000080 00200000000080ff a5a5a5a50020807f 0020c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 shape=16x8 layout=NZ | -0 1e-41 -inf | snan 0xffc02000 inf}}
  - name: HF32 in ZN
    given: {a0: 0x424, a1: 16, memory: {0x420: a5a5a5a500000080 00100000000080ff a5a5a5a50010807f 0010c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: HF32 shape=16x8 layout=ZN | -0 6e-42 -inf | snan 0xffc01000 inf}}
  - name: HF32 in NZ
    given: {a0: 0x46c, a1: 16, memory: {0x468: a5a5a5a500000080 00100000000080ff a5a5a5a50010807f 0010c0ff0000807f a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: HF32 shape=16x8 layout=NZ | -0 6e-42 -inf | snan 0xffc01000 inf}}
  - name: FP16 in ZN
    given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a50080010000fc a5a5017c01fe007c a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x16 layout=ZN | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: FP16 in NZ
    given: {a0: 0x412, a1: 8, memory: {0x410: a5a50080010000fc a5a5017c01fe007c a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: FP16 shape=16x16 layout=NZ | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: BF16 in ZN
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a50080010080ff a5a5817fc1ff807f a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: BF16 shape=16x16 layout=ZN | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: BF16 in NZ
    given: {a0: 0x416, a1: 8, memory: {0x414: a5a50080010080ff a5a5817fc1ff807f a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x16 layout=NZ | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: HiF8 in ZN
    given: {memory: {0x40c: a58001efa580806f a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x32 layout=ZN | nan 2e-7 -inf | nan nan inf}}
  - name: HiF8 in NZ
    given: {a0: 0x403, memory: {0x402: a58001efa580806f a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HiF8 shape=16x32 layout=NZ | nan 2e-7 -inf | nan nan inf}}
  - name: E4M3 in ZN
    given: {a0: 0x409, memory: {0x408: a5895471a538ff0c a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 shape=16x32 layout=ZN | -0.018 12 144 | 1 0xff 0x0c}}
  - name: E4M3 in NZ
    given: {memory: {0x40c: a5a969a5a563f31d a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x32 layout=NZ | 0xa9 72 0xa5 | 44 -176 0x1d}}
  - name: E5M2 in ZN
    given: {a0: 0x41b, memory: {0x41a: a58001fca57dff7c a5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E5M2 shape=16x32 layout=ZN | -0 2e-5 -inf | snan 0xff inf}}
  - name: E5M2 in NZ
    given: {a0: 0x41d, memory: {0x41c: a58001fca57dff7c a5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 shape=16x32 layout=NZ | -0 2e-5 -inf | snan 0xff inf}}
  - name: E3M2 in ZN
    given: {a0: 0x40f, memory: {0x40e: a53b350aa5061321 a5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: E3M2 shape=16x32 layout=ZN | -14 -5 0.75 | 0.375 3.5 -0.0625}}
  - name: E3M2 in NZ
    given: {a0: 0x41d, memory: {0x41c: a51d2711a5353938 a5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: E3M2 shape=16x32 layout=NZ | 20 -0.4375 2.5 | -5 -10 -8}}
  - name: E2M3 in ZN
    given: {a0: 0x409, memory: {0x408: a508222aa5343d02 a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E2M3 shape=16x32 layout=ZN | 1 -0.25 -1.25 | -3 -6.5 0.25}}
  - name: E2M3 in NZ
    given: {a0: 0x409, memory: {0x408: a51c1936a5393d23 a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: E2M3 shape=16x32 layout=NZ | 6 4.5 -3.5 | -4.5 -6.5 -0.375}}
  - name: E2M1X2 in ZN
    given: {a0: 0x411, a1: 3, memory: {0x410: a515a8a52aa7a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 shape=16x64 layout=ZN | 3 0.5 -0 | -1 1 6}}
  - name: E2M1X2 in NZ
    given: {a0: 0x405, a1: 3, memory: {0x404: a53baca596a8a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: E2M1X2 shape=16x64 layout=NZ | -1.5 1.5 -2 | 4 -0.5 -0}}
  - name: E1M2X2 in ZN
    given: {a1: 3, memory: {0x40c: a5b3a4a517ada5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: E1M2X2 shape=16x64 layout=ZN | 0.75 -0.75 1 | 1.75 0.25 -1.25}}
  - name: E1M2X2 in NZ
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a51eaaa57ca3a5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 shape=16x64 layout=NZ | -1.5 0.25 -0.5 | -1 1.75 0.75}}
  - name: E8M0 in ZN
    given: {a0: 0x403, memory: {0x402: a507baaaa5452d78 a5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E8M0 shape=16x32 layout=ZN | 8e-37 6e17 9e12 | 3e-18 2e-25 0x78}}
  - name: E8M0 in NZ
    given: {a0: 0x401, memory: {0x400: a51f04eda5373ac8 a5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: E8M0 shape=16x32 layout=NZ | 1e-29 9e-38 1e33 | 2e-22 2e-21 9e21}}
  - name: HiF4X2 in ZN
    given: {a0: 0x41b, a1: 3, memory: {0x41a: a538a5a5bca1a5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF4X2 shape=16x64 layout=ZN | -0 0.75 1.25 | -1 -0.75 0.25}}
  - name: HiF4X2 in NZ
    given: {a0: 0x401, a1: 3, memory: {0x400: a534ada5e2a7a5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 shape=16x64 layout=NZ | 1 0.75 -1.25 | 0.5 -1.5 1.75}}
  - name: S64 in ZN
    given: {a0: 0x448, a1: 32, memory: {0x440: a5a5a5a5a5a5a5a5 4139f38e3d2c1b00 af76bfbb92845dd1 b63be39d88b0e588 a5a5a5a5a5a5a5a5 9bb65260093b375e 132163d1380a86ed 3c837ae924be3cac a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        M#1: S64 shape=16x4 layout=ZN
         | 0x001b2c3d8ef33941 0xd15d8492bbbf76af 0x88e5b0889de33bb6
         | 0x5e373b096052b69b 0xed860a38d1632113 0xac3cbe24e97a833c
  - name: S64 in NZ
    given: {a0: 0x448, a1: 32, memory: {0x440: a5a5a5a5a5a5a5a5 6cc6cc82d1f9c59d dd4d0afb6a03e7d1 0b612f0c95d4583a a5a5a5a5a5a5a5a5 1b9357c3a9a6c006 60bc1430033e92a1 999d9c35c2a2e8fb a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: S64 shape=16x4 layout=NZ
         | 0x9dc5f9d182ccc66c 0xd1e7036afb0a4ddd 0x3a58d4950c2f610b
         | 0x06c0a6a9c357931b 0xa1923e033014bc60 0xfbe8a2c2359c9d99
  - name: S32 in ZN
    given: {a0: 0x44c, a1: 16, memory: {0x448: a5a5a5a5a9a26570 73954cad4160cece a5a5a5a52595bdb4 8dddccde3eb01d21 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x8 layout=ZN
         | 0x7065a2a9 0xad4c9573 0xcece6041
         | 0xb4bd9525 0xdeccdd8d 0x211db03e
  - name: S32 in NZ
    given: {a0: 0x444, a1: 16, memory: {0x440: a5a5a5a59d129f7f 1c198c7bcc726e38 a5a5a5a557ed7cd8 6951e004594e5702 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x8 layout=NZ
         | 0x7f9f129d 0x7b8c191c 0x386e72cc
         | 0xd87ced57 0x04e05169 0x02574e59
  - name: S16 in ZN
    given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5eba0f6e5301b a5a590e09333bd00 a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | -24341 -6666 6960 | -8048 13203 189}}
  - name: S16 in NZ
    given: {a0: 0x412, a1: 8, memory: {0x410: a5a57e63ae60fda9 a5a5b1b7677c969b a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x16 layout=NZ | 25470 24750 -22019 | -18511 31847 -25706}}
  - name: S8 in ZN
    given: {a0: 0x415, memory: {0x414: a51b0f7da58a90aa a5}}
    run: BSTART.TLOAD S8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: S8 shape=16x32 layout=ZN | 27 15 125 | -118 -112 -86}}
  - name: S8 in NZ
    given: {a0: 0x411, memory: {0x410: a5bd63a7a5dabf8e a5}}
    run: BSTART.TLOAD S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 shape=16x32 layout=NZ | -67 99 -89 | -38 -65 -114}}
  - name: S4X2 in ZN
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a528afa5e5aaa5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S4X2 shape=16x64 layout=ZN | -8 2 -1 | 5 -2 -6}}
  - name: S4X2 in NZ
    given: {a0: 0x41d, a1: 3, memory: {0x41c: a53aaca5d4a9a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: S4X2 shape=16x64 layout=NZ | -6 3 -4 | 4 -3 -7}}
  - name: U64 in ZN
    given: {a0: 0x478, a1: 32, memory: {0x470: a5a5a5a5a5a5a5a5 66b25c4fc37be6e6 655e7ef5a86228f5 e2eda2d59a47c89a a5a5a5a5a5a5a5a5 59b151796a839623 7ca5fd1f74f49f07 f8831b110c265608 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U64 shape=16x4 layout=ZN
         | 0xe6e67bc34f5cb266 0xf52862a8f57e5e65 0x9ac8479ad5a2ede2
         | 0x2396836a7951b159 0x079ff4741ffda57c 0x0856260c111b83f8
  - name: U64 in NZ
    given: {a0: 0x488, a1: 32, memory: {0x480: a5a5a5a5a5a5a5a5 65ccb5b850282160 c659016f7a6092d8 87572f743def08b1 a5a5a5a5a5a5a5a5 1f4550a5e39e9c24 f6ccb6f37ae64f01 ed6e47024f6b6b37 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 shape=16x4 layout=NZ
         | 0x60212850b8b5cc65 0xd892607a6f0159c6 0xb108ef3d742f5787
         | 0x249c9ee3a550451f 0x014fe67af3b6ccf6 0x376b6b4f02476eed
  - name: U32 in ZN
    given: {a0: 0x43c, a1: 16, memory: {0x438: a5a5a5a58d815baa d591f6199e1b094f a5a5a5a5070f9529 9e96bb2e01a9f9e0 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x8 layout=ZN
         | 0xaa5b818d 0x19f691d5 0x4f091b9e
         | 0x29950f07 0x2ebb969e 0xe0f9a901
  - name: U32 in NZ
    given: {a0: 0x44c, a1: 16, memory: {0x448: a5a5a5a51c8499fb 7730bb5938ec28a9 a5a5a5a53635b244 3d4bf16517636c60 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: U32 shape=16x8 layout=NZ
         | 0xfb99841c 0x59bb3077 0xa928ec38
         | 0x44b23536 0x65f14b3d 0x606c6317
  - name: U16 in ZN
    given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a53e2edaea5844 a5a5eeff3db374ac a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U16 shape=16x16 layout=ZN | 11838 60122 17496 | 65518 45885 44148}}
  - name: U16 in NZ
    given: {a0: 0x416, a1: 8, memory: {0x414: a5a5f574061136bf a5a5e8b80225430d a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: U16 shape=16x16 layout=NZ | 29941 4358 48950 | 47336 9474 3395}}
  - name: U8 in ZN
    given: {memory: {0x40c: a5fc5fcea5601f9e a5}}
    run: BSTART.TLOAD U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ZN | 252 95 206 | 96 31 158}}
  - name: U8 in NZ
    given: {a0: 0x401, memory: {0x400: a5cb8382a5c39f05 a5}}
    run: BSTART.TLOAD U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: U8 shape=16x32 layout=NZ | 203 131 130 | 195 159 5}}
  - name: U4X2 in ZN
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a56da2a513aea5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x64 layout=ZN | 13 6 2 | 3 1 14}}
  - name: U4X2 in NZ
    given: {a0: 0x415, a1: 3, memory: {0x414: a5b1afa546a5a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=NZ | 1 11 15 | 6 4 5}}
