id: PTO-AVS-BLOCK-TLOAD-PREFLIGHT-001
summary: "BSTART.TLOAD: faults"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: Every valid element, and no other, is checked before any is transferred
given: {a0: 0x401, a1: 8}
run: BSTART.TLOAD U64; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: DataPage, address: 0x1000}
cases:
- name: local, the first row misaligned
  breaks: access-aligned
  given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a54386cda1 a5a50eac07e1a5a5 a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: local, the middle row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a57f7e2963 a5a55d52c7c8a5a5 11fb2c0fa5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
- name: local, the last row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5cb7da5a5a5d0 91a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: local, misaligned across the end
  breaks: access-aligned
  given: {a0: 0xffe, memory: {0xffa: a5a5a5a5a7ab}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0xffe}
- name: local, FP16 off by 1
  breaks: access-aligned
  given: {a1: 4, memory: {0x3ff: a5a5017ca5a5}}
  run: BSTART.TLOAD FP16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: local, FP32 off by 1
  breaks: access-aligned
  given: {memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
  run: &run1 BSTART.TLOAD FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: local, FP32 off by 2
  breaks: access-aligned
  given: {a0: 0x402, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
  run: *run1
  expect: {fault: DataAlignment, address: 0x402}
- name: local, U64 off by 1
  breaks: access-aligned
  given: {a1: 16, memory: {0x3f9: a5a5a5a5a5a5a5a5 76cdaa6b2947fae6 a5a5a5a5a5a5a5a5}}
  expect: {fault: DataAlignment, address: 0x401}
- name: local, U64 off by 2
  breaks: access-aligned
  given: {a0: 0x402, a1: 16, memory: {0x3fa: a5a5a5a5a5a5a5a5 bf1a4732d48a2855 a5a5a5a5a5a5a5a5}}
  expect: {fault: DataAlignment, address: 0x402}
- name: local, U64 off by 4
  breaks: access-aligned
  given: {a0: 0x404, a1: 16, memory: {0x3fc: a5a5a5a5a5a5a5a5 83d14881a53c1d90 a5a5a5a5a5a5a5a5}}
  expect: {fault: DataAlignment, address: 0x404}
- name: local, all misaligned
  breaks: access-aligned
  given: {memory: {0x3ff: a5a58be05dd4a5a5 a5a5751ebac4a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {fault: DataAlignment, address: 0x401}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
- name: local, the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5996ba5a55195 a5a5}}
  run: &run2 BSTART.TLOAD U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: local, the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x426, a1: 0x8000000000000000, memory: {0x424: a5a5a87fa5a5}}
  run: *run2
  expect: {fault: DataPage, address: 0x8000000000000426}
- name: local, the last element past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xff4, memory: {0xff2: a5a51541539b1be5 a5a57ae28eaf}}
  run: &run3 BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: local, the last of 2 KiB past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5a0169010 ((6a1e206d3fa308e9 dfefc82ca52431d7 5a11c3a3e5d1e1bc a0169010)*2 6a1e206d4fc9a84b (c538be34bf7ac0aa e71d45813050f5ad ab09053f56f266e7 4fc9a84b)*2 c538be34c9341fb4 (777b1f25fcdccdcc 850c1de1f8b88085 acbb1b74f73421b4 c9341fb4)*2 777b1f256b7d756e (b11f3bca68e2d0f5 49596e929249911f d12188911fd6c741 6b7d756e)*2 b11f3bcaa817a9f5 (33de040f238305e4 c4643b048bf29cef 3099879578f1220f a817a9f5)*2 33de040fa0169010)*6 (6a1e206d3fa308e9 dfefc82ca52431d7 5a11c3a3e5d1e1bc a0169010)*2}}
  run: BSTART.TLOAD U32; C.B.DIMI 16, 31, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: local, the last element ends memory
  tags: [memory-bound]
  given: {a0: 0xff2, memory: {0xff0: a5a5b9f493c8aec5 a5a542e986400b15}}
  run: *run3
  expect: {tiles: {T#1: U16 | 62649 51347 50606 | 59714 16518 5387}}
- name: Shared, the first row misaligned
  breaks: access-aligned
  given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a0c9af50 a5a550c7c5e4a5a5 a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: Shared, the middle row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5b72d3e6f a5a5af76e64ca5a5 7eeeaf76a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
- name: Shared, the last row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a54baba5a5a52e 90a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: Shared, misaligned across the end
  breaks: access-aligned
  given: {a0: 0xffe, memory: {0xffa: a5a5a5a50147}}
  run: BSTART.TLOAD U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0xffe}
- name: Shared, FP16 off by 1
  breaks: access-aligned
  given: {a1: 4, memory: {0x3ff: a5a5017ca5a5}}
  run: BSTART.TLOAD FP16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: Shared, FP32 off by 1
  breaks: access-aligned
  given: {memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
  run: &run4 BSTART.TLOAD FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: Shared, FP32 off by 2
  breaks: access-aligned
  given: {a0: 0x402, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
  run: *run4
  expect: {fault: DataAlignment, address: 0x402}
- name: Shared, U64 off by 1
  breaks: access-aligned
  given: {a1: 16, memory: {0x3f9: a5a5a5a5a5a5a5a5 c7c45dcc19082771 a5a5a5a5a5a5a5a5}}
  run: &run5 BSTART.TLOAD U64; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: Shared, U64 off by 2
  breaks: access-aligned
  given: {a0: 0x402, a1: 16, memory: {0x3fa: a5a5a5a5a5a5a5a5 b9171fe7f7d4ec8c a5a5a5a5a5a5a5a5}}
  run: *run5
  expect: {fault: DataAlignment, address: 0x402}
- name: Shared, U64 off by 4
  breaks: access-aligned
  given: {a0: 0x404, a1: 16, memory: {0x3fc: a5a5a5a5a5a5a5a5 7e0d13c130bc1101 a5a5a5a5a5a5a5a5}}
  run: *run5
  expect: {fault: DataAlignment, address: 0x404}
- name: Shared, all misaligned
  breaks: access-aligned
  given: {memory: {0x3ff: a5a5fa890cf7a5a5 a5a5aac50084a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
  - {fault: DataAlignment, address: 0x401}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
- name: Shared, the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5bf10a5a5411d a5a5}}
  run: &run6 BSTART.TLOAD U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- name: Shared, the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x41a, a1: 0x8000000000000000, memory: {0x418: a5a50c72a5a5}}
  run: *run6
  expect: {fault: DataPage, address: 0x800000000000041a}
- name: Shared, the last element past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xff4, memory: {0xff2: a5a5a40f36af51b0 a5a5fae08798}}
  run: &run7 BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- name: Shared, the last of 2 KiB past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5e761af74 ((2dc58184cfcbc465 1ea08ab8c2d33b37 49b838e8d73694fa e761af74)*2 2dc58184b61a50e4 (32c84e9be0c121dd a98c9810bac00ea5 d28ce3f2c12291ee b61a50e4)*2 32c84e9b9b057f67 (5f6373012dfd79e3 64814c1cd154c863 9cb0394492297ac1 9b057f67)*2 5f63730158b1ba7c (e2fa4ed08d587f00 6141a9869c8ce528 6b2f209418d46734 58b1ba7c)*2 e2fa4ed05d33e91b (0f6277151d9b8d9c 14ed0c1bb96d6d18 35ad0d23b16e4d73 5d33e91b)*2 0f627715e761af74)*6 (2dc58184cfcbc465 1ea08ab8c2d33b37 49b838e8d73694fa e761af74)*2}}
  run: BSTART.TLOAD U32; C.B.DIMI 16, 31, 16; B.IOR a0, a1; B.IOS mask=1111, ->S37<2KB>; BSTOP
