id: PTO-AVS-BLOCK-TSTORE-CUBE-002
summary: "BSTART.TSTORE: cells"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a0: 0x41d, a1: 25}
expect: {fault: TileLegality}
cases:
- name: ragged cells of FP32, CUBE_M16
  given:
    a0: 0x434
    a1: 16
    memory: {0x430: (a5)*36}
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45
       | snan 0x9a610dce 0x00698a4e
       | 0xa865ba51 0xc5105765 0x150a7a7d
  run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: 0100807fce0d619a 4e8a6900a5a5a5a5 51ba65a8655710c5 7d7a0a15}}
- name: whole cells of FP32, CUBE_M16
  given:
    a0: 0x414
    a1: 28
    memory: {0x410: (a5)*452}
    tiles:
      T#1: FP32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0xc02ca533 0x52a0b785 0xaccda0da 0xa2b21e8d 0x5e79ecbb
       | 0x2efa5b8a 0xb4c4838f 0x170f6e1b 0xa23a847d 0x8f231a67 0xa98cd8bc
       | 0xcaa978c7 0xd9a1cd25 0xa0899653 0x9c32e686 0x2bda5aa6 0x51c2be96
       | 0x210fc7f5 0xb65c9134 0x53156a47 0x8da5fb0e 0x6c47f7c9 0xa0566e79
       | 0x3d24b2ad 0x70283fd5 0xe7bec5a1 0x29473acf 0x45961632 0xb4362be9
  run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: (0100807f33a52cc0 85b7a052daa0cdac 8d1eb2a2bbec795e a5a5a5a58a5bfa2e 8f83c4b41b6e0f17 7d843aa2671a238f bcd88ca9a5a5a5a5 c778a9ca25cda1d9 539689a086e6329c a65ada2b96bec251 a5a5a5a5f5c70f21 34915cb6476a1553 0efba58dc9f7476c 796e56a0a5a5a5a5 adb2243dd53f2870 a1c5bee7cf3a4729 32169645e92b36b4 a5a5a5a5)*3 0100807f33a52cc0 85b7a052daa0cdac 8d1eb2a2bbec795e}}
- name: ragged cells of FP32, CUBE_M32
  given: {a0: 0x434, a1: 12, memory: {0x430: (a5)*28}, tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pad=7e-45 | snan 0x086186ee | 0xa58ecba2 0xe34d2783}}
  run: BSTART.TSTORE FP32; B.DATR M322ND, Max; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: 0100807fee866108 a5a5a5a5a2cb8ea5 83274de3}}
- name: whole cells of FP32, CUBE_M32
  given:
    a0: 0x454
    a1: 16
    memory: {0x450: (a5)*516}
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 0xd4ab2936 0xfb9012ce
       | 0x3cf5b5a5 0x299c4459 0xc8bb38d1
       | 0x0cb1dcd0 0xa84103f5 0x4be824cb
       | 0x8ac8b9d9 0x66678ad6 0x601e185a
       | 0xb5a9f56e 0xf5cb9220 0xfca81771
  run: BSTART.TSTORE FP32; B.DATR M322ND, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x454: (0100807f3629abd4 ce1290fba5a5a5a5 a5b5f53c59449c29 d138bbc8a5a5a5a5 d0dcb10cf50341a8 cb24e84ba5a5a5a5 d9b9c88ad68a6766 5a181e60a5a5a5a5 6ef5a9b52092cbf5 7117a8fca5a5a5a5)*6 0100807f3629abd4 ce1290fba5a5a5a5 a5b5f53c59449c29 d138bbc8}}
- name: ragged cells of FP32, CUBE_N8
  given:
    a0: 0x464
    a1: 12
    memory: {0x460: (a5)*64}
    tiles:
      T#1: FP32 shape=8x8 layout=CUBE_N8 pad=7e-45
       | snan 0x13702222
       | 0x543f594d 0x9abe5625
       | 0x0600662e 0xf6345b47
       | 0x0e035e27 0xfed3b2cb
       | 0xfe54ad44 0xd3f6640d
  run: BSTART.TSTORE FP32; B.DATR N82ND, Min; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x464: 0100807f22227013 a5a5a5a54d593f54 2556be9aa5a5a5a5 2e660006475b34f6 a5a5a5a5275e030e cbb2d3fea5a5a5a5 44ad54fe0d64f6d3}}
- name: whole cells of FP32, CUBE_N8
  given:
    a0: 0x45c
    a1: 100
    memory: {0x458: (a5)*404}
    tiles:
      T#1: FP32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0x518c4e81 0x3fac21b6 0x0546a796 0x454ef12d 0xa899a099 0xd353e642
       | 0x1570fd41 0x3246c3a1 0x03e27187 0x81b78c06 0xec8f5afa 0x7e3a0495 0x5fc4a33c
       | 0x1b406f46 0x268fd835 0xc7c50a97 0x44fa1cca 0x47868938 0xfed84e97 0xf7d1739e
       | 0xb5f2fb24 0x6c810ae9 0x29a5535e 0x672a8802 0xc247499c 0xb2a377dd 0x02905fc4
  run: BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x45c: (0100807f814e8c51 b621ac3f96a74605 2df14e4599a099a8 42e653d3)*3 0100807f814e8c51 b621ac3fa5a5a5a5 (41fd7015a1c34632 8771e203068cb781 fa5a8fec95043a7e 3ca3c45f)*3 41fd7015a1c34632 8771e203a5a5a5a5 (466f401b35d88f26 970ac5c7ca1cfa44 38898647974ed8fe 9e73d1f7)*3 466f401b35d88f26 970ac5c7a5a5a5a5 (24fbf2b5e90a816c 5e53a52902882a67 9c4947c2dd77a3b2 c45f9002)*3 24fbf2b5e90a816c 5e53a529}}
- name: ragged cells of TF32, CUBE_M16
  given:
    a0: 0x42c
    a1: 16
    memory: {0x428: (a5)*36}
    tiles:
      T#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005
       | snan 0x7a4c8000 0xd7694000
       | 0x75b42000 0x9c3e6000 0x95fdc000
  run: BSTART.TSTORE TF32; B.DATR M162ND, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42c: 0020807f00804c7a 004069d7a5a5a5a5 0020b47500603e9c 00c0fd95}}
- name: whole cells of TF32, CUBE_M16
  given:
    a0: 0x464
    a1: 28
    memory: {0x460: (a5)*452}
    tiles:
      T#1: TF32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0x28c4e000 0xe6cc2000 0xb5622000 0x6261c000 7.77e10
       | 0x21016000 0x1368c000 -5.13e7 0x286c6000 0.0196 9.15e29
       | 0xa5c98000 0x627a2000 0x5b382000 0x61096000 0x56760000 3.98e24
       | -317.75 0x34fc8000 0xd9c10000 0xca134000 7.48e8 0x90844000
       | 0x7a88e000 0x89c68000 0x6995e000 0xcce08000 15.875 0x58356000
  run: BSTART.TSTORE TF32; B.DATR M162ND, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x464: (0020807f00e0c428 0020cce6002062b5 00c0616200c09051 a5a5a5a500600121 00c0681300c043cc 00606c2800a0a03c 00c03871a5a5a5a5 0080c9a500207a62 0020385b00600961 0000765600c05268 a5a5a5a500e09ec3 0080fc340000c1d9 004013ca0060324e 00408490a5a5a5a5 00e0887a0080c689 00e095690080e0cc 00007e4100603558 a5a5a5a5)*3 0020807f00e0c428 0020cce6002062b5 00c0616200c09051}}
- name: ragged cells of TF32, CUBE_M32
  given: {a0: 0x414, a1: 12, memory: {0x410: (a5)*28}, tiles: {T#1: TF32 shape=32x2 layout=CUBE_M32 pad=0x00000005 | snan 0x1a8fc000 | 0xd3904000 0xd326c000}}
  run: BSTART.TSTORE TF32; B.DATR M322ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: 0020807f00c08f1a a5a5a5a5004090d3 00c026d3}}
- name: whole cells of TF32, CUBE_M32
  given:
    a0: 0x46c
    a1: 16
    memory: {0x468: (a5)*516}
    tiles:
      T#1: TF32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 0x646ae000 -2.96e9
       | 6.02e18 0x8bd0e000 -30144
       | 0x01118000 0xef11e000 0xefd92000
       | 0xa349c000 0x2c570000 0xe352a000
       | 0x12510000 0x80aa2000 0x147be000
  run: BSTART.TSTORE TF32; B.DATR M322ND, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x46c: (0020807f00e06a64 006030cfa5a5a5a5 0020a75e00e0d08b 0080ebc6a5a5a5a5 0080110100e011ef 0020d9efa5a5a5a5 00c049a30000572c 00a052e3a5a5a5a5 000051120020aa80 00e07b14a5a5a5a5)*6 0020807f00e06a64 006030cfa5a5a5a5 0020a75e00e0d08b 0080ebc6}}
- name: ragged cells of TF32, CUBE_N8
  given:
    a0: 0x40c
    a1: 12
    memory: {0x408: (a5)*64}
    tiles:
      T#1: TF32 shape=8x8 layout=CUBE_N8 pad=0x00000005
       | snan 0x63a16000
       | 0x8c13c000 0xaaa76000
       | 0x8cafa000 38816
       | 0.735 0xecee4000
       | 0x6fc8c000 0x71f08000
  run: BSTART.TSTORE TF32; B.DATR N82ND, Max; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40c: 0020807f0060a163 a5a5a5a500c0138c 0060a7aaa5a5a5a5 00a0af8c00a01747 a5a5a5a500203c3f 0040eeeca5a5a5a5 00c0c86f0080f071}}
- name: whole cells of TF32, CUBE_N8
  given:
    a0: 0x424
    a1: 100
    memory: {0x420: (a5)*404}
    tiles:
      T#1: TF32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0xdc35e000 0xdf85a000 0x102f2000 0x5c3be000 0x6b730000 0x2a476000
       | 760320 0xf0166000 0x34cfa000 0xb2d0e000 0x1e9fe000 0xfc7de000 0x510ac000
       | 0x0f71e000 0xfa864000 0xe03f4000 -56.125 0xca1ea000 0x2e60e000 0x6602c000
       | 0x558e4000 0x0a80c000 0x1d660000 0x5b28e000 0xbaad6000 -24784 7.98e9
  run: BSTART.TSTORE TF32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x424: (0020807f00e035dc 00a085df00202f10 00e03b5c0000736b 0060472a)*3 0020807f00e035dc 00a085dfa5a5a5a5 (00a03949006016f0 00a0cf3400e0d0b2 00e09f1e00e07dfc 00c00a51)*3 00a03949006016f0 00a0cf34a5a5a5a5 (00e0710f004086fa 00403fe0008060c2 00a01eca00e0602e 00c00266)*3 00e0710f004086fa 00403fe0a5a5a5a5 (00408e5500c0800a 0000661d00e0285b 0060adba00a0c1c6 00e0ed4f)*3 00408e5500c0800a 0000661d}}
- name: ragged cells of HF32, CUBE_M16
  given:
    a0: 0x404
    a1: 16
    memory: {0x400: (a5)*36}
    tiles:
      T#1: HF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | snan 0xd13a6000 7.385e8 | 0xe20c1000 0x5a1a5000 0x954dc000
  run: BSTART.TSTORE HF32; B.DATR M162ND, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x404: 0010807f00603ad1 0010304ea5a5a5a5 00100ce200501a5a 00c04d95}}
- name: whole cells of HF32, CUBE_M16
  given:
    a0: 0x414
    a1: 28
    memory: {0x410: (a5)*452}
    tiles:
      T#1: HF32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0xeb608000 0x1b3d5000 0xe682e000 -1.6e21 0xa7584000
       | -0.0531 0x712a6000 0x15137000 0x6c6d4000 0x75715000 0xed5b7000
       | 0x832c7000 0x91daf000 0.1761 0x21065000 0xabdcc000 0xe0a91000
       | 0x877d1000 0x7d3ad000 0x03cd7000 0x6eef8000 0xb3347000 7.27e13
       | 0x0d48b000 0x6badd000 0x77059000 0x6bcad000 0x94c54000 0xfbbf2000
  run: BSTART.TSTORE HF32; B.DATR M162ND, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: (0010807f008060eb 00503d1b00e082e6 0080ade2004058a7 a5a5a5a5008059bd 00602a7100701315 00406d6c00507175 00705beda5a5a5a5 00702c8300f0da91 0050343e00500621 00c0dcab0010a9e0 a5a5a5a500107d87 00d03a7d0070cd03 0080ef6e007034b3 00408456a5a5a5a5 00b0480d00d0ad6b 0090057700d0ca6b 0040c5940020bffb a5a5a5a5)*3 0010807f008060eb 00503d1b00e082e6 0080ade2004058a7}}
