id: PTO-AVS-BLOCK-MGATHER-FAULT-001
summary: An MGATHER with one bad lane has no effect
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER U32
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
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
      memory: {0x400: a7faa24343babcfa 25ddbbcf442dc303 0000d622048e7433 41e6}
      tiles:
        T#1: {dtype: U32, rows: [18 0 8]}
  - name: the middle lane misaligned
    given:
      memory: {0x400: c5fc4d9da6a75102 47744dbbf2fc8218 00002b2a751968ce 73db}
      tiles:
        T#1: {dtype: U32, rows: [0 18 8]}
  - name: the last lane misaligned
    given:
      memory: {0x400: 63c9f2c47941fdc8 d40466f11ba4e906 00006f31448547ac 2774}
      tiles:
        T#1: {dtype: U32, rows: [0 8 18]}
- rule: Every lane is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400}
  expect: {fault: DataPage, address: 0x1000}
  cases:
  - name: the first lane past memory
    given:
      memory: {0x400: c19fc0da80471cd9 ffdae3a98eab0278}
      tiles:
        T#1: {dtype: U32, rows: [3072 0 8]}
  - name: the middle lane past memory
    given:
      memory: {0x400: 80dec32cf3a7805d e4030d047e9bf6bb}
      tiles:
        T#1: {dtype: U32, rows: [0 3072 8]}
  - name: the last lane past memory
    given:
      memory: {0x400: 06105a5abc15df4e 53e598618faea10b}
      tiles:
        T#1: {dtype: U32, rows: [0 8 3072]}
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  cases:
  - name: two lanes misaligned
    given:
      memory: {0x400: 759431c2001988d4 68b7c0206a}
      tiles:
        T#1: {dtype: U32, rows: [0 5 9]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given:
      memory: {0x400: f9aef0a0e4d32970}
      tiles:
        T#1: {dtype: U32, rows: [0 3070]}
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: It is the sum that must be aligned
  cases:
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x404: bfed29c333b8d65a ca326729}
      tiles:
        T#1: {dtype: U32, rows: [7 3]}
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x5ad6b833 0xc329edbf], pad: 0}
