id: AVS-TILE-TSTORE-RULES-001
summary: "TSTORE: crowded core, unreadable sources, layouts, operand shapes, types, zero mask, shapes, real sizes, separate pes, own operands, special values"
instruction: TSTORE
origin: avs fill, with the model's results
given: {a0: 0x405, a1: 4}
run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {memory: {0x41e: ccfff3ff1d00a5a5 e7ff2800f1ff}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -52 -13 29 | -25 40 -15}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x84e97aed482a3862, GLOBAL_PTR: 0xacbd9a2c34f21575}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x166dfe486ef8d97f, ETEMP_ACR0: 0x34b6141301ec4fe4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in FP32
    breaks: source-allocated
    given: {a0: 0x444, a1: 16, memory: {0x440: (a5)*36}}
    run: BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x478, a1: 32, memory: {0x470: (a5)*72}, tiles: {T#1: S64 | -29 -4 38 | 36 -52 _}}
    run: BSTART.TSTORE S64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E5M2 layout=NZ | 1.25 -1.75 -2 | 3.5 -0.75 1.5}}
    run: BSTART.TSTORE E5M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  given: {a0: 0x409, a1: 3}
  cases:
  - name: ordinary FP64
    given: {a0: 0x4e8, a1: 24, memory: {0x4e0: (a5)*32}, tiles: {T#1: FP64 | -3 -1.25}}
    run: BSTART.TSTORE FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4e8: 00000000000008c0 000000000000f4bf}}
  - name: ordinary FP32
    given: {a0: 0x47c, a1: 12, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | -3 2}}
    run: BSTART.TSTORE FP32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: 000040c000000040}}
  - name: ordinary TF32
    given: {a0: 0x454, a1: 12, memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: TF32 | -1.75 -1.5}}
    run: BSTART.TSTORE TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x454: 0000e0bf0000c0bf}}
  - name: ordinary HF32
    given: {a0: 0x46c, a1: 12, memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: HF32 | -1.25 0.75}}
    run: BSTART.TSTORE HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x46c: 0000a0bf0000403f}}
  - name: ordinary FP16
    given: {a0: 0x402, a1: 6, memory: {0x400: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | 2.5 -1.75}}
    run: BSTART.TSTORE FP16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 004100bf}}
  - name: ordinary BF16
    given: {a0: 0x42e, a1: 6, memory: {0x42c: a5a5a5a5a5a5a5a5}, tiles: {T#1: BF16 | -1.75 2}}
    run: BSTART.TSTORE BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: e0bf0040}}
  - name: ordinary HiF8
    given: {memory: {0x408: a5a5a5a5}, tiles: {T#1: HiF8 | -0.5 -3}}
    run: BSTART.TSTORE HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: 9894}}
  - name: ordinary E4M3
    given: {memory: {0x408: a5a5a5a5}, tiles: {T#1: E4M3 | -1.75 2.5}}
    run: BSTART.TSTORE E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: be42}}
  - name: ordinary E5M2
    given: {a0: 0x40f, memory: {0x40e: a5a5a5a5}, tiles: {T#1: E5M2 | -3 1.75}}
    run: BSTART.TSTORE E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40f: c23f}}
  - name: ordinary E3M2
    given: {a0: 0x413, memory: {0x412: a5a5a5a5}, tiles: {T#1: E3M2 | -0.75 -3.5}}
    run: BSTART.TSTORE E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: 2a33}}
  - name: ordinary E2M3
    given: {a0: 0x415, memory: {0x414: a5a5a5a5}, tiles: {T#1: E2M3 | 1.25 -3}}
    run: BSTART.TSTORE E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: 0a34}}
  - name: ordinary E2M1X2
    given: {a1: 2, memory: {0x408: a5a5a5}, tiles: {T#1: E2M1X2 | 1.5 -2}}
    run: BSTART.TSTORE E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: c3}}
  - name: ordinary E1M2X2
    given: {a0: 0x411, a1: 2, memory: {0x410: a5a5a5}, tiles: {T#1: E1M2X2 | -1.25 -1.75}}
    run: BSTART.TSTORE E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x411: fd}}
  - name: ordinary E8M0
    given: {a0: 0x40b, memory: {0x40a: a5a5a5a5}, tiles: {T#1: E8M0 | 1 4}}
    run: BSTART.TSTORE E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40b: 7f81}}
  - name: ordinary HiF4X2
    given: {a0: 0x415, a1: 2, memory: {0x414: a5a5a5}, tiles: {T#1: HiF4X2 | -1.75 -0.5}}
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: af}}
  - name: ordinary S64
    given: {a0: 0x488, a1: 24, memory: {0x480: (a5)*32}, tiles: {T#1: S64 | -40 -13}}
    run: BSTART.TSTORE S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x488: d8ffffffffffffff f3ffffffffffffff}}
  - name: ordinary S32
    given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | -24 -39}}
    run: BSTART.TSTORE S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x414: e8ffffffd9ffffff}}
  - name: ordinary S16
    given: {a0: 0x40e, a1: 6, memory: {0x40c: a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -8 -22}}
    run: BSTART.TSTORE S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: f8ffeaff}}
  - name: ordinary S8
    given: {a0: 0x41f, memory: {0x41e: a5a5a5a5}, tiles: {T#1: S8 | 6 32}}
    run: BSTART.TSTORE S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: 0620}}
  - name: ordinary S4X2
    given: {a0: 0x415, a1: 2, memory: {0x414: a5a5a5}, tiles: {T#1: S4X2 | 4 6}}
    run: BSTART.TSTORE S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: 64}}
  - name: ordinary U64
    given: {a0: 0x468, a1: 24, memory: {0x460: (a5)*32}, tiles: {T#1: U64 | 32 41}}
    run: BSTART.TSTORE U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x468: 2000000000000000 2900000000000000}}
  - name: ordinary U32
    given: {a0: 0x464, a1: 12, memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 54 40}}
    run: BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x464: 3600000028000000}}
  - name: ordinary U16
    given: {a0: 0x412, a1: 6, memory: {0x410: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 17 55}}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: 11003700}}
  - name: ordinary U8
    given: {a0: 0x40d, memory: {0x40c: a5a5a5a5}, tiles: {T#1: U8 | 41 10}}
    run: BSTART.TSTORE U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40d: 290a}}
  - name: ordinary U4X2
    given: {a0: 0x41d, a1: 2, memory: {0x41c: a5a5a5}, tiles: {T#1: U4X2 | 11 2}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 2b}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x436, a1: 8, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 34 -33 59 | -3 44 -25}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TSTORE S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=0000, <last>; BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U4X2
    given: {a0: 0x419, a1: 2, memory: {0x418: a5a5a5}, tiles: {T#1: U4X2 pe_mask=1000 | 7}}
    run: BSTART.TSTORE U4X2; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x419: a7}}
  - name: one row, in E2M1X2
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5}, tiles: {T#1: E2M1X2 shape=16x16 layout=CUBE_M16 pe_mask=0010 | 1 2 -2 0.5 -3 4}}
    run: BSTART.TSTORE E2M1X2; B.DATR M162ND, Zero; C.B.DIMI 6, 1; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x419: 421c6d}}
  - name: past 32 columns, in S4X2
    given:
      a0: 0x413
      a1: 18
      memory: {0x412: (a5)*37}
      tiles:
        T#1: S4X2 shape=32x40 layout=CUBE_M32 pe_mask=1100 valid=2x33 repeat | 3 4 5 5 6 -3 -3 | -4 2 5 -2 -4 6 6
    run: BSTART.TSTORE S4X2; B.DATR M322ND, Zero; C.B.DIMI 33, 2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x413: 4355d63d5465dd43 55d63d5465dd4355 a6a52ce56cc652ce 662ce56cc652ce66 2ce5ac}}
  - name: past 64 columns, in HiF4X2
    given: {a0: 0x419, a1: 35, memory: {0x418: (a5)*36}, tiles: {T#1: HiF4X2 shape=16x128 layout=NZ pe_mask=0100 valid=1x67 repeat | 0.75 -1.75 -1.5 1.75 1.75 1.25 -1.75}}
    run: BSTART.TSTORE HiF4X2; B.DATR NZ2ND, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x419: (f37e573fef77f5)*4 f37e573fefa7}}
  - name: past 128 columns, in E1M2X2
    given:
      a0: 0x409
      a1: 67
      memory: {0x408: (a5)*135}
      tiles:
        T#1: E1M2X2 valid=2x131 repeat
         | 1.75*4 -1.75 -0.5 0.5
         | -1.25 -1.75 1.75 1.75 -1.75 -1.5 -1.5
    run: BSTART.TSTORE E1M2X2; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: (7777af7277f72a)*9 7777afa5fd77efde (7ff7eefd77efde)*8 7ff7eefd77af}}
  - name: past 128 rows, in HiF4X2
    given:
      a0: 0x40b
      a1: 2
      memory: {0x40a: (a5)*263}
      tiles:
        T#1: HiF4X2 layout=ColumnMajor pe_mask=0001 valid=131x2 repeat
         | -1.75 -1.75
         | 0.5 1.25
         | 0.75 -1.75
         | -0.75 1.75
         | -1.75 -1.75
    run: BSTART.TSTORE HiF4X2; B.DATR DN2ND, Zero; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40b: (ffa552a5f3a57ba5 ffa5)*26 ff}}
  - name: an odd shape in wide rows, in E1M2X2
    given:
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 pe_mask=1110
         | 1.5 1.5 1.75 -1.75 1.75
         | -0.75 -1.75 1.75 -1.75 1.75
         | 0.75 -1.75 -1.25 1.75 0.5
    run: BSTART.TSTORE E1M2X2; B.DATR N82ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x405: 66f7a7a5fbf7a7a5 f37da2}}
  - name: no padding, in S4X2
    given:
      a0: 0x413
      a1: 5
      memory: {0x412: (a5)*161}
      tiles:
        T#1: S4X2 pe_mask=1110 valid=32x8 repeat
         | -6 -2 -3 5 2 4 3
         | -5 6 4 -5 -2 -6 -5
         | -3 4 3 -3 6 2 -3
         | -5 2 -4 6 3 4 2
         | -6 -2 -4 -6 -4 5 -5
    run: BSTART.TSTORE S4X2; C.B.DIMI 8, 32, 8; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x413: (ea5d42a3a56bb4ae bba54dd326dda52b 6c43b2a5eaac5cab a5)*6 ea5d42a3a56bb4ae bb}}
  - name: one element, in S64
    given: {a0: 0x4c8, a1: 16, memory: {0x4c0: (a5)*24}, tiles: {T#1: S64 shape=16x4 layout=ZN | 29}}
    run: BSTART.TSTORE S64; B.DATR ZN2ND, Zero; C.B.DIMI 1, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4c8: 1d00000000000000}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x438
      a1: 0xa0
      memory: {0x430: (a5)*328}
      tiles:
        T#1: FP64 pe_mask=0100 valid=2x19 repeat
         | -1.75 -3.5 -1.25 2.5 -0.75 1.75 -2.5
         | 3 -0.75 1.5 2 -0.5 -0.5 -1.25
    run: BSTART.TSTORE FP64; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x438: (000000000000fcbf 0000000000000cc0 000000000000f4bf 0000000000000440 000000000000e8bf 000000000000fc3f 00000000000004c0)*2 000000000000fcbf 0000000000000cc0 000000000000f4bf 0000000000000440 000000000000e8bf a5a5a5a5a5a5a5a5 (0000000000000840 000000000000e8bf 000000000000f83f 0000000000000040 000000000000e0bf 000000000000e0bf 000000000000f4bf)*2 0000000000000840 000000000000e8bf 000000000000f83f 0000000000000040 000000000000e0bf}}
  - name: past 32 columns, in U64
    given: {a0: 0x448, a1: 0x110, memory: {0x440: (a5)*552}, tiles: {T#1: U64 pe_mask=0010 valid=2x33 repeat | 13 48 50 6 29 32 38 | 33 17 10 52 47 51 8}}
    run: BSTART.TSTORE U64; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x448: (0d00000000000000 3000000000000000 3200000000000000 0600000000000000 1d00000000000000 2000000000000000 2600000000000000)*4 0d00000000000000 3000000000000000 3200000000000000 0600000000000000 1d00000000000000 a5a5a5a5a5a5a5a5 (2100000000000000 1100000000000000 0a00000000000000 3400000000000000 2f00000000000000 3300000000000000 0800000000000000)*4 2100000000000000 1100000000000000 0a00000000000000 3400000000000000 2f00000000000000}}
  - name: past 128 columns, in S64
    given: {a0: 0x478, a1: 0x420, memory: {0x470: (a5)*1064}, tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat | 24 -22 5 -45 -39 10 -43}}
    run: BSTART.TSTORE S64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x478: (1800000000000000 eaffffffffffffff 0500000000000000 d3ffffffffffffff d9ffffffffffffff 0a00000000000000 d5ffffffffffffff)*18 1800000000000000 eaffffffffffffff 0500000000000000 d3ffffffffffffff d9ffffffffffffff}}
  - name: past 128 rows, in U64
    given: {a0: 0x408, a1: 16, memory: {0x400: (a5)*2104}, tiles: {T#1: U64 pe_mask=1000 valid=131x1 repeat | 36 | 39 | 31 | 13 | 49}}
    run: BSTART.TSTORE U64; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x408: (2400000000000000 a5a5a5a5a5a5a5a5 2700000000000000 a5a5a5a5a5a5a5a5 1f00000000000000 a5a5a5a5a5a5a5a5 0d00000000000000 a5a5a5a5a5a5a5a5 3100000000000000 a5a5a5a5a5a5a5a5)*26 2400000000000000}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x468
      a1: 48
      memory: {0x460: (a5)*152}
      tiles:
        T#1: FP64 shape=4x32 layout=ColumnMajor pe_mask=0001
         | -3 0.75 -0.5 -3.5 -3.5
         | 2.5 2 -2 -1.25 -0.75
         | -1.75 -0.5 3 1.5 2.5
    run: BSTART.TSTORE FP64; B.DATR DN2ND, Zero; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x468: 00000000000008c0 000000000000e83f 000000000000e0bf 0000000000000cc0 0000000000000cc0, 0x498: 0000000000000440 0000000000000040 00000000000000c0 000000000000f4bf 000000000000e8bf, 0x4c8: 000000000000fcbf 000000000000e0bf 0000000000000840 000000000000f83f 0000000000000440}}
  - name: no padding, in U64
    given: {a0: 0x408, a1: 40, memory: {0x400: (a5)*168}, tiles: {T#1: U64 shape=16x4 layout=ZN | 58 31 54 32 | 19 14 56 2 | 26 51 21 40 | 29 13 39 25}}
    run: BSTART.TSTORE U64; B.DATR ZN2ND, Zero; C.B.DIMI 4, 4, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 3a00000000000000 1f00000000000000 3600000000000000 2000000000000000, 0x430: 1300000000000000 0e00000000000000 3800000000000000 0200000000000000, 0x458: 1a00000000000000 3300000000000000 1500000000000000 2800000000000000, 0x480: 1d00000000000000 0d00000000000000 2700000000000000 1900000000000000}}
  - name: past 8 columns, in U32
    given:
      a0: 0x46c
      a1: 40
      memory: {0x468: (a5)*124}
      tiles:
        T#1: U32 pe_mask=0001 valid=3x9 repeat
         | 31 19 40 50 3 26 44
         | 27 32 56 13 55 43 52
         | 51 45 46 5 28 38 35
    run: BSTART.TSTORE U32; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x46c: 1f00000013000000 2800000032000000 030000001a000000 2c0000001f000000 13000000a5a5a5a5 1b00000020000000 380000000d000000 370000002b000000 340000001b000000 20000000a5a5a5a5 330000002d000000 2e00000005000000 1c00000026000000 2300000033000000 2d000000}}
  - name: past 16 columns, in S32
    given:
      a0: 0x424
      a1: 80
      memory: {0x420: (a5)*164}
      tiles:
        T#1: S32 layout=ColumnMajor pe_mask=0010 valid=2x19 repeat | -3 -6 -40 49 29 8 -17 | 24 10 14 31 19 -32 18
    run: BSTART.TSTORE S32; B.DATR DN2ND, Zero; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x424: (fdfffffffaffffff d8ffffff31000000 1d00000008000000 efffffff)*2 fdfffffffaffffff d8ffffff31000000 1d000000a5a5a5a5 (180000000a000000 0e0000001f000000 13000000e0ffffff 12000000)*2 180000000a000000 0e0000001f000000 13000000}}
  - name: past 32 columns, in FP32
    given:
      a0: 0x454
      a1: 0x88
      memory: {0x450: (a5)*276}
      tiles:
        T#1: FP32 pe_mask=1110 valid=2x33 repeat
         | -2 0.75 -2 -3.5 -2.5 3 1.75
         | -1.5 2.5 0.5 -1.75 0.75 1.25 3.5
    run: BSTART.TSTORE FP32; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x454: (000000c00000403f 000000c0000060c0 000020c000004040 0000e03f)*4 000000c00000403f 000000c0000060c0 000020c0a5a5a5a5 (0000c0bf00002040 0000003f0000e0bf 0000403f0000a03f 00006040)*4 0000c0bf00002040 0000003f0000e0bf 0000403f}}
  - name: past 128 columns, in HF32
    given: {a0: 0x474, a1: 0x210, memory: {0x470: (a5)*532}, tiles: {T#1: HF32 pe_mask=1000 valid=1x131 repeat | 1.75 3.5 -0.5 -2.5 -0.75 1.5 1.25}}
    run: BSTART.TSTORE HF32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x474: (0000e03f00006040 000000bf000020c0 000040bf0000c03f 0000a03f)*18 0000e03f00006040 000000bf000020c0 000040bf}}
  - name: past 16 rows, in TF32
    given:
      a0: 0x47c
      a1: 12
      memory: {0x478: (a5)*232}
      tiles:
        T#1: TF32 shape=32x2 layout=CUBE_M32 pe_mask=1100 valid=19x2 repeat | 2 -2.5 | -0.5 0.75 | -2 -0.75 | 3.5 1.75 | 0.5 -3
    run: BSTART.TSTORE TF32; B.DATR M322ND, Zero; C.B.DIMI 2, 19; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x47c: (00000040000020c0 a5a5a5a5000000bf 0000403fa5a5a5a5 000000c0000040bf a5a5a5a500006040 0000e03fa5a5a5a5 0000003f000040c0 a5a5a5a5)*3 00000040000020c0 a5a5a5a5000000bf 0000403fa5a5a5a5 000000c0000040bf a5a5a5a500006040 0000e03f}}
  - name: past 128 rows, in U32
    given: {a0: 0x454, a1: 8, memory: {0x450: (a5)*1052}, tiles: {T#1: U32 pe_mask=0100 valid=131x1 repeat | 9 | 26 | 11 | 51 | 49}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x454: (09000000a5a5a5a5 1a000000a5a5a5a5 0b000000a5a5a5a5 33000000a5a5a5a5 31000000a5a5a5a5)*26 09000000}}
  - name: no padding, in FP32
    given:
      a0: 0x47c
      a1: 20
      memory: {0x478: (a5)*164}
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 valid=8x4 repeat
         | -0.5 2.5 1.75 -1.75
         | -1.5 0.75 0.75 0.5
         | 3.5 3 -0.75 2.5
         | 3 -0.5 1.5 3.5
         | -2 2.5 -2 1.25
    run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 4, 8; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x47c: 000000bf00002040 0000e03f0000e0bf a5a5a5a50000c0bf 0000403f0000403f 0000003fa5a5a5a5 0000604000004040 000040bf00002040 a5a5a5a500004040 000000bf0000c03f 00006040a5a5a5a5 000000c000002040 000000c00000a03f a5a5a5a5000000bf 000020400000e03f 0000e0bfa5a5a5a5 0000c0bf0000403f 0000403f0000003f a5a5a5a500006040 00004040000040bf 00002040}}
  - name: one column, in E2M3
    given: {a0: 0x407, a1: 2, memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {T#1: E2M3 pe_mask=1100 | 1.5 | 0.75 | 1.25 | -3.5 | 2 | 1.5}}
    run: BSTART.TSTORE E2M3; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x407: 0ca506a50aa536a5 10a50c}}
  - name: past 8 columns, in E4M3
    given:
      a0: 0x41d
      a1: 10
      memory: {0x41c: (a5)*31}
      tiles:
        T#1: E4M3 shape=16x32 layout=ZN pe_mask=1000 valid=3x9 repeat
         | 3 3 -3.5 -3.5 -0.75 1.75 -2
         | -0.75 -0.5 1.75 1.75 -2 -1.5 1.5
         | -0.5 2.5 -2.5 3.5 -1.5 3 1.25
    run: BSTART.TSTORE E4M3; B.DATR ZN2ND, Zero; C.B.DIMI 9, 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x41d: 4444c6c6b43ec044 44a5b4b03e3ec0bc 3cb4b0a5b042c246 bc443ab042}}
  - name: past 32 columns, in E3M2
    given:
      a0: 0x40b
      a1: 34
      memory: {0x40a: (a5)*69}
      tiles:
        T#1: E3M2 shape=16x64 layout=NZ pe_mask=0100 valid=2x33 repeat
         | -3.5 -1.5 -0.75 -0.5 -2.5 2 -3
         | 2 -0.5 3 1.75 -1.75 -1.25 3.5
    run: BSTART.TSTORE E3M2; B.DATR NZ2ND, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x40b: (332e2a28311032)*4 332e2a2831a51028 (120f2f2d131028)*4 120f2f}}
  - name: past 128 columns, in E5M2
    given:
      a0: 0x415
      a1: 0x84
      memory: {0x414: (a5)*265}
      tiles:
        T#1: E5M2 layout=ColumnMajor pe_mask=0010 valid=2x131 repeat
         | -1.5 -3 -1.75 2.5 -0.5 3.5 3
         | 1.25 -1.5 -2.5 -1.75 2 -0.75 -1.25
    run: BSTART.TSTORE E5M2; B.DATR DN2ND, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x415: (bec2bf41b84342)*18 bec2bf41b8a53dbe (c1bf40babd3dbe)*18 c1bf40}}
  - name: past 16 rows, in HiF8
    given:
      a1: 3
      memory: {0x404: (a5)*58}
      tiles:
        T#1: HiF8 shape=32x8 layout=CUBE_N8 pe_mask=1110 valid=19x2 repeat | -1.25 -1.75 | 2 -1.25 | -1.75 3.5 | -1.5 -3 | 1.5 3
    run: BSTART.TSTORE HiF8; B.DATR N82ND, Zero; C.B.DIMI 2, 19; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x405: (8a8ea5108aa58e16 a58c94a50c14a5)*3 8a8ea5108aa58e16 a58c94}}
  - name: past 128 rows, in U8
    given: {a0: 0x417, a1: 3, memory: {0x416: (a5)*394}, tiles: {T#1: U8 valid=131x2 repeat | 29 43 | 49 40 | 44 5 | 32 3 | 46 39}}
    run: BSTART.TSTORE U8; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x417: (1d2ba53128a52c05 a52003a52e27a5)*26 1d2b}}
  - name: no padding, in E8M0
    given:
      a0: 0x41b
      a1: 5
      memory: {0x41a: (a5)*161}
      tiles:
        T#1: E8M0 shape=32x32 layout=NZ pe_mask=1100 valid=32x4 repeat | 4 2 1 2 | 2 4 1 1 | 0.5 1 4 2 | 2 2 1 4 | 2 0.5 1 2
    run: BSTART.TSTORE E8M0; B.DATR NZ2ND, Zero; C.B.DIMI 4, 32, 32; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x41b: (81807f80a580817f 7fa57e7f8180a580 807f81a5807e7f80 a5)*6 81807f80a580817f 7f}}
  - name: one row, in FP16
    given: {a0: 0x40a, a1: 14, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 pe_mask=1110 | 0.75 -0.5 2.5 -1.75 1.25 1.5}}
    run: BSTART.TSTORE FP16; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40a: 003a00b8004100bf 003d003e}}
  - name: one column, in BF16
    given: {a0: 0x422, memory: {0x420: (a5)*26}, tiles: {T#1: BF16 shape=16x16 layout=ZN pe_mask=0100 | -0.5 | -1.25 | 0.75 | -2 | 1.5 | -0.5}}
    run: BSTART.TSTORE BF16; B.DATR ZN2ND, Zero; C.B.DIMI 1, 6, 16; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x422: 00bfa5a5a0bfa5a5 403fa5a500c0a5a5 c03fa5a500bf}}
  - name: past 32 columns, in U16
    given: {a0: 0x40a, a1: 68, memory: {0x408: (a5)*138}, tiles: {T#1: U16 layout=ColumnMajor valid=2x33 repeat | 23 43 16 39 17 33 35 | 52 28 55 19 4 56 30}}
    run: BSTART.TSTORE U16; B.DATR DN2ND, Zero; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: (17002b0010002700 110021002300)*4 17002b0010002700 1100a5a534001c00 (3700130004003800 1e0034001c00)*4 370013000400}}
  - name: past 64 columns, in S16
    given: {a0: 0x412, a1: 0x88, memory: {0x410: (a5)*138}, tiles: {T#1: S16 pe_mask=1000 valid=1x67 repeat | -32 -37 16 -44 -41 19 52}}
    run: BSTART.TSTORE S16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x412: (e0ffdbff1000d4ff d7ff13003400)*9 e0ffdbff1000d4ff}}
  - name: past 128 columns, in U16
    given: {a0: 0x42e, a1: 0x108, memory: {0x42c: (a5)*530}, tiles: {T#1: U16 pe_mask=0001 valid=2x131 repeat | 17 49 47 32 43 42 54 | 20 52 33 38 6 18 28}}
    run: BSTART.TSTORE U16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x42e: (110031002f002000 2b002a003600)*18 110031002f002000 2b00a5a514003400 (2100260006001200 1c0014003400)*18 210026000600}}
  - name: past 128 rows, in S16
    given: {a0: 0x40a, a1: 6, memory: {0x408: (a5)*788}, tiles: {T#1: S16 pe_mask=0010 valid=131x2 repeat | -46 -28 | 19 -53 | 43 13 | -51 -18 | 24 -5}}
    run: BSTART.TSTORE S16; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x40a: (d2ffe4ffa5a51300 cbffa5a52b000d00 a5a5cdffeeffa5a5 1800fbffa5a5)*26 d2ffe4ff}}
  - name: no padding, in BF16
    given:
      a0: 0x43a
      a1: 10
      memory: {0x438: (a5)*162}
      tiles:
        T#1: BF16 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=16x4 repeat
         | -0.5 1.5 -2 -2.5
         | 1.5 -2.5 -1.75 -3.5
         | 0.5 -2 2 -0.5
         | 1.75 -3 -1.75 -0.75
         | -2.5 1.5 -3.5 0.75
    run: BSTART.TSTORE BF16; B.DATR M322ND, Zero; C.B.DIMI 4, 16; B.IOR a0, a1; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x43a: (00bfc03f00c020c0 a5a5c03f20c0e0bf 60c0a5a5003f00c0 004000bfa5a5e03f 40c0e0bf40bfa5a5 20c0c03f60c0403f a5a5)*3 00bfc03f00c020c0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  given: {a0: 0x404}
  cases:
  - name: a long row, in U8
    given: {a0: 0x41f, a1: 0x408, memory: {0x41e: (a5)*2065}, tiles: {T#1: U8 valid=2x1031 repeat | 25 10 31 44 32 14 20 | 34 22 43 53 42 58 18}}
    run: BSTART.TSTORE U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: (190a1f2c200e14)*147 190aa522162b352a (3a1222162b352a)*146 3a122216}}
  - name: a long column, in U16
    given: {a0: 0x436, memory_size: 8192, memory: {0x434: (a5)*4126}, tiles: {T#1: U16 valid=1031x1 repeat | 19 | 15 | 25 | 47 | 32}}
    run: BSTART.TSTORE U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: (1300a5a50f00a5a5 1900a5a52f00a5a5 2000a5a5)*206 1300}}
  - name: a ragged block, in FP16
    given:
      a0: 0x43e
      a1: 88
      memory_size: 8192
      memory: {0x43c: (a5)*3258}
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 0.5 1.25 -2.5 0.5 3.5 3
         | -0.75 -1.75 1.25 0.75 -3 3.5 -1.75
         | 2 1.25 -1.5 -3 0.75 -1.25 2
         | 1.5 -3 -3.5 -2 2.5 0.75 1.5
         | 2.5 -1.75 0.5 2.5 -1.5 -2 -0.5
    run: BSTART.TSTORE FP16; C.B.DIMI 43, 37, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: ((00bf0038003d00c1 003800430042)*6 00bfa5a500ba00bf (003d003a00c20043 00bf00ba00bf)*5 003d003a00c20043 00bf00baa5a50040 (003d00be00c2003a 00bd00400040)*6 a5a5003e00c200c3 (00c00041003a003e 003e00c200c3)*5 00c00041003a003e 003ea5a5004100bf (0038004100be00c0 00b8004100bf)*5 0038004100be00c0 00b80041a5a5)*7 (00bf0038003d00c1 003800430042)*6 00bfa5a500ba00bf (003d003a00c20043 00bf00ba00bf)*5 003d003a00c20043 00bf00ba}}
  - name: a whole block, in FP32
    given:
      a1: 0x204
      memory_size: 16384
      memory: {0x400: (a5)*8260}
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3.5 1.5 1.75 -1.25 -2 -3 0.5
         | -0.75 -0.5 2 1.5 -0.5 0.75 2.5
         | 1.25 -3.5 -0.75 -2.5 1.25 -3 2
         | -3 -0.5 3.5 -0.75 2 1.5 1.5
         | 3 -1.75 -3.5 2.5 1.25 -1.75 -1.75
    run: BSTART.TSTORE FP32; C.B.DIMI 128, 16, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x404: ((000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*18 000060c00000c03f a5a5a5a5000040bf (000000bf00000040 0000c03f000000bf 0000403f00002040 000040bf)*18 000000bfa5a5a5a5 (0000a03f000060c0 000040bf000020c0 0000a03f000040c0 00000040)*18 0000a03f000060c0 a5a5a5a5000040c0 (000000bf00006040 000040bf00000040 0000c03f0000c03f 000040c0)*18 000000bfa5a5a5a5 (000040400000e0bf 000060c000002040 0000a03f0000e0bf 0000e0bf)*18 000040400000e0bf a5a5a5a5)*3 (000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*18 000060c00000c03f}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a1: 0x1f8
      memory_size: 65536
      memory: {0x400: (a5)*64012}
      tiles:
        T#1: S32 valid=127x125 repeat
         | -58 -37 -11 18 -9 20 -52
         | -39 47 -42 27 -30 31 54
         | 15 -57 14 12 -16 22 -2
         | 29 -19 33 -5 48 45 -24
         | -59 35 25 3 44 46 6
    run: BSTART.TSTORE S32; C.B.DIMI 125, 127, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x404: ((c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 ccffffff)*17 c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 a5a5a5a5d9ffffff (2f000000d6ffffff 1b000000e2ffffff 1f00000036000000 d9ffffff)*17 2f000000d6ffffff 1b000000e2ffffff 1f000000a5a5a5a5 (0f000000c7ffffff 0e0000000c000000 f0ffffff16000000 feffffff)*17 0f000000c7ffffff 0e0000000c000000 f0ffffff16000000 a5a5a5a51d000000 (edffffff21000000 fbffffff30000000 2d000000e8ffffff 1d000000)*17 edffffff21000000 fbffffff30000000 2d000000a5a5a5a5 (c5ffffff23000000 1900000003000000 2c0000002e000000 06000000)*17 c5ffffff23000000 1900000003000000 2c0000002e000000 a5a5a5a5)*25 (c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 ccffffff)*17 c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 a5a5a5a5d9ffffff (2f000000d6ffffff 1b000000e2ffffff 1f00000036000000 d9ffffff)*17 2f000000d6ffffff 1b000000e2ffffff 1f000000}}
