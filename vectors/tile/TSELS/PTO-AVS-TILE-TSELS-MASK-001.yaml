id: PTO-AVS-TILE-TSELS-MASK-001
summary: "TSELS: predicates and data kept apart; unreadable sources"
instruction: TSELS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TSELS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: A mask is a packed predicate, and data is not
  given: {a0: 56}
  run: |
    BSTART.VEC TSELS, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of the other kind
    breaks: mask-is-predicate
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            1 0 0
            1 1 0
        U#1:
          dtype: U8
          rows: |
            40 22 21
            25 51 9
  - name: second source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 0
            1 1 0
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 0 1
            1 1 1
- rule: A source is allocated
  breaks: source-allocated
  given: {a0: 15}
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -51 -20 45
            -8 -4 57
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 0 1
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  given: {a0: 15}
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 0 _
        U#1:
          dtype: S16
          rows: |
            -51 -20 45
            -8 -4 57
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 0 1
        U#1:
          dtype: S16
          rows: |
            -51 -20 45
            -8 -4 _
