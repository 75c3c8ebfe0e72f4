id: PTO-AVS-TILE-TFMA-INVALID-001
summary: "TFMA: 0 times inf is invalid, even if a quiet NaN is added; numeric flags"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: TF32, rows: [1], pad: snan}
    M#1: {dtype: TF32, rows: [1], pad: snan}
run: |
  BSTART.VEC TFMA, TF32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: 0 times inf is invalid, even if a quiet NaN is added
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -inf]}
        U#1: {dtype: FP32, rows: [inf 0]}
        M#1: {dtype: FP32, rows: [0xffc00001 0x7fc00001]}
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan nan]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0 -inf]}
        U#1: {dtype: FP16, rows: [inf 0]}
        M#1: {dtype: FP16, rows: [0xfe01 0x7e01]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP16, rows: [nan nan]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  cases:
  - name: no flag from 3 0.5 -2
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [3], pad: snan}
        U#1: {dtype: TF32, rows: [0.5], pad: snan}
        M#1: {dtype: TF32, rows: [-2], pad: snan}
    expect:
      tiles:
        N#1: {dtype: TF32, rows: [-0.5]}
  - name: no flag from -nan 1 1
    given:
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [0xffc02000], pad: snan}
    expect:
      tiles:
        N#1: {dtype: TF32, rows: [nan]}
  - name: invalid from inf 1 -inf
    given:
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [inf], pad: snan}
        M#1: {dtype: TF32, rows: [-inf], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        N#1: {dtype: TF32, rows: [nan]}
  - name: invalid from 1 snan 1
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1], pad: snan}
        U#1: {dtype: TF32, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        N#1: {dtype: TF32, rows: [nan]}
  - name: inexact from 1+ulp eps-2ulp 1+ulp
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.001], pad: snan}
        U#1: {dtype: TF32, rows: [0x39ffc000], pad: snan}
        M#1: {dtype: TF32, rows: [1.001], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        N#1: {dtype: TF32, rows: [1.001]}
  - name: overflow and inexact from max 2 0
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x7f7fe000], pad: snan}
        U#1: {dtype: TF32, rows: [2], pad: snan}
        M#1: {dtype: TF32, rows: [0], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        N#1: {dtype: TF32, rows: [inf]}
  - name: underflow and inexact from -tiny 0.25 0
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [-1e-41], pad: snan}
        U#1: {dtype: TF32, rows: [0.25], pad: snan}
        M#1: {dtype: TF32, rows: [0], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        N#1: {dtype: TF32, rows: [-0]}
