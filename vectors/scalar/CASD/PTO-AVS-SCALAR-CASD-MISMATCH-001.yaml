id: PTO-AVS-SCALAR-CASD-MISMATCH-001
summary: "CASD: mismatches"
instruction: CASD
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0x4dffe11fdef2e36f, a1: 0xb2001ee0210d1c90}
run: |
  casd [sp], a0, a1, ->a2
  casd [a3], a0, a1, ->a4
  casd [a5], a0, a1, ->a6
  casd [a7], a0, a1, ->ra
  casd [s0], a0, a1, ->s1
  casd [s2], a0, a1, ->s3
  casd [s4], a0, a1, ->s5
  casd [s6], a0, a1, ->s7
  casd [s8], a0, a1, ->x0
cases:
- name: a difference only in bit 0 to 8
  given: {a3: 0x808, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, memory: {0x800: 6ee3f2de1fe1ff4d 6de3f2de1fe1ff4d 6be3f2de1fe1ff4d 67e3f2de1fe1ff4d 7fe3f2de1fe1ff4d 4fe3f2de1fe1ff4d 2fe3f2de1fe1ff4d efe3f2de1fe1ff4d 6fe2f2de1fe1ff4d}}
  expect: {a2: 0x4dffe11fdef2e36e, a4: 0x4dffe11fdef2e36d, a6: 0x4dffe11fdef2e36b, ra: 0x4dffe11fdef2e367, s1: 0x4dffe11fdef2e37f, s3: 0x4dffe11fdef2e34f, s5: 0x4dffe11fdef2e32f, s7: 0x4dffe11fdef2e3ef, x0: 0x4dffe11fdef2e26f}
- name: a difference only in bit 9 to 17
  given: {sp: 0x848, a3: 0x850, a5: 0x858, a7: 0x860, s0: 0x868, s2: 0x870, s4: 0x878, s6: 0x880, s8: 0x888, memory: {0x848: 6fe1f2de1fe1ff4d 6fe7f2de1fe1ff4d 6febf2de1fe1ff4d 6ff3f2de1fe1ff4d 6fc3f2de1fe1ff4d 6fa3f2de1fe1ff4d 6f63f2de1fe1ff4d 6fe3f3de1fe1ff4d 6fe3f0de1fe1ff4d}}
  expect: {a2: 0x4dffe11fdef2e16f, a4: 0x4dffe11fdef2e76f, a6: 0x4dffe11fdef2eb6f, ra: 0x4dffe11fdef2f36f, s1: 0x4dffe11fdef2c36f, s3: 0x4dffe11fdef2a36f, s5: 0x4dffe11fdef2636f, s7: 0x4dffe11fdef3e36f, x0: 0x4dffe11fdef0e36f}
- name: a difference only in bit 18 to 26
  given: {sp: 0x890, a3: 0x898, a5: 0x8a0, a7: 0x8a8, s0: 0x8b0, s2: 0x8b8, s4: 0x8c0, s6: 0x8c8, s8: 0x8d0, memory: {0x890: 6fe3f6de1fe1ff4d 6fe3fade1fe1ff4d 6fe3e2de1fe1ff4d 6fe3d2de1fe1ff4d 6fe3b2de1fe1ff4d 6fe372de1fe1ff4d 6fe3f2df1fe1ff4d 6fe3f2dc1fe1ff4d 6fe3f2da1fe1ff4d}}
  expect: {a2: 0x4dffe11fdef6e36f, a4: 0x4dffe11fdefae36f, a6: 0x4dffe11fdee2e36f, ra: 0x4dffe11fded2e36f, s1: 0x4dffe11fdeb2e36f, s3: 0x4dffe11fde72e36f, s5: 0x4dffe11fdff2e36f, s7: 0x4dffe11fdcf2e36f, x0: 0x4dffe11fdaf2e36f}
- name: a difference only in bit 27 to 35
  given: {sp: 0x8d8, a3: 0x8e0, a5: 0x8e8, a7: 0x8f0, s0: 0x8f8, s2: 0x900, s4: 0x908, s6: 0x910, s8: 0x918, memory: {0x8d8: 6fe3f2d61fe1ff4d 6fe3f2ce1fe1ff4d 6fe3f2fe1fe1ff4d 6fe3f29e1fe1ff4d 6fe3f25e1fe1ff4d 6fe3f2de1ee1ff4d 6fe3f2de1de1ff4d 6fe3f2de1be1ff4d 6fe3f2de17e1ff4d}}
  expect: {a2: 0x4dffe11fd6f2e36f, a4: 0x4dffe11fcef2e36f, a6: 0x4dffe11ffef2e36f, ra: 0x4dffe11f9ef2e36f, s1: 0x4dffe11f5ef2e36f, s3: 0x4dffe11edef2e36f, s5: 0x4dffe11ddef2e36f, s7: 0x4dffe11bdef2e36f, x0: 0x4dffe117def2e36f}