- name: Shared, the last element ends memory
  tags: [memory-bound]
  given: {a0: 0xff2, memory: {0xff0: a5a5fc080ac8cf44 a5a596fb8d9b9268}}
  run: *run7
  expect: {tiles: {S37: U16 | 2300 51210 17615 | 64406 39821 26770}}
- name: CUBE, the first row misaligned
  breaks: access-aligned
  given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5f6f6b55c a5a566453bb4a5a5 a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, the middle row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5fc5a02f1 a5a5c5131c95a5a5 0c1eeae3a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
- name: CUBE, the last row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a50ad1a5a5a507 40a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: CUBE, misaligned across the end
  breaks: access-aligned
  given: {a0: 0xffe, memory: {0xffa: a5a5a5a59b7c}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0xffe}
- name: CUBE, FP16 off by 1
  breaks: access-aligned
  given: {a1: 4, memory: {0x3ff: a5a5017ca5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 1
  breaks: access-aligned
  given: {memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 2
  breaks: access-aligned
  given: {a0: 0x402, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, all misaligned
  breaks: access-aligned
  given: {memory: {0x3ff: a5a5d9c898f2a5a5 a5a51ff65fd1a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {fault: DataAlignment, address: 0x401}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
  - {fault: DataAlignment, address: 0x403}
  - {fault: DataAlignment, address: 0x409}
  - {fault: DataAlignment, address: 0x40b}
- name: CUBE, the first row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a56456a5a5de40 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE, the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x416, a1: 0x8000000000000000, memory: {0x414: a5a5d88fa5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x8000000000000416}
- name: CUBE, the last element past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xff4, memory: {0xff2: a5a588faee0acdeb a5a5909bbece}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE, the last of 2 KiB past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a50b889712 ((40607fa40300dde7 386db4a81ef97d79 1e9c10d347f711da 0b889712)*2 40607fa444c82dd6 (b65af9081460174b b390f2d98a434cc1 bd54bc50191b4d13 44c82dd6)*2 b65af908d2d89998 (97d9fb77c3126cae 95e93b13df21a5a8 d14a34b74a083e6c d2d89998)*2 97d9fb77b66c5778 (8740b856e92ee97a ec4ad55d62a7e17e 4e5f2e92642a4215 b66c5778)*2 8740b8569071ba61 (d7c682a02c85c1a3 f62a2daed70a5b3d 93ad80aed8e1604f 9071ba61)*2 d7c682a00b889712)*6 (40607fa40300dde7 386db4a81ef97d79 1e9c10d347f711da 0b889712)*2}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 16, 31; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE, the last element ends memory
  tags: [memory-bound]
  given: {a0: 0xff2, memory: {0xff0: a5a5666996060e31 a5a520808534b987}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 26982 1686 12558 | 32800 13445 34745}}
- name: local, a bad shape and a bad address
  breaks: destination-whole-rows
  given: {memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 1, 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileAllocation}
