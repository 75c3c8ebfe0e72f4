id: PTO-AVS-TILE-TQUANT-TYPES-001
summary: "TQUANT: its types and sources"
instruction: TQUANT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR S8, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: S8 and U8 pair with FP32
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: S8
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 1.25 -0.75
            -0.5 3 -2.5
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            14 25 17
            18 32 10
  - name: U8
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.5 3.5 1.25
            0.75 -2.5 -1.5
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            22 34 25
            23 10 14
- rule: No other pair does
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -3 3.5 -1.75
          1.5 -0.5 0.75
  expect: {fault: TileLegality}
  cases:
  - name: FP32 to S16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.5 -3.5]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to U16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 1.25]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to S32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3.5 -0.5]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to S4X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3.5 0.5]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to FP32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.75 -0.75]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 to S8
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3.5 -0.5]}
    run: |
      BSTART.SFU TQUANT, FP16
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 to S8
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.75 2]}
    run: |
      BSTART.SFU TQUANT, TF32
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP64 to S8
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0.5 -3]}
    run: |
      BSTART.SFU TQUANT, FP64
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to S8
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-17 -9]}
    run: |
      BSTART.SFU TQUANT, S8
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [56 40]}
    run: |
      BSTART.SFU TQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.DATR
    breaks: destination-type-named
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TQUANT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: an inherited type
    breaks: destination-type-named
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: first source of TF32
    breaks: source-type
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3 3.5 -1.75
            1.5 -0.5 0.75
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: FP32
          layout: ColumnMajor
          rows: |
            -3 3.5 -1.75
            1.5 -0.5 0.75
    expect: {fault: TileLegality}
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given: {a0: 0x40800000, a1: 20}
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 3.5 -1.75
            1.5 -0.5 _
    expect: {fault: TileLegality}
