id: PTO-AVS-BLOCK-TSTORE-STRIDE-001
summary: "BSTART.TSTORE: strides"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
run: BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: DataPage, address: 0x80000400}
cases:
- name: local, an odd stride
  given: {a0: 0x409, a1: 7, memory: {0x408: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U8 | 177 159 215 | 90 133 80 | 110 231 230}}
  run: BSTART.TSTORE U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x409: b19fd7a50000a55a 8550a50000a56ee7 e6}}
- name: local, rows that touch
  given:
    a0: 0x412
    a1: 6
    memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      T#1: FP16
       | snan 7.40625 0x967c
       | 0.115 125.375 0.02068
       | 0x9dcb -1064 0xd10f
  run: BSTART.TSTORE FP16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x412: 017c68477c965c2f d6574b25cb9d28e4 0fd1}}
- name: local, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: (a5)*30}, tiles: {T#1: U16 | 51274 53239 54486 | 3765 32810 57 | 16512 61911 5112}}
  run: &run1 BSTART.TSTORE U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: 8040d7f1f813a5a5 a5a5b50e2a803900 a5a5a5a54ac8f7cf d6d4}}
- name: local, other registers
  given:
    sp: 36
    x3: 0x43c
    memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x45c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32
       | snan 0x3a0ca043 0xe5d602fc
       | 0xd6a692b9 0xa497b556 0xcdd3b9b0
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR x3, sp; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43c: 0100807f43a00c3a fc02d6e5, 0x460: b992a6d656b597a4 b0b9d3cd}}
- name: local, a register that holds zero
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 valid=3x3 repeat | 9362 28808 34641}}
  run: *run1
  expect: {memory: {0x406: 922488705187}}
- name: local, the zero register
  given: {a0: 0x406, a1: 8, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 valid=3x3 repeat | 9362 28808 34641}}
  run: BSTART.TSTORE U16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: 922488705187}}
- name: local, a stride of 4
  given: {a0: 0x42e, a1: 4, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 10580 61435 | 8272 56770}}
  expect: {memory: {0x42e: 5429fbef5020c2dd}}
- name: local, a stride of 8
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 51151 2198 | 22834 50644}}
  expect: {memory: {0x42a: cfc79608a5a5a5a5 3259d4c5}}
- name: local, a stride of 16
  given: {a0: 0x40e, a1: 16, memory: {0x40c: a5a5a5a5a5a5a5a5, 0x41c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 20593 19120 | 7277 9588}}
  expect: {memory: {0x40e: 7150b04a, 0x41e: 6d1c7425}}
- name: local, a stride of 32
  given: {a0: 0x406, a1: 32, memory: {0x404: a5a5a5a5a5a5a5a5, 0x424: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 58574 3371 | 53596 45326}}
  expect: {memory: {0x406: cee42b0d, 0x426: 5cd10eb1}}
- name: local, a stride of 64
  given: {a0: 0x40a, a1: 64, memory: {0x408: a5a5a5a5a5a5a5a5, 0x448: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 14863 11155 | 62202 48053}}
  expect: {memory: {0x40a: 0f3a932b, 0x44a: faf2b5bb}}
- name: local, a stride of 128
  given: {a0: 0x42e, a1: 0x80, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x4ac: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 48977 2277 | 3806 6111}}
  expect: {memory: {0x42e: 51bfe508, 0x4ae: de0edf17}}
- name: local, a stride of 256
  given: {a0: 0x406, a1: 0x100, memory: {0x404: a5a5a5a5a5a5a5a5, 0x504: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 15671 12349 | 37749 65108}}
  expect: {memory: {0x406: 373d3d30, 0x506: 759354fe}}
- name: local, a stride of 512
  given: {a0: 0x436, a1: 0x200, memory: {0x434: a5a5a5a5a5a5a5a5, 0x634: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 22262 23186 | 63745 18214}}
  expect: {memory: {0x436: f656925a, 0x636: 01f92647}}
- name: local, a stride of 1024
  given: {a0: 0x42e, a1: 0x400, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x82c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 58777 24348 | 42591 36165}}
  expect: {memory: {0x42e: 99e51c5f, 0x82e: 5fa6458d}}
- name: local, a stride of 2048
  given: {a0: 0x426, a1: 0x800, memory: {0x424: a5a5a5a5a5a5a5a5, 0xc24: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 35225 55144 | 49702 39887}}
  expect: {memory: {0x426: 998968d7, 0xc26: 26c2cf9b}}
- name: local, a stride of 4096
  given: {a0: 0x43a, a1: 0x1000, memory_size: 8192, memory: {0x438: a5a5a5a5a5a5a5a5, 0x1438: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 27268 3417 | 42870 35738}}
  expect: {memory: {0x43a: 846a590d, 0x143a: 76a79a8b}}
