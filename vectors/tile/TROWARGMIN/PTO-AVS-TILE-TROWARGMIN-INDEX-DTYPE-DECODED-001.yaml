id: PTO-AVS-TILE-TROWARGMIN-INDEX-DTYPE-DECODED-001
summary: "TROWARGMIN: types, attributes"
instruction: TROWARGMIN
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 -0.5]}
    run: |
      BSTART.SFU TROWARGMIN, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3.5 1.5]}
    run: |
      BSTART.SFU TROWARGMIN, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-1.75 1.5]}
    run: |
      BSTART.SFU TROWARGMIN, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [26 19]}
    run: |
      BSTART.SFU TROWARGMIN, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [35 8]}
    run: |
      BSTART.SFU TROWARGMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [44 49]}
    run: |
      BSTART.SFU TROWARGMIN, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [18 21]}
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [18 10]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [29 50]}
    run: |
      BSTART.SFU TROWARGMIN, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            51 19 57
            41 34 2
    run: |
      BSTART.SFU TROWARGMIN, S32
      B.DATR S32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
