id: PTO-AVS-TILE-TFILLPAD-SCALAR-001
summary: "TFILLPAD: what the scalar fills"
instruction: TFILLPAD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -20 43 -16
        -2 24 49
run: |
  BSTART.SFU TFILLPAD, U32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: Every physical element outside the source's valid region is the scalar's low bits
  cases:
  - name: over the source's own padding
    given:
      a0: 0xf041d
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 7
          rows: |
            -33 5 -23
            27 -56 -30
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pad: 1053
          rows: |
            -33 5 -23
            27 -56 -30
  - name: a larger result
    given:
      a0: 0x6d820f
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            35 -59 -14
            18 23 -15
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          pad: -32241
          rows: |
            35 -59 -14 -32241*6
            18 23 -15 -32241*6
            -32241*9
  - name: no B.IOR
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            -20 43 -16
            -2 24 49
  - name: 0x55555555
    given:
      a0: 0x55555555
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            49 2 34
            31 53 28
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [8, 8]
          pad: 0x55555555
          rows: |
            49 2 34
            31 53 28
  - name: 0xaaaaaaaa
    given:
      a0: 0xaaaaaaaa
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            53 36 40
            23 6 3
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [8, 8]
          pad: 0xaaaaaaaa
          rows: |
            53 36 40
            23 6 3
- rule: The result is no smaller than the source in any way
  given: {a0: 0xc3d74}
  expect: {fault: TileLegality}
  cases:
  - name: fewer valid rows
    breaks: padded-region-holds-source
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer valid columns
    breaks: padded-region-holds-source
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical rows
    breaks: padded-shape-holds-source
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical columns
    breaks: padded-shape-holds-source
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