- name: local, a stride of 8192
  given: {a0: 0x42e, a1: 0x2000, memory_size: 16384, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x242c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 24225 50700 | 39199 44988}}
  expect: {memory: {0x42e: a15e0cc6, 0x242e: 1f99bcaf}}
- name: local, a stride of 16384
  given: {a0: 0x402, a1: 0x4000, memory_size: 32768, memory: {0x400: a5a5a5a5a5a5a5a5, 0x4400: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 50236 36569 | 20339 59365}}
  expect: {memory: {0x402: 3cc4d98e, 0x4402: 734fe5e7}}
- name: local, a stride of 32768
  given: {a0: 0x42a, a1: 0x8000, memory_size: 65536, memory: {0x428: a5a5a5a5a5a5a5a5, 0x8428: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 2486 32786 | 58328 22102}}
  expect: {memory: {0x42a: b6091280, 0x842a: d8e35656}}
- name: local, a stride of 65536
  given: {a0: 0x42a, a1: 0x10000, memory_size: 131072, memory: {0x428: a5a5a5a5a5a5a5a5, 0x10428: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 35063 3494 | 39017 51283}}
  expect: {memory: {0x42a: f788a60d, 0x1042a: 699853c8}}
- name: local, a stride of 131072
  given: {a0: 0x412, a1: 0x20000, memory_size: 262144, memory: {0x410: a5a5a5a5a5a5a5a5, 0x20410: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 42410 59272 | 10684 21310}}
  expect: {memory: {0x412: aaa588e7, 0x20412: bc293e53}}
- name: local, a stride of 262144
  given: {a0: 0x41e, a1: 0x40000, memory_size: 524288, memory: {0x41c: a5a5a5a5a5a5a5a5, 0x4041c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 57513 548 | 15962 4670}}
  expect: {memory: {0x41e: a9e02402, 0x4041e: 5a3e3e12}}
- name: local, no B.IOR, in U8
  given: {a0: 0x400, a1: 64, memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U8 | 181 97 110 | 162 13 128 | 212 9 213 | 39 148 57 | 59 82 58}}
  run: BSTART.TSTORE U8; C.B.DIMI 3, 5, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: b5616ea5a20d80a5 d409d5a5279439a5 3b523a}}
- name: local, no B.IOR, in FP32
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: (a5)*80}
    tiles:
      T#1: FP32
       | snan 0xbc31a3fb 0xf5c629dc
       | 0x055447ed 0x700a33fc 0x39f53dd3
       | 0x835d514d 0xc257cc89 0xc7b70c4c
       | 0x7d0df6fa 0xbd828730 0x478fea6a
       | 0x2788aeb2 0x2cf392f1 0xed2964a9
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 5, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: 0100807ffba331bc dc29c6f5a5a5a5a5 ed475405fc330a70 d33df539a5a5a5a5 4d515d8389cc57c2 4c0cb7c7a5a5a5a5 faf60d7d308782bd 6aea8f47a5a5a5a5 b2ae8827f192f32c a96429ed}}
- name: local, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U4X2 | 13 15 6 | 11 12 7 | 1 3 10 | 9 15 13 | 2 4 11}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 5, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: fda6cba731aaf9ad 42ab}}
- name: local, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x80000008, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x9e4c7241 | 0xf2066e8d}}
  run: &run2 BSTART.TSTORE U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x80000484}
- name: local, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x100000008, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x44f166f8 | 0xa09f1a8a}}
  run: *run2
  expect: {fault: DataPage, address: 0x100000484}
- name: local, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x800000000008, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0xa593fd39 | 0xcaf8818c}}
  run: *run2
  expect: {fault: DataPage, address: 0x800000000454}
- name: local, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x454, a1: 0x4000000000000008, memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0xbb2a407a | 0xd7539d8d}}
  run: *run2
  expect: {fault: DataPage, address: 0x400000000000045c}
- name: local, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0xce96485c}}
  run: &run3 BSTART.TSTORE U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: local, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x7d3b9297}}
  run: *run3
  expect: {fault: DataPage, address: 0x100000400}
- name: local, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x77cef15b}}
  run: *run3
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: local, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0x3a52cb70}}
  run: *run3
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
- name: Shared, an odd stride
  given: {a0: 0x415, a1: 7, memory: {0x414: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U8 pad=5 | 35 54 203 | 182 207 180 | 102 204 123}}
  run: BSTART.TSTORE U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x415: 2336cba50000a5b6 cfb4a50000a566cc 7b}}
- name: Shared, rows that touch
  given:
    a0: 0x43e
    a1: 6
    memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      S37: FP16 pad=3e-7
       | snan -0.1007 0.03162
       | 0x0b54 0x94f7 -0.511
       | 0xc6f4 -429.5 88
  run: BSTART.TSTORE FP16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x43e: 017c72ae0c28540b f79417b8f4c6b6de 8055}}
