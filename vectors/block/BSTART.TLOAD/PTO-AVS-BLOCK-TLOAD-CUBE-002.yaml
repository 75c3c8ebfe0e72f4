id: PTO-AVS-BLOCK-TLOAD-CUBE-002
summary: "BSTART.TLOAD: cells"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a0: 0x41f, a1: 25}
expect: {fault: TileLegality}
cases:
- name: ragged cells of FP32, CUBE_M16
  given: {a0: 0x434, a1: 16, memory: {0x430: a5a5a5a50100807f 676424c8630ec992 a5a5a5a5ccd80f9c 0b39a831a5627ccd a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16 pad=0
       | snan 0xc8246467 0x92c90e63
       | 0x9c0fd8cc 0x31a8390b 0xcd7c62a5
- name: whole cells of FP32, CUBE_M16
  given: {a0: 0x474, a1: 28, memory: {0x470: (a5a5a5a50100807f 0e8cf48a499c688f 58ac5e132a12ad2e b83a9b73a5a5a5a5 fb547963a6be6627 1669663dcfc563a9 f2c1a5a8dafe61b6 a5a5a5a55d6ae353 5fb659c19947e84a 4bd2c0d931094cff a7389539a5a5a5a5 895d6cc30cb9dd8a df60f410da0d0c17 dd7ff900a21ebc09 a5a5a5a55c015363 8bc932697c8decca dc49ea7863f77639 7ab2f5ea)*3 a5a5a5a50100807f 0e8cf48a499c688f 58ac5e132a12ad2e b83a9b73a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0x8af48c0e 0x8f689c49 0x135eac58 0x2ead122a 0x739b3ab8
       | 0x637954fb 0x2766bea6 0x3d666916 0xa963c5cf 0xa8a5c1f2 0xb661feda
       | 0x53e36a5d 0xc159b65f 0x4ae84799 0xd9c0d24b 0xff4c0931 0x399538a7
       | 0xc36c5d89 0x8addb90c 0x10f460df 0x170c0dda 0x00f97fdd 0x09bc1ea2
       | 0x6353015c 0x6932c98b 0xcaec8d7c 0x78ea49dc 0x3976f763 0xeaf5b27a
- name: ragged cells of FP32, CUBE_M32
  given: {a0: 0x444, a1: 12, memory: {0x440: a5a5a5a50100807f 7d404d6ca5a5a5a5 d7af428ae00c0e53 a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Max; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=32x2 layout=CUBE_M32 pad=0x7f7fffff | snan 0x6c4d407d | 0x8a42afd7 0x530e0ce0}}
- name: whole cells of FP32, CUBE_M32
  given: {a0: 0x45c, a1: 16, memory: {0x458: (a5a5a5a50100807f 94a5d9fddd64dc8d a5a5a5a51ad68525 a4236907b3a9c0a4 a5a5a5a5c8810a34 57ae426c8cc2643a a5a5a5a5348e96cb 3031590f9fad6a10 a5a5a5a5ef2aefbf aa867a7a2cb73e61)*6 a5a5a5a50100807f 94a5d9fddd64dc8d a5a5a5a51ad68525 a4236907b3a9c0a4 a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 0xfdd9a594 0x8ddc64dd
       | 0x2585d61a 0x076923a4 0xa4c0a9b3
       | 0x340a81c8 0x6c42ae57 0x3a64c28c
       | 0xcb968e34 0x0f593130 0x106aad9f
       | 0xbfef2aef 0x7a7a86aa 0x613eb72c
- name: ragged cells of FP32, CUBE_N8
  given: {a0: 0x46c, a1: 12, memory: {0x468: a5a5a5a50100807f 9b07e75fa5a5a5a5 986769be3dac1fb2 a5a5a5a5e0b091d2 ea1106e0a5a5a5a5 9f2d81111ba23b0b a5a5a5a5025411c2 d53166c3a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2N8, Min; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=8x8 layout=CUBE_N8 pad=0xff7fffff
       | snan 0x5fe7079b
       | 0xbe696798 0xb21fac3d
       | 0xd291b0e0 0xe00611ea
       | 0x11812d9f 0x0b3ba21b
       | 0xc2115402 0xc36631d5
- name: whole cells of FP32, CUBE_N8
  given: {a0: 0x474, a1: 100, memory: {0x470: a5a5a5a50100807f (214a7800984b2763 0a3ffbc8175fb8ff d265f4c6c3eb5b19 0100807f)*3 214a7800984b2763 a5a5a5a5e8b052e5 (0cd4d07f6aa0fd30 796952f28f281785 6ec53f20c45c6fd2 e8b052e5)*3 0cd4d07f6aa0fd30 a5a5a5a56f8de77a (e62f6a9041168b49 6d4279aeda8100c6 5315798c9bc2d8b8 6f8de77a)*3 e62f6a9041168b49 a5a5a5a51438736f (b48ebd81a4f9ef8c 9f8e358d403f1422 6d4b5be1e820efda 1438736f)*3 b48ebd81a4f9ef8c a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0x00784a21 0x63274b98 0xc8fb3f0a 0xffb85f17 0xc6f465d2 0x195bebc3
       | 0xe552b0e8 0x7fd0d40c 0x30fda06a 0xf2526979 0x8517288f 0x203fc56e 0xd26f5cc4
       | 0x7ae78d6f 0x906a2fe6 0x498b1641 0xae79426d 0xc60081da 0x8c791553 0xb8d8c29b
       | 0x6f733814 0x81bd8eb4 0x8ceff9a4 0x8d358e9f 0x22143f40 0xe15b4b6d 0xdaef20e8
- name: one cell of FP32
  given: {a0: 0x474, a1: 16, memory: {0x470: a5a5a5a50100807f b48112f9aa3566f9 a5a5a5a56331aaa1 b4c0e13b60df5a93 a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32
       | snan 0xf91281b4 0xf96635aa
       | 0xa1aa3163 0x3be1c0b4 0x935adf60
- name: ragged cells of TF32, CUBE_M16
  given: {a0: 0x41c, a1: 16, memory: {0x418: a5a5a5a50020807f 00c03a8a0060892e a5a5a5a500a0d4b0 0020905700602255 a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x7f7fe000 | snan 0x8a3ac000 0x2e896000 | 0xb0d4a000 3.17e14 0x55226000}}
- name: whole cells of TF32, CUBE_M16
  given: {a0: 0x44c, a1: 28, memory: {0x448: (a5a5a5a50020807f 00e0ea68008004fb 00c0cfab00e06d57 002009eaa5a5a5a5 0060c72400c0275f 000054910000a014 0060c0a700c0d17a a5a5a5a500e0be5c 0080be2b00000c88 0060dcd80020bb48 0060515fa5a5a5a5 00e006fb00c0b014 0000611700a02ec6 00c0a64900a00216 a5a5a5a50020856a 00a0437b00e0c9be 00c0e19d00802633 00003209)*3 a5a5a5a50020807f 00e0ea68008004fb 00c0cfab00e06d57 002009eaa5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2M16, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: TF32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0x68eae000 0xfb048000 0xabcfc000 0x576de000 0xea092000
       | 0x24c76000 0x5f27c000 0x91540000 0x14a00000 0xa7c06000 0x7ad1c000
       | 0x5cbee000 0x2bbe8000 0x880c0000 0xd8dc6000 383232 0x5f516000
       | -7e35 0x14b0c000 0x17610000 -11176 1366016 0x1602a000
       | 8.05e25 0x7b43a000 -0.3943 0x9de1c000 0x33268000 0x09320000
- name: ragged cells of TF32, CUBE_M32
  given: {a0: 0x474, a1: 12, memory: {0x470: a5a5a5a50020807f 00c06134a5a5a5a5 0080b90b008007e1 a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2M32, Min; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: TF32 shape=32x2 layout=CUBE_M32 pad=0xff7fe000 | snan 0x3461c000 | 0x0bb98000 0xe1078000}}
- name: whole cells of TF32, CUBE_M32
  given: {a0: 0x464, a1: 16, memory: {0x460: (a5a5a5a50020807f 0020f91000a0de89 a5a5a5a500e070ae 0000b3b60000fa81 a5a5a5a50040915a 00804a3b00801cd5 a5a5a5a500809a67 00e088bb00c09d1a a5a5a5a500000610 00808c8e0000b04c)*6 a5a5a5a50020807f 0020f91000a0de89 a5a5a5a500e070ae 0000b3b60000fa81 a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2M32, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: TF32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 0x10f92000 0x89dea000
       | 0xae70e000 0xb6b30000 0x81fa0000
       | 0x5a914000 0.00309 0xd51c8000
       | 0x679a8000 0xbb88e000 0x1a9dc000
       | 0x10060000 0x8e8c8000 9.23e7
- name: ragged cells of TF32, CUBE_N8
  given: {a0: 0x464, a1: 12, memory: {0x460: a5a5a5a50020807f 00607058a5a5a5a5 00203ce600a0075f a5a5a5a50040a6fa 002037ffa5a5a5a5 00e0150b00c094b2 a5a5a5a500009b23 00802cb5a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2N8, Null; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: TF32 shape=8x8 layout=CUBE_N8
       | snan 0x58706000
       | 0xe63c2000 9.77e18
       | 0xfaa64000 0xff372000
       | 0x0b15e000 0xb294c000
       | 0x239b0000 0xb52c8000
- name: whole cells of TF32, CUBE_N8
  given: {a0: 0x41c, a1: 100, memory: {0x418: a5a5a5a50020807f (0080b06a00804427 00e0d96200e0a2c8 0060ba0b00805417 0020807f)*3 0080b06a00804427 a5a5a5a500c0a25c (0060a5de00c0b58d 00c0a7370020aae9 0040017400a0dedf 00c0a25c)*3 0060a5de00c0b58d a5a5a5a500e0637e (00e0e1ff00e049e2 0040031600e082d4 006066e400204ae2 00e0637e)*3 00e0e1ff00e049e2 a5a5a5a500e079d5 (0040fe1000000288 0040fd0e0020a83c 00c0f9630040699f 00e079d5)*3 0040fe1000000288 a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: TF32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0x6ab08000 0x27448000 2.01e21 -333568 0x0bba6000 0x17548000
       | 0x5ca2c000 0xdea56000 0x8db5c000 2e-5 0xe9aa2000 0x74014000 0xdfdea000
       | 0x7e63e000 0xffe1e000 0xe249e000 0x16034000 0xd482e000 -1.7e22 0xe24a2000
       | 0xd579e000 0x10fe4000 0x88020000 0x0efd4000 0.02052 0x63f9c000 0x9f694000
- name: one cell of TF32
  given: {a0: 0x42c, a1: 16, memory: {0x428: a5a5a5a50020807f 00601c1700a0afd5 a5a5a5a500c0684d 00e007e00080d035 a5a5a5a5}}
  run: BSTART.TLOAD TF32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect: {tiles: {T#1: TF32 shape=32x3 layout=CUBE_M32 pad=0 | snan 0x171c6000 0xd5afa000 | 2.44e8 0xe007e000 0x35d08000}}
- name: ragged cells of HF32, CUBE_M16
  given: {a0: 0x47c, a1: 16, memory: {0x478: a5a5a5a50010807f 00e0f6270090c070 a5a5a5a500301390 0020544f0020e21b a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2M16, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: HF32 shape=16x4 layout=CUBE_M16 pad=0xff7ff000 | snan 0x27f6e000 0x70c09000 | 0x90133000 3.559e9 0x1be22000}}
- name: whole cells of HF32, CUBE_M16
  given: {a0: 0x404, a1: 28, memory: {0x400: (a5a5a5a50010807f 00b045d900209fda 001093d7000091ca 00e02f94a5a5a5a5 002091020000cb79 0010fe1f00a091f0 00f0a5fc00d04a1e a5a5a5a500f0ef51 00f064fd00305439 0040beb700f0f138 001015faa5a5a5a5 00b06b020010b2a4 00502d6a0030f532 00c0980d00f0facf a5a5a5a50050a830 00d02c2900902db2 0040c8dd0040a4d8 00408cc3)*3 a5a5a5a50010807f 00b045d900209fda 001093d7000091ca 00e02f94a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2M16, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HF32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | snan 0xd945b000 0xda9f2000 0xd7931000 0xca910000 0x942fe000
       | 0x02912000 0x79cb0000 0x1ffe1000 0xf091a000 0xfca5f000 0x1e4ad000
       | 0x51eff000 0xfd64f000 0x39543000 0xb7be4000 0x38f1f000 0xfa151000
       | 0x026bb000 0xa4b21000 0x6a2d5000 0x32f53000 0x0d98c000 -8.42e9
       | 0x30a85000 0x292cd000 0xb22d9000 0xddc84000 0xd8a44000 -280.5
- name: ragged cells of HF32, CUBE_M32
  given: {a0: 0x40c, a1: 12, memory: {0x408: a5a5a5a50010807f 00f0d82aa5a5a5a5 00e081e400a027f2 a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2M32, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: HF32 shape=32x2 layout=CUBE_M32 | snan 0x2ad8f000 | 0xe481e000 0xf227a000}}
- name: whole cells of HF32, CUBE_M32
  given: {a0: 0x47c, a1: 16, memory: {0x478: (a5a5a5a50010807f 0010ea370030d78f a5a5a5a500700fec 00905be0000011a9 a5a5a5a500701f7d 00c016b000307f14 a5a5a5a500f0d401 0080973800f02c4f a5a5a5a500108a75 00c0213500f04168)*6 a5a5a5a50010807f 0010ea370030d78f a5a5a5a500700fec 00905be0000011a9 a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2M32, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HF32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | snan 2.79e-5 0x8fd73000
       | 0xec0f7000 0xe05b9000 0xa9110000
       | 0x7d1f7000 0xb016c000 0x147f3000
       | 0x01d4f000 0x38978000 2.901e9
       | 3.5e32 0x3521c000 0x6841f000
- name: ragged cells of HF32, CUBE_N8
  given: {a0: 0x474, a1: 12, memory: {0x470: a5a5a5a50010807f 00b08e1aa5a5a5a5 00503f4000006afe a5a5a5a5009024f6 007069dca5a5a5a5 0040204200c0df93 a5a5a5a500f00220 00d00c38a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2N8, Zero; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: HF32 shape=8x8 layout=CUBE_N8 pad=0
       | snan 0x1a8eb000
       | 2.989 0xfe6a0000
       | 0xf6249000 0xdc697000
       | 40.0625 0x93dfc000
       | 0x2002f000 0x380cd000
- name: whole cells of HF32, CUBE_N8
  given: {a0: 0x404, a1: 100, memory: {0x400: a5a5a5a50010807f (0020d2d00040b299 00e09d730050ff65 0000dc2200607d4e 0010807f)*3 0020d2d00040b299 a5a5a5a500704da6 (0050295e00c05994 0030f29200704ffe 0070f82500802983 00704da6)*3 0050295e00c05994 a5a5a5a50040117e (008029cc00e06d8b 001051390010f69d 0010b07e007017ec 0040117e)*3 008029cc00e06d8b a5a5a5a500008b52 (002034d600f005c7 00a048d10010738e 00e06e9000b031f3 00008b52)*3 002034d600f005c7 a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HF32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | snan 0xd0d22000 0x99b24000 0x739de000 0x65ff5000 0x22dc0000 0x4e7d6000
       | 0xa64d7000 3.05e18 0x9459c000 0x92f23000 0xfe4f7000 0x25f87000 0x83298000
       | 0x7e114000 0xcc298000 0x8b6de000 0x39511000 0x9df61000 1.17e38 0xec177000
       | 0x528b0000 0xd6342000 -34288 0xd148a000 0x8e731000 0x906ee000 0xf331b000
- name: one cell of HF32
  given: {a0: 0x41c, a1: 16, memory: {0x418: a5a5a5a50010807f 002039a500806830 a5a5a5a500c073eb 00d0705f0090ecab a5a5a5a5}}
  run: BSTART.TLOAD HF32; B.DATR ND2M32, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HF32 shape=32x3 layout=CUBE_M32 pad=0x7f7ff000
       | snan 0xa5392000 0x30688000
       | 0xeb73c000 0x5f70d000 0xabec9000
- name: ragged cells of FP16, CUBE_M16
  given: {a0: 0x412, a1: 12, memory: {0x410: a5a5017c4da48229 6a6db3aaa5a5db10 dee6baf063fd47c1 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_M16
       | snan -0.0168 0.04303 5544 0xaab3
       | 0x10db -1758 -9680 0xfd63 -2.639
- name: whole cells of FP16, CUBE_M16
  given: {a0: 0x412, a1: 26, memory: {0x410: (a5a5017c0be794f2 64284c97a0dc931a 017c0be794f26428 4c97a5a52623f861 fde5a3bfd49d12d1 41732623f861fde5 a3bfd49da5a59579 a612a5e87b11800e 13a388159579a612 a5e87b11800ea5a5 aa136bfc7388ae98 56de3750b3a5aa13 6bfc7388ae9856de a5a5160d50a08d12 b67e15804c2c9b26 160d50a08d12b67e 1580)*3 a5a5017c0be794f2 64284c97a0dc931a 017c0be794f26428 4c97a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | snan -1803 -13472 0.0343 0x974c -296 0.00321
       | 0.01396 764 -1533 -1.909 0x9dd4 0xd112 14856
       | 45728 0x12a6 -2378 0x117b 0x0e80 0xa313 0.00135
       | 0x13aa 0xfc6b 0x8873 0x98ae -405.5 0x5037 0xa5b3
       | 0x0d16 0xa050 0x128d 0x7eb6 0x8015 0.06714 0.0258
- name: ragged cells of FP16, CUBE_M32
  given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5017c1b018552 a5a5b5a5ab709206 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 layout=CUBE_M32 pad=0 | snan 0x011b 0x5285 | -0.0223 9560 0x0692}}
- name: whole cells of FP16, CUBE_M32
  given: {a0: 0x432, a1: 14, memory: {0x430: (a5a5017cec60c866 232013a00dcea5a5 c4b7f81f6f0ce33e 9240b101a5a595c8 b6fee567c2db239c f791a5a5b7e8fe4d f96a18218efeeb88 a5a5b96a77606133 0bb7bfa2c1ab)*6 a5a5017cec60c866 232013a00dcea5a5 c4b7f81f6f0ce33e 9240b101a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | snan 630 1736 0.00808 0xa013 -24.2
       | -0.4854 0x1ff8 0x0c6f 1.722 2.285 2.58e-5
       | -9.164 0xfeb6 2021 -248.25 0x9c23 0x91f7
       | -2414 0x4dfe 3570 0.00995 0xfe8e 0x88eb
       | 3442 571.5 0.2306 -0.4402 0xa2bf 0xabc1
- name: ragged cells of FP16, CUBE_N8
  given: {a0: 0x416, a1: 6, memory: {0x414: a5a5017cec65a5a5 e0557c54a5a5014c 9a84a5a57caf1f80 a5a5d0ac8cada5a5 017cec65a5a5e055 7c54a5a5014c9a84 a5a57caf1f80a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Max; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=65504
       | snan 1516
       | 94 71.75
       | 16.02 0x849a
       | 0xaf7c 0x801f
       | -0.0752 -0.0867
- name: whole cells of FP16, CUBE_N8
  given: {a0: 0x41e, a1: 50, memory: {0x41c: a5a5017cd378b0a5 (16ab8e72498d52c9 017cd378b0a5)*3 a5a5eb99a6a2d641 (46847f2c3b783aa9 eb99a6a2d641)*3 a5a5c94be76ecc23 (2f4f24c5bc27156e c94be76ecc23)*3 a5a5d082f7ea2ab4 (af00cc5355a73b8f d082f7ea2ab4)*3 a5a5ebd9518c8ba2 (30b0a3a6bd10d8e5 ebd9518c8ba2)*3 a5a5017cd378b0a5 (16ab8e72498d52c9 017cd378b0a5)*3 a5a5eb99a6a2d641 (46847f2c3b783aa9 eb99a6a2d641)*3 a5a5c94be76ecc23 (2f4f24c5bc27156e c94be76ecc23)*3 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | snan 39520 0xa5b0 0xab16 13424 0x8d49 -10.64
       | 0x99eb 0xa2a6 2.918 0x8446 0.07025 34656 0xa93a
       | 15.57 7068 0.01523 28.73 0xc524 0.03021 6228
       | 0x82d0 -3566 -0.2603 0x00af 62.375 0xa755 0x8f3b
       | 0xd9eb 0x8c51 0xa28b -0.1309 0xa6a3 0x10bd -1496
- name: one cell of FP16
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5017cd7b0bb1c a5a5252b69adcc9d a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 layout=CUBE_M32 pad=-65504 | snan -0.1512 0.00462 | 0.05582 0xad69 0x9dcc}}
- name: ragged cells of BF16, CUBE_M16
  given: {a0: 0x43e, a1: 12, memory: {0x43c: a5a5817f06b679f1 a71ac211a5a50722 0336dc5376257c1f a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: BF16 shape=16x8 layout=CUBE_M16 pad=0
       | snan -2e-6 0xf179 6.9e-23 0x11c2
       | 0x2207 1.95e-6 1.89e12 0x2576 0x1f7c
- name: whole cells of BF16, CUBE_M16
  given: {a0: 0x42a, a1: 26, memory: {0x428: (a5a5817f10e8bd78 984a644851ed4d99 817f10e8bd78984a 6448a5a56a722545 a3aad05f5ad479e7 44e46a722545a3aa d05f5ad4a5a559d9 eba833da930e29e7 ecdf31e959d9eba8 33da930e29e7a5a5 109a82bf5a794518 32eac1e71de4109a 82bf5a79451832ea a5a50c37503aa252 9ddd4cb03cf24246 0c37503aa2529ddd 4cb0)*3 a5a5817f10e8bd78 984a644851ed4d99 817f10e8bd78984a 6448a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2M16, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: BF16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | snan 0xe810 3.07e34 4980736 233472 0xed51 0x994d
       | 4.63e30 2640 0xaaa3 3e19 0xd45a 0xe779 0xe444
       | 0xd959 0xa8eb 0xda33 0x0e93 -8e23 -3.4e19 0xe931
       | 0x9a10 0xbf82 7.07e34 0x1845 0xea32 0xe7c1 0xe41d
       | 8.34e-6 0x3a50 3.48e11 0xdd9d 0xb04c 0xf23c 12416
- name: ragged cells of BF16, CUBE_M32
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5817f4be0cbc9 a5a57e380928eb90 a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2M32, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=32x4 layout=CUBE_M32 pad=3.39e38 | snan 0xe04b 0xc9cb | 6.06e-5 7.6e-15 0x90eb}}
- name: whole cells of BF16, CUBE_M32
  given: {a0: 0x40a, a1: 14, memory: {0x408: (a5a5817f59b35e80 c095511d7205a5a5 989c0cf980457e8a 8cd6c75ea5a54d84 e1f6198caf4070b5 5b7da5a5caa40ebd a19c85268781ce17 a5a59355d6c5a050 79a5e64d3b56)*6 a5a5817f59b35e80 c095511d7205a5a5 989c0cf980457e8a 8cd6c75ea5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2M32, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: BF16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | snan 0xb359 0x805e 0x95c0 0x1d51 0x0572
       | 0x9c98 0xf90c 4096 0x8a7e -7.7e13 7.17e18
       | 0x844d 0xf6e1 0x8c19 5.46875 0xb570 1.82e37
       | 0xa4ca -0.0347 0x9ca1 9.2e-16 0x8187 0x17ce
       | 2.02e13 -6848 2.15e10 0xa579 4.82e8 5.14e13
- name: ragged cells of BF16, CUBE_N8
  given: {a0: 0x42e, a1: 6, memory: {0x42c: a5a5817f8bb1a5a5 3a3d148da5a5ea3b f51fa5a550cf9770 a5a52bcc330ca5a5 817f8bb1a5a53a3d 148da5a5ea3bf51f a5a550cf9770a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2N8, Min; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: BF16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0xff7f
       | snan 0xb18b
       | 0.0454 0x8d14
       | 0.00714 0x1ff5
       | -3.49e9 3.74e29
       | -4.48e7 0x0c33
- name: whole cells of BF16, CUBE_N8
  given: {a0: 0x42e, a1: 50, memory: {0x42c: a5a5817f786ac5ce (1cab1d94b1ebaa6c 817f786ac5ce)*3 a5a5ac90ab10f4af (5701e198d9e7d295 ac90ab10f4af)*3 a5a5e1deaf4612e1 (9b7431a5330beb1b e1deaf4612e1)*3 a5a50c5ccd8dbd95 (54bb1573ae9fb43a 0c5ccd8dbd95)*3 a5a591016a33eda5 (40e0d7bda63edad3 91016a33eda5)*3 a5a5817f786ac5ce (1cab1d94b1ebaa6c 817f786ac5ce)*3 a5a5ac90ab10f4af (5701e198d9e7d295 ac90ab10f4af)*3 a5a5e1deaf4612e1 (9b7431a5330beb1b e1deaf4612e1)*3 a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2N8, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: BF16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | snan 7.5e25 -1.65e9 0xab1c 0x941d 0xebb1 1.64e27
       | 0x90ac 0x10ab 0xaff4 0x0157 0x98e1 0xe7d9 0x95d2
       | -8.1e18 22400 0xe112 9.8e31 0xa531 0x0b33 0x1beb
       | 1.58e17 0x8dcd 0x95bd 0xbb54 1.18e31 0x9fae 0.00137
       | 0x0191 5.45e-8 0xa5ed 0xe040 -0.105 0.324 0xd3da
- name: one cell of BF16
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5817f1a38b5b5 a5a54e193183369f a5a5}}
  run: BSTART.TLOAD BF16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=32x4 layout=CUBE_M32 | snan 3.67e-5 0xb5b5 | 0x194e 0x8331 0x9f36}}
- name: ragged cells of HiF8, CUBE_M16
  given: {a0: 0x415, a1: 10, memory: {0x414: a50a605611ea94a8 0a60a526ebec50bb 6cb126eba5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2M16, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=16x16 layout=CUBE_M16 pad=-5e-5
       | 1.25 256 0x56 2.25 -8192 -3 -8 1.25 256
       | 7 -12288 -16384 0.0625 0xbb 16384 0xb1 7 -12288
- name: whole cells of HiF8, CUBE_M16
  given: {a0: 0x41b, memory: {0x41a: (a5f17da0f55894e2 f17da0f55894e2f1 7da0f55894e2f17d a0a5d506c4bac9b2 36d506c4bac9b236 d506c4bac9b236d5 06c4a5a5ddd54b43 324da5ddd54b4332 4da5ddd54b43324d a5ddd5a5ac92a762 10c068ac92a76210 c068ac92a76210c0 68ac92a7a57ffda2 bbfa641a7ffda2bb fa641a7ffda2bbfa 641a7ffda2)*3 a5f17da0f55894e2 f17da0f55894e2f1 7da0f55894e2f17d a0a5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 0xf1 9e-5 -4 -0.0015 0x58 -3 -512
       | 0xd5 8e-6 -32 0xba -80 -0.3125 0.4375
       | -6.5 0xdd 0xd5 112 28 0.3125 160
       | -12 -2.5 -7.5 512 2 -16 4096
       | 5e-5 -9e-5 -5 0xbb 0xfa 1024 0.625
- name: ragged cells of HiF8, CUBE_M32
  given: {a0: 0x413, a1: 6, memory: {0x412: a5f99f269bdfa539 0a340d45a5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2M32, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=32x8 layout=CUBE_M32 pad=0
       | -0.0004 -0.9375 7 -0.6875 -0.014
       | 0x39 1.25 0.375 1.625 40
- name: whole cells of HiF8, CUBE_M32
  given: {a0: 0x405, a1: 13, memory: {0x404: (a553648504a6c8f3 53648504a6a53739 42f85b99a0373942 f85ba5aef7fb8463 0bb5aef7fb8463a5 37e55ce904b64037 e55ce904a506c7bb 542af95e06c7bb54 2a)*6 a553648504a6c8f3 53648504a6a53739 42f85b99a0373942 f85ba5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 0x53 1024 -4e-6 2e-6 -7 -64 -0.003
       | 0.46875 0x39 24 0xf8 0x5b -0.5625 -4
       | -14 -0.0007 -0.0002 -2e-6 768 1.375 0xb5
       | 0.46875 -1536 0x5c -6144 2e-6 -0.4375 16
       | 8e-6 -56 0xbb 0.03125 10 -0.0004 0x5e
- name: ragged cells of HiF8, CUBE_N8
  given: {a0: 0x41b, a1: 3, memory: {0x41a: (a548f1a5adf9a5e8 74a5708ea5da3c)*3 a548f1a5adf9a5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2N8, Null; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat
       | 64 0xf1
       | -13 -0.0004
       | -4096 0x74
       | 0x70 -1.75
       | 0xda 0.1875
- name: whole cells of HiF8, CUBE_N8
  given: {memory: {0x41e: (a5ed5c140817e2e5 ed5c140817e2e5ed 5c140817e2e5ed5c 14a5ac47a5a3d729 6eac47a5a3d7296e ac47a5a3d7296eac 47a5a561edd5503f 178861edd5503f17 8861edd5503f1788 61edd5a52fe171ec 0a065f2fe171ec0a 065f2fe171ec0a06 5f2fe171a5ed426e 04f10fc0ed426e04 f10fc0ed426e04f1 0fc0ed426e)*3 a5ed5c140817e2e5 ed5c140817e2e5ed 5c140817e2e5ed5c 14a5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: HiF8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | -24576 0x5c 3 1 3.75 -512 -1536
       | -12 56 -6.5 -5.5 0xd7 9 32768
       | 384 -24576 0xd5 0.0625 0x3f 3.75 -1
       | 15 -384 0x71 -16384 1.25 8e-6 0.014
       | -24576 24 32768 2e-6 0xf1 1.875 -16
- name: one cell of HiF8
  given: {a0: 0x407, a1: 4, memory: {0x406: a511a859a5cb48fa a5}}
  run: BSTART.TLOAD HiF8; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 pad=0 | 2.25 -8 0x59 | -112 64 0xfa}}
- name: ragged cells of E4M3, CUBE_M16
  given: {a0: 0x407, a1: 10, memory: {0x406: a520ff745ee758b8 20ffa591189b8eff 1a029118a5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2M16, Min; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E4M3 shape=16x16 layout=CUBE_M16 pad=-448
       | 0.125 0xff 192 28 -60 16 -1 0.125 0xff
       | 0x91 0.0625 0x9b 0x8e 0xff 0x1a 0x02 0x91 0.0625
- name: whole cells of E4M3, CUBE_M16
  given: {a0: 0x40b, memory: {0x40a: (a508516e8afebf2a 08516e8afebf2a08 516e8afebf2a0851 6ea56b64a458cceb 556b64a458cceb55 6b64a458cceb556b 64a4a5d6ea05ab45 3686d6ea05ab4536 86d6ea05ab453686 d6ea05a596a23d72 2e2f4396a23d722e 2f4396a23d722e2f 4396a23da5d09af7 097c7ecdd09af709 7c7ecdd09af7097c 7ecdd09af7)*3 a508516e8afebf2a 08516e8afebf2a08 516e8afebf2a0851 6ea5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E4M3 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 0x08 9 112 0x8a -448 -1.875 0.3125
       | 88 48 -0.1875 16 -6 -88 13
       | -14 -80 0x05 0xab 3.25 0.875 0x86
       | 0x96 0xa2 1.625 160 0.4375 0.46875 2.75
       | -8 0x9a -240 0.018 384 448 -6.5
- name: ragged cells of E4M3, CUBE_M32
  given: {a0: 0x41b, a1: 6, memory: {0x41a: a53d0fd8e4aca532 245f77e5a5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2M32, Null; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=32x8 layout=CUBE_M32 | 1.625 0.03 -16 -48 -0.375 | 0.625 0.1875 30 240 -52}}
- name: whole cells of E4M3, CUBE_M32
  given: {a0: 0x40f, a1: 13, memory: {0x40e: (a52aebdbb4e21640 2aebdbb4e2a52b3c bc91484cf22b3cbc 9148a565cfabd0bd 1abf65cfabd0bda5 30d65246c29a8930 d65246c2a5cada19 484e5d7ccada1948 4e)*6 a52aebdbb4e21640 2aebdbb4e2a52b3c bc91484cf22b3cbc 9148a5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E4M3 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 0.3125 -88 -22 -0.75 -40 0x16 2
       | 0.34375 1.5 -1.5 0x91 4 6 -160
       | 52 -7.5 0xab -8 -1.625 0x1a -1.875
       | 0.5 -14 10 3.5 -2.5 0x9a -0.018
       | -5 -20 0x19 4 7 26 384
- name: ragged cells of E4M3, CUBE_N8
  given: {a0: 0x411, a1: 3, memory: {0x410: (a5eec2a5717da505 11a5fbb4a52ac5)*3 a5eec2a5717da5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2N8, Zero; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E4M3 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=0
       | -112 -2.5
       | 144 416
       | 0x05 0x11
       | -352 -0.75
       | 0.3125 -3.25
- name: whole cells of E4M3, CUBE_N8
  given: {a0: 0x411, memory: {0x410: (a59ba620cbd9a174 9ba620cbd9a1749b a620cbd9a1749ba6 20a526587ff60f4c 6826587ff60f4c68 26587ff60f4c6826 587fa5c6595af3a8 31a7c6595af3a831 a7c6595af3a831a7 c6595aa5e7474010 55da4fe747401055 da4fe747401055da 4fe74740a5dc6945 8e153075dc69458e 153075dc69458e15 3075dc6945)*3 a59ba620cbd9a174 9ba620cbd9a1749b a620cbd9a1749ba6 20a5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E4M3 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 0x9b 0xa6 0.125 -5.5 -18 0xa1 192
       | 0.21875 16 nan -224 0.03 6 64
       | -3.5 18 20 -176 -0.25 0.5625 0xa7
       | -60 3.75 2 0.03125 13 -20 7.5
       | -24 72 3.25 0x8e 0x15 0.5 208
- name: one cell of E4M3
  given: {a0: 0x413, a1: 4, memory: {0x412: a555543aa5a12373 a5}}
  run: BSTART.TLOAD E4M3; B.DATR ND2M32, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=32x4 layout=CUBE_M32 pad=448 | 13 12 1.25 | 0xa1 0x23 176}}
- name: ragged cells of E5M2, CUBE_M16
  given: {a1: 10, memory: {0x41e: a57d6cb8aa313292 7d6ca5ed9828526a a636ed98a5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E5M2 shape=16x16 layout=CUBE_M16
       | snan 4096 -0.5 0xaa 0.15625 0.1875 -0.0007 snan 4096
       | -5120 0x98 0.03125 48 3072 0xa6 0.375 -5120 0x98
- name: whole cells of E5M2, CUBE_M16
  given: {a0: 0x403, memory: {0x402: (a57d44cfcae4c5d1 7d44cfcae4c5d17d 44cfcae4c5d17d44 cfa50fb121c39603 470fb121c3960347 0fb121c39603470f b121a5fbb00c8bf3 dfbcfbb00c8bf3df bcfbb00c8bf3dfbc fbb00ca58699e225 08acab8699e22508 acab8699e22508ac ab8699e2a5a377d8 da1bb3a5a377d8da 1bb3a5a377d8da1b b3a5a377d8)*3 a57d44cfcae4c5d1 7d44cfcae4c5d17d 44cfcae4c5d17d44 cfa5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E5M2 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | snan 4 -28 -12 -1024 -5 -40
       | 0.0004 0xb1 0x21 -3.5 -0.0015 5e-5 7
       | -57344 -0.125 0.00024 -0.0002 -14336 -448 -1
       | -9e-5 -0.0024 -768 0x25 0.00012 -0.0625 0xab
       | -0.014 28672 -128 -192 0.0034 0xb3 0xa5
- name: ragged cells of E5M2, CUBE_M32
  given: {a0: 0x403, a1: 6, memory: {0x402: a57da00aebaaa57a 05175120a5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E5M2 shape=32x8 layout=CUBE_M32 pad=0 | snan 0xa0 0.00018 -3584 0xaa | 49152 8e-5 0.0017 40 0x20}}
- name: whole cells of E5M2, CUBE_M32
  given: {a0: 0x409, a1: 13, memory: {0x408: (a57de2460eb2d878 7de2460eb2a5b59d fe7b076e92b59dfe 7b07a5ea7430391a 48f9ea7430391aa5 49975a132c357d49 975a132ca5589820 2846951558982028 46)*6 a57de2460eb2d878 7de2460eb2a5b59d fe7b076e92b59dfe 7b07a5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E5M2 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | snan -768 6 0.00037 -0.1875 -128 32768
       | -0.3125 -0.005 0xfe 57344 0.0001 6144 -0.0007
       | -3072 16384 0.125 0.625 0.003 8 -40960
       | 10 -0.0017 192 0.0009 0.0625 0.3125 snan
       | 128 0x98 0x20 0.03125 6 -0.0012 0.0012
- name: ragged cells of E5M2, CUBE_N8
  given: {a0: 0x41d, a1: 3, memory: {0x41c: (a57d12a5ac08a53b 55a5451fa5230f)*3 a57d12a5ac08a5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E5M2 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=57344
       | snan 0.0007
       | -0.0625 0.00012
       | 0.875 80
       | 5 0.007
       | 0.014 0.0004
- name: whole cells of E5M2, CUBE_N8
  given: {a0: 0x401, memory: {0x400: (a57d508f4b0cc525 7d508f4b0cc5257d 508f4b0cc5257d50 8fa580e519535c55 7580e519535c5575 80e519535c557580 e519a5f251434ab9 3a6ff251434ab93a 6ff251434ab93a6f f25143a58b26f538 b065a18b26f538b0 65a18b26f538b065 a18b26f5a5c1a898 e36ac2f2c1a898e3 6ac2f2c1a898e36a c2f2c1a898)*3 a57d508f4b0cc525 7d508f4b0cc5257d 508f4b0cc5257d50 8fa5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E5M2 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | snan 32 -0.0004 14 0.00024 -5 0x25
       | -0 -1280 0.0024 56 256 80 20480
       | -12288 40 3.5 12 -0.625 0.75 7168
       | -0.0002 0x26 -20480 0.5 -0.125 1280 0xa1
       | -2.5 0xa8 0x98 -896 3072 -3 -12288
- name: one cell of E5M2
  given: {a0: 0x401, a1: 4, memory: {0x400: a57d2e0ea57b72fc a5}}
  run: BSTART.TLOAD E5M2; B.DATR ND2N8, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E5M2 shape=16x8 layout=CUBE_N8 pad=-57344 | snan 0.09375 0.00037 | 57344 12288 -inf}}
- name: ragged cells of E3M2, CUBE_M16
  given: {a1: 10, memory: {0x41e: a504300e0835062d 0430a52818041c0b 3d372818a5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2M16, Zero; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E3M2 shape=16x16 layout=CUBE_M16 pad=0
       | 0.25 -2 1.5 0.5 -5 0.375 -1.25 0.25 -2
       | -0.5 8 0.25 16 0.875 -20 -7 -0.5 8
- name: whole cells of E3M2, CUBE_M16
  given: {a0: 0x413, memory: {0x412: (a521283f1c1a2e0e 21283f1c1a2e0e21 283f1c1a2e0e2128 3fa53e2719072313 2a3e27190723132a 3e27190723132a3e 2719a50212153c33 29370212153c3329 370212153c332937 021215a50922162d 150d230922162d15 0d230922162d150d 23092216a5123c0e 3210092b123c0e32 10092b123c0e3210 092b123c0e)*3 a521283f1c1a2e0e 21283f1c1a2e0e21 283f1c1a2e0e2128 3fa5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E3M2 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | -0.0625 -0.5 -28 16 12 -1.5 1.5
       | -24 -0.4375 10 0.4375 -0.1875 3.5 -0.75
       | 0.125 3 5 -16 -3.5 -0.625 -7
       | 0.625 -0.125 6 -1.25 5 1.25 -0.1875
       | 3 -16 1.5 -3 2 0.625 -0.875
- name: ragged cells of E3M2, CUBE_M32
  given: {a0: 0x403, a1: 6, memory: {0x402: a52e210b2d0ca504 073a110da5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2M32, Max; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E3M2 shape=32x8 layout=CUBE_M32 pad=0xff | -1.5 -0.0625 0.875 -1.25 1 | 0.25 0.4375 -12 2.5 1.25}}
- name: whole cells of E3M2, CUBE_M32
  given: {a0: 0x40f, a1: 13, memory: {0x40e: (a516240838322210 1624083832a51b17 3c073120011b173c 0731a530342e1417 351530342e1417a5 0d20030938362e0d 20030938a5303507 1c0f29143035071c 0f)*6 a516240838322210 1624083832a51b17 3c073120011b173c 0731a5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E3M2 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 6 -0.25 0.5 -8 -3 -0.125 2
       | 14 7 -16 0.4375 -2.5 -0 0.0625
       | -2 -4 -1.5 4 7 -5 5
       | 1.25 -0 0.1875 0.625 -8 -6 -1.5
       | -2 -5 0.4375 16 1.75 -0.625 4
- name: ragged cells of E3M2, CUBE_N8
  given: {a0: 0x403, a1: 3, memory: {0x402: (a51429a53221a533 1ea51a20a5082f)*3 a51429a53221a5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2N8, Min; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E3M2 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=0 | 4 -0.625 | -3 -0.0625 | -3.5 24 | 12 -0 | 0.5 -1.75}}
- name: whole cells of E3M2, CUBE_N8
  given: {a0: 0x407, memory: {0x406: (a5350c3c36121b04 350c3c36121b0435 0c3c36121b04350c 3ca526022d011e3f 1926022d011e3f19 26022d011e3f1926 022da51a2203141b 0f071a2203141b0f 071a2203141b0f07 1a2203a516103e02 13273516103e0213 273516103e021327 3516103ea5280e16 311d0b21280e1631 1d0b21280e16311d 0b21280e16)*3 a5350c3c36121b04 350c3c36121b0435 0c3c36121b04350c 3ca5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E3M2 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | -5 1 -16 -6 3 14 0.25
       | -0.375 0.125 -1.25 0.0625 24 -28 10
       | 12 -0.125 0.1875 4 14 1.75 0.4375
       | 6 2 -24 0.125 3.5 -0.4375 -5
       | -0.5 1.5 6 -2.5 20 0.875 -0.0625
- name: one cell of E3M2
  given: {a0: 0x403, a1: 4, memory: {0x402: a53d2427a5210534 a5}}
  run: BSTART.TLOAD E3M2; B.DATR ND2M16, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E3M2 shape=16x8 layout=CUBE_M16 | -20 -0.25 -0.4375 | -0.0625 0.3125 -4}}
- name: ragged cells of E2M3, CUBE_M16
  given: {a1: 10, memory: {0x41e: a53d1f100e0a2e18 3d1fa53307120c1d 3b2d3307a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2M16, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E2M3 shape=16x16 layout=CUBE_M16 pad=0xff
       | -6.5 7.5 2 1.75 1.25 -1.75 4 -6.5 7.5
       | -2.75 0.875 2.5 1.5 6.5 -5.5 -1.625 -2.75 0.875
- name: whole cells of E2M3, CUBE_M16
  given: {a0: 0x409, memory: {0x408: (a5343a371731282f 343a371731282f34 3a371731282f343a 37a515122a2b0c1c 0215122a2b0c1c02 15122a2b0c1c0215 122aa51a203a132d 2c0b1a203a132d2c 0b1a203a132d2c0b 1a203aa534071728 221f163407172822 1f1634071728221f 16340717a5010631 081d300e01063108 1d300e010631081d 300e010631)*3 a5343a371731282f 343a371731282f34 3a371731282f343a 37a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M3 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | -3 -5 -3.75 3.75 -2.25 -1 -1.875
       | 3.25 2.5 -1.25 -1.375 1.5 6 0.25
       | 5 -0 -5 2.75 -1.625 -1.5 1.375
       | -3 0.875 3.75 -1 -0.25 7.5 3.5
       | 0.125 0.75 -2.25 1 6.5 -2 1.75
- name: ragged cells of E2M3, CUBE_M32
  given: {a0: 0x40b, a1: 6, memory: {0x40a: a52637360c2aa524 02061716a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2M32, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E2M3 shape=32x8 layout=CUBE_M32 pad=0 | -0.75 -3.75 -3.5 1.5 -1.25 | -0.5 0.25 0.75 3.75 3.5}}
- name: whole cells of E2M3, CUBE_M32
  given: {a0: 0x41b, a1: 13, memory: {0x41a: (a53606380b1a1f0e 3606380b1aa50701 3b0625261307013b 0625a53f30120e37 32353f30120e37a5 0f210d061a010b0f 210d061aa5233a2c 10032215233a2c10 03)*6 a53606380b1a1f0e 3606380b1aa50701 3b0625261307013b 0625a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M3 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -3.5 0.75 -4 1.375 5 7.5 1.75
       | 0.875 0.125 -5.5 0.75 -0.625 -0.75 2.75
       | -7.5 -2 2.5 1.75 -3.75 -2.5 -3.25
       | 1.875 -0.125 1.625 0.75 5 0.125 1.375
       | -0.375 -5 -1.5 2 0.375 -0.25 3.25
- name: ragged cells of E2M3, CUBE_N8
  given: {a0: 0x401, a1: 3, memory: {0x400: (a5390fa53108a51a 2ba51903a51c3e)*3 a5390fa53108a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2N8, Null; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E2M3 shape=32x8 layout=CUBE_N8 valid=17x2 repeat | -4.5 1.875 | -2.25 1 | 5 -1.375 | 4.5 0.375 | 6 -7}}
- name: whole cells of E2M3, CUBE_N8
  given: {a0: 0x409, memory: {0x408: (a522250c2c01062d 22250c2c01062d22 250c2c01062d2225 0ca50f3b212f350d 240f3b212f350d24 0f3b212f350d240f 3b21a513232e2d06 191713232e2d0619 1713232e2d061917 13232ea50c340f36 3731220c340f3637 31220c340f363731 220c340fa50a3c38 32333b120a3c3832 333b120a3c383233 3b120a3c38)*3 a522250c2c01062d 22250c2c01062d22 250c2c01062d2225 0ca5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M3 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | -0.25 -0.625 1.5 -1.5 0.125 0.75 -1.625
       | 1.875 -5.5 -0.125 -1.875 -3.25 1.625 -0.5
       | 2.75 -0.375 -1.75 -1.625 0.75 4.5 3.75
       | 1.5 -3 1.875 -3.5 -3.75 -2.25 -0.25
       | 1.25 -6 -4 -2.5 -2.75 -5.5 2.5
- name: one cell of E2M3
  given: {a0: 0x415, a1: 4, memory: {0x414: a51a3c37a5160108 a5}}
  run: BSTART.TLOAD E2M3; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E2M3 shape=16x8 layout=CUBE_M16 pad=0 | 5 -6 -3.75 | 3.5 0.125 1}}
- name: ragged cells of E2M1X2, CUBE_M16
  given: {a0: 0x405, a1: 10, memory: {0x404: a538d65987639d75 38a6a5ba1e84aceb 41c8baaea5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2M16, Min; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E2M1X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | -0 1.5 4 -3 -0.5 3 6 | -1 -1.5 -4 0.5 2 -0 -2}}
- name: whole cells of E2M1X2, CUBE_M16
  given: {a0: 0x40d, memory: {0x40c: (a53f8d5bf2d3b825 3f8d5bf2d3b8253f 8d5bf2d3b8253f8d 5ba5743ad649a763 9d743ad649a7639d 743ad649a7639d74 3ad6a58f12bef428 e14b8f12bef428e1 4b8f12bef428e14b 8f12bea59537a652 79632a9537a65279 632a9537a6527963 2a9537a6a5df457b f65db467df457bf6 5db467df457bf65d b467df457b)*3 a53f8d5bf2d3b825 3f8d5bf2d3b8253f 8d5bf2d3b8253f8d 5ba5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M1X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | -6 1.5 -3 -0 -1.5 3 1
       | 2 6 -1 1.5 4 -3 -0.5
       | -6 -0 1 0.5 -4 -1.5 2
       | 3 -0.5 6 1.5 4 -1 1
       | -6 -3 3 2 -1.5 6 4
- name: ragged cells of E2M1X2, CUBE_M32
  given: {a1: 6, memory: {0x41e: a59837a485a9a5c1 26d817aca5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2M32, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E2M1X2 shape=32x16 layout=CUBE_M32 | -0 -0.5 6 1.5 2 -1 3 -0 -0.5 | 0.5 -2 4 1 -0 -3 6 0.5 -2}}
- name: whole cells of E2M1X2, CUBE_M32
  given: {a0: 0x411, a1: 13, memory: {0x410: (a51fb695f8615b89 1fb695f861a573ae c43fe74afc73aec4 3fe7a561827d1926 d89761827d1926a5 c34a513bac14b5c3 4a513baca58e372d e178d3128e372de1 78)*6 a51fb695f8615b89 1fb695f861a573ae c43fe74afc73aec4 3fe7a5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2M32, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M1X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | -6 0.5 4 -1.5 3 -0.5 -0
       | 1.5 6 -4 -1 2 -2 -6
       | 0.5 4 1 -0 -3 6 -0.5
       | 1.5 -2 -1 2 0.5 3 -1.5
       | -4 -0 6 1.5 -3 1 0.5
- name: ragged cells of E2M1X2, CUBE_N8
  given: {a0: 0x417, a1: 2, memory: {0x416: (a5caa595a587a5b2 a5e3)*6 a5caa595a587a5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2N8, Zero; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E2M1X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=0 | -1 -2 | 3 -0.5 | 6 -0 | 1 -1.5 | 1.5 -4}}
- name: whole cells of E2M1X2, CUBE_N8
  given: {a0: 0x411, a1: 13, memory: {0x410: (a554f8cb4385bf3c 54f8cb4385a5ea42 f6a12e641fea42f6 a12ea5d759237c9d 35c2d759237c9da5 64ef794bf69eb764 ef794bf6a5d3c512 395d2c91d3c51239 5d)*6 a554f8cb4385bf3c 54f8cb4385a5ea42 f6a12e641fea42f6 a12ea5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2N8, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E2M1X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | 2 3 -0 -6 -1.5 -2 1.5
       | -1 -4 1 2 4 -6 0.5
       | 6 -3 -0.5 3 1.5 1 -2
       | 2 4 -6 -4 -0.5 6 -1.5
       | 1.5 -3 3 -2 1 0.5 -0.5
- name: one cell of E2M1X2
  given: {a1: 3, memory: {0x41e: a5bca6a57da3a5}}
  run: BSTART.TLOAD E2M1X2; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E2M1X2 shape=16x16 layout=CUBE_M16 pad=-6 | -2 -1.5 4 | -3 6 1.5}}
- name: ragged cells of E1M2X2, CUBE_M16
  given: {a0: 0x40f, a1: 10, memory: {0x40e: a5ca2563a95c3296 caa5a5b4eadc42ab ce2db4aaa5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2M16, Null; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E1M2X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat
       | -0.5 -1 1.25 0.5 0.75 1.5 -0.25
       | 1 -0.75 -0.5 -1.5 -1 -1.25 0.5
- name: whole cells of E1M2X2, CUBE_M16
  given: {a0: 0x40f, memory: {0x40e: (a51c273acd71a2d3 1c273acd71a2d31c 273acd71a2d31c27 3aa58f9651f46819 458f9651f4681945 8f9651f46819458f 9651a5ebadfcb3de ca3febadfcb3deca 3febadfcb3deca3f ebadfca582517624 1865478251762418 6547825176241865 47825176a5efc928 f39e8c32efc928f3 9e8c32efc928f39e 8c32efc928)*3 a51c273acd71a2d3 1c273acd71a2d31c 273acd71a2d31c27 3aa5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E1M2X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | -1 0.25 1.75 0.5 -0.5 0.75 -1.25
       | -1.75 -0 1.5 -0.25 0.25 1.25 1
       | -0.75 -1.5 -1.25 -0.5 -1 -1.75 0.75
       | 0.5 -0 0.25 1.25 1.5 1.75 1
       | -1.75 -1.5 -0.25 -1 -0 0.5 0.75
- name: ragged cells of E1M2X2, CUBE_M32
  given: {a0: 0x417, a1: 6, memory: {0x416: a58e7b51efa8a5da 894ba6ada5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2M32, Zero; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E1M2X2 shape=32x16 layout=CUBE_M32 pad=0
       | -1.5 -0 -0.75 1.75 0.25 1.25 -1.75 -1.5 -0
       | -0.5 -1.25 -0.25 -0 -0.75 1 1.5 -0.5 -1.25
- name: whole cells of E1M2X2, CUBE_M32
  given: {a0: 0x41b, a1: 13, memory: {0x41a: (a578c3d48e374ced 78c3d48e37a5f65b 386cbf85c3f65b38 6cbfa5a7d9e6729a 6d2ea7d9e6729aa5 138c4935c1985413 8c4935c1a5a7d63f 726afd23a7d63f72 6a)*6 a578c3d48e374ced 78c3d48e37a5f65b 386cbf85c3f65b38 6cbfa5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2M32, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E1M2X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | -0 1.75 0.75 -1 1 -1.25 -1.5
       | 1.5 -1.75 -0.75 1.25 -0 0.75 -1
       | 1.75 -0.5 -0.25 -1.25 1.5 -1.5 0.5
       | 0.75 0.25 -1 -0 -0.25 1 1.25
       | 1.75 -0.5 1.5 -1.25 -1.75 0.75 0.5
- name: ragged cells of E1M2X2, CUBE_N8
  given: {a0: 0x417, a1: 2, memory: {0x416: (a583a5cda594a56f a5a5)*6 a583a5cda594a5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2N8, Max; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E1M2X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=-1.75 | 0.75 -0 | -1.25 -1 | 1 -0.25 | -1.75 1.5 | 1.25 -0.5}}
- name: whole cells of E1M2X2, CUBE_N8
  given: {a0: 0x409, a1: 13, memory: {0x408: (a5e951f49c1e45cf e951f49c1ea5b786 91736b1839b78691 736ba5247ad645a2 675d247ad645a2a5 3c8f49caf398a43c 8f49caf3a576dbe2 6fb72dfe76dbe26f b7)*6 a5e951f49c1e45cf e951f49c1ea5b786 91736b1839b78691 736ba5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2N8, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E1M2X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | -0.25 -1.5 0.25 1.25 1 -1.75 -1
       | 1.75 -0.75 1.5 -0 0.25 -0.25 0.75
       | 1 0.5 -0.5 1.75 1.5 -1.25 1.25
       | -1 0.75 -1.75 -0 -0.25 1 -0.5
       | 1.5 1.75 -0.75 -1.25 0.5 -1.5 -1.75
- name: one cell of E1M2X2
  given: {a0: 0x41d, a1: 3, memory: {0x41c: a56fada558a9a5}}
  run: BSTART.TLOAD E1M2X2; B.DATR ND2M32, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E1M2X2 shape=32x8 layout=CUBE_M32 pad=0 | -1.75 1.5 -1.25 | -0 1.25 -0.25}}
- name: ragged cells of E8M0, CUBE_M16
  given: {a0: 0x40b, a1: 10, memory: {0x40a: a55c03abacdf78b8 5c03a56e7ebd2797 ca866e7ea5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2M16, Zero; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E8M0 shape=16x16 layout=CUBE_M16 pad=6e-39
       | 3e-11 5e-38 2e13 4e13 8e28 0x78 1.4e17 3e-11 5e-38
       | 8e-6 0.5 5e18 3e-27 2e7 4e22 128 8e-6 0.5
- name: whole cells of E8M0, CUBE_M16
  given: {a0: 0x40b, memory: {0x40a: (a517da3a296c92c0 17da3a296c92c017 da3a296c92c017da 3aa5a92a8a223a94 45a92a8a223a9445 a92a8a223a9445a9 2a8aa5403dedf2c6 4fb8403dedf2c64f b8403dedf2c64fb8 403deda5d5d149bd 1f5d92d5d149bd1f 5d92d5d149bd1f5d 92d5d149a52e6ed9 a96a46712e6ed9a9 6a46712e6ed9a96a 46712e6ed9)*3 a517da3a296c92c0 17da3a296c92c017 da3a296c92c017da 3aa5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E8M0 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 5e-32 2e27 2e-21 1e-26 2e-6 524288 4e19
       | 4e12 3e-26 2048 1e-28 2e-21 2097152 3e-18
       | 1e-19 1e-20 1e33 4e34 2e21 4e-15 1.4e17
       | 8e25 5e24 6e-17 5e18 1e-29 6e-11 524288
       | 4e-25 8e-6 1e27 4e12 5e-7 7e-18 6e-5
- name: ragged cells of E8M0, CUBE_M32
  given: {a0: 0x417, a1: 6, memory: {0x416: a5a4ed618b29a57a aaf1833ea5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2M32, Max; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: E8M0 shape=32x8 layout=CUBE_M32 pad=nan | 1e11 1e33 9e-10 4096 1e-26 | 0.03125 9e12 2e34 16 3e-20}}
- name: whole cells of E8M0, CUBE_M32
  given: {a0: 0x401, a1: 13, memory: {0x400: (a5d54cc3ad46d70f d54cc3ad46a5bc8a cd905f88a2bc8acd 905fa5262f11eb2b 6e4c262f11eb2ba5 b986aef19af0b6b9 86aef19aa5abfcf3 850c480aabfcf385 0c)*6 a5d54cc3ad46d70f d54cc3ad46a5bc8a cd905f88a2bc8acd 905fa5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E8M0 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 8e25 4e-16 3e20 7e13 7e-18 3e26 2e-34
       | 2e18 2048 3e23 131072 2e-10 512 3e10
       | 2e-27 8e-25 8e-34 3e32 5e-26 8e-6 4e-16
       | 3e17 128 1e14 2e34 1e8 1e34 4e16
       | 2e13 4e37 8e34 64 2e-35 3e-17 6e-36
- name: ragged cells of E8M0, CUBE_N8
  given: {a1: 3, memory: {0x41e: (a579e1a544f3a583 8fa54db7a57b14)*3 a579e1a544f3a5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2N8, Min; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: E8M0 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=6e-39
       | 0x79 3e29
       | 2e-18 8e34
       | 16 65536
       | 9e-16 7e16
       | 0.0625 6e-33
- name: whole cells of E8M0, CUBE_N8
  given: {a0: 0x40d, memory: {0x40c: (a552be2ee93246a3 52be2ee93246a352 be2ee93246a352be 2ea5d9bab1459ff4 d5d9bab1459ff4d5 d9bab1459ff4d5d9 bab1a51b728a766a f7611b728a766af7 611b728a766af761 1b728aa5836c24a6 927f95836c24a692 7f95836c24a6927f 95836c24a5e8ad2f 4a9ad407e8ad2f4a 9ad407e8ad2f4a9a d407e8ad2f)*3 a552be2ee93246a3 52be2ee93246a352 be2ee93246a352be 2ea5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: E8M0 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 3e-14 9e18 4e-25 8e31 7e-24 7e-18 7e10
       | 1e27 6e17 1e15 3e-18 4e9 2e35 8e25
       | 8e-31 0.0001 2048 0x76 5e-7 1e36 9e-10
       | 16 2e-6 4e-28 5e11 524288 1 4194304
       | 4e31 7e13 8e-25 1e-16 1e8 4e25 8e-37
- name: one cell of E8M0
  given: {a0: 0x413, a1: 4, memory: {0x412: a561785ca520d2ed a5}}
  run: BSTART.TLOAD E8M0; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E8M0 shape=32x4 layout=CUBE_M32 | 9e-10 0x78 3e-11 | 3e-29 1e25 1e33}}
- name: ragged cells of S32, CUBE_M16
  given: {a0: 0x46c, a1: 16, memory: {0x468: a5a5a5a5a6838064 727449a23fbc0322 a5a5a5a5a7559b5e 185800d73493f67a a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x4 layout=CUBE_M16 pad=0x7fffffff
       | 0x648083a6 0xa2497472 0x2203bc3f
       | 0x5e9b55a7 0xd7005818 0x7af69334
- name: whole cells of S32, CUBE_M16
  given: {a0: 0x45c, a1: 28, memory: {0x458: (a5a5a5a5c283cc76 7b3014865b2380fd 00c785761b9fc7a0 f1ad11a3a5a5a5a5 b930d9686a4530f7 e01df210d8fc8c27 67f94c76f902f9b0 a5a5a5a5f71a40c8 2d35912301657196 f571e68b66b96f78 56f12e7ca5a5a5a5 f97538d09038ce8c d939c45de4c0fdf4 db1546f84c49cabf a5a5a5a597a23afa 0ef4e0ac36378058 1b1a34a51d45060b d4df8c7b)*3 a5a5a5a5c283cc76 7b3014865b2380fd 00c785761b9fc7a0 f1ad11a3a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2M16, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | 0x76cc83c2 0x8614307b 0xfd80235b 0x7685c700 0xa0c79f1b 0xa311adf1
       | 0x68d930b9 0xf730456a 0x10f21de0 0x278cfcd8 0x764cf967 0xb0f902f9
       | 0xc8401af7 0x2391352d 0x96716501 0x8be671f5 0x786fb966 0x7c2ef156
       | 0xd03875f9 0x8cce3890 0x5dc439d9 0xf4fdc0e4 0xf84615db 0xbfca494c
       | 0xfa3aa297 0xace0f40e 0x58803736 0xa5341a1b 0x0b06451d 0x7b8cdfd4
- name: ragged cells of S32, CUBE_M32
  given: {a0: 0x444, a1: 12, memory: {0x440: a5a5a5a5178e87fa bfe20199a5a5a5a5 c81ef49bf9f22728 a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2M32, Min; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=32x2 layout=CUBE_M32 pad=0x80000000 | 0xfa878e17 0x9901e2bf | 0x9bf41ec8 0x2827f2f9}}
- name: whole cells of S32, CUBE_M32
  given: {a0: 0x444, a1: 16, memory: {0x440: (a5a5a5a58003bd63 e1ca9318c6dc8013 a5a5a5a588645318 4f5fc39143cd1dea a5a5a5a5a1fd4f2f 2c1283a848acbf26 a5a5a5a5d831b945 e4a3ea7b552b1b63 a5a5a5a5d0e06832 9767a0516a577775)*6 a5a5a5a58003bd63 e1ca9318c6dc8013 a5a5a5a588645318 4f5fc39143cd1dea a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2M32, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | 0x63bd0380 0x1893cae1 0x1380dcc6
       | 0x18536488 0x91c35f4f 0xea1dcd43
       | 0x2f4ffda1 0xa883122c 0x26bfac48
       | 0x45b931d8 0x7beaa3e4 0x631b2b55
       | 0x3268e0d0 0x51a06797 0x7577576a
- name: ragged cells of S32, CUBE_N8
  given: {a0: 0x474, a1: 12, memory: {0x470: a5a5a5a5e56de5ec 40433c4da5a5a5a5 4c22237b01eadff4 a5a5a5a592884c09 49ef40ffa5a5a5a5 676467e3636b1735 a5a5a5a513dd0e4c f720b852a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2N8, Null; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=8x8 layout=CUBE_N8
       | 0xece56de5 0x4d3c4340
       | 0x7b23224c 0xf4dfea01
       | 0x094c8892 0xff40ef49
       | 0xe3676467 0x35176b63
       | 0x4c0edd13 0x52b820f7
- name: whole cells of S32, CUBE_N8
  given: {a0: 0x43c, a1: 100, memory: {0x438: a5a5a5a58d2d00e4 (55580fce339884e4 0b2866078eedc285 aa954cf1557f4339 8d2d00e4)*3 55580fce339884e4 a5a5a5a588a797d0 (14f7fb10a35956f9 34b89009ce44051e 4834786a7b593b10 88a797d0)*3 14f7fb10a35956f9 a5a5a5a5b2e2f90d (0d90386eb42e1824 a9a775f68fb03015 e80373f725f80a5a b2e2f90d)*3 0d90386eb42e1824 a5a5a5a50995ddb0 (fc23fcd9da554d1c 29b8033c09d401cd a437cb53bb9b2256 0995ddb0)*3 fc23fcd9da554d1c a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | 0xe4002d8d 0xce0f5855 0xe4849833 0x0766280b 0x85c2ed8e 0xf14c95aa 0x39437f55
       | 0xd097a788 0x10fbf714 0xf95659a3 0x0990b834 0x1e0544ce 0x6a783448 0x103b597b
       | 0x0df9e2b2 0x6e38900d 0x24182eb4 0xf675a7a9 0x1530b08f 0xf77303e8 0x5a0af825
       | 0xb0dd9509 0xd9fc23fc 0x1c4d55da 0x3c03b829 0xcd01d409 0x53cb37a4 0x56229bbb
- name: one cell of S32
  given: {a0: 0x42c, a1: 16, memory: {0x428: a5a5a5a5c06a5698 f6587a089c848277 a5a5a5a563ce191d 636f2c9903a40fd8 a5a5a5a5}}
  run: BSTART.TLOAD S32; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S32 shape=32x3 layout=CUBE_M32 pad=0
       | 0x98566ac0 0x087a58f6 0x7782849c
       | 0x1d19ce63 0x992c6f63 0xd80fa403
- name: ragged cells of S16, CUBE_M16
  given: {a0: 0x40e, a1: 12, memory: {0x40c: a5a5c4733b567a3f 2be54877a5a5d8ad ecbaba275bac3fb4 a5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S16 shape=16x8 layout=CUBE_M16 pad=-32768
       | 29636 22075 16250 -6869 30536
       | -21032 -17684 10170 -21413 -19393
- name: whole cells of S16, CUBE_M16
  given: {a0: 0x42a, a1: 26, memory: {0x428: (a5a5a8bca68a83a2 d850586be9e4816c a8bca68a83a2d850 586ba5a58fa73bae 1600c2737da2c5eb acc58fa73bae1600 c2737da2a5a51d37 ec28d395f4e44b41 2b791d171d37ec28 d395f4e44b41a5a5 97a399cd8b2e23c8 6dbd488442ea97a3 99cd8b2e23c86dbd a5a5d4fba8a35b93 f4528ca05233eb7e d4fba8a35b93f452 8ca0)*3 a5a5a8bca68a83a2 d850586be9e4816c a8bca68a83a2d850 586ba5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2M16, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | -17240 -30042 -23933 20696 27480 -6935 27777
       | -22641 -20933 22 29634 -23939 -5179 -14932
       | 14109 10476 -27181 -6924 16715 31019 5917
       | -23657 -12903 11915 -14301 -17043 -31672 -5566
       | -1068 -23640 -27813 21236 -24436 13138 32491
- name: ragged cells of S16, CUBE_M32
  given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a52a90cc21dd2a a5a5de9282ec49ce a5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 | -28630 8652 10973 | -27938 -4990 -12727}}
- name: whole cells of S16, CUBE_M32
  given: {a0: 0x406, a1: 14, memory: {0x404: (a5a5863b930f0b6d cea6c8aef715a5a5 848e7e6f72d2c24b 9583e322a5a5b1cb e6f328ba7bac7fcf 9f1aa5a57816878c 5182694d29f231f7 a5a593fb5eabc9e3 0ade6a7d7abe)*6 a5a5863b930f0b6d cea6c8aef715a5a5 848e7e6f72d2c24b 9583e322a5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2M32, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | 15238 3987 27915 -22834 -20792 5623
       | -29052 28542 -11662 19394 -31851 8931
       | -13391 -3098 -17880 -21381 -12417 6815
       | 5752 -29561 -32175 19817 -3543 -2255
       | -1133 -21666 -7223 -8694 32106 -16774
- name: ragged cells of S16, CUBE_N8
  given: {a0: 0x416, a1: 6, memory: {0x414: a5a55a39d432a5a5 9e4ddd99a5a5331e df64a5a56b448c8c a5a5d2874431a5a5 5a39d432a5a59e4d dd99a5a5331edf64 a5a56b448c8ca5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 14682 13012
       | 19870 -26147
       | 7731 25823
       | 17515 -29556
       | -30766 12612
- name: whole cells of S16, CUBE_N8
  given: {a0: 0x42a, a1: 50, memory: {0x428: a5a594129aed54d2 (06702abb2b43bf25 94129aed54d2)*3 a5a560a5992e44f6 (761526de1c478c35 60a5992e44f6)*3 a5a5d426b18fd371 (4830047c1f69f34f d426b18fd371)*3 a5a593fab1ba2ada (3b953c8b3cc88d83 93fab1ba2ada)*3 a5a5a7fbc054d132 (20331463a936d425 a7fbc054d132)*3 a5a594129aed54d2 (06702abb2b43bf25 94129aed54d2)*3 a5a560a5992e44f6 (761526de1c478c35 60a5992e44f6)*3 a5a5d426b18fd371 (4830047c1f69f34f d426b18fd371)*3 a5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2N8, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | 4756 -4710 -11692 28678 -17622 17195 9663
       | -23200 11929 -2492 5494 -8666 18204 13708
       | 9940 -28751 29139 12360 31748 26911 20467
       | -1389 -17743 -9686 -27333 -29892 -14276 -31859
       | -1113 21696 13009 13088 25364 13993 9684
- name: one cell of S16
  given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a51d5b3f145fa7 a5a5cae9f7dd2de3 a5a5}}
  run: BSTART.TLOAD S16; B.DATR ND2N8, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 shape=8x8 layout=CUBE_N8 pad=32767 | 23325 5183 -22689 | -5686 -8713 -7379}}
- name: ragged cells of S8, CUBE_M16
  given: {a0: 0x40f, a1: 10, memory: {0x40e: a58d19bea336837c 8d19a5df99f44316 9cc2df99a5}}
  run: BSTART.TLOAD S8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S8 shape=16x16 layout=CUBE_M16
       | -115 25 -66 -93 54 -125 124 -115 25
       | -33 -103 -12 67 22 -100 -62 -33 -103
- name: whole cells of S8, CUBE_M16
  given: {a0: 0x411, memory: {0x410: (a5a24bd198267742 a24bd198267742a2 4bd198267742a24b d1a5afc56e2ff885 15afc56e2ff88515 afc56e2ff88515af c56ea58744c85c11 7d8d8744c85c117d 8d8744c85c117d8d 8744c8a55886c58c 6297bf5886c58c62 97bf5886c58c6297 bf5886c5a5e9f1a2 3191ae02e9f1a231 91ae02e9f1a23191 ae02e9f1a2)*3 a5a24bd198267742 a24bd198267742a2 4bd198267742a24b d1a5}}
  run: BSTART.TLOAD S8; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | -94 75 -47 -104 38 119 66
       | -81 -59 110 47 -8 -123 21
       | -121 68 -56 92 17 125 -115
       | 88 -122 -59 -116 98 -105 -65
       | -23 -15 -94 49 -111 -82 2
- name: ragged cells of S8, CUBE_M32
  given: {a0: 0x41b, a1: 6, memory: {0x41a: a5a520856a2ca57f 25941f9ba5}}
  run: BSTART.TLOAD S8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S8 shape=32x8 layout=CUBE_M32 pad=0 | -91 32 -123 106 44 | 127 37 -108 31 -101}}
- name: whole cells of S8, CUBE_M32
  given: {a0: 0x401, a1: 13, memory: {0x400: (a5c9e0942ca908e4 c9e0942ca9a5324f f1f00aa724324ff1 f00aa51022149248 8fd41022149248a5 c136f237460556c1 36f23746a5c8bb64 b8ff38d7c8bb64b8 ff)*6 a5c9e0942ca908e4 c9e0942ca9a5324f f1f00aa724324ff1 f00aa5}}
  run: BSTART.TLOAD S8; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | -55 -32 -108 44 -87 8 -28
       | 50 79 -15 -16 10 -89 36
       | 16 34 20 -110 72 -113 -44
       | -63 54 -14 55 70 5 86
       | -56 -69 100 -72 -1 56 -41
- name: ragged cells of S8, CUBE_N8
  given: {a0: 0x40f, a1: 3, memory: {0x40e: (a5894ba5fbefa5f9 3aa52b9ea5b091)*3 a5894ba5fbefa5}}
  run: BSTART.TLOAD S8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=127 | -119 75 | -5 -17 | -7 58 | 43 -98 | -80 -111}}
- name: whole cells of S8, CUBE_N8
  given: {a0: 0x405, memory: {0x404: (a55d14e4aaf9211a 5d14e4aaf9211a5d 14e4aaf9211a5d14 e4a582a21548f804 1f82a21548f8041f 82a21548f8041f82 a215a57076bb3cb1 60327076bb3cb160 327076bb3cb16032 7076bba5ba5e1aff 0749afba5e1aff07 49afba5e1aff0749 afba5e1aa540f16b 550f01c440f16b55 0f01c440f16b550f 01c440f16b)*3 a55d14e4aaf9211a 5d14e4aaf9211a5d 14e4aaf9211a5d14 e4a5}}
  run: BSTART.TLOAD S8; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 93 20 -28 -86 -7 33 26
       | -126 -94 21 72 -8 4 31
       | 112 118 -69 60 -79 96 50
       | -70 94 26 -1 7 73 -81
       | 64 -15 107 85 15 1 -60
- name: one cell of S8
  given: {a0: 0x413, a1: 4, memory: {0x412: a5bffa27a5c6495d a5}}
  run: BSTART.TLOAD S8; B.DATR ND2M32, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 shape=32x4 layout=CUBE_M32 pad=-128 | -65 -6 39 | -58 73 93}}
- name: ragged cells of S4X2, CUBE_M16
  given: {a0: 0x40f, a1: 10, memory: {0x40e: a5d6123c6b2dc1b3 d6a2a5ead974a69e 4d67eaa9a5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 6 -3 2 1 -4 3 -5 | -6 -2 -7 -3 4 7 6}}
- name: whole cells of S4X2, CUBE_M16
  given: {a0: 0x405, memory: {0x404: (a51ed739ea719da3 1ed739ea719da31e d739ea719da31ed7 39a5456bf258b426 8f456bf258b4268f 456bf258b4268f45 6bf2a59ed145ec19 5dc49ed145ec195d c49ed145ec195dc4 9ed145a5a7921f73 2af931a7921f732a f931a7921f732af9 31a7921fa56d87ec d476c84e6d87ecd4 76c84e6d87ecd476 c84e6d87ec)*3 a51ed739ea719da3 1ed739ea719da31e d739ea719da31ed7 39a5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | -2 1 7 -3 -7 3 -6
       | 5 4 -5 6 2 -1 -8
       | -2 -7 1 -3 5 4 -4
       | 7 -6 2 -7 -1 1 3
       | -3 6 7 -8 -4 -2 4
- name: ragged cells of S4X2, CUBE_M32
  given: {a0: 0x417, a1: 6, memory: {0x416: a5b61f3268aba5c4 76da49aca5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2M32, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=32x16 layout=CUBE_M32 pad=-1 | 6 -5 -1 1 2 3 -8 6 -5 | 4 -4 6 7 -6 -3 -7 4 -4}}
- name: whole cells of S4X2, CUBE_M32
  given: {a0: 0x417, a1: 13, memory: {0x416: (a5c1b3d2193c2b9d c1b3d2193ca56ec5 b4e7564c7b6ec5b4 e756a531a9df1293 fa2d31a9df1293a5 463c156bc453b146 3c156bc4a5d768af 798df69ad768af79 8d)*6 a5c1b3d2193c2b9d c1b3d2193ca56ec5 b4e7564c7b6ec5b4 e756a5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2M32, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S4X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | 1 -4 3 -5 2 -3 -7
       | -2 6 5 -4 4 -5 7
       | 1 3 -7 -6 -1 -3 2
       | 6 4 -4 3 5 1 -5
       | 7 -3 -8 6 -1 -6 -7
- name: ragged cells of S4X2, CUBE_N8
  given: {a0: 0x405, a1: 2, memory: {0x404: (a526a5fea573a595 a56b)*6 a526a5fea573a5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2N8, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=0 | 6 2 | -2 -1 | 3 7 | 5 -7 | -5 6}}
- name: whole cells of S4X2, CUBE_N8
  given: {a0: 0x41d, a1: 13, memory: {0x41c: (a5f71dce7bdfe1bc f71dce7bdfa55864 1f8a45f6a158641f 8a45a57dc96bde97 bce67dc96bde97a5 8f7d14fcd847c18f 7d14fcd8a5ea89b2 a79e287bea89b2a7 9e)*6 a5f71dce7bdfe1bc f71dce7bdfa55864 1f8a45f6a158641f 8a45a5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2N8, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: S4X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | 7 -1 -3 1 -2 -4 -5
       | -8 5 4 6 -1 1 -6
       | -3 7 -7 -4 -5 6 -2
       | -1 -8 -3 7 4 1 -4
       | -6 -2 -7 -8 2 -5 7
- name: one cell of S4X2
  given: {a0: 0x40f, a1: 3, memory: {0x40e: a571a4a589aea5}}
  run: BSTART.TLOAD S4X2; B.DATR ND2M16, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 1 7 4 | -7 -8 -2}}
- name: ragged cells of U32, CUBE_M16
  given: {a0: 0x45c, a1: 16, memory: {0x458: a5a5a5a573c2d097 797485eb8a8e9048 a5a5a5a5c82bfa54 9c6cebcc26e6581b a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x4 layout=CUBE_M16 pad=0xffffffff
       | 0x97d0c273 0xeb857479 0x48908e8a
       | 0x54fa2bc8 0xcceb6c9c 0x1b58e626
- name: whole cells of U32, CUBE_M16
  given: {a0: 0x404, a1: 28, memory: {0x400: (a5a5a5a586535c26 18b4789b6059e172 491bd1cf7a87b664 c6bdfa2aa5a5a5a5 68c59a33dfa38a5c 43822502a7e74ee9 791664b204a42117 a5a5a5a5bf1bd206 4feffd9c2b2883aa aca654ef58729e12 a38d16a6a5a5a5a5 62259e6e1f1ef941 02099aef0e2acb80 9242da9588d89d99 a5a5a5a5f2742bad 403dc54433a3368d 686ef516f01756fd f947dfb8)*3 a5a5a5a586535c26 18b4789b6059e172 491bd1cf7a87b664 c6bdfa2aa5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 6, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x6 layout=CUBE_M16 valid=16x6 repeat
       | 0x265c5386 0x9b78b418 0x72e15960 0xcfd11b49 0x64b6877a 0x2afabdc6
       | 0x339ac568 0x5c8aa3df 0x02258243 0xe94ee7a7 0xb2641679 0x1721a404
       | 0x06d21bbf 0x9cfdef4f 0xaa83282b 0xef54a6ac 0x129e7258 0xa6168da3
       | 0x6e9e2562 0x41f91e1f 0xef9a0902 0x80cb2a0e 0x95da4292 0x999dd888
       | 0xad2b74f2 0x44c53d40 0x8d36a333 0x16f56e68 0xfd5617f0 0xb8df47f9
- name: ragged cells of U32, CUBE_M32
  given: {a0: 0x424, a1: 12, memory: {0x420: a5a5a5a52bcb84fc db3486dca5a5a5a5 96e6b04e0dd1e105 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Min; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pad=0 | 0xfc84cb2b 0xdc8634db | 0x4eb0e696 0x05e1d10d}}
- name: whole cells of U32, CUBE_M32
  given: {a0: 0x46c, a1: 16, memory: {0x468: (a5a5a5a5630fdd8b b6560b03da547a9e a5a5a5a577e0ad1e c20062ded2882e45 a5a5a5a525daeb1a ef2f23911b77c9ed a5a5a5a59929245e 7a02182c997b9106 a5a5a5a53d5b7a07 db24a9a4be3358c7)*6 a5a5a5a5630fdd8b b6560b03da547a9e a5a5a5a577e0ad1e c20062ded2882e45 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 3, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=32x3 layout=CUBE_M32 valid=32x3 repeat
       | 0x8bdd0f63 0x030b56b6 0x9e7a54da
       | 0x1eade077 0xde6200c2 0x452e88d2
       | 0x1aebda25 0x91232fef 0xedc9771b
       | 0x5e242999 0x2c18027a 0x06917b99
       | 0x077a5b3d 0xa4a924db 0xc75833be
- name: ragged cells of U32, CUBE_N8
  given: {a0: 0x45c, a1: 12, memory: {0x458: a5a5a5a502b6f57a e0b2df16a5a5a5a5 38d2cc80fcc0d0e0 a5a5a5a5fb6eaf1d d6ecccf5a5a5a5a5 f3fa5db78a1c6bfb a5a5a5a559a0ba8f d1d7d7cfa5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Null; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=8x8 layout=CUBE_N8
       | 0x7af5b602 0x16dfb2e0
       | 0x80ccd238 0xe0d0c0fc
       | 0x1daf6efb 0xf5ccecd6
       | 0xb75dfaf3 0xfb6b1c8a
       | 0x8fbaa059 0xcfd7d7d1
- name: whole cells of U32, CUBE_N8
  given: {a0: 0x43c, a1: 100, memory: {0x438: a5a5a5a57883c6b2 (11480311e7218aab 145438d05fbe6b59 9d3865e6fc3d016d 7883c6b2)*3 11480311e7218aab a5a5a5a56be1be4d (c3734abb2b1f82b7 cfd7d2a21af06a58 75f55a318fbff0af 6be1be4d)*3 c3734abb2b1f82b7 a5a5a5a55f29fceb (a6a0837210c33a21 ee589ae17fc603ba a60401253d75bd1a 5f29fceb)*3 a6a0837210c33a21 a5a5a5a5c5757ee8 (087e442f5a6b57ac 95351997da4e3e67 81b54f7257767a88 c5757ee8)*3 087e442f5a6b57ac a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
       | 0xb2c68378 0x11034811 0xab8a21e7 0xd0385414 0x596bbe5f 0xe665389d 0x6d013dfc
       | 0x4dbee16b 0xbb4a73c3 0xb7821f2b 0xa2d2d7cf 0x586af01a 0x315af575 0xaff0bf8f
       | 0xebfc295f 0x7283a0a6 0x213ac310 0xe19a58ee 0xba03c67f 0x250104a6 0x1abd753d
       | 0xe87e75c5 0x2f447e08 0xac576b5a 0x97193595 0x673e4eda 0x724fb581 0x887a7657
- name: one cell of U32
  given: {a0: 0x44c, a1: 16, memory: {0x448: a5a5a5a534f3a06e 73d7b83d5713eccf a5a5a5a5665438fb 67fd72d323e9d528 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=4x8 layout=CUBE_N8 pad=0
       | 0x6ea0f334 0x3db8d773 0xcfec1357
       | 0xfb385466 0xd372fd67 0x28d5e923
- name: ragged cells of U16, CUBE_M16
  given: {a0: 0x41a, a1: 12, memory: {0x418: a5a56c14ba7f9669 02883358a5a5b30f db2cb4599bbd263b a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 5228 32698 27030 34818 22579
       | 4019 11483 22964 48539 15142
- name: whole cells of U16, CUBE_M16
  given: {a0: 0x412, a1: 26, memory: {0x410: (a5a53829e3c1acb3 1b90b66ecff2d625 3829e3c1acb31b90 b66ea5a5b345ccf7 e22c83779d8e08f3 2b2cb345ccf7e22c 83779d8ea5a59de7 114244b1b9833bcf fa7924389de71142 44b1b9833bcfa5a5 2a378ab5799d9cee 89498c81e1d32a37 8ab5799d9cee8949 a5a5cb1139642113 a7ab986f060ff83d cb1139642113a7ab 986f)*3 a5a53829e3c1acb3 1b90b66ecff2d625 3829e3c1acb31b90 b66ea5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 12, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x12 layout=CUBE_M16 valid=16x12 repeat
       | 10552 49635 45996 36891 28342 62159 9686
       | 17843 63436 11490 30595 36509 62216 11307
       | 59293 16913 45380 33721 53051 31226 14372
       | 14122 46474 40313 61084 18825 33164 54241
       | 4555 25657 4897 43943 28568 3846 15864
- name: ragged cells of U16, CUBE_M32
  given: {a0: 0x412, a1: 8, memory: {0x410: a5a5ce828a3eacf5 a5a5f881234c9251 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 33486 16010 62892 | 33272 19491 20882}}
- name: whole cells of U16, CUBE_M32
  given: {a0: 0x43e, a1: 14, memory: {0x43c: (a5a561ac462ead39 4bf77822e324a5a5 64966a1a3254a75c 4e1a27b2a5a56fa2 19e01ed31d0d0974 2de9a5a521437f58 f68e54f4b17b6f91 a5a5bea9efcf41c4 907084e4d6bc)*6 a5a561ac462ead39 4bf77822e324a5a5 64966a1a3254a75c 4e1a27b2a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 6, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=32x6 layout=CUBE_M32 valid=32x6 repeat
       | 44129 11846 14765 63307 8824 9443
       | 38500 6762 21554 23719 6734 45607
       | 41583 57369 54046 3357 29705 59693
       | 17185 22655 36598 62548 31665 37231
       | 43454 53231 50241 28816 58500 48342
- name: ragged cells of U16, CUBE_N8
  given: {a0: 0x402, a1: 6, memory: {0x400: a5a5da7b6bfba5a5 0ad6e3b3a5a5b7d4 d3e3a5a5431f4042 a5a598f1f078a5a5 da7b6bfba5a50ad6 e3b3a5a5b7d4d3e3 a5a5431f4042a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 31706 64363
       | 54794 46051
       | 54455 58323
       | 8003 16960
       | 61848 30960
- name: whole cells of U16, CUBE_N8
  given: {a0: 0x426, a1: 50, memory: {0x424: a5a5d6055f8fac63 (08b9c54ebb04dcc5 d6055f8fac63)*3 a5a5a8323e04bc6f (f3c50d3e06cdb0c9 a8323e04bc6f)*3 a5a54897e685b327 (f970dbffe9da01c5 4897e685b327)*3 a5a5365a2ce8f9c0 (58c3f0036abf5906 365a2ce8f9c0)*3 a5a59c9ba4c0d4e1 (62e84119a316da44 9c9ba4c0d4e1)*3 a5a5d6055f8fac63 (08b9c54ebb04dcc5 d6055f8fac63)*3 a5a5a8323e04bc6f (f3c50d3e06cdb0c9 a8323e04bc6f)*3 a5a54897e685b327 (f970dbffe9da01c5 4897e685b327)*3 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 24, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=8x24 layout=CUBE_N8 valid=8x24 repeat
       | 1494 36703 25516 47368 20165 1211 50652
       | 12968 1086 28604 50675 15885 52486 51632
       | 38728 34278 10163 28921 65499 56041 50433
       | 23094 59436 49401 50008 1008 49002 1625
       | 39836 49316 57812 59490 6465 5795 17626
- name: one cell of U16
  given: {a0: 0x412, a1: 8, memory: {0x410: a5a569cee195c4cf a5a55cdf1efd7d48 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=65535 | 52841 38369 53188 | 57180 64798 18557}}
- name: ragged cells of U8, CUBE_M16
  given: {a0: 0x417, a1: 10, memory: {0x416: a5e0849fe1463442 e084a5976c52e425 b5fa976ca5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16
       | 224 132 159 225 70 52 66 224 132
       | 151 108 82 228 37 181 250 151 108
- name: whole cells of U8, CUBE_M16
  given: {a0: 0x401, memory: {0x400: (a51ca5aa55158b2f 1ca5aa55158b2f1c a5aa55158b2f1ca5 aaa5ca5677e707d1 1aca5677e707d11a ca5677e707d11aca 5677a55bec0a6abf 388e5bec0a6abf38 8e5bec0a6abf388e 5bec0aa578ba89bb d6dd5e78ba89bbd6 dd5e78ba89bbd6dd 5e78ba89a59cc396 fa3bdf2c9cc396fa 3bdf2c9cc396fa3b df2c9cc396)*3 a51ca5aa55158b2f 1ca5aa55158b2f1c a5aa55158b2f1ca5 aaa5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x24 layout=CUBE_M16 valid=16x24 repeat
       | 28 165 170 85 21 139 47
       | 202 86 119 231 7 209 26
       | 91 236 10 106 191 56 142
       | 120 186 137 187 214 221 94
       | 156 195 150 250 59 223 44
- name: ragged cells of U8, CUBE_M32
  given: {a0: 0x405, a1: 6, memory: {0x404: a5370cc502d6a50f 175c3c34a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 55 12 197 2 214 | 15 23 92 60 52}}
- name: whole cells of U8, CUBE_M32
  given: {a0: 0x415, a1: 13, memory: {0x414: (a58887ff3632542d 8887ff3632a5738d 1b43ff67be738d1b 43ffa546338bd73c 981d46338bd73ca5 8c975308ae07c58c 975308aea5b7a0fa 229d3582b7a0fa22 9d)*6 a58887ff3632542d 8887ff3632a5738d 1b43ff67be738d1b 43ffa5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 12, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=32x12 layout=CUBE_M32 valid=32x12 repeat
       | 136 135 255 54 50 84 45
       | 115 141 27 67 255 103 190
       | 70 51 139 215 60 152 29
       | 140 151 83 8 174 7 197
       | 183 160 250 34 157 53 130
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x415, a1: 3, memory: {0x414: (a5d31ba50a78a591 1aa5bb87a566ed)*3 a5d31ba50a78a5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=255 | 211 27 | 10 120 | 145 26 | 187 135 | 102 237}}
- name: whole cells of U8, CUBE_N8
  given: {memory: {0x41e: (a534c5a9c1d0771c 34c5a9c1d0771c34 c5a9c1d0771c34c5 a9a5e9420cb094fc 8ce9420cb094fc8c e9420cb094fc8ce9 420ca5e1ba494e16 da96e1ba494e16da 96e1ba494e16da96 e1ba49a5b0c1b8c3 1ba5adb0c1b8c31b a5adb0c1b8c31ba5 adb0c1b8a5dc585c c4f30734dc585cc4 f30734dc585cc4f3 0734dc585c)*3 a534c5a9c1d0771c 34c5a9c1d0771c34 c5a9c1d0771c34c5 a9a5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Zero; C.B.DIMI 24, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x24 layout=CUBE_N8 valid=16x24 repeat
       | 52 197 169 193 208 119 28
       | 233 66 12 176 148 252 140
       | 225 186 73 78 22 218 150
       | 176 193 184 195 27 165 173
       | 220 88 92 196 243 7 52
- name: one cell of U8
  given: {a0: 0x409, a1: 4, memory: {0x408: a5651554a59e213c a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Min; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 layout=CUBE_M16 pad=0 | 101 21 84 | 158 33 60}}
- name: ragged cells of U4X2, CUBE_M16
  given: {a0: 0x411, a1: 10, memory: {0x410: a59fd481fc491dc8 9fa4a5a265f42d5a 46dfa2a5a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 15 9 4 13 1 8 12 | 2 10 5 6 4 15 13}}
- name: whole cells of U4X2, CUBE_M16
  given: {a0: 0x40b, memory: {0x40a: (a57fb45efc47ebc5 7fb45efc47ebc57f b45efc47ebc57fb4 5ea5d96a4891ad86 14d96a4891ad8614 d96a4891ad8614d9 6a48a5bf7e62f8eb 2786bf7e62f8eb27 86bf7e62f8eb2786 bf7e62a545aced5f c4dafe45aced5fc4 dafe45aced5fc4da fe45aceda57285ac 2357c83a7285ac23 57c83a7285ac2357 c83a7285ac)*3 a57fb45efc47ebc5 7fb45efc47ebc57f b45efc47ebc57fb4 5ea5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 15 7 4 11 14 5 12
       | 9 13 10 6 8 4 1
       | 15 11 14 7 2 6 8
       | 5 4 12 10 13 14 15
       | 2 7 5 8 12 10 3
- name: ragged cells of U4X2, CUBE_M32
  given: {a0: 0x401, a1: 6, memory: {0x400: a528c4738ba2a556 e18d62a5a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M32, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x16 layout=CUBE_M32 pad=15 | 8 2 4 12 3 7 11 8 2 | 6 5 1 14 13 8 2 6 5}}
- name: whole cells of U4X2, CUBE_M32
  given: {a0: 0x409, a1: 13, memory: {0x408: (a54c6fe7caf476ae 4c6fe7caf4a559d1 829c152dc859d182 9c15a546379f6174 f31946379f6174a5 d2c6842e6d4ce8d2 c6842e6da537fbca 76b3af6c37fbca76 b3)*6 a54c6fe7caf476ae 4c6fe7caf4a559d1 829c152dc859d182 9c15a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M32, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=32x24 layout=CUBE_M32 valid=32x24 repeat
       | 12 4 15 6 7 14 10
       | 9 5 1 13 2 8 12
       | 6 4 7 3 15 9 1
       | 2 13 6 12 4 8 14
       | 7 3 11 15 10 12 6
- name: ragged cells of U4X2, CUBE_N8
  given: {a0: 0x409, a1: 2, memory: {0x408: (a5cda52ba591a546 a557)*6 a5cda52ba591a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=0 | 13 12 | 11 2 | 1 9 | 6 4 | 7 5}}
- name: whole cells of U4X2, CUBE_N8
  given: {a0: 0x413, a1: 13, memory: {0x412: (a57a9df6a2d7692f 7a9df6a2d7a5b4a3 7d4c3bdac7b4a37d 4c3ba5e8129b852e b159e8129b852ea5 ca43f2ad3c24dfca 43f2ad3ca5b71eac 78ebc18ab71eac78 eb)*6 a57a9df6a2d7692f 7a9df6a2d7a5b4a3 7d4c3bdac7b4a37d 4c3ba5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 24, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=32x24 layout=CUBE_N8 valid=32x24 repeat
       | 10 7 13 9 6 15 2
       | 4 11 3 10 13 7 12
       | 8 14 2 1 11 9 5
       | 10 12 3 4 2 15 13
       | 7 11 14 1 12 10 8
- name: one cell of U4X2
  given: {a1: 3, memory: {0x41e: a547a2a5e6a3a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 | 7 4 2 | 6 14 3}}
- name: FP64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a504a5}}
  run: BSTART.TLOAD FP64; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a504a5}}
  run: BSTART.TLOAD HiF4X2; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: S64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a577a5}}
  run: BSTART.TLOAD S64; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: U64 is refused
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 2, memory: {0x3ff: a5a8a5}}
  run: BSTART.TLOAD U64; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a B.DATR that names FP64
  breaks: cube-transfer-attributes
  given: {a0: 0x40a, a1: 8, memory: {0x408: a5a538230c59b508 a5a517c30e392f5c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, FP64, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
