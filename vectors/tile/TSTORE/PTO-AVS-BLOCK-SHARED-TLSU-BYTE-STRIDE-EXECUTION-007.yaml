id: PTO-AVS-BLOCK-SHARED-TLSU-BYTE-STRIDE-EXECUTION-007
summary: "TSTORE: strides"
instruction: TSTORE
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
given: {a0: 0x400, a1: 64}
cases:
- name: Shared, an odd stride
  given: {a0: 0x41d, a1: 7, memory: {0x41c: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U8 pad=5 | 204 10 221 | 21 1 112 | 29 128 197}}
  run: BSTART.TSTORE U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x41d: cc0adda50000a515 0170a50000a51d80 c5}}
- name: SPART, an odd stride
  given: {a0: 0x40f, a1: 7, memory: {0x40e: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}, tiles: {S37: U8 pad=5 | 230 108 218 | 3 2 1 | 76 200 20}}
  run: BSTART.TSTORE.SPART U8; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x40f: e66cdaa50000a503 0201a50000a54cc8 14}}
- name: Shared, a stride of 64
  given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5, 0x460: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 43313 32191 | 1055 35483}}
  run: BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x422: 31a9bf7d, 0x462: 1f049b8a}}
- name: SPART, a stride of 64
  given: {a0: 0x43a, memory: {0x438: a5a5a5a5a5a5a5a5, 0x478: a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 22242 63011 | 14880 4945}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x43a: e25623f6, 0x47a: 203a5113}}
- name: Shared, no B.IOR, in U8
  given:
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: U8 pad=5
       | 229 85 139
       | 78 188 243
       | 2 134 20
       | 51 77 56
       | 125 174 213
  run: BSTART.TSTORE U8; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: e5558ba54ebcf3a5 028614a5334d38a5 7daed5}}
- name: Shared, no B.IOR, in FP32
  given:
    memory: {0x0: (a5)*80}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0x532b5267 0xee57aedb
       | 0x98d35ae4 0xb20d2bc1 0x6943551a
       | 0x4f99c917 0x7ec00ede 0xdf143f56
       | 0x7366e5b4 0x474866a9 0x7160c569
       | 0x2ee83c32 0xbfc485bd 0xca4cacbe
  run: BSTART.TSTORE FP32; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 0100807f67522b53 dbae57eea5a5a5a5 e45ad398c12b0db2 1a554369a5a5a5a5 17c9994fde0ec07e 563f14dfa5a5a5a5 b4e56673a9664847 69c56071a5a5a5a5 323ce82ebd85c4bf beac4cca}}
- name: Shared, no B.IOR, in U4X2
  given: {memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 9 8 5 | 13 7 15 | 14 10 6 | 11 2 12 | 1 3 15}}
  run: BSTART.TSTORE U4X2; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 89a57dafaea62bac 31af}}
- name: SPART, no B.IOR, in U8
  given:
    memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      S37: U8 pad=5
       | 39 112 107
       | 245 170 195
       | 191 53 27
       | 51 248 28
       | 167 98 94
  run: BSTART.TSTORE.SPART U8; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 27706ba5f5aac3a5 bf351ba533f81ca5 a7625e}}
- name: SPART, no B.IOR, in FP32
  given:
    memory: {0x0: (a5)*80}
    tiles:
      S37: FP32 pad=7e-45
       | snan 0xf8c694c1 0xb25eef89
       | 0x32aa468c 0xdc6908ee 0x44093eda
       | 0x2141a095 0xbc60b4de 0x414ca82d
       | 0x9d65b3cf 0x795b10b8 0xd8b52073
       | 0x952b4828 0xd6b4e4d9 0x704b31d3
  run: BSTART.TSTORE.SPART FP32; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: 0100807fc194c6f8 89ef5eb2a5a5a5a5 8c46aa32ee0869dc da3e0944a5a5a5a5 95a04121deb460bc 2da84c41a5a5a5a5 cfb3659db8105b79 7320b5d8a5a5a5a5 28482b95d9e4b4d6 d3314b70}}
- name: SPART, no B.IOR, in U4X2
  given: {memory: {0x0: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U4X2 pad=5 | 4 14 6 | 5 13 8 | 1 3 7 | 15 9 4 | 12 10 6}}
  run: BSTART.TSTORE.SPART U4X2; C.B.DIMI 3, 5, 4; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x0: e4a6d5a831a79fa4 aca6}}
