id: AVS-TILE-TLOAD-RULES-001
summary: "TLOAD: crowded core, bindings, attributes, operand shapes, types, zero mask, room, shapes, real sizes, separate pes"
instruction: TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5e8fffdffccff a5a52a00f6fffaff a5a5}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 -3 -52
            42 -10 -6
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9a3556686be64ced, GLOBAL_PTR: 0x6261f3fe33d23f63}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 -3 -52
            42 -10 -6
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x540f2c9c67ff55a2, ETEMP_ACR0: 0xf855189ce3f00b72, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 -3 -52
            42 -10 -6
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -24 -3 -52
            42 -10 -6
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a destination too many, in U8
    breaks: destination-count
    given: {a0: 0x407, a1: 4, memory: {0x406: a50b142ca5032a29 a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in FP64
    breaks: destination-count
    given: {a0: 0x408, a1: 32, memory: {0x400: a5a5a5a5a5a5a5a5 000000000000e0bf 000000000000f8bf 00000000000000c0 a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000840 0000000000000c40 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: BundleControl}
  - name: no last, in E2M3
    breaks: final-iot-last
    given: {a0: 0x405, a1: 4, memory: {0x404: a52a2e0ca5102612 a5}}
    run: |
      BSTART.TLOAD E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in FP32
    breaks: ios-size-marks-destination
    given: {a0: 0x43c, a1: 16, memory: {0x438: a5a5a5a500004040 0000e03f000060c0 a5a5a5a50000a03f 0000c03f000000bf a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S201, mask=1111
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {a0: 0x4b8, a1: 32, memory: {0x4b0: a5a5a5a5a5a5a5a5 2f00000000000000 2300000000000000 2800000000000000 a5a5a5a5a5a5a5a5 0d00000000000000 0800000000000000 1300000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a537001e003000 a5a5070004003400 a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in HiF8
    given: {a0: 0x401, a1: 4, memory: {0x400: a50e9014a5920c96 a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR HiF8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a padding, in E1M2X2
    given: {a0: 0x419, a1: 3, memory: {0x418: a523afa57fafa5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a comparison, in E3M2
    given: {a0: 0x403, a1: 4, memory: {0x402: a50e2f08a50a1231 a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {a0: 0x488, a1: 32, memory: {0x480: a5a5a5a5a5a5a5a5 1300000000000000 1f00000000000000 0900000000000000 a5a5a5a5a5a5a5a5 2000000000000000 1c00000000000000 2200000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with saturation, in FP16
    given: {a0: 0x42a, a1: 8, memory: {0x428: a5a500be003a00c0 a5a5003f00bd0041 a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {a0: 0x407, a1: 4, memory: {0x406: a5c241bfa5b840be a5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileAllocation}
  cases:
  - name: LB0 of twice as much, in E1M2X2
    breaks: destination-holds-region
    given: {a0: 0x413, a1: 3, memory: {0x412: a5efa7a575a3a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero, in E4M3
    breaks: destination-whole-rows
    given: {a0: 0x417, a1: 4, memory: {0x416: a530be46a5b4ba42 a5}}
    run: |
      BSTART.TLOAD E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of one more, in S8
    breaks: destination-whole-rows
    given: {a0: 0x419, a1: 4, memory: {0x418: a5ec391fa5ccf6c9 a5}}
    run: |
      BSTART.TLOAD S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: the first destination of half the size, in FP16
    breaks: destination-holds-region
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a500b8003f00c1 a5a500c300c2003d a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: destination-whole-rows
  cases:
  - name: no LB2, in U8
    given: {a0: 0x419, a1: 4, memory: {0x418: a52e100ea5321c09 a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {a0: 0x408, a1: 32, memory: {0x400: a5a5a5a5a5a5a5a5 0000000000000cc0 000000000000f43f 000000000000e8bf a5a5a5a5a5a5a5a5 0000000000000040 000000000000fcbf 000000000000f8bf a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3.5 1.25 -0.75
            2 -1.75 -1.5
  - name: ordinary FP32
    given: {a0: 0x474, a1: 16, memory: {0x470: a5a5a5a5000040bf 0000c03f0000a03f a5a5a5a500002040 000060c0000000c0 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.75 1.5 1.25
            2.5 -3.5 -2
  - name: ordinary TF32
    given: {a0: 0x43c, a1: 16, memory: {0x438: a5a5a5a500004040 000060c00000c03f a5a5a5a500000040 0000a0bf0000e0bf a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3 -3.5 1.5
            2 -1.25 -1.75
  - name: ordinary HF32
    given: {a0: 0x404, a1: 16, memory: {0x400: a5a5a5a5000040bf 000000bf0000e03f a5a5a5a500006040 0000c0bf000040c0 a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 -0.5 1.75
            3.5 -1.5 -3
  - name: ordinary FP16
    given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a500bf00be0040 a5a500410038003a a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.75 -1.5 2
            2.5 0.5 0.75
  - name: ordinary BF16
    given: {a0: 0x40a, a1: 8, memory: {0x408: a5a500bf20c0c03f a5a5403f604000c0 a5a5}}
    run: |
      BSTART.TLOAD BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 -2.5 1.5
            0.75 3.5 -2
  - name: ordinary HiF8
    given: {a0: 0x41f, a1: 4, memory: {0x41e: a50c8e96a5149092 a5}}
    run: |
      BSTART.TLOAD HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.5 -1.75 -3.5
            3 -2 -2.5
  - name: ordinary E4M3
    given: {a0: 0x409, a1: 4, memory: {0x408: a5c23cc0a5c434c6 a5}}
    run: |
      BSTART.TLOAD E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -2.5 1.5 -2
            -3 0.75 -3.5
  - name: ordinary E5M2
    given: {a0: 0x41b, a1: 4, memory: {0x41a: a5be38c3a5bdbf3a a5}}
    run: |
      BSTART.TLOAD E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.5 0.5 -3.5
            -1.25 -1.75 0.75
  - name: ordinary E3M2
    given: {a0: 0x417, a1: 4, memory: {0x416: a5131110a5122f0e a5}}
    run: |
      BSTART.TLOAD E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            3.5 2.5 2
            3 -1.75 1.5
  - name: ordinary E2M3
    given: {a0: 0x403, a1: 4, memory: {0x402: a52a102ea532340c a5}}
    run: |
      BSTART.TLOAD E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.25 2 -1.75
            -2.5 -3 1.5
  - name: ordinary E2M1X2
    given: {a0: 0x409, a1: 3, memory: {0x408: a5d4a6a5a1a2a5}}
    run: |
      BSTART.TLOAD E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            2 -3 4
            0.5 -1 1
  - name: ordinary E1M2X2
    given: {a0: 0x405, a1: 3, memory: {0x404: a57fafa575afa5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -1.75 1.75 -1.75
            1.25 1.75 -1.75
  - name: ordinary E8M0
    given: {a0: 0x409, a1: 4, memory: {0x408: a57e7f80a5808080 a5}}
    run: |
      BSTART.TLOAD E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            0.5 1 2
            2 2 2
  - name: ordinary HiF4X2
    given: {a0: 0x417, a1: 3, memory: {0x416: a57fa2a5b7a6a5}}
    run: |
      BSTART.TLOAD HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            -1.75 1.75 0.5
            1.75 -0.75 1.5
  - name: ordinary S64
    given: {a0: 0x418, a1: 32, memory: {0x410: a5a5a5a5a5a5a5a5 d4ffffffffffffff 1c00000000000000 d9ffffffffffffff a5a5a5a5a5a5a5a5 0c00000000000000 e8ffffffffffffff eaffffffffffffff a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -44 28 -39
            12 -24 -22
  - name: ordinary S32
    given: {a0: 0x45c, a1: 16, memory: {0x458: a5a5a5a5cdffffff f3ffffff15000000 a5a5a5a5ecffffff e8ffffffd9ffffff a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -51 -13 21
            -20 -24 -39
  - name: ordinary S16
    given: {a0: 0x42a, a1: 8, memory: {0x428: a5a52200d5ff1600 a5a52400ceff0f00 a5a5}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 -43 22
            36 -50 15
  - name: ordinary S8
    given: {a0: 0x415, a1: 4, memory: {0x414: a52b1ad8a5fed109 a5}}
    run: |
      BSTART.TLOAD S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          rows: |
            43 26 -40
            -2 -47 9
  - name: ordinary S4X2
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a53ea6a5e5a6a5}}
    run: |
      BSTART.TLOAD S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -2 3 6
            5 -2 6
  - name: ordinary U64
    given: {a0: 0x488, a1: 32, memory: {0x480: a5a5a5a5a5a5a5a5 0a00000000000000 2700000000000000 1e00000000000000 a5a5a5a5a5a5a5a5 2800000000000000 3100000000000000 2000000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          rows: |
            10 39 30
            40 49 32
  - name: ordinary U32
    given: {a0: 0x454, a1: 16, memory: {0x450: a5a5a5a532000000 2900000019000000 a5a5a5a504000000 260000000a000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          rows: |
            50 41 25
            4 38 10
  - name: ordinary U16
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a533001a000300 a5a5300006003600 a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51 26 3
            48 6 54
  - name: ordinary U8
    given: {a0: 0x40f, a1: 4, memory: {0x40e: a50f0d28a52f171c a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            15 13 40
            47 23 28
  - name: ordinary U4X2
    given: {a0: 0x405, a1: 3, memory: {0x404: a564a5a5b9ada5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 6 5
            9 11 13
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x432, a1: 8, memory: {0x430: a5a5defffafff2ff a5a5f8ff2300d1ff a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TLOAD S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0, a1
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x40e
      a1: 8
      memory: {0x40c: a5a5faffc5ff2500 a5a50400dcff2800 a5a5}
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [1]}
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        T#3: {dtype: U8, shape: [16, 8], rows: [1]}
        T#4: {dtype: U8, shape: [16, 8], rows: [1]}
        T#5: {dtype: U8, shape: [16, 8], rows: [1]}
        T#6: {dtype: U8, shape: [16, 8], rows: [1]}
        T#7: {dtype: U8, shape: [16, 8], rows: [1]}
        T#8: {dtype: U8, shape: [16, 8], rows: [1]}
        T#9: {dtype: U8, shape: [16, 8], rows: [1]}
        T#10: {dtype: U8, shape: [16, 8], rows: [1]}
        T#11: {dtype: U8, shape: [16, 8], rows: [1]}
        T#12: {dtype: U8, shape: [16, 8], rows: [1]}
        T#13: {dtype: U8, shape: [16, 8], rows: [1]}
        T#14: {dtype: U8, shape: [16, 8], rows: [1]}
        T#15: {dtype: U8, shape: [16, 8], rows: [1]}
        T#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given: {a0: 0x40e, a1: 8, memory: {0x40c: a5a5faffc5ff2500 a5a50400dcff2800 a5a5}}
  cases:
  - name: just enough storage
    given: {tile_capacity: 512}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -6 -59 37
            4 -36 40
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 384}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E1M2X2
    given: {a0: 0x40b, a1: 2, memory: {0x40a: a5a5a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E1M2X2, pe_mask: 0001, rows: [1.25]}
  - name: one row, in S4X2
    given: {a0: 0x40d, a1: 4, memory: {0x40c: a5b6bd26a5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2M16, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [6 -5 -3 -5 6 2], pad: 0}
  - name: one column, in U4X2
    given: {a0: 0x417, a1: 2, memory: {0x416: a5a2a5a8a5a5a5ab a5a7a5a2a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          rows: |
            2
            8
            5
            11
            7
            2
  - name: past 8 columns, in HiF4X2
    given: {a0: 0x417, a1: 6, memory: {0x416: a5f777f777afa526 36a767a2a5dfffab ffada5}}
    run: |
      BSTART.TLOAD HiF4X2
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          pe_mask: 1100
          rows: |
            1.75 -1.75 1.75 1.75 1.75 -1.75 1.75 1.75 -1.75
            1.5 0.5 1.5 0.75 1.75 -0.5 1.75 1.5 0.5
            -1.75 -1.25 -1.75 -1.75 -0.75 -0.5 -1.75 -1.75 -1.25
  - name: past 16 columns, in E2M1X2
    given: {a0: 0x41d, a1: 11, memory: {0x41c: a55342ca3e25a4ec 5342aaa5ba9acca4 abc94cba9aaca5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2N8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 24]
          layout: CUBE_N8
          pad: 0
          rows: |
            1.5 3 1 2 -1 -2 -4 1.5 3 1 2 -1 -2 -4 1.5 3 1 2 -1
            -1 -1.5 -1 -0.5 -2 -2 2 -1 -1.5 -1 -0.5 -2 -2 2 -1 -1.5 -1 -0.5 -2
  - name: past 32 columns, in HiF4X2
    given: {a0: 0x405, a1: 18, memory: {0x404: a5fbf6f7bf6f7fff fbf6f7bf6f7ffffb f6a7a5a5e77f5f7a fef7a5e77f5f7afe f7a5e7afa5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1110
          rows: |
            -0.75 -1.75 1.5 -1.75 1.75 -1.75 -1.75 -0.75 -1.75 1.5 -1.75 1.75 -1.75 -1.75 -0.75 -1.75 1.5 -1.75 1.75 -1.75 -1.75 -0.75 -1.75 1.5 -1.75 1.75 -1.75 -1.75 -0.75 -1.75 1.5 -1.75 1.75
            1.25 -0.5 1.75 -1.5 -1.75 1.75 -1.75 1.25 -0.5 1.75 -1.5 -1.75 1.75 -1.75 1.25 -0.5 1.75 -1.5 -1.75 1.75 -1.75 1.25 -0.5 1.75 -1.5 -1.75 1.75 -1.75 1.25 -0.5 1.75 -1.5 -1.75
  - name: past 64 columns, in S4X2
    given: {a0: 0x41d, a1: 35, memory: {0x41c: a5e6e6dc636ece3d e6e6dc636ece3de6 e6dc636ece3de6e6 dc636ece3de6e6dc 636eaea5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, layout: ColumnMajor, pe_mask: 0010, rows: [6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2 -4 -3 3 6 -2 6 -2]}
  - name: past 128 columns, in U4X2
    given: {a0: 0x40f, a1: 67, memory: {0x40e: a57e3ca2eec723ea 7e3ca2eec723ea7e 3ca2eec723ea7e3c a2eec723ea7e3ca2 eec723ea7e3ca2ee c723ea7e3ca2eec7 23ea7e3ca2eec723 ea7e3ca2eec723ea 7e3ca2a5a7846b75 4ab856a7846b754a b856a7846b754ab8 56a7846b754ab856 a7846b754ab856a7 846b754ab856a784 6b754ab856a7846b 754ab856a7846b75 4ab856a784aba5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            14 7 12 3 2 10 14
            7 10 4 8 11 6 5
  - name: past 16 rows, in E2M1X2
    given: {a0: 0x409, a1: 2, memory: {0x408: a513a534a525a564 a5c2a513a534a525 a564a5c2a513a534 a525a564a5c2a513 a534a5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2N8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 0100
          pad: 0
          rows: |
            1.5 0.5
            2 1.5
            3 1
            2 4
            1 -2
            1.5 0.5
            2 1.5
            3 1
            2 4
            1 -2
            1.5 0.5
            2 1.5
            3 1
            2 4
            1 -2
            1.5 0.5
            2 1.5
  - name: past 128 rows, in E1M2X2
    given: {a0: 0x419, a1: 2, memory: {0x418: (a532a5afa57fa5e7 a57f)*26 a532a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            0.5 0.75
            -1.75 -0.5
            -1.75 1.75
            1.75 -1.5
            -1.75 1.75
  - name: an odd shape in wide rows, in U4X2
    given: {a0: 0x409, a1: 4, memory: {0x408: a5a8ada2a5c7e7ab a53496a2a5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [8, 32]
          pe_mask: 1000
          rows: |
            8 10 13 10 2
            7 12 7 14 11
            4 3 6 9 2
  - name: no padding, in S4X2
    given: {a0: 0x403, a1: 5, memory: {0x402: a54a6225ada533eb 523ca5ac6bc2c6a5 ec36ddc4a56cb3bb c2a54a6225ada533 eb523ca5ac6bc2c6 a5ec36ddc4a56cb3 bbc2a54a6225ada5 33eb523ca5ac6bc2 c6a5ec36ddc4a56c b3bbc2a54a6225ad a533eb523ca5ac6b c2c6a5ec36ddc4a5 6cb3bbc2a54a6225 ada533eb523ca5ac 6bc2c6a5ec36ddc4 a56cb3bbc2a54a62 25ada533eb523ca5 ac6bc2c6a5ec36dd c4a56cb3bbc2a54a 6225ada533eb523c a5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2M32, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            -6 4 2 6 5 2 -3
            3 3 -5 -2 2 5 -4
            -4 -6 -5 6 2 -4 6
            -4 -2 6 3 -3 -3 4
            -4 6 3 -5 -5 -5 2
  - name: one element, in E4M3
    given: {a0: 0x409, a1: 2, memory: {0x408: a542a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, layout: ColumnMajor, pe_mask: 0010, rows: [2.5]}
  - name: one row, in HiF8
    given: {a0: 0x403, a1: 7, memory: {0x402: a5900c96940e0aa5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2N8, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1100, rows: [-2 1.5 -3.5 -3 1.75 1.25], pad: 0}
  - name: one column, in U8
    given: {a0: 0x407, a1: 2, memory: {0x406: a51ca524a536a521 a51ea51ca5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0010
          pad: 0
          rows: |
            28
            36
            54
            33
            30
            28
  - name: past 8 columns, in S8
    given: {a0: 0x41d, a1: 10, memory: {0x41c: a5e0d736ecd331e5 e0d7a50bea25d6e8 c62e0beaa5f10512 09d0fdc5f105a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0001
          rows: |
            -32 -41 54 -20 -45 49 -27 -32 -41
            11 -22 37 -42 -24 -58 46 11 -22
            -15 5 18 9 -48 -3 -59 -15 5
  - name: past 16 columns, in E2M3
    given: {a0: 0x411, a1: 20, memory: {0x410: a5320e1210060a04 320e1210060a0432 0e121006a5301424 060c0e1630142406 0c0e16301424060c a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2M32, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 20]
          layout: CUBE_M32
          pe_mask: 1100
          pad: 0
          rows: |
            -2.5 1.75 2.5 2 0.75 1.25 0.5 -2.5 1.75 2.5 2 0.75 1.25 0.5 -2.5 1.75 2.5 2 0.75
            -2 3 -0.5 0.75 1.5 1.75 3.5 -2 3 -0.5 0.75 1.5 1.75 3.5 -2 3 -0.5 0.75 1.5
  - name: past 32 columns, in E3M2
    given: {a0: 0x41f, a1: 34, memory: {0x41e: a50f320e302a332e 0f320e302a332e0f 320e302a332e0f32 0e302a332e0f320e 302aa53111283308 2f1031112833082f 1031112833082f10 31112833082f1031 11283308a5}}
    run: |
      BSTART.TLOAD E3M2
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 1000
          rows: |
            1.75 -3 1.5 -2 -0.75 -3.5 -1.5 1.75 -3 1.5 -2 -0.75 -3.5 -1.5 1.75 -3 1.5 -2 -0.75 -3.5 -1.5 1.75 -3 1.5 -2 -0.75 -3.5 -1.5 1.75 -3 1.5 -2 -0.75
            -2.5 2.5 -0.5 -3.5 0.5 -1.75 2 -2.5 2.5 -0.5 -3.5 0.5 -1.75 2 -2.5 2.5 -0.5 -3.5 0.5 -1.75 2 -2.5 2.5 -0.5 -3.5 0.5 -1.75 2 -2.5 2.5 -0.5 -3.5 0.5
  - name: past 64 columns, in E8M0
    given: {a0: 0x417, a1: 68, memory: {0x416: a580807e80807f81 80807e80807f8180 807e80807f818080 7e80807f8180807e 80807f8180807e80 807f8180807e8080 7f8180807e80807f 8180807e80807f81 80807e80a5}}
    run: |
      BSTART.TLOAD E8M0
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E8M0, rows: [2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2 2 1 4 2 2 0.5 2]}
  - name: past 128 columns, in E5M2
    given: {a0: 0x41b, a1: 0x84, memory: {0x41a: a5413a3841bdc23e (413a3841bdc23e)*17 413a3841bda5423e (40bdbabf40423e)*18 40bdbaa5}}
    run: |
      BSTART.TLOAD E5M2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            2.5 0.75 0.5 2.5 -1.25 -3 1.5
            3 1.5 2 -1.25 -0.75 -1.75 2
  - name: past 16 rows, in E8M0
    given: {a0: 0x411, a1: 3, memory: {0x410: a5807fa57f80a580 80a58181a57f81a5 807fa57f80a58080 a58181a57f81a580 7fa57f80a58080a5 8181a57f81a5807f a57f80a5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            2 1
            1 2
            2 2
            4 4
            1 4
            2 1
            1 2
            2 2
            4 4
            1 4
            2 1
            1 2
            2 2
            4 4
            1 4
            2 1
            1 2
  - name: past 128 rows, in U8
    given: {a0: 0x407, a1: 3, memory: {0x406: (a50f2fa51009a505 32a51521a51e27)*26 a50f2fa5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            15 47
            16 9
            5 50
            21 33
            30 39
  - name: an odd shape in wide rows, in S8
    given: {a0: 0x411, a1: 6, memory: {0x410: a507ce382fefa5c9 e2082cdba52dde15 f020a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            7 -50 56 47 -17
            -55 -30 8 44 -37
            45 -34 21 -16 32
  - name: no padding, in E2M3
    given: {a0: 0x40b, a1: 5, memory: {0x40a: a5302c0e36a53036 0624a50a0e3204a5 24302c32a5341406 0aa5302c0e36a530 360624a50a0e3204 a524302c32a53414 060aa5302c0e36a5 30360624a50a0e32 04a524302c32a534 14060aa5302c0e36 a530360624a50a0e 3204a524302c32a5 3414060aa5302c0e 36a530360624a50a 0e3204a524302c32 a53414060aa5302c 0e36a530360624a5 0a0e3204a524302c 32a53414060aa530 2c0e36a530360624 a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 32]
          layout: ZN
          pe_mask: 0100
          rows: |
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
            1.25 1.75 -2.5 0.5
            -0.5 -2 -1.5 -2.5
            -3 3 0.75 1.25
            -2 -1.5 1.75 -3.5
            -2 -3.5 0.75 -0.5
  - name: one element, in U16
    given: {a0: 0x41a, a1: 4, memory: {0x418: a5a53700a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, pe_mask: 1110, rows: [55], pad: 0}
  - name: one row, in BF16
    given: {a0: 0x422, a1: 14, memory: {0x420: a5a5403f2040e0bf a03fc0bf6040a5a5}}
    run: |
      BSTART.TLOAD BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0010, rows: [0.75 2.5 -1.75 1.25 -1.5 3.5]}
  - name: one column, in S16
    given: {a0: 0x42e, a1: 4, memory: {0x42c: a5a5e3ffa5a5faff a5a5ddffa5a51c00 a5a50e00a5a5e3ff a5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            -29
            -6
            -35
            28
            14
            -29
  - name: past 8 columns, in FP16
    given: {a0: 0x40e, a1: 20, memory: {0x40c: a5a5003f003a00be 00c300bf00c200b8 003f003aa5a50038 00bf00c100c000ba 00c200be003800bf a5a500bd00b800c3 003d00420040003e 00bd00b8a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0100
          rows: |
            1.75 0.75 -1.5 -3.5 -1.75 -3 -0.5 1.75 0.75
            0.5 -1.75 -2.5 -2 -0.75 -3 -1.5 0.5 -1.75
            -1.25 -0.5 -3.5 1.25 3 2 1.5 -1.25 -0.5
  - name: past 16 columns, in BF16
    given: {a0: 0x40e, a1: 40, memory: {0x40c: a5a5a0bf003f40bf a0bf403fc0bf4040 a0bf003f40bfa0bf 403fc0bf4040a0bf 003f40bfa0bf403f a5a500c0c03f20c0 e0bf60c000bf60c0 00c0c03f20c0e0bf 60c000bf60c000c0 c03f20c0e0bf60c0 a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0001
          rows: |
            -1.25 0.5 -0.75 -1.25 0.75 -1.5 3 -1.25 0.5 -0.75 -1.25 0.75 -1.5 3 -1.25 0.5 -0.75 -1.25 0.75
            -2 1.5 -2.5 -1.75 -3.5 -0.5 -3.5 -2 1.5 -2.5 -1.75 -3.5 -0.5 -3.5 -2 1.5 -2.5 -1.75 -3.5
  - name: past 32 columns, in U16
    given: {a0: 0x406, a1: 68, memory: {0x404: a5a51e0009001900 150008000b002c00 1e00090019001500 08000b002c001e00 0900190015000800 0b002c001e000900 1900150008000b00 2c001e0009001900 15000800a5a50600 2800260032000f00 1d00330006002800 260032000f001d00 3300060028002600 32000f001d003300 0600280026003200 0f001d0033000600 2800260032000f00 a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0001
          rows: |
            30 9 25 21 8 11 44 30 9 25 21 8 11 44 30 9 25 21 8 11 44 30 9 25 21 8 11 44 30 9 25 21 8
            6 40 38 50 15 29 51 6 40 38 50 15 29 51 6 40 38 50 15 29 51 6 40 38 50 15 29 51 6 40 38 50 15
  - name: past 64 columns, in FP16
    given: {a0: 0x406, a1: 0x88, memory: {0x404: a5a5003f003a00bd 004200be00b80043 003f003a00bd0042 00be00b80043003f 003a00bd004200be 00b80043003f003a 00bd004200be00b8 0043003f003a00bd 004200be00b80043 003f003a00bd0042 00be00b80043003f 003a00bd004200be 00b80043003f003a 00bd004200be00b8 0043003f003a00bd 004200be00b80043 003f003a00bd0042 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], pe_mask: 1000, rows: [1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3 -1.5 -0.5 3.5 1.75 0.75 -1.25 3]}
  - name: past 128 columns, in S16
    given: {a0: 0x43a, a1: 0x108, memory: {0x438: a5a50c002300e0ff (f9fff2ff1a00e7ff 0c002300e0ff)*18 f9fff2ffa5a51600 (0300f8ff3600ccff 0b00c6ff1600)*18 0300f8ff3600ccff a5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            12 35 -32 -7 -14 26 -25
            22 3 -8 54 -52 11 -58
  - name: past 16 rows, in BF16
    given: {a0: 0x402, a1: 6, memory: {0x400: a5a540bf00c0a5a5 40c0e03fa5a5a03f a0bfa5a5003f20c0 a5a5c03fe0bfa5a5 40bf00c0a5a540c0 e03fa5a5a03fa0bf a5a5003f20c0a5a5 c03fe0bfa5a540bf 00c0a5a540c0e03f a5a5a03fa0bfa5a5 003f20c0a5a5c03f e0bfa5a540bf00c0 a5a540c0e03fa5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2N8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1100
          pad: 0
          rows: |
            -0.75 -2
            -3 1.75
            1.25 -1.25
            0.5 -2.5
            1.5 -1.75
            -0.75 -2
            -3 1.75
            1.25 -1.25
            0.5 -2.5
            1.5 -1.75
            -0.75 -2
            -3 1.75
            1.25 -1.25
            0.5 -2.5
            1.5 -1.75
            -0.75 -2
            -3 1.75
  - name: past 128 rows, in S16
    given: {a0: 0x416, a1: 6, memory: {0x414: (a5a52800f0ffa5a5 d6ffc7ffa5a50600 dbffa5a53b00efff a5a52900f7ff)*26 a5a52800f0ffa5a5}}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            40 -16
            -42 -57
            6 -37
            59 -17
            41 -9
  - name: an odd shape in wide rows, in FP16
    given: {a0: 0x422, a1: 12, memory: {0x420: a5a500c2004000c3 00bf00baa5a500bd 00be004300b800ba a5a5004100c00042 00bf00bda5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 32]
          layout: NZ
          pe_mask: 1110
          rows: |
            -3 2 -3.5 -1.75 -0.75
            -1.25 -1.5 3.5 -0.5 -0.75
            2.5 -2 3 -1.75 -1.25
  - name: no padding, in U16
    given: {a0: 0x42e, a1: 10, memory: {0x42c: a5a537000d000300 1800a5a511000c00 39002f00a5a53800 17002b003b00a5a5 0e0010001e003200 a5a5280020002c00 0400a5a537000d00 03001800a5a51100 0c0039002f00a5a5 380017002b003b00 a5a50e0010001e00 3200a5a528002000 2c000400a5a53700 0d0003001800a5a5 11000c0039002f00 a5a5380017002b00 3b00a5a50e001000 1e003200a5a52800 20002c000400a5a5 37000d0003001800 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            55 13 3 24
            17 12 57 47
            56 23 43 59
            14 16 30 50
            40 32 44 4
            55 13 3 24
            17 12 57 47
            56 23 43 59
            14 16 30 50
            40 32 44 4
            55 13 3 24
            17 12 57 47
            56 23 43 59
            14 16 30 50
            40 32 44 4
            55 13 3 24
  - name: one element, in TF32
    given: {a0: 0x46c, a1: 8, memory: {0x468: a5a5a5a5000000bf a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [16, 8], layout: NZ, pe_mask: 1000, rows: [-0.5]}
  - name: one row, in S32
    given: {a0: 0x464, a1: 28, memory: {0x460: a5a5a5a5e1ffffff ccffffffecffffff e4ffffff12000000 2a000000a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, layout: ColumnMajor, pe_mask: 0100, rows: [-31 -52 -20 -28 18 42]}
  - name: one column, in FP32
    given: {a0: 0x47c, a1: 8, memory: {0x478: a5a5a5a5000060c0 a5a5a5a50000e03f a5a5a5a50000003f a5a5a5a500004040 a5a5a5a50000403f a5a5a5a5000060c0 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            -3.5
            1.75
            0.5
            3
            0.75
            -3.5
  - name: past 8 columns, in HF32
    given: {a0: 0x46c, a1: 40, memory: {0x468: a5a5a5a5000040bf 000020400000e0bf 000060400000403f 000040400000e03f 000040bf00002040 a5a5a5a5000060c0 000000bf0000a0bf 0000c0bf000000c0 0000a03f000020c0 000060c0000000bf a5a5a5a50000c03f 0000c03f0000403f 000000c0000040c0 000020c00000e03f 0000c03f0000c03f a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 16]
          rows: |
            -0.75 2.5 -1.75 3.5 0.75 3 1.75 -0.75 2.5
            -3.5 -0.5 -1.25 -1.5 -2 1.25 -2.5 -3.5 -0.5
            1.5 1.5 0.75 -2 -3 -2.5 1.75 1.5 1.5
  - name: past 16 columns, in U32
    given: {a0: 0x444, a1: 80, memory: {0x440: a5a5a5a513000000 3b00000017000000 2200000037000000 1b00000032000000 130000003b000000 1700000022000000 370000001b000000 3200000013000000 3b00000017000000 2200000037000000 a5a5a5a52e000000 390000001a000000 070000000b000000 360000000f000000 2e00000039000000 1a00000007000000 0b00000036000000 0f0000002e000000 390000001a000000 070000000b000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1110
          rows: |
            19 59 23 34 55 27 50 19 59 23 34 55 27 50 19 59 23 34 55
            46 57 26 7 11 54 15 46 57 26 7 11 54 15 46 57 26 7 11
  - name: past 32 columns, in HF32
    given: {a0: 0x44c, a1: 0x88, memory: {0x448: a5a5a5a50000e03f 0000e03f0000003f 0000c0bf00000040 000040bf0000403f 0000e03f0000e03f 0000003f0000c0bf 00000040000040bf 0000403f0000e03f 0000e03f0000003f 0000c0bf00000040 000040bf0000403f 0000e03f0000e03f 0000003f0000c0bf 00000040000040bf 0000403f0000e03f 0000e03f0000003f 0000c0bf00000040 a5a5a5a50000a03f 000020c00000c03f 000060c000006040 000020c000000040 0000a03f000020c0 0000c03f000060c0 00006040000020c0 000000400000a03f 000020c00000c03f 000060c000006040 000020c000000040 0000a03f000020c0 0000c03f000060c0 00006040000020c0 000000400000a03f 000020c00000c03f 000060c000006040 a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            1.75 1.75 0.5 -1.5 2 -0.75 0.75 1.75 1.75 0.5 -1.5 2 -0.75 0.75 1.75 1.75 0.5 -1.5 2 -0.75 0.75 1.75 1.75 0.5 -1.5 2 -0.75 0.75 1.75 1.75 0.5 -1.5 2
            1.25 -2.5 1.5 -3.5 3.5 -2.5 2 1.25 -2.5 1.5 -3.5 3.5 -2.5 2 1.25 -2.5 1.5 -3.5 3.5 -2.5 2 1.25 -2.5 1.5 -3.5 3.5 -2.5 2 1.25 -2.5 1.5 -3.5 3.5
  - name: past 64 columns, in S32
    given: {a0: 0x40c, a1: 0x110, memory: {0x408: a5a5a5a5cbffffff daffffffc8ffffff e7ffffffd5ffffff feffffff2c000000 cbffffffdaffffff c8ffffffe7ffffff d5fffffffeffffff 2c000000cbffffff daffffffc8ffffff e7ffffffd5ffffff feffffff2c000000 cbffffffdaffffff c8ffffffe7ffffff d5fffffffeffffff 2c000000cbffffff daffffffc8ffffff e7ffffffd5ffffff feffffff2c000000 cbffffffdaffffff c8ffffffe7ffffff d5fffffffeffffff 2c000000cbffffff daffffffc8ffffff e7ffffffd5ffffff feffffff2c000000 cbffffffdaffffff c8ffffffe7ffffff d5fffffffeffffff 2c000000cbffffff daffffffc8ffffff e7ffffffd5ffffff feffffff2c000000 cbffffffdaffffff c8ffffffe7ffffff a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 1100, rows: [-53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25 -43 -2 44 -53 -38 -56 -25]}
  - name: past 128 columns, in FP32
    given: {a0: 0x454, a1: 0x210, memory: {0x450: a5a5a5a500006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 000000c0000000bf 000060400000a0bf 0000c0bf000020c0 00004040000000c0 000000bf00006040 0000a0bf0000c0bf 000020c000004040 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 1000, rows: [3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3 -2 -0.5 3.5 -1.25 -1.5 -2.5 3]}
  - name: past 16 rows, in TF32
    given: {a0: 0x474, a1: 12, memory: {0x470: a5a5a5a5000040bf 000060c0a5a5a5a5 0000a0bf000000c0 a5a5a5a500000040 0000e03fa5a5a5a5 00006040000000bf a5a5a5a50000c0bf 0000e03fa5a5a5a5 000040bf000060c0 a5a5a5a50000a0bf 000000c0a5a5a5a5 000000400000e03f a5a5a5a500006040 000000bfa5a5a5a5 0000c0bf0000e03f a5a5a5a5000040bf 000060c0a5a5a5a5 0000a0bf000000c0 a5a5a5a500000040 0000e03fa5a5a5a5 00006040000000bf a5a5a5a50000c0bf 0000e03fa5a5a5a5 000040bf000060c0 a5a5a5a50000a0bf 000000c0a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 2]
          pe_mask: 0010
          rows: |
            -0.75 -3.5
            -1.25 -2
            2 1.75
            3.5 -0.5
            -1.5 1.75
            -0.75 -3.5
            -1.25 -2
            2 1.75
            3.5 -0.5
            -1.5 1.75
            -0.75 -3.5
            -1.25 -2
            2 1.75
            3.5 -0.5
            -1.5 1.75
            -0.75 -3.5
            -1.25 -2
  - name: past 128 rows, in U32
    given: {a0: 0x45c, a1: 8, memory: {0x458: (a5a5a5a51e000000 a5a5a5a50d000000 a5a5a5a52d000000 a5a5a5a523000000 a5a5a5a511000000)*26 a5a5a5a51e000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          rows: |
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
            13
            45
            35
            17
            30
  - name: an odd shape in wide rows, in S32
    given: {a0: 0x44c, a1: 24, memory: {0x448: a5a5a5a519000000 13000000feffffff 2e000000d3ffffff a5a5a5a5c8ffffff 16000000fdffffff fbffffff36000000 a5a5a5a50d000000 faffffffdfffffff 2200000011000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            25 19 -2 46 -45
            -56 22 -3 -5 54
            13 -6 -33 34 17
  - name: no padding, in TF32
    given: {a0: 0x434, a1: 20, memory: {0x430: a5a5a5a50000a03f 000060400000e03f 000000bfa5a5a5a5 000000c0000000bf 0000e03f000020c0 a5a5a5a500004040 0000a03f000040bf 00006040a5a5a5a5 0000e03f00004040 0000a0bf000040bf a5a5a5a5000040c0 000000bf0000c03f 0000c03fa5a5a5a5 0000a03f00006040 0000e03f000000bf a5a5a5a5000000c0 000000bf0000e03f 000020c0a5a5a5a5 000040400000a03f 000040bf00006040 a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2N8, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            1.25 3.5 1.75 -0.5
            -2 -0.5 1.75 -2.5
            3 1.25 -0.75 3.5
            1.75 3 -1.25 -0.75
            -3 -0.5 1.5 1.5
            1.25 3.5 1.75 -0.5
            -2 -0.5 1.75 -2.5
            3 1.25 -0.75 3.5
  - name: one element, in FP64
    given: {a0: 0x4f8, a1: 16, memory: {0x4f0: a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0100, rows: [2]}
  - name: one row, in U64
    given: {a0: 0x418, a1: 56, memory: {0x410: a5a5a5a5a5a5a5a5 2200000000000000 1e00000000000000 3700000000000000 0b00000000000000 2000000000000000 3100000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2NZ, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [16, 8], layout: NZ, pe_mask: 1110, rows: [34 30 55 11 32 49]}
  - name: one column, in S64
    given: {a0: 0x4c8, a1: 16, memory: {0x4c0: a5a5a5a5a5a5a5a5 3500000000000000 a5a5a5a5a5a5a5a5 0e00000000000000 a5a5a5a5a5a5a5a5 ccffffffffffffff a5a5a5a5a5a5a5a5 1800000000000000 a5a5a5a5a5a5a5a5 3200000000000000 a5a5a5a5a5a5a5a5 3500000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            53
            14
            -52
            24
            50
            53
  - name: past 8 columns, in U64
    given: {a0: 0x4d8, a1: 80, memory: {0x4d0: a5a5a5a5a5a5a5a5 2900000000000000 0700000000000000 0900000000000000 2a00000000000000 1500000000000000 2700000000000000 1300000000000000 2900000000000000 0700000000000000 a5a5a5a5a5a5a5a5 1a00000000000000 3a00000000000000 2100000000000000 0200000000000000 0400000000000000 0f00000000000000 0a00000000000000 1a00000000000000 3a00000000000000 a5a5a5a5a5a5a5a5 1b00000000000000 2000000000000000 1f00000000000000 1600000000000000 1900000000000000 0800000000000000 1200000000000000 1b00000000000000 2000000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            41 7 9 42 21 39 19 41 7
            26 58 33 2 4 15 10 26 58
            27 32 31 22 25 8 18 27 32
  - name: past 16 columns, in S64
    given: {a0: 0x4d8, a1: 0xa0, memory: {0x4d0: a5a5a5a5a5a5a5a5 3100000000000000 0b00000000000000 ecffffffffffffff 3700000000000000 d5ffffffffffffff e0ffffffffffffff dcffffffffffffff 3100000000000000 0b00000000000000 ecffffffffffffff 3700000000000000 d5ffffffffffffff e0ffffffffffffff dcffffffffffffff 3100000000000000 0b00000000000000 ecffffffffffffff 3700000000000000 d5ffffffffffffff a5a5a5a5a5a5a5a5 3200000000000000 1f00000000000000 fbffffffffffffff e8ffffffffffffff c5ffffffffffffff faffffffffffffff 2600000000000000 3200000000000000 1f00000000000000 fbffffffffffffff e8ffffffffffffff c5ffffffffffffff faffffffffffffff 2600000000000000 3200000000000000 1f00000000000000 fbffffffffffffff e8ffffffffffffff c5ffffffffffffff a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            49 11 -20 55 -43 -32 -36 49 11 -20 55 -43 -32 -36 49 11 -20 55 -43
            50 31 -5 -24 -59 -6 38 50 31 -5 -24 -59 -6 38 50 31 -5 -24 -59
  - name: past 32 columns, in FP64
    given: {a0: 0x4a8, a1: 0x110, memory: {0x4a0: a5a5a5a5a5a5a5a5 00000000000008c0 000000000000e8bf 000000000000fcbf 000000000000f43f 0000000000000cc0 000000000000f4bf 000000000000f8bf 00000000000008c0 000000000000e8bf 000000000000fcbf 000000000000f43f 0000000000000cc0 000000000000f4bf 000000000000f8bf 00000000000008c0 000000000000e8bf 000000000000fcbf 000000000000f43f 0000000000000cc0 000000000000f4bf 000000000000f8bf 00000000000008c0 000000000000e8bf 000000000000fcbf 000000000000f43f 0000000000000cc0 000000000000f4bf 000000000000f8bf 00000000000008c0 000000000000e8bf 000000000000fcbf 000000000000f43f 0000000000000cc0 a5a5a5a5a5a5a5a5 000000000000e0bf 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 0000000000000040 000000000000f83f 000000000000e0bf 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 0000000000000040 000000000000f83f 000000000000e0bf 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 0000000000000040 000000000000f83f 000000000000e0bf 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 0000000000000040 000000000000f83f 000000000000e0bf 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            -3 -0.75 -1.75 1.25 -3.5 -1.25 -1.5 -3 -0.75 -1.75 1.25 -3.5 -1.25 -1.5 -3 -0.75 -1.75 1.25 -3.5 -1.25 -1.5 -3 -0.75 -1.75 1.25 -3.5 -1.25 -1.5 -3 -0.75 -1.75 1.25 -3.5
            -0.5 -3.5 2.5 2.5 -0.5 2 1.5 -0.5 -3.5 2.5 2.5 -0.5 2 1.5 -0.5 -3.5 2.5 2.5 -0.5 2 1.5 -0.5 -3.5 2.5 2.5 -0.5 2 1.5 -0.5 -3.5 2.5 2.5 -0.5
  - name: past 64 columns, in U64
    given: {a0: 0x4b8, a1: 0x220, memory: {0x4b0: a5a5a5a5a5a5a5a5 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 2e00000000000000 1900000000000000 2500000000000000 2800000000000000 0d00000000000000 0f00000000000000 2600000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 0001, rows: [40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38 46 25 37 40 13 15 38]}
  - name: past 128 columns, in S64
    given: {a0: 0x498, a1: 0x420, memory: {0x490: a5a5a5a5a5a5a5a5 (2600000000000000 cfffffffffffffff 0c00000000000000 e2ffffffffffffff 1a00000000000000 faffffffffffffff c8ffffffffffffff)*18 2600000000000000 cfffffffffffffff 0c00000000000000 e2ffffffffffffff 1a00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, rows: [38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26 -6 -56 38 -49 12 -30 26]}
  - name: past 16 rows, in FP64
    given: {a0: 0x438, a1: 24, memory: {0x430: a5a5a5a5a5a5a5a5 000000000000e03f 00000000000008c0 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000f4bf a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000040 a5a5a5a5a5a5a5a5 00000000000004c0 000000000000f4bf a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000fc3f a5a5a5a5a5a5a5a5 000000000000e03f 00000000000008c0 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000f4bf a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000040 a5a5a5a5a5a5a5a5 00000000000004c0 000000000000f4bf a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000fc3f a5a5a5a5a5a5a5a5 000000000000e03f 00000000000008c0 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000f4bf a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000040 a5a5a5a5a5a5a5a5 00000000000004c0 000000000000f4bf a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000fc3f a5a5a5a5a5a5a5a5 000000000000e03f 00000000000008c0 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000f4bf a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 2]
          rows: |
            0.5 -3
            3.5 -1.25
            -3 2
            -2.5 -1.25
            1.75 1.75
            0.5 -3
            3.5 -1.25
            -3 2
            -2.5 -1.25
            1.75 1.75
            0.5 -3
            3.5 -1.25
            -3 2
            -2.5 -1.25
            1.75 1.75
            0.5 -3
            3.5 -1.25
  - name: past 128 rows, in S64
    given: {a0: 0x498, a1: 16, memory: {0x490: (a5a5a5a5a5a5a5a5 feffffffffffffff a5a5a5a5a5a5a5a5 1f00000000000000 a5a5a5a5a5a5a5a5 1700000000000000 a5a5a5a5a5a5a5a5 f9ffffffffffffff a5a5a5a5a5a5a5a5 f2ffffffffffffff)*26 a5a5a5a5a5a5a5a5 feffffffffffffff a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0010
          rows: |
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
            31
            23
            -7
            -14
            -2
  - name: an odd shape in wide rows, in U64
    given: {a0: 0x418, a1: 48, memory: {0x410: a5a5a5a5a5a5a5a5 3700000000000000 2600000000000000 2f00000000000000 1300000000000000 0200000000000000 a5a5a5a5a5a5a5a5 1a00000000000000 1b00000000000000 3600000000000000 0700000000000000 1200000000000000 a5a5a5a5a5a5a5a5 3b00000000000000 2000000000000000 3500000000000000 2b00000000000000 1100000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            55 38 47 19 2
            26 27 54 7 18
            59 32 53 43 17
  - name: no padding, in FP64
    given: {a0: 0x4c8, a1: 40, memory: {0x4c0: a5a5a5a5a5a5a5a5 00000000000000c0 0000000000000cc0 00000000000000c0 0000000000000cc0 a5a5a5a5a5a5a5a5 000000000000f8bf 000000000000e83f 000000000000e0bf 0000000000000440 a5a5a5a5a5a5a5a5 00000000000008c0 000000000000fc3f 000000000000e0bf 0000000000000440 a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000f4bf 000000000000f8bf 00000000000008c0 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          layout: NZ
          pe_mask: 1110
          rows: |
            -2 -3.5 -2 -3.5
            -1.5 0.75 -0.5 2.5
            -3 1.75 -0.5 2.5
            1.75 -1.25 -1.5 -3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x401, a1: 0x408, memory: {0x400: a534221a2b040725 (34221a2b040725)*146 3422a5091b351419 (1016091b351419)*146 1016091ba5}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            52 34 26 43 4 7 37
            9 27 53 20 25 16 22
  - name: a long column, in U16
    given: {a0: 0x436, a1: 4, memory_size: 8192, memory: {0x434: (a5a51200a5a52100 a5a52800a5a50700 a5a53000)*206 a5a51200a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            18
            33
            40
            7
            48
  - name: a ragged block, in FP16
    given: {a0: 0x42e, a1: 88, memory_size: 8192, memory: {0x42c: (a5a500bf00c30042 (004100b8003e0040 00bf00c30042)*5 004100b8003e0040 00bfa5a500420043 (00410041003e0038 00b800420043)*5 00410041003e0038 00b80042a5a50043 (004000bd004100b8 00be00ba0043)*6 a5a5003a00ba003d (00bd004200bd00c0 003a00ba003d)*5 00bd004200bd00c0 003aa5a500ba003e (003f003f00c00042 00bf00ba003e)*5 003f003f00c00042 00bf00ba)*7 a5a500bf00c30042 (004100b8003e0040 00bf00c30042)*5 004100b8003e0040 00bfa5a500420043 (00410041003e0038 00b800420043)*5 00410041003e0038 00b80042a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.75 -3.5 3 2.5 -0.5 1.5 2
            3 3.5 2.5 2.5 1.5 0.5 -0.5
            3.5 2 -1.25 2.5 -0.5 -1.5 -0.75
            0.75 -0.75 1.25 -1.25 3 -1.25 -2
            -0.75 1.5 1.75 1.75 -2 3 -1.75
  - name: a whole block, in FP32
    given: {a0: 0x46c, a1: 0x104, memory_size: 16384, memory: {0x468: (a5a5a5a5000000c0 (0000403f000060c0 0000204000004040 0000a03f000040bf 000000c0)*9 a5a5a5a50000a03f (0000e03f00000040 0000e03f00006040 0000e03f00002040 0000a03f)*9 a5a5a5a5000040c0 (0000a03f0000c0bf 000040c00000003f 000040bf00004040 000040c0)*9 a5a5a5a50000403f (0000c03f0000e03f 000060c00000003f 0000c0bf000000bf 0000403f)*9 a5a5a5a500006040 (000000c000002040 000000bf000020c0 0000a0bf0000c03f 00006040)*9)*6 a5a5a5a5000000c0 (0000403f000060c0 0000204000004040 0000a03f000040bf 000000c0)*9 a5a5a5a50000a03f (0000e03f00000040 0000e03f00006040 0000e03f00002040 0000a03f)*9 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            -2 0.75 -3.5 2.5 3 1.25 -0.75
            1.25 1.75 2 1.75 3.5 1.75 2.5
            -3 1.25 -1.5 -3 0.5 -0.75 3
            0.75 1.5 1.75 -3.5 0.5 -1.5 -0.5
            3.5 -2 2.5 -0.5 -2.5 -1.25 1.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given: {a0: 0x45c, a1: 0x1f8, memory_size: 65536, memory: {0x458: (a5a5a5a5e5ffffff (3000000036000000 13000000e3ffffff 3500000006000000 e5ffffff)*17 3000000036000000 13000000e3ffffff 35000000a5a5a5a5 (0e00000022000000 1200000002000000 e2ffffff1c000000 f4ffffff)*17 0e00000022000000 1200000002000000 e2ffffff1c000000 a5a5a5a5ecffffff (fbffffff27000000 e6ffffff09000000 f1ffffff03000000 ecffffff)*17 fbffffff27000000 e6ffffff09000000 f1ffffffa5a5a5a5 (f0ffffffddffffff 2b00000037000000 d2fffffff6ffffff efffffff)*17 f0ffffffddffffff 2b00000037000000 d2fffffff6ffffff a5a5a5a518000000 (dfffffffc7ffffff 08000000dcffffff 3b00000015000000 18000000)*17 dfffffffc7ffffff 08000000dcffffff 3b000000)*25 a5a5a5a5e5ffffff (3000000036000000 13000000e3ffffff 3500000006000000 e5ffffff)*17 3000000036000000 13000000e3ffffff 35000000a5a5a5a5 (0e00000022000000 1200000002000000 e2ffffff1c000000 f4ffffff)*17 0e00000022000000 1200000002000000 e2ffffff1c000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          valid: [127, 125]
          repeat: true
          rows: |
            -27 48 54 19 -29 53 6
            14 34 18 2 -30 28 -12
            -20 -5 39 -26 9 -15 3
            -16 -35 43 55 -46 -10 -17
            24 -33 -57 8 -36 59 21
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
        T#1:
          dtype: S16
          rows: |
            -13 37 28
            -17 -2 54
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-35 -36 19, -23 -22 46]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-39 -36 -35, -45 46 58]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-6 5 -9, 49 50 -43]}}}
  - name: one PE among four
    given:
      a0: 0x41e
      memory: {0x41c: a5a50a002500f5ff a5a528003b00e0ff a5a5, 0x43a: a5a50e000800ecff a5a5a5a52b002200 d1ffa5a5, 0x458: a5a50f000600d4ff a5a50000a5a5f9ff 03002800a5a5, 0x476: a5a5ccffc5ff1800 a5a500000000a5a5 24002f001100a5a5}
      pes:
        1: {a0: 0x43c, a1: 10}
        2: {a0: 0x45a, a1: 12}
        3: {a0: 0x478, a1: 14}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            15 6 -44
            -7 3 40
