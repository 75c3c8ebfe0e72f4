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
  - name: a destination too few, in U32
    breaks: destination-count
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
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last, in E4M3
    breaks: final-iot-last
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
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks, in FP64
    breaks: iot-masks-agree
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
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality, retired: 7}
  - name: a Shared tile too many, in U64
    breaks: no-shared-binding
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
      B.IOR a0
      B.IOS S201, mask=0001
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S64
    breaks: no-spare-gpr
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
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given:
      a0: 0x47c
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
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR, in HF32
    breaks: base-given
    given:
      memory: {0x468: a5a5a5a50000c03f 000000bf0000e03f a5a5a5a50000a0bf a5a5a5a5000020c0 0000403fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            28 8 4
            24 0 16
        U#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            0.75 1.75 -0.5
            2.5 -1.5 -1.25
        M#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            -5.998 -2.499 7.998
            1.7495 -2.999 3.499
    run: |
      BSTART.MGATHER.CAS HF32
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
  - name: B.DATR with a comparison, in HF32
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
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in S32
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
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with saturation, in U8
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
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in E2M3
    given:
      a0: 0x40f
      memory: {0x40f: a50416062e322ca5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            1 5 4
            6 3 2
        U#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            -0.5 -2.5 -1.75
            -1.5 -0.75 3.5
        M#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            -5.5 1.625 2.25
            2.75 -4.5 -1.125
    run: |
      BSTART.MGATHER.CAS E2M3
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
  given:
    tiles:
      T#1:
        dtype: U32
        pe_mask: 0001
        rows: |
          0 2 7
          1 4 6
      U#1:
        dtype: FP64
        pe_mask: 0001
        rows: |
          -2.5 1.5 -0.5
          3 -1.75 3.5
      M#1:
        dtype: E3M2
        pe_mask: 0001
        rows: |
          -1.25 2 -3
          -2.5 1 1.5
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
        U#1:
          dtype: HiF8
          pe_mask: 0001
          rows: |
            2.5 15 13
            14 0.34375 0.28125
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
  - name: LB0 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50000403f 000000400000a0bf 000040c00000c03f a5a5a5a5a5a5a5a5 000020c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            4 8 28
            12 0 16
        U#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            -2 1.25 -2.5
            -3 0.75 1.5
        M#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            -1.999 3.498 1.749
            1.499 -5.996 -2.998
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in U32
    breaks: source-region
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a51a000000 1b00000026000000 0600000025000000 a5a5a5a5a5a5a5a5 13000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0 16 28
            8 12 4
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0x8000001a 0x80000025 19
            38 6 27
        M#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            0xffffffe5 0xffffffda 0xffffffec
            0xffffffd9 0xfffffff9 0xffffffe4
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in E3M2
    breaks: source-region
    given:
      a0: 0x40b
      memory: {0x40a: a5120e2fa533a531 0da5}
      tiles:
        U#1:
          dtype: E3M2
          pe_mask: 0001
          rows: |
            3 -1.75 -1.25
            -1.5 -3.5 -2.5
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in FP64
    breaks: dimensions-nonzero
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
        M#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            0x3ffbffffffffffff 0x4007ffffffffffff 0x401fffffffffffff
            0xbff7ffffffffffff 0xc003ffffffffffff 0xbff3ffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in HF32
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
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in U8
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
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in S32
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
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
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
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [0 2]}
  cases:
  - name: ordinary FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 000000000000e03f a5a5a5a5a5a5a5a5 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 0]}
        U#1: {dtype: FP64, pe_mask: 0001, rows: [1.75 0.5]}
        M#1: {dtype: FP64, pe_mask: 0001, rows: [0x4003ffffffffffff 0xc01fffffffffffff]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4b8: ffffffffffff1fc0}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [-1.75 0.5], pad: 0}
  - name: ordinary FP32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5000000c0 000040c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 0]}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [3 -2]}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0x3fbfffff 0x3fffffff]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x444: ffffff3f}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-3 -2], pad: 0}
  - name: ordinary TF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5000020c0 a5a5a5a5a5a5a5a5 000060c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 12]}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [2.5 -3.5]}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [1.749 1.249]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x461: e09f3f}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-2.5 -3.5], pad: 0}
  - name: ordinary HF32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a50000e0bf 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 8]}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [1.75 3.5]}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [2.499 -1.2495]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x455: f09fbf}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [-1.75 3.5], pad: 0}
  - name: ordinary FP16
    given:
      a0: 0x436
      memory: {0x438: a5a500bf00b8a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 4]}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [0.5 -1.75]}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [7.996 2.498]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x43a: ff40}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [-0.5 -1.75], pad: 0}
  - name: ordinary BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a52040a5a5a5a5 40bfa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 6]}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [-2.5 -0.75]}
        M#1: {dtype: BF16, pe_mask: 0001, rows: [-1.74 5.96875]}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x424: bf40}
      tiles:
        N#1: {dtype: BF16, pe_mask: 0001, rows: [2.5 -0.75], pad: 0}
  - name: ordinary HiF8
    given:
      a0: 0x413
      memory: {0x412: a516a5a51ca5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 0]}
        U#1: {dtype: HiF8, pe_mask: 0001, rows: [-0.75 3.5]}
        M#1: {dtype: HiF8, pe_mask: 0001, rows: [-768 -6144]}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x413: e9}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.75 3.5], pad: 0}
  - name: ordinary E4M3
    given:
      a0: 0x41f
      memory: {0x41f: a546a5bca5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 3]}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [-3.5 -1.5]}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.125 2.75]}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x422: 43}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [3.5 -1.5], pad: 0}
  - name: ordinary E5M2
    given:
      a0: 0x41b
      memory: {0x41b: a538a5c3a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1]}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [3.5 0.5]}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [1 -7]}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41c: c7}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [-3.5 0.5], pad: 0}
  - name: ordinary E3M2
    given:
      a0: 0x40d
      memory: {0x40c: a532a533a5}
      tiles:
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [3 -3.5]}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [1.25 1]}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40f: 0c}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [-3 -3.5], pad: 0}
  - name: ordinary E2M3
    given:
      a0: 0x411
      memory: {0x410: a506a5a530a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 3]}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [-0.75 -2]}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-4.5 1.875]}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x414: 0f}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [0.75 -2], pad: 0}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x418: a50104a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 3]}
        U#1: {dtype: E2M1X2, pe_mask: 0001, rows: [-0.5 2]}
        M#1: {dtype: E2M1X2, pe_mask: 0001, rows: [-4 -1.5]}
    run: |
      BSTART.MGATHER.CAS E2M1X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x401
      memory: {0x400: a50fa5a50ea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 0]}
        U#1: {dtype: E1M2X2, pe_mask: 0001, rows: [1.5 -1.75]}
        M#1: {dtype: E1M2X2, pe_mask: 0001, rows: [0.25 0]}
    run: |
      BSTART.MGATHER.CAS E1M2X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x411
      memory: {0x410: a580a5a57ea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 3]}
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [6e-39 0.5]}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [1 4]}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x414: 81}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [2 0.5], pad: 6e-39}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x405
      memory: {0x404: a506a502a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 0]}
        U#1: {dtype: HiF4X2, pe_mask: 0001, rows: [-0.5 1.5]}
        M#1: {dtype: HiF4X2, pe_mask: 0001, rows: [-1.25 -0.25]}
    run: |
      BSTART.MGATHER.CAS HiF4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 e4ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 24]}
        U#1: {dtype: S64, pe_mask: 0001, rows: [0x7fffffffffffffe4 21]}
        M#1: {dtype: S64, pe_mask: 0001, rows: [27 -22]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x420: eaffffffffffffff}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [-28 21], pad: 0}
  - name: ordinary S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a51e000000 a5a5a5a5a5a5a5a5 cbffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [12 0]}
        U#1: {dtype: S32, pe_mask: 0001, rows: [0x7fffffcb 30]}
        M#1: {dtype: S32, pe_mask: 0001, rows: [52 -31]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x404: e1ffffff}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [-53 30], pad: 0}
  - name: ordinary S16
    given:
      a0: 0x436
      memory: {0x434: a5a51d001900a5a5}
      tiles:
        U#1: {dtype: S16, pe_mask: 0001, rows: [-32739 25]}
        M#1: {dtype: S16, pe_mask: 0001, rows: [-30 -26]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x438: e6ff}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [29 25], pad: 0}
  - name: ordinary S8
    given:
      a0: 0x41d
      memory: {0x41c: a50ba5eea5}
      tiles:
        U#1: {dtype: S8, pe_mask: 0001, rows: [-117 -18]}
        M#1: {dtype: S8, pe_mask: 0001, rows: [-12 17]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41f: 11}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [11 -18], pad: 0}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40b
      memory: {0x40b: a50d0aa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 1]}
        U#1: {dtype: S4X2, pe_mask: 0001, rows: [2 -3]}
        M#1: {dtype: S4X2, pe_mask: 0001, rows: [5 2]}
    run: |
      BSTART.MGATHER.CAS S4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 3800000000000000 a5a5a5a5a5a5a5a5 2900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 16]}
        U#1: {dtype: U64, pe_mask: 0001, rows: [0x8000000000000038 41]}
        M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffc7 0xffffffffffffffd6]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x468: d6ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [56 41], pad: 0}
  - name: ordinary U32
    given:
      a0: 0x444
      memory: {0x444: a5a5a5a51b000000 a5a5a5a51f000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [12 4]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [0x8000001f 27]}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffe0 0xffffffe4]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x448: e4ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [31 27], pad: 0}
  - name: ordinary U16
    given:
      a0: 0x40e
      memory: {0x410: a5a50c003300a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 6]}
        U#1: {dtype: U16, pe_mask: 0001, rows: [32780 51]}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65523 65484]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x414: ccff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [12 51], pad: 0}
  - name: ordinary U8
    given:
      a0: 0x40d
      memory: {0x40e: a53519a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 3]}
        U#1: {dtype: U8, pe_mask: 0001, rows: [181 25]}
        M#1: {dtype: U8, pe_mask: 0001, rows: [202 230]}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x410: e6}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [53 25], pad: 0}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41e: a50406a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 3]}
        U#1: {dtype: U4X2, pe_mask: 0001, rows: [12 6]}
        M#1: {dtype: U4X2, pe_mask: 0001, rows: [11 9]}
    run: |
      BSTART.MGATHER.CAS U4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [0 1 4], pad: 0}
      U#1: {dtype: HiF8, pe_mask: 0001, rows: [-0.75 -1.25 1.5], pad: 32768}
      M#1: {dtype: HiF8, pe_mask: 0001, rows: [-768 0.0015 -0.003], pad: 32768}
  cases:
  - name: HiF8 padded with Zero
    given: {a0: 0x41b, memory: {0x41a: a51c8aa5a50ca5}}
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
      memory: {0x41c: 75a5a5f3}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.75 -1.25 1.5], pad: 0}
  - name: HiF8 padded with Max
    given: {a0: 0x41b, memory: {0x41a: a51c8aa5a50ca5}}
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
      memory: {0x41c: 75a5a5f3}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.75 -1.25 1.5], pad: -5e-5}
  - name: HiF8 padded with Min
    given: {a0: 0x41b, memory: {0x41a: a51c8aa5a50ca5}}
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
      memory: {0x41c: 75a5a5f3}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.75 -1.25 1.5], pad: 0}
  - name: HiF8 padded with Null
    given: {a0: 0x41b, memory: {0x41a: a51c8aa5a50ca5}}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41c: 75a5a5f3}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [0.75 -1.25 1.5], pad: any}
  - name: S64 padded with Min
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 0600000000000000 2000000000000000 e8ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 16 24], pad: 0}
        U#1: {dtype: S64, pe_mask: 0001, rows: [6 0x8000000000000020 -24], pad: 0}
        M#1: {dtype: S64, pe_mask: 0001, rows: [-7 -33 23], pad: 0}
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
      memory: {0x490: f9ffffffffffffff, 0x4a0: 1700000000000000}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [6 32 -24], pad: 0x8000000000000000}
  - name: E5M2 padded with Max
    given:
      a0: 0x403
      memory: {0x403: a5c1c2bea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 3 2], pad: 0xffffffff}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [-2.5 1.5 -3], pad: 0}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 2.5 1.25], pad: 57344}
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
      memory: {0x404: 3e3d}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [-2.5 -1.5 -3], pad: 57344}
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
  - name: FP16 padded with Max
    given:
      a0: 0x406
      memory: {0x404: a5a500c20041a5a5 a5a50038a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 0 2], pad: 0}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [0.5 3 2.5], pad: 0}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [-7.996 1.499 -1.749], pad: 0}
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
      memory: {0x408: ffbea5a5a5a5ffc7}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [0.5 -3 2.5], pad: 65504}
  - name: U32 padded with Min
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a523000000 a5a5a5a536000000 a5a5a5a508000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 16 8], pad: 0xffffffff}
        U#1: {dtype: U32, pe_mask: 0001, rows: [35 0x80000008 54], pad: 0}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffdc 0xfffffff7 0xffffffc9], pad: 0}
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
      memory: {0x434: dcffffffa5a5a5a5 c9ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [35 8 54], pad: 0}
  - name: U16 padded with Max
    given:
      a0: 0x416
      memory: {0x414: a5a512000700a5a5 3b00a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 6 0], pad: 0xffffffff}
        U#1: {dtype: U16, pe_mask: 0001, rows: [7 32827 18], pad: 0}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65528 65476 65517], pad: 65535}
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
      memory: {0x416: edfff8ff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [7 59 18], pad: 65535}
  - name: E4M3 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a544a53ebaa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 2 0], pad: 0}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.25 -1.75 3], pad: 448}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [3.25 -2.25 -1.375], pad: 448}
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
      memory: {0x401: bba53e45}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [-1.25 1.75 3], pad: -448}
  - name: S8 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a5d425a5a5e6a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 1], pad: 0xffffffff}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-44 102 37], pad: 127}
        M#1: {dtype: S8, pe_mask: 0001, rows: [43 25 -38], pad: 127}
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
      memory: {0x401: 2bda}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [-44 -26 37], pad: 127}
  - name: TF32 padded with Min
    given:
      a0: 0x404
      memory: {0x408: a5a5a5a50000c0bf 0000a0bf000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 12 16], pad: 0xffffffff}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [1.5 -1.25 -2], pad: 0}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [2.998 3.498 1.999], pad: 0x7f7fe000}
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
      memory: {0x411: e05f4000e0ff3f}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-1.5 -1.25 -2], pad: 0xff7fe000}
  - name: S32 padded with Max
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a50b000000 a5a5a5a5e3ffffff c9ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [12 4 16], pad: 0}
        U#1: {dtype: S32, pe_mask: 0001, rows: [-29 0x8000000b -55], pad: 0}
        M#1: {dtype: S32, pe_mask: 0001, rows: [28 -12 54], pad: 0x7fffffff}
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
      memory: {0x418: 1c00000036000000}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [-29 11 -55], pad: 0x7fffffff}
  - name: U8 padded with Min
    given:
      a0: 0x405
      memory: {0x404: a53639a51ea5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [3 1 0], pad: 0}
        U#1: {dtype: U8, pe_mask: 0001, rows: [30 185 54], pad: 0}
        M#1: {dtype: U8, pe_mask: 0001, rows: [225 198 201], pad: 0}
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
      memory: {0x405: c939a5e1}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [30 57 54], pad: 0}
  - name: FP32 padded with Max
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5000000c0 000000bfa5a5a5a5 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 12 0], pad: 0}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0.5 3.5 -2], pad: 0x7f7fffff}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0x40ffffff 0xbf9fffff 0x3fffffff], pad: 0x7f7fffff}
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
      memory: {0x44c: ffffff3f, 0x458: ffff9fbf}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-0.5 3.5 -2], pad: 0x7f7fffff}
  - name: E3M2 padded with Min
    given:
      a0: 0x409
      memory: {0x408: a511122da5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 1 0], pad: 0}
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [1.25 3 2.5], pad: 28}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [3 -1.25 -1.5], pad: 28}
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
      memory: {0x409: 2e2d}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [-1.25 3 2.5], pad: 0}
  - name: HF32 padded with Max
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a500004040 a5a5a5a5a5a5a5a5 0000403f000060c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 12 0], pad: 0}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [-3.5 -0.75 3], pad: 0}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [1.2495 -5.998 -1.4995], pad: 0}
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
      memory: {0x46d: f0bfbf, 0x47d: f09f3f}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [-3.5 0.75 3], pad: 0x7f7ff000}
  - name: E2M3 padded with Min
    given:
      a0: 0x40d
      memory: {0x40d: a52aa53210a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 3 1], pad: 0}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [2 2.5 -1.25], pad: 7.5}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-1.875 1.625 3.25], pad: 0}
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
      memory: {0x40e: 15a5322f}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [2 -2.5 -1.25], pad: 0}
  - name: S16 padded with Max
    given:
      a0: 0x422
      memory: {0x420: a5a5f9ffcaffa5a5 eeffa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 0 6], pad: 0}
        U#1: {dtype: S16, pe_mask: 0001, rows: [-54 32761 -18], pad: 0}
        M#1: {dtype: S16, pe_mask: 0001, rows: [53 6 17], pad: 32767}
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
      memory: {0x424: 3500a5a51100}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [-54 -7 -18], pad: 32767}
  - name: E8M0 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a58180a5a580a5}
      tiles:
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [1e-38 2 2], pad: 6e-39}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [0.5 1 1], pad: 6e-39}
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
      memory: {0x402: 7fa5a57f}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [4 2 2], pad: 6e-39}
  - name: FP64 padded with Max
    given:
      a0: 0x428
      memory: {0x428: a5a5a5a5a5a5a5a5 000000000000f83f 000000000000f43f a5a5a5a5a5a5a5a5 0000000000000040 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 16 32], pad: 0}
        U#1: {dtype: FP64, pe_mask: 0001, rows: [-1.5 1.25 2], pad: 0x7fefffffffffffff}
        M#1: {dtype: FP64, pe_mask: 0001, rows: [0xc007ffffffffffff 0xc00bffffffffffff 0xbfffffffffffffff], pad: 0x7fefffffffffffff}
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
      memory: {0x438: ffffffffffff0bc0, 0x448: ffffffffffffffbf}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [1.5 1.25 2], pad: 0x7fefffffffffffff}
  - name: U64 padded with Min
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 2d00000000000000 2700000000000000 a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [8 24 0], pad: 0}
        U#1: {dtype: U64, pe_mask: 0001, rows: [39 0x800000000000001b 45], pad: 0}
        M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffd8 0xffffffffffffffe4 0xffffffffffffffd2], pad: 0}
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
      memory: {0x4c8: d2ffffffffffffff d8ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [39 27 45], pad: 0}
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
  - name: one element, in BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5403fa5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [0]}
        U#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, rows: [0.75]}
        M#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, rows: [0xc0bf]}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x402: bfc0}
      tiles:
        N#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, rows: [0.75], pad: any}
  - name: one row, in S16
    given:
      a0: 0x422
      memory: {0x420: a5a5feff3000fdff 2100a5a5a5a50600 1800a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0010, rows: [2 4 6 12 0 14]}
        U#1: {dtype: S16, pe_mask: 0010, rows: [48 -3 -32735 6 32766 24]}
        M#1: {dtype: S16, pe_mask: 0010, rows: [-49 2 -34 -7 1 -25]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x424: cfff02002100a5a5 a5a5f9ffe7ff}
      tiles:
        N#1: {dtype: S16, pe_mask: 0010, rows: [48 -3 33 6 -2 24], pad: -32768}
  - name: past 16 columns, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a525000b000900 09002d0021002d00 1800280021003100 28000b0038000900 2f0018002c000800 3a0021002f002c00 28001900a5a52d00 3a00180019001900 380038000b002c00 31002f00a5a52500 0800a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            48 22 68 4 2 54 20 58 16 34 6 24 38 70 60 46 44 28 66
            32 62 42 52 18 78 0 56 26 72 8 10 36 76 14 64 30 12 40
        U#1:
          dtype: U16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            25 32808 32812 9 11 58 49
            24 32824 32815 32813 33 8 37
        M#1:
          dtype: U16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            65510 65495 65491 65526 65524 65477 65486
            65511 65479 65488 65490 65502 65527 65498
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x402: dafff4fff6fff6ff 2d00deff2d00e7ff 2800deffceff2800 f4ff3800f6ff2f00 e7ff2c00f7ffc5ff deff2f002c002800 e6ffa5a52d00c5ff e7ffe6ffe6ff3800 3800f4ff2c00ceff 2f00a5a5dafff7ff}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            25 40 44 9 11 58 49
            24 56 47 45 33 8 37
  - name: past 32 columns, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5003f00c000b8 00bd00bd003800c3 003f00c000b800bd 00bd003800c3003f 00c000b800bd00bd 003800c3003f00c0 00b800bd00bd0038 00c3003f00c000b8 00bd00bd00c1003e 00410042003e0043 004200c1003e0041 0042003e00430042 00c1003e00410042 003e0043004200c1 003e00410042003e 0043004200c1003e 00410042003ea5a5}
      tiles:
        T#1: {dtype: U32, shape: [2, 64], pe_mask: 0010, valid: [2, 33], cycle: 130, step: -2}
        U#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            1.5 -3 2.5 -1.5 2.5 3 3.5
            -1.25 -1.25 -0.5 2 1.75 3.5 0.5
        M#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -2.998 -1.499 -1.749 -2.998 1.749 -1.499 -1.249
            3.498 3.498 7.996 1.999 -2.498 1.249 -7.996
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x40e: ffc000c0ff47ff42 ff42ffc700c3ffc0 00c0ff47ff42ff42 ffc700c3ffc000c0 ff47ff42ff42ffc7 00c3ffc000c0ff47 ff42ff42ffc700c3 ffc000c0ff47ff42 ff4200c1003effbe 0042ffc1ffbcffbd 00c1003effbe0042 ffc1ffbcffbd00c1 003effbe0042ffc1 ffbcffbd00c1003e ffbe0042ffc1ffbc ffbd00c1003effbe 0042ffc1}
      tiles:
        N#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 65504
          rows: |
            1.5 3 2.5 1.5 -2.5 3 3.5
            -1.25 -1.25 -0.5 -2 1.75 -3.5 0.5
  - name: past 128 columns, in FP16
    given:
      a0: 0x432
      memory: {0x430: a5a500ba00bd00c1 (0042003800ba00c3 00ba00bd00c1)*18 0042003800380042 (00c100be00bf00c3 00c000380042)*18 00c100be00bfa5a5}
      tiles:
        T#1: {dtype: U32, shape: [2, 256], layout: ColumnMajor, pe_mask: 0001, valid: [2, 131], cycle: 522, step: -2}
        U#1:
          dtype: FP16
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -1.75 -1.5 -2.5 -3 0.5 -2 3.5
            -0.5 -3 -2.5 -1.25 -0.75 3.5 -0.75
        M#1:
          dtype: FP16
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            2.498 2.998 1.749 -1.499 -7.996 1.999 1.249
            -7.996 -1.499 1.749 3.498 5.996 1.249 5.996
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x432: (ff45ff42ff3e0042 0038ff4500c3)*18 ff45ff42ff3e0042 0038ffc70042ff3e (ff41ff4000c3ff3f ffc70042ff3e)*18 ff41ff40}
      tiles:
        N#1:
          dtype: FP16
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -1.75 -1.5 -2.5 3 0.5 -2 -3.5
            0.5 3 -2.5 -1.25 -0.75 -3.5 -0.75
  - name: past 16 rows, in S16
    given:
      a0: 0x41a
      memory: {0x418: a5a5e5ffe1ff1a00 1a00c7fffcffe5ff a5a5cdffe1fffcff 1a003200c7ffa5a5 e5ff3200c7ffe7ff 3400c7ffc9fffcff 32003400cdffcdff fcff1a00e1ffe1ff e7ff3400e7ff3400 c9ffe7ffc9ffe5ff cdffa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1000
          rows: |
            18 10
            8 48
            12 6
            72 52
            42 32
            58 20
            26 64
            76 22
            62 78
            70 46
            60 44
            34 68
            0 4
            66 16
            74 24
            2 54
            40 38
            30 56
            36 50
        U#1:
          dtype: S16
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            -31 -4
            -57 -32716
            -27 -32742
            -25 -51
            32713 50
        M#1:
          dtype: S16
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            30 3
            56 -53
            26 -27
            24 50
            54 -51
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41a: 1a001e001a001a00 380003001a00a5a5 32001e0003001a00 cdff3800a5a51a00 cdff380018003400 3800c9ff0300cdff 3400320032000300 1a001e001e001800 340018003400c9ff 1800c9ff1a003200}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          pad: 32767
          rows: |
            -31 -4
            -57 52
            -27 26
            -25 -51
            -55 50
  - name: past 128 rows, in BF16
    given:
      a0: 0x41a
      memory: {0x418: a5a5004040c04040 (e03f40bfc0bf6040 e03f00bf20400040 40c04040)*25 e03f40bfc0bf6040 e03f00bf20400040 40c0a5a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 2], pe_mask: 0100, valid: [131, 2], cycle: 522, step: -2}
        U#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -3 2
            2.5 0.5
            1.75 -3.5
            -1.5 -0.75
            -1.75 3
        M#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1.49 -1.99
            -1.74 7.96875
            0xc01f -1.24
            0x403f 5.96875
            0xc01f -1.49
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41a: (ffbfbf3fbfbfe03f bf403f4060401fc0 00bfdfbf)*26 ffbfbf3f}
      tiles:
        N#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: 0xff7f
          rows: |
            -3 2
            2.5 -0.5
            1.75 3.5
            -1.5 -0.75
            1.75 3
  - name: no padding, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5090008003800 2f00380007001700 1500060008001b00 2f00060025001f00 3600360009000400 17001e002500a5a5 0c00270022003800 a5a51b0024000700 1b00050004002e00 15001e0036000c00 270024002f000700 0c00240005000600 2700090038002e00 2e00150022001e00 1b00060004000400 2500050017001f00 1f0022000800a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0010
          rows: |
            20 66 4 16
            106 122 76 10
            32 124 96 94
            2 42 120 14
            40 100 58 22
            56 116 8 24
            128 38 46 84
            74 28 0 78
            130 118 90 70
            108 102 80 82
            110 114 52 112
            50 12 86 60
            30 126 34 48
            18 26 64 104
            72 68 88 6
            62 36 98 92
        U#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            32795 32772 32824 6
            34 23 12 7
            32822 32799 9 39
            8 32805 5 32789
            30 46 36 47
        M#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            65508 65531 65479 65529
            65501 65512 65523 65528
            65481 65504 65526 65496
            65527 65498 65530 65514
            65505 65489 65499 65488
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2NZ, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x41e: f6fff7ff3800d0ff 3800f8ffe8ff1500 f9fff7ff1b00d0ff f9ff, 0x440: f6ff0400e8ffe1ff 2500a5a5f3ffd8ff ddff3800a5a51b00 dbfff8ff1b00faff 0400d1ff1500e1ff 3600f3ffd8ffdbff d0fff8fff3ffdbff fafff9ffd8fff6ff 3800d1ffd1ff1500 ddffe1ff1b00f9ff 040004002500faff e8ff1f001f00ddff f7ff}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          pad: any
          rows: |
            27 4 56 6
            34 23 12 7
            54 31 9 39
            8 37 5 21
            30 46 36 47
  - name: one element, in FP64
    given:
      a0: 0x428
      memory: {0x428: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0100, rows: [8]}
        U#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0100, rows: [0.75]}
        M#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0100, rows: [0xc017ffffffffffff]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x430: ffffffffffff17c0}
      tiles:
        N#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0100, rows: [0.75], pad: 0}
  - name: past 8 columns, in U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 1500000000000000 3200000000000000 0b00000000000000 3000000000000000 1100000000000000 3400000000000000 1400000000000000 1e00000000000000 0f00000000000000 0600000000000000 3900000000000000 2e00000000000000 2a00000000000000 0c00000000000000 3000000000000000 a5a5a5a5a5a5a5a5 1700000000000000 2e00000000000000 0500000000000000 0500000000000000 1700000000000000 2a00000000000000 2700000000000000 2200000000000000 0900000000000000 1000000000000000 1b00000000000000 a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            168 160 80 208 64 176 32 96 128
            152 88 48 72 8 104 0 144 136
            224 112 56 16 200 40 184 192 24
        U#1:
          dtype: U64
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            0x800000000000002a 23 0x8000000000000039 0x800000000000001b 15 39 17 0x800000000000002a 23
            0x8000000000000005 46 20 6 0x8000000000000032 12 21 0x8000000000000005 46
            0x8000000000000009 48 30 0x800000000000000b 16 52 34 0x8000000000000009 48
        M#1:
          dtype: U64
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            0xffffffffffffffd5 0xffffffffffffffe8 0xffffffffffffffc6 0xffffffffffffffe4 0xfffffffffffffff0 0xffffffffffffffd8 0xffffffffffffffee 0xffffffffffffffd5 0xffffffffffffffe8
            0xfffffffffffffffa 0xffffffffffffffd1 0xffffffffffffffeb 0xfffffffffffffff9 0xffffffffffffffcd 0xfffffffffffffff3 0xffffffffffffffea 0xfffffffffffffffa 0xffffffffffffffd1
            0xfffffffffffffff6 0xffffffffffffffcf 0xffffffffffffffe1 0xfffffffffffffff4 0xffffffffffffffef 0xffffffffffffffcb 0xffffffffffffffdd 0xfffffffffffffff6 0xffffffffffffffcf
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2DN, Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x458: eaffffffffffffff, 0x470: cfffffffffffffff eeffffffffffffff cbffffffffffffff ebffffffffffffff e1ffffffffffffff f0ffffffffffffff f9ffffffffffffff, 0x4b0: d1ffffffffffffff, 0x4c0: f3ffffffffffffff cfffffffffffffff, 0x4d8: e8ffffffffffffff d1ffffffffffffff, 0x4f8: e8ffffffffffffff, 0x508: d8ffffffffffffff ddffffffffffffff, 0x520: efffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 0100
          pad: 0
          rows: |
            42 23 57 27 15 39 17 42 23
            5 46 20 6 50 12 21 5 46
            9 48 30 11 16 52 34 9 48
  - name: past 16 columns, in S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 f2ffffffffffffff a5a5a5a5a5a5a5a5 e1ffffffffffffff cbffffffffffffff e1ffffffffffffff eaffffffffffffff a5a5a5a5a5a5a5a5 daffffffffffffff 3900000000000000 2100000000000000 ccffffffffffffff daffffffffffffff f2ffffffffffffff cbffffffffffffff 2900000000000000 2100000000000000 2100000000000000 ccffffffffffffff ccffffffffffffff 0400000000000000 0400000000000000 3900000000000000 f2ffffffffffffff e6ffffffffffffff d3ffffffffffffff faffffffffffffff eaffffffffffffff faffffffffffffff 2900000000000000 e6ffffffffffffff cbffffffffffffff eaffffffffffffff 3900000000000000 daffffffffffffff 3b00000000000000 0400000000000000 3b00000000000000 d3ffffffffffffff faffffffffffffff 2900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            312 64 88 280 24 288 184 224 256 264 160 104 272 232 112 168 56 152 240
            80 208 72 304 96 16 296 144 40 120 216 176 32 192 136 248 128 200 0
        U#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            0x8000000000000029 57 -38 0x8000000000000004 -53 59 -26
            -52 -22 0x8000000000000021 -6 -14 0x7fffffffffffffe1 0x7fffffffffffffd3
        M#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            -42 -58 37 -5 52 -60 25
            51 21 -34 5 13 30 44
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x468: 0d00000000000000, 0x480: 3400000000000000, 0x490: 1500000000000000, 0x4a0: 2500000000000000 c6ffffffffffffff, 0x4b8: 3300000000000000 2500000000000000 0d00000000000000 3400000000000000, 0x4f0: 3300000000000000 3300000000000000, 0x510: c6ffffffffffffff 0d00000000000000 1900000000000000, 0x530: 0500000000000000 1500000000000000 0500000000000000, 0x550: 1900000000000000 3400000000000000 1500000000000000 c6ffffffffffffff 2500000000000000 c4ffffffffffffff, 0x588: c4ffffffffffffff, 0x598: 0500000000000000}
      tiles:
        N#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: any
          rows: |
            41 57 -38 4 -53 59 -26
            -52 -22 33 -6 -14 -31 -45
  - name: past 32 columns, in FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 000000000000fc3f 000000000000e83f 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 000000000000fc3f 000000000000e83f 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 000000000000fc3f 000000000000e83f 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 000000000000fc3f 000000000000e83f 0000000000000040 000000000000f8bf 000000000000e8bf 0000000000000c40 000000000000f8bf 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 00000000000000c0 0000000000000840 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 00000000000000c0 0000000000000840 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 00000000000000c0 0000000000000840 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 00000000000000c0 0000000000000840 0000000000000c40 000000000000e0bf 000000000000f43f 000000000000f4bf 0000000000000440 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [2, 64], pe_mask: 1000, valid: [2, 33], cycle: 520, step: -8}
        U#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 -1.25 1.25 -0.5 3.5 -3 -2
            1.5 3.5 -0.75 1.5 2 -0.75 -1.75
        M#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            0xbffbffffffffffff 0x400bffffffffffff 0xc00bffffffffffff 0x401fffffffffffff 0xbff3ffffffffffff 0xbff7ffffffffffff 0x3fffffffffffffff
            0x4007ffffffffffff 0xbff3ffffffffffff 0x4017ffffffffffff 0x4007ffffffffffff 0xbfffffffffffffff 0xc017ffffffffffff 0xc003ffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4b8: (ffffffffffffffbf 000000000000f8bf ffffffffffff1740 fffffffffffff3bf 000000000000f8bf 000000000000fc3f 000000000000e83f)*4 ffffffffffffffbf 000000000000f8bf ffffffffffff1740 fffffffffffff3bf 000000000000f8bf (fffffffffffff3bf ffffffffffff1f40 ffffffffffff0bc0 ffffffffffff0b40 fffffffffffffbbf ffffffffffffff3f 0000000000000840)*4 fffffffffffff3bf ffffffffffff1f40 ffffffffffff0bc0 ffffffffffff0b40 fffffffffffffbbf}
      tiles:
        N#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            2.5 -1.25 1.25 -0.5 3.5 3 -2
            -1.5 3.5 -0.75 -1.5 2 0.75 1.75
  - name: past 128 columns, in S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 (1000000000000000 ccffffffffffffff e5ffffffffffffff d7ffffffffffffff cfffffffffffffff eaffffffffffffff d8ffffffffffffff)*18 1000000000000000 ccffffffffffffff e5ffffffffffffff d7ffffffffffffff cfffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], cycle: 1040, step: -8}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-49 -41 0x7fffffffffffffe5 0x7fffffffffffffcc 16 -40 -22]}
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [48 40 26 51 -17 39 21]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x468: (efffffffffffffff ccffffffffffffff e5ffffffffffffff 2800000000000000 3000000000000000 1500000000000000 2700000000000000)*18 efffffffffffffff ccffffffffffffff e5ffffffffffffff 2800000000000000 3000000000000000}
      tiles:
        N#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-49 -41 -27 -52 16 -40 -22], pad: 0x7fffffffffffffff}
  - name: past 16 rows, in U64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 0c00000000000000 2f00000000000000 3300000000000000 0c00000000000000 1000000000000000 3700000000000000 0400000000000000 2e00000000000000 2c00000000000000 2f00000000000000 3700000000000000 0b00000000000000 1b00000000000000 1000000000000000 2e00000000000000 0b00000000000000 1000000000000000 a5a5a5a5a5a5a5a5 3300000000000000 3300000000000000 2c00000000000000 2c00000000000000 0400000000000000 a5a5a5a5a5a5a5a5 2e00000000000000 0c00000000000000 0b00000000000000 1b00000000000000 3700000000000000 0c00000000000000 0400000000000000 2c00000000000000 1000000000000000 3300000000000000 1b00000000000000 0400000000000000 0b00000000000000 2e00000000000000 1b00000000000000 2f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            16 96
            192 256
            280 0
            288 168
            224 8
            144 216
            56 104
            240 232
            120 64
            80 312
            264 304
            112 128
            48 200
            88 160
            40 72
            152 272
            296 32
            176 24
            208 248
        U#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            51 27
            0x800000000000002e 16
            4 0x800000000000000c
            11 44
            0x8000000000000037 47
        M#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            0xffffffffffffffcc 0xffffffffffffffe4
            0xffffffffffffffd1 0xffffffffffffffef
            0xfffffffffffffffb 0xfffffffffffffff3
            0xfffffffffffffff4 0xffffffffffffffd3
            0xffffffffffffffc8 0xffffffffffffffd0
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2ZN, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x410: d0ffffffffffffff ccffffffffffffff, 0x428: efffffffffffffff, 0x438: fbffffffffffffff, 0x448: d3ffffffffffffff d0ffffffffffffff, 0x460: f4ffffffffffffff e4ffffffffffffff efffffffffffffff, 0x480: f4ffffffffffffff efffffffffffffff, 0x498: ccffffffffffffff ccffffffffffffff d3ffffffffffffff d3ffffffffffffff fbffffffffffffff, 0x4d8: f4ffffffffffffff e4ffffffffffffff, 0x4f8: fbffffffffffffff d3ffffffffffffff efffffffffffffff ccffffffffffffff e4ffffffffffffff fbffffffffffffff f4ffffffffffffff, 0x538: e4ffffffffffffff d0ffffffffffffff}
      tiles:
        N#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          pad: any
          rows: |
            51 27
            46 16
            4 12
            11 44
            55 47
  - name: past 128 rows, in S64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 (0500000000000000 3800000000000000 c6ffffffffffffff 0d00000000000000 1e00000000000000)*26 0500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 1], layout: ColumnMajor, pe_mask: 0001, valid: [131, 1], cycle: 1040, step: -8}
        U#1:
          dtype: S64
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            5
            0x800000000000001e
            13
            -58
            0x8000000000000038
        M#1:
          dtype: S64
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            -6
            -31
            -14
            57
            -57
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x478: (faffffffffffffff 3800000000000000 3900000000000000 f2ffffffffffffff 1e00000000000000)*26 faffffffffffffff}
      tiles:
        N#1:
          dtype: S64
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            5
            30
            13
            -58
            56
  - name: no padding, in FP64
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 000000000000e8bf 000000000000e0bf a5a5a5a5a5a5a5a5 0000000000000c40 0000000000000440 00000000000000c0 0000000000000040 0000000000000440 000000000000fcbf 000000000000e03f 000000000000f43f 0000000000000c40 0000000000000840 00000000000008c0 000000000000f43f 000000000000f8bf 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            72 112 128 120
            8 32 56 40
            136 88 48 64
            104 80 96 16
        U#1:
          dtype: FP64
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            1.75 3 -1.5 -1.25
            -0.75 -3.5 2 2.5
            -1.75 1.25 -2 2.5
            3 0.5 -3.5 -0.5
        M#1:
          dtype: FP64
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            0x4003ffffffffffff 0x3ff7ffffffffffff 0x4007ffffffffffff 0xc00bffffffffffff
            0x4017ffffffffffff 0xbff3ffffffffffff 0xbfffffffffffffff 0xbffbffffffffffff
            0x4003ffffffffffff 0xc00bffffffffffff 0x3fffffffffffffff 0xbffbffffffffffff
            0xbff7ffffffffffff 0xc01fffffffffffff 0xbff3ffffffffffff 0x401fffffffffffff
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x490: ffffffffffff1740 ffffffffffff1f40, 0x4b0: fffffffffffffbbf ffffffffffffff3f ffffffffffffffbf fffffffffffffbbf, 0x4d8: ffffffffffff1fc0 ffffffffffff0bc0, 0x4f0: fffffffffffff7bf, 0x508: ffffffffffff0740 ffffffffffff0340}
      tiles:
        N#1:
          dtype: FP64
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            -1.75 -3 -1.5 1.25
            -0.75 3.5 2 2.5
            -1.75 1.25 -2 2.5
            3 0.5 3.5 -0.5
  - name: one column, in S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a531000000 d7ffffff31000000 2e000000f8ffffff a5a5a5a5a5a5a5a5 23000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            0
            4
            12
            16
            28
            8
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            49
            -41
            46
            0x7ffffff8
            0x80000023
            49
        M#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            -50
            40
            -47
            7
            -36
            -50
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x43c: ceffffff28000000 ceffffffd1ffffff}
      tiles:
        N#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          pad: 0
          rows: |
            49
            -41
            46
            -8
            35
            49
  - name: past 8 columns, in TF32
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a50000e03f 000060c00000c03f 000000bf00002040 0000003f000040bf 0000003f00006040 0000004000006040 0000e0bf00004040 0000a0bf00006040 a5a5a5a5000020c0 000040bf0000a0bf 0000004000002040 000020400000e03f 000040bf00004040 000020c0000040bf 00004040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            60 28 76 24 48 88 72 44 96
            68 20 32 92 16 36 8 104 84
            52 40 112 56 108 4 12 100 80
        U#1:
          dtype: TF32
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            3.5 0.75 1.25 0.5 -1.75 -2.5 -0.75 3.5 0.75
            2.5 2.5 0.5 1.75 -0.5 -3.5 -3.5 2.5 2.5
            -3 2 3 1.25 -0.75 1.75 1.5 -3 2
        M#1:
          dtype: TF32
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            -1.249 5.996 3.498 -7.996 2.498 -1.749 5.996 -1.249 5.996
            1.749 -1.749 -7.996 -2.498 7.996 -1.249 1.249 1.749 -1.749
            -1.499 -1.999 -1.499 3.498 5.996 -2.498 -2.998 -1.499 -1.999
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2ZN, Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x479: e01fc000e09f3f00 e03fc000e0ff4000 e0dfbf00e0ffc000 0040bf00e0ffc000 00604000e0ffbf00 e09fbf00e01f40, 0x4b1: e09fbf, 0x4bd: e0bf400000a0bf00 e0ffbf00e0dfbf00 00204000e01fc0, 0x4e1: e0bf4000e0bfbf}
      tiles:
        N#1:
          dtype: TF32
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          pad: any
          rows: |
            3.5 -0.75 -1.25 0.5 -1.75 2.5 -0.75 3.5 -0.75
            -2.5 2.5 0.5 1.75 -0.5 3.5 -3.5 -2.5 2.5
            3 2 3 -1.25 -0.75 1.75 1.5 3 2
  - name: past 32 columns, in FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5000040bf 000060400000c0bf 000000bf00004040 0000c0bf000000c0 000040bf00006040 0000c0bf000000bf 000040400000c0bf 000000c0000040bf 000060400000c0bf 000000bf00004040 0000c0bf000000c0 000040bf00006040 0000c0bf000000bf 000040400000c0bf 000000c0000040bf 000060400000c0bf 000000bf00004040 000040c0000000c0 0000e03f000060c0 0000a0bf0000a03f 000000bf000040c0 000000c00000e03f 000060c00000a0bf 0000a03f000000bf 000040c0000000c0 0000e03f000060c0 0000a0bf0000a03f 000000bf000040c0 000000c00000e03f 000060c00000a0bf 0000a03f000000bf 000040c0000000c0 0000e03f000060c0 0000a0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [2, 64], pe_mask: 0100, valid: [2, 33], cycle: 260, step: -4}
        U#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 3.5 -1.75 2 -3 -0.5 -1.25
            3 -0.5 1.5 3.5 -0.75 -2 -1.5
        M#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            0x405fffff 0x3f9fffff 0xc01fffff 0x3fffffff 0x3fbfffff 0x40ffffff 0xc05fffff
            0xbfbfffff 0x40ffffff 0x403fffff 0xbf9fffff 0x40bfffff 0x3fffffff 0x403fffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x474: ffffbf40ffff9fbf 0000c0bfffffff40 ffffbfbfffff3f40 ffffff3fffffbf40 ffff9fbf0000c0bf ffffff40ffffbfbf ffff3f40ffffff3f ffffbf40ffff9fbf 0000c0bfffffff40 ffffbfbfffff3f40 ffffff3fffffbf40 ffff9fbf0000c0bf ffffff40ffffbfbf ffff3f40ffffff3f ffffbf40ffff9fbf 0000c0bfffffff40 ffffbfbfffffbf3f, 0x508: ffff5f400000a03f ffffff40ffffbf3f, 0x524: ffff5f400000a03f ffffff40ffffbf3f, 0x540: ffff5f400000a03f ffffff40ffffbf3f, 0x55c: ffff5f400000a03f ffffff40ffffbf3f, 0x578: ffff5f40}
      tiles:
        N#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -1.25 -3.5 1.75 -2 -3 -0.5 1.25
            3 -0.5 -1.5 3.5 -0.75 -2 -1.5
  - name: past 64 columns, in U32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a526000000 3a0000003b000000 2a00000039000000 0c0000002c000000 260000003a000000 3b0000002a000000 390000000c000000 2c00000026000000 3a0000003b000000 2a00000039000000 0c0000002c000000 260000003a000000 3b0000002a000000 390000000c000000 2c00000026000000 3a0000003b000000 2a00000039000000 0c0000002c000000 260000003a000000 3b0000002a000000 390000000c000000 2c00000026000000 3a0000003b000000 2a00000039000000 0c0000002c000000 260000003a000000 3b0000002a000000 390000000c000000 2c00000026000000 3a0000003b000000 2a00000039000000 0c0000002c000000 260000003a000000 3b0000002a000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x8000002a 59 58 38 44 12 0x80000039]}
        M#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xffffffd5 0xffffffc4 0xffffffc5 0xffffffd9 0xffffffd3 0xfffffff3 0xffffffc6]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x414: d9ffffffc5ffffff c4ffffff, 0x428: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x444: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x460: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x47c: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x498: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4b4: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4d0: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x4ec: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff, 0x508: f3ffffffd3ffffff d9ffffffc5ffffff c4ffffff}
      tiles:
        N#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [42 59 58 38 44 12 57], pad: 0xffffffff}
  - name: past 128 columns, in HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf 0000403f0000e0bf 000000400000c03f 00004040000060c0 0000a0bf0000403f 0000e0bf00000040 0000c03f00004040 000060c00000a0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], cycle: 520, step: -4}
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-1.25 -3.5 3 -1.5 2 -1.75 -0.75]}
        M#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [3.499 1.2495 -1.4995 -2.999 -1.9995 2.499 -5.998]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40d: (f0ffbf0000c03f00 f0bfbf00f09f3f00 f05f400000403f00 f01f4000)*18 f0ffbf0000c03f00 f0bfbf00f09f3f00 f05f40}
      tiles:
        N#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-1.25 -3.5 3 1.5 2 -1.75 0.75], pad: 0xff7ff000}
  - name: past 128 rows, in FP32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 000000c000002040 0000a0bf0000403f 00006040000000c0 000020400000a0bf 0000403f00006040 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 1], pe_mask: 0010, valid: [131, 1], cycle: 520, step: -4}
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            3.5
            -0.75
            1.25
            2.5
            -2
        M#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            0xbf9fffff
            0xc0bfffff
            0x405fffff
            0xbfdfffff
            0x3fffffff
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40c: (ffff9fbfffffff3f ffffdfbf0000a0bf 0000403f)*26 ffff9fbf}
      tiles:
        N#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          pad: any
          rows: |
            3.5
            0.75
            -1.25
            2.5
            -2
  - name: an odd shape in wide rows, in U32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a502000000 2a00000027000000 2300000039000000 0f00000028000000 1900000021000000 07000000a5a5a5a5 040000003a000000 1200000037000000 0d000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            20 36 16 40 8
            24 4 32 60 28
            12 48 64 56 52
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            57 33 35 0x80000007 0x8000002a
            15 2 25 55 40
            0x80000027 4 0x8000000d 0x80000012 58
        M#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            0xffffffc6 0xffffffde 0xffffffdc 0xfffffff8 0xffffffd5
            0xfffffff0 0xfffffffd 0xffffffe6 0xffffffc8 0xffffffd7
            0xffffffd8 0xfffffffb 0xfffffff2 0xffffffed 0xffffffc5
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x450: fdffffff, 0x45c: dcffffffc6ffffff f0ffffffd7ffffff e6ffffffdeffffff, 0x47c: fbffffffc5ffffff 12000000c8ffffff}
      tiles:
        N#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          pad: 0
          rows: |
            57 33 35 7 42
            15 2 25 55 40
            39 4 13 18 58
  - name: no padding, in S32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5f5ffffff edffffffd1ffffff 22000000eeffffff e9ffffff08000000 ecffffff0e000000 1a00000021000000 2b000000e8ffffff 2b00000008000000 d1ffffff21000000 f4ffffffeaffffff 2200000004000000 a5a5a5a5edffffff eaffffffa5a5a5a5 d6fffffff4ffffff f5ffffffcaffffff ecffffff25000000 1d00000025000000 e9ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            52 88 76 120
            60 20 28 64
            56 108 72 104
            124 36 32 16
            112 80 100 48
            44 4 12 128
            8 132 116 40
            24 0 92 68
        U#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            43 -19 34 37
            -47 0x7fffffe9 0x7fffffec 33
            8 0x7ffffff5 0x7fffffea -12
            29 0x8000001a 14 -18
            -54 0x80000004 -42 0x7fffffe8
            43 -19 34 37
            -47 0x7fffffe9 0x7fffffec 33
            8 0x7ffffff5 0x7fffffea -12
        M#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            -44 18 -35 -38
            46 22 19 -34
            -9 10 21 11
            -30 -27 -15 17
            53 -5 41 23
            -44 18 -35 -38
            46 22 19 -34
            -9 10 21 11
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x458: 120000002e000000 ddffffff11000000 e9fffffff7ffffff ecfffffff1ffffff 1a000000deffffff d4ffffffe8ffffff d4fffffff7ffffff 2e000000deffffff 0b000000eaffffff ddffffff, 0x4ac: 12000000, 0x4b8: 290000000b000000 f5ffffff35000000 ecffffffdaffffff e2ffffffdaffffff}
      tiles:
        N#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            43 -19 34 37
            -47 -23 -20 33
            8 -11 -22 -12
            29 26 14 -18
            -54 4 -42 -24
            43 -19 34 37
            -47 -23 -20 33
            8 -11 -22 -12
  - name: one row, in U8
    given:
      a0: 0x411
      memory: {0x410: a52c2f1a1b36a507 a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [6 1 3 2 0 4]}
        U#1: {dtype: U8, shape: [16, 32], layout: NZ, pe_mask: 0001, rows: [7 47 155 26 172 54]}
        M#1: {dtype: U8, shape: [16, 32], layout: NZ, pe_mask: 0001, rows: [248 208 228 229 211 201]}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2NZ, Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x412: d0e51bc9a5f8}
      tiles:
        N#1: {dtype: U8, shape: [16, 32], layout: NZ, pe_mask: 0001, rows: [7 47 27 26 44 54], pad: 255}
  - name: one column, in HiF8
    given:
      a0: 0x405
      memory: {0x405: a518a58e8c8a9090 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            6
            3
            5
            4
            1
            7
        U#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            -2
            1.75
            -1.25
            -1.5
            -0.5
            -2
        M#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            inf
            0x71
            0.0015
            0.003
            -3072
            inf
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR ND2ZN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x409: 73756f6f}
      tiles:
        N#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          pad: -5e-5
          rows: |
            -2
            -1.75
            -1.25
            -1.5
            0.5
            -2
  - name: past 32 columns, in E3M2
    given:
      a0: 0x407
      memory: {0x406: a50a2d312f0e1030 0a2d312f0e10300a 2d312f0e10300a2d 312f0e10300a2d31 2f0e1331282d2e33 321331282d2e3332 1331282d2e333213 31282d2e33321331 282d2ea5}
      tiles:
        T#1: {dtype: U32, shape: [2, 64], layout: ColumnMajor, pe_mask: 0100, valid: [2, 33], cycle: 65, step: -1}
        U#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.5 -1.25 0.5 2.5 3.5 3 -3.5
            1.5 -1.75 -2.5 1.25 0.75 2 2
        M#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 3 7 1.5 -1 1.25 1
            -2.5 2 1.5 3 -5 1.75 -1.75
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2DN, Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x407: 352d0e10312f3035 2d0e10312f30352d 0e10312f30352d0e 10312f30352d0e10 312c312812110c32 2c312812110c322c 312812110c322c31 2812110c322c3128 1211}
      tiles:
        N#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: any
          rows: |
            -1.5 -1.25 -0.5 -2.5 3.5 -3 -3.5
            1.5 -1.75 -2.5 -1.25 0.75 -2 2
  - name: past 64 columns, in E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a5ba4634c0bcb03e ba4634c0bcb03eba 4634c0bcb03eba46 34c0bcb03eba4634 c0bcb03eba4634c0 bcb03eba4634c0bc b03eba4634c0bcb0 3eba4634c0bcb03e ba4634c0a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], cycle: 66, step: -1}
        U#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-2 0.75 -3.5 -1.25 -1.75 -0.5 -1.5]}
        M#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [1.875 -5.5 -1.125 3.25 -2.25 7.5 2.75]}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41b: 4546cb3f434f3e45 46cb3f434f3e4546 cb3f434f3e4546cb 3f434f3e4546cb3f 434f3e4546cb3f43 4f3e4546cb3f434f 3e4546cb3f434f3e 4546cb3f434f3e45 46cb3f}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-2 0.75 3.5 -1.25 1.75 -0.5 -1.5], pad: 0}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x40f
      memory: {0x40e: a580818180808080 (80818180808080)*18 (7e807f7f7f8080)*18 7e807fa5}
      tiles:
        T#1: {dtype: U32, shape: [2, 256], pe_mask: 0010, valid: [2, 131], cycle: 261, step: -1}
        U#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 2 1.7e38 2 6e-39 1 1
            6e-39 2 1e-38 4 2 2 6e-39
        M#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            2 1 4 1 1 2 2
            1 1 0.5 0.5 1 1 1
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x40f: 7f7e817f80807f7f 7e817f80807f7f7e 817f80807f7f7e81 7f80807f7f7e817f 80807f7f7e817f80 807f7f7e817f8080 7f7f7e817f80807f 7f7e817f80807f7f 7e817f80807f7f7e 817f80807f7f7e81 7f80807f7f7e817f 80807f7f7e817f80 807f7f7e817f8080 7f7f7e817f80807f 7f7e817f80807f7f 7e817f80807f7f7e 817f80807f7e7f80 8080807f7e7f8080 80807f7e7f808080 807f7e7f80808080 7f7e7f808080807f 7e7f808080807f7e 7f808080807f7e7f 808080807f7e7f80 8080807f7e7f8080 80807f7e7f808080 807f7e7f80808080 7f7e7f808080807f 7e7f808080807f7e 7f808080807f7e7f 808080807f7e7f80 8080807f7e7f8080 80807f7e7f80}
      tiles:
        N#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: any
          rows: |
            1 2 0.5 2 2 1 1
            2 2 4 4 2 2 2
  - name: past 128 rows, in E5M2
    given:
      a0: 0x409
      memory: {0x408: a541403fbe3a4342 (3e3f3841403fbe3a 4342)*25 3e3f384140a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 2], pe_mask: 0001, valid: [131, 2], cycle: 261, step: -1}
        U#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -2 2.5
            0.5 -1.75
            1.5 3
            3.5 0.75
            -1.5 -1.75
        M#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1.75 -1.5
            -7 -2
            -2.5 -1.25
            -1 -5
            2.5 -2
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x409: be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be403f41 c5bcbdc13fc7be40 3f41c5bcbdc13fc7 be403f41c5bcbdc1 3fc7be403f41c5bc bdc13fc7be}
      tiles:
        N#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 57344
          rows: |
            2 2.5
            0.5 1.75
            1.5 3
            3.5 0.75
            -1.5 1.75
  - name: an odd shape in wide rows, in E2M3
    given:
      a0: 0x40d
      memory: {0x40c: a504243234163016 1410a52a0c262e06 0ea5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            10 3 8 6 5
            4 12 14 15 11
            1 2 13 7 0
        U#1:
          dtype: E2M3
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            1.25 -3 2 -3.5 -2
            3.5 -0.75 0.75 -1.75 -1.5
            -0.5 -2.5 1.75 3 0.5
        M#1:
          dtype: E2M3
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            3.25 1.375 -1.875 -1.125 1.875
            -1.125 4.5 -4.5 -2.25 -2.75
            5.5 1.625 2.25 -1.375 -5.5
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40d: 3b1b0d0b290f162b 2fa52a0c192e39}
      tiles:
        N#1:
          dtype: E2M3
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          pad: 0
          rows: |
            -1.25 -3 2 3.5 -2
            3.5 -0.75 0.75 1.75 1.5
            -0.5 -2.5 -1.75 3 0.5
  - name: no padding, in S8
    given:
      a0: 0x411
      memory: {0x410: a532f51bf22ee704 c928390a03eaca21 fa302d26dc32f51b f22ee704c928390a 03eaca21fa302d26 dc32f51bf22ee704 c928390a03eaca21 fa302d26dc32f51b f22ee704c928390a 03eaca21fa302d26 dc32f51bf22ee704 c928390a03eaca21 fa302d26dc32f51b f22ee704c928390a 03eaca21fa302d26 dc32f51bf22ee704 c9a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 8], layout: ZN, pe_mask: 0100, valid: [32, 4], cycle: 127, step: -1}
        U#1:
          dtype: S8
          shape: [32, 32]
          layout: ZN
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            -55 -124 -25 46
            -14 27 -11 50
            92 38 45 48
            -6 -95 74 106
            3 10 -71 -88
        M#1:
          dtype: S8
          shape: [32, 32]
          layout: ZN
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            54 -5 24 -47
            13 -28 10 -51
            35 -39 -46 -49
            5 -34 53 21
            -4 -11 -58 -41
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x411: cd0ae40dd1180436 2839f5fceaca2105 cfd2d9dccd0ae40d d11804362839f5fc eaca2105cfd2d9dc cd0ae40dd1180436 2839f5fceaca2105 cfd2d9dccd0ae40d d11804362839f5fc eaca2105cfd2d9dc cd0ae40dd1180436 2839f5fceaca2105 cfd2d9dccd0ae40d d11804362839f5fc eaca2105cfd2d9dc cd0ae40dd1180436}
      tiles:
        N#1:
          dtype: S8
          shape: [32, 32]
          layout: ZN
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          pad: 0
          rows: |
            -55 4 -25 46
            -14 27 -11 50
            -36 38 45 48
            -6 33 -54 -22
            3 10 57 40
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
      memory: {0x468: a5a5a5a50000c03f ((000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*18 000040bf0000c0bf (000060c000004040 0000c0bf000040c0 00002040000060c0 0000c0bf)*18 000060c0000040c0 (0000e03f0000a03f 0000003f000020c0 0000a0bf00004040 000040c0)*18 0000e03f0000003f (0000003f000020c0 000060400000a03f 000000c0000040bf 0000003f)*18 0000003f00000040 (000040bf00000040 0000c0bf000060c0 000040bf0000e0bf 00000040)*18 000040bf0000c03f)*3 (000040bf0000a03f 000000c000002040 0000e03f0000003f 0000c03f)*18 000040bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 128], pe_mask: 0001, valid: [16, 128], cycle: 8188, step: -4}
        U#1:
          dtype: FP32
          shape: [16, 128]
          pe_mask: 0001
          valid: [16, 128]
          repeat: true
          rows: |
            0.75 1.5 -0.5 -1.75 -2.5 2 1.25
            -0.75 2 -1.75 0.75 3.5 -1.5 2
            0.5 0.5 -0.75 -2 1.25 3.5 -2.5
            -1.75 -3 3 1.25 -2.5 0.5 1.25
            3.5 -1.5 3.5 -2.5 -3 -1.5 3
        M#1:
          dtype: FP32
          shape: [16, 128]
          pe_mask: 0001
          valid: [16, 128]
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
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x46c: ((ffff3fc0000040bf ffff5fc0000000c0 000020400000e03f 0000003f)*18 ffff3fc0000040bf (ffff3f40000060c0 ffffbfbfffff3f40 ffffbf3f00002040 000060c0)*18 ffff3f40000060c0 (ffffbf3f0000e03f ffff5fc0ffffffc0 ffffdf3f0000a0bf ffffbfbf)*18 ffffbf3f0000e03f (ffffffc0ffffffc0 ffffdf3fffff9fbf ffff5fc0ffffff3f ffffbf40)*18 ffffffc0ffffffc0 (ffffffbfffffbf40 ffffffbfffff3f40 000060c0000040bf ffff1f40)*18 ffffffbfffffbf40)*3 (ffff3fc0000040bf ffff5fc0000000c0 000020400000e03f 0000003f)*18 ffff3fc0}
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 128]
          pe_mask: 0001
          valid: [16, 128]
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
