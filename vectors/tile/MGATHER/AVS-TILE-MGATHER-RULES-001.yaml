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
  - name: a source too few, in E8M0
    breaks: source-count
    given:
      a0: 0x40f
      memory: {0x40e: a580807ea5a58180 7fa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 5 0
            2 7 1
    run: |
      BSTART.MGATHER E8M0
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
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
      B.IOT T#1, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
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
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: no last, in E5M2
    breaks: final-iot-last
    given:
      a0: 0x415
      memory: {0x414: a53fa53db8c0baa5 42a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 3 7
            5 0 4
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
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
      B.IOS S201, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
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
      B.IOR a0, a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a GPR destination, in U32
    breaks: no-gpr-destination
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
      B.IOR a0, ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR, in S8
    breaks: base-given
    given:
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
  - name: B.DATR with a comparison, in E5M2
    given:
      a0: 0x419
      memory: {0x419: a53abec0a5384142 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6 7
            3 1 5
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in E8M0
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
      B.DATR Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with saturation, in E3M2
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
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in S8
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
  - name: LB0 of zero, in E3M2
    breaks: dimensions-nonzero
    given:
      a0: 0x41d
      memory: {0x41c: a52e33a5a52f302d 31a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 5 6
            0 1 7
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in HiF8
    breaks: source-region
    given:
      a0: 0x40d
      memory: {0x40c: a58c94a512960ea5 18a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 0 5
            1 7 3
    run: |
      BSTART.MGATHER HiF8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in U32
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in E4M3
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in S8
    breaks: source-region
    given:
      a0: 0x411
      memory: {0x410: a511fd23d502a5a5 2fa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4 1
            7 2 0
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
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
  cases:
  - name: ordinary FP64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 000000000000f43f 0000000000000440 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000e0bf 00000000000008c0 000000000000e8bf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 0 40
            56 8 32
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pad: 0
          rows: |
            -3 1.25 -0.5
            -0.75 2.5 3.5
  - name: ordinary FP32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a500004040 0000c03f000040bf a5a5a5a5000020c0 000060c00000003f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 4 28
            20 24 12
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pad: 0
          rows: |
            1.5 3 0.5
            -2.5 -3.5 -0.75
  - name: ordinary TF32
    given:
      a0: 0x404
      memory: {0x404: a5a5a5a50000c0bf 0000e03f000040c0 0000204000000040 a5a5a5a500006040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 4 28
            16 12 8
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          pad: 0
          rows: |
            2 -1.5 3.5
            2.5 -3 1.75
  - name: ordinary HF32
    given:
      a0: 0x444
      memory: {0x448: a5a5a5a50000e03f 0000604000002040 000000bf0000403f 0000c0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 28 24
            12 8 20
    run: |
      BSTART.MGATHER HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          pad: 0
          rows: |
            2.5 -1.5 0.75
            3.5 1.75 -0.5
  - name: ordinary FP16
    given:
      a0: 0x40a
      memory: {0x408: a5a500c3003a00c0 a5a500c200b800be a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2 4
            0 12 8
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pad: 0
          rows: |
            -0.5 0.75 -2
            -3.5 -1.5 -3
  - name: ordinary BF16
    given:
      a0: 0x412
      memory: {0x410: a5a50040c0bf2040 003fa5a540bfa5a5 e03fa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 10 4
            2 14 6
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: 0
          rows: |
            2 -0.75 2.5
            -1.5 1.75 0.5
  - name: ordinary HiF8
    given:
      a0: 0x40f
      memory: {0x40e: a50aa5960e10a51c 92a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 3 0
            4 7 6
    run: |
      BSTART.MGATHER HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pad: 0
          rows: |
            -3.5 1.75 1.25
            2 -2.5 0.75
  - name: ordinary E4M3
    given:
      a0: 0x415
      memory: {0x414: a540c63a42a534a5 b0a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 0 7
            5 1 2
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pad: 0
          rows: |
            2.5 2 -0.5
            0.75 -3.5 1.25
  - name: ordinary E5M2
    given:
      a0: 0x411
      memory: {0x410: a53aa5b841bea53d bfa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 3 2
            0 7 6
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          pad: 0
          rows: |
            -1.5 2.5 -0.5
            0.75 -1.75 1.25
  - name: ordinary E3M2
    given:
      a0: 0x405
      memory: {0x404: a50810320a13a511 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 3 6
            0 2 4
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          pad: 0
          rows: |
            2 0.75 2.5
            0.5 -3 3.5
  - name: ordinary E2M3
    given:
      a0: 0x409
      memory: {0x408: a514a5361206300e a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 0 6
            4 3 2
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          pad: 0
          rows: |
            -2 3 1.75
            0.75 2.5 -3.5
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41c: a501020204a5030d a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 5 1
            6 2 0
    run: |
      BSTART.MGATHER E2M1X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x401
      memory: {0x400: a506a5070a0f0fa5 0fa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 0 4
            5 7 2
    run: |
      BSTART.MGATHER E1M2X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x41b
      memory: {0x41a: a581a580a580807e 7fa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 0 2
            5 7 4
    run: |
      BSTART.MGATHER E8M0
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          pad: 6e-39
          rows: |
            0.5 4 2
            2 1 2
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41b
      memory: {0x41a: a5070fa50fa50a07 0ba5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 7 0
            3 1 5
    run: |
      BSTART.MGATHER HiF4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 cdffffffffffffff a5a5a5a5a5a5a5a5 e4ffffffffffffff 0a00000000000000 3600000000000000 ddffffffffffffff a5a5a5a5a5a5a5a5 0f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 16 56
            32 0 24
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pad: 0
          rows: |
            -35 -28 15
            54 -51 10
  - name: ordinary S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a514000000 03000000d2ffffff a5a5a5a507000000 a5a5a5a5d9ffffff d7ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            28 0 24
            16 4 8
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pad: 0
          rows: |
            -41 20 -39
            7 3 -46
  - name: ordinary S16
    given:
      a0: 0x436
      memory: {0x436: a5a5340013003800 d0ffa5a5f6ff2900 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 8 4
            6 2 14
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -10 -48 19
            56 52 41
  - name: ordinary S8
    given:
      a0: 0x419
      memory: {0x419: a5e319c5c8a5fcd3 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 1 2
            7 4 3
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pad: 0
          rows: |
            -4 -29 25
            -45 -56 -59
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x401
      memory: {0x401: a5050e06050d0ca5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 3 1
            4 5 6
    run: |
      BSTART.MGATHER S4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 0600000000000000 1000000000000000 1500000000000000 0200000000000000 2c00000000000000 a5a5a5a5a5a5a5a5 2e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 16 32
            24 0 8
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          pad: 0
          rows: |
            46 21 44
            2 6 16
  - name: ordinary U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a527000000 3b00000015000000 3200000019000000 29000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 12 16
            20 4 0
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0
          rows: |
            21 50 25
            41 59 39
  - name: ordinary U16
    given:
      a0: 0x436
      memory: {0x434: a5a51d0013001b00 230026001500a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 4 8
            0 10 2
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pad: 0
          rows: |
            35 27 38
            29 21 19
  - name: ordinary U8
    given:
      a0: 0x419
      memory: {0x419: a50f19a50a383316 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 5 2
            1 4 6
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 0
          rows: |
            22 56 25
            15 10 51
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40b
      memory: {0x40b: a50807020405a50e a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 7 3
            4 5 2
    run: |
      BSTART.MGATHER U4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, rows: [0 32 24], pad: 0xffffffff}
  cases:
  - name: FP64 padded with Max
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000c40 a5a5a5a5a5a5a5a5}}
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
        U#1: {dtype: FP64, rows: [0.75 3.5 -3], pad: 0x7fefffffffffffff}
  - name: FP64 padded with Min
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000c40 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0.75 3.5 -3], pad: 0xffefffffffffffff}
  - name: FP64 padded with Zero
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000c40 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0.75 3.5 -3], pad: 0}
  - name: FP32 padded with Max
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a5000040bf a5a5a5a50000a0bf 00002040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0xffffffff}
    run: |
      BSTART.MGATHER FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.75 -1.25 2.5], pad: 0x7f7fffff}
  - name: FP32 padded with Min
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a5000040bf a5a5a5a50000a0bf 00002040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0xffffffff}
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
        U#1: {dtype: FP32, rows: [-0.75 -1.25 2.5], pad: 0xff7fffff}
  - name: FP32 padded with Null
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a5000040bf a5a5a5a50000a0bf 00002040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0xffffffff}
    run: |
      BSTART.MGATHER FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.75 -1.25 2.5], pad: any}
  - name: TF32 padded with Max
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000c03f 00004040a5a5a5a5 a5a5a5a5000060c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
    run: |
      BSTART.MGATHER TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [1.5 -3.5 3], pad: 0x7f7fe000}
  - name: TF32 padded with Min
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000c03f 00004040a5a5a5a5 a5a5a5a5000060c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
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
        U#1: {dtype: TF32, rows: [1.5 -3.5 3], pad: 0xff7fe000}
  - name: TF32 padded with Zero
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000c03f 00004040a5a5a5a5 a5a5a5a5000060c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [1.5 -3.5 3], pad: 0}
  - name: HF32 padded with Max
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5000020c0 0000e03fa5a5a5a5 a5a5a5a50000c03f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 16], pad: 0}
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
        U#1: {dtype: HF32, rows: [1.75 -2.5 1.5], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5000020c0 0000e03fa5a5a5a5 a5a5a5a50000c03f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 16], pad: 0}
    run: |
      BSTART.MGATHER HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1.75 -2.5 1.5], pad: 0xff7ff000}
  - name: HF32 padded with Null
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5000020c0 0000e03fa5a5a5a5 a5a5a5a50000c03f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 16], pad: 0}
    run: |
      BSTART.MGATHER HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1.75 -2.5 1.5], pad: any}
  - name: FP16 padded with Max
    given:
      a0: 0x416
      memory: {0x414: a5a500c30041a5a5 00c0a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2], pad: 0}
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
        U#1: {dtype: FP16, rows: [-2 -3.5 2.5], pad: 65504}
  - name: FP16 padded with Min
    given:
      a0: 0x416
      memory: {0x414: a5a500c30041a5a5 00c0a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2], pad: 0}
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
        U#1: {dtype: FP16, rows: [-2 -3.5 2.5], pad: -65504}
  - name: FP16 padded with Zero
    given:
      a0: 0x416
      memory: {0x414: a5a500c30041a5a5 00c0a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2], pad: 0}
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
        U#1: {dtype: FP16, rows: [-2 -3.5 2.5], pad: 0}
  - name: BF16 padded with Max
    given:
      a0: 0x42e
      memory: {0x42e: a5a500bf40bfa0bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [2 6 4], pad: 0}
    run: |
      BSTART.MGATHER BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-0.5 -1.25 -0.75], pad: 3.39e38}
  - name: BF16 padded with Min
    given:
      a0: 0x42e
      memory: {0x42e: a5a500bf40bfa0bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [2 6 4], pad: 0}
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
        U#1: {dtype: BF16, rows: [-0.5 -1.25 -0.75], pad: 0xff7f}
  - name: BF16 padded with Null
    given:
      a0: 0x42e
      memory: {0x42e: a5a500bf40bfa0bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [2 6 4], pad: 0}
    run: |
      BSTART.MGATHER BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-0.5 -1.25 -0.75], pad: any}
  - name: HiF8 padded with Max
    given:
      a0: 0x415
      memory: {0x414: a5988ca5a50ea5}
      tiles:
        T#1: {dtype: U32, rows: [1 4 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [-1.5 1.75 -0.5], pad: -5e-5}
  - name: HiF8 padded with Min
    given:
      a0: 0x415
      memory: {0x414: a5988ca5a50ea5}
      tiles:
        T#1: {dtype: U32, rows: [1 4 0], pad: 0xffffffff}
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
        U#1: {dtype: HiF8, rows: [-1.5 1.75 -0.5], pad: 0}
  - name: HiF8 padded with Zero
    given:
      a0: 0x415
      memory: {0x414: a5988ca5a50ea5}
      tiles:
        T#1: {dtype: U32, rows: [1 4 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [-1.5 1.75 -0.5], pad: 0}
  - name: E4M3 padded with Max
    given:
      a0: 0x401
      memory: {0x401: a5b4a5bc3ea5}
      tiles:
        T#1: {dtype: U32, rows: [4 3 1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1.75 -1.5 -0.75], pad: 448}
  - name: E4M3 padded with Min
    given:
      a0: 0x401
      memory: {0x401: a5b4a5bc3ea5}
      tiles:
        T#1: {dtype: U32, rows: [4 3 1], pad: 0xffffffff}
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
        U#1: {dtype: E4M3, rows: [1.75 -1.5 -0.75], pad: -448}
  - name: E4M3 padded with Null
    given:
      a0: 0x401
      memory: {0x401: a5b4a5bc3ea5}
      tiles:
        T#1: {dtype: U32, rows: [4 3 1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1.75 -1.5 -0.75], pad: any}
  - name: E5M2 padded with Max
    given:
      a0: 0x417
      memory: {0x416: a5b842a5bfa5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 0], pad: 0xffffffff}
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
        U#1: {dtype: E5M2, rows: [3 -1.75 -0.5], pad: 57344}
  - name: E5M2 padded with Min
    given:
      a0: 0x417
      memory: {0x416: a5b842a5bfa5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [3 -1.75 -0.5], pad: -57344}
  - name: E5M2 padded with Zero
    given:
      a0: 0x417
      memory: {0x416: a5b842a5bfa5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [3 -1.75 -0.5], pad: 0}
  - name: E3M2 padded with Max
    given:
      a0: 0x407
      memory: {0x406: a510a50ea533a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 0], pad: 0}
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
        U#1: {dtype: E3M2, rows: [-3.5 1.5 2], pad: 0xff}
  - name: E3M2 padded with Min
    given:
      a0: 0x407
      memory: {0x406: a510a50ea533a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 0], pad: 0}
    run: |
      BSTART.MGATHER E3M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [-3.5 1.5 2], pad: 0}
  - name: E3M2 padded with Null
    given:
      a0: 0x407
      memory: {0x406: a510a50ea533a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 0], pad: 0}
    run: |
      BSTART.MGATHER E3M2
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [-3.5 1.5 2], pad: any}
  - name: E2M3 padded with Max
    given:
      a0: 0x415
      memory: {0x415: a532160ea5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 1], pad: 0}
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
        U#1: {dtype: E2M3, rows: [1.75 3.5 -2.5], pad: 0xff}
  - name: E2M3 padded with Min
    given:
      a0: 0x415
      memory: {0x415: a532160ea5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 1], pad: 0}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [1.75 3.5 -2.5], pad: 0}
  - name: E2M3 padded with Zero
    given:
      a0: 0x415
      memory: {0x415: a532160ea5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 1], pad: 0}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [1.75 3.5 -2.5], pad: 0}
  - name: E8M0 padded with Max
    given:
      a0: 0x40b
      memory: {0x40a: a580a5a57e7fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 3], pad: 0}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [1 2 0.5], pad: nan}
  - name: E8M0 padded with Min
    given:
      a0: 0x40b
      memory: {0x40a: a580a5a57e7fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 3], pad: 0}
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
  - name: E8M0 padded with Null
    given:
      a0: 0x40b
      memory: {0x40a: a580a5a57e7fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 3], pad: 0}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [1 2 0.5], pad: any}
  - name: S64 padded with Max
    given:
      a0: 0x4b8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 f4ffffffffffffff 3300000000000000 fcffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 16 32], pad: 0}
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
        U#1: {dtype: S64, rows: [51 -12 -4], pad: 0x7fffffffffffffff}
  - name: S64 padded with Min
    given:
      a0: 0x4b8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 f4ffffffffffffff 3300000000000000 fcffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 16 32], pad: 0}
    run: |
      BSTART.MGATHER S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [51 -12 -4], pad: 0x8000000000000000}
  - name: S64 padded with Zero
    given:
      a0: 0x4b8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 f4ffffffffffffff 3300000000000000 fcffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 16 32], pad: 0}
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [51 -12 -4], pad: 0}
  - name: S32 padded with Max
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5feffffff 11000000c6ffffff a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [17 -58 -2], pad: 0x7fffffff}
  - name: S32 padded with Min
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5feffffff 11000000c6ffffff a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8 0], pad: 0xffffffff}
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
        U#1: {dtype: S32, rows: [17 -58 -2], pad: 0x80000000}
  - name: S32 padded with Null
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5feffffff 11000000c6ffffff a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [17 -58 -2], pad: any}
  - name: S16 padded with Max
    given:
      a0: 0x432
      memory: {0x430: a5a5cfffa5a51e00 1a00a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 4 0], pad: 0xffffffff}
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
        U#1: {dtype: S16, rows: [26 30 -49], pad: 32767}
  - name: S16 padded with Min
    given:
      a0: 0x432
      memory: {0x430: a5a5cfffa5a51e00 1a00a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 4 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [26 30 -49], pad: -32768}
  - name: S16 padded with Zero
    given:
      a0: 0x432
      memory: {0x430: a5a5cfffa5a51e00 1a00a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 4 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [26 30 -49], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a5eaa51aa5eea5}
      tiles:
        T#1: {dtype: U32, rows: [0 2 4], pad: 0}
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
        U#1: {dtype: S8, rows: [-22 26 -18], pad: 127}
  - name: S8 padded with Min
    given:
      a0: 0x41f
      memory: {0x41e: a5eaa51aa5eea5}
      tiles:
        T#1: {dtype: U32, rows: [0 2 4], pad: 0}
    run: |
      BSTART.MGATHER S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-22 26 -18], pad: -128}
  - name: S8 padded with Null
    given:
      a0: 0x41f
      memory: {0x41e: a5eaa51aa5eea5}
      tiles:
        T#1: {dtype: U32, rows: [0 2 4], pad: 0}
    run: |
      BSTART.MGATHER S8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-22 26 -18], pad: any}
  - name: U64 padded with Max
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1600000000000000 1a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 0 32], pad: 0xffffffff}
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
        U#1: {dtype: U64, rows: [22 29 26], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1600000000000000 1a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 0 32], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [22 29 26], pad: 0}
  - name: U64 padded with Zero
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1600000000000000 1a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 0 32], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [22 29 26], pad: 0}
  - name: U32 padded with Max
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a51d000000 1c000000a5a5a5a5 21000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 4 8], pad: 0}
    run: |
      BSTART.MGATHER U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [33 29 28], pad: 0xffffffff}
  - name: U32 padded with Min
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a51d000000 1c000000a5a5a5a5 21000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 4 8], pad: 0}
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
        U#1: {dtype: U32, rows: [33 29 28], pad: 0}
  - name: U32 padded with Null
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a51d000000 1c000000a5a5a5a5 21000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 4 8], pad: 0}
    run: |
      BSTART.MGATHER U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [33 29 28], pad: any}
  - name: U16 padded with Max
    given:
      a0: 0x416
      memory: {0x414: a5a53400a5a51900 a5a51400a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8], pad: 0}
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
        U#1: {dtype: U16, rows: [52 25 20], pad: 65535}
  - name: U16 padded with Min
    given:
      a0: 0x416
      memory: {0x414: a5a53400a5a51900 a5a51400a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8], pad: 0}
    run: |
      BSTART.MGATHER U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [52 25 20], pad: 0}
  - name: U16 padded with Zero
    given:
      a0: 0x416
      memory: {0x414: a5a53400a5a51900 a5a51400a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8], pad: 0}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [52 25 20], pad: 0}
  - name: U8 padded with Max
    given:
      a0: 0x417
      memory: {0x417: a51d16a505a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 1], pad: 0}
    run: |
      BSTART.MGATHER U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [5 22 29], pad: 255}
  - name: U8 padded with Min
    given:
      a0: 0x417
      memory: {0x417: a51d16a505a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 1], pad: 0}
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
        U#1: {dtype: U8, rows: [5 22 29], pad: 0}
  - name: U8 padded with Null
    given:
      a0: 0x417
      memory: {0x417: a51d16a505a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 1], pad: 0}
    run: |
      BSTART.MGATHER U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [5 22 29], pad: any}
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
  - name: one element, in E4M3
    given:
      a0: 0x407
      memory: {0x408: a5baa5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, rows: [2]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, layout: ColumnMajor, rows: [-1.25], pad: 448}
  - name: one row, in E2M3
    given:
      a0: 0x417
      memory: {0x416: a51216302a2ca5a5 14a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 0100, rows: [7 2 4 1 0 3]}
    run: |
      BSTART.MGATHER E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 32], layout: NZ, pe_mask: 0100, rows: [3 -2 -1.5 3.5 2.5 -1.25], pad: 0}
  - name: one column, in HiF8
    given:
      a0: 0x403
      memory: {0x402: a5940ca592989c9c a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            6
            3
            4
            1
            0
            5
    run: |
      BSTART.MGATHER HiF8
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pe_mask: 0001
          pad: any
          rows: |
            -0.75
            -2.5
            -0.5
            1.5
            -3
            -0.75
  - name: past 8 columns, in S8
    given:
      a0: 0x419
      memory: {0x419: a5f6331cdb0fcc20 ee18d40435da1aea 0f3b03d8e9eed3a5 e9cc18fa33a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: ZN
          pe_mask: 1110
          rows: |
            25 9 12 22 15 11 14 6 26
            28 24 7 18 17 1 10 2 20
            16 8 13 4 27 19 3 5 21
    run: |
      BSTART.MGATHER S8
      B.DATR ND2ZN, Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1110
          pad: -128
          rows: |
            -52 24 53 -45 -22 4 26 -52 24
            51 -23 32 3 59 -10 -44 51 -23
            15 -18 -38 -37 -6 -40 28 15 -18
  - name: past 16 columns, in U8
    given:
      a0: 0x413
      memory: {0x412: a50c0a2f0205152f a504250a180a0e02 11150e0225171f0c 170e181f04a5111b 1f181b0c11041517 05a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            20 27 0 21 29 33 4 23 36 22 31 35 30 39 38 8 34 26 15
            11 37 1 14 13 2 9 25 16 10 18 24 6 19 32 5 12 3 17
    run: |
      BSTART.MGATHER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0010
          pad: 0
          rows: |
            23 4 12 31 17 27 5 23 4 12 31 17 27 5 23 4 12 31 17
            24 21 10 2 14 47 37 24 21 10 2 14 47 37 24 21 10 2 14
  - name: past 32 columns, in E5M2
    given:
      a0: 0x413
      memory: {0x412: a53f4142a5b83d3e c03ac1c3a5c340bf b8a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            13 12 5 0 4 15 1 13 12 5 0 4 15 1 13 12 5 0 4 15 1 13 12 5 0 4 15 1 13 12 5 0 4
            10 9 2 6 8 7 14 10 9 2 6 8 7 14 10 9 2 6 8 7 14 10 9 2 6 8 7 14 10 9 2 6 8
    run: |
      BSTART.MGATHER E5M2
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          pe_mask: 1100
          pad: -57344
          rows: |
            2 -3.5 1.25 1.75 -0.5 -0.5 2.5 2 -3.5 1.25 1.75 -0.5 -0.5 2.5 2 -3.5 1.25 1.75 -0.5 -0.5 2.5 2 -3.5 1.25 1.75 -0.5 -0.5 2.5 2 -3.5 1.25 1.75 -0.5
            -3.5 -2.5 3 1.5 0.75 -2 -1.75 -3.5 -2.5 3 1.5 0.75 -2 -1.75 -3.5 -2.5 3 1.5 0.75 -2 -1.75 -3.5 -2.5 3 1.5 0.75 -2 -1.75 -3.5 -2.5 3 1.5 0.75
  - name: past 64 columns, in E8M0
    given:
      a0: 0x403
      memory: {0x402: a57f7e8080a58080 a57fa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, rows: [8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2 0 5 6 8 1 3 2]}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, pe_mask: 1000, rows: [1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2 1 2 2 1 0.5 2 2], pad: any}
  - name: past 128 columns, in E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a532322e0a102fa5 11282e312a30a513 0da5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            8 1 3 11 4 10 7
            5 9 12 2 15 14 0
    run: |
      BSTART.MGATHER E3M2
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: 0xff
          rows: |
            -0.5 -3 0.75 -0.75 2 -2.5 2.5
            -1.75 -1.5 -2 -1.5 1.25 3.5 -3
  - name: past 16 rows, in S8
    given:
      a0: 0x40d
      memory: {0x40c: a5361d1d320832cf 3230361d20122036 272030a5120836a5 1d02302727021208 30cfcf0202a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            14 10
            35 31
            6 7
            4 29
            26 11
            9 2
            28 17
            32 5
            30 12
            15 13
            0 23
            34 25
            33 3
            20 19
            27 16
            21 1
            24 8
    run: |
      BSTART.MGATHER S8
      B.DATR ND2ZN, Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [32, 32]
          layout: ZN
          pe_mask: 0001
          pad: 127
          rows: |
            54 29
            2 48
            -49 50
            8 18
            39 32
            54 29
            2 48
            -49 50
            8 18
            39 32
            54 29
            2 48
            -49 50
            8 18
            39 32
            54 29
            2 48
  - name: past 128 rows, in E2M3
    given:
      a0: 0x41b
      memory: {0x41a: a52c060e32a5362e 2a0aa52430a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            11 0
            8 2
            5 6
            7 1
            3 10
    run: |
      BSTART.MGATHER E2M3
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
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: any
          rows: |
            -2 -1.5
            1.25 1.75
            -3.5 -1.75
            -1.25 0.75
            -2.5 -0.5
  - name: an odd shape in wide rows, in E4M3
    given:
      a0: 0x407
      memory: {0x406: a54442a5b4344046 baa5b042bc3a3040 3ec4a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            5 15 9 3 10
            0 6 7 16 14
            12 11 1 13 4
    run: |
      BSTART.MGATHER E4M3
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 1110
          pad: -448
          rows: |
            2 1.75 -0.5 -0.75 2.5
            3 3.5 -1.25 -3 2
            1.25 -1.5 2.5 0.5 0.75
  - name: no padding, in U8
    given:
      a0: 0x413
      memory: {0x412: a5351807a52fa50d 2a331e230a262d39 313a020e1f3025a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
            16 1 11 18
            14 15 10 9
            21 4 6 8
            7 13 19 12
            2 20 0 17
    run: |
      BSTART.MGATHER U8
      B.DATR ND2DN, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
            58 24 10 14
            57 49 35 30
            37 47 13 51
            42 45 31 38
            7 48 53 2
  - name: one element, in U16
    given:
      a0: 0x40a
      memory: {0x40c: a5a52800a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [4]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 1100, rows: [40], pad: 0}
  - name: one row, in BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a56040003f403f 20c040c0a5a5a5a5 e0bfa5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, rows: [8 6 4 2 0 14]}
    run: |
      BSTART.MGATHER BF16
      B.DATR ND2DN, Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, layout: ColumnMajor, rows: [-3 -2.5 0.75 0.5 3.5 -1.75], pad: 0xff7f}
  - name: one column, in S16
    given:
      a0: 0x43a
      memory: {0x438: a5a5fdffa5a50f00 eaff14000b000b00 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            10
            0
            8
            4
            6
            12
    run: |
      BSTART.MGATHER S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0100
          pad: 0
          rows: |
            11
            -3
            20
            15
            -22
            11
  - name: past 8 columns, in FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a500bfa5a500b8 004200bf003e003f 003aa5a5003d0043 00430042004000bf 00bf004000c3003a 00b800c1003d003a 004200c100b80040 003a0042a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            36 44 40 42 52 12 34 14 54
            56 28 50 26 20 18 48 46 8
            0 24 22 4 10 38 32 30 6
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2DN, Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          layout: ColumnMajor
          pe_mask: 0001
          pad: 65504
          rows: |
            0.75 0.75 -2.5 1.25 2 1.75 -3.5 0.75 0.75
            3 -1.75 -0.5 2 3.5 1.25 -2.5 3 -1.75
            -1.75 3 3.5 -0.5 1.5 -0.5 2 -1.75 3
  - name: past 16 columns, in BF16
    given:
      a0: 0x432
      memory: {0x430: a5a56040a5a5403f 00c0a0bf003f20c0 40c0a0bfc0bfe0bf e0bf403fc0bf20c0 6040403f003f403f a5a5c0bf20c040c0 604040c000c000c0 c0bf00c0c0bfe0bf 003f403fa03f00c0 00c020c0a0bfa03f 20c0a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1110
          rows: |
            14 62 68 24 30 4 78 44 10 52 64 46 32 42 48 34 6 36 0
            12 54 20 70 8 66 26 72 40 22 56 74 76 58 28 18 60 50 16
    run: |
      BSTART.MGATHER BF16
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 1110
          pad: any
          rows: |
            -3 0.5 -2 0.75 3.5 0.75 -2.5 -3 0.5 -2 0.75 3.5 0.75 -2.5 -3 0.5 -2 0.75 3.5
            -2.5 -1.5 -1.75 -2 -1.25 1.25 -1.5 -2.5 -1.5 -1.75 -2 -1.25 1.25 -1.5 -2.5 -1.5 -1.75 -2 -1.25
  - name: past 32 columns, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a506001f000d00 a5a515001b001e00 0b001d002a000700 190034000f003100 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            4 14 20 22 10 28 26 4 14 20 22 10 28 26 4 14 20 22 10 28 26 4 14 20 22 10 28 26 4 14 20 22 10
            18 0 8 12 2 24 16 18 0 8 12 2 24 16 18 0 8 12 2 24 16 18 0 8 12 2 24 16 18 0 8 12 2
    run: |
      BSTART.MGATHER U16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0010
          pad: 65535
          rows: |
            13 11 7 25 27 49 15 13 11 7 25 27 49 15 13 11 7 25 27 49 15 13 11 7 25 27 49 15 13 11 7 25 27
            42 6 21 30 31 52 29 42 6 21 30 31 52 29 42 6 21 30 31 52 29 42 6 21 30 31 52 29 42 6 21 30 31
  - name: past 64 columns, in FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5003a00b8a5a5 00bf00c300c000bd 0041a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, rows: [8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10 14 6 12 8 0 2 10]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], pe_mask: 1100, rows: [-3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2 2.5 -1.75 -1.25 -3.5 0.75 -0.5 -2], pad: -65504}
  - name: past 128 columns, in S16
    given:
      a0: 0x422
      memory: {0x420: a5a5c7ff3800e8ff a5a509003b002800 2e00edffa5a5cfff e9ffcbff0300f3ff 0c00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            20 24 28 12 8 14 0
            2 16 26 4 10 30 22
    run: |
      BSTART.MGATHER S16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          pad: any
          rows: |
            -49 -53 -13 40 9 46 -57
            56 -19 3 -24 59 12 -23
  - name: past 16 rows, in BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5404040bfa5a5 2040e0bf403f0040 40c040bfc0bf2040 c0bf204040400040 c03fc03fc0bf4040 0040403f204040bf e0bf40c0a5a5403f e0bf40c0403fc03f 40c0c0bf20402040 40bfa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            18 10
            56 16
            68 46
            0 32
            28 6
            22 58
            48 2
            42 8
            26 30
            12 20
            64 40
            62 70
            24 54
            36 60
            38 66
            34 52
            14 44
    run: |
      BSTART.MGATHER BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 1000
          pad: 0
          rows: |
            -1.5 0.75
            -3 -0.75
            2.5 -1.75
            3 1.5
            2 2.5
            -1.5 0.75
            -3 -0.75
            2.5 -1.75
            3 1.5
            2 2.5
            -1.5 0.75
            -3 -0.75
            2.5 -1.75
            3 1.5
            2 2.5
            -1.5 0.75
            -3 -0.75
  - name: past 128 rows, in S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5e4ffc7ffa5a5 3100cdffe0ff0f00 2500d2ffa5a5f2ff 2d00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            12 22
            16 2
            0 20
            8 6
            10 14
    run: |
      BSTART.MGATHER S16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          pad: 32767
          rows: |
            15 45
            -46 -57
            -28 -14
            -51 49
            -32 37
  - name: an odd shape in wide rows, in FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a500c30041a5a5 003d00c100c00043 0042a5a500ba00ba 003800c200be0038 003f00c0a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0010
          rows: |
            28 20 26 6 12
            14 10 22 8 32
            30 24 0 18 2
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0010
          pad: 0
          rows: |
            0.5 -0.75 -1.5 1.25 3.5
            3 -2 0.5 -2.5 -2
            1.75 -3 -3.5 -0.75 2.5
  - name: no padding, in U16
    given:
      a0: 0x436
      memory: {0x436: a5a523001d003b00 3600170036000200 3000230004001f00 10000e003a003400 340030001f002c00 32001f002f000e00 3000040002002f00 19000e0019003200 3b00040029001000 17003b0012001d00 23003a003a001000 3000060029001700 120032001d003400 a5a5360006002c00 02002c0019001200 3a0029002f000400 06000e00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          rows: |
            50 130 28 16
            32 90 106 64
            10 80 114 122
            42 54 4 24
            116 112 76 98
            126 46 120 34
            102 108 8 6
            72 18 38 92
            36 44 78 86
            56 52 96 40
            66 58 82 88
            30 128 12 74
            94 2 110 68
            22 124 100 70
            60 14 118 62
            20 26 84 48
    run: |
      BSTART.MGATHER U16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            4 14 58 48
            52 6 54 59
            23 35 44 41
            31 47 29 16
            25 2 18 50
            4 14 58 48
            52 6 54 59
            23 35 44 41
            31 47 29 16
            25 2 18 50
            4 14 58 48
            52 6 54 59
            23 35 44 41
            31 47 29 16
            25 2 18 50
            4 14 58 48
  - name: one element, in HF32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5000040c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1000, rows: [4]}
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2NZ, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [16, 8], layout: NZ, pe_mask: 1000, rows: [-3], pad: 0xff7ff000}
  - name: one row, in U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a51e000000 a5a5a5a5a5a5a5a5 0d00000013000000 0200000030000000 26000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [12 0 24 20 28 16]}
    run: |
      BSTART.MGATHER U32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0001, rows: [13 30 48 2 38 19], pad: 0xffffffff}
  - name: one column, in TF32
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a500002040 a5a5a5a50000a03f 0000a03f0000e0bf 000040bf000060c0 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1110
          rows: |
            12
            24
            20
            4
            28
            16
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2ZN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1110
          pad: 0x7f7fe000
          rows: |
            1.25
            -0.75
            -1.75
            2.5
            -3.5
            1.25
  - name: past 8 columns, in FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a50000e0bf 000000c00000e03f 0000e0bf0000003f 0000003f000040bf 000060c00000003f 0000e03f000020c0 000040c00000a0bf 000020c0000040c0 000060400000003f 000000c00000a0bf 000060c0000040bf 000000bf000020c0 0000a0bf0000c03f a5a5a5a500006040 a5a5a5a5000040c0 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: NZ
          pe_mask: 0100
          rows: |
            32 80 88 104 68 40 48 16 24
            44 8 72 92 84 96 60 56 36
            76 64 12 0 4 52 112 28 20
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2NZ, Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: NZ
          pe_mask: 0100
          pad: any
          rows: |
            0.5 -0.75 -2.5 3.5 -2 -2.5 -1.25 0.5 -0.75
            -3 1.75 -1.25 -1.25 -0.5 1.5 3.5 -3 1.75
            -3.5 0.5 -1.75 -1.75 -2 -2.5 -3 -3.5 0.5
  - name: past 16 columns, in S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5f4ffffff f8ffffff2d000000 0a0000001c000000 fbffffff29000000 06000000f8ffffff 0a000000e9ffffff a5a5a5a5d2ffffff 06000000f4ffffff 2900000020000000 d2ffffff1c000000 fbffffff3a000000 f4ffffff0f000000 fbffffffe9ffffff e9ffffff20000000 2d0000001c000000 3a00000020000000 2d000000a5a5a5a5 3000000029000000 0f0000000f000000 30000000f8ffffff d2ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            4 56 16 124 48 28 36 152 84 112 108 68 52 12 32 0 72 8 156
            144 60 96 120 76 80 132 140 24 100 64 20 116 148 88 136 40 104 92
    run: |
      BSTART.MGATHER S32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [2, 32]
          pe_mask: 1100
          pad: 0x80000000
          rows: |
            -8 -12 28 45 -46 6 10 -8 -12 28 45 -46 6 10 -8 -12 28 45 -46
            15 41 -23 32 -5 58 48 15 41 -23 32 -5 58 48 15 41 -23 32 -5
  - name: past 32 columns, in U32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a532000000 10000000a5a5a5a5 3a0000000f000000 090000002f000000 24000000a5a5a5a5 0400000005000000 0300000033000000 2e0000000a000000 30000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            36 24 44 48 28 16 4 36 24 44 48 28 16 4 36 24 44 48 28 16 4 36 24 44 48 28 16 4 36 24 44 48 28
            56 12 20 60 0 40 52 56 12 20 60 0 40 52 56 12 20 60 0 40 52 56 12 20 60 0 40 52 56 12 20 60 0
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 1000
          pad: 0
          rows: |
            4 47 3 51 36 15 16 4 47 3 51 36 15 16 4 47 3 51 36 15 16 4 47 3 51 36 15 16 4 47 3 51 36
            10 58 9 48 50 5 46 10 58 9 48 50 5 46 10 58 9 48 50 5 46 10 58 9 48 50 5 46 10 58 9 48 50
  - name: past 64 columns, in TF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50000a03f 00000040000020c0 a5a5a5a5a5a5a5a5 0000e0bf000060c0 000000bf0000c0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24 20 32 8 0 4 28 24]}
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5 -1.75 -1.5 -2.5 1.25 2 -0.5 -3.5], pad: 0}
  - name: past 128 columns, in S32
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a522000000 07000000cfffffff e0ffffffcbffffff a5a5a5a504000000 03000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, rows: [12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20 8 16 12 4 28 32 20]}
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, rows: [-49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53 7 -32 -49 34 4 3 -53], pad: 0}
  - name: past 16 rows, in HF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500000040 0000403f0000003f 0000a03f000040bf 0000a0bf0000c03f 0000e03f00000040 000060c00000403f a5a5a5a50000a03f 0000403f0000a03f 000060c000000040 a5a5a5a5000060c0 0000c03f0000a0bf 000000400000003f 0000403f0000a03f 000060c00000c03f 000060c0000060c0 0000a0bf000040bf 0000e03f000040bf 0000e03f000060c0 0000003fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          rows: |
            32 92
            12 36
            104 100
            116 132
            140 128
            64 4
            56 72
            24 60
            80 28
            88 16
            84 52
            48 136
            76 112
            20 124
            8 120
            0 40
            96 108
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2NZ, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 8]
          layout: NZ
          pad: any
          rows: |
            2 0.75
            1.25 -3.5
            1.5 -3.5
            -1.25 1.75
            0.5 -0.75
            2 0.75
            1.25 -3.5
            1.5 -3.5
            -1.25 1.75
            0.5 -0.75
            2 0.75
            1.25 -3.5
            1.5 -3.5
            -1.25 1.75
            0.5 -0.75
            2 0.75
            1.25 -3.5
  - name: past 128 rows, in FP32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a500006040 0000a03f0000c03f 000000bfa5a5a5a5 000020c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0010
          rows: |
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
            4
            0
            8
            12
            20
    run: |
      BSTART.MGATHER FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0010
          pad: 0xff7fffff
          rows: |
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
            1.25
            3.5
            1.5
            -0.5
            -2.5
  - name: an odd shape in wide rows, in TF32
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a5000020c0 00004040000000bf 00006040000040bf 000060c00000e03f 000020400000a0bf 000000400000a0bf 0000c0bfa5a5a5a5 0000c0bf000040bf 0000e0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            64 44 24 12 48
            20 56 36 16 28
            8 40 32 60 4
    run: |
      BSTART.MGATHER TF32
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1000
          pad: any
          rows: |
            -1.75 -1.25 -3.5 -0.5 -1.5
            -0.75 -1.5 -1.25 3.5 1.75
            3 2 2.5 -0.75 -2.5
  - name: no padding, in U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a525000000 1900000019000000 0200000031000000 2e00000018000000 2500000026000000 0300000015000000 050000002e000000 200000000e000000 1500000002000000 0c00000031000000 0f00000003000000 340000002a000000 a5a5a5a504000000 3400000004000000 a5a5a5a50d000000 2000000035000000 0e00000005000000 2b000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1110
          rows: |
            56 0 104 44
            16 20 60 36
            8 12 84 116
            68 76 32 112
            120 132 24 88
            124 28 96 128
            72 48 40 80
            4 64 100 52
    run: |
      BSTART.MGATHER U32
      B.DATR ND2ZN, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1110
          pad: any
          rows: |
            14 37 4 5
            49 46 21 3
            25 2 52 32
            12 15 38 13
            53 43 24 42
            14 37 4 5
            49 46 21 3
            25 2 52 32
  - name: one element, in S64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 dcffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 1110, rows: [0]}
    run: |
      BSTART.MGATHER S64
      B.DATR ND2ZN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [16, 4], layout: ZN, pe_mask: 1110, rows: [-36], pad: any}
  - name: one row, in U64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 3b00000000000000 2b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3500000000000000 2d00000000000000 1d00000000000000 2400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [48 0 32 8 40 56]}
    run: |
      BSTART.MGATHER U64
      B.DATR ND2ZN, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [29 59 53 43 45 36], pad: any}
  - name: one column, in FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 00000000000004c0 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000e03f 000000000000e8bf 000000000000f8bf 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            48
            32
            40
            24
            16
            0
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          layout: ColumnMajor
          pe_mask: 1100
          pad: 0xffefffffffffffff
          rows: |
            -2.5
            -0.75
            -1.5
            0.5
            3.5
            -2.5
  - name: past 8 columns, in U64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 3300000000000000 a5a5a5a5a5a5a5a5 3700000000000000 1700000000000000 1b00000000000000 0e00000000000000 0500000000000000 3100000000000000 2300000000000000 3900000000000000 1500000000000000 1d00000000000000 1a00000000000000 2500000000000000 2e00000000000000 1f00000000000000 1d00000000000000 0a00000000000000 3300000000000000 2e00000000000000 0300000000000000 3500000000000000 2d00000000000000 0500000000000000 2600000000000000 2d00000000000000 2a00000000000000 a5a5a5a5a5a5a5a5 2500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            176 128 136 192 56 80 32 200 88
            48 0 96 64 208 16 40 184 144
            224 152 24 72 168 120 160 104 112
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [4, 16]
          pad: 0
          rows: |
            45 29 10 38 49 21 27 45 29
            5 51 26 35 42 55 14 5 51
            37 46 23 57 53 31 3 37 46
  - name: past 16 columns, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 1700000000000000 ddffffffffffffff ccffffffffffffff 1700000000000000 cbffffffffffffff ccffffffffffffff d2ffffffffffffff 0c00000000000000 ddffffffffffffff deffffffffffffff a5a5a5a5a5a5a5a5 f5ffffffffffffff a5a5a5a5a5a5a5a5 0c00000000000000 2c00000000000000 0e00000000000000 0a00000000000000 2c00000000000000 0e00000000000000 1500000000000000 1700000000000000 f5ffffffffffffff cbffffffffffffff 0a00000000000000 deffffffffffffff f5ffffffffffffff d2ffffffffffffff 0a00000000000000 cbffffffffffffff deffffffffffffff 2100000000000000 2c00000000000000 2100000000000000 ccffffffffffffff 2100000000000000 f3ffffffffffffff 1500000000000000 f3ffffffffffffff f3ffffffffffffff 0c00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            312 24 176 16 248 288 120 56 160 224 264 112 152 144 104 0 32 40 136
            280 184 72 256 200 48 8 304 128 192 240 168 208 64 296 216 232 272 88
    run: |
      BSTART.MGATHER S64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0100
          pad: 0x7fffffffffffffff
          rows: |
            12 23 -53 -52 44 21 14 12 23 -53 -52 44 21 14 12 23 -53 -52 44
            -13 10 -34 33 -11 -46 -35 -13 10 -34 33 -11 -46 -35 -13 10 -34 33 -11
  - name: past 32 columns, in FP64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 00000000000004c0 000000000000fc3f 000000000000e83f 000000000000e8bf 0000000000000c40 000000000000fc3f 0000000000000840 00000000000000c0 000000000000f43f a5a5a5a5a5a5a5a5 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0001
          rows: |
            0 48 40 112 88 8 72 0 48 40 112 88 8 72 0 48 40 112 88 8 72 0 48 40 112 88 8 72 0 48 40 112 88
            64 96 56 32 24 16 80 64 96 56 32 24 16 80 64 96 56 32 24 16 80 64 96 56 32 24 16 80 64 96 56 32 24
    run: |
      BSTART.MGATHER FP64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0001
          pad: any
          rows: |
            2.5 0.75 1.75 3.5 -2 -1.5 1.75 2.5 0.75 1.75 3.5 -2 -1.5 1.75 2.5 0.75 1.75 3.5 -2 -1.5 1.75 2.5 0.75 1.75 3.5 -2 -1.5 1.75 2.5 0.75 1.75 3.5 -2
            3.5 1.25 -0.75 -2.5 -3 2 3 3.5 1.25 -0.75 -2.5 -3 2 3 3.5 1.25 -0.75 -2.5 -3 2 3 3.5 1.25 -0.75 -2.5 -3 2 3 3.5 1.25 -0.75 -2.5 -3
  - name: past 64 columns, in S64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 e5ffffffffffffff 2500000000000000 2c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0500000000000000 3700000000000000 e0ffffffffffffff f1ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, rows: [0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16 64 56 48 0 40 8 16]}
    run: |
      BSTART.MGATHER S64
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 128], pe_mask: 0010, rows: [-27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44 -15 -32 55 -27 5 37 44], pad: 0x8000000000000000}
  - name: past 128 columns, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 3300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 0e00000000000000 0a00000000000000 1300000000000000 1e00000000000000 0300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48 40 32 16 56 0 24 48]}
    run: |
      BSTART.MGATHER U64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 256], pe_mask: 0001, rows: [28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30 19 10 28 3 51 14 30], pad: 0}
  - name: past 16 rows, in FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 000000000000f4bf 00000000000000c0 000000000000e8bf 000000000000f43f 000000000000f4bf 00000000000008c0 00000000000004c0 000000000000e0bf a5a5a5a5a5a5a5a5 00000000000000c0 000000000000f43f 000000000000f8bf 00000000000000c0 00000000000004c0 000000000000e0bf 00000000000004c0 000000000000e0bf 000000000000f8bf 000000000000e0bf 000000000000e8bf 000000000000e8bf 00000000000004c0 00000000000000c0 00000000000008c0 000000000000e8bf 000000000000f4bf 000000000000f4bf a5a5a5a5a5a5a5a5 00000000000000c0 000000000000f8bf 000000000000f43f 000000000000e0bf 00000000000000c0 00000000000000c0 000000000000e0bf 00000000000008c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1110
          rows: |
            96 160
            32 168
            40 248
            136 80
            272 256
            264 16
            0 104
            184 128
            232 24
            56 224
            8 192
            208 48
            280 144
            88 240
            112 72
            176 152
            200 120
    run: |
      BSTART.MGATHER FP64
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1110
          pad: 0x7fefffffffffffff
          rows: |
            -2 -0.75
            -1.25 -2.5
            -3 -0.5
            -1.5 1.25
            -0.5 -2
            -2 -0.75
            -1.25 -2.5
            -3 -0.5
            -1.5 1.25
            -0.5 -2
            -2 -0.75
            -1.25 -2.5
            -3 -0.5
            -1.5 1.25
            -0.5 -2
            -2 -0.75
            -1.25 -2.5
  - name: past 128 rows, in U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 1e00000000000000 a5a5a5a5a5a5a5a5 0b00000000000000 3400000000000000 a5a5a5a5a5a5a5a5 2c00000000000000 1400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
            16
            0
            40
            48
            24
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0100
          pad: 0xffffffffffffffff
          rows: |
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
            11
            30
            44
            20
            52
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 00000000000008c0 000000000000e8bf a5a5a5a5a5a5a5a5 0000000000000040 000000000000f4bf 000000000000e03f 000000000000f43f 000000000000e8bf 000000000000fcbf 000000000000f83f a5a5a5a5a5a5a5a5 0000000000000040 0000000000000c40 000000000000fcbf 00000000000008c0 0000000000000c40 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            48 88 24 96 32
            8 104 128 72 56
            120 112 40 0 64
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pad: 0
          rows: |
            1.25 2 2 3.5 -1.25
            -0.75 -1.75 -2.5 1.5 -0.75
            3.5 -3 0.5 -3 -1.75
  - name: no padding, in S64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 d9ffffffffffffff edffffffffffffff e4ffffffffffffff 3a00000000000000 a5a5a5a5a5a5a5a5 1200000000000000 3900000000000000 0700000000000000 0600000000000000 1400000000000000 1f00000000000000 1600000000000000 f2ffffffffffffff a5a5a5a5a5a5a5a5 f7ffffffffffffff c8ffffffffffffff 2200000000000000 3100000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            128 48 24 72
            120 64 8 40
            112 80 56 96
            16 88 0 136
    run: |
      BSTART.MGATHER S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [16, 4]
          layout: NZ
          pe_mask: 1100
          pad: 0
          rows: |
            34 57 58 20
            -56 6 -19 18
            -9 31 7 -14
            -28 22 -39 49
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
          shape: [32, 64]
          valid: [32, 64]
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
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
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
