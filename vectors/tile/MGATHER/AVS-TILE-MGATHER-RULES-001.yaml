id: AVS-TILE-MGATHER-RULES-001
summary: "MGATHER: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, padding, zero mask, room, shapes, real sizes, separate pes"
instruction: MGATHER
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER S16
  B.DATR Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x41a
    memory: {0x418: a5a5350004003100 a5a50200e2ffa5a5 fdffa5a5}
    tiles:
      T#1:
        dtype: U32
        rows: |
          14 8 4
          0 10 2
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -3 2 49
            53 -30 4
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf61838ba303c6efa, GLOBAL_PTR: 0x8176dd76eb56b7f3}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -3 2 49
            53 -30 4
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x50534661cae02d1a, ETEMP_ACR0: 0xdd957c9a5ed36540, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -3 2 49
            53 -30 4
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          pad: 0
          rows: |
            -3 2 49
            53 -30 4
- rule: The bundle binds just the operation's operands, in its own way
  expect: {fault: TileLegality}
  cases:
  - name: a source too few, in FP64
    breaks: source-count
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 0000000000000440 a5a5a5a5a5a5a5a5 000000000000f8bf 000000000000e83f a5a5a5a5a5a5a5a5 000000000000fcbf 00000000000008c0 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 56 0
            48 24 16
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source bound apart, in FP16
    breaks: bindings-packed
    given:
      a0: 0x422
      memory: {0x420: a5a500bf00c2a5a5 00c1004000be00ba a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 0 6
            8 12 10
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5f4ffffff a5a5a5a5a5a5a5a5 13000000f8ffffff 24000000faffffff e5ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 16 20
            24 28 12
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given:
      a0: 0x41e
      memory: {0x41c: a5a51c00a5a52b00 ceff04000600a5a5 deffa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 0 6
            8 4 14
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a53b000000 0300000004000000 2f000000a5a5a5a5 19000000a5a5a5a5 2c000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 28 4
            0 20 12
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOS S201, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR too many, in S8
    breaks: no-spare-gpr
    given:
      a0: 0x407
      memory: {0x406: a5c73bda1fefa5a5 dfa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 1 7
            3 4 0
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination, in S64
    breaks: no-gpr-destination
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 f4ffffffffffffff 0500000000000000 a5a5a5a5a5a5a5a5 2e00000000000000 e4ffffffffffffff 2100000000000000 a5a5a5a5a5a5a5a5 0800000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 56 32
            40 24 0
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR, in FP32
    breaks: base-given
    given:
      memory: {0x430: a5a5a5a50000003f 000000400000403f 000040c0a5a5a5a5 0000a03fa5a5a5a5 0000c03fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 12 4
            8 28 0
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in FP16
    given:
      a0: 0x43e
      memory: {0x43c: a5a500b8a5a500c3 00bd0041003a0042 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 0 10
            4 12 8
    run: |
      BSTART.MGATHER FP16
      B.DATR FP16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a comparison, in E8M0
    given:
      a0: 0x41f
      memory: {0x41f: a581a5807e7f7f80 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 6 4
            1 7 3
    run: |
      BSTART.MGATHER E8M0
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in E3M2
    given:
      a0: 0x40b
      memory: {0x40a: a52d0a080f30a50e a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4
            3 6 1
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with saturation, in S8
    given:
      a0: 0x403
      memory: {0x402: a5ca03eda537a5f6 21a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 4 2
            0 7 6
    run: |
      BSTART.MGATHER S8
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given:
      a0: 0x42e
      memory: {0x42c: a5a51d0035000200 24002800a5a53000 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 4 0
            12 6 8
    run: |
      BSTART.MGATHER U16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {a0: 0x41e, memory: {0x41e: a5a5deff3b000800 0a0021002f00a5a5}}
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in E4M3
    given:
      a0: 0x409
      memory: {0x408: a53ec240c43ca546 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 6 2
            3 4 _
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in TF32
    breaks: index-integer
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a50000e03f a5a5a5a50000403f 00002040000000bf 0000c0bf00006040 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.8e-44 3.4e-44 0
            1.1e-44 1.7e-44 2.2e-44
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in FP64
    breaks: source-region
    given:
      a0: 0x4d8
      memory: {0x4d8: a5a5a5a5a5a5a5a5 000000000000e03f 000000000000fc3f 000000000000f43f 0000000000000840 a5a5a5a5a5a5a5a5 000000000000f8bf 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 56 32
            16 24 48
            16 24 48
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in FP16
    breaks: source-region
    given:
      a0: 0x402
      memory: {0x400: a5a5003e00c0003d 004300b80041a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 6 0 0
            8 2 10 10
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in U16
    breaks: source-region
    given:
      a0: 0x43a
      memory: {0x438: a5a525003800a5a5 0d003b00a5a51700 0f00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          pad: 1
          rows: |
            0 2
            12 6
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0x45c
      memory: {0x45c: a5a5a5a51c000000 1200000019000000 a5a5a5a520000000 2600000003000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 20 24
            12 4 28
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in E4M3
    breaks: source-region
    given:
      a0: 0x40d
      memory: {0x40c: a5c0a53c3a343046 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 6
            5 3 4
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in BF16
    breaks: source-region
    given:
      a0: 0x432
      memory: {0x430: a5a5403f40c0e03f a0bf2040a5a5003f a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 8 2
            12 0 4
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 2d00000000000000 2f00000000000000 3900000000000000 2600000000000000 0400000000000000 1d00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 40 0
            32 16 24
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in S32
    breaks: source-region
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a50c000000 f7ffffff03000000 a5a5a5a5a5a5a5a5 f2ffffff0b000000 e7ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            28 8 4
            0 20 24
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in HF32
    breaks: source-region
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5000000c0 00002040a5a5a5a5 0000003f00004040 a5a5a5a50000c03f 00006040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 0 24
            4 28 12
    run: |
      BSTART.MGATHER HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in S16
    breaks: source-region
    given:
      a0: 0x402
      memory: {0x400: a5a5e3ff1500a5a5 edff2700f0ffa5a5 e7ffa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10 14
            0 8 6
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in U64
    breaks: destination-holds-region
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 2900000000000000 0400000000000000 1400000000000000 a5a5a5a5a5a5a5a5 2400000000000000 a5a5a5a5a5a5a5a5 1b00000000000000 1f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 48 56
            0 8 32
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in TF32
    breaks: lb0-given
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5000000bf 0000a03f00002040 a5a5a5a5000000c0 000060c00000403f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 4 8
            28 24 20
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in BF16
    breaks: source-region
    given:
      a0: 0x412
      memory: {0x410: a5a54040403fc0bf a5a520406040a5a5 e0bfa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 4 14
            0 8 2
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operation takes just its own types
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 2]}
  cases:
  - name: ordinary FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 000000000000f4bf 0000000000000840 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [3 -1.25], pad: 0}
  - name: ordinary FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50000c03f a5a5a5a5a5a5a5a5 000020c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 12]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1.5 -2.5], pad: 0}
  - name: ordinary TF32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a500006040 a5a5a5a5000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12]}
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [3.5 -2], pad: 0}
  - name: ordinary HF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a50000003f 0000c03fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0]}
    run: |
      BSTART.MGATHER HF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1.5 0.5], pad: 0}
  - name: ordinary FP16
    given:
      a0: 0x432
      memory: {0x430: a5a500c1a5a50040 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [2 -2.5], pad: 0}
  - name: ordinary BF16
    given:
      a0: 0x402
      memory: {0x402: a5a5c0bfa5a500c0 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2]}
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-2 -1.5], pad: 0}
  - name: ordinary HiF8
    given:
      a0: 0x40b
      memory: {0x40c: a5900aa5}
      tiles:
        T#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [1.25 -2], pad: 0}
  - name: ordinary E4M3
    given:
      a0: 0x40b
      memory: {0x40a: a546c2a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [3.5 -2.5], pad: 0}
  - name: ordinary E5M2
    given:
      a0: 0x419
      memory: {0x419: a5b843a5}
      tiles:
        T#1: {dtype: U32, rows: [2 1]}
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [3.5 -0.5], pad: 0}
  - name: ordinary E3M2
    given:
      a0: 0x411
      memory: {0x410: a533a5a510a5}
      tiles:
        T#1: {dtype: U32, rows: [0 3]}
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [-3.5 2], pad: 0}
  - name: ordinary E2M3
    given:
      a0: 0x415
      memory: {0x416: a50624a5}
      tiles:
        T#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [-0.5 0.75], pad: 0}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41c: a5040aa5}
      tiles:
        T#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.MGATHER E2M1X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 0x41f, memory: {0x41e: a50fa50aa5}}
    run: |
      BSTART.MGATHER E1M2X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given: {a0: 0x401, memory: {0x400: a57ea580a5}}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [0.5 2], pad: 6e-39}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x419
      memory: {0x418: a505a5a507a5}
      tiles:
        T#1: {dtype: U32, rows: [3 0]}
    run: |
      BSTART.MGATHER HiF4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x408
      memory: {0x410: a5a5a5a5a5a5a5a5 f6ffffffffffffff 3100000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 24]}
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-10 49], pad: 0}
  - name: ordinary S32
    given:
      a0: 0x414
      memory: {0x414: a5a5a5a5fdffffff a5a5a5a519000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12]}
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-3 25], pad: 0}
  - name: ordinary S16
    given:
      a0: 0x432
      memory: {0x434: a5a5dfffe8ffa5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 4]}
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-24 -33], pad: 0}
  - name: ordinary S8
    given:
      a0: 0x415
      memory: {0x414: a5193aa5}
      tiles:
        T#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [25 58], pad: 0}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40d
      memory: {0x40c: a50d0aa5}
      tiles:
        T#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.MGATHER S4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x488
      memory: {0x490: a5a5a5a5a5a5a5a5 2800000000000000 2d00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 16]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [45 40], pad: 0}
  - name: ordinary U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a513000000 a5a5a5a52b000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [43 19], pad: 0}
  - name: ordinary U16
    given:
      a0: 0x426
      memory: {0x424: a5a52800a5a51900 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [40 25], pad: 0}
  - name: ordinary U8
    given: {a0: 0x417, memory: {0x416: a51ba515a5}}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [27 21], pad: 0}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x407
      memory: {0x406: a504a509a5}
      tiles:
        T#1: {dtype: U32, rows: [2 0]}
    run: |
      BSTART.MGATHER U4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, rows: [6 4 0], pad: 0}
  cases:
  - name: FP16 padded with Zero
    given: {a0: 0x416, memory: {0x414: a5a500c1a5a5003e 00c0a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-2 1.5 -2.5], pad: 0}
  - name: FP16 padded with Max
    given: {a0: 0x416, memory: {0x414: a5a500c1a5a5003e 00c0a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-2 1.5 -2.5], pad: 65504}
  - name: FP16 padded with Min
    given: {a0: 0x416, memory: {0x414: a5a500c1a5a5003e 00c0a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-2 1.5 -2.5], pad: -65504}
  - name: FP16 padded with Null
    given: {a0: 0x416, memory: {0x414: a5a500c1a5a5003e 00c0a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-2 1.5 -2.5], pad: any}
  - name: S8 padded with Max
    given:
      a0: 0x41b
      memory: {0x41a: a52cfaa528a5}
      tiles:
        T#1: {dtype: U32, rows: [3 0 1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [40 44 -6], pad: 127}
  - name: BF16 padded with Min
    given:
      a0: 0x42e
      memory: {0x42c: a5a56040403fa5a5 00c0a5a5}
      tiles:
        T#1: {dtype: U32, rows: [2 6 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0.75 -2 3.5], pad: 0xff7f}
  - name: HF32 padded with Max
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000a03f a5a5a5a5000020c0 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 8], pad: 0}
    run: |
      BSTART.MGATHER HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [3.5 1.25 -2.5], pad: 0x7f7ff000}
  - name: FP32 padded with Min
    given:
      a0: 0x45c
      memory: {0x45c: a5a5a5a5000000bf 000040bf0000a0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 8], pad: 0}
    run: |
      BSTART.MGATHER FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.5 -1.25 -0.75], pad: 0xff7fffff}
  - name: U16 padded with Max
    given:
      a0: 0x412
      memory: {0x410: a5a52b00a5a5a5a5 14001100a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 6], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [43 17 20], pad: 65535}
  - name: U8 padded with Min
    given:
      a0: 0x41f
      memory: {0x420: a52f1416a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 3], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [22 47 20], pad: 0}
  - name: U64 padded with Max
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 1c00000000000000 1f00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3800000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0 32], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [31 28 56], pad: 0xffffffffffffffff}
  - name: E8M0 padded with Min
    given:
      a0: 0x40d
      memory: {0x40d: a57ea57f80a5}
      tiles:
        T#1: {dtype: U32, rows: [3 4 1], pad: 0}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [1 2 0.5], pad: 6e-39}
  - name: E5M2 padded with Max
    given:
      a0: 0x411
      memory: {0x412: a5bf3ac3a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 3], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-3.5 -1.75 0.75], pad: 57344}
  - name: TF32 padded with Min
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5000020c0 0000e03f000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0 4], pad: 0}
    run: |
      BSTART.MGATHER TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [-2 -2.5 1.75], pad: 0xff7fe000}
  - name: E3M2 padded with Max
    given:
      a0: 0x417
      memory: {0x416: a50a28a512a5}
      tiles:
        T#1: {dtype: U32, rows: [1 0 3], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E3M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [-0.5 0.75 3], pad: 0xff}
  - name: U32 padded with Min
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a50a000000 a5a5a5a51d000000 a5a5a5a529000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 8 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [41 29 10], pad: 0}
  - name: FP64 padded with Max
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000f43f 00000000000004c0 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 8], pad: 0xffffffff}
    run: |
      BSTART.MGATHER FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [1.25 -3.5 -2.5], pad: 0x7fefffffffffffff}
  - name: S32 padded with Min
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a53a000000 0c000000a5a5a5a5 10000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 16 4], pad: 0}
    run: |
      BSTART.MGATHER S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [12 16 58], pad: 0x80000000}
  - name: S16 padded with Max
    given:
      a0: 0x41a
      memory: {0x41a: a5a5f2ff1b001d00 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 6 2], pad: 0}
    run: |
      BSTART.MGATHER S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [27 29 -14], pad: 32767}
  - name: HiF8 padded with Min
    given:
      a0: 0x41d
      memory: {0x41d: a51c0a92a5}
      tiles:
        T#1: {dtype: U32, rows: [3 1 2], pad: 0}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [-2.5 0.75 1.25], pad: 0}
  - name: S64 padded with Max
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3400000000000000 1400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 0 32], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [52 25 20], pad: 0x7fffffffffffffff}
  - name: E4M3 padded with Min
    given:
      a0: 0x40f
      memory: {0x40e: a546a540a5b4a5}
      tiles:
        T#1: {dtype: U32, rows: [2 0 4], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [2 3.5 -0.75], pad: -448}
  - name: E2M3 padded with Max
    given:
      a0: 0x41b
      memory: {0x41a: a50412a534a5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 0], pad: 0}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [2.5 -3 0.5], pad: 0xff}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x42e, memory: {0x42c: a5a52a00dbffa5a5 a5a5c7ffd7ffd9ff 1300a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12 10
            14 2 0
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.MGATHER S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x406
      memory: {0x406: a5a5350011002700 e1ff2d000c00a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 6 12
            2 10 4
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    a0: 0x406
    memory: {0x406: a5a5350011002700 e1ff2d000c00a5a5}
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 6 12
          2 10 4
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -31 39 12
            53 45 17
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E8M0
    given:
      a0: 0x40d
      memory: {0x40c: a580a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, rows: [0]}
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2ZN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 32], layout: ZN, rows: [2], pad: any}
  - name: one row, in E4M3
    given:
      a0: 0x401
      memory: {0x400: a5bac0bea546a534 b0a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1100, rows: [2 0 1 4 6 7]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2NZ, Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 32], layout: NZ, pe_mask: 1100, rows: [-1.75 -1.25 -2 3.5 0.75 -0.5], pad: -448}
  - name: past 16 columns, in HiF8
    given:
      a0: 0x413
      memory: {0x412: a5900a14a50c9298 8a0a8a9c8ca51614 9c921c8c18929894 929018160c169492 1c8a941c8c180c90 9ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            35 27 26 23 10 1 21 11 37 28 5 39 8 6 18 4 13 20 15
            24 17 22 32 19 30 14 0 31 29 7 36 16 2 38 34 33 9 25
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2DN, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          pad: -5e-5
          rows: |
            -1.5 1.5 3.5 -2.5 -0.75 1.25 -0.5
            -2 0.75 -3 -1.25 0.5 -2.5 3
  - name: past 32 columns, in E3M2
    given:
      a0: 0x41d
      memory: {0x41c: a50f0d30322ea513 a5112a1013280d2e 08a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            12 13 3 14 4 2 1
            15 0 8 10 9 6 11
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -0.5 1.25 -3 -1.5 -1.5 -2 1.25
            0.5 1.75 2.5 2 -0.75 3.5 3.5
  - name: past 128 columns, in E5M2
    given:
      a0: 0x419
      memory: {0x418: a5bec13e43b842ba bf3d40c13ab8a53d a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            3 14 11 9 12 10 8
            5 6 0 7 1 2 4
    run: |
      BSTART.MGATHER E5M2
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          pad: -57344
          rows: |
            3.5 1.25 0.75 2 -0.5 -2.5 1.25
            3 -0.75 -1.5 -1.75 -2.5 1.5 -0.5
  - name: past 16 rows, in S8
    given:
      a0: 0x41b
      memory: {0x41a: a5e43333342034e4 a520043320cbcb33 3404e4e4cb1dea1d c7d4d4cb1dc73420 1d04eac7d4d4eac7 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            19 17
            22 8
            5 35
            28 10
            37 16
            13 6
            27 30
            3 24
            38 1
            33 9
            12 18
            20 11
            15 36
            23 2
            21 32
            26 0
            31 4
            29 25
            34 14
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 127
          rows: |
            -53 -28
            29 32
            52 -44
            -57 51
            -22 4
  - name: past 128 rows, in U8
    given:
      a0: 0x419
      memory: {0x418: a533322737a52f0e a5251f2e31a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            1 3
            2 0
            11 5
            8 6
            9 10
    run: |
      BSTART.MGATHER U8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: any
          rows: |
            50 55
            39 51
            49 47
            37 14
            31 46
  - name: no padding, in E2M3
    given:
      a0: 0x411
      memory: {0x410: a530060e0e340aa5 16a5362c120e3624 24140c24321412a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            5 14 3 10
            1 2 4 18
            19 0 11 16
            20 15 13 9
            17 21 12 7
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            1.25 -0.5 1.75 -1.5
            0.75 1.75 -3 -0.5
            -2.5 -2 2.5 3
            3 -0.5 -3.5 -3.5
            1.5 2.5 1.75 3.5
  - name: one element, in U32
    given:
      a0: 0x45c
      memory: {0x460: a5a5a5a512000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1000, rows: [8]}
    run: |
      BSTART.MGATHER U32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1000, rows: [18], pad: 0}
  - name: past 8 columns, in S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5f0ffffff d7ffffffdbffffff dbfffffff0ffffff d7ffffff2f000000 38000000e4ffffff 0f000000fdffffff 370000000d000000 350000000f000000 edffffffdfffffff e7ffffff23000000 e5ffffffa5a5a5a5 a5a5a5a52a000000 cdffffffcfffffff edffffff2d000000 c6ffffff2a000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: ZN
          pe_mask: 1100
          rows: |
            12 36 52 104 28 24 48 8 56
            0 20 76 64 32 72 40 16 4
            60 88 92 44 108 68 96 100 112
    run: |
      BSTART.MGATHER S32
      B.DATR ND2ZN, Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ZN
          pe_mask: 1100
          pad: 0x7fffffff
          rows: |
            -37 15 53 45 56 47 13 -37 15
            -16 -41 -27 -33 -28 35 -3 -16 -41
            -19 42 -51 55 -58 -25 -49 -19 42
  - name: past 16 columns, in TF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a50000003f 0000e03f0000a0bf 0000404000006040 0000c03f0000c03f 000040c000004040 000060400000403f 00004040000040bf 000040c00000a03f 0000403fa5a5a5a5 0000e03f000060c0 000060c00000a0bf 00002040000000c0 000020400000403f a5a5a5a5000040bf 0000c03f0000e0bf 0000a0bf000000c0 0000a03f0000e03f 0000e0bf000040bf 000020400000003f 0000003f000060c0 000000c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            72 20 80 128 156 112 56 152 108 116 4 120 132 124 76 24 8 68 88
            60 140 148 12 48 28 36 40 92 144 32 136 52 16 96 84 0 44 104
    run: |
      BSTART.MGATHER TF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0xff7fe000
          rows: |
            -3.5 1.5 -1.25 1.75 -2 -1.75 1.25
            0.75 2.5 0.5 3 -0.75 -3 3.5
  - name: past 32 columns, in FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50000403f 0000204000000040 a5a5a5a500002040 0000c0bf0000e03f 000040400000a0bf a5a5a5a500000040 000000bf0000003f 0000c03f0000e03f 0000403fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          rows: |
            48 24 20 28 60 16 32
            56 44 0 40 4 52 8
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2DN, Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [2, 64]
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          pad: any
          rows: |
            0.5 1.75 -1.5 3 0.75 2.5 -1.25
            1.75 -0.5 0.75 2 2.5 1.5 2
  - name: past 128 columns, in HF32
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a500002040 0000a03f000040bf 0000c03fa5a5a5a5 000040c00000003f 0000e03fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [32 8 16 4 24 28 12]}
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2DN, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 131], repeat: true, rows: [1.75 1.25 1.5 2.5 -3 0.5 -0.75], pad: any}
  - name: past 16 rows, in S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a529000000 fdffffffa5a5a5a5 fdffffff36000000 360000001c000000 2900000034000000 eeffffff1e000000 0a0000001c000000 34000000feffffff 340000000a000000 feffffff36000000 fdffffffdcffffff dcffffff0a000000 dcffffff29000000 1e0000001c000000 1c000000eeffffff 0a000000eeffffff eeffffff34000000 feffffff29000000 360000001e000000 dcffffffa5a5a5a5 feffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1110
          rows: |
            92 120
            104 52
            16 44
            136 132
            76 144
            80 36
            48 128
            140 88
            96 156
            4 40
            148 112
            24 60
            72 116
            28 56
            12 100
            84 124
            108 32
            20 64
            0 68
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            -36 -18
            28 52
            54 10
            41 -2
            -3 30
  - name: past 128 rows, in TF32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a50000c0bf 000000c000002040 000060c0a5a5a5a5 0000e03fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            4
            8
            16
            12
            24
    run: |
      BSTART.MGATHER TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          pad: 0x7f7fe000
          rows: |
            -1.5
            -2
            -3.5
            2.5
            1.75
  - name: no padding, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5000000c0 00004040000060c0 00006040000000c0 0000a03f0000e03f 000040400000c03f 00002040000040bf 0000a0bf00006040 000000bf000000c0 0000e03f00006040 0000204000004040 a5a5a5a5000000bf 000040bfa5a5a5a5 0000c03f000000bf 00000040000000bf 0000204000006040 000040bf000000bf 0000e03f000000c0 0000e03fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            80 68 92 112
            84 124 104 128
            56 24 12 4
            44 28 116 20
            100 108 8 96
            120 36 32 64
            40 132 52 16
            0 60 48 72
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2NZ, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          pad: 0xff7fffff
          rows: |
            -0.5 2.5 1.5 3.5
            -0.75 1.75 -0.5 -2
            -2 1.75 3.5 3
            -1.25 3 -0.75 1.25
            2 2.5 -3.5 -0.5
            -0.5 2.5 1.5 3.5
            -0.75 1.75 -0.5 -2
            -2 1.75 3.5 3
  - name: one column, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a529001f001000 3600a5a528001f00 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            12
            6
            0
            4
            10
            2
    run: |
      BSTART.MGATHER U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          pad: 0
          rows: |
            31
            54
            41
            16
            40
            31
  - name: past 8 columns, in S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5dcffa5a5d4ff c9ff3000f9ffd5ff c6ff2900c6ff2100 feffd5ff0800deff caffc5ff0e00d4ff f7ffe8ff26003500 efffa5a5deff0400 f7ff0400a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            12 54 20 44 0 34 46 24 38
            52 14 40 32 6 16 10 56 18
            28 4 8 26 42 22 30 50 36
    run: |
      BSTART.MGATHER S16
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          pad: -32768
          rows: |
            -43 -9 33 53 -36 14 -17 -43 -9
            4 -58 -24 -59 -55 41 -7 4 -58
            -34 -44 48 8 38 -2 -54 -34 -44
  - name: past 32 columns, in BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5604000c0403f 40bf004040c0a0bf a5a500bfe0bf20c0 a5a56040c03fe0bf 00bfa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            0 24 12 16 28 2 20
            18 30 10 26 6 8 4
    run: |
      BSTART.MGATHER BF16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 3.39e38
          rows: |
            3.5 3.5 -1.25 -0.5 -1.75 -2 -2.5
            -1.75 -0.5 -3 1.5 -0.75 2 0.75
  - name: past 64 columns, in FP16
    given:
      a0: 0x40a
      memory: {0x408: a5a500c200bda5a5 00c000b800c100be 00baa5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [6 0 2 10 8 12 14]}
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2DN, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-2 -3 -1.25 -2.5 -0.5 -1.5 -0.75], pad: any}
  - name: past 128 columns, in S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5280032000300 1800cfff26003000 f3ffa5a50f003700 0900a5a5e7ff2e00 cdffa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            4 18 12 6 28 10 26
            8 14 0 22 20 30 2
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            3 15 48 24 46 38 -25
            -49 -13 40 9 55 -51 50
  - name: past 128 rows, in BF16
    given:
      a0: 0x422
      memory: {0x420: a5a5c0bf40c02040 00bf6040a5a50040 a5a560c0a0bf40c0 0040a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            16 8
            0 20
            2 12
            18 4
            6 22
    run: |
      BSTART.MGATHER BF16
      B.DATR ND2DN, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: 0xff7f
          rows: |
            -3.5 3.5
            -1.5 -3
            -3 2
            -1.25 2.5
            -0.5 2
  - name: an odd shape in wide rows, in U16
    given:
      a0: 0x406
      memory: {0x404: a5a50600a5a53300 30002d0026002e00 23002c0007000e00 a5a520000b000a00 04003b00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            30 14 26 18 28
            8 16 24 6 12
            32 0 10 4 20
    run: |
      BSTART.MGATHER U16
      B.DATR ND2NZ, Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0001
          pad: 65535
          rows: |
            4 35 11 7 10
            45 44 32 48 46
            59 6 38 51 14
  - name: no padding, in FP16
    given:
      a0: 0x412
      memory: {0x410: a5a500c0003e00c0 00bf003d00c0003e 00b8003a00bd003a 00b800b800bd0041 00bf00bf00c000b8 00380042003a00be 00bd004200c000bf 003f00bd003f00c0 a5a50038003e00c0 00bd003d00bfa5a5 003d00c300c0003a 00bd003a003f00be 0041004100c300c0 00c000b800bd00c3 004200bd00410038 00be00bf003a00bf 004100b80041a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            124 0 112 26
            110 82 64 96
            78 6 98 84
            12 54 100 118
            128 24 16 130
            120 50 70 86
            40 4 116 114
            8 74 80 42
            66 58 102 92
            14 22 122 94
            32 34 106 46
            48 68 38 126
            72 52 108 20
            2 90 10 44
            104 36 88 28
            30 60 56 18
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2ZN, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 16]
          layout: ZN
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          pad: 65504
          rows: |
            -1.75 -2 -1.25 -1.25
            3 -2 0.5 2.5
            1.25 -1.75 -3.5 0.75
            1.5 1.75 -2 -1.5
            -0.5 -0.5 0.75 2.5
  - name: one row, in FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 000000000000e03f 0000000000000840 a5a5a5a5a5a5a5a5 000000000000fc3f 00000000000004c0 a5a5a5a5a5a5a5a5 000000000000f83f 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 1000, rows: [8 48 56 0 32 24]}
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2ZN, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [16, 8], layout: ZN, pe_mask: 1000, rows: [3 1.5 -3.5 0.5 -2.5 1.75], pad: any}
  - name: one column, in S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 1800000000000000 e3ffffffffffffff f0ffffffffffffff 0a00000000000000 a5a5a5a5a5a5a5a5 2200000000000000 a5a5a5a5a5a5a5a5 2200000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            40
            8
            24
            0
            16
            56
    run: |
      BSTART.MGATHER S64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          layout: ColumnMajor
          pe_mask: 1110
          pad: 0x8000000000000000
          rows: |
            34
            -29
            10
            24
            -16
            34
  - name: past 32 columns, in U64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 1f00000000000000 1600000000000000 a5a5a5a5a5a5a5a5 0a00000000000000 3200000000000000 2900000000000000 1700000000000000 3300000000000000 2000000000000000 2400000000000000 0400000000000000 a5a5a5a5a5a5a5a5 2f00000000000000 1400000000000000 0b00000000000000 1a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            120 32 96 56 24 80 64
            48 40 72 112 0 104 8
    run: |
      BSTART.MGATHER U64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            26 50 47 51 10 4 32
            23 41 36 11 31 20 22
  - name: past 64 columns, in U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 3400000000000000 2800000000000000 a5a5a5a5a5a5a5a5 0900000000000000 3600000000000000 0d00000000000000 2100000000000000 a5a5a5a5a5a5a5a5 0200000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [40 8 48 24 0 64 32]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [13 40 33 9 52 2 54], pad: 0}
  - name: past 128 columns, in FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 000000000000f4bf 000000000000fcbf 000000000000e83f 000000000000e03f 0000000000000040 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 000000000000f8bf 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [8 16 64 56 32 24 0]}
    run: |
      BSTART.MGATHER FP64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-1.75 0.75 3.5 -1.5 2 0.5 -1.25], pad: 0x7fefffffffffffff}
  - name: past 128 rows, in S64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 3800000000000000 dbffffffffffffff 2600000000000000 a5a5a5a5a5a5a5a5 0400000000000000 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            0
            8
            16
            40
            32
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            56
            -37
            38
            54
            4
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 000000000000f43f 000000000000fc3f 000000000000f83f 0000000000000440 000000000000e8bf 0000000000000040 0000000000000c40 0000000000000840 a5a5a5a5a5a5a5a5 0000000000000040 0000000000000840 00000000000004c0 000000000000e03f a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e03f 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            112 120 128 80 72
            56 48 16 40 0
            96 32 24 8 88
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          pad: 0xffefffffffffffff
          rows: |
            1.25 0.5 -3.5 3 2
            3 3.5 1.5 2 1.25
            0.5 -0.75 2.5 1.75 -2.5
  - name: no padding, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 1e00000000000000 2600000000000000 2700000000000000 2b00000000000000 2200000000000000 0300000000000000 a5a5a5a5a5a5a5a5 1900000000000000 0a00000000000000 3200000000000000 2400000000000000 3900000000000000 2300000000000000 1600000000000000 2f00000000000000 3000000000000000 a5a5a5a5a5a5a5a5 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            8 0 16 56
            40 104 136 80
            88 24 72 112
            64 96 120 32
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            38 30 39 25
            3 22 54 36
            57 43 50 47
            10 35 48 34
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x40b
      memory: {0x40a: a5331d121a301e0e 37a53aa50c022835 13a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            2 11 7 12 14 4 13
            15 9 0 3 6 1 5
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            18 12 55 2 53 48 40
            19 58 51 26 14 29 30
  - name: a long column, in U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a51e00a5a53400 3b0005000700a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            10
            6
            0
            4
            8
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            7
            59
            30
            52
            5
  - name: a ragged block, in FP16
    given:
      a0: 0x426
      memory: {0x424: a5a5004300400043 003a003f00bd00b8 00c3a5a500b800c2 00bd004100ba00ba 00b800b8003ea5a5 00be0040003d0042 0042003e00c100bf 003f0042003e00bd 004100c0003f00c3 00c000c1a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            22 72 68 30 8 44 62
            48 20 66 42 14 54 0
            34 70 24 40 26 52 56
            28 38 32 6 4 64 60
            10 18 50 12 58 2 46
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            -1.25 -2.5 -3.5 -0.5 1.75 3 2.5
            1.5 -3 1.75 1.25 -3.5 1.75 3.5
            1.5 -2 2.5 2 -0.75 -1.75 3
            -0.75 -1.5 -0.5 0.75 3.5 -2 -1.25
            -1.25 -0.5 -2.5 -0.5 1.5 2 3
  - name: a whole block, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5000000c0 0000003f0000c0bf 0000e03f00002040 0000c03f0000a03f 000040bf0000003f 0000e0bf00002040 00000040000040bf 00004040a5a5a5a5 000000c0000040c0 0000403fa5a5a5a5 000000c00000c0bf 000000bf0000a03f 0000e0bf00006040 0000e03f00002040 0000a03f00006040 00006040000000bf 00002040000040c0 000040bf0000c03f 0000604000004040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            64 104 108 40 12 140 112
            68 0 144 32 44 96 4
            100 132 28 16 120 52 8
            124 48 24 116 84 60 76
            36 80 88 20 136 128 92
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3 2.5 1.25 2.5 1.75 3.5 3.5
            0.75 -2 3 0.5 2 3.5 0.5
            1.75 -0.75 -0.75 2.5 -0.5 3 -1.5
            2.5 -0.75 1.25 3.5 -0.5 -2 -2
            -1.75 -1.5 1.25 1.5 1.5 -3 -1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a516000000 f7ffffffe7ffffff 1700000026000000 200000001c000000 cfffffffc6ffffff f4ffffff13000000 e2ffffffa5a5a5a5 2700000034000000 1200000004000000 e1ffffff0b000000 110000002b000000 1500000021000000 f6ffffff03000000 02000000f0ffffff fbffffffdbffffff ddffffffc9ffffff 1a0000001d000000 22000000a5a5a5a5 e5ffffff39000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            144 88 96 68 16 120 52
            28 124 64 72 116 8 36
            20 32 84 80 104 4 0
            100 56 12 132 112 24 92
            128 44 140 108 76 60 40
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          pad: 0
          rows: |
            57 33 3 -31 38 -55 39
            -49 26 4 11 -35 -25 -12
            32 -58 21 43 -16 -9 22
            2 52 23 34 -37 28 -10
            29 -30 -27 -5 17 18 19
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x422
      memory: {0x420: a5a5e7ffa5a53000 fdff33000800a5a5 fcffa5a5a5a52700 a5a51500daffedff 0a00a5a52800a5a5 a5a51700a5a5d1ff 28000a000f00a5a5 d6ffa5a5a5a50600 a5a5e5ffd9fff1ff c7ffa5a5e1ffa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 14 0
            10 6 4
      pes:
        1: {a0: 0x436}
        2: {a0: 0x44a}
        3: {a0: 0x45e}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            51 -4 -25
            8 -3 48
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [-19 40 39, 10 -38 21], pad: 0}}}
        2: {tiles: {U#1: {dtype: S16, rows: [10 -42 23, 15 40 -47], pad: 0}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-15 -31 6, -57 -39 -27], pad: 0}}}
  - name: one PE among four
    given:
      a0: 0x412
      memory: {0x410: a5a50700a5a51800 e1ff1b00a5a53600 3900a5a5a5a5e9ff a5a5edff3000f7ff a5a5fcffceffa5a5 a5a50200a5a5d7ff 1d001900a5a51700 ecffa5a5a5a5edff a5a51500e2ffc5ff a5a52700c8ffa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 6 12
            4 14 8
      pes:
        1: {a0: 0x426}
        2: {a0: 0x43a}
        3: {a0: 0x44e}
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          pad: 0
          rows: |
            -23 48 -4
            -19 -50 -9
