id: PTO-AVS-SCALAR-HL-LDI-DECODE-001
summary: The fixed bits and the fields of HL.LDI
instruction: HL.LDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, x0: 0xfb7aa8, memory: {0x690: e5febfc333ca3018}}
    run: hl.ldi [x0, -0x1f6e83], ->s5
    expect: {s5: 0x1830ca33c3bffee5}
  - name: pattern 2
    given: {a5: 0xffffffffffe546b8, s2: -91, memory: {0x728: 718e32a7bee3ce1c}}
    run: hl.ldi [a5, 0x3580e], ->s2
    expect: {s2: 0x1ccee3bea7328e71}
  - name: pattern 3
    given: {sp: -91, a0: 0xffffffffff93d078, memory: {0x610: 297a3aed915e05ab}}
    run: hl.ldi [a0, 0xd86b3], ->sp
    expect: {sp: 0xab055e91ed3a7a29}
  - name: pattern 4
    given: {u: [0xfffffffffffeb568], memory: {0x970: c95e61d9c6a2f15e}}
    run: hl.ldi [u#1, 0x2a81], ->t
    expect: {t: [0x5ef1a2c6d9615ec9]}
  - name: pattern 5
    given: {a6: -91, t: [0xffffffffff0cf570], memory: {0x4c0: 214843b0c4dd276c}}
    run: hl.ldi [t#1, 0x1e61ea], ->a6
    expect: {a6: 0x6c27ddc4b0434821}
  - name: pattern 6
    given: {sp: 0x42dc48, a4: -91, memory: {0x468: b7c117f31f78a97f}}
    run: hl.ldi [sp, -0x85afc], ->a4
    expect: {a4: 0x7fa9781ff317c1b7}
  - name: pattern 7
    given: {s0: 0x3d11e8, s7: -91, memory: {0x468: 53d8f44f9c8ed010}}
    run: hl.ldi [s0, -0x7a1b0], ->s7
    expect: {s7: 0x10d08e9c4ff4d853}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x840, a1: -91, memory: {0x830: ff957e9b199c1e3d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffe13198ffce
  - name: bit 17
    run: 0xffe1319bffce
  - name: bit 19
    run: 0xffe13191ffce
  - name: bit 20
    run: 0xffe13189ffce
  - name: bit 30
    run: 0xffe17199ffce
