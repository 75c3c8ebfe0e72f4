id: PTO-AVS-SCALAR-HL-LWUI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.LWUI.UPO
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, s7: -91, x2: 0x680, memory: {0x680: 0380593a}}
    run: hl.lwui.upo [x2, 0xa2ab], ->s7, a2
    expect: {a2: 0xa92b, s7: 0x3a598003}
  - name: pattern 2
    given: {a2: -91, a7: 0x638, s7: -91, memory: {0x638: 09c692f8}}
    run: hl.lwui.upo [a7, -0x47cd], ->a2, s7
    expect: {a2: 0xf892c609, s7: 0xffffffffffffbe6b}
  - name: pattern 3
    given: {sp: -91, a6: -91, s0: 0x44c, memory: {0x44c: 95212967}}
    run: hl.lwui.upo [s0, -0x9db4], ->sp, a6
    expect: {sp: 0x67292195, a6: 0xffffffffffff6698}
  - name: pattern 4
    given: {s3: -91, s5: 0x71c, memory: {0x71c: 41e8c697}}
    run: hl.lwui.upo [s5, 0xd5a], ->discard24, s3
    expect: {s3: 0x1476}
  - name: pattern 5
    given: {sp: -91, s6: -91, x0: 0x798, memory: {0x798: 5f439072}}
    run: hl.lwui.upo [x0, -0x2830], ->sp, s6
    expect: {sp: 0x7290435f, s6: 0xffffffffffffdf68}
  - name: pattern 6
    given: {a5: 0x790, s4: -91, memory: {0x790: fff7cdb0}}
    run: hl.lwui.upo [a5, 0x124], ->s4, t
    expect: {s4: 0xb0cdf7ff, t: [0x8b4]}
  - name: pattern 7
    given: {sp: -91, a6: 0x5f8, memory: {0x5f8: c3a0eb37}}
    run: hl.lwui.upo [a6, 0x5c85], ->u, sp
    expect: {sp: 0x627d, u: [0x37eba0c3]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x68c, a1: -91, a2: -91, memory: {0x68c: 2b1cff1b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x004161a8203e
  - name: bit 17
    run: 0x004161ab203e
  - name: bit 18
    run: 0x004161ad203e
  - name: bit 19
    run: 0x004161a1203e
  - name: bit 22
    run: 0x004161e9203e
  - name: bit 28
    run: 0x004171a9203e
  - name: bit 29
    run: 0x004141a9203e
