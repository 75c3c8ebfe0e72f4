id: PTO-AVS-TILE-TGEMV-ACC-STATIC-001
summary: "TGEMV_ACC: selector, bindings, attributes"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [55]}
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [8 59]}
        N#2: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0100, rows: [57 27]}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, M#1, mask=0100
      B.IOT N#2, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [3143 1544]}
  - name: the result in hand U
    given:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [8 59]}
        M#2: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [55]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [57 27]}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, M#2, mask=0001
      B.IOT N#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [3143 1544]}
  - name: the result in hand M
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [8 59]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [55]}
        N#2: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0010, rows: [57 27]}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=0010
      B.IOT N#2, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [3143 1544]}
  - name: the result in hand N
    given:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [8 59]}
        M#2: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [55]}
        M#3: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1000, rows: [57 27]}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, M#2, mask=1000
      B.IOT M#3, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [3143 1544]}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [8 59]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [57 27]}
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR
      B.IOT mask=1111, ->T<128B>
      B.IOT U#1, mask=1111
      B.IOT M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [3143 1544]}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in HiF8
    breaks: source-count
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3.5 -3]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-1.5 2.5]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 -1.25 2.5
            2 3.5 1.5
    run: |
      BSTART.TGEMV.ACC HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source too few, in BF16
    breaks: source-count
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 0.75 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 2]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.5 3.5 1.25
            0.5 0.75 -2
    run: |
      BSTART.TGEMV.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too many, in E2M1X2
    breaks: destination-count
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.75 3 0.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [3 -2]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 2 4
            2 3 -0.5
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [4 49 40]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [11 34]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            33 54 17
            59 30 57
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last, in HF32
    breaks: final-iot-last
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3 1.75 -0.75]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 2]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3.5 -0.75 -1.5
            3 2.5 -0.5
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks, in E4M3
    breaks: iot-masks-agree
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.75 -1.25 0.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25 2.5]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -0.5 -3
            -1.25 -1.75 -0.75
    run: |
      BSTART.TGEMV.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in U4X2
    breaks: no-spare-gpr
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [4 47 30]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 8]}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            12 10 11
            5 3 7
    run: |
      BSTART.TGEMV.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -0.5 -0.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 1.75]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.75 0.75 -3
            -2 3.5 1.25
    run: |
      BSTART.TGEMV.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR ->a7
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [50 41 57]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [23 41]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            41 27 57
            3 7 51
    run: |
      BSTART.TGEMV.ACC S16
      B.DATR DN2ND, S16, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: B.DATR with a padding, in U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [54 59 14]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [26 42]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            15 12 37
            26 34 57
    run: |
      BSTART.TGEMV.ACC U16
      B.DATR U16, Min
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: B.DATR with a comparison, in S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [22 26 55]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 6]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 3 6
            5 4 4
    run: |
      BSTART.TGEMV.ACC S4X2
      B.DATR S4X2, Zero, GE
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -0.5 3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -3]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 0.5 3
            -1.75 2.5 2
    run: |
      BSTART.TGEMV.ACC E4M3
      B.DATR E4M3, Zero, canonicalize
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
