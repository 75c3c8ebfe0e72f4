id: PTO-AVS-BLOCK-TLOAD-CUBE-ACCESS-003
summary: "BSTART.TLOAD: faults"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: Every valid element, and no other, is checked before any is transferred
given: {a0: 0x401, a1: 8}
expect: {fault: DataPage, address: 0x1000}
cases:
- name: CUBE, the first row misaligned
  breaks: access-aligned
  given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5c8bcca69 a5a5bceef2f4a5a5 a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, the middle row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 6, memory: {0x3fc: a5a5a5a5079bfb6e a5a5d07c398aa5a5 e8d7b3f8a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
- name: CUBE, the last row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a52788a5a5a5c7 51a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: CUBE, misaligned across the end
  breaks: access-aligned
  given: {a0: 0xffe, memory: {0xffa: a5a5a5a519b0}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0xffe}
- name: CUBE, FP16 off by 1
  breaks: access-aligned
  given: {a1: 4, memory: {0x3ff: a5a5017ca5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 1
  breaks: access-aligned
  given: {memory: {0x3fd: a5a5a5a50100807f a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 2
  breaks: access-aligned
  given: {a0: 0x402, memory: {0x3fe: a5a5a5a50100807f a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, all misaligned
  breaks: access-aligned
  given: {memory: {0x3ff: a5a536531f2ba5a5 a5a5aab95f6ca5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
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
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5afd1a5a525b6 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE, the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x40a, a1: 0x8000000000000000, memory: {0x408: a5a56ad6a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x800000000000040a}
- name: CUBE, the last element past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xff4, memory: {0xff2: a5a59a2c2144bac9 a5a5059e9cf5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
- name: CUBE, the last of 2 KiB past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x844, a1: 64, memory: {0x840: a5a5a5a5d3f11f03 ((5522073e58787f04 2a1c7c82bc911c2f ceb8538e1dc6d320 d3f11f03)*2 5522073e72b3ad76 (e36013988e55021f f48426355dd09f19 82cc5195133e2a98 72b3ad76)*2 e36013986f926a47 (042c3bf961a48fa1 f3f7a6383a517327 c4c692cf42f24615 6f926a47)*2 042c3bf93012e63c (d29050e84278685e ff8711efbfacec3d 2f3a39a3cd957834 3012e63c)*2 d29050e80547b75e (e25bc6d10ddcd911 38c3821d683a66af 7e261eeda0e0fded 0547b75e)*2 e25bc6d1d3f11f03)*6 (5522073e58787f04 2a1c7c82bc911c2f ceb8538e1dc6d320 d3f11f03)*2}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 16, 31; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
- name: CUBE, the last element ends memory
  tags: [memory-bound]
  given: {a0: 0xff2, memory: {0xff0: a5a5c87bae3419c6 a5a5ace78f44f2b5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 31688 13486 50713 | 59308 17551 46578}}
