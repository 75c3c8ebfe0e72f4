id: PTO-AVS-BLOCK-TLOAD-CUBE-STRIDE-007
summary: "BSTART.TLOAD: strides"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 valid=3x3 repeat pad=0 | 43763 50572 12205}}
cases:
- name: CUBE, an odd stride
  given: {a0: 0x401, a1: 7, memory: {0x400: a546df9aa50000a5 4dc6f6a50000a521 495aa5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 layout=CUBE_M32 pad=0 | 70 223 154 | 77 198 246 | 33 73 90}}
- name: CUBE, rows that touch
  given: {a0: 0x43a, a1: 6, memory: {0x438: a5a5017c6f3f0f49 cd38ffe3a14da570 220e9af0a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 pad=0 | snan 1.858 10.12 | 0.6 -1023.5 22.52 | 9512 0x0e22 -9424}}
- name: CUBE, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: a5a565d4605d16c2 a5a5a5a59c0eb276 ca42a5a5a5a5a68e 38e24b05a5a5}}
  run: &run1 BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 36518 57912 1355 | 3740 30386 17098 | 54373 23904 49686}}
- name: CUBE, other registers
  given: {sp: 36, x3: 0x40c, memory: {0x408: a5a5a5a50100807f 019a831020fc0bde a5a5a5a5, 0x42c: a5a5a5a5c4cc8032 2217b659f7c26d55 a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR x3, sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=4x8 layout=CUBE_N8 pad=0
       | snan 0x10839a01 0xde0bfc20
       | 0x3280ccc4 0x59b61722 0x556dc2f7
- name: CUBE, a register that holds zero
  given: {a0: 0x41a, memory: {0x418: a5a5f3aa8cc5ad2f a5a5}}
  run: *run1
- name: CUBE, the zero register
  given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5f3aa8cc5ad2f a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 3; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: CUBE, a stride of 4
  given: {a0: 0x43a, a1: 4, memory: {0x438: a5a5952f3f2f9232 57d9a5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 12181 12095 | 12946 55639}}
- name: CUBE, a stride of 8
  given: {a0: 0x416, a1: 8, memory: {0x414: a5a5909ec9d3a5a5 a5a5a921359ca5a5}}
  run: &run2 BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 40592 54217 | 8617 39989}}
- name: CUBE, a stride of 16
  given: {a0: 0x426, a1: 16, memory: {0x424: a5a5434f78eea5a5, 0x434: a5a52f998049a5a5}}
  run: &run3 BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 20291 61048 | 39215 18816}}
- name: CUBE, a stride of 32
  given: {a0: 0x412, a1: 32, memory: {0x410: a5a5465bd6b2a5a5, 0x430: a5a52d7bf2caa5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 23366 45782 | 31533 51954}}
- name: CUBE, a stride of 64
  given: {a0: 0x40e, a1: 64, memory: {0x40c: a5a588ccc78ea5a5, 0x44c: a5a5e43758dda5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 52360 36551 | 14308 56664}}
- name: CUBE, a stride of 128
  given: {a0: 0x432, a1: 0x80, memory: {0x430: a5a5a3ea0c0ca5a5, 0x4b0: a5a5bbeece97a5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 60067 3084 | 61115 38862}}
- name: CUBE, a stride of 256
  given: {a0: 0x412, a1: 0x100, memory: {0x410: a5a5a5aca897a5a5, 0x510: a5a5d788e850a5a5}}
  run: *run3
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 44197 38824 | 35031 20712}}
- name: CUBE, a stride of 512
  given: {a0: 0x426, a1: 0x200, memory: {0x424: a5a583e96cc8a5a5, 0x624: a5a55c425286a5a5}}
  run: *run3
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 59779 51308 | 16988 34386}}
- name: CUBE, a stride of 1024
  given: {a0: 0x43a, a1: 0x400, memory: {0x438: a5a50c226ac9a5a5, 0x838: a5a5b83d8a87a5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 8716 51562 | 15800 34698}}
- name: CUBE, a stride of 2048
  given: {a0: 0x432, a1: 0x800, memory: {0x430: a5a58fe6cd40a5a5, 0xc30: a5a50ec5df3fa5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 59023 16589 | 50446 16351}}
- name: CUBE, a stride of 4096
  given: {a0: 0x41a, a1: 0x1000, memory_size: 8192, memory: {0x418: a5a52118a436a5a5, 0x1418: a5a59bfb8ac7a5a5}}
  run: *run3
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 6177 13988 | 64411 51082}}
- name: CUBE, a stride of 8192
  given: {a0: 0x42e, a1: 0x2000, memory_size: 16384, memory: {0x42c: a5a5c04bc0f6a5a5, 0x242c: a5a5153f621ca5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 19392 63168 | 16149 7266}}
