id: PTO-AVS-TILE-TCVT-FLAGS-001
summary: "TCVT: the numeric flags"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, shape: [32, 2], rows: [1 65520]}
run: |
  BSTART.VEC TCVT, FP32
  B.DATR FP16, Null
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The flags are those of all the valid elements together
  tags: [numeric-profile]
  cases:
  - name: exact
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1 0x33800000 inf 0x7fc00001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1 6e-8 inf nan]}
  - name: inexact
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [1 0x3f800001]}
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 1]}
  - name: overflow
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 inf]}
  - name: underflow
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [1 0x387fe000]}
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 0x0400]}
  - name: tiny only before rounding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [1 0x387ff000]}
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 0x0400]}
  - name: a signalling NaN
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [1 snan]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [1 nan]}
  - name: inexact as an integer
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [1 1.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [1 1]}
  - name: invalid as an integer
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [1 200.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S8, rows: [1 -128]}
  - name: from several elements
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          rows: |
            snan 1
            0x7f7fffff 1e-45
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            nan 1
            inf 0
- rule: No flag is cleared, and none comes from outside the valid region
  tags: [numeric-profile]
  cases:
  - name: exact, from 11111
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1 0x33800000 inf 0x7fc00001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1 6e-8 inf nan]}
  - name: overflow, from 00111
    given: {flags: invalid divide-by-zero overflow}
    expect:
      flags: invalid divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 inf]}
  - name: signalling NaNs in the padding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1 0x33800000 inf 0x7fc00001], pad: snan}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1 6e-8 inf nan]}
- rule: A rejection raises no flag
  breaks: canonicalize-clear
  cases:
  - name: rejected
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, canonicalize
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
