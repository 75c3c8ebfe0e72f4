id: PTO-AVS-BLOCK-TSTORE-CUBE-ACCESS-003
summary: "BSTART.TSTORE: faults"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: Every valid element, and no other, is checked before any is transferred
given: {a0: 0x401, a1: 8, tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | snan}}
run: BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: DataPage, address: 0x1000}
cases:
- name: CUBE, the first row misaligned
  breaks: access-aligned
  given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0x49aa8b36 | 0xe948a28d}}
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, the middle row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 6, memory: {0x3fc: (a5)*24}, tiles: {T#1: U32 shape=4x8 layout=CUBE_N8 | 0xd8258473 | 0x05cd6204 | 0x168cca0a}}
  run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0x406}
- name: CUBE, the last row misaligned
  breaks: access-aligned
  given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 32497 | 33142}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0x405}
- name: CUBE, misaligned across the end
  breaks: access-aligned
  given: {a0: 0xffe, memory: {0xffa: a5a5a5a5a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0x275a7d5f}}
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0xffe}
- name: CUBE, FP16 off by 1
  breaks: access-aligned
  given: {a1: 4, memory: {0x3ff: a5a5a5a5a5a5}, tiles: {T#1: FP16 shape=32x2 layout=CUBE_M32 | snan}}
  run: BSTART.TSTORE FP16; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 1
  breaks: access-aligned
  given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5}}
  expect: {fault: DataAlignment, address: 0x401}
- name: CUBE, FP32 off by 2
  breaks: access-aligned
  given: {a0: 0x402, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5}}
  expect: {fault: DataAlignment, address: 0x402}
- name: CUBE, all misaligned
  breaks: access-aligned
  given: {memory: {0x3ff: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 14963 30807 | 62924 17517}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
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
  given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 8651 | 47165 | 62628}}
  run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: CUBE, the middle row past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x43e, a1: 0x8000000000000000, memory: {0x43c: a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 1077 | 15067 | 34961}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x800000000000043e}
- name: CUBE, the last element past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xff4, memory: {0xff2: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 59547 38725 38223 | 43267 56242 50959}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: CUBE, the last of 2 KiB past memory
  tags: [memory-bound]
  breaks: access-in-memory
  given:
    a0: 0x844
    a1: 64
    memory: {0x840: (a5)*1984}
    tiles:
      T#1: U32 shape=32x16 layout=CUBE_M32 valid=31x16 repeat
       | 0xa13ef409 0xdc1a6230 0x51d70931 0xd90cd44f 0x89b3a0a0 0xe1fd2824 0x639ce9c6
       | 0xd3db4b6e 0x8e665839 0x21c8dd09 0xabdcd35e 0x46dfcc8a 0xa5e63159 0xf105ce1f
       | 0xb9537f77 0x7c75f439 0xb5e621e2 0xb08e775a 0x615d0642 0x2b2dd890 0x41dedfbc
       | 0xd049ab48 0x72a0971d 0x37213d9c 0xe5901aa5 0x2dbd0b5b 0x3d0c7f0b 0x8d933c8b
       | 0xbb0f3aaa 0x96c4cca8 0x504e8867 0xb3076f17 0x418a76c4 0x6a574992 0x624013f1
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 16, 31; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: CUBE, the last element ends memory
  tags: [memory-bound]
  given: {a0: 0xff2, memory: {0xff0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 19358 55887 18059 | 18567 20489 14664}}
  run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0xff2: 9e4b4fda8b46a5a5 874809504839}}