- name: CUBE, a stride of 16384
  given: {a0: 0x40e, a1: 0x4000, memory_size: 32768, memory: {0x40c: a5a597595275a5a5, 0x440c: a5a56b2e70c1a5a5}}
  run: *run3
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 22935 30034 | 11883 49520}}
- name: CUBE, a stride of 32768
  given: {a0: 0x416, a1: 0x8000, memory_size: 65536, memory: {0x414: a5a59afa2012a5a5, 0x8414: a5a5b5416ae5a5a5}}
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 64154 4640 | 16821 58730}}
- name: CUBE, a stride of 65536
  given: {a0: 0x432, a1: 0x10000, memory_size: 131072, memory: {0x430: a5a5d755b1a8a5a5, 0x10430: a5a54c18a4c1a5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 21975 43185 | 6220 49572}}
- name: CUBE, a stride of 131072
  given: {a0: 0x426, a1: 0x20000, memory_size: 262144, memory: {0x424: a5a587439e14a5a5, 0x20424: a5a50ff2d5a8a5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 17287 5278 | 61967 43221}}
- name: CUBE, a stride of 262144
  given: {a0: 0x436, a1: 0x40000, memory_size: 524288, memory: {0x434: a5a569101d70a5a5, 0x40434: a5a5c828d491a5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 pad=0 | 4201 28701 | 10440 37332}}
- name: CUBE, rows that overlap
  given: {a0: 0x416, a1: 4, memory: {0x414: a5a5ca3044cd492f f9439b9231e009d5 6d00c40aa5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 12490 52548 12105 17401 37531
       | 12105 17401 37531 57393 54537
       | 37531 57393 54537 109 2756
- name: CUBE, no B.IOR, in U8
  given: {a0: 0x400, a1: 64, memory: {0x0: 55fa4dbfaa83f966 4ed9fc3a916d96a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=32x4 layout=CUBE_M32 pad=0
       | 85 250 77
       | 191 170 131
       | 249 102 78
       | 217 252 58
       | 145 109 150
- name: CUBE, no B.IOR, in FP32
  given: {a0: 0x400, a1: 64, memory: {0x0: 0100807f01c7ab6c 6929d0b9cc11e56e c633838f592bb098 34e5453bb414b6d8 72a2ea0e05661185 acfd624d60484001 babd8ebcae21a1ab 08238078a5a5a5a5}}
  run: BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32 pad=0
       | snan 0x6cabc701 0xb9d02969
       | 0x6ee511cc 0x8f8333c6 0x98b02b59
       | 0x3b45e534 0xd8b614b4 0x0eeaa272
       | 0x85116605 0x4d62fdac 0x01404860
       | 0xbc8ebdba 0xaba121ae 0x78802308
- name: CUBE, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: c2a768afa5a14ba9 d8afa5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 3, 5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pad=0 | 2 12 7 | 8 6 15 | 5 10 1 | 11 4 9 | 8 13 15}}
- name: CUBE, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x43c, a1: 0x80000008, memory: {0x438: a5a5a5a5f701b921 a5a5a5a5c525f871 a5a5a5a5}}
  run: &run4 BSTART.TLOAD U32; B.DATR ND2M16, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x80000444}
- name: CUBE, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x404, a1: 0x100000008, memory: {0x400: a5a5a5a586e7b7bd a5a5a5a539bcfb7f a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x10000040c}
- name: CUBE, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x800000000008, memory: {0x478: a5a5a5a58692ecb9 a5a5a5a579e4f056 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x800000000484}
- name: CUBE, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x4000000000000008, memory: {0x448: a5a5a5a5ba8a1b2b a5a5a5a51f522ffd a5a5a5a5}}
  run: *run4
  expect: {fault: DataPage, address: 0x4000000000000454}
- name: CUBE, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x408: a5a5a5a5fcaf4d1e a5a5a5a5}}
  run: &run5 BSTART.TLOAD U32; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x80000400}
- name: CUBE, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x430: a5a5a5a59cc05d6d a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataPage, address: 0x100000400}
- name: CUBE, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x460: a5a5a5a5af0e25ef a5a5a5a5}}
  run: *run5
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: CUBE, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x448: a5a5a5a5c4e5a87b a5a5a5a5}}
  run: *run5
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
