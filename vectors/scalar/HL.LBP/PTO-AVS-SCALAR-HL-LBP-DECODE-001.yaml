id: PTO-AVS-SCALAR-HL-LBP-DECODE-001
summary: The fixed bits and the fields of HL.LBP
instruction: HL.LBP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x192b, a3: 8, s1: -91, s8: -91, memory: {0x92b: c991}}
    run: hl.lbp [a2, a3.neg<<9], ->s8, s1
    expect: {s1: -111, s8: -55}
  - name: pattern 2
    given: {a2: 0x96c, s2: -91, s6: -91, u: [-6], memory: {0x66c: 9d6b}}
    run: hl.lbp [a2, u#1.sw<<7], ->s2, s6
    expect: {s2: -99, s6: 107}
  - name: pattern 3
    given: {a4: -2, s0: 0x20005d9, s6: -91, memory: {0x5d9: 8d51}}
    run: hl.lbp [s0, a4<<24], ->discard24, s6
    expect: {s6: 81}
  - name: pattern 4
    given: {ra: -91, s8: -7, x2: 0xfc0000001c00052d, memory: {0x52d: 034b}}
    run: hl.lbp [x2, s8.uw<<26], ->ra, zero
    expect: {ra: 3}
  - name: pattern 5
    given: {a4: -91, a6: 10, x2: -91, t: [0xffffffffffd80491], memory: {0x491: d1df}}
    run: hl.lbp [t#1, a6.sw<<18], ->a4, x2
    expect: {a4: -47, x2: -33}
  - name: pattern 6
    given: {sp: 0xfffffff000000a82, a0: -7, a3: -91, s3: -91, memory: {0xa12: 1935}}
    run: hl.lbp [sp, a0.uw<<4], ->a3, s3
    expect: {a3: 25, s3: 53}
  - name: pattern 7
    given: {s0: -91, s5: -91, t: [24, -15, 26, 0x676], memory: {0x496: 6397}}
    run: hl.lbp [t#4, t#2<<5], ->s5, s0
    expect: {s0: -105, s5: 99}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8b9, a1: 2, a2: -91, a3: -91, memory: {0x8bb: 6f7b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00310209280e
  - name: bit 6
    run: 0x00310209285e
  - name: bit 7
    run: 0x00310209289e
  - name: bit 8
    run: 0x00310209291e
  - name: bit 9
    run: 0x003102092a1e
  - name: bit 10
    run: 0x003102092c1e
  - name: bit 16
    run: 0x00310208281e
  - name: bit 17
    run: 0x0031020b281e
  - name: bit 19
    run: 0x00310201281e
  - name: bit 21
    run: 0x00310229281e
  - name: bit 22
    run: 0x00310249281e
