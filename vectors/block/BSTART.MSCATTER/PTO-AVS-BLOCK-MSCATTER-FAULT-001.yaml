id: PTO-AVS-BLOCK-MSCATTER-FAULT-001
summary: An MSCATTER with one bad lane has no effect
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
run: |
  BSTART.MSCATTER U32
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  expect: {fault: DataAlignment, address: 0x412}
  cases:
  - name: the first lane misaligned
    given:
      memory: {0x400: 8585be69fd9ec9bb f871da2e0410740c 0000232f19537969 62bb}
      tiles:
        T#1: {dtype: U32, rows: [18 0 8]}
        M#1: {dtype: U32, rows: [0xbd8db95c 0x99c01771 0x12aa2045]}
  - name: the middle lane misaligned
    given:
      memory: {0x400: 25819bf35a5e6daf f36afce54fad90f1 00002eeded7d86ef d4c5}
      tiles:
        T#1: {dtype: U32, rows: [0 18 8]}
        M#1: {dtype: U32, rows: [0x1dd92085 0x6ca61b96 0xe70bea22]}
  - name: the last lane misaligned
    given:
      memory: {0x400: 6aa79a49e7ea1f16 fd35624366a11a0f 000045ae4f55ff59 5dca}
      tiles:
        T#1: {dtype: U32, rows: [0 8 18]}
        M#1: {dtype: U32, rows: [0xfe27b734 0x73d83f85 0x9ed3524c]}
- rule: Every lane is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400}
  expect: {fault: DataPage, address: 0x1000}
  cases:
  - name: the first lane past memory
    given:
      memory: {0x400: 589ac6ecd2a46ac3 52c6fe5a002f1037}
      tiles:
        T#1: {dtype: U32, rows: [3072 0 8]}
        M#1: {dtype: U32, rows: [0x1b5832eb 0x0e930a29 0x934fede0]}
  - name: the middle lane past memory
    given:
      memory: {0x400: 3d4a1151ca354ddd 5163f364933c3f9d}
      tiles:
        T#1: {dtype: U32, rows: [0 3072 8]}
        M#1: {dtype: U32, rows: [0x0606cc50 0xd2099647 0x499b1e15]}
  - name: the last lane past memory
    given:
      memory: {0x400: c9b3b1510a7d3757 7ab78c294079f282}
      tiles:
        T#1: {dtype: U32, rows: [0 8 3072]}
        M#1: {dtype: U32, rows: [0xfd710f51 0xec24d0bd 0xc7e4bed7]}
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  cases:
  - name: two lanes misaligned
    given:
      memory: {0x400: 1cf4d00100fdb84d b1f60404ee}
      tiles:
        T#1: {dtype: U32, rows: [0 5 9]}
        M#1: {dtype: U16, rows: [54125 32892 11809]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given:
      memory: {0x400: 5f30182d3645593a}
      tiles:
        T#1: {dtype: U32, rows: [0 3070]}
        M#1: {dtype: U32, rows: [0xc1977d50 0x245ba839]}
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: It is the sum that must be aligned
  cases:
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x404: 0ef9aa3ec470f4e4 4c280a09}
      tiles:
        T#1: {dtype: U32, rows: [7 3]}
        M#1: {dtype: U32, rows: [0x0e45b981 0xe06a2e9d]}
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x404: 9d2e6ae081b9450e}}
