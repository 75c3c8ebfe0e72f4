id: PTO-AVS-SCALAR-SC-W-DECODE-001
summary: The fixed bits and the fields of SC.W
instruction: SC.W
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: -91, s6: 0x5d8, x3: 0x5c0, u: [28, 0xd147e77907fb7c14], memory: {0x5d8: 2f3bda27}}
    run: lr.w [x3], ->zero; sc.w.aq u#2, [s6], ->a4
    expect: {a4: 0, memory: {0x5d8: 147cfb07}}
  - name: pattern 2
    given: {s1: 0x9c4, x3: 0x9c0, t: [0xb0ace9b2ac0375de], memory: {0x9c4: 291e6143}}
    run: lr.w [x3], ->zero; sc.w.rlf t#1, [s1], ->u
    expect: {u: [0], memory: {0x9c4: de7503ac}}
  - name: pattern 3
    given: {a0: 0x913e21d90849321b, ra: -91, x2: 0x480, x3: 0x4a0, memory: {0x4a0: 454b1850}}
    run: lr.w [x2], ->zero; sc.w.rl a0, [x3], ->ra
    expect: {ra: 0, memory: {0x4a0: 1b324908}}
  - name: pattern 4
    given: {s0: 0x784, x0: 0x4362cb72b234f827, x3: 0x780, memory: {0x784: 533f46ac}}
    run: lr.w [x3], ->zero; sc.w.aq x0, [s0], ->discard25
    expect: {memory: {0x784: 27f834b2}}
  - name: pattern 5
    given: {a5: 0xcbd73457fe795024, x1: -91, x2: 0x860, x3: 0x840, memory: {0x860: 6a4f0acb}}
    run: lr.w [x3], ->zero; sc.w.f a5, [x2], ->x1
    expect: {x1: 0, memory: {0x860: 245079fe}}
  - name: pattern 6
    given: {sp: -91, a6: 0x644, s0: 0xf51f198cc25a34e7, x3: 0x640, memory: {0x644: 7e9c4aa7}}
    run: lr.w [x3], ->zero; sc.w.aqrlf s0, [a6], ->sp
    expect: {sp: 0, memory: {0x644: e7345ac2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2f7ffd9532548a49, a1: 0x80c, a2: -91, x3: 0x800, memory: {0x80c: 43a568d9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: lr.w [x3], ->zero; 0x22311203
  - name: bit 5
    run: lr.w [x3], ->zero; 0x2231122b
  - name: bit 6
    run: lr.w [x3], ->zero; 0x2231124b
  - name: bit 13
    run: lr.w [x3], ->zero; 0x2231320b
  - name: bit 14
    run: lr.w [x3], ->zero; 0x2231520b
  - name: bit 30
    run: lr.w [x3], ->zero; 0x6231120b
  - name: bit 31
    run: lr.w [x3], ->zero; 0xa231120b