- name: ragged cells of HF32, CUBE_M32
  given: {a0: 0x434, a1: 12, memory: {0x430: (a5)*28}, tiles: {T#1: HF32 shape=32x2 layout=CUBE_M32 pad=0x00000005 | snan 0xdbfe1000 | 0xcda2c000 -9004}}
  run: BSTART.TSTORE HF32; B.DATR M322ND, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: 0010807f0010fedb a5a5a5a500c0a2cd 00b00cc6}}
- name: whole cells of HF32, CUBE_M32
  given:
    a0: 0x45c
    a1: 16
    memory: {0x458: (a5)*516}
    tiles:
      T#1: HF32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 0x18564000 0x89cb4000
       | 0x9d4f7000 0x7cfdc000 0x70c49000
       | 0x87b1f000 24024 0xf5e67000
       | 0.1004 0x7fee2000 0x688e0000
       | 11184 0x9f608000 0x1e10a000
  run: BSTART.TSTORE HF32; B.DATR M322ND, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x45c: (0010807f00405618 0040cb89a5a5a5a5 00704f9d00c0fd7c 0090c470a5a5a5a5 00f0b18700b0bb46 0070e6f5a5a5a5a5 00a0cd3d0020ee7f 00008e68a5a5a5a5 00c02e460080609f 00a0101ea5a5a5a5)*6 0010807f00405618 0040cb89a5a5a5a5 00704f9d00c0fd7c 0090c470}}
- name: ragged cells of HF32, CUBE_N8
  given:
    a0: 0x444
    a1: 12
    memory: {0x440: (a5)*64}
    tiles:
      T#1: HF32 shape=8x8 layout=CUBE_N8 pad=0x00000005
       | snan 0x59eb9000
       | 0x5d40a000 0x0c6de000
       | 0x82956000 0x64ec2000
       | 0x8700c000 0x243c5000
       | 0x2907e000 1.4766
  run: BSTART.TSTORE HF32; B.DATR N82ND, Zero; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x444: 0010807f0090eb59 a5a5a5a500a0405d 00e06d0ca5a5a5a5 006095820020ec64 a5a5a5a500c00087 00503c24a5a5a5a5 00e007290000bd3f}}
- name: whole cells of HF32, CUBE_N8
  given:
    a0: 0x45c
    a1: 100
    memory: {0x458: (a5)*404}
    tiles:
      T#1: HF32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0xafcfc000 -2e-32 -5206 0xded2e000 1.48e16 0x62a58000
       | 0x9ed91000 0x9e38b000 0x09146000 0xf4e6a000 0xf015f000 0x9f811000 3.143e7
       | 0x8ed1e000 0xa14d5000 0xaa4f1000 0x26800000 0x6d0e4000 0xdb701000 0xb9446000
       | 0xa87c2000 0x2baec000 0x358ae000 0xa2f23000 0xee2f9000 0x6919d000 3.69e13
  run: BSTART.TSTORE HF32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x45c: (0010807f00c0cfaf 00b0cf8a00b0a2c5 00e0d2de0050525a 0080a562)*3 0010807f00c0cfaf 00b0cf8aa5a5a5a5 (0010d99e00b0389e 0060140900a0e6f4 00f015f00010819f 00d0ef4b)*3 0010d99e00b0389e 00601409a5a5a5a5 (00e0d18e00504da1 00104faa00008026 00400e6d001070db 006044b9)*3 00e0d18e00504da1 00104faaa5a5a5a5 (00207ca800c0ae2b 00e08a350030f2a2 00902fee00d01969 00400656)*3 00207ca800c0ae2b 00e08a35}}
- name: ragged cells of FP16, CUBE_M16
  given:
    a0: 0x416
    a1: 12
    memory: {0x414: (a5)*26}
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_M16 pad=3e-7
       | snan 0x16c1 4.62e-5 -15288 0x7cba
       | 0.03564 3.74e-5 0x9d4e 4.863 0.0176
  run: BSTART.TSTORE FP16; B.DATR M162ND, Max; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: 017cc116070377f3 ba7ca5a590287302 4e9ddd448124}}
- name: whole cells of FP16, CUBE_M16
  given:
    a0: 0x416
    a1: 26
    memory: {0x414: (a5)*418}
    tiles:
      T#1: FP16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | snan 60288 -5284 0xa8f5 0x9467 -1224 -3.861
       | 0.00728 0x9365 0x9031 0x9fc6 4.53e-5 1.561 -0.1681
       | -3.262 -0.2074 31696 0.0347 -2418 0x53a9 -0.0565
       | 0.2036 0x15e8 0xdbc3 -6032 8.92e-5 0x0ded 0.06995
       | 0x1267 0.11664 1525 13720 237.75 0xa14d -1097
  run: BSTART.TSTORE FP16; B.DATR M162ND, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: (017c5c7b29edf5a8 6794c8e4b9c3017c 5c7b29edf5a86794 a5a5741f65933190 c69ff8023e3e61b1 741f65933190c69f f802a5a586c2a3b2 bd777128b9e8a953 3bab86c2a3b2bd77 7128b9e8a5a58432 e815c3dbe4edd905 ed0d7a2c8432e815 c3dbe4edd905a5a5 6712772ff565b372 6e5b4da149e46712 772ff565b3726e5b a5a5)*3 017c5c7b29edf5a8 6794c8e4b9c3017c 5c7b29edf5a86794}}
- name: ragged cells of FP16, CUBE_M32
  given:
    a0: 0x416
    a1: 8
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: FP16 shape=32x4 layout=CUBE_M32 pad=3e-7 | snan 0x9360 447.25 | 15064 0x99b6 0.1375
  run: BSTART.TSTORE FP16; B.DATR M322ND, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: 017c6093fd5ea5a5 5b73b6996630}}
- name: whole cells of FP16, CUBE_M32
  given:
    a0: 0x41e
    a1: 14
    memory: {0x41c: (a5)*450}
    tiles:
      T#1: FP16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | snan 0x9be0 0x8be1 0xab5b -65248 0x8f7d
       | 173.75 -0.0338 -764.5 0.01131 -14.45 1691
       | -0.4272 0x1bc7 4.88e-5 0x9e20 -11.61 -2.65
       | -0.0806 0x90c4 -9.8e-6 50976 -143.75 33888
       | 0x164d 0x7d73 -501 0xd6ed 15.11 0x4fbe
  run: BSTART.TSTORE FP16; B.DATR M322ND, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41e: (017ce09be18b5bab f7fb7d8fa5a56e59 54a8f9e1ca213acb 9b66a5a5d6b6c71b 3303209ecec94dc1 a5a529adc490a480 397a7ed82378a5a5 4d16737dd4dfedd6 8e4bbe4fa5a5)*6 017ce09be18b5bab f7fb7d8fa5a56e59 54a8f9e1ca213acb 9b66}}
- name: ragged cells of FP16, CUBE_N8
  given:
    a0: 0x42e
    a1: 6
    memory: {0x42c: (a5)*56}
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=3e-7
       | snan 0xce0c
       | -263.25 -3236
       | 0x846a -219
       | -201.75 14504
       | 0xdbd1 127
  run: BSTART.TSTORE FP16; B.DATR N82ND, Null; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42e: 017c0ccea5a51ddc 52eaa5a56a84d8da a5a54eda1573a5a5 d1dbf057a5a5017c 0ccea5a51ddc52ea a5a56a84d8daa5a5 4eda1573}}
- name: whole cells of FP16, CUBE_N8
  given:
    a0: 0x43a
    a1: 50
    memory: {0x438: (a5)*402}
    tiles:
      T#1: FP16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | snan 0.01808 0xceb2 -1.46 0x2064 4484 0xa198
       | 4e-5 -0.0291 0x0c13 -2.1e-5 -0.2627 0x83fd 0xd8db
       | 0x1033 -40.25 0xa3b5 -0.4102 -1.61 -0.7627 0x07c5
       | 0xa46f -2.182 18624 14.74 -14.836 -0.3196 0x18a0
       | -2364 -0.1169 0xc7b8 0.11755 0.2284 228.75 0xfc12
  run: BSTART.TSTORE FP16; B.DATR N82ND, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: (017ca124b2ced7bd 6420616c98a1)*3 017ca124b2cea5a5 (9f0273a7130c6081 34b4fd83dbd8)*3 9f0273a7130ca5a5 (331008d1b5a390b6 71be1abac507)*3 331008d1b5a3a5a5 (6fa45dc08c745f4b 6bcb1db5a018)*3 6fa45dc08c74a5a5 (9ee87bafb8c7862f 4f33265b12fc)*3 9ee87bafb8c7a5a5 (017ca124b2ced7bd 6420616c98a1)*3 017ca124b2cea5a5 (9f0273a7130c6081 34b4fd83dbd8)*3 9f0273a7130ca5a5 (331008d1b5a390b6 71be1abac507)*3 331008d1b5a3}}
- name: ragged cells of BF16, CUBE_M16
  given:
    a0: 0x406
    a1: 12
    memory: {0x404: (a5)*26}
    tiles:
      T#1: BF16 shape=16x8 layout=CUBE_M16 pad=5e-40
       | snan 0xe742 6.8e-9 0xd65c 1.66e-9
       | 8.66e14 0.256 -1.6e19 0xef80 5.6e9
  run: BSTART.TSTORE BF16; B.DATR M162ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: 817f42e7ea315cd6 e430a5a54558833e 5edf80efa74f}}
- name: whole cells of BF16, CUBE_M16
  given:
    a0: 0x43a
    a1: 26
    memory: {0x438: (a5)*418}
    tiles:
      T#1: BF16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | snan 0x1371 0x90c4 2.13e15 0x8553 5.36e12 3.64e-6
       | 0x1567 0x26d7 0xf9ec 3.42e25 -0.105 0xfd51 0x8546
       | 0x977f 0xb000 0xc99c -6.6e9 0x1e65 5.3e-37 -820
       | 0xa9db 0xa14b 0x9abb 7.27e36 0xb92f 0xad84 0xf708
       | 5.13e10 0x2c73 -333824 0xadbe -146432 7.87e33 0x8fbc
  run: BSTART.TSTORE BF16; B.DATR M162ND, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: (817f7113c490f258 53859c547436817f 7113c490f2585385 a5a56715d726ecf9 e269d7bd51fd4685 6715d726ecf9e269 d7bda5a57f9700b0 9cc9c5cf651e3403 4dc47f9700b09cc9 c5cf651ea5a5dba9 4ba1bb9aaf7c2fb9 84ad08f7dba94ba1 bb9aaf7c2fb9a5a5 3f51732ca3c8bead 0fc8c277bc8f3f51 732ca3c8bead0fc8 a5a5)*3 817f7113c490f258 53859c547436817f 7113c490f2585385}}
- name: ragged cells of BF16, CUBE_M32
  given:
    a0: 0x42a
    a1: 8
    memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: BF16 shape=32x4 layout=CUBE_M32 pad=5e-40 | snan 0x28d1 0x35ce | 0x3fd2 3.61e-9 -9.3e-8
  run: BSTART.TSTORE BF16; B.DATR M322ND, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42a: 817fd128ce35a5a5 d23f7831c8b3}}
- name: whole cells of BF16, CUBE_M32
  given:
    a0: 0x42a
    a1: 14
    memory: {0x428: (a5)*450}
    tiles:
      T#1: BF16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | snan 5152 0x5be4 0x2b02 0x9f3f -7.4e24
       | 0xf278 0xe75e 0xe9ca -23.125 0xe294 0xa556
       | 0x18c0 0xff42 -70 0xd73b -9.6e14 4.46e17
       | 59648 -1.73e7 1.43e16 0xfdc5 0x0974 0xd8ee
       | 0x978c 0xe5c1 0x878d 864 -32 0x38e6
  run: BSTART.TSTORE BF16; B.DATR M322ND, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42a: (817fa145e45b022b 3f9fc4e8a5a578f2 5ee7cae9b9c194e2 56a5a5a5c01842ff 8cc23bd75ad8c65c a5a5694784cb4b5a c5fd7409eed8a5a5 8c97c1e58d875844 00c2e638a5a5)*6 817fa145e45b022b 3f9fc4e8a5a578f2 5ee7cae9b9c194e2 56}}
