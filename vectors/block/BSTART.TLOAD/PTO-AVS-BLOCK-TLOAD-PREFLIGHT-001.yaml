id: PTO-AVS-BLOCK-TLOAD-PREFLIGHT-001
summary: A TLOAD that faults allocates nothing
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U16
  B.DIM zero, 1, ->LB0
  B.DIM zero, 3, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: Every element is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: the first element misaligned
    given: {a0: 0x402, a1: 6, memory: {0x402: dd564c1281c73285 c52528d3}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: the middle element misaligned
    given: {a0: 0x400, a1: 6, memory: {0x400: 166f10982b75600d c95ab3d30a8d1a0b 1f3a699b}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: the last element misaligned
    given: {a0: 0x400, a1: 5, memory: {0x400: 392695d97aaf7b3a}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: every element misaligned
    given: {a0: 0x401, a1: 8, memory: {0x401: bde13c7091b0f8b7 93abcbccd75a}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every element is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first element past memory
    given: {a0: 0x1000, a1: -4, memory: {0xff8: 23c5e59d4e98c809}}
    expect: {fault: DataPage, address: 0x1000}
  - name: the middle element past memory
    given: {a0: 0x446, a1: 0x8000000000000000, memory: {0x446: 8cd1f8fc}}
    expect: {fault: DataPage, address: 0x8000000000000446}
  - name: the last element past memory
    given: {a0: 0xff4, a1: 8, memory: {0xff4: 6b8701374139b41e 53162bfa}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: Misalignment outranks the end of memory
  breaks: access-aligned
  cases:
  - name: misaligned across the end
    given: {a0: 0xffe, a1: 12}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: Only the valid region is checked
  tags: [memory-bound]
  cases:
  - name: the last element ends memory
    given: {a0: 0xff2, a1: 8, memory: {0xff2: 6906fd904e8f8dbc d79f638af3ed}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            1641 37117 36686
            40919 35427 60915
- rule: The destination is checked before memory
  breaks: destination-whole-rows
  cases:
  - name: a bad shape and a bad address
    given: {a0: 0x401, a1: 12, memory: {0x401: 0100807f5d373f9a}}
    run: |
      BSTART.TLOAD FP32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 3, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileAllocation}
