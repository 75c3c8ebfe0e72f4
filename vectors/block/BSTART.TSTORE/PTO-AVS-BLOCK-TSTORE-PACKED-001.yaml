id: PTO-AVS-BLOCK-TSTORE-PACKED-001
summary: "BSTART.TSTORE: nibbles"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: Each row starts at a whole byte, and an even column is the low half of its byte
expect: {fault: DataPage, address: 0x1000}
cases:
- name: local, odd rows apart
  given: {a0: 0x407, a1: 5, memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 15 5 14 3 12 | 13 1 10 9 11 | 8 4 3 6 2}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: 5f3eaca5a51d9aab a5a54863a2}}
- name: local, odd rows that touch
  given: {a0: 0x40b, a1: 2, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U4X2 | 7 6 15 | 4 13 1 | 8 2 9 | 12 6 11}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 67afd4a128a96cab}}
- name: local, even rows that touch
  given:
    a0: 0x415
    a1: 4
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      T#1: U4X2
       | 15 2 6 5 9 12 7 15
       | 11 8 4 13 1 6 10 11
       | 14 9 11 3 15 13 7 14
  run: BSTART.TSTORE U4X2; C.B.DIMI 8, 3, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x415: 2f56c9f78bd461ba 9e3bdfe7}}
- name: local, one column and no B.IOR
  given: {memory: {0x0: a5a5a5a5a5}, tiles: {T#1: U4X2 | 14 | 13 | 7 | 11}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 1, 4, 1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: aeada7ab}}
- name: local, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a5a5a5a5}, tiles: {T#1: U4X2 | 12 11 10 4 5 1}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0xffd: bc4a15}}
- name: local, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a5a5a5a5}, tiles: {T#1: U4X2 | 1 13 2 12 6 14 7}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 7, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: Shared, odd rows apart
  given: {a0: 0x41b, a1: 5, memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 10 13 1 12 2 | 11 8 14 3 6 | 13 15 10 7 11}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x41b: dac1a2a5a58b3ea6 a5a5fd7aab}}
- name: Shared, odd rows that touch
  given: {a0: 0x41f, a1: 2, memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U4X2 pad=5 | 11 1 3 | 7 9 5 | 14 2 15 | 13 4 10}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x41f: 1ba397a52eaf4daa}}
- name: Shared, even rows that touch
  given:
    a0: 0x413
    a1: 4
    memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      S37: U4X2 pad=5
       | 2 6 9 1 11 5 4 2
       | 15 3 13 8 7 12 2 15
       | 9 14 4 15 10 13 6 9
  run: BSTART.TSTORE U4X2; C.B.DIMI 8, 3, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x413: 62195b243f8dc7f2 e9f4da96}}
- name: Shared, one column and no B.IOR
  given: {memory: {0x0: a5a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 6 | 8 | 1 | 12}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 1, 4, 1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: a6a8a1ac}}
- name: Shared, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 4 6 15 11 12 7}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0xffd: 64bf7c}}
- name: Shared, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a5a5a5a5}, tiles: {S37: U4X2 pad=5 | 6 10 3 12 4 11 9}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 7, 1, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: CUBE, odd rows apart
  given: {a0: 0x40b, a1: 5, memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 | 10 8 4 13 14 | 12 1 6 9 11 | 10 2 15 7 4}}
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40b: 8ad4aea5a51c96ab a5a52a7fa4}}
- name: CUBE, odd rows that touch
  given: {a0: 0x407, a1: 2, memory: {0x406: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 | 12 2 3 | 6 9 7 | 11 5 15 | 13 10 8}}
  run: BSTART.TSTORE U4X2; B.DATR M162ND, Zero; C.B.DIMI 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: 2ca396a75bafada8}}
- name: CUBE, even rows that touch
  given:
    a0: 0x417
    a1: 4
    memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      T#1: U4X2 shape=32x8 layout=CUBE_M32
       | 7 12 9 11 3 8 4 7
       | 13 5 2 6 1 11 3 13
       | 15 7 14 10 8 9 13 15
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 8, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x417: c7b983745d62b1d3 7fae98fd}}
- name: CUBE, one column and no B.IOR
  given: {memory: {0x0: a5a5a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 | 9 | 11 | 10 | 4}}
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 1, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: a9abaaa4}}
- name: CUBE, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a5a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 | 15 4 7 6 5 2}}
  run: BSTART.TSTORE U4X2; B.DATR M322ND, Zero; C.B.DIMI 6, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0xffd: 4f6725}}
- name: CUBE, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a5a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 | 2 13 6 1 4 11 5}}
  run: BSTART.TSTORE U4X2; B.DATR N82ND, Zero; C.B.DIMI 7, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