- name: ragged cells of BF16, CUBE_N8
  given:
    a0: 0x436
    a1: 6
    memory: {0x434: (a5)*56}
    tiles:
      T#1: BF16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=5e-40
       | snan 1.05e31
       | 0xd71a 0xd5a3
       | 8e-26 1.26e27
       | 0xf524 0xd904
       | 0x0b42 0x9847
  run: BSTART.TSTORE BF16; B.DATR N82ND, Min; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: 817f0573a5a51ad7 a3d5a5a5c615826c a5a524f504d9a5a5 420b4798a5a5817f 0573a5a51ad7a3d5 a5a5c615826ca5a5 24f504d9}}
- name: whole cells of BF16, CUBE_N8
  given:
    a0: 0x42a
    a1: 50
    memory: {0x428: (a5)*402}
    tiles:
      T#1: BF16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | snan 28.25 0x8639 0.00117 9.8e-39 0xd3ee 6e-10
       | 7.25e24 1.93e22 4.8e-34 0xa943 0xeb3d 5.6e-38 0x116e
       | 4.6e17 4.37e21 -5e12 5.14e8 0x2366 3040 5.5
       | 16768 0xa6d2 -6.8e28 0xd67e -2e34 -2.08e7 0xbb19
       | 0xafa6 6.1e-13 0x98d4 2.65e11 0xdcd9 5.88e16 0x17fc
  run: BSTART.TSTORE BF16; B.DATR N82ND, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42a: (817fe2413986993a 6b00eed32530)*3 817fe2413986a5a5 (c0688364200843a9 3deb98016e11)*3 c06883642008a5a5 (cc5c6d6392d4f54d 66233e45b040)*3 cc5c6d6392d4a5a5 (8346d2a65cef7ed6 77f89fcb19bb)*3 8346d2a65cefa5a5 (a6af2c2bd4987752 d9dc515bfc17)*3 a6af2c2bd498a5a5 (817fe2413986993a 6b00eed32530)*3 817fe2413986a5a5 (c0688364200843a9 3deb98016e11)*3 c06883642008a5a5 (cc5c6d6392d4f54d 66233e45b040)*3 cc5c6d6392d4}}
- name: ragged cells of HiF8, CUBE_M16
  given:
    a0: 0x411
    a1: 10
    memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: HiF8 shape=16x16 layout=CUBE_M16 pad=4e-6
       | -32 -4096 96 0xda 1.5 -2.75 -3072 -32 -4096
       | -12 2.75 -0.0002 -8 32768 0xdc 7.5 -12 2.75
  run: BSTART.TSTORE HiF8; B.DATR M162ND, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x411: c4e84ada0c93e7c4 e8a5ac13fba86edc 27ac13}}
- name: whole cells of HiF8, CUBE_M16
  given:
    memory: {0x41c: (a5)*401}
    tiles:
      T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 0xf1 0.625 0.0015 4e-6 0.6875 6.5 0.40625
       | -7 -32 -0.1875 -10 5e-7 -6e-5 8
       | 512 -5 -2.25 16 0xbd 0.75 -6.5
       | 0.25 2.25 -224 0x3b -5 9 5e-7
       | 5e-5 0xfa 0xbf -14 -3.75 -9 -0.25
  run: BSTART.TSTORE HiF8; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: (f11a75051b2535f1 1a75051b2535f11a 75051b2535f11a75 a5a6c4bcaa02fc28 a6c4bcaa02fc28a6 c4bcaa02fc28a6c4 bca562a29140bd1c a562a29140bd1ca5 62a29140bd1ca562 a291a53011cf3ba2 29023011cf3ba229 023011cf3ba22902 3011cfa57ffabfae 97a9b07ffabfae97 a9b07ffabfae97a9 b07ffabfa5)*3 f11a75051b2535f1 1a75051b2535f11a 75051b2535f11a75}}
- name: ragged cells of HiF8, CUBE_M32
  given:
    a0: 0x417
    a1: 6
    memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: HiF8 shape=32x8 layout=CUBE_M32 pad=4e-6 | -6e-5 2.5 -2.75 0.8125 -0.6875 | 12288 -9e-5 -8 0.0007 -14
  run: BSTART.TSTORE HiF8; B.DATR M322ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x417: fc12931d9ba56bfd a877ae}}
- name: whole cells of HiF8, CUBE_M32
  given:
    a0: 0x40f
    a1: 13
    memory: {0x40e: (a5)*417}
    tiles:
      T#1: HiF8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 0x5c 0xf8 -0.4375 0xf0 0xd1 14 -0.625
       | -1 0x51 112 0xd6 0x74 28 0.25
       | 5 -9 15 0.00024 8192 0.875 0.28125
       | 4096 2.25 0xb9 0xde -1.75 -2 256
       | -160 -4096 -4.5 -0.0004 -6144 -3 3.5
  run: BSTART.TSTORE HiF8; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: (5cf8b6f0d12e9a5c f8b6f0d1a588514b d674433088514bd6 74a522a92f786a1e 3122a92f786aa568 11b9de8e90606811 b9de8ea5cde8a1f9 e99416cde8a1f9e9 a5)*6 5cf8b6f0d12e9a5c f8b6f0d1a588514b d674433088514bd6 74}}
- name: ragged cells of HiF8, CUBE_N8
  given:
    a0: 0x41f
    a1: 3
    memory: {0x41e: (a5)*52}
    tiles:
      T#1: HiF8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=4e-6
       | -0.0007 -2.5
       | -4 0x74
       | 0x5c -3e-5
       | -0.003 96
       | 2048 0.5625
  run: BSTART.TSTORE HiF8; B.DATR N82ND, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41f: (f792a5a074a55cfe a5f34aa56619a5)*3 f792a5a074}}
- name: whole cells of HiF8, CUBE_N8
  given:
    a0: 0x40b
    memory: {0x40a: (a5)*401}
    tiles:
      T#1: HiF8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 0.21875 -4096 2048 0xd1 0.8125 0xb1 -1.875
       | 768 -80 -128 0.9375 0x5a 0xf8 0x56
       | 0xf4 1.5 inf -inf -3e-5 0x3f 512
       | 1.375 1.25 -3 3.5 -2.75 0x5c 0x71
       | -128 0xda 6e-5 -11 0xd8 0.25 64
  run: BSTART.TSTORE HiF8; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: (3ee866d11db18f3e e866d11db18f3ee8 66d11db18f3ee866 a563c9cc1f5af856 63c9cc1f5af85663 c9cc1f5af85663c9 cca5f40c6feffe3f 62f40c6feffe3f62 f40c6feffe3f62f4 0c6fa50b0a941693 5c710b0a9416935c 710b0a9416935c71 0b0a94a5ccda7cab d83048ccda7cabd8 3048ccda7cabd830 48ccda7ca5)*3 3ee866d11db18f3e e866d11db18f3ee8 66d11db18f3ee866}}
- name: ragged cells of E4M3, CUBE_M16
  given:
    a0: 0x409
    a1: 10
    memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E4M3 shape=16x16 layout=CUBE_M16 pad=0x05
       | -104 0x88 -3.75 -128 36 3.75 0.46875 -104 0x88
       | 0.018 0.25 0x11 0.8125 3.5 -1.25 7 0.018 0.25
  run: BSTART.TSTORE E4M3; B.DATR M162ND, Min; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: ed88c7f061472fed 88a50928113546ba 4e0928}}
- name: whole cells of E4M3, CUBE_M16
  given:
    a0: 0x41f
    memory: {0x41e: (a5)*401}
    tiles:
      T#1: E4M3 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 2.25 0x0e 5.5 0x02 -36 -0.1875 36
       | 56 32 4 0.40625 -8 0x16 -0.75
       | -1 0x8a 3 0x92 6.5 0.8125 15
       | 12 0x84 0x15 -80 0xa2 -2 0x93
       | 208 -3.5 56 6.5 -0.1875 0x14 1.25
  run: BSTART.TSTORE E4M3; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41f: (410e4b02e1a46141 0e4b02e1a461410e 4b02e1a461410e4b a56660482dd016b4 6660482dd016b466 60482dd016b46660 48a5b88a44924d35 57b88a44924d3557 b88a44924d3557b8 8a44a5548415eaa2 c093548415eaa2c0 93548415eaa2c093 548415a575c6664d a4143a75c6664da4 143a75c6664da414 3a75c666a5)*3 410e4b02e1a46141 0e4b02e1a461410e 4b02e1a461410e4b}}
- name: ragged cells of E4M3, CUBE_M32
  given:
    a0: 0x403
    a1: 6
    memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E4M3 shape=32x8 layout=CUBE_M32 pad=0x05 | 0x97 20 -18 0.5625 -36 | 224 -192 0x8a 40 0.021
  run: BSTART.TSTORE E4M3; B.DATR M322ND, Null; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: 975ad931e1a576f4 8a620b}}
- name: whole cells of E4M3, CUBE_M32
  given:
    a0: 0x409
    a1: 13
    memory: {0x408: (a5)*417}
    tiles:
      T#1: E4M3 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -128 80 56 0x81 -6 208 -2.25
       | -1.75 0x8c -128 240 1.5 -2.75 -1.125
       | 12 0x14 0.4375 18 104 0xaf 0.021
       | 0x04 0x1e 16 -1.25 72 -80 -44
       | 0x85 -0.1875 9 -9 0x02 0x9c -14
  run: BSTART.TSTORE E4M3; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: (f06a6681cc75c1f0 6a6681cca5be8cf0 773cc3b9be8cf077 3ca554142e596daf 0b54142e596da504 1e58ba69eae3041e 58ba69a585a451d1 029cd685a451d102 a5)*6 f06a6681cc75c1f0 6a6681cca5be8cf0 773cc3b9be8cf077 3c}}
- name: ragged cells of E4M3, CUBE_N8
  given:
    a0: 0x405
    a1: 3
    memory: {0x404: (a5)*52}
    tiles:
      T#1: E4M3 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=0x05 | 16 0x27 | -88 1.25 | -0.8125 -1.625 | -0.9375 -4 | 7 0x85
  run: BSTART.TSTORE E4M3; B.DATR N82ND, Zero; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x405: (5827a5eb3aa5b5bd a5b7c8a54e85a5)*3 5827a5eb3a}}
- name: whole cells of E4M3, CUBE_N8
  given:
    memory: {0x41c: (a5)*401}
    tiles:
      T#1: E4M3 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 0x8c -0.9375 -6.5 12 -320 -224 -2.25
       | 26 176 -1.75 -16 -0.0625 0.75 -3.25
       | 0.3125 60 224 0x16 0x82 2 -3.75
       | 0xaf 0.875 240 0.021 -12 0x21 -160
       | 0x1f 0x99 -2.25 208 0x1e 0x8c -11
  run: BSTART.TSTORE E4M3; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: (8cb7cd54faf6c18c b7cd54faf6c18cb7 cd54faf6c18cb7cd a55d73bed89834c5 5d73bed89834c55d 73bed89834c55d73 bea52a6776168240 c72a6776168240c7 2a6776168240c72a 6776a5af36770bd4 21f2af36770bd421 f2af36770bd421f2 af3677a51f99c175 1e8cd31f99c1751e 8cd31f99c1751e8c d31f99c1a5)*3 8cb7cd54faf6c18c b7cd54faf6c18cb7 cd54faf6c18cb7cd}}
- name: ragged cells of E5M2, CUBE_M16
  given:
    a0: 0x41b
    a1: 10
    memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E5M2 shape=16x16 layout=CUBE_M16 pad=8e-5
       | snan -40 192 -0.25 -10240 -48 2560 snan -40
       | 3 -24576 0x89 0x94 -64 -896 3072 3 -24576
  run: BSTART.TSTORE E5M2; B.DATR M162ND, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: 7dd15ab4f1d2697d d1a542f68994d4e3 6a42f6}}
- name: whole cells of E5M2, CUBE_M16
  given:
    a0: 0x419
    memory: {0x418: (a5)*401}
    tiles:
      T#1: E5M2 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | snan 0.014 20 -0.0001 -160 -24576 3072
       | 0x14 -0.3125 -0.0002 0.0015 2048 -2560 16
       | 0x22 0xa8 0xb1 -1536 -0.625 7168 0x2b
       | 14336 -3072 -16 0.03125 -32768 snan 192
       | 0x88 80 512 inf 0.0625 -4096 0.0005
  run: BSTART.TSTORE E5M2; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x419: (7d234d87d9f66a7d 234d87d9f66a7d23 4d87d9f66a7d234d a514b58b1668e94c 14b58b1668e94c14 b58b1668e94c14b5 8ba522a8b1e6b96f 2b22a8b1e6b96f2b 22a8b1e6b96f2b22 a8b1a573eacc28f8 7d5a73eacc28f87d 5a73eacc28f87d5a 73eacca58855607c 2cec108855607c2c ec108855607c2cec 10885560a5)*3 7d234d87d9f66a7d 234d87d9f66a7d23 4d87d9f66a7d234d}}
