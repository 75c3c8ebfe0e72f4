id: PTO-AVS-SCALAR-LWI-DECODE-001
summary: The fixed bits and the fields of LWI
instruction: LWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: -91, s7: 0xfffffffffffffc84, memory: {0x6c8: 557ca394}}
    run: lwi [s7, 0x291], ->a7
    expect: {a7: 0xffffffff94a37c55}
  - name: pattern 2
    given: {a0: -91, s4: 0xfffffffffffffa58, memory: {0x978: 6f6bd5bb}}
    run: lwi [s4, 0x3c8], ->a0
    expect: {a0: 0xffffffffbbd56b6f}
  - name: pattern 3
    given: {a5: 0x14b4, s6: -91, memory: {0x540: fd67b8fb}}
    run: lwi [a5, -0x3dd], ->s6
    expect: {s6: 0xfffffffffbb867fd}
  - name: pattern 4
    given: {a2: 0xfffffffffffff694, s0: -91, memory: {0x864: cf078b5a}}
    run: lwi [a2, 0x474], ->s0
    expect: {s0: 0x5a8b07cf}
  - name: pattern 5
    given: {a6: 0x2524, memory: {0x7d4: b7c0c1e2}}
    run: lwi [a6, -0x754], ->u
    expect: {u: [0xffffffffe2c1c0b7]}
  - name: pattern 6
    given: {a2: -91, s5: 0x217c, memory: {0x6b4: f9e030d2}}
    run: lwi [s5, -0x6b2], ->a2
    expect: {a2: 0xffffffffd230e0f9}
  - name: pattern 7
    given: {x0: -91, t: [24, 0xffffffffffffec58], memory: {0x8a4: fb4f9731}}
    run: lwi [t#2, 0x713], ->x0
    expect: {x0: 0x31974ffb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2
    given: {a0: 0x54c, a1: -91, memory: {0x520: 97888a87}}
    run: 0xff51219d
    expect: {fault: IllegalInstruction}
