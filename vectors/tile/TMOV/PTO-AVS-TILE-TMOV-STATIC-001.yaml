id: PTO-AVS-TILE-TMOV-STATIC-001
summary: TMOV takes the types, attributes and operands that it declares, and no others
instruction: TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        8332 48647
        21731 48573
run: |
  BSTART.TMOV U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0xa113af1ca653c366
            0xf9329d956b54b721 0xaf665e0add7cf6bd
    run: |
      BSTART.TMOV FP64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0xa113af1ca653c366
            0xf9329d956b54b721 0xaf665e0add7cf6bd
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x0f43d6e9
            0xba05f1cd 0x6a412007
    run: |
      BSTART.TMOV FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x0f43d6e9
            0xba05f1cd 0x6a412007
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x6efa6000
            0xc1570000 0x07d16000
    run: |
      BSTART.TMOV TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x6efa6000
            0xc1570000 0x07d16000
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0x7113e000
            -3.13e8 0xe9d20000
    run: |
      BSTART.TMOV HF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan 0x7113e000
            -3.13e8 0xe9d20000
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 853.5
            0x4e9a 0x173f
    run: |
      BSTART.TMOV FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan 853.5
            0x4e9a 0x173f
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 5.09e13
            0x5f0d 0x0fd9
    run: |
      BSTART.TMOV BF16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 5.09e13
            0x5f0d 0x0fd9
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            512 -5e-7
            -16 0.0625
    run: |
      BSTART.TMOV HiF8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            512 -5e-7
            -16 0.0625
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x99 -1.375
            0.8125 0x8a
    run: |
      BSTART.TMOV E4M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x99 -1.375
            0.8125 0x8a
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan -0.0009
            0x88 -0.25
    run: |
      BSTART.TMOV E5M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan -0.0009
            0x88 -0.25
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0.75 -5
            -0.125 -0.375
    run: |
      BSTART.TMOV E3M2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0.75 -5
            -0.125 -0.375
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            2.75 1.125
            -0.5 0.75
    run: |
      BSTART.TMOV E2M3
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            2.75 1.125
            -0.5 0.75
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            3 -6
            -2 -1
    run: |
      BSTART.TMOV E2M1X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            3 -6
            -2 -1
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            1 1.25
            -1.75 -1.5
    run: |
      BSTART.TMOV E1M2X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            1 1.25
            -1.75 -1.5
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            3e-17 3e10
            8e31 9e-16
    run: |
      BSTART.TMOV E8M0
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            3e-17 3e10
            8e31 9e-16
  - name: HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            1.75 -1.5
            1.25 1.5
    run: |
      BSTART.TMOV HiF4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            1.75 -1.5
            1.25 1.5
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x42910eea7c76a7b5 0x2f1b3834403de873
            0x3654feb879c77037 0xe511ef215f8c59c4
    run: |
      BSTART.TMOV S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x42910eea7c76a7b5 0x2f1b3834403de873
            0x3654feb879c77037 0xe511ef215f8c59c4
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x3c56d4e9 0xd350d3c2
            0x94dda6f2 0x01e885ac
    run: |
      BSTART.TMOV S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x3c56d4e9 0xd350d3c2
            0x94dda6f2 0x01e885ac
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -18385 -2029
            -10378 452
    run: |
      BSTART.TMOV S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -18385 -2029
            -10378 452
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -61 -70
            27 116
    run: |
      BSTART.TMOV S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -61 -70
            27 116
  - name: S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            3 -1
            7 6
    run: |
      BSTART.TMOV S4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            3 -1
            7 6
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xd996d22155958f90 0x4518bbc2147de0c8
            0x88798b61a2217a2c 0x35ef08516316b8fa
    run: |
      BSTART.TMOV U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xd996d22155958f90 0x4518bbc2147de0c8
            0x88798b61a2217a2c 0x35ef08516316b8fa
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xf87a1785 0x7ef6f1ca
            0x711da487 0x2cf0250e
    run: |
      BSTART.TMOV U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xf87a1785 0x7ef6f1ca
            0x711da487 0x2cf0250e
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            1445 5137
            65013 35509
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            1445 5137
            65013 35509
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            118 151
            24 152
    run: |
      BSTART.TMOV U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            118 151
            24 152
  - name: U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            15 3
            4 7
    run: |
      BSTART.TMOV U4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            15 3
            4 7
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {flags: invalid divide-by-zero overflow underflow inexact}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8332 48647
            21731 48573
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8332 48647
            21731 48573