- name: ragged cells of E5M2, CUBE_M32
  given:
    a0: 0x40d
    a1: 6
    memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E5M2 shape=32x8 layout=CUBE_M32 pad=8e-5 | snan -80 -0.75 -6 0.15625 | 24 0x2b 0x18 -32768 -3e-5
  run: BSTART.TSTORE E5M2; B.DATR M322ND, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40d: 7dd5bac631a54e2b 18f882}}
- name: whole cells of E5M2, CUBE_M32
  given:
    a0: 0x419
    a1: 13
    memory: {0x418: (a5)*417}
    tiles:
      T#1: E5M2 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | snan -0.125 -4096 0.007 28 -5e-5 -0.0002
       | 0xaa -3072 2048 -24576 0xa4 0.00018 -7
       | 3584 28672 0x8a 0.00012 48 -16384 0.0004
       | 0.0017 0.125 -1280 256 -8192 -0.875 0x1e
       | 32768 -24 8192 56 -4096 -0.4375 -28672
  run: BSTART.TSTORE E5M2; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x419: (7db0ec1f4f838b7d b0ec1f4fa5aaea68 f6a40ac7aaea68f6 a4a56b778a0852f4 0f6b778a0852a517 30e55cf0bb1e1730 e55cf0a578ce7053 ecb7f778ce7053ec a5)*6 7db0ec1f4f838b7d b0ec1f4fa5aaea68 f6a40ac7aaea68f6 a4}}
- name: ragged cells of E5M2, CUBE_N8
  given:
    a0: 0x415
    a1: 3
    memory: {0x414: (a5)*52}
    tiles:
      T#1: E5M2 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=8e-5
       | snan -32768
       | 0.007 -64
       | -0.014 1536
       | 0x24 57344
       | 24576 0xb3
  run: BSTART.TSTORE E5M2; B.DATR N82ND, Null; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: (7df8a51fd4a5a366 a5247ba576b3a5)*3 7df8a51fd4}}
- name: whole cells of E5M2, CUBE_N8
  given:
    a0: 0x411
    memory: {0x410: (a5)*401}
    tiles:
      T#1: E5M2 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | snan -3e-5 768 -1024 -0.0024 7168 0xaf
       | 0xaa 3e-5 -40960 0.0009 20 2e-5 -80
       | 2048 0xae -16 -3.5 0xa7 -5 10240
       | 0.014 -5e-5 0.875 0.0002 -0.4375 -0 0x29
       | 0.0009 0x88 0.003 384 0.375 -5 -0.014
  run: BSTART.TSTORE E5M2; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x411: (7d8262e4996faf7d 8262e4996faf7d82 62e4996faf7d8262 a5aa02f9134d01d5 aa02f9134d01d5aa 02f9134d01d5aa02 f9a568aeccc3a7c5 7168aeccc3a7c571 68aeccc3a7c57168 aecca523833b0bb7 802923833b0bb780 2923833b0bb78029 23833ba513881a5e 36c5a313881a5e36 c5a313881a5e36c5 a313881aa5)*3 7d8262e4996faf7d 8262e4996faf7d82 62e4996faf7d8262}}
- name: ragged cells of E3M2, CUBE_M16
  given:
    a1: 10
    memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E3M2 shape=16x16 layout=CUBE_M16 pad=0.3125
       | -12 -0.375 0.75 10 -0.1875 -0.625 0.625 -12 -0.375
       | -10 4 12 8 -7 -3.5 3.5 -10 4
  run: BSTART.TSTORE E3M2; B.DATR M162ND, Zero; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: 3a260a192329093a 26a539141a183733 133914}}
- name: whole cells of E3M2, CUBE_M16
  given:
    a0: 0x419
    memory: {0x418: (a5)*401}
    tiles:
      T#1: E3M2 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | -7 7 -0 -4 14 0.3125 0.75
       | -0.4375 -16 -0.0625 -0.1875 24 -1.25 -3
       | -0.375 -28 1.25 0.5 -0.0625 -3.5 -12
       | -7 -10 2 -0 -16 -1.75 -0.75
       | 12 -20 6 0.75 -0.625 -3 1.75
  run: BSTART.TSTORE E3M2; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x419: (371720341b050a37 1720341b050a3717 20341b050a371720 a5273c21231e2d32 273c21231e2d3227 3c21231e2d32273c 21a5263f0d082133 3a263f0d0821333a 263f0d0821333a26 3f0da5373910203c 2f2a373910203c2f 2a373910203c2f2a 373910a51a3d160a 29320f1a3d160a29 320f1a3d160a2932 0f1a3d16a5)*3 371720341b050a37 1720341b050a3717 20341b050a371720}}
- name: ragged cells of E3M2, CUBE_M32
  given:
    a0: 0x40f
    a1: 6
    memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E3M2 shape=32x8 layout=CUBE_M32 pad=0.3125 | -3.5 0.0625 -0.3125 1 -2.5 | 8 3.5 0.4375 -14 -0.1875
  run: BSTART.TSTORE E3M2; B.DATR M322ND, Max; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: 3301250c31a51813 073b23}}
- name: whole cells of E3M2, CUBE_M32
  given:
    a0: 0x401
    a1: 13
    memory: {0x400: (a5)*417}
    tiles:
      T#1: E3M2 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -3.5 10 1.25 24 0.125 2.5 -7
       | 8 0.0625 16 7 0.4375 -0.5 -24
       | 0.1875 -0.4375 -2.5 -2 -8 -0.25 -5
       | -3.5 -0.375 0.5 20 -16 3 0.125
       | -10 -2 -3 -1.25 -5 0.375 12
  run: BSTART.TSTORE E3M2; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x401: (33190d1e02113733 190d1e02a518011c 1707283e18011c17 07a5032731303824 350327313038a533 26081d3c12023326 081d3ca53930322d 35061a3930322d35 a5)*6 33190d1e02113733 190d1e02a518011c 1707283e18011c17 07}}
- name: ragged cells of E3M2, CUBE_N8
  given:
    a0: 0x415
    a1: 3
    memory: {0x414: (a5)*52}
    tiles:
      T#1: E3M2 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=0.3125 | 28 2 | 0.1875 10 | 1 -2.5 | -1.75 5 | 0.0625 1.5
  run: BSTART.TSTORE E3M2; B.DATR N82ND, Min; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: (1f10a50319a50c31 a52f15a5010ea5)*3 1f10a50319}}
- name: whole cells of E3M2, CUBE_N8
  given:
    a0: 0x413
    memory: {0x412: (a5)*401}
    tiles:
      T#1: E3M2 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 0.0625 2 0.125 -0.5 14 -5 -3.5
       | 0.25 -20 -0 28 1.75 -0.3125 1
       | -0.25 -5 -0.1875 7 -10 0.4375 -0.125
       | 24 -7 8 -2 5 3.5 -24
       | -0.5 1.5 0.5 0.3125 -12 -14 10
  run: BSTART.TSTORE E3M2; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x413: (011002281b353301 1002281b35330110 02281b3533011002 a5043d201f0f250c 043d201f0f250c04 3d201f0f250c043d 20a5243523173907 2224352317390722 2435231739072224 3523a51e37183015 133e1e3718301513 3e1e37183015133e 1e3718a5280e0805 3a3b19280e08053a 3b19280e08053a3b 19280e08a5)*3 011002281b353301 1002281b35330110 02281b3533011002}}
- name: ragged cells of E2M3, CUBE_M16
  given:
    a0: 0x401
    a1: 10
    memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E2M3 shape=16x16 layout=CUBE_M16 pad=0.625
       | -2 4.5 -3.75 -3.5 -2.25 2.5 -4.5 -2 4.5
       | -0 6.5 -0.375 0.875 0.625 -6.5 -1.375 -0 6.5
  run: BSTART.TSTORE E2M3; B.DATR M162ND, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x401: 3019373631123930 19a5201d2307053d 2b201d}}
- name: whole cells of E2M3, CUBE_M16
  given:
    memory: {0x41c: (a5)*401}
    tiles:
      T#1: E2M3 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | -2.75 3.25 -0 4 -0.25 -5 -3.75
       | 7.5 1.375 -1.375 -1.625 -3.5 -6.5 -1.5
       | -0.75 -5 -7.5 1.75 -7 -0.25 -3.75
       | 0.5 2.5 3.25 -0.5 1.5 1.75 0.75
       | 7 -3 -0.875 -1.125 2.25 -2.25 0.875
  run: BSTART.TSTORE E2M3; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: (33152018223a3733 152018223a373315 2018223a37331520 a51f0b2b2d363d2c 1f0b2b2d363d2c1f 0b2b2d363d2c1f0b 2ba5263a3f0e3e22 37263a3f0e3e2237 263a3f0e3e223726 3a3fa5041215240c 0e06041215240c0e 06041215240c0e06 041215a51e342729 1131071e34272911 31071e3427291131 071e3427a5)*3 33152018223a3733 152018223a373315 2018223a37331520}}
- name: ragged cells of E2M3, CUBE_M32
  given:
    a0: 0x415
    a1: 6
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E2M3 shape=32x8 layout=CUBE_M32 pad=0.625 | 3.25 -2.5 -4.5 -6.5 0.625 | 7.5 0.5 -1.25 -1.375 -0.375
  run: BSTART.TSTORE E2M3; B.DATR M322ND, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: 1532393d05a51f04 2a2b23}}
- name: whole cells of E2M3, CUBE_M32
  given:
    a0: 0x407
    a1: 13
    memory: {0x406: (a5)*417}
    tiles:
      T#1: E2M3 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -1.75 3 6.5 3.75 6 5.5 -1.5
       | 0.25 -0.5 -1.125 -7 2.25 -3.75 -5
       | 4.5 2.75 -1.5 -3.5 -0.75 5.5 -3.25
       | 3.75 1.125 2 -1 -7.5 -0.125 -0.375
       | -0.625 0.625 1.875 6 -4 -1.75 0.25
  run: BSTART.TSTORE E2M3; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: (2e141d171c1b2c2e 141d171ca5022429 3e11373a0224293e 11a519132c36261b 3519132c3626a517 0910283f21231709 10283fa525050f1c 382e0225050f1c38 a5)*6 2e141d171c1b2c2e 141d171ca5022429 3e11373a0224293e 11}}
- name: ragged cells of E2M3, CUBE_N8
  given:
    a1: 3
    memory: {0x41c: (a5)*52}
    tiles:
      T#1: E2M3 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=0.625
       | 2.75 0.875
       | -1.75 -1.875
       | 7.5 -1.625
       | -3.75 7
       | -1.375 4
  run: BSTART.TSTORE E2M3; B.DATR N82ND, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: (1307a52e2fa51f2d a5371ea52b18a5)*3 1307a52e2f}}
- name: whole cells of E2M3, CUBE_N8
  given:
    a0: 0x40f
    memory: {0x40e: (a5)*401}
    tiles:
      T#1: E2M3 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 2 4.5 3 6.5 1.625 -6 -4
       | -7.5 3.5 -1.375 7 -5 1.75 1.375
       | -6.5 2 -0 -1 -0.5 3.75 3
       | 1.25 0.625 -1.5 -1.25 1.5 1.375 5
       | 2.25 2 -0.25 1.25 -4.5 -3.25 -7
  run: BSTART.TSTORE E2M3; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: (1019141d0d3c3810 19141d0d3c381019 141d0d3c38101914 a53f162b1e3a0e0b 3f162b1e3a0e0b3f 162b1e3a0e0b3f16 2ba53d1020282417 143d102028241714 3d1020282417143d 1020a50a052c2a0c 0b1a0a052c2a0c0b 1a0a052c2a0c0b1a 0a052ca51110220a 39353e1110220a39 353e1110220a3935 3e111022a5)*3 1019141d0d3c3810 19141d0d3c381019 141d0d3c38101914}}
- name: ragged cells of E2M1X2, CUBE_M16
  given:
    a0: 0x401
    a1: 10
    memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E2M1X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=3 | -0 -1 1.5 0.5 -6 3 -3 | 6 -4 4 -0.5 -1.5 -1 -6
  run: BSTART.TSTORE E2M1X2; B.DATR M162ND, Min; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x401: a8135f8d3af1d5a8 a3a5e796ab7f6eb9 fae7a6}}
