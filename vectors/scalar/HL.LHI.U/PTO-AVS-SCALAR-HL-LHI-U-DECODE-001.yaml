id: PTO-AVS-SCALAR-HL-LHI-U-DECODE-001
summary: The fixed bits and the fields of HL.LHI.U
instruction: HL.LHI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: 0xffffffffffe15d4e, s7: -91, memory: {0x6a2: 0da2}}
    run: hl.lhi.u [s5, 0x1ea954], ->s7
    expect: {s7: 0xffffffffffffa20d}
  - name: pattern 2
    given: {a0: 0x1cabf6, s5: -91, memory: {0x628: db36}}
    run: hl.lhi.u [a0, -0x1ca5ce], ->s5
    expect: {s5: 0x36db}
  - name: pattern 3
    given: {a4: -91, s3: 0x18e26a, memory: {0x932: 1bc0}}
    run: hl.lhi.u [s3, -0x18d938], ->a4
    expect: {a4: 0xffffffffffffc01b}
  - name: pattern 4
    given: {s6: -91, t: [24, 0xbf365], memory: {0x7ec: d911}}
    run: hl.lhi.u [t#2, -0xbeb79], ->s6
    expect: {s6: 0x11d9}
  - name: pattern 5
    given: {a1: 0xffffffffffef7871, s1: -91, memory: {0xa6a: cfcb}}
    run: hl.lhi.u [a1, 0x1091f9], ->s1
    expect: {s1: 0xffffffffffffcbcf}
  - name: pattern 6
    given: {s4: -91, u: [0xfffffffffff63f87], memory: {0x7a8: 87a3}}
    run: hl.lhi.u [u#1, 0x9c821], ->s4
    expect: {s4: 0xffffffffffffa387}
  - name: pattern 7
    given: {a3: 0xfffffffffff79d7c, a7: -91, memory: {0x48a: b566}}
    run: hl.lhi.u [a3, 0x8670e], ->a7
    expect: {a7: 0x66b5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x523, a1: -91, memory: {0x522: 2dee}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfff111a8ffce
  - name: bit 17
    run: 0xfff111abffce
  - name: bit 18
    run: 0xfff111adffce
  - name: bit 19
    run: 0xfff111a1ffce
  - name: bit 21
    run: 0xfff11189ffce
  - name: bit 28
    run: 0xfff101a9ffce
