id: PTO-AVS-TILE-TCONCAT-STATIC-001
summary: "TCONCAT: selector, bindings, attributes"
instruction: TCONCAT
origin: avs fill, with the model's results
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            22
            -24
        U#1:
          dtype: S16
          rows: |
            -7 -16
            50 -9
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            22 -7 -16
            -24 50 -9
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            22
            -24
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -7 -16
            50 -9
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            22 -7 -16
            -24 50 -9
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x61
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in E2M3
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.75 -1.5
            3 -2.5
        U#1:
          dtype: E2M3
          rows: |
            2
            1.25
    run: |
      BSTART.SFU TCONCAT, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in E2M1X2
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -2 1.5
            -3 1
        U#1:
          dtype: E2M1X2
          rows: |
            -0.5
            -1
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too many, in S4X2
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -3 -2
            3 5
        U#1:
          dtype: S4X2
          rows: |
            -4
            -4
    run: |
      BSTART.SFU TCONCAT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in S16
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            44
            -37
        U#1:
          dtype: S16
          rows: |
            -14 57
            16 -52
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in HF32
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3.5
            0.75
        U#1:
          dtype: HF32
          rows: |
            0.5 1.25
            2 3
    run: |
      BSTART.SFU TCONCAT, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5
            0.75
        U#1:
          dtype: TF32
          rows: |
            -3 -1.25
            2 -3.5
    run: |
      BSTART.SFU TCONCAT, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E3M2
    breaks: no-spare-gpr
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            3.5 0.5
            2.5 1.5
        U#1:
          dtype: E3M2
          rows: |
            -1.25
            3
    run: |
      BSTART.SFU TCONCAT, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2.5
            3
        U#1:
          dtype: FP16
          rows: |
            -1.75 0.5
            -3.5 -0.75
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -2
            -0.75
        U#1:
          dtype: HiF8
          rows: |
            -2.5 1.5
            1.25 -3.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      B.DATR HiF8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 0.75
            1.25 -2
        U#1:
          dtype: BF16
          rows: |
            1.5
            3.5
    run: |
      BSTART.SFU TCONCAT, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            27
            12
        U#1:
          dtype: U64
          rows: |
            15 32
            53 7
    run: |
      BSTART.SFU TCONCAT, U64
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            15
            24
        U#1:
          dtype: U8
          rows: |
            12 46
            29 57
    run: |
      BSTART.SFU TCONCAT, U8
      B.DATR Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            10
            2
        U#1:
          dtype: U16
          rows: |
            13 21
            18 15
    run: |
      BSTART.SFU TCONCAT, U16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            6
            3
        U#1:
          dtype: U4X2
          rows: |
            13 9
            4 11
    run: |
      BSTART.SFU TCONCAT, U4X2
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
