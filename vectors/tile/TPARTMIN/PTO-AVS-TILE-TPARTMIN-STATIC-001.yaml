id: PTO-AVS-TILE-TPARTMIN-STATIC-001
summary: "TPARTMIN: selector, bindings, attributes"
instruction: TPARTMIN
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
            -52 -55 -57
            -25 50 -51
        U#1:
          dtype: S16
          rows: |
            -52 -31 -9
            27 -48 -14
    run: |
      BSTART.SFU TPARTMIN, S16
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
            -52 -55 -57
            -25 -48 -51
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -52 -31 -9
            27 -48 -14
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -52 -55 -57
            -25 50 -51
    run: |
      BSTART.SFU TPARTMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, U#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -52 -55 -57
            -25 -48 -51
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x34
    run: BSTART.TEPL 1, 20, S16
  - name: selector 0x75
    run: BSTART.TEPL 3, 21, S16
  - name: selector 0x76
    run: BSTART.TEPL 3, 22, S16
  - name: selector 0x7c
    run: BSTART.TEPL 3, 28, S16
- rule: The bundle binds just the operation's operands, in its own way
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1.5 -1.75 3
          1.25 0.5 -2.5
      U#1:
        dtype: FP32
        rows: |
          -0.75 3 -1.5
          -0.5 1.25 2
  cases:
  - name: a source too many, in FP32
    breaks: source-count
    run: |
      BSTART.SFU TPARTMIN, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in FP16
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.75 3 -1.5
            -0.5 -3.5 -0.75
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.25]}
    run: |
      BSTART.SFU TPARTMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too many, in S32
    breaks: destination-count
    given:
      tiles:
        T#1: {dtype: S32, rows: [-21 -30 27]}
        U#1:
          dtype: S32
          rows: |
            -55 26 18
            22 3 -7
    run: |
      BSTART.SFU TPARTMIN, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in U16
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            19
            38
        U#1:
          dtype: U16
          rows: |
            3 42 22
            59 18 34
    run: |
      BSTART.SFU TPARTMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in BF16
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.25 0.75 1.5
            3 -1.75 -0.5
        U#1:
          dtype: BF16
          rows: |
            -0.5 -3.5 0.75
            3 1.25 2
    run: |
      BSTART.SFU TPARTMIN, BF16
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
          shape: [32, 4]
          rows: |
            42 -8
            -14 -4
        U#1:
          dtype: S8
          rows: |
            -11 -7 2
            -4 33 37
    run: |
      BSTART.SFU TPARTMIN, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in FP32
    breaks: no-ior
    run: |
      BSTART.SFU TPARTMIN, FP32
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
        T#1:
          dtype: S8
          rows: |
            -15 -34 -10
            -24 8 33
        U#1: {dtype: S8, shape: [32, 4], rows: [-45]}
    run: |
      BSTART.SFU TPARTMIN, S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a type, in FP32
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.5 0.75 -1.75
            3.5 2.5 2
        U#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0.5 1.5
            1.75 3
    run: |
      BSTART.SFU TPARTMIN, FP32
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a padding, in S32
    breaks: attributes-apply
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [47 -7]}
        U#1:
          dtype: S32
          rows: |
            34 15 -16
            21 2 47
    run: |
      BSTART.SFU TPARTMIN, S32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in BF16
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.75 -1.25 0.75
            3.5 1.5 -2
        U#1: {dtype: BF16, rows: [-2.5 -3.5 -3]}
    run: |
      BSTART.SFU TPARTMIN, BF16
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in U32
    breaks: attributes-apply
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            11 37
            32 27
        U#1:
          dtype: U32
          rows: |
            6 3 14
            2 33 34
    run: |
      BSTART.SFU TPARTMIN, U32
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in FP16
    breaks: attributes-apply
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2.5 2]}
        U#1:
          dtype: FP16
          rows: |
            0.75 1.25 2
            -0.5 -1.5 -3
    run: |
      BSTART.SFU TPARTMIN, FP16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in S16
    breaks: attributes-apply
    given:
      tiles:
        T#1: {dtype: S16, rows: [19 -26 -14]}
        U#1:
          dtype: S16
          rows: |
            -48 -28 11
            -56 58 -39
    run: |
      BSTART.SFU TPARTMIN, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with nothing, in U8
    breaks: no-datr
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 47 53
            28 23 37
        U#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            21
            30
    run: |
      BSTART.SFU TPARTMIN, U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