- name: a difference only in bit 36 to 44
  given: {sp: 0x920, a3: 0x928, a5: 0x930, a7: 0x938, s0: 0x940, s2: 0x948, s4: 0x950, s6: 0x958, s8: 0x960, memory: {0x920: 6fe3f2de0fe1ff4d 6fe3f2de3fe1ff4d 6fe3f2de5fe1ff4d 6fe3f2de9fe1ff4d 6fe3f2de1fe0ff4d 6fe3f2de1fe3ff4d 6fe3f2de1fe5ff4d 6fe3f2de1fe9ff4d 6fe3f2de1ff1ff4d}}
  expect: {a2: 0x4dffe10fdef2e36f, a4: 0x4dffe13fdef2e36f, a6: 0x4dffe15fdef2e36f, ra: 0x4dffe19fdef2e36f, s1: 0x4dffe01fdef2e36f, s3: 0x4dffe31fdef2e36f, s5: 0x4dffe51fdef2e36f, s7: 0x4dffe91fdef2e36f, x0: 0x4dfff11fdef2e36f}
- name: a difference only in bit 45 to 53
  given: {sp: 0x968, a3: 0x970, a5: 0x978, a7: 0x980, s0: 0x988, s2: 0x990, s4: 0x998, s6: 0x9a0, s8: 0x9a8, memory: {0x968: 6fe3f2de1fc1ff4d 6fe3f2de1fa1ff4d 6fe3f2de1f61ff4d 6fe3f2de1fe1fe4d 6fe3f2de1fe1fd4d 6fe3f2de1fe1fb4d 6fe3f2de1fe1f74d 6fe3f2de1fe1ef4d 6fe3f2de1fe1df4d}}
  expect: {a2: 0x4dffc11fdef2e36f, a4: 0x4dffa11fdef2e36f, a6: 0x4dff611fdef2e36f, ra: 0x4dfee11fdef2e36f, s1: 0x4dfde11fdef2e36f, s3: 0x4dfbe11fdef2e36f, s5: 0x4df7e11fdef2e36f, s7: 0x4defe11fdef2e36f, x0: 0x4ddfe11fdef2e36f}
- name: a difference only in bit 54 to 62
  given: {sp: 0x9b0, a3: 0x9b8, a5: 0x9c0, a7: 0x9c8, s0: 0x9d0, s2: 0x9d8, s4: 0x9e0, s6: 0x9e8, s8: 0x9f0, memory: {0x9b0: 6fe3f2de1fe1bf4d 6fe3f2de1fe17f4d 6fe3f2de1fe1ff4c 6fe3f2de1fe1ff4f 6fe3f2de1fe1ff49 6fe3f2de1fe1ff45 6fe3f2de1fe1ff5d 6fe3f2de1fe1ff6d 6fe3f2de1fe1ff0d}}
  expect: {a2: 0x4dbfe11fdef2e36f, a4: 0x4d7fe11fdef2e36f, a6: 0x4cffe11fdef2e36f, ra: 0x4fffe11fdef2e36f, s1: 0x49ffe11fdef2e36f, s3: 0x45ffe11fdef2e36f, s5: 0x5dffe11fdef2e36f, s7: 0x6dffe11fdef2e36f, x0: 0xdffe11fdef2e36f}
- name: a difference only in bit 63
  given: {sp: 0x9f8, memory: {0x9f8: 6fe3f2de1fe1ffcd}}
  run: casd [sp], a0, a1, ->a2
  expect: {a2: 0xcdffe11fdef2e36f}
- name: differences that would cancel, bits 0 and 32 to bits 31 and 63
  given: {a0: 0xb2001ee0210d1c90, a1: 0x4dffe11fdef2e36f, a3: 0x808, memory: {0x800: 911c0d21e11e00b2 901c0da1e01e0032}}
  run: casd [sp], a0, a1, ->a2; casd [a3], a0, a1, ->a4
  expect: {a2: 0xb2001ee1210d1c91, a4: 0x32001ee0a10d1c90}
- name: equal operands, one value to its complement
  given: {a3: 0x808, memory: {0x800: 6fe3f2de1fe1ff4d 901c0d21e01e00b2}}
  run: casd [sp], a0, a1, ->a2; casd [a3], a1, a0, ->a4
  expect: {a2: 0x4dffe11fdef2e36f, a4: 0xb2001ee0210d1c90, memory: {0x800: 901c0d21e01e00b2 6fe3f2de1fe1ff4d}}
