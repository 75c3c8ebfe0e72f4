id: AVS-TILE-TPREFETCH-RULES-001
summary: "TPREFETCH: crowded core, bindings, attributes, operand shapes, types, shapes, real sizes, separate pes"
instruction: TPREFETCH
origin: avs fill, with the model's results
run: BSTART.TPREFETCH S16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x412, a1: 4}
  expect: {}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa4b807ad01766f63, GLOBAL_PTR: 0xc930d9819807828b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xda3b3f78f4cd4a7d, ETEMP_ACR0: 0xba205ad2c1528c80, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
- rule: The bundle binds just the operation's operands, in its own way
  given: {a1: 4}
  expect: {fault: TileLegality}
  cases:
  - name: a destination too many, in E2M3
    breaks: destination-count
    given: {a0: 0x41f}
    run: |
      BSTART.TPREFETCH E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared tile too many, in HiF4X2
    breaks: no-shared-binding
    given: {a0: 0x407}
    run: |
      BSTART.TPREFETCH HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S201, mask=1111
      BSTOP
  - name: a GPR too many, in E3M2
    breaks: no-spare-gpr
    given: {a0: 0x41f}
    run: |
      BSTART.TPREFETCH E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a7
      BSTOP
  - name: a GPR destination, in S4X2
    breaks: no-gpr-destination
    given: {a0: 0x415}
    run: |
      BSTART.TPREFETCH S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a7
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a1: 4}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in HiF4X2
    given: {a0: 0x40d}
    run: |
      BSTART.TPREFETCH HiF4X2
      B.DATR HiF4X2, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR with a padding, in HiF8
    given: {a0: 0x413}
    run: |
      BSTART.TPREFETCH HiF8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {a0: 0x426}
    run: |
      BSTART.TPREFETCH BF16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {a0: 0x41c}
    run: |
      BSTART.TPREFETCH S32
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR with saturation, in TF32
    given: {a0: 0x46c}
    run: |
      BSTART.TPREFETCH TF32
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: B.DATR with canonical NaNs, in E2M3
    given: {a0: 0x40b}
    run: |
      BSTART.TPREFETCH E2M3
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given: {a1: 4}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero, in E5M2
    breaks: dimensions-nonzero
    given: {a0: 0x41b}
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 0, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
  - name: LB0 of twice as much, in E1M2X2
    breaks: columns-hold-region
    given: {a0: 0x413}
    run: |
      BSTART.TPREFETCH E1M2X2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: LB1 of zero, in S32
    breaks: dimensions-nonzero
    given: {a0: 0x414}
    run: BSTART.TPREFETCH S32; C.B.DIMI 3, ->LB0; C.B.DIMI 0, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
  - name: LB2 of zero, in E2M3
    breaks: dimensions-nonzero
    given: {a0: 0x413}
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 0, ->LB2; B.IOR a0, a1; BSTOP
  - name: LB2 of one more, in FP32
    breaks: columns-power-of-two
    given: {a0: 0x46c}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 5, ->LB2; B.IOR a0, a1; BSTOP
  - name: LB2 of half as much, in E3M2
    breaks: columns-hold-region
    given: {a0: 0x41b}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: columns-power-of-two
  cases:
  - name: no LB2, in HF32
    given: {a0: 0x414, a1: 4}
    run: BSTART.TPREFETCH HF32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  given: {a1: 3}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 0x438}
    run: BSTART.TPREFETCH FP64; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary FP32
    given: {a0: 0x47c}
    run: BSTART.TPREFETCH FP32; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary TF32
    given: {a0: 0x41c}
    run: BSTART.TPREFETCH TF32; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary HF32
    given: {a0: 0x41c}
    run: BSTART.TPREFETCH HF32; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary FP16
    given: {a0: 0x432}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary BF16
    given: {a0: 0x41a}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary HiF8
    given: {a0: 0x40b}
    run: BSTART.TPREFETCH HiF8; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary E4M3
    given: {a0: 0x419}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary E5M2
    given: {a0: 0x40b}
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary E3M2
    given: {a0: 0x403}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary E2M3
    given: {a0: 0x40f}
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary E2M1X2
    given: {a0: 0x409}
    run: |
      BSTART.TPREFETCH E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: ordinary E1M2X2
    given: {a0: 0x40f}
    run: |
      BSTART.TPREFETCH E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: ordinary E8M0
    given: {a0: 0x403}
    run: BSTART.TPREFETCH E8M0; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary HiF4X2
    given: {a0: 0x40d}
    run: |
      BSTART.TPREFETCH HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: S64 is refused
    breaks: type-accepted
    given: {a0: 0x498}
    run: BSTART.TPREFETCH S64; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S32
    given: {a0: 0x424}
    run: BSTART.TPREFETCH S32; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary S16
    given: {a0: 0x40a}
    run: BSTART.TPREFETCH S16; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary S8
    given: {a0: 0x41b}
    run: BSTART.TPREFETCH S8; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary S4X2
    given: {a0: 0x41f}
    run: BSTART.TPREFETCH S4X2; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 0x4b8}
    run: BSTART.TPREFETCH U64; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U32
    given: {a0: 0x444}
    run: BSTART.TPREFETCH U32; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary U16
    given: {a0: 0x43a}
    run: BSTART.TPREFETCH U16; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary U8
    given: {a0: 0x415}
    run: BSTART.TPREFETCH U8; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
  - name: ordinary U4X2
    given: {a0: 0x417}
    run: BSTART.TPREFETCH U4X2; C.B.DIMI 2, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; BSTOP
    expect: {}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  expect: {}
  cases:
  - name: one element, in HF32
    given: {a0: 0x474, a1: 2}
    run: |
      BSTART.TPREFETCH HF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: one row, in U32
    given: {a0: 0x434, a1: 7}
    run: |
      BSTART.TPREFETCH U32
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 16 columns, in TF32
    given: {a0: 0x434, a1: 20}
    run: |
      BSTART.TPREFETCH TF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 32 columns, in FP32
    given: {a0: 0x414, a1: 34}
    run: |
      BSTART.TPREFETCH FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 columns, in S32
    given: {a0: 0x434, a1: 0x84}
    run: |
      BSTART.TPREFETCH S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 16 rows, in HF32
    given: {a0: 0x474, a1: 3}
    run: |
      BSTART.TPREFETCH HF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 rows, in FP32
    given: {a0: 0x44c, a1: 2}
    run: |
      BSTART.TPREFETCH FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: no padding, in TF32
    given: {a0: 0x414, a1: 5}
    run: |
      BSTART.TPREFETCH TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: one element, in S16
    given: {a0: 0x416, a1: 2}
    run: |
      BSTART.TPREFETCH S16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 8 columns, in BF16
    given: {a0: 0x40e, a1: 10}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 9, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 16, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 16 columns, in FP16
    given: {a0: 0x412, a1: 20}
    run: |
      BSTART.TPREFETCH FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 32 columns, in U16
    given: {a0: 0x43e, a1: 34}
    run: |
      BSTART.TPREFETCH U16
      B.DATR ND2NZ, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 columns, in BF16
    given: {a0: 0x422, a1: 0x84}
    run: |
      BSTART.TPREFETCH BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 16 rows, in U16
    given: {a0: 0x416, a1: 3}
    run: |
      BSTART.TPREFETCH U16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 rows, in S16
    given: {a0: 0x402, a1: 3}
    run: |
      BSTART.TPREFETCH S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: no padding, in FP16
    given: {a0: 0x40a, a1: 5}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 4, ->LB0; C.B.DIMI 16, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
  - name: one column, in E3M2
    given: {a0: 0x41b, a1: 2}
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 1, ->LB0; C.B.DIMI 6, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; BSTOP
  - name: past 8 columns, in HiF8
    given: {a0: 0x405, a1: 10}
    run: |
      BSTART.TPREFETCH HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 32 columns, in E8M0
    given: {a0: 0x409, a1: 34}
    run: |
      BSTART.TPREFETCH E8M0
      B.DATR ND2ZN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 64 columns, in E2M3
    given: {a0: 0x413, a1: 68}
    run: |
      BSTART.TPREFETCH E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 columns, in S8
    given: {a0: 0x40b, a1: 0x84}
    run: |
      BSTART.TPREFETCH S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 rows, in E4M3
    given: {a0: 0x40f, a1: 3}
    run: |
      BSTART.TPREFETCH E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: an odd shape in wide rows, in U8
    given: {a0: 0x407, a1: 6}
    run: BSTART.TPREFETCH U8; C.B.DIMI 5, ->LB0; C.B.DIMI 3, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; BSTOP
  - name: no padding, in E5M2
    given: {a0: 0x415, a1: 5}
    run: |
      BSTART.TPREFETCH E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: one row, in S4X2
    given: {a0: 0x417, a1: 7}
    run: |
      BSTART.TPREFETCH S4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: one column, in E1M2X2
    given: {a0: 0x40f, a1: 2}
    run: |
      BSTART.TPREFETCH E1M2X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 32 columns, in HiF4X2
    given: {a0: 0x40f, a1: 34}
    run: |
      BSTART.TPREFETCH HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 64 columns, in U4X2
    given: {a0: 0x417, a1: 68}
    run: |
      BSTART.TPREFETCH U4X2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 columns, in E2M1X2
    given: {a0: 0x41d, a1: 0x84}
    run: |
      BSTART.TPREFETCH E2M1X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: past 128 rows, in U4X2
    given: {a0: 0x41f, a1: 3}
    run: |
      BSTART.TPREFETCH U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: an odd shape in wide rows, in S4X2
    given: {a0: 0x411, a1: 6}
    run: |
      BSTART.TPREFETCH S4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: no padding, in E2M1X2
    given: {a0: 0x415, a1: 9}
    run: |
      BSTART.TPREFETCH E2M1X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: Tiles of the sizes that kernels use are worked on to their last element
  expect: {}
  cases:
  - name: a long row, in U8
    given: {a0: 0x407, a1: 0x408}
    run: |
      BSTART.TPREFETCH U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: a long column, in U16
    given: {a0: 0x422, a1: 2, memory_size: 8192}
    run: |
      BSTART.TPREFETCH U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: a ragged block, in FP16
    given: {a0: 0x41e, a1: 44, memory_size: 8192}
    run: |
      BSTART.TPREFETCH FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: a whole block, in FP32
    given: {a0: 0x404, a1: 0x81, memory_size: 16384}
    run: |
      BSTART.TPREFETCH FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: the largest tile, in S32
    given: {a0: 0x40c, a1: 126, memory_size: 65536}
    run: |
      BSTART.TPREFETCH S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      BSTOP
- rule: Each PE works on its own tiles and GPRs
  given: {a1: 4}
  expect: {}
  cases:
  - name: all four PEs
    given:
      a0: 0x40a
      pes:
        1: {a0: 0x41e, a1: 5}
        2: {a0: 0x43a, a1: 6}
        3: {a0: 0x45e, a1: 7}
  - name: one PE among four
    given:
      a0: 0x43e
      pes:
        1: {a0: 0x452, a1: 5}
        2: {a0: 0x46e, a1: 6}
        3: {a0: 0x492, a1: 7}
