id: PTO-AVS-TILE-TSUB-STATIC-001
summary: "TSUB: selector, bindings, attributes"
instruction: TSUB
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
            -35 -58 -20
            6 10 -59
        U#1:
          dtype: S16
          rows: |
            16 12 -11
            -21 6 -56
    run: |
      BSTART.VEC TSUB, S16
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
            -51 -70 -9
            27 4 -3
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -35 -58 -20
            6 10 -59
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            16 12 -11
            -21 6 -56
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -51 -70 -9
            27 4 -3
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x05
    run: BSTART.TEPL 0, 5, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in HF32
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 -2.5 2
            0.75 1.5 -3
        U#1:
          dtype: HF32
          rows: |
            1.75 1.25 3
            2.5 2 -1.5
    run: |
      BSTART.VEC TSUB, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in FP64
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0.5 -1.5 -3
            2 1.75 -3.5
        U#1:
          dtype: FP64
          rows: |
            2.5 -0.5 0.75
            -3.5 1.5 1.75
    run: |
      BSTART.VEC TSUB, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -46 -59 -57
            -12 -54 31
        U#1:
          dtype: S64
          rows: |
            -29 -32 -39
            56 48 50
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP16
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 -2.5 0.75
            -3.5 -2 -3
        U#1:
          dtype: FP16
          rows: |
            3.5 2 -1.25
            3 -0.5 -2.5
    run: |
      BSTART.VEC TSUB, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in E5M2
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.5 -1.25 -0.75
            -2 -3.5 0.5
        U#1:
          dtype: E5M2
          rows: |
            2.5 0.5 -1.25
            2 3 1.5
    run: |
      BSTART.VEC TSUB, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in E4M3
    breaks: no-shared-binding
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            3.5 -1.5 0.75
            3 -1.75 1.25
        U#1:
          dtype: E4M3
          rows: |
            -0.75 -1.5 -2
            2.5 -1.75 -1.25
    run: |
      BSTART.VEC TSUB, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in TF32
    breaks: no-spare-gpr
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2 -0.75 1.75
            3.5 1.5 -1.25
        U#1:
          dtype: TF32
          rows: |
            3.5 1.5 -1.25
            2 -2.5 -0.5
    run: |
      BSTART.VEC TSUB, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in BF16
    breaks: no-gpr-destination
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3 1.5 -3.5
            2.5 0.5 -1.25
        U#1:
          dtype: BF16
          rows: |
            -2.5 -1.25 -1.75
            3 0.5 -0.75
    run: |
      BSTART.VEC TSUB, BF16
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
  - name: B.DATR with a layout, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            36 45 39
            18 13 6
        U#1:
          dtype: U16
          rows: |
            25 31 8
            19 45 3
    run: |
      BSTART.VEC TSUB, U16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a type, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.75 -1.25 -2.5
            -3 2 -1.5
        U#1:
          dtype: BF16
          rows: |
            1.25 0.5 -2.5
            1.75 0.75 2
    run: |
      BSTART.VEC TSUB, BF16
      B.DATR BF16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -9 -14 5
            40 38 25
        U#1:
          dtype: S32
          rows: |
            -11 3 16
            -38 12 44
    run: |
      BSTART.VEC TSUB, S32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2.5 -1.5 -2
            -1.75 0.5 -0.75
        U#1:
          dtype: E5M2
          rows: |
            0.75 3 0.5
            -1.5 -2.5 3.5
    run: |
      BSTART.VEC TSUB, E5M2
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.5 -0.75 1.75
            -3 2 1.25
        U#1:
          dtype: HF32
          rows: |
            -2 2.5 1.75
            0.5 -3.5 1.5
    run: |
      BSTART.VEC TSUB, HF32
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.5 -2 0.75
            3 2.5 -1.25
        U#1:
          dtype: FP32
          rows: |
            1.75 0.75 -2
            -3.5 1.5 -3
    run: |
      BSTART.VEC TSUB, FP32
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
