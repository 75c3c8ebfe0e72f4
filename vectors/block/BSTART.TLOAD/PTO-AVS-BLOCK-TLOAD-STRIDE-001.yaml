id: PTO-AVS-BLOCK-TLOAD-STRIDE-001
summary: TLOAD tells a given stride from a zero one and from none
instruction: BSTART.TLOAD
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
        N#1: {dtype: U8, shape: [32, 4], rows: [101 128 88, 251 77 89, 184 156 178]}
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
        N#1: {dtype: FP16, shape: [16, 4], rows: [snan -1.838 0x51d9, 0.6924 -14784 0x0717, 0x8eef 0x9068 1552]}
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
        N#1: {dtype: FP32, shape: [8, 4], rows: [snan 0x31166380 0xa97b1a80, 0x543eee17 0x8bd518b2 0x5138f401]}
  - name: a negative stride
    given: {a0: 0x428, a1: -10, memory: {0x414: 60ec011ef3b44a53 5f70b3b1bb97cd33 d7b84a499ac011a1 66e56212}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [49306 41233 58726, 45491 38843 13261, 60512 7681 46323]}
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
        N#1: {dtype: U16, shape: [16, 4], rows: [4032 47742 42238, 5854 60963 53800]}
- rule: "A stride of zero is a value: every row has the same address"
  given: {a0: 0x43a, memory: {0x43a: 656274ba6e871670}}
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], rows: [25189 47732 34670, 25189 47732 34670, 25189 47732 34670]}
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
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: Without B.IOR the base is zero, and the stride that of the physical columns
  given: {a0: 0x400, a1: 64}
  cases:
  - name: no B.IOR, U8
    given: {memory: {0x0: a3d1327d57a8fbd3 c06ea9d7}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [32, 4], rows: [163 209 50, 87 168 251, 192 110 169]}
  - name: no B.IOR, FP32
    given: {memory: {0x0: 0100807f786d83a2 28e6f442a8f3902b 7357c41942830830 73721bf1cee5ec95 903402bb5a785e9b 97ae46b6b3efb8cc}}
    run: |
      BSTART.TLOAD FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [8, 4], rows: [snan 0xa2836d78 0x42f4e628, 0x19c45773 0x30088342 0xf11b7273, 0xbb023490 0x9b5e785a 0xb646ae97]}
  - name: no B.IOR, U4X2
    given: {memory: {0x0: 51abe3f2c75d61}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U4X2, shape: [64, 4], rows: [1 5 11, 3 14 2, 7 12 13]}
- rule: Addresses have 64 bits
  tags: [memory-bound]
  cases:
  - name: a stride above 32 bits
    given: {a0: 0x49c, a1: 0x100000008, memory: {0x49c: 8b41534c200d7b05 7cc7809be82b0d15 da162264}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000004a4}
  - name: the highest base
    given: {a0: -4, a1: 12, memory: {0x44c: 64c3f8b19c6a6693}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
