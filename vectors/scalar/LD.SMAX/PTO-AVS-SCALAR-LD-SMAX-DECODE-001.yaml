id: PTO-AVS-SCALAR-LD-SMAX-DECODE-001
summary: The fixed bits and the fields of LD.SMAX
instruction: LD.SMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x79599e82973a21c9, s1: -91, s8: 0x8b0, memory: {0x8b0: ff62917800d0374c}}
    run: ld.smax.f [s8], a5, ->s1
    expect: {s1: 0x4c37d000789162ff, memory: {0x8b0: c9213a97829e5979}}
  - name: pattern 2
    given: {s4: 0x60ce31198ee3a208, s7: -91, t: [0x498], memory: {0x498: 0c770ca6d8909559}}
    run: ld.smax.aq [t#1], s4, ->s7
    expect: {s7: 0x599590d8a60c770c, memory: {0x498: 08a2e38e1931ce60}}
  - name: pattern 3
    given: {a2: 0x76caa24325382ad7, a5: 0x8f8, s8: -91, memory: {0x8f8: 72c7002b05674a44}}
    run: ld.smax.rl [a5], a2, ->s8
    expect: {s8: 0x444a67052b00c772, memory: {0x8f8: d72a382543a2ca76}}
  - name: pattern 4
    given: {a7: 0x498, x1: -91, t: [24, 0x630beca908f257c4], memory: {0x498: 095cddb1a133c141}}
    run: ld.smax.rlf [a7], t#2, ->x1
    expect: {x1: 0x41c133a1b1dd5c09, memory: {0x498: c457f208a9ec0b63}}
  - name: pattern 5
    given: {a7: -91, s1: 0x978, s7: 0x649d123f5ab3dc77, memory: {0x978: fef28c3daffe0b58}}
    run: ld.smax.aqf [s1], s7, ->a7
    expect: {a7: 0x580bfeaf3d8cf2fe, memory: {0x978: 77dcb35a3f129d64}}
  - name: pattern 6
    given: {s3: -91, x2: 0x498, t: [0x6352e5f333233f6e], memory: {0x499: 20dae86d2a6955}}
    run: ld.smax.aqrl [x2], t#1, ->s3
    expect: {s3: 0x55692a6de8da2000, memory: {0x498: 6e3f2333f3e55263}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x758, a1: 0x57d0559b00921185, a2: -91, memory: {0x758: c95e174ff93b8547}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x4c314203
  - name: bit 4
    run: 0x4c31421b
  - name: bit 5
    run: 0x4c31422b
  - name: bit 12
    run: 0x4c31520b
  - name: bit 13
    run: 0x4c31620b
  - name: bit 14
    run: 0x4c31020b
  - name: bit 31
    run: 0xcc31420b
