id: PTO-AVS-BLOCK-TSTORE-STRIDE-001
summary: TSTORE tells a given stride from a zero one and from none
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        39494 8309 64913
        39494 8309 64913
        39494 8309 64913
run: |
  BSTART.TSTORE U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 3, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: The second GPR of B.IOR is the distance between rows, in bytes
  cases:
  - name: bytes, an odd stride
    given:
      a0: 0x417
      a1: 7
      memory: {0x417: 722fc43d9a9db341 091676f1320c88bd 1496}
      tiles:
        T#1:
          dtype: U8
          rows: |
            51 252 245
            32 26 212
            101 52 162
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x417: 33fcf53d9a9db320 1ad476f1320c6534 a2}}
  - name: FP16, rows that touch
    given:
      a0: 0x456
      a1: 6
      memory: {0x456: 017cd95816860ac4 99a69cbcc06a762a 923ac4b1}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x1217 0x8ae0
            0x9da9 0x8f52 0.0612
            0xab93 -58.375 -29760
    run: |
      BSTART.TSTORE FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x458: 1712e08aa99d528f d52b93ab4cd344f7}}
  - name: FP32, rows far apart
    given:
      a0: 0x45c
      a1: 36
      memory: {0x45c: 0100807f7eb86e91 5dbd96061335a5b5 0a4f0e4a241ace13 bee76b476d4dfcda 062b283c4b306930 dbc67a0e07c88421 f78af6e1}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xadbb7277 0x21e059a6
            0x2d9a0b30 0xd568cd42 0x8d5c7641
    run: |
      BSTART.TSTORE FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x460: 7772bbada659e021, 0x480: 300b9a2d42cd68d5 41765c8d}}
  - name: a negative stride
    given:
      a0: 0x428
      a1: -10
      memory: {0x414: db02ab52c645d1a9 be3527f1b10f37e8 9cd54cb8e101e243 d0bc23c5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            42960 61905 973
            32415 9983 8654
            11055 2622 26663
    expect: {memory: {0x414: 2f2b3e0a2768d1a9 be359f7eff26ce21 9cd54cb8d0a7d1f1 cd03}}
  - name: other registers
    given:
      sp: 12
      x3: 0x400
      memory: {0x400: 782d5b3c449916d9 6af42f40fc22d2cc 3888131e}
      tiles:
        T#1:
          dtype: U16
          rows: |
            59298 62749 11622
            13092 21497 18730
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR x3, sp
      BSTOP
    expect: {memory: {0x400: a2e71df5662d16d9 6af42f402433f953 2a49}}
- rule: "A stride of zero is a value: every row has the same address"
  given: {a0: 0x44a, memory: {0x44a: 287f113141b88cc0}}
  expect: {memory: {0x44a: 469a752091fd}}
  cases:
  - name: the zero register
    given: {a1: 8}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: a register that holds zero
- rule: Without B.IOR the base is zero, and the stride that of the physical columns
  given: {a0: 0x400, a1: 64}
  cases:
  - name: no B.IOR, U8
    given:
      memory: {0x0: 17cbe8019b47ef08 3f9f572a83a782b4 c89ec04e}
      tiles:
        T#1:
          dtype: U8
          rows: |
            129 69 221
            64 142 234
            231 198 148
            92 60 189
            225 183 139
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x0: 8145dd01408eea08 e7c6942a5c3cbdb4 e1b78b}}
  - name: no B.IOR, FP32
    given:
      memory: {0x0: 0100807fc141d6e4 05f934a42dce60df 69d7d483b7b2d43e 1b848d64b73e33b1 2d0942f92feea40c 05e58b8217ab6142 bef2aec739bead96 4ae4513fb1999adf cce44755366fa55a 964ced32c397a481}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xe493abba 0xe4cc065e
            0x887acd6a 0xe922b438 0xea8df4f1
            0x78502dae 0x7411e995 0xb5e9b036
            0xaf04208c 0xdf0d4333 0xba6716ef
            0x5e5c8165 0x64b5f891 0x79ae4038
    run: |
      BSTART.TSTORE FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4: baab93e45e06cce4 2dce60df6acd7a88 38b422e9f1f48dea b73e33b1ae2d5078 95e9117436b0e9b5 17ab61428c2004af 33430ddfef1667ba b1999adf65815c5e 91f8b5643840ae79}}
  - name: no B.IOR, U4X2
    given:
      memory: {0x0: 9d7fab86d193546b 82cda7}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            15 5 13
            2 11 14
            6 8 4
            12 10 15
            13 3 9
    run: |
      BSTART.TSTORE U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x0: 5f7db28e8694ac6f 3dc9}}
- rule: Addresses have 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a stride above 32 bits
    given:
      a0: 0x4bc
      a1: 0x100000008
      memory: {0x4bc: f67f1f9af111707f 68a1932ce103dc47 020b76dc}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x93c255a7
            0xd0c83a8d
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000004c4}
  - name: the highest base
    given:
      a0: -4
      a1: 12
      memory: {0x44c: 9caa606f7faeadef}
      tiles:
        T#1: {dtype: U32, rows: [0x7341572e]}
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
