id: PTO-AVS-SCALAR-HL-LB-PR-DECODE-001
summary: "HL.LB.PR: encoding"
instruction: HL.LB.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lb.pr [a0, t#2<<23], ->a3, x1
    given: {a0: 0x3800574, a3: -91, x1: -91, t: [24, -7], memory: {0x574: 0b}}
    run: hl.lb.pr [a0, t#2<<23], ->a3, x1
    expect: {a3: 11, x1: 0x574}
  - name: the fields of hl.lb.pr [a7, a2.neg<<10], ->sp, s8
    given: {sp: -91, a2: -14, a7: 0xffffffffffffcce4, s8: -91, memory: {0x4e4: 9d}}
    run: hl.lb.pr [a7, a2.neg<<10], ->sp, s8
    expect: {sp: -99, s8: 0x4e4}
  - name: the fields of hl.lb.pr [s2, a0.sw<<22], ->s7, a2
    given: {a0: 7, a2: -91, s2: 0xfffffffffe4007bb, s7: -91, memory: {0x7bb: d1}}
    run: hl.lb.pr [s2, a0.sw<<22], ->s7, a2
    expect: {a2: 0x7bb, s7: -47}
  - name: the fields of hl.lb.pr [u#1, x1<<17], ->discard25, a0
    given: {a0: -91, x1: -10, u: [0x140721], memory: {0x721: af}}
    run: hl.lb.pr [u#1, x1<<17], ->discard25, a0
    expect: {a0: 0x721}
  - name: the fields of hl.lb.pr [a0, s5<<8], ->s3, discard28
    given: {a0: 0x186f, s3: -91, s5: -14, memory: {0xa6f: bd}}
    run: hl.lb.pr [a0, s5<<8], ->s3, discard28
    expect: {s3: -67}
  - name: the fields of hl.lb.pr [x3, s4.uw<<4], ->a0, a6
    given: {a0: -91, a6: -91, s4: -14, x3: 0xfffffff000000957, memory: {0x877: 2f}}
    run: hl.lb.pr [x3, s4.uw<<4], ->a0, a6
    expect: {a0: 47, a6: 0x877}
  - name: the fields of hl.lb.pr [s5, ra.neg<<9], ->discard28, s0
    given: {ra: 15, s0: -91, s5: 0x228e, memory: {0x48e: 0d}}
    run: hl.lb.pr [s5, ra.neg<<9], ->discard28, s0
    expect: {s0: 0x48e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x470, a1: 11, a2: -91, a3: -91, memory: {0x47b: 47}}
  cases:
  - name: bit 5 inverted
    run: 0x00310209280e
  - name: bit 6 inverted
    run: 0x00310209286e
  - name: bit 7 inverted
    run: 0x0031020928ae
  - name: bit 8 inverted
    run: 0x00310209292e
  - name: bit 9 inverted
    run: 0x003102092a2e
  - name: bit 10 inverted
    run: 0x003102092c2e
  - name: bit 16 inverted
    run: 0x00310208282e
  - name: bit 17 inverted
    run: 0x0031020b282e
  - name: bit 19 inverted
    run: 0x00310201282e
  - name: bit 21 inverted
    run: 0x00310229282e
  - name: bit 22 inverted
    run: 0x00310249282e
