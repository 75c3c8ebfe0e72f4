id: PTO-AVS-BLOCK-TSTORE-CUBE-ACCESS-003
summary: A CUBE store that faults writes nothing
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U16
  B.DATR N82ND, Zero
  B.DIM zero, 1, ->LB0
  B.DIM zero, 3, ->LB1
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: Every element is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: the first element misaligned
    given:
      a0: 0x402
      a1: 6
      memory: {0x402: fbd9a91c62b3f50c 207ec508}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0xf7f14743
            0xa41c4fa3
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: the middle element misaligned
    given:
      a0: 0x400
      a1: 6
      memory: {0x400: 59893e245056e24d af7952a6d4c964e1 b544fd92}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            0x3b871963
            0xb081bc61
            0x41de806a
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: the last element misaligned
    given:
      a0: 0x400
      a1: 5
      memory: {0x400: 0a521d5a1d13178f}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            28974
            39541
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: every element misaligned
    given:
      a0: 0x401
      a1: 8
      memory: {0x401: c0685aee7990e1d0 e99f971f6f10}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            62164 35404
            24541 4632
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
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
    given:
      a0: 0x1000
      a1: -4
      memory: {0xff8: 678b3312e25aa9fc}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            48669
            52532
            60745
    expect: {fault: DataPage, address: 0x1000}
  - name: the middle element past memory
    given:
      a0: 0x47e
      a1: 0x8000000000000000
      memory: {0x47e: a3a7234d}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            29024
            9454
            17764
    expect: {fault: DataPage, address: 0x800000000000047e}
  - name: the last element past memory
    given:
      a0: 0xff4
      a1: 8
      memory: {0xff4: c601a054f4fb03c5 d0ff4b15}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1628 44214 14492
            31446 54541 19157
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: Misalignment outranks the end of memory
  breaks: access-aligned
  cases:
  - name: misaligned across the end
    given:
      a0: 0xffe
      a1: 12
      tiles:
        T#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [0xbb6192e8]}
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: Only the valid region is checked
  tags: [memory-bound]
  cases:
  - name: the last element ends memory
    given:
      a0: 0xff2
      a1: 8
      memory: {0xff2: 030ff39d798433f5 8fe2ccd87271}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            58239 26306 55994
            25387 62333 57691
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0xff2: 7fe3c266bada33f5 2b637df35be1}}
