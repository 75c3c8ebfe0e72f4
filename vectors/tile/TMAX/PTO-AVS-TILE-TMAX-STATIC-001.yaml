id: PTO-AVS-TILE-TMAX-STATIC-001
summary: "TMAX: selector, bindings, attributes"
instruction: TMAX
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
            -9 45 50
            23 -3 14
        U#1:
          dtype: S16
          rows: |
            -9 19 47
            27 -40 -33
    run: |
      BSTART.VEC TMAX, S16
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
            -9 45 50
            27 -3 14
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -9 45 50
            23 -3 14
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -9 19 47
            27 -40 -33
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -9 45 50
            27 -3 14
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in E4M3
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 -1.5 -2
            3 -3.5 -1.75
        U#1:
          dtype: E4M3
          rows: |
            -3.5 3 2
            2.5 0.5 1.75
    run: |
      BSTART.VEC TMAX, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in HF32
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 1.75 -2
            3.5 2.5 -3
        U#1:
          dtype: HF32
          rows: |
            -1.5 -3.5 -3
            -0.75 -1.25 2.5
    run: |
      BSTART.VEC TMAX, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            59 34 29
            57 42 14
        U#1:
          dtype: U8
          rows: |
            18 15 4
            51 38 11
    run: |
      BSTART.VEC TMAX, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U16
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            9 56 16
            39 14 21
        U#1:
          dtype: U16
          rows: |
            33 53 35
            45 9 10
    run: |
      BSTART.VEC TMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in S8
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -56 34 41
            40 30 -13
        U#1:
          dtype: S8
          rows: |
            -18 -33 -23
            49 24 -59
    run: |
      BSTART.VEC TMAX, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0.5 -3 2.5
            -1.75 -1.5 2
        U#1:
          dtype: FP64
          rows: |
            2.5 2 3
            -1.75 3.5 -0.75
    run: |
      BSTART.VEC TMAX, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            14 26 57
            53 38 21
        U#1:
          dtype: U64
          rows: |
            57 58 12
            22 37 5
    run: |
      BSTART.VEC TMAX, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.75 3 -0.5
            -1.75 1.25 -3.5
        U#1:
          dtype: FP32
          rows: |
            1.25 -2.5 0.5
            2 -3.5 -3
    run: |
      BSTART.VEC TMAX, FP32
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
  - name: B.DATR with a layout, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3 -0.5 2
            -2.5 -1.5 -3.5
        U#1:
          dtype: TF32
          rows: |
            3.5 -1.5 -3
            -0.5 -0.75 2
    run: |
      BSTART.VEC TMAX, TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a type, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2.5 -3 0.75
            2 3.5 0.5
        U#1:
          dtype: E4M3
          rows: |
            -2.5 0.75 0.5
            -3.5 1.75 -2
    run: |
      BSTART.VEC TMAX, E4M3
      B.DATR E4M3, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            18 -2 -6
            -53 -42 -29
        U#1:
          dtype: S8
          rows: |
            9 17 -34
            -6 -50 -44
    run: |
      BSTART.VEC TMAX, S8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            7 37 59
            35 27 44
        U#1:
          dtype: U64
          rows: |
            30 42 31
            45 11 3
    run: |
      BSTART.VEC TMAX, U64
      B.DATR Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 -1.25 -1.75
            -0.5 0.75 -2.5
        U#1:
          dtype: FP32
          rows: |
            -0.5 -1.5 1.25
            -2 3.5 1.75
    run: |
      BSTART.VEC TMAX, FP32
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            29 31 13
            27 39 14
        U#1:
          dtype: U32
          rows: |
            53 15 6
            3 59 45
    run: |
      BSTART.VEC TMAX, U32
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
