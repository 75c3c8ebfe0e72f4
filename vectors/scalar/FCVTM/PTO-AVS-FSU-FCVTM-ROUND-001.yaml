id: PTO-AVS-FSU-FCVTM-ROUND-001
summary: FCVTM under each rounding code
instruction: FCVTM
origin: avs fill, with the model's results
rule: The mnemonic fixes the rounding, whatever core_state selects
tags: [numeric-profile]
run: fcvtm.fd2sd a0, ->t; fcvtm.fd2sd a1, ->t; fcvtm.fd2sd a2, ->t; fcvtm.fd2sd a3, ->t
cases:
- name: nearest, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000}
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: nearest, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: down, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000, rounding: RDN}
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: down, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000, rounding: RDN}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: up, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000, rounding: RUP}
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: up, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000, rounding: RUP}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: toward zero, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000, rounding: RTZ}
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: toward zero, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000, rounding: RTZ}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], flags: inexact}
- name: code 4, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000, core_state: 0x8000000000}
  expect: {t: [-2, 3, -3, 2], core_state: 0x9000000000}
- name: code 5, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000, core_state: 0xa000000000}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], core_state: 0xb000000000}
- name: code 6, fd2sd
  given: {a0: 0x4004000000000000, a1: 0xc004000000000000, a2: 0x400c000000000000, a3: 0xbff4000000000000, core_state: 0xc000000000}
  expect: {t: [-2, 3, -3, 2], core_state: 0xd000000000}
- name: code 7, fs2sw
  given: {a0: 0x40200000, a1: 0xc0200000, a2: 0x40600000, a3: 0xbfa00000, core_state: 0xe000000000}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t; fcvtm.fs2sw a3, ->t
  expect: {t: [-2, 3, -3, 2], core_state: 0xf000000000}
