id: PTO-AVS-SCALAR-C-AND-DECODE-001
summary: The fixed bits and the fields of C.AND
instruction: C.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x2e5f4874fabddfb7, t: [24, 0x29a13b80a3960fd0]}
    run: c.and t#2, a2, ->t
    expect: {t: [0x28010800a2940f90, 24, 0x29a13b80a3960fd0]}
  - name: pattern 2
    given: {s1: 0xeb323b15319789cd, s7: 0xdeea50cdd809c9fd}
    run: c.and s1, s7, ->t
    expect: {t: [0xca221005100189cd]}
  - name: pattern 3
    given: {a4: 0x6bacbba5e988e7c7, s1: 0xf9db11dc77b901a1}
    run: c.and a4, s1, ->t
    expect: {t: [0x6988118461880181]}
  - name: pattern 4
    given: {a1: 0xfad3635ce652eee8, s6: 0x6773a691cbc47cb0}
    run: c.and a1, s6, ->t
    expect: {t: [0x62532210c2406ca0]}
  - name: pattern 5
    given: {s0: 0xeec54ac9f034ffd1, s5: 0x8d763102f35b25ba}
    run: c.and s5, s0, ->t
    expect: {t: [0x8c440000f0102590]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3
    given: {a0: 0xfbaf26a879d709b5, a1: 0x5946c68c66c6fc10}
    run: 0x18a0
    expect: {fault: IllegalInstruction}
