id: PTO-AVS-SCALAR-CASD-MISMATCH-001
summary: CASD only reads where it finds something else
instruction: CASD
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is
given: {a3: -91}
run: casd [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x8b8, a1: 0x36e192cf4ce33cdc, a2: 0xc91e6d30b31cc322, memory: {0x8b6: ae97dd3ce34ccf92 e1369a72}}
  expect: {a3: 0x36e192cf4ce33cdd}
- name: only bit 9 differs
  given: {a0: 0x9c0, a1: 0x3a502b6ded01fd67, a2: 0xc5afd49212fe0098, memory: {0x9be: e37167ff01ed6d2b 503a95a2}}
  expect: {a3: 0x3a502b6ded01ff67}
- name: only bit 17 differs
  given: {a0: 0x668, a1: 0x66e11bcbaa91ab05, a2: 0x991ee434556c54fa, memory: {0x666: 746405ab93aacb1b e1666ce5}}
  expect: {a3: 0x66e11bcbaa93ab05}
- name: only bit 27 differs
  given: {a0: 0x778, a1: 0xd65f83932792866a, a2: 0x29a07c6cd06d7995, memory: {0x776: 5f126a86922f9383 5fd645ca}}
  expect: {a3: 0xd65f83932f92866a}
- name: only bit 37 differs
  given: {a0: 0x8c0, a1: 0x9ccb57a10290f1bc, a2: 0x6334a87efd6f0e43, memory: {0x8be: cbd8bcf190028157 cb9cded0}}
  expect: {a3: 0x9ccb57810290f1bc}
- name: only bit 40 differs
  given: {a0: 0x5e0, a1: 0x55d91998f8e8a5a4, a2: 0xaa26e76707175a5b, memory: {0x5de: 90dea4a5e8f89818 d9558b12}}
  expect: {a3: 0x55d91898f8e8a5a4}
- name: only bit 54 differs
  given: {a0: 0x538, a1: 0x45ba22c638832f89, a2: 0xba05dd39c77cd076, memory: {0x536: ec75892f8338c622 fa453c7a}}
  expect: {a3: 0x45fa22c638832f89}
- name: only bit 62 differs
  given: {a0: 0x8c0, a1: 0xfa2cf84fc3ecf0b8, a2: 0x45d307b03c130f47, memory: {0x8be: 6fadb8f0ecc34ff8 2cba2442}}
  expect: {a3: 0xba2cf84fc3ecf0b8}
- name: only bit 63 differs
  given: {a0: 0x758, a1: 0xea0e74310161ef68, a2: 0x95f18bcefe9e1097, memory: {0x756: a4cc68ef61013174 0e6a638a}}
  expect: {a3: 0x6a0e74310161ef68}
