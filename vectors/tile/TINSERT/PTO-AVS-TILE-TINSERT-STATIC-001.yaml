id: PTO-AVS-TILE-TINSERT-STATIC-001
summary: "TINSERT: selector, bindings, attributes"
instruction: TINSERT
origin: avs fill, with the model's results
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [version-specific]
  cases:
  - name: the usual registers
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            43 -23 12
            35 -39 -2
        U#1:
          dtype: S16
          rows: |
            -31
            24
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            43 -23 -31
            35 -39 24
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -31
            24
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            43 -23 12
            35 -39 -2
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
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
            43 -23 -31
            35 -39 24
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x61
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  tags: [version-specific]
  cases:
  - name: a source too many, in FP64
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3 0.5 -2.5
            1.5 0.75 2
        U#1:
          dtype: FP64
          rows: |
            -0.75
            -3.5
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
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
            3.5 -1.5 -3
            -1.25 -0.5 0.75
        U#1: {dtype: FP16, rows: [-2.5]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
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
            4 -2 6
            6 -2 3
        U#1: {dtype: S4X2, rows: [-3]}
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in HF32
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3.5 3 -0.5
            -1.25 1.5 -1.75
        U#1:
          dtype: HF32
          rows: |
            0.75
            2.5
    run: |
      BSTART.SFU TINSERT, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in E2M3
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            1.5 -1.25 -2
            2.5 0.5 1.75
        U#1: {dtype: E2M3, rows: [1.75]}
    run: |
      BSTART.SFU TINSERT, E2M3
      C.B.DIMI 0, ->LB0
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
            0.75 0.5 3
            -3.5 1.25 2.5
        U#1:
          dtype: TF32
          rows: |
            0.75
            -1.5
    run: |
      BSTART.SFU TINSERT, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E8M0
    breaks: no-spare-gpr
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 4
            1 0.5 4
        U#1:
          dtype: E8M0
          rows: |
            2
            2
    run: |
      BSTART.SFU TINSERT, E8M0
      C.B.DIMI 0, ->LB0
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
            3.5 -1.5 -0.5
            -3 -1.75 -1.25
        U#1: {dtype: BF16, rows: [-2]}
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: A B.DATR field that does not apply must keep its default
  tags: [version-specific]
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.5 -3 -1.75
            0.75 -2.5 0.5
        U#1:
          dtype: BF16
          rows: |
            3
            2
    run: |
      BSTART.SFU TINSERT, BF16
      B.DATR BF16, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a padding, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            0.75 -3.5 2.5
            0.5 -3 1.25
        U#1:
          dtype: HiF8
          rows: |
            -2.5
            3
    run: |
      BSTART.SFU TINSERT, HiF8
      B.DATR Null
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            28 42 19
            4 48 39
        U#1: {dtype: U32, rows: [12]}
    run: |
      BSTART.SFU TINSERT, U32
      B.DATR Zero, LE
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -1.25 1.75 1.75
            -0.75 -1.5 -1.75
        U#1:
          dtype: E1M2X2
          rows: |
            0.5
            -1.5
    run: |
      BSTART.SFU TINSERT, E1M2X2
      B.DATR Zero, RTP
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0.75 1.75 2
            -3 0.5 -3.5
        U#1: {dtype: E3M2, rows: [-0.75]}
    run: |
      BSTART.SFU TINSERT, E3M2
      B.DATR Zero, sat
      C.B.DIMI 0, ->LB0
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
            -1.75 -3 2
            -0.75 -1.25 -2.5
        U#1:
          dtype: FP32
          rows: |
            -3.5
            -1.5
    run: |
      BSTART.SFU TINSERT, FP32
      B.DATR Zero, canonicalize
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
