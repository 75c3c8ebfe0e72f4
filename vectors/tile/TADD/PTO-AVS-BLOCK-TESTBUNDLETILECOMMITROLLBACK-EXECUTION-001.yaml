id: PTO-AVS-BLOCK-TESTBUNDLETILECOMMITROLLBACK-EXECUTION-001
summary: "TADD: unreadable sources, operand shapes"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U32
      rows: |
        11 37 55
        35 44 10
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    given:
      tiles:
        U#1:
          dtype: S64
          rows: |
            -10 15 -48
            4 44 -47
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2.5 -3 1.75
            -1.5 -1.25 _
        U#1:
          dtype: E5M2
          rows: |
            -1.5 -3.5 -2.5
            0.5 0.75 -3
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            8.3e-44 3.8e-44 7e-44
            4e-44 2.4e-44 7.6e-44
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in HF32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 1.5 -2.5
            3 -0.5 2
        U#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            2 1.5
            -1.75 3.5
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            59 27 50
            29 17 54
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
