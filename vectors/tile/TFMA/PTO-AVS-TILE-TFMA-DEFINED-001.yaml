id: PTO-AVS-TILE-TFMA-DEFINED-001
summary: "TFMA: unreadable sources"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: S16
      rows: |
        50 17 22
        -19 -48 -30
    M#1:
      dtype: S16
      rows: |
        -57 45 21
        47 -30 -15
    T#1:
      dtype: S16
      rows: |
        -5 -51 59
        9 26 14
run: |
  BSTART.VEC TFMA, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        U#1: none
  - name: third source unallocated
    given:
      tiles:
        M#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 -51 59
            9 26 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            50 17 22
            -19 -48 _
  - name: third source partly undefined
    given:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -57 45 21
            47 -30 _
