id: PTO-AVS-BLOCK-TLOAD-CUBE-STRIDE-007
summary: A CUBE load tells a given stride from a zero one and from none
instruction: BSTART.TLOAD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The second GPR of B.IOR is the distance between rows, in bytes
  cases:
  - name: bytes, an odd stride
    given: {a0: 0x405, a1: 7, memory: {0x405: cd639a7bd3647015 54570d659bd5926c e27a}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [205 99 154, 21 84 87, 146 108 226], pad: 0}
  - name: FP16, rows that touch
    given: {a0: 0x472, a1: 6, memory: {0x472: 017c1b0d96e43b77 c57649ecada916c6 99cbc28b}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [snan 0x0d1b -1174, 29616 27728 -4388, 0xa9ad -6.086 -15.195], pad: 0}
  - name: FP32, rows far apart
    given: {a0: 0x40c, a1: 36, memory: {0x40c: 0100807f83afe4eb 6d0bc910b6e7383b 95960dbab442d974 08ff6b73eb604af9 8e37cfb054f2f04c 79408aab24678384 6faa9930}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [snan 0xebe4af83 0x10c90b6d, 0x4cf0f254 0xab8a4079 0x84836724], pad: 0}
  - name: a negative stride
    given: {a0: 0x428, a1: -10, memory: {0x414: 8116d5119717f997 39f9f5271efb02bf 58d65586e84a853f 7b32e5ac}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [19176 16261 12923, 10229 64286 48898, 5761 4565 6039], pad: 0}
  - name: other registers
    given: {sp: 12, x3: 0x400, memory: {0x400: 52fdc7de1782f368 ae6ab145b1f614ea 4571dae0}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR x3, sp
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [64850 57031 33303, 63153 59924 28997], pad: 0}
- rule: "A stride of zero is a value: every row has the same address"
  given: {a0: 0x46a, memory: {0x46a: ff2db3c615eb55c6}}
  expect:
    tiles:
      N#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [11775 50867 60181, 11775 50867 60181, 11775 50867 60181], pad: 0}
  cases:
  - name: the zero register
    given: {a1: 8}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a register that holds zero
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: Without B.IOR the base is zero, and the stride that of the valid columns
  given: {a0: 0x400, a1: 64}
  cases:
  - name: no B.IOR, U8
    given: {memory: {0x0: 70c66eb8f12fb781 0e80}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [112 198 110, 184 241 47, 183 129 14], pad: 0}
  - name: no B.IOR, FP32
    given: {memory: {0x0: 0100807ff45bc2df 1a4be5b8fb38e7f0 d199ec13b0345b5e 8704fc2b04f4a94e 556bf2cbcac709fd}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [snan 0xdfc25bf4 0xb8e54b1a, 0xf0e738fb 0x13ec99d1 0x5e5b34b0, 0x2bfc0487 0x4ea9f404 0xcbf26b55], pad: 0}
  - name: no B.IOR, U4X2
    given: {memory: {0x0: 2d93584f17b2ea}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [13 2 3, 8 5 15, 7 1 2], pad: 0}
- rule: Addresses have 64 bits
  tags: [memory-bound]
  cases:
  - name: a stride above 32 bits
    given: {a0: 0x41c, a1: 0x100000008, memory: {0x41c: cea59627eed3666d ebf8931370a249f5 13f22f92}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x100000424}
  - name: the highest base
    given: {a0: -4, a1: 12, memory: {0x47c: c1c6df075bcaee51}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
