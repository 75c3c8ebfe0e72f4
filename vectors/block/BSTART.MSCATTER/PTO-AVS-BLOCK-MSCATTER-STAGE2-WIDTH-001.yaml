id: PTO-AVS-BLOCK-MSCATTER-STAGE2-WIDTH-001
summary: MSCATTER takes indices of every width
instruction: BSTART.MSCATTER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x342
      memory: {0x43a: b18f6e1e40b2da1e a646}
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [254 248 252]}
        M#1: {dtype: U16, shape: [16, 4], rows: [58540 55624 55668]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 48d96e1e74d9ace4}}
  - name: U16
    given:
      a0: 0xffffffffffff0442
      memory: {0x43a: 0194521be2b4757f c02b}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65534 65528 65532]}
        M#1: {dtype: U16, shape: [16, 4], rows: [13580 49461 65102]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 35c1521b4efe0c35}}
  - name: U32
    given:
      a0: 0xffffffff00000442
      memory: {0x43a: a486ba23518dbb85 c1c7}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0xfffffff8 0xfffffffc]}
        M#1: {dtype: U16, shape: [16, 4], rows: [50022 3341 55137]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 0d0dba2361d766c3}}
  - name: U64
    given:
      a0: 0x442
      memory: {0x43a: ba5e8c116b01c973 b5ef}
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfffffffffffffffe 0xfffffffffffffff8 0xfffffffffffffffc]}
        M#1: {dtype: U16, shape: [16, 4], rows: [8020 48055 28714]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: b7bb8c112a70541f}}
  - name: S8
    given:
      a0: 0x3c2
      memory: {0x43a: c2f440c4670c3776 7759}
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [126 120 124]}
        M#1: {dtype: U16, shape: [16, 4], rows: [51283 61733 62060]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 25f140c46cf253c8}}
  - name: S16
    given:
      a0: 0xffffffffffff8442
      memory: {0x43a: 8a626bf7bd2051fc 03c9}
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32766 32760 32764]}
        M#1: {dtype: U16, shape: [16, 4], rows: [47906 57721 30463]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 79e16bf7ff7622bb}}
  - name: S32
    given:
      a0: 0xffffffff80000442
      memory: {0x43a: a69b65663eb657e7 d4f1}
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7ffffffe 0x7ffffff8 0x7ffffffc]}
        M#1: {dtype: U16, shape: [16, 4], rows: [59161 17644 15552]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: ec446566c03c19}}
  - name: S64
    given:
      a0: 0x8000000000000442
      memory: {0x43a: fa3d40f5822f68dd f0a0}
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x7ffffffffffffffe 0x7ffffffffffffff8 0x7ffffffffffffffc]}
        M#1: {dtype: U16, shape: [16, 4], rows: [37743 28518 30376]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 666f40f5a8766f93}}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 542b26d322be97df}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0x0000010000000004 0x0000010000000000]}
        M#1: {dtype: U16, shape: [32, 2], rows: [50880 13582]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 0e3526d3c0c6}}
- rule: An address has 64 bits
  tags: [memory-bound]
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: 73076ec7}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0 0x0000000100000002]}
        M#1: {dtype: U16, shape: [32, 2], rows: [36199 6938]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  cases:
  - name: S8 on both sides of the base
    given:
      a0: 0x410
      memory: {0x408: af3f89f90000eddd e59eb57a2648cc8c}
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-2 4 -8 0]}
        M#1: {dtype: U16, shape: [16, 4], rows: [65274 52140 49816 51444]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 98c289f90000fafe f4c8b57aaccb}}
  - name: the least S8
    given:
      a0: 0x480
      memory: {0x400: 6ce55fa8edd73d7d}
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-128 -124]}
        M#1: {dtype: U16, shape: [32, 2], rows: [6766 46107]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 6e1a5fa81bb4}}
  - name: S16 on both sides of the base
    given:
      a0: 0x410
      memory: {0x408: bc919f8e00004f1a dfa80cf582aa726c}
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 4 -8 0]}
        M#1: {dtype: U16, shape: [16, 4], rows: [50866 45059 64785 513]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 11fd9f8e0000b2c6 01020cf503b0}}
  - name: the least S16
    given:
      a0: 0x8400
      memory: {0x400: 9fba7bbeeaf31730}
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-32768 -32764]}
        M#1: {dtype: U16, shape: [32, 2], rows: [64857 39279]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 59fd7bbe6f99}}
  - name: S32 on both sides of the base
    given:
      a0: 0x410
      memory: {0x408: aa40e8d20000fdd5 cb881c4b9f130a94}
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [-2 4 -8 0]}
        M#1: {dtype: U16, shape: [16, 4], rows: [45552 10376 1338 19707]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 3a05e8d20000f0b1 fb4c1c4b8828}}
  - name: the least S32
    given:
      a0: 0x80000400
      memory: {0x400: 20bf0b7f954cdc0d}
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [0x80000000 0x80000004]}
        M#1: {dtype: U16, shape: [32, 2], rows: [52855 29542]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 77ce0b7f6673}}
  - name: S64 on both sides of the base
    given:
      a0: 0x410
      memory: {0x408: a41172780000c059 3761b336f7a484a2}
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [-2 4 -8 0]}
        M#1: {dtype: U16, shape: [16, 4], rows: [1248 12999 47094 58530]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: f6b772780000e004 a2e4b336c732}}
  - name: the least S64
    given:
      a0: 0x8000000000000400
      memory: {0x400: c8fc26b47fcaaec8}
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [0x8000000000000000 0x8000000000000004]}
        M#1: {dtype: U16, shape: [32, 2], rows: [3860 15316]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: 140f26b4d43b}}
- rule: A S4X2 index is sign-extended from four bits
  given: {a0: 0x410}
  cases:
  - name: index -8
    given:
      memory: {0x408: f8da}
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [-8]}
        M#1: {dtype: U8, shape: [128, 1], rows: [154]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 9a}}
  - name: index -3
    given:
      memory: {0x40d: 8ea5}
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [-3]}
        M#1: {dtype: U8, shape: [128, 1], rows: [52]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40d: 34}}
  - name: index 2
    given:
      memory: {0x412: 464c}
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [2]}
        M#1: {dtype: U8, shape: [128, 1], rows: [97]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x412: 61}}
  - name: index 7
    given:
      memory: {0x417: a2e5}
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [7]}
        M#1: {dtype: U8, shape: [128, 1], rows: [205]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x417: cd}}
  - name: four lanes in two bytes
    given:
      memory: {0x40a: 33cf0000000b53c4 b500000000ca9e}
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], valid: [1, 4], rows: [1 -6 7 -1, -6 _ _ _, 7 _ _ _, -1 _ _ _]}
        M#1: {dtype: U8, shape: [32, 4], rows: [98 59 234 243]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40a: 3bcf000000f35362 b500000000ea}}
