id: PTO-AVS-SCALAR-HL-LW-PR-DECODE-001
summary: The fixed bits and the fields of HL.LW.PR
instruction: HL.LW.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xf0000000e00008ec, s2: -91, s6: -14, s7: -91, memory: {0x8ec: e5a1a78c}}
    run: hl.lw.pr [sp, s6.uw<<28], ->s7, s2
    expect: {s2: 0x8ec, s7: 0xffffffff8ca7a1e5}
  - name: pattern 2
    given: {sp: -11, a6: -91, s4: 0xfffffffc000006bc, x3: -91, memory: {0x690: b97b39c1}}
    run: hl.lw.pr [s4, sp.uw<<2], ->a6, x3
    expect: {a6: 0xffffffffc1397bb9, x3: 0x690}
  - name: pattern 3
    given: {a4: -91, a6: 0x964, s2: 7, s5: -91, memory: {0xa44: 89291c67}}
    run: hl.lw.pr [a6, s2.sw<<5], ->a4, s5
    expect: {a4: 0x671c2989, s5: 0xa44}
  - name: pattern 4
    given: {a3: 0x9b6, a6: -91, s2: -91, s7: -9, memory: {0x9a4: 17529e6f}}
    run: hl.lw.pr [a3, s7.sw<<1], ->s2, a6
    expect: {a6: 0x9a4, s2: 0x6f9e5217}
  - name: pattern 5
    given: {a4: 3, s0: -91, s7: 0x228, s8: -91, memory: {0x528: 8bb1be7d}}
    run: hl.lw.pr [s7, a4.sw<<8], ->s8, s0
    expect: {s0: 0x528, s8: 0x7dbeb18b}
  - name: pattern 6
    given: {s7: 0x7800968, x0: -91, u: [28, 29, -15], memory: {0x968: e9ae10ce}}
    run: hl.lw.pr [s7, u#3<<23], ->discard24, x0
    expect: {x0: 0x968}
  - name: pattern 7
    given: {a0: -91, a3: -91, a6: -4, u: [0xfc00000010000584], memory: {0x584: a9db7952}}
    run: hl.lw.pr [u#1, a6.uw<<26], ->a3, a0
    expect: {a0: 0x584, a3: 0x5279dba9}
  - name: pattern 8
    given: {a1: 0x514, x0: -91, u: [28, 29, -3], memory: {0x520: 552109b8}}
    run: hl.lw.pr [a1, u#3.neg<<2], ->x0, discard29
    expect: {x0: 0xffffffffb8092155}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x45c, a1: -8, a2: -91, a3: -91, memory: {0x454: 83a0c649}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00312209280e
  - name: bit 6
    run: 0x00312209286e
  - name: bit 7
    run: 0x0031220928ae
  - name: bit 8
    run: 0x00312209292e
  - name: bit 9
    run: 0x003122092a2e
  - name: bit 10
    run: 0x003122092c2e
  - name: bit 16
    run: 0x00312208282e
  - name: bit 17
    run: 0x0031220b282e
  - name: bit 19
    run: 0x00312201282e
  - name: bit 22
    run: 0x00312249282e