- name: whole cells of E2M1X2, CUBE_M16
  given:
    a0: 0x40f
    memory: {0x40e: (a5)*401}
    tiles:
      T#1: E2M1X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 2 -4 3 1 -3 4 1.5
       | -0.5 -1 -0 -2 6 -1.5 1
       | -6 1.5 -3 -4 3 -1 0.5
       | -0 1 4 -1.5 2 -6 1.5
       | -0.5 -1 3 -0 -4 0.5 2
  run: BSTART.TSTORE E2M1X2; B.DATR M162ND, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: (e4256d435ed236e4 256d435ed236e425 6d435ed236e4256d a5a9c8b7928a7c2b a9c8b7928a7c2ba9 c8b7928a7c2ba9c8 b7a53feda5f1d35e 1a3feda5f1d35e1a 3feda5f1d35e1a3f eda5a528b6f48362 4b3f28b6f483624b 3f28b6f483624b3f 28b6f4a5a9851e94 5ae841a9851e945a e841a9851e945ae8 41a9851ea5)*3 e4256d435ed236e4 256d435ed236e425 6d435ed236e4256d}}
- name: ragged cells of E2M1X2, CUBE_M32
  given:
    a0: 0x419
    a1: 6
    memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E2M1X2 shape=32x16 layout=CUBE_M32 pad=3 | 4 6 -0 0.5 -0.5 2 3 4 6 | -6 -1 4 -2 -3 6 -1.5 -6 -1
  run: BSTART.TSTORE E2M1X2; B.DATR M322ND, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x419: 76184965a7a5afc6 7dfbaa}}
- name: whole cells of E2M1X2, CUBE_M32
  given:
    a0: 0x41b
    a1: 13
    memory: {0x41a: (a5)*417}
    tiles:
      T#1: E2M1X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | -1.5 2 1 0.5 -6 -4 6
       | -0.5 -0 -1 -3 4 0.5 1.5
       | -2 1 -4 2 -1.5 -6 -0.5
       | -0 6 -2 3 0.5 -3 -4
       | -1.5 4 -6 -1 1 2 6
  run: BSTART.TSTORE E2M1X2; B.DATR M322ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: (4b12efb724f17e4b 12efb724a589da16 93a86d3189da1693 a8a52c4efbc9e2b4 9f2c4efbc9e2a578 5cd18ec715ed785c d18ec7a56baf42b7 f62a746baf42b7f6 a5)*6 4b12efb724f17e4b 12efb724a589da16 93a86d3189da1693 a8}}
- name: ragged cells of E2M1X2, CUBE_N8
  given: {a1: 2, memory: {0x41c: (a5)*67}, tiles: {T#1: E2M1X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=3 | -0.5 2 | 1.5 -6 | 6 0.5 | -2 -0 | 3 -0.5}}
  run: BSTART.TSTORE E2M1X2; B.DATR N82ND, Zero; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: (49a5f3a517a58ca5 95a5)*6 49a5f3a517}}
- name: whole cells of E2M1X2, CUBE_N8
  given:
    a0: 0x415
    a1: 13
    memory: {0x414: (a5)*417}
    tiles:
      T#1: E2M1X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | -3 6 2 -1 1.5 4 -0
       | -0.5 -4 -1.5 3 1 -1 6
       | -3 2 4 -2 0.5 3 1.5
       | -4 -0 -3 -1.5 4 -0.5 -1
       | 1 -6 0.5 -0 -4 -2 2
  run: BSTART.TSTORE E2M1X2; B.DATR N82ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: (7da463d8473a867d a463d847a5e95ba2 97be257ae95ba297 bea54dc651d3641c 354dc651d364a58e bd96ead86ba98ebd 96ead8a5f281ce24 1fe84cf281ce241f a5)*6 7da463d8473a867d a463d847a5e95ba2 97be257ae95ba297 be}}
- name: ragged cells of E1M2X2, CUBE_M16
  given:
    a0: 0x40b
    a1: 10
    memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E1M2X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=1.25
       | 1.5 1 -1.75 -0 0.75 1.25 -0.75
       | 0.5 -0.5 1.5 -1.25 1 -1.5 -0
  run: BSTART.TSTORE E1M2X2; B.DATR M162ND, Max; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 468f536bf438b546 afa5a2d6e4286a4d 8ea2a6}}
- name: whole cells of E1M2X2, CUBE_M16
  given:
    a0: 0x411
    memory: {0x410: (a5)*401}
    tiles:
      T#1: E1M2X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | -1.5 -0 0.75 1.5 -1.75 0.25 -0.75
       | 0.5 -1 1.75 1 -0 1.25 0.75
       | -1.25 -0.5 1.5 -1.75 1.75 1 -0
       | -0.25 -1.5 0.5 0.75 -0.5 0.25 -1.25
       | 1.5 -0.75 -0.25 -0 0.5 1 -1
  run: BSTART.TSTORE E1M2X2; B.DATR M162ND, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x411: (8e631feb38f6b18e 631feb38f6b18e63 1feb38f6b18e631f a5c24758237c8435 c24758237c8435c2 4758237c8435c247 58a5adf647d86a7f 84adf647d86a7f84 adf647d86a7f84ad f647a5e9321a9d2e a3d1e9321a9d2ea3 d1e9321a9d2ea3d1 e9321aa5b689426c 9b28c4b689426c9b 28c4b689426c9b28 c4b68942a5)*3 8e631feb38f6b18e 631feb38f6b18e63 1feb38f6b18e631f}}
- name: ragged cells of E1M2X2, CUBE_M32
  given:
    a0: 0x40f
    a1: 6
    memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E1M2X2 shape=32x16 layout=CUBE_M32 pad=1.25
       | 1 1.25 -1 -1.5 0.25 -0.5 0.5 1 1.25
       | -0.75 0.75 -0.25 1 -1.75 1.25 -1.25 -0.75 0.75
  run: BSTART.TSTORE E1M2X2; B.DATR M322ND, Min; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: 54eca142a5a53b49 5fbda3}}
- name: whole cells of E1M2X2, CUBE_M32
  given:
    a0: 0x403
    a1: 13
    memory: {0x402: (a5)*417}
    tiles:
      T#1: E1M2X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | 0.5 1.25 1.75 -1 1.5 -0.25 0.75
       | -0 1 -0.75 -1.5 -1.75 -1 1.5
       | 1.25 0.25 0.75 1 -0 -0.75 1.75
       | 0.5 -1 -1.75 1.25 1.5 -0.25 -0.5
       | -0 -1.5 -1.25 0.5 1 1.75 -1.75
  run: BSTART.TSTORE E1M2X2; B.DATR M322ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: (52c79623756c3952 c7962375a548ebcf 86b4fe6c48ebcf86 b4a51543b8573184 7b1543b85731a5c2 5f962afc65a9c25f 962afca5e82d748f de42f7e82d748fde a5)*6 52c79623756c3952 c7962375a548ebcf 86b4fe6c48ebcf86 b4}}
- name: ragged cells of E1M2X2, CUBE_N8
  given:
    a0: 0x415
    a1: 2
    memory: {0x414: (a5)*67}
    tiles:
      T#1: E1M2X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=1.25 | -0.25 0.75 | 1.25 1.75 | -0 -1 | 1.5 -1.75 | -1.5 1
  run: BSTART.TSTORE E1M2X2; B.DATR N82ND, Null; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: (39a575a5c8a5f6a5 4ea5)*6 39a575a5c8}}
- name: whole cells of E1M2X2, CUBE_N8
  given:
    a0: 0x403
    a1: 13
    memory: {0x402: (a5)*417}
    tiles:
      T#1: E1M2X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | 1.25 1 -1.75 -0.5 -0.25 1.75 -0
       | -0.75 -1.25 -1.5 0.5 1.25 1.5 -0.25
       | 1 -0 -0.5 1.75 0.25 -0.75 0.75
       | 0.5 -0.25 -1.5 -1.75 -1.25 1.25 -0.5
       | 0.25 -0.75 1 0.75 -1.5 1.5 -0
  run: BSTART.TSTORE E1M2X2; B.DATR N82ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: (45af7958f49a8745 af7958f4a5db2e65 b9ed5296db2e65b9 eda5847ab143a817 3b847ab143a8a592 fe5d2ae9dfa592fe 5d2ae9a5b1346e18 4be386b1346e184b a5)*6 45af7958f49a8745 af7958f4a5db2e65 b9ed5296db2e65b9 ed}}
- name: ragged cells of E8M0, CUBE_M16
  given:
    a0: 0x411
    a1: 10
    memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E8M0 shape=16x16 layout=CUBE_M16 pad=2e-37
       | 9e-13 5e-32 1e-35 9e18 4e-22 2e-10 3e33 9e-13 5e-32
       | 1e12 1048576 6e-30 2e-19 1e-29 3e-5 1e-31 1e12 1048576
  run: BSTART.TSTORE E8M0; B.DATR M162ND, Zero; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x411: 57170bbe385fee57 17a5a7931e411f70 18a793}}
- name: whole cells of E8M0, CUBE_M16
  given:
    a0: 0x40b
    memory: {0x40a: (a5)*401}
    tiles:
      T#1: E8M0 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 0x78 nan 6e-8 1e8 1e-28 6e17 2e-36
       | 7e13 9e-16 1e-31 2e-37 3e-27 2e9 2e-6
       | 4e-28 3e32 2e-31 2e-9 6e17 7e-9 3e10
       | 1.5e-11 1e-28 6e29 1e8 1e-38 6e-8 2e9
       | 2e-25 2e7 3e-27 2e-34 8e-37 2e-18 1.7e38
  run: BSTART.TSTORE E8M0; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: (78ff679a22ba0878 ff679a22ba0878ff 679a22ba0878ff67 a5ad4d1805279e6c ad4d1805279e6cad 4d1805279e6cad4d 18a524eb1962ba64 a224eb1962ba64a2 24eb1962ba64a224 eb19a55b22e29a01 679e5b22e29a0167 9e5b22e29a01679e 5b22e2a52d97270f 0744fe2d97270f07 44fe2d97270f0744 fe2d9727a5)*3 78ff679a22ba0878 ff679a22ba0878ff 679a22ba0878ff67}}
- name: ragged cells of E8M0, CUBE_M32
  given:
    a0: 0x413
    a1: 6
    memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: E8M0 shape=32x8 layout=CUBE_M32 pad=2e-37 | 2e35 6e-33 1e18 128 8192 | 4e-25 1e24 1e36 1e-25 2e13
  run: BSTART.TSTORE E8M0; B.DATR M322ND, Max; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x413: f414bb868ca52ecf f72cab}}
- name: whole cells of E8M0, CUBE_M32
  given:
    a0: 0x413
    a1: 13
    memory: {0x412: (a5)*417}
    tiles:
      T#1: E8M0 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 8e-25 9e37 1.4e17 1e36 2e-22 5e18 2e-19
       | 6e-11 1e15 1e-25 4e-28 5e-29 3e36 1e27
       | 3e-29 3e17 9e-16 8e-22 1048576 9e18 2e7
       | 9e9 3e32 7e10 3e-27 0x76 3e-26 1e21
       | 2e15 7e-9 1e-20 1e11 6e23 2e12 3e30
  run: BSTART.TSTORE E8M0; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x413: (2ffdb8f737bd412f fdb8f737a55db12c 2421f8d95db12c24 21a520b94d3993be 9720b94d3993a5a0 eba327762ac5a0eb a32776a5b2643da4 cea8e4b2643da4ce a5)*6 2ffdb8f737bd412f fdb8f737a55db12c 2421f8d95db12c24 21}}
- name: ragged cells of E8M0, CUBE_N8
  given:
    a0: 0x41f
    a1: 3
    memory: {0x41e: (a5)*52}
    tiles:
      T#1: E8M0 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=2e-37
       | 3e-26 1e-10
       | 1e-32 3e17
       | 0.5 9e-38
       | 5e11 2e10
       | 3e-5 2e-13
  run: BSTART.TSTORE E8M0; B.DATR N82ND, Min; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41f: (2a5ea515b9a57e04 a5a6a1a57055a5)*3 2a5ea515b9}}