- rule: Each PE works on its own tiles and GPRs
  given: {a1: 8}
  cases:
  - name: all four PEs
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x442: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x460: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x47e: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 | 47 -2 58 | -45 15 18
      pes:
        1: {a0: 0x444, a1: 10, tiles: {T#1: S16 | -19 -39 -14 | -21 33 -48}}
        2: {a0: 0x462, a1: 12, tiles: {T#1: S16 | -56 52 -19 | -20 33 -55}}
        3: {a0: 0x480, a1: 14, tiles: {T#1: S16 | -13 53 -57 | -47 22 31}}
    expect: {memory: {0x426: 2f00feff3a00a5a5 d3ff0f001200, 0x444: edffd9fff2ffa5a5 a5a5ebff2100d0ff, 0x462: c8ff3400edffa5a5 0000a5a5ecff2100 c9ff, 0x480: f3ff3500c7ff, 0x48e: d1ff16001f00}}
  - name: one PE among four
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x436: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x454: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x472: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 | 19 10 -6 | -2 -22 12
      pes:
        1: {a0: 0x438, a1: 10, tiles: {T#1: S16 | 15 39 -32 | 29 13 -56}}
        2: {a0: 0x456, a1: 12, tiles: {T#1: S16 | 40 57 -9 | 52 59 -6}}
        3: {a0: 0x474, a1: 14, tiles: {T#1: S16 | -32 -22 25 | 43 48 -58}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x438: 0f002700e0ffa5a5 a5a51d000d00c8ff}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a0: 0x4d8
      a1: 32
      memory: {0x4d0: (a5)*72 (00)*48 (a5)*80 (00)*40 ((a5)*40 0000000000000000)*2 (00)*24 (a5)*40 0000000000000000 0000000000000000 (a5)*40}
      tiles:
        T#1: FP64
         | snan 0x37361c841ca09e15 0x9b7c78527920ef2a
         | 0x33a0b4445bcbff47 0x1000eaee31d18ff7 0x4c6efc6fce8176d0
      pes:
        1: {a0: 0x550, a1: 40, tiles: {T#1: FP64 | snan 0x5261678d55b0944a 0x80c15e9a079a4cf3 | 0xa99e45c7468f082a 0x119b3fffc5ff7a10 0xfc4d7e66a26a3f59}}
        2: {a0: 0x5c8, a1: 48, tiles: {T#1: FP64 | snan 0x939d5a07be9515aa 0x73eb775542872d36 | 0x2904df1594727caf 0x77b14539947c081a 0x96c9bbd77826ebeb}}
        3: {a0: 0x640, a1: 56, tiles: {T#1: FP64 | snan 0x9e74798678af9255 0x46873ab1c0290121 | 0xa90c1ef6b3e13a78 0x68dcc854756ce258 0xd32d99e5c6322923}}
    run: BSTART.TSTORE FP64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4d8: 010000000000f07f 159ea01c841c3637 2aef207952787c9b, 0x4f8: 47ffcb5b44b4a033 f78fd131eeea0010 d07681ce6ffc6e4c, 0x550: 010000000000f07f 4a94b0558d676152 f34c9a079a5ec180, 0x578: 2a088f46c7459ea9 107affc5ff3f9b11 593f6aa2667e4dfc, 0x5c8: 010000000000f07f aa1595be075a9d93 362d87425577eb73, 0x5f8: af7c729415df0429 1a087c943945b177 ebeb2678d7bbc996, 0x640: 010000000000f07f 5592af788679749e 210129c0b13a8746, 0x678: 783ae1b3f61e0ca9 58e26c7554c8dc68 232932c6e5992dd3}}
  - name: CUBE, PEs apart, 2 rows of FP32
    given:
      a0: 0x42c
      a1: 16
      memory: {0x428: (a5)*36, 0x464: (a5)*40, 0x4a0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4dc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4f8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16
         | snan 0x6b675eac 0x1e2e0a20
         | 0xab6fca4a 0x5120703a 0x74cb7092
      pes:
        1: {a0: 0x468, a1: 20, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | snan 0x7a806afe 0x76167006 | 0x2d404f6c 0x2c2cd604 0xe9e474b9}}
        2: {a0: 0x4a4, a1: 24, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | snan 0x6884ee58 0x96e7c14e | 0xb9e71036 0xb89ff974 0x72b0d2d9}}
        3: {a0: 0x4e0, a1: 28, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | snan 0x79c5bb37 0xfee68329 | 0x705f432f 0xd2d211d3 0x310bf715}}
    run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x42c: 0100807fac5e676b 200a2e1ea5a5a5a5 4aca6fab3a702051 9270cb74, 0x468: 0100807ffe6a807a 06701676, 0x47c: 6c4f402d04d62c2c b974e4e9}}
  - name: SPART, PEs apart, 2 rows of TF32
    given:
      a0: 0x414
      a1: 16
      memory: {0x410: (a5)*36, 0x44c: (a5)*40, 0x488: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4c4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4e0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37: TF32 shape=16x8 layout=ZN pad=0x00000005
         | snan 0xa34cc000 0xb4c1c000
         | 0x82d84000 0xd02aa000 0x61660000
      pes:
        1: {a0: 0x450, a1: 20}
        2: {a0: 0x48c, a1: 24}
        3: {a0: 0x4c8, a1: 28}
    run: BSTART.TSTORE.SPART TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x414: 0020807f00c04ca3, 0x424: 0040d88200a02ad0, 0x458: 00c0c1b4, 0x46c: 00006661}}
  - name: Shared, PEs apart, 2 rows of HF32
    given:
      a0: 0x44c
      a1: 16
      memory: {0x448: (a5)*36, 0x484: (a5)*40, 0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4fc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x518: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37: HF32 layout=ColumnMajor pad=0x00000005 | snan 0xe80dc000 0xe2d10000 | 0x396d5000 -148352 -0.2267
      pes:
        1: {a0: 0x488, a1: 20}
        2: {a0: 0x4c4, a1: 24}
        3: {a0: 0x500, a1: 28}
    run: BSTART.TSTORE HF32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x44c: 0010807f, 0x45c: 00506d39, 0x48c: 00c00de8, 0x4a0: 00e010c8, 0x4cc: 0000d1e2, 0x4e4: 002068be}}
  - name: SPART, PEs apart, 2 rows of FP16
    given:
      a0: 0x41e
      a1: 8
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x43a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x458: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x476: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        S37: FP16 shape=16x16 layout=NZ pad=3e-7 | snan -5.01 80 | 0x9af6 -1.923 0xa472
      pes:
        1: {a0: 0x43c, a1: 10}
        2: {a0: 0x45a, a1: 12}
        3: {a0: 0x478, a1: 14}
    run: BSTART.TSTORE.SPART FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x41e: 017c03c50055a5a5 f69ab1bf72a4}}
  - name: CUBE, PEs apart, 2 rows of BF16
    given:
      a0: 0x412
      a1: 8
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x44c: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x46a: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: BF16 shape=8x8 layout=CUBE_N8 | snan 5.04e31 8.8e33 | -3e27 0xbbad 1.76e23
      pes:
        1: {a0: 0x430, a1: 10, tiles: {T#1: BF16 shape=8x8 layout=CUBE_N8 | snan 7.04e14 0xd6d7 | 6.7e11 3.06e26 0x8020}}
        2: {a0: 0x44e, a1: 12, tiles: {T#1: BF16 shape=8x8 layout=CUBE_N8 | snan -0.0923 0xd47f | 0x8d78 0xd02a 0x82a5}}
        3: {a0: 0x46c, a1: 14, tiles: {T#1: BF16 shape=8x8 layout=CUBE_N8 | snan 8.6e25 7e28 | -9.3e10 3.38e10 0x0373}}
    run: BSTART.TSTORE BF16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x412: 817f1f74d977a5a5 1bedadbb1566, 0x430: 817f2058d7d6a5a5 a5a51c537d6b2080, 0x44e: 817fbdbd7fd4a5a5 0000a5a5788d2ad0 a582}}
  - name: Shared, PEs apart, 4 rows of HiF8
    given:
      a0: 0x411
      a1: 18
      memory: {0x410: (a5)*73 0000000000000000 00000000a5a5a5a5 (a5)*72 0000000000000000 (00a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5)*4 000000000000a5a5 (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a50000a5a5)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        S37: HiF8 valid=4x17 repeat pad=4e-6
         | 12 0.5625 0.46875 0xbb 0x53 -9e-5 6e-5
         | -6.5 0.00012 5e-7 0xd9 2048 -20 0xdb
         | 3 0xd2 -32 128 7.5 0.6875 -1536
         | 1.125 -1.625 -28 -40 0x3d -8e-6 0xf2
      pes:
        1: {a0: 0x466, a1: 19}
        2: {a0: 0x4bb, a1: 20}
        3: {a0: 0x510, a1: 21}
    run: BSTART.TSTORE HiF8; C.B.DIMI 17, 4, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x411: 2c1937bb53fd7c2c 1937bb53fd7c2c19 37, 0x47a: 7a02d966c1dba57a 02d966c1dba57a02, 0x4e3: 14d2c44c271be514 d2c44c271be514d2 c4, 0x54f: 098dc3c53d86f209 8dc3c53d86f2098d c3}}
  - name: CUBE, PEs apart, 2 rows of E4M3
    given:
      memory: {0x404: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: E4M3 shape=32x4 layout=CUBE_M32 | 7 0.0625 0.40625 | 0x85 96 128
      pes:
        1: {a0: 0x414, a1: 5, tiles: {T#1: E4M3 shape=32x4 layout=CUBE_M32 | -3.25 -20 0x25 | 0x82 72 128}}
        2: {a0: 0x423, a1: 6, tiles: {T#1: E4M3 shape=32x4 layout=CUBE_M32 | -0.5625 0.03125 11 | 224 -112 -104}}
        3: {a0: 0x432, a1: 7, tiles: {T#1: E4M3 shape=32x4 layout=CUBE_M32 | 120 -0.025 0x9f | 0x99 4.5 40}}
    run: BSTART.TSTORE E4M3; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 4e182da5856c70, 0x414: c5da25a5a5826970 a50000000000a5b1 1053a500a576eeed a500000000a56f8d 9fa50000a5994962}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: E5M2 shape=16x32 layout=NZ | snan 5e-5 1.75 | 28672 14336 24
      pes:
        1: {a0: 0x42a, a1: 5, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan -1280 768 | -20 0xaa 192}}
        2: {a0: 0x439, a1: 6, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan 12288 1792 | -0.0001 -9e-5 2048}}
        3: {a0: 0x448, a1: 7, tiles: {T#1: E5M2 shape=16x32 layout=NZ | snan 0xa1 0.00018 | 0xab 0.1875 -0.014}}
    run: BSTART.TSTORE E5M2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41b: 7d033fa577734e, 0x42a: 7de562a5a5cdaa5a a50000000000a57d 7267a500a5878668}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: E3M2 shape=16x32 layout=ZN | -0.0625 1.75 -0 | 0.875 0.125 -0.375
      pes:
        1: {a0: 0x420, a1: 5, tiles: {T#1: E3M2 shape=16x32 layout=ZN | 0.1875 -0.375 -3 | 0.0625 14 1.5}}
        2: {a0: 0x42f, a1: 6, tiles: {T#1: E3M2 shape=16x32 layout=ZN | 1.75 -1.75 0.3125 | -0.75 -10 -8}}
        3: {a0: 0x43e, a1: 7, tiles: {T#1: E3M2 shape=16x32 layout=ZN | -20 8 1.25 | 0.25 0.125 1}}
    run: BSTART.TSTORE E3M2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x411: 210f20a50b0226, 0x420: 032632a5a5011b0e}}
  - name: CUBE, PEs apart, 2 rows of E2M3
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: E2M3 shape=16x8 layout=CUBE_M16 | -7.5 -5 0.875 | 0.375 -1.25 5
      pes:
        1: {a0: 0x412, a1: 5, tiles: {T#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.75 7.5 1.25 | -0.875 -1.125 -0}}
        2: {a0: 0x421, a1: 6, tiles: {T#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.5 5 0.25 | -2.25 0.875 -7.5}}
        3: {a0: 0x430, a1: 7, tiles: {T#1: E2M3 shape=16x8 layout=CUBE_M16 | 2 -7 -3.75 | -1.375 3.25 3.75}}
    run: BSTART.TSTORE E2M3; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x403: 3f3a07a5032a1a, 0x412: 171f0aa5a5272920 a50000000000a516 1a02a500a531073f a500000000a5103e 37a50000a52b1517}}
  - name: CUBE, PEs apart, 2 rows of E2M1X2
    given:
      a0: 0x413
      a1: 3
      memory: {0x412: a5a5a5a5a5a5a500 0000000000a5a5a5 a5a5a5a5a5000000 0000a5a5a5a500a5 a5a5a500000000a5 a5a5a50000a5a5a5 a5}
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5 1 6 | 0.5 1.5 2
      pes:
        1: {a0: 0x420, a1: 4, tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 3 -3 | 1.5 2 -1.5}}
        2: {a0: 0x42d, a1: 5, tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 -1.5 -6 | 6 1 1.5}}
        3: {a0: 0x43a, a1: 6, tiles: {T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 -4 4 | -1 -0.5 3}}
    run: BSTART.TSTORE E2M1X2; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: 2ba7a531a4, 0x420: 52ada5a543aba500 00000000a5bdafa5 00a527a3a5000000 00a5eda6a50000a5 9a}}
  - name: CUBE, PEs apart, 2 rows of E1M2X2
    given:
      a1: 3
      memory: {0x404: a5a5a5a5a5a5a500 0000000000a5a5a5 a5a5a5a5a5000000 0000a5a5a5a500a5 a5a5a500000000a5 a5a5a50000a5a5a5 a5}
      tiles:
        T#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1 0.5 -1.5 | -0.25 -0 -0.75
      pes:
        1: {a0: 0x412, a1: 4, tiles: {T#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.25 0.25 1.75 | -0.75 -0 -0.25}}
        2: {a0: 0x41f, a1: 5, tiles: {T#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5 1.25 -0.75 | -1.75 1.75 -1}}
        3: {a0: 0x42c, a1: 6, tiles: {T#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 -1 0.5 | -0.25 1 1.5}}
    run: BSTART.TSTORE E1M2X2; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x405: 2caea589ab, 0x412: 1da7a5a58ba9a500 00000000a556aba5 00a57fac}}
  - name: SPART, PEs apart, 2 rows of E8M0
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        S37: E8M0 layout=ColumnMajor pad=2e-37 | 1e11 1.7e38 6e17 | 4e16 8e31 7e-24
      pes:
        1: {a0: 0x424, a1: 5}
        2: {a0: 0x433, a1: 6}
        3: {a0: 0x442, a1: 7}
    run: BSTART.TSTORE.SPART E8M0; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x415: a4a5a5a5b6, 0x425: fea5a5a5a5e9, 0x435: baa500a5a5a532}}
  - name: local, PEs apart, 2 rows of HiF4X2
    given:
      a0: 0x413
      a1: 3
      memory: {0x412: a5a5a5a5a5a5a500 0000000000a5a5a5 a5a5a5a5a5000000 0000a5a5a5a500a5 a5a5a500000000a5 a5a5a50000a5a5a5 a5}
      tiles:
        T#1: HiF4X2 layout=ColumnMajor | -0.75 1.5 1.25 | 0.25 -0.5 -0
      pes:
        1: {a0: 0x420, a1: 4, tiles: {T#1: HiF4X2 layout=ColumnMajor | -0.5 -0.75 0.5 | 1.25 -0 -1.25}}
        2: {a0: 0x42d, a1: 5, tiles: {T#1: HiF4X2 layout=ColumnMajor | -1.75 -1.5 -0.25 | 1 0.25 -1.25}}
        3: {a0: 0x43a, a1: 6, tiles: {T#1: HiF4X2 layout=ColumnMajor | 1.75 0.75 -0 | 1 0.25 -0.25}}
    run: BSTART.TSTORE HiF4X2; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x413: 6ba5a5a1a8, 0x420: baa2a5a585ad}}
  - name: SPART, PEs apart, 4 rows of S64
    given:
      a0: 0x4b8
      a1: 32
      memory: {0x4b0: (a5)*136 (00)*96 (a5)*160 (00)*72 ((a5)*40 0000000000000000)*4 (00)*40 ((a5)*40 0000000000000000 0000000000000000)*3 (a5)*40}
      tiles:
        S37: S64 pad=5
         | 0xceb23cced9a29bc1 0x328e57f61334cb92 0x1b7445648a39fd7d
         | 0x43bd5066cf40474b 0xd482e31c944583e5 0x72b38a5c7bcc83ed
         | 0x3e61a9202ed9c32c 0x7bd98f722594a13e 0x670e00d295f17695
         | 0x83df66ae4844d4fb 0x1a45cb888a734408 0xa9040f76d1e259a3
      pes:
        1: {a0: 0x5a0, a1: 40}
        2: {a0: 0x688, a1: 48}
        3: {a0: 0x770, a1: 56}
    run: BSTART.TSTORE.SPART S64; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x4b8: c19ba2d9ce3cb2ce 92cb3413f6578e32 7dfd398a6445741b, 0x5c8: 4b4740cf6650bd43 e58345941ce382d4 ed83cc7b5c8ab372, 0x6e8: 2cc3d92e20a9613e 3ea19425728fd97b 9576f195d2000e67, 0x818: fbd44448ae66df83 0844738a88cb451a a359e2d1760f04a9}}
  - name: Shared, PEs apart, 2 rows of S32
    given:
      a0: 0x454
      a1: 16
      memory: {0x450: (a5)*36, 0x48c: (a5)*40, 0x4c8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x504: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x520: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        S37: S32 shape=16x8 layout=ZN pad=5
         | 0xe4f3b740 0x6a2645f8 0xc3b3a57f
         | 0x74bb2cb2 0x7b232818 0x6ea807f1
      pes:
        1: {a0: 0x490, a1: 20}
        2: {a0: 0x4cc, a1: 24}
        3: {a0: 0x508, a1: 28}
    run: BSTART.TSTORE S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x454: 40b7f3e4f845266a, 0x464: b22cbb741828237b, 0x498: 7fa5b3c3, 0x4ac: f107a86e}}
  - name: CUBE, PEs apart, 2 rows of S16
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x432: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x450: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x46e: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 shape=16x4 layout=CUBE_M16 | -26078 32140 6418 | 10147 -665 29031
      pes:
        1: {a0: 0x434, a1: 10, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -9734 -9924 -29960 | -17629 -26018 3311}}
        2: {a0: 0x452, a1: 12, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 27716 6509 11765 | -21983 -266 -21270}}
        3: {a0: 0x470, a1: 14, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 30154 -19844 18769 | 25750 -1064 27066}}
    run: BSTART.TSTORE S16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x416: 229a8c7d1219a5a5 a32767fd6771, 0x434: fad93cd9f88aa5a5 a5a523bb5e9aef0c, 0x452: 446c6d19f52da5a5 0000a5a521aaf6fe eaac}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: S8 shape=16x32 layout=NZ | 85 -12 -127 | 28 -71 101
      pes:
        1: {a0: 0x422, a1: 5, tiles: {T#1: S8 shape=16x32 layout=NZ | -74 -118 103 | 7 -90 -41}}
        2: {a0: 0x431, a1: 6, tiles: {T#1: S8 shape=16x32 layout=NZ | 30 102 -56 | -126 94 118}}
        3: {a0: 0x440, a1: 7, tiles: {T#1: S8 shape=16x32 layout=NZ | -16 62 16 | -93 -71 81}}
    run: BSTART.TSTORE S8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x413: 55f481a51cb965, 0x422: b68a67a5a507a6d7 a50000000000a51e 66c8a500a5825e76 a500000000a5f03e 10a50000a5a3b951}}
  - name: CUBE, PEs apart, 2 rows of S4X2
    given:
      a0: 0x40f
      a1: 3
      memory: {0x40e: a5a5a5a5a5a5a500 0000000000a5a5a5 a5a5a5a5a5000000 0000a5a5a5a500a5 a5a5a500000000a5 a5a5a50000a5a5a5 a5}
      tiles:
        T#1: S4X2 shape=32x8 layout=CUBE_N8 | -5 6 -8 | -4 -6 5
      pes:
        1: {a0: 0x41c, a1: 4, tiles: {T#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 1 -3 | 2 -5 5}}
        2: {a0: 0x429, a1: 5, tiles: {T#1: S4X2 shape=32x8 layout=CUBE_N8 | -4 6 -2 | 4 -7 -5}}
        3: {a0: 0x436, a1: 6, tiles: {T#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 -5 6 | 1 -8 -7}}
    run: BSTART.TSTORE S4X2; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40f: 6ba8a5ac, 0x41c: 14ada5a5b2}}
  - name: Shared, PEs apart, 2 rows of U64
    given:
      a0: 0x498
      a1: 32
      memory: {0x490: (a5)*72 (00)*48 (a5)*80 (00)*40 ((a5)*40 0000000000000000)*2 (00)*24 (a5)*40 0000000000000000 0000000000000000 (a5)*40}
      tiles:
        S37: U64 shape=16x4 layout=NZ pad=5
         | 0x282c8862b2f6d247 0xaa4ea85e853fcb5c 0xbdb68cd53fcd524b
         | 0x827d9eb2d9eca508 0x705277bdfa237711 0xdaece1fafe66597b
      pes:
        1: {a0: 0x510, a1: 40}
        2: {a0: 0x588, a1: 48}
        3: {a0: 0x600, a1: 56}
    run: BSTART.TSTORE U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x498: 47d2f6b262882c28 5ccb3f855ea84eaa 4b52cd3fd58cb6bd, 0x4b8: 08a5ecd9b29e7d82 117723fabd775270 7b5966fefae1ecda}}
  - name: CUBE, PEs apart, 2 rows of U32
    given:
      a0: 0x434
      a1: 16
      memory: {0x430: (a5)*36, 0x46c: (a5)*40, 0x4a8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4e4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x500: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U32 shape=32x3 layout=CUBE_M32
         | 0x64d079a0 0xa29cd400 0xaa1aae70
         | 0xcaaa08fb 0x5c3e8395 0x1e0464ad
      pes:
        1: {a0: 0x470, a1: 20, tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 | 0x92d0b719 0x218270ba 0xda27c28d | 0x30dc1719 0x4d0e8f42 0xe94aa21f}}
        2: {a0: 0x4ac, a1: 24, tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 | 0xfa901516 0x33b2d570 0x45145712 | 0xca01ceae 0xce41028f 0xd1afd20f}}
        3: {a0: 0x4e8, a1: 28, tiles: {T#1: U32 shape=32x3 layout=CUBE_M32 | 0xdaec7264 0xecca2050 0x2be9549a | 0x1a22542c 0x7b2b3470 0x7776704c}}
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x434: a079d06400d49ca2 70ae1aaaa5a5a5a5 fb08aaca95833e5c ad64041e, 0x470: 19b7d092ba708221 8dc227da, 0x484: 1917dc30428f0e4d 1fa24ae9, 0x4ac: 161590fa70d5b233 12571445, 0x4c4: aece01ca8f0241ce 0fd2afd1}}
  - name: CUBE, PEs apart, 2 rows of U16
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x422: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x440: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x45e: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 50617 3270 22381 | 57469 26981 56352
      pes:
        1: {a0: 0x424, a1: 10, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 60907 50509 56311 | 45356 18117 12837}}
        2: {a0: 0x442, a1: 12, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 21485 61626 23862 | 44873 16361 10521}}
        3: {a0: 0x460, a1: 14, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 58068 18674 57772 | 13706 2583 22149}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x406: b9c5c60c6d57a5a5 7de0656920dc, 0x424: ebed4dc5f7dba5a5 a5a52cb1c5462532}}
  - name: local, PEs apart, 2 rows of U8
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5000000000000a5 a5a5a5a5a5a5a5a5 a50000000000a5a5 a5a5a500a5a5a5a5 a500000000a5a5a5 a5a50000a5a5a5a5 a5}
      tiles:
        T#1: U8 layout=ColumnMajor | 188 13 18 | 118 154 100
      pes:
        1: {a0: 0x41a, a1: 5, tiles: {T#1: U8 layout=ColumnMajor | 148 123 49 | 73 229 30}}
        2: {a0: 0x429, a1: 6, tiles: {T#1: U8 layout=ColumnMajor | 53 204 183 | 14 109 58}}
        3: {a0: 0x438, a1: 7, tiles: {T#1: U8 layout=ColumnMajor | 38 70 23 | 34 110 141}}
    run: BSTART.TSTORE U8; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40b: bc0d12a5769a64, 0x41a: 947b31a5a549e51e a50000000000a535 ccb7a500a50e6d3a a500000000a52646 17a50000a5226e8d}}
  - name: SPART, PEs apart, 4 rows of U4X2
    given:
      a0: 0x40f
      a1: 18
      memory: {0x40e: (a5)*73 0000000000000000 00000000a5a5a5a5 (a5)*72 0000000000000000 (00a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5)*4 000000000000a5a5 (a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a50000a5a5)*3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        S37: U4X2 valid=4x33 repeat pad=5
         | 15 14 3 4 10 7 1
         | 5 8 2 11 12 6 10
         | 13 15 4 1 8 11 12
         | 9 6 5 2 15 10 13
      pes:
        1: {a0: 0x464, a1: 19}
        2: {a0: 0x4b9, a1: 20}
        3: {a0: 0x50e, a1: 21}
    run: BSTART.TSTORE.SPART U4X2; C.B.DIMI 33, 4, 64; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
    expect: {memory: {0x40f: ef437af13ea417ef 437af13ea417ef43 aa, 0x477: 85b26c5a28cba685 b26c5a28cba685b2 ac}}
  - name: CUBE, PEs apart, 16 rows of U32
    given:
      a0: 0x40c
      a1: 68
      memory_size: 8192
      memory: {0x408: (a5)*1092 (00)*192 (a5)*1152 (00)*132 ((a5)*72 00000000)*16 (00)*68 ((a5)*72 0000000000000000)*15 (a5)*72}
      tiles:
        T#1: U32 shape=16x16 layout=CUBE_N8 valid=16x16 repeat
         | 0xc3f917e8 0x2b09f0a3 0xedaa9f90 0x574a6805 0xcb316cc8 0xdf89c496 0xc680de90
         | 0x9cd8625f 0x7e644249 0xb9e403bd 0xe3073d12 0x791cf982 0xda11124d 0xe28ef0c5
         | 0xb832cc84 0x72357bf3 0xcbd49524 0x35cb9a54 0xea0e5f54 0x27f5f9c2 0x9d6467ab
         | 0x730abcb3 0xb3c3e05c 0x4c737d5b 0x160e2620 0xd8b7211d 0x8ba19470 0xb9f9ca4e
         | 0x01318e16 0xcb80a0c3 0xe863ee3b 0xa7b33076 0x2b2b6251 0xe3f56cb2 0x6a178f79
      pes:
        1: {a0: 0x910, a1: 72, tiles: {T#1: U32 shape=16x16 layout=CUBE_N8 valid=16x16 repeat | 0x742ef3f9 0x3f4a2fe8 0x94448913 0x5898a24c 0xebe3c11e 0x1368b481 0x02928f01 | 0xaa015f9b 0xa8109a80 0xb5715d21 0xddeefd36 0x971cd81e 0x45ee6ad8 0x0c24a029 | 0x42b5991a 0x9e010fc9 0xccf7c8e1 0xdef6168e 0xcd854292 0x7948bcc8 0xa51b1cf7 | 0x3fc71015 0x6fb03f6d 0xb18b76cc 0x1de8ab20 0x213259be 0x3bdb73bf 0x4f56a72e | 0x425cb45e 0x81007b1d 0x8e4297ec 0xa5e8e248 0x28c94025 0x58a224c6 0x69540fa6}}
        2: {a0: 0xe14, a1: 76, tiles: {T#1: U32 shape=16x16 layout=CUBE_N8 valid=16x16 repeat | 0x883e595c 0x1a88adc8 0x5553fc83 0x8dae3a3e 0x61164b37 0x6e393cb3 0x51923c7f | 0x3478ace5 0x02da6838 0x474e8bad 0x349f3abb 0x0f18519d 0xe2897507 0x8724c88c | 0x0b64f4c8 0xd51d7b50 0x2a943186 0x9b588f0b 0x90c2cdb2 0xf6e933a5 0x9258c352 | 0x646e0a99 0xe8ee2c50 0xd31ffe1c 0x30093897 0x6626d57d 0x7c276523 0x7235d517 | 0xed871e42 0xc2611ea9 0xebdae901 0x29b635e7 0x2db53201 0xa7874f92 0xb75a245f}}
        3: {a0: 0x1318, a1: 80, tiles: {T#1: U32 shape=16x16 layout=CUBE_N8 valid=16x16 repeat | 0xfabff363 0xf5342d18 0xcabd49ec 0xbb9c8893 0xa5931e1f 0xba859b84 0xe595b7a0 | 0xd19fc5fd 0x2bfadf0d 0x4cb21239 0x561d0f66 0x545bc31b 0x3bf93a88 0xcddb386f | 0x6b4b45c6 0x061db62d 0xd08aef45 0x3efae7b1 0xf1d27ba6 0xe4d8245d 0x8daafa6f | 0xebb650fc 0xf0ec7840 0x9236e4b2 0x9a041567 0x0f33abaf 0x8da25a35 0xff60f550 | 0xd1a5bb69 0x04812730 0x4fdba7fb 0xe11baa16 0x18f083f4 0x9bcdd063 0xf341fc45}}
    run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 16, 16; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40c: ((e817f9c3a3f0092b 909faaed05684a57 c86c31cb96c489df 90de80c6)*2 e817f9c3a3f0092b a5a5a5a55f62d89c (4942647ebd03e4b9 123d07e382f91c79 4d1211dac5f08ee2 5f62d89c)*2 4942647ea5a5a5a5 (84cc32b8f37b3572 2495d4cb549acb35 545f0eeac2f9f527 ab67649d)*2 84cc32b8f37b3572 a5a5a5a5b3bc0a73 (5ce0c3b35b7d734c 20260e161d21b7d8 7094a18b4ecaf9b9 b3bc0a73)*2 5ce0c3b3a5a5a5a5 (168e3101c3a080cb 3bee63e87630b3a7 51622b2bb26cf5e3 798f176a)*2 168e3101c3a080cb a5a5a5a5)*3 (e817f9c3a3f0092b 909faaed05684a57 c86c31cb96c489df 90de80c6)*2 e817f9c3a3f0092b a5a5a5a500000000 (00)*188 (a5a5a5a5f9f32e74 (e82f4a3f13894494 4ca298581ec1e3eb 81b46813018f9202 f9f32e74)*2 e82f4a3fa5a5a5a5 a5a5a5a59b5f01aa (809a10a8215d71b5 36fdeedd1ed81c97 d86aee4529a0240c 9b5f01aa)*2 809a10a8a5a5a5a5 a5a5a5a51a99b542 (c90f019ee1c8f7cc 8e16f6de924285cd c8bc4879f71c1ba5 1a99b542)*2 c90f019ea5a5a5a5 a5a5a5a51510c73f (6d3fb06fcc768bb1 20abe81dbe593221 bf73db3b2ea7564f 1510c73f)*2 6d3fb06fa5a5a5a5 a5a5a5a55eb45c42 (1d7b0081ec97428e 48e2e8a52540c928 c624a258a60f5469 5eb45c42)*2 1d7b0081a5a5a5a5)*3 a5a5a5a5f9f32e74 (e82f4a3f13894494 4ca298581ec1e3eb 81b46813018f9202 f9f32e74)*2 e82f4a3fa5a5a5a5 (00)*132 (a5a5a5a55c593e88 (c8ad881a83fc5355 3e3aae8d374b1661 b33c396e7f3c9251 5c593e88)*2 c8ad881aa5a5a5a5 00000000a5a5a5a5 (e5ac78343868da02 ad8b4e47bb3a9f34 9d51180f077589e2 8cc82487)*2 e5ac78343868da02 a5a5a5a500000000 a5a5a5a5c8f4640b (507b1dd58631942a 0b8f589bb2cdc290 a533e9f652c35892 c8f4640b)*2 507b1dd5a5a5a5a5 00000000a5a5a5a5 (990a6e64502ceee8 1cfe1fd397380930 7dd526662365277c 17d53572)*2 990a6e64502ceee8 a5a5a5a500000000 a5a5a5a5421e87ed (a91e61c201e9daeb e735b6290132b52d 924f87a75f245ab7 421e87ed)*2 a91e61c2a5a5a5a5 00000000)*3 a5a5a5a55c593e88 (c8ad881a83fc5355 3e3aae8d374b1661 b33c396e7f3c9251 5c593e88)*2 c8ad881a}}
  - name: SPART, PEs apart, 19 rows of U32
    given:
      a0: 0x434
      a1: 80
      memory_size: 8192
      memory: {0x430: (a5)*1524 (00)*228 (a5)*1596 (00)*156 ((a5)*84 00000000)*19 (00)*80 ((a5)*84 0000000000000000)*18 (a5)*84}
      tiles:
        S37: U32 valid=19x19 repeat pad=5
         | 0x3c652704 0xc6f6da5c 0xa69ec153 0x0c4f2ea6 0xf753d332 0x6ee7ec52 0xc776b8ac
         | 0x7d8e6e25 0x9e57bcf4 0xf2873dfc 0x888931f7 0x6876fb65 0xb9e1c1bd 0xeff5fbe6
         | 0x74171cfc 0xe516ae62 0xec27033a 0x881385a9 0x5bc80e8c 0x219fbfd0 0xa245824f
         | 0x62a49122 0x69cbc5b9 0x1ca4f290 0x083fc87a 0x8a9e44cb 0x34c3807e 0xe1a09ffe
         | 0x75e1bcf1 0xff8842f0 0x767e8d6b 0x97eb5487 0x842fc777 0xa9c10753 0x276ab680
      pes:
        1: {a0: 0xb0c, a1: 84}
        2: {a0: 0x11e4, a1: 88}
        3: {a0: 0x18bc, a1: 92}
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
    expect: {memory: {0x434: (0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f752ece76e acb876c7)*2 0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f7a5a5a5a5 (256e8e7df4bc579e fc3d87f2f7318988 65fb7668bdc1e1b9 e6fbf5ef)*2 256e8e7df4bc579e fc3d87f2f7318988 65fb7668a5a5a5a5 (fc1c177462ae16e5 3a0327eca9851388 8c0ec85bd0bf9f21 4f8245a2)*2 fc1c177462ae16e5 3a0327eca9851388 8c0ec85ba5a5a5a5 (2291a462b9c5cb69 90f2a41c7ac83f08 cb449e8a7e80c334 fe9fa0e1)*2 2291a462b9c5cb69 90f2a41c7ac83f08 cb449e8aa5a5a5a5 (f1bce175f04288ff 6b8d7e768754eb97 77c72f845307c1a9 80b66a27)*2 f1bce175f04288ff 6b8d7e768754eb97 77c72f84a5a5a5a5 (0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f752ece76e acb876c7)*2 0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f7a5a5a5a5 (256e8e7df4bc579e fc3d87f2f7318988 65fb7668bdc1e1b9 e6fbf5ef)*2 256e8e7df4bc579e fc3d87f2f7318988 65fb7668a5a5a5a5 (fc1c177462ae16e5 3a0327eca9851388 8c0ec85bd0bf9f21 4f8245a2)*2 fc1c177462ae16e5 3a0327eca9851388 8c0ec85ba5a5a5a5 (a5)*880 (00)*228 (a5)*676 (2291a462b9c5cb69 90f2a41c7ac83f08 cb449e8a7e80c334 fe9fa0e1)*2 2291a462b9c5cb69 90f2a41c7ac83f08 cb449e8aa5a5a5a5 a5a5a5a5f1bce175 (f04288ff6b8d7e76 8754eb9777c72f84 5307c1a980b66a27 f1bce175)*2 f04288ff6b8d7e76 8754eb9777c72f84 a5a5a5a5a5a5a5a5 (0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f752ece76e acb876c7)*2 0427653c5cdaf6c6 53c19ea6a62e4f0c 32d353f7a5a5a5a5 a5a5a5a5256e8e7d (f4bc579efc3d87f2 f731898865fb7668 bdc1e1b9e6fbf5ef 256e8e7d)*2 f4bc579efc3d87f2 f731898865fb7668 a5a5a5a5a5a5a5a5 (fc1c177462ae16e5 3a0327eca9851388 8c0ec85bd0bf9f21 4f8245a2)*2 fc1c177462ae16e5 3a0327eca9851388 8c0ec85ba5a5a5a5 a5a5a5a52291a462 (b9c5cb6990f2a41c 7ac83f08cb449e8a 7e80c334fe9fa0e1 2291a462)*2 b9c5cb6990f2a41c 7ac83f08cb449e8a a5a5a5a5a5a5a5a5 (f1bce175f04288ff 6b8d7e768754eb97 77c72f845307c1a9 80b66a27)*2 f1bce175f04288ff 6b8d7e768754eb97 77c72f84a5a5a5a5 a5a5a5a50427653c (5cdaf6c653c19ea6 a62e4f0c32d353f7 52ece76eacb876c7 0427653c)*2 5cdaf6c653c19ea6 a62e4f0c32d353f7 (a5)*256 (00)*156 ((a5)*84 00000000)*16 a5a5a5a5256e8e7d (f4bc579efc3d87f2 f731898865fb7668 bdc1e1b9e6fbf5ef 256e8e7d)*2 f4bc579efc3d87f2 f731898865fb7668 a5a5a5a500000000 a5a5a5a5fc1c1774 (62ae16e53a0327ec a98513888c0ec85b d0bf9f214f8245a2 fc1c1774)*2 62ae16e53a0327ec a98513888c0ec85b a5a5a5a500000000 a5a5a5a52291a462 (b9c5cb6990f2a41c 7ac83f08cb449e8a 7e80c334fe9fa0e1 2291a462)*2 b9c5cb6990f2a41c 7ac83f08cb449e8a}}
  - name: Shared, PEs apart, 61 rows of U32
    given:
      a0: 0x42c
      a1: 80
      memory_size: 32768
      memory: {0x428: (a5)*4884 (00)*732 (a5)*5124 (00)*492 ((a5)*84 00000000)*61 (00)*248 ((a5)*84 0000000000000000)*60 (a5)*84}
      tiles:
        S37: U32 layout=ColumnMajor valid=61x19 repeat pad=5
         | 0x9c2d05f8 0x5b95a040 0x835137ec 0x8d1e1797 0x37cf3306 0x9992aaf1 0xb39300fb
         | 0xd6d63d75 0xbfe98728 0xcb3d1030 0xe94bc7dc 0x1c58d826 0x1894b6e9 0x048adad3
         | 0x2d2e5a7e 0x786093fc 0x015d31ba 0x37072848 0x0de0cd28 0xe69e775d 0xb3175917
         | 0xfc664424 0xa53ed1cc 0x26c396c3 0xb8ebad7b 0x8c73127d 0xb620d192 0x4bc033a9
         | 0x8ea4249b 0xed217212 0x03116b1a 0xfc381860 0xab4ed4bf 0x4fbca485 0xbf250219
      pes:
        1: {a0: 0x1a1c, a1: 84}
        2: {a0: 0x300c, a1: 88}
        3: {a0: 0x45fc, a1: 92}
    run: BSTART.TSTORE U32; B.DATR ND2DN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: (f8052d9c40a0955b ec37518397171e8d 0633cf37f1aa9299 fb0093b3f8052d9c (a5)*48 753dd6d62887e9bf 30103dcbdcc74be9 26d8581ce9b69418 d3da8a04753dd6d6 (a5)*48 7e5a2e2dfc936078 ba315d0148280737 28cde00d5d779ee6 175917b37e5a2e2d (a5)*48 244466fcccd13ea5 c396c3267badebb8 7d12738c92d120b6 a933c04b244466fc (a5)*48 9b24a48e127221ed 1a6b1103601838fc bfd44eab85a4bc4f 190225bf9b24a48e (a5)*48)*12 f8052d9c40a0955b ec37518397171e8d 0633cf37f1aa9299 fb0093b3f8052d9c (a5)*48 (00)*732 ((a5)*36 40a0955bec375183 97171e8d0633cf37 f1aa9299fb0093b3 f8052d9c40a0955b (a5)*52 2887e9bf30103dcb dcc74be926d8581c e9b69418d3da8a04 753dd6d62887e9bf (a5)*52 fc936078ba315d01 4828073728cde00d 5d779ee6175917b3 7e5a2e2dfc936078 (a5)*52 ccd13ea5c396c326 7badebb87d12738c 92d120b6a933c04b 244466fcccd13ea5 (a5)*52 127221ed1a6b1103 601838fcbfd44eab 85a4bc4f190225bf 9b24a48e127221ed a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5)*12 (a5)*36 40a0955bec375183 97171e8d0633cf37 f1aa9299fb0093b3 f8052d9c40a0955b a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 (00)*492 ((a5)*68 ec37518397171e8d 0633cf37a5a5a5a5 00000000a5a5a5a5 (a5)*64 30103dcbdcc74be9 26d8581ca5a5a5a5 00000000a5a5a5a5 (a5)*64 ba315d0148280737 28cde00da5a5a5a5 00000000a5a5a5a5 (a5)*64 c396c3267badebb8 7d12738ca5a5a5a5 00000000a5a5a5a5 (a5)*64 1a6b1103601838fc bfd44eaba5a5a5a5 00000000)*12 (a5)*68 ec37518397171e8d 0633cf37}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  expect: {memory: {0x474: 0000008001000000 000080ffa5a5a5a5 0100807f0100c0ff 0000807f}}
  cases:
  - name: FP64 in ZN
    given: {a0: 0x448, a1: 32, memory: {0x440: (a5)*72}, tiles: {T#1: FP64 shape=16x4 layout=ZN | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
    run: BSTART.TSTORE FP64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x448: 0000000000000080 0100000000000000 000000000000f0ff, 0x468: 010000000000f07f 010000000000f8ff 000000000000f07f}}
  - name: FP64 in NZ
    given: {a0: 0x428, a1: 32, memory: {0x420: (a5)*72}, tiles: {U#1: FP64 shape=16x4 layout=NZ | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
    run: BSTART.TSTORE FP64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x428: 0000000000000080 0100000000000000 000000000000f0ff, 0x448: 010000000000f07f 010000000000f8ff 000000000000f07f}}
  - name: FP32 in ZN
    given: {a0: 0x474, a1: 16, memory: {0x470: (a5)*36}, tiles: {M#1: FP32 shape=16x8 layout=ZN | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.TSTORE FP32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: FP32 in NZ
    given: {a0: 0x474, a1: 16, memory: {0x470: (a5)*36}, tiles: {N#1: FP32 shape=16x8 layout=NZ | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.TSTORE FP32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
  - name: TF32 in ZN
    given: {a0: 0x43c, a1: 16, memory: {0x438: (a5)*36}, tiles: {T#1: TF32 shape=16x8 layout=ZN | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.TSTORE TF32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 0000008000200000 000080ffa5a5a5a5 0020807f0020c0ff 0000807f}}
  - name: TF32 in NZ
    given: {a0: 0x40c, a1: 16, memory: {0x408: (a5)*36}, tiles: {U#1: TF32 shape=16x8 layout=NZ | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.TSTORE TF32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: 0000008000200000 000080ffa5a5a5a5 0020807f0020c0ff 0000807f}}
  - name: HF32 in ZN
    given: {a0: 0x414, a1: 16, memory: {0x410: (a5)*36}, tiles: {M#1: HF32 shape=16x8 layout=ZN | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.TSTORE HF32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x414: 0000008000100000 000080ffa5a5a5a5 0010807f0010c0ff 0000807f}}
  - name: HF32 in NZ
    given: {a0: 0x47c, a1: 16, memory: {0x478: (a5)*36}, tiles: {N#1: HF32 shape=16x8 layout=NZ | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.TSTORE HF32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x47c: 0000008000100000 000080ffa5a5a5a5 0010807f0010c0ff 0000807f}}
  - name: FP16 in ZN
    given: {a0: 0x40e, a1: 8, memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 shape=16x16 layout=ZN | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.TSTORE FP16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: 0080010000fca5a5 017c01fe007c}}
  - name: FP16 in NZ
    given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: FP16 shape=16x16 layout=NZ | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.TSTORE FP16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40a: 0080010000fca5a5 017c01fe007c}}
  - name: BF16 in ZN
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {M#1: BF16 shape=16x16 layout=ZN | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.TSTORE BF16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 0080010080ffa5a5 817fc1ff807f}}
  - name: BF16 in NZ
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {N#1: BF16 shape=16x16 layout=NZ | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.TSTORE BF16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 0080010080ffa5a5 817fc1ff807f}}
  - name: HiF8 in ZN
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: HiF8 shape=16x32 layout=ZN | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.TSTORE HiF8; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x417: 8001efa580806f}}
  - name: HiF8 in NZ
    given: {a0: 0x419, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {U#1: HiF8 shape=16x32 layout=NZ | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.TSTORE HiF8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: 8001efa580806f}}
  - name: E4M3 in ZN
    given: {a0: 0x41d, memory: {0x41c: a5a5a5a5a5a5a5a5 a5}, tiles: {M#1: E4M3 shape=16x32 layout=ZN | 208 -3.25 0xab | 52 13 -1.125}}
    run: BSTART.TSTORE E4M3; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 75c5aba56555b9}}
  - name: E4M3 in NZ
    given: {a0: 0x40f, memory: {0x40e: a5a5a5a5a5a5a5a5 a5}, tiles: {N#1: E4M3 shape=16x32 layout=NZ | 26 -0.8125 0.75 | -128 0x06 -0.1875}}
    run: BSTART.TSTORE E4M3; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40f: 5db534a5f006a4}}
  - name: E5M2 in ZN
    given: {a0: 0x41d, memory: {0x41c: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E5M2 shape=16x32 layout=ZN | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.TSTORE E5M2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 8001fca57dff7c}}
  - name: E5M2 in NZ
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {U#1: E5M2 shape=16x32 layout=NZ | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.TSTORE E5M2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 8001fca57dff7c}}
  - name: E3M2 in ZN
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5}, tiles: {M#1: E3M2 shape=16x32 layout=ZN | 3.5 0.375 -0.3125 | -2.5 1.75 -0.125}}
    run: BSTART.TSTORE E3M2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x411: 130625a5310f22}}
  - name: E3M2 in NZ
    given: {a0: 0x409, memory: {0x408: a5a5a5a5a5a5a5a5 a5}, tiles: {N#1: E3M2 shape=16x32 layout=NZ | 16 -0.625 7 | -0.3125 0.875 -14}}
    run: BSTART.TSTORE E3M2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: 1c2917a5250b3b}}
  - name: E2M3 in ZN
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E2M3 shape=16x32 layout=ZN | 0.625 -7 0.375 | -4.5 -6 1.875}}
    run: BSTART.TSTORE E2M3; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 053e03a5393c0f}}
  - name: E2M3 in NZ
    given: {a0: 0x41b, memory: {0x41a: a5a5a5a5a5a5a5a5 a5}, tiles: {U#1: E2M3 shape=16x32 layout=NZ | -1.75 -0.5 -1.5 | -0 -2.75 -2}}
    run: BSTART.TSTORE E2M3; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x41b: 2e242ca5203330}}
  - name: E2M1X2 in ZN
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a5a5a5a5a5a5a5}, tiles: {M#1: E2M1X2 shape=16x64 layout=ZN | -3 -2 2 | 4 1.5 6}}
    run: BSTART.TSTORE E2M1X2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40f: cda4a536a7}}
  - name: E2M1X2 in NZ
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a5a5a5a5a5a5a5}, tiles: {N#1: E2M1X2 shape=16x64 layout=NZ | 4 -1 2 | -0.5 -0 0.5}}
    run: BSTART.TSTORE E2M1X2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40f: a6a4a589a1}}
  - name: E1M2X2 in ZN
    given: {a0: 0x419, a1: 3, memory: {0x418: a5a5a5a5a5a5a5}, tiles: {T#1: E1M2X2 shape=16x64 layout=ZN | -1.25 -1 0.5 | 1.75 -0.75 1.25}}
    run: BSTART.TSTORE E1M2X2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x419: cda2a5b7}}
  - name: E1M2X2 in NZ
    given: {a0: 0x417, a1: 3, memory: {0x416: a5a5a5a5a5a5a5}, tiles: {U#1: E1M2X2 shape=16x64 layout=NZ | -0.25 0.25 -1 | 1.75 -0.75 -1.25}}
    run: BSTART.TSTORE E1M2X2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x417: 19aca5b7ad}}
  - name: E8M0 in ZN
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {M#1: E8M0 shape=16x32 layout=ZN | 2e-38 6e-8 6e17 | 1e9 8e22 2e-22}}
    run: BSTART.TSTORE E8M0; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: 0267baa59dcb37}}
  - name: E8M0 in NZ
    given: {a0: 0x407, memory: {0x406: a5a5a5a5a5a5a5a5 a5}, tiles: {N#1: E8M0 shape=16x32 layout=NZ | 9e15 4e28 1e15 | 32 5e-20 7e-24}}
    run: BSTART.TSTORE E8M0; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x407: b4deb1a5843f32}}
  - name: HiF4X2 in ZN
    given: {a0: 0x415, a1: 3, memory: {0x414: a5a5a5a5a5a5a5}, tiles: {T#1: HiF4X2 shape=16x64 layout=ZN | 0.75 1.5 -1.25 | -1.5 0.5 -0.25}}
    run: BSTART.TSTORE HiF4X2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: 63ada52ea9}}
  - name: HiF4X2 in NZ
    given: {a0: 0x41f, a1: 3, memory: {0x41e: a5a5a5a5a5a5a5}, tiles: {U#1: HiF4X2 shape=16x64 layout=NZ | -1 -0.5 1.75 | -0 0.5 1.5}}
    run: BSTART.TSTORE HiF4X2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: aca7a528a6}}
  - name: S64 in ZN
    given:
      a0: 0x468
      a1: 32
      memory: {0x460: (a5)*72}
      tiles:
        M#1: S64 shape=16x4 layout=ZN
         | 0x966aa31562451b0d 0xdc7982d9175298a2 0xdb5d2a26056923d0
         | 0x901cea672b29fecd 0xa2c6c67a3b1920b5 0x18dea37dc6d42a2a
    run: BSTART.TSTORE S64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x468: 0d1b456215a36a96 a2985217d98279dc d0236905262a5ddb, 0x488: cdfe292b67ea1c90 b520193b7ac6c6a2 2a2ad4c67da3de18}}
  - name: S64 in NZ
    given:
      a0: 0x4c8
      a1: 32
      memory: {0x4c0: (a5)*72}
      tiles:
        N#1: S64 shape=16x4 layout=NZ
         | 0xc28f28baed783086 0x5e596a8c663d6621 0xa2d71c7b310c4f39
         | 0x8eb4014ee5d32a7d 0x5ce59e65a8a236ab 0xf689063d27aa009c
    run: BSTART.TSTORE S64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4c8: 863078edba288fc2 21663d668c6a595e 394f0c317b1cd7a2, 0x4e8: 7d2ad3e54e01b48e ab36a2a8659ee55c 9c00aa273d0689f6}}
  - name: S32 in ZN
    given:
      a0: 0x434
      a1: 16
      memory: {0x430: (a5)*36}
      tiles:
        T#1: S32 shape=16x8 layout=ZN
         | 0x684749c9 0x3c0ad866 0x90622134
         | 0x851a5831 0x2f28cf76 0x79b2237d
    run: BSTART.TSTORE S32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x434: c949476866d80a3c 34216290a5a5a5a5 31581a8576cf282f 7d23b279}}
  - name: S32 in NZ
    given:
      a0: 0x40c
      a1: 16
      memory: {0x408: (a5)*36}
      tiles:
        U#1: S32 shape=16x8 layout=NZ
         | 0x6dabb6d0 0x421caee4 0x72a4dff3
         | 0x22e5afa2 0x5a57e513 0x1318a530
    run: BSTART.TSTORE S32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x40c: d0b6ab6de4ae1c42 f3dfa472a5a5a5a5 a2afe52213e5575a 30a51813}}
  - name: S16 in ZN
    given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {M#1: S16 shape=16x16 layout=ZN | -3465 16853 23807 | 22414 -15593 -14476}}
    run: BSTART.TSTORE S16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 77f2d541ff5ca5a5 8e5717c374c7}}
  - name: S16 in NZ
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {N#1: S16 shape=16x16 layout=NZ | -7365 -23349 10587 | 4029 7320 26340}}
    run: BSTART.TSTORE S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 3be3cba45b29a5a5 bd0f981ce466}}
  - name: S8 in ZN
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: S8 shape=16x32 layout=ZN | -95 83 -6 | -47 57 92}}
    run: BSTART.TSTORE S8; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x411: a153faa5d1395c}}
  - name: S8 in NZ
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5}, tiles: {U#1: S8 shape=16x32 layout=NZ | -12 -112 -76 | -13 115 -68}}
    run: BSTART.TSTORE S8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: f490b4a5f373bc}}
  - name: S4X2 in ZN
    given: {a0: 0x41f, a1: 3, memory: {0x41e: a5a5a5a5a5a5a5}, tiles: {M#1: S4X2 shape=16x64 layout=ZN | 4 -5 -3 | -4 -8 -7}}
    run: BSTART.TSTORE S4X2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: b4ada58ca9}}
  - name: S4X2 in NZ
    given: {a0: 0x401, a1: 3, memory: {0x400: a5a5a5a5a5a5a5}, tiles: {N#1: S4X2 shape=16x64 layout=NZ | 5 -7 -5 | -8 -1 4}}
    run: BSTART.TSTORE S4X2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x401: 95aba5f8a4}}
  - name: U64 in ZN
    given:
      a0: 0x4a8
      a1: 32
      memory: {0x4a0: (a5)*72}
      tiles:
        T#1: U64 shape=16x4 layout=ZN
         | 0x1f5750871bc45c0f 0x445ca1b9250fd920 0x78dff047bf9d4ea8
         | 0x07ce0237db81771e 0xb43e2ea49b25dfb9 0x138f9151a7ec2514
    run: BSTART.TSTORE U64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x4a8: 0f5cc41b8750571f 20d90f25b9a15c44 a84e9dbf47f0df78, 0x4c8: 1e7781db3702ce07 b9df259ba42e3eb4 1425eca751918f13}}
  - name: U64 in NZ
    given:
      a0: 0x458
      a1: 32
      memory: {0x450: (a5)*72}
      tiles:
        U#1: U64 shape=16x4 layout=NZ
         | 0x46a6e3aa9e8efae8 0xb31faf0c40a7bb48 0xc93c0c31b831b1e4
         | 0x876a88afe2499ad5 0x28d9e5678e8b084d 0x9919c63ba5803444
    run: BSTART.TSTORE U64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x458: e8fa8e9eaae3a646 48bba7400caf1fb3 e4b131b8310c3cc9, 0x478: d59a49e2af886a87 4d088b8e67e5d928 443480a53bc61999}}
  - name: U32 in ZN
    given:
      a0: 0x464
      a1: 16
      memory: {0x460: (a5)*36}
      tiles:
        M#1: U32 shape=16x8 layout=ZN
         | 0x30e7e6f0 0xbcb660fe 0xd361f6a8
         | 0x59a14e7b 0x18646d96 0x6677e24d
    run: BSTART.TSTORE U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x464: f0e6e730fe60b6bc a8f661d3a5a5a5a5 7b4ea159966d6418 4de27766}}
  - name: U32 in NZ
    given:
      a0: 0x46c
      a1: 16
      memory: {0x468: (a5)*36}
      tiles:
        N#1: U32 shape=16x8 layout=NZ
         | 0xcd4d6b9a 0xfd083967 0x9b2139d8
         | 5264898 0x6b923d50 0xc288b046
    run: BSTART.TSTORE U32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x46c: 9a6b4dcd673908fd d839219ba5a5a5a5 02565000503d926b 46b088c2}}
  - name: U16 in ZN
    given: {a0: 0x402, a1: 8, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x16 layout=ZN | 38093 30029 36553 | 18031 9393 1087}}
    run: BSTART.TSTORE U16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: cd944d75c98ea5a5 6f46b1243f04}}
  - name: U16 in NZ
    given: {a0: 0x416, a1: 8, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: U16 shape=16x16 layout=NZ | 15163 5573 55466 | 52729 52918 1919}}
    run: BSTART.TSTORE U16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x416: 3b3bc515aad8a5a5 f9cdb6ce7f07}}
  - name: U8 in ZN
    given: {a0: 0x40d, memory: {0x40c: a5a5a5a5a5a5a5a5 a5}, tiles: {M#1: U8 shape=16x32 layout=ZN | 117 26 42 | 24 70 31}}
    run: BSTART.TSTORE U8; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40d: 751a2aa518461f}}
  - name: U8 in NZ
    given: {a0: 0x41f, memory: {0x41e: a5a5a5a5a5a5a5a5 a5}, tiles: {N#1: U8 shape=16x32 layout=NZ | 117 79 129 | 254 167 89}}
    run: BSTART.TSTORE U8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41f: 754f81a5fea759}}
  - name: U4X2 in ZN
    given: {a0: 0x415, a1: 3, memory: {0x414: a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 shape=16x64 layout=ZN | 8 13 11 | 15 3 1}}
    run: BSTART.TSTORE U4X2; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; C.BSTOP
    expect: {memory: {0x415: d8aba53fa1}}
  - name: U4X2 in NZ
    given: {a0: 0x41d, a1: 3, memory: {0x41c: a5a5a5a5a5a5a5}, tiles: {U#1: U4X2 shape=16x64 layout=NZ | 13 6 9 | 8 2 10}}
    run: BSTART.TSTORE U4X2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 64; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41d: 6da9a528aa}}
