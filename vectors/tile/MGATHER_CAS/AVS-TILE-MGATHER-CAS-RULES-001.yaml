id: AVS-TILE-MGATHER-CAS-RULES-001
summary: "MGATHER_CAS: crowded core, before allocation, room, shapes, real sizes, separate pes, own operands, special values, kinds, index types"
instruction: MGATHER_CAS
origin: avs fill, with the model's results
given: {a0: 0x43f}
run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
expect: {memory: {0x440: fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan}}
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x41a
    memory: {0x418: a5a5dbff33001800 e7ffdaffa5a50900 a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 6 2 4 | 12 0 8
      U#1: S16 pe_mask=0001 | -25 -32717 -32744 | 9 -37 -38
      M#1: S16 pe_mask=0001 | 24 -52 -25 | -10 36 37
  run: &run1 BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x41a: 2400330018001800 2500a5a5f6ff}, tiles: {N#1: S16 pe_mask=0001 pad=0 | -25 51 24 | 9 -37 -38}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x21d504460e24a308, GLOBAL_PTR: 0xb8eca96a3c86e49b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc9efa50a43361c90, ETEMP_ACR0: 0xf1cb804aeeb29f4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given:
      tiles:
        T#1: U32 | 6 2 4 | 12 0 8
        T#2: U8 shape=16x8 | 1
        U#1: S16 | -25 -32717 -32744 | 9 -37 -38
        U#2: U8 shape=16x8 | 17
        M#1: S16 | 24 -52 -25 | -10 36 37
        M#2: U8 shape=16x8 | 33
        N#2: U8 shape=16x8 | 49
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x41a: 2400330018001800 2500a5a5f6ff}, tiles: {N#1: S16 pe_mask=0010 pad=0 | -25 51 24 | 9 -37 -38}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given:
    a0: 0x436
    tile_capacity: 384
    memory: {0x434: a5a5d8ff1d00a5a5 e7ffa5a524002000 c8ffa5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 12 14 10 | 6 0 2
      U#1: S16 pe_mask=0001 | 32 -56 36 | 32743 32728 29
      M#1: S16 pe_mask=0001 | -33 55 -37 | 24 39 -30
  expect: {fault: TileLegality}
  cases:
  - name: LB2 of 2
    breaks: columns-hold-region
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 6; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: the first source with another valid row
    breaks: source-region
    given: {tiles: {T#1: U32 pe_mask=0001 | 12 14 10 | 6 0 2 | 6 0 2}}
    run: *run1
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given:
    a0: 0x422
    memory: {0x422: a5a5250018001d00 3700a5a508003000 a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 14 12 8 | 6 2 4
      U#1: S16 pe_mask=0001 | 48 8 55 | -32739 -32731 24
      M#1: S16 pe_mask=0001 | -49 -9 -56 | -30 -38 -25
  run: *run1
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        N#1: U8 shape=16x8 | 1
        N#2: U8 shape=16x8 | 1
        N#3: U8 shape=16x8 | 1
        N#4: U8 shape=16x8 | 1
        N#5: U8 shape=16x8 | 1
        N#6: U8 shape=16x8 | 1
        N#7: U8 shape=16x8 | 1
        N#8: U8 shape=16x8 | 1
        N#9: U8 shape=16x8 | 1
        N#10: U8 shape=16x8 | 1
        N#11: U8 shape=16x8 | 1
        N#12: U8 shape=16x8 | 1
        N#13: U8 shape=16x8 | 1
        N#14: U8 shape=16x8 | 1
        N#15: U8 shape=16x8 | 1
        N#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 512}
    expect: {memory: {0x426: e7ff1d00c8ffa5a5 f7ffcfff}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 48 8 55 | 29 37 24}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 384}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 0x402}
  cases:
  - name: one element, in BF16
    given:
      memory: {0x400: a5a5403fa5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 | 0
        U#1: BF16 layout=ColumnMajor pe_mask=0001 | 0.75
        M#1: BF16 layout=ColumnMajor pe_mask=0001 | 0xc0bf
    run: BSTART.MGATHER.CAS BF16; B.DATR ND2DN, Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x402: bfc0}, tiles: {N#1: BF16 layout=ColumnMajor pe_mask=0001 pad=any | 0.75}}
  - name: one row, in S16
    given:
      a0: 0x422
      memory: {0x420: a5a5feff3000fdff 2100a5a5a5a50600 1800a5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 2 4 6 12 0 14
        U#1: S16 pe_mask=0010 | 48 -3 -32735 6 32766 24
        M#1: S16 pe_mask=0010 | -49 2 -34 -7 1 -25
    run: BSTART.MGATHER.CAS S16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x424: cfff02002100a5a5 a5a5f9ffe7ff}, tiles: {N#1: S16 pe_mask=0010 pad=-32768 | 48 -3 33 6 -2 24}}
  - name: past 16 columns, in U16
    given:
      memory: {0x400: a5a525000b000900 09002d0021002d00 1800280021003100 28000b0038000900 2f0018002c000800 3a0021002f002c00 28001900a5a52d00 3a00180019001900 380038000b002c00 31002f00a5a52500 0800a5a5}
      tiles:
        T#1: U32 pe_mask=0100
         | 48 22 68 4 2 54 20 58 16 34 6 24 38 70 60 46 44 28 66
         | 32 62 42 52 18 78 0 56 26 72 8 10 36 76 14 64 30 12 40
        U#1: U16 pe_mask=0100 valid=2x19 repeat | 25 32808 32812 9 11 58 49 | 24 32824 32815 32813 33 8 37
        M#1: U16 pe_mask=0100 valid=2x19 repeat
         | 65510 65495 65491 65526 65524 65477 65486
         | 65511 65479 65488 65490 65502 65527 65498
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x402: dafff4fff6fff6ff 2d00deff2d00e7ff 2800deffceff2800 f4ff3800f6ff2f00 e7ff2c00f7ffc5ff deff2f002c002800 e6ffa5a52d00c5ff e7ffe6ffe6ff3800 3800f4ff2c00ceff 2f00a5a5dafff7ff}
      tiles:
        N#1: U16 pe_mask=0100 valid=2x19 repeat pad=0 | 25 40 44 9 11 58 49 | 24 56 47 45 33 8 37
  - name: past 32 columns, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5003f00c000b8 (00bd00bd003800c3 003f00c000b8)*4 00bd00bd00c1003e (00410042003e0043 004200c1003e)*4 00410042003ea5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=2x33 cycle step=-2 | 130
        U#1: FP16 pe_mask=0010 valid=2x33 repeat
         | 1.5 -3 2.5 -1.5 2.5 3 3.5
         | -1.25 -1.25 -0.5 2 1.75 3.5 0.5
        M#1: FP16 pe_mask=0010 valid=2x33 repeat
         | -2.998 -1.499 -1.749 -2.998 1.749 -1.499 -1.249
         | 3.498 3.498 7.996 1.999 -2.498 1.249 -7.996
    run: BSTART.MGATHER.CAS FP16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect:
      memory: {0x40e: (ffc000c0ff47ff42 ff42ffc700c3)*4 ffc000c0ff47ff42 ff4200c1003effbe (0042ffc1ffbcffbd 00c1003effbe)*4 0042ffc1}
      tiles:
        N#1: FP16 pe_mask=0010 valid=2x33 repeat pad=65504
         | 1.5 3 2.5 1.5 -2.5 3 3.5
         | -1.25 -1.25 -0.5 -2 1.75 -3.5 0.5
  - name: past 128 columns, in FP16
    given:
      a0: 0x432
      memory: {0x430: a5a500ba00bd00c1 (0042003800ba00c3 00ba00bd00c1)*18 0042003800380042 (00c100be00bf00c3 00c000380042)*18 00c100be00bfa5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=2x131 cycle step=-2 | 522
        U#1: FP16 layout=ColumnMajor pe_mask=0001 valid=2x131 repeat
         | -1.75 -1.5 -2.5 -3 0.5 -2 3.5
         | -0.5 -3 -2.5 -1.25 -0.75 3.5 -0.75
        M#1: FP16 layout=ColumnMajor pe_mask=0001 valid=2x131 repeat
         | 2.498 2.998 1.749 -1.499 -7.996 1.999 1.249
         | -7.996 -1.499 1.749 3.498 5.996 1.249 5.996
    run: |
      BSTART.MGATHER.CAS FP16; B.DATR ND2DN, Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x432: (ff45ff42ff3e0042 0038ff4500c3)*18 ff45ff42ff3e0042 0038ffc70042ff3e (ff41ff4000c3ff3f ffc70042ff3e)*18 ff41ff40}
      tiles:
        N#1: FP16 layout=ColumnMajor pe_mask=0001 valid=2x131 repeat pad=0
         | -1.75 -1.5 -2.5 3 0.5 -2 -3.5
         | 0.5 3 -2.5 -1.25 -0.75 -3.5 -0.75
  - name: past 16 rows, in S16
    given:
      a0: 0x41a
      memory: {0x418: a5a5e5ffe1ff1a00 1a00c7fffcffe5ff a5a5cdffe1fffcff 1a003200c7ffa5a5 e5ff3200c7ffe7ff 3400c7ffc9fffcff 32003400cdffcdff fcff1a00e1ffe1ff e7ff3400e7ff3400 c9ffe7ffc9ffe5ff cdffa5a5}
      tiles:
        T#1: U32 pe_mask=1000
         | 18 10
         | 8 48
         | 12 6
         | 72 52
         | 42 32
         | 58 20
         | 26 64
         | 76 22
         | 62 78
         | 70 46
         | 60 44
         | 34 68
         | 0 4
         | 66 16
         | 74 24
         | 2 54
         | 40 38
         | 30 56
         | 36 50
        U#1: S16 pe_mask=1000 valid=19x2 repeat | -31 -4 | -57 -32716 | -27 -32742 | -25 -51 | 32713 50
        M#1: S16 pe_mask=1000 valid=19x2 repeat | 30 3 | 56 -53 | 26 -27 | 24 50 | 54 -51
    run: BSTART.MGATHER.CAS S16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x41a: 1a001e001a001a00 380003001a00a5a5 32001e0003001a00 cdff3800a5a51a00 cdff380018003400 3800c9ff0300cdff 3400320032000300 1a001e001e001800 340018003400c9ff 1800c9ff1a003200}
      tiles:
        N#1: S16 pe_mask=1000 valid=19x2 repeat pad=32767 | -31 -4 | -57 52 | -27 26 | -25 -51 | -55 50
  - name: past 128 rows, in BF16
    given:
      a0: 0x41a
      memory: {0x418: a5a5004040c04040 (e03f40bfc0bf6040 e03f00bf20400040 40c04040)*25 e03f40bfc0bf6040 e03f00bf20400040 40c0a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=131x2 cycle step=-2 | 522
        U#1: BF16 pe_mask=0100 valid=131x2 repeat | -3 2 | 2.5 0.5 | 1.75 -3.5 | -1.5 -0.75 | -1.75 3
        M#1: BF16 pe_mask=0100 valid=131x2 repeat
         | 1.49 -1.99
         | -1.74 7.96875
         | 0xc01f -1.24
         | 0x403f 5.96875
         | 0xc01f -1.49
    run: BSTART.MGATHER.CAS BF16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x41a: (ffbfbf3fbfbfe03f bf403f4060401fc0 00bfdfbf)*26 ffbfbf3f}
      tiles:
        N#1: BF16 pe_mask=0100 valid=131x2 repeat pad=0xff7f | -3 2 | 2.5 -0.5 | 1.75 3.5 | -1.5 -0.75 | 1.75 3
  - name: no padding, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5090008003800 2f00380007001700 1500060008001b00 2f00060025001f00 3600360009000400 17001e002500a5a5 0c00270022003800 a5a51b0024000700 1b00050004002e00 15001e0036000c00 270024002f000700 0c00240005000600 2700090038002e00 2e00150022001e00 1b00060004000400 2500050017001f00 1f0022000800a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0010
         | 20 66 4 16
         | 106 122 76 10
         | 32 124 96 94
         | 2 42 120 14
         | 40 100 58 22
         | 56 116 8 24
         | 128 38 46 84
         | 74 28 0 78
         | 130 118 90 70
         | 108 102 80 82
         | 110 114 52 112
         | 50 12 86 60
         | 30 126 34 48
         | 18 26 64 104
         | 72 68 88 6
         | 62 36 98 92
        U#1: U16 shape=16x16 layout=NZ pe_mask=0010 valid=16x4 repeat
         | 32795 32772 32824 6
         | 34 23 12 7
         | 32822 32799 9 39
         | 8 32805 5 32789
         | 30 46 36 47
        M#1: U16 shape=16x16 layout=NZ pe_mask=0010 valid=16x4 repeat
         | 65508 65531 65479 65529
         | 65501 65512 65523 65528
         | 65481 65504 65526 65496
         | 65527 65498 65530 65514
         | 65505 65489 65499 65488
    run: BSTART.MGATHER.CAS U16; B.DATR ND2NZ, Null; C.B.DIMI 4, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x41e: f6fff7ff3800d0ff 3800f8ffe8ff1500 f9fff7ff1b00d0ff f9ff, 0x440: f6ff0400e8ffe1ff 2500a5a5f3ffd8ff ddff3800a5a51b00 dbfff8ff1b00faff 0400d1ff1500e1ff 3600f3ffd8ffdbff d0fff8fff3ffdbff fafff9ffd8fff6ff 3800d1ffd1ff1500 ddffe1ff1b00f9ff 040004002500faff e8ff1f001f00ddff f7ff}
      tiles:
        N#1: U16 shape=16x16 layout=NZ pe_mask=0010 valid=16x4 repeat pad=any
         | 27 4 56 6
         | 34 23 12 7
         | 54 31 9 39
         | 8 37 5 21
         | 30 46 36 47
  - name: one element, in FP64
    given:
      a0: 0x428
      memory: {0x428: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0100 | 8
        U#1: FP64 shape=16x4 layout=ZN pe_mask=0100 | 0.75
        M#1: FP64 shape=16x4 layout=ZN pe_mask=0100 | 0xc017ffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR ND2ZN, Zero; C.B.DIMI 1, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x430: ffffffffffff17c0}, tiles: {N#1: FP64 shape=16x4 layout=ZN pe_mask=0100 pad=0 | 0.75}}
  - name: past 8 columns, in U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 1500000000000000 3200000000000000 0b00000000000000 3000000000000000 1100000000000000 3400000000000000 1400000000000000 1e00000000000000 0f00000000000000 0600000000000000 3900000000000000 2e00000000000000 2a00000000000000 0c00000000000000 3000000000000000 a5a5a5a5a5a5a5a5 1700000000000000 2e00000000000000 0500000000000000 0500000000000000 1700000000000000 2a00000000000000 2700000000000000 2200000000000000 0900000000000000 1000000000000000 1b00000000000000 a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100
         | 168 160 80 208 64 176 32 96 128
         | 152 88 48 72 8 104 0 144 136
         | 224 112 56 16 200 40 184 192 24
        U#1: U64 layout=ColumnMajor pe_mask=0100 valid=3x9 repeat
         | 0x800000000000002a 23 0x8000000000000039 0x800000000000001b 15 39 17
         | 0x8000000000000005 46 20 6 0x8000000000000032 12 21
         | 0x8000000000000009 48 30 0x800000000000000b 16 52 34
        M#1: U64 layout=ColumnMajor pe_mask=0100 valid=3x9 repeat
         | 0xffffffffffffffd5 0xffffffffffffffe8 0xffffffffffffffc6 0xffffffffffffffe4 0xfffffffffffffff0 0xffffffffffffffd8 0xffffffffffffffee
         | 0xfffffffffffffffa 0xffffffffffffffd1 0xffffffffffffffeb 0xfffffffffffffff9 0xffffffffffffffcd 0xfffffffffffffff3 0xffffffffffffffea
         | 0xfffffffffffffff6 0xffffffffffffffcf 0xffffffffffffffe1 0xfffffffffffffff4 0xffffffffffffffef 0xffffffffffffffcb 0xffffffffffffffdd
    run: BSTART.MGATHER.CAS U64; B.DATR ND2DN, Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x458: eaffffffffffffff, 0x470: cfffffffffffffff eeffffffffffffff cbffffffffffffff ebffffffffffffff e1ffffffffffffff f0ffffffffffffff f9ffffffffffffff, 0x4b0: d1ffffffffffffff, 0x4c0: f3ffffffffffffff cfffffffffffffff, 0x4d8: e8ffffffffffffff d1ffffffffffffff, 0x4f8: e8ffffffffffffff, 0x508: d8ffffffffffffff ddffffffffffffff, 0x520: efffffffffffffff}
      tiles:
        N#1: U64 layout=ColumnMajor pe_mask=0100 valid=3x9 repeat pad=0
         | 42 23 57 27 15 39 17
         | 5 46 20 6 50 12 21
         | 9 48 30 11 16 52 34
  - name: past 16 columns, in S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 f2ffffffffffffff a5a5a5a5a5a5a5a5 e1ffffffffffffff cbffffffffffffff e1ffffffffffffff eaffffffffffffff a5a5a5a5a5a5a5a5 daffffffffffffff 3900000000000000 2100000000000000 ccffffffffffffff daffffffffffffff f2ffffffffffffff cbffffffffffffff 2900000000000000 2100000000000000 2100000000000000 ccffffffffffffff ccffffffffffffff 0400000000000000 0400000000000000 3900000000000000 f2ffffffffffffff e6ffffffffffffff d3ffffffffffffff faffffffffffffff eaffffffffffffff faffffffffffffff 2900000000000000 e6ffffffffffffff cbffffffffffffff eaffffffffffffff 3900000000000000 daffffffffffffff 3b00000000000000 0400000000000000 3b00000000000000 d3ffffffffffffff faffffffffffffff 2900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010
         | 312 64 88 280 24 288 184 224 256 264 160 104 272 232 112 168 56 152 240
         | 80 208 72 304 96 16 296 144 40 120 216 176 32 192 136 248 128 200 0
        U#1: S64 pe_mask=0010 valid=2x19 repeat
         | 0x8000000000000029 57 -38 0x8000000000000004 -53 59 -26
         | -52 -22 0x8000000000000021 -6 -14 0x7fffffffffffffe1 0x7fffffffffffffd3
        M#1: S64 pe_mask=0010 valid=2x19 repeat | -42 -58 37 -5 52 -60 25 | 51 21 -34 5 13 30 44
    run: BSTART.MGATHER.CAS S64; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x468: 0d00000000000000, 0x480: 3400000000000000, 0x490: 1500000000000000, 0x4a0: 2500000000000000 c6ffffffffffffff, 0x4b8: 3300000000000000 2500000000000000 0d00000000000000 3400000000000000, 0x4f0: 3300000000000000 3300000000000000, 0x510: c6ffffffffffffff 0d00000000000000 1900000000000000, 0x530: 0500000000000000 1500000000000000 0500000000000000, 0x550: 1900000000000000 3400000000000000 1500000000000000 c6ffffffffffffff 2500000000000000 c4ffffffffffffff, 0x588: c4ffffffffffffff, 0x598: 0500000000000000}
      tiles:
        N#1: S64 pe_mask=0010 valid=2x19 repeat pad=any | 41 57 -38 4 -53 59 -26 | -52 -22 33 -6 -14 -31 -45
  - name: past 32 columns, in FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 (0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 000000000000fc3f 000000000000e83f)*4 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf (0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 00000000000000c0 0000000000000840)*4 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 valid=2x33 cycle step=-8 | 520
        U#1: FP64 pe_mask=1000 valid=2x33 repeat
         | 2.5 -1.25 1.25 -0.5 3.5 -3 -2
         | 1.5 3.5 -0.75 1.5 2 -0.75 -1.75
        M#1: FP64 pe_mask=1000 valid=2x33 repeat
         | 0xbffbffffffffffff 0x400bffffffffffff 0xc00bffffffffffff 0x401fffffffffffff 0xbff3ffffffffffff 0xbff7ffffffffffff 0x3fffffffffffffff
         | 0x4007ffffffffffff 0xbff3ffffffffffff 0x4017ffffffffffff 0x4007ffffffffffff 0xbfffffffffffffff 0xc017ffffffffffff 0xc003ffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x4b8: (ffffffffffffffbf 000000000000f8bf ffffffffffff1740 fffffffffffff3bf 000000000000f8bf 000000000000fc3f 000000000000e83f)*4 ffffffffffffffbf 000000000000f8bf ffffffffffff1740 fffffffffffff3bf 000000000000f8bf (fffffffffffff3bf ffffffffffff1f40 ffffffffffff0bc0 ffffffffffff0b40 fffffffffffffbbf ffffffffffffff3f 0000000000000840)*4 fffffffffffff3bf ffffffffffff1f40 ffffffffffff0bc0 ffffffffffff0b40 fffffffffffffbbf}
      tiles:
        N#1: FP64 pe_mask=1000 valid=2x33 repeat pad=0xffefffffffffffff
         | 2.5 -1.25 1.25 -0.5 3.5 3 -2
         | -1.5 3.5 -0.75 -1.5 2 0.75 1.75
  - name: past 128 columns, in S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 (1000000000000000 ccffffffffffffff e5ffffffffffffff d7ffffffffffffff cfffffffffffffff eaffffffffffffff d8ffffffffffffff)*18 1000000000000000 ccffffffffffffff e5ffffffffffffff d7ffffffffffffff cfffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x131 cycle step=-8 | 1040
        U#1: S64 pe_mask=0001 valid=1x131 repeat | -49 -41 0x7fffffffffffffe5 0x7fffffffffffffcc 16 -40 -22
        M#1: S64 pe_mask=0001 valid=1x131 repeat | 48 40 26 51 -17 39 21
    run: |
      BSTART.MGATHER.CAS S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<2KB>; BSTOP
    expect:
      memory: {0x468: (efffffffffffffff ccffffffffffffff e5ffffffffffffff 2800000000000000 3000000000000000 1500000000000000 2700000000000000)*18 efffffffffffffff ccffffffffffffff e5ffffffffffffff 2800000000000000 3000000000000000}
      tiles:
        N#1: S64 pe_mask=0001 valid=1x131 repeat pad=0x7fffffffffffffff | -49 -41 -27 -52 16 -40 -22
  - name: past 16 rows, in U64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 0c00000000000000 2f00000000000000 3300000000000000 0c00000000000000 1000000000000000 3700000000000000 0400000000000000 2e00000000000000 2c00000000000000 2f00000000000000 3700000000000000 0b00000000000000 1b00000000000000 1000000000000000 2e00000000000000 0b00000000000000 1000000000000000 a5a5a5a5a5a5a5a5 3300000000000000 3300000000000000 2c00000000000000 2c00000000000000 0400000000000000 a5a5a5a5a5a5a5a5 2e00000000000000 0c00000000000000 0b00000000000000 1b00000000000000 3700000000000000 0c00000000000000 0400000000000000 2c00000000000000 1000000000000000 3300000000000000 1b00000000000000 0400000000000000 0b00000000000000 2e00000000000000 1b00000000000000 2f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=32x8 layout=ZN pe_mask=0001
         | 16 96
         | 192 256
         | 280 0
         | 288 168
         | 224 8
         | 144 216
         | 56 104
         | 240 232
         | 120 64
         | 80 312
         | 264 304
         | 112 128
         | 48 200
         | 88 160
         | 40 72
         | 152 272
         | 296 32
         | 176 24
         | 208 248
        U#1: U64 shape=32x4 layout=ZN pe_mask=0001 valid=19x2 repeat
         | 51 27
         | 0x800000000000002e 16
         | 4 0x800000000000000c
         | 11 44
         | 0x8000000000000037 47
        M#1: U64 shape=32x4 layout=ZN pe_mask=0001 valid=19x2 repeat
         | 0xffffffffffffffcc 0xffffffffffffffe4
         | 0xffffffffffffffd1 0xffffffffffffffef
         | 0xfffffffffffffffb 0xfffffffffffffff3
         | 0xfffffffffffffff4 0xffffffffffffffd3
         | 0xffffffffffffffc8 0xffffffffffffffd0
    run: BSTART.MGATHER.CAS U64; B.DATR ND2ZN, Null; C.B.DIMI 2, 19, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x410: d0ffffffffffffff ccffffffffffffff, 0x428: efffffffffffffff, 0x438: fbffffffffffffff, 0x448: d3ffffffffffffff d0ffffffffffffff, 0x460: f4ffffffffffffff e4ffffffffffffff efffffffffffffff, 0x480: f4ffffffffffffff efffffffffffffff, 0x498: ccffffffffffffff ccffffffffffffff d3ffffffffffffff d3ffffffffffffff fbffffffffffffff, 0x4d8: f4ffffffffffffff e4ffffffffffffff, 0x4f8: fbffffffffffffff d3ffffffffffffff efffffffffffffff ccffffffffffffff e4ffffffffffffff fbffffffffffffff f4ffffffffffffff, 0x538: e4ffffffffffffff d0ffffffffffffff}
      tiles:
        N#1: U64 shape=32x4 layout=ZN pe_mask=0001 valid=19x2 repeat pad=any | 51 27 | 46 16 | 4 12 | 11 44 | 55 47
  - name: past 128 rows, in S64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 (0500000000000000 3800000000000000 c6ffffffffffffff 0d00000000000000 1e00000000000000)*26 0500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=131x1 cycle step=-8 | 1040
        U#1: S64 layout=ColumnMajor pe_mask=0001 valid=131x1 repeat | 5 | 0x800000000000001e | 13 | -58 | 0x8000000000000038
        M#1: S64 layout=ColumnMajor pe_mask=0001 valid=131x1 repeat | -6 | -31 | -14 | 57 | -57
    run: BSTART.MGATHER.CAS S64; B.DATR ND2DN, Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<2KB>; BSTOP
    expect:
      memory: {0x478: (faffffffffffffff 3800000000000000 3900000000000000 f2ffffffffffffff 1e00000000000000)*26 faffffffffffffff}
      tiles:
        N#1: S64 layout=ColumnMajor pe_mask=0001 valid=131x1 repeat pad=0 | 5 | 30 | 13 | -58 | 56
  - name: no padding, in FP64
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 000000000000e8bf 000000000000e0bf a5a5a5a5a5a5a5a5 0000000000000c40 0000000000000440 00000000000000c0 0000000000000040 0000000000000440 000000000000fcbf 000000000000e03f 000000000000f43f 0000000000000c40 0000000000000840 00000000000008c0 000000000000f43f 000000000000f8bf 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010 | 72 112 128 120 | 8 32 56 40 | 136 88 48 64 | 104 80 96 16
        U#1: FP64 layout=ColumnMajor pe_mask=0010
         | 1.75 3 -1.5 -1.25
         | -0.75 -3.5 2 2.5
         | -1.75 1.25 -2 2.5
         | 3 0.5 -3.5 -0.5
        M#1: FP64 layout=ColumnMajor pe_mask=0010
         | 0x4003ffffffffffff 0x3ff7ffffffffffff 0x4007ffffffffffff 0xc00bffffffffffff
         | 0x4017ffffffffffff 0xbff3ffffffffffff 0xbfffffffffffffff 0xbffbffffffffffff
         | 0x4003ffffffffffff 0xc00bffffffffffff 0x3fffffffffffffff 0xbffbffffffffffff
         | 0xbff7ffffffffffff 0xc01fffffffffffff 0xbff3ffffffffffff 0x401fffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR ND2DN, Max; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x490: ffffffffffff1740 ffffffffffff1f40, 0x4b0: fffffffffffffbbf ffffffffffffff3f ffffffffffffffbf fffffffffffffbbf, 0x4d8: ffffffffffff1fc0 ffffffffffff0bc0, 0x4f0: fffffffffffff7bf, 0x508: ffffffffffff0740 ffffffffffff0340}
      tiles:
        N#1: FP64 layout=ColumnMajor pe_mask=0010
         | -1.75 -3 -1.5 1.25
         | -0.75 3.5 2 2.5
         | -1.75 1.25 -2 2.5
         | 3 0.5 3.5 -0.5
  - name: one column, in S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a531000000 d7ffffff31000000 2e000000f8ffffff a5a5a5a5a5a5a5a5 23000000a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0100 | 0 | 4 | 12 | 16 | 28 | 8
        U#1: S32 shape=16x8 layout=NZ pe_mask=0100 | 49 | -41 | 46 | 0x7ffffff8 | 0x80000023 | 49
        M#1: S32 shape=16x8 layout=NZ pe_mask=0100 | -50 | 40 | -47 | 7 | -36 | -50
    run: BSTART.MGATHER.CAS S32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 6, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x43c: ceffffff28000000 ceffffffd1ffffff}, tiles: {N#1: S32 shape=16x8 layout=NZ pe_mask=0100 pad=0 | 49 | -41 | 46 | -8 | 35 | 49}}
  - name: past 8 columns, in TF32
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a50000e03f 000060c00000c03f 000000bf00002040 0000003f000040bf 0000003f00006040 0000004000006040 0000e0bf00004040 0000a0bf00006040 a5a5a5a5000020c0 000040bf0000a0bf 0000004000002040 000020400000e03f 000040bf00004040 000020c0000040bf 00004040a5a5a5a5}
      tiles:
        T#1: U32 shape=16x16 layout=ZN pe_mask=0010
         | 60 28 76 24 48 88 72 44 96
         | 68 20 32 92 16 36 8 104 84
         | 52 40 112 56 108 4 12 100 80
        U#1: TF32 shape=16x16 layout=ZN pe_mask=0010 valid=3x9 repeat
         | 3.5 0.75 1.25 0.5 -1.75 -2.5 -0.75
         | 2.5 2.5 0.5 1.75 -0.5 -3.5 -3.5
         | -3 2 3 1.25 -0.75 1.75 1.5
        M#1: TF32 shape=16x16 layout=ZN pe_mask=0010 valid=3x9 repeat
         | -1.249 5.996 3.498 -7.996 2.498 -1.749 5.996
         | 1.749 -1.749 -7.996 -2.498 7.996 -1.249 1.249
         | -1.499 -1.999 -1.499 3.498 5.996 -2.498 -2.998
    run: BSTART.MGATHER.CAS TF32; B.DATR ND2ZN, Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x479: e01fc000e09f3f00 e03fc000e0ff4000 e0dfbf00e0ffc000 0040bf00e0ffc000 00604000e0ffbf00 e09fbf00e01f40, 0x4b1: e09fbf, 0x4bd: e0bf400000a0bf00 e0ffbf00e0dfbf00 00204000e01fc0, 0x4e1: e0bf4000e0bfbf}
      tiles:
        N#1: TF32 shape=16x16 layout=ZN pe_mask=0010 valid=3x9 repeat pad=any
         | 3.5 -0.75 -1.25 0.5 -1.75 2.5 -0.75
         | -2.5 2.5 0.5 1.75 -0.5 3.5 -3.5
         | 3 2 3 -1.25 -0.75 1.75 1.5
  - name: past 32 columns, in FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5000040bf (000060400000c0bf 000000bf00004040 0000c0bf000000c0 000040bf)*4 000060400000c0bf 000000bf00004040 (000040c0000000c0 0000e03f000060c0 0000a0bf0000a03f 000000bf)*4 000040c0000000c0 0000e03f000060c0 0000a0bfa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=2x33 cycle step=-4 | 260
        U#1: FP32 pe_mask=0100 valid=2x33 repeat
         | -1.25 3.5 -1.75 2 -3 -0.5 -1.25
         | 3 -0.5 1.5 3.5 -0.75 -2 -1.5
        M#1: FP32 pe_mask=0100 valid=2x33 repeat
         | 0x405fffff 0x3f9fffff 0xc01fffff 0x3fffffff 0x3fbfffff 0x40ffffff 0xc05fffff
         | 0xbfbfffff 0x40ffffff 0x403fffff 0xbf9fffff 0x40bfffff 0x3fffffff 0x403fffff
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x474: (ffffbf40ffff9fbf 0000c0bfffffff40 ffffbfbfffff3f40 ffffff3f)*4 ffffbf40ffff9fbf 0000c0bfffffff40 ffffbfbfffffbf3f, 0x508: ffff5f400000a03f ffffff40ffffbf3f, 0x524: ffff5f400000a03f ffffff40ffffbf3f, 0x540: ffff5f400000a03f ffffff40ffffbf3f, 0x55c: ffff5f400000a03f ffffff40ffffbf3f, 0x578: ffff5f40}
      tiles:
        N#1: FP32 pe_mask=0100 valid=2x33 repeat pad=0
         | -1.25 -3.5 1.75 -2 -3 -0.5 1.25
         | 3 -0.5 -1.5 3.5 -0.75 -2 -1.5
  - name: past 64 columns, in U32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a526000000 (3a0000003b000000 2a00000039000000 0c0000002c000000 26000000)*9 3a0000003b000000 2a000000a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x67 cycle step=-4 | 264
        U#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x67 repeat | 0x8000002a 59 58 38 44 12 0x80000039
        M#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x67 repeat | 0xffffffd5 0xffffffc4 0xffffffc5 0xffffffd9 0xffffffd3 0xfffffff3 0xffffffc6
    run: BSTART.MGATHER.CAS U32; B.DATR ND2DN, Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x414: d9ffffffc5ffffff c4ffffff, 0x428: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x444: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x460: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x47c: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x498: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4b4: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4d0: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4ec: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x508: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff}
      tiles:
        N#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x67 repeat pad=0xffffffff | 42 59 58 38 44 12 57
  - name: past 128 columns, in HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500000040 (0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 00000040)*18 0000c03f00004040 000060c00000a0bf a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 valid=1x131 cycle step=-4 | 520
        U#1: HF32 pe_mask=1000 valid=1x131 repeat | -1.25 -3.5 3 -1.5 2 -1.75 -0.75
        M#1: HF32 pe_mask=1000 valid=1x131 repeat | 3.499 1.2495 -1.4995 -2.999 -1.9995 2.499 -5.998
    run: |
      BSTART.MGATHER.CAS HF32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x40d: (f0ffbf0000c03f00 f0bfbf00f09f3f00 f05f400000403f00 f01f4000)*18 f0ffbf0000c03f00 f0bfbf00f09f3f00 f05f40}
      tiles:
        N#1: HF32 pe_mask=1000 valid=1x131 repeat pad=0xff7ff000 | -1.25 -3.5 3 1.5 2 -1.75 0.75
  - name: past 128 rows, in FP32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500006040 (000000c000002040 0000a0bf0000403f 00006040)*26 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=131x1 cycle step=-4 | 520
        U#1: FP32 pe_mask=0010 valid=131x1 repeat | 3.5 | -0.75 | 1.25 | 2.5 | -2
        M#1: FP32 pe_mask=0010 valid=131x1 repeat | 0xbf9fffff | 0xc0bfffff | 0x405fffff | 0xbfdfffff | 0x3fffffff
    run: BSTART.MGATHER.CAS FP32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x40c: (ffff9fbfffffff3f ffffdfbf0000a0bf 0000403f)*26 ffff9fbf}
      tiles:
        N#1: FP32 pe_mask=0010 valid=131x1 repeat pad=any | 3.5 | 0.75 | -1.25 | 2.5 | -2
  - name: an odd shape in wide rows, in U32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a502000000 2a00000027000000 2300000039000000 0f00000028000000 1900000021000000 07000000a5a5a5a5 040000003a000000 1200000037000000 0d000000a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 20 36 16 40 8 | 24 4 32 60 28 | 12 48 64 56 52
        U#1: U32 shape=4x32 pe_mask=0100
         | 57 33 35 0x80000007 0x8000002a
         | 15 2 25 55 40
         | 0x80000027 4 0x8000000d 0x80000012 58
        M#1: U32 shape=4x32 pe_mask=0100
         | 0xffffffc6 0xffffffde 0xffffffdc 0xfffffff8 0xffffffd5
         | 0xfffffff0 0xfffffffd 0xffffffe6 0xffffffc8 0xffffffd7
         | 0xffffffd8 0xfffffffb 0xfffffff2 0xffffffed 0xffffffc5
    run: BSTART.MGATHER.CAS U32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x450: fdffffff, 0x45c: dcffffffc6ffffff f0ffffffd7ffffff e6ffffffdeffffff, 0x47c: fbffffffc5ffffff 12000000c8ffffff}
      tiles:
        N#1: U32 shape=4x32 pe_mask=0100 pad=0 | 57 33 35 7 42 | 15 2 25 55 40 | 39 4 13 18 58
  - name: no padding, in S32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5f5ffffff edffffffd1ffffff 22000000eeffffff e9ffffff08000000 ecffffff0e000000 1a00000021000000 2b000000e8ffffff 2b00000008000000 d1ffffff21000000 f4ffffffeaffffff 2200000004000000 a5a5a5a5edffffff eaffffffa5a5a5a5 d6fffffff4ffffff f5ffffffcaffffff ecffffff25000000 1d00000025000000 e9ffffffa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000
         | 52 88 76 120
         | 60 20 28 64
         | 56 108 72 104
         | 124 36 32 16
         | 112 80 100 48
         | 44 4 12 128
         | 8 132 116 40
         | 24 0 92 68
        U#1: S32 pe_mask=1000 valid=8x4 repeat
         | 43 -19 34 37
         | -47 0x7fffffe9 0x7fffffec 33
         | 8 0x7ffffff5 0x7fffffea -12
         | 29 0x8000001a 14 -18
         | -54 0x80000004 -42 0x7fffffe8
        M#1: S32 pe_mask=1000 valid=8x4 repeat
         | -44 18 -35 -38
         | 46 22 19 -34
         | -9 10 21 11
         | -30 -27 -15 17
         | 53 -5 41 23
    run: BSTART.MGATHER.CAS S32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x458: 120000002e000000 ddffffff11000000 e9fffffff7ffffff ecfffffff1ffffff 1a000000deffffff d4ffffffe8ffffff d4fffffff7ffffff 2e000000deffffff 0b000000eaffffff ddffffff, 0x4ac: 12000000, 0x4b8: 290000000b000000 f5ffffff35000000 ecffffffdaffffff e2ffffffdaffffff}
      tiles:
        N#1: S32 pe_mask=1000 valid=8x4 repeat
         | 43 -19 34 37
         | -47 -23 -20 33
         | 8 -11 -22 -12
         | 29 26 14 -18
         | -54 4 -42 -24
  - name: one row, in U8
    given:
      a0: 0x411
      memory: {0x410: a52c2f1a1b36a507 a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 6 1 3 2 0 4
        U#1: U8 shape=16x32 layout=NZ pe_mask=0001 | 7 47 155 26 172 54
        M#1: U8 shape=16x32 layout=NZ pe_mask=0001 | 248 208 228 229 211 201
    run: BSTART.MGATHER.CAS U8; B.DATR ND2NZ, Max; C.B.DIMI 6, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x412: d0e51bc9a5f8}, tiles: {N#1: U8 shape=16x32 layout=NZ pe_mask=0001 pad=255 | 7 47 27 26 44 54}}
  - name: one column, in HiF8
    given:
      a0: 0x405
      memory: {0x405: a518a58e8c8a9090 a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0010 | 6 | 3 | 5 | 4 | 1 | 7
        U#1: HiF8 shape=16x32 layout=ZN pe_mask=0010 | -2 | 1.75 | -1.25 | -1.5 | -0.5 | -2
        M#1: HiF8 shape=16x32 layout=ZN pe_mask=0010 | inf | 0x71 | 0.0015 | 0.003 | -3072 | inf
    run: BSTART.MGATHER.CAS HiF8; B.DATR ND2ZN, Max; C.B.DIMI 1, 6, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x409: 73756f6f}, tiles: {N#1: HiF8 shape=16x32 layout=ZN pe_mask=0010 pad=-5e-5 | -2 | -1.75 | -1.25 | -1.5 | 0.5 | -2}}
  - name: past 32 columns, in E3M2
    given:
      a0: 0x407
      memory: {0x406: a50a2d312f0e1030 0a2d312f0e10300a 2d312f0e10300a2d 312f0e10300a2d31 2f0e1331282d2e33 321331282d2e3332 1331282d2e333213 31282d2e33321331 282d2ea5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 valid=2x33 cycle step=-1 | 65
        U#1: E3M2 layout=ColumnMajor pe_mask=0100 valid=2x33 repeat
         | -1.5 -1.25 0.5 2.5 3.5 3 -3.5
         | 1.5 -1.75 -2.5 1.25 0.75 2 2
        M#1: E3M2 layout=ColumnMajor pe_mask=0100 valid=2x33 repeat | 2.5 3 7 1.5 -1 1.25 1 | -2.5 2 1.5 3 -5 1.75 -1.75
    run: BSTART.MGATHER.CAS E3M2; B.DATR ND2DN, Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x407: (352d0e10312f30)*4 352d0e10312c3128 (12110c322c3128)*4 1211}
      tiles:
        N#1: E3M2 layout=ColumnMajor pe_mask=0100 valid=2x33 repeat pad=any
         | -1.5 -1.25 -0.5 -2.5 3.5 -3 -3.5
         | 1.5 -1.75 -2.5 -1.25 0.75 -2 2
  - name: past 64 columns, in E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a5ba4634c0bcb03e (ba4634c0bcb03e)*8 ba4634c0a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x67 cycle step=-1 | 66
        U#1: E4M3 pe_mask=0001 valid=1x67 repeat | -2 0.75 -3.5 -1.25 -1.75 -0.5 -1.5
        M#1: E4M3 pe_mask=0001 valid=1x67 repeat | 1.875 -5.5 -1.125 3.25 -2.25 7.5 2.75
    run: BSTART.MGATHER.CAS E4M3; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x41b: (4546cb3f434f3e)*9 4546cb3f}, tiles: {N#1: E4M3 pe_mask=0001 valid=1x67 repeat pad=0 | -2 0.75 3.5 -1.25 1.75 -0.5 -1.5}}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x40f
      memory: {0x40e: a580818180808080 (80818180808080)*18 (7e807f7f7f8080)*18 7e807fa5}
      tiles:
        T#1: U32 pe_mask=0010 valid=2x131 cycle step=-1 | 261
        U#1: E8M0 pe_mask=0010 valid=2x131 repeat | 1 2 1.7e38 2 6e-39 1 1 | 6e-39 2 1e-38 4 2 2 6e-39
        M#1: E8M0 pe_mask=0010 valid=2x131 repeat | 2 1 4 1 1 2 2 | 1 1 0.5 0.5 1 1 1
    run: |
      BSTART.MGATHER.CAS E8M0; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x40f: (7f7e817f80807f)*19 (7e7f808080807f)*18 7e7f80}, tiles: {N#1: E8M0 pe_mask=0010 valid=2x131 repeat pad=any | 1 2 0.5 2 2 1 1 | 2 2 4 4 2 2 2}}
  - name: past 128 rows, in E5M2
    given:
      a0: 0x409
      memory: {0x408: a541403fbe3a4342 (3e3f3841403fbe3a 4342)*25 3e3f384140a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=131x2 cycle step=-1 | 261
        U#1: E5M2 pe_mask=0001 valid=131x2 repeat | -2 2.5 | 0.5 -1.75 | 1.5 3 | 3.5 0.75 | -1.5 -1.75
        M#1: E5M2 pe_mask=0001 valid=131x2 repeat | -1.75 -1.5 | -7 -2 | -2.5 -1.25 | -1 -5 | 2.5 -2
    run: BSTART.MGATHER.CAS E5M2; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x409: (be403f41c5bcbdc1 3fc7)*26 be}, tiles: {N#1: E5M2 pe_mask=0001 valid=131x2 repeat pad=57344 | 2 2.5 | 0.5 1.75 | 1.5 3 | 3.5 0.75 | -1.5 1.75}}
  - name: an odd shape in wide rows, in E2M3
    given:
      a0: 0x40d
      memory: {0x40c: a504243234163016 1410a52a0c262e06 0ea5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 | 10 3 8 6 5 | 4 12 14 15 11 | 1 2 13 7 0
        U#1: E2M3 shape=4x32 layout=ColumnMajor pe_mask=0100
         | 1.25 -3 2 -3.5 -2
         | 3.5 -0.75 0.75 -1.75 -1.5
         | -0.5 -2.5 1.75 3 0.5
        M#1: E2M3 shape=4x32 layout=ColumnMajor pe_mask=0100
         | 3.25 1.375 -1.875 -1.125 1.875
         | -1.125 4.5 -4.5 -2.25 -2.75
         | 5.5 1.625 2.25 -1.375 -5.5
    run: BSTART.MGATHER.CAS E2M3; B.DATR ND2DN, Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x40d: 3b1b0d0b290f162b 2fa52a0c192e39}
      tiles:
        N#1: E2M3 shape=4x32 layout=ColumnMajor pe_mask=0100 pad=0
         | -1.25 -3 2 3.5 -2
         | 3.5 -0.75 0.75 1.75 1.5
         | -0.5 -2.5 -1.75 3 0.5
  - name: no padding, in S8
    given:
      a0: 0x411
      memory: {0x410: a532f51bf22ee704 (c928390a03eaca21 fa302d26dc32f51b f22ee704)*6 c9a5}
      tiles:
        T#1: U32 shape=32x8 layout=ZN pe_mask=0100 valid=32x4 cycle step=-1 | 127
        U#1: S8 shape=32x32 layout=ZN pe_mask=0100 valid=32x4 repeat
         | -55 -124 -25 46
         | -14 27 -11 50
         | 92 38 45 48
         | -6 -95 74 106
         | 3 10 -71 -88
        M#1: S8 shape=32x32 layout=ZN pe_mask=0100 valid=32x4 repeat
         | 54 -5 24 -47
         | 13 -28 10 -51
         | 35 -39 -46 -49
         | 5 -34 53 21
         | -4 -11 -58 -41
    run: BSTART.MGATHER.CAS S8; B.DATR ND2ZN, Zero; C.B.DIMI 4, 32, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x411: (cd0ae40dd1180436 2839f5fceaca2105 cfd2d9dc)*6 cd0ae40dd1180436}
      tiles:
        N#1: S8 shape=32x32 layout=ZN pe_mask=0100 valid=32x4 repeat pad=0
         | -55 4 -25 46
         | -14 27 -11 50
         | -36 38 45 48
         | -6 33 -54 -22
         | 3 10 57 40
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x405
      memory: {0x404: a502372e0a223435 (02372e0a223435)*146 0237231d3b101305 (16231d3b101305)*146 16231da5}
      tiles:
        T#1: U32 pe_mask=0001 valid=2x1031 cycle step=-1 | 2061
        U#1: U8 pe_mask=0001 valid=2x1031 repeat | 157 163 150 133 19 144 59 | 55 2 53 52 34 10 46
        M#1: U8 pe_mask=0001 valid=2x1031 repeat | 226 220 233 250 236 239 196 | 200 253 202 203 221 245 209
    run: |
      BSTART.MGATHER.CAS U8; B.DATR Zero; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<4KB>; BSTOP
    expect:
      memory: {0x405: (fdc8d1f5ddcbca)*147 fdc8231dc410ec05 (16231dc410ec05)*145 16231dc410ec}
      tiles:
        N#1: U8 pe_mask=0001 valid=2x1031 repeat pad=0 | 29 35 22 5 19 16 59 | 55 2 53 52 34 10 46
  - name: a long column, in U16
    given:
      a0: 0x41a
      memory: {0x418: a5a5190027003800 (0700090019002700 3800)*205 070009001900a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1031x1 cycle step=-2 | 2060
        U#1: U16 pe_mask=0001 valid=1031x1 repeat | 25 | 32777 | 7 | 32824 | 39
        M#1: U16 pe_mask=0001 valid=1031x1 repeat | 65510 | 65526 | 65528 | 65479 | 65496
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<4KB>; BSTOP
    expect: {memory: {0x41a: (e6ffd8ff3800f8ff 0900)*206 e6ff}, tiles: {N#1: U16 pe_mask=0001 valid=1031x1 repeat pad=0 | 25 | 9 | 7 | 56 | 39}}
  - name: a ragged block, in FP16
    given:
      a0: 0x40e
      memory_size: 8192
      memory: {0x40c: a5a5004100bd0040 ((00b8003d00bf00b8 004100bd0040)*5 00b8003d00bf00b8 0041004000be00be (00bf00c1003a00c3 004000be00be)*5 00bf00c1003a00c3 004000ba00bf00c3 (00c100be00c300c2 00ba00bf00c3)*5 00c100be00c300c2 00ba00c100bf00b8 (00c20043004000b8 00c100bf00b8)*5 00c20043004000b8 00c1003a003d00c0 (003a004200c2003d 003a003d00c0)*5 003a004200c2003d 003a004100bd0040)*7 (00b8003d00bf00b8 004100bd0040)*5 00b8003d00bf00b8 0041004000be00be (00bf00c1003a00c3 004000be00be)*5 00bf00c1003a00c3 0040a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=37x43 cycle step=-2 | 3180
        U#1: FP16 pe_mask=0001 valid=37x43 repeat
         | -2 -3.5 -0.75 -2.5 -1.75 -1.5 -1.5
         | 2.5 -0.5 1.75 1.25 -0.5 2 -1.25
         | 0.75 1.25 3 -3 0.75 -2 -1.25
         | 2.5 0.5 2 3.5 -3 0.5 1.75
         | -0.75 -3 -3.5 -1.5 -2.5 3.5 1.75
        M#1: FP16 pe_mask=0001 valid=37x43 repeat
         | -1.999 1.249 -5.996 1.749 2.498 2.998 2.998
         | -1.749 7.996 2.498 -3.498 7.996 -1.999 3.498
         | -5.996 -3.498 1.499 -1.499 -5.996 1.999 -3.498
         | 1.749 7.996 -1.999 -1.249 1.499 7.996 2.498
         | 5.996 1.499 1.249 2.998 1.749 1.249 2.498
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<8KB>; BSTOP
    expect:
      memory: {0x40e: ((ffbeff42ffbfff47 ffc200bfff47)*6 ffbe0040ff41ff41 (ff40ff3e003aff3c 0040ff41ff41)*5 ff40ff3e003aff3c 0040ff4500bf00c3 (ff3eff41ff3cff3d ff4500bf00c3)*5 ff3eff41ff3cff3d ff4500c100bf00b8 (ff3dffbcffbf00b8 00c100bf00b8)*5 ff3dffbcffbf00b8 00c1ffc5003dff3f (ffc5004200c2ffc2 ffc5003dff3f)*5 ffc5004200c2ffc2 ffc5)*7 (ffbeff42ffbfff47 ffc200bfff47)*6 ffbe0040ff41ff41 (ff40ff3e003aff3c 0040ff41ff41)*5 ff40ff3e003aff3c}
      tiles:
        N#1: FP16 pe_mask=0001 valid=37x43 repeat pad=0
         | 2 -3.5 0.75 -2.5 -1.75 -1.5 -1.5
         | 2.5 -0.5 -1.75 1.25 -0.5 2 -1.25
         | 0.75 1.25 -3 3 0.75 -2 1.25
         | -2.5 -0.5 2 3.5 -3 -0.5 -1.75
         | -0.75 -3 -3.5 -1.5 -2.5 -3.5 -1.75
  - name: a whole block, in FP32
    given:
      a0: 0x46c
      memory_size: 16384
      memory: {0x468: a5a5a5a50000c03f ((000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*18 000040bf0000c0bf (000060c000004040 0000c0bf000040c0 00002040000060c0 0000c0bf)*18 000060c0000040c0 (0000e03f0000a03f 0000003f000020c0 0000a0bf00004040 000040c0)*18 0000e03f0000003f (0000003f000020c0 000060400000a03f 000000c0000040bf 0000003f)*18 0000003f00000040 (000040bf00000040 0000c0bf000060c0 000040bf0000e0bf 00000040)*18 000040bf0000c03f)*3 (000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*18 000040bfa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=16x128 cycle step=-4 | 8188
        U#1: FP32 pe_mask=0001 valid=16x128 repeat
         | 0.75 1.5 -0.5 -1.75 -2.5 2 1.25
         | -0.75 2 -1.75 0.75 3.5 -1.5 2
         | 0.5 0.5 -0.75 -2 1.25 3.5 -2.5
         | -1.75 -3 3 1.25 -2.5 0.5 1.25
         | 3.5 -1.5 3.5 -2.5 -3 -1.5 3
        M#1: FP32 pe_mask=0001 valid=16x128 repeat
         | 0x40bfffff 0xc03fffff 0xc0ffffff 0xc01fffff 0xbfdfffff 0x3fffffff 0xc05fffff
         | 0x40bfffff 0xbfffffff 0x401fffff 0x40bfffff 0x3f9fffff 0x403fffff 0xbfffffff
         | 0xc0ffffff*2 0x40bfffff 0x3fffffff 0xc05fffff 0xbf9fffff 0x3fdfffff
         | 0xc01fffff 0x3fbfffff 0xbfbfffff 0x405fffff 0x3fdfffff 0xc0ffffff 0xc05fffff
         | 0x3f9fffff 0x403fffff 0x3f9fffff 0xbfdfffff 0x3fbfffff 0x403fffff 0xbfbfffff
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<8KB>; BSTOP
    expect:
      memory: {0x46c: ((ffff3fc0000040bf ffff5fc0000000c0 000020400000e03f 0000003f)*18 ffff3fc0000040bf (ffff3f40000060c0 ffffbfbfffff3f40 ffffbf3f00002040 000060c0)*18 ffff3f40000060c0 (ffffbf3f0000e03f ffff5fc0ffffffc0 ffffdf3f0000a0bf ffffbfbf)*18 ffffbf3f0000e03f (ffffffc0ffffffc0 ffffdf3fffff9fbf ffff5fc0ffffff3f ffffbf40)*18 ffffffc0ffffffc0 (ffffffbfffffbf40 ffffffbfffff3f40 000060c0000040bf ffff1f40)*18 ffffffbfffffbf40)*3 (ffff3fc0000040bf ffff5fc0000000c0 000020400000e03f 0000003f)*18 ffff3fc0}
      tiles:
        N#1: FP32 pe_mask=0001 valid=16x128 repeat
         | -0.75 1.5 0.5 1.75 2.5 -2 1.25
         | -0.75 2 -1.75 -0.75 -3.5 -1.5 2
         | 0.5 0.5 -0.75 -2 1.25 3.5 -2.5
         | 1.75 -3 3 -1.25 -2.5 0.5 1.25
         | -3.5 -1.5 -3.5 2.5 -3 -1.5 3
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x41c
      memory_size: 65536
      memory: {0x418: a5a5a5a5fbffffff ((f5ffffffd6ffffff 0a000000d1ffffff c8ffffff36000000 fbffffff)*17 f5ffffffd6ffffff 0a000000d1ffffff c8fffffffdffffff (e4ffffffedffffff 2600000014000000 e8fffffffcffffff fdffffff)*17 e4ffffffedffffff 2600000014000000 e8ffffff35000000 (d9ffffff30000000 10000000faffffff 25000000c6ffffff 35000000)*17 d9ffffff30000000 10000000faffffff 2500000024000000 (2100000020000000 2c0000002e000000 f7ffffffd5ffffff 24000000)*17 2100000020000000 2c0000002e000000 f7ffffffcdffffff (1f0000000d000000 1a000000c7ffffff 11000000d8ffffff cdffffff)*17 1f0000000d000000 1a000000c7ffffff 11000000fbffffff)*25 (f5ffffffd6ffffff 0a000000d1ffffff c8ffffff36000000 fbffffff)*17 f5ffffffd6ffffff 0a000000d1ffffff c8fffffffdffffff (e4ffffffedffffff 2600000014000000 e8fffffffcffffff fdffffff)*17 e4ffffffedffffff 2600000014000000 e8ffffffa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=127x125 cycle step=-4 | 63496
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | -24 20 0x80000026 -19 -28 0x7ffffffd -4
         | -56 0x7fffffd1 10 0x7fffffd6 0x7ffffff5 -5 54
         | 0x80000011 0x7fffffc7 26 0x8000000d 31 -51 -40
         | 0x7ffffff7 46 44 32 0x80000021 36 -43
         | 0x80000025 -6 16 48 -39 53 0x7fffffc6
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 23 -21 -39 18 27 2 3
         | 55 46 -11 41 10 4 -55
         | -18 56 -27 -14 -32 50 39
         | 8 -47 -45 -33 -34 -37 42
         | -38 5 -17 -49 38 -54 57
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<64KB>; BSTOP
    expect:
      memory: {0x41c: ((04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 c9ffffff)*17 04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 (fdffffff1b000000 1200000026000000 ebffffff17000000 03000000)*17 fdffffff1b000000 1200000026000000 ebffffff17000000 (caffffff26000000 cfffffffefffffff 0500000025000000 c6ffffff)*17 caffffff26000000 cfffffffefffffff 0500000025000000 (dbffffff21000000 dfffffffd3ffffff d1fffffff7ffffff 2a000000)*17 dbffffff21000000 dfffffffd3ffffff d1fffffff7ffffff (32000000e0ffffff 0d000000e5ffffff c7ffffff11000000 27000000)*17 32000000e0ffffff 0d000000e5ffffff c7ffffff11000000)*25 (04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 c9ffffff)*17 04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 (fdffffff1b000000 1200000026000000 ebffffff17000000 03000000)*17 fdffffff1b000000 1200000026000000 ebffffff17000000}
      tiles:
        N#1: S32 pe_mask=0001 valid=127x125 repeat pad=0
         | -24 20 38 -19 -28 -3 -4
         | -56 -47 10 -42 -11 -5 54
         | 17 -57 26 13 31 -51 -40
         | -9 46 44 32 33 36 -43
         | 37 -6 16 48 -39 53 -58
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x42a
      memory: {0x428: a5a5ccffc8ff1200 370010002200a5a5 a5a50200c5fffdff 26003a00cfffa5a5 a5a5e5ff0f001000 170034003100a5a5 a5a528001400e8ff d9ffdbff1000a5a5}
      tiles:
        T#1: U32 | 10 4 0 | 8 2 6
        U#1: S16 | 34 -32750 -52 | 16 32712 55
        M#1: S16 | -35 -19 51 | -17 55 -56
      pes:
        1: {a0: 0x43a, tiles: {U#1: S16 | -49 32765 2 | 58 32709 38, M#1: S16 | 48 2 -3 | -59 58 -39}}
        2: {a0: 0x44a, tiles: {U#1: S16 | 49 -32752 -27 | 52 -32753 23, M#1: S16 | -50 -17 26 | -53 -16 -24}}
        3: {a0: 0x45a, tiles: {U#1: S16 | 16 32744 40 | -37 -32748 -39, M#1: S16 | -17 23 -41 | 36 -21 38}}
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x42a: 3300c8ff1200c8ff efffddffa5a5a5a5 fdffc5fffdffd9ff c5ff3000a5a5a5a5 1a000f001000e8ff cbffceffa5a5a5a5 d7ff1400e8ff2600 2400efff}
      tiles:
        N#1: S16 pad=0 | 34 18 -52 | 16 -56 55
      pes:
        1: {tiles: {N#1: S16 pad=0 | -49 -3 2 | 58 -59 38}}
        2: {tiles: {N#1: S16 pad=0 | 49 16 -27 | 52 15 23}}
        3: {tiles: {N#1: S16 pad=0 | 16 -24 40 | -37 20 -39}}
  - name: one PE among four
    given:
      a0: 0x41a
      memory: {0x418: a5a5f9ffd6ff1800 a5a5a5a53000c9ff 1e00a5a5a5a51400 feffeaffa5a5a5a5 f9ffcaffe0ffa5a5 a5a536000b003300 a5a5a5a52000f3ff 3900a5a5a5a5e3ff f0ffceffa5a5a5a5 020025000a00a5a5}
      tiles:
        T#1: U32 | 10 14 0 | 4 2 12
        U#1: S16 | -32720 30 -7 | 24 32726 -55
        M#1: S16 | -49 -31 6 | -25 41 54
      pes:
        1: {a0: 0x42e, tiles: {U#1: S16 | 32761 -32 20 | -22 32766 -54, M#1: S16 | 6 31 -21 | 21 1 53}}
        2: {a0: 0x442, tiles: {U#1: S16 | -32736 57 54 | 51 -32757 -13, M#1: S16 | -33 -58 -55 | -52 -12 12}}
        3: {a0: 0x456, tiles: {U#1: S16 | -32766 10 -29 | -50 32752 37, M#1: S16 | -3 -11 28 | 49 15 -38}}
    run: *run1
    expect: {memory: {0x456: 1c00f0ff3100a5a5 a5a50200dafff5ff}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 2 10 -29 | -50 -16 37}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  given: {a0: 0x424}
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 2894a74e0586fd21 010000000000f07f 76ba42315936ec24 6ec5ac9f13e7e51b a5a5a5a5a5a5a5a5 9fdd737f2a4bcd0c a5a5a5a5a5a5a5a5 96e4e581b5186bd8 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 226cd339238d8a5c 010000000000f07f 485bbe846679836a 3707cfcc72ea2ce6 a5a5a5a5a5a5a5a5 e4a1ae3c1b28b8bb a5a5a5a5a5a5a5a5 631fc8c9e667d801 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 ad7491ea7c0a3b9e 010000000000f07f c746543c76b20cf9 85e38ac855199398 a5a5a5a5a5a5a5a5 edcdd1f8f4bc5aa1 a5a5a5a5a5a5a5a5 652957e73590ad03 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3506774d457efffd 010000000000f07f 9dcad84a8b006c93 7589d70daf228794 a5a5a5a5a5a5a5a5 94f18af04ca87975 a5a5a5a5a5a5a5a5 4e45f54e04eb5b4c a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 8 24 16 | 0 40 56
        U#1: FP64 layout=ColumnMajor
         | snan 0x9be5e7139facc56e 0xa4ec36593142ba76
         | 0x21fd86054ea79428 0x0ccd4b2a7f73dd9f 0xd86b18b581e5e496
        M#1: FP64 layout=ColumnMajor
         | 0x800ffffffffffffe 0xe41a18ec60533a91 0xdb13c9a6cebd4589
         | 0xde0279fab1586bd7 0xf332b4d5808c2260 0x2794e74a7e1a1b69
      pes:
        1: {a0: 0x4d8, tiles: {U#1: FP64 layout=ColumnMajor | snan 0x662cea72cccf0737 0xea83796684be5b48 | 0x5c8a8d2339d36c22 0xbbb8281b3caea1e4 0x01d867e6c9c81f63, M#1: FP64 layout=ColumnMajor | 0x800ffffffffffffe 0x19d3158d3330f8c8 0x957c86997b41a4b7 | 0xa37572dcc62c93dd 0x4447d7e4c3515e1b 0xfe2798193637e09c}}
        2: {a0: 0x528, tiles: {U#1: FP64 layout=ColumnMajor | snan 0x18931955c88ae385 0x790cb2763c5446c7 | 0x9e3b0a7cea9174ad 0xa15abcf4f8d1cded 0x03ad9035e7572965, M#1: FP64 layout=ColumnMajor | 0x800ffffffffffffe 0x676ce6aa37751c7a 0x06f34d89c3abb938 | 0x61c4f583156e8b52 0x5ea5430b072e3212 0xfc526fca18a8d69a}}
        3: {a0: 0x578, tiles: {U#1: FP64 layout=ColumnMajor | snan 0x148722af0dd78975 0x136c008b4ad8ca9d | 0xfdff7e454d770635 0x7579a84cf08af194 0x4c5beb044ef5454e, M#1: FP64 layout=ColumnMajor | 0x800ffffffffffffe 0x6b78dd50f228768a 0x6c93ff74b5273562 | 0x020081bab288f9ca 0x8a8657b30f750e6b 0xb3a414fbb10abab1}}
    run: BSTART.MGATHER.CAS FP64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x488: d76b58b1fa7902de feffffffffff0f80, 0x4b0: 60228c80d5b432f3, 0x4c0: 691b1a7e4ae79427, 0x4d8: dd932cc6dc7275a3 feffffffffff0f80, 0x500: 1b5e51c3e4d74744, 0x510: 9ce03736199827fe, 0x528: 528b6e1583f5c461 feffffffffff0f80, 0x550: 12322e070b43a55e, 0x560: 9ad6a818ca6f52fc}
      tiles:
        N#1: FP64 layout=ColumnMajor pe_mask=1110 pad=0
         | snan 0x1be5e7139facc56e 0x24ec36593142ba76
         | 0x21fd86054ea79428 0x0ccd4b2a7f73dd9f 0xd86b18b581e5e496
      pes:
        1: {tiles: {N#1: FP64 layout=ColumnMajor pe_mask=1110 pad=0 | snan 0xe62cea72cccf0737 0x6a83796684be5b48 | 0x5c8a8d2339d36c22 0xbbb8281b3caea1e4 0x01d867e6c9c81f63}}
        2: {tiles: {N#1: FP64 layout=ColumnMajor pe_mask=1110 pad=0 | snan 0x98931955c88ae385 0xf90cb2763c5446c7 | 0x9e3b0a7cea9174ad 0xa15abcf4f8d1cded 0x03ad9035e7572965}}
  - name: local, PEs apart, 2 rows of FP32
    given:
      memory: {0x420: a5a5a5a50100807f 4504634bef285def 5403e76ba5a5a5a5 65043eed0ac9d463 a5a5a5a5a5a5a5a5 0100807f70cb2bb1 033eddd590447a69 a5a5a5a5672df5b9 ebe9d025a5a5a5a5 a5a5a5a50100807f 3158021337e4384a 16123b55a5a5a5a5 119f02b69e357329 a5a5a5a5a5a5a5a5 0100807feb0f4641 10dfcfcaf18a0072 a5a5a5a5f77e0cde 655cf435a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN | 0 8 24 | 20 4 12
        U#1: FP32 shape=16x8 layout=ZN
         | snan 0x6f5d28ef 0x63d4c90a
         | 0x6d3e0465 0x4b630445 0x6be70354
        M#1: FP32 shape=16x8 layout=ZN
         | 0x807ffffe 0x10a2d710 0x9c2b36f5
         | 0x12c1fb9a 0xb49cfbba 0x9418fcab
      pes:
        1: {a0: 0x448, tiles: {U#1: FP32 shape=16x8 layout=ZN | snan 0x55dd3e03 0x25d0e9eb | 0x39f52d67 0xb12bcb70 0x697a4490, M#1: FP32 shape=16x8 layout=ZN | 0x807ffffe 0x2a22c1fc 0xda2f1614 | 0x460ad298 0x4ed4348f 0x9685bb6f}}
        2: {a0: 0x46c, tiles: {U#1: FP32 shape=16x8 layout=ZN | snan 0xca38e437 0x2973359e | 0x36029f11 0x13025831 0x553b1216, M#1: FP32 shape=16x8 layout=ZN | 0x807ffffe 0xb5c71bc8 0xd68cca61 | 0x49fd60ee 0xecfda7ce 0xaac4ede9}}
        3: {a0: 0x490, tiles: {U#1: FP32 shape=16x8 layout=ZN | snan 6811528 0x35f45c65 | 0x5e0c7ef7 0x41460feb 0x72008af1, M#1: FP32 shape=16x8 layout=ZN | 0x807ffffe 0x353020ef 0xca0ba39a | 0x21f38108 0xbeb9f014 0x8dff750e}}
    run: BSTART.MGATHER.CAS FP32; B.DATR ND2ZN, Max; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x424: feff7f80bafb9cb4 ef285defabfc1894, 0x43c: f5362b9c, 0x448: feff7f808f34d44e 033eddd56fbb8596, 0x460: 14162fda}
      tiles:
        N#1: FP32 shape=16x8 layout=ZN pe_mask=1100 pad=0x7f7fffff
         | snan 0xef5d28ef 0x63d4c90a
         | 0xed3e0465 0x4b630445 0x6be70354
      pes:
        1: {tiles: {N#1: FP32 shape=16x8 layout=ZN pe_mask=1100 pad=0x7f7fffff | snan 0xd5dd3e03 0x25d0e9eb | 0xb9f52d67 0xb12bcb70 0x697a4490}}
  - name: local, PEs apart, 2 rows of TF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a50020807f 00a05a2d00c08391 a5a5a5a50080b7db a5a5a5a500005e75 00c0cf0ca5a5a5a5 a5a5a5a50020807f 0060997f00606a0c a5a5a5a50060f210 a5a5a5a50060064c 0080651ea5a5a5a5 a5a5a5a50020807f 00a01b900020566e a5a5a5a500001d67 a5a5a5a500c02d3d 00e06bd0a5a5a5a5 a5a5a5a50020807f 00c00c5e000020cb a5a5a5a500a0c6ad a5a5a5a500c0c742 00a05403a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 0 4 28 | 8 16 24
        U#1: TF32 shape=16x8 layout=NZ
         | snan 0x2d5aa000 0x8ccfc000
         | 0x1183c000 0xdbb78000 0x755e0000
        M#1: TF32 shape=16x8 layout=NZ
         | 0x807fc000 0xd2a54000 0xf3302000
         | 0x6e7c2000 0x24486000 0x8aa1e000
      pes:
        1: {a0: 0x434, tiles: {U#1: TF32 shape=16x8 layout=NZ | snan 0x7f996000 0x9e658000 | 0x8c6a6000 0x10f26000 3.523e7, M#1: TF32 shape=16x8 layout=NZ | 0x807fc000 0x80668000 0xe19a6000 | 0xf3958000 0xef0d8000 0xb3f98000}}
        2: {a0: 0x45c, tiles: {U#1: TF32 shape=16x8 layout=NZ | snan 0x901ba000 0x506be000 | 0xee562000 0x671d0000 0.04242, M#1: TF32 shape=16x8 layout=NZ | 0x807fc000 0x6fe44000 0x2f940000 | 0x91a9c000 0x98e2e000 0xc2d22000}}
        3: {a0: 0x484, tiles: {U#1: TF32 shape=16x8 layout=NZ | snan 0x5e0cc000 0x8354a000 | 0x4b200000 0xadc6a000 99.875, M#1: TF32 shape=16x8 layout=NZ | 0x807fc000 0xa1f32000 0xfcab4000 | 4.17e-7 0x52394000 0xbd382000}}
    run: BSTART.MGATHER.CAS TF32; B.DATR ND2NZ, Min; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x40d: c07f800040a5d2, 0x41d: 604824a5a5a5a500 e0a18a, 0x435: c07f8000806680, 0x445: 800defa5a5a5a500 80f9b3, 0x45d: c07f800040e46f, 0x46d: e0e298a5a5a5a500 20d2c2, 0x485: c07f800020f3a1, 0x495: 403952a5a5a5a500 2038bd}
      tiles:
        N#1: TF32 shape=16x8 layout=NZ pad=0xff7fe000 | snan 0x2d5aa000 3.2e-31 | 0x9183c000 0xdbb78000 0x755e0000
      pes:
        1: {tiles: {N#1: TF32 shape=16x8 layout=NZ pad=0xff7fe000 | snan 0x7f996000 0x1e658000 | 0x0c6a6000 0x10f26000 3.523e7}}
        2: {tiles: {N#1: TF32 shape=16x8 layout=NZ pad=0xff7fe000 | snan 0x901ba000 0xd06be000 | 0x6e562000 0x671d0000 0.04242}}
        3: {tiles: {N#1: TF32 shape=16x8 layout=NZ pad=0xff7fe000 | snan 0x5e0cc000 0x0354a000 | 0xcb200000 0xadc6a000 99.875}}
  - name: local, PEs apart, 2 rows of HF32
    given:
      memory: {0x420: a5a5a5a50010807f 00e0555fa5a5a5a5 00002371a5a5a5a5 0080f7cd00c05043 00c0f11fa5a5a5a5 a5a5a5a50010807f 00d074f1a5a5a5a5 00100f22a5a5a5a5 00803e7000f069cc 0010a9b7a5a5a5a5 a5a5a5a50010807f 0090a5d3a5a5a5a5 009045d7a5a5a5a5 00006c230090f4e1 00f023a7a5a5a5a5 a5a5a5a50010807f 00e0120fa5a5a5a5 00403161a5a5a5a5 00c04a4d00d084a4 00c0ed62a5a5a5a5}
      tiles:
        T#1: U32 | 0 28 12 | 20 4 24
        U#1: HF32 | snan 0x9ff1c000 8.07e29 | -5.19e8 0xdf55e000 208.75
        M#1: HF32
         | 0x807fe000 0xe00e3000 0x8edcf000
         | 7.94e-9 0xa0aa1000 0xbcaf3000
      pes:
        1: {a0: 0x44c, tiles: {U#1: HF32 | snan 0x37a91000 0x220f1000 | 0x703e8000 0x7174d000 0xcc69f000, M#1: HF32 | 0x807fe000 220032 0xddf0e000 | 0x8fc17000 0x0e8b2000 0x33960000}}
        2: {a0: 0x474, tiles: {U#1: HF32 | snan 0x2723f000 0xd7459000 | 0x236c0000 0x53a59000 0xe1f49000, M#1: HF32 | 0x807fe000 0x58dc0000 0x28ba6000 | 0xdc93f000 0x2c5a6000 0x1e0b6000}}
        3: {a0: 0x49c, tiles: {U#1: HF32 | snan 0xe2edc000 0x61314000 | 2.126e8 0x8f12e000 0xa484d000, M#1: HF32 | 0x807fe000 0x9d123000 0x9eceb000 | 0xb2b53000 0xf0ed1000 0x5b7b2000}}
    run: BSTART.MGATHER.CAS HF32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x425: e07f80, 0x431: f0dc8ea5a5a5a500 7008320030afbc, 0x44d: e07f80, 0x459: e0f0dda5a5a5a500 70c18f00009633}
      tiles:
        N#1: HF32 pe_mask=1100 pad=any | snan 0x1ff1c000 8.07e29 | -5.19e8 0x5f55e000 208.75
      pes:
        1: {tiles: {N#1: HF32 pe_mask=1100 pad=0 | snan 0xb7a91000 0x220f1000 | 0x703e8000 0xf174d000 0xcc69f000}}
  - name: local, PEs apart, 2 rows of FP16
    given:
      a0: 0x40e
      memory: {0x40e: a5a5de9a4eaab306 017ca5a51a7e5c6c a5a50000a5a534ca 664808f8017ca5a5 72b7f4cfa5a50000 a5a523b5a7c730de 017ca5a5dca7b719 a5a50000a5a57f35 a73e6ee4017ca5a5 5026aff6a5a5}
      tiles:
        T#1: U32 | 8 6 12 | 2 4 14
        U#1: FP16 | 0xfc01 0x86b3 0x7e1a | 0x9ade 0xaa4e 4464
        M#1: FP16 | 0x83fe -43392 0x81e5 | 1313 91.0625 0x93a3
      pes:
        1: {a0: 0x422, tiles: {U#1: FP16 | 0xfc01 33024 -0.4653 | 0xca34 0x4866 0xcff4, M#1: FP16 | 0x83fe 0x07f7 9.1 | 0.362 -0.4749 0.1263}}
        2: {a0: 0x436, tiles: {U#1: FP16 | 0xfc01 396 -0.0307 | -0.321 -7.652 0.00279, M#1: FP16 | 0x83fe 0x21cf 132.375 | 0x4adc 0.543 -1608}}
        3: {a0: 0x44a, tiles: {U#1: FP16 | 0xfc01 1134 0.02466 | 0.3435 1.663 -27376, M#1: FP16 | 0x83fe 0x1b91 0xd9af | -13 0xc158 0x0950}}
    run: BSTART.MGATHER.CAS FP16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x410: 2165b155b306017c a5a5e581a393a5a5 0000a5a5cb3599b7 08f8017ca5a58d48 0b30a5a50000a5a5 dc4a583830de017c a5a5235848e6a5a5 0000a5a580ca58c1 6ee4017ca5a5afd9 5009}
      tiles:
        N#1: FP16 pad=65504 | snan 0x06b3 0x7e1a | 0x9ade 0xaa4e 4464
      pes:
        1: {tiles: {N#1: FP16 pad=65504 | snan -33024 -0.4653 | 0xca34 0x4866 0xcff4}}
        2: {tiles: {N#1: FP16 pad=65504 | snan -396 -0.0307 | -0.321 -7.652 0.00279}}
        3: {tiles: {N#1: FP16 pad=65504 | snan -1134 0.02466 | 0.3435 1.663 -27376}}
  - name: local, PEs apart, 2 rows of BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a51db0a5a55f21 2a50b379817ffcdb a5a5a5a50193a5a5 d091635a1820817f c016a5a5a5a5da39 a5a55a6d0aff7652 817f148da5a5a5a5 956ca5a578fb8077 419b817f3e2fa5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 10 4 12 | 6 0 8
        U#1: BF16 shape=16x16 layout=NZ | 0xff81 0xa15f 0xdbfc | 1.14e10 0xb01d 1.16e35
        M#1: BF16 shape=16x16 layout=NZ | 0x807e 0xdea0 0x2403 | 0xafd5 7.6e9 0x864c
      pes:
        1: {a0: 0x43c, tiles: {U#1: BF16 shape=16x16 layout=NZ | 0xff81 0x11d0 3.1e-25 | 1.6e16 0x9301 0x2018, M#1: BF16 shape=16x16 layout=NZ | 0x807e 0x6e2f 0xe93f | 0xa59c 2.46e27 0xdfe7}}
        2: {a0: 0x44e, tiles: {U#1: BF16 shape=16x16 layout=NZ | 0xff81 0xed5a 0x8d14 | 0xff0a 0x39da 2.64e11, M#1: BF16 shape=16x16 layout=NZ | 0x807e 0x92a5 9.3e30 | 0x00f5 -10560 0xad89}}
        3: {a0: 0x460, tiles: {U#1: BF16 shape=16x16 layout=NZ | 0xff81 1.29e36 0x2f3e | 5.2e33 1.44e27 0x9b41, M#1: BF16 shape=16x16 layout=NZ | 0x807e 0x0487 0xd0c1 | 0x887f 0x936a 2.8e22}}
    run: BSTART.MGATHER.CAS BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x42a: e24fa5a55f21d5af 4c86817f0324a5a5 a5a5fe6ca5a5d091 9ca5e7df817f3fe9}
      tiles:
        N#1: BF16 shape=16x16 layout=NZ pe_mask=1100 pad=0 | snan 0x215f 0xdbfc | 1.14e10 0xb01d 1.16e35
      pes:
        1: {tiles: {N#1: BF16 shape=16x16 layout=NZ pe_mask=1100 pad=0 | snan 0x91d0 3.1e-25 | 1.6e16 0x9301 0x2018}}
  - name: local, PEs apart, 2 rows of HiF8
    given:
      a0: 0x403
      memory: {0x402: a567936c7aa5a561 5da5a52ed9c855a5 a59dfaa5a5952448 02a5a50744a5a5e8 475876a5a584b3a5}
      tiles:
        T#1: U32 | 3 6 2 | 0 7 1
        U#1: HiF8 | 0.00012 384 -16384 | -3072 0x5d -2.75
        M#1: HiF8 | -4e-6 -0.875 -2.75 | -0.5 -5 16384
      pes:
        1: {a0: 0x40d, tiles: {U#1: HiF8 | 0x55 -0.8125 64 | -14 0xfa 0xd9, M#1: HiF8 | -10 512 0.46875 | 0xd1 4e-6 7}}
        2: {a0: 0x417, tiles: {U#1: HiF8 | 5e-7 2e-5 -64 | 3.25 32 6, M#1: HiF8 | -9e-5 0xf8 0xb7 | 8192 0xbb 0xdb}}
        3: {a0: 0x421, tiles: {U#1: HiF8 | 0.0005 -2e-6 0xd8 | 4096 0xb3 56, M#1: HiF8 | -1.125 0.0002 -7.5 | 3.75 128 -0.125}}
    run: BSTART.MGATHER.CAS HiF8; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x404: 6c6c85a5a59ea2a5 a52e26c8aaa5a562 05a5a595db48fda5 a5f8bb}
      tiles:
        N#1: HiF8 pe_mask=1110 pad=0 | 0.00012 384 16384 | 3072 0x5d -2.75
      pes:
        1: {tiles: {N#1: HiF8 pe_mask=1110 pad=0 | 0x55 -0.8125 -64 | 14 0xfa 0xd9}}
        2: {tiles: {N#1: HiF8 pe_mask=1110 pad=0 | 5e-7 2e-5 64 | -3.25 32 6}}
  - name: local, PEs apart, 2 rows of E4M3
    given:
      a0: 0x411
      memory: {0x410: a5d92ca5a5b348a5 e1a5a5522a20a5ce f1a515a5a52261ca a53feda518a5a525 a3f7a5c9faa50ea5}
      tiles:
        T#1: U32 layout=ColumnMajor | 4 7 1 | 2 0 5
        U#1: E4M3 layout=ColumnMajor | -0.6875 -36 0.375 | 0x25 18 4
        M#1: E4M3 layout=ColumnMajor | 6 0x1e -11 | 20 0.21875 -0.9375
      pes:
        1: {a0: 0x41b, tiles: {U#1: E4M3 layout=ColumnMajor | -7 0x15 0.3125 | -0.125 -10 -144, M#1: E4M3 layout=ColumnMajor | 0.5625 -80 -13 | -30 0xad 0x0e}}
        2: {a0: 0x425, tiles: {U#1: E4M3 layout=ColumnMajor | 1.875 0.0625 36 | 5 0xa2 -104, M#1: E4M3 layout=ColumnMajor | -2 -60 0x9e | 0.8125 -26 0x12}}
        3: {a0: 0x42f, tiles: {U#1: E4M3 layout=ColumnMajor | -4.5 0x0e 0xa3 | 240 0xa5 -320, M#1: E4M3 layout=ColumnMajor | 0.875 -144 24 | 0x08 -20 0x05}}
    run: BSTART.MGATHER.CAS E4M3; B.DATR ND2DN, Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x412: d3a5a54cb7a51ea5 a552d520a5310ea5 ea}
      tiles:
        N#1: E4M3 layout=ColumnMajor pe_mask=1100 pad=-448 | -0.6875 -36 0.375 | 0xa5 -18 4
      pes:
        1: {tiles: {N#1: E4M3 layout=ColumnMajor pe_mask=1100 pad=-448 | -7 0x15 0.3125 | 0.125 10 -144}}
  - name: local, PEs apart, 2 rows of E5M2
    given:
      a0: 0x413
      memory: {0x412: a5baa5a27da53885 53a5a561a5407da5 5c98eea5a5f0a588 7da5c972cba5a541 a55e7da5dd5624a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 3 7 5 | 2 0 6
        U#1: E5M2 layout=ColumnMajor | snan 56 -0.5 | 0xa2 0.75 -8e-5
        M#1: E5M2 layout=ColumnMajor | -3e-5 -0.0625 -7 | 320 5 49152
      pes:
        1: {a0: 0x41d, tiles: {U#1: E5M2 layout=ColumnMajor | snan -6144 -256 | 2 -640 0x98, M#1: E5M2 layout=ColumnMajor | -3e-5 0.0006 -0.014 | -1.75 0x9e 1792}}
        2: {a0: 0x427, tiles: {U#1: E5M2 layout=ColumnMajor | snan -14 10 | 0x88 8192 12288, M#1: E5M2 layout=ColumnMajor | -3e-5 0.25 0.375 | 28672 0.0004 -0.0003}}
        3: {a0: 0x431, tiles: {U#1: E5M2 layout=ColumnMajor | snan 0x24 320 | 384 -2.5 96, M#1: E5M2 layout=ColumnMajor | -3e-5 -224 0x22 | 0xa1 -1.5 0xa9}}
    run: BSTART.MGATHER.CAS E5M2; B.DATR ND2DN, Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x415: 5d82a5387aaca5a5 61a5bf82a55c6711 a5a5f0a57782a5c9 8d34a5a541a5a182 a5dda9db}
      tiles:
        N#1: E5M2 layout=ColumnMajor pad=any | snan 56 0.5 | 0xa2 -0.75 -8e-5
      pes:
        1: {tiles: {N#1: E5M2 layout=ColumnMajor pad=0 | snan -6144 256 | 2 640 0x98}}
        2: {tiles: {N#1: E5M2 layout=ColumnMajor pad=0 | snan -14 -10 | 0x88 -8192 12288}}
        3: {tiles: {N#1: E5M2 layout=ColumnMajor pad=0 | snan 0x24 -320 | 384 2.5 96}}
  - name: local, PEs apart, 2 rows of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a501392b2f1e1aa5 a539133732233fa5 a527050b232010a5 a5103c2a040331a5}
      tiles:
        T#1: U32 | 0 1 2 | 5 3 4
        U#1: E3M2 | -0.0625 10 -0.875 | 12 -1.75 24
        M#1: E3M2 | -24 0.375 4 | -0.3125 2 -0.0625
      pes:
        1: {a0: 0x423, tiles: {U#1: E3M2 | 10 -3.5 -7 | -28 -3 -0.1875, M#1: E3M2 | 0.375 -1 0.5 | 0 1.25 16}}
        2: {a0: 0x42b, tiles: {U#1: E3M2 | 0.4375 -0.3125 0.875 | 2 -0.1875 -0, M#1: E3M2 | 8 -12 -4 | -1.75 16 28}}
        3: {a0: 0x433, tiles: {U#1: E3M2 | -2 16 -0.75 | -2.5 0.25 0.1875, M#1: E3M2 | -1.75 0.1875 5 | 1.5 -14 -16}}
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x41d: 14102125a5a53913 080d1c00a5a52705 341c1f2fa5a5103c 153b3c0e}
      tiles:
        N#1: E3M2 pad=0 | 0.0625 -10 -0.875 | 12 -1.75 24
      pes:
        1: {tiles: {N#1: E3M2 pad=0 | -10 3.5 -7 | -28 -3 -0.1875}}
        2: {tiles: {N#1: E3M2 pad=0 | -0.4375 0.3125 0.875 | 2 -0.1875 -0}}
        3: {tiles: {N#1: E3M2 pad=0 | 2 -16 -0.75 | -2.5 0.25 0.1875}}
  - name: local, PEs apart, 2 rows of E2M3
    given:
      a0: 0x419
      memory: {0x418: a530263fa517a53e 0ba5a52f293ea501 a52c09a5a50c0d08 a53ca53a1fa5a50c 0623a537a52713a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 0 6 7 | 1 2 4
        U#1: E2M3 shape=16x32 layout=NZ | -2 -7 -1.375 | -0.75 7.5 3.75
        M#1: E2M3 shape=16x32 layout=NZ | 1.875 0.125 -3 | 4.5 0 -1
      pes:
        1: {a0: 0x423, tiles: {U#1: E2M3 shape=16x32 layout=NZ | -1.875 -1.5 -1.125 | -1.125 7 0.125, M#1: E2M3 shape=16x32 layout=NZ | 2 2.75 -3.5 | 3.5 0.125 -7}}
        2: {a0: 0x42d, tiles: {U#1: E2M3 shape=16x32 layout=NZ | 1.5 -5 -7.5 | 1.625 -1 -6, M#1: E2M3 shape=16x32 layout=NZ | -2.75 0.625 -0 | -2.5 -3.75 0.375}}
        3: {a0: 0x437, tiles: {U#1: E2M3 shape=16x32 layout=NZ | 1.5 -0.875 -2.75 | 0.75 0.375 -3.75, M#1: E2M3 shape=16x32 layout=NZ | -2.75 4 -1.5 | -4.5 6 1}}
    run: BSTART.MGATHER.CAS E2M3; B.DATR ND2NZ, Null; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x419: 0f193fa528a5010b a5a510163ea53ea5 1309a5a5333208a5 03a505}
      tiles:
        N#1: E2M3 shape=16x32 layout=NZ pe_mask=1110 pad=any | -2 -7 1.375 | -0.75 -7.5 3.75
      pes:
        1: {tiles: {N#1: E2M3 shape=16x32 layout=NZ pe_mask=1110 pad=0 | -1.875 -1.5 1.125 | -1.125 -7 0.125}}
        2: {tiles: {N#1: E2M3 shape=16x32 layout=NZ pe_mask=1110 pad=0 | 1.5 -5 7.5 | 1.625 1 -6}}
  - name: local, PEs apart, 2 rows of E8M0
    given:
      a0: 0x417
      memory: {0x417: a5d5efe763b741a5 00a558d65923e703 a500a5ae719ba9a0 4ca500a57e93042c f408a5}
      tiles:
        T#1: U32 | 5 1 2 | 4 3 6
        U#1: E8M0 | 7e16 2e-13 5e33 | 4e-9 6e-8 2e-19
        M#1: E8M0 | 3e-17 3e-26 4e-34 | 5e8 1e-31 9e18
      pes:
        1: {a0: 0x420, tiles: {U#1: E8M0 | 2e31 6e26 2e26 | 2e-28 1e27 5e-38, M#1: E8M0 | 1e-31 1e12 1e-26 | 1e28 5e11 4e37}}
        2: {a0: 0x429, tiles: {U#1: E8M0 | 9e9 4e-25 6e-5 | 4e12 8e-31 4e-16, M#1: E8M0 | 2e-10 1.4e-14 32768 | 5e-13 7e-9 5e15}}
        3: {a0: 0x432, tiles: {U#1: E8M0 | 2e35 1.7e38 1048576 | 1e-25 32 2e-36, M#1: E8M0 | 1e-35 4 2e-6 | 2e25 2e37 1e36}}
    run: BSTART.MGATHER.CAS E8M0; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x419: 10e79c48bea500a5 582959dc18fca500 a5ae8e9b565fb3a5 00a57e6c04d30bf7}
      tiles:
        N#1: E8M0 pad=nan | 7e16 8e25 5e33 | 4e-9 2e31 2e-19
      pes:
        1: {tiles: {N#1: E8M0 pad=nan | 2e31 2e-12 2e26 | 2e-28 4e-12 5e-38}}
        2: {tiles: {N#1: E8M0 pad=nan | 9e9 1e14 6e-5 | 4e12 3e8 4e-16}}
        3: {tiles: {N#1: E8M0 pad=nan | 2e35 0.5 1048576 | 1e-25 9e-38 2e-36}}
  - name: local, PEs apart, 2 rows of S64
    given:
      a0: 0x418
      memory: {0x420: a5a5a5a5a5a5a5a5 fa9896d982d0ccb0 4ff1f0c4d03516f0 c44c6a65990f17b0 38f63b7cc4ac1b1d d023eb6f5187063a 0e18a02d000124b2 a5a5a5a5a5a5a5a5, 0x470: a5a5a5a5a5a5a5a5 763f49ffb1c95e58 0db9c64646d7441d 9585167b0ae46fd8 9c0612a74a075a3a b449fd4c137597a9 434026e9cec1f5ff a5a5a5a5a5a5a5a5, 0x4c0: a5a5a5a5a5a5a5a5 09e5012cba28eec5 78dd360b04db5bc5 24a1b1562a40ebff cd82808ee5c192cd 3eb39fd8481a910e 7dd6c558728b2d58 a5a5a5a5a5a5a5a5, 0x510: a5a5a5a5a5a5a5a5 355e9c4d0c8a7b96 95270fc092c2bb98 05bfc9383c17c35d 4158a9bb89e95a1b 333fd1469027b7bb 2b4ee5c17b0bce55 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 40 32 48 | 16 24 56
        U#1: S64 shape=16x4 layout=NZ
         | 0x1d1bacc47c3bf638 0xb0170f99656a4cc4 0xba0687516feb23d0
         | 0xb0ccd082d99698fa 0x701635d0c4f0f14f 0xb22401002da0180e
        M#1: S64 shape=16x4 layout=NZ
         | 0xe2e4533b83c409c7 0x4fe8f0669a95b33b 0xc5f978ae9014dc2f
         | 0x4f332f7d26696705 0x0fe9ca2f3b0f0eb0 0x4ddbfeffd25fe7f1
      pes:
        1: {a0: 0x468, tiles: {U#1: S64 shape=16x4 layout=NZ | 0x3a5a074aa712069c 0xd86fe40a7b168595 0x299775134cfd49b4 | 0x585ec9b1ff493f76 0x9d44d74646c6b90d 0xfff5c1cee9264043, M#1: S64 shape=16x4 layout=NZ | 0xc5a5f8b558edf963 0x27901bf584e97a6a 0x56688aecb302b64b | 0xa7a1364e00b6c089 0xe2bb28b9b93946f2 0x000a3e3116d9bfbc}}
        2: {a0: 0x4b8, tiles: {U#1: S64 shape=16x4 layout=NZ | 0xcd92c1e58e8082cd 0xffeb402a56b1a124 0x8e911a48d89fb33e | 0xc5ee28ba2c01e509 0x455bdb040b36dd78 0x582d8b7258c5d67d, M#1: S64 shape=16x4 layout=NZ | 0x326d3e1a717f7d32 0x0014bfd5a94e5edb 0xf16ee5b727604cc1 | 0x3a11d745d3fe1af6 0x3aa424fbf4c92287 0xa7d2748da73a2982}}
        3: {a0: 0x508, tiles: {U#1: S64 shape=16x4 layout=NZ | 0x1b5ae989bba95841 0x5dc3173c38c9bf05 0x3bb7279046d13f33 | 0x967b8a0c4d9c5e35 0x18bbc292c00f2795 0x55ce0b7bc1e54e2b, M#1: S64 shape=16x4 layout=NZ | 0xe4a516764456a7be 0xa23ce8c3c73640fa 0x4448d86fb92ec0cc | 0x698475f3b263a1ca 0x67443d6d3ff0d86a 0xaa31f4843e1ab1d4}}
    run: BSTART.MGATHER.CAS S64; B.DATR ND2NZ, Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x428: 056769267d2f334f, 0x438: 3bb3959a66f0e84f c709c4833b53e4e2, 0x450: f1e75fd2fffedb4d, 0x478: 89c0b6004e36a1a7, 0x488: 6a7ae984f51b9027 63f9ed58b5f8a5c5, 0x4a0: bcbfd916313e0a00, 0x4c8: f61afed345d7113a, 0x4d8: db5e4ea9d5bf1400 327d7f711a3e6d32, 0x4f0: 82293aa78d74d2a7}
      tiles:
        N#1: S64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fffffffffffffff
         | 0x1d1bacc47c3bf638 0xb0170f99656a4cc4 0x3a0687516feb23d0
         | 0xb0ccd082d99698fa 0xf01635d0c4f0f14f 0xb22401002da0180e
      pes:
        1: {tiles: {N#1: S64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fffffffffffffff | 0x3a5a074aa712069c 0xd86fe40a7b168595 0xa99775134cfd49b4 | 0x585ec9b1ff493f76 0x1d44d74646c6b90d 0xfff5c1cee9264043}}
        2: {tiles: {N#1: S64 shape=16x4 layout=NZ pe_mask=1110 pad=0x7fffffffffffffff | 0xcd92c1e58e8082cd 0xffeb402a56b1a124 0x0e911a48d89fb33e | 0xc5ee28ba2c01e509 0xc55bdb040b36dd78 0x582d8b7258c5d67d}}
  - name: local, PEs apart, 2 rows of S32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5b71117c8 9e4816fa502986d3 a5a5a5a5c01b3939 cfc68fe7a5a5a5a5 45042f6ba5a5a5a5 a5a5a5a5fe3ff8cb 402a2367a2dd2715 a5a5a5a590ce6369 7c361fbea5a5a5a5 cd6bcffba5a5a5a5 a5a5a5a586502067 4d78e67d7befc2df a5a5a5a57faf8bc5 4d8c1184a5a5a5a5 f9b42e2ea5a5a5a5 a5a5a5a53c31b999 090da1ea01e3208b a5a5a5a5b6b3a2da 1c312d9ba5a5a5a5 f274b74ea5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 28 0 16 | 4 20 8
        U#1: S32 layout=ColumnMajor
         | 0x6b2f0445 0xc81711b7 0x39391bc0
         | 0x7a16489e 0x678fc6cf 0xd3862950
        M#1: S32 layout=ColumnMajor
         | 0x94d0fbba 0x37e8ee48 0xc6c6e43f
         | 0x05e9b761 0x18703930 0x2c79d6af
      pes:
        1: {a0: 0x45c, tiles: {U#1: S32 layout=ColumnMajor | 0xfbcf6bcd 0xcbf83ffe 0x6963ce90 | 0xe7232a40 0x3e1f367c 0x1527dda2, M#1: S32 layout=ColumnMajor | 0x04309432 0x3407c001 0x969c316f | 0x98dcd5bf 0x41e0c983 0xead8225d}}
        2: {a0: 0x484, tiles: {U#1: S32 layout=ColumnMajor | 0x2e2eb4f9 0x67205086 0xc58baf7f | 0xfde6784d 0x04118c4d 0xdfc2ef7b, M#1: S32 layout=ColumnMajor | 0xd1d14b06 0x98dfaf79 0x3a745080 | 0x821987b2 0x7bee73b2 0x203d1084}}
        3: {a0: 0x4ac, tiles: {U#1: S32 layout=ColumnMajor | 0x4eb774f2 0x99b9313c 0xdaa2b3b6 | 0x6aa10d09 0x1b2d311c 0x8b20e301, M#1: S32 layout=ColumnMajor | 0xb1488b0d 0x6646cec3 0x255d4c49 | 0x155ef2f6 0x64d2cee3 0x74df1cfe}}
    run: BSTART.MGATHER.CAS S32; B.DATR ND2DN, Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x434: 48eee8379e4816fa afd6792ca5a5a5a5 3fe4c6c6, 0x450: bafbd094, 0x45c: 01c00734402a2367 5d22d8eaa5a5a5a5 6f319c96, 0x478: 32943004, 0x484: 79afdf984d78e67d 84103d20a5a5a5a5 8050743a, 0x4a0: 064bd1d1, 0x4ac: c3ce4666090da1ea fe1cdf74a5a5a5a5 494c5d25, 0x4c8: 0d8b48b1}
      tiles:
        N#1: S32 layout=ColumnMajor pad=0x7fffffff
         | 0x6b2f0445 0xc81711b7 0x39391bc0
         | 0xfa16489e 0xe78fc6cf 0xd3862950
      pes:
        1: {tiles: {N#1: S32 layout=ColumnMajor pad=0x7fffffff | 0xfbcf6bcd 0xcbf83ffe 0x6963ce90 | 0x67232a40 0xbe1f367c 0x1527dda2}}
        2: {tiles: {N#1: S32 layout=ColumnMajor pad=0x7fffffff | 0x2e2eb4f9 0x67205086 0xc58baf7f | 0x7de6784d 0x84118c4d 0xdfc2ef7b}}
        3: {tiles: {N#1: S32 layout=ColumnMajor pad=0x7fffffff | 0x4eb774f2 0x99b9313c 0xdaa2b3b6 | 0xeaa10d09 0x9b2d311c 0x8b20e301}}
  - name: local, PEs apart, 2 rows of S16
    given:
      a0: 0x432
      memory: {0x430: a5a5a2372dfc42b7 89eba5a570425b8c a5a5a5a572341a4c 55f56131a5a536a1 7fe9a5a5a5a5525f 2132daea0915a5a5 41b473d1a5a5a5a5 be3b0f6f20b088bc a5a50631d344a5a5}
      tiles:
        T#1: U32 | 2 0 10 | 12 6 4
        U#1: S16 | 31789 14242 17008 | -29605 27529 -18622
        M#1: S16 | 978 -14243 -17009 | 29604 5238 18621
      pes:
        1: {a0: 0x444, tiles: {U#1: S16 | -13286 13426 -24266 | -5761 -20127 -2731, M#1: S16 | -19483 -13427 24265 | 5760 -12642 2730}}
        2: {a0: 0x456, tiles: {U#1: S16 | -19935 24402 -19391 | -11917 -27383 -5414, M#1: S16 | -12834 -24403 19390 | 11916 -5386 5413}}
        3: {a0: 0x468, tiles: {U#1: S16 | -4337 15294 12550 | 17619 15496 -20448, M#1: S16 | -28432 -15295 -12551 | -17620 17271 20447}}
    run: BSTART.MGATHER.CAS S16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x432: 5dc82dfcbd4889eb a5a58fbda473a5a5 a5a58dcb1a4caa0a 6131a5a5c95e8016 a5a5a5a5ada02132 25150915a5a5be4b 8c2e}
      tiles:
        N#1: S16 pe_mask=1110 pad=-32768 | -979 14242 17008 | -29605 -5239 -18622
      pes:
        1: {tiles: {N#1: S16 pe_mask=1110 pad=-32768 | 19482 13426 -24266 | -5761 12641 -2731}}
        2: {tiles: {N#1: S16 pe_mask=1110 pad=-32768 | 12833 24402 -19391 | -11917 5385 -5414}}
  - name: local, PEs apart, 2 rows of S8
    given:
      a0: 0x405
      memory: {0x404: a5d18ba51d0f54a5 aea5a5b4a0a5ffa8 03a5a2a5a5880fa5 75cbf7a59ba5a59d f1a5e5c580a561a5}
      tiles:
        T#1: U32 | 5 0 4 | 7 3 1
        U#1: S8 | 84 -47 15 | 46 -99 -117
        M#1: S8 | -85 46 -16 | 81 -30 116
      pes:
        1: {a0: 0x40f, tiles: {U#1: S8 | 3 -76 -88 | 34 127 -96, M#1: S8 | -4 75 87 | 93 0 95}}
        2: {a0: 0x419, tiles: {U#1: S8 | -9 -120 -53 | 27 -11 15, M#1: S8 | 8 119 52 | 100 -118 -16}}
        3: {a0: 0x423, tiles: {U#1: S8 | -128 -99 -59 | -31 101 -15, M#1: S8 | 127 98 58 | -98 26 14}}
    run: BSTART.MGATHER.CAS S8; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x405: 2e74a51df0aba5ae a5a54b5fa5ff57fc a5a2a5a577f0a575 3408a59ba5a5620e a5e53a7f}
      tiles:
        N#1: S8 pad=-128 | 84 -47 15 | -82 29 -117
      pes:
        1: {tiles: {N#1: S8 pad=-128 | 3 -76 -88 | -94 -1 -96}}
        2: {tiles: {N#1: S8 pad=-128 | -9 -120 -53 | -101 117 15}}
        3: {tiles: {N#1: S8 pad=-128 | -128 -99 -59 | 97 -27 -15}}
  - name: local, PEs apart, 2 rows of U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 47b5e0322dfea5a8 5fc4d1458468eaff 5edea0680f0a0769 8903d67e010d6a30 a5a5a5a5a5a5a5a5 db5cb2b44d1dc1c4 a5a5a5a5a5a5a5a5 6b0d0ac40ea21c1a a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b95e209bfa3fc057 28d2c55fa7a700e1 6d51822b8b16eef3 989f10eee02d79fc a5a5a5a5a5a5a5a5 73f7405912efbba2 a5a5a5a5a5a5a5a5 b2ab6633a64475be a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 cfcc90dccb7da9f7 3133426f7f1d1d02 fc435f304a7c7aef c14b12a322f363ba a5a5a5a5a5a5a5a5 7fb5d767024919db a5a5a5a5a5a5a5a5 276ce3afb23b94a3 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0791d00f88343874 1f34b6774527dfe6 edcd86954e10d120 c61050001f5bdcbd a5a5a5a5a5a5a5a5 5ec2bc44ec37d918 a5a5a5a5a5a5a5a5 47e87225e14519de a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 24 56 16 | 0 40 8
        U#1: U64
         | 0xb06a0d017ed60389 0x1a1ca20ec40a0d6b 0x69070a0f68a0de5e
         | 0xa8a5fe2d32e0b547 0x44c11d4db4b25cdb 0xffea688445d1c45f
        M#1: U64
         | 0xcf95f2fe8129fc76 0xe5e35df13bf5f294 0x96f8f5f0975f21a1
         | 0x575a01d2cd1f4ab8 0x3b3ee2b24b4da324 0x0015977bba2e3ba0
      pes:
        1: {a0: 0x488, tiles: {U#1: U64 | 0x7c792de0ee109f98 0xbe7544a63366abb2 0xf3ee168b2b82516d | 0x57c03ffa9b205eb9 0x22bbef125940f773 0xe100a7a75fc5d228, M#1: U64 | 0x0386d21f11ef6067 0x418abb59cc99544d 0x0c11e974d47dae92 | 0xa83fc00564dfa146 0x5d4410eda6bf088c 0x1eff5858a03a2dd7}}
        2: {a0: 0x4d8, tiles: {U#1: U64 | 0x3a63f322a3124bc1 0xa3943bb2afe36c27 0xef7a7c4a305f43fc | 0xf7a97dcbdc90cccf 0x5b19490267d7b57f 0x021d1d7f6f423331, M#1: U64 | 0x459c0cdd5cedb43e 0x5c6bc44d501c93d8 0x108583b5cfa0bc03 | 0x08568234236f3330 0x24e6b6fd98284a80 0xfde2e28090bdccce}}
        3: {a0: 0x528, tiles: {U#1: U64 | 0x3ddc5b1f005010c6 0xde1945e12572e847 0x20d1104e9586cded | 0x743834880fd09107 0x98d937ec44bcc25e 0xe6df274577b6341f, M#1: U64 | 0x4223a4e0ffafef39 0x21e6ba1eda8d17b8 0xdf2eefb16a793212 | 0x8bc7cb77f02f6ef8 0xe726c813bb433da1 0x1920d8ba8849cbe0}}
    run: BSTART.MGATHER.CAS U64; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x438: b84a1fcdd2015a57 a03b2eba7b971500 a1215f97f0f5f896, 0x470: 94f2f53bf15de3e5, 0x488: 46a1df6405c03fa8 d72d3aa05858ff1e 92ae7dd474e9110c, 0x4c0: 4d5499cc59bb8a41, 0x4d8: 30336f2334825608 ceccbd9080e2e2fd 03bca0cfb5838510, 0x510: d8931c504dc46b5c, 0x528: f86e2ff077cbc78b e0cb4988bad82019 1232796ab1ef2edf, 0x560: b8178dda1ebae621}
      tiles:
        N#1: U64 pad=any
         | 0x306a0d017ed60389 0x1a1ca20ec40a0d6b 0x69070a0f68a0de5e
         | 0xa8a5fe2d32e0b547 0xc4c11d4db4b25cdb 0xffea688445d1c45f
      pes:
        1: {tiles: {N#1: U64 pad=0 | 0xfc792de0ee109f98 0xbe7544a63366abb2 0xf3ee168b2b82516d | 0x57c03ffa9b205eb9 0xa2bbef125940f773 0xe100a7a75fc5d228}}
        2: {tiles: {N#1: U64 pad=0 | 0xba63f322a3124bc1 0xa3943bb2afe36c27 0xef7a7c4a305f43fc | 0xf7a97dcbdc90cccf 0xdb19490267d7b57f 0x021d1d7f6f423331}}
        3: {tiles: {N#1: U64 pad=0 | 0xbddc5b1f005010c6 0xde1945e12572e847 0x20d1104e9586cded | 0x743834880fd09107 0x18d937ec44bcc25e 0xe6df274577b6341f}}
  - name: local, PEs apart, 2 rows of U32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a590b8fd78 a5a5a5a5b0b15358 1ecf16f2a72a2f91 98a86b94d355fa9f a5a5a5a5a5a5a5a5 7a82d67fa5a5a5a5 dbc61205d851af1a 3ad740bf8c931b6a 76661680a5a5a5a5 a5a5a5a528f2b29a a5a5a5a56dccf0b9 cd0a8803a3d8033f 50c1af1bae4adcf4 a5a5a5a5a5a5a5a5 7f64a532a5a5a5a5 037765173b284207 dc0a2fc51a24cd51 9e3c1253a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 12 24 16 | 20 0 8
        U#1: U32 shape=16x8 layout=NZ
         | 0xf216cf1e 0x1ffa55d3 0x912f2aa7
         | 0x146ba898 0x78fdb890 0x5853b1b0
        M#1: U32 shape=16x8 layout=NZ
         | 0x0de930e1 0x6005aa2c 0x6ed0d558
         | 0x6b945767 0x8702476f 0xa7ac4e4f
      pes:
        1: {a0: 0x430, tiles: {U#1: U32 shape=16x8 layout=NZ | 0x1aaf51d8 1468022 0xbf40d73a | 0xea1b938c 0x7fd6827a 0x0512c6db, M#1: U32 shape=16x8 layout=NZ | 0xe550ae27 0x7fe99989 0x40bf28c5 | 0x95e46c73 0x80297d85 0xfaed3924}}
        2: {a0: 0x454, tiles: {U#1: U32 shape=16x8 layout=NZ | 0x03880acd 0x74dc4aae 0x3f03d8a3 | 0x9bafc150 0x9ab2f228 0xb9f0cc6d, M#1: U32 shape=16x8 layout=NZ | 0xfc77f532 0x0b23b551 0xc0fc275c | 0xe4503eaf 0x654d0dd7 0x460f3392}}
        3: {a0: 0x478, tiles: {U#1: U32 shape=16x8 layout=NZ | 0x0742283b 0xd3123c9e 0xc52f0adc | 0xd1cd241a 0x32a5647f 0x17657703, M#1: U32 shape=16x8 layout=NZ | 0xf8bdd7c4 0xacedc361 0x3ad0f523 | 0xae32dbe5 0xcd5a9b80 0xe89a88fc}}
    run: BSTART.MGATHER.CAS U32; B.DATR ND2NZ, Max; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x40c: 6f470287a5a5a5a5 4f4eaca7e130e90d 58d5d06e, 0x430: 857d2980a5a5a5a5 2439edfa27ae50e5 c528bf40, 0x454: d70d4d65a5a5a5a5 92330f4632f577fc 5c27fcc0}
      tiles:
        N#1: U32 shape=16x8 layout=NZ pe_mask=1110 pad=0xffffffff
         | 0xf216cf1e 0x9ffa55d3 0x912f2aa7
         | 0x946ba898 0x78fdb890 0x5853b1b0
      pes:
        1: {tiles: {N#1: U32 shape=16x8 layout=NZ pe_mask=1110 pad=0xffffffff | 0x1aaf51d8 0x80166676 0xbf40d73a | 0x6a1b938c 0x7fd6827a 0x0512c6db}}
        2: {tiles: {N#1: U32 shape=16x8 layout=NZ pe_mask=1110 pad=0xffffffff | 0x03880acd 0xf4dc4aae 0x3f03d8a3 | 0x1bafc150 0x9ab2f228 0xb9f0cc6d}}
  - name: local, PEs apart, 2 rows of U16
    given:
      a0: 0x432
      memory: {0x430: a5a5af89a5a5c9a4 be5e97613f0808fa a5a5a5a5ab41a5a5 71f6b04d832614fd 76a5a5a5a5a56761 a5a5fc29c71862da 2d62a0c5a5a5a5a5 f12da5a5b4dad68a f84fb23b7cf1a5a5}
      tiles:
        T#1: U32 | 0 4 8 | 12 10 6
        U#1: U16 | 35247 9417 57751 | 64008 2111 24254
        M#1: U16 | 30288 23350 40552 | 1527 63424 41281
      pes:
        1: {a0: 0x444, tiles: {U#1: U16 | 16811 30321 42627 | 42358 64788 19888, M#1: U16 | 48724 2446 55676 | 23177 747 45647}}
        2: {a0: 0x456, tiles: {U#1: U16 | 24935 43516 23138 | 50592 25133 6343, M#1: U16 | 40600 54787 9629 | 14943 40402 59192}}
        3: {a0: 0x468, tiles: {U#1: U16 | 11761 23220 53240 | 61820 15282 35542, M#1: U16 | 53774 9547 45063 | 3715 50253 29993}}
    run: BSTART.MGATHER.CAS U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x432: 5076a5a5c9a441a1 9761c0f7f705a5a5 a5a554bea5a571f6 4fb28326eb02895a a5a5a5a5989ea5a5 fc2938e762dad29d 5f3aa5a5a5a50ed2 a5a5b4da2975f84f 4dc4830e}
      tiles:
        N#1: U16 pad=0 | 35247 42185 24983 | 64008 2111 24254
      pes:
        1: {tiles: {N#1: U16 pad=0 | 16811 63089 9859 | 42358 64788 19888}}
        2: {tiles: {N#1: U16 pad=0 | 24935 10748 55906 | 50592 25133 6343}}
        3: {tiles: {N#1: U16 pad=0 | 11761 55988 20472 | 61820 15282 35542}}
  - name: local, PEs apart, 2 rows of U8
    given:
      a0: 0x401
      memory: {0x400: a5eaa0dca55d61a5 09a5a591a41da55f dea587a5a527a648 a59385a524a5a519 0441a50df0a51fa5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ | 1 7 5 | 4 2 0
        U#1: U8 shape=16x32 layout=NZ | 160 9 225 | 221 220 234
        M#1: U8 shape=16x32 layout=NZ | 95 246 158 | 162 35 21
      pes:
        1: {a0: 0x40b, tiles: {U#1: U8 shape=16x32 layout=NZ | 164 135 94 | 223 29 145, M#1: U8 shape=16x32 layout=NZ | 91 120 33 | 160 226 110}}
        2: {a0: 0x415, tiles: {U#1: U8 shape=16x32 layout=NZ | 166 36 5 | 19 72 39, M#1: U8 shape=16x32 layout=NZ | 89 219 122 | 108 183 216}}
        3: {a0: 0x41f, tiles: {U#1: U8 shape=16x32 layout=NZ | 4 31 112 | 141 65 25, M#1: U8 shape=16x32 layout=NZ | 251 224 15 | 242 190 230}}
    run: BSTART.MGATHER.CAS U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x401: 155f23a55d61a5f6 a5a56e5be2a55fde a578}
      tiles:
        N#1: U8 shape=16x32 layout=NZ pe_mask=1100 pad=0 | 160 9 97 | 93 220 234
      pes:
        1: {tiles: {N#1: U8 shape=16x32 layout=NZ pe_mask=1100 pad=0 | 164 135 222 | 95 29 145}}
  - name: local, PEs apart, 16 rows of U32
    given:
      a0: 0x47c
      memory_size: 8192
      memory: {0x478: a5a5a5a57292411e ((d471c03abc1e655a 7851fc1705ffe5fe 5bdc29cac1fe2bb4 7292411e)*2 d471c03aac4f2d1a (63b0d8d60066515c e21edadc37ea4193 d0b394aebc637578 ac4f2d1a)*2 63b0d8d62d62d9a6 (4c28974daee3831b 71efe91b0bb0fc17 76e1d448ad67b9ba 2d62d9a6)*2 4c28974dd728b048 (deb998b4ac689025 1e2a269e3d5d2e58 d0c6a9a8e5e637a7 d728b048)*2 deb998b4a136deaa (c636496c97d5baa8 eee1a0de413a997c 55156fdb6fc1bc1a a136deaa)*2 c636496c7292411e)*3 (d471c03abc1e655a 7851fc1705ffe5fe 5bdc29cac1fe2bb4 7292411e)*2 d471c03aa5a5a5a5 a5a5a5a5f449134d ((a4879539d6855e03 69d0ce7a78335a94 e8c02c4b65b91e32 f449134d)*2 a487953916c46343 (ec3f44068d9bdf13 681532db9229eb94 7a72c811421d50d5 16c46343)*2 ec3f44060ccf00e0 (8cb8a41da2e7bea4 bd6b8b3a89a4bff4 6860dcbfa6c1c983 0ccf00e0)*2 8cb8a41d7a7cec15 (2ffb0573007dbd04 6670bdb8b9039feb 9b7bbb168c116766 7a7cec15)*2 2ffb0573c082bdc2 (07479ffb90b99c5d e572afc9ecfc6009 fcda33cdc6400f6c c082bdc2)*2 07479ffbf449134d)*3 (a4879539d6855e03 69d0ce7a78335a94 e8c02c4b65b91e32 f449134d)*2 a4879539a5a5a5a5 a5a5a5a5d19c4a6a ((ceb03956b3c2aa82 c6c7a3e77778f1f9 0027b3aef761c8d9 d19c4a6a)*2 ceb03956c9e7bf70 (7fa3ae50fca5dfff 144a670196594f74 7e7fbd000ad08027 c9e7bf70)*2 7fa3ae50b7d1b846 (b98d93a16e03b82a eaa531039abba019 739edc38c16cf738 b7d1b846)*2 b98d93a12b1fb086 (dd886a5d003162ad b6f761e773b75667 c2b9ca04705b4d1a 2b1fb086)*2 dd886a5d4714be21 (6d0790de4698e3a1 49cd228d7da6c51e c7215c6508534d75 4714be21)*2 6d0790ded19c4a6a)*3 (ceb03956b3c2aa82 c6c7a3e77778f1f9 0027b3aef761c8d9 d19c4a6a)*2 ceb03956a5a5a5a5 a5a5a5a5ca28db37 ((f52685711f7a314a 2996606d552375f5 e118ad4e4a545637 ca28db37)*2 f5268571325e2070 (2702355504cdde3c c3ce28f2c613307e 27177de7f05d258b 325e2070)*2 2702355517dee5b7 (15bc9e5ed78dee91 4daf30d90a0e4944 f4a297beb08d3552 17dee5b7)*2 15bc9e5e0a3a6933 (fa4e4cceae8bf805 3a7784a619e15805 5201fb7e8e07a55a 0a3a6933)*2 fa4e4cce79463438 (86b7801cf3faca9b 3b11d6568882e86a 83a9398b8ecda061 79463438)*2 86b7801cca28db37)*3 (f52685711f7a314a 2996606d552375f5 e118ad4e4a545637 ca28db37)*2 f5268571a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=16x16 cycle step=-4 | 1020
        U#1: U32 layout=ColumnMajor valid=16x16 repeat
         | 0xbac071d4 0x1e419272 0xb42bfec1 0xca29dc5b 0xfee5ff05 0x97fc5178 0x5a651ebc
         | 0xec4936c6 0xaade36a1 0x9abcc16f 0xdb6f1555 0x7c993a41 0xdea0e1ee 0xa8bad597
         | 0xb498b9de 0x48b028d7 0xa737e6e5 0x28a9c6d0 0x582e5d3d 0x1e262a1e 0xa59068ac
         | 0xcd97284c 0xa6d9622d 0xbab967ad 0x48d4e176 0x17fcb00b 0x1be9ef71 0x1b83e3ae
         | 0xd6d8b063 0x9a2d4fac 0xf87563bc 0xae94b3d0 0x1341ea37 0xdcda1ee2 0xdc516600
        M#1: U32 layout=ColumnMajor valid=16x16 repeat
         | 0xc53f8e2b 0xe1be6d8d 0x4bd4013e 0x35d623a4 0x011a00fa 0xe803ae87 0xa59ae143
         | 0x93b6c939 0x5521c95e 0xe5433e90 0x2490eaaa 0x8366c5be 0x215f1e11 0x57452a68
         | 0x4b674621 0xb74fd728 0x58c8191a 0x5756392f 0xa7d1a2c2 0x61d9d5e1 0xda6f9753
         | 0xb268d7b3 0x59269dd2 0x45469852 0xb72b1e89 0xe8034ff4 0xe416108e 0xe47c1c51
         | 0x29274f9c 0xe5d2b053 0x878a9c43 0x516b4c2f 0x6cbe15c8 0x2325e11d 0xa3ae99ff
      pes:
        1: {a0: 0x884, tiles: {U#1: U32 layout=ColumnMajor valid=16x16 repeat | 0xb99587a4 0x4d1349f4 0x321eb965 0x4b2cc0e8 0x945a3378 0xfaced069 0x035e85d6 | 0x7b9f4707 0xc2bd82c0 0xec0f40c6 0xcd33dafc 0x0960fcec 0xc9af72e5 0x5d9cb990 | 0x7305fb2f 0x15ec7c7a 0x6667118c 0x96bb7b9b 0xeb9f03b9 0x38bd7066 0x84bd7d00 | 0x9da4b88c 0xe000cf0c 0x83c9c1a6 0xbfdc6068 0xf4bfa489 0x3a8b6bbd 0xa4bee7a2 | 0x06443fec 0xc363c416 0x55501d42 0x11c8727a 0x14eb2992 0xdb321568 0x93df9b8d, M#1: U32 layout=ColumnMajor valid=16x16 repeat | 0xc66a785b 0xb2ecb60b 0xcde1469a 0xb4d33f17 0x6ba5cc87 0x85312f96 0xfca17a29 | 0x0460b8f8 0x3d427d3f 0x93f0bf39 0x32cc2503 0xf69f0313 0x36508d1a 0xa263466f | 0x8cfa04d0 0xea138385 0x9998ee73 0xe9448464 0x1460fc46 0x47428f99 0xfb4282ff | 0xe25b4773 0x1fff30f3 0x7c363e59 0x40239f97 0x0b405b76 0xc5749442 0x5b41185d | 0xf9bbc013 0xbc9c3be9 0x2aafe2bd 0xee378d85 0x6b14d66d 0x24cdea97 0xec206472}}
        2: {a0: 0xc8c, tiles: {U#1: U32 layout=ColumnMajor valid=16x16 repeat | 0xd639b0ce 0x6a4a9cd1 0xd9c861f7 0xaeb32700 0xf9f17877 0x67a3c7c6 0x82aac2b3 | 0x5e90076d 0x21be1447 0xf54d5308 0x655c21c7 0x1ec5a67d 0x8d22cd49 0xa1e39846 | 0x5d6a88dd 0x86b01f2b 0x1a4d5b70 0x84cab9c2 0x6756b773 0x6761f7b6 0x2d623100 | 0x21938db9 0x46b8d1b7 0x38f76cc1 0x38dc9e73 0x19a0bb9a 0x0331a5ea 0x2ab8036e | 0x50aea37f 0xf0bfe7c9 0xa780d00a 0x00bd7f7e 0xf44f5996 0x01674a14 0x7fdfa5fc, M#1: U32 layout=ColumnMajor valid=16x16 repeat | 0xa9c64f31 0x95b5632e 0x26379e08 0x514cd8ff 0x060e8788 0x185c3839 0x7d553d4c | 0x216ff892 0xde41ebb8 0x8ab2acf7 0x9aa3de38 0xe13a5982 0x72dd32b6 0x5e1c67b9 | 0xa2957722 0x794fe0d4 0xe5b2a48f 0xfb35463d 0x98a9488c 0x189e0849 0x529dceff | 0x5e6c7246 0xb9472e48 0xc708933e 0xc723618c 0xe65f4465 0xfcce5a15 0xd547fc91 | 0xaf515c80 0x8f401836 0xd87f2ff5 0xff428081 0x8bb0a669 0xfe98b5eb 2120195}}
        3: {a0: 0x1094, tiles: {U#1: U32 layout=ColumnMajor valid=16x16 repeat | 0xf18526f5 0x37db28ca 0x3756544a 0x4ead18e1 0xf5752355 0xed609629 0x4a317a1f | 0x9c80b786 0x38344679 0xe1a0cd8e 0x8b39a983 0x6ae88288 0x56d6113b 0x9bcafaf3 | 0xce4c4efa 0x33693a0a 0x5aa5078e 0xfefb0152 0x0558e119 0x2684773a 0x85f88bae | 0xde9ebc15 0xb7e5de17 0x52358db0 0xbe97a2f4 0x44490e0a 0xd930af4d 0x91ee8dd7 | 0x55350227 0xf0205e32 0x0b255df0 0xe77d1727 0xfe3013c6 0xf228cec3 0xbcdecd04, M#1: U32 layout=ColumnMajor valid=16x16 repeat | 0x8e7ad90a 0xc824d735 0xc8a9abb5 0xb152e71e 0x0a8adcaa 0x929f69d6 0xb5ce85e0 | 0xe37f4879 0xc7cbb986 0x9e5f3271 0x74c6567c 0x95177d77 0xa929eec4 0x6435050c | 0x31b3b105 0xcc96c5f5 0xa55af871 0x8104fead 0xfaa71ee6 0x597b88c5 0xfa077451 | 0xa16143ea 0x481a21e8 0xadca724f 0x41685d0b 0xbbb6f1f5 0x26cf50b2 0x6e117228 | 0xaacafdd8 0x8fdfa1cd 0x74daa20f 0x1882e8d8 0x81cfec39 0x0dd7313c 0xc32132fb}}
    run: BSTART.MGATHER.CAS U32; B.DATR ND2DN, Zero; C.B.DIMI 16, 16, 16; B.IOR a0; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x47c: ((8d6dbee1d471c03a 43e19aa57851fc17 fa001a01a423d635 3e01d44b)*2 8d6dbee1d471c03a (ac4f2d1a9c4f2729 0066515c1de12523 37ea41932f4c6b51 bc637578)*2 ac4f2d1a9c4f2729 (d29d26594c28974d 511c7ce48e1016e4 f44f03e8891e2bb7 52984645)*2 d29d26594c28974d (28d74fb72146674b ac6890251e2a269e c2a2d1a7d0c6a9a8 1a19c858)*2 28d74fb72146674b (5ec92155c636496c 682a4557111e5f21 bec56683aaea9024 6fc1bc1a)*2 5ec92155c636496c)*3 (8d6dbee1d471c03a 43e19aa57851fc17 fa001a01a423d635 3e01d44b)*2 8d6dbee1d471c03a a5a5a5a5a5a5a5a5 ((0bb6ecb2a4879539 297aa1fc69d0ce7a 87cca56b173fd3b4 9a46e1cd)*2 0bb6ecb2a4879539 (16c4634313c0bbf9 8d9bdf1397eacd24 9229eb94858d37ee 421d50d5)*2 16c4634313c0bbf9 (f330ff1f8cb8a41d 5d18415b429474c5 765b400b979f2340 593e367c)*2 f330ff1f8cb8a41d (858313ead004fa8c 007dbd046670bdb8 46fc60149b7bbb16 73ee9899)*2 858313ead004fa8c (3f7d423d07479ffb 6f4663a21a8d5036 13039ff60325cc32 c6400f6c)*2 3f7d423d07479ffb)*3 (0bb6ecb2a4879539 297aa1fc69d0ce7a 87cca56b173fd3b4 9a46e1cd)*2 0bb6ecb2a4879539 a5a5a5a5a5a5a5a5 ((2e63b595ceb03956 4c3d557dc6c7a3e7 88870e06ffd84c51 089e3726)*2 2e63b595ceb03956 (c9e7bf70805c51af fca5dfffebb598fe 96594f74818042ff 0ad08027)*2 c9e7bf70805c51af (482e47b9b98d93a1 91fc47d5155acefc 65445fe68c6123c7 3e9308c7)*2 482e47b9b98d93a1 (d4e04f79227795a2 003162adb6f761e7 8c48a998c2b9ca04 8fa4b2e5)*2 d4e04f79227795a2 (b8eb41de6d0790de b9671c5eb632dd72 82593ae138dea39a 08534d75)*2 b8eb41de6d0790de)*3 (2e63b595ceb03956 4c3d557dc6c7a3e7 88870e06ffd84c51 089e3726)*2 2e63b595}
      tiles:
        N#1: U32 layout=ColumnMajor pe_mask=1110 valid=16x16 repeat
         | 0x3ac071d4 0x1e419272 0xb42bfec1 0xca29dc5b 0xfee5ff05 0x17fc5178 0x5a651ebc
         | 0x6c4936c6 0xaade36a1 0x1abcc16f 0xdb6f1555 0x7c993a41 0xdea0e1ee 0xa8bad597
         | 0xb498b9de 0x48b028d7 0xa737e6e5 0xa8a9c6d0 0x582e5d3d 0x9e262a1e 0x259068ac
         | 0x4d97284c 0xa6d9622d 0xbab967ad 0x48d4e176 0x17fcb00b 0x1be9ef71 0x1b83e3ae
         | 0xd6d8b063 0x1a2d4fac 0x787563bc 0xae94b3d0 0x9341ea37 0xdcda1ee2 0x5c516600
      pes:
        1: {tiles: {N#1: U32 layout=ColumnMajor pe_mask=1110 valid=16x16 repeat | 0x399587a4 0x4d1349f4 0x321eb965 0x4b2cc0e8 0x945a3378 0x7aced069 0x035e85d6 | 0xfb9f4707 0xc2bd82c0 0x6c0f40c6 0xcd33dafc 0x0960fcec 0xc9af72e5 0x5d9cb990 | 0x7305fb2f 0x15ec7c7a 0x6667118c 0x16bb7b9b 0xeb9f03b9 0xb8bd7066 0x04bd7d00 | 0x1da4b88c 0xe000cf0c 0x83c9c1a6 0xbfdc6068 0xf4bfa489 0x3a8b6bbd 0xa4bee7a2 | 0x06443fec 0x4363c416 0xd5501d42 0x11c8727a 0x94eb2992 0xdb321568 0x13df9b8d}}
        2: {tiles: {N#1: U32 layout=ColumnMajor pe_mask=1110 valid=16x16 repeat | 0x5639b0ce 0x6a4a9cd1 0xd9c861f7 0xaeb32700 0xf9f17877 0xe7a3c7c6 0x82aac2b3 | 0xde90076d 0x21be1447 0x754d5308 0x655c21c7 0x1ec5a67d 0x8d22cd49 0xa1e39846 | 0x5d6a88dd 0x86b01f2b 0x1a4d5b70 0x04cab9c2 0x6756b773 0xe761f7b6 0xad623100 | 0xa1938db9 0x46b8d1b7 0x38f76cc1 0x38dc9e73 0x19a0bb9a 0x0331a5ea 0x2ab8036e | 0x50aea37f 0x70bfe7c9 0x2780d00a 0x00bd7f7e 0x744f5996 0x01674a14 0xffdfa5fc}}
  - name: local, PEs apart, 19 rows of U32
    given:
      a0: 0x45c
      memory_size: 8192
      memory: {0x458: a5a5a5a532108595 ((1ffa7b1ded08a1a2 0093f39b0d0169fd f76c254fd287a300 32108595)*2 1ffa7b1ded08a1a2 0093f39b0d0169fd (7a7158fa99a3fbcb fdc47290242530b1 fd38f03058029a13 a2baa4c7)*2 7a7158fa99a3fbcb fdc47290242530b1 fd38f03056ac5fc1 (5a9c7358eda6b24f aa03b9e2e3fe4c60 a5f9371dee91e17f 56ac5fc1)*2 5a9c7358eda6b24f aa03b9e2e3fe4c60 (a868f000d8df0cd8 a859d2b6c24c8e7a 2b8bfa54cfdd9f4b 60799298)*2 a868f000d8df0cd8 a859d2b6c24c8e7a 2b8bfa54a4a5139e (0c379cdb25014e0d 99d3eb402958d461 1965cabb2d66b0b1 a4a5139e)*2 0c379cdb25014e0d 99d3eb402958d461 32108595)*3 (1ffa7b1ded08a1a2 0093f39b0d0169fd f76c254fd287a300 32108595)*2 1ffa7b1ded08a1a2 0093f39b0d0169fd (7a7158fa99a3fbcb fdc47290242530b1 fd38f03058029a13 a2baa4c7)*2 7a7158fa99a3fbcb fdc47290242530b1 fd38f03056ac5fc1 (5a9c7358eda6b24f aa03b9e2e3fe4c60 a5f9371dee91e17f 56ac5fc1)*2 5a9c7358eda6b24f aa03b9e2e3fe4c60 (a868f000d8df0cd8 a859d2b6c24c8e7a 2b8bfa54cfdd9f4b 60799298)*2 a868f000d8df0cd8 a859d2b6c24c8e7a 2b8bfa54a5a5a5a5 a5a5a5a535727f7d ((39f26544e2796743 da68ffc273171a0e b9513f428c60c516 35727f7d)*2 39f26544e2796743 da68ffc273171a0e (0bcea4952db4c8ec 43e41018618361cc 4f25db33f94b641c dc7c41ce)*2 0bcea4952db4c8ec 43e41018618361cc 4f25db3307643388 (8ffc662bb2a830a6 0fdd8abe03d74258 1afc4c5a5710899d 07643388)*2 8ffc662bb2a830a6 0fdd8abe03d74258 (0a13667fdda7a601 8519804be81d04c1 63fa9687a7b0d89d 13baa342)*2 0a13667fdda7a601 8519804be81d04c1 63fa968744ac5592 (a25124949f470dae d5dccbd4e86843a0 3c45b36e5cce88d7 44ac5592)*2 a25124949f470dae d5dccbd4e86843a0 35727f7d)*3 (39f26544e2796743 da68ffc273171a0e b9513f428c60c516 35727f7d)*2 39f26544e2796743 da68ffc273171a0e (0bcea4952db4c8ec 43e41018618361cc 4f25db33f94b641c dc7c41ce)*2 0bcea4952db4c8ec 43e41018618361cc 4f25db3307643388 (8ffc662bb2a830a6 0fdd8abe03d74258 1afc4c5a5710899d 07643388)*2 8ffc662bb2a830a6 0fdd8abe03d74258 (0a13667fdda7a601 8519804be81d04c1 63fa9687a7b0d89d 13baa342)*2 0a13667fdda7a601 8519804be81d04c1 63fa9687a5a5a5a5 a5a5a5a50c05f8ce ((3144a115620e65cf b6ffa1937dba8f1c 3005a84bfdda29f0 0c05f8ce)*2 3144a115620e65cf b6ffa1937dba8f1c (16203ddf3c8e87c1 cd7673b34fcec0c3 01513d98002eecce 59b4cf8a)*2 16203ddf3c8e87c1 cd7673b34fcec0c3 01513d9895c842cd (20fd899e7e705411 7b7e89271a329314 fd79f565e30ce4a9 95c842cd)*2 20fd899e7e705411 7b7e89271a329314 (74c86afaecd98a22 ce5d4bed19362453 3e8dc9badd711399 4adf2f0e)*2 74c86afaecd98a22 ce5d4bed19362453 3e8dc9bad592da19 (dab2bbd55bc7e928 c3d976cf50aa0147 49c07888d2f363ff d592da19)*2 dab2bbd55bc7e928 c3d976cf50aa0147 0c05f8ce)*3 (3144a115620e65cf b6ffa1937dba8f1c 3005a84bfdda29f0 0c05f8ce)*2 3144a115620e65cf b6ffa1937dba8f1c (16203ddf3c8e87c1 cd7673b34fcec0c3 01513d98002eecce 59b4cf8a)*2 16203ddf3c8e87c1 cd7673b34fcec0c3 01513d9895c842cd (20fd899e7e705411 7b7e89271a329314 fd79f565e30ce4a9 95c842cd)*2 20fd899e7e705411 7b7e89271a329314 (74c86afaecd98a22 ce5d4bed19362453 3e8dc9badd711399 4adf2f0e)*2 74c86afaecd98a22 ce5d4bed19362453 3e8dc9baa5a5a5a5 a5a5a5a57450b639 ((1b57f24f0bd6ef80 d3ddd01f4e2b050c ff62793215251ea1 7450b639)*2 1b57f24f0bd6ef80 d3ddd01f4e2b050c (ee046e0977029898 d34bca7d3d11f4dd ca16c3a140556dfa f0d7fd18)*2 ee046e0977029898 d34bca7d3d11f4dd ca16c3a155aac31f (2c14db6cf59a74f3 cbd30c9c5bdba764 e07a35502ef06c5d 55aac31f)*2 2c14db6cf59a74f3 cbd30c9c5bdba764 (ae08412dfddd5b99 e956dbcb8e784982 bfa6289b8dec9d2b 414c9964)*2 ae08412dfddd5b99 e956dbcb8e784982 bfa6289bdd519702 (68957d353d9ddc7a 35f9b379ae78b820 50eb56441aed5467 dd519702)*2 68957d353d9ddc7a 35f9b379ae78b820 7450b639)*3 (1b57f24f0bd6ef80 d3ddd01f4e2b050c ff62793215251ea1 7450b639)*2 1b57f24f0bd6ef80 d3ddd01f4e2b050c (ee046e0977029898 d34bca7d3d11f4dd ca16c3a140556dfa f0d7fd18)*2 ee046e0977029898 d34bca7d3d11f4dd ca16c3a155aac31f (2c14db6cf59a74f3 cbd30c9c5bdba764 e07a35502ef06c5d 55aac31f)*2 2c14db6cf59a74f3 cbd30c9c5bdba764 (ae08412dfddd5b99 e956dbcb8e784982 bfa6289b8dec9d2b 414c9964)*2 ae08412dfddd5b99 e956dbcb8e784982 bfa6289ba5a5a5a5}
      tiles:
        T#1: U32 valid=19x19 cycle step=-4 | 1440
        U#1: U32 valid=19x19 repeat
         | 0x54fa8b2b 0x7a8e4cc2 0xb6d259a8 0x580cdfd8 0x80f068a8 0x98927960 0x4b9fddcf
         | 0x604cfee3 0xe2b903aa 0xcfb2a6ed 0xd8739c5a 0xc15fac56 0x7fe191ee 0x1d37f9a5
         | 0xb0f038fd 0x31302524 0x1072c4fd 0xcbfba399 0xfa58717a 0xc7a4baa2 0x139a0258
         | 0xfd69010d 0x1bf39300 0x22a108ed 0x9d7bfa1f 0x95851032 0x00a387d2 0x4f256cf7
         | 0x61d45829 0xc0ebd399 0x0d4e0125 0x5b9c370c 0x9e13a5a4 0xb1b0662d 0xbbca6519
        M#1: U32 valid=19x19 repeat
         | 0xab0574d4 0x8571b33d 0x492da657 0x27f32027 0xff0f9757 0x676d869f 0xb4602230
         | 0x9fb3011c 0x1d46fc55 0xb04d5912 0xa78c63a5 0x3ea053a9 0x801e6e11 0xe2c8065a
         | 0xcf0fc702 0x4ecfdadb 0x6f8d3b02 0x34045c66 0x05a78e85 0x385b455d 0xec65fda7
         | 0x0296fef2 0x640c6cff 0x5d5ef712 0xe28405e0 0x6a7aefcd 0xff5c782d 0xb0da9308
         | 0x9e2ba7d6 0xbf142c66 0xf2b1feda 0x2463c8f3 0x61ec5a5b 0x4e4f99d2 0x44359ae6
      pes:
        1: {a0: 0xa08, tiles: {U#1: U32 valid=19x19 repeat | 0x8796fa63 0xc1041de8 0x4b801985 0x81a6a7dd 0xff66130a 0x42a3ba13 0x9dd8b0a7 | 0x5842d703 0xbe8add0f 0x2630a8b2 0xab66fc8f 0x88336407 0x9d891057 0x5a4cfc1a | 0xb3db254f 0x4c618361 0x9810e443 0xecc8b42d 0x95a4ce0b 0xce417cdc 0x1c644bf9 | 0x0e1a1773 0x42ff68da 0xc36779e2 0xc465f239 0x7d7f7235 0x16c5608c 0x423f51b9 | 0xa04368e8 0x54cbdcd5 0xae0d479f 0x142451a2 0x9255ac44 0xd788ce5c 0x6eb3453c, M#1: U32 valid=19x19 repeat | 0x7869059c 0x3efbe217 0xb47fe67a 0xfe595822 0x8099ecf5 0xbd5c45ec 0x62274f58 | 0xa7bd28fc 0x417522f0 0x59cf574d 0xd4990370 0x77cc9bf8 0x6276efa8 0xa5b303e5 | 0xcc24dab0 0x339e7c9e 0xe7ef1bbc 0x13374bd2 0x6a5b31f4 0x31be8323 0xe39bb406 | 0xf1e5e88c 0x3d009725 0xbc98861d 0xbb9a0dc6 0x82808dca 0xe93a9f73 0xbdc0ae46 | 0x5fbc9717 0x2b34232a 0x51f2b860 0x6bdbae5d 0x6daa53bb 0x287731a3 0x914cbac3}}
        2: {a0: 0xfb4, tiles: {U#1: U32 valid=19x19 repeat | 0xbac98d3e 0x53243619 0xed4b5dce 0xa28ad9ec 0x7a6ac874 0x0e2fdf4a 0x991371dd | 0x1493321a 0x27897e7b 0x9154707e 0x1e89fd20 0xcd42c895 0xa9e40ce3 0x65f579fd | 0x183d5101 0x43c0ce4f 0x337376cd 0xc1878e3c 0xdf3d2016 0x8acfb459 0xceec2e00 | 0x1c8fba7d 0x13a1ffb6 0x4f650e62 0x95a14431 0xcef8050c 0xf029dafd 0x4ba80530 | 0x4701aa50 0x4f76d9c3 0x28e9c75b 0x55bbb2da 0x19da92d5 0xff63f3d2 0x8878c049, M#1: U32 valid=19x19 repeat | 0x453672c1 0xacdbc9e6 0x12b4a231 0xdd752613 0x0595378b 0xf1d020b5 0x66ec8e22 | 0xeb6ccde5 0xd8768184 0xeeab8f81 0x617602df 0x32bd376a 0x561bf31c 0x9a0a8602 | 0x67c2aefe 0x3c3f31b0 0x4c8c8932 0x3e7871c3 0x20c2dfe9 0x75304ba6 0x3113d1ff | 0xe3704582 0x6c5e0049 0x309af19d 0xea5ebbce 0x3107faf3 0x0fd62502 0xb457facf | 0xb8fe55af 0x3089263c 0xd71638a4 0x2a444d25 0xe6256d2a 0x009c0c2d 0x77873fb6}}
        3: {a0: 0x1560, tiles: {U#1: U32 valid=19x19 repeat | 0x9b28a6bf 0x8249788e 0xcbdb56e9 0x195bddfd 0xad4108ae 0x64994c41 0x2b9dec8d | 0x64a7db5b 0x9c0cd3cb 0x73749af5 0xecdb142c 0x1fc3aa55 0x5d6cf02e 0x50357ae0 | 0x21c316ca 0x5df4113d 0xfdca4bd3 0x98980277 0x096e04ee 0x18fdd7f0 0xfa6d5540 | 0x0c052b4e 0x9fd0ddd3 0x00efd60b 0xcff2571b 0x39b65074 0xa11e2515 0x327962ff | 0x20b878ae 0xf9b3f935 0x7adc9d3d 0xb57d9568 0x029751dd 0x6754ed1a 0x4456eb50, M#1: U32 valid=19x19 repeat | 0x64d75940 0x7db68771 0x3424a916 0x66a42202 0xd2bef751 0x9b66b3be 0xd4621372 | 0x9b5824a4 0x63f32c34 0x0c8b650a 0x9324ebd3 0xe03c55aa 0xa2930fd1 0xafca851f | 0x5e3ce935 0x220beec2 0x8235b42c 0x6767fd88 0xf691fb11 0xe702280f 0x0592aabf | 0xf3fad4b1 0xe02f222c 0x7f1029f4 0xb00da8e4 0xc649af8b 0x5ee1daea 0xcd869d00 | 0xdf478751 0x864c06ca 0x852362c2 0xca826a97 0xfd68ae22 0x98ab12e5 0xbba914af}}
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<4KB>; BSTOP
    expect:
      memory: {0x45c: ((cdef7a6a1ffa7b1d ed08a1a20093f39b f2fe96020893dab0 2d785cff)*2 cdef7a6a1ffa7b1d ed08a1a20093f39b f2fe9602858ea705 (665c0434fdc47290 242530b1fd38f030 a7fd65ec5d455b38 858ea705)*2 665c0434fdc47290 242530b1fd38f030 (a953a03e5a9c7358 eda6b24f55fc461d 1c01b39f5a06c8e2 116e1e80)*2 a953a03e5a9c7358 eda6b24f55fc461d 1c01b39fa868f000 (d8df0cd857a62d49 3db37185d47405ab 302260b49f866d67 a868f000)*2 d8df0cd857a62d49 3db37185d47405ab (5b5aec610c379cdb dafeb1f299d3eb40 d6a72b9ee69a3544 d2994f4e)*2 5b5aec610c379cdb dafeb1f299d3eb40 d6a72b9e)*3 (cdef7a6a1ffa7b1d ed08a1a20093f39b f2fe96020893dab0 2d785cff)*2 cdef7a6a1ffa7b1d ed08a1a20093f39b f2fe9602858ea705 (665c0434fdc47290 242530b1fd38f030 a7fd65ec5d455b38 858ea705)*2 665c0434fdc47290 242530b1fd38f030 (a953a03e5a9c7358 eda6b24f55fc461d 1c01b39f5a06c8e2 116e1e80)*2 a953a03e5a9c7358 eda6b24f55fc461d 1c01b39fa868f000 (d8df0cd857a62d49 3db37185d47405ab 302260b49f866d67 a868f000)*2 d8df0cd857a62d49 3db37185d47405ab a5a5a5a5a5a5a5a5 ((ca8d808239f26544 e2796743da68ffc2 8ce8e5f146aec0bd 739f3ae9)*2 ca8d808239f26544 e2796743da68ffc2 8ce8e5f1f4315b6a (d24b371343e41018 618361cc4f25db33 06b49be32383be31 f4315b6a)*2 d24b371343e41018 618361cc4f25db33 (f89bcc778ffc662b b2a830a6f0227541 fc28bda7e503b3a5 a8ef7662)*2 f89bcc778ffc662b b2a830a6f0227541 fc28bda70a13667f (dda7a6017ae67fb4 17e2fb3e9c056978 584f2762ec455cbd 0a13667f)*2 dda7a6017ae67fb4 17e2fb3e9c056978 (bb53aa6da2512494 60b8f251d5dccbd4 1797bc5fc3ba4c91 a3317728)*2 bb53aa6da2512494 60b8f251d5dccbd4 1797bc5f)*3 (ca8d808239f26544 e2796743da68ffc2 8ce8e5f146aec0bd 739f3ae9)*2 ca8d808239f26544 e2796743da68ffc2 8ce8e5f1f4315b6a (d24b371343e41018 618361cc4f25db33 06b49be32383be31 f4315b6a)*2 d24b371343e41018 618361cc4f25db33 (f89bcc778ffc662b b2a830a6f0227541 fc28bda7e503b3a5 a8ef7662)*2 f89bcc778ffc662b b2a830a6f0227541 fc28bda70a13667f (dda7a6017ae67fb4 17e2fb3e9c056978 584f2762ec455cbd 0a13667f)*2 dda7a6017ae67fb4 17e2fb3e9c056978}
      tiles:
        N#1: U32 pe_mask=1100 valid=19x19 repeat pad=0
         | 0x54fa8b2b 0x7a8e4cc2 0xb6d259a8 0xd80cdfd8 0x00f068a8 0x98927960 0x4b9fddcf
         | 0x604cfee3 0xe2b903aa 0x4fb2a6ed 0x58739c5a 0xc15fac56 0x7fe191ee 0x1d37f9a5
         | 0x30f038fd 0xb1302524 0x9072c4fd 0xcbfba399 0xfa58717a 0xc7a4baa2 0x139a0258
         | 0xfd69010d 0x9bf39300 0xa2a108ed 0x1d7bfa1f 0x95851032 0x00a387d2 0x4f256cf7
         | 0x61d45829 0x40ebd399 0x0d4e0125 0xdb9c370c 0x9e13a5a4 0xb1b0662d 0xbbca6519
      pes:
        1: {tiles: {N#1: U32 pe_mask=1100 valid=19x19 repeat pad=0 | 0x8796fa63 0xc1041de8 0x4b801985 0x01a6a7dd 0x7f66130a 0x42a3ba13 0x9dd8b0a7 | 0x5842d703 0xbe8add0f 0xa630a8b2 0x2b66fc8f 0x88336407 0x9d891057 0x5a4cfc1a | 0x33db254f 0xcc618361 0x1810e443 0xecc8b42d 0x95a4ce0b 0xce417cdc 0x1c644bf9 | 0x0e1a1773 0xc2ff68da 0x436779e2 0x4465f239 0x7d7f7235 0x16c5608c 0x423f51b9 | 0xa04368e8 0xd4cbdcd5 0xae0d479f 0x942451a2 0x9255ac44 0xd788ce5c 0x6eb3453c}}
  - name: local, PEs apart, 61 rows of U32
    given:
      memory_size: 32768
      memory: {0x420: a5a5a5a5c20b1127 ((2f6ef10031ba4161 15a830cbec287e0c cb75661153b2baf0 c20b1127)*2 2f6ef10031ba4161 15a830cbec287e0c (a2554b9a40e129f6 b95fe2c6c3f91a01 84d9487f1fd31c7f 7a5aa9c4)*2 a2554b9a40e129f6 b95fe2c6c3f91a01 84d9487f808dfd81 (6e2c8aad0d252644 65620e11b7d0887a 13ec9a235164542e 808dfd81)*2 6e2c8aad0d252644 65620e11b7d0887a (bfcb80b08d702162 658595bb1a8fd45e 1a5ba67883dbc287 9ad54f19)*2 bfcb80b08d702162 658595bb1a8fd45e 1a5ba678c89543b2 (23165671332d53c1 fa5c8da2313ab7f0 4af8ad1f50a9f83b c89543b2)*2 23165671332d53c1 fa5c8da2313ab7f0 c20b1127)*12 (2f6ef10031ba4161 15a830cbec287e0c cb75661153b2baf0 c20b1127)*2 2f6ef10031ba4161 15a830cbec287e0c a5a5a5a5a5a5a5a5 ((e04e0f59af6dcf08 97ffb83ccb44c70b dbc76fba83536bf8 97180f3f)*2 e04e0f59af6dcf08 97ffb83ccb44c70b dbc76fba74ef359b (f351e1ffaab54db7 6642fb8654a46bf6 066c4f1b04e2493e 74ef359b)*2 f351e1ffaab54db7 6642fb8654a46bf6 (3565a5759b75e261 444f432d5066d4b1 fc2acdaa9d539c48 03de5c90)*2 3565a5759b75e261 444f432d5066d4b1 fc2acdaa747bbf3f (cdfa0caf42c4b6d6 8c13223c4c2d9810 b178a4177798c114 747bbf3f)*2 cdfa0caf42c4b6d6 8c13223c4c2d9810 (04e20943ceef1ec0 79fe73cc55a0c75d 9dbce2627c994e8e f390b221)*2 04e20943ceef1ec0 79fe73cc55a0c75d 9dbce262)*12 (e04e0f59af6dcf08 97ffb83ccb44c70b dbc76fba83536bf8 97180f3f)*2 e04e0f59af6dcf08 97ffb83ccb44c70b dbc76fbaa5a5a5a5 a5a5a5a594511d9d ((386ff627f4c7a07d d9de08d273a5b3e9 6bacccf0c85338aa 94511d9d)*2 386ff627f4c7a07d d9de08d273a5b3e9 (aaef2cfa488f094d f86c552d1fedbb05 4af4b31ebfed655f 7945972a)*2 aaef2cfa488f094d f86c552d1fedbb05 4af4b31ea45f6494 (0f6b09d4b69a9e48 123ed95e20cc5c56 7d3faec7450f1b9d a45f6494)*2 0f6b09d4b69a9e48 123ed95e20cc5c56 (46f575dacf5aad4e 43d6c842fe98404c 9711c63eed2e5cdd 4a38e4be)*2 46f575dacf5aad4e 43d6c842fe98404c 9711c63e590a4c73 (b8a3e97e554e72db b0c000bba09b3bfd 327232eee8618c5a 590a4c73)*2 b8a3e97e554e72db b0c000bba09b3bfd 94511d9d)*12 (386ff627f4c7a07d d9de08d273a5b3e9 6bacccf0c85338aa 94511d9d)*2 386ff627f4c7a07d d9de08d273a5b3e9 a5a5a5a5a5a5a5a5 ((2ff7b34b571f8e8a ff122d3cab3fddd1 f78803f01936eea6 d7b1581b)*2 2ff7b34b571f8e8a ff122d3cab3fddd1 f78803f07cc99a90 (262de55bf0560df7 1ac529d7605747dc 7d06e7085bb0d20c 7cc99a90)*2 262de55bf0560df7 1ac529d7605747dc (c777ad1e6b2bf127 468e5040f6b4e861 4467efd021d13077 a8d5fd9a)*2 c777ad1e6b2bf127 468e5040f6b4e861 4467efd050b79453 (5c53837b7efaf6f9 4a1488b709492d2d 9fddfcd8b4f42954 50b79453)*2 5c53837b7efaf6f9 4a1488b709492d2d (6812d289daf00a21 33a389bdc4282e4b 374297a63fc9a143 111f6942)*2 6812d289daf00a21 33a389bdc4282e4b 374297a6)*12 (2ff7b34b571f8e8a ff122d3cab3fddd1 f78803f01936eea6 d7b1581b)*2 2ff7b34b571f8e8a ff122d3cab3fddd1 f78803f0a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=61x19 cycle step=-4 | 4632
        U#1: U32 layout=ColumnMajor valid=61x19 repeat
         | 0x8c7e28ec 0x4b30a815 0x6141ba31 0x00f16e2f 0x27110bc2 0x70bab253 0x116675cb
         | 0xf0b73a31 0xa28d5cfa 0xc1532d33 0x71561623 0xb24395c8 0x3bf8a950 0x1fadf84a
         | 0x78a65b1a 0xded48f1a 0x3b958565 0x6221708d 0xb080cbbf 0x994fd59a 0x07c2db83
         | 0x7a88d0b7 0x910e6265 0xc426250d 0xad8a2c6e 0x81fd8d80 0x2e546451 0x239aec13
         | 0x7f48d984 0x811af9c3 0xc6e25fb9 0x7629e140 0x1a4b55a2 0xc4a95a7a 0x7f1cd31f
        M#1: U32 layout=ColumnMajor valid=61x19 repeat
         | 0xf381d713 0x34cf57ea 0x9ebe45ce 0xff0e91d0 0xd8eef43d 0x0f454dac 0xee998a34
         | 0x0f48c5ce 0x5d72a305 0x3eacd2cc 0x8ea9e9dc 0x4dbc6a37 0xc40756af 0xe05207b5
         | 0x8759a4e5 0xa12b70e5 0x446a7a9a 0x9dde8f72 0x4f7f3440 0xe6b02a65 0x783d247c
         | 0x85772f48 0xeef19d9a 0xbbd9daf2 0x5275d391 0x7e02727f 0xd1ab9bae 0xdc6513ec
         | 0x80b7267b 0xfee5063c 0x391da046 0x09d61ebf 0x65b4aa5d 0x3b56a585 0x80e32ce0
      pes:
        1: {a0: 0x1648, tiles: {U#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x3a6fc7db 0x8bc744cb 0x3cb8ff97 0x08cf6daf 0x590f4ee0 0xbf0f1897 0xf86b5383 | 0x62e2bc9d 0x5dc7a055 0xcc73fe79 0xc01eefce 0x4309e204 0x21b290f3 0x8e4e997c | 0x10982d4c 0xbc22138c 0x56b6c442 0xaf0cfacd 0x3fbf7b74 0x94c19877 0x97a478b1 | 0xaacd2afc 0x31d46650 0xad434f44 0x61e2759b 0x75a56535 0x905cde03 0x489c539d | 0xf66ba454 0x06fb4266 0xb74db5aa 0x7fe151f3 0x1b35ef74 0x3e49e204 0x1b4f6c06, M#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x45903824 0xf438bb34 0xc3470068 0xf7309250 0xa6f0b11f 0xc0f0e768 0x0794ac7c | 0x9d1d4362 0xa2385faa 0x338c0186 0x3fe11031 0xbcf61dfb 0xde4d6f0c 0x71b16683 | 0xef67d2b3 0xc3ddec73 0x29493bbd 0x50f30532 0xc040848b 0xeb3e6788 0xe85b874e | 0x5532d503 0x4e2b99af 0xd2bcb0bb 0x9e1d8a64 0x8a5a9aca 0x6fa321fc 0xb763ac62 | 0x09945bab 0x7904bd99 0x48b24a55 2010636 0x64ca108b 0xc1b61dfb 0xe4b093f9}}
        2: {a0: 0x286c, tiles: {U#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x69b3a573 0x5208ded9 0x7da0c7f4 0x27f66f38 0x9d1d5194 0x2a3853c8 0xf0ccac6b | 0xfd3b9ba0 0xbb00c0b0 0xdb724e55 0x7ee9a3b8 0x734c0a59 0x5a8c61e8 0xee327232 | 0x3ec61197 0xcc4098fe 0xc2c8d643 0x4ead5acf 0xda75f546 0x3ee4384a 0x5d5c2eed | 0x565ccc20 0xded93e12 0xc89e9ab6 0xd4096b0f 0x94645fa4 0x9d1b0f45 0xc7ae3f7d | 0x1eb3f44a 0x85bbed1f 0x2d556cf8 0xcd098f48 0x7a2cefaa 0x2a974579 0x5f65edbf, M#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x164c5a8c 0x2df72126 0x825f380b 0xd80990c7 0x62e2ae6b 0x55c7ac37 0x0f335394 | 0x02c4645f 0x44ff3f4f 0x248db1aa 0x81165c47 0x8cb3f5a6 0xa5739e17 0x11cd8dcd | 0xc139ee68 0xb3bf6701 0xbd3729bc 0xb152a530 0x258a0ab9 0x411bc7b5 0x22a3d112 | 0xa9a333df 0xa126c1ed 0xb7616549 0x2bf694f0 0x6b9ba05b 0x62e4f0ba 0x3851c082 | 0xe14c0bb5 0xfa4412e0 0xd2aa9307 0xb2f670b7 0x05d31055 0xd568ba86 0xa09a1240}}
        3: {a0: 0x3a90, tiles: {U#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x700388f7 0x51dd3fab 0x3c2d12ff 0x8a8e1f57 0x4bb3f72f 0x9b58b1d7 0xa6ee3619 | 0xa6974237 0x4b2e28c4 0xbd89a333 0x210af0da 0x89d21268 0x42691f11 0x43a1c93f | 0x2d2d4909 0x3788144a 0x79f6fa7e 0x7b83535c 0x5394b750 0xd429f4b4 0x58fcdd9f | 0xd0ef6744 0xe1e8b4f6 0xc0508e46 0x27f12b6b 0x1ead77c7 0x9afdd5a8 0x7730d121 | 0xdc475760 0x5729c51a 0xf70d56f0 0xdbe52d26 0x109ac97c 0x0cd2b05b 0x08e7067d, M#1: U32 layout=ColumnMajor valid=61x19 repeat | 0x0ffc7708 0x2e22c054 0xc3d2ed00 0x7571e0a8 0xb44c08d0 0xe4a74e28 0x5911c9e6 | 0x5968bdc8 0xb4d1d73b 0x42765ccc 0xdef50f25 0x762ded97 0xbd96e0ee 0xbc5e36c0 | 0xd2d2b6f6 0x4877ebb5 0x06090581 0x847caca3 0xac6b48af 0xabd60b4b 0x27032260 | 0x2f1098bb 0x9e174b09 0xbfaf71b9 0xd80ed494 0xe1528838 0x65022a57 0x88cf2ede | 0x23b8a89f 0x28d63ae5 0x08f2a90f 0xa41ad2d9 0x6f653683 0xf32d4fa4 0xf718f982}}
    run: BSTART.MGATHER.CAS U32; B.DATR ND2DN, Min; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<8KB>; BSTOP
    expect:
      memory: {0x424: ((3df4eed8d0910eff ce45be9e15a830cb ec287e0c348a99ee 53b2baf0)*2 3df4eed8d0910eff ce45be9e15a830cb ec287e0ca2554b9a (40e129f646a01d39 c3f91a017b26b780 e02ce38085a5563b a2554b9a)*2 40e129f646a01d39 c3f91a017b26b780 (7f72027e91d37552 0d25264465620e11 482f7785ec1365dc ae9babd1)*2 7f72027e91d37552 0d25264465620e11 482f778540347f4f (728fde9d658595bb 1a8fd45ee5a45987 83dbc2879ad54f19 40347f4f)*2 728fde9d658595bb 1a8fd45ee5a45987 (376abc4ddce9a98e ccd2ac3e05a3725d cec5480fb50752e0 af5607c4)*2 376abc4ddce9a98e ccd2ac3e05a3725d cec5480f)*12 (3df4eed8d0910eff ce45be9e15a830cb ec287e0c348a99ee 53b2baf0)*2 3df4eed8d0910eff ce45be9e15a830cb ec287e0ca5a5a5a5 a5a5a5a51fb1f0a6 ((509230f7680047c3 cb44c70bdbc76fba 7cac940797180f3f 1fb1f0a6)*2 509230f7680047c3 cb44c70bdbc76fba (74ef359bf351e1ff 554ab2486642fb86 ab5b9409f993b0e4 fb1db6c1)*2 74ef359bf351e1ff 554ab2486642fb86 ab5b9409ca9a5a8a (648a1d9e444f432d 5066d4b103d53255 62ac63b7fc21a36f ca9a5a8a)*2 648a1d9e444f432d 5066d4b103d53255 (8b8440c03205f350 42c4b6d68c13223c b3d267efb178a417 7798c114)*2 8b8440c03205f350 42c4b6d68c13223c b3d267effb1df6bc (3110e13f86018c33 aa5f38a262431d9d 8366b1710c6f4dde fb1df6bc)*2 3110e13f86018c33 aa5f38a262431d9d 1fb1f0a6)*12 (509230f7680047c3 cb44c70bdbc76fba 7cac940797180f3f 1fb1f0a6)*2 509230f7680047c3 cb44c70bdbc76fba a5a5a5a5a5a5a5a5 ((6baee262c79009d8 0b385f82d9de08d2 73a5b3e99453330f c85338aa)*2 6baee262c79009d8 0b385f82d9de08d2 73a5b3e9aaef2cfa (488f094d0793aad2 1fedbb05b50b4ce1 40129aa086ba68d5 aaef2cfa)*2 488f094d0793aad2 1fedbb05b50b4ce1 (5ba09b6bf094f62b b69a9e48123ed95e df33a3a982c05138 baf0e462)*2 5ba09b6bf094f62b b69a9e48123ed95e df33a3a9b90a8a25 (30a552b143d6c842 fe98404c68ee39c1 ed2e5cdd4a38e4be b90a8a25)*2 30a552b143d6c842 fe98404c68ee39c1 (a6f5b38c475c1681 aab18d244f3fff44 5f64c402cd8dcd11 179e73a5)*2 a6f5b38c475c1681 aab18d244f3fff44 5f64c402)*12 (6baee262c79009d8 0b385f82d9de08d2 73a5b3e99453330f c85338aa)*2 6baee262c79009d8 0b385f82d9de08d2 73a5b3e9a5a5a5a5 a5a5a5a5d0084cb4 ((a8e0717500edd2c3 ab3fddd1f78803f0 e6c91159d7b1581b d0084cb4)*2 a8e0717500edd2c3 ab3fddd1f78803f0 (7cc99a90262de55b 0fa9f2081ac529d7 9fa8b82382f918f7 a44f2df3)*2 7cc99a90262de55b 0fa9f2081ac529d7 9fa8b823388852e1 (94d40ed8468e5040 f6b4e861bb98102f de2ecf88572a0265 388852e1)*2 94d40ed8468e5040 f6b4e861bb98102f (af486baca3ac7c84 7efaf6f94a1488b7 f6b6d2d29fddfcd8 b4f42954)*2 af486baca3ac7c84 7efaf6f94a1488b7 f6b6d2d297ed2d76 (250ff5decc5c7642 3bd7d1b4c8bd6859 c0365ebceee096bd 97ed2d76)*2 250ff5decc5c7642 3bd7d1b4c8bd6859 d0084cb4)*12 (a8e0717500edd2c3 ab3fddd1f78803f0 e6c91159d7b1581b d0084cb4)*2 a8e0717500edd2c3}
      tiles:
        N#1: U32 layout=ColumnMajor valid=61x19 repeat pad=0
         | 0x0c7e28ec 0xcb30a815 0x6141ba31 0x00f16e2f 0x27110bc2 0xf0bab253 0x116675cb
         | 0xf0b73a31 0xa28d5cfa 0xc1532d33 0x71561623 0xb24395c8 0x3bf8a950 0x1fadf84a
         | 0x78a65b1a 0x5ed48f1a 0xbb958565 0x6221708d 0xb080cbbf 0x194fd59a 0x87c2db83
         | 0x7a88d0b7 0x110e6265 0x4426250d 0xad8a2c6e 0x81fd8d80 0x2e546451 0x239aec13
         | 0x7f48d984 0x011af9c3 0xc6e25fb9 0xf629e140 0x9a4b55a2 0xc4a95a7a 0x7f1cd31f
      pes:
        1: {tiles: {N#1: U32 layout=ColumnMajor valid=61x19 repeat pad=0 | 0xba6fc7db 0x0bc744cb 0x3cb8ff97 0x08cf6daf 0x590f4ee0 0x3f0f1897 0xf86b5383 | 0x62e2bc9d 0x5dc7a055 0xcc73fe79 0xc01eefce 0x4309e204 0x21b290f3 0x8e4e997c | 0x10982d4c 0x3c22138c 0xd6b6c442 0xaf0cfacd 0x3fbf7b74 0x14c19877 0x17a478b1 | 0xaacd2afc 0xb1d46650 0x2d434f44 0x61e2759b 0x75a56535 0x905cde03 0x489c539d | 0xf66ba454 0x86fb4266 0xb74db5aa 0xffe151f3 0x9b35ef74 0x3e49e204 0x1b4f6c06}}
        2: {tiles: {N#1: U32 layout=ColumnMajor valid=61x19 repeat pad=0 | 0xe9b3a573 0xd208ded9 0x7da0c7f4 0x27f66f38 0x9d1d5194 0xaa3853c8 0xf0ccac6b | 0xfd3b9ba0 0xbb00c0b0 0xdb724e55 0x7ee9a3b8 0x734c0a59 0x5a8c61e8 0xee327232 | 0x3ec61197 0x4c4098fe 0x42c8d643 0x4ead5acf 0xda75f546 0xbee4384a 0xdd5c2eed | 0x565ccc20 0x5ed93e12 0x489e9ab6 0xd4096b0f 0x94645fa4 0x9d1b0f45 0xc7ae3f7d | 0x1eb3f44a 0x05bbed1f 0x2d556cf8 0x4d098f48 0xfa2cefaa 0x2a974579 0x5f65edbf}}
        3: {tiles: {N#1: U32 layout=ColumnMajor valid=61x19 repeat pad=0 | 0xf00388f7 0xd1dd3fab 0x3c2d12ff 0x8a8e1f57 0x4bb3f72f 0x1b58b1d7 0xa6ee3619 | 0xa6974237 0x4b2e28c4 0xbd89a333 0x210af0da 0x89d21268 0x42691f11 0x43a1c93f | 0x2d2d4909 0xb788144a 0xf9f6fa7e 0x7b83535c 0x5394b750 0x5429f4b4 0xd8fcdd9f | 0xd0ef6744 0x61e8b4f6 0x40508e46 0x27f12b6b 0x1ead77c7 0x9afdd5a8 0x7730d121 | 0xdc475760 0xd729c51a 0xf70d56f0 0x5be52d26 0x909ac97c 0x0cd2b05b 0x08e7067d}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  given: {a0: 0x40c}
  cases:
  - name: FP64 in ZN
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 0100000000000000 a5a5a5a5a5a5a5a5 010000000000f8ff 000000000000f07f a5a5a5a5a5a5a5a5 0000000000000080 000000000000f0ff 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 40 0 48 | 56 16 24
        U#1: FP64 shape=16x4 layout=ZN pe_mask=0001 | -0 5e-324 -inf | 0xfff0000000000001 0x7ff8000000000001 inf
        M#1: FP64 shape=16x4 layout=ZN pe_mask=0001
         | 0x7fffffffffffffff 0xfffffffffffffffe 0x000fffffffffffff
         | 0x800ffffffffffffe 0x0007fffffffffffe 0x800fffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect:
      memory: {0x428: feffffffffffffff, 0x440: ffffffffffff0f80, 0x450: ffffffffffffff7f ffffffffffff0f00}
      tiles:
        N#1: FP64 shape=16x4 layout=ZN pe_mask=0001 pad=0 | -0 5e-324 -inf | snan 0xfff8000000000001 inf
  - name: FP64 in NZ
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 010000000000f8ff 0000000000000080 01, 0x466: f0ffa5a5a5a5a5a5 a5a5010000000000 f07f000000000000 f07fa5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 8 16 24 | 40 0 48
        M#1: FP64 shape=16x4 layout=NZ pe_mask=0001 | 0 5e-324 -inf | 0xfff0000000000001 0xfff8000000000001 inf
        N#1: FP64 shape=16x4 layout=NZ pe_mask=0001
         | 0x7fffffffffffffff 0xfffffffffffffffe 0x000fffffffffffff
         | 0x800ffffffffffffe 0x0007fffffffffffe 0x800fffffffffffff
    run: BSTART.MGATHER.CAS FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      memory: {0x448: feffffffffff0700, 0x458: feffffffffffffff ffffffffffff0f00, 0x478: ffffffffffff0f80}
      tiles:
        T#1: FP64 shape=16x4 layout=NZ pe_mask=0001 pad=0 | -0 5e-324 -inf | snan 0xfff8000000000001 inf
  - name: FP32 in ZN
    given:
      memory: {0x408: a5a5a5a5000080ff 0000008001000000 a5a5a5a50100807f a5a5a5a50100c0ff 0000807fa5a5a5a5}
      tiles:
        T#1: FP32 shape=16x8 layout=ZN pe_mask=0001
         | 0x7fffffff 0xfffffffe 0x007fffff
         | 0x807ffffe 0x003ffffe 0x807fffff
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 4 8 0 | 16 24 28
        N#1: FP32 shape=16x8 layout=ZN pe_mask=0001 | -0 1e-45 -inf | 0xff800001 0x7fc00001 inf
    run: BSTART.MGATHER.CAS FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {memory: {0x40c: ffff7f00ffffff7f feffffff, 0x428: ffff7f80}, tiles: {U#1: FP32 shape=16x8 layout=ZN pe_mask=0001 pad=0 | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: FP32 in NZ
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a500000080 01000000a5a5a5a5 0100c0ff0000807f a5a5a5a50100807f 000080ffa5a5a5a5}
      tiles:
        T#1: FP32 shape=16x8 layout=NZ pe_mask=0001 | 0 -1e-45 -inf | snan 0xffc00001 inf
        U#1: FP32 shape=16x8 layout=NZ pe_mask=0001
         | 0x7fffffff 0xfffffffe 0x007fffff
         | 0x807ffffe 0x003ffffe 0x807fffff
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 0 4 28 | 24 12 16
    run: |
      BSTART.MGATHER.CAS FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x460: feff3f00ffff7f80 a5a5a5a5feff7f80 ffff7f00}, tiles: {M#1: FP32 shape=16x8 layout=NZ pe_mask=0001 pad=0 | -0 1e-45 -inf | snan 0xffc00001 inf}}
  - name: TF32 in ZN
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a500000080 0000807f0020807f 0020c0ff00200000 000080ffa5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 0 16 20 | 8 12 4
        U#1: TF32 shape=16x8 layout=ZN pe_mask=0001 | 0 1e-41 -inf | snan 0x7fc02000 inf
        M#1: TF32 shape=16x8 layout=ZN pe_mask=0001
         | 0x7fffe000 0xffffc000 0x007fe000
         | 0x807fc000 0x003fc000 0x807fe000
    run: BSTART.MGATHER.CAS TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x441: e07f8000c07f8000 20c0ff00c0ffff00 e07f00}, tiles: {N#1: TF32 shape=16x8 layout=ZN pe_mask=0001 pad=0 | -0 1e-41 -inf | snan 0xffc02000 inf}}
  - name: TF32 in NZ
    given:
      memory: {0x408: a5a5a5a50020807f a5a5a5a5a5a5a5a5 0000807f000080ff 0000008000200000 0020c0ffa5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 20 24 16 | 0 28 12
        M#1: TF32 shape=16x8 layout=NZ pe_mask=0001 | 0 1e-41 -inf | snan 0x7fc02000 inf
        N#1: TF32 shape=16x8 layout=NZ pe_mask=0001
         | 0x7fffe000 0xffffc000 0x007fe000
         | 0x807fc000 0x003fc000 0x807fe000
    run: BSTART.MGATHER.CAS TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      memory: {0x40d: c07f80, 0x419: e07f8000e07f0000 00008000c0ffff}
      tiles:
        T#1: TF32 shape=16x8 layout=NZ pe_mask=0001 pad=0 | -0 1e-41 -inf | snan 0xffc02000 inf
  - name: HF32 in ZN
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50000807f 00100000000080ff 00000080a5a5a5a5 0010c0ff0010807f a5a5a5a5}
      tiles:
        T#1: HF32 shape=16x8 layout=ZN pe_mask=0001
         | 0x7ffff000 0xffffe000 0x007ff000
         | 0x807fe000 0x003fe000 0x807ff000
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 12 4 8 | 24 20 0
        N#1: HF32 shape=16x8 layout=ZN pe_mask=0001 | -0 -6e-42 -inf | snan 0x7fc01000 inf
    run: |
      BSTART.MGATHER.CAS HF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect:
      memory: {0x425: f07f800010000000 f07f0000f0ff7f, 0x43d: e07f80}
      tiles:
        U#1: HF32 shape=16x8 layout=ZN pe_mask=0001 pad=0 | -0 6e-42 -inf | snan 0xffc01000 inf
  - name: HF32 in NZ
    given:
      memory: {0x408: a5a5a5a50000807f 00000080a5a5a5a5 000080ff00100000 0010807fa5a5a5a5 0010c0ffa5a5a5a5}
      tiles:
        T#1: HF32 shape=16x8 layout=NZ pe_mask=0001 | 0 6e-42 -inf | 0xff801000 0xffc01000 inf
        U#1: HF32 shape=16x8 layout=NZ pe_mask=0001
         | 0x7ffff000 0xffffe000 0x007ff000
         | 0x807fe000 0x003fe000 0x807ff000
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 4 16 12 | 20 28 0
    run: BSTART.MGATHER.CAS HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      memory: {0x40d: f07f80, 0x419: f07f0000e0ffff, 0x429: e03f00}
      tiles:
        M#1: HF32 shape=16x8 layout=NZ pe_mask=0001 pad=0 | -0 6e-42 -inf | snan 0xffc01000 inf
  - name: FP16 in ZN
    given:
      a0: 0x43a
      memory: {0x438: a5a5017c01fe007c a5a500800100a5a5 00fca5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 8 10 14 | 0 2 4
        U#1: FP16 shape=16x16 layout=ZN pe_mask=0001 | 0 6e-8 -inf | snan 0x7e01 inf
        M#1: FP16 shape=16x16 layout=ZN pe_mask=0001 | 0x7fff 0xfffe 6.1e-5 | 0x83fe 3.04e-5 -6.1e-5
    run: BSTART.MGATHER.CAS FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x43a: fe8301feff83a5a5 0080feffa5a5ff03}, tiles: {N#1: FP16 shape=16x16 layout=ZN pe_mask=0001 pad=0 | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: FP16 in NZ
    given:
      a0: 0x40e
      memory: {0x40c: a5a501000080007c 017c01fea5a500fc a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 2 0 12 | 6 8 4
        M#1: FP16 shape=16x16 layout=NZ pe_mask=0001 | -0 -6e-8 inf | snan 0xfe01 inf
        N#1: FP16 shape=16x16 layout=NZ pe_mask=0001 | 0x7fff 0xfffe 6.1e-5 | 0x83fe 3.04e-5 -6.1e-5
    run: |
      BSTART.MGATHER.CAS FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x410: ff7fff83fe83fe01}, tiles: {T#1: FP16 shape=16x16 layout=NZ pe_mask=0001 pad=0 | -0 6e-8 -inf | snan 0xfe01 inf}}
  - name: BF16 in ZN
    given:
      a0: 0x436
      memory: {0x438: a5a5817f807fc1ff 80ff00800100a5a5}
      tiles:
        T#1: BF16 shape=16x16 layout=ZN pe_mask=0001 | 0x7fff 0xfffe 0x007f | 0x807e 5.7e-39 0x807f
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 12 14 10 | 4 8 6
        N#1: BF16 shape=16x16 layout=ZN pe_mask=0001 | -0 9e-41 inf | snan 0x7fc1 inf
    run: BSTART.MGATHER.CAS BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {memory: {0x43a: 7e807f80c1ff80ff ff7ffeff}, tiles: {U#1: BF16 shape=16x16 layout=ZN pe_mask=0001 pad=0 | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: BF16 in NZ
    given:
      a0: 0x41a
      memory: {0x41c: a5a580ff817fc1ff 00800100807fa5a5}
      tiles:
        T#1: BF16 shape=16x16 layout=NZ pe_mask=0001 | -0 -9e-41 -inf | snan 0x7fc1 inf
        U#1: BF16 shape=16x16 layout=NZ pe_mask=0001 | 0x7fff 0xfffe 0x007f | 0x807e 5.7e-39 0x807f
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 10 12 4 | 6 8 14
    run: BSTART.MGATHER.CAS BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {memory: {0x41e: 7f007e80c1ffff7f 01007f80}, tiles: {M#1: BF16 shape=16x16 layout=NZ pe_mask=0001 pad=0 | -0 9e-41 -inf | snan 0xffc1 inf}}
  - name: HiF8 in ZN
    given:
      a0: 0x403
      memory: {0x402: a58080a5a5ef6f80 01a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 0 7 4 | 6 1 5
        U#1: HiF8 shape=16x32 layout=ZN pe_mask=0001 | 0 2e-7 -inf | nan 0 inf
        M#1: HiF8 shape=16x32 layout=ZN pe_mask=0001 | 5e-5 -3e-5 2 | 5e-5 5e-5 -2
    run: |
      BSTART.MGATHER.CAS HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x407: 10907ffe}, tiles: {N#1: HiF8 shape=16x32 layout=ZN pe_mask=0001 pad=0 | nan 2e-7 -inf | nan nan inf}}
  - name: HiF8 in NZ
    given:
      a0: 0x413
      memory: {0x412: a56fa580a580ef80 01a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 6 7 5 | 2 4 0
        M#1: HiF8 shape=16x32 layout=NZ pe_mask=0001 | nan 2e-7 -inf | 0 0 inf
        N#1: HiF8 shape=16x32 layout=NZ pe_mask=0001 | 5e-5 -3e-5 2 | 5e-5 5e-5 -2
    run: BSTART.MGATHER.CAS HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {memory: {0x413: 90a580a580107ffe}, tiles: {T#1: HiF8 shape=16x32 layout=NZ pe_mask=0001 pad=0 | nan 2e-7 -inf | nan nan inf}}
  - name: E4M3 in ZN
    given:
      a0: 0x409
      memory: {0x409: a50133c761a51b57 a5}
      tiles:
        T#1: E4M3 shape=16x32 layout=ZN pe_mask=0001 | -0.25 -6 0x9e | -48 1 -448
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 7 2 4 | 6 3 1
        N#1: E4M3 shape=16x32 layout=ZN pe_mask=0001 | 15 0.6875 -36 | 0x9b -3.75 0x01
    run: BSTART.MGATHER.CAS E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {memory: {0x40a: fecc3861a51ba8}, tiles: {U#1: E4M3 shape=16x32 layout=ZN pe_mask=0001 pad=0 | 15 0.6875 36 | 0x1b -3.75 0x01}}
  - name: E4M3 in NZ
    given:
      a0: 0x417
      memory: {0x416: a5a77aa53f285ba5 09a5}
      tiles:
        T#1: E4M3 shape=16x32 layout=NZ pe_mask=0001 | 0.018 320 -1.875 | 22 -0.25 0xa7
        U#1: E4M3 shape=16x32 layout=NZ pe_mask=0001 | -224 0x85 -2 | -0.1875 -15 16
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 7 1 3 | 5 4 0
    run: |
      BSTART.MGATHER.CAS E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x417: 5885a53f28a4a5f6}, tiles: {M#1: E4M3 shape=16x32 layout=NZ pe_mask=0001 pad=0 | 0.018 320 1.875 | 22 0.25 0xa7}}
  - name: E5M2 in ZN
    given:
      a0: 0x411
      memory: {0x410: a57d7c01a580a5fc ffa5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 4 2 6 | 0 7 1
        U#1: E5M2 shape=16x32 layout=ZN pe_mask=0001 | -0 2e-5 inf | snan 0x7f inf
        M#1: E5M2 shape=16x32 layout=ZN pe_mask=0001 | 0x7f 0xfe 5e-5 | -3e-5 0 -5e-5
    run: BSTART.MGATHER.CAS E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x411: 8283fea57f}, tiles: {N#1: E5M2 shape=16x32 layout=ZN pe_mask=0001 pad=0 | -0 2e-5 -inf | snan 0xff inf}}
  - name: E5M2 in NZ
    given:
      a0: 0x409
      memory: {0x409: a57c017dfcffa580 a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 7 2 4 | 3 5 1
        M#1: E5M2 shape=16x32 layout=NZ pe_mask=0001 | -0 -2e-5 inf | snan 0xff inf
        N#1: E5M2 shape=16x32 layout=NZ pe_mask=0001 | 0x7f 0xfe 5e-5 | -3e-5 0 -5e-5
    run: BSTART.MGATHER.CAS E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {memory: {0x40a: 830182fc00a57f}, tiles: {T#1: E5M2 shape=16x32 layout=NZ pe_mask=0001 pad=0 | -0 2e-5 -inf | snan 0xff inf}}
  - name: E3M2 in ZN
    given:
      a0: 0x413
      memory: {0x413: a519290fa50a2217 a5}
      tiles:
        T#1: E3M2 shape=16x32 layout=ZN pe_mask=0001 | -2 20 -5 | -0.375 -0.5 6
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 3 6 5 | 1 7 2
        N#1: E3M2 shape=16x32 layout=ZN pe_mask=0001 | 1.75 0.125 0.75 | 10 -7 -0.625
    run: |
      BSTART.MGATHER.CAS E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x414: 261630a535}, tiles: {U#1: E3M2 shape=16x32 layout=ZN pe_mask=0001 pad=0 | 1.75 -0.125 0.75 | 10 7 -0.625}}
  - name: E3M2 in NZ
    given:
      a0: 0x403
      memory: {0x402: a50c36050aa5a504 26a5}
      tiles:
        T#1: E3M2 shape=16x32 layout=NZ pe_mask=0001 | 0.75 -1 0.25 | 0.375 -6 0.3125
        U#1: E3M2 shape=16x32 layout=NZ pe_mask=0001 | -5 -3.5 -14 | 10 0.625 -12
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 3 0 6 | 7 1 2
    run: BSTART.MGATHER.CAS E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {memory: {0x404: 093a35a5a53b}, tiles: {M#1: E3M2 shape=16x32 layout=NZ pe_mask=0001 pad=0 | 0.75 1 0.25 | -0.375 -6 0.3125}}
  - name: E2M3 in ZN
    given:
      a0: 0x405
      memory: {0x404: a518a524a50f041a 39a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 5 6 0 | 7 4 2
        U#1: E2M3 shape=16x32 layout=ZN pe_mask=0001 | 0.5 -5 4 | 4.5 1.875 -0.5
        M#1: E2M3 shape=16x32 layout=ZN pe_mask=0001 | -5.5 -0.625 -0.875 | 0.75 -2 5.5
    run: BSTART.MGATHER.CAS E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x405: 27a51ba5303b}, tiles: {N#1: E2M3 shape=16x32 layout=ZN pe_mask=0001 pad=0 | 0.5 5 4 | -4.5 1.875 -0.5}}
  - name: E2M3 in NZ
    given:
      a0: 0x415
      memory: {0x414: a52a3ca5031ca50a 3ba5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 1 3 0 | 6 4 7
        M#1: E2M3 shape=16x32 layout=NZ pe_mask=0001 | 6 0.375 -1.25 | 1.25 -6 -5.5
        N#1: E2M3 shape=16x32 layout=NZ pe_mask=0001 | 0.375 -6 3.25 | -3.25 -0.375 0.5
    run: |
      BSTART.MGATHER.CAS E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x415: 153ca53c1ca53504}, tiles: {T#1: E2M3 shape=16x32 layout=NZ pe_mask=0001 pad=0 | -6 0.375 -1.25 | 1.25 6 -5.5}}
  - name: E8M0 in ZN
    given:
      a0: 0x40b
      memory: {0x40a: a5b3672bd8a5a57d 57a5}
      tiles:
        T#1: E8M0 shape=16x32 layout=ZN pe_mask=0001 | 4e-16 8 4e25 | 3e-27 3e7 2e12
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 0 6 2 | 3 1 7
        N#1: E8M0 shape=16x32 layout=ZN pe_mask=0001 | 5e15 0.25 2e13 | 2e-12 6e-8 9e-13
    run: BSTART.MGATHER.CAS E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {memory: {0x40b: 4c982bd8a5a582a8}, tiles: {U#1: E8M0 shape=16x32 layout=ZN pe_mask=0001 pad=6e-39 | 5e15 0.25 5e-26 | 6e26 6e-8 9e-13}}
  - name: E8M0 in NZ
    given:
      a0: 0x417
      memory: {0x416: a57da5f1a56a283f a8a5}
      tiles:
        T#1: E8M0 shape=16x32 layout=NZ pe_mask=0001 | 2e12 2e12 5e-7 | 2e34 9e37 5e-20
        U#1: E8M0 shape=16x32 layout=NZ pe_mask=0001 | 9e-13 3e26 4194304 | 1e-34 8 4e19
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 7 5 4 | 2 0 6
    run: BSTART.MGATHER.CAS E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {memory: {0x419: 0ea59528c057}, tiles: {M#1: E8M0 shape=16x32 layout=NZ pe_mask=0001 pad=6e-39 | 2e12 6e-27 5e-7 | 2e34 0.25 5e-20}}
  - name: S64 in ZN
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 69ed9e81b5c2e805 3484f522cf2e603f 3ae5ad6f489a90a0 5dc3594179698f68 e5d83ee208c178ce a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 99629dc2eb910848 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 56 24 0 | 8 16 32
        U#1: S64 shape=16x4 layout=ZN pe_mask=0001
         | 0x480891ebc29d6299 0x688f69794159c35d 0x85e8c2b5819eed69
         | 0x3f602ecf22f58434 0x20909a486fade53a 0xce78c108e23ed8e5
        M#1: S64 shape=16x4 layout=ZN pe_mask=0001
         | 0xb7f76e143d629d66 0x97709686bea63ca2 0xfa173d4a7e611296
         | 0xc09fd130dd0a7bcb 0x5f6f65b790521ac5 0x31873ef71dc1271a
    run: |
      BSTART.MGATHER.CAS S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect:
      memory: {0x4f0: cb7b0add30d19fc0, 0x500: a23ca6be86967097 1a27c11df73e8731, 0x520: 669d623d146ef7b7}
      tiles:
        N#1: S64 shape=16x4 layout=ZN pe_mask=0001 pad=0
         | 0x480891ebc29d6299 0x688f69794159c35d 0x05e8c2b5819eed69
         | 0x3f602ecf22f58434 0xa0909a486fade53a 0xce78c108e23ed8e5
  - name: S64 in NZ
    given:
      a0: 0x408
      memory: {0x408: a5a5a5a5a5a5a5a5 b32b6952f82a57ea a5a5a5a5a5a5a5a5 fcac463598f0f833 cbc3d266b4879a13 a0056cc8b9e1435a 61a966c937901e2c f015646a76200c56 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 24 8 40 | 48 32 56
        M#1: S64 shape=16x4 layout=NZ pe_mask=0001
         | 0x33f8f0983546acfc 0xea572af852692bb3 0xda43e1b9c86c05a0
         | 0xac1e9037c966a961 0x139a87b466d2c3cb 0x560c20766a6415f0
        N#1: S64 shape=16x4 layout=NZ pe_mask=0001
         | 0xcc070f67cab95303 0x15a8d507ad96d44c 0xa5bc1e463793fa5f
         | 0xd3e16fc83699569e 0xec65784b992d3c34 0xa9f3df89959bea0f
    run: BSTART.MGATHER.CAS S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect:
      memory: {0x410: 4cd496ad07d5a815, 0x420: 0353b9ca670f07cc 343c2d994b7865ec, 0x440: 0fea9b9589dff3a9}
      tiles:
        T#1: S64 shape=16x4 layout=NZ pe_mask=0001 pad=0
         | 0x33f8f0983546acfc 0xea572af852692bb3 0x5a43e1b9c86c05a0
         | 0x2c1e9037c966a961 0x139a87b466d2c3cb 0x560c20766a6415f0
  - name: S32 in ZN
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a59ff68f21 776d6866a5a5a5a5 251ddde2a5a5a5a5 2cb126a5936f6dbc aeeaa796a5a5a5a5}
      tiles:
        T#1: S32 shape=16x8 layout=ZN pe_mask=0001
         | 0x4392906c 0x99979288 0x1d22e2da
         | 0x5ad94ed3 0x69581551 0xde700960
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 24 4 12 | 20 28 0
        N#1: S32 shape=16x8 layout=ZN pe_mask=0001
         | 0xbc6d6f93 0x66686d77 0xe2dd1d25
         | 0x2526b12c 0x16a7eaae 0x218ff69f
    run: BSTART.MGATHER.CAS S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      memory: {0x414: 600970de88929799 a5a5a5a5dae2221d, 0x42c: 6c909243}
      tiles:
        U#1: S32 shape=16x8 layout=ZN pe_mask=0001 pad=0
         | 0xbc6d6f93 0x66686d77 0xe2dd1d25
         | 0xa526b12c 0x96a7eaae 0x218ff69f
  - name: S32 in NZ
    given:
      memory: {0x408: a5a5a5a5a5addc1c 85c4c03ca5a5a5a5 a5a5a5a5ad3df013 7130651633ad931a d1aaf370a5a5a5a5}
      tiles:
        T#1: S32 shape=16x8 layout=NZ pe_mask=0001
         | 0x9a93ad33 0x70f3aad1 0x16653071
         | 0xbcc0c485 0x13f03dad 0x1cdcada5
        U#1: S32 shape=16x8 layout=NZ pe_mask=0001
         | 0xe56c52cc 0x8f0c552e 0xe99acf8e
         | 0xc33f3b7a 0xec0fc252 0xe323525a
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 24 28 20 | 4 16 0
    run: |
      BSTART.MGATHER.CAS S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect:
      memory: {0x40c: 5a5223e3, 0x41c: 52c20fec8ecf9ae9 33ad931a2e550c8f}
      tiles:
        M#1: S32 shape=16x8 layout=NZ pe_mask=0001 pad=0
         | 0x1a93ad33 0x70f3aad1 0x16653071
         | 0x3cc0c485 0x13f03dad 0x1cdcada5
  - name: S16 in ZN
    given:
      a0: 0x43a
      memory: {0x438: a5a580baa5a5bfd8 a5a5351733adcb45 7e55a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 8 4 12 | 0 10 14
        U#1: S16 shape=16x16 layout=ZN pe_mask=0001 | -26827 22719 17867 | -17792 -21197 21886
        M#1: S16 shape=16x16 layout=ZN pe_mask=0001 | -5942 10048 -17868 | 17791 21196 -21887
    run: BSTART.MGATHER.CAS S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect: {memory: {0x43a: 7f45, 0x444: cc5234ba81aa}, tiles: {N#1: S16 shape=16x16 layout=ZN pe_mask=0001 pad=0 | 5941 -10049 17867 | -17792 -21197 21886}}
  - name: S16 in NZ
    given:
      a0: 0x40e
      memory: {0x40c: a5a56ea7a5a5628a d199a5a505d97ce2 a788a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 14 12 10 | 0 4 6
        M#1: S16 shape=16x16 layout=NZ pe_mask=0001 | -30553 25212 22789 | -22674 -30110 -26159
        N#1: S16 shape=16x16 layout=NZ pe_mask=0001 | 30552 7555 9978 | 22673 30109 26158
    run: BSTART.MGATHER.CAS S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {memory: {0x40e: 9158a5a59d752e66 a5a505d97ce25877}, tiles: {T#1: S16 shape=16x16 layout=NZ pe_mask=0001 pad=0 | -30553 -7556 -9979 | -22674 -30110 -26159}}
  - name: S8 in ZN
    given:
      a0: 0x405
      memory: {0x405: a5b438a5268bee1a a5}
      tiles:
        T#1: S8 shape=16x32 layout=ZN pe_mask=0001 | -27 75 116 | 17 -57 -39
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 7 1 5 | 6 2 4
        N#1: S8 shape=16x32 layout=ZN pe_mask=0001 | -102 52 -117 | -18 56 38
    run: |
      BSTART.MGATHER.CAS S8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x407: c7a5d97411}, tiles: {U#1: S8 shape=16x32 layout=ZN pe_mask=0001 pad=0 | 26 -76 -117 | -18 56 38}}
  - name: S8 in NZ
    given:
      a0: 0x41f
      memory: {0x41e: a5a0c4f8a586a3ec a5}
      tiles:
        T#1: S8 shape=16x32 layout=NZ pe_mask=0001 | -20 -8 -96 | 6 68 -93
        U#1: S8 shape=16x32 layout=NZ pe_mask=0001 | 19 7 95 | 121 59 92
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 6 2 0 | 4 1 5
    run: BSTART.MGATHER.CAS S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {memory: {0x41f: 5fc407a5865c13}, tiles: {M#1: S8 shape=16x32 layout=NZ pe_mask=0001 pad=0 | -20 -8 -96 | -122 -60 -93}}
  - name: U64 in ZN
    given:
      a0: 0x4c8
      memory: {0x4c8: a5a5a5a5a5a5a5a5 f1c0b532c4f94ede 586274c4aae27c5c 5ddaf7e00a806ffb a5a5a5a5a5a5a5a5 6fd073a7e4e3fae0 7c9310c207ae6824 bcb1a6fee8f2d9b2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 40 24 16 | 8 48 56
        U#1: U64 shape=16x4 layout=ZN pe_mask=0001
         | 0xe0fae3e4a773d06f 0xfb6f800ae0f7da5d 0x5c7ce2aac4746258
         | 0x5e4ef9c432b5c0f1 0xa468ae07c210937c 0xb2d9f2e8fea6b1bc
        M#1: U64 shape=16x4 layout=ZN pe_mask=0001
         | 0x1f051c1b588c2f90 0x04907ff51f0825a2 0xa3831d553b8b9da7
         | 0x21b1063bcd4a3f0e 0xdb9751f83def6c83 0x4d260d1701594e43
    run: BSTART.MGATHER.CAS U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>; BSTOP
    expect:
      memory: {0x4d8: a79d8b3b551d83a3 a225081ff57f9004, 0x4f0: 902f8c581b1c051f, 0x500: 434e5901170d264d}
      tiles:
        N#1: U64 shape=16x4 layout=ZN pe_mask=0001 pad=0
         | 0xe0fae3e4a773d06f 0xfb6f800ae0f7da5d 0x5c7ce2aac4746258
         | 0xde4ef9c432b5c0f1 0x2468ae07c210937c 0xb2d9f2e8fea6b1bc
  - name: U64 in NZ
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 5126fb4e5b455a3e a5a5a5a5a5a5a5a5 8a7815c3ecd26f04 145ae659b1c7414b a5a5a5a5a5a5a5a5 ca0bd4ac230de347 54e9270beb857056 7ed5fce6b3c7dc3a a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 40 16 24 | 0 56 48
        M#1: U64 shape=16x4 layout=NZ pe_mask=0001
         | 0x47e30d23acd40bca 0x046fd2ecc315788a 0x4b41c7b159e65a14
         | 0xbe5a455b4efb2651 0xbadcc7b3e6fcd57e 0x567085eb0b27e954
        N#1: U64 shape=16x4 layout=NZ pe_mask=0001
         | 0xb81cf2dc532bf435 0xfb902d133cea8775 0xb4be384ea619a5eb
         | 0xc1a5baa4b104d9ae 0xc523384c19032a81 0xa98f7a14f4d816ab
    run: |
      BSTART.MGATHER.CAS U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect:
      memory: {0x428: 7587ea3c132d90fb eba519a64e38beb4, 0x440: 35f42b53dcf21cb8 ab16d8f4147a8fa9}
      tiles:
        T#1: U64 shape=16x4 layout=NZ pe_mask=0001 pad=0
         | 0x47e30d23acd40bca 0x046fd2ecc315788a 0x4b41c7b159e65a14
         | 0x3e5a455b4efb2651 0x3adcc7b3e6fcd57e 0x567085eb0b27e954
  - name: U32 in ZN
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a51ed5c83e d75a950da5a5a5a5 626c1e4742c48589 96720e4fa856970d a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001
         | 0xb8e1939d 0xf26aa528 0xf268a957
         | 0xb0f18d69 0xc1372ae1 0x767a3bbd
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 16 8 28 | 24 4 20
        N#1: U32 shape=16x8 layout=ZN pe_mask=0001
         | 0xc71e6c62 0x8d955ad7 0x0d9756a8
         | 0x4f0e7296 0x3ec8d51e 0x8985c442
    run: BSTART.MGATHER.CAS U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      memory: {0x458: e12a37c1, 0x468: bd3b7a76698df1b0 57a968f2}
      tiles:
        U#1: U32 shape=16x8 layout=ZN pe_mask=0001 pad=0
         | 0x471e6c62 0x0d955ad7 0x0d9756a8
         | 0x4f0e7296 0x3ec8d51e 0x8985c442
  - name: U32 in NZ
    given:
      a0: 0x434
      memory: {0x434: a5a5a5a5a1918fec dcc7dd3518cc405f a5a5a5a5a0321548 5d8f06915daff59f a5a5a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=NZ pe_mask=0001
         | 0xc81532a0 0x91068f5d 0xdf40cc18
         | 0xec8f91a1 0x9ff5af5d 0x35ddc7dc
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001
         | 0xb7eacd5f 0x6ef970a2 0xa0bf33e7
         | 0x13706e5e 0x600a50a2 0xca223823
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 20 24 12 | 4 28 8
    run: BSTART.MGATHER.CAS U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      memory: {0x438: 5e6e7013233822ca, 0x44c: a270f96ea2500a60}
      tiles:
        M#1: U32 shape=16x8 layout=NZ pe_mask=0001 pad=0
         | 0x481532a0 0x91068f5d 0x5f40cc18
         | 0xec8f91a1 0x9ff5af5d 0x35ddc7dc
  - name: U16 in ZN
    given:
      a0: 0x402
      memory: {0x402: a5a5fedca5a51811 8b4497666521590f a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 10 12 8 | 2 14 6
        U#1: U16 shape=16x16 layout=ZN pe_mask=0001 | 26263 41317 50315 | 56574 3929 4376
        M#1: U16 shape=16x16 layout=ZN pe_mask=0001 | 39272 56986 47988 | 8961 61606 61159
    run: |
      BSTART.MGATHER.CAS U16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x404: 0123a5a5e7ee8b44 68996521a6f0}, tiles: {N#1: U16 shape=16x16 layout=ZN pe_mask=0001 pad=0 | 26263 8549 17547 | 56574 3929 4376}}
  - name: U16 in NZ
    given:
      a0: 0x412
      memory: {0x410: a5a571eda5a56690 27a7a5a556f48bc1 8d7ca5a5}
      tiles:
        U#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 14 0 12 | 10 4 6
        M#1: U16 shape=16x16 layout=NZ pe_mask=0001 | 31885 60785 16779 | 29782 36966 42791
        N#1: U16 shape=16x16 layout=NZ pe_mask=0001 | 33650 4750 15988 | 2985 28569 22744
    run: BSTART.MGATHER.CAS U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<512B>; BSTOP
    expect: {memory: {0x412: 8e12a5a5996fd858 a5a556f48bc17283}, tiles: {T#1: U16 shape=16x16 layout=NZ pe_mask=0001 pad=0 | 31885 60785 49547 | 62550 36966 42791}}
  - name: U8 in ZN
    given:
      a0: 0x407
      memory: {0x407: a5174a76a569576c a5}
      tiles:
        T#1: U8 shape=16x32 layout=ZN pe_mask=0001 | 181 150 137 | 232 168 147
        M#1: U32 shape=16x8 layout=ZN pe_mask=0001 | 2 5 3 | 1 6 7
        N#1: U8 shape=16x32 layout=ZN pe_mask=0001 | 74 233 246 | 23 87 108
    run: BSTART.MGATHER.CAS U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT M#1, N#1, mask=0001; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {memory: {0x408: e8b576a569a893}, tiles: {U#1: U8 shape=16x32 layout=ZN pe_mask=0001 pad=0 | 74 105 118 | 23 87 108}}
  - name: U8 in NZ
    given:
      a0: 0x407
      memory: {0x406: a590ce7e24562fa5}
      tiles:
        T#1: U8 shape=16x32 layout=NZ pe_mask=0001 | 36 126 78 | 86 175 144
        U#1: U8 shape=16x32 layout=NZ pe_mask=0001 | 219 129 49 | 169 208 111
        N#1: U32 shape=16x8 layout=NZ pe_mask=0001 | 3 2 1 | 4 5 0
    run: |
      BSTART.MGATHER.CAS U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT N#1, T#1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<512B>
      C.BSTART.STD FALL
      C.BSTOP
    expect: {memory: {0x407: 6fce81dba9}, tiles: {M#1: U8 shape=16x32 layout=NZ pe_mask=0001 pad=0 | 36 126 206 | 86 47 144}}
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1000
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5385c91db 691f39d8cd4c1cfc ca6ced5328e7a3cc e12fffa5a5a5a5a5 379d4612f262b9c7 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 36 16 | 8 32 | 24 4 | 20 12
        U#1: U32 shape=4x8 pe_mask=1000
         | 0xc7b962f2 0x53ed6cca
         | 0xd8391f69 0x92469d37
         | 0x25ff2fe1 0x5b915c38
         | 0xcca3e728 0xfc1c4ccd
        M#1: U32 shape=4x8 pe_mask=1000
         | 0x38469d0d 0xac129335
         | 0x27c6e096 0xedb962c8
         | 0x5a00d01e 0x246ea3c7
         | 0x335c18d7 0x03e3b332
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x474: 96e0c62732b3e303 359312acd7185c33, 0x490: 0d9d4638}
      tiles:
        N#1: U32 shape=4x8 pe_mask=1000 pad=0
         | 0xc7b962f2 0x53ed6cca
         | 0xd8391f69 0x12469d37
         | 0xa5ff2fe1 0xdb915c38
         | 0xcca3e728 0xfc1c4ccd
  - name: local, mask 0100
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5b8fe0e83 741cec88a5a5a5a5 7e37b7a66acc9264 68d0a6ad84a0faac 6ae898070e91ff32 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 32 4 | 24 16 | 12 0 | 28 20
        U#1: U32 shape=4x8 pe_mask=0100
         | 0x32ff910e 0x08ec1c74
         | 0xacfaa084 0x6492cc6a
         | 0x26b7377e 0x030efeb8
         | 0x0798e86a 0xada6d068
        M#1: U32 shape=4x8 pe_mask=0100
         | 0xcd006ef1 0x7713e38b
         | 0x53055f7b 0x9b6d3395
         | 0x5948c881 0x7cf10147
         | 0xf8671795 0x52592f97
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x41c: 95336d9b972f5952 7b5f0553951767f8 f16e00cd}
      tiles:
        N#1: U32 shape=4x8 pe_mask=0100 pad=0
         | 0x32ff910e 0x88ec1c74
         | 0xacfaa084 0x6492cc6a
         | 0xa6b7377e 0x830efeb8
         | 0x0798e86a 0xada6d068
  - name: local, mask 0010
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5386a46ff e571a77aa5a5a5a5 912b0fa65fe879c2 853722c8a57884f6 a5a5a5a59153b394 74b0c08ba5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 | 20 0 | 36 16 | 24 32 | 4 12
        U#1: U32 shape=4x8 pe_mask=0010
         | 0xc8223785 0xff466a38
         | 0x0bc0b074 0x4279e85f
         | 0x768478a5 0x94b35391
         | 0x7aa771e5 0xa60f2b91
        M#1: U32 shape=4x8 pe_mask=0010
         | 0x37ddc87a 0x00b995c7
         | 0x743f4f8b 0x3d8617a0
         | 0x097b875a 0x6b4cac6e
         | 0x85588e1a 0x59f0d46e
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x454: c795b9001a8e5885 a5a5a5a56ed4f059 5fe879c27ac8dd37, 0x474: 6eac4c6b}
      tiles:
        N#1: U32 shape=4x8 pe_mask=0010 pad=0
         | 0xc8223785 0xff466a38
         | 0x8bc0b074 0xc279e85f
         | 0xf68478a5 0x94b35391
         | 0x7aa771e5 0xa60f2b91
  - name: local, mask 0001
    given:
      a0: 0x43c
      memory: {0x440: a5a5a5a581174040 b8381836a33e1d3c dda7d0d79bb12039 6d315153328cc4b2 f978c96da5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 24 28 | 36 8 | 12 16 | 32 20
        U#1: U32 shape=4x8 pe_mask=0001
         | 0x3920b19b 0xd351316d
         | 0x6dc978f9 0x40401781
         | 0xb61838b8 0x3c1d3ea3
         | 0x32c48c32 0xd7d0a7dd
        M#1: U32 shape=4x8 pe_mask=0001
         | 0xc6df4e64 0xacaece92
         | 0x92368706 0xbfbfe87e
         | 0xc9e7c747 0xc3e2c15c
         | 0x4d3b73cd 0x282f5822
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x444: 7ee8bfbfb8381836 5cc1e2c322582f28 644edfc6, 0x460: 06873692}
      tiles:
        N#1: U32 shape=4x8 pe_mask=0001 pad=0
         | 0x3920b19b 0x5351316d
         | 0x6dc978f9 0x40401781
         | 0x361838b8 0x3c1d3ea3
         | 0xb2c48c32 0xd7d0a7dd
- rule: An index of any integer type is extended as its type says, and used at its full width
  given: {tiles: {T#1: S64 pe_mask=0001 | -8 8, U#1: FP16 pe_mask=0001 | snan, M#1: FP16 pe_mask=0001 | 0x83fe}}
  cases:
  - name: S64, the greatest indices, of U8
    given:
      a0: 0x8000000000000441
      memory: {0x43e: a5c1b2a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x7fffffffffffffff 0x7ffffffffffffffe
        U#1: U8 pe_mask=0001 | 178 193
        M#1: U8 pe_mask=0001 | 77 62
    expect: {memory: {0x43f: 3e4d}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 178 193}}
  - name: S64, the least indices, of U8
    given:
      a0: 0x800000000000043f
      memory: {0x43f: a5ba5aa5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x8000000000000001 0x8000000000000002
        U#1: U8 pe_mask=0001 | 186 90
        M#1: U8 pe_mask=0001 | 69 165
    expect: {memory: {0x440: 45a5}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 186 90}}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a55ca5, 0x417: a536a5}, tiles: {U#1: U8 pe_mask=0001 | 92 54, M#1: U8 pe_mask=0001 | 163 201}}
    expect: {memory: {0x408: a3, 0x418: c9}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 92 54}}
  - name: S64, the greatest indices, of FP16
    given:
      a0: 0x8000000000000441
      memory: {0x43c: a5a5b9b6017ca5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x7fffffffffffffff 0x7ffffffffffffffd
        U#1: FP16 pe_mask=0001 | snan -0.4202
        M#1: FP16 pe_mask=0001 | 0x83fe 10.55
    run: &run2 BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x43e: 4649fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -0.4202}}
  - name: S64, the least indices, of FP16
    given:
      a0: 0x800000000000043f
      memory: {0x43e: a5a5017cb799a5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x8000000000000001 0x8000000000000003
        U#1: FP16 pe_mask=0001 | snan 0x99b7
        M#1: FP16 pe_mask=0001 | 0x83fe 1608
    run: *run2
    expect: {memory: {0x440: fe834866}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x99b7}}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a52221a5a5}, tiles: {U#1: FP16 pe_mask=0001 | snan 0x2122, M#1: FP16 pe_mask=0001 | 0x83fe -439.25}}
    run: *run2
    expect: {memory: {0x408: fe83, 0x418: ddde}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x2122}}
  - name: S64, the greatest indices, of FP32
    given:
      a0: 0x8000000000000441
      memory: {0x438: a5a5a5a5f7f7e281 0100807fa5a5a5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x7fffffffffffffff 0x7ffffffffffffffb
        U#1: FP32 pe_mask=0001 | snan 0x81e2f7f7
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x7e1d0808
    run: &run3 BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x43c: 08081d7efeff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x81e2f7f7}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a50100807f da3427e4a5a5a5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x8000000000000001 0x8000000000000005
        U#1: FP32 pe_mask=0001 | snan 0xe42734da
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x1bd8cb25
    run: *run3
    expect: {memory: {0x440: feff7f8025cbd81b}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xe42734da}}
  - name: S64, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5391e5d0b a5a5a5a5}
      tiles:
        U#1: FP32 pe_mask=0001 | snan 0x0b5d1e39
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xf4a2e1c6
    run: *run3
    expect: {memory: {0x408: feff7f80, 0x418: c6e1a2f4}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x0b5d1e39}}
  - name: S64, the greatest indices, of U64
    given:
      a0: 0x8000000000000441
      memory: {0x430: a5a5a5a5a5a5a5a5 5b9b8dfad3c9ab64 abf5afd989cbf631 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x7fffffffffffffff 0x7ffffffffffffff7
        U#1: U64 pe_mask=0001 | 0x31f6cb89d9aff5ab 0x64abc9d3fa8d9b5b
        M#1: U64 pe_mask=0001 | 0xce09347626500a54 0x9b54362c057264a4
    run: &run4 BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x438: a46472052c36549b 540a5026763409ce}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x31f6cb89d9aff5ab 0x64abc9d3fa8d9b5b}}
  - name: S64, the least indices, of U64
    given:
      a0: 0x800000000000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 599be881d0364831 69070cedaf8c616e a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S64 pe_mask=0001 | 0x8000000000000001 0x8000000000000009
        U#1: U64 pe_mask=0001 | 0x314836d081e89b59 0x6e618cafed0c0769
        M#1: U64 pe_mask=0001 | 0xceb7c92f7e1764a6 0x919e735012f3f896
    run: *run4
    expect: {memory: {0x440: a664177e2fc9b7ce 96f8f31250739e91}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x314836d081e89b59 0x6e618cafed0c0769}}
  - name: S64, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 52d461ba3d722f9d a5a5a5a5a5a5a5a5 c5e53233894807ba a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U64 pe_mask=0001 | 0x9d2f723dba61d452 0xba0748893332e5c5
        M#1: U64 pe_mask=0001 | 0x62d08dc2459e2bad 0x45f8b776cccd1a3a
    run: *run4
    expect: {memory: {0x408: ad2b9e45c28dd062, 0x418: 3a1acdcc76b7f845}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x9d2f723dba61d452 0xba0748893332e5c5}}
  - name: S32, the greatest indices, of U8
    given:
      a0: 0xffffffff80000441
      memory: {0x43e: a51b63a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x7fffffff 0x7ffffffe
        U#1: U8 pe_mask=0001 | 99 27
        M#1: U8 pe_mask=0001 | 156 228
    expect: {memory: {0x43f: e49c}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 99 27}}
  - name: S32, the least indices, of U8
    given:
      a0: 0x8000043f
      memory: {0x43f: a5c10da5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x80000001 0x80000002
        U#1: U8 pe_mask=0001 | 193 13
        M#1: U8 pe_mask=0001 | 62 242
    expect: {memory: {0x440: 3ef2}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 193 13}}
  - name: S32, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5c6a5, 0x417: a5cca5}, tiles: {T#1: S32 pe_mask=0001 | -8 8, U#1: U8 pe_mask=0001 | 198 204, M#1: U8 pe_mask=0001 | 57 51}}
    expect: {memory: {0x408: 39, 0x418: 33}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 198 204}}
  - name: S32, the greatest indices, of FP16
    given:
      a0: 0xffffffff80000441
      memory: {0x43c: a5a51ae2017ca5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x7fffffff 0x7ffffffd
        U#1: FP16 pe_mask=0001 | snan -781
        M#1: FP16 pe_mask=0001 | 0x83fe 0x1de5
    run: *run2
    expect: {memory: {0x43e: e51dfe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -781}}
  - name: S32, the least indices, of FP16
    given:
      a0: 0x8000043f
      memory: {0x43e: a5a5017c0ee3a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x80000001 0x80000003
        U#1: FP16 pe_mask=0001 | snan -903
        M#1: FP16 pe_mask=0001 | 0x83fe 0x1cf1
    run: *run2
    expect: {memory: {0x440: fe83f11c}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -903}}
  - name: S32, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a57d6fa5a5}
      tiles:
        T#1: S32 pe_mask=0001 | -8 8
        U#1: FP16 pe_mask=0001 | snan 7668
        M#1: FP16 pe_mask=0001 | 0x83fe 0x9082
    run: *run2
    expect: {memory: {0x408: fe83, 0x418: 8290}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 7668}}
  - name: S32, the greatest indices, of FP32
    given:
      a0: 0xffffffff80000441
      memory: {0x438: a5a5a5a54391049e 0100807fa5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x7fffffff 0x7ffffffb
        U#1: FP32 pe_mask=0001 | snan 0x9e049143
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x61fb6ebc
    run: *run3
    expect: {memory: {0x43c: bc6efb61feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x9e049143}}
  - name: S32, the least indices, of FP32
    given:
      a0: 0x8000043f
      memory: {0x43c: a5a5a5a50100807f a274bf0ca5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x80000001 0x80000005
        U#1: FP32 pe_mask=0001 | snan 0x0cbf74a2
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xf3408b5d
    run: *run3
    expect: {memory: {0x440: feff7f805d8b40f3}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x0cbf74a2}}
  - name: S32, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a50c034653 a5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | -8 8
        U#1: FP32 pe_mask=0001 | snan 0x5346030c
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xacb9fcf3
    run: *run3
    expect: {memory: {0x408: feff7f80, 0x418: f3fcb9ac}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x5346030c}}
  - name: S32, the greatest indices, of U64
    given:
      a0: 0xffffffff80000441
      memory: {0x430: a5a5a5a5a5a5a5a5 390ba04008e39eb0 2c836c37c39009ab a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x7fffffff 0x7ffffff7
        U#1: U64 pe_mask=0001 | 0xab0990c3376c832c 0xb09ee30840a00b39
        M#1: U64 pe_mask=0001 | 0x54f66f3cc8937cd3 0x4f611cf7bf5ff4c6
    run: *run4
    expect: {memory: {0x438: c6f45fbff71c614f d37c93c83c6ff654}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xab0990c3376c832c 0xb09ee30840a00b39}}
  - name: S32, the least indices, of U64
    given:
      a0: 0x8000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 55c0ff84392bf5cd 6621095893ccd05b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 0x80000001 0x80000009
        U#1: U64 pe_mask=0001 | 0xcdf52b3984ffc055 0x5bd0cc9358092166
        M#1: U64 pe_mask=0001 | 0x320ad4c67b003faa 0xa42f336ca7f6de99
    run: *run4
    expect: {memory: {0x440: aa3f007bc6d40a32 99def6a76c332fa4}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xcdf52b3984ffc055 0x5bd0cc9358092166}}
  - name: S32, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 740913fe47ab4d3e a5a5a5a5a5a5a5a5 4e4893722dc1fd5b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | -8 8
        U#1: U64 pe_mask=0001 | 0x3e4dab47fe130974 0x5bfdc12d7293484e
        M#1: U64 pe_mask=0001 | 0xc1b254b801ecf68b 0xa4023ed28d6cb7b1
    run: *run4
    expect: {memory: {0x408: 8bf6ec01b854b2c1, 0x418: b1b76c8dd23e02a4}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x3e4dab47fe130974 0x5bfdc12d7293484e}}
  - name: S16, the greatest indices, of U8
    given: {a0: 0xffffffffffff8441, memory: {0x43e: a50b27a5}, tiles: {T#1: S16 pe_mask=0001 | 32767 32766, U#1: U8 pe_mask=0001 | 39 11, M#1: U8 pe_mask=0001 | 216 244}}
    expect: {memory: {0x43f: f4d8}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 39 11}}
  - name: S16, the least indices, of U8
    given: {a0: 0x843f, memory: {0x43f: a5570ea5}, tiles: {T#1: S16 pe_mask=0001 | -32767 -32766, U#1: U8 pe_mask=0001 | 87 14, M#1: U8 pe_mask=0001 | 168 241}}
    expect: {memory: {0x440: a8f1}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 87 14}}
  - name: S16, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a518a5, 0x417: a540a5}, tiles: {T#1: S16 pe_mask=0001 | -8 8, U#1: U8 pe_mask=0001 | 24 64, M#1: U8 pe_mask=0001 | 231 191}}
    expect: {memory: {0x408: e7, 0x418: bf}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 24 64}}
  - name: S16, the greatest indices, of FP16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43c: a5a5f47f017ca5a5}
      tiles:
        T#1: S16 pe_mask=0001 | 32767 32765
        U#1: FP16 pe_mask=0001 | snan 0x7ff4
        M#1: FP16 pe_mask=0001 | 0x83fe -6.6e-7
    run: *run2
    expect: {memory: {0x43e: 0b80fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x7ff4}}
  - name: S16, the least indices, of FP16
    given:
      a0: 0x843f
      memory: {0x43e: a5a5017c936da5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -32767 -32765
        U#1: FP16 pe_mask=0001 | snan 5708
        M#1: FP16 pe_mask=0001 | 0x83fe 0x926c
    run: *run2
    expect: {memory: {0x440: fe836c92}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 5708}}
  - name: S16, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a52302a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -8 8
        U#1: FP16 pe_mask=0001 | snan 3.26e-5
        M#1: FP16 pe_mask=0001 | 0x83fe 0xfddc
    run: *run2
    expect: {memory: {0x408: fe83, 0x418: dcfd}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 3.26e-5}}
  - name: S16, the greatest indices, of FP32
    given:
      a0: 0xffffffffffff8441
      memory: {0x438: a5a5a5a5d2cc1408 0100807fa5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | 32767 32763
        U#1: FP32 pe_mask=0001 | snan 0x0814ccd2
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xf7eb332d
    run: *run3
    expect: {memory: {0x43c: 2d33ebf7feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x0814ccd2}}
  - name: S16, the least indices, of FP32
    given:
      a0: 0x843f
      memory: {0x43c: a5a5a5a50100807f f3cf241ba5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -32767 -32763
        U#1: FP32 pe_mask=0001 | snan 0x1b24cff3
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xe4db300c
    run: *run3
    expect: {memory: {0x440: feff7f800c30dbe4}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x1b24cff3}}
  - name: S16, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a59e797bb0 a5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -8 8
        U#1: FP32 pe_mask=0001 | snan 0xb07b799e
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x4f848661
    run: *run3
    expect: {memory: {0x408: feff7f80, 0x418: 6186844f}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xb07b799e}}
  - name: S16, the greatest indices, of U64
    given:
      a0: 0xffffffffffff8441
      memory: {0x430: a5a5a5a5a5a5a5a5 476de34a1d657ced ca70b1deb10837de a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | 32767 32759
        U#1: U64 pe_mask=0001 | 0xde3708b1deb170ca 0xed7c651d4ae36d47
        M#1: U64 pe_mask=0001 | 0x21c8f74e214e8f35 0x12839ae2b51c92b8
    run: *run4
    expect: {memory: {0x438: b8921cb5e29a8312 358f4e214ef7c821}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xde3708b1deb170ca 0xed7c651d4ae36d47}}
  - name: S16, the least indices, of U64
    given:
      a0: 0x843f
      memory: {0x438: a5a5a5a5a5a5a5a5 be415cd77a993a96 ce3d2259b1a9c588 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -32767 -32759
        U#1: U64 pe_mask=0001 | 0x963a997ad75c41be 0x88c5a9b159223dce
        M#1: U64 pe_mask=0001 | 0x69c5668528a3be41 0x773a564ea6ddc231
    run: *run4
    expect: {memory: {0x440: 41bea3288566c569 31c2dda64e563a77}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x963a997ad75c41be 0x88c5a9b159223dce}}
  - name: S16, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 8675f50cffc43bb5 a5a5a5a5a5a5a5a5 9c8f53c9ab64a9d5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S16 pe_mask=0001 | -8 8
        U#1: U64 pe_mask=0001 | 0xb53bc4ff0cf57586 0xd5a964abc9538f9c
        M#1: U64 pe_mask=0001 | 0x4ac43b00f30a8a79 0x2a569b5436ac7063
    run: *run4
    expect: {memory: {0x408: 798a0af3003bc44a, 0x418: 6370ac36549b562a}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xb53bc4ff0cf57586 0xd5a964abc9538f9c}}
  - name: S8, the greatest indices, of U8
    given: {a0: 0x3c1, memory: {0x43e: a52dbfa5}, tiles: {T#1: S8 pe_mask=0001 | 127 126, U#1: U8 pe_mask=0001 | 191 45, M#1: U8 pe_mask=0001 | 64 210}}
    expect: {memory: {0x43f: d240}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 191 45}}
  - name: S8, the least indices, of U8
    given: {a0: 0x4bf, memory: {0x43f: a585d9a5}, tiles: {T#1: S8 pe_mask=0001 | -127 -126, U#1: U8 pe_mask=0001 | 133 217, M#1: U8 pe_mask=0001 | 122 38}}
    expect: {memory: {0x440: 7a26}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 133 217}}
  - name: S8, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a50da5, 0x417: a5e6a5}, tiles: {T#1: S8 pe_mask=0001 | -8 8, U#1: U8 pe_mask=0001 | 13 230, M#1: U8 pe_mask=0001 | 242 25}}
    expect: {memory: {0x408: f2, 0x418: 19}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 13 230}}
  - name: S8, the greatest indices, of FP16
    given:
      a0: 0x3c1
      memory: {0x43c: a5a53890017ca5a5}
      tiles:
        T#1: S8 pe_mask=0001 | 127 125
        U#1: FP16 pe_mask=0001 | snan 0x9038
        M#1: FP16 pe_mask=0001 | 0x83fe 7964
    run: *run2
    expect: {memory: {0x43e: c76ffe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x9038}}
  - name: S8, the least indices, of FP16
    given:
      a0: 0x4bf
      memory: {0x43e: a5a5017ced78a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -127 -125
        U#1: FP16 pe_mask=0001 | snan 40352
        M#1: FP16 pe_mask=0001 | 0x83fe 0x8712
    run: *run2
    expect: {memory: {0x440: fe831287}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 40352}}
  - name: S8, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5017ca5a5, 0x416: a5a501b4a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -8 8
        U#1: FP16 pe_mask=0001 | snan -0.2502
        M#1: FP16 pe_mask=0001 | 0x83fe 15.984
    run: *run2
    expect: {memory: {0x408: fe83, 0x418: fe4b}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -0.2502}}
  - name: S8, the greatest indices, of FP32
    given:
      a0: 0x3c1
      memory: {0x438: a5a5a5a56e06914d 0100807fa5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | 127 123
        U#1: FP32 pe_mask=0001 | snan 0x4d91066e
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xb26ef991
    run: *run3
    expect: {memory: {0x43c: 91f96eb2feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x4d91066e}}
  - name: S8, the least indices, of FP32
    given:
      a0: 0x4bf
      memory: {0x43c: a5a5a5a50100807f 12d53d3da5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -127 -123
        U#1: FP32 pe_mask=0001 | snan 0x3d3dd512
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xc2c22aed
    run: *run3
    expect: {memory: {0x440: feff7f80ed2ac2c2}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x3d3dd512}}
  - name: S8, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a53d7939b2 a5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -8 8
        U#1: FP32 pe_mask=0001 | snan 0xb239793d
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x4dc686c2
    run: *run3
    expect: {memory: {0x408: feff7f80, 0x418: c286c64d}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xb239793d}}
  - name: S8, the greatest indices, of U64
    given:
      a0: 0x3c1
      memory: {0x430: a5a5a5a5a5a5a5a5 cfc34cc85925d77c 2110967414ea798a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | 127 119
        U#1: U64 pe_mask=0001 | 0x8a79ea1474961021 0x7cd72559c84cc3cf
        M#1: U64 pe_mask=0001 | 0x758615eb8b69efde 0x8328daa637b33c30
    run: *run4
    expect: {memory: {0x438: 303cb337a6da2883 deef698beb158675}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x8a79ea1474961021 0x7cd72559c84cc3cf}}
  - name: S8, the least indices, of U64
    given:
      a0: 0x4bf
      memory: {0x438: a5a5a5a5a5a5a5a5 0b779d4e0f17a14b 68478fa6ae699037 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -127 -119
        U#1: U64 pe_mask=0001 | 0x4ba1170f4e9d770b 0x379069aea68f4768
        M#1: U64 pe_mask=0001 | 0xb45ee8f0b16288f4 0xc86f96515970b897
    run: *run4
    expect: {memory: {0x440: f48862b1f0e85eb4 97b8705951966fc8}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x4ba1170f4e9d770b 0x379069aea68f4768}}
  - name: S8, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 263fb8ff3a4d2bae a5a5a5a5a5a5a5a5 6d83ebd910d2c358 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S8 pe_mask=0001 | -8 8
        U#1: U64 pe_mask=0001 | 0xae2b4d3affb83f26 0x58c3d210d9eb836d
        M#1: U64 pe_mask=0001 | 0x51d4b2c50047c0d9 0xa73c2def26147c92
    run: *run4
    expect: {memory: {0x408: d9c04700c5b2d451, 0x418: 927c1426ef2d3ca7}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xae2b4d3affb83f26 0x58c3d210d9eb836d}}
  - name: S4X2, the greatest indices, of U8
    given: {a0: 0x439, memory: {0x43f: a564a5}, tiles: {T#1: S4X2 pe_mask=0001 | 7, U#1: U8 pe_mask=0001 | 100, M#1: U8 pe_mask=0001 | 155}}
    run: &run5 BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x440: 9b}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 100}}
  - name: S4X2, the least indices, of U8
    given: {a0: 0x447, memory: {0x43f: a5efa5}, tiles: {T#1: S4X2 pe_mask=0001 | -7, U#1: U8 pe_mask=0001 | 239, M#1: U8 pe_mask=0001 | 16}}
    run: *run5
    expect: {memory: {0x440: 10}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 239}}
  - name: S4X2, the greatest indices, of FP16
    given: {a0: 0x439, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 pe_mask=0001 | 7}}
    run: &run6 BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  - name: S4X2, the least indices, of FP16
    given: {a0: 0x447, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 pe_mask=0001 | -7}}
    run: *run6
  - name: S4X2, the greatest indices, of FP32
    given: {a0: 0x439, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 pe_mask=0001 | 7, U#1: FP32 pe_mask=0001 | snan, M#1: FP32 pe_mask=0001 | 0x807ffffe}}
    run: &run7 BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x440: feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan}}
  - name: S4X2, the least indices, of FP32
    given:
      a0: 0x447
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: S4X2 pe_mask=0001 | -7
        U#1: FP32 pe_mask=0001 | snan
        M#1: FP32 pe_mask=0001 | 0x807ffffe
    run: *run7
    expect: {memory: {0x440: feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan}}
  - name: S4X2, the greatest indices, of U64
    given:
      a0: 0x439
      memory: {0x438: a5a5a5a5a5a5a5a5 203b4c76df023b9c a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S4X2 pe_mask=0001 | 7
        U#1: U64 pe_mask=0001 | 0x9c3b02df764c3b20
        M#1: U64 pe_mask=0001 | 0x63c4fd2089b3c4df
    run: &run8 BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x440: dfc4b38920fdc463}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x9c3b02df764c3b20}}
  - name: S4X2, the least indices, of U64
    given:
      a0: 0x447
      memory: {0x438: a5a5a5a5a5a5a5a5 e106484c1065558b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S4X2 pe_mask=0001 | -7
        U#1: U64 pe_mask=0001 | 0x8b5565104c4806e1
        M#1: U64 pe_mask=0001 | 0x74aa9aefb3b7f91e
    run: *run8
    expect: {memory: {0x440: 1ef9b7b3ef9aaa74}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x8b5565104c4806e1}}
  - name: U64, the greatest indices, of U8
    given:
      a0: 0x441
      memory: {0x43e: a5d094a5}
      tiles:
        T#1: U64 pe_mask=0001 | 0xffffffffffffffff 0xfffffffffffffffe
        U#1: U8 pe_mask=0001 | 148 208
        M#1: U8 pe_mask=0001 | 107 47
    expect: {memory: {0x43f: 2f6b}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 148 208}}
  - name: U64, the least indices, of U8
    given: {memory: {0x43f: a58fb9a5}, tiles: {T#1: U64 pe_mask=0001 | 1 2, U#1: U8 pe_mask=0001 | 143 185, M#1: U8 pe_mask=0001 | 112 70}}
    expect: {memory: {0x440: 7046}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 143 185}}
  - name: U64, the greatest indices, of FP16
    given:
      a0: 0x441
      memory: {0x43c: a5a5427e017ca5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 0xffffffffffffffff 0xfffffffffffffffd
        U#1: FP16 pe_mask=0001 | snan 0x7e42
        M#1: FP16 pe_mask=0001 | 0x83fe 0x81bd
    run: *run2
    expect: {memory: {0x43e: bd81fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x7e42}}
  - name: U64, the least indices, of FP16
    given: {memory: {0x43e: a5a5017c30cfa5a5}, tiles: {T#1: U64 pe_mask=0001 | 1 3, U#1: FP16 pe_mask=0001 | snan -28.75, M#1: FP16 pe_mask=0001 | 0x83fe 0.1503}}
    run: *run2
    expect: {memory: {0x440: fe83cf30}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -28.75}}
  - name: U64, the greatest indices, of FP32
    given:
      a0: 0x441
      memory: {0x438: a5a5a5a51d49eb58 0100807fa5a5a5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 0xffffffffffffffff 0xfffffffffffffffb
        U#1: FP32 pe_mask=0001 | snan 0x58eb491d
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xa714b6e2
    run: *run3
    expect: {memory: {0x43c: e2b614a7feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x58eb491d}}
  - name: U64, the least indices, of FP32
    given:
      memory: {0x43c: a5a5a5a50100807f c1716ecba5a5a5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 1 5
        U#1: FP32 pe_mask=0001 | snan 0xcb6e71c1
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x34918e3e
    run: *run3
    expect: {memory: {0x440: feff7f803e8e9134}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xcb6e71c1}}
  - name: U64, the greatest indices, of U64
    given:
      a0: 0x441
      memory: {0x430: a5a5a5a5a5a5a5a5 8797ddbe8b8f0ffd c352263de3a2abbd a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 0xffffffffffffffff 0xfffffffffffffff7
        U#1: U64 pe_mask=0001 | 0xbdaba2e33d2652c3 0xfd0f8f8bbedd9787
        M#1: U64 pe_mask=0001 | 0x42545d1cc2d9ad3c 0x02f0707441226878
    run: *run4
    expect: {memory: {0x438: 786822417470f002 3cadd9c21c5d5442}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xbdaba2e33d2652c3 0xfd0f8f8bbedd9787}}
  - name: U64, the least indices, of U64
    given:
      memory: {0x438: a5a5a5a5a5a5a5a5 a20786205dd9b3cc d688af772936acb2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 1 9
        U#1: U64 pe_mask=0001 | 0xccb3d95d208607a2 0xb2ac362977af88d6
        M#1: U64 pe_mask=0001 | 0x334c26a2df79f85d 0x4d53c9d688507729
    run: *run4
    expect: {memory: {0x440: 5df879dfa2264c33 29775088d6c9534d}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xccb3d95d208607a2 0xb2ac362977af88d6}}
  - name: U32, the greatest indices, of U8
    given:
      a0: 0xffffffff00000441
      memory: {0x43e: a526ffa5}
      tiles:
        T#1: U32 pe_mask=0001 | 0xffffffff 0xfffffffe
        U#1: U8 pe_mask=0001 | 255 38
        M#1: U8 pe_mask=0001 | 0 217
    expect: {memory: {0x43f: d900}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 255 38}}
  - name: U32, the least indices, of U8
    given: {memory: {0x43f: a57587a5}, tiles: {T#1: U32 pe_mask=0001 | 1 2, U#1: U8 pe_mask=0001 | 117 135, M#1: U8 pe_mask=0001 | 138 120}}
    expect: {memory: {0x440: 8a78}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 117 135}}
  - name: U32, the greatest indices, of FP16
    given:
      a0: 0xffffffff00000441
      memory: {0x43c: a5a54070017ca5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0xffffffff 0xfffffffd
        U#1: FP16 pe_mask=0001 | snan 8704
        M#1: FP16 pe_mask=0001 | 0x83fe 0x8fbf
    run: *run2
    expect: {memory: {0x43e: bf8ffe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 8704}}
  - name: U32, the least indices, of FP16
    given: {memory: {0x43e: a5a5017c89b8a5a5}, tiles: {T#1: U32 pe_mask=0001 | 1 3, U#1: FP16 pe_mask=0001 | snan -0.567, M#1: FP16 pe_mask=0001 | 0x83fe 7.46}}
    run: *run2
    expect: {memory: {0x440: fe837647}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan -0.567}}
  - name: U32, the greatest indices, of FP32
    given:
      a0: 0xffffffff00000441
      memory: {0x438: a5a5a5a5b7b9f809 0100807fa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0xffffffff 0xfffffffb
        U#1: FP32 pe_mask=0001 | snan 0x09f8b9b7
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xf6074648
    run: *run3
    expect: {memory: {0x43c: 484607f6feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x09f8b9b7}}
  - name: U32, the least indices, of FP32
    given:
      memory: {0x43c: a5a5a5a50100807f 8bb61dbea5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 1 5
        U#1: FP32 pe_mask=0001 | snan 0xbe1db68b
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x41e24974
    run: *run3
    expect: {memory: {0x440: feff7f807449e241}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xbe1db68b}}
  - name: U32, the greatest indices, of U64
    given:
      a0: 0xffffffff00000441
      memory: {0x430: a5a5a5a5a5a5a5a5 5d8b62fa6714936d b2e53642f53352b3 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0xffffffff 0xfffffff7
        U#1: U64 pe_mask=0001 | 0xb35233f54236e5b2 0x6d931467fa628b5d
        M#1: U64 pe_mask=0001 | 0x4cadcc0abdc91a4d 0x926ceb98059d74a2
    run: *run4
    expect: {memory: {0x438: a2749d0598eb6c92 4d1ac9bd0accad4c}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xb35233f54236e5b2 0x6d931467fa628b5d}}
  - name: U32, the least indices, of U64
    given:
      memory: {0x438: a5a5a5a5a5a5a5a5 20cf3f31bead0136 76edc77987c26872 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 1 9
        U#1: U64 pe_mask=0001 | 0x3601adbe313fcf20 0x7268c28779c7ed76
        M#1: U64 pe_mask=0001 | 0xc9fe5241cec030df 0x8d973d7886381289
    run: *run4
    expect: {memory: {0x440: df30c0ce4152fec9 89123886783d978d}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x3601adbe313fcf20 0x7268c28779c7ed76}}
  - name: U16, the greatest indices, of U8
    given:
      a0: 0xffffffffffff0441
      memory: {0x43e: a58084a5}
      tiles:
        T#1: U16 pe_mask=0001 | 65535 65534
        U#1: U8 pe_mask=0001 | 132 128
        M#1: U8 pe_mask=0001 | 123 127
    expect: {memory: {0x43f: 7f7b}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 132 128}}
  - name: U16, the least indices, of U8
    given: {memory: {0x43f: a551eca5}, tiles: {T#1: U16 pe_mask=0001 | 1 2, U#1: U8 pe_mask=0001 | 81 236, M#1: U8 pe_mask=0001 | 174 19}}
    expect: {memory: {0x440: ae13}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 81 236}}
  - name: U16, the greatest indices, of FP16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43c: a5a57772017ca5a5}
      tiles:
        T#1: U16 pe_mask=0001 | 65535 65533
        U#1: FP16 pe_mask=0001 | snan 13240
        M#1: FP16 pe_mask=0001 | 0x83fe 0x8d88
    run: *run2
    expect: {memory: {0x43e: 888dfe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 13240}}
  - name: U16, the least indices, of FP16
    given: {memory: {0x43e: a5a5017ccc32a5a5}, tiles: {T#1: U16 pe_mask=0001 | 1 3, U#1: FP16 pe_mask=0001 | snan 0.2124, M#1: FP16 pe_mask=0001 | 0x83fe -20.8}}
    run: *run2
    expect: {memory: {0x440: fe8333cd}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0.2124}}
  - name: U16, the greatest indices, of FP32
    given:
      a0: 0xffffffffffff0441
      memory: {0x438: a5a5a5a51ae118b8 0100807fa5a5a5a5}
      tiles:
        T#1: U16 pe_mask=0001 | 65535 65531
        U#1: FP32 pe_mask=0001 | snan 0xb818e11a
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x47e71ee5
    run: *run3
    expect: {memory: {0x43c: e51ee747feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xb818e11a}}
  - name: U16, the least indices, of FP32
    given:
      memory: {0x43c: a5a5a5a50100807f a348790ea5a5a5a5}
      tiles:
        T#1: U16 pe_mask=0001 | 1 5
        U#1: FP32 pe_mask=0001 | snan 0x0e7948a3
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xf186b75c
    run: *run3
    expect: {memory: {0x440: feff7f805cb786f1}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0x0e7948a3}}
  - name: U16, the greatest indices, of U64
    given:
      a0: 0xffffffffffff0441
      memory: {0x430: a5a5a5a5a5a5a5a5 b9a5fef362f181ec 49a01e91df9c7d21 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U16 pe_mask=0001 | 65535 65527
        U#1: U64 pe_mask=0001 | 0x217d9cdf911ea049 0xec81f162f3fea5b9
        M#1: U64 pe_mask=0001 | 0xde8263206ee15fb6 0x137e0e9d0c015a46
    run: *run4
    expect: {memory: {0x438: 465a010c9d0e7e13 b65fe16e206382de}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x217d9cdf911ea049 0xec81f162f3fea5b9}}
  - name: U16, the least indices, of U64
    given:
      memory: {0x438: a5a5a5a5a5a5a5a5 f838ee7aa03a6723 cdbde0e266acddd9 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U16 pe_mask=0001 | 1 9
        U#1: U64 pe_mask=0001 | 0x23673aa07aee38f8 0xd9ddac66e2e0bdcd
        M#1: U64 pe_mask=0001 | 0xdc98c55f8511c707 0x262253991d1f4232
    run: *run4
    expect: {memory: {0x440: 07c711855fc598dc 32421f1d99532226}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x23673aa07aee38f8 0xd9ddac66e2e0bdcd}}
  - name: U8, the greatest indices, of U8
    given: {a0: 0x341, memory: {0x43e: a5cf69a5}, tiles: {T#1: U8 pe_mask=0001 | 255 254, U#1: U8 pe_mask=0001 | 105 207, M#1: U8 pe_mask=0001 | 150 48}}
    expect: {memory: {0x43f: 3096}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 105 207}}
  - name: U8, the least indices, of U8
    given: {memory: {0x43f: a58348a5}, tiles: {T#1: U8 pe_mask=0001 | 1 2, U#1: U8 pe_mask=0001 | 131 72, M#1: U8 pe_mask=0001 | 124 183}}
    expect: {memory: {0x440: 7cb7}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 131 72}}
  - name: U8, the greatest indices, of FP16
    given:
      a0: 0x341
      memory: {0x43c: a5a50b7f017ca5a5}
      tiles:
        T#1: U8 pe_mask=0001 | 255 253
        U#1: FP16 pe_mask=0001 | snan 0x7f0b
        M#1: FP16 pe_mask=0001 | 0x83fe 0x80f4
    run: *run2
    expect: {memory: {0x43e: f480fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0x7f0b}}
  - name: U8, the least indices, of FP16
    given: {memory: {0x43e: a5a5017c316fa5a5}, tiles: {T#1: U8 pe_mask=0001 | 1 3, U#1: FP16 pe_mask=0001 | snan 7364, M#1: FP16 pe_mask=0001 | 0x83fe 0x90ce}}
    run: *run2
    expect: {memory: {0x440: fe83ce90}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 7364}}
  - name: U8, the greatest indices, of FP32
    given:
      a0: 0x341
      memory: {0x438: a5a5a5a5d7b201ac 0100807fa5a5a5a5}
      tiles:
        T#1: U8 pe_mask=0001 | 255 251
        U#1: FP32 pe_mask=0001 | snan 0xac01b2d7
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x53fe4d28
    run: *run3
    expect: {memory: {0x43c: 284dfe53feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xac01b2d7}}
  - name: U8, the least indices, of FP32
    given:
      memory: {0x43c: a5a5a5a50100807f 6795cfe6a5a5a5a5}
      tiles:
        T#1: U8 pe_mask=0001 | 1 5
        U#1: FP32 pe_mask=0001 | snan 0xe6cf9567
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x19306a98
    run: *run3
    expect: {memory: {0x440: feff7f80986a3019}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xe6cf9567}}
  - name: U8, the greatest indices, of U64
    given:
      a0: 0x341
      memory: {0x430: a5a5a5a5a5a5a5a5 0526aa159a586f74 b8268783c860ba8c a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U8 pe_mask=0001 | 255 247
        U#1: U64 pe_mask=0001 | 0x8cba60c8838726b8 0x746f589a15aa2605
        M#1: U64 pe_mask=0001 | 0x73459f377c78d947 0x8b90a765ea55d9fa
    run: *run4
    expect: {memory: {0x438: fad955ea65a7908b 47d9787c379f4573}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x8cba60c8838726b8 0x746f589a15aa2605}}
  - name: U8, the least indices, of U64
    given:
      memory: {0x438: a5a5a5a5a5a5a5a5 cd8658fb4f5597a9 f1f7726750524d60 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U8 pe_mask=0001 | 1 9
        U#1: U64 pe_mask=0001 | 0xa997554ffb5886cd 0x604d52506772f7f1
        M#1: U64 pe_mask=0001 | 0x5668aab004a77932 0x9fb2adaf988d080e
    run: *run4
    expect: {memory: {0x440: 3279a704b0aa6856 0e088d98afadb29f}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0xa997554ffb5886cd 0x604d52506772f7f1}}
  - name: U4X2, the greatest indices, of U8
    given: {a0: 0x431, memory: {0x43f: a522a5}, tiles: {T#1: U4X2 pe_mask=0001 | 15, U#1: U8 pe_mask=0001 | 34, M#1: U8 pe_mask=0001 | 221}}
    run: *run5
    expect: {memory: {0x440: dd}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 34}}
  - name: U4X2, the least indices, of U8
    given: {memory: {0x43f: a540a5}, tiles: {T#1: U4X2 pe_mask=0001 | 1, U#1: U8 pe_mask=0001 | 64, M#1: U8 pe_mask=0001 | 191}}
    run: *run5
    expect: {memory: {0x440: bf}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 64}}
  - name: U4X2, the greatest indices, of FP16
    given: {a0: 0x431, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 pe_mask=0001 | 15}}
    run: *run6
  - name: U4X2, the least indices, of FP16
    given: {memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 pe_mask=0001 | 1}}
    run: *run6
  - name: U4X2, the greatest indices, of FP32
    given:
      a0: 0x431
      memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1: U4X2 pe_mask=0001 | 15
        U#1: FP32 pe_mask=0001 | snan
        M#1: FP32 pe_mask=0001 | 0x807ffffe
    run: *run7
    expect: {memory: {0x440: feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan}}
  - name: U4X2, the least indices, of FP32
    given: {memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 pe_mask=0001 | 1, U#1: FP32 pe_mask=0001 | snan, M#1: FP32 pe_mask=0001 | 0x807ffffe}}
    run: *run7
    expect: {memory: {0x440: feff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan}}
  - name: U4X2, the greatest indices, of U64
    given:
      a0: 0x431
      memory: {0x438: a5a5a5a5a5a5a5a5 26c82aa0c3ea2486 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U4X2 pe_mask=0001 | 15
        U#1: U64 pe_mask=0001 | 0x8624eac3a02ac826
        M#1: U64 pe_mask=0001 | 0x79db153c5fd537d9
    run: *run8
    expect: {memory: {0x440: d937d55f3c15db79}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x8624eac3a02ac826}}
  - name: U4X2, the least indices, of U64
    given:
      memory: {0x438: a5a5a5a5a5a5a5a5 09869b24c971d603 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U4X2 pe_mask=0001 | 1
        U#1: U64 pe_mask=0001 | 0x03d671c9249b8609
        M#1: U64 pe_mask=0001 | 0xfc298e36db6479f6
    run: *run8
    expect: {memory: {0x440: f67964db368e29fc}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 0x03d671c9249b8609}}
  - name: S4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x409: a59ca50000a5a9a5 2ea5000000a5f4a5}
      tiles:
        T#1: S4X2 shape=16x16 pe_mask=0001 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _
        U#1: U8 pe_mask=0001 | 46 156 244 169
        M#1: U8 pe_mask=0001 | 209 99 11 86
    run: &run9 BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x40a: 63a50000a556a5d1 a5000000a50b}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 46 156 244 169}}
  - name: U4X2, four lanes in two bytes
    given:
      a0: 0x410
      memory: {0x411: a5caa50000a5e6a5 b6a5000000a519a5}
      tiles:
        T#1: U4X2 shape=16x16 pe_mask=0001 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _
        U#1: U8 pe_mask=0001 | 182 202 25 230
        M#1: U8 pe_mask=0001 | 73 53 230 25
    run: *run9
    expect: {memory: {0x412: 35a50000a519a549 a5000000a5e6}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 182 202 25 230}}
  - name: U64, an address above 32 bits
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      a0: 0x400
      memory: {0x3fe: a5a5797aa5a5}
      tiles:
        T#1: U64 pe_mask=0001 | 0 0x0000000100000002
        U#1: U16 pe_mask=0001 | 31353 26076
        M#1: U16 pe_mask=0001 | 34182 39459
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {fault: DataPage, address: 0x100000402}