- name: Shared, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: (a5)*30}, tiles: {S37: U16 pad=5 | 18099 23153 52093 | 15612 11399 14075 | 6851 9244 32406}}
  run: &run4 BSTART.TSTORE U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x414: c31a1c24967ea5a5 a5a5fc3c872cfb36 a5a5a5a5b346715a 7dcb}}
- name: Shared, other registers
  given:
    sp: 36
    x3: 0x424
    memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x444: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x663b6e14 0xb8635051
       | 0xd12f87c2 0x57b13470 0xe46de5fd
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 2, 4; B.IOR x3, sp; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x424: 0100807f146e3b66 515063b8, 0x448: c2872fd17034b157 fde56de4}}
- name: Shared, a register that holds zero
  given: {a0: 0x43a, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 valid=3x3 repeat pad=5 | 47758 17681 45478}}
  run: *run4
  expect: {memory: {0x43a: 8eba1145a6b1}}
- name: Shared, the zero register
  given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 valid=3x3 repeat pad=5 | 47758 17681 45478}}
  run: BSTART.TSTORE U16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x43a: 8eba1145a6b1}}
- name: Shared, a stride of 4
  given: {a0: 0x43a, a1: 4, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U16 pad=5 | 5018 34883 | 45782 28038}}
  run: &run5 BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x43a: 9a134388d6b2866d}}
- name: Shared, a stride of 8
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 58248 16861 | 25606 38246}}
  run: *run5
  expect: {memory: {0x42a: 88e3dd41a5a5a5a5 06646695}}
- name: Shared, a stride of 16
  given: {a0: 0x41a, a1: 16, memory: {0x418: a5a5a5a5a5a5a5a5, 0x428: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 18650 58872 | 156 15733}}
  run: *run5
  expect: {memory: {0x41a: da48f8e5, 0x42a: 9c00753d}}
- name: Shared, a stride of 32
  given: {a0: 0x41a, a1: 32, memory: {0x418: a5a5a5a5a5a5a5a5, 0x438: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 8942 64043 | 11751 27721}}
  run: *run5
  expect: {memory: {0x41a: ee222bfa, 0x43a: e72d496c}}
- name: Shared, a stride of 64
  given: {a0: 0x436, a1: 64, memory: {0x434: a5a5a5a5a5a5a5a5, 0x474: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 38842 46332 | 32349 5011}}
  run: *run5
  expect: {memory: {0x436: ba97fcb4, 0x476: 5d7e9313}}
- name: Shared, a stride of 128
  given: {a0: 0x41a, a1: 0x80, memory: {0x418: a5a5a5a5a5a5a5a5, 0x498: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 48822 55099 | 13266 921}}
  run: *run5
  expect: {memory: {0x41a: b6be3bd7, 0x49a: d2339903}}
- name: Shared, a stride of 256
  given: {a0: 0x41e, a1: 0x100, memory: {0x41c: a5a5a5a5a5a5a5a5, 0x51c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 45333 56995 | 13722 48796}}
  run: *run5
  expect: {memory: {0x41e: 15b1a3de, 0x51e: 9a359cbe}}
- name: Shared, a stride of 512
  given: {a0: 0x416, a1: 0x200, memory: {0x414: a5a5a5a5a5a5a5a5, 0x614: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 17593 21218 | 12218 6499}}
  run: *run5
  expect: {memory: {0x416: b944e252, 0x616: ba2f6319}}
- name: Shared, a stride of 1024
  given: {a0: 0x42e, a1: 0x400, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x82c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 59544 41943 | 24197 27234}}
  run: *run5
  expect: {memory: {0x42e: 98e8d7a3, 0x82e: 855e626a}}
- name: Shared, a stride of 2048
  given: {a0: 0x426, a1: 0x800, memory: {0x424: a5a5a5a5a5a5a5a5, 0xc24: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 12133 31464 | 28342 7351}}
  run: *run5
  expect: {memory: {0x426: 652fe87a, 0xc26: b66eb71c}}
- name: Shared, a stride of 4096
  given: {a0: 0x43a, a1: 0x1000, memory_size: 8192, memory: {0x438: a5a5a5a5a5a5a5a5, 0x1438: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 47627 18273 | 10713 58453}}
  run: *run5
  expect: {memory: {0x43a: 0bba6147, 0x143a: d92955e4}}
- name: Shared, a stride of 8192
  given: {a0: 0x422, a1: 0x2000, memory_size: 16384, memory: {0x420: a5a5a5a5a5a5a5a5, 0x2420: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 23025 45767 | 20296 43139}}
  run: *run5
  expect: {memory: {0x422: f159c7b2, 0x2422: 484f83a8}}
