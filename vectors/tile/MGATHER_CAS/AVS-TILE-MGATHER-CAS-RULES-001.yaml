id: AVS-TILE-MGATHER-CAS-RULES-001
summary: "MGATHER_CAS: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, padding, zero mask, room, shapes, real sizes, separate pes"
instruction: MGATHER_CAS
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER.CAS S16
  B.DATR Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=0001
  B.IOT M#1, mask=0001, <last>, ->N<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x41a
    memory: {0x418: a5a5dbff33001800 e7ffdaffa5a50900 a5a5}
    tiles:
      T#1:
        dtype: U32
        pe_mask: 0001
        rows: |
          6 2 4
          12 0 8
      U#1:
        dtype: S16
        pe_mask: 0001
        rows: |
          -25 -32717 -32744
          9 -37 -38
      M#1:
        dtype: S16
        pe_mask: 0001
        rows: |
          24 -52 -25
          -10 36 37
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      memory: {0x41a: 2400330018001800 2500a5a5f6ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            -25 51 24
            9 -37 -38
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x21d504460e24a308, GLOBAL_PTR: 0xb8eca96a3c86e49b}}
    expect:
      memory: {0x41a: 2400330018001800 2500a5a5f6ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            -25 51 24
            9 -37 -38
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc9efa50a43361c90, ETEMP_ACR0: 0xf1cb804aeeb29f4, EBARG_TPC_ACR0: 0}}
    expect:
      memory: {0x41a: 2400330018001800 2500a5a5f6ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            -25 51 24
            9 -37 -38
  - name: among other tiles
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 2 4
            12 0 8
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -25 -32717 -32744
            9 -37 -38
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#1:
          dtype: S16
          rows: |
            24 -52 -25
            -10 36 37
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41a: 2400330018001800 2500a5a5f6ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0010
          pad: 0
          rows: |
            -25 51 24
            9 -37 -38
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in HiF8
    breaks: source-count
    given:
      a0: 0x41b
      memory: {0x41a: a594988e0aa596a5 90a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            1 7 3
            0 2 5
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            -0.5 -2 1.25
            3 1.75 -3.5
        M#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            3072 inf -0.0015
            12288 0x71 6144
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, T#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source too few, in E3M2
    breaks: source-count
    given:
      a0: 0x407
      memory: {0x406: a52e1331a5a50830 2aa5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            7 0 6
            2 1 5
        U#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            0.75 1.5 -2
            -2.5 3.5 0.5
        M#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            5 2.5 1.75
            1.5 -1 -7
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source bound apart, in E2M3
    breaks: bindings-packed
    given:
      a0: 0x40d
      memory: {0x40c: a512a50ea5302436 26a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 4 7
            0 6 5
        U#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            1.75 2 -0.75
            -2.5 -3.5 -0.5
        M#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            -2.25 1.875 4.5
            -1.625 1.125 5.5
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S32
    breaks: destination-count
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a519000000 3600000014000000 13000000c6ffffff a5a5a5a5a5a5a5a5 22000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 4 28
            12 8 16
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            25 0x80000036 0x80000022
            19 20 -58
        M#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -26 -55 -35
            -20 -21 57
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last, in U32
    breaks: final-iot-last
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a525000000 1900000009000000 02000000a5a5a5a5 2000000005000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4 12 0
            20 8 24
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            25 0x80000002 0x80000025
            32 9 5
        M#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0xffffffe6 0xfffffffd 0xffffffda
            0xffffffdf 0xfffffff6 0xfffffffa
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks, in E4M3
    breaks: iot-masks-agree
    given:
      a0: 0x41f
      memory: {0x41e: a53aa5bcbec434c0 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 6 5
            2 0 4
        U#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            -1.75 -2 0.75
            1.5 -1.25 -3
        M#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            2.25 1.875 -5.5
            2.75 -3.25 1.375
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality, retired: 7}
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given:
      a0: 0x438
      memory: {0x438: a5a5a5a5a5a5a5a5 000000000000e03f 00000000000000c0 0000000000000cc0 000000000000f4bf 000000000000fc3f 000000000000f83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            48 24 8
            40 32 16
        U#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            1.5 -3.5 -0.5
            1.75 1.25 -2
        M#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            0xc007ffffffffffff 0x3ff3ffffffffffff 0xc01fffffffffffff
            0xc003ffffffffffff 0x400bffffffffffff 0x3fffffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOS S201, mask=0001
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 0400000000000000 0c00000000000000 3700000000000000 2500000000000000 a5a5a5a5a5a5a5a5 1300000000000000 a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            8 16 0
            40 24 56
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            12 55 0x8000000000000004
            19 0x8000000000000025 29
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            0xfffffffffffffff3 0xffffffffffffffc8 0xfffffffffffffffb
            0xffffffffffffffec 0xffffffffffffffda 0xffffffffffffffe2
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination, in S64
    breaks: no-gpr-destination
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 1500000000000000 0800000000000000 2800000000000000 f7ffffffffffffff 1400000000000000 1300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            40 48 24
            16 8 32
        U#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            0x8000000000000014 19 40
            8 0x8000000000000015 -9
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -21 -20 -41
            -9 -22 8
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR, in FP32
    breaks: base-given
    given:
      memory: {0x480: a5a5a5a50000e0bf 0000a0bf000000c0 000060c00000403f 000020c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            16 8 12
            24 20 28
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            2 -1.75 1.25
            0.75 -3.5 -2.5
        M#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            0x3fffffff 0x401fffff 0x405fffff
            0xc0bfffff 0x3f9fffff 0x3fdfffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in U16
    given:
      a0: 0x40e
      memory: {0x40c: a5a52e001a00a5a5 2b0034001e001200 a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            10 6 8
            12 0 2
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            30 32811 32820
            18 46 26
        M#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            65505 65492 65483
            65517 65489 65509
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR U16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with a comparison, in E4M3
    given:
      a0: 0x403
      memory: {0x403: a5baa5c43cc2303e a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            1 4 6
            3 5 7
        U#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            -1.25 1.5 0.5
            3 2.5 1.75
        M#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            3.25 -2.75 -7.5
            1.375 1.625 -2.25
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500006040 0000003f00004040 0000a0bf0000e0bf a5a5a5a5a5a5a5a5 000020c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            8 28 4
            16 0 12
        U#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            3 2.5 0.5
            -1.75 -3.5 -1.25
        M#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            -1.4995 1.7495 -7.998
            2.499 -1.2495 3.499
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with saturation, in S32
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a530000000 f0ffffff16000000 2200000003000000 25000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            20 4 16
            24 8 12
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            0x80000003 48 34
            37 0x7ffffff0 22
        M#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -4 -49 -35
            -38 15 -23
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given:
      a0: 0x40b
      memory: {0x40a: a508a53a13022814 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 6 4
            2 0 5
        U#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            147 20 2
            58 136 40
        M#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            236 235 253
            197 247 215
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U8
    given:
      a0: 0x41f
      memory: {0x41e: a534020929070fa5}
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            130 9 180
            7 41 15
        M#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            253 246 203
            248 214 240
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: the second source unallocated, in E8M0
    given:
      a0: 0x407
      memory: {0x406: a581807e80a580a5 7fa5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 3 5
            7 2 1
        M#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            0.5 1 1
            2 4 1
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: the third source unallocated, in U16
    given:
      a0: 0x41a
      memory: {0x41a: a5a50a001c003200 0500a5a529002500 a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            6 2 4
            14 8 12
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            50 32778 28
            37 32773 41
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in HiF8
    given:
      a0: 0x409
      memory: {0x408: a58ea5a50c8a981c 94a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            5 4 0
            3 6 _
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            0.5 -1.25 -1.75
            -1.5 0.75 -3
        M#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            3072 0.0015 0x71
            -0.003 -768 12288
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: the second source partly undefined, in U32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a502000000 3a00000026000000 140000000c000000 a5a5a5a51f000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 24 12
            16 8 4
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 31 0x80000014
            0x8000000c 38 _
        M#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0xfffffffd 0xffffffe0 0xffffffeb
            0xfffffff3 0xffffffd9 0xffffffc5
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: the third source partly undefined, in U64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 1200000000000000 1b00000000000000 a5a5a5a5a5a5a5a5 0700000000000000 1a00000000000000 a5a5a5a5a5a5a5a5 0800000000000000 0c00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            24 48 0
            8 56 32
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            7 8 0x8000000000000012
            27 0x800000000000000c 26
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            0xfffffffffffffff8 0xfffffffffffffff7 0xffffffffffffffed
            0xffffffffffffffe4 0xfffffffffffffff3 _
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in BF16
    breaks: index-integer
    given:
      a0: 0x41e
      memory: {0x41c: a5a5003fa5a5a5a5 2040a03f0040e0bf 4040a5a5}
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            1.4e-44 1.7e-44 2e-44
            8e-45 1.1e-44 0
        U#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            2 1.75 3
            2.5 -1.25 0.5
        M#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            -1.99 0x401f -1.49
            -1.74 0xc05f 0xc0ff
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source of another type, in E3M2
    breaks: values-type
    given:
      a0: 0x40b
      memory: {0x40a: a5120e2fa533a531 0da5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 2 7
            1 4 6
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            2.5 15 13
            14 0.34375 0.28125
        M#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            -1.25 2 -3
            -2.5 1 1.5
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source of another type, in FP64
    breaks: values-type
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000fc3f a5a5a5a5a5a5a5a5 000000000000f8bf 000000000000e0bf 00000000000004c0 0000000000000c40 0000000000000840 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            32 16 24
            48 0 40
        U#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            -2.5 1.5 -0.5
            3 -1.75 3.5
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            0x3ffbffffffffffff 0x4007ffffffffffff 0x401fffffffffffff
            0xbff7ffffffffffff 0xc003ffffffffffff 0xbff3ffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in HF32
    breaks: source-region
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5000040bf 000020c0000060c0 0000003fa5a5a5a5 0000e03f00000040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 4 12
            24 20 8
            24 20 8
        U#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            -0.75 2.5 -0.5
            2 1.75 -3.5
        M#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            5.998 1.7495 -7.998
            -1.9995 -2.499 1.2495
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid row, in U8
    breaks: source-region
    given:
      a0: 0x409
      memory: {0x409: a53314293ba50f2a a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            7 4 2
            1 6 3
        U#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            42 59 148
            51 143 41
            51 143 41
        M#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            213 196 235
            204 240 214
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source with another valid row, in S32
    breaks: source-region
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a527000000 15000000a5a5a5a5 fcffffff11000000 30000000ccffffff a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            24 4 12
            20 0 16
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -52 21 0x7ffffffc
            48 0x80000027 17
        M#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            51 -22 3
            -49 -40 -18
            -49 -40 -18
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in E2M3
    breaks: source-region
    given:
      a0: 0x409
      memory: {0x409: a53632260aa50c0e a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 7 1 1
            4 2 6 6
        U#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            -0.75 -1.75 -3.5
            -1.25 -2.5 1.5
        M#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            4.5 -2.25 1.125
            -3.25 1.625 -2.75
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid column, in U64
    breaks: source-region
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 1e00000000000000 0f00000000000000 1900000000000000 0500000000000000 1600000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            24 16 0
            8 56 32
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            5 0x8000000000000019 0x800000000000001e 0x800000000000001e
            15 27 22 22
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            0xfffffffffffffffa 0xffffffffffffffe6 0xffffffffffffffe1
            0xfffffffffffffff0 0xffffffffffffffe4 0xffffffffffffffe9
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source with another valid column, in S64
    breaks: source-region
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 2800000000000000 3a00000000000000 d5ffffffffffffff daffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 e1ffffffffffffff 2c00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            48 8 0
            16 24 56
        U#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -31 58 40
            0x7fffffffffffffd5 0x7fffffffffffffda 44
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            30 -59 -41 -41
            42 37 -45 -45
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in E5M2
    breaks: source-region
    given:
      a0: 0x403
      memory: {0x402: a5baa53e38a5c0bd 43a5}
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          pe_mask: 0001
          pad: 1
          rows: |
            5 6
            3 2
        U#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            -2 1.25 -3.5
            0.5 1.5 -0.75
        M#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            1.75 3 -1
            -7 -2.5 5
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer, in FP16
    breaks: source-region
    given:
      a0: 0x406
      memory: {0x404: a5a5003d003ea5a5 0042a5a5004100c3 0040a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 2 10
            14 12 6
        U#1:
          dtype: FP16
          shape: [16, 4]
          pe_mask: 0001
          pad: 6e-8
          rows: |
            -1.25 1.5
            -2 -3.5
        M#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            -3.498 -2.998 -1.749
            -1.999 1.249 -1.499
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the third source with a valid column fewer, in HiF8
    breaks: source-region
    given:
      a0: 0x41d
      memory: {0x41c: a598a51294a5908e 0ca5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            5 3 6
            2 0 7
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            -2 3 -1.75
            2.5 0.5 1.5
        M#1:
          dtype: HiF8
          shape: [32, 4]
          pe_mask: 0001
          pad: 2e-7
          rows: |
            inf 12288
            -24576 3072
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a5000020c0 000000400000403f 000040400000a03f 00006040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            8 16 24
            12 20 4
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            2 3 -3.5
            0.75 -1.25 -2.5
        M#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            0xbfffffff 0xbfbfffff 0xbf9fffff
            0xc0bfffff 0xc05fffff 0x3fdfffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in E8M0
    breaks: source-region
    given:
      a0: 0x41d
      memory: {0x41c: a580817f80a58080 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            6 5 1
            0 3 2
        U#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            2 6e-39 4
            6e-39 2 1
        M#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            1 1 0.5
            1 1 2
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in U16
    breaks: dimensions-nonzero
    given:
      a0: 0x406
      memory: {0x406: a5a52a003800a5a5 1d00330022000a00 a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            12 10 14
            8 4 2
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            34 32819 32778
            29 56 42
        M#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            65501 65484 65525
            65506 65479 65493
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in S16
    breaks: source-region
    given:
      a0: 0x412
      memory: {0x412: a5a5d6ff0400d8ff a5a5cbfffdff2400 a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 10 4
            14 6 12
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -42 32715 4
            -32732 -40 -3
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            41 52 -5
            -37 39 2
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in S8
    breaks: source-region
    given:
      a0: 0x40f
      memory: {0x40f: a52e312215e2a523 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            7 2 1
            4 3 5
        U#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            35 49 46
            -107 -94 -30
        M#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -36 -50 -47
            -22 -35 29
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in S64
    breaks: destination-holds-region
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 d9ffffffffffffff a5a5a5a5a5a5a5a5 c9ffffffffffffff a5a5a5a5a5a5a5a5 d8ffffffffffffff c7ffffffffffffff f9ffffffffffffff 1c00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 16 56
            40 32 48
        U#1:
          dtype: S64
          shape: [2, 128]
          pe_mask: 0001
          rows: |
            0x7fffffffffffffd9 0x7fffffffffffffc9 28
            -57 -40 -7
        M#1:
          dtype: S64
          shape: [2, 128]
          pe_mask: 0001
          rows: |
            38 54 -29
            56 39 6
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in E5M2
    breaks: lb0-given
    given:
      a0: 0x417
      memory: {0x416: a53aa5b841bea542 bfa5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4 2 3
            7 0 6
        U#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            1.5 -0.5 2.5
            -1.75 -0.75 3
        M#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            2.5 7 -1.5
            2 -5 -1.25
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: no LB1, in S64
    breaks: source-region
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 e0ffffffffffffff f1ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3600000000000000 2100000000000000 deffffffffffffff 2800000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            32 8 56
            0 48 40
        U#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            0x8000000000000036 -15 40
            -32 0x7fffffffffffffde 33
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -55 14 -41
            31 33 -34
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 000000000000e83f 000000000000f4bf 000000000000e0bf a5a5a5a5a5a5a5a5 0000000000000840 00000000000000c0 a5a5a5a5a5a5a5a5 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            56 16 32
            8 0 40
        U#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            1.75 -0.5 -3
            -1.25 0.75 -2
        M#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            0x4003ffffffffffff 0x401fffffffffffff 0xbff7ffffffffffff
            0x400bffffffffffff 0xc017ffffffffffff 0x3fffffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x408: ffffffffffff17c0 ffffffffffff0b40 ffffffffffff1f40, 0x430: ffffffffffffff3f}
      tiles:
        N#1:
          dtype: FP64
          pe_mask: 0001
          pad: 0
          rows: |
            -1.75 -0.5 3
            -1.25 0.75 -2
  - name: ordinary FP32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50000a03f a5a5a5a5000060c0 0000004000002040 0000e0bfa5a5a5a5 000040bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            16 20 0
            8 12 28
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            -2.5 1.75 1.25
            -3.5 2 -0.75
        M#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            0xbfdfffff 0x401fffff 0xc05fffff
            0x3f9fffff 0xbfffffff 0x40bfffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x404: ffff5fc0a5a5a5a5 ffff9f3fffffffbf, 0x420: ffffbf40}
      tiles:
        N#1:
          dtype: FP32
          pe_mask: 0001
          pad: 0
          rows: |
            2.5 -1.75 1.25
            -3.5 2 -0.75
  - name: ordinary TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000c03f 000020c0a5a5a5a5 000040400000e03f a5a5a5a500000040 0000403fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            28 0 12
            16 24 4
        U#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            0.75 1.5 3
            -1.75 -2 -2.5
        M#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            -5.996 -2.998 -1.499
            -2.498 -1.999 1.749
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42d: e03fc000e0df3fa5 a5a5a500e0bfbf, 0x449: e0bfc0}
      tiles:
        N#1:
          dtype: TF32
          pe_mask: 0001
          pad: 0
          rows: |
            0.75 1.5 3
            1.75 2 -2.5
  - name: ordinary HF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a500006040 a5a5a5a50000c0bf 000040c00000003f a5a5a5a50000403f 0000e0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            24 12 28
            16 0 8
        U#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            0.75 -3 1.75
            0.5 -3.5 -1.5
        M#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            -5.998 1.4995 2.499
            -7.998 -1.2495 2.999
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x425: f03f4000f0bf3f00 f0ffc0a5a5a5a500 f0bfc0}
      tiles:
        N#1:
          dtype: HF32
          pe_mask: 0001
          pad: 0
          rows: |
            0.75 -3 -1.75
            0.5 3.5 -1.5
  - name: ordinary FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5003a0040a5a5 a5a500c20038003d 00bfa5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            10 14 8
            2 0 12
        U#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            0.5 -1.75 -3
            -2 -0.75 1.25
        M#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            -7.996 2.498 1.499
            -1.999 -5.996 -3.498
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40a: ff3dffc7ffc2ff40}
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 0001
          pad: 0
          rows: |
            0.5 -1.75 -3
            2 0.75 1.25
  - name: ordinary BF16
    given:
      a0: 0x426
      memory: {0x424: a5a540c0a5a500c0 a5a5e03f00bfc03f 20c0a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            12 10 8
            14 4 0
        U#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            1.5 -0.5 1.75
            2.5 2 -3
        M#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            0xc03f 7.96875 0xc01f
            1.74 1.99 1.49
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x426: bf3fa5a500c0a5a5 1fc0ff403fc0}
      tiles:
        N#1:
          dtype: BF16
          pe_mask: 0001
          pad: 0
          rows: |
            1.5 -0.5 1.75
            -2.5 -2 -3
  - name: ordinary HiF8
    given:
      a0: 0x401
      memory: {0x400: a59ca5988ea59692 0aa5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 6 7
            5 3 2
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            -0.75 -2.5 1.25
            3.5 1.75 -0.5
        M#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            768 24576 -0.0015
            6144 0x71 3072
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: 63a5678ea5966df5}
      tiles:
        N#1:
          dtype: HiF8
          pe_mask: 0001
          pad: 0
          rows: |
            -0.75 -2.5 1.25
            -3.5 -1.75 -0.5
  - name: ordinary E4M3
    given:
      a0: 0x413
      memory: {0x412: a5c4b44240a5bea5 b0a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 3 1
            7 5 0
        U#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            2.5 2 -0.75
            0.5 1.75 -3
        M#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            -1.625 -1.875 5.5
            7.5 2.25 1.375
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x413: 3b4bbdbf}
      tiles:
        N#1:
          dtype: E4M3
          pe_mask: 0001
          pad: 0
          rows: |
            2.5 2 -0.75
            -0.5 -1.75 -3
  - name: ordinary E5M2
    given:
      a0: 0x413
      memory: {0x412: a5b8a5c0bdbf413a a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 3 6
            5 4 0
        U#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            2 -1.25 -0.75
            2.5 -1.75 -0.5
        M#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            1.75 3 -5
            -1.5 2 7
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x413: 47a5c04240be}
      tiles:
        N#1:
          dtype: E5M2
          pe_mask: 0001
          pad: 0
          rows: |
            -2 -1.25 0.75
            2.5 -1.75 -0.5
  - name: ordinary E3M2
    given:
      a0: 0x409
      memory: {0x40a: a5112e0a302f0da5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4 5 6
            7 2 3
        U#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            0.75 2 1.75
            1.25 2.5 -1.5
        M#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            -5 1.75 2
            -3 -1.5 2.5
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40b: 2e1135302f32}
      tiles:
        N#1:
          dtype: E3M2
          pe_mask: 0001
          pad: 0
          rows: |
            0.75 -2 -1.75
            1.25 2.5 -1.5
  - name: ordinary E2M3
    given:
      a0: 0x41d
      memory: {0x41c: a5040aa52c322636 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4 3 5
            6 0 1
        U#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            2.5 -1.5 -0.75
            3.5 0.5 1.25
        M#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            1.625 2.75 4.5
            1.125 -5.5 -3.25
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: 3b35a5133219}
      tiles:
        N#1:
          dtype: E2M3
          pe_mask: 0001
          pad: 0
          rows: |
            -2.5 -1.5 -0.75
            -3.5 0.5 1.25
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41c: a506030ca5040402 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 1 4
            6 5 2
        U#1:
          dtype: E2M1X2
          pe_mask: 0001
          rows: |
            4 -1.5 2
            1 -2 -2
        M#1:
          dtype: E2M1X2
          pe_mask: 0001
          rows: |
            -0.5 -2 -1.5
            -3 -1.5 1.5
    run: |
      BSTART.MGATHER.CAS E2M1X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41d: a507a50f0f0e0f05 a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            6 3 5
            7 4 1
        U#1:
          dtype: E1M2X2
          pe_mask: 0001
          rows: |
            1.75 -1.75 -1.5
            1.25 1.75 1.75
        M#1:
          dtype: E1M2X2
          pe_mask: 0001
          rows: |
            0 0 0.25
            -0.5 0 -0
    run: |
      BSTART.MGATHER.CAS E1M2X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x417
      memory: {0x416: a5817fa58180a57e 80a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            7 4 6
            1 0 3
        U#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            2 2 0.5
            nan 1e-38 4
        M#1:
          dtype: E8M0
          pe_mask: 0001
          rows: |
            1 1 4
            2 0.5 0.5
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41a: 7e7fa5817f}
      tiles:
        N#1:
          dtype: E8M0
          pe_mask: 0001
          pad: 6e-39
          rows: |
            2 2 0.5
            1 4 4
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41f
      memory: {0x41e: a507a5070b0207a5 07a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            2 0 7
            3 4 5
        U#1:
          dtype: HiF4X2
          pe_mask: 0001
          rows: |
            1.75 1.75 1.75
            0.75 -0.5 1.75
        M#1:
          dtype: HiF4X2
          pe_mask: 0001
          rows: |
            -0 -0 -0
            1 -1.25 -0
    run: |
      BSTART.MGATHER.CAS HiF4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 ecffffffffffffff f9ffffffffffffff a5a5a5a5a5a5a5a5 deffffffffffffff a5a5a5a5a5a5a5a5 e2ffffffffffffff 2000000000000000 f0ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 48 8
            56 40 24
        U#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -20 32 -7
            0x7ffffffffffffff0 0x7fffffffffffffe2 -34
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            19 -33 6
            15 29 33
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4a8: 1300000000000000 0600000000000000, 0x4c0: 2100000000000000, 0x4d8: dfffffffffffffff}
      tiles:
        N#1:
          dtype: S64
          pe_mask: 0001
          pad: 0
          rows: |
            -20 32 -7
            -16 -30 -34
  - name: ordinary S32
    given:
      a0: 0x40c
      memory: {0x410: a5a5a5a5e5ffffff f3ffffffcaffffff 09000000deffffff 1a000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            8 12 28
            20 16 24
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -27 0x7ffffff3 26
            9 0x7fffffca -34
        M#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            26 12 -27
            -10 53 33
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x414: 1a000000, 0x420: f6ffffff21000000 e5ffffff}
      tiles:
        N#1:
          dtype: S32
          pe_mask: 0001
          pad: 0
          rows: |
            -27 -13 26
            9 -54 -34
  - name: ordinary S16
    given:
      a0: 0x416
      memory: {0x414: a5a5cfffa5a51a00 1800a5a5dbff0e00 1000a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            14 12 10
            4 0 6
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            16 -32754 32731
            26 -49 24
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -17 -15 36
            -27 48 -25
    expect:
      memory: {0x416: 3000a5a5e5ffe7ff a5a5dbff0e00efff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            16 14 -37
            26 -49 24
  - name: ordinary S8
    given:
      a0: 0x409
      memory: {0x408: a5311ea5e6f0350e a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 0 4
            5 6 1
        U#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            102 49 112
            53 14 30
        M#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            25 -50 15
            -54 -15 -31
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x409: cee1a5e6f0caf1}
      tiles:
        N#1:
          dtype: S8
          pe_mask: 0001
          pad: 0
          rows: |
            -26 49 -16
            53 14 30
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41b
      memory: {0x41b: a5030a02020b04a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            1 2 3
            5 6 4
        U#1:
          dtype: S4X2
          pe_mask: 0001
          rows: |
            3 2 -6
            -5 4 2
        M#1:
          dtype: S4X2
          pe_mask: 0001
          rows: |
            -4 5 -3
            4 -5 -3
    run: |
      BSTART.MGATHER.CAS S4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 0f00000000000000 2b00000000000000 3700000000000000 2100000000000000 a5a5a5a5a5a5a5a5 0e00000000000000 1500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            24 40 16
            0 48 8
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            33 0x800000000000000e 55
            0x800000000000000f 21 43
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            0xffffffffffffffde 0xfffffffffffffff1 0xffffffffffffffc8
            0xfffffffffffffff0 0xffffffffffffffea 0xffffffffffffffd4
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x500: d4ffffffffffffff c8ffffffffffffff deffffffffffffff, 0x528: eaffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          pe_mask: 0001
          pad: 0
          rows: |
            33 14 55
            15 21 43
  - name: ordinary U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a51d000000 0e0000001b000000 2c000000a5a5a5a5 2e000000a5a5a5a5 36000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            12 8 28
            20 0 4
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            44 0x8000001b 54
            46 0x8000001d 14
        M#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0xffffffd3 0xffffffe4 0xffffffc9
            0xffffffd1 0xffffffe2 0xfffffff1
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x420: f1ffffff1b000000 d3ffffffa5a5a5a5 d1ffffffa5a5a5a5 c9ffffff}
      tiles:
        N#1:
          dtype: U32
          pe_mask: 0001
          pad: 0
          rows: |
            44 27 54
            46 29 14
  - name: ordinary U16
    given:
      a0: 0x426
      memory: {0x424: a5a5280005002100 a5a5a5a511000400 3200a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            12 2 10
            4 0 14
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            4 32773 17
            33 32808 50
        M#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            65531 65530 65518
            65502 65495 65485
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42a: deffa5a5a5a5eeff fbffcdff}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 0001
          pad: 0
          rows: |
            4 5 17
            33 40 50
  - name: ordinary U8
    given:
      a0: 0x413
      memory: {0x414: a521301f16132da5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            6 4 5
            7 3 2
        U#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            19 159 150
            45 48 33
        M#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            236 224 233
            210 207 222
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x415: decf1f16ecd2}
      tiles:
        N#1:
          dtype: U8
          pe_mask: 0001
          pad: 0
          rows: |
            19 31 22
            45 48 33
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40f
      memory: {0x40e: a50ca50b05030d0e a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 0 4
            5 6 2
        U#1:
          dtype: U4X2
          pe_mask: 0001
          rows: |
            5 12 3
            5 6 11
        M#1:
          dtype: U4X2
          pe_mask: 0001
          rows: |
            10 3 12
            2 1 4
    run: |
      BSTART.MGATHER.CAS U4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [4 2 0], pad: 0}
      U#1: {dtype: FP64, pe_mask: 0001, rows: [-2 1.75 0.75], pad: 0x7fefffffffffffff}
      M#1: {dtype: FP64, pe_mask: 0001, rows: [0xbfffffffffffffff 0xc003ffffffffffff 0xc017ffffffffffff], pad: 0x7fefffffffffffff}
  cases:
  - name: FP64 padded with Max
    given:
      a0: 0x438
      memory: {0x438: a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 24 32], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: ffffffffffff03c0 ffffffffffff17c0}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [2 1.75 0.75], pad: 0x7fefffffffffffff}
  - name: FP64 padded with Min
    given:
      a0: 0x438
      memory: {0x438: a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 24 32], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: ffffffffffff03c0 ffffffffffff17c0}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [2 1.75 0.75], pad: 0xffefffffffffffff}
  - name: FP64 padded with Zero
    given:
      a0: 0x438
      memory: {0x438: a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 24 32], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: ffffffffffff03c0 ffffffffffff17c0}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [2 1.75 0.75], pad: 0}
  - name: FP32 padded with Max
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5000060c0 0000a0bf0000e0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 8 12], pad: 0}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 1.25 -1.75], pad: 0}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0x3f9fffff 0x405fffff 0x401fffff], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x480: ffff9f3f0000a0bf ffff1f40}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 -1.25 -1.75], pad: 0x7f7fffff}
  - name: FP32 padded with Min
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5000060c0 0000a0bf0000e0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 8 12], pad: 0}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 1.25 -1.75], pad: 0}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0x3f9fffff 0x405fffff 0x401fffff], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x480: ffff9f3f0000a0bf ffff1f40}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 -1.25 -1.75], pad: 0xff7fffff}
  - name: FP32 padded with Null
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5000060c0 0000a0bf0000e0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 8 12], pad: 0}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 1.25 -1.75], pad: 0}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0x3f9fffff 0x405fffff 0x401fffff], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x480: ffff9f3f0000a0bf ffff1f40}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-3.5 -1.25 -1.75], pad: any}
  - name: TF32 padded with Max
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5000020c0 000000bfa5a5a5a5 0000a0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 16 4], pad: 0}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 1.25 -2.5], pad: 0x7f7fe000}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [7.996 3.498 1.749], pad: 0x7f7fe000}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x451: e0df3f00e0ff40}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 -1.25 -2.5], pad: 0x7f7fe000}
  - name: TF32 padded with Min
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5000020c0 000000bfa5a5a5a5 0000a0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 16 4], pad: 0}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 1.25 -2.5], pad: 0x7f7fe000}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [7.996 3.498 1.749], pad: 0x7f7fe000}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x451: e0df3f00e0ff40}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 -1.25 -2.5], pad: 0xff7fe000}
  - name: TF32 padded with Zero
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5000020c0 000000bfa5a5a5a5 0000a0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 16 4], pad: 0}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 1.25 -2.5], pad: 0x7f7fe000}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [7.996 3.498 1.749], pad: 0x7f7fe000}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x451: e0df3f00e0ff40}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-0.5 -1.25 -2.5], pad: 0}
  - name: HF32 padded with Max
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a5000040bf 00002040000040c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 12 16], pad: 0}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 -2.5 -3], pad: 0}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [5.998 -1.7495 1.4995], pad: 0x7f7ff000}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: f0bf400000204000 f0bf3f}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 2.5 -3], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a5000040bf 00002040000040c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 12 16], pad: 0}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 -2.5 -3], pad: 0}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [5.998 -1.7495 1.4995], pad: 0x7f7ff000}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: f0bf400000204000 f0bf3f}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 2.5 -3], pad: 0xff7ff000}
  - name: HF32 padded with Null
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a5000040bf 00002040000040c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 12 16], pad: 0}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 -2.5 -3], pad: 0}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [5.998 -1.7495 1.4995], pad: 0x7f7ff000}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: f0bf400000204000 f0bf3f}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [-0.75 2.5 -3], pad: any}
  - name: FP16 padded with Max
    given:
      a0: 0x406
      memory: {0x406: a5a500be00c200c1 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 6 4], pad: 0xffffffff}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 2.5 -3], pad: 0}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [2.998 1.749 1.499], pad: 65504}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x408: ff41ff3d}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 -2.5 -3], pad: 65504}
  - name: FP16 padded with Min
    given:
      a0: 0x406
      memory: {0x406: a5a500be00c200c1 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 6 4], pad: 0xffffffff}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 2.5 -3], pad: 0}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [2.998 1.749 1.499], pad: 65504}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x408: ff41ff3d}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 -2.5 -3], pad: -65504}
  - name: FP16 padded with Zero
    given:
      a0: 0x406
      memory: {0x406: a5a500be00c200c1 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 6 4], pad: 0xffffffff}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 2.5 -3], pad: 0}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [2.998 1.749 1.499], pad: 65504}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x408: ff41ff3d}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [-1.5 -2.5 -3], pad: 0}
  - name: BF16 padded with Max
    given:
      a0: 0x42e
      memory: {0x42e: a5a500c0a5a540bf 00bfa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 8 6], pad: 0xffffffff}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [2 -0.5 -0.75], pad: 3.39e38}
        M#1: {dtype: BF16, pe_mask: 0001, rows: [1.99 7.96875 5.96875], pad: 3.39e38}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x434: bf40ff40}
      tiles:
        N#1: {dtype: BF16, pe_mask: 0001, rows: [-2 -0.5 -0.75], pad: 3.39e38}
  - name: BF16 padded with Min
    given:
      a0: 0x42e
      memory: {0x42e: a5a500c0a5a540bf 00bfa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 8 6], pad: 0xffffffff}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [2 -0.5 -0.75], pad: 3.39e38}
        M#1: {dtype: BF16, pe_mask: 0001, rows: [1.99 7.96875 5.96875], pad: 3.39e38}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x434: bf40ff40}
      tiles:
        N#1: {dtype: BF16, pe_mask: 0001, rows: [-2 -0.5 -0.75], pad: 0xff7f}
  - name: BF16 padded with Null
    given:
      a0: 0x42e
      memory: {0x42e: a5a500c0a5a540bf 00bfa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 8 6], pad: 0xffffffff}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [2 -0.5 -0.75], pad: 3.39e38}
        M#1: {dtype: BF16, pe_mask: 0001, rows: [1.99 7.96875 5.96875], pad: 3.39e38}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x434: bf40ff40}
      tiles:
        N#1: {dtype: BF16, pe_mask: 0001, rows: [-2 -0.5 -0.75], pad: any}
  - name: HiF8 padded with Max
    given:
      a0: 0x403
      memory: {0x402: a59412a5a518a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 1], pad: 0}
        U#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 3 2.5], pad: 0}
        M#1: {dtype: HiF8, pe_mask: 0001, rows: [-3072 12288 -24576], pad: 0}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x404: eda5a5e7}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 -3 2.5], pad: -5e-5}
  - name: HiF8 padded with Min
    given:
      a0: 0x403
      memory: {0x402: a59412a5a518a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 1], pad: 0}
        U#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 3 2.5], pad: 0}
        M#1: {dtype: HiF8, pe_mask: 0001, rows: [-3072 12288 -24576], pad: 0}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x404: eda5a5e7}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 -3 2.5], pad: 0}
  - name: HiF8 padded with Zero
    given:
      a0: 0x403
      memory: {0x402: a59412a5a518a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 1], pad: 0}
        U#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 3 2.5], pad: 0}
        M#1: {dtype: HiF8, pe_mask: 0001, rows: [-3072 12288 -24576], pad: 0}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x404: eda5a5e7}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.5 -3 2.5], pad: 0}
  - name: E4M3 padded with Max
    given:
      a0: 0x40d
      memory: {0x40c: a5c2a534a546a5}
      tiles:
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 -0.75 -2.5], pad: 0}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.125 -5.5 1.625], pad: 448}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40d: 3da534a5b9}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 0.75 -2.5], pad: 448}
  - name: E4M3 padded with Min
    given:
      a0: 0x40d
      memory: {0x40c: a5c2a534a546a5}
      tiles:
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 -0.75 -2.5], pad: 0}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.125 -5.5 1.625], pad: 448}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40d: 3da534a5b9}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 0.75 -2.5], pad: -448}
  - name: E4M3 padded with Null
    given:
      a0: 0x40d
      memory: {0x40c: a5c2a534a546a5}
      tiles:
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 -0.75 -2.5], pad: 0}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.125 -5.5 1.625], pad: 448}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40d: 3da534a5b9}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 0.75 -2.5], pad: any}
  - name: E5M2 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a5383e42a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 2 0], pad: 0xffffffff}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 -3 0.5], pad: 57344}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [-2.5 -1.25 -7], pad: 57344}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: c7c1}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 3 0.5], pad: 57344}
  - name: E5M2 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a5383e42a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 2 0], pad: 0xffffffff}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 -3 0.5], pad: 57344}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [-2.5 -1.25 -7], pad: 57344}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: c7c1}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 3 0.5], pad: -57344}
  - name: E5M2 padded with Zero
    given:
      a0: 0x401
      memory: {0x400: a5383e42a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 2 0], pad: 0xffffffff}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 -3 0.5], pad: 57344}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [-2.5 -1.25 -7], pad: 57344}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: c7c1}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 3 0.5], pad: 0}
  - name: E3M2 padded with Max
    given:
      a0: 0x405
      memory: {0x404: a5082da50fa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 1 3], pad: 0}
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 1.25 1.75], pad: 28}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [-7 3 -2], pad: 0}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x405: 372da530}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 -1.25 1.75], pad: 0xff}
  - name: E3M2 padded with Min
    given:
      a0: 0x405
      memory: {0x404: a5082da50fa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 1 3], pad: 0}
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 1.25 1.75], pad: 28}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [-7 3 -2], pad: 0}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x405: 372da530}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 -1.25 1.75], pad: 0}
  - name: E3M2 padded with Null
    given:
      a0: 0x405
      memory: {0x404: a5082da50fa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 1 3], pad: 0}
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 1.25 1.75], pad: 28}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [-7 3 -2], pad: 0}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x405: 372da530}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [0.5 -1.25 1.75], pad: any}
  - name: E2M3 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a52a24a506a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [-0.75 -0.5 -1.25], pad: 7.5}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-4.5 5.5 3.25], pad: 0}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: 151b}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [0.75 -0.5 -1.25], pad: 0xff}
  - name: E2M3 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a52a24a506a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [-0.75 -0.5 -1.25], pad: 7.5}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-4.5 5.5 3.25], pad: 0}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: 151b}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [0.75 -0.5 -1.25], pad: 0}
  - name: E2M3 padded with Zero
    given:
      a0: 0x401
      memory: {0x400: a52a24a506a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [-0.75 -0.5 -1.25], pad: 7.5}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-4.5 5.5 3.25], pad: 0}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: 151b}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [0.75 -0.5 -1.25], pad: 0}
  - name: E8M0 padded with Max
    given:
      a0: 0x411
      memory: {0x410: a58180a580a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [6e-39 2 4], pad: 6e-39}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [1 1 0.5], pad: 6e-39}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x411: 7e7f}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [2 2 4], pad: nan}
  - name: E8M0 padded with Min
    given:
      a0: 0x411
      memory: {0x410: a58180a580a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [6e-39 2 4], pad: 6e-39}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [1 1 0.5], pad: 6e-39}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x411: 7e7f}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [2 2 4], pad: 6e-39}
  - name: E8M0 padded with Null
    given:
      a0: 0x411
      memory: {0x410: a58180a580a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0xffffffff}
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [6e-39 2 4], pad: 6e-39}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [1 1 0.5], pad: 6e-39}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x411: 7e7f}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [2 2 4], pad: any}
  - name: S64 padded with Max
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 0d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fbffffffffffffff dbffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [24 32 0], pad: 0}
        U#1: {dtype: S64, pe_mask: 0001, rows: [-5 0x7fffffffffffffdb 13], pad: 0}
        M#1: {dtype: S64, pe_mask: 0001, rows: [4 36 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x428: f2ffffffffffffff, 0x440: 0400000000000000}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [-5 -37 13], pad: 0x7fffffffffffffff}
  - name: S64 padded with Min
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 0d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fbffffffffffffff dbffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [24 32 0], pad: 0}
        U#1: {dtype: S64, pe_mask: 0001, rows: [-5 0x7fffffffffffffdb 13], pad: 0}
        M#1: {dtype: S64, pe_mask: 0001, rows: [4 36 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x428: f2ffffffffffffff, 0x440: 0400000000000000}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [-5 -37 13], pad: 0x8000000000000000}
  - name: S64 padded with Zero
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 0d00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fbffffffffffffff dbffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [24 32 0], pad: 0}
        U#1: {dtype: S64, pe_mask: 0001, rows: [-5 0x7fffffffffffffdb 13], pad: 0}
        M#1: {dtype: S64, pe_mask: 0001, rows: [4 36 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x428: f2ffffffffffffff, 0x440: 0400000000000000}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [-5 -37 13], pad: 0}
  - name: S32 padded with Max
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a538000000 fcffffffa5a5a5a5 d4ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 12], pad: 0}
        U#1: {dtype: S32, pe_mask: 0001, rows: [0x80000038 -4 -44], pad: 0x7fffffff}
        M#1: {dtype: S32, pe_mask: 0001, rows: [-57 3 43], pad: 0x7fffffff}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: 03000000a5a5a5a5 2b000000}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [56 -4 -44], pad: 0x7fffffff}
  - name: S32 padded with Min
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a538000000 fcffffffa5a5a5a5 d4ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 12], pad: 0}
        U#1: {dtype: S32, pe_mask: 0001, rows: [0x80000038 -4 -44], pad: 0x7fffffff}
        M#1: {dtype: S32, pe_mask: 0001, rows: [-57 3 43], pad: 0x7fffffff}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: 03000000a5a5a5a5 2b000000}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [56 -4 -44], pad: 0x80000000}
  - name: S32 padded with Null
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a538000000 fcffffffa5a5a5a5 d4ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 12], pad: 0}
        U#1: {dtype: S32, pe_mask: 0001, rows: [0x80000038 -4 -44], pad: 0x7fffffff}
        M#1: {dtype: S32, pe_mask: 0001, rows: [-57 3 43], pad: 0x7fffffff}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x450: 03000000a5a5a5a5 2b000000}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [56 -4 -44], pad: any}
  - name: S16 padded with Max
    given:
      a0: 0x412
      memory: {0x410: a5a532001f00f3ff a5a5}
      tiles:
        U#1: {dtype: S16, pe_mask: 0001, rows: [32755 31 50], pad: 32767}
        M#1: {dtype: S16, pe_mask: 0001, rows: [12 -32 -51], pad: 32767}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x412: cdffe0ff}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [-13 31 50], pad: 32767}
  - name: S16 padded with Min
    given:
      a0: 0x412
      memory: {0x410: a5a532001f00f3ff a5a5}
      tiles:
        U#1: {dtype: S16, pe_mask: 0001, rows: [32755 31 50], pad: 32767}
        M#1: {dtype: S16, pe_mask: 0001, rows: [12 -32 -51], pad: 32767}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x412: cdffe0ff}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [-13 31 50], pad: -32768}
  - name: S16 padded with Zero
    given:
      a0: 0x412
      memory: {0x410: a5a532001f00f3ff a5a5}
      tiles:
        U#1: {dtype: S16, pe_mask: 0001, rows: [32755 31 50], pad: 32767}
        M#1: {dtype: S16, pe_mask: 0001, rows: [12 -32 -51], pad: 32767}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x412: cdffe0ff}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [-13 31 50], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x41b
      memory: {0x41a: a50da5a506dea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 3 0], pad: 0}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-34 -122 13], pad: 0}
        M#1: {dtype: S8, pe_mask: 0001, rows: [33 -7 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: f2a5a50621}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [-34 6 13], pad: 127}
  - name: S8 padded with Min
    given:
      a0: 0x41b
      memory: {0x41a: a50da5a506dea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 3 0], pad: 0}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-34 -122 13], pad: 0}
        M#1: {dtype: S8, pe_mask: 0001, rows: [33 -7 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: f2a5a50621}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [-34 6 13], pad: -128}
  - name: S8 padded with Null
    given:
      a0: 0x41b
      memory: {0x41a: a50da5a506dea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 3 0], pad: 0}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-34 -122 13], pad: 0}
        M#1: {dtype: S8, pe_mask: 0001, rows: [33 -7 -14], pad: 0}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: f2a5a50621}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [-34 6 13], pad: any}
  - name: U64 padded with Max
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 3700000000000000 2b00000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 24 8], pad: 0xffffffff}
        U#1: {dtype: U64, pe_mask: 0001, rows: [43 0x8000000000000030 55], pad: 0xffffffffffffffff}
        M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffd4 0xffffffffffffffcf 0xffffffffffffffc8], pad: 0}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4f0: c8ffffffffffffff d4ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [43 48 55], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 3700000000000000 2b00000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 24 8], pad: 0xffffffff}
        U#1: {dtype: U64, pe_mask: 0001, rows: [43 0x8000000000000030 55], pad: 0xffffffffffffffff}
        M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffd4 0xffffffffffffffcf 0xffffffffffffffc8], pad: 0}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4f0: c8ffffffffffffff d4ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [43 48 55], pad: 0}
  - name: U64 padded with Zero
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 3700000000000000 2b00000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 24 8], pad: 0xffffffff}
        U#1: {dtype: U64, pe_mask: 0001, rows: [43 0x8000000000000030 55], pad: 0xffffffffffffffff}
        M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffd4 0xffffffffffffffcf 0xffffffffffffffc8], pad: 0}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4f0: c8ffffffffffffff d4ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [43 48 55], pad: 0}
  - name: U32 padded with Max
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a539000000 a5a5a5a53b000000 0e000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 0 12], pad: 0}
        U#1: {dtype: U32, pe_mask: 0001, rows: [59 0x80000039 14], pad: 0xffffffff}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffc4 0xffffffc6 0xfffffff1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42c: c4fffffff1ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [59 57 14], pad: 0xffffffff}
  - name: U32 padded with Min
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a539000000 a5a5a5a53b000000 0e000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 0 12], pad: 0}
        U#1: {dtype: U32, pe_mask: 0001, rows: [59 0x80000039 14], pad: 0xffffffff}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffc4 0xffffffc6 0xfffffff1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42c: c4fffffff1ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [59 57 14], pad: 0}
  - name: U32 padded with Null
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a539000000 a5a5a5a53b000000 0e000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 0 12], pad: 0}
        U#1: {dtype: U32, pe_mask: 0001, rows: [59 0x80000039 14], pad: 0xffffffff}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffc4 0xffffffc6 0xfffffff1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42c: c4fffffff1ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [59 57 14], pad: any}
  - name: U16 padded with Max
    given:
      a0: 0x436
      memory: {0x436: a5a5130008000700 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 4 2], pad: 0}
        U#1: {dtype: U16, pe_mask: 0001, rows: [7 32776 19], pad: 0}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65528 65527 65516], pad: 0}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x438: ecff0800f8ff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [7 8 19], pad: 65535}
  - name: U16 padded with Min
    given:
      a0: 0x436
      memory: {0x436: a5a5130008000700 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 4 2], pad: 0}
        U#1: {dtype: U16, pe_mask: 0001, rows: [7 32776 19], pad: 0}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65528 65527 65516], pad: 0}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x438: ecff0800f8ff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [7 8 19], pad: 0}
  - name: U16 padded with Zero
    given:
      a0: 0x436
      memory: {0x436: a5a5130008000700 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 4 2], pad: 0}
        U#1: {dtype: U16, pe_mask: 0001, rows: [7 32776 19], pad: 0}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65528 65527 65516], pad: 0}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x438: ecff0800f8ff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [7 8 19], pad: 0}
  - name: U8 padded with Max
    given:
      a0: 0x405
      memory: {0x404: a522a527a539a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 2], pad: 0}
        U#1: {dtype: U8, pe_mask: 0001, rows: [57 162 39], pad: 255}
        M#1: {dtype: U8, pe_mask: 0001, rows: [198 221 216], pad: 0}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x407: d8a5c6}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [57 34 39], pad: 255}
  - name: U8 padded with Min
    given:
      a0: 0x405
      memory: {0x404: a522a527a539a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 2], pad: 0}
        U#1: {dtype: U8, pe_mask: 0001, rows: [57 162 39], pad: 255}
        M#1: {dtype: U8, pe_mask: 0001, rows: [198 221 216], pad: 0}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x407: d8a5c6}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [57 34 39], pad: 0}
  - name: U8 padded with Null
    given:
      a0: 0x405
      memory: {0x404: a522a527a539a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0 2], pad: 0}
        U#1: {dtype: U8, pe_mask: 0001, rows: [57 162 39], pad: 255}
        M#1: {dtype: U8, pe_mask: 0001, rows: [198 221 216], pad: 0}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x407: d8a5c6}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [57 34 39], pad: any}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x426, memory: {0x424: a5a526001700a5a5 3000ddffa5a5d1ff caffa5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 14 8
            12 0 6
        U#1:
          dtype: S16
          rows: |
            23 32714 32733
            -47 38 48
        M#1:
          dtype: S16
          rows: |
            -24 53 34
            46 -39 -49
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>, ->N<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x422
      memory: {0x422: a5a5250018001d00 3700a5a508003000 a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            14 12 8
            6 2 4
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            48 8 55
            -32739 -32731 24
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -49 -9 -56
            -30 -38 -25
        N#1: {dtype: U8, shape: [16, 8], rows: [1]}
        N#2: {dtype: U8, shape: [16, 8], rows: [1]}
        N#3: {dtype: U8, shape: [16, 8], rows: [1]}
        N#4: {dtype: U8, shape: [16, 8], rows: [1]}
        N#5: {dtype: U8, shape: [16, 8], rows: [1]}
        N#6: {dtype: U8, shape: [16, 8], rows: [1]}
        N#7: {dtype: U8, shape: [16, 8], rows: [1]}
        N#8: {dtype: U8, shape: [16, 8], rows: [1]}
        N#9: {dtype: U8, shape: [16, 8], rows: [1]}
        N#10: {dtype: U8, shape: [16, 8], rows: [1]}
        N#11: {dtype: U8, shape: [16, 8], rows: [1]}
        N#12: {dtype: U8, shape: [16, 8], rows: [1]}
        N#13: {dtype: U8, shape: [16, 8], rows: [1]}
        N#14: {dtype: U8, shape: [16, 8], rows: [1]}
        N#15: {dtype: U8, shape: [16, 8], rows: [1]}
        N#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    a0: 0x422
    memory: {0x422: a5a5250018001d00 3700a5a508003000 a5a5}
    tiles:
      T#1:
        dtype: U32
        pe_mask: 0001
        rows: |
          14 12 8
          6 2 4
      U#1:
        dtype: S16
        pe_mask: 0001
        rows: |
          48 8 55
          -32739 -32731 24
      M#1:
        dtype: S16
        pe_mask: 0001
        rows: |
          -49 -9 -56
          -30 -38 -25
  cases:
  - name: just enough storage
    given: {tile_capacity: 512}
    expect:
      memory: {0x426: e7ff1d00c8ffa5a5 f7ffcfff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            48 8 55
            29 37 24
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 384}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E5M2
    given:
      a0: 0x401
      memory: {0x400: a53aa5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [0]}
        U#1: {dtype: E5M2, layout: ColumnMajor, pe_mask: 0001, rows: [0.75]}
        M#1: {dtype: E5M2, layout: ColumnMajor, pe_mask: 0001, rows: [-5]}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x401: c5}
      tiles:
        N#1: {dtype: E5M2, layout: ColumnMajor, pe_mask: 0001, rows: [0.75], pad: any}
  - name: one row, in E8M0
    given:
      a0: 0x41b
      memory: {0x41a: a57ea57f7f8080a5 81a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0010, rows: [3 0 2 7 5 4]}
        U#1: {dtype: E8M0, pe_mask: 0010, rows: [1 0.5 nan 1e-38 2 2]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [2 4 2 0.5 1 1]}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: 81a57f807f7f}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0010, rows: [1 0.5 1 4 2 2], pad: nan}
  - name: one column, in HiF8
    given:
      a0: 0x41f
      memory: {0x41e: a59092a58c980aa5 0aa5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1000
          rows: |
            7
            3
            1
            0
            4
            5
        U#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          rows: |
            1.25
            -1.5
            2.5
            -2
            0.5
            1.25
        M#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          rows: |
            -0.0015
            0.003
            24576
            inf
            3072
            -0.0015
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x41f: 6f92a57398f5a5f5}
      tiles:
        N#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          pad: 0
          rows: |
            1.25
            -1.5
            -2.5
            -2
            -0.5
            1.25
  - name: past 8 columns, in S8
    given:
      a0: 0x401
      memory: {0x400: a5c7ce09f93333e3 d0e2f8e90bc928ca f8a5fbf3a5de292f f9f3c92cfb24a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: NZ
          pe_mask: 0100
          rows: |
            5 17 1 0 13 28 14 4 27
            3 12 26 22 10 8 21 23 25
            9 24 7 11 6 20 2 15 18
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            -77 123 78 71 40 36 -54 -77 123
            121 73 44 47 -23 -30 41 121 73
            120 -13 -48 11 -29 -34 9 120 -13
        M#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            -52 4 49 56 -41 -37 53 -52 4
            6 54 -45 -48 22 29 -42 6 54
            7 12 47 -12 28 33 -10 7 12
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2NZ, Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x403: f6f933331c2f1df8 16f4c9d735f8a5fb 0ca521d6d0f90cc9 d3fbdb}
      tiles:
        N#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          pad: -128
          rows: |
            51 -5 -50 -57 40 36 -54 51 -5
            -7 -55 44 47 -23 -30 41 -7 -55
            -8 -13 -48 11 -29 -34 9 -8 -13
  - name: past 16 columns, in U8
    given:
      a0: 0x419
      memory: {0x418: a52c0717271f1914 0a1f0aa50f37090a 190f07172c272e0f 2d2c3a2d093714a5 071914372d272e3a 17a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            28 35 1 39 36 21 38 12 26 31 18 3 37 25 34 23 17 2 20
            5 6 9 0 11 4 27 32 33 7 24 16 8 13 15 29 14 19 22
        U#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            183 173 7 151 39 174 58 183 173 7 151 39 174 58 183 173 7 151 39
            25 20 138 44 15 31 9 25 20 138 44 15 31 9 25 20 138 44 15
        M#1:
          dtype: U8
          pe_mask: 0001
          rows: |
            200 210 248 232 216 209 197 200 210 248 232 216 209 197 200 210 248 232 216
            230 235 245 211 240 224 246 230 235 245 211 240 224 246 230 235 245 211 240
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x419: d3f817d8e0e6eb0a e00aa5f037f60ae6 f0f817d3d82ef02d d3c52df637eba5f8 e6eb372dd82ec5}
      tiles:
        N#1:
          dtype: U8
          pe_mask: 0001
          pad: any
          rows: |
            55 45 7 23 39 46 58 55 45 7 23 39 46 58 55 45 7 23 39
            25 20 10 44 15 31 9 25 20 10 44 15 31 9 25 20 10 44 15
  - name: past 32 columns, in E4M3
    given:
      a0: 0x419
      memory: {0x418: a53ac24440c0443c 3ac24440c0443c3a c24440c0443c3ac2 4440c0443c3ac244 40c034be3cb0b43a 4634be3cb0b43a46 34be3cb0b43a4634 be3cb0b43a4634be 3cb0b4a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33
            32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0
        U#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            -0.75 0.5 -1.5 -1.75 0.75 3.5 -1.25 -0.75 0.5 -1.5 -1.75 0.75 3.5 -1.25 -0.75 0.5 -1.5 -1.75 0.75 3.5 -1.25 -0.75 0.5 -1.5 -1.75 0.75 3.5 -1.25 -0.75 0.5 -1.5 -1.75 0.75
            -2 -2 3 -2.5 1.25 -1.5 3 -2 -2 3 -2.5 1.25 -1.5 3 -2 -2 3 -2.5 1.25 -1.5 3 -2 -2 3 -2.5 1.25 -1.5 3 -2 -2 3 -2.5 1.25
        M#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            5.5 7.5 -2.75 2.25 -5.5 -1.125 -3.25 5.5 7.5 -2.75 2.25 -5.5 -1.125 -3.25 5.5 7.5 -2.75 2.25 -5.5 -1.125 -3.25 5.5 7.5 -2.75 2.25 -5.5 -1.125 -3.25 5.5 7.5 -2.75 2.25 -5.5
            1.875 -1.875 -1.375 1.625 -3.25 -2.75 -1.375 1.875 -1.875 -1.375 1.625 -3.25 -2.75 -1.375 1.875 -1.875 -1.375 1.625 -3.25 -2.75 -1.375 1.875 -1.875 -1.375 1.625 -3.25 -2.75 -1.375 1.875 -1.875 -1.375 1.625 -3.25
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x419: c53dbb403fbb3cc5 3dbb403fbb3cc53d bb403fbb3cc53dbb 403fbb3cc53dbb40 3fcb413cb04b3ab9 cb413cb04b3ab9cb 413cb04b3ab9cb41 3cb04b3ab9cb413c b04b}
      tiles:
        N#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0010
          pad: 0
          rows: |
            -0.75 -0.5 1.5 -1.75 0.75 3.5 1.25 -0.75 -0.5 1.5 -1.75 0.75 3.5 1.25 -0.75 -0.5 1.5 -1.75 0.75 3.5 1.25 -0.75 -0.5 1.5 -1.75 0.75 3.5 1.25 -0.75 -0.5 1.5 -1.75 0.75
            -2 2 3 -2.5 1.25 1.5 3 -2 2 3 -2.5 1.25 1.5 3 -2 2 3 -2.5 1.25 1.5 3 -2 2 3 -2.5 1.25 1.5 3 -2 2 3 -2.5 1.25
  - name: past 64 columns, in E3M2
    given:
      a0: 0x41d
      memory: {0x41c: a52f0e30312d3233 2f0e30312d32332f 0e30312d32332f0e 30312d32332f0e30 312d32332f0e3031 2d32332f0e30312d 32332f0e30312d32 332f0e30312d3233 2f0e3031a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, rows: [66 65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0]}
        U#1: {dtype: E3M2, pe_mask: 0100, rows: [-2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75 -3.5 3 1.25 -2.5 -2 1.5 -1.75]}
        M#1: {dtype: E3M2, pe_mask: 0100, rows: [1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2 1 1.25 3 1.5 1.75 -2.5 2]}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: 10310f0e2d320c10 310f0e2d320c1031 0f0e2d320c10310f 0e2d320c10310f0e 2d320c10310f0e2d 320c10310f0e2d32 0c10310f0e2d320c 10310f0e2d320c10 310f0e}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0100, rows: [-2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75 -3.5 -3 -1.25 -2.5 -2 1.5 -1.75], pad: 0}
  - name: past 128 columns, in E2M3
    given:
      a0: 0x409
      memory: {0x408: a510322a34061230 (10322a34061230)*17 10322a34060c1604 (0c2a2e340c1604)*18 0c2aa5}
      tiles:
        T#1: {dtype: U32, shape: [2, 256], pe_mask: 0100, valid: [2, 131], cycle: 261, step: -1}
        U#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            -1.25 -1.5 0.5 3.5 1.5 -3 1.75
            0.75 3 -1.25 2.5 2 2 2.5
        M#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            3.25 -2.75 -5.5 -1.125 -2.75 1.375 2.25
            -4.5 1.375 3.25 1.625 -1.875 1.875 -1.625
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x409: 2f321534392d302f 321534392d302f32 1534392d302f3215 34392d302f321534 392d302f32153439 2d302f321534392d 302f321534392d30 2f321534392d302f 321534392d302f32 1534392d302f3215 34392d302f321534 392d302f32153439 2d302f321534392d 302f321534392d30 2f321534392d302f 321534392d302f32 15343933293b0c15 2e0b33293b0c152e 0b33293b0c152e0b 33293b0c152e0b33 293b0c152e0b3329 3b0c152e0b33293b 0c152e0b33293b0c 152e0b33293b0c15 2e0b33293b0c152e 0b33293b0c152e0b 33293b0c152e0b33 293b0c152e0b3329 3b0c152e0b33293b 0c152e0b33293b0c 152e0b33293b0c15 2e0b33293b0c152e 0b33293b0c15}
      tiles:
        N#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 0xff
          rows: |
            -1.25 1.5 0.5 3.5 1.5 -3 -1.75
            0.75 -3 -1.25 -2.5 2 -2 2.5
  - name: past 16 rows, in U8
    given:
      a0: 0x41b
      memory: {0x41a: a5091fa53803310a 030935a50a17030a 3116173232311631 38381f1603321709 0a3535321fa5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            11 28
            5 4
            12 24
            30 16
            9 35
            6 18
            20 7
            29 23
            0 26
            33 25
            14 19
            15 27
            17 3
            8 21
            32 1
            31 34
            22 13
        U#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            138 178
            49 3
            23 184
            9 22
            53 31
            138 178
            49 3
            23 184
            9 22
            53 31
            138 178
            49 3
            23 184
            9 22
            53 31
            138 178
            49 3
        M#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            245 205
            206 252
            232 199
            246 233
            202 224
            245 205
            206 252
            232 199
            246 233
            202 224
            245 205
            206 252
            232 199
            246 233
            202 224
            245 205
            206 252
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2DN, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: f6e0a538fcce0afc f6caa50ae8fc0ace e9e83232cee9ce38 38e0e9fc32e8f60a caca32e0}
      tiles:
        N#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0100
          pad: 0
          rows: |
            10 50
            49 3
            23 56
            9 22
            53 31
            10 50
            49 3
            23 56
            9 22
            53 31
            10 50
            49 3
            23 56
            9 22
            53 31
            10 50
            49 3
  - name: past 128 rows, in S8
    given:
      a0: 0x403
      memory: {0x402: a53be4f8ee222b2f (0c06f13be4f8ee22 2b2f)*25 0c06f13be4a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 2], pe_mask: 0010, valid: [131, 2], cycle: 261, step: -1}
        U#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            -28 59
            -15 6
            12 -81
            43 34
            110 120
        M#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            27 -60
            14 -7
            -13 -48
            -44 -35
            17 7
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x403: c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41bf8ee ddd42ff3f90ec41b f8eeddd42ff3f90e c41bf8eeddd42ff3 f90ec41bf8eeddd4 2ff3f90ec41b}
      tiles:
        N#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          pad: 127
          rows: |
            -28 59
            -15 6
            12 47
            43 34
            -18 -8
  - name: an odd shape in wide rows, in HiF8
    given:
      a0: 0x415
      memory: {0x414: a50a8c961c8a8ea5 a59418901c121014 0c8ea5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            3 1 8 9 14
            0 11 2 16 15
            12 13 5 4 10
        U#1:
          dtype: HiF8
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -0.75 -1.5 -3 0.5 3
            1.25 0.75 3.5 1.75 1.5
            2.5 2 1.75 1.25 -2
        M#1:
          dtype: HiF8
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -768 0.003 12288 -3072 -12288
            -0.0015 -768 6144 0x71 -0.003
            -24576 -inf 0x71 0.0015 inf
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x415: f573961c8a8ea5a5 6be76fe3edefebf3}
      tiles:
        N#1:
          dtype: HiF8
          shape: [4, 32]
          pe_mask: 0001
          pad: any
          rows: |
            0.75 -1.5 -3 0.5 3
            1.25 0.75 -3.5 -1.75 1.5
            2.5 2 -1.75 -1.25 -2
  - name: no padding, in E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a53a3f3ac23ec0bd be3fc1c3bd40c3bd ba3e43b8c03a3f3a c23ec0bdbe3fc1c3 bd40c3bdba3e43b8 c03a3f3ac23ec0bd be3fc1c3bd40c3bd ba3e43b8c03a3f3a c23ec0bdbe3fc1c3 bd40c3bdba3e43b8 c03a3f3ac23ec0bd be3fc1c3bd40c3bd ba3e43b8c03a3f3a c23ec0bdbe3fc1c3 bd40c3bdba3e43b8 c03a3f3ac23ec0bd bea5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1000
          rows: |
            127 126 125 124
            123 122 121 120
            119 118 117 116
            115 114 113 112
            111 110 109 108
            107 106 105 104
            103 102 101 100
            99 98 97 96
            95 94 93 92
            91 90 89 88
            87 86 85 84
            83 82 81 80
            79 78 77 76
            75 74 73 72
            71 70 69 68
            67 66 65 64
            63 62 61 60
            59 58 57 56
            55 54 53 52
            51 50 49 48
            47 46 45 44
            43 42 41 40
            39 38 37 36
            35 34 33 32
            31 30 29 28
            27 26 25 24
            23 22 21 20
            19 18 17 16
            15 14 13 12
            11 10 9 8
            7 6 5 4
            3 2 1 0
        U#1:
          dtype: E5M2
          shape: [32, 32]
          layout: NZ
          pe_mask: 1000
          rows: |
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
            2 0.5 3.5 1.5
            0.75 -1.25 3.5 2
            1.25 -3.5 -2.5 -1.75
            -1.5 -1.25 2 1.5
            -3 0.75 1.75 0.75
        M#1:
          dtype: E5M2
          shape: [32, 32]
          layout: NZ
          pe_mask: 1000
          rows: |
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
            1.75 7 -1 -2.5
            5 3 1 -1.75
            3 1 1.5 -2
            2.5 3 1.75 -2.5
            1.25 -5 -2 -5
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40b: c5c0c53dc1c04241 3f3e3cbdbfc342ba c1bcb8c0c5c0c53d c1c042413f3e3cbd bfc342bac1bcb8c0 c5c0c53dc1c04241 3f3e3cbdbfc342ba c1bcb8c0c5c0c53d c1c042413f3e3cbd bfc342bac1bcb8c0 c5c0c53dc1c04241 3f3e3cbdbfc342ba c1bcb8c0c5c0c53d c1c042413f3e3cbd bfc342bac1bcb8c0 c5c0c53dc1c04241}
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 32]
          layout: NZ
          pe_mask: 1000
          pad: 0
          rows: |
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
            -2 -0.5 3.5 1.5
            -0.75 -1.25 -3.5 2
            -1.25 -3.5 -2.5 1.75
            -1.5 -1.25 -2 1.5
            -3 0.75 1.75 0.75
  - name: one element, in U16
    given:
      a0: 0x41e
      memory: {0x420: a5a52100a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 0010, rows: [4]}
        U#1: {dtype: U16, shape: [16, 16], layout: NZ, pe_mask: 0010, rows: [33]}
        M#1: {dtype: U16, shape: [16, 16], layout: NZ, pe_mask: 0010, rows: [65502]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2NZ, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x422: deff}
      tiles:
        N#1: {dtype: U16, shape: [16, 16], layout: NZ, pe_mask: 0010, rows: [33], pad: 65535}
  - name: one row, in FP16
    given:
      a0: 0x412
      memory: {0x410: a5a500bf003e0043 a5a50038a5a500c2 00c0a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0001, rows: [4 14 0 8 2 12]}
        U#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 0001, rows: [-3.5 -2 -1.75 -0.5 1.5 -3]}
        M#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 0001, rows: [-1.249 1.999 2.498 -7.996 -2.998 1.499]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x412: ff40ffc1, 0x41e: ff3dff3f}
      tiles:
        N#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 0001, rows: [3.5 -2 -1.75 0.5 1.5 -3], pad: 0}
  - name: one column, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a51d00c6ffc6ff a5a5a5a51800f9ff ccffa5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4
            14
            10
            12
            0
            2
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -58
            -52
            24
            32761
            -32739
            -58
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            57
            51
            -25
            6
            -30
            57
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x430: 39003900a5a5a5a5 e7fff9ff3300}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: -32768
          rows: |
            -58
            -52
            24
            -7
            29
            -58
  - name: past 8 columns, in BF16
    given:
      a0: 0x41a
      memory: {0x418: a5a540406040403f 003fc0bf0040c03f e0bf00bfa5a52040 00c04040e0bf2040 60c000c0c03fa5a5 20c000c060c0a0bf 403f60c020c0003f c03f4040a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            48 24 44 14 2 10 8 42 56
            40 12 54 32 0 16 26 22 34
            28 46 50 30 52 38 6 20 4
        U#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            3.5 -3 -1.25 1.75 3.5 2 -1.5 3.5 -3
            -2 -1.5 -1.5 -2 3 -0.5 -1.75 -2 -1.5
            -2.5 0.75 -2.5 3.5 0.5 -2.5 0.5 -2.5 0.75
        M#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            1.24 -1.49 0x405f 0x401f -1.24 -1.99 0x403f 1.24 -1.49
            1.99 0xc03f 0xc03f 1.99 -1.49 7.96875 0x401f 1.99 0xc03f
            -1.74 0xc0bf 1.74 1.24 0xc0ff 1.74 0xc0ff -1.74 0xc0bf
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2DN, Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41a: bfbf9fbfbfc0ffc0 3f40ffbfc03fe0bf ff40a5a52040ff3f 40401f40204060c0 ff3fc03fa5a5df3f ff3f60c05f40bfc0 60c0df3fffc0}
      tiles:
        N#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 0100
          pad: any
          rows: |
            -3.5 3 -1.25 -1.75 3.5 2 -1.5 -3.5 3
            -2 1.5 1.5 -2 3 -0.5 -1.75 -2 1.5
            2.5 0.75 -2.5 -3.5 0.5 -2.5 0.5 2.5 0.75
  - name: past 16 columns, in S16
    given:
      a0: 0x416
      memory: {0x414: a5a51600e3ffe7ff f2fff0ffd5ffa5a5 0d00d9ff0d00d9ff 0f002500f0ff0f00 d5fffefffeffa5a5 1600f2ff25001e00 0d00d9fffbfffaff fbff1e00fafffaff e3ffe3fff2fff0ff 2500d5ff1600e7ff feffa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            40 16 60 10 78 54 44 6 48 58 72 32 50 56 66 20 52 30 34
            18 26 74 2 42 76 28 46 8 0 62 70 4 22 14 68 38 64 24
        U#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -14 -39 32762 -43 32766 -5 -32738 -14 -39 32762 -43 32766 -5 -32738 -14 -39 32762 -43 32766
            13 -16 22 32739 37 32743 15 13 -16 22 32739 37 32743 15 13 -16 22 32739 37
        M#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            13 38 5 42 1 4 -31 13 38 5 42 1 4 -31 13 38 5 42 1
            -14 15 -23 28 -38 24 -16 -14 15 -23 28 -38 24 -16 -14 15 -23 28 -38
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR ND2DN, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x416: e9ffe3ffe7ff0d00 0f002a00a5a5f2ff 2600f2ff2600f0ff daff0f00f0ff2a00 fefffeffa5a5e9ff 0d00daff1e00f2ff 26000400faff0400, 0x458: 0d000f00daff2a00 e9ff}
      tiles:
        N#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0001
          pad: 32767
          rows: |
            -14 -39 -6 -43 -2 -5 30 -14 -39 -6 -43 -2 -5 30 -14 -39 -6 -43 -2
            13 -16 22 -29 37 -25 15 13 -16 22 -29 37 -25 15 13 -16 22 -29 37
  - name: past 32 columns, in BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5e0bfa03f00c0 0040c0bf00bf6040 e0bfa03f00c00040 c0bf00bf6040e0bf a03f00c00040c0bf 00bf6040e0bfa03f 00c00040c0bf00bf 6040e0bfa03f00c0 0040c0bf40c04040 c0bf40bf20c000bf a0bf40c04040c0bf 40bf20c000bfa0bf 40c04040c0bf40bf 20c000bfa0bf40c0 4040c0bf40bf20c0 00bfa0bf40c04040 c0bf40bf20c0a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66
            64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0
        U#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            -2.5 0.75 -1.5 3 3 -1.25 -0.5 -2.5 0.75 -1.5 3 3 -1.25 -0.5 -2.5 0.75 -1.5 3 3 -1.25 -0.5 -2.5 0.75 -1.5 3 3 -1.25 -0.5 -2.5 0.75 -1.5 3 3
            -1.5 -2 -2 -1.25 -1.75 3.5 0.5 -1.5 -2 -2 -1.25 -1.75 3.5 0.5 -1.5 -2 -2 -1.25 -1.75 3.5 0.5 -1.5 -2 -2 -1.25 -1.75 3.5 0.5 -1.5 -2 -2 -1.25 -1.75
        M#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            1.74 5.96875 0x403f -1.49 1.49 0x405f 7.96875 1.74 5.96875 0x403f -1.49 1.49 0x405f 7.96875 1.74 5.96875 0x403f -1.49 1.49 0x405f 7.96875 1.74 5.96875 0x403f -1.49 1.49 0x405f 7.96875 1.74 5.96875 0x403f -1.49 1.49
            0x403f -1.99 1.99 0xc05f 0x401f -1.24 7.96875 0x403f -1.99 1.99 0xc05f 0x401f -1.24 7.96875 0x403f -1.99 1.99 0xc05f 0x401f -1.24 7.96875 0x403f -1.99 1.99 0xc05f 0x401f -1.24 7.96875 0x403f -1.99 1.99 0xc05f 0x401f
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x41e: 1f40a03fff3f0040 3f4000bf9fbf1f40 a03fff3f00403f40 00bf9fbf1f40a03f ff3f00403f4000bf 9fbf1f40a03fff3f 00403f4000bf9fbf 1f40a03fff3f0040 3f4040c0bfbf3f40 40bfdf3fff405f40 40c0bfbf3f4040bf df3fff405f4040c0 bfbf3f4040bfdf3f ff405f4040c0bfbf 3f4040bfdf3fff40 5f4040c0bfbf3f40 40bfdf3f}
      tiles:
        N#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0010
          pad: 0xff7f
          rows: |
            -2.5 -0.75 -1.5 3 -3 -1.25 -0.5 -2.5 -0.75 -1.5 3 -3 -1.25 -0.5 -2.5 -0.75 -1.5 3 -3 -1.25 -0.5 -2.5 -0.75 -1.5 3 -3 -1.25 -0.5 -2.5 -0.75 -1.5 3 -3
            -1.5 2 -2 1.25 -1.75 3.5 -0.5 -1.5 2 -2 1.25 -1.75 3.5 -0.5 -1.5 2 -2 1.25 -1.75 3.5 -0.5 -1.5 2 -2 1.25 -1.75 3.5 -0.5 -1.5 2 -2 1.25 -1.75
  - name: past 64 columns, in FP16
    given:
      a0: 0x43e
      memory: {0x43c: a5a500b800c20041 00bd003a003e0040 00b800c2004100bd 003a003e004000b8 00c2004100bd003a 003e004000b800c2 004100bd003a003e 004000b800c20041 00bd003a003e0040 00b800c2004100bd 003a003e004000b8 00c2004100bd003a 003e004000b800c2 004100bd003a003e 004000b800c20041 00bd003a003e0040 00b800c2004100bd a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, rows: [132 130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66 64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0]}
        U#1: {dtype: FP16, shape: [1, 128], pe_mask: 0100, rows: [-1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5 2 1.5 0.75 -1.25 -2.5 3 -0.5]}
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 0100, rows: [3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996 -1.999 -2.998 -5.996 3.498 -1.749 1.499 7.996]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x43e: ff4700c20041ff42 ffc5ffc1ffbfff47 00c20041ff42ffc5 ffc1ffbfff4700c2 0041ff42ffc5ffc1 ffbfff4700c20041 ff42ffc5ffc1ffbf ff4700c20041ff42 ffc5ffc1ffbfff47 00c20041ff42ffc5 ffc1ffbfff4700c2 0041ff42ffc5ffc1 ffbfff4700c20041 ff42ffc5ffc1ffbf ff4700c20041ff42 ffc5ffc1ffbfff47 00c20041ff42}
      tiles:
        N#1: {dtype: FP16, shape: [1, 128], pe_mask: 0100, rows: [-1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5 2 1.5 0.75 -1.25 2.5 -3 -0.5], pad: any}
  - name: past 128 columns, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a515000b002000 (240014002d003700 15000b002000)*18 2400140009003300 (2b000f0030003200 0a0009003300)*18 2b000f003000a5a5}
      tiles:
        T#1: {dtype: U32, shape: [2, 256], pe_mask: 1000, valid: [2, 131], cycle: 522, step: -2}
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            48 32783 43 32819 32777 10 50
            32788 36 32 11 21 32823 45
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            65487 65520 65492 65484 65526 65525 65485
            65515 65499 65503 65524 65514 65480 65490
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x402: (eafff4ffdfffdbff 1400d2ff3700)*18 eafff4ffdfffdbff 140009003300d4ff (0f00cfffcdfff5ff 09003300d4ff)*18 0f00cfff}
      tiles:
        N#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            48 15 43 51 9 10 50
            20 36 32 11 21 55 45
  - name: past 16 rows, in BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a500bfc0bf403f 40c040c0403f40c0 40c0403fc0bfa03f 00bfc0bf403fa03f 00c0403f00bfa5a5 00c000bf403f403f a03f00c040c040c0 40c000c0a03f403f a03fa03f00bf00bf a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            10 52
            16 30
            18 58
            8 0
            66 46
            60 54
            32 48
            2 28
            6 22
            68 64
            44 14
            42 56
            24 20
            12 40
            34 62
            26 50
            4 38
        U#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            0.75 -3
            -0.75 -2
            -1.5 1.25
            -3 0.5
            0.5 1.25
            0.75 -3
            -0.75 -2
            -1.5 1.25
            -3 0.5
            0.5 1.25
            0.75 -3
            -0.75 -2
            -1.5 1.25
            -3 0.5
            0.5 1.25
            0.75 -3
            -0.75 -2
        M#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            0xc0bf 1.49
            0xc0bf 1.99
            0x403f 0xc05f
            1.49 7.96875
            7.96875 0xc05f
            0xc0bf 1.49
            0xc0bf 1.99
            0x403f 0xc05f
            1.49 7.96875
            7.96875 0xc05f
            0xc0bf 1.49
            0xc0bf 1.99
            0x403f 0xc05f
            1.49 7.96875
            7.96875 0xc05f
            0xc0bf 1.49
            0xc0bf 1.99
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x42c: 3f40403fbf3fbf3f bfc0bf3fbf3f403f 3f405fc000bf3f40 bfc05fc0ff3f403f 00bfa5a5ff3f00bf 403fbfc05fc0ff3f bf3fbf3fbf3fff3f 5fc0bfc05fc05fc0}
      tiles:
        N#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0010
          pad: 0
          rows: |
            0.75 -3
            0.75 -2
            -1.5 1.25
            -3 -0.5
            -0.5 1.25
            0.75 -3
            0.75 -2
            -1.5 1.25
            -3 -0.5
            -0.5 1.25
            0.75 -3
            0.75 -2
            -1.5 1.25
            -3 -0.5
            -0.5 1.25
            0.75 -3
            0.75 -2
  - name: past 128 rows, in FP16
    given:
      a0: 0x432
      memory: {0x430: a5a5003f003a00bd (00c0003d00c200ba 0041004100c0003f 003a00bd)*25 00c0003d00c200ba 0041004100c0003f 003aa5a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 2], pe_mask: 1000, valid: [131, 2], cycle: 522, step: -2}
        U#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            0.75 1.75
            -2 2.5
            2.5 0.75
            3 1.25
            2 -1.25
        M#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -5.996 -2.498
            1.999 -1.749
            -1.749 5.996
            1.499 -3.498
            1.999 3.498
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x432: (ffc0ffc5ff4200c0 ffc200c200baffbe ffbeff3f)*26 ffc0ffc5}
      tiles:
        N#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: -65504
          rows: |
            0.75 1.75
            -2 2.5
            2.5 -0.75
            -3 1.25
            -2 -1.25
  - name: an odd shape in wide rows, in U16
    given:
      a0: 0x426
      memory: {0x426: a5a50b0034003600 0600a5a522002e00 2a00150005000a00 27003b0019001000 1b00a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            18 26 30 2 14
            32 16 20 12 8
            6 22 28 24 4
        U#1:
          dtype: U16
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            21 59 16 32779 46
            32795 32810 5 32802 6
            54 32778 25 39 52
        M#1:
          dtype: U16
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            65514 65476 65519 65524 65489
            65508 65493 65530 65501 65529
            65481 65525 65510 65496 65483
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x42a: cbffc9fff9ffa5a5 2200d1ff2a00eaff faff0a00d8ffc4ff e6ffefff}
      tiles:
        N#1:
          dtype: U16
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          pad: 0
          rows: |
            21 59 16 11 46
            27 42 5 34 6
            54 10 25 39 52
  - name: no padding, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5070039003900 3700fdffd8ffa5a5 fafffbffd8ff2100 3000d8fffaffdaff d9ffdaff2c003700 2b000b00faff3000 e0ff2b00d9ff2c00 e0ffe0ffe9fffaff d1ff37002900d9ff 10002d002b000700 1000dafffdfffdff e9ffd1ff39002900 3000fbff21002c00 e9fffbff0700a5a5 0b0021002d002d00 1000d1ff07002b00 370029000b00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            124 42 76 36
            82 20 54 90
            10 94 66 96
            110 68 62 58
            34 32 116 78
            38 60 122 6
            8 98 56 4
            24 44 92 16
            130 50 88 102
            52 28 72 70
            48 14 0 126
            84 112 46 2
            18 22 128 104
            40 30 120 86
            100 80 114 118
            74 26 106 64
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -32725 -6 7 55
            32765 33 -32 57
            -40 -32720 41 -5
            -32757 -39 32721 32745
            44 32730 45 16
            -32725 -6 7 55
            32765 33 -32 57
            -40 -32720 41 -5
            -32757 -39 32721 32745
            44 32730 45 16
            -32725 -6 7 55
            32765 33 -32 57
            -40 -32720 41 -5
            -32757 -39 32721 32745
            44 32730 45 16
            -32725 -6 7 55
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -44 5 -8 -56
            2 -34 31 -58
            39 -49 -42 4
            -12 38 46 22
            -45 37 -46 -17
            -44 5 -8 -56
            2 -34 31 -58
            39 -49 -42 4
            -12 38 46 22
            -45 37 -46 -17
            -44 5 -8 -56
            2 -34 31 -58
            39 -49 -42 4
            -12 38 46 22
            -45 37 -46 -17
            -44 5 -8 -56
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42e: f8ffc6ffc6ffc8ff fdff2700a5a50500 04002700deff3000 27000500daff2600 daffd3ffc8ff2b00 0b00050030001f00 2b002600d3ff1f00 1f00e9ff0500d1ff c8ffd6ff2600efff d2ff2b00f8ffefff, 0x488: c6ffd6ff30000400 deffd3ffe9ff0400 f8ffa5a50b00deff d2ffd2ffefffd1ff f8ff2b00c8ffd6ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            43 -6 7 55
            -3 33 -32 57
            -40 48 41 -5
            11 -39 -47 -23
            44 -38 45 16
            43 -6 7 55
            -3 33 -32 57
            -40 48 41 -5
            11 -39 -47 -23
            44 -38 45 16
            43 -6 7 55
            -3 33 -32 57
            -40 48 41 -5
            11 -39 -47 -23
            44 -38 45 16
            43 -6 7 55
  - name: one element, in TF32
    given:
      a0: 0x41c
      memory: {0x41c: a5a5a5a50000403f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [4]}
        U#1: {dtype: TF32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [0.75]}
        M#1: {dtype: TF32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [-5.996]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x421: e0bfc0}
      tiles:
        N#1: {dtype: TF32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [0.75], pad: 0}
  - name: one row, in S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5daffffff faffffffa5a5a5a5 e9ffffffa5a5a5a5 fbffffff25000000 0c000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [28 0 20 12 4 24]}
        U#1: {dtype: S32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [12 0x7fffffda -5 -23 0x7ffffffa 37]}
        M#1: {dtype: S32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [-13 37 4 22 5 -38]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2NZ, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x438: 16000000a5a5a5a5 04000000daffffff f3ffffff}
      tiles:
        N#1: {dtype: S32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [12 -38 -5 -23 -6 37], pad: any}
  - name: one column, in HF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a50000403f 0000003fa5a5a5a5 0000003fa5a5a5a5 0000e0bf00000040 0000c0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            12
            0
            20
            24
            28
            4
        U#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            0.5
            0.75
            1.75
            2
            1.5
            0.5
        M#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -7.998
            -5.998
            2.499
            -1.9995
            2.999
            -7.998
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x43d: f0bfc000f0ffc0a5 a5a5a500f0ffc0, 0x455: f0ffbf}
      tiles:
        N#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0100
          pad: 0x7f7ff000
          rows: |
            0.5
            0.75
            -1.75
            2
            -1.5
            0.5
  - name: past 8 columns, in U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a51d000000 1300000023000000 2c000000a5a5a5a5 0500000025000000 1400000037000000 a5a5a5a502000000 110000002a000000 1100000014000000 3100000019000000 2100000007000000 150000000f000000 310000002c000000 080000001a000000 1200000004000000 0800000007000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            44 88 100 64 104 32 8 52 12
            108 72 96 0 4 80 76 92 112
            84 56 24 48 40 68 20 60 28
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            0x80000011 44 0x80000012 25 4 55 35 0x80000011 44
            8 7 26 0x8000001d 0x80000013 15 0x80000015 8 7
            0x80000031 20 37 42 0x80000002 33 5 0x80000031 20
        M#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            0xffffffee 0xffffffd3 0xffffffed 0xffffffe6 0xfffffffb 0xffffffc8 0xffffffdc 0xffffffee 0xffffffd3
            0xfffffff7 0xfffffff8 0xffffffe5 0xffffffe2 0xffffffec 0xfffffff0 0xffffffea 0xfffffff7 0xfffffff8
            0xffffffce 0xffffffeb 0xffffffda 0xffffffd5 0xfffffffd 0xffffffde 0xfffffffa 0xffffffce 0xffffffeb
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x464: dcffffffd3ffffff a5a5a5a5faffffff daffffffebffffff c8ffffff, 0x48c: d5ffffff11000000 ebffffff31000000 e6ffffffdeffffff f8ffffff15000000 f0ffffff31000000 d3fffffff7ffffff e5ffffff12000000 fbfffffff7ffffff f8ffffff}
      tiles:
        N#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          pad: 0xffffffff
          rows: |
            17 44 18 25 4 55 35 17 44
            8 7 26 29 19 15 21 8 7
            49 20 37 42 2 33 5 49 20
  - name: past 16 columns, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500006040 000060c0000040bf 0000e03f00004040 0000c0bf000040bf 0000003f0000a03f 0000a03f000040bf 0000a03f00000040 000060400000c0bf a5a5a5a5000000bf 0000403f00006040 0000c0bf00004040 0000403f000060c0 0000c03f000000bf 0000a03f0000403f 0000e03f0000e03f 00000040a5a5a5a5 0000003f0000a03f 0000c03f0000e03f 000000400000e03f 000060c00000a03f 000000bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            40 56 72 48 88 28 92 24 20 52 140 4 124 132 8 76 0 116 148
            128 156 68 112 32 144 80 36 64 84 12 44 136 16 152 96 104 108 100
        U#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            -0.75 -1.5 3.5 -2 -3.5 0.5 -1.5 -0.75 -1.5 3.5 -2 -3.5 0.5 -1.5 -0.75 -1.5 3.5 -2 -3.5
            -1.25 -0.5 0.75 -1.75 1.25 -1.75 3 -1.25 -0.5 0.75 -1.75 1.25 -1.75 3 -1.25 -0.5 0.75 -1.75 1.25
        M#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            0x40bfffff 0x403fffff 0xbf9fffff 0xbfffffff 0x3f9fffff 0xc0ffffff 0xc03fffff 0x40bfffff 0x403fffff 0xbf9fffff 0xbfffffff 0x3f9fffff 0xc0ffffff 0xc03fffff 0x40bfffff 0x403fffff 0xbf9fffff 0xbfffffff 0x3f9fffff
            0xc05fffff 0x40ffffff 0xc0bfffff 0xc01fffff 0xc05fffff 0xc01fffff 0xbfbfffff 0xc05fffff 0x40ffffff 0xc0bfffff 0xc01fffff 0xc05fffff 0xc01fffff 0xbfbfffff 0xc05fffff 0x40ffffff 0xc0bfffff 0xc01fffff 0xc05fffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x47c: ffff9fbfffff9f3f ffffbf400000e03f ffffbfbfffff3f40 ffffbf40ffffffc0 ffff5fc00000a03f ffffbf40ffff5fc0 00000040ffff9fbf ffff3f40a5a5a5a5 ffffff40ffffbfc0 ffff9fbfffff3f40 ffffbfbfffffbfc0 ffff9f3f0000c03f ffffff40ffff5fc0 ffffbfc0, 0x4f8: ffffffc0, 0x510: ffff9f3f0000a03f ffffff40}
      tiles:
        N#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 1000
          pad: 0xff7fffff
          rows: |
            -0.75 -1.5 3.5 2 -3.5 0.5 1.5 -0.75 -1.5 3.5 2 -3.5 0.5 1.5 -0.75 -1.5 3.5 2 -3.5
            1.25 -0.5 0.75 1.75 1.25 1.75 3 1.25 -0.5 0.75 1.75 1.25 1.75 3 1.25 -0.5 0.75 1.75 1.25
  - name: past 32 columns, in S32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5f4ffffff feffffffc9ffffff 38000000efffffff d1ffffff25000000 f4fffffffeffffff c9ffffff38000000 efffffffd1ffffff 25000000f4ffffff feffffffc9ffffff 38000000efffffff d1ffffff25000000 f4fffffffeffffff c9ffffff38000000 efffffffd1ffffff 25000000f4ffffff feffffffc9ffffff 38000000efffffff 3a000000cbffffff e5ffffffeeffffff 3400000020000000 c5ffffff3a000000 cbffffffe5ffffff eeffffff34000000 20000000c5ffffff 3a000000cbffffff e5ffffffeeffffff 3400000020000000 c5ffffff3a000000 cbffffffe5ffffff eeffffff34000000 20000000c5ffffff 3a000000cbffffff e5ffffffeeffffff 34000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132
            128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0
        U#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            52 -18 -27 0x7fffffcb 0x8000003a 0x7fffffc5 32 52 -18 -27 0x7fffffcb 0x8000003a 0x7fffffc5 32 52 -18 -27 0x7fffffcb 0x8000003a 0x7fffffc5 32 52 -18 -27 0x7fffffcb 0x8000003a 0x7fffffc5 32 52 -18 -27 0x7fffffcb 0x8000003a
            -17 56 0x7fffffc9 -2 -12 37 0x7fffffd1 -17 56 0x7fffffc9 -2 -12 37 0x7fffffd1 -17 56 0x7fffffc9 -2 -12 37 0x7fffffd1 -17 56 0x7fffffc9 -2 -12 37 0x7fffffd1 -17 56 0x7fffffc9 -2 -12
        M#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            -53 17 26 52 -59 58 -33 -53 17 26 52 -59 58 -33 -53 17 26 52 -59 58 -33 -53 17 26 52 -59 58 -33 -53 17 26 52 -59
            16 -57 54 1 11 -38 46 16 -57 54 1 11 -38 46 16 -57 54 1 11 -38 46 16 -57 54 1 11 -38 46 16 -57 54 1 11
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x40c: 0b00000001000000 c9ffffffc7ffffff 10000000d1ffffff daffffff0b000000 01000000c9ffffff c7ffffff10000000 d1ffffffdaffffff 0b00000001000000 c9ffffffc7ffffff 10000000d1ffffff daffffff0b000000 01000000c9ffffff c7ffffff10000000 d1ffffffdaffffff 0b00000001000000 c9ffffffc7ffffff 10000000, 0x498: 1a00000011000000 cbffffffdfffffff, 0x4b4: 1a00000011000000 cbffffffdfffffff, 0x4d0: 1a00000011000000 cbffffffdfffffff, 0x4ec: 1a00000011000000 cbffffffdfffffff, 0x508: 1a00000011000000 cbffffff}
      tiles:
        N#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0100
          pad: 0x7fffffff
          rows: |
            52 -18 -27 -53 58 -59 32 52 -18 -27 -53 58 -59 32 52 -18 -27 -53 58 -59 32 52 -18 -27 -53 58 -59 32 52 -18 -27 -53 58
            -17 56 -55 -2 -12 37 -47 -17 56 -55 -2 -12 37 -47 -17 56 -55 -2 -12 37 -47 -17 56 -55 -2 -12 37 -47 -17 56 -55 -2 -12
  - name: past 64 columns, in HF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a50000c0bf 000020c00000a0bf 000060c00000403f 000000bf0000e0bf 0000c0bf000020c0 0000a0bf000060c0 0000403f000000bf 0000e0bf0000c0bf 000020c00000a0bf 000060c00000403f 000000bf0000e0bf 0000c0bf000020c0 0000a0bf000060c0 0000403f000000bf 0000e0bf0000c0bf 000020c00000a0bf 000060c00000403f 000000bf0000e0bf 0000c0bf000020c0 0000a0bf000060c0 0000403f000000bf 0000e0bf0000c0bf 000020c00000a0bf 000060c00000403f 000000bf0000e0bf 0000c0bf000020c0 0000a0bf000060c0 0000403f000000bf 0000e0bf0000c0bf 000020c00000a0bf 000060c00000403f 000000bf0000e0bf 0000c0bf000020c0 0000a0bf000060c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
        U#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5 -1.75 -0.5 -0.75 3.5 -1.25 -2.5 -1.5]}
        M#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999 2.499 7.998 -5.998 1.2495 3.499 1.7495 2.999]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x465: f03f4000f0df3f00 f05f40, 0x479: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x495: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x4b1: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x4cd: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x4e9: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x505: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x521: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x53d: f0ff4000f01f4000 f03f4000f0df3f00 f05f40, 0x559: f0ff4000f01f4000 f03f4000f0df3f00 f05f40}
      tiles:
        N#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [-3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5 -1.75 -0.5 0.75 -3.5 -1.25 -2.5 -1.5], pad: 0}
  - name: past 128 columns, in U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a515000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 140000000a000000 150000002c000000 0f00000025000000 1600000014000000 0a00000015000000 2c0000000f000000 2500000016000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [520 516 512 508 504 500 496 492 488 484 480 476 472 468 464 460 456 452 448 444 440 436 432 428 424 420 416 412 408 404 400 396 392 388 384 380 376 372 368 364 360 356 352 348 344 340 336 332 328 324 320 316 312 308 304 300 296 292 288 284 280 276 272 268 264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21 0x8000000a 20 22 37 0x8000000f 44 21]}
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea 0xfffffff5 0xffffffeb 0xffffffe9 0xffffffda 0xfffffff0 0xffffffd3 0xffffffea]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x43c: (eaffffffd3ffffff 0f000000daffffff e9ffffffebffffff 0a000000)*18 eaffffffd3ffffff 0f000000daffffff e9ffffff}
      tiles:
        N#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21 10 20 22 37 15 44 21], pad: any}
  - name: past 16 rows, in TF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50000003f 000000400000a03f 000040bf0000a0bf 0000c0bf000040bf 0000c0bfa5a5a5a5 a5a5a5a5000040bf 000020c00000003f 0000003f00000040 0000e0bf000020c0 000000400000c0bf 000000400000c0bf 000000400000c0bf 0000e0bf000020c0 0000c0bf00000040 0000a0bf00000040 0000e0bf0000a03f 0000a0bf0000a03f 000000400000a03f 0000c0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            132 100
            112 8
            92 88
            24 48
            16 96
            68 72
            84 128
            60 140
            40 0
            108 44
            104 28
            76 120
            116 80
            12 52
            124 64
            56 20
            4 136
        U#1:
          dtype: TF32
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            2 1.5
            -2 1.25
            -1.75 1.5
            -0.75 0.5
            -1.25 -2.5
            2 1.5
            -2 1.25
            -1.75 1.5
            -0.75 0.5
            -1.25 -2.5
            2 1.5
            -2 1.25
            -1.75 1.5
            -0.75 0.5
            -1.25 -2.5
            2 1.5
            -2 1.25
        M#1:
          dtype: TF32
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            -1.999 2.998
            -1.999 -3.498
            2.498 2.998
            5.996 -7.996
            3.498 1.749
            -1.999 2.998
            -1.999 -3.498
            2.498 2.998
            5.996 -7.996
            3.498 1.749
            -1.999 2.998
            -1.999 -3.498
            2.498 2.998
            5.996 -7.996
            3.498 1.749
            -1.999 2.998
            -1.999 -3.498
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x47d: e0ffc00000004000 e05fc000e0bf4000 e05f400000c0bf00 e0bf40, 0x4a5: e0bf4000e0df3f00 e0ffc000e0ffc000 e0ffbf00e01f4000 e0df3f00e0ffbf, 0x4d9: e01f4000e0df3f00 00c0bf00e0ffbf00 e05f400000004000 e01f4000e05fc000 e05f4000e05fc000 e0ffbf00e05fc0}
      tiles:
        N#1:
          dtype: TF32
          shape: [32, 2]
          pe_mask: 0100
          pad: 0x7f7fe000
          rows: |
            2 -1.5
            2 1.25
            -1.75 -1.5
            -0.75 0.5
            -1.25 -2.5
            2 -1.5
            2 1.25
            -1.75 -1.5
            -0.75 0.5
            -1.25 -2.5
            2 -1.5
            2 1.25
            -1.75 -1.5
            -0.75 0.5
            -1.25 -2.5
            2 -1.5
            2 1.25
  - name: past 128 rows, in FP32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 000060c000002040 000040c00000403f 000000c0000060c0 00002040000040c0 0000403f000000c0 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            520
            516
            512
            508
            504
            500
            496
            492
            488
            484
            480
            476
            472
            468
            464
            460
            456
            452
            448
            444
            440
            436
            432
            428
            424
            420
            416
            412
            408
            404
            400
            396
            392
            388
            384
            380
            376
            372
            368
            364
            360
            356
            352
            348
            344
            340
            336
            332
            328
            324
            320
            316
            312
            308
            304
            300
            296
            292
            288
            284
            280
            276
            272
            268
            264
            260
            256
            252
            248
            244
            240
            236
            232
            228
            224
            220
            216
            212
            208
            204
            200
            196
            192
            188
            184
            180
            176
            172
            168
            164
            160
            156
            152
            148
            144
            140
            136
            132
            128
            124
            120
            116
            112
            108
            104
            100
            96
            92
            88
            84
            80
            76
            72
            68
            64
            60
            56
            52
            48
            44
            40
            36
            32
            28
            24
            20
            16
            12
            8
            4
            0
        U#1:
          dtype: FP32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
            0.75
            3
            2.5
            3.5
            -2
        M#1:
          dtype: FP32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
            0xc0bfffff
            0x3fbfffff
            0xbfdfffff
            0x3f9fffff
            0x3fffffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x404: (ffffff3f000060c0 ffffdfbf000040c0 ffffbfc0)*26 ffffff3f}
      tiles:
        N#1:
          dtype: FP32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
          pad: any
          rows: |
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
            0.75
            -3
            2.5
            -3.5
            -2
  - name: an odd shape in wide rows, in S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a536000000 38000000cbffffff 39000000e4ffffff d3ffffff26000000 f5ffffff19000000 12000000a5a5a5a5 e3fffffffaffffff e5fffffff8ffffff a5a5a5a5ebffffff a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            0 24 36 56 28
            64 8 44 12 20
            32 4 16 48 52
        U#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            0x80000036 0x80000026 18 -8 -11
            -21 0x7fffffcb 0x7fffffe3 57 0x7fffffd3
            25 56 -28 -6 -27
        M#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            -55 -39 -19 7 10
            20 52 28 -58 44
            -26 -57 27 5 26
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x480: c7ffffffcbffffff c6ffffff1b000000, 0x498: 0a000000e6ffffff edffffff, 0x4ac: 050000001a000000 07000000a5a5a5a5 14000000}
      tiles:
        N#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0010
          pad: 0
          rows: |
            54 38 18 -8 -11
            -21 -53 -29 57 -45
            25 56 -28 -6 -27
  - name: no padding, in HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50000c0bf 0000204000004040 000040c00000403f 000060400000a0bf 0000004000006040 0000a0bf0000c03f 000040400000e03f 000060c00000403f 000060c0000000c0 0000004000002040 0000403f00000040 0000c03f0000e0bf 000000c0a5a5a5a5 000000bf0000003f 0000e0bf000040c0 0000a0bf00002040 a5a5a5a50000a0bf 0000403fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            116 108 36 56
            16 64 68 52
            112 20 44 120
            72 0 84 80
            48 104 40 100
            24 88 128 132
            76 92 28 60
            12 32 8 4
        U#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -1.25 -1.75 1.25 0.75
            0.75 -2 2 -3.5
            -3 3.5 3 2.5
            -2.5 -1.5 1.5 -2
            -1.75 -0.5 -1.5 0.5
            -1.25 -1.75 1.25 0.75
            0.75 -2 2 -3.5
            -3 3.5 3 2.5
        M#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            3.499 2.499 3.499 -5.998
            -5.998 1.9995 -1.9995 1.2495
            1.4995 -1.2495 -1.4995 -1.7495
            -1.7495 2.999 -2.999 -1.9995
            -2.499 -7.998 -2.999 7.998
            3.499 2.499 3.499 -5.998
            -5.998 1.9995 -1.9995 1.2495
            1.4995 -1.2495 -1.4995 -1.7495
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x44d: f03f4000f0dfbf00 f0bfbf00f0bf3f00 f0bfc000f09fbf00 f05f4000f0ffbf00 f09fbf, 0x479: f0bfbf0000e03f00 f09f3f00f0bfc000 f09f3f00f0ff3f00 f0ffbf0000204000 f0bfc00000004000 f03fc000f01f4000 f0ff3f, 0x4b9: f01f4000f0bf3f00 f05f4000f0dfbf, 0x4d1: f0bfc0}
      tiles:
        N#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -1.25 -1.75 -1.25 0.75
            0.75 -2 2 -3.5
            -3 3.5 3 2.5
            2.5 -1.5 1.5 2
            1.75 0.5 1.5 -0.5
            -1.25 -1.75 -1.25 0.75
            0.75 -2 2 -3.5
            -3 3.5 3 2.5
  - name: one element, in FP64
    given:
      a0: 0x418
      memory: {0x418: a5a5a5a5a5a5a5a5 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8]}
        U#1: {dtype: FP64, pe_mask: 0001, rows: [3.5]}
        M#1: {dtype: FP64, pe_mask: 0001, rows: [0xbff3ffffffffffff]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x420: fffffffffffff3bf}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [3.5], pad: 0xffefffffffffffff}
  - name: one row, in S64
    given:
      a0: 0x4a8
      memory: {0x4a8: a5a5a5a5a5a5a5a5 cfffffffffffffff 1600000000000000 2400000000000000 a5a5a5a5a5a5a5a5 3300000000000000 2900000000000000 f3ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 1000, rows: [48 8 24 56 16 40]}
        U#1: {dtype: S64, layout: ColumnMajor, pe_mask: 1000, rows: [41 -49 36 0x7ffffffffffffff3 0x8000000000000016 51]}
        M#1: {dtype: S64, layout: ColumnMajor, pe_mask: 1000, rows: [-42 48 -37 12 -23 -52]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2DN, Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4b0: 3000000000000000, 0x4c0: dbffffffffffffff, 0x4d0: ccffffffffffffff d6ffffffffffffff}
      tiles:
        N#1: {dtype: S64, layout: ColumnMajor, pe_mask: 1000, rows: [41 -49 36 -13 22 51], pad: 0x8000000000000000}
  - name: one column, in U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 3900000000000000 3500000000000000 3900000000000000 a5a5a5a5a5a5a5a5 2500000000000000 a5a5a5a5a5a5a5a5 1900000000000000 1f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            0
            48
            8
            56
            32
            16
        U#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 0100
          rows: |
            57
            0x8000000000000019
            0x8000000000000035
            31
            37
            57
        M#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 0100
          rows: |
            0xffffffffffffffc6
            0xffffffffffffffe6
            0xffffffffffffffca
            0xffffffffffffffe0
            0xffffffffffffffda
            0xffffffffffffffc6
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2NZ, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x438: c6ffffffffffffff, 0x448: c6ffffffffffffff, 0x458: daffffffffffffff, 0x470: e0ffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 0100
          pad: any
          rows: |
            57
            25
            53
            31
            37
            57
  - name: past 8 columns, in U64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 1400000000000000 1e00000000000000 1f00000000000000 3a00000000000000 1100000000000000 1d00000000000000 2300000000000000 1f00000000000000 2100000000000000 0b00000000000000 1600000000000000 1100000000000000 a5a5a5a5a5a5a5a5 3a00000000000000 0e00000000000000 2300000000000000 0600000000000000 0400000000000000 3400000000000000 0500000000000000 a5a5a5a5a5a5a5a5 2e00000000000000 3700000000000000 1700000000000000 2d00000000000000 0b00000000000000 3b00000000000000 2b00000000000000 1600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            72 16 176 8 184 192 216 200 56
            224 24 40 0 144 128 112 80 104
            120 32 152 136 208 64 168 48 88
        U#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            11 31 55 30 0x8000000000000017 45 43 11 31
            22 58 0x800000000000001d 0x8000000000000014 52 0x8000000000000006 14 22 58
            35 17 0x8000000000000005 0x8000000000000004 59 0x8000000000000021 46 35 17
        M#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            0xfffffffffffffff4 0xffffffffffffffe0 0xffffffffffffffc8 0xffffffffffffffe1 0xffffffffffffffe8 0xffffffffffffffd2 0xffffffffffffffd4 0xfffffffffffffff4 0xffffffffffffffe0
            0xffffffffffffffe9 0xffffffffffffffc5 0xffffffffffffffe2 0xffffffffffffffeb 0xffffffffffffffcb 0xfffffffffffffff9 0xfffffffffffffff1 0xffffffffffffffe9 0xffffffffffffffc5
            0xffffffffffffffdc 0xffffffffffffffee 0xfffffffffffffffa 0xfffffffffffffffb 0xffffffffffffffc4 0xffffffffffffffde 0xffffffffffffffd1 0xffffffffffffffdc 0xffffffffffffffee
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x470: e1ffffffffffffff e0ffffffffffffff c5ffffffffffffff eeffffffffffffff, 0x498: dcffffffffffffff e0ffffffffffffff, 0x4b0: f4ffffffffffffff e9ffffffffffffff eeffffffffffffff, 0x4d0: c5ffffffffffffff f1ffffffffffffff dcffffffffffffff, 0x4f8: cbffffffffffffff, 0x510: d1ffffffffffffff c8ffffffffffffff, 0x528: d2ffffffffffffff f4ffffffffffffff c4ffffffffffffff d4ffffffffffffff e9ffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 0010
          pad: 0
          rows: |
            11 31 55 30 23 45 43 11 31
            22 58 29 20 52 6 14 22 58
            35 17 5 4 59 33 46 35 17
  - name: past 16 columns, in FP64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 0000000000000440 000000000000e8bf 0000000000000840 0000000000000440 0000000000000040 000000000000f8bf 0000000000000840 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000c40 000000000000e8bf 0000000000000040 000000000000e03f a5a5a5a5a5a5a5a5 000000000000f8bf 000000000000f43f 000000000000f43f 000000000000f4bf 000000000000f4bf 000000000000fc3f 0000000000000440 000000000000e8bf 0000000000000c40 00000000000008c0 a5a5a5a5a5a5a5a5 000000000000e03f 0000000000000840 0000000000000440 0000000000000040 0000000000000040 0000000000000040 000000000000e03f 0000000000000440 000000000000e8bf 000000000000e8bf 00000000000008c0 000000000000fc3f 000000000000e8bf 000000000000f43f a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            16 24 120 272 296 192 80 216 168 72 304 160 288 184 48 64 40 8 56
            208 176 248 224 128 152 232 104 280 32 264 312 144 240 256 88 96 0 136
        U#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            3 2.5 -1.5 0.75 1.75 3 3.5 3 2.5 -1.5 0.75 1.75 3 3.5 3 2.5 -1.5 0.75 1.75
            -0.5 0.75 2 2.5 1.25 -1.25 -2 -0.5 0.75 2 2.5 1.25 -1.25 -2 -0.5 0.75 2 2.5 1.25
        M#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            0xbff7ffffffffffff 0xbffbffffffffffff 0x4007ffffffffffff 0x4017ffffffffffff 0xc003ffffffffffff 0x3ff7ffffffffffff 0xbff3ffffffffffff 0xbff7ffffffffffff 0xbffbffffffffffff 0x4007ffffffffffff 0x4017ffffffffffff 0xc003ffffffffffff 0x3ff7ffffffffffff 0xbff3ffffffffffff 0xbff7ffffffffffff 0xbffbffffffffffff 0x4007ffffffffffff 0x4017ffffffffffff 0xc003ffffffffffff
            0xc01fffffffffffff 0x4017ffffffffffff 0xbfffffffffffffff 0xbffbffffffffffff 0xc00bffffffffffff 0x400bffffffffffff 0xbfffffffffffffff 0xc01fffffffffffff 0x4017ffffffffffff 0xbfffffffffffffff 0xbffbffffffffffff 0xc00bffffffffffff 0x400bffffffffffff 0xbfffffffffffffff 0xc01fffffffffffff 0x4017ffffffffffff 0xbfffffffffffffff 0xbffbffffffffffff 0xc00bffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x478: fffffffffffffbbf, 0x488: fffffffffffff7bf fffffffffffffbbf ffffffffffffffbf ffffffffffff0740 fffffffffffff7bf ffffffffffff03c0 fffffffffffffbbf ffffffffffff0740 fffffffffffff3bf, 0x4d8: ffffffffffffffbf, 0x4f0: ffffffffffff0740 ffffffffffff0bc0 ffffffffffff0bc0 ffffffffffff0b40 ffffffffffff0b40 ffffffffffff03c0 fffffffffffffbbf, 0x530: fffffffffffff3bf, 0x550: fffffffffffff7bf fffffffffffffbbf, 0x570: ffffffffffffffbf, 0x580: fffffffffffffbbf, 0x5a0: ffffffffffff03c0, 0x5b0: ffffffffffff0bc0}
      tiles:
        N#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0100
          pad: 0
          rows: |
            3 2.5 -1.5 -0.75 1.75 -3 3.5 3 2.5 -1.5 -0.75 1.75 -3 3.5 3 2.5 -1.5 -0.75 1.75
            0.5 -0.75 2 2.5 1.25 -1.25 2 0.5 -0.75 2 2.5 1.25 -1.25 2 0.5 -0.75 2 2.5 1.25
  - name: past 32 columns, in S64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 (f1ffffffffffffff e6ffffffffffffff 2e00000000000000 e0ffffffffffffff 0b00000000000000 daffffffffffffff ebffffffffffffff)*4 f1ffffffffffffff e6ffffffffffffff 2e00000000000000 e0ffffffffffffff 0b00000000000000 (cfffffffffffffff f7ffffffffffffff 2700000000000000 1c00000000000000 fdffffffffffffff c8ffffffffffffff ecffffffffffffff)*4 cfffffffffffffff f7ffffffffffffff 2700000000000000 1c00000000000000 fdffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264
            256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0
        U#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            -3 0x800000000000001c 0x8000000000000027 -9 0x7fffffffffffffcf -20 -56 -3 0x800000000000001c 0x8000000000000027 -9 0x7fffffffffffffcf -20 -56 -3 0x800000000000001c 0x8000000000000027 -9 0x7fffffffffffffcf -20 -56 -3 0x800000000000001c 0x8000000000000027 -9 0x7fffffffffffffcf -20 -56 -3 0x800000000000001c 0x8000000000000027 -9 0x7fffffffffffffcf
            11 0x7fffffffffffffe0 46 -26 -15 0x7fffffffffffffeb -38 11 0x7fffffffffffffe0 46 -26 -15 0x7fffffffffffffeb -38 11 0x7fffffffffffffe0 46 -26 -15 0x7fffffffffffffeb -38 11 0x7fffffffffffffe0 46 -26 -15 0x7fffffffffffffeb -38 11 0x7fffffffffffffe0 46 -26 -15
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            2 -29 -40 8 48 19 55 2 -29 -40 8 48 19 55 2 -29 -40 8 48 19 55 2 -29 -40 8 48 19 55 2 -29 -40 8 48
            -12 31 -47 25 14 20 37 -12 31 -47 25 14 20 37 -12 31 -47 25 14 20 37 -12 31 -47 25 14 20 37 -12 31 -47 25 14
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x488: (0e00000000000000 1900000000000000 d1ffffffffffffff e0ffffffffffffff f4ffffffffffffff 2500000000000000 ebffffffffffffff)*4 0e00000000000000 1900000000000000 d1ffffffffffffff e0ffffffffffffff f4ffffffffffffff (cfffffffffffffff 0800000000000000 2700000000000000 1c00000000000000 0200000000000000 3700000000000000 1300000000000000)*4 cfffffffffffffff 0800000000000000 2700000000000000 1c00000000000000 0200000000000000}
      tiles:
        N#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0100
          pad: any
          rows: |
            -3 28 39 -9 -49 -20 -56 -3 28 39 -9 -49 -20 -56 -3 28 39 -9 -49 -20 -56 -3 28 39 -9 -49 -20 -56 -3 28 39 -9 -49
            11 -32 46 -26 -15 -21 -38 11 -32 46 -26 -15 -21 -38 11 -32 46 -26 -15 -21 -38 11 -32 46 -26 -15 -21 -38 11 -32 46 -26 -15
  - name: past 64 columns, in U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 2300000000000000 3500000000000000 3100000000000000 2600000000000000 1000000000000000 3b00000000000000 3300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, rows: [528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 0010, rows: [51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38 49 0x8000000000000035 35 51 59 0x8000000000000010 38]}
        M#1: {dtype: U64, shape: [1, 128], pe_mask: 0010, rows: [0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9 0xffffffffffffffce 0xffffffffffffffca 0xffffffffffffffdc 0xffffffffffffffcc 0xffffffffffffffc4 0xffffffffffffffef 0xffffffffffffffd9]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4d8: (d9ffffffffffffff 1000000000000000 c4ffffffffffffff ccffffffffffffff dcffffffffffffff 3500000000000000 ceffffffffffffff)*9 d9ffffffffffffff 1000000000000000 c4ffffffffffffff ccffffffffffffff}
      tiles:
        N#1: {dtype: U64, shape: [1, 128], pe_mask: 0010, rows: [51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38 49 53 35 51 59 16 38], pad: 0xffffffffffffffff}
  - name: past 128 columns, in FP64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 (000000000000f43f 000000000000e83f 00000000000008c0 0000000000000040 0000000000000cc0 000000000000f83f 00000000000004c0)*18 000000000000f43f 000000000000e83f 00000000000008c0 0000000000000040 0000000000000cc0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, rows: [1040 1032 1024 1016 1008 1000 992 984 976 968 960 952 944 936 928 920 912 904 896 888 880 872 864 856 848 840 832 824 816 808 800 792 784 776 768 760 752 744 736 728 720 712 704 696 688 680 672 664 656 648 640 632 624 616 608 600 592 584 576 568 560 552 544 536 528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
        U#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, rows: [-3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25 -2.5 1.5 -3.5 2 3 -0.75 1.25]}
        M#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, rows: [0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff 0x3ffbffffffffffff 0xc007ffffffffffff 0x3ff3ffffffffffff 0xbfffffffffffffff 0x3ff7ffffffffffff 0xc017ffffffffffff 0xc00bffffffffffff]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x498: (ffffffffffff0bc0 000000000000e83f 00000000000008c0 ffffffffffffffbf fffffffffffff33f ffffffffffff07c0 fffffffffffffb3f)*18 ffffffffffff0bc0 000000000000e83f 00000000000008c0 ffffffffffffffbf fffffffffffff33f}
      tiles:
        N#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, rows: [-3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25 -2.5 1.5 -3.5 2 -3 0.75 1.25], pad: 0x7fefffffffffffff}
  - name: past 16 rows, in S64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 3500000000000000 fdffffffffffffff f3ffffffffffffff 3500000000000000 1b00000000000000 dfffffffffffffff d9ffffffffffffff f3ffffffffffffff a5a5a5a5a5a5a5a5 f9ffffffffffffff f9ffffffffffffff f5ffffffffffffff a5a5a5a5a5a5a5a5 1b00000000000000 f5ffffffffffffff e7ffffffffffffff dfffffffffffffff 3500000000000000 fdffffffffffffff f9ffffffffffffff 1b00000000000000 e4ffffffffffffff d9ffffffffffffff e7ffffffffffffff fdffffffffffffff e4ffffffffffffff d9ffffffffffffff e7ffffffffffffff e4ffffffffffffff dfffffffffffffff f5ffffffffffffff f9ffffffffffffff f3ffffffffffffff fdffffffffffffff e7ffffffffffffff f3ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            120 152
            192 16
            32 40
            200 112
            176 0
            184 248
            8 56
            160 128
            168 88
            208 24
            272 72
            144 280
            104 232
            224 240
            48 136
            216 80
            264 256
        U#1:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          pe_mask: 0001
          rows: |
            0x7fffffffffffffe7 -7
            -3 -13
            27 -33
            0x7fffffffffffffe4 0x7ffffffffffffff5
            -39 53
            0x7fffffffffffffe7 -7
            -3 -13
            27 -33
            0x7fffffffffffffe4 0x7ffffffffffffff5
            -39 53
            0x7fffffffffffffe7 -7
            -3 -13
            27 -33
            0x7fffffffffffffe4 0x7ffffffffffffff5
            -39 53
            0x7fffffffffffffe7 -7
            -3 -13
        M#1:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          pe_mask: 0001
          rows: |
            24 6
            2 12
            -28 32
            27 10
            38 -54
            24 6
            2 12
            -28 32
            27 10
            38 -54
            24 6
            2 12
            -28 32
            27 10
            38 -54
            24 6
            2 12
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4e8: caffffffffffffff 0200000000000000 0c00000000000000 caffffffffffffff e4ffffffffffffff 2000000000000000 2600000000000000 0c00000000000000, 0x530: 0600000000000000 0600000000000000, 0x550: e4ffffffffffffff, 0x568: 2000000000000000 caffffffffffffff 0200000000000000 0600000000000000 e4ffffffffffffff, 0x598: 2600000000000000, 0x5a8: 0200000000000000, 0x5b8: 2600000000000000, 0x5d0: 2000000000000000, 0x5e0: 0600000000000000 0c00000000000000 0200000000000000, 0x600: 0c00000000000000}
      tiles:
        N#1:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          pe_mask: 0001
          pad: 0
          rows: |
            -25 -7
            -3 -13
            27 -33
            -28 -11
            -39 53
            -25 -7
            -3 -13
            27 -33
            -28 -11
            -39 53
            -25 -7
            -3 -13
            27 -33
            -28 -11
            -39 53
            -25 -7
            -3 -13
  - name: past 128 rows, in FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 000000000000fc3f 0000000000000440 000000000000f8bf 0000000000000040 00000000000008c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          rows: |
            1040
            1032
            1024
            1016
            1008
            1000
            992
            984
            976
            968
            960
            952
            944
            936
            928
            920
            912
            904
            896
            888
            880
            872
            864
            856
            848
            840
            832
            824
            816
            808
            800
            792
            784
            776
            768
            760
            752
            744
            736
            728
            720
            712
            704
            696
            688
            680
            672
            664
            656
            648
            640
            632
            624
            616
            608
            600
            592
            584
            576
            568
            560
            552
            544
            536
            528
            520
            512
            504
            496
            488
            480
            472
            464
            456
            448
            440
            432
            424
            416
            408
            400
            392
            384
            376
            368
            360
            352
            344
            336
            328
            320
            312
            304
            296
            288
            280
            272
            264
            256
            248
            240
            232
            224
            216
            208
            200
            192
            184
            176
            168
            160
            152
            144
            136
            128
            120
            112
            104
            96
            88
            80
            72
            64
            56
            48
            40
            32
            24
            16
            8
            0
        U#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0001
          rows: |
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
            -2
            -1.5
            2.5
            -1.75
            -3
        M#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0001
          rows: |
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
            0xbfffffffffffffff
            0x4007ffffffffffff
            0xbffbffffffffffff
            0xc003ffffffffffff
            0x3ff7ffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x4d8: (fffffffffffff73f 000000000000fc3f fffffffffffffbbf ffffffffffff0740 0000000000000040)*26 fffffffffffff73f}
      tiles:
        N#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0001
          pad: any
          rows: |
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
            2
            -1.5
            2.5
            1.75
            -3
  - name: an odd shape in wide rows, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 f6ffffffffffffff efffffffffffffff e4ffffffffffffff f3ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 2400000000000000 cfffffffffffffff d7ffffffffffffff c9ffffffffffffff e2ffffffffffffff 0600000000000000 d4ffffffffffffff 3b00000000000000 1d00000000000000 ddffffffffffffff 1200000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            8 0 128 88 112
            16 104 64 120 56
            72 24 96 48 80
        U#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            -17 -10 18 0x8000000000000006 29
            -28 59 -41 0x7fffffffffffffdd 0x7fffffffffffffcf
            -55 -13 0x7fffffffffffffd4 0x8000000000000024 -30
        M#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            16 9 -19 -7 -30
            27 -60 40 34 48
            54 12 43 -37 29
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4b8: 0900000000000000 1000000000000000 1b00000000000000 0c00000000000000, 0x4f8: 2800000000000000 3600000000000000 1d00000000000000, 0x520: c4ffffffffffffff e2ffffffffffffff, 0x538: edffffffffffffff}
      tiles:
        N#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0100
          pad: 0x7fffffffffffffff
          rows: |
            -17 -10 18 6 29
            -28 59 -41 -35 -49
            -55 -13 -44 36 -30
  - name: no padding, in U64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 2200000000000000 2f00000000000000 a5a5a5a5a5a5a5a5 2400000000000000 0c00000000000000 0800000000000000 1200000000000000 a5a5a5a5a5a5a5a5 1600000000000000 2d00000000000000 1900000000000000 0900000000000000 1c00000000000000 3200000000000000 0300000000000000 2700000000000000 2c00000000000000 2900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            64 96 0 120
            48 8 40 72
            112 80 104 32
            24 128 136 88
        U#1:
          dtype: U64
          shape: [16, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            22 28 34 0x8000000000000027
            18 47 8 45
            3 0x8000000000000019 50 0x800000000000000c
            36 0x800000000000002c 0x8000000000000029 9
        M#1:
          dtype: U64
          shape: [16, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            0xffffffffffffffe9 0xffffffffffffffe3 0xffffffffffffffdd 0xffffffffffffffd8
            0xffffffffffffffed 0xffffffffffffffd0 0xfffffffffffffff7 0xffffffffffffffd2
            0xfffffffffffffffc 0xffffffffffffffe6 0xffffffffffffffcd 0xfffffffffffffff3
            0xffffffffffffffdb 0xffffffffffffffd3 0xffffffffffffffd6 0xfffffffffffffff6
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2ZN, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x468: ddffffffffffffff d0ffffffffffffff, 0x480: dbffffffffffffff, 0x490: f7ffffffffffffff edffffffffffffff, 0x4a8: e9ffffffffffffff d2ffffffffffffff, 0x4c0: f6ffffffffffffff e3ffffffffffffff cdffffffffffffff fcffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          shape: [16, 4]
          layout: ZN
          pe_mask: 0001
          pad: 0
          rows: |
            22 28 34 39
            18 47 8 45
            3 25 50 12
            36 44 41 9
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x405
      memory: {0x404: a502372e0a223435 (02372e0a223435)*146 0237231d3b101305 (16231d3b101305)*146 16231da5}
      tiles:
        T#1: {dtype: U32, shape: [2, 2048], pe_mask: 0001, valid: [2, 1031], cycle: 2061, step: -1}
        U#1:
          dtype: U8
          shape: [2, 2048]
          pe_mask: 0001
          valid: [2, 1031]
          repeat: true
          rows: |
            157 163 150 133 19 144 59
            55 2 53 52 34 10 46
        M#1:
          dtype: U8
          shape: [2, 2048]
          pe_mask: 0001
          valid: [2, 1031]
          repeat: true
          rows: |
            226 220 233 250 236 239 196
            200 253 202 203 221 245 209
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x405: (fdc8d1f5ddcbca)*147 fdc8231dc410ec05 (16231dc410ec05)*145 16231dc410ec}
      tiles:
        N#1:
          dtype: U8
          shape: [2, 2048]
          pe_mask: 0001
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            29 35 22 5 19 16 59
            55 2 53 52 34 10 46
  - name: a long column, in U16
    given:
      a0: 0x41a
      memory: {0x418: a5a5190027003800 (0700090019002700 3800)*205 070009001900a5a5}
      tiles:
        T#1: {dtype: U32, shape: [2048, 1], pe_mask: 0001, valid: [1031, 1], cycle: 2060, step: -2}
        U#1:
          dtype: U16
          shape: [2048, 1]
          pe_mask: 0001
          valid: [1031, 1]
          repeat: true
          rows: |
            25
            32777
            7
            32824
            39
        M#1:
          dtype: U16
          shape: [2048, 1]
          pe_mask: 0001
          valid: [1031, 1]
          repeat: true
          rows: |
            65510
            65526
            65528
            65479
            65496
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x41a: (e6ffd8ff3800f8ff 0900)*206 e6ff}
      tiles:
        N#1:
          dtype: U16
          shape: [2048, 1]
          pe_mask: 0001
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            25
            9
            7
            56
            39
  - name: a ragged block, in FP16
    given:
      a0: 0x40e
      memory_size: 8192
      memory: {0x40c: a5a5004100bd0040 ((00b8003d00bf00b8 004100bd0040)*5 00b8003d00bf00b8 0041004000be00be (00bf00c1003a00c3 004000be00be)*5 00bf00c1003a00c3 004000ba00bf00c3 (00c100be00c300c2 00ba00bf00c3)*5 00c100be00c300c2 00ba00c100bf00b8 (00c20043004000b8 00c100bf00b8)*5 00c20043004000b8 00c1003a003d00c0 (003a004200c2003d 003a003d00c0)*5 003a004200c2003d 003a004100bd0040)*7 (00b8003d00bf00b8 004100bd0040)*5 00b8003d00bf00b8 0041004000be00be (00bf00c1003a00c3 004000be00be)*5 00bf00c1003a00c3 0040a5a5}
      tiles:
        T#1: {dtype: U32, shape: [64, 64], pe_mask: 0001, valid: [37, 43], cycle: 3180, step: -2}
        U#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0001
          valid: [37, 43]
          repeat: true
          rows: |
            -2 -3.5 -0.75 -2.5 -1.75 -1.5 -1.5
            2.5 -0.5 1.75 1.25 -0.5 2 -1.25
            0.75 1.25 3 -3 0.75 -2 -1.25
            2.5 0.5 2 3.5 -3 0.5 1.75
            -0.75 -3 -3.5 -1.5 -2.5 3.5 1.75
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0001
          valid: [37, 43]
          repeat: true
          rows: |
            -1.999 1.249 -5.996 1.749 2.498 2.998 2.998
            -1.749 7.996 2.498 -3.498 7.996 -1.999 3.498
            -5.996 -3.498 1.499 -1.499 -5.996 1.999 -3.498
            1.749 7.996 -1.999 -1.249 1.499 7.996 2.498
            5.996 1.499 1.249 2.998 1.749 1.249 2.498
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x40e: ((ffbeff42ffbfff47 ffc200bfff47)*6 ffbe0040ff41ff41 (ff40ff3e003aff3c 0040ff41ff41)*5 ff40ff3e003aff3c 0040ff4500bf00c3 (ff3eff41ff3cff3d ff4500bf00c3)*5 ff3eff41ff3cff3d ff4500c100bf00b8 (ff3dffbcffbf00b8 00c100bf00b8)*5 ff3dffbcffbf00b8 00c1ffc5003dff3f (ffc5004200c2ffc2 ffc5003dff3f)*5 ffc5004200c2ffc2 ffc5)*7 (ffbeff42ffbfff47 ffc200bfff47)*6 ffbe0040ff41ff41 (ff40ff3e003aff3c 0040ff41ff41)*5 ff40ff3e003aff3c}
      tiles:
        N#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0001
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            2 -3.5 0.75 -2.5 -1.75 -1.5 -1.5
            2.5 -0.5 -1.75 1.25 -0.5 2 -1.25
            0.75 1.25 -3 3 0.75 -2 1.25
            -2.5 -0.5 2 3.5 -3 -0.5 -1.75
            -0.75 -3 -3.5 -1.5 -2.5 -3.5 -1.75
  - name: a whole block, in FP32
    given:
      a0: 0x46c
      memory_size: 16384
      memory: {0x468: a5a5a5a5000040bf ((000000400000c0bf 000060c0000040bf 0000e0bf00000040 000040bf)*9 (000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*9 000040bf000060c0 (000040400000c0bf 000040c000002040 000060c00000c0bf 000060c0)*9 (0000e03f0000a03f 0000003f000020c0 0000a0bf00004040 000040c0)*9 0000e03f0000003f (000020c000006040 0000a03f000000c0 000040bf0000003f 0000003f)*9 000040bf)*6 (000000400000c0bf 000060c0000040bf 0000e0bf00000040 000040bf)*9 (000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*9 000040bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 64], pe_mask: 0001, valid: [32, 64], cycle: 8188, step: -4}
        U#1:
          dtype: FP32
          shape: [32, 64]
          pe_mask: 0001
          valid: [32, 64]
          repeat: true
          rows: |
            -0.75 -1.5 -0.5 1.75 2.5 -2 -1.25
            -0.75 -2 1.75 0.75 3.5 -1.5 -2
            0.5 0.5 0.75 2 1.25 3.5 -2.5
            1.75 -3 3 -1.25 -2.5 0.5 1.25
            -3.5 -1.5 3.5 2.5 -3 -1.5 -3
        M#1:
          dtype: FP32
          shape: [32, 64]
          pe_mask: 0001
          valid: [32, 64]
          repeat: true
          rows: |
            0x40bfffff 0xc03fffff 0xc0ffffff 0xc01fffff 0xbfdfffff 0x3fffffff 0xc05fffff
            0x40bfffff 0xbfffffff 0x401fffff 0x40bfffff 0x3f9fffff 0x403fffff 0xbfffffff
            0xc0ffffff 0xc0ffffff 0x40bfffff 0x3fffffff 0xc05fffff 0xbf9fffff 0x3fdfffff
            0xc01fffff 0x3fbfffff 0xbfbfffff 0x405fffff 0x3fdfffff 0xc0ffffff 0xc05fffff
            0x3f9fffff 0x403fffff 0x3f9fffff 0xbfdfffff 0x3fbfffff 0x403fffff 0xbfbfffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x46c: ((ffffbf4000000040 ffff3f40000060c0 000040bf0000e0bf 00000040)*9 ffffbf40ffffbf40 (0000a03fffffff3f ffffdfbfffff1fc0 0000003f0000c03f ffffbf40)*9 (ffff9f3f00004040 ffff3f40ffffbf3f ffffdfbf000060c0 ffff3f40)*9 ffff9f3fffff1fc0 (ffff5fc0ffffffc0 ffffdf3fffff5f40 ffffbfbfffffbf3f ffff1fc0)*9 (ffffffc0ffffdf3f ffff9fbfffff5fc0 000000c0000040bf ffffffc0)*9 ffffffc0)*6 (ffffbf4000000040 ffff3f40000060c0 000040bf0000e0bf 00000040)*9 ffffbf40ffffbf40 (0000a03fffffff3f ffffdfbfffff1fc0 0000003f0000c03f ffffbf40)*9}
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 64]
          pe_mask: 0001
          valid: [32, 64]
          repeat: true
          rows: |
            -0.75 1.5 0.5 1.75 2.5 -2 1.25
            -0.75 2 -1.75 -0.75 -3.5 -1.5 2
            0.5 0.5 -0.75 -2 1.25 3.5 -2.5
            1.75 -3 3 -1.25 -2.5 0.5 1.25
            -3.5 -1.5 -3.5 2.5 -3 -1.5 3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x41c
      memory_size: 65536
      memory: {0x418: a5a5a5a5fbffffff ((f5ffffffd6ffffff 0a000000d1ffffff c8ffffff36000000 fbffffff)*17 f5ffffffd6ffffff 0a000000d1ffffff c8fffffffdffffff (e4ffffffedffffff 2600000014000000 e8fffffffcffffff fdffffff)*17 e4ffffffedffffff 2600000014000000 e8ffffff35000000 (d9ffffff30000000 10000000faffffff 25000000c6ffffff 35000000)*17 d9ffffff30000000 10000000faffffff 2500000024000000 (2100000020000000 2c0000002e000000 f7ffffffd5ffffff 24000000)*17 2100000020000000 2c0000002e000000 f7ffffffcdffffff (1f0000000d000000 1a000000c7ffffff 11000000d8ffffff cdffffff)*17 1f0000000d000000 1a000000c7ffffff 11000000fbffffff)*25 (f5ffffffd6ffffff 0a000000d1ffffff c8ffffff36000000 fbffffff)*17 f5ffffffd6ffffff 0a000000d1ffffff c8fffffffdffffff (e4ffffffedffffff 2600000014000000 e8fffffffcffffff fdffffff)*17 e4ffffffedffffff 2600000014000000 e8ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 128], pe_mask: 0001, valid: [127, 125], cycle: 63496, step: -4}
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            -24 20 0x80000026 -19 -28 0x7ffffffd -4
            -56 0x7fffffd1 10 0x7fffffd6 0x7ffffff5 -5 54
            0x80000011 0x7fffffc7 26 0x8000000d 31 -51 -40
            0x7ffffff7 46 44 32 0x80000021 36 -43
            0x80000025 -6 16 48 -39 53 0x7fffffc6
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            23 -21 -39 18 27 2 3
            55 46 -11 41 10 4 -55
            -18 56 -27 -14 -32 50 39
            8 -47 -45 -33 -34 -37 42
            -38 5 -17 -49 38 -54 57
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x41c: ((04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 c9ffffff)*17 04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 (fdffffff1b000000 1200000026000000 ebffffff17000000 03000000)*17 fdffffff1b000000 1200000026000000 ebffffff17000000 (caffffff26000000 cfffffffefffffff 0500000025000000 c6ffffff)*17 caffffff26000000 cfffffffefffffff 0500000025000000 (dbffffff21000000 dfffffffd3ffffff d1fffffff7ffffff 2a000000)*17 dbffffff21000000 dfffffffd3ffffff d1fffffff7ffffff (32000000e0ffffff 0d000000e5ffffff c7ffffff11000000 27000000)*17 32000000e0ffffff 0d000000e5ffffff c7ffffff11000000)*25 (04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 c9ffffff)*17 04000000f5ffffff d6fffffff5ffffff d1ffffff37000000 (fdffffff1b000000 1200000026000000 ebffffff17000000 03000000)*17 fdffffff1b000000 1200000026000000 ebffffff17000000}
      tiles:
        N#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          pad: 0
          rows: |
            -24 20 38 -19 -28 -3 -4
            -56 -47 10 -42 -11 -5 54
            17 -57 26 13 31 -51 -40
            -9 46 44 32 33 36 -43
            37 -6 16 48 -39 53 -58
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x42a
      memory: {0x428: a5a5ccffc8ff1200 370010002200a5a5 a5a50200c5fffdff 26003a00cfffa5a5 a5a5e5ff0f001000 170034003100a5a5 a5a528001400e8ff d9ffdbff1000a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 4 0
            8 2 6
        U#1:
          dtype: S16
          rows: |
            34 -32750 -52
            16 32712 55
        M#1:
          dtype: S16
          rows: |
            -35 -19 51
            -17 55 -56
      pes:
        1: {a0: 0x43a, tiles: {U#1: {dtype: S16, rows: [-49 32765 2, 58 32709 38]}, M#1: {dtype: S16, rows: [48 2 -3, -59 58 -39]}}}
        2: {a0: 0x44a, tiles: {U#1: {dtype: S16, rows: [49 -32752 -27, 52 -32753 23]}, M#1: {dtype: S16, rows: [-50 -17 26, -53 -16 -24]}}}
        3: {a0: 0x45a, tiles: {U#1: {dtype: S16, rows: [16 32744 40, -37 -32748 -39]}, M#1: {dtype: S16, rows: [-17 23 -41, 36 -21 38]}}}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42a: 3300c8ff1200c8ff efffddffa5a5a5a5 fdffc5fffdffd9ff c5ff3000a5a5a5a5 1a000f001000e8ff cbffceffa5a5a5a5 d7ff1400e8ff2600 2400efff}
      tiles:
        N#1:
          dtype: S16
          pad: 0
          rows: |
            34 18 -52
            16 -56 55
      pes:
        1: {tiles: {N#1: {dtype: S16, rows: [-49 -3 2, 58 -59 38], pad: 0}}}
        2: {tiles: {N#1: {dtype: S16, rows: [49 16 -27, 52 15 23], pad: 0}}}
        3: {tiles: {N#1: {dtype: S16, rows: [16 -24 40, -37 20 -39], pad: 0}}}
  - name: one PE among four
    given:
      a0: 0x41a
      memory: {0x418: a5a5f9ffd6ff1800 a5a5a5a53000c9ff 1e00a5a5a5a51400 feffeaffa5a5a5a5 f9ffcaffe0ffa5a5 a5a536000b003300 a5a5a5a52000f3ff 3900a5a5a5a5e3ff f0ffceffa5a5a5a5 020025000a00a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 14 0
            4 2 12
        U#1:
          dtype: S16
          rows: |
            -32720 30 -7
            24 32726 -55
        M#1:
          dtype: S16
          rows: |
            -49 -31 6
            -25 41 54
      pes:
        1: {a0: 0x42e, tiles: {U#1: {dtype: S16, rows: [32761 -32 20, -22 32766 -54]}, M#1: {dtype: S16, rows: [6 31 -21, 21 1 53]}}}
        2: {a0: 0x442, tiles: {U#1: {dtype: S16, rows: [-32736 57 54, 51 -32757 -13]}, M#1: {dtype: S16, rows: [-33 -58 -55, -52 -12 12]}}}
        3: {a0: 0x456, tiles: {U#1: {dtype: S16, rows: [-32766 10 -29, -50 32752 37]}, M#1: {dtype: S16, rows: [-3 -11 28, 49 15 -38]}}}
    expect:
      memory: {0x456: 1c00f0ff3100a5a5 a5a50200dafff5ff}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            2 10 -29
            -50 -16 37
