id: PTO-AVS-TILE-TPARTADD-BUNDLE-001
summary: "TPARTADD: covering"
instruction: TPARTADD
origin: avs fill, with the model's results
rule: The dimensions give the result's shape; one source covers it, and neither exceeds it
run: |
  BSTART.SFU TPARTADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: three physical shapes
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          -27 30 -4
          -18 -55 -58
      U#1: {dtype: S16, rows: [53 -9]}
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
          26 21 -4
          -18 -55 -58
- name: an uncovered corner
  breaks: partial-source-covers
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        pad: 7
        rows: |
          -2 47
          -33 32
      U#1: {dtype: S16, rows: [45 -54 -20], pad: 7}
  expect: {fault: TileLegality}
- name: a taller left
  breaks: partial-rows-fit
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        pad: 7
        rows: |
          -24
          -40
          -21
      U#1:
        dtype: S16
        pad: 7
        rows: |
          50 -16 47
          -25 10 20
  expect: {fault: TileLegality}
- name: a wider left
  breaks: partial-columns-fit
  given:
    tiles:
      T#1: {dtype: S16, rows: [-25 19 4 12], pad: 7}
      U#1:
        dtype: S16
        pad: 7
        rows: |
          37 33 57
          34 -18 52
  expect: {fault: TileLegality}
- name: a taller right
  breaks: partial-rows-fit
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          46 24 -23
          -52 20 -32
      U#1:
        dtype: S16
        shape: [16, 4]
        pad: 7
        rows: |
          20
          -23
          36
  expect: {fault: TileLegality}
- name: a wider right
  breaks: partial-columns-fit
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          40 -14 12
          -48 10 -46
      U#1: {dtype: S16, rows: [39 -53 43 -12], pad: 7}
  expect: {fault: TileLegality}
