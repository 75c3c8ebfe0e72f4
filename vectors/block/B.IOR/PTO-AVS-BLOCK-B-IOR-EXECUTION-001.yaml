id: PTO-AVS-BLOCK-B-IOR-EXECUTION-001
summary: "B.IOR: values"
instruction: B.IOR
origin: avs fill, with the model's results
rule: RegSrc0 and RegSrc1 are the operation's first and second scalars
run: |
  BSTART.SFU TTRI, U32
  C.B.DIMI 4, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: a count from 5, direction 0
  given: {a0: 5}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [5 6 7]}
- name: a count from 5, direction 1
  given: {a0: 5, a1: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [5 4 3]}
- name: a count from -1, direction 0
  given: {a0: -1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [0xffffffff 0 1]}
- name: diagonal -1, side 0
  given: {a0: -1}
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0*4
          1 0 0 0
          1 1 0 0
- name: diagonal 1, side 1
  given: {a0: 1, a1: 1}
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 1 1 1
          0 0 1 1
          0 0 0 1
- name: diagonal -65535, side 1
  given: {a0: 0xffffffffffff0001, a1: 1}
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          1*4
          1*4
          1*4
- name: diagonal 65535, side 0
  given: {a0: 0xffff}
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          1*4
          1*4
          1*4
