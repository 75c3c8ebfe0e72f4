id: PTO-AVS-BLOCK-B-IOS-PEMODE-005
summary: "B.IOS: modes"
instruction: B.IOS
origin: avs fill, with the model's results
rule: The PE mode chooses the quarters of a source that are stored
given: {a0: 0x414, a1: 12, memory: {0x410: (a5)*52}, tiles: {S37: U32 shape=4x8 pad=5 | 25 32 | 27 5 | 38 54 | 49 48}}
cases:
- name: mode 0 is mask 0000
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0000; BSTOP
  expect: {}
- name: mode 1 is mask 1000
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1000; BSTOP
  expect: {memory: {0x414: 1900000020000000}}
- name: mode 2 is mask 0100
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  expect: {memory: {0x420: 1b00000005000000}}
- name: mode 3 is mask 0010
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0010; BSTOP
  expect: {memory: {0x42c: 2600000036000000}}
- name: mode 4 is mask 0001
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=0001; BSTOP
  expect: {memory: {0x438: 3100000030000000}}
- name: mode 5 is mask 1100
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
  expect: {memory: {0x414: 1900000020000000 a5a5a5a51b000000 05000000}}
- name: mode 6 is mask 1110
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1110; BSTOP
  expect: {memory: {0x414: 1900000020000000 a5a5a5a51b000000 05000000a5a5a5a5 2600000036000000}}
- name: mode 7 is mask 1111
  run: BSTART.TSTORE.SPART U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x414: 1900000020000000 a5a5a5a51b000000 05000000a5a5a5a5 2600000036000000 a5a5a5a531000000 30000000}}
