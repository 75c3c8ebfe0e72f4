id: PTO-AVS-TILE-TPARTADD-BUNDLE-001
summary: "TPARTADD: the shape of its result"
instruction: TPARTADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        34 15 -37
        -50 -57 56
    U#1: {dtype: S16, shape: [16, 4], rows: [-13]}
run: |
  BSTART.SFU TPARTADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        U#1: {dtype: S16, rows: [-8 22]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [32, 8]
          rows: |
            26 37 -37
            -50 -57 56
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-56]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [57 31 -29 -45]}
        U#1: {dtype: S16, shape: [16, 4], rows: [51 46]}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [108 77 -29 -45]}
- rule: One source covers the result, and neither exceeds it
  given:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], rows: [-8 22]}
  expect: {fault: TileLegality}
  cases:
  - name: an uncovered corner
    breaks: partial-source-covers
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -46 -8
            -35 -36
        U#1: {dtype: S16, rows: [5 -20 -35]}
  - name: an uncovered row
    breaks: partial-source-covers
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller left
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            28
            -3
            14
        U#1:
          dtype: S16
          rows: |
            49 53 59
            -18 9 -56
  - name: a taller right
    breaks: partial-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -34 5 -31
            -45 -49 19
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -41
            25
            -35
  - name: a wider left
    breaks: partial-columns-fit
    given:
      tiles:
        T#1: {dtype: S16, rows: [31 7 -19 -24]}
        U#1:
          dtype: S16
          rows: |
            -47 50 -31
            12 15 -35
  - name: a wider right
    breaks: partial-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            11 -52 8
            6 -30 -39
        U#1: {dtype: S16, rows: [36 -9 46 -22]}
  - name: too few physical columns
    breaks: columns-hold-region
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 22]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
