id: PTO-AVS-BLOCK-TLOAD-CUBE-STRIDE-007
summary: A CUBE load tells a given stride from a zero one and from none
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U16
  B.DATR ND2M16, Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 3, ->LB1
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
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
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            205 99 154
            21 84 87
            146 108 226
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
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x0d1b -1174
            29616 27728 -4388
            0xa9ad -6.086 -15.195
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
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0xebe4af83 0x10c90b6d
            0x4cf0f254 0xab8a4079 0x84836724
  - name: a negative stride
    given: {a0: 0x428, a1: -10, memory: {0x414: 8116d5119717f997 39f9f5271efb02bf 58d65586e84a853f 7b32e5ac}}
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            19176 16261 12923
            10229 64286 48898
            5761 4565 6039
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
        N#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            64850 57031 33303
            63153 59924 28997
- rule: "A stride of zero is a value: every row has the same address"
  given: {a0: 0x46a, memory: {0x46a: ff2db3c615eb55c6}}
  expect:
    tiles:
      N#1:
        dtype: U16
        shape: [16, 4]
        layout: CUBE_M16
        pad: 0
        rows: |
          11775 50867 60181
          11775 50867 60181
          11775 50867 60181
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
- rule: Without B.IOR the base is zero, and the stride that of the valid columns
  given: {a0: 0x400, a1: 64}
  cases:
  - name: no B.IOR, U8
    given: {memory: {0x0: 955510adc0e9f0b9 5db44219e0d9c9df}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            149 85 16
            173 192 233
            240 185 93
            180 66 25
            224 217 201
  - name: no B.IOR, FP32
    given: {memory: {0x0: 0100807fcdd92601 aa1b2fb08220be7c cdbc261abb4b2127 912d4b8d40d15e08 e3bb275dcd223115 b56eb71d33ec42df 4c704c61a3721c60 3d9473379b7fbd1f}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x0126d9cd 0xb02f1baa
            0x7cbe2082 0x1a26bccd 0x27214bbb
            0x8d4b2d91 0x085ed140 0x5d27bbe3
            0x153122cd 0x1db76eb5 0xdf42ec33
            0x614c704c 0x601c72a3 0x3773943d
  - name: no B.IOR, U4X2
    given: {memory: {0x0: 2b68fc957d431af6 d28c73}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          pad: 0
          rows: |
            11 2 8
            12 15 5
            13 7 3
            10 1 6
            2 13 12
- rule: Addresses have 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a stride above 32 bits
    given: {a0: 0x4ec, a1: 0x100000008, memory: {0x4ec: 80ffb929ac0fdbb7 9625cd40bbdc01fc 7f1edc96}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000004f4}
  - name: the highest base
    given: {a0: -4, a1: 12, memory: {0x404: 14554fdba79f8dad}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
