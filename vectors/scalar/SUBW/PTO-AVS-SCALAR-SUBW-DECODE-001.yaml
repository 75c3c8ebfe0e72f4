id: PTO-AVS-SCALAR-SUBW-DECODE-001
summary: The fixed bits and the fields of SUBW
instruction: SUBW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x38981984fc48731f, a6: -91}
    run: subw a5, zero<<26, ->a6
    expect: {a6: 0xfffffffffc48731f}
  - name: pattern 2
    given: {a4: 0x31db70280a0563ab, a5: -91, s6: 0x389eea43adf12b95}
    run: subw a4, s6.sw<<12, ->a5
    expect: {a5: 0xfffffffff74c13ab}
  - name: pattern 3
    given: {sp: 0x318f903caa6ff72b, x2: -91, t: [24, 25, 0xea8de86f27fe287e]}
    run: subw sp, t#3.uw<<1, ->x2
    expect: {x2: 0x5a73a62f}
  - name: pattern 4
    given: {a4: 0xacc7b68876ffabcb, s2: -91, x0: 0x1d29537105afbf8e}
    run: subw x0, a4, ->s2
    expect: {s2: 0xffffffff8eb013c3}
  - name: pattern 5
    given: {s5: -91, s8: 0x562872349ff61110, t: [24, 0x4fc8bc0d7c15ed92]}
    run: subw t#2, s8.neg<<3, ->s5
    expect: {s5: 0x7bc67612}
  - name: pattern 6
    given: {a6: -91, ra: 0x61fc91aa9692eb16, s2: 0x908f90bfa5f29dcd}
    run: subw ra, s2.sw<<23, ->a6
    expect: {a6: 0xffffffffb012eb16}
  - name: pattern 7
    given: {s1: 0xf2af245cf90ba4da, s8: -91, t: [0x17887b02df66bebf]}
    run: subw t#1, s1.sw<<28, ->s8
    expect: {s8: 0x3f66bebf}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x230256f02d1bb5a3, a1: 0xc4aad3d8cf10a12e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x18311227
  - name: bit 3
    run: 0x1831122d
  - name: bit 6
    run: 0x18311265
  - name: bit 14
    run: 0x18315225