- name: whole cells of E8M0, CUBE_N8
  given:
    a0: 0x40b
    memory: {0x40a: (a5)*401}
    tiles:
      T#1: E8M0 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 1.5e-8 9e21 1e-34 1e-38 9e-19 5e15 5e36
       | 2e23 2e-6 5e-7 1.5e-8 2e-25 3e26 512
       | 1024 7e-18 1e-6 0x76 2e-19 3e-26 4e19
       | 1e-29 8e-34 9e12 4e-25 1e21 1e-32 0.03125
       | 3e7 2e12 3e-11 5e-38 0.125 2e31 2097152
  run: BSTART.TSTORE E8M0; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: (65c80e0143b3f965 c80e0143b3f965c8 0e0143b3f965c80e a5cc6c6a652dd788 cc6c6a652dd788cc 6c6a652dd788cc6c 6aa589466b76412a c089466b76412ac0 89466b76412ac089 466ba51f11aa2ec5 157a1f11aa2ec515 7a1f11aa2ec5157a 1f11aaa598a85c03 7ce79498a85c037c e79498a85c037ce7 9498a85ca5)*3 65c80e0143b3f965 c80e0143b3f965c8 0e0143b3f965c80e}}
- name: ragged cells of S32, CUBE_M16
  given:
    a0: 0x41c
    a1: 16
    memory: {0x418: (a5)*36}
    tiles:
      T#1: S32 shape=16x4 layout=CUBE_M16 pad=5
       | 0x250eb1cb 0x47355cc6 0xb0136864
       | 0xb830aebc 0x960136da 0x1382d7e2
  run: BSTART.TSTORE S32; B.DATR M162ND, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41c: cbb10e25c65c3547 646813b0a5a5a5a5 bcae30b8da360196 e2d78213}}
- name: whole cells of S32, CUBE_M16
  given:
    a0: 0x474
    a1: 28
    memory: {0x470: (a5)*452}
    tiles:
      T#1: S32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | 0xc8312b38 0xf0a0fb79 0xd8d5d934 0xc3ff3a98 0xc7234599 0xe6b241ca
       | 0x4f2dec73 0x2b24d724 0x9785e58b 0x93de70db 0x65a4294f 0x8893085d
       | 0x8ac437b0 0x38b098f1 0xa20d4e79 0x25143945 0xc75a5101 0x6f7985c8
       | 0xd328efa1 0x2e90a1cd 0xbe7e4c79 0xd4ccc537 0x0fb7d81d 0xa7324d90
       | 0xa87deb15 0x27b1812b 0xb4e6a960 -471449 0x1610dcc8 0xbe47f6eb
  run: BSTART.TSTORE S32; B.DATR M162ND, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x474: (382b31c879fba0f0 34d9d5d8983affc3 994523c7ca41b2e6 a5a5a5a573ec2d4f 24d7242b8be58597 db70de934f29a465 5d089388a5a5a5a5 b037c48af198b038 794e0da245391425 01515ac7c885796f a5a5a5a5a1ef28d3 cda1902e794c7ebe 37c5ccd41dd8b70f 904d32a7a5a5a5a5 15eb7da82b81b127 60a9e6b467cef8ff c8dc1016ebf647be a5a5a5a5)*3 382b31c879fba0f0 34d9d5d8983affc3 994523c7ca41b2e6}}
- name: ragged cells of S32, CUBE_M32
  given: {a0: 0x43c, a1: 12, memory: {0x438: (a5)*28}, tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 pad=5 | 0x083e3e76 0xe46190da | 0x361947f1 0x41160043}}
  run: BSTART.TSTORE S32; B.DATR M322ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43c: 763e3e08da9061e4 a5a5a5a5f1471936 43001641}}
- name: whole cells of S32, CUBE_M32
  given:
    a0: 0x47c
    a1: 16
    memory: {0x478: (a5)*516}
    tiles:
      T#1: S32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | 0x57e85c3e 0xd90089dd 0xbcdd72b7
       | 0x4ba1c02e 0x3f17eca5 0x5277ff27
       | 0xffb7c34c 0x2d3895c0 0x1b5be975
       | 0xe5162a56 0xa36dc580 0xbfeb2d7c
       | 0xcccc2335 0xd1de0b57 0x667e3284
  run: BSTART.TSTORE S32; B.DATR M322ND, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x47c: (3e5ce857dd8900d9 b772ddbca5a5a5a5 2ec0a14ba5ec173f 27ff7752a5a5a5a5 4cc3b7ffc095382d 75e95b1ba5a5a5a5 562a16e580c56da3 7c2debbfa5a5a5a5 3523cccc570bded1 84327e66a5a5a5a5)*6 3e5ce857dd8900d9 b772ddbca5a5a5a5 2ec0a14ba5ec173f 27ff7752}}
- name: ragged cells of S32, CUBE_N8
  given:
    a0: 0x464
    a1: 12
    memory: {0x460: (a5)*64}
    tiles:
      T#1: S32 shape=8x8 layout=CUBE_N8 pad=5
       | 0xd64366bd 0x4cc1c201
       | 0x7b26e402 0x167d20ae
       | 0x9cdb5e5b 0x6240479b
       | 0xdc8dcc71 0xfb2ca298
       | 0x7df336ec 0x5206e82a
  run: BSTART.TSTORE S32; B.DATR N82ND, Max; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x464: bd6643d601c2c14c a5a5a5a502e4267b ae207d16a5a5a5a5 5b5edb9c9b474062 a5a5a5a571cc8ddc 98a22cfba5a5a5a5 ec36f37d2ae80652}}
- name: whole cells of S32, CUBE_N8
  given:
    a0: 0x474
    a1: 100
    memory: {0x470: (a5)*404}
    tiles:
      T#1: S32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | 0xe9589b40 0x695c8b04 0xbb56625d 0x0a4eed49 0x137a9731 0x3bf0d133 0xaea8dc10
       | 0x0a9796d5 0xdb2afab7 0x9affece2 0xfb26823d 0xd3c46b6c 0x014b92bd 0xa8d935e7
       | 0xcbe37f21 0x9f9d202c 0x9cc362b6 0x484b7bae 0x1798aa75 0xc04ac84d 0x4777a00c
       | 0x32fa4877 0xee6f7426 0x34233772 0x7178a81b 0x24efd093 0x1b72ce8d 0x666a7571
  run: BSTART.TSTORE S32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x474: (409b58e9048b5c69 5d6256bb49ed4e0a 31977a1333d1f03b 10dca8ae)*3 409b58e9048b5c69 5d6256bba5a5a5a5 (d596970ab7fa2adb e2ecff9a3d8226fb 6c6bc4d3bd924b01 e735d9a8)*3 d596970ab7fa2adb e2ecff9aa5a5a5a5 (217fe3cb2c209d9f b662c39cae7b4b48 75aa98174dc84ac0 0ca07747)*3 217fe3cb2c209d9f b662c39ca5a5a5a5 (7748fa3226746fee 723723341ba87871 93d0ef248dce721b 71756a66)*3 7748fa3226746fee 72372334}}
- name: ragged cells of S16, CUBE_M16
  given:
    a0: 0x426
    a1: 12
    memory: {0x424: (a5)*26}
    tiles:
      T#1: S16 shape=16x8 layout=CUBE_M16 pad=5
       | 6346 -19556 17040 -32309 4854
       | 4194 19794 -19303 21064 -12834
  run: BSTART.TSTORE S16; B.DATR M162ND, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x426: ca189cb39042cb81 f612a5a56210524d 99b44852decd}}
- name: whole cells of S16, CUBE_M16
  given:
    a0: 0x416
    a1: 26
    memory: {0x414: (a5)*418}
    tiles:
      T#1: S16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | 17828 5942 19108 6803 -22772 18192 30247
       | 1775 -32117 13837 -29577 14468 27093 -24465
       | 865 -3486 7228 -5334 28624 -6229 639
       | 18343 -16345 -7660 23559 -4449 -14678 -15048
       | 13045 18900 28321 7078 18792 -30421 -9039
  run: BSTART.TSTORE S16; B.DATR M162ND, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: (a4453617a44a931a 0ca710472776a445 3617a44a931a0ca7 a5a5ef068b820d36 778c8438d5696fa0 ef068b820d36778c 8438a5a5610362f2 3c1c2aebd06fabe7 7f02610362f23c1c 2aebd06fa5a5a747 27c014e2075c9fee aac638c5a74727c0 14e2075c9feea5a5 f532d449a16ea61b 68492b89b1dcf532 d449a16ea61b6849 a5a5)*3 a4453617a44a931a 0ca710472776a445 3617a44a931a0ca7}}
- name: ragged cells of S16, CUBE_M32
  given:
    a0: 0x436
    a1: 8
    memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: S16 shape=32x4 layout=CUBE_M32 pad=5 | -13022 -19853 -26432 | -19265 -22180 11051
  run: BSTART.TSTORE S16; B.DATR M322ND, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: 22cd73b2c098a5a5 bfb45ca92b2b}}
- name: whole cells of S16, CUBE_M32
  given:
    a0: 0x436
    a1: 14
    memory: {0x434: (a5)*450}
    tiles:
      T#1: S16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | 4189 -10662 -24071 -14189 21524 -24093
       | 22330 -10451 -13643 -29789 -23507 9047
       | 30856 27133 5544 23831 16062 -3531
       | 28656 -3434 -21598 -20963 7505 -26248
       | 7446 -9709 -27708 26704 3701 -19677
  run: BSTART.TSTORE S16; B.DATR M322ND, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: (5d105ad6f9a193c8 1454e3a1a5a53a57 2dd7b5caa38b2da4 5723a5a58878fd69 a815175dbe3e35f2 a5a5f06f96f2a2ab 1dae511d7899a5a5 161d13dac4935068 750e23b3a5a5)*6 5d105ad6f9a193c8 1454e3a1a5a53a57 2dd7b5caa38b2da4 5723}}
- name: ragged cells of S16, CUBE_N8
  given:
    a0: 0x436
    a1: 6
    memory: {0x434: (a5)*56}
    tiles:
      T#1: S16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=5
       | -13144 -10163
       | -15287 594
       | 3595 -16763
       | -4142 -24276
       | -2497 -18186
  run: BSTART.TSTORE S16; B.DATR N82ND, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: a8cc4dd8a5a549c4 5202a5a50b0e85be a5a5d2ef2ca1a5a5 3ff6f6b8a5a5a8cc 4dd8a5a549c45202 a5a50b0e85bea5a5 d2ef2ca1}}
- name: whole cells of S16, CUBE_N8
  given:
    a0: 0x436
    a1: 50
    memory: {0x434: (a5)*402}
    tiles:
      T#1: S16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | 28942 4727 -19122 9953 -11154 13529 -1055
       | 24187 -19264 -30138 -31329 22984 -3884 -9555
       | 18072 15188 -2966 10819 -10637 -22540 -6989
       | 21727 -16808 -22449 -12369 -21150 2285 27993
       | 3800 13678 -22293 -11030 -22938 18085 18704
  run: BSTART.TSTORE S16; B.DATR N82ND, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: (0e7177124eb5e126 6ed4d934e1fb)*3 0e7177124eb5a5a5 (7b5ec0b4468a9f85 c859d4f0adda)*3 7b5ec0b4468aa5a5 (9846543b6af4432a 73d6f4a7b3e4)*3 9846543b6af4a5a5 (df5458be4fa8afcf 62aded08596d)*3 df5458be4fa8a5a5 (d80e6e35eba8ead4 66a6a5461049)*3 d80e6e35eba8a5a5 (0e7177124eb5e126 6ed4d934e1fb)*3 0e7177124eb5a5a5 (7b5ec0b4468a9f85 c859d4f0adda)*3 7b5ec0b4468aa5a5 (9846543b6af4432a 73d6f4a7b3e4)*3 9846543b6af4}}
- name: ragged cells of S8, CUBE_M16
  given:
    a0: 0x40d
    a1: 10
    memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: S8 shape=16x16 layout=CUBE_M16 pad=5
       | 120 16 14 -27 -52 -82 8 120 16
       | -5 17 -78 -72 -85 82 -16 -5 17
  run: BSTART.TSTORE S8; B.DATR M162ND, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40d: 78100ee5ccae0878 10a5fb11b2b8ab52 f0fb11}}
- name: whole cells of S8, CUBE_M16
  given:
    a0: 0x407
    memory: {0x406: (a5)*401}
    tiles:
      T#1: S8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 39 107 12 59 -72 54 -108
       | 6 70 -86 115 -122 62 13
       | 99 -87 109 106 -93 105 -117
       | 124 -66 46 -127 113 88 -82
       | -30 -19 -45 -74 -103 -118 -127
  run: BSTART.TSTORE S8; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: (276b0c3bb8369427 6b0c3bb83694276b 0c3bb83694276b0c a50646aa73863e0d 0646aa73863e0d06 46aa73863e0d0646 aaa563a96d6aa369 8b63a96d6aa3698b 63a96d6aa3698b63 a96da57cbe2e8171 58ae7cbe2e817158 ae7cbe2e817158ae 7cbe2ea5e2edd3b6 998a81e2edd3b699 8a81e2edd3b6998a 81e2edd3a5)*3 276b0c3bb8369427 6b0c3bb83694276b 0c3bb83694276b0c}}
