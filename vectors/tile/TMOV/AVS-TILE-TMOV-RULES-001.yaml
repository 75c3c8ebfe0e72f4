id: AVS-TILE-TMOV-RULES-001
summary: "TMOV: crowded core, operand shapes, types, room, shapes, real sizes, separate pes, own operands, special values"
instruction: TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -40 55 48 | 24 30 -21}}
  expect: {tiles: {U#1: S16 | -40 55 48 | 24 30 -21}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd1b84f3dd3c202d4, GLOBAL_PTR: 0x82104350a2c3d35f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3b57069eb91bf0a5, ETEMP_ACR0: 0x4d16626cbec045a2, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -40 55 48 | 24 30 -21}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: move-keeps-region
  cases:
  - name: the first source of another type, in E1M2X2
    breaks: destination-keeps-type
    given: {tiles: {T#1: E2M1X2 | -3 -1 6 | -6 6 -6}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given: {tiles: {T#1: E5M2 | -1.5 -3.5 -0.75 | 1.75 -3 2 | 1.75 -3 2}}
    run: BSTART.TMOV E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in HF32
    given: {tiles: {T#1: HF32 | 3 0.5 -2.5 -2.5 | -1.25 -0.75 2 2}}
    run: BSTART.TMOV HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in E3M2
    given: {tiles: {T#1: E3M2 shape=32x4 pad=0.0625 | -3.5 0.75 | 1.25 2}}
    run: BSTART.TMOV E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 shape=4x8 | 57 56 43 | 51 44 14}}
    run: BSTART.TMOV U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in HiF4X2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HiF4X2 shape=128x4 | 1.25 -1.75 0.75 | -1.75 -0.5 1.75}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U4X2
    given: {tiles: {T#1: U4X2 | 6 4 12 | 14 10 7}}
    run: BSTART.TMOV U4X2; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S64
    given: {tiles: {T#1: S64 | -26 3 34 | -40 -47 -23}}
    run: BSTART.TMOV S64; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {T#1: U16 | 57 28 35 | 15 41 48}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | 1 1.5 -2 | 2 -4 3}}
    run: BSTART.TMOV E2M1X2; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E4M3
    given: {tiles: {T#1: E4M3 | 0.5 -2.5 1.5 | 3.5 -1.75 -1.25}}
    run: BSTART.TMOV E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in E2M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E2M3 | 0.75 -3.5 1.25 | 3 -2.5 2}}
    run: BSTART.TMOV E2M3; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in HiF4X2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HiF4X2 shape=2x128 | -1.75 0.75 1.75 | 1.5 1.25 -0.5}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | -3 -0.75}}
    run: BSTART.TMOV FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -3 -0.75}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | -0.5 2.5}}
    run: BSTART.TMOV FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0.5 2.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | 1.25 -1.5}}
    run: BSTART.TMOV TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.25 -1.5}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | -1.5 -3}}
    run: BSTART.TMOV HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -1.5 -3}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | 1.5 2}}
    run: BSTART.TMOV FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 1.5 2}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | 3.5 -2.5}}
    run: BSTART.TMOV BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3.5 -2.5}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | -1.75 0.5}}
    run: BSTART.TMOV HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -1.75 0.5}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | 3 1.75}}
    run: BSTART.TMOV E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3 1.75}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | -1.75 -0.75}}
    run: BSTART.TMOV E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -1.75 -0.75}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 1.5 2.5}}
    run: BSTART.TMOV E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 1.5 2.5}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | -1.5 2.5}}
    run: BSTART.TMOV E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | -1.5 2.5}}
  - name: ordinary E2M1X2
    given: {tiles: {T#1: E2M1X2 | 1.5 2}}
    run: BSTART.TMOV E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 1.5 2}}
  - name: ordinary E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75 1.75}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -1.75 1.75}}
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 4 2}}
    run: BSTART.TMOV E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 4 2}}
  - name: ordinary HiF4X2
    given: {tiles: {T#1: HiF4X2 | -1.75 -1.75}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 | -1.75 -1.75}}
  - name: ordinary S64
    given: {tiles: {T#1: S64 | 7 38}}
    run: BSTART.TMOV S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 7 38}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | -14 -49}}
    run: BSTART.TMOV S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | -14 -49}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | -57 -28}}
    run: BSTART.TMOV S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -57 -28}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 40 9}}
    run: BSTART.TMOV S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 40 9}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | -4 -3}}
    run: BSTART.TMOV S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -4 -3}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 21 24}}
    run: BSTART.TMOV U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 21 24}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 30 17}}
    run: BSTART.TMOV U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 30 17}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 21 8}}
    run: BSTART.TMOV U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 21 8}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 15 37}}
    run: BSTART.TMOV U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 15 37}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 10 13}}
    run: BSTART.TMOV U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 10 13}}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -26 -34 54 | -45 -36 -8}}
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
    expect: {tiles: {U#1: S16 | -26 -34 54 | -45 -36 -8}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 shape=16x4 layout=NZ pe_mask=0100 | 28}}
    run: BSTART.TMOV U64; B.DATR ND2NZ, Zero; C.B.DIMI 1, 1, 4; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x4 layout=NZ pe_mask=0100 | 28}}
  - name: one row, in S64
    given: {tiles: {T#1: &tile1 S64 layout=ColumnMajor pe_mask=1100 | -16 50 -29 20 43 -35}}
    run: BSTART.TMOV S64; B.DATR ND2DN, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: &tile2 FP64 pe_mask=0001 valid=2x33 repeat
         | 1.25 0.75 -0.75 0.5 0.5 -3.5 1.25
         | -2 1.75 -2 -3 -1.75 -1.5 -3.5
    run: BSTART.TMOV FP64; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: &tile3 FP64 pe_mask=1110 valid=1x67 repeat | 0.5 1.75 -1.5 0.75 2 3.5 -1.25}}
    run: BSTART.TMOV FP64; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile3}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: &tile4 U64 layout=ColumnMajor valid=1x131 repeat | 36 9 42 27 23 24 18}}
    run: BSTART.TMOV U64; B.DATR ND2DN, Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile4}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: &tile5 S64 pe_mask=0010 valid=131x1 repeat | 32 | -44 | 29 | 16 | 57}}
    run: BSTART.TMOV S64; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: &tile6 FP64 shape=4x32 pe_mask=1000
         | 0.75 -2.5 -1.25 -0.5 -3
         | 1.5 0.75 -3 -3.5 2
         | -0.5 1.5 2 -3.5 1.75
    run: BSTART.TMOV FP64; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile6
  - name: no padding, in U64
    given: {tiles: {T#1: &tile7 U64 pe_mask=0001 | 52 2 43 44 | 25 47 15 42 | 12 37 22 41 | 4 11 56 46}}
    run: BSTART.TMOV U64; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile7}}
  - name: one element, in HiF4X2
    given: {tiles: {T#1: HiF4X2 layout=ColumnMajor | 1.5}}
    run: BSTART.TMOV HiF4X2; B.DATR ND2DN, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 layout=ColumnMajor | 1.5}}
  - name: past 16 columns, in U4X2
    given: {tiles: {T#1: &tile8 U4X2 shape=16x64 layout=NZ pe_mask=1000 valid=2x19 repeat | 11 2 14 6 13 9 2 | 10 7 5 4 5 13 10}}
    run: BSTART.TMOV U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 19, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile8}}
  - name: past 32 columns, in S4X2
    given: {tiles: {T#1: &tile9 S4X2 pe_mask=0010 valid=2x33 repeat | 3 -3 4 -4 3 2 -4 | -5 6 -2 6 -2 -6 5}}
    run: BSTART.TMOV S4X2; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile9}}
  - name: past 128 columns, in E2M1X2
    given: {tiles: {T#1: &tile10 E2M1X2 pe_mask=1100 valid=2x131 repeat | -0.5 -0.5 -3 1 1.5 -2 2 | 2 2 -1.5 -1 -1 2 4}}
    run: BSTART.TMOV E2M1X2; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile10}}
  - name: past 128 rows, in E1M2X2
    given:
      tiles:
        T#1: &tile11 E1M2X2 pe_mask=0100 valid=131x2 repeat
         | -1.25 1.75
         | -1.75 1.75
         | -1.75 -1.75
         | -0.5 1.75
         | 0.5 -1.75
    run: BSTART.TMOV E1M2X2; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: *tile11
  - name: an odd shape in wide rows, in E2M1X2
    given: {tiles: {T#1: &tile12 E2M1X2 shape=8x32 layout=ColumnMajor pe_mask=1110 | 1 -1 -2 -1.5 2 | -2 1 -4 3 -1 | -2 2 0.5 -2 -4}}
    run: BSTART.TMOV E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile12}}
  - name: no padding, in HiF4X2
    given:
      tiles:
        T#1: &tile13 HiF4X2 shape=32x64 layout=NZ pe_mask=1110 valid=32x8 repeat
         | 1.5 -1.75 0.5 -1.75 -1.75 -1.25 1.5
         | -0.75 -0.5 -1.75 -1.75 0.75 1.5 0.5
         | -1.75 -1.75 1.75 1.25 0.5 -0.75 1.25
         | -1.75 1.75 -1.75 1.75 -1.75 1.5 1.25
         | -1.75 1.75 -1.75 -1.75 1.75 -0.75 -1.75
    run: BSTART.TMOV HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 8, 32, 64; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile13
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1: &tile14 U16 shape=16x16 layout=ZN pe_mask=0010 valid=3x9 repeat
         | 4 18 27 41 43 25 57
         | 13 28 3 54 12 46 29
         | 38 19 34 6 56 45 59
    run: BSTART.TMOV U16; B.DATR ND2ZN, Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile14
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1: &tile15 BF16 pe_mask=1100 valid=2x19 repeat
         | -3.5 1.75 -1.5 1.5 -3 3.5 2
         | -1.25 1.25 1.75 2 -2.5 -3 -0.5
    run: BSTART.TMOV BF16; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile15
  - name: past 32 columns, in S16
    given: {tiles: {T#1: &tile16 S16 layout=ColumnMajor valid=2x33 repeat | -58 -9 -19 -26 17 -18 56 | -29 40 37 -5 45 -41 -57}}
    run: BSTART.TMOV S16; B.DATR ND2DN, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile16}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: &tile17 FP16 pe_mask=0100 valid=2x131 repeat
         | 1.75 1.75 -1.5 -1.5 2 -3.5 1.25
         | 0.75 -3 -3.5 2.5 -0.75 -0.5 -1.25
    run: BSTART.TMOV FP16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile17
  - name: past 16 rows, in BF16
    given: {tiles: {T#1: &tile18 BF16 shape=32x16 layout=ZN pe_mask=1000 valid=19x2 repeat | 2 1.75 | 0.75 1.5 | 0.5 0.75 | -3.5 1.25 | -2.5 -2.5}}
    run: BSTART.TMOV BF16; B.DATR ND2ZN, Zero; C.B.DIMI 2, 19, 16; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile18}}
  - name: past 128 rows, in FP16
    given: {tiles: {T#1: &tile19 FP16 pe_mask=0001 valid=131x2 repeat | -1.5 -3.5 | 2.5 -3 | -0.5 1.75 | 3 -1.75 | -3.5 -1.25}}
    run: BSTART.TMOV FP16; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile19}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: &tile20 S16 layout=ColumnMajor pe_mask=0010 valid=16x4 repeat
         | 36 22 -33 20
         | -4 -5 -2 57
         | 32 40 51 -19
         | 11 -16 28 -48
         | -21 -17 14 45
    run: BSTART.TMOV S16; B.DATR ND2DN, Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile20
  - name: one column, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 | 41 | 55 | 35 | 40 | 38 | 41}}
    run: BSTART.TMOV U8; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 | 41 | 55 | 35 | 40 | 38 | 41}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: &tile21 E4M3 layout=ColumnMajor pe_mask=0100 valid=3x9 repeat
         | -0.5 1.5 -3 -2 1.5 -3.5 -2
         | -1.5 -1.25 2.5 -0.75 -3 -1.75 -1.75
         | 1.25 3 -2.5 -3.5 1.25 2.5 1.75
    run: BSTART.TMOV E4M3; B.DATR ND2DN, Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile21
  - name: past 32 columns, in E8M0
    given: {tiles: {T#1: &tile22 E8M0 shape=16x64 layout=NZ pe_mask=1100 valid=2x33 repeat | 2 1 1 4 1 0.5 2 | 2 0.5 2*5}}
    run: BSTART.TMOV E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile22}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: &tile23 S8 pe_mask=1000 valid=2x131 repeat | -32 -3 6 55 10 42 40 | -28 -59 33 -4 57 34 -22}}
    run: BSTART.TMOV S8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile23}}
  - name: past 16 rows, in E5M2
    given: {tiles: {T#1: &tile24 E5M2 layout=ColumnMajor valid=19x2 repeat | -0.5 0.75 | 0.5 3.5 | 1.25 -2.5 | 1.75 -3.5 | 0.75 3}}
    run: BSTART.TMOV E5M2; B.DATR ND2DN, Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile24}}
  - name: past 128 rows, in E2M3
    given: {tiles: {T#1: &tile25 E2M3 layout=ColumnMajor pe_mask=1100 valid=131x2 repeat | -2 1.5 | -3.5 -0.75 | -0.75 -1.25 | 1.75 -1.75 | 1.5 3}}
    run: BSTART.TMOV E2M3; B.DATR ND2DN, Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile25}}
  - name: no padding, in HiF8
    given:
      tiles:
        T#1: &tile26 HiF8 shape=32x32 layout=ZN valid=32x4 repeat
         | -0.5 -1.5 -3.5 -0.75
         | -1.75 1.25 -0.5 -2.5
         | 3 1.75 1.25 -3
         | 0.75 -2.5 -1.75 3.5
         | 3 2.5 -2 -3.5
    run: BSTART.TMOV HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 4, 32, 32; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile26
  - name: one row, in TF32
    given: {tiles: {T#1: &tile27 TF32 shape=16x8 layout=ZN pe_mask=0001 | 1.5 2.5 -1.25 -3 -0.75 -2}}
    run: BSTART.TMOV TF32; B.DATR ND2ZN, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile27}}
  - name: one column, in S32
    given: {tiles: {T#1: &tile28 S32 shape=16x8 layout=NZ pe_mask=0100 | 50 | -2 | -19 | 37 | 12 | 50}}
    run: BSTART.TMOV S32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 6, 8; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile28}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: &tile29 FP32 pe_mask=1000 valid=2x33 repeat
         | 2.5 -2 -1.5 3.5 -1.75 -1.75 -1.25
         | 0.75 3 -2 0.5 -3.5 3 -1.25
    run: BSTART.TMOV FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile29
  - name: past 64 columns, in HF32
    given: {tiles: {T#1: &tile30 HF32 layout=ColumnMajor pe_mask=0010 valid=1x67 repeat | 1.5 -3 -1.25 -1.75 -2.5 -0.5 -0.75}}
    run: BSTART.TMOV HF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile30}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: &tile31 U32 pe_mask=0001 valid=1x131 repeat | 38 27 54 40 44 39 31}}
    run: BSTART.TMOV U32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile31}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: &tile32 FP32 pe_mask=1110 valid=131x1 repeat | 0.75 | 1.75 | -3.5 | 3 | 1.5}}
    run: BSTART.TMOV FP32; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile32}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: &tile33 S32 shape=16x8 layout=NZ pe_mask=1100 valid=8x4 repeat
         | -20 8 2 -7
         | -54 -21 18 41
         | 48 59 42 -27
         | 12 58 37 -43
         | 55 52 -28 9
    run: BSTART.TMOV S32; B.DATR ND2NZ, Zero; C.B.DIMI 4, 8, 8; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile33
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: &tile34 U8 valid=2x1031 repeat | 5 9 29 44 3 13 8 | 36 52 25 15 57 53 41}}
    run: BSTART.TMOV U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile34}}
  - name: a long column, in U16
    given: {tiles: {T#1: &tile35 U16 valid=1031x1 repeat | 12 | 36 | 18 | 35 | 40}}
    run: BSTART.TMOV U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile35}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: &tile36 FP16 valid=37x43 repeat
         | -3 -3 -2.5 1.5 2.5 -1.75 1.25
         | 1.75 -2 1.25 1.5 3.5 0.5 0.75
         | -0.75 0.75 -2 2.5 -3.5 -3 0.75
         | 2 -2.5 1.5 -0.5 0.5 -1.5 1.75
         | 1.25 1.25 3.5 1.75 2 -3.5 0.5
    run: BSTART.TMOV FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile36
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: &tile37 FP32 valid=16x128 repeat
         | 1.75 2.5 -3.5 2 -3.5 -1.5 -1.25
         | -3.5 -0.75 -0.5 -1.75 0.5 -3 -1.25
         | -1.5 1.25 0.75 3 2 -0.75 2.5
         | -2.5 -0.5 -3.5 -3 -0.5 -1.5 -2
         | -0.75 2 -1.5 -1.25 3 -1.75 2.5
    run: BSTART.TMOV FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile37
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: &tile38 S32 pe_mask=0010 valid=127x125 repeat
         | 7 -19 -17 10 50 54 -32
         | -26 18 -21 46 45 -30 47
         | -56 36 -22 -31 -24 27 -58
         | 37 25 49 23 35 9 -51
         | -44 11 -39 -15 20 14 -2
    run: BSTART.TMOV S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile38
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 45 -21 -30 | 3 42 -44
      pes:
        1: {tiles: {T#1: S16 | 26 52 33 | -23 -58 35}}
        2: {tiles: {T#1: S16 | 9 15 58 | -12 -37 47}}
        3: {tiles: {T#1: S16 | -4 -14 -25 | 52 -46 -40}}
    expect:
      tiles:
        U#1: S16 | 45 -21 -30 | 3 42 -44
      pes:
        1: {tiles: {U#1: S16 | 26 52 33 | -23 -58 35}}
        2: {tiles: {U#1: S16 | 9 15 58 | -12 -37 47}}
        3: {tiles: {U#1: S16 | -4 -14 -25 | 52 -46 -40}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -4 -57 35 | 28 -26 23
      pes:
        1: {tiles: {T#1: S16 | 36 59 -50 | -7 21 18}}
        2: {tiles: {T#1: S16 | -22 34 -18 | 13 49 47}}
        3: {tiles: {T#1: S16 | -24 -45 54 | 57 -21 -10}}
    run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | -24 -45 54 | 57 -21 -10}}
- rule: Each PE transfers its own elements, at its own base and stride, or from the peer that it names
  cases:
  - name: local, PEs apart, 2 rows of FP64
    given:
      tiles:
        T#1: &tile39 FP64 layout=ColumnMajor
         | snan 0xc3f7aaf151c58e2f 0xd8a146ec85c04daa
         | 0x12d5c5ad8c7cf2b7 0x852cbf0ca9ba1a02 0xa0dae1aa050729f4
      pes:
        1: {tiles: {T#1: &tile40 FP64 layout=ColumnMajor | snan 0xd31a5c530d8344d5 0xbcaf347c27c0aa4f | 0x29f560fe6938f3e2 0x4bf1a254ce1e5386 0x6789db46855464d2}}
        2: {tiles: {T#1: &tile41 FP64 layout=ColumnMajor | snan 0x01f4b0a7f0de9b0d 0x67c0d7f1f0b99d0e | 0xbf93dbff83e54704 0x01821d021c2e76b9 0x65bb12279662e666}}
        3: {tiles: {T#1: &tile42 FP64 layout=ColumnMajor | snan 0x2f2597127473c401 0x9be93d5ae3de4489 | 0x6e7ccaee9d87ce76 0xb793306e9e05caed 0x237b251c38bcccf4}}
    run: BSTART.TMOV FP64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile39
      pes:
        1: {tiles: {U#1: *tile40}}
        2: {tiles: {U#1: *tile41}}
        3: {tiles: {U#1: *tile42}}
  - name: INSERT, PEs apart, 2 rows of HF32
    given:
      tiles:
        T#1: HF32 shape=16x8 layout=NZ
         | snan 0x7afb3000 0xd8701000
         | 0x95be0000 0x5cb49000 0xe5228000
      pes:
        1: {tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 0x08796000 46400 | -26.37 361.5 515328}}
        2: {tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 715520 0x86033000 | 0x2ee75000 1.83e34 -51664}}
        3: {tiles: {T#1: HF32 shape=16x8 layout=NZ | snan 0x9cb57000 0x2cf2e000 | 0xa408c000 0xcd37e000 0x6ce70000}}
    run: BSTART.TMOV.L2S.INSERT HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOS mask=1110, ->S37<512B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: HF32 shape=16x8 layout=NZ pe_mask=1110 published=false
         | snan 0x7afb3000 0xd8701000
         | 0x95be0000 0x5cb49000 0xe5228000
  - name: PUBLISH, PEs apart, 2 rows of FP16
    given:
      tiles:
        T#1: FP16 shape=16x16 layout=ZN | snan 0.438 7.176 | 0x0108 -23728 0xa46d
      pes:
        1: {tiles: {T#1: FP16 shape=16x16 layout=ZN | snan 0.1714 -21904 | 2738 -26480 0x87e2}}
        2: {tiles: {T#1: FP16 shape=16x16 layout=ZN | snan 26064 2060 | 18704 -2078 5240}}
        3: {tiles: {T#1: FP16 shape=16x16 layout=ZN | snan 0x97c7 7540 | 0x9dd0 0xaa48 -49632}}
    run: BSTART.TMOV.L2S.PUBLISH FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOS mask=1100, ->S37<512B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: FP16 shape=16x16 layout=ZN pe_mask=1100 | snan 0.438 7.176 | 0x0108 -23728 0xa46d}}
  - name: INSERT, PEs apart, 2 rows of E4M3
    given:
      tiles:
        T#1: E4M3 layout=ColumnMajor | 2.5 2.25 0.34375 | -88 -288 -112
      pes:
        1: {tiles: {T#1: E4M3 layout=ColumnMajor | 10 -240 0x25 | 0.4375 -48 0x14}}
        2: {tiles: {T#1: E4M3 layout=ColumnMajor | 0x14 -1.875 0.625 | 15 10 -40}}
        3: {tiles: {T#1: E4M3 layout=ColumnMajor | 0.09375 -36 -0.025 | 0xa7 0x08 0xa5}}
    run: BSTART.TMOV.L2S.INSERT E4M3; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: E4M3 layout=ColumnMajor pe_mask=1100 published=false | 2.5 -240 _ | -88 -48 _}}
  - name: INSERT, PEs apart, 4 rows of E5M2
    given:
      tiles:
        T#1: E5M2 valid=4x17 repeat
         | snan 8 0x25 1024 0xfd 20 -0.0002
         | 0xae -0.0004 0.0009 -384 snan 57344 -40960
         | 24 -0.0006 20480 -512 0.15625 -0.375 0.00037
         | 0x98 0x18 10240 -inf -7168 -112 -57344
      pes:
        1: {tiles: {T#1: E5M2 valid=4x17 repeat | snan 192 0.0009 0x20 -3072 -20480 384 | -0.25 2e-5 0xfe -0.125 32 0xa4 224 | 2 -0.014 0x89 inf 1.25 0x1e 384 | nan 10 0.0003 0.014 14 2 -512}}
        2: {tiles: {T#1: E5M2 valid=4x17 repeat | snan 5e-5 -2048 896 0xa0 0x29 192 | 3072 -0.0007 -0 768 -6144 12288 0.0034 | 0.375 0x27 -56 -0.007 nan -16 0xaa | 28 -0.3125 -0.5 0.03125 snan -8192 -0.0034}}
        3: {tiles: {T#1: E5M2 valid=4x17 repeat | snan 0xa4 -3.5 32 7168 0.014 inf | 8e-5 0xaa 0x2b -8192 0.25 -40960 6 | 3584 -8e-5 0x9c 512 -0.25 0x8e -0.125 | -448 28672 2 -0.0017 1.5 0x9e 0xad}}
    run: BSTART.TMOV.L2S.INSERT E5M2; C.B.DIMI 17, 4, 32; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E5M2 valid=4x17 repeat published=false
         | snan 8 0x25 1024 0xfd 20 -0.0002
         | -0.25 2e-5 0xfe -0.125 32 0xa4 224
         | 0.375 0x27 -56 -0.007 nan -16 0xaa
         | -448 28672 2 -0.0017 1.5 0x9e 0xad
  - name: INSERT, PEs apart, 2 rows of E2M3
    given:
      tiles:
        T#1: E2M3 shape=16x32 layout=ZN | -0.875 -7 -0.5 | -1.25 7.5 1
      pes:
        1: {tiles: {T#1: E2M3 shape=16x32 layout=ZN | 7.5 -1.5 -3.25 | 1.875 -1.25 -0.375}}
        2: {tiles: {T#1: E2M3 shape=16x32 layout=ZN | -2.5 -3.25 -5.5 | -1.5 -1.875 5}}
        3: {tiles: {T#1: E2M3 shape=16x32 layout=ZN | -4.5 2 -1.25 | 1.125 5.5 -0.375}}
    run: BSTART.TMOV.L2S.INSERT E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOS mask=1110, ->S37<512B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: E2M3 shape=16x32 layout=ZN pe_mask=1110 published=false | -0.875 -7 -0.5 | -1.25 7.5 1}}
  - name: INSERT, PEs apart, 2 rows of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor | -0.25 1 -1.5 | -1.75 1.25 1.75
      pes:
        1: {tiles: {T#1: E1M2X2 layout=ColumnMajor | 1.5 -0.5 0.5 | 0.25 -1.75 -1.25}}
        2: {tiles: {T#1: E1M2X2 layout=ColumnMajor | 0.75 -0.5 1.5 | -0.75 1.75 1}}
        3: {tiles: {T#1: E1M2X2 layout=ColumnMajor | 1.75 0.75 1 | -0.25 -0.75 1.5}}
    run: BSTART.TMOV.L2S.INSERT E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: E1M2X2 layout=ColumnMajor pe_mask=1110 published=false | -0.25 -0.5 1.5 | -1.75 -1.75 1}}
  - name: PUBLISH, PEs apart, 4 rows of S32
    given:
      tiles:
        T#1: S32
         | 0x19c2f61e 0xa17844d6 0x2d9fc02d 0x128fbbcb 0x203f029c
         | 0x8cafbe83 0x9fdbfeb0 0xd27a8b21 0xf3e85f8e 0x3522a828
         | 0x5c5bccf0 0x06c6ed15 0x0277ae0f 0x2d5c95e9 0x4243fd4c
         | 0x068f7220 0xa8273bdb 0x63eb140e 0x22482164 0x46d0bb22
      pes:
        1: {tiles: {T#1: S32 | 0x8094965a 0x2ffc14b9 0xbc84b53d 0x49306109 0x383fd2b4 | 0xa3766b26 0x96531c35 0xb9fc5121 0x5d56a93b 0x8886e476 | 0xd0f8b61b 0xd8478188 0x4886a710 0x35b67ba3 0x10d2fe57 | 0x5ad756e3 0x8bb75680 0x9f3da73e 0x06cb968d 0x9fc90755}}
        2: {tiles: {T#1: S32 | 0xc33e7533 0x7baf0d25 0xf65e9d9e 0x751cba0f 0x17135fa5 | 0x1a243acf 0xf24ae5eb 0xc2ea1861 0xe24fb657 0x1e0a780a | 0x95b504bc 0x7ceffec1 0x5b498786 0x253e72cf 0xb9451720 | 0x6ba048a6 0x1553a989 0x5993e15d 0x519b8d3b 0x3f4b8376}}
        3: {tiles: {T#1: S32 | 0x6956ab7f 0xd7fe8c01 0x551619e5 0x3068464d 0x675c6ed9 | 0xd419e3f7 0xb51ad3bc 0xa2bdc208 0x79429fab 0x0f9e0e40 | 0xa9143ef1 0x65d62d7f 0x34f2aaad 0x6a2cfa40 0x739d57aa | 0x668559b7 0x4a736d84 0xffae24cb 0x98ab0e18 0x86835743}}
    run: BSTART.TMOV.L2S.PUBLISH S32; C.B.DIMI 5, 4, 8; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: S32 pe_mask=1110
         | 0x19c2f61e 0xa17844d6 0x2d9fc02d 0x128fbbcb 0x203f029c
         | 0xa3766b26 0x96531c35 0xb9fc5121 0x5d56a93b 0x8886e476
         | 0x95b504bc 0x7ceffec1 0x5b498786 0x253e72cf 0xb9451720
         | _*5
  - name: local, PEs apart, 2 rows of S16
    given:
      tiles:
        T#1: &tile43 S16 shape=16x16 layout=ZN | -4559 22705 8839 | -28705 -1194 -13744
      pes:
        1: {tiles: {T#1: &tile44 S16 shape=16x16 layout=ZN | -2645 -19351 -25563 | 8103 -24028 4000}}
        2: {tiles: {T#1: &tile45 S16 shape=16x16 layout=ZN | 4070 8934 2214 | 6916 -22526 -4140}}
        3: {tiles: {T#1: &tile46 S16 shape=16x16 layout=ZN | -23089 18095 -29604 | 19324 11585 -7489}}
    run: BSTART.TMOV S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile43
      pes:
        1: {tiles: {U#1: *tile44}}
        2: {tiles: {U#1: *tile45}}
        3: {tiles: {U#1: *tile46}}
  - name: local, PEs apart, 2 rows of U64
    given:
      tiles:
        T#1: U64 shape=16x4 layout=NZ
         | 0x189e294653e26853 0x373354a1510122e5 0x8dd29bda91014e77
         | 0x62f177a67f012e22 0xad2e809d6711e91d 0xcf9f4ce634a6b9b8
      pes:
        1: {tiles: {T#1: U64 shape=16x4 layout=NZ | 0x2a7d75dc5e3cfd94 0xb1aeb675aa9a0ab3 0x6a75239f32867740 | 0xb8d428f24711cd6c 0x5f896e246b7c8b59 0x4b171af540ac9ab3}}
        2: {tiles: {T#1: U64 shape=16x4 layout=NZ | 0x5c5b0879b146435c 0x1ca80b8f2e104578 0x901caece8a6abc9f | 0x751535fd8b33591b 0x12cccc1e5f39e71e 0x02d3dcd0cf721e03}}
        3: {tiles: {T#1: U64 shape=16x4 layout=NZ | 0xe8aacf65325e4058 0x24c504f5c388520b 0x6d932339a63e057a | 0x3eb2872c91148d46 0x4d66e775057c5c34 0x108c254461299388}}
    run: BSTART.TMOV U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 shape=16x4 layout=NZ pe_mask=1100
         | 0x189e294653e26853 0x373354a1510122e5 0x8dd29bda91014e77
         | 0x62f177a67f012e22 0xad2e809d6711e91d 0xcf9f4ce634a6b9b8
      pes:
        1: {tiles: {U#1: U64 shape=16x4 layout=NZ pe_mask=1100 | 0x2a7d75dc5e3cfd94 0xb1aeb675aa9a0ab3 0x6a75239f32867740 | 0xb8d428f24711cd6c 0x5f896e246b7c8b59 0x4b171af540ac9ab3}}
  - name: INSERT, PEs apart, 2 rows of U32
    given:
      tiles:
        T#1: U32 shape=16x8 layout=NZ
         | 0x62621538 0xbbf450e3 0xe256eff5
         | 0xd3394199 0x6754e830 0xf2752197
      pes:
        1: {tiles: {T#1: U32 shape=16x8 layout=NZ | 0x224b20c5 0xb8e6bf95 0x73fccab5 | 0xe10df8fd 0x5298ba63 0x7dc4fcb1}}
        2: {tiles: {T#1: U32 shape=16x8 layout=NZ | 0xcb2a219f 0x36d2c33f 0x7c24ff7f | 0xbb17f3eb 0x9d751895 0x83e1e2f9}}
        3: {tiles: {T#1: U32 shape=16x8 layout=NZ | 0x44a6bd61 0x8ba0d452 0xf61c3f78 | 0xd0e6d931 0x4809ca93 0x6f4888f9}}
    run: BSTART.TMOV.L2S.INSERT U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U32 shape=16x8 layout=NZ published=false
         | 0x62621538 0xbbf450e3 0xe256eff5
         | 0xd3394199 0x6754e830 0xf2752197
  - name: PUBLISH, PEs apart, 2 rows of U16
    given:
      tiles:
        T#1: U16 layout=ColumnMajor | 32666 41085 3627 | 22292 39719 58911
      pes:
        1: {tiles: {T#1: U16 layout=ColumnMajor | 43657 49442 9712 | 58845 36390 26607}}
        2: {tiles: {T#1: U16 layout=ColumnMajor | 55308 8276 63461 | 31744 34416 34989}}
        3: {tiles: {T#1: U16 layout=ColumnMajor | 22225 17380 41143 | 59450 4632 63302}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 layout=ColumnMajor | 32666 49442 63461 | 22292 36390 34989}}
  - name: INSERT, PEs apart, 2 rows of U8
    given:
      tiles:
        T#1: U8 shape=16x32 layout=NZ | 136 127 209 | 219 60 70
      pes:
        1: {tiles: {T#1: U8 shape=16x32 layout=NZ | 14 1 208 | 164 88 31}}
        2: {tiles: {T#1: U8 shape=16x32 layout=NZ | 71 220 123 | 204 136 5}}
        3: {tiles: {T#1: U8 shape=16x32 layout=NZ | 207 107 210 | 99 61 201}}
    run: BSTART.TMOV.L2S.INSERT U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U8 shape=16x32 layout=NZ published=false | 136 127 209 | 219 60 70}}
  - name: local, PEs apart, 2 rows of U4X2
    given:
      tiles:
        T#1: U4X2 | 4 13 10 | 14 15 8
      pes:
        1: {tiles: {T#1: U4X2 | 8 9 5 | 14 6 7}}
        2: {tiles: {T#1: U4X2 | 6 8 10 | 12 1 9}}
        3: {tiles: {T#1: U4X2 | 2 7 8 | 9 11 4}}
    run: BSTART.TMOV U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U4X2 pe_mask=1110 | 4 13 10 | 14 15 8
      pes:
        1: {tiles: {U#1: U4X2 pe_mask=1110 | 8 9 5 | 14 6 7}}
        2: {tiles: {U#1: U4X2 pe_mask=1110 | 6 8 10 | 12 1 9}}
  - name: local, PEs apart, 16 rows of U32
    given:
      tiles:
        T#1: U32 layout=ZN valid=16x16 repeat
         | 0x4466ebc4 0xb005c0a9 0xff29801c 0x221c18c2 0x5e281328 0x3df126e8 0x5d12a02b
         | 0xedbd4f42 0x07a997fd 0xe5c65e7b 0x8aa263f0 0xf95e1302 0x845b7c3b 0x60e82fe5
         | 0x44aa8fe8 0x90be38b6 0x1590f68b 0x325c18a8 0x3925ee5c 0x89502c1e 0x854784b2
         | 0x6b3236fa 0x7641edeb 0xc22ca25d 0x64fdfebe 0x7c88c6bb 0x074021e7 0xfbe1eb6a
         | 0x234fdd50 0x3e08a43c 0xbbdf3ac7 0x37010fc6 0xb1a83da5 0x7c92a8f5 0xea13a669
      pes:
        1: {tiles: {T#1: U32 layout=ZN valid=16x16 repeat | 0xa7337f7e 0x2291b34b 0x4b96197b 0x1e94e316 0xa13e01f1 0x863492e1 0xaa59a89f | 0xdf5de11e 0xd099434e 0x99d70833 0x9b1507ec 0x2b714caa 0x213f7c8b 0xd0700a54 | 0xd4eeb0fb 0x3d2e93e9 0x8428d8c1 0xd6ad3762 0xbf842bd5 0x2761fb95 0xb5349b73 | 0x15a775b0 0xc46f63b2 0xfa417be6 0x833f8076 0x3af7d0ec 0xa7ee673a 0x0efdc072 | 0xd7725f47 0x64ca6f02 0xe1209eb4 0x2a38f854 0x876188ae 0x96f19e3d 0x97dcfabb}}
        2: {tiles: {T#1: U32 layout=ZN valid=16x16 repeat | 0x0abaff43 0xa6dabe6a 0x60893f22 0x560e3b27 0x93ce8796 0x3edba5f7 0x245595f7 | 0x2655319e 0x0fd79f76 0x3bf810b7 0x2d76279b 0x82eaeb2a 0xbe998f34 0xca5c0cd7 | 0x99d195ac 0x136a169b 0x18dc219e 0x2c1a1be0 0x25779696 0xd091b3da 0x4300914b | 0xfdb46e0a 0x58515551 0x2d06aa5c 0xbaa61930 0x55cf66ef 0x95e214fc 0xab22d8b5 | 0x4846f02a 0x70c74dcf 0xb1c8fec0 0xbcd4262c 0x5eddeed6 0x9341806e 0xba290b47}}
        3: {tiles: {T#1: U32 layout=ZN valid=16x16 repeat | 0x6a7d05fb 0x78038465 0xe2603ed4 0x840c877a 0xba9f026b 0x5987466d 0xe6ad5cea | 0x57b571d1 0x721c2ba5 0x872af7ff 0x02124aed 0xa740ae17 0x0b7c8854 0xd43ae79f | 0x140d43d6 0x376e20eb 0xa9d498b7 0x91fb6345 0xdf1cc324 0x4ba599c2 0x364de021 | 0x316cd466 0x0d199ed4 0x328e25ab 0x98533519 0x2dd6ab0a 0xc382ed0e 0x9bae6582 | 0xfcc019f1 0x8c3e402e 0x70cea854 0xb5ddcaba 0xcf47ea24 0x7158fa72 0x281e4940}}
    run: BSTART.TMOV U32; B.DATR ND2ZN, Zero; C.B.DIMI 16, 16, 16; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ZN pe_mask=1110 valid=16x16 repeat
         | 0x4466ebc4 0xb005c0a9 0xff29801c 0x221c18c2 0x5e281328 0x3df126e8 0x5d12a02b
         | 0xedbd4f42 0x07a997fd 0xe5c65e7b 0x8aa263f0 0xf95e1302 0x845b7c3b 0x60e82fe5
         | 0x44aa8fe8 0x90be38b6 0x1590f68b 0x325c18a8 0x3925ee5c 0x89502c1e 0x854784b2
         | 0x6b3236fa 0x7641edeb 0xc22ca25d 0x64fdfebe 0x7c88c6bb 0x074021e7 0xfbe1eb6a
         | 0x234fdd50 0x3e08a43c 0xbbdf3ac7 0x37010fc6 0xb1a83da5 0x7c92a8f5 0xea13a669
      pes:
        1: {tiles: {U#1: U32 layout=ZN pe_mask=1110 valid=16x16 repeat | 0xa7337f7e 0x2291b34b 0x4b96197b 0x1e94e316 0xa13e01f1 0x863492e1 0xaa59a89f | 0xdf5de11e 0xd099434e 0x99d70833 0x9b1507ec 0x2b714caa 0x213f7c8b 0xd0700a54 | 0xd4eeb0fb 0x3d2e93e9 0x8428d8c1 0xd6ad3762 0xbf842bd5 0x2761fb95 0xb5349b73 | 0x15a775b0 0xc46f63b2 0xfa417be6 0x833f8076 0x3af7d0ec 0xa7ee673a 0x0efdc072 | 0xd7725f47 0x64ca6f02 0xe1209eb4 0x2a38f854 0x876188ae 0x96f19e3d 0x97dcfabb}}
        2: {tiles: {U#1: U32 layout=ZN pe_mask=1110 valid=16x16 repeat | 0x0abaff43 0xa6dabe6a 0x60893f22 0x560e3b27 0x93ce8796 0x3edba5f7 0x245595f7 | 0x2655319e 0x0fd79f76 0x3bf810b7 0x2d76279b 0x82eaeb2a 0xbe998f34 0xca5c0cd7 | 0x99d195ac 0x136a169b 0x18dc219e 0x2c1a1be0 0x25779696 0xd091b3da 0x4300914b | 0xfdb46e0a 0x58515551 0x2d06aa5c 0xbaa61930 0x55cf66ef 0x95e214fc 0xab22d8b5 | 0x4846f02a 0x70c74dcf 0xb1c8fec0 0xbcd4262c 0x5eddeed6 0x9341806e 0xba290b47}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  cases:
  - name: FP64 in ZN
    given: {tiles: {T#1: &tile47 FP64 shape=16x4 layout=ZN | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
    run: BSTART.TMOV FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile47}}
  - name: FP64 in NZ
    given: {tiles: {U#1: &tile48 FP64 shape=16x4 layout=NZ | -0 5e-324 -inf | snan 0xfff8000000000001 inf}}
    run: BSTART.TMOV FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile48}}
  - name: FP32 in ZN
    given: {tiles: {M#1: &tile49 FP32 shape=16x8 layout=ZN | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.TMOV FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile49}}
  - name: FP32 in NZ
    given: {tiles: {N#1: &tile50 FP32 shape=16x8 layout=NZ | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.TMOV FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile50}}
  - name: TF32 in ZN
    given: {tiles: {T#1: &tile51 TF32 shape=16x8 layout=ZN | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.TMOV TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile51}}
  - name: TF32 in NZ
    given: {tiles: {U#1: &tile52 TF32 shape=16x8 layout=NZ | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.TMOV TF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile52}}
  - name: HF32 in ZN
    given: {tiles: {M#1: &tile53 HF32 shape=16x8 layout=ZN | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.TMOV HF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: *tile53}}
  - name: HF32 in NZ
    given: {tiles: {N#1: &tile54 HF32 shape=16x8 layout=NZ | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.TMOV HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile54}}
  - name: FP16 in ZN
    given: {tiles: {T#1: &tile55 FP16 shape=16x16 layout=ZN | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.TMOV FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile55}}
  - name: FP16 in NZ
    given: {tiles: {U#1: &tile56 FP16 shape=16x16 layout=NZ | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.TMOV FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile56}}
  - name: BF16 in ZN
    given: {tiles: {M#1: &tile57 BF16 shape=16x16 layout=ZN | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.TMOV BF16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile57}}
  - name: BF16 in NZ
    given: {tiles: {N#1: &tile58 BF16 shape=16x16 layout=NZ | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.TMOV BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile58}}
  - name: HiF8 in ZN
    given: {tiles: {T#1: &tile59 HiF8 shape=16x32 layout=ZN | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.TMOV HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile59}}
  - name: HiF8 in NZ
    given: {tiles: {U#1: &tile60 HiF8 shape=16x32 layout=NZ | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.TMOV HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile60}}
  - name: E4M3 in ZN
    given: {tiles: {M#1: &tile61 E4M3 shape=16x32 layout=ZN | 0xad 128 18 | 14 -5 -48}}
    run: BSTART.TMOV E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile61}}
  - name: E4M3 in NZ
    given: {tiles: {N#1: &tile62 E4M3 shape=16x32 layout=NZ | 0x92 4 0x21 | -72 48 -3.75}}
    run: BSTART.TMOV E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile62}}
  - name: E5M2 in ZN
    given: {tiles: {T#1: &tile63 E5M2 shape=16x32 layout=ZN | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.TMOV E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile63}}
  - name: E5M2 in NZ
    given: {tiles: {U#1: &tile64 E5M2 shape=16x32 layout=NZ | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.TMOV E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile64}}
  - name: E3M2 in ZN
    given: {tiles: {M#1: &tile65 E3M2 shape=16x32 layout=ZN | -12 -1.75 1.25 | -0.25 -0.125 5}}
    run: BSTART.TMOV E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: *tile65}}
  - name: E3M2 in NZ
    given: {tiles: {N#1: &tile66 E3M2 shape=16x32 layout=NZ | -0.3125 10 -0.25 | 0.1875 -3 -2}}
    run: BSTART.TMOV E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile66}}
  - name: E2M3 in ZN
    given: {tiles: {T#1: &tile67 E2M3 shape=16x32 layout=ZN | -1.75 -4 1.75 | -3 -7 1.875}}
    run: BSTART.TMOV E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile67}}
  - name: E2M3 in NZ
    given: {tiles: {U#1: &tile68 E2M3 shape=16x32 layout=NZ | -1.125 1.75 1.5 | -5.5 -4.5 7}}
    run: BSTART.TMOV E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile68}}
  - name: E2M1X2 in ZN
    given: {tiles: {M#1: &tile69 E2M1X2 shape=16x64 layout=ZN | 3 1.5 -3 | -6 -4 -1.5}}
    run: BSTART.TMOV E2M1X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile69}}
  - name: E2M1X2 in NZ
    given: {tiles: {N#1: &tile70 E2M1X2 shape=16x64 layout=NZ | 6 3 0.5 | 4 -3 -1.5}}
    run: BSTART.TMOV E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile70}}
  - name: E1M2X2 in ZN
    given: {tiles: {T#1: &tile71 E1M2X2 shape=16x64 layout=ZN | -1.75 -0.75 -1.5 | 0.75 -0.5 -1}}
    run: BSTART.TMOV E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile71}}
  - name: E1M2X2 in NZ
    given: {tiles: {U#1: &tile72 E1M2X2 shape=16x64 layout=NZ | -0 -1.5 1 | 0.5 -1.25 1.5}}
    run: BSTART.TMOV E1M2X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile72}}
  - name: E8M0 in ZN
    given: {tiles: {M#1: &tile73 E8M0 shape=16x32 layout=ZN | 1e37 1e-31 2e-35 | 3e-36 2e-38 32}}
    run: BSTART.TMOV E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile73}}
  - name: E8M0 in NZ
    given: {tiles: {N#1: &tile74 E8M0 shape=16x32 layout=NZ | 2e-34 1e9 4e-31 | 6e-11 0.0625 2048}}
    run: BSTART.TMOV E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile74}}
  - name: HiF4X2 in ZN
    given: {tiles: {T#1: &tile75 HiF4X2 shape=16x64 layout=ZN | 0.75 -1.25 1 | -1 1.25 -0.25}}
    run: BSTART.TMOV HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile75}}
  - name: HiF4X2 in NZ
    given: {tiles: {U#1: &tile76 HiF4X2 shape=16x64 layout=NZ | -1.75 -1 -0 | 0.5 1.75 -0.5}}
    run: BSTART.TMOV HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile76}}
  - name: S64 in ZN
    given:
      tiles:
        M#1: &tile77 S64 shape=16x4 layout=ZN
         | 0xa8e44b17c739b30a 0x8f27251ce93818bd 0xe164fb3737c0d849
         | 0x5c2425f66befcb57 0xd68da420a0be15bc 0x9e93a40887808eae
    run: BSTART.TMOV S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        N#1: *tile77
  - name: S64 in NZ
    given:
      tiles:
        N#1: &tile78 S64 shape=16x4 layout=NZ
         | 0xd682b66f74bc3ea2 0xb2efbe0f1a7e9aba 0x2c31ccf5b9036b5f
         | 0x85bda932a908d5cc 0x9f1b67072383fc65 0x35e90c16a0312c7e
    run: BSTART.TMOV S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile78
  - name: S32 in ZN
    given:
      tiles:
        T#1: &tile79 S32 shape=16x8 layout=ZN
         | 0x426eaf20 0x7947841d 0x3faaf974
         | 0x0e375a08 0x3339e06c 0x5fecea34
    run: BSTART.TMOV S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile79
  - name: S32 in NZ
    given:
      tiles:
        U#1: &tile80 S32 shape=16x8 layout=NZ
         | 0xfef8794a 0x0c1e665c 0xa9881470
         | 0xce6eb7aa 0x4eb6b632 0x163ea739
    run: BSTART.TMOV S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        M#1: *tile80
  - name: S16 in ZN
    given: {tiles: {M#1: &tile81 S16 shape=16x16 layout=ZN | -24395 30937 29760 | -4153 26801 20966}}
    run: BSTART.TMOV S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile81}}
  - name: S16 in NZ
    given: {tiles: {N#1: &tile82 S16 shape=16x16 layout=NZ | 16116 -31556 -4422 | -13576 28404 2543}}
    run: BSTART.TMOV S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile82}}
  - name: S8 in ZN
    given: {tiles: {T#1: &tile83 S8 shape=16x32 layout=ZN | 86 111 -102 | 118 -19 20}}
    run: BSTART.TMOV S8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile83}}
  - name: S8 in NZ
    given: {tiles: {U#1: &tile84 S8 shape=16x32 layout=NZ | 13 101 50 | -2 100 39}}
    run: BSTART.TMOV S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile84}}
  - name: S4X2 in ZN
    given: {tiles: {M#1: S4X2 shape=16x64 layout=ZN | -2 -1 4 | 1 5 2}}
    run: BSTART.TMOV S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S4X2 shape=16x64 layout=ZN | -2 -1 4 | 1 5 2}}
  - name: S4X2 in NZ
    given: {tiles: {N#1: S4X2 shape=16x64 layout=NZ | -6 2 -3 | 7 -4 4}}
    run: BSTART.TMOV S4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x64 layout=NZ | -6 2 -3 | 7 -4 4}}
  - name: U64 in ZN
    given:
      tiles:
        T#1: &tile85 U64 shape=16x4 layout=ZN
         | 0xc2388bc652f5b1d7 0xe43180d06385f419 0x5e4acd9d6f603226
         | 0x002b149509819dcc 0xc31fc36a75ba1266 0xd1d63370589f91ad
    run: BSTART.TMOV U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile85
  - name: U64 in NZ
    given:
      tiles:
        U#1: &tile86 U64 shape=16x4 layout=NZ
         | 0xe457818cc4bd17a3 0xf8289d46419fc8bd 0x52d843bd4fdbc376
         | 0xefb00f0b325b74af 0x5b0d7d9da3973834 0x097abbeb68cd1320
    run: BSTART.TMOV U64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: *tile86
  - name: U32 in ZN
    given:
      tiles:
        M#1: &tile87 U32 shape=16x8 layout=ZN
         | 0xe8d7daae 0xece48278 0x97167d2e
         | 0xe31ab669 0x4032944e 0x935b393a
    run: BSTART.TMOV U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        N#1: *tile87
  - name: U32 in NZ
    given:
      tiles:
        N#1: &tile88 U32 shape=16x8 layout=NZ
         | 0xcb3f7e40 0x06b4b228 0xceb6b6aa
         | 0x590f8452 0xf33e1080 0xe09415f0
    run: BSTART.TMOV U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile88
  - name: U16 in ZN
    given: {tiles: {T#1: &tile89 U16 shape=16x16 layout=ZN | 11070 12641 3030 | 29764 5050 26440}}
    run: BSTART.TMOV U16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile89}}
  - name: U16 in NZ
    given: {tiles: {U#1: &tile90 U16 shape=16x16 layout=NZ | 57584 1562 5830 | 5441 58988 30715}}
    run: BSTART.TMOV U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile90}}
  - name: U8 in ZN
    given: {tiles: {M#1: &tile91 U8 shape=16x32 layout=ZN | 159 44 75 | 61 158 172}}
    run: BSTART.TMOV U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile91}}
  - name: U8 in NZ
    given: {tiles: {N#1: &tile92 U8 shape=16x32 layout=NZ | 107 128 167 | 255 242 76}}
    run: BSTART.TMOV U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile92}}
  - name: U4X2 in ZN
    given: {tiles: {T#1: U4X2 shape=16x64 layout=ZN | 12 9 8 | 3 6 14}}
    run: BSTART.TMOV U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=ZN | 12 9 8 | 3 6 14}}
  - name: U4X2 in NZ
    given: {tiles: {U#1: U4X2 shape=16x64 layout=NZ | 9 7 2 | 15 3 8}}
    run: BSTART.TMOV U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 64; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U4X2 shape=16x64 layout=NZ | 9 7 2 | 15 3 8}}