- name: Shared, a stride of 16384
  given: {a0: 0x40a, a1: 0x4000, memory_size: 32768, memory: {0x408: a5a5a5a5a5a5a5a5, 0x4408: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 43623 36490 | 26937 15222}}
  run: *run5
  expect: {memory: {0x40a: 67aa8a8e, 0x440a: 3969763b}}
- name: Shared, a stride of 32768
  given: {a0: 0x41e, a1: 0x8000, memory_size: 65536, memory: {0x41c: a5a5a5a5a5a5a5a5, 0x841c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 28194 63645 | 39423 208}}
  run: *run5
  expect: {memory: {0x41e: 226e9df8, 0x841e: ff99d000}}
- name: Shared, a stride of 65536
  given: {a0: 0x416, a1: 0x10000, memory_size: 131072, memory: {0x414: a5a5a5a5a5a5a5a5, 0x10414: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 12923 59355 | 29311 19255}}
  run: *run5
  expect: {memory: {0x416: 7b32dbe7, 0x10416: 7f72374b}}
- name: Shared, a stride of 131072
  given: {a0: 0x412, a1: 0x20000, memory_size: 262144, memory: {0x410: a5a5a5a5a5a5a5a5, 0x20410: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 28311 60818 | 1113 65306}}
  run: *run5
  expect: {memory: {0x412: 976e92ed, 0x20412: 59041aff}}
- name: Shared, a stride of 262144
  given: {a0: 0x42e, a1: 0x40000, memory_size: 524288, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x4042c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 40969 16892 | 14464 55623}}
  run: *run5
  expect: {memory: {0x42e: 09a0fc41, 0x4042e: 803847d9}}
- name: Shared, no B.IOR, in U8
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: U8 pad=5
       | 114 99 197
       | 117 200 89
       | 3 243 109
       | 149 186 40
       | 255 232 83
  run: BSTART.TSTORE U8; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 7263c5a575c859a5 03f36da595ba28a5 ffe853}}
- name: Shared, no B.IOR, in FP32
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: (a5)*80}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x0b6fe307 0x6d95d45c
       | 0x366415a7 0xce23671c 0x555b3c54
       | 0x715bcfd0 0x926bee40 0xf0a2259b
       | 0x6664408e 0x472a207d 0xcd1dbaf2
       | 0x8c812914 0xd33fdee1 0x9dc50023
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 0100807f07e36f0b 5cd4956da5a5a5a5 a71564361c6723ce 543c5b55a5a5a5a5 d0cf5b7140ee6b92 9b25a2f0a5a5a5a5 8e4064667d202a47 f2ba1dcda5a5a5a5 1429818ce1de3fd3 2300c59d}}
- name: Shared, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 2 5 6 | 4 12 15 | 1 11 14 | 9 2 6 | 7 4 5}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 52a6c4afb1ae29a6 47}}
- name: Shared, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x44c, a1: 0x80000008, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x3a4aa462 | 0xb90089c7}}
  run: &run6 BSTART.TSTORE U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {fault: DataPage, address: 0x80000454}
- name: Shared, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x434, a1: 0x100000008, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x992b3938 | 0xb1f667e6}}
  run: *run6
  expect: {fault: DataPage, address: 0x10000043c}
- name: Shared, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x40c, a1: 0x800000000008, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x2524938d | 0xe137d242}}
  run: *run6
  expect: {fault: DataPage, address: 0x800000000414}
- name: Shared, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x424, a1: 0x4000000000000008, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x0556eadb | 0x4130f7db}}
  run: *run6
  expect: {fault: DataPage, address: 0x400000000000042c}
- name: Shared, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x15733a8a}}
  run: &run7 BSTART.TSTORE U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: Shared, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0xc6ee53f5}}
  run: *run7
  expect: {fault: DataPage, address: 0x100000400}
- name: Shared, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x93d54260}}
  run: *run7
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: Shared, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x618ecf51}}
  run: *run7
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
- name: SPART, an odd stride
  given: {a0: 0x405, a1: 7, memory: {0x404: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U8 pad=5 | 197 49 7 | 204 38 82 | 146 253 119}}
  run: BSTART.TSTORE.SPART U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x405: c53107a50000a5cc 2652a50000a592fd 77}}
- name: SPART, rows that touch
  given:
    a0: 0x42e
    a1: 6
    memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      S37: FP16 pad=3e-7
       | snan -60.75 0.916
       | 0.00554 -946 -0.6777
       | 0xa397 0x046f -26.75
  run: BSTART.TSTORE.SPART FP16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x42e: 017c98d3543bac1d 64e36cb997a36f04 b0ce}}
- name: SPART, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: (a5)*30}, tiles: {S37: U16 pad=5 | 44053 47043 9614 | 13374 43878 54621 | 25066 45944 65221}}
  run: &run8 BSTART.TSTORE.SPART U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x414: ea6178b3c5fea5a5 a5a53e3466ab5dd5 a5a5a5a515acc3b7 8e25}}
