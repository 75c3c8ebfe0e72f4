id: PTO-AVS-FSU-FGES-TYPE-001
summary: "FGES: upper halves"
instruction: FGES
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff3f75fab6, a1: 0x7ff00001c03e43ec, a2: 0x7ff000013f1144e5, a3: 0x13f43a411, a4: 0x1c2465309, a5: 0x80000000c06b5946, a6: 0x80000000bfe5643f, a7: 0xffffffffc17ea943, ra: 0xffffffff3f75fab6, s0: 0x7ff000013f75fab6, s1: 0x7ff00001ff800000, s2: 0x100000001, s3: 0x1ff800000, s4: 0x800000007f800000, s5: 0x8000000000000001, s6: 0xffffffff00000000}
  run: |
    fges.fs a0, a1, ->t
    fges.fs a2, a3, ->t
    fges.fs a4, a5, ->t
    fges.fs a6, a7, ->t
    fges.fs ra, s0, ->u
    fges.fs s1, s2, ->u
    fges.fs s3, s4, ->u
    fges.fs s5, s6, ->u
  expect: {t: [1, 0, 0, 1], u: [1, 0, 0, 1]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff3f800000, a1: 0x7ff00001bfffffff}
  run: fges.fs a0, a1, ->t
  expect: {t: [1]}