- name: ragged cells of S8, CUBE_M32
  given: {a0: 0x40f, a1: 6, memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {T#1: S8 shape=32x8 layout=CUBE_M32 pad=5 | 96 -128 -21 -40 25 | 28 -74 -41 35 -12}}
  run: BSTART.TSTORE S8; B.DATR M322ND, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40f: 6080ebd819a51cb6 d723f4}}
- name: whole cells of S8, CUBE_M32
  given:
    a0: 0x407
    a1: 13
    memory: {0x406: (a5)*417}
    tiles:
      T#1: S8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -50 107 -25 -78 -16 -52 -64
       | 125 -35 -45 -19 55 112 -76
       | 60 25 26 -128 -56 -84 71
       | -81 -120 113 -111 70 88 -122
       | -108 -40 -31 -82 89 81 -106
  run: BSTART.TSTORE S8; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: (ce6be7b2f0ccc0ce 6be7b2f0a57dddd3 ed3770b47dddd3ed 37a53c191a80c8ac 473c191a80c8a5af 887191465886af88 719146a594d8e1ae 59519694d8e1ae59 a5)*6 ce6be7b2f0ccc0ce 6be7b2f0a57dddd3 ed3770b47dddd3ed 37}}
- name: ragged cells of S8, CUBE_N8
  given: {a0: 0x403, a1: 3, memory: {0x402: (a5)*52}, tiles: {T#1: S8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=5 | 56 62 | 61 -126 | -82 120 | -61 111 | 46 121}}
  run: BSTART.TSTORE S8; B.DATR N82ND, Null; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: (383ea53d82a5ae78 a5c36fa52e79a5)*3 383ea53d82}}
- name: whole cells of S8, CUBE_N8
  given:
    a0: 0x415
    memory: {0x414: (a5)*401}
    tiles:
      T#1: S8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 70 -101 39 46 77 34 -78
       | 108 -82 121 125 36 105 -99
       | -9 -119 33 116 95 -28 -21
       | -35 -58 -63 -93 51 72 3
       | 92 -97 99 -65 -110 -52 -126
  run: BSTART.TSTORE S8; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: (469b272e4d22b246 9b272e4d22b2469b 272e4d22b2469b27 a56cae797d24699d 6cae797d24699d6c ae797d24699d6cae 79a5f78921745fe4 ebf78921745fe4eb f78921745fe4ebf7 8921a5ddc6c1a333 4803ddc6c1a33348 03ddc6c1a3334803 ddc6c1a55c9f63bf 92cc825c9f63bf92 cc825c9f63bf92cc 825c9f63a5)*3 469b272e4d22b246 9b272e4d22b2469b 272e4d22b2469b27}}
- name: ragged cells of S4X2, CUBE_M16
  given:
    a0: 0x413
    a1: 10
    memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=5 | -3 1 6 4 -6 5 3 | 7 -4 -2 -1 -3 -7 4
  run: BSTART.TSTORE S4X2; B.DATR M162ND, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x413: 1d465ad361a4351d a6a5c7fe9d74ecdf 49c7ae}}
- name: whole cells of S4X2, CUBE_M16
  given:
    a0: 0x417
    memory: {0x416: (a5)*401}
    tiles:
      T#1: S4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 5 4 -7 1 -8 -3 7
       | 2 -2 5 -6 -5 4 -7
       | -1 3 -3 7 -8 1 -4
       | 2 6 -6 4 -1 -3 3
       | 7 -4 -5 -8 -6 1 4
  run: BSTART.TSTORE S4X2; B.DATR M162ND, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x417: (4519d85794817d45 19d85794817d4519 d85794817d4519d8 a5e2a54b295eba94 e2a54b295eba94e2 a54b295eba94e2a5 4ba53f7d18fcd387 c13f7d18fcd387c1 3f7d18fcd387c13f 7d18a5624adf23a6 f43d624adf23a6f4 3d624adf23a6f43d 624adfa5c78b1a74 bca841c78b1a74bc a841c78b1a74bca8 41c78b1aa5)*3 4519d85794817d45 19d85794817d4519 d85794817d4519d8}}
- name: ragged cells of S4X2, CUBE_M32
  given: {a1: 6, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {T#1: S4X2 shape=32x16 layout=CUBE_M32 pad=5 | -4 -6 -3 4 -1 6 2 -4 -6 | -5 1 -4 -2 3 4 5 -5 1}}
  run: BSTART.TSTORE S4X2; B.DATR M322ND, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41d: ac4d6fc2aaa51bec 43b5a1}}
- name: whole cells of S4X2, CUBE_M32
  given:
    a0: 0x409
    a1: 13
    memory: {0x408: (a5)*417}
    tiles:
      T#1: S4X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | 5 -7 -4 6 -1 1 3
       | -8 7 5 -5 4 -7 -3
       | 1 -4 -6 -1 2 5 3
       | 4 -5 -8 -3 7 -1 1
       | 2 3 -7 -4 -2 6 4
  run: BSTART.TSTORE S4X2; B.DATR M322ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: (956c1f53c9f63195 6c1f53c9a578b594 8d574bd978b5948d 57a5c1fa5213ac2f 35c1fa5213aca5b4 d8f7418b7d1fb4d8 f7418ba532c96e24 93ec4632c96e2493 a5)*6 956c1f53c9f63195 6c1f53c9a578b594 8d574bd978b5948d 57}}
- name: ragged cells of S4X2, CUBE_N8
  given: {a0: 0x41b, a1: 2, memory: {0x41a: (a5)*67}, tiles: {T#1: S4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=5 | -4 -2 | 1 2 | -5 7 | -1 6 | 5 -6}}
  run: BSTART.TSTORE S4X2; B.DATR N82ND, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: (eca521a57ba56fa5 a5a5)*6 eca521a57b}}
- name: whole cells of S4X2, CUBE_N8
  given:
    a0: 0x40b
    a1: 13
    memory: {0x40a: (a5)*417}
    tiles:
      T#1: S4X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | -2 -8 4 1 -4 -7 -1
       | -6 5 -3 7 3 -5 1
       | -8 -7 2 -4 -2 5 -1
       | 4 1 3 -6 2 7 -7
       | -4 -8 5 -5 -3 3 2
  run: BSTART.TSTORE S4X2; B.DATR N82ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: (8e149cef48c1f98e 149cef48a55a7db3 a1d5371b5a7db3a1 d5a598c25e8f29ec f598c25e8f29a514 a37249312a9714a3 724931a58cb53dc2 58db238cb53dc258 a5)*6 8e149cef48c1f98e 149cef48a55a7db3 a1d5371b5a7db3a1 d5}}
- name: ragged cells of U32, CUBE_M16
  given:
    a0: 0x46c
    a1: 16
    memory: {0x468: (a5)*36}
    tiles:
      T#1: U32 shape=16x4 layout=CUBE_M16 pad=5
       | 0x2044e3dd 0x843dc3ea 0xa7140131
       | 0x9301368e 0xe2fef3dd 0x5b965cf0
  run: BSTART.TSTORE U32; B.DATR M162ND, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x46c: dde34420eac33d84 310114a7a5a5a5a5 8e360193ddf3fee2 f05c965b}}
- name: whole cells of U32, CUBE_M16
  given:
    a0: 0x434
    a1: 28
    memory: {0x430: (a5)*452}
    tiles:
      T#1: U32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | 0x8098631d 0xf7436f59 0xb729a6e6 0x29bbe155 0x6e1ae4e6 0x87d9ca06
       | 0x0fbb75bd 0x0ee642a2 0x3c4feac1 0xbef8b92e 0xb9c4f7e5 0x99088abf
       | 0xdef497c2 0x763c8a22 0x736f7fe1 0x4853cac4 0x8bff8ee9 0x5a69eb80
       | 0x013e5619 0x98d571b0 0x2d1421a9 0x2b58dd0a 0xf2849b20 0x571917f3
       | 0x4ac95032 0xfce12ed6 0x7bce9e24 0xecf66b38 0xa073fd43 0xcdcef137
  run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: (1d639880596f43f7 e6a629b755e1bb29 e6e41a6e06cad987 a5a5a5a5bd75bb0f a242e60ec1ea4f3c 2eb9f8bee5f7c4b9 bf8a0899a5a5a5a5 c297f4de228a3c76 e17f6f73c4ca5348 e98eff8b80eb695a a5a5a5a519563e01 b071d598a921142d 0add582b209b84f2 f3171957a5a5a5a5 3250c94ad62ee1fc 249ece7b386bf6ec 43fd73a037f1cecd a5a5a5a5)*3 1d639880596f43f7 e6a629b755e1bb29 e6e41a6e06cad987}}
- name: ragged cells of U32, CUBE_M32
  given: {a0: 0x43c, a1: 12, memory: {0x438: (a5)*28}, tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pad=5 | 0x9801b3d6 0x7db3d932 | 0x94dd11dd 0x16c8a58b}}
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43c: d6b3019832d9b37d a5a5a5a5dd11dd94 8ba5c816}}
- name: whole cells of U32, CUBE_M32
  given:
    a0: 0x424
    a1: 16
    memory: {0x420: (a5)*516}
    tiles:
      T#1: U32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | 0x7c53cb04 0x57eb1e80 0xe1af0178
       | 0x7aadc326 0xaace2399 0x605c1b30
       | 0x533714e6 0x6abd20be 0xef6d97e8
       | 0x9da80c03 0x20ad91b2 0x07ee5248
       | 0x4df04e06 0x56efc5f3 0x78b51777
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x424: (04cb537c801eeb57 7801afe1a5a5a5a5 26c3ad7a9923ceaa 301b5c60a5a5a5a5 e6143753be20bd6a e8976defa5a5a5a5 030ca89db291ad20 4852ee07a5a5a5a5 064ef04df3c5ef56 7717b578a5a5a5a5)*6 04cb537c801eeb57 7801afe1a5a5a5a5 26c3ad7a9923ceaa 301b5c60}}
- name: ragged cells of U32, CUBE_N8
  given:
    a0: 0x414
    a1: 12
    memory: {0x410: (a5)*64}
    tiles:
      T#1: U32 shape=8x8 layout=CUBE_N8 pad=5
       | 0xbe2fcb04 0x0ce3764a
       | 0xe88350c2 0x088eedc8
       | 0xc0a655d0 0xedbbb595
       | 0x100eb96b 0x94e8b2d7
       | 0x6b7917e5 0x5d08b2f2
  run: BSTART.TSTORE U32; B.DATR N82ND, Max; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: 04cb2fbe4a76e30c a5a5a5a5c25083e8 c8ed8e08a5a5a5a5 d055a6c095b5bbed a5a5a5a56bb90e10 d7b2e894a5a5a5a5 e517796bf2b2085d}}
- name: whole cells of U32, CUBE_N8
  given:
    a0: 0x434
    a1: 100
    memory: {0x430: (a5)*404}
    tiles:
      T#1: U32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | 0x6a7912df 0x0362bf07 0x55121599 0x053be81e 0x8210c317 0x7eb5a2a3 0xc835d94d
       | 0x4755d029 0xea57cfec 0xe2022048 0x058809e8 0xe0321824 0xce5d9892 0x9907501a
       | 0xef7149db 0x70c0bd19 0x71877966 0xd8613ef0 0x45998d78 0xff40d4d7 0x519f1349
       | 0x66aa166e 0x850f9fb6 0xf436160d 0xe732287a 0x70241162 0xc3c73a80 0x80a78814
  run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x434: (df12796a07bf6203 991512551ee83b05 17c31082a3a2b57e 4dd935c8)*3 df12796a07bf6203 99151255a5a5a5a5 (29d05547eccf57ea 482002e2e8098805 241832e092985dce 1a500799)*3 29d05547eccf57ea 482002e2a5a5a5a5 (db4971ef19bdc070 66798771f03e61d8 788d9945d7d440ff 49139f51)*3 db4971ef19bdc070 66798771a5a5a5a5 (6e16aa66b69f0f85 0d1636f47a2832e7 62112470803ac7c3 1488a780)*3 6e16aa66b69f0f85 0d1636f4}}