- name: SPART, other registers
  given:
    sp: 36
    x3: 0x44c
    memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x9efc116a 0x734160d1
       | 0xdaebf18d 0x159593f7 0x0c97862e
  run: BSTART.TSTORE.SPART FP32; C.B.DIMI 3, 2, 4; B.IOR x3, sp; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x44c: 0100807f6a11fc9e d1604173, 0x470: 8df1ebdaf7939515 2e86970c}}
- name: SPART, a register that holds zero
  given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 valid=3x3 repeat pad=5 | 29831 15871 54922}}
  run: *run8
  expect: {memory: {0x426: 8774ff3d8ad6}}
- name: SPART, the zero register
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 valid=3x3 repeat pad=5 | 29831 15871 54922}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x426: 8774ff3d8ad6}}
- name: SPART, a stride of 4
  given: {a0: 0x416, a1: 4, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U16 pad=5 | 664 16944 | 2178 2860}}
  run: &run9 BSTART.TSTORE.SPART U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x416: 9802304282082c0b}}
- name: SPART, a stride of 8
  given: {a0: 0x416, a1: 8, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 30902 53261 | 58379 62553}}
  run: *run9
  expect: {memory: {0x416: b6780dd0a5a5a5a5 0be459f4}}
- name: SPART, a stride of 16
  given: {a0: 0x42a, a1: 16, memory: {0x428: a5a5a5a5a5a5a5a5, 0x438: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 39646 49722 | 65201 31116}}
  run: *run9
  expect: {memory: {0x42a: de9a3ac2, 0x43a: b1fe8c79}}
- name: SPART, a stride of 32
  given: {a0: 0x422, a1: 32, memory: {0x420: a5a5a5a5a5a5a5a5, 0x440: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 22260 36705 | 52507 50842}}
  run: *run9
  expect: {memory: {0x422: f456618f, 0x442: 1bcd9ac6}}
- name: SPART, a stride of 64
  given: {a0: 0x43e, a1: 64, memory: {0x43c: a5a5a5a5a5a5a5a5, 0x47c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 34300 19177 | 13908 26058}}
  run: *run9
  expect: {memory: {0x43e: fc85e94a, 0x47e: 5436ca65}}
- name: SPART, a stride of 128
  given: {a0: 0x41e, a1: 0x80, memory: {0x41c: a5a5a5a5a5a5a5a5, 0x49c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 49365 22635 | 37069 8732}}
  run: *run9
  expect: {memory: {0x41e: d5c06b58, 0x49e: cd901c22}}
- name: SPART, a stride of 256
  given: {a0: 0x412, a1: 0x100, memory: {0x410: a5a5a5a5a5a5a5a5, 0x510: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 38644 33605 | 10517 33952}}
  run: *run9
  expect: {memory: {0x412: f4964583, 0x512: 1529a084}}
- name: SPART, a stride of 512
  given: {a0: 0x432, a1: 0x200, memory: {0x430: a5a5a5a5a5a5a5a5, 0x630: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 4694 56775 | 12860 14703}}
  run: *run9
  expect: {memory: {0x432: 5612c7dd, 0x632: 3c326f39}}
- name: SPART, a stride of 1024
  given: {a0: 0x402, a1: 0x400, memory: {0x400: a5a5a5a5a5a5a5a5, 0x800: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 1091 64593 | 65071 28258}}
  run: *run9
  expect: {memory: {0x402: 430451fc, 0x802: 2ffe626e}}
- name: SPART, a stride of 2048
  given: {a0: 0x42e, a1: 0x800, memory: {0x42c: a5a5a5a5a5a5a5a5, 0xc2c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 17769 36907 | 14011 30155}}
  run: *run9
  expect: {memory: {0x42e: 69452b90, 0xc2e: bb36cb75}}
- name: SPART, a stride of 4096
  given: {a0: 0x42a, a1: 0x1000, memory_size: 8192, memory: {0x428: a5a5a5a5a5a5a5a5, 0x1428: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 64010 12871 | 61878 18845}}
  run: *run9
  expect: {memory: {0x42a: 0afa4732, 0x142a: b6f19d49}}
- name: SPART, a stride of 8192
  given: {a0: 0x43a, a1: 0x2000, memory_size: 16384, memory: {0x438: a5a5a5a5a5a5a5a5, 0x2438: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 24338 56957 | 50300 33546}}
  run: *run9
  expect: {memory: {0x43a: 125f7dde, 0x243a: 7cc40a83}}
- name: SPART, a stride of 16384
  given: {a0: 0x412, a1: 0x4000, memory_size: 32768, memory: {0x410: a5a5a5a5a5a5a5a5, 0x4410: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 1828 17578 | 26602 30506}}
  run: *run9
  expect: {memory: {0x412: 2407aa44, 0x4412: ea672a77}}
