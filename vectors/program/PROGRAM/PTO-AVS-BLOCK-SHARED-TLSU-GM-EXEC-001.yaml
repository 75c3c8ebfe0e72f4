id: PTO-AVS-BLOCK-SHARED-TLSU-GM-EXEC-001
summary: "PROGRAM: TLOAD strides, TSTORE strides"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
given: {a0: 0x400, a1: 64}
cases:
- name: TLOAD, Shared, no B.IOR, in U8
  given: {memory: {0x0: a0525ca58f9cb0a5 378a03a5366a1ba5 e2e61ea5}}
  run: BSTART.TLOAD U8; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: U8
       | 160 82 92
       | 143 156 176
       | 55 138 3
       | 54 106 27
       | 226 230 30
- name: TLOAD, Shared, no B.IOR, in FP32
  given: {memory: {0x0: 0100807f8793f939 be14bb10a5a5a5a5 b70b106c37685052 08e72398a5a5a5a5 f1c5822459a94a55 6a88a335a5a5a5a5 62cf43d1a326377a b295ba25a5a5a5a5 ff893508ca6bdd0d cc7e8c73a5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect:
    tiles:
      S37: FP32
       | snan 0x39f99387 0x10bb14be
       | 0x6c100bb7 0x52506837 0x9823e708
       | 0x2482c5f1 0x554aa959 0x35a3886a
       | 0xd143cf62 0x7a3726a3 0x25ba95b2
       | 0x083589ff 0x0ddd6bca 0x738c7ecc
- name: TLOAD, Shared, no B.IOR, in U4X2
  given: {memory: {0x0: b3a6d2a597ae3aa4 b6ada5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 3, 5, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U4X2 | 3 11 6 | 2 13 5 | 7 9 14 | 10 3 4 | 6 11 13}}
- name: TSTORE, Shared, no B.IOR, in U8
  given:
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: U8 pad=5
       | 243 67 86
       | 204 164 152
       | 31 221 143
       | 96 170 21
       | 125 118 235
  run: BSTART.TSTORE U8; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: f34356a5cca498a5 1fdd8fa560aa15a5 7d76eb}}
- name: TSTORE, Shared, no B.IOR, in FP32
  given:
    memory: {0x0: (a5)*80}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x5843798b 0xdc13965b
       | 0xa04561a9 0x43d92b9c 0x9a9327c5
       | 0xe0d2a2c4 0x6f614881 0xaf670593
       | 0xd644193b 0x787cfa36 0x6447c894
       | 0xf1358c07 0xf6ab44c0 0x879fb85a
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 0100807f8b794358 5b9613dca5a5a5a5 a96145a09c2bd943 c527939aa5a5a5a5 c4a2d2e08148616f 930567afa5a5a5a5 3b1944d636fa7c78 94c84764a5a5a5a5 078c35f1c044abf6 5ab89f87}}
- name: TSTORE, Shared, no B.IOR, in U4X2
  given: {memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 12 6 5 | 8 11 13 | 1 7 9 | 10 3 6 | 14 5 2}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 6ca5b8ad71a93aa6 5ea2}}