- name: ragged cells of U16, CUBE_M16
  given:
    a0: 0x40e
    a1: 12
    memory: {0x40c: (a5)*26}
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=5
       | 7700 60362 62345 22474 34258
       | 20877 51590 15094 10162 58915
  run: BSTART.TSTORE U16; B.DATR M162ND, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40e: 141ecaeb89f3ca57 d285a5a58d5186c9 f63ab22723e6}}
- name: whole cells of U16, CUBE_M16
  given:
    a0: 0x43a
    a1: 26
    memory: {0x438: (a5)*418}
    tiles:
      T#1: U16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | 13342 65416 53835 1741 40787 5045 1892
       | 45303 20036 56288 16116 7063 54426 38484
       | 41185 32471 17188 31404 11811 60653 54415
       | 25846 50840 65035 64384 54438 54739 596
       | 41350 59747 59284 2401 33427 61145 46865
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: (1e3488ff4bd2cd06 539fb51364071e34 88ff4bd2cd06539f a5a5f7b0444ee0db f43e971b9ad45496 f7b0444ee0dbf43e 971ba5a5e1a0d77e 2443ac7a232eedec 8fd4e1a0d77e2443 ac7a232ea5a5f664 98c60bfe80fba6d4 d3d55402f66498c6 0bfe80fba6d4a5a5 86a163e994e76109 9382d9ee11b786a1 63e994e761099382 a5a5)*3 1e3488ff4bd2cd06 539fb51364071e34 88ff4bd2cd06539f}}
- name: ragged cells of U16, CUBE_M32
  given:
    a0: 0x412
    a1: 8
    memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: U16 shape=32x4 layout=CUBE_M32 pad=5 | 3406 39509 4210 | 16185 11534 34344
  run: BSTART.TSTORE U16; B.DATR M322ND, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x412: 4e0d559a7210a5a5 393f0e2d2886}}
- name: whole cells of U16, CUBE_M32
  given:
    a0: 0x43a
    a1: 14
    memory: {0x438: (a5)*450}
    tiles:
      T#1: U16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | 29535 14053 13996 43278 61617 50350
       | 55319 29329 65266 30215 62349 58941
       | 58645 57677 55432 12533 40299 18957
       | 56843 4029 47207 20701 30442 18525
       | 43511 63066 45182 5649 38872 25129
  run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: (5f73e536ac360ea9 b1f0aec4a5a517d8 9172f2fe07768df3 3de6a5a515e54de1 88d8f5306b9d0d4a a5a50bdebd0f67b8 dd50ea765d48a5a5 f7a95af67eb01116 d8972962a5a5)*6 5f73e536ac360ea9 b1f0aec4a5a517d8 9172f2fe07768df3 3de6}}
- name: ragged cells of U16, CUBE_N8
  given:
    a0: 0x416
    a1: 6
    memory: {0x414: (a5)*56}
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=5
       | 44631 56365
       | 54549 22040
       | 39116 54882
       | 14244 2241
       | 65487 1047
  run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: 57ae2ddca5a515d5 1856a5a5cc9862d6 a5a5a437c108a5a5 cfff1704a5a557ae 2ddca5a515d51856 a5a5cc9862d6a5a5 a437c108}}
- name: whole cells of U16, CUBE_N8
  given:
    a0: 0x426
    a1: 50
    memory: {0x424: (a5)*402}
    tiles:
      T#1: U16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | 12465 40930 42828 34229 34825 40155 24950
       | 58986 52884 46409 58526 56276 10701 19855
       | 60994 38226 51216 42960 62983 39156 64577
       | 11354 18304 59684 61894 22171 22835 65082
       | 60189 31762 44792 32694 55162 38766 63183
  run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x426: (b130e29f4ca7b585 0988db9c7661)*3 b130e29f4ca7a5a5 (6ae694ce49b59ee4 d4dbcd298f4d)*3 6ae694ce49b5a5a5 (42ee529510c8d0a7 07f6f49841fc)*3 42ee529510c8a5a5 (5a2c804724e9c6f1 9b5633593afe)*3 5a2c804724e9a5a5 (1deb127cf8aeb67f 7ad76e97cff6)*3 1deb127cf8aea5a5 (b130e29f4ca7b585 0988db9c7661)*3 b130e29f4ca7a5a5 (6ae694ce49b59ee4 d4dbcd298f4d)*3 6ae694ce49b5a5a5 (42ee529510c8d0a7 07f6f49841fc)*3 42ee529510c8}}
- name: ragged cells of U8, CUBE_M16
  given:
    a0: 0x41b
    a1: 10
    memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16 pad=5
       | 123 248 110 23 234 182 83 123 248
       | 81 186 42 151 221 58 255 81 186
  run: BSTART.TSTORE U8; B.DATR M162ND, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: 7bf86e17eab6537b f8a551ba2a97dd3a ff51ba}}
- name: whole cells of U8, CUBE_M16
  given:
    a0: 0x41b
    memory: {0x41a: (a5)*401}
    tiles:
      T#1: U8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 151 34 183 174 231 22 218
       | 35 142 125 31 209 129 162
       | 18 233 247 36 65 28 126
       | 249 127 134 118 138 98 203
       | 120 235 81 59 105 62 189
  run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: (9722b7aee716da97 22b7aee716da9722 b7aee716da9722b7 a5238e7d1fd181a2 238e7d1fd181a223 8e7d1fd181a2238e 7da512e9f724411c 7e12e9f724411c7e 12e9f724411c7e12 e9f7a5f97f86768a 62cbf97f86768a62 cbf97f86768a62cb f97f86a578eb513b 693ebd78eb513b69 3ebd78eb513b693e bd78eb51a5)*3 9722b7aee716da97 22b7aee716da9722 b7aee716da9722b7}}
- name: ragged cells of U8, CUBE_M32
  given: {a0: 0x403, a1: 6, memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5}, tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=5 | 34 136 83 122 47 | 128 101 227 211 236}}
  run: BSTART.TSTORE U8; B.DATR M322ND, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x403: 2288537a2fa58065 e3d3ec}}
- name: whole cells of U8, CUBE_M32
  given:
    a0: 0x41b
    a1: 13
    memory: {0x41a: (a5)*417}
    tiles:
      T#1: U8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 229 91 63 144 254 66 7
       | 73 3 168 111 102 125 23
       | 170 149 52 242 9 124 2
       | 251 212 49 82 81 35 162
       | 176 219 227 249 128 240 210
  run: BSTART.TSTORE U8; B.DATR M322ND, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: (e55b3f90fe4207e5 5b3f90fea54903a8 6f667d174903a86f 66a5aa9534f2097c 02aa9534f209a5fb d431525123a2fbd4 315251a5b0dbe3f9 80f0d2b0dbe3f980 a5)*6 e55b3f90fe4207e5 5b3f90fea54903a8 6f667d174903a86f 66}}
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x40d, a1: 3, memory: {0x40c: (a5)*52}, tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=5 | 238 89 | 10 27 | 181 190 | 179 124 | 87 246}}
  run: BSTART.TSTORE U8; B.DATR N82ND, Null; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40d: (ee59a50a1ba5b5be a5b37ca557f6a5)*3 ee59a50a1b}}
- name: whole cells of U8, CUBE_N8
  given:
    a0: 0x409
    memory: {0x408: (a5)*401}
    tiles:
      T#1: U8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 193 239 225 111 74 117 126
       | 138 168 246 128 11 20 90
       | 214 109 166 110 172 93 159
       | 49 197 41 195 213 187 235
       | 120 116 186 169 218 172 166
  run: BSTART.TSTORE U8; B.DATR N82ND, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: (c1efe16f4a757ec1 efe16f4a757ec1ef e16f4a757ec1efe1 a58aa8f6800b145a 8aa8f6800b145a8a a8f6800b145a8aa8 f6a5d66da66eac5d 9fd66da66eac5d9f d66da66eac5d9fd6 6da6a531c529c3d5 bbeb31c529c3d5bb eb31c529c3d5bbeb 31c529a57874baa9 daaca67874baa9da aca67874baa9daac a67874baa5)*3 c1efe16f4a757ec1 efe16f4a757ec1ef e16f4a757ec1efe1}}
- name: ragged cells of U4X2, CUBE_M16
  given:
    a0: 0x415
    a1: 10
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=5 | 9 11 2 14 7 15 10 | 4 13 6 9 8 2 12
  run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: b9e2f79a2b7eafb9 a2a5d496284c6d89 c2d4a6}}
- name: whole cells of U4X2, CUBE_M16
  given:
    a0: 0x41b
    memory: {0x41a: (a5)*401}
    tiles:
      T#1: U4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 1 6 2 5 10 12 11
       | 15 13 14 1 9 6 3
       | 10 7 12 5 11 1 2
       | 4 8 3 10 9 13 11
       | 1 5 14 12 2 8 6
  run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41b: (6152ca1b26a5bc61 52ca1b26a5bc6152 ca1b26a5bc6152ca a5df1e69f3ed9136 df1e69f3ed9136df 1e69f3ed9136df1e 69a57a5c1ba2c7b5 217a5c1ba2c7b521 7a5c1ba2c7b5217a 5c1ba584a3d94b38 9abd84a3d94b389a bd84a3d94b389abd 84a3d9a551ce8216 e52c6851ce8216e5 2c6851ce8216e52c 6851ce82a5)*3 6152ca1b26a5bc61 52ca1b26a5bc6152 ca1b26a5bc6152ca}}
- name: ragged cells of U4X2, CUBE_M32
  given:
    a0: 0x40b
    a1: 6
    memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
    tiles:
      T#1: U4X2 shape=32x16 layout=CUBE_M32 pad=5 | 6 9 12 4 11 3 13 6 9 | 14 5 7 6 15 1 4 14 5
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 964c3b6da9a55e67 1fe4}}
- name: whole cells of U4X2, CUBE_M32
  given:
    a0: 0x409
    a1: 13
    memory: {0x408: (a5)*417}
    tiles:
      T#1: U4X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | 9 12 13 11 14 8 2
       | 6 5 10 15 1 11 13
       | 12 2 7 14 6 3 10
       | 1 11 12 15 13 9 6
       | 8 14 5 2 12 7 10
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: (c9bd8e92dceb28c9 bd8e92dca556fab1 6da51fdb56fab16d a5a52ce736ca726e a32ce736ca72a5b1 fc9d16cbdf69b1fc 9d16cba5e8257c8a 5ec2a7e8257c8a5e a5)*6 c9bd8e92dceb28c9 bd8e92dca556fab1 6da51fdb56fab16d}}
- name: ragged cells of U4X2, CUBE_N8
  given: {a0: 0x401, a1: 2, memory: {0x400: (a5)*67}, tiles: {T#1: U4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=5 | 1 3 | 12 10 | 9 8 | 15 14 | 2 7}}
  run: BSTART.TSTORE U4X2; B.DATR N82ND, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x401: (31a5aca589a5efa5 72a5)*6 31a5aca589}}
- name: whole cells of U4X2, CUBE_N8
  given:
    a0: 0x409
    a1: 13
    memory: {0x408: (a5)*417}
    tiles:
      T#1: U4X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | 1 12 13 2 14 7 9
       | 8 15 4 1 13 2 5
       | 6 11 8 12 4 7 3
       | 15 9 14 10 11 13 1
       | 12 5 4 15 8 9 2
  run: BSTART.TSTORE U4X2; B.DATR N82ND, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: (c12d7e19dce297c1 2d7e19dca5f8142d 854fd152f8142d85 4fa5b6c874638b4c 37b6c874638ba59f aedbf1e9ba1d9fae dbf1e9a55cf498c2 458f295cf498c245 a5)*6 c12d7e19dce297c1 2d7e19dca5f8142d 854fd152f8142d85 4f}}
- name: FP64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a5a5a5}, tiles: {T#1: U8 shape=32x4 layout=CUBE_M32 | 87}}
  run: BSTART.TSTORE FP64; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: HiF4X2 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a5a5a5}, tiles: {T#1: U8 shape=16x8 layout=CUBE_N8 | 147}}
  run: BSTART.TSTORE HiF4X2; B.DATR N82ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: S64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a5a5a5}, tiles: {T#1: U8 shape=16x8 layout=CUBE_N8 | 44}}
  run: BSTART.TSTORE S64; B.DATR N82ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: U64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a5a5a5}, tiles: {T#1: U8 shape=16x8 layout=CUBE_M16 | 96}}
  run: BSTART.TSTORE U64; B.DATR M162ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: a B.DATR that names FP64
  breaks: cube-transfer-attributes
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 32550 20044 55018 | 4325 64483 4771}}
  run: BSTART.TSTORE U16; B.DATR M162ND, FP64, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