- rule: It runs for any PEs that hold its sources
  given:
    tiles:
      T#1: {dtype: U16, rows: [38887 55411]}
  cases:
  - name: mask 1000
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [38887 55411]}
  - name: mask 0100
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0100, rows: [38887 55411]}
  - name: mask 0010
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, rows: [38887 55411]}
  - name: mask 0001
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [38887 55411]}
  - name: mask 1100
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1100, rows: [38887 55411]}
  - name: mask 1110
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, pe_mask: 1110, rows: [38887 55411]}
- rule: B.DATR sets no field that does not apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR Max
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR Min
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Min
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR Null
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Null
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.TMOV U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.TMOV U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: It binds just its own operands
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: no destination
    breaks: destination-count
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, ->N<128B>
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8332 48647
            21731 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: T#1 narrower than a fractal
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            8332 48647
            21731 48573
    expect: {fault: TileLegality}
- rule: The values of a FP64 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV FP64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: S64 for FP64
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
  - name: U64 for FP64
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
- rule: The values of a FP32 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV FP32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: TF32 for FP32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for FP32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for FP32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for FP32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a TF32 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV TF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: HF32 for TF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for TF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for TF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a HF32 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV HF32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for HF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for HF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: S32 for HF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
  - name: U32 for HF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a FP16 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV FP16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: BF16 for FP16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: S16 for FP16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
  - name: U16 for FP16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a BF16 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV BF16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for BF16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: S16 for BF16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
  - name: U16 for BF16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a HiF8 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV HiF8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E4M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E4M3 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E4M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E4M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E5M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E4M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E4M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E4M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E5M2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E5M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E5M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E3M2 for E5M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E5M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E5M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E3M2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E3M2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E3M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E3M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E2M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E3M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E3M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E3M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M3 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E2M3
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E2M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E2M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E8M0 for E2M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E2M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E2M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M1X2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E2M1X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E1M2X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a E1M2X2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E1M2X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: HiF4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a E8M0 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV E8M0
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E8M0
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: S8 for E8M0
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for E8M0
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a HiF4X2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV HiF4X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: S4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
  - name: U4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a S64 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV S64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for S64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
  - name: U64 for S64
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
- rule: The values of a S32 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV S32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for S32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for S32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for S32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: U32 for S32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
- rule: The values of a S16 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV S16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for S16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: BF16 for S16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: U16 for S16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
- rule: The values of a S8 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV S8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for S8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for S8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for S8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for S8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for S8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for S8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: U8 for S8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
- rule: The values of a S4X2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV S4X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: U4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
- rule: The values of a U64 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV U64
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for U64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
  - name: S64 for U64
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
- rule: The values of a U32 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV U32
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for U32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
  - name: TF32 for U32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
  - name: HF32 for U32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
  - name: S32 for U32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
- rule: The values of a U16 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV U16
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for U16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
  - name: BF16 for U16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
  - name: S16 for U16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
- rule: The values of a U8 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV U8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for U8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for U8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for U8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for U8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for U8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for U8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for U8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
- rule: The values of a U4X2 bundle have that very type
  breaks: destination-keeps-type
  run: |
    BSTART.TMOV U4X2
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
  - name: E1M2X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
  - name: HiF4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
  - name: S4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: A destination takes its capacity once in each PE of its mask, beside the tiles that are there
  tags: [tile-capacity]
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 1024}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8332 48647
            21731 48573
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
