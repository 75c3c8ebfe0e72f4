id: AVS-TILE-GMOV-RULES-001
summary: "GMOV: crowded core, bindings, operand shapes, types, room, shapes, real sizes, separate pes, special values, misfits"
instruction: GMOV
origin: avs fill, with the model's results
run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 2, tiles: {T#1: S16 | -46 54 8 | 3 59 10}}
  expect: {tiles: {U#1: S16 | -46 54 8 | 3 59 10}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f8a525095c989e7, GLOBAL_PTR: 0xc4600f3c0e8c4067}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8e0a47afb3802e8b, ETEMP_ACR0: 0xe3dd2119df5a6b08, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -46 54 8 | 3 59 10}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 1}
  cases:
  - name: a source too many, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | 3 2 1 | 1.5 2 -2}}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | 4 10 -57 | 25 53 6}}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {a0: 2, tiles: {T#1: U32 | 54 25 12 | 11 13 46}}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in HiF4X2
    breaks: destination-count
    given: {a0: 2, tiles: {T#1: HiF4X2 | 1.75 1.75 1.25 | -0.75 1.75 -1.75}}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in HF32
    breaks: final-iot-last
    given: {a0: 2, tiles: {T#1: HF32 | -3 -0.75 -2.5 | -3.5 -2 1.5}}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {a0: 3, tiles: {T#1: FP32 | -1.5 -3.5 0.5 | -2.5 -3 0.75}}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR too many, in E8M0
    breaks: no-spare-gpr
    given: {a0: 3, tiles: {T#1: E8M0 | 2 1 2 | 2 1 4}}
    run: BSTART.GMOV E8M0; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E1M2X2
    breaks: no-gpr-destination
    given: {tiles: {T#1: E1M2X2 | -1.75 1.5 -0.5 | -1.75 1.75 -1.75}}
    run: BSTART.GMOV E1M2X2; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: move-keeps-capacity
  given: {a0: 1}
  cases:
  - name: the first source of another type, in E2M3
    breaks: source-type
    given: {a0: 2, tiles: {T#1: HiF8 | 0.375 1.75 6 | 7 10 2.5}}
    run: &run1 BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U8
    given: {tiles: {T#1: U8 shape=32x8 | 8 50 34 | 5 18 59}}
    run: &run2 BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in BF16
    given: {tiles: {T#1: BF16 shape=32x4 | 2 0.75 3.5 | -1.25 0.5 -2.5}}
    run: &run3 BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one, in HiF8
    breaks: no-dimensions
    given: {tiles: {T#1: HiF8 | -2 1.25 0.75 | 0.5 3 -1.5}}
    run: BSTART.GMOV HiF8; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one, in E5M2
    breaks: no-dimensions
    given: {a0: 2, tiles: {T#1: E5M2 | 3.5 1.25 -3 | -0.75 0.5 -2}}
    run: BSTART.GMOV E5M2; C.B.DIMI 1, ->LB1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in E5M2
    given: {tiles: {T#1: E5M2 shape=2x128 | 0.75 -1.25 -2.5 | -3 -3.5 -1.75}}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 3, tiles: {T#1: FP64 | 3.5 -3}}
    run: BSTART.GMOV FP64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | -1.5 2}}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -1.5 2}}
  - name: ordinary TF32
    given: {a0: 3, tiles: {T#1: TF32 | 1.5 -1.75}}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.5 -1.75}}
  - name: ordinary HF32
    given: {a0: 3, tiles: {T#1: HF32 | 0.75 -1.5}}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0.75 -1.5}}
  - name: ordinary FP16
    given: {a0: 3, tiles: {T#1: FP16 | -2.5 3.5}}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -2.5 3.5}}
  - name: ordinary BF16
    given: {a0: 2, tiles: {T#1: BF16 | 2 3.5}}
    run: *run3
    expect: {tiles: {U#1: BF16 | 2 3.5}}
  - name: ordinary HiF8
    given: {a0: 3, tiles: {T#1: HiF8 | -1.75 -3}}
    run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -1.75 -3}}
  - name: ordinary E4M3
    given: {a0: 2, tiles: {T#1: E4M3 | -0.5 -2}}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0.5 -2}}
  - name: ordinary E5M2
    given: {a0: 1, tiles: {T#1: E5M2 | 1.25 1.5}}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 1.25 1.5}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 0.75 -1.25}}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0.75 -1.25}}
  - name: ordinary E2M3
    given: {a0: 3, tiles: {T#1: E2M3 | 1.5 2.5}}
    run: *run1
    expect: {tiles: {U#1: E2M3 | 1.5 2.5}}
  - name: ordinary E2M1X2
    given: {a0: 3, tiles: {T#1: E2M1X2 | 3 1.5}}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 3 1.5}}
  - name: ordinary E1M2X2
    given: {a0: 2, tiles: {T#1: E1M2X2 | 1.75 1.75}}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | 1.75 1.75}}
  - name: ordinary E8M0
    given: {a0: 1, tiles: {T#1: E8M0 | 4 1}}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 4 1}}
  - name: ordinary HiF4X2
    given: {a0: 2, tiles: {T#1: HiF4X2 | -1.75 -1.25}}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 | -1.75 -1.25}}
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S64 | 52 27}}
    run: BSTART.GMOV S64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S32
    given: {a0: 2, tiles: {T#1: S32 | 6 13}}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 6 13}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | -43 -16}}
    expect: {tiles: {U#1: S16 | -43 -16}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 41 -27}}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 41 -27}}
  - name: ordinary S4X2
    given: {a0: 2, tiles: {T#1: S4X2 | -5 -4}}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -5 -4}}
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U64 | 55 43}}
    run: BSTART.GMOV U64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U32
    given: {a0: 2, tiles: {T#1: U32 | 35 33}}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 35 33}}
  - name: ordinary U16
    given: {a0: 1, tiles: {T#1: U16 | 55 27}}
    run: &run4 BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 55 27}}
  - name: ordinary U8
    given: {a0: 2, tiles: {T#1: U8 | 17 38}}
    run: *run2
    expect: {tiles: {U#1: U8 | 17 38}}
  - name: ordinary U4X2
    given: {a0: 2, tiles: {T#1: U4X2 | 3 10}}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 3 10}}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 3, tiles: {T#1: S16 | -37 53 -48 | 51 40 -3}}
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
    expect: {tiles: {U#1: S16 | -37 53 -48 | 51 40 -3}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given: {a0: 1, tiles: {T#1: U16 shape=16x16 layout=ZN | 31}}
    run: BSTART.GMOV U16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x16 layout=ZN pe_mask=0001 | 31}}
  - name: one row, in S16
    given: {a0: 1, tiles: {T#1: S16 layout=ColumnMajor | 14 26 -44 -58 -8 46}}
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 layout=ColumnMajor pe_mask=0100 | 14 26 -44 -58 -8 46}}
  - name: past 16 columns, in BF16
    given:
      a0: 1
      tiles:
        T#1: BF16 shape=16x32 layout=NZ valid=2x19 repeat
         | 3.5 1.75 -2 -0.75 2.5 -3 -1.5
         | 0.75 1.25 -3.5 -3 -1.25 -2.5 -0.5
    run: BSTART.GMOV BF16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=16x32 layout=NZ pe_mask=1110 valid=2x19 repeat
         | 3.5 1.75 -2 -0.75 2.5 -3 -1.5
         | 0.75 1.25 -3.5 -3 -1.25 -2.5 -0.5
  - name: past 32 columns, in FP16
    given:
      a0: 3
      tiles:
        T#1: FP16 valid=2x33 repeat
         | 1.75 -3.5 -2.5 1.75 0.5 -1.25 2.5
         | 1.5 1.25 3 -0.75 3 -2 -2
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1000 valid=2x33 repeat
         | 1.75 -3.5 -2.5 1.75 0.5 -1.25 2.5
         | 1.5 1.25 3 -0.75 3 -2 -2
  - name: past 128 columns, in S16
    given: {tiles: {T#1: &tile5 S16 valid=2x131 repeat | 9 34 -42 56 14 -35 -48 | -49 38 13 -43 -59 8 -25}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: past 16 rows, in BF16
    given: {tiles: {T#1: BF16 shape=32x16 layout=ZN valid=19x2 repeat | 2 2.5 | -2.5 -1.25 | -0.75 -1.75 | -0.5 1.75 | 1.25 -3}}
    run: BSTART.GMOV BF16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 shape=32x16 layout=ZN pe_mask=1100 valid=19x2 repeat | 2 2.5 | -2.5 -1.25 | -0.75 -1.75 | -0.5 1.75 | 1.25 -3}}
  - name: past 128 rows, in FP16
    given: {tiles: {T#1: FP16 valid=131x2 repeat | -3.5 -1.5 | -2 -0.5 | -0.75 -1.75 | 0.75 1.75 | -3.5 -2}}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=131x2 repeat | -3.5 -1.5 | -2 -0.5 | -0.75 -1.75 | 0.75 1.75 | -3.5 -2}}
  - name: no padding, in U16
    given:
      a0: 2
      tiles:
        T#1: &tile6 U16 layout=ColumnMajor valid=16x4 repeat
         | 49 31 28 15
         | 18 53 35 50
         | 40 34 46 3
         | 26 32 42 56
         | 4 11 38 33
    run: &run7 BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile6
  - name: one element, in E5M2
    given: {a0: 2, tiles: {T#1: E5M2 | 1.75}}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 | 1.75}}
  - name: past 8 columns, in E3M2
    given:
      a0: 2
      tiles:
        T#1: E3M2 layout=ColumnMajor valid=3x9 repeat
         | -2.5 3.5 -1.5 3.5 3 1.5 -3.5
         | -2 -0.5 0.5 -0.75 -1.75 -1.75 -2.5
         | 1.25 -1.25 0.75 -1.25 -1.5 0.75 2.5
    run: BSTART.GMOV E3M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=ColumnMajor pe_mask=0001 valid=3x9 repeat
         | -2.5 3.5 -1.5 3.5 3 1.5 -3.5
         | -2 -0.5 0.5 -0.75 -1.75 -1.75 -2.5
         | 1.25 -1.25 0.75 -1.25 -1.5 0.75 2.5
  - name: past 16 columns, in E8M0
    given: {a0: 3, tiles: {T#1: E8M0 shape=16x32 layout=ZN valid=2x19 repeat | 2 1 0.5 2 4 4 2 | 1 1 2 4 1 2 4}}
    run: BSTART.GMOV E8M0; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E8M0 shape=16x32 layout=ZN pe_mask=0100 valid=2x19 repeat | 2 1 0.5 2 4 4 2 | 1 1 2 4 1 2 4}}
  - name: past 32 columns, in E4M3
    given:
      a0: 1
      tiles:
        T#1: E4M3 shape=16x64 layout=NZ valid=2x33 repeat
         | 1.25 3.5 -1.75 0.5 1.5 2.5 3
         | 2 -0.5 -3.5 -1.25 0.75 0.75 -3
    run: BSTART.GMOV E4M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 shape=16x64 layout=NZ pe_mask=1110 valid=2x33 repeat
         | 1.25 3.5 -1.75 0.5 1.5 2.5 3
         | 2 -0.5 -3.5 -1.25 0.75 0.75 -3
  - name: past 128 columns, in E2M3
    given:
      a0: 2
      tiles:
        T#1: E2M3 layout=ColumnMajor valid=2x131 repeat
         | -1.25 3 2 -1.25 2.5 -0.5 1.75
         | -3 2.5 -3.5 -1.5 2 0.5 -1.5
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor pe_mask=0010 valid=2x131 repeat
         | -1.25 3 2 -1.25 2.5 -0.5 1.75
         | -3 2.5 -3.5 -1.5 2 0.5 -1.5
  - name: past 16 rows, in U8
    given: {a0: 3, tiles: {T#1: U8 valid=19x2 repeat | 15 59 | 57 47 | 42 58 | 4 29 | 45 14}}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=19x2 repeat | 15 59 | 57 47 | 42 58 | 4 29 | 45 14}}
  - name: past 128 rows, in S8
    given: {a0: 3, tiles: {T#1: S8 valid=131x2 repeat | -27 -26 | -2 -3 | 20 40 | -43 -53 | -57 16}}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=131x2 repeat | -27 -26 | -2 -3 | 20 40 | -43 -53 | -57 16}}
  - name: no padding, in HiF8
    given:
      tiles:
        T#1: HiF8 shape=32x32 layout=NZ valid=32x4 repeat
         | -2.5 -0.5 1.75 -1.5
         | 3 0.75 -1.5 -2.5
         | -0.5 2 2 -1.75
         | -1.75 -1.5 -3 -3.5
         | -2 -1.25 -1.25 -2.5
    run: BSTART.GMOV HiF8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 shape=32x32 layout=NZ pe_mask=1100 valid=32x4 repeat
         | -2.5 -0.5 1.75 -1.5
         | 3 0.75 -1.5 -2.5
         | -0.5 2 2 -1.75
         | -1.75 -1.5 -3 -3.5
         | -2 -1.25 -1.25 -2.5
  - name: one column, in S32
    given: {tiles: {T#1: &tile8 S32 shape=16x8 layout=NZ | -20 | 12 | 50 | 3 | 45 | -20}}
    run: BSTART.GMOV S32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile8}}
  - name: past 8 columns, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 valid=3x9 repeat
         | 3.5 -3 -2.5 0.75 -0.75 0.5 -0.5
         | -1.75 -1.5 -0.5 3 1.5 -0.75 1.5
         | 1.25 2 -1.25 -3.5 3.5 2 -1.75
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1110 valid=3x9 repeat
         | 3.5 -3 -2.5 0.75 -0.75 0.5 -0.5
         | -1.75 -1.5 -0.5 3 1.5 -0.75 1.5
         | 1.25 2 -1.25 -3.5 3.5 2 -1.75
  - name: past 32 columns, in HF32
    given:
      a0: 3
      tiles:
        T#1: HF32 valid=2x33 repeat
         | -1.25 0.5 2 2 -3 -1.25 -0.5
         | -1.75 0.75 -1.75 -1.5 -0.75 -3.5 2.5
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=0100 valid=2x33 repeat
         | -1.25 0.5 2 2 -3 -1.25 -0.5
         | -1.75 0.75 -1.75 -1.5 -0.75 -3.5 2.5
  - name: past 64 columns, in U32
    given: {a0: 3, tiles: {T#1: U32 layout=ColumnMajor valid=1x67 repeat | 18 37 41 23 29 19 22}}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=0010 valid=1x67 repeat | 18 37 41 23 29 19 22}}
  - name: past 128 columns, in TF32
    given: {a0: 1, tiles: {T#1: TF32 valid=1x131 repeat | 2 0.75 3 0.5 1.25 2.5 -1.75}}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 valid=1x131 repeat | 2 0.75 3 0.5 1.25 2.5 -1.75}}
  - name: past 128 rows, in TF32
    given: {a0: 2, tiles: {T#1: TF32 layout=ColumnMajor valid=131x1 repeat | -1.5 | 3.5 | 3 | 1.25 | 2}}
    run: BSTART.GMOV TF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 layout=ColumnMajor pe_mask=0001 valid=131x1 repeat | -1.5 | 3.5 | 3 | 1.25 | 2}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32
         | -1.5 3 -0.75 0.5 2.5
         | 2 3 3.5 1.75 1.75
         | 1.5 -2 0.75 1.25 -1.25
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HF32 shape=4x32 pe_mask=1000
         | -1.5 3 -0.75 0.5 2.5
         | 2 3 3.5 1.75 1.75
         | 1.5 -2 0.75 1.25 -1.25
  - name: no padding, in FP32
    given:
      a0: 2
      tiles:
        T#1: FP32 shape=16x8 layout=ZN valid=8x4 repeat
         | -2 -1.5 0.75 3
         | 1.75 -3 -1.5 0.75
         | 1.25 0.5 2.5 -1.25
         | 3 0.75 2 -0.5
         | -1.75 -1.75 2 3.5
    run: BSTART.GMOV FP32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x8 layout=ZN pe_mask=0100 valid=8x4 repeat
         | -2 -1.5 0.75 3
         | 1.75 -3 -1.5 0.75
         | 1.25 0.5 2.5 -1.25
         | 3 0.75 2 -0.5
         | -1.75 -1.75 2 3.5
  - name: one row, in U4X2
    given: {a0: 3, tiles: {T#1: U4X2 shape=16x64 layout=NZ | 6 12 14 5 10 11}}
    run: BSTART.GMOV U4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=NZ pe_mask=0010 | 6 12 14 5 10 11}}
  - name: one column, in E1M2X2
    given: {a0: 1, tiles: {T#1: E1M2X2 | 1.5 | -0.5 | 1.75 | 1.75 | 0.75 | 1.5}}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 pe_mask=1110 | 1.5 | -0.5 | 1.75 | 1.75 | 0.75 | 1.5}}
  - name: past 32 columns, in E2M1X2
    given: {a0: 1, tiles: {T#1: &tile9 E2M1X2 layout=ColumnMajor valid=2x33 repeat | 4 2 0.5 1 -1 -1 1.5 | -1 -1.5 -3 4 2 0.5 2}}
    run: BSTART.GMOV E2M1X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile9}}
  - name: past 64 columns, in HiF4X2
    given: {a0: 1, tiles: {T#1: HiF4X2 shape=16x128 layout=ZN valid=1x67 repeat | 1.75 -0.75 -1.75 1.5 -0.5 1.75 -1.25}}
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HiF4X2 shape=16x128 layout=ZN pe_mask=1100 valid=1x67 repeat | 1.75 -0.75 -1.75 1.5 -0.5 1.75 -1.25}}
  - name: past 128 columns, in S4X2
    given: {a0: 2, tiles: {T#1: S4X2 valid=2x131 repeat | 4 4 5 -6 -6 -3 2 | -3 5 -4 -6 -2 2 5}}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S4X2 pe_mask=1110 valid=2x131 repeat | 4 4 5 -6 -6 -3 2 | -3 5 -4 -6 -2 2 5}}
  - name: past 128 rows, in S4X2
    given: {a0: 3, tiles: {T#1: &tile10 S4X2 valid=131x2 repeat | -2 3 | -2 5 | -4 -5 | -3 4 | 6 -6}}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile10}}
  - name: an odd shape in wide rows, in E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=8x32 layout=ColumnMajor | 3 2 -2 -0.5 1 | 1.5 -1 -2 2 -4 | 2 -1 -1.5 0.5 1}}
    run: BSTART.GMOV E2M1X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 shape=8x32 layout=ColumnMajor pe_mask=1100 | 3 2 -2 -0.5 1 | 1.5 -1 -2 2 -4 | 2 -1 -1.5 0.5 1}}
  - name: no padding, in HiF4X2
    given:
      a0: 1
      tiles:
        T#1: HiF4X2 valid=32x8 repeat
         | 1.75 1.75 -1.75 1.25 -0.5 1.5 0.75
         | 0.5 -1.25 1.75 0.75 1.5 -1.75 -1.75
         | -1.25 1.75 -1.75*4 0.5
         | -0.75 1.75 1.75 -1.75 -1.75 1.75 1.5
         | -1.75 1.75 0.75 -1.75 -0.5 -1.5 1.75
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 pe_mask=1000 valid=32x8 repeat
         | 1.75 1.75 -1.75 1.25 -0.5 1.5 0.75
         | 0.5 -1.25 1.75 0.75 1.5 -1.75 -1.75
         | -1.25 1.75 -1.75*4 0.5
         | -0.75 1.75 1.75 -1.75 -1.75 1.75 1.5
         | -1.75 1.75 0.75 -1.75 -0.5 -1.5 1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 1, tiles: {T#1: &tile11 U8 valid=2x1031 repeat | 56 9 16 41 23 55 33 | 31 6 35 8 43 37 29}}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile11}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 19 | 5 | 48 | 54 | 40}}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 19 | 5 | 48 | 54 | 40}}
  - name: a ragged block, in FP16
    given:
      a0: 3
      tiles:
        T#1: &tile12 FP16 valid=37x43 repeat
         | 0.5 -1.75 -2.5 -0.75 -1.75 3.5 -1.75
         | -2 -2.5 1.25 -3 1.5 -3 -0.5
         | 3.5 0.5 1.25 -1.5 2 -0.75 1.75
         | 2.5 1.5 2.5 0.75 0.75 3.5 -2
         | -0.5 1.5 -3 -3.5 3 1.25 1.25
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile12
  - name: a whole block, in FP32
    given:
      a0: 3
      tiles:
        T#1: &tile13 FP32 valid=16x128 repeat
         | 3.5 -0.5 3.5 1.25 3 -3 -2
         | 2 -3.5 1.5 -1.75 -1.5 -1.5 -2.5
         | -0.75 -1.25 1.5 2 2.5 1.25 -0.75
         | 0.5 0.75 3 -0.5 -2 1.25 -1.75
         | 2.5 -2.5 1.75 0.5 -0.75 3.5 -3
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile13
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 1
      tiles:
        T#1: S16 | -49 -3 23 | -33 -25 29
      pes:
        1: {a0: 2, tiles: {T#1: S16 | 19 30 34 | -32 -59 35}}
        2: {a0: 3, tiles: {T#1: S16 | 4 8 21 | -46 -47 2}}
        3: {a0: 0, tiles: {T#1: S16 | 41 16 33 | -25 9 -56}}
    expect:
      tiles:
        U#1: S16 | 19 30 34 | -32 -59 35
      pes:
        1: {tiles: {U#1: S16 | 4 8 21 | -46 -47 2}}
        2: {tiles: {U#1: S16 | 41 16 33 | -25 9 -56}}
        3: {tiles: {U#1: S16 | -49 -3 23 | -33 -25 29}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -15 42 -3 | -53 -23 2
      pes:
        1: {a0: 1, tiles: {T#1: S16 | -30 35 -40 | 58 -51 -7}}
        2: {a0: 2, tiles: {T#1: S16 | -44 6 30 | -35 52 13}}
        3: {a0: 3, tiles: {T#1: S16 | 45 -54 57 | 34 -59 -38}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | -44 6 30 | -35 52 13}}
- rule: Special values are moved bit for bit, in any layout, into any hand, however the bundle ends
  cases:
  - name: FP32 in ZN
    given: {tiles: {T#1: &tile14 FP32 shape=16x8 layout=ZN | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.GMOV FP32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile14}}
  - name: FP32 in NZ
    given: {a0: 1, tiles: {U#1: &tile15 FP32 shape=16x8 layout=NZ | -0 1e-45 -inf | snan 0xffc00001 inf}}
    run: BSTART.GMOV FP32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile15}}
  - name: TF32 in ZN
    given: {a0: 3, tiles: {M#1: &tile16 TF32 shape=16x8 layout=ZN | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.GMOV TF32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile16}}
  - name: TF32 in NZ
    given: {tiles: {N#1: &tile17 TF32 shape=16x8 layout=NZ | -0 1e-41 -inf | snan 0xffc02000 inf}}
    run: BSTART.GMOV TF32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile17}}
  - name: HF32 in ZN
    given: {a0: 1, tiles: {T#1: &tile18 HF32 shape=16x8 layout=ZN | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.GMOV HF32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile18}}
  - name: HF32 in NZ
    given: {a0: 1, tiles: {U#1: &tile19 HF32 shape=16x8 layout=NZ | -0 6e-42 -inf | snan 0xffc01000 inf}}
    run: BSTART.GMOV HF32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile19}}
  - name: FP16 in ZN
    given: {a0: 3, tiles: {M#1: &tile20 FP16 shape=16x16 layout=ZN | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.GMOV FP16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: *tile20}}
  - name: FP16 in NZ
    given: {a0: 3, tiles: {N#1: &tile21 FP16 shape=16x16 layout=NZ | -0 6e-8 -inf | snan 0xfe01 inf}}
    run: BSTART.GMOV FP16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile21}}
  - name: BF16 in ZN
    given: {a0: 1, tiles: {T#1: &tile22 BF16 shape=16x16 layout=ZN | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.GMOV BF16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile22}}
  - name: BF16 in NZ
    given: {a0: 2, tiles: {U#1: &tile23 BF16 shape=16x16 layout=NZ | -0 9e-41 -inf | snan 0xffc1 inf}}
    run: BSTART.GMOV BF16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile23}}
  - name: HiF8 in ZN
    given: {tiles: {M#1: &tile24 HiF8 shape=16x32 layout=ZN | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.GMOV HiF8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile24}}
  - name: HiF8 in NZ
    given: {a0: 1, tiles: {N#1: &tile25 HiF8 shape=16x32 layout=NZ | nan 2e-7 -inf | nan nan inf}}
    run: BSTART.GMOV HiF8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile25}}
  - name: E4M3 in ZN
    given: {tiles: {T#1: &tile26 E4M3 shape=16x32 layout=ZN | 52 0x23 1.375 | 0.4375 0x21 0xad}}
    run: BSTART.GMOV E4M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile26}}
  - name: E4M3 in NZ
    given: {a0: 2, tiles: {U#1: &tile27 E4M3 shape=16x32 layout=NZ | -448 -1.125 -0.5 | -22 0.0625 30}}
    run: BSTART.GMOV E4M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile27}}
  - name: E5M2 in ZN
    given: {a0: 2, tiles: {M#1: &tile28 E5M2 shape=16x32 layout=ZN | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.GMOV E5M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile28}}
  - name: E5M2 in NZ
    given: {tiles: {N#1: &tile29 E5M2 shape=16x32 layout=NZ | -0 2e-5 -inf | snan 0xff inf}}
    run: BSTART.GMOV E5M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile29}}
  - name: E3M2 in ZN
    given: {tiles: {T#1: &tile30 E3M2 shape=16x32 layout=ZN | 0.25 28 0.375 | -1.75 1.5 7}}
    run: BSTART.GMOV E3M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile30}}
  - name: E3M2 in NZ
    given: {tiles: {U#1: &tile31 E3M2 shape=16x32 layout=NZ | 0.4375 -4 8 | 16 2.5 28}}
    run: BSTART.GMOV E3M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile31}}
  - name: E2M3 in ZN
    given: {a0: 2, tiles: {M#1: &tile32 E2M3 shape=16x32 layout=ZN | -4 -1.375 -6 | -1.5 -0.875 1.75}}
    run: BSTART.GMOV E2M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: *tile32}}
  - name: E2M3 in NZ
    given: {a0: 1, tiles: {N#1: &tile33 E2M3 shape=16x32 layout=NZ | 6.5 0.875 -0.875 | 3.5 -2.75 3.25}}
    run: BSTART.GMOV E2M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile33}}
  - name: E2M1X2 in ZN
    given: {a0: 2, tiles: {T#1: &tile34 E2M1X2 shape=16x64 layout=ZN | -1.5 -0 2 | -4 -2 -6}}
    run: BSTART.GMOV E2M1X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile34}}
  - name: E2M1X2 in NZ
    given: {tiles: {U#1: &tile35 E2M1X2 shape=16x64 layout=NZ | -2 0.5 2 | -0 1 1.5}}
    run: BSTART.GMOV E2M1X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile35}}
  - name: E1M2X2 in ZN
    given: {a0: 2, tiles: {M#1: &tile36 E1M2X2 shape=16x64 layout=ZN | -0.75 0.75 -1 | 1.75 -0 -1.25}}
    run: BSTART.GMOV E1M2X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile36}}
  - name: E1M2X2 in NZ
    given: {tiles: {N#1: &tile37 E1M2X2 shape=16x64 layout=NZ | 0.25 -0 -0.5 | 1.5 -1.75 1.25}}
    run: BSTART.GMOV E1M2X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile37}}
  - name: E8M0 in ZN
    given: {a0: 1, tiles: {T#1: &tile38 E8M0 shape=16x32 layout=ZN | 2e-9 7e-18 0.0001 | 5e15 2e-13 8e28}}
    run: BSTART.GMOV E8M0; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {U#1: *tile38}}
  - name: E8M0 in NZ
    given: {a0: 1, tiles: {U#1: &tile39 E8M0 shape=16x32 layout=NZ | 9e12 2e-37 1e-25 | 9e-13 6e29 5e36}}
    run: BSTART.GMOV E8M0; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile39}}
  - name: HiF4X2 in ZN
    given: {a0: 3, tiles: {M#1: &tile40 HiF4X2 shape=16x64 layout=ZN | 0.25 1 1.25 | 0.75 -1.75 1.75}}
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile40}}
  - name: HiF4X2 in NZ
    given: {tiles: {N#1: &tile41 HiF4X2 shape=16x64 layout=NZ | -1.75 0.25 -1.5 | 0.5 1.25 1.75}}
    run: BSTART.GMOV HiF4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile41}}
  - name: S32 in ZN
    given:
      a0: 2
      tiles:
        T#1: &tile42 S32 shape=16x8 layout=ZN
         | 0x200cb224 0x100b4070 0x0d9a30bc
         | 0x1687ecc2 0xfae333f0 0x8c203b18
    run: BSTART.GMOV S32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile42
  - name: S32 in NZ
    given:
      a0: 2
      tiles:
        U#1: &tile43 S32 shape=16x8 layout=NZ
         | 0xaf194d5a 0xccd01fe2 0xd31fe319
         | 0xf5a4751d 0xb6e8a0e5 0xa32a1c39
    run: BSTART.GMOV S32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: *tile43
  - name: S16 in ZN
    given: {a0: 1, tiles: {M#1: &tile44 S16 shape=16x16 layout=ZN | 14463 -12346 -31029 | 28066 6768 -28872}}
    run: BSTART.GMOV S16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: *tile44}}
  - name: S16 in NZ
    given: {tiles: {N#1: &tile45 S16 shape=16x16 layout=NZ | -22322 -18250 -17598 | -17142 26273 31771}}
    run: BSTART.GMOV S16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile45}}
  - name: S8 in ZN
    given: {a0: 2, tiles: {T#1: &tile46 S8 shape=16x32 layout=ZN | -73 100 -52 | -25 43 20}}
    run: BSTART.GMOV S8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile46}}
  - name: S8 in NZ
    given: {tiles: {U#1: &tile47 S8 shape=16x32 layout=NZ | 103 67 -83 | -8 16 -105}}
    run: BSTART.GMOV S8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {M#1: *tile47}}
  - name: S4X2 in ZN
    given: {tiles: {M#1: S4X2 shape=16x64 layout=ZN | 2 5 1 | -2 6 -8}}
    run: BSTART.GMOV S4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S4X2 shape=16x64 layout=ZN | 2 5 1 | -2 6 -8}}
  - name: S4X2 in NZ
    given: {a0: 3, tiles: {N#1: S4X2 shape=16x64 layout=NZ | 2 -1 -4 | -7 5 -5}}
    run: BSTART.GMOV S4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x64 layout=NZ | 2 -1 -4 | -7 5 -5}}
  - name: U32 in ZN
    given:
      a0: 3
      tiles:
        T#1: &tile48 U32 shape=16x8 layout=ZN
         | 0x52aca29a 0x8ffcf161 0x65cf248d
         | 0x9e3f9375 0x0f377f99 0xffffee2f
    run: BSTART.GMOV U32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTART.STD FALL; C.BSTOP
    expect:
      tiles:
        U#1: *tile48
  - name: U32 in NZ
    given:
      a0: 1
      tiles:
        U#1: &tile49 U32 shape=16x8 layout=NZ
         | 0x2d42eb03 0x4e125fe9 0x0165c105
         | 0x83ccdc12 0x583bae1b 0xf895c8a6
    run: BSTART.GMOV U32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: *tile49
  - name: U16 in ZN
    given: {a0: 3, tiles: {M#1: &tile50 U16 shape=16x16 layout=ZN | 4368 45651 58656 | 33083 3973 12941}}
    run: BSTART.GMOV U16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: *tile50}}
  - name: U16 in NZ
    given: {a0: 3, tiles: {N#1: &tile51 U16 shape=16x16 layout=NZ | 38364 56075 16075 | 44337 1538 43469}}
    run: BSTART.GMOV U16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {T#1: *tile51}}
  - name: U8 in ZN
    given: {tiles: {T#1: &tile52 U8 shape=16x32 layout=ZN | 23 208 116 | 84 211 194}}
    run: BSTART.GMOV U8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile52}}
  - name: U8 in NZ
    given: {a0: 1, tiles: {U#1: &tile53 U8 shape=16x32 layout=NZ | 7 24 148 | 241 58 157}}
    run: BSTART.GMOV U8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile53}}
  - name: U4X2 in ZN
    given: {a0: 2, tiles: {M#1: U4X2 shape=16x64 layout=ZN | 11 1 6 | 3 12 13}}
    run: BSTART.GMOV U4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTART.STD FALL; C.BSTOP
    expect: {tiles: {N#1: U4X2 shape=16x64 layout=ZN | 11 1 6 | 3 12 13}}
  - name: U4X2 in NZ
    given: {tiles: {N#1: U4X2 shape=16x64 layout=NZ | 15 14 9 | 6 8 2}}
    run: BSTART.GMOV U4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x64 layout=NZ | 15 14 9 | 6 8 2}}
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: attributes-apply
  given: {a0: 3, tiles: {T#1: U16 | 33283 40507 49641 | 46287 58400 3104}}
  run: *run4
  cases:
  - name: local, padding with Max
    run: BSTART.GMOV U16; B.DATR Max; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, padding with Min
    run: BSTART.GMOV U16; B.DATR Min; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, padding with Null
    run: BSTART.GMOV U16; B.DATR Null; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    run: BSTART.GMOV U16; B.DATR ND2M16, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.GMOV U16; B.DATR M322ND, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.GMOV U16; B.DATR N82ND, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a column-major result
    breaks: source-layout
    run: *run7
  - name: local, LB0 of 2
    breaks: no-dimensions
    run: BSTART.GMOV U16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, LB1 of 1
    breaks: no-dimensions
    run: BSTART.GMOV U16; C.B.DIMI 1, ->LB1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.GMOV U16; B.IOR a0; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {U#1: U16 | 42491 32649 45512 | 64727 60473 4868}}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: local, source 1 narrower than a fractal
    breaks: source-indexable
    given: {tiles: {T#1: U16 layout=NZ | 33283 40507 49641 | 46287 58400 3104}}
  - name: local, source 1 held in another way
    breaks: source-indexable
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 33283 40507 49641 | 46287 58400 3104}}
  - name: local, one operand to a B.IOT
    breaks: bindings-packed
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a result narrower than a fractal
    breaks: source-layout
    run: BSTART.GMOV U16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
