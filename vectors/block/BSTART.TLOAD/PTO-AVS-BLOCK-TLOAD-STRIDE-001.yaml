id: PTO-AVS-BLOCK-TLOAD-STRIDE-001
summary: TLOAD tells a given stride from a zero one and from none
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 3, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: The second GPR of B.IOR is the distance between rows, in bytes
  cases:
  - name: bytes, an odd stride
    given: {a0: 0x403, a1: 7, memory: {0x403: 6580580fbdb1ebfb 4d59895a8334b89c b232}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          rows: |
            101 128 88
            251 77 89
            184 156 178
  - name: FP16, rows that touch
    given: {a0: 0x442, a1: 6, memory: {0x442: 017c5abfd9518a39 38f31707ef8e6890 106685e7}}
    run: |
      BSTART.TLOAD FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          rows: |
            snan -1.838 0x51d9
            0.6924 -14784 0x0717
            0x8eef 0x9068 1552
  - name: FP32, rows far apart
    given: {a0: 0x454, a1: 36, memory: {0x454: 0100807f80631631 801a7ba922a403e3 c76cddf4f611faf6 47d7c174c5a24d6c 41e8e24c17ee3e54 b218d58b01f43851 a8bc6abf}}
    run: |
      BSTART.TLOAD FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          rows: |
            snan 0x31166380 0xa97b1a80
            0x543eee17 0x8bd518b2 0x5138f401
  - name: a negative stride
    given: {a0: 0x428, a1: -10, memory: {0x414: 60ec011ef3b44a53 5f70b3b1bb97cd33 d7b84a499ac011a1 66e56212}}
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            49306 41233 58726
            45491 38843 13261
            60512 7681 46323
  - name: other registers
    given: {sp: 12, x3: 0x400, memory: {0x400: c00f7ebafea4a1db 04547efbde1623ee 28d2c45f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR x3, sp
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            4032 47742 42238
            5854 60963 53800
- rule: "A stride of zero is a value: every row has the same address"
  given: {a0: 0x43a, memory: {0x43a: 656274ba6e871670}}
  expect:
    tiles:
      N#1:
        dtype: U16
        rows: |
          25189 47732 34670
          25189 47732 34670
          25189 47732 34670
  cases:
  - name: the zero register
    given: {a1: 8}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a register that holds zero
- rule: Without B.IOR the base is zero, and the stride that of the physical columns
  given: {a0: 0x400, a1: 64}
  cases:
  - name: no B.IOR, U8
    given: {memory: {0x0: a9d753452813d8cf fff22075b4613c5b a2422b19}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          rows: |
            169 215 83
            40 19 216
            255 242 32
            180 97 60
            162 66 43
  - name: no B.IOR, FP32
    given: {memory: {0x0: 0100807f7a82bf79 8d1d8a62797c3b28 31e622db0b32e0d5 32cddb51c70998f0 63a7fc68fb2bca64 daa538bf28f88204 dde8ecaaa033bef1 12b4e7b3d7523122 6e1b4f661bf87bd4 0fc661dfc6f93f76}}
    run: |
      BSTART.TLOAD FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          rows: |
            snan 0x79bf827a 0x628a1d8d
            0xdb22e631 0xd5e0320b 0x51dbcd32
            0x68fca763 0x64ca2bfb 0xbf38a5da
            0xaaece8dd 0xf1be33a0 0xb3e7b412
            0x664f1b6e 0xd47bf81b 0xdf61c60f
  - name: no B.IOR, U4X2
    given: {memory: {0x0: e8dc325719b6ecf2 938147}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          rows: |
            8 14 12
            2 3 7
            9 1 6
            12 14 2
            3 9 1
- rule: Addresses have 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a stride above 32 bits
    given: {a0: 0x45c, a1: 0x100000008, memory: {0x45c: f56f4e6bf6eb1557 1bfe6023dc388a26 53f10cb6}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x100000464}
  - name: the highest base
    given: {a0: -4, a1: 12, memory: {0x41c: fbe993c7284c4330}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
