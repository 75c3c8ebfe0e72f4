id: PTO-AVS-BLOCK-TLOAD-PACKED-001
summary: "BSTART.TLOAD: nibbles"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: Each row starts at a whole byte, and an even column is the low half of its byte
expect: {fault: DataPage, address: 0x1000}
cases:
- name: local, odd rows apart
  given: {a0: 0x409, a1: 5, memory: {0x408: a5e97aa4a5a5b8f5 a1a5a5a92cada5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 9 14 10 7 4 | 8 11 5 15 1 | 9 10 12 2 13}}
- name: local, odd rows that touch
  given: {a0: 0x401, a1: 2, memory: {0x400: a546acf8a315aabe aca5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 6 4 12 | 8 15 3 | 5 1 10 | 14 11 12}}
- name: local, even rows that touch
  given: {a0: 0x413, a1: 4, memory: {0x412: a55849fb8c7e684a ed39f57e9ca5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 8, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U4X2
       | 8 5 9 4 11 15 12 8
       | 14 7 8 6 10 4 13 14
       | 9 3 5 15 14 7 12 9
- name: local, one column and no B.IOR
  given: {memory: {0x0: a1a4aea8a5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 1, 4, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 1 | 4 | 14 | 8}}
- name: local, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a552b9da}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 2 5 9 11 10 13}}
- name: local, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a57dc169}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 7, 1, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: Shared, odd rows apart
  given: {a0: 0x409, a1: 5, memory: {0x408: a5437ea5a5a5a82c aba5a5ed69a5a5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 3 4 14 7 5 | 8 10 12 2 11 | 13 14 9 6 5}}
- name: Shared, odd rows that touch
  given: {a0: 0x409, a1: 2, memory: {0x408: a58bae21aa5dacf4 a3a5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 11 8 14 | 1 2 10 | 13 5 12 | 4 15 3}}
- name: Shared, even rows that touch
  given: {a0: 0x40f, a1: 4, memory: {0x40e: a5e38b57316ca382 c4db1597bca5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 8, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: U4X2
       | 3 14 11 8 7 5 1 3
       | 12 6 3 10 2 8 4 12
       | 11 13 5 1 7 9 12 11
- name: Shared, one column and no B.IOR
  given: {memory: {0x0: a6afaaada5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 1, 4, 1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 6 | 15 | 10 | 13}}
- name: Shared, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a54ac59b}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 10 4 5 12 11 9}}
- name: Shared, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a5c53d12}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 7, 1, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- name: CUBE, odd rows apart
  given: {a0: 0x417, a1: 5, memory: {0x416: a57283ada5a59a6f a5a5a5cb71a3a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 2 7 3 8 13 | 10 9 15 6 5 | 11 12 1 7 3}}
- name: CUBE, odd rows that touch
  given: {a0: 0x41d, a1: 2, memory: {0x41c: a569acfba874ae9a a3a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 3, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pad=0 | 9 6 12 | 11 15 8 | 4 7 14 | 10 9 3}}
- name: CUBE, even rows that touch
  given: {a0: 0x411, a1: 4, memory: {0x410: a54d13ecdf5b864a b1d2be3f2ca5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 8, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0
       | 13 4 3 1 12 14 15 13
       | 11 5 6 8 10 4 1 11
       | 2 13 14 11 15 3 12 2
- name: CUBE, one column and no B.IOR
  given: {memory: {0x0: aea9a8afa5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 1, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 14 | 9 | 8 | 15}}
- name: CUBE, six columns in the last three bytes
  given: {a0: 0xffd, a1: 4, memory: {0xffc: a561adc9}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M32, Zero; C.B.DIMI 6, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 pad=0 | 1 6 13 10 9 12}}
- name: CUBE, a seventh column
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0xffd, a1: 5, memory: {0xffc: a579aec8}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 7, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
