id: PTO-AVS-TILE-TSORT-GROUPS-001
summary: "TSORT: groups within rows"
instruction: TSORT
origin: avs fill, with the model's results
rule: Each group of each row is sorted alone, and an index counts from its group's start
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        5 13 19 30 20 31 25
        26 5 25 9 23 7 5
cases:
- name: groups of 1
  given: {a0: 1}
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 1, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          5 13 19 30 20 31 25
          26 5 25 9 23 7 5
      M#1:
        dtype: U32
        rows: |
          0*7
          0*7
- name: groups of 2
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 2, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          5 13 19 30 20 31 25
          5 26 9 25 7 23 5
      M#1:
        dtype: U32
        rows: |
          0 1 0 1 0 1 0
          1 0 1 0 1 0 0
- name: groups of 3
  given: {a0: 1}
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 3, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          19 13 5 31 30 20 25
          26 25 5 23 9 7 5
      M#1:
        dtype: U32
        rows: |
          2 1 0 2 0 1 0
          0 2 1 1 0 2 0
- name: groups of 4
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 4, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          5 13 19 30 20 25 31
          5 9 25 26 5 7 23
      M#1:
        dtype: U32
        rows: |
          0 1 2 3 0 2 1
          1 3 2 0 2 1 0
- name: groups of 8
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 8, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          5 13 19 20 25 30 31
          5 5 7 9 23 25 26
      M#1:
        dtype: U32
        rows: |
          0 1 2 4 6 3 5
          1 6 5 3 4 2 0
