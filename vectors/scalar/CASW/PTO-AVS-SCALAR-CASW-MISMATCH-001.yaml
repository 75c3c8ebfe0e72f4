id: PTO-AVS-SCALAR-CASW-MISMATCH-001
summary: "CASW: mismatches"
instruction: CASW
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0xbc5af1dd57394a05, a1: 0x2cf25997a8c6b5fa, a3: 0x804}
run: |
  casw [sp], a0, a1, ->a2
  casw [a3], a0, a1, ->a4
  casw [a5], a0, a1, ->a6
  casw [a7], a0, a1, ->ra
  casw [s0], a0, a1, ->s1
  casw [s2], a0, a1, ->s3
  casw [s4], a0, a1, ->s5
  casw [s6], a0, a1, ->s7
  casw [s8], a0, a1, ->x0
cases:
- name: a difference only in bit 0 to 8
  given: {a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, memory: {0x800: 044a3957074a3957 014a39570d4a3957 154a3957254a3957 454a3957854a3957 054b3957}}
  expect: {a2: 0x57394a04, a4: 0x57394a07, a6: 0x57394a01, ra: 0x57394a0d, s1: 0x57394a15, s3: 0x57394a25, s5: 0x57394a45, s7: 0x57394a85, x0: 0x57394b05}
- name: a difference only in bit 9 to 17
  given: {sp: 0x824, a3: 0x828, a5: 0x82c, a7: 0x830, s0: 0x834, s2: 0x838, s4: 0x83c, s6: 0x840, s8: 0x844, memory: {0x824: 05483957054e3957 05423957055a3957 056a3957050a3957 05ca3957054a3857 054a3b57}}
  expect: {a2: 0x57394805, a4: 0x57394e05, a6: 0x57394205, ra: 0x57395a05, s1: 0x57396a05, s3: 0x57390a05, s5: 0x5739ca05, s7: 0x57384a05, x0: 0x573b4a05}
- name: a difference only in bit 18 to 26
  given: {sp: 0x848, a3: 0x84c, a5: 0x850, a7: 0x854, s0: 0x858, s2: 0x85c, s4: 0x860, s6: 0x864, s8: 0x868, memory: {0x848: 054a3d57054a3157 054a2957054a1957 054a7957054ab957 054a3956054a3955 054a3953}}
  expect: {a2: 0x573d4a05, a4: 0x57314a05, a6: 0x57294a05, ra: 0x57194a05, s1: 0x57794a05, s3: 0x57b94a05, s5: 0x56394a05, s7: 0x55394a05, x0: 0x53394a05}
- name: a difference only in bit 27 to 31
  given: {sp: 0x86c, a3: 0x870, a5: 0x874, a7: 0x878, s0: 0x87c, memory: {0x86c: 054a395f054a3947 054a3977054a3917 054a39d7}}
  run: casw [sp], a0, a1, ->a2; casw [a3], a0, a1, ->a4; casw [a5], a0, a1, ->a6; casw [a7], a0, a1, ->ra; casw [s0], a0, a1, ->s1
  expect: {a2: 0x5f394a05, a4: 0x47394a05, a6: 0x77394a05, ra: 0x17394a05, s1: 0xffffffffd7394a05}
- name: differences that would cancel, bits 0 and 16 to bits 15 and 31
  given: {a0: 0x2cf25997a8c6b5fa, a1: 0xbc5af1dd57394a05, memory: {0x800: fbb5c7a8fa35c628}}
  run: casw [sp], a0, a1, ->a2; casw [a3], a0, a1, ->a4
  expect: {a2: 0xffffffffa8c7b5fb, a4: 0x28c635fa}
- name: equal operands, one value to its complement
  given: {memory: {0x800: 054a3957fab5c6a8}}
  run: casw [sp], a0, a1, ->a2; casw [a3], a1, a0, ->a4
  expect: {a2: 0x57394a05, a4: 0xffffffffa8c6b5fa, memory: {0x800: fab5c6a8054a3957}}
