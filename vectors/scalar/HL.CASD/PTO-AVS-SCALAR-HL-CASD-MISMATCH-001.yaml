id: PTO-AVS-SCALAR-HL-CASD-MISMATCH-001
summary: HL.CASD only reads where it finds something else
instruction: HL.CASD
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is
given: {a3: -91}
run: hl.casd [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x578, a1: 0xc2c221336a931cd3, a2: 0x3d3ddecc956ce32d, memory: {0x576: 3b29d21c936a3321 c2c2db6c}}
  expect: {a3: 0xc2c221336a931cd2}
- name: only bit 7 differs
  given: {a0: 0x5c0, a1: 0xb1ffffa511f33601, a2: 0x4e00005aee0cc97e, memory: {0x5be: 1e678136f311a5ff ffb107b5}}
  expect: {a3: 0xb1ffffa511f33681}
- name: only bit 9 differs
  given: {a0: 0x5c0, a1: 0x14826f1d42c7c384, a2: 0xeb7d90e2bd383e7b, memory: {0x5be: f86784c1c7421d6f 8214a6c9}}
  expect: {a3: 0x14826f1d42c7c184}
- name: only bit 23 differs
  given: {a0: 0x9f8, a1: 0x39fcbd80258e1177, a2: 0xc603427fdaf1ee88, memory: {0x9f6: 0e3277110e2580bd fc39282b}}
  expect: {a3: 0x39fcbd80250e1177}
- name: only bit 30 differs
  given: {a0: 0x680, a1: 0x8bb1a7e98d3207eb, a2: 0x744e581632cdf814, memory: {0x67e: 7c5beb0732cde9a7 b18b2d15}}
  expect: {a3: 0x8bb1a7e9cd3207eb}
- name: only bit 35 differs
  given: {a0: 0x7c8, a1: 0x18004caf2dceafc0, a2: 0xe7ffb358d231503f, memory: {0x7c6: b2c4c0afce2da74c 0018bfc4}}
  expect: {a3: 0x18004ca72dceafc0}
- name: only bit 42 differs
  given: {a0: 0x5b8, a1: 0x27ce7bcf91630b1e, a2: 0xd83180306e9cf4e1, memory: {0x5b6: ddc71e0b6391cf7f ce272aad}}
  expect: {a3: 0x27ce7fcf91630b1e}
- name: only bit 51 differs
  given: {a0: 0xac0, a1: 0xcedbcbea1f23e985, a2: 0x312c3415e0dc167a, memory: {0xabe: 627a85e9231feacb d3ce7b58}}
  expect: {a3: 0xced3cbea1f23e985}
- name: only bit 61 differs
  given: {a0: 0x530, a1: 0x1d4c5bb8b4671fff, a2: 0xc2b3a4474b98e000, memory: {0x52e: 9046ff1f67b4b85b 4c3d4371}}
  expect: {a3: 0x3d4c5bb8b4671fff}
- name: only bit 63 differs
  given: {a0: 0x778, a1: 0x4617b98b4921712, a2: 0x7b9e84674b6de8ed, memory: {0x776: 0382121792b4987b 61849ecf}}
  expect: {a3: 0x84617b98b4921712}
