id: PTO-AVS-TILE-TLOAD-CUBE-001
summary: "TLOAD: cells, strides"
instruction: TLOAD
origin: avs fill, with the model's results
cases:
- rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
  cases:
  - name: ragged cells of FP32, CUBE_N8
    given: {a0: 0x43c, a1: 12, memory: {0x438: a5a5a5a50100807f 2f7f35a8a5a5a5a5 986a62fb54966f78 a5a5a5a5449596f5 0503b5bca5a5a5a5 a3768dd639e0c9a7 a5a5a5a59316216b 40bcc0eda5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2N8, Min; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=8x8 layout=CUBE_N8 pad=0xff7fffff
         | snan 0xa8357f2f
         | 0xfb626a98 0x786f9654
         | 0xf5969544 0xbcb50305
         | 0xd68d76a3 0xa7c9e039
         | 0x6b211693 0xedc0bc40
  - name: whole cells of FP32, CUBE_N8
    given: {a0: 0x44c, a1: 100, memory: {0x448: a5a5a5a50100807f (1857bde8e4453183 c8b86ce5016d9de0 4d2c7b87c3e4eadf 0100807f)*3 1857bde8e4453183 a5a5a5a547a304f4 (5bbb2a87158a55fe 64393ae7bd25b249 ff3fb14a80f5a160 47a304f4)*3 5bbb2a87158a55fe a5a5a5a50c31d93d (6b0a40dfd320517a 6e97a88b5f2456ae 10234bf44d78b93b 0c31d93d)*3 6b0a40dfd320517a a5a5a5a517ce7336 (26a8226dc614174d ee25f018f8b2ff27 1dd8473873a2962f 17ce7336)*3 26a8226dc614174d a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
         | snan 0xe8bd5718 0x833145e4 0xe56cb8c8 0xe09d6d01 0x877b2c4d 0xdfeae4c3
         | 0xf404a347 0x872abb5b 0xfe558a15 0xe73a3964 0x49b225bd 0x4ab13fff 0x60a1f580
         | 0x3dd9310c 0xdf400a6b 0x7a5120d3 0x8ba8976e 0xae56245f 0xf44b2310 0x3bb9784d
         | 0x3673ce17 0x6d22a826 0x4d1714c6 0x18f025ee 0x27ffb2f8 0x3847d81d 0x2f96a273
- rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
  cases:
  - name: CUBE, an odd stride
    given: {a0: 0x415, a1: 7, memory: {0x414: a5f64582a50000a5 6f30e3a50000a5b5 df46a5}}
    run: BSTART.TLOAD U8; B.DATR ND2M16, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 layout=CUBE_M16 pad=0 | 246 69 130 | 111 48 227 | 181 223 70}}
