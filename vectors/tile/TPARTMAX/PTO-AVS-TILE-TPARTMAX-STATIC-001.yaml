id: PTO-AVS-TILE-TPARTMAX-STATIC-001
summary: "TPARTMAX: selector, bindings, attributes"
instruction: TPARTMAX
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
            -22 17 -2
            -9 37 42
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -14 -29
            -32 42
    run: |
      BSTART.SFU TPARTMAX, S16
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
            -14 17 -2
            -9 42 42
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            -14 -29
            -32 42
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -22 17 -2
            -9 37 42
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, M#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -14 17 -2
            -9 42 42
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x33
    run: BSTART.TEPL 1, 19, S16
  - name: selector 0x77
    run: BSTART.TEPL 3, 23, S16
  - name: selector 0x7b
    run: BSTART.TEPL 3, 27, S16
- rule: The bundle binds just the operation's operands, in its own way
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          1.5 0.75 -0.5
          2 1.25 -3
      U#1: {dtype: BF16, shape: [16, 4], rows: [-0.75 -0.5]}
  cases:
  - name: a source too many, in BF16
    breaks: source-count
    run: |
      BSTART.SFU TPARTMAX, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in FP32
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3 3.5 -0.75
            -1.5 1.75 2.5
        U#1: {dtype: FP32, shape: [8, 4], rows: [-0.75]}
    run: |
      BSTART.SFU TPARTMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too many, in U8
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            34 51 55
            4 58 50
        U#1: {dtype: U8, shape: [32, 4], rows: [52]}
    run: |
      BSTART.SFU TPARTMAX, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in S32
    breaks: destination-count
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [18 -24]}
        U#1:
          dtype: S32
          rows: |
            17 -12 58
            -53 3 18
    run: |
      BSTART.SFU TPARTMAX, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in U32
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            24 13
            10 38
        U#1:
          dtype: U32
          rows: |
            52 34 3
            32 58 45
    run: |
      BSTART.SFU TPARTMAX, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -33 18 -45
            -55 39 -37
        U#1: {dtype: S8, shape: [32, 4], rows: [-6]}
    run: |
      BSTART.SFU TPARTMAX, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in BF16
    breaks: no-ior
    run: |
      BSTART.SFU TPARTMAX, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in S8
    breaks: attributes-apply
    given:
      tiles:
        T#1: {dtype: S8, rows: [49 44 -26]}
        U#1:
          dtype: S8
          rows: |
            -34 28 26
            54 37 14
    run: |
      BSTART.SFU TPARTMAX, S8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a type, in U16
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            16 47 13
            35 8 59
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            38
            36
    run: |
      BSTART.SFU TPARTMAX, U16
      B.DATR U16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a padding, in BF16
    breaks: attributes-apply
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [3]}
        U#1:
          dtype: BF16
          rows: |
            -2 -1.5 -1.25
            2.5 -3 1.75
    run: |
      BSTART.SFU TPARTMAX, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in U8
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            55 42 43
            10 2 57
        U#1: {dtype: U8, shape: [32, 4], rows: [35 58]}
    run: |
      BSTART.SFU TPARTMAX, U8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in FP16
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2 -3 2.5
            -1.75 1.25 -0.75
        U#1: {dtype: FP16, shape: [16, 4], rows: [2]}
    run: |
      BSTART.SFU TPARTMAX, FP16
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in FP32
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.5 1.75 1.5
            0.75 3 -0.5
        U#1: {dtype: FP32, shape: [8, 4], rows: [-2.5]}
    run: |
      BSTART.SFU TPARTMAX, FP32
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in S32
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            52 -35 59
            -24 30 -44
        U#1: {dtype: S32, shape: [8, 4], rows: [-48]}
    run: |
      BSTART.SFU TPARTMAX, S32
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with nothing, in S16
    breaks: no-datr
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -48 -51 21
            24 25 -42
        U#1: {dtype: S16, rows: [-34 45 51]}
    run: |
      BSTART.SFU TPARTMAX, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
