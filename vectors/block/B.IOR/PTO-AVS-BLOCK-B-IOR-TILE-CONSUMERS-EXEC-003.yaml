id: PTO-AVS-BLOCK-B-IOR-TILE-CONSUMERS-EXEC-003
summary: B.IOR drives tile operations end to end
instruction: B.IOR
origin: avs fill, with the model's results
rule: The GPRs of B.IOR reach operations of every engine that reads them
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 4, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<128B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: TCI
  given: {a0: 50, a1: 1}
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
      T#1: {dtype: U32, rows: [50 49 48]}
- name: TTRI
  given: {a0: 1}
  run: |
    BSTART.SFU TTRI, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          1 1 0 0
          1 1 1 0
          1*4
- name: TSUBS
  given:
    a0: 100
    tiles:
      T#1:
        dtype: S32
        rows: |
          47 -15 -13
          42 36 -39
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          -53 -115 -113
          -58 -64 -139
- name: TLOAD
  given: {a0: 0x400, a1: 10, memory: {0x400: ba5fee826d838433 3b8b72c713265f89}}
  run: |
    BSTART.TLOAD U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U16
        rows: |
          24506 33518 33645
          51058 9747 35167
- name: TSTORE
  given:
    a0: 0x400
    a1: 10
    tiles:
      T#1:
        dtype: U16
        rows: |
          49 15 21
          43 3 18
  run: |
    BSTART.TSTORE U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT T#1, mask=1111, <last>
    BSTOP
  expect: {memory: {0x400: 31000f0015000000 00002b00030012}}
- name: TSORT in direction 0
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 7 1 5]}
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [1 2 5 7]}
      M#1: {dtype: U32, rows: [2 0 3 1]}
- name: TSORT in direction 1
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [2 7 1 5]}
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [7 5 2 1]}
      M#1: {dtype: U32, rows: [1 3 0 2]}
