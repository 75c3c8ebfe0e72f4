id: PTO-AVS-SCALAR-LHI-DECODE-001
summary: The fixed bits and the fields of LHI
instruction: LHI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x1c8, a7: -91, memory: {0x4e2: b350}}
    run: lhi [a5, 0x18d], ->a7
    expect: {a7: 0x50b3}
  - name: pattern 2
    given: {a4: -91, u: [28, 0x1074], memory: {0x5f6: c957}}
    run: lhi [u#2, -0x53f], ->a4
    expect: {a4: 0x57c9}
  - name: pattern 3
    given: {s7: 0xfffffffffffffea8, x2: -91, memory: {0x73e: 9dcc}}
    run: lhi [s7, 0x44b], ->x2
    expect: {x2: 0xffffffffffffcc9d}
  - name: pattern 4
    given: {sp: 0xae8, s5: -91, memory: {0x5dc: 4580}}
    run: lhi [sp, -0x286], ->s5
    expect: {s5: 0xffffffffffff8045}
  - name: pattern 5
    given: {ra: -208, s2: -91, memory: {0x474: 87f7}}
    run: lhi [ra, 0x2a2], ->s2
    expect: {s2: 0xfffffffffffff787}
  - name: pattern 6
    given: {a6: -91, u: [0xfffffffffffffe6c], memory: {0x8d4: a736}}
    run: lhi [u#1, 0x534], ->a6
    expect: {a6: 0x36a7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2
    given: {a0: 0x6f0, a1: -91, memory: {0x700: b362}}
    run: 0x0081119d
    expect: {fault: IllegalInstruction}
