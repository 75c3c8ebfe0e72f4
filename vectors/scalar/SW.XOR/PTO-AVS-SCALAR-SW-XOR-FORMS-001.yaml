id: PTO-AVS-SCALAR-SW-XOR-FORMS-001
summary: "SW.XOR: routing, aliasing, nowhere, every code"
instruction: SW.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x750], u: [28, 29, 30, 0xcbc5a50f88008760], memory: {0x750: af27430a}}
    run: sw.xor.rl [t#4], u#4
    expect: {memory: {0x750: cfa04382}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x16ce21850978e986], u: [28, 29, 30, 0xa38], memory: {0xa38: 440ee652}}
    run: sw.xor.f [u#4], t#4
    expect: {memory: {0xa38: c2e79e5b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4f4, memory: {0x4f4: 6c28ca1a}}
    run: sw.xor.rl [x3], x3
    expect: {memory: {0x4f4: 982c}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xd812530af73a689, memory: {0x0: 470ba099}}
    run: sw.xor.f [zero], a0
    expect: {memory: {0x0: ceadd336}}
  - name: SrcR is zero
    given: {a0: 0x638, memory: {0x638: 3857150a}}
    run: sw.xor.f [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6f0, a0: 0x888, a1: 0xa34, a2: 0x6ac, a3: 0x5c0, a4: 0x9bc, a5: 0x980, a6: 0x9b0, a7: 0x56c, ra: 0x744, s0: 0x4d8, s2: 0x5780810ecacfc9fe, s3: 0x84de3018d290bb73, s4: 0x481fe3cfb3c7395, s5: 0x84bab71c192bd418, s6: 0xe7070269e3db2089, s7: 0xc4ed4145765b9cd9, s8: 0xd33e16c024490ac, x0: 0x5a73201b8b39d40e, x1: 0x349466dc8d657a02, x2: 0x512af2f55ffb1a61, x3: 0x99d9b12581d78751, memory: {0x4d8: 1b15cb53, 0x56c: bf92e58c, 0x5c0: f425b7e7, 0x6ac: b1431e7f, 0x6f0: dbd7bce8, 0x744: e51f4aba, 0x888: 536b4785, 0x980: 7cd21546, 0x9b0: 67d58b69, 0x9bc: fc00840c, 0xa34: 375132b0}}
    run: |
      sw.xor.f [sp], s2
      sw.xor.rl [a0], s3
      sw.xor.f [a1], s4
      sw.xor.rl [a2], s5
      sw.xor.f [a3], s6
      sw.xor.rl [a4], s7
      sw.xor.f [a5], s8
      sw.xor.rl [a6], x0
      sw.xor.f [a7], x1
      sw.xor.rl [ra], x2
      sw.xor.f [s0], x3
    expect: {memory: {0x4d8: 4a921cd2, 0x56c: bde88001, 0x5c0: 7d056c04, 0x6ac: a9973566, 0x6f0: 251e7322, 0x744: 8405b1e5, 0x888: 20d0d757, 0x980: d0425144, 0x9b0: 6901b2e2, 0x9bc: 259cdf7a, 0xa34: a2220e4b}}
  - name: turns 11 to 21
    given: {sp: 0xd3ba13b2f5fa23cf, a0: 0x3942686e8e4e4fc3, a1: 0xb14f48343ff387d, a2: 0x7a387e231b72a5ed, a3: 0xf6368fe2213eb5f3, a4: 0xc6486a3cf9ce7537, a5: 0x26d8d4f565c5f91f, a6: 0xba55c3ef2ca98405, a7: 0xa95292a757b30a11, ra: 0x912c72039e573873, s0: 0x6eb7db6cb34480b5, s1: 0x4bc, s2: 0x4d4, s3: 0x658, s4: 0x474, s5: 0x550, s6: 0x9f8, s7: 0x700, s8: 0x88c, x0: 0x584, x1: 0x608, x2: 0xad0, memory: {0x474: a8e165e4, 0x4bc: e1fd17cb, 0x4d4: f52d12ea, 0x550: faa2a773, 0x584: af431096, 0x608: 22f3341e, 0x658: b877dbd0, 0x700: 7994c2d1, 0x88c: 851d30c9, 0x9f8: 21b90f7b, 0xad0: dd44a12d}}
    run: |
      sw.xor.rl [s1], sp
      sw.xor.f [s2], a0
      sw.xor.rl [s3], a1
      sw.xor.f [s4], a2
      sw.xor.rl [s5], a3
      sw.xor.f [s6], a4
      sw.xor.rl [s7], a5
      sw.xor.f [s8], a6
      sw.xor.rl [x0], a7
      sw.xor.f [x1], ra
      sw.xor.rl [x2], s0
    expect: {memory: {0x474: 454417ff, 0x4bc: 2edeed3e, 0x4d4: 36625c64, 0x550: 09179952, 0x584: be49a3c1, 0x608: 51cb6380, 0x658: c54f2493, 0x700: 666d07b4, 0x88c: 809999e5, 0x9f8: 16ccc182, 0xad0: 68c4e59e}}
  - name: turns 22 to 26
    given: {sp: 0x6fc, s1: 0x1046af59e80b9512, s2: 0x5b014b6cec22dced, x3: 0x9f8, t: [0xa9c, 0x80c, 0x84c], u: [28, 0xe220fbacaabe007d, 0x72469b518e15a3c1, 0x987e0fdc85a9fe63], memory: {0x6fc: d5551214, 0x80c: 70261deb, 0x84c: e66d4962, 0x9f8: fb2c5c34, 0xa9c: 08bc0e02}}
    run: sw.xor.f [x3], s1; sw.xor.rl [sp], s2; sw.xor.f [t#1], u#2; sw.xor.rl [t#2], u#3; sw.xor.f [t#3], u#4
    expect: {memory: {0x6fc: 388930f8, 0x80c: b1850865, 0x84c: 8593e0e7, 0x9f8: e9b957dc, 0xa9c: 75bcb0a8}}
  - name: turns 27 to 29
    given: {t: [0x231b4ca88b39cfdb, 0x4078b007dbf7af3a, 0x3760f131a530d6ad, 0x798], u: [0x6dc, 0x764], memory: {0x6dc: b6fed9e1, 0x764: 2076f8d7, 0x798: 8c9d7b46}}
    run: sw.xor.rl [t#4], t#1; sw.xor.f [u#1], t#2; sw.xor.rl [u#2], t#3
    expect: {memory: {0x6dc: 8c512e3a, 0x764: 8da0c872, 0x798: 575242cd}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xb87de29fbdfe3abd], u: [0xce4ed4cfa95d2f7a, 29, 0x550, 0x4f4], memory: {0x4f4: bbe17604, 0x550: ac5ef2cb}}
    run: sw.xor.f [u#3], t#4; sw.xor.rl [u#4], u#1
    expect: {memory: {0x4f4: c1ce2bad, 0x550: 11640c76}}
