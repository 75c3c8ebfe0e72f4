id: PTO-AVS-BLOCK-MGATHER-CAS-FAULT-001
summary: An MGATHER.CAS with one bad lane has no effect
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER.CAS U32
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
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
      memory: {0x400: 1765d4f27091c244 d8fc47d92cc08750 00008023cfa4f744 353a}
      tiles:
        T#1: {dtype: U32, rows: [18 0 8]}
        U#1: {dtype: U32, rows: [0xa4cf2380 0xf2d46516 0xd947fcd8]}
        M#1: {dtype: U32, rows: [0x6bcf37ac 0x5bc3b7c3 0x9866fb75]}
  - name: the middle lane misaligned
    given:
      memory: {0x400: a354dde26995abe0 984922e14cce8708 0000ae78ca4f9fbc a4e2}
      tiles:
        T#1: {dtype: U32, rows: [0 18 8]}
        U#1: {dtype: U32, rows: [0xe2dd54a3 0x4fca78af 0xe1224998]}
        M#1: {dtype: U32, rows: [0x1f1c5ba6 0x7d973383 0xe14dce1c]}
  - name: the last lane misaligned
    given:
      memory: {0x400: 4a8b74965971326d 2f1dc5460212f3be 00003a3c7c9bf710 f1c2}
      tiles:
        T#1: {dtype: U32, rows: [0 8 18]}
        U#1: {dtype: U32, rows: [0x96748b4a 0x46c51d2e 0x9b7c3c3a]}
        M#1: {dtype: U32, rows: [0x6aba0adf 0xb27eb75d 0x2a085a33]}
- rule: Every lane is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400}
  expect: {fault: DataPage, address: 0x1000}
  cases:
  - name: the first lane past memory
    given:
      memory: {0x400: 035c936f90d17d18 214615413ed40e49}
      tiles:
        T#1: {dtype: U32, rows: [3072 0 8]}
        U#1: {dtype: U32, rows: [0 0x6f935c02 0x41154621]}
        M#1: {dtype: U32, rows: [0xfedf8146 0x14d66849 0x04e93bf3]}
  - name: the middle lane past memory
    given:
      memory: {0x400: 3ae938c49715bab6 234458cc14ed9a20}
      tiles:
        T#1: {dtype: U32, rows: [0 3072 8]}
        U#1: {dtype: U32, rows: [0xc438e93a 1 0xcc584423]}
        M#1: {dtype: U32, rows: [0xaa91f684 0x8956a876 0x6b8e4ad5]}
  - name: the last lane past memory
    given:
      memory: {0x400: 9a1f9dca9852d799 63a71edc0bdeb8bc}
      tiles:
        T#1: {dtype: U32, rows: [0 8 3072]}
        U#1: {dtype: U32, rows: [0xca9d1f9a 0xdc1ea762 0]}
        M#1: {dtype: U32, rows: [0x7dc73d63 0x3320f1d6 0x32388834]}
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  cases:
  - name: two lanes misaligned
    given:
      memory: {0x400: 63c7a1aa00b84373 3d0d787573}
      tiles:
        T#1: {dtype: U32, rows: [0 5 9]}
        U#1: {dtype: U16, rows: [51043 17337 30733]}
        M#1: {dtype: U16, rows: [47262 13174 27771]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given:
      memory: {0x400: a32d0ce78958d408}
      tiles:
        T#1: {dtype: U32, rows: [0 3070]}
        U#1: {dtype: U32, rows: [0xe70c2da3 1]}
        M#1: {dtype: U32, rows: [0xd0a4a4c7 0x6774c494]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: It is the sum that must be aligned
  cases:
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x404: d78e15f585c460f6 3e5bb690}
      tiles:
        T#1: {dtype: U32, rows: [7 3]}
        U#1: {dtype: U32, rows: [0xf660c485 0xf5158ed6]}
        M#1: {dtype: U32, rows: [0x8a4c4f7e 0xbdb87cd3]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 7e4f4c8a}
      tiles:
        N#1: {dtype: U32, pe_mask: 1000, rows: [0xf660c485 0xf5158ed7], pad: 0}
