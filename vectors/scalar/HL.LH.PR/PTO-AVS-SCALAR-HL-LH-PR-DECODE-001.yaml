id: PTO-AVS-SCALAR-HL-LH-PR-DECODE-001
summary: "HL.LH.PR: encoding"
instruction: HL.LH.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lh.pr [a6, s2.uw<<3], ->x3, s5
    given: {a6: 0xfffffff8000005d2, s2: -12, s5: -91, x3: -91, memory: {0x572: a754}}
    run: hl.lh.pr [a6, s2.uw<<3], ->x3, s5
    expect: {s5: 0x572, x3: 0x54a7}
  - name: the fields of hl.lh.pr [s3, a0.sw], ->s6, a7
    given: {a0: 10, a7: -91, s3: 0x866, s6: -91, memory: {0x870: c5f0}}
    run: hl.lh.pr [s3, a0.sw], ->s6, a7
    expect: {a7: 0x870, s6: 0xfffffffffffff0c5}
  - name: the fields of hl.lh.pr [a5, s5.uw<<27], ->x0, a4
    given: {a4: -91, a5: 0xf800000058000ac6, s5: -11, x0: -91, memory: {0xac6: ad37}}
    run: hl.lh.pr [a5, s5.uw<<27], ->x0, a4
    expect: {a4: 0xac6, x0: 0x37ad}
  - name: the fields of hl.lh.pr [s5, s3.sw<<13], ->zero, u
    given: {s3: 6, s5: 0xffffffffffff49a8, memory: {0x9a8: 6757}}
    run: hl.lh.pr [s5, s3.sw<<13], ->zero, u
    expect: {u: [0x9a8]}
  - name: the fields of hl.lh.pr [x0, t#1<<30], ->ra, a7
    given: {a7: -91, ra: -91, x0: 0xc0000ad4, t: [-3], memory: {0xad4: 21e8}}
    run: hl.lh.pr [x0, t#1<<30], ->ra, a7
    expect: {a7: 0xad4, ra: 0xffffffffffffe821}
  - name: the fields of hl.lh.pr [s6, a3.neg<<16], ->s0, a0
    given: {a0: -91, a3: 7, s0: -91, s6: 0x704f0, memory: {0x4f0: 49cb}}
    run: hl.lh.pr [s6, a3.neg<<16], ->s0, a0
    expect: {a0: 0x4f0, s0: 0xffffffffffffcb49}
  - name: the fields of hl.lh.pr [s0, s8<<4], ->s1, x1
    given: {s0: 0x9f4, s1: -91, s8: -3, x1: -91, memory: {0x9c4: 8fc4}}
    run: hl.lh.pr [s0, s8<<4], ->s1, x1
    expect: {s1: 0xffffffffffffc48f, x1: 0x9c4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaf6, a1: 2, a2: -91, a3: -91, memory: {0xaf8: 5f22}}
  cases:
  - name: bit 5 inverted
    run: 0x00311209280e
  - name: bit 6 inverted
    run: 0x00311209286e
  - name: bit 7 inverted
    run: 0x0031120928ae
  - name: bit 8 inverted
    run: 0x00311209292e
  - name: bit 9 inverted
    run: 0x003112092a2e
  - name: bit 10 inverted
    run: 0x003112092c2e
  - name: bit 16 inverted
    run: 0x00311208282e
  - name: bit 17 inverted
    run: 0x0031120b282e
  - name: bit 19 inverted
    run: 0x00311201282e
  - name: bit 22 inverted
    run: 0x00311249282e