- name: SPART, a stride of 32768
  given: {a0: 0x41a, a1: 0x8000, memory_size: 65536, memory: {0x418: a5a5a5a5a5a5a5a5, 0x8418: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 16346 42269 | 62839 41174}}
  run: *run9
  expect: {memory: {0x41a: da3f1d, 0x841a: 77f5d6a0}}
- name: SPART, a stride of 65536
  given: {a0: 0x426, a1: 0x10000, memory_size: 131072, memory: {0x424: a5a5a5a5a5a5a5a5, 0x10424: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 2593 55573 | 59267 46027}}
  run: *run9
  expect: {memory: {0x426: 210a15d9, 0x10426: 83e7cbb3}}
- name: SPART, a stride of 131072
  given: {a0: 0x412, a1: 0x20000, memory_size: 262144, memory: {0x410: a5a5a5a5a5a5a5a5, 0x20410: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 29709 55633 | 42480 11167}}
  run: *run9
  expect: {memory: {0x412: 0d7451d9, 0x20412: f0a59f2b}}
- name: SPART, a stride of 262144
  given: {a0: 0x42e, a1: 0x40000, memory_size: 524288, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x4042c: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 1412 18670 | 60565 14390}}
  run: *run9
  expect: {memory: {0x42e: 8405ee48, 0x4042e: 95ec3638}}
- name: SPART, no B.IOR, in U8
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: U8 pad=5
       | 5 145 134
       | 221 214 192
       | 201 146 81
       | 215 6 68
       | 246 240 157
  run: BSTART.TSTORE.SPART U8; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 059186a5ddd6c0a5 c99251a5d70644a5 f6f09d}}
- name: SPART, no B.IOR, in FP32
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: (a5)*80}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xa8c7ec64 0xe10ebec7
       | 0x49e21a4a 0xde2468bf 0xb47b6e18
       | 0x81a72da6 0x98b3b393 0x047f77fb
       | 0x56473728 0x1a6f9e86 0xcec674eb
       | 0xdaea89ab 0x670fabe9 0xd02af745
  run: BSTART.TSTORE.SPART FP32; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 0100807f64ecc7a8 c7be0ee1a5a5a5a5 4a1ae249bf6824de 186e7bb4a5a5a5a5 a62da78193b3b398 fb777f04a5a5a5a5 28374756869e6f1a eb74c6cea5a5a5a5 ab89eadae9ab0f67 45f72ad0}}
- name: SPART, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 7 1 9 | 8 2 3 | 5 11 6 | 4 10 1 | 14 2 13}}
  run: BSTART.TSTORE.SPART U4X2; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 17a928a3b5a6a4a1 2ead}}
- name: SPART, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x444, a1: 0x80000008, memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0xc6eb764c | 0x3d85334f}}
  run: &run10 BSTART.TSTORE.SPART U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {fault: DataPage, address: 0x8000044c}
- name: SPART, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x404, a1: 0x100000008, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0xf7e06993 | 0x4168e3a7}}
  run: *run10
  expect: {fault: DataPage, address: 0x10000040c}
- name: SPART, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x464, a1: 0x800000000008, memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0xaa3c6f02 | 0xd50a2533}}
  run: *run10
  expect: {fault: DataPage, address: 0x80000000046c}
- name: SPART, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x47c, a1: 0x4000000000000008, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x802b6a18 | 0x453f404f}}
  run: *run10
  expect: {fault: DataPage, address: 0x4000000000000484}
- name: SPART, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0xb02a0aa0}}
  run: &run11 BSTART.TSTORE.SPART U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: SPART, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x7c61d6ae}}
  run: *run11
  expect: {fault: DataPage, address: 0x100000400}
- name: SPART, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x6cd7b34d}}
  run: *run11
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: SPART, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x23f0f7be}}
  run: *run11
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
- name: CUBE, an odd stride
  given: {a0: 0x407, a1: 7, memory: {0x406: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {T#1: U8 shape=16x8 layout=CUBE_M16 | 234 91 172 | 57 247 21 | 48 128 55}}
  run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x407: ea5baca50000a539 f715a50000a53080 37}}
- name: CUBE, rows that touch
  given:
    a0: 0x402
    a1: 6
    memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
    tiles:
      T#1: FP16 shape=8x8 layout=CUBE_N8
       | snan 0x0bab 7156
       | -292.75 24080 0x86ae
       | 0.4172 0x0e38 0xa278
  run: BSTART.TSTORE FP16; B.DATR N82ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x402: 017cab0bfd6e93dc e175ae86ad36380e 78a2}}
- name: CUBE, a negative stride
  given: {a0: 0x428, a1: -10, memory: {0x412: (a5)*30}, tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 15354 59168 35108 | 16881 62094 10755 | 54890 43229 7876}}
  run: &run12 BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x414: 6ad6dda8c41ea5a5 a5a5f1418ef2032a a5a5a5a5fa3b20e7 2489}}
