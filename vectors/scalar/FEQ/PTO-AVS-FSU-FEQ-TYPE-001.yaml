id: PTO-AVS-FSU-FEQ-TYPE-001
summary: "FEQ: upper halves"
instruction: FEQ
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff3f7a4eb3, a1: 0x7ff00001426c7123, a2: 0x7ff000014009f230, a3: 0x1409c155d, a4: 0x1bfec2723, a5: 0x80000000412406b2, a6: 0x80000000c208324a, a7: 0xffffffffc0415698, ra: 0xffffffff3f7a4eb3, s0: 0x7ff000013f7a4eb3, s1: 0x7ff00001ff800000, s2: 0x1ff800000, s3: 0x17f800000, s4: 0x80000000bfc00000, s5: 0x80000000ff800000, s6: 0xffffffff80000001}
  run: feq.fs a0, a1, ->t; feq.fs a2, a3, ->t; feq.fs a4, a5, ->t; feq.fs a6, a7, ->t; feq.fs ra, s0, ->u; feq.fs s1, s2, ->u; feq.fs s3, s4, ->u; feq.fs s5, s6, ->u
  expect: {t: [0, 0, 0, 0], u: [0, 0, 1, 1]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffffff800000, a1: 0x7ff0000100000000}
  run: feq.fs a0, a1, ->t
  expect: {t: [0]}
