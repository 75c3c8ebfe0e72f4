id: PTO-AVS-TILE-TESTTILEELEMENTDEFINEDNESS-EXECUTION-001
summary: "TADD: unreadable sources, padding"
instruction: TADD
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3 1.75 -2.5
            1.25 2 _
        U#1:
          dtype: BF16
          rows: |
            2.5 0.75 -2
            -3.5 1.5 -1.75
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2.5 0.75 -3.5
            -1.25 0.5 -1.5
        U#1:
          dtype: TF32
          rows: |
            -2 -1.5 -1.75
            -0.75 -0.5 _
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Zero
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.5 -3.5 -3], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [-3.5 0.5 1.25], pad: 0}
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-3 -3 -1.75], pad: 0}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 1.25 -2.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [-3 -1.5 3.5], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-4.5 -0.25 1], pad: 0x7f7fe000}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2 -1.5 -1.25], pad: 57344}
        U#1: {dtype: E5M2, rows: [1.75 0.75 2], pad: 57344}
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [4 -0.75 0.75], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [16 24 44], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [6 55 56], pad: 0}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [22 79 100], pad: 0xffffffff}