- name: CUBE, other registers
  given:
    sp: 36
    x3: 0x42c
    memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x44c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: FP32 shape=32x3 layout=CUBE_M32
       | snan 0x3b9927a0 0x8328f35b
       | 0x8fb1f1ed 0x30d80152 0xf6c42bfd
  run: BSTART.TSTORE FP32; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR x3, sp; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42c: 0100807fa027993b 5bf32883, 0x450: edf1b18f5201d830 fd2bc4f6}}
- name: CUBE, a register that holds zero
  given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile13 U16 shape=32x4 layout=CUBE_M32 valid=3x3 repeat | 24078 59791 36621}}
  run: *run12
  expect: {memory: {0x416: 0e5e8fe90d8f}}
- name: CUBE, the zero register
  given: {a0: 0x416, a1: 8, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile13}}
  run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 3; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: 0e5e8fe90d8f}}
- name: CUBE, a stride of 4
  given: {a0: 0x436, a1: 4, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 16491 43345 | 32468 54673}}
  run: &run14 BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x436: 6b4051a9d47e91d5}}
- name: CUBE, a stride of 8
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 8057 3907 | 43159 1640}}
  run: &run15 BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x422: 791f430fa5a5a5a5 97a86806}}
- name: CUBE, a stride of 16
  given: {a0: 0x436, a1: 16, memory: {0x434: a5a5a5a5a5a5a5a5, 0x444: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 10657 59107 | 29738 57608}}
  run: *run15
  expect: {memory: {0x436: a129e3e6, 0x446: 2a7408e1}}
- name: CUBE, a stride of 32
  given: {a0: 0x436, a1: 32, memory: {0x434: a5a5a5a5a5a5a5a5, 0x454: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 65075 5898 | 44882 33068}}
  run: *run15
  expect: {memory: {0x436: 33fe0a17, 0x456: 52af2c81}}
- name: CUBE, a stride of 64
  given: {a0: 0x402, a1: 64, memory: {0x400: a5a5a5a5a5a5a5a5, 0x440: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 2482 14249 | 3149 2062}}
  run: *run14
  expect: {memory: {0x402: b209a937, 0x442: 4d0c0e08}}
- name: CUBE, a stride of 128
  given: {a0: 0x41a, a1: 0x80, memory: {0x418: a5a5a5a5a5a5a5a5, 0x498: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 31952 5620 | 18101 28131}}
  run: *run15
  expect: {memory: {0x41a: d07cf415, 0x49a: b546e36d}}
- name: CUBE, a stride of 256
  given: {a0: 0x42e, a1: 0x100, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x52c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 23998 41881 | 54934 5025}}
  run: &run16 BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42e: be5d99a3, 0x52e: 96d6a113}}
- name: CUBE, a stride of 512
  given: {a0: 0x42e, a1: 0x200, memory: {0x42c: a5a5a5a5a5a5a5a5, 0x62c: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 18273 26291 | 10208 48388}}
  run: *run16
  expect: {memory: {0x42e: 6147b366, 0x62e: e02704bd}}
- name: CUBE, a stride of 1024
  given: {a0: 0x42a, a1: 0x400, memory: {0x428: a5a5a5a5a5a5a5a5, 0x828: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 27604 1876 | 8375 8962}}
  run: *run14
  expect: {memory: {0x42a: d46b5407, 0x82a: b7200223}}
- name: CUBE, a stride of 2048
  given: {a0: 0x436, a1: 0x800, memory: {0x434: a5a5a5a5a5a5a5a5, 0xc34: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 38093 31641 | 3467 44166}}
  run: *run16
  expect: {memory: {0x436: cd94997b, 0xc36: 8b0d86ac}}
