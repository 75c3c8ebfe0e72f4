id: PTO-AVS-SCALAR-HL-LBIP-DECODE-001
summary: The fixed bits and the fields of HL.LBIP
instruction: HL.LBIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91, s5: -91, u: [28, 29, 30, 0xc42f], memory: {0x669: 531b}}
    run: hl.lbip [u#4, -0xbdc6], ->a1, s5
    expect: {a1: 83, s5: 27}
  - name: pattern 2
    given: {s4: -91, x0: -91, u: [28, 29, 0xffffffffffffeee0], memory: {0x8e5: e36d}}
    run: hl.lbip [u#3, 0x1a05], ->x0, s4
    expect: {s4: 109, x0: -29}
  - name: pattern 3
    given: {a0: 0xe25d, a3: -91, s8: -91, memory: {0x726: 6b6d}}
    run: hl.lbip [a0, -0xdb37], ->s8, a3
    expect: {a3: 109, s8: 107}
  - name: pattern 4
    given: {a3: 0xffffffffffff78d8, a6: -91, s1: -91, memory: {0x5f3: b54f}}
    run: hl.lbip [a3, 0x8d1b], ->s1, a6
    expect: {a6: 79, s1: -75}
  - name: pattern 5
    given: {a0: -91, a6: 0xffffffffffff4b00, x0: -91, memory: {0x474: 4363}}
    run: hl.lbip [a6, 0xb974], ->a0, x0
    expect: {a0: 67, x0: 99}
  - name: pattern 6
    given: {sp: 0xa544, s7: -91, memory: {0x8c8: ab09}}
    run: hl.lbip [sp, -0x9c7c], ->discard28, s7
    expect: {s7: 9}
  - name: pattern 7
    given: {a7: -91, s0: -91, s5: 0xffffffffffff3209, memory: {0x6eb: e5dd}}
    run: hl.lbip [s5, 0xd4e2], ->a7, s0
    expect: {a7: -27, s0: -35}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x441, a1: -91, a2: -91, memory: {0x44b: 0963}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00a10198201e
  - name: bit 17
    run: 0x00a1019b201e
  - name: bit 19
    run: 0x00a10191201e
