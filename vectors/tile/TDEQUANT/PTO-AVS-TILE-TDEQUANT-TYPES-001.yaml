id: PTO-AVS-TILE-TDEQUANT-TYPES-001
summary: "TDEQUANT: its types and sources"
instruction: TDEQUANT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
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
          dtype: S8
          rows: |
            18 -36 -42
            32 53 33
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -8 -224 -248
            48 132 52
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            52 46 19
            50 23 56
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            128 104 -4
            120 12 144
- rule: No other pair does
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          34 45 -48
          -5 10 -31
  expect: {fault: TileLegality}
  cases:
  - name: S16 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [30 5]}
    run: |
      BSTART.SFU TDEQUANT, S16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [51 59]}
    run: |
      BSTART.SFU TDEQUANT, U16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [8 31]}
    run: |
      BSTART.SFU TDEQUANT, S32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [5 4]}
    run: |
      BSTART.SFU TDEQUANT, S4X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to FP32
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2.5 -0.75]}
    run: |
      BSTART.SFU TDEQUANT, FP32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to FP16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [24 -56]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to TF32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [42 -57]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR TF32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to FP64
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [48 -58]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to S8
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-5 -40]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 to S8
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.75 -2.5]}
    run: |
      BSTART.SFU TDEQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.DATR
    breaks: destination-type-named
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TDEQUANT, S8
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
      BSTART.SFU TDEQUANT, S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: first source of U8
    breaks: source-type
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: U8
          rows: |
            34 45 208
            251 10 225
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: S8
          layout: ColumnMajor
          rows: |
            34 45 -48
            -5 10 -31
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
          dtype: S8
          rows: |
            34 45 -48
            -5 10 _
    expect: {fault: TileLegality}