- name: CUBE, a stride of 4096
  given:
    a0: 0x41e
    a1: 0x1000
    memory_size: 8192
    memory: {0x41c: a5a5a5a5a5a5a5a5, 0x141c: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=32x2 layout=CUBE_M32 | 20120 64693 | 48158 29854
  run: *run15
  expect: {memory: {0x41e: 984eb5fc, 0x141e: 1ebc9e74}}
- name: CUBE, a stride of 8192
  given:
    a0: 0x42a
    a1: 0x2000
    memory_size: 16384
    memory: {0x428: a5a5a5a5a5a5a5a5, 0x2428: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=8x8 layout=CUBE_N8 | 29126 42868 | 47634 3337
  run: *run14
  expect: {memory: {0x42a: c67174a7, 0x242a: 12ba090d}}
- name: CUBE, a stride of 16384
  given:
    a0: 0x42e
    a1: 0x4000
    memory_size: 32768
    memory: {0x42c: a5a5a5a5a5a5a5a5, 0x442c: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=16x4 layout=CUBE_M16 | 10067 60602 | 62794 11941
  run: *run16
  expect: {memory: {0x42e: 5327baec, 0x442e: 4af5a52e}}
- name: CUBE, a stride of 32768
  given:
    a0: 0x42a
    a1: 0x8000
    memory_size: 65536
    memory: {0x428: a5a5a5a5a5a5a5a5, 0x8428: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=16x4 layout=CUBE_M16 | 22723 50194 | 1854 48786
  run: *run16
  expect: {memory: {0x42a: c35812c4, 0x842a: 3e0792be}}
- name: CUBE, a stride of 65536
  given:
    a0: 0x426
    a1: 0x10000
    memory_size: 131072
    memory: {0x424: a5a5a5a5a5a5a5a5, 0x10424: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=32x2 layout=CUBE_M32 | 48008 8068 | 44863 45181
  run: *run15
  expect: {memory: {0x426: 88bb841f, 0x10426: 3faf7db0}}
- name: CUBE, a stride of 131072
  given:
    a0: 0x406
    a1: 0x20000
    memory_size: 262144
    memory: {0x404: a5a5a5a5a5a5a5a5, 0x20404: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=8x8 layout=CUBE_N8 | 16864 41508 | 25567 12414
  run: *run14
  expect: {memory: {0x406: e04124a2, 0x20406: df637e30}}
- name: CUBE, a stride of 262144
  given:
    a0: 0x406
    a1: 0x40000
    memory_size: 524288
    memory: {0x404: a5a5a5a5a5a5a5a5, 0x40404: a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U16 shape=16x4 layout=CUBE_M16 | 55252 7216 | 37731 40180
  run: *run16
  expect: {memory: {0x406: d4d7301c, 0x40406: 6393f49c}}
- name: CUBE, no B.IOR, in U8
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U8 shape=16x8 layout=CUBE_M16
       | 187 11 94
       | 177 83 235
       | 111 82 21
       | 47 166 119
       | 79 23 233
  run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 3, 5; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: bb0b5eb153eb6f52 152fa6774f17e9}}
- name: CUBE, no B.IOR, in FP32
  given:
    a0: 0x400
    a1: 64
    memory: {0x0: (a5)*64}
    tiles:
      T#1: FP32 shape=8x8 layout=CUBE_N8
       | snan 0x2e31740c 0xb2773b88
       | 0xe0639e52 0x1a48d314 0xe4242aab
       | 0x4c9c4b59 0x7757c911 0x33df34da
       | 0x12fcdacd 0xd3f72854 0x0f2775d2
       | 0xc1d61e51 0x187e1dde 0xcc8acd0e
  run: BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 3, 5; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: 0100807f0c74312e 883b77b2529e63e0 14d3481aab2a24e4 594b9c4c11c95777 da34df33cddafc12 5428f7d3d275270f 511ed6c1de1d7e18 0ecd8acc}}
- name: CUBE, no B.IOR, in U4X2
  given: {a0: 0x400, a1: 64, memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 | 1 8 6 | 10 15 11 | 9 14 2 | 1 12 6 | 8 15 10}}
  run: BSTART.TSTORE U4X2; B.DATR N82ND, Zero; C.B.DIMI 3, 5; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x0: 81a6faabe9a2c1a6 f8aa}}
- name: CUBE, a stride with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x454, a1: 0x80000008, memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 0xe3838323 | 0x21637a18}}
  run: &run17 BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x8000045c}
- name: CUBE, a stride with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given:
    a0: 0x454
    a1: 0x100000008
    memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: U32 shape=16x2 layout=CUBE_M16 | 0xdb837feb | 0x6a6f9d94
  run: *run17
  expect: {fault: DataPage, address: 0x10000045c}
- name: CUBE, a stride with bit 47
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x42c, a1: 0x800000000008, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=4x8 layout=CUBE_N8 | 0x8a8b2aca | 7425761}}
  run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x800000000434}
- name: CUBE, a stride with bit 62
  tags: [memory-bound]
  breaks: access-in-memory
  given:
    a0: 0x404
    a1: 0x4000000000000008
    memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: U32 shape=32x1 layout=CUBE_M32 | 0x348cee3a | 0x1b2f4aa0
  run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x400000000000040c}
- name: CUBE, a base with bit 31
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x80000400, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 0x50e01f5d}}
  run: BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: CUBE, a base with bit 32
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x100000400, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0x19429d41}}
  run: &run18 BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x100000400}
- name: CUBE, a base with bit 63
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x8000000000000400, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=4x8 layout=CUBE_N8 | 0x035882bd}}
  run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x8000000000000400}
- name: CUBE, the highest base
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: -4, a1: 8, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0x92d13425}}
  run: *run18
  expect: {fault: DataPage, address: 0xfffffffffffffffc}
